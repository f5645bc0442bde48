"""How long a warm grade of each task's solution takes, beside one bare capture of the same page."""

import argparse
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median

from cpu import cpu_seconds

from trueup.api.grade import grade_async
from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import Setup
from trueup.core.geometry import Viewport
from trueup.tasks.grader import grader_for
from trueup.tasks.loader import find_tasks, load_task


async def timed(work: Callable[[], Awaitable[object]], repeats: int) -> tuple[float, float]:
    """The median wall and CPU seconds."""
    samples = []
    for _ in range(repeats):
        wall, cpu = time.perf_counter(), cpu_seconds()
        await work()
        samples.append((time.perf_counter() - wall, cpu_seconds() - cpu))
    walls, cpus = zip(*samples, strict=True)
    return median(walls), median(cpus)


async def measure(folder: Path, repeats: int) -> tuple[str, float, float, float] | None:
    task = load_task(folder)
    async with grader_for(task) as grader:
        solution = await grader.references.solution()
        source, setup = solution.source, Setup(Viewport.parse(task.spec.viewports[0]))
        if source is None:
            return None
        await grade_async(folder, folder / "solution")
        _, capture = await timed(lambda: capture_page(source, setup), repeats)
    wall, cpu = await timed(lambda: grade_async(folder, folder / "solution"), repeats)
    if task.build:  # CPU time spent inside bwrap is never reported to its parent.
        _, cpu = await timed(lambda: grade_async(folder, folder / "solution", no_sandbox=True), repeats)
    kind = "react" if task.dependencies and task.dependencies.has("react") else "built" if task.build else "static"
    return kind, wall, cpu, cpu / capture


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("suites", nargs="*", default=["design-to-page"], help="suites or tasks")
    arguments.add_argument("--repeats", type=int, default=3)
    options = arguments.parse_args()
    by_kind = defaultdict(list)
    row = "{:<36} {:<7} {:>7.2f} {:>7.2f} {:>9.1f}".format
    print(f"{'task':<36} {'kind':<7} {'wall s':>7} {'CPU s':>7} {'captures':>9}")
    for folder in (folder for suite in options.suites for folder in find_tasks(suite)):
        if found := run(measure(folder, options.repeats)):
            by_kind[found[0]].append(found[1:])
            print(row(folder.name, *found), flush=True)
    for kind, rows in by_kind.items():
        print(row(f"median of {len(rows)}", kind, *map(median, zip(*rows, strict=True))))


if __name__ == "__main__":
    main()
