import signal
import subprocess
import sys
import time

import psutil
from support.cli import trueup

PAGE = "<!doctype html><h1 style='font-size:{}px'>Opening hours</h1><p>Every day from nine until five.</p>"
# A background job starts with Ctrl-C ignored. Undoing that in `preexec_fn` can deadlock a process that has threads.
INTERRUPTIBLE = """import runpy, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
runpy.run_module("trueup", run_name="__main__")
"""


def test_watch_answers_each_save_once_and_ctrl_c_leaves_nothing(tmp_path):
    site, design = tmp_path / "site", tmp_path / "design.html"
    site.mkdir()
    design.write_text(PAGE.format(40))
    (site / "index.html").write_text(PAGE.format(24))
    log = site / "log.txt"

    def wait_for(text):
        deadline = time.monotonic() + 120
        while text not in log.read_text():
            assert watching.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)

    line = ["compare", design, site, "--watch", "--viewport", "400x300", "--min", "1", "--out", site / "report"]
    with log.open("w") as file:
        watching = subprocess.Popen([sys.executable, "-c", INTERRUPTIBLE, *line], stdout=file, stderr=file)
    try:
        wait_for("Watching")
        assert "font size is 24 px" in log.read_text()
        design.rename(tmp_path / "moved.html")
        wait_for("does not exist")
        (tmp_path / "moved.html").write_text(PAGE.format(24))
        (tmp_path / "moved.html").rename(design)
        wait_for("Fidelity 1.000")
        (site / "draft.html~").write_text(PAGE.format(60))
        (site / "draft.html~").rename(site / "index.html")
        wait_for("font size is 60 px")
        time.sleep(0.5)
        children = psutil.Process(watching.pid).children(recursive=True)
        watching.send_signal(signal.SIGINT)
        assert watching.wait(60) == 0
    finally:
        watching.kill()
    assert log.read_text().count(" changed") == 3
    _, alive = psutil.wait_procs(children, timeout=10)
    assert children and not [one for one in alive if one.status() != psutil.STATUS_ZOMBIE]


def test_watch_and_json_are_refused_together(tmp_path):
    result = trueup("audit", tmp_path, "--watch", "--json")
    assert result.status == 2 and "Choose one" in result.err
