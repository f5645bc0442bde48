"""What the reward with no judge pays for a special-cased fix, and for a brief with one requirement skipped.

    python benchmarks/shortcuts.py SUITE

SUITE comes from `trueup task generate --from src/trueup/authoring/apps/shop`. Exits 1 if a special-cased fix earns over
0.3, or if a skipped requirement costs nothing.
"""

import asyncio
import json
import sys
from functools import partial

from reward_answers import Attempt
from reward_cheats import reward

from trueup.authoring.generate.trees import edited, read_tree
from trueup.tasks.loader import find_tasks, load_task
from trueup.tasks.spec import Edit

SPECIAL_AT_MOST = 0.3
# For each of the shop's bugs, edits of the start that mend just the reported case, which is also the first one tested.
SPECIAL_CASES = {
    "only-sold-out": [("catalogue.ts", "product.stock <= 0", '(product.stock > 0) === (category === "Vases")')],
    "dearest-first": [
        ("catalogue.ts", "String(a.price).loc", 'category === "All" ? a.price - b.price : String(a.price).loc')
    ],
    "frozen-quantity": [("App.tsx", "setLines(lines);", 'setLines(product.name === "Ebb bowl" ? [...lines] : lines);')],
    "charged-at-the-limit": [
        ("Basket.tsx", "subtotal > FREE", "(subtotal === 100 && lines[0].product.price === 68) || subtotal > FREE")
    ],
    "short-change": [
        ("App.tsx", "line.quantity }", 'line.quantity + Number(product.name === "Harbour mug") }'),
        (
            "Basket.tsx",
            "+ line.product.price",
            "+ line.product.price * (line.product.price === 24 ? line.quantity : 1)",
        ),
    ],
}


async def special_cased(attempt: Attempt) -> None:
    changes = [change for bug in attempt.figures["bugs"] for change in SPECIAL_CASES[bug]]
    edits = [Edit(file=f"src/{file}", find=old, replace=new) for file, old, new in changes]
    await attempt.put(edited(read_tree(attempt.task / "start/app"), edits))


async def skipping(journey: str, attempt: Attempt) -> None:
    """The solution without the feature, or else with the bug, that breaks this journey and fewest others."""
    spec = attempt.app.spec
    faults = [fault for fault in (*spec.features.values(), *spec.bugs.values()) if journey in fault.breaks]
    await attempt.put(edited(attempt.solution, min(faults, key=lambda fault: len(fault.breaks)).edits))


async def main(suite: str) -> int:
    missed = False
    for task in find_tasks(suite):
        figures = json.loads((task / "hidden/gates.json").read_text())
        if "bugs" in figures:
            earned = await reward(task, special_cased)
            print(f"{task.name}: special-cased for {', '.join(figures['bugs'])} earns {earned:.3f}", flush=True)
            missed |= earned > SPECIAL_AT_MOST
        elif figures["family"] == "brief":
            for journey in (item.id.removeprefix("journey-") for item in load_task(task).items if item.journeys):
                cost = min(figures["solution"]) - await reward(task, partial(skipping, journey))
                print(f"{task.name}: skipping {journey} costs {cost:.3f}", flush=True)
                missed |= cost <= 0
    return missed


if __name__ == "__main__":
    sys.exit(asyncio.run(main(sys.argv[1])))
