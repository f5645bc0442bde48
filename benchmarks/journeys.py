"""One journey file on three TodoMVCs: whole, broken in several ways, and repeated while the CPU is busy.

python benchmarks/journeys.py [--repeats 50] [--load 2]
"""

import argparse
import multiprocessing
import os
from collections import Counter
from dataclasses import replace
from pathlib import Path

from corpus import npm_package

from trueup.browser.loop import pool, run
from trueup.browser.source import PageSource, Setup
from trueup.journeys.runner import JourneyOutcome, follow, time_allowed
from trueup.journeys.steps import read_steps

STEPS = read_steps(Path(__file__).parents[1] / "examples" / "todomvc.journey.yaml")
APPS = ("vanillajs", "react", "vue")


def swallow(event: str, selector: str) -> str:
    stop = f"if (event.target.closest('{selector}')) {{ event.stopPropagation(); event.preventDefault() }}"
    return f"<script>addEventListener('{event}', (event) => {{ {stop} }}, true)</script>"


FAULTS = {
    "the checkbox is dead": swallow("click", ".toggle"),
    "the filters are dead": swallow("click", "#filters a"),
    "a todo cannot be edited": swallow("dblclick", "label"),
    "a todo cannot be deleted": swallow("click", ".destroy"),
    "nothing is saved": "<script>addEventListener('pagehide', () => localStorage.clear())</script>",
    "done todos are not struck out": "<style>label { text-decoration: none !important }</style>",
    "the counter is invisible": "<style>#todo-count { opacity: 0 }</style>",
    "the list is upside down": "<style>#todo-list { display: flex; flex-direction: column-reverse }</style>",
}


async def play(app: str, fault: str = "") -> JourneyOutcome:
    source = PageSource.locate(npm_package("todomvc@0.1.1") / "examples" / app)
    html = Path(str(source)).read_text("utf-8").replace("</head>", f"{fault}</head>")
    source = replace(source, overlay={source.entry: html.encode()})
    return await pool().visit(source, Setup(), lambda tab: follow(tab, STEPS), seconds=time_allowed(STEPS))


def spin() -> None:
    while True:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=50)
    parser.add_argument("--load", type=int, default=os.cpu_count(), help="busy processes beside the repeats")
    parser.add_argument("--only", choices=("faults", "repeats"))
    options = parser.parse_args()
    for app in APPS if options.only != "repeats" else ():
        for name, fault in {"whole": "", **FAULTS}.items():
            verdict = run(play(app, fault)).verdict
            print(f"{app:10}{name:31}{verdict.status:6}{''.join(one.message for one in verdict.findings)}", flush=True)
    if options.only == "faults":
        return
    spinners = [multiprocessing.get_context("spawn").Process(target=spin, daemon=True) for _ in range(options.load)]
    for spinner in spinners:
        spinner.start()
    results: Counter[tuple[float | None, int]] = Counter()
    for repeat in range(options.repeats):
        outcome = run(play(APPS[repeat % len(APPS)]))
        results[outcome.verdict.score, len(outcome.film)] += 1
        print(f"repeat {repeat + 1}: {outcome.verdict.score}, load average {os.getloadavg()[0]:.0f}", flush=True)
    for spinner in spinners:
        spinner.kill()
    for (score, steps), count in results.items():
        print(f"{count} of {options.repeats} repeats: score {score} after {steps} steps")


if __name__ == "__main__":
    main()
