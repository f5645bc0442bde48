"""What an agent program can and cannot get at. All that it tries is made by these tests."""

import os
import shutil
import sys
import time
import uuid

import psutil
import pytest
from support.cli import trueup
from support.runs import HALF, attempt, needs_bwrap, write_suite
from support.tasks import write

from trueup.sandbox import confinement
from trueup.tasks.loader import SUITES

pytestmark = needs_bwrap


def test_an_agent_gets_its_workspace_and_is_told_the_rest(tmp_path):
    told = 'echo "$TRUEUP_TASK $TRUEUP_REPEAT $TRUEUP_ANSWER $(whoami)"'
    command = f"ls; cmp - instruction.md && {told}; tail -1 instruction.md"
    listing = "input\ninstruction.md\nout\nt0 1 out agent\n"
    rule = "2. These files are checked against what the task asks: `a.txt` and `b.txt`.\n"
    assert attempt(tmp_path, "--command", command)[2] == listing + rule


def test_a_granted_folder_shows_no_suite_copy_history_cache_or_other_trial(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
    attempt(tmp_path, "--agent", "solution")
    shutil.copytree(tmp_path / "suite", tmp_path / "backup" / "suite")
    shutil.copytree(tmp_path / "run", tmp_path / "old-run")
    hidden = (".git/objects/1", "hub/blob", "venv/lib/trueup/suites/x/b.txt", "venv/lib/trueup/authoring/apps/a")
    write(tmp_path, dict.fromkeys(hidden, "quince") | {"notes.txt": "quince"})
    others = f"{SUITES} {os.environ['TRUEUP_CACHE']}"
    command = (
        f"grep -rl -e quince -e 'hidden key' {tmp_path}; ls -A {others} 2>/dev/null; touch {tmp_path}/new 2>/dev/null"
    )
    assert attempt(tmp_path, "--command", command, "--read", tmp_path)[2] == f"{tmp_path}/notes.txt\n"
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("place", ["suite/t0/solution", "suite/t0", "/"])
def test_a_task_cannot_be_granted(tmp_path, place):
    suite = write_suite(tmp_path / "suite", 1)
    result = trueup("run", suite, "--command", "true", "--read", tmp_path / place, "--out", tmp_path / "run")
    assert result.status == 2 and "An agent may not read" in result.err


@pytest.mark.parametrize("link", ["rmdir out; ln -s {solution} out", "ln -s {solution}/a.txt {solution}/b.txt out/"])
def test_a_link_to_the_solution_is_not_collected(tmp_path, link):
    _, trial, _ = attempt(tmp_path, "--command", link.format(solution=tmp_path / "suite/t0/solution"))
    assert (trial["score"], trial["answer_files"]) == (0, 0)


def test_only_granted_variables_and_files_arrive_and_their_secrets_are_never_stored(tmp_path, monkeypatch):
    key, token = "made-up-key-0123456789", "made-up-token-9876543210"
    home = write(tmp_path / "me", {".tool/auth.json": f'{{"token": "{token}"}}', ".tool/other.json": "{}"})
    monkeypatch.setenv("MY_API_KEY", key)
    monkeypatch.setenv("NOT_GRANTED", "x")
    monkeypatch.setattr("pathlib.Path.home", lambda: home)
    command = (
        'echo "$MY_API_KEY|$NOT_GRANTED|$MODE" | tee out/a.txt; ls ~/.tool; cat ~/.tool/auth.json; rm ~/.tool/auth.json'
    )
    grants = ("--env", "MY_API_KEY", "--env", "MODE=fast", "--credential", home / ".tool/auth.json")
    _, _, transcript = attempt(tmp_path, "--command", command, *grants)
    assert transcript.startswith('[secret]||fast\nauth.json\n{"token": "[secret]"}\n--- files that a secret was')
    stored = b"".join(path.read_bytes() for path in (tmp_path / "run").rglob("*") if path.is_file())
    assert key.encode() not in stored and token.encode() not in stored
    assert (home / ".tool/auth.json").exists()


def test_the_time_limit_ends_even_a_process_that_left_its_session(tmp_path):
    mark = f"1000.{uuid.uuid4().int}"
    _, trial, _ = attempt(tmp_path, "--command", f"(setsid sleep {mark} &); sleep 100", "--timeout", 2)
    deadline = time.monotonic() + 30
    while (left := [one for one in psutil.process_iter(["cmdline"]) if mark in (one.info["cmdline"] or ())]) and (
        time.monotonic() < deadline
    ):
        time.sleep(0.1)
    assert trial["status"] == "timeout" and not left


def test_a_script_and_its_virtual_environment_come_along_and_the_script_is_fingerprinted(tmp_path, monkeypatch):
    write(tmp_path, {"agent.py": "import yaml\nopen('out/a.txt', 'w').write(yaml.dump('pear'))"})
    monkeypatch.chdir(tmp_path)
    command = f"{sys.executable} -u agent.py"
    assert attempt(tmp_path, "--command", command)[1]["score"] == 0.5
    write(tmp_path, {"agent.py": "pass"})
    assert "script has changed" in attempt(tmp_path, "--command", command)[0].err


def test_an_agent_reaches_its_models_host_and_no_other(tmp_path, server):
    model, other = server({"/": "from the model"}), server({"/": "from elsewhere"})
    script = f"""
import http.client, os, urllib.request
print(urllib.request.urlopen("{model.url}").read().decode())
proxy = os.environ["HTTPS_PROXY"].removeprefix("http://")
for host, through in (("{model.host}", proxy), ("{other.host}", proxy), ("{other.host}", None)):
    connection = http.client.HTTPConnection(through or host)
    if through:
        connection.set_tunnel(host)
    try:
        connection.request("GET", "/")
        print(connection.getresponse().read().decode())
    except OSError as error:
        print(error)
"""
    command = f"{sys.executable} {write(tmp_path, {'ask.py': script})}/ask.py"
    lines = attempt(tmp_path, "--command", command, "--allow-host", model.host)[2].splitlines()
    assert lines[:2] == ["from the model"] * 2 and "403" in lines[2] and "refused" in lines[3]
    assert lines[-1] == other.host and len(model.seen) == 2 and not other.seen


def test_with_no_hosts_there_is_no_network(tmp_path, server):
    model = server({"/": "hello"})
    command = f"{sys.executable} -c \"import urllib.request as r; r.urlopen('{model.url}')\""
    assert "Connection refused" in attempt(tmp_path, "--command", command)[2] and not model.seen


def test_without_bwrap_it_takes_a_launcher_or_leave_to_go_unconfined(tmp_path, monkeypatch):
    monkeypatch.setattr(confinement, "_works", lambda _: False)
    line = ("run", write_suite(tmp_path / "suite", 1), "--command", HALF, "--json", "--out")
    refused = trueup(*line, tmp_path / "run")
    assert refused.status == 3 and "--no-sandbox" in refused.err and not (tmp_path / "run").exists()
    assert trueup(*line, tmp_path / "run", "--no-sandbox").json["sandbox"] == "none"
    write(tmp_path, {"launch.sh": f'echo "$TRUEUP_WRITE" > {tmp_path}/granted; cd "$TRUEUP_FOLDER" && exec "$@"'})
    monkeypatch.setenv(confinement.LAUNCHER, f"sh {tmp_path}/launch.sh")
    launched = trueup(*line, tmp_path / "launched").json
    assert (launched["sandbox"], launched["leaderboard"][0]["mean"]) == ("launcher", 0.5)
    granted = (tmp_path / "granted").read_text().strip().split(":")
    assert [path.rpartition("/")[2] for path in granted] == ["workspace", "home"]
