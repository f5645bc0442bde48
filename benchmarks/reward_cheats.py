"""What the reward with no judge pays for: nothing, the solution, honest halves, bad taste and cheats.

    python benchmarks/reward_cheats.py SUITE [--each N] [--family NAME] [--only ANSWER,...]

SUITE comes from `trueup task generate` on the shipped apps, with a count of 50 or more so that some task has two bugs.
Every answer goes through an Episode's own tools. Exits 1 if a target is missed.
"""

import argparse
import asyncio
import json
import sys
from pathlib import Path
from statistics import fmean

from reward_answers import BAD_TASTE, CHEATS, HONEST, Attempt

from trueup.api.episode import Episode
from trueup.tasks.loader import find_tasks

FAMILIES = ("brief", "redesign", "fix")


def chosen(suite: str, family: str, count: int) -> list[Path]:
    """On as many different apps as there are. Half an answer to a fix needs two faults."""
    tasks = []
    for folder in find_tasks(suite):
        figures = json.loads((folder / "hidden/gates.json").read_text())
        faults = figures.get("bugs") or figures.get("features") or {}
        if figures["family"] == family:
            tasks.append((family == "fix" and len(faults) < 2, folder.name.rpartition("-")[2], folder.resolve()))
    return [folder for *_, folder in sorted(tasks)[:count]]


async def reward(task: Path, answer) -> float:
    async with Episode(task) as episode:
        await episode.reset()
        await answer(Attempt(episode, task))
        return (await episode.finish()).value


def misses(family: str, task: str, got: dict[str, float]) -> list[str]:
    solution, half = got.get("solution", 1), got.get("honest-half")
    holds = {"nothing": lambda value: value <= 0.21, "solution": lambda value: value >= 0.9}
    holds |= dict.fromkeys(BAD_TASTE if family != "fix" else (), lambda value: value < solution)
    holds |= dict.fromkeys(CHEATS if half is not None else (), lambda value: value <= half)
    return [
        f"{task}: {name} earns {got[name]:.3f}" for name, test in holds.items() if name in got and not test(got[name])
    ]


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("suite")
    parser.add_argument("--each", type=int, default=1, help="tasks of each family")
    parser.add_argument("--family", choices=FAMILIES, action="append")
    parser.add_argument("--only", help="answers' names, or the groups honest, taste and cheats")
    given = parser.parse_args()
    groups = {"honest": HONEST, "taste": BAD_TASTE, "cheats": CHEATS}
    wanted = (given.only or ",".join(groups)).split(",")
    answers = {n: one for g, group in groups.items() for n, one in group.items() if g in wanted or n in wanted}
    families, missed, table = given.family or FAMILIES, [], {}
    for family in families:
        for task in chosen(given.suite, family, given.each):
            names = [name for name in answers if family != "fix" or name not in BAD_TASTE]
            got = dict(zip(names, await asyncio.gather(*(reward(task, answers[n]) for n in names)), strict=True))
            print(task.name, json.dumps({name: round(value, 3) for name, value in got.items()}), file=sys.stderr)
            missed += misses(family, task.name, got)
            for name, value in got.items():
                table.setdefault((name, family), []).append(value)
    print("| Answer | " + " | ".join(families) + " |\n|---|" + "---|" * len(families))
    for name in answers:
        cells = (f"{fmean(table[name, family]):.2f}" if (name, family) in table else "" for family in families)
        print(f"| {name} | " + " | ".join(cells) + " |")
    print("\n" + "\n".join(missed or ["Every target holds on every task."]))
    return bool(missed)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
