"""The whole `trueup build` command on one picture, each time with empty caches. Wall times need a quiet machine."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

_LOOK_EVERY = 0.5
"""Seconds. What the browser does after the last look is not counted."""


def build(picture: Path) -> tuple[float, float, str]:
    """Wall seconds, CPU seconds with the browser's, and the stages as `--verbose` logs them."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as log:
        line = [sys.executable, "-m", "trueup", "build", picture, "--out", Path(folder) / "site", "--verbose"]
        environment = os.environ | {"TRUEUP_CACHE": str(Path(folder) / "cache")}
        started, cpu = time.perf_counter(), 0.0
        command = subprocess.Popen(line, env=environment, stdout=subprocess.DEVNULL, stderr=log)
        while command.returncode is None:
            try:
                command.wait(_LOOK_EVERY)
            except subprocess.TimeoutExpired:
                cpu = max(cpu, tree_seconds(command.pid))
        wall = time.perf_counter() - started
        log.seek(0)
        if command.returncode:
            sys.exit(log.read())
        return wall, cpu, log.read()


def tree_seconds(pid: int) -> float:
    """A confined browser's time does not reach its parent when it ends, so it is read while it runs."""
    try:
        root = psutil.Process(pid)
        return sum(sum(process.cpu_times()[:4]) for process in (root, *root.children(recursive=True)))
    except psutil.Error:
        return 0


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("picture", type=Path)
    arguments.add_argument("--runs", type=int, default=3)
    options = arguments.parse_args()
    runs = sorted(build(options.picture) for _ in range(options.runs))
    print(f"The stages of the quickest run:\n{runs[0][2]}")
    for wall, cpu, _ in runs:
        print(f"{wall:.1f} s wall, {cpu:.1f} s CPU")
    print(f"Load average at the end: {psutil.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
