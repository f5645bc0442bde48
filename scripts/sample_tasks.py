"""Prints the shipped tasks that CI validates: every one that changed since BASE, and a sample seeded by the commit.

Usage: sample_tasks.py [BASE]. By default BASE is the upstream branch if HEAD is ahead of it, and else HEAD's parent.
"""

import random
import subprocess
import sys
from pathlib import Path

import yaml

SUITES = Path("src/trueup/suites")
SAMPLED_A_SUITE = 2


def git(*arguments: str) -> str:
    """Empty where git cannot tell, as in a shallow clone."""
    return subprocess.run(["git", *arguments], capture_output=True, text=True, check=False).stdout.strip()


def sources(task: Path) -> list[Path]:
    """The task's folder, and the shared app that it stands on."""
    base = task / "base.yaml"
    return [task, task.parent / yaml.safe_load(base.read_text())["app"]] if base.exists() else [task]


def main() -> None:
    head, fork = git("rev-parse", "HEAD"), git("merge-base", "HEAD", "@{upstream}")
    base = sys.argv[1] if len(sys.argv) > 1 else fork if fork not in ("", head) else "HEAD^"
    changed = [Path(name) for name in git("diff", "--name-only", base, "--", str(SUITES)).splitlines()]
    for suite in sorted({file.parents[1] for file in SUITES.glob("*/*/task.yaml")}):
        tasks = sorted(file.parent for file in suite.glob("*/task.yaml"))
        touched = {task for task in tasks if any(file.is_relative_to(one) for file in changed for one in sources(task))}
        print(*sorted(touched | set(random.Random(head).sample(tasks, SAMPLED_A_SUITE))), sep="\n")


if __name__ == "__main__":
    main()
