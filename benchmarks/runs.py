"""`trueup run` on tasks that need no page: crashes, memory, workers, reading speed and the intervals' coverage."""

import argparse
import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil

from trueup.runs.intervals import difference_interval, mean_interval
from trueup.runs.records import PairPreference
from trueup.runs.statistics import ratings
from trueup.runs.store import load_run
from trueup.runs.summary import summary

TASK = """format: 1
answer: {page: null}
items:
  - {id: first, checks: [{file: {path: a.txt}}]}
  - {id: second, checks: [{file: {path: b.txt}}]}
"""
AGENT = 'echo a > out/a.txt; case "$TRUEUP_TASK$TRUEUP_REPEAT" in *[02468]1|*2) echo b > out/b.txt;; esac'
WORKS = {
    "waits 0.5 s, as for a model": f"sleep 0.5; {AGENT}",
    "computes on one core": f"i=0; while [ $i -lt 300000 ]; do i=$((i+1)); done; {AGENT}",
    "ends at once": AGENT,
}
SCORES = {
    "even, Beta(2, 2)": lambda draw, size: draw.beta(2, 2, size),
    "narrow, Beta(14, 6)": lambda draw, size: draw.beta(14, 6, size),
    "mostly low, Beta(0.5, 3)": lambda draw, size: draw.beta(0.5, 3, size),
    "mostly high, Beta(5, 1)": lambda draw, size: draw.beta(5, 1, size),
    "pass or fail, 85%": lambda draw, size: 1.0 * (draw.random(size) < 0.85),
    "near 0.9, a tenth are 0": lambda draw, size: draw.beta(18, 2, size) * (draw.random(size) > 0.1),
}


def suite_of(folder: Path, count: int) -> Path:
    for number in range(count):
        (task := folder / "suite" / f"t{number:04}").mkdir(parents=True)
        (task / "task.yaml").write_text(TASK)
        (task / "instruction.md").write_text("Write a.txt and b.txt.")
    return folder / "suite"


def start(suite: Path, out: Path, *more: object, command: str = AGENT) -> subprocess.Popen[str]:
    line = [sys.executable, "-m", "trueup", "run", suite, "--command", command, "--out", out, *more]
    return subprocess.Popen(list(map(str, line)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)


def finish(process: subprocess.Popen[str]) -> None:
    said = process.communicate()[1]
    if process.returncode:
        sys.exit(said)


def contents(run: Path) -> dict[str, object]:
    found: dict[str, object] = {}
    for path in (path for path in run.rglob("*") if path.is_file() and path.name != ".lock"):
        data = path.read_bytes()
        timeless = path.name in ("trial.json", "attempt.json") and json.loads(data).items()
        found[str(path.relative_to(run))] = {k: v for k, v in timeless if "seconds" not in k} if timeless else data
    return found


def kills(folder: Path, count: int = 20) -> None:
    """Each kill comes at a random time after the plan is shown, so that none is spent on Python's start."""
    suite, draw, size = suite_of(folder, count * 2), random.Random(0), ("--agent", "noop", "--repeats", 3)
    process = start(suite, folder / "unbroken", *size)
    next(process.stderr)
    began = time.monotonic()
    finish(process)
    longest, finished, lost, killed = (time.monotonic() - began) / count, {}, 0, 0
    for _ in range(count):
        process = start(suite, folder / "broken", *size)
        next(process.stderr)
        time.sleep(draw.uniform(0, longest))
        process.kill()
        process.wait()
        now = {path: path.read_bytes() for path in (folder / "broken").glob("trials/*/*/*/trial.json")}
        lost += sum(now.get(path) != data for path, data in finished.items())
        finished, killed = now, killed + (len(now) < count * 12)
    finish(start(suite, folder / "broken", *size))
    ours, theirs = contents(folder / "broken"), contents(folder / "unbroken")
    differing = sorted(name for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name))
    print(f"{killed} kills in {count * 12} trials, the last with {len(finished)} done: {lost} lost or redone")
    print(f"{len(differing)} of {len(theirs)} files differ from the unbroken run's, times aside", *differing[:5])


