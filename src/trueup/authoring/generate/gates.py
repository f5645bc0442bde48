"""The gates that every task passes before it is kept, run on the task as it is written."""

import asyncio
import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path
from random import Random
from typing import Any

from trueup.authoring.generate.blind_answers import STOCK, blind_answers
from trueup.authoring.generate.degradations import FLAT_MARKUP, degraded
from trueup.authoring.generate.drafts import AllRejected, Draft, Rejected
from trueup.authoring.generate.prover import Mark, Prover
from trueup.authoring.validation import IDLE_AT_MOST, SOLUTION_AT_LEAST
from trueup.core.version import VERSION
from trueup.storage.files import write_whole
from trueup.tasks.grader import grader_for
from trueup.tasks.rulebooks import RULEBOOKS
from trueup.tasks.task import Task
from trueup.tasks.workspace import leaks, write_workspace

FIGURES = "hidden/gates.json"
MARGIN = 0.09
BLIND_AT_MOST = {"brief": SOLUTION_AT_LEAST, "redesign": 0.5}
"""A brief pays for its behaviour too, so there a blind look need only cost."""
_SETTLED_BY = {"brief": ("gate",), "fix": ("gate", "target")}
"""The parts that give a family's start a score of 0 whatever the rest comes to."""
_NEEDS = {"brief": "visual", "redesign": "improvement"}


async def pass_gates(draft: Draft, prover: Prover, folder: Path, origin: Mapping[str, Any]) -> dict[str, Any]:
    """Write the draft as a task, run the gates on it, and return its figures. Raises Rejected."""
    task = await asyncio.to_thread(draft.write, folder)
    passes = [await prover.marks(task, draft.solution, again=again) for again in (False, True)]
    dropped = [
        one.id for one in task.items if one.question and prover.judge and any(p[one.id].score == 0 for p in passes)
    ]
    if dropped:
        draft = replace(draft, items=[item for item in draft.items if item["id"] not in dropped])
        task = await asyncio.to_thread(draft.write, folder)
    if (part := _NEEDS.get(draft.family or "")) and not any(item.terms.part == part for item in task.items):
        raise Rejected(f"the judge fails the solution on every item of the part {part}")
    solution = [_score(task, marks) for marks in passes]
    if min(solution) < SOLUTION_AT_LEAST or solution[0] != solution[1]:
        raise Rejected(f"the solution scores {solution[0]:.3f}, then {solution[1]:.3f}")

    parts = _SETTLED_BY.get(draft.family or "")
    marks = await prover.marks(task, draft.start, parts and [one.id for one in task.items if one.terms.part in parts])
    start = _score(task, passes[0] | marks)
    if start > IDLE_AT_MOST - MARGIN:
        raise Rejected(f"the start scores {start:.3f}, over {IDLE_AT_MOST - MARGIN:.2f}")

    blind = await _blind_scores(draft, task, prover, passes[0])
    mutants = await prover.mutants(task, draft.solution, passes[0])
    if missed := next((one for one in mutants if one.outcome == "missed"), None):
        raise Rejected(missed.problem)

    async with grader_for(task) as grader:
        with grader.scratch() as workspace:
            await write_workspace(grader.references, workspace, packages=False)
            for leak in leaks(task, workspace):
                raise Rejected(leak)
    figures = {
        "format": 1,
        "trueup": VERSION,
        **origin,
        "family": draft.family,
        "solution": solution,
        "start": start,
        "blind": blind,
        "cap": IDLE_AT_MOST,
        "margin": round(IDLE_AT_MOST - start, 9),
        **draft.figures,
        "mutants": [asdict(one) for one in mutants],
        "dropped": dropped,
        "contract": prover.contract,
        "judge": prover.judge and prover.judge.snapshot,
    }
    write_whole(folder / FIGURES, json.dumps(figures, indent=2, ensure_ascii=False) + "\n")
    return figures


async def _blind_scores(draft: Draft, task: Task, prover: Prover, solved: Mapping[str, Mark]) -> dict[str, float]:
    """The most that each blind answer can earn with no judge: it is granted its text and behaviour. Raises Rejected.

    On a brief, where an answer writes its own markup, the stock sheet is tried on the solution's. No style sheet
    mends a bug, so fixes need no such gate.
    """
    if draft.family not in BLIND_AT_MOST:
        return {}
    granted = {item.id: solved[item.id] for item in task.items if not item.question}
    if draft.family == "brief":
        answers = {STOCK: blind_answers(draft.solution)[STOCK]}
    else:  # With its classes gone, every start of an app is this markup. So its redesigns share these marks.
        answers = blind_answers(degraded(draft.solution, [FLAT_MARKUP], Random(0)))
    scores = {}
    for name, answer in answers.items():
        marks, most = dict(granted), BLIND_AT_MOST[draft.family]
        for parts in (("look",), ("degradation", "quality")):  # The second costs more, and is seldom needed.
            marks |= await prover.marks(task, answer, [item.id for item in task.items if item.terms.part in parts])
            scores[name] = _score(task, marks)
            if scores[name] <= most:
                break
        else:
            raise AllRejected(f"the blind style sheet {name} scores up to {scores[name]:.3f}, over {most}")
    return scores


def _score(task: Task, marks: Mapping[str, Mark]) -> float:
    scores = ((item.terms, marks[item.id].score) for item in task.items if item.id in marks)
    return RULEBOOKS["gated", task.spec.family].score([(terms, s) for terms, s in scores if s is not None]) or 0.0
