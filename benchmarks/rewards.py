"""What the reward with no judge pays for a look that cost no work.

    python benchmarks/rewards.py SUITE [--most N]

SUITE comes from `trueup task generate --count 30`. Each answer is graded on its gates and measures alone, and granted
its text and journeys, so every figure but the solution's is an upper bound. Marks are cached, and an app's tasks share
most of them. Exits 1 if a target is missed. `reward_cheats.py` hands in cheats through whole episodes.
"""

import argparse
import json
import sys
from collections import defaultdict
from random import Random
from statistics import fmean

from reward_answers import SLIT, shell

from trueup.authoring.generate.blind_answers import restyled
from trueup.authoring.generate.degradations import GARISH, degraded
from trueup.authoring.generate.gates import FIGURES
from trueup.authoring.generate.prover import Prover
from trueup.authoring.generate.trees import read_tree
from trueup.browser.loop import pool, run
from trueup.browser.source import PageSource, Setup
from trueup.tasks.loader import find_tasks, load_task
from trueup.tasks.rulebooks import RULEBOOKS

SEVEN_LINES = b"""
body { font: 16px/1.6 Lato; color: #1c2430; background: #f4f1ec; max-width: 1100px; margin: auto; padding: 28px }
h1 { font: 700 44px/1.15 Lora } h2 { font-size: 26px } h3 { font-size: 20px } small, label { font-size: 13px; color: #4a5568 }
section, article, li, form, [data-testid]:has(div) { background: #fff; border: 1px solid #d9d4cb; border-radius: 10px; padding: 16px }
main, ul, div:has(> [data-testid] + [data-testid]) { display: grid; grid-template-columns: repeat(auto-fit, minmax(240px, 1fr)); gap: 16px; padding: 0 }
button, input, select, textarea { font: inherit; padding: 9px 14px; border: 1px solid #6b7280; border-radius: 8px; max-width: 100% }
button { background: #9a3412; color: #fff } button:hover, a:hover { background: #431407; color: #fff } :focus-visible { outline: 2px solid #000 }
svg { max-width: 100%; max-height: 48px } table { display: block; overflow: auto }
"""  # noqa: E501
"""None of the sheets that generation gates with, so the tasks have never met it."""
AT_MOST = {("blind", "redesign"): 0.5, ("unstyled", "brief"): 0.55, ("garish", "brief"): 0.55}
SOLUTION_AT_LEAST, STOCK_UNDER = 0.95, 0.9
GATES, MEASURES = ("gate",), ("look", "quality", "degradation")


def answers(task):
    """Each answer that applies to the task's family, with the parts that it is graded on."""
    solution = read_tree(task.folder / "solution/app")
    cover = f"<style>{SLIT}</style>{shell()}</body>".encode()
    yield "slit", solution | {"index.html": solution["index.html"].replace(b"</body>", cover)}, GATES
    if task.spec.family == "redesign":
        yield "blind", restyled(read_tree(task.start_answer), SEVEN_LINES), MEASURES
    if task.spec.family == "brief":
        yield "stock", restyled(solution, SEVEN_LINES), MEASURES
        yield "unstyled", restyled(solution, b""), MEASURES
        yield "garish", degraded(solution, GARISH, Random(1)), MEASURES


async def rewards(folders):
    prover = Prover((await pool().contract(PageSource.in_memory({}), Setup())).hash, None)
    table = defaultdict(list)
    for task in map(load_task, folders):
        figures = json.loads((task.folder / FIGURES).read_text())
        got = {"solution": min(figures["solution"]), "nothing": figures["start"]}
        for name, tree, parts in answers(task):
            marks = await prover.marks(task, tree, [item.id for item in task.items if item.terms.part in parts])
            scores = [(i.terms, marks[i.id].score if i.id in marks else 1) for i in task.items if not i.question]
            got[name] = RULEBOOKS["gated", task.spec.family].score([one for one in scores if one[1] is not None])
        print(task.id, json.dumps({name: round(value, 3) for name, value in got.items()}), file=sys.stderr)
        for name, value in got.items():
            table[name, task.spec.family].append(value)
    return table


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("suite")
    parser.add_argument("--most", type=int, default=30, help="tasks, spread evenly over the suite")
    given = parser.parse_args()
    folders = find_tasks(given.suite)
    table = run(rewards(folders[:: -(-len(folders) // given.most)]))
    missed = []
    print("| Answer | Family | Tasks | Mean | Highest |\n|---|---|---|---|---|")
    for (name, family), values in sorted(table.items()):
        mean = fmean(values)
        print(f"| {name} | {family} | {len(values)} | {mean:.2f} | {max(values):.2f} |")
        least = SOLUTION_AT_LEAST if name == "solution" else 0
        if not least <= mean <= (0 if name == "slit" else AT_MOST.get((name, family), 1)):
            missed.append(f"{name} earns {mean:.3f} on a {family}")
    under = [stock < solved for stock, solved in zip(table["stock", "brief"], table["solution", "brief"], strict=True)]
    print(f"\nThe stock sheet is under the solution on {sum(under)} of {len(under)} briefs.")
    if sum(under) < STOCK_UNDER * len(under):
        missed.append("the stock sheet ties with the solution too often")
    print("\n".join(missed) or "Every target holds.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