def memory(folder: Path, count: int = 2000) -> None:
    process = start(suite_of(folder, count // 10), folder / "run", "--repeats", 10, "--workers", 2)
    own = psutil.Process(process.pid)
    print("| Trials | trueup, MB | With its browser, MB | Open files | CPU s |\n|---|---|---|---|---|")
    for done, _ in enumerate((line for line in process.stderr if line.startswith("[")), 1):
        if done in (count // 20, count // 4, count // 2, count * 3 // 4, count - 5):
            sizes = [own.memory_info().rss, *(_size(child) for child in own.children(recursive=True))]
            cpu = sum(own.cpu_times()[:4])
            print(
                f"| {done} | {sizes[0] / 1e6:.0f} | {sum(sizes) / 1e6:.0f} | {own.num_fds()} | {cpu:.0f} |", flush=True
            )
    finish(process)
    began = time.process_time()
    run = load_run(folder / "run")
    read = time.process_time()
    summary(run)
    print(f"Reading {len(run.trials)} trials: {read - began:.2f} CPU s; statistics: {time.process_time() - read:.2f}")


def workers(folder: Path, count: int = 40) -> None:
    """From the plan to the last trial. The start, about 2 s, is the same for both."""
    suite = suite_of(folder, count)
    print("| The agent | One worker, s | Two, s | Ratio |\n|---|---|---|---|")
    for name, command in WORKS.items():
        seconds = []
        for width in (1, 2):
            process = start(suite, folder / "run", "--workers", width, command=command)
            times = [time.monotonic() for line in process.stderr if line.startswith(("Plan", "["))]
            finish(process)
            seconds.append(times[-1] - times[0])
            shutil.rmtree(folder / "run")
        print(f"| {name} | {seconds[0]:.1f} | {seconds[1]:.1f} | {seconds[0] / seconds[1]:.2f} |", flush=True)


def coverage(_: Path, count: int = 2000) -> None:
    """A cell is: the mean's interval (the percentile bootstrap's) / the gap's between two equal agents."""
    draw, sizes = np.random.default_rng(0), (5, 20, 70)
    print("| Task scores |", *(f"{size} tasks |" for size in sizes), "\n|---|---|---|---|")
    for name, scores in SCORES.items():
        truth, cells = scores(draw, 10**6).mean(), []
        for size in sizes:
            samples, others = scores(draw, (2, count, size))
            plain = (np.quantile(draw.choice(one, (1000, size)).mean(axis=1), (0.025, 0.975)) for one in samples)
            kinds = (
                (map(mean_interval, samples), truth),
                (plain, truth),
                (map(difference_interval, samples - others), 0),
            )
            shares = [np.mean([low <= value <= high for low, high in found]) for found, value in kinds]
            cells.append("{:.1%} ({:.1%}) / {:.1%} |".format(*shares))
        print(f"| {name} |", *cells, flush=True)
    print("| Ratings of three agents, 150 points apart |", *(f"{_rated(draw, n, count // 4):.1%} |" for n in sizes))


def _rated(draw: np.random.Generator, tasks: int, count: int) -> float:
    truth, covered = {"a": 1150, "b": 1000, "c": 850}, []
    for _ in range(count):
        games = [
            PairPreference(
                task=str(task), a=a, b=b, winner="a" if draw.logistic() < (truth[a] - truth[b]) / 173.7 else "b"
            )
            for task in range(tasks)
            for a, b in ("ab", "ac", "bc")
        ]
        covered += [row.interval[0] <= truth[row.agent] <= row.interval[1] for row in ratings(games)]
    return float(np.mean(covered))


def _size(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss
    except psutil.Error:
        return 0


def main() -> None:
    parts = {part.__name__: part for part in (kills, memory, workers, coverage)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("count", nargs="?", type=int, help="kills, trials, tasks or simulated runs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        parts[arguments.part](Path(folder), *filter(None, [arguments.count]))


if __name__ == "__main__":
    main()
