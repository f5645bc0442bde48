"""`compare` and `audit` beside their peers and the floor, in one run. A page's time is the least of a few runs."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from shutil import copy, copytree

import plain
from corpus import RealPage, chosen_pages, parser
from cpu import cpu_seconds
from PIL import Image, ImageChops
from playwright.sync_api import sync_playwright

import trueup
from trueup.browser.discovery import find_browser
from trueup.browser.loop import run
from trueup.checks.quality.axe import axe_source
from trueup.core.geometry import DESKTOP, MOBILE, Viewport
from trueup.storage.cache import cache_folder
from trueup.text.font_pack import fonts_from

TRUEUP = str(Path(sys.executable).with_name("trueup"))
BACKSTOP = "backstopjs@6.3.25"
EXAMPLE = Path(__file__).parents[1] / "examples" / "pricing"
CARD = '<li style="border:1px solid #ccc"><h2>Item {0}</h2><p>Some <b>words</b> on it</p><a href="#{0}">Open</a></li>'
Cost = tuple[float, float]
"""Wall and CPU seconds."""


def cost(runs: int, work: Callable[..., object], *inputs: object) -> Cost:
    times = []
    for _ in range(runs):
        cpu, wall = cpu_seconds(), time.perf_counter()
        work(*inputs)
        seconds = time.perf_counter() - wall
        time.sleep(0.2)  # What it leaves running, such as opening a spare page, must not slow the next.
        times.append((seconds, cpu_seconds() - cpu))
    return min(wall for wall, _ in times), min(cpu for _, cpu in times)


def table(title: str, rows: dict[str, list[Cost]]) -> None:
    """Each row's mean, and its ratio to the first row's."""
    means = {name: [statistics.fmean(column) for column in zip(*costs, strict=True)] for name, costs in rows.items()}
    first = next(iter(means.values()))
    print(f"\n{title:<44}{'wall s':>8}{'ratio':>7}{'CPU s':>8}{'ratio':>7}")
    for name, (wall, cpu) in means.items():
        print(f"  {name:<42}{wall:>8.2f}{wall / first[0]:>7.2f}{cpu:>8.2f}{cpu / first[1]:>7.2f}", flush=True)


def size(viewport: Viewport) -> tuple[int, int, float]:
    return viewport.width, viewport.height, viewport.scale


def call(*line: object, cwd: Path | None = None) -> None:
    done = subprocess.run(list(map(str, line)), cwd=cwd, capture_output=True, text=True)
    if done.returncode > 1 or "Traceback" in done.stderr:
        sys.exit(f"{line[0]} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")


def warm(pages: list[RealPage], runs: int) -> None:
    designs = {page: run(page.own_shot()) for page in pages}
    both, axe = [size(DESKTOP), size(MOBILE)], axe_source()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=plain.FLAGS)
        comparing = {
            "floor": lambda p: plain.floor(browser, p.path, size(p.viewport)),
            "Playwright and pixelmatch": lambda p: plain.with_pixelmatch(browser, p.path, size(p.viewport), designs[p]),
            "trueup compare, design cached": lambda p: trueup.compare(designs[p], p.path, viewports=str(p.viewport)),
        }
        auditing = {
            "floor": lambda p: [plain.floor(browser, p.path, one) for one in both],
            "trueup audit without axe": lambda p: trueup.audit(p.path, skip="axe"),
            "Playwright and axe": lambda p: [plain.with_axe(browser, p.path, one, axe) for one in both],
            "trueup audit": lambda p: trueup.audit(p.path),
        }
        for page in pages:
            comparing["trueup compare, design cached"](page)
        for title, ways in (("Warm, one viewport", comparing), ("Warm, two viewports", auditing)):
            rows: dict[str, list[Cost]] = {name: [] for name in ways}
            for page in pages:
                for name, way in ways.items():
                    rows[name].append(cost(runs, way, page))
            table(title, rows)


def cold(pages: list[RealPage], runs: int) -> None:
    def two_shots(path: Path) -> None:
        for viewport in (DESKTOP, MOBILE):
            call(sys.executable, plain.__file__, find_browser(), path, *size(viewport))

    pairs = [(cost(runs, two_shots, page.path), cost(runs, call, TRUEUP, "audit", page.path)) for page in pages]
    table("Cold", {"two plain screenshots": [one for one, _ in pairs], "trueup audit": [one for _, one in pairs]})
    bare, helped = cost(10, call, sys.executable, "-c", ""), cost(10, call, TRUEUP, "--help")
    table("Start-up", {"python, doing nothing": [bare], "trueup --help": [helped]})


def backstop(pages: list[RealPage], runs: int) -> None:
    home = cache_folder() / "benchmarks" / BACKSTOP
    program = home / "node_modules" / ".bin" / "backstop"
    if not program.exists():
        subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--prefix", home, BACKSTOP], check=True)
    scenarios = [
        {
            "label": page.name,
            "url": page.path.resolve().as_uri(),
            "viewports": [{"label": "screen", "width": page.viewport.width, "height": page.viewport.height}],
        }
        for page in pages
    ]
    engine = {"executablePath": str(find_browser()), "headless": "shell", "args": ["--no-sandbox", *plain.FLAGS]}
    config = {"id": "speed", "viewports": [], "paths": {}, "report": [], "scenarios": scenarios}
    config |= {"engine": "puppeteer", "engineOptions": engine}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "backstop.json").write_text(json.dumps(config))
        call(program, "reference", cwd=folder)
        references = list(folder.rglob("bitmaps_reference/*.png"))
        if len(references) != len(pages):
            sys.exit("BackstopJS made no references.")
        designs = [Path(copy(run(page.own_shot()), folder)) for page in pages]
        pairs = [(str(design), str(page.path)) for design, page in zip(designs, pages, strict=True)]
        ours = [sys.executable, "-c", f"import trueup; assert all(one.score for one in trueup.compare_many({pairs!r}))"]
        ways = {"BackstopJS": [program, "test"], "trueup.compare_many, designs cached": ours}
        # BackstopJS compares no pixels where two files have one hash.
        for title, shift in (("the same as their designs", 0), ("8 px off their designs", 8)):
            for picture in (*references, *designs) if shift else ():
                with Image.open(picture) as image:
                    ImageChops.offset(image, 0, shift).save(picture)
            call(*ours)
            rounds = [[cost(1, partial(call, *line, cwd=folder)) for line in ways.values()] for _ in range(runs)]
            table(
                f"Cold, {len(pages)} pages {title}", dict(zip(ways, map(list, zip(*rounds, strict=True)), strict=True))
            )


def watch(_pages: list[RealPage], _runs: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        page = copytree(EXAMPLE / "attempt", Path(name) / "site") / "index.html"
        print("\n--watch on the pricing example, from a save to the answer: median and worst of five")
        for command in (["compare", EXAMPLE / "design.png"], ["audit"], ["audit", "--skip", "axe"]):
            line = [TRUEUP, *command, page, "--watch"]
            with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
                answers, waits = (text for text in process.stdout or () if text.startswith("Report:")), []
                next(answers)
                for _ in range(5):
                    time.sleep(0.5)
                    saved = time.perf_counter()
                    page.write_text(page.read_text() + "\n")
                    next(answers)
                    waits.append(time.perf_counter() - saved)
                process.terminate()
            label = " ".join(word for word in command if isinstance(word, str))
            print(f"  {label:<42}{statistics.median(waits):>8.2f}{max(waits):>7.2f}", flush=True)


def growth(_pages: list[RealPage], runs: int) -> None:
    rows = {}
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder) / "index.html"
        for cards in (100, 1000):
            items = "".join(map(CARD.format, range(cards)))
            grid = "display:grid;grid-template-columns:repeat(auto-fill,80px);font:12px sans-serif;padding:0"
            page.write_text(f'<!doctype html><html lang="en"><title>List</title><ul style="{grid}">{items}</ul>')
            rows[f"{cards * 5:,} elements"] = [cost(runs, trueup.audit, page)]
    table("Growth of a warm audit", rows)


def main(options: argparse.Namespace) -> None:
    # On a busy machine, a second try would count the work twice. Designs are shot in the fonts that `compare` has.
    with trueup.raised_limits(capture_seconds=300), fonts_from(None):
        for name in options.parts:
            PARTS[name](chosen_pages(options), options.runs)


PARTS = {part.__name__: part for part in (warm, cold, backstop, watch, growth)}

if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.set_defaults(every=6)
    arguments.add_argument("--runs", type=int, default=2)
    arguments.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    main(arguments.parse_args())
