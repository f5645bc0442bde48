"""Episodes under load: the time of a reset and of a grade, many at once, and many in a row.

    python benchmarks/episodes.py SUITE [--timed N] [--at-once N] [--in-a-row N] [--tasks N]

SUITE comes from `trueup task generate`. A size of 0 leaves that part out. Exits 1 if episodes mix or leak.
"""

import argparse
import asyncio
import gc
import itertools
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil
from cpu import cpu_seconds

from trueup.api.episode import Episode
from trueup.authoring.generate.trees import read_tree
from trueup.tasks.loader import find_tasks

WARM_UP = 5
GROWTH_MB = 100


async def play(task: Path, solved: bool, name: str = "alone") -> tuple[float, float, float]:
    """The reward, and the seconds of the reset and of the grade."""
    async with Episode(task) as episode:
        start = time.perf_counter()
        await episode.reset()
        reset = time.perf_counter() - start
        for file, content in read_tree(task / "solution").items() if solved else ():
            await episode.call("write", {"file_path": file, "content": content.decode()})
        await episode.call("write", {"file_path": f"{name}.mark", "content": name})
        seen = await episode.call("bash", {"command": "cat *.mark ../*/*.mark"})
        assert seen.text == name * 2, f"{name} sees {seen.text}"
        start = time.perf_counter()
        return (await episode.finish()).value, reset, time.perf_counter() - start


def family() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def memory_mb() -> float:
    """Proportional set size, so that pages which the browser's processes share count once."""
    total = 0
    for process in family():
        try:
            total += process.memory_full_info().pss
        except psutil.Error:
            continue
    return total / 1e6


async def timed(tasks: list[Path], count: int) -> bool:
    _, cold, _ = await play(tasks[0], True)
    before = cpu_seconds()
    _, resets, grades = zip(
        *[await play(task, True) for task in itertools.islice(itertools.cycle(tasks), count)], strict=True
    )
    print(
        f"reset: median {statistics.median(resets):.2f} s, worst {max(resets):.2f} s; the process's first {cold:.2f} s"
    )
    print(f"grade: median {statistics.median(grades):.1f} s, worst {max(grades):.1f} s over {count} solutions")
    print(f"an episode: {(cpu_seconds() - before) / count:.1f} CPU s outside the sandbox")
    return True


async def at_once(tasks: list[Path], count: int) -> bool:
    cases = list(itertools.islice(itertools.cycle(itertools.product(tasks, (True, False))), count))
    alone = {case: (await play(*case))[0] for case in dict.fromkeys(cases)}
    start, peak = time.perf_counter(), 0.0
    everyone = asyncio.gather(*(play(*case, f"episode-{number}") for number, case in enumerate(cases)))
    while not (await asyncio.wait([everyone], timeout=2))[0]:
        peak = max(peak, await asyncio.to_thread(memory_mb))
    seconds = time.perf_counter() - start
    same = sum(result[0] == alone[case] for case, result in zip(cases, everyone.result(), strict=True))
    print(f"{count} at once: {same} get the reward that they get alone, and each sees only its own files")
    print(
        f"  {seconds:.0f} s, {60 * count / seconds:.1f} episodes a minute on {os.cpu_count()} cores, peak {peak:.0f} MB"
    )
    return same == count


async def in_a_row(tasks: list[Path], count: int) -> bool:
    async def held() -> dict[str, float]:
        gc.collect()
        await asyncio.sleep(2)
        files = sum(1 for pattern in ("*", "*/*") for _ in Path(tempfile.gettempdir()).glob(pattern))
        return {
            "processes": len(family()),
            "descriptors": psutil.Process().num_fds(),
            "files": files,
            "MB": memory_mb(),
        }

    cases = itertools.cycle(itertools.product(tasks, (True, False)))
    for case in itertools.islice(cases, min(WARM_UP, count)):
        await play(*case)
    before = await held()
    for case in itertools.islice(cases, count):
        await play(*case)
    after = await held()
    print(f"{count} in a row: " + ", ".join(f"{name} {before[name]:.0f} to {after[name]:.0f}" for name in before))
    return all(after[name] <= before[name] + GROWTH_MB * (name == "MB") for name in before)


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("suite")
    parser.add_argument("--timed", type=int, default=10)
    parser.add_argument("--at-once", type=int, default=64)
    parser.add_argument("--in-a-row", type=int, default=200)
    parser.add_argument("--tasks", type=int, default=8, help="how many of the suite's tasks to take turns with")
    given = parser.parse_args()
    every = [task.resolve() for task in find_tasks(given.suite)]
    tasks = [every[index * len(every) // given.tasks] for index in range(given.tasks)]
    parts = ((timed, given.timed), (at_once, given.at_once), (in_a_row, given.in_a_row))
    return not all([await part(tasks, count) for part, count in parts if count])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as own:
        # A temporary folder of its own, so that what is left in it can be counted.
        tempfile.tempdir = os.environ["TMPDIR"] = own
        sys.exit(asyncio.run(main()))
