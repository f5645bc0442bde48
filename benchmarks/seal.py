"""Do sealed pages replay? Each npm page is served on loopback and sealed; then its server is stopped.

The replay is held against every screen that was shot live, and against whole-page captures of the live page that
sealing had no part in.
"""

import argparse
import contextlib
import json
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from corpus import NPM, npm_package
from cpu import cpu_seconds

from trueup.authoring.seal.script import PageState
from trueup.authoring.seal.sealer import FAITHFUL, SealOptions, seal_page
from trueup.authoring.seal.states import in_state
from trueup.authoring.validation import validate_task
from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import DESKTOP, MOBILE, Viewport
from trueup.journeys.steps import Step
from trueup.metrics.ssim import ssim
from trueup.storage.pictures import read_picture
from trueup.tasks.loader import load_task


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def served(folder: Path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def npm_pages():
    for spec, patterns in NPM.items():
        site, root = spec.split("@")[0].removeprefix("startbootstrap-"), npm_package(spec)
        for path in (path for pattern in patterns for path in sorted(root.glob(pattern))):
            yield f"{site}-{path.parent.name if site == 'todomvc' else path.stem}", root, path


def whole_pages(source: PageSource):
    return [run(capture_page(source, Setup(viewport))).scene.picture for viewport in (DESKTOP, MOBILE)]


def screens(task: Path):
    replay = PageSource.locate(task / "solution")
    for screen in json.loads((task / "input/manifest.json").read_text())["screens"]:
        state = PageState("", Viewport.parse(screen["viewport"]), tuple(map(Step.model_validate, screen["steps"])))
        live = read_picture(task / "solution/states" / screen["id"] / "screenshot.png")
        yield ssim(live, run(in_state(replay, state, lambda tab: tab.shoot())))


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--only", nargs="*", help="pages by name")
    arguments.add_argument("--every", type=int, default=1, help="take every Nth page")
    arguments.add_argument("--validate", action="store_true", help="also validate each task")
    arguments.add_argument("--out", type=Path, help="keep the tasks here")
    options = arguments.parse_args()
    pages = list(npm_pages())
    lowest = []
    with tempfile.TemporaryDirectory() as scratch:
        for name, root, path in [one for one in pages if not options.only or one[0] in options.only][:: options.every]:
            task = (options.out or Path(scratch)) / name
            with served(root) as origin:
                url = f"{origin}/{path.relative_to(root).as_posix()}"
                cpu, wall = cpu_seconds(), time.monotonic()
                sealed = run(seal_page(url, task, SealOptions(force=True)))
                cpu, wall = cpu_seconds() - cpu, time.monotonic() - wall
                live = whole_pages(PageSource.locate(url))
            whole = min(map(ssim, live, whole_pages(PageSource.locate(task / "solution"))))
            each = list(screens(task))
            lowest.append(min(whole, *each))
            print(
                f"{name:<32} whole page {whole:.4f}  {len(each):>2} screens {min(each):.4f}  {sealed.status:<10}"
                f"  sealed in {wall:.0f} s, {cpu:.0f} CPU s",
                flush=True,
            )
            if options.validate:
                result = run(validate_task(load_task(task)))
                print(
                    f"{'':<32} solution {result.solution}  pasted {result.pasted}  {result.problems or 'valid'}",
                    flush=True,
                )
    faithful = sum(one >= FAITHFUL for one in lowest)
    print(f"{faithful} of {len(lowest)} replay at SSIM >= {FAITHFUL}; the lowest is {min(lowest):.4f}")


if __name__ == "__main__":
    main()
