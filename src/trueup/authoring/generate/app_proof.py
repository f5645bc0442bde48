"""Prove a base app without generating tasks from it: its rules, journeys, looks, bugs, features and mutants."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Collection, Sequence
from pathlib import Path

from trueup.authoring.generate import items
from trueup.authoring.generate.app_rules import broken_rules, values_in
from trueup.authoring.generate.base_apps import App, PlantedBug
from trueup.authoring.generate.drafts import Draft, render_instruction
from trueup.authoring.generate.prover import Prover
from trueup.authoring.generate.trees import edited, starter
from trueup.authoring.mutants.sources import names
from trueup.authoring.mutants.trials import Trials
from trueup.browser.loop import pool
from trueup.browser.source import PageSource, Setup
from trueup.core.errors import InputError, SystemFailure, nearest
from trueup.storage.files import write_whole
from trueup.storage.pictures import encode_png
from trueup.tasks.grader import grader_for
from trueup.tasks.task import Task

PARTS = ("rules", "journeys", "looks", "bugs", "features")
_LEAST_RED_CASES = 2  # A fix that is special-cased to one of them must fail another.


async def prove(app: App, only: Collection[str], mutants: int, seed: int, pictures: Path | None) -> list[str]:
    """The problems of an app. `only` names parts, or single looks, bugs and features."""
    spec = app.spec
    known = [*PARTS, *spec.looks, *spec.bugs, *spec.features]
    for name in (name for name in only if name not in known):
        raise InputError(f"{app.name} has no part, look, bug or feature {name!r}. {nearest(name, known)}")

    def wanted(*names: str) -> bool:
        return not only or any(name in only for name in names)

    problems = broken_rules(spec) if wanted("rules") else []
    if problems or set(only) == {"rules"}:
        return problems
    with tempfile.TemporaryDirectory(prefix="trueup-", ignore_cleanup_errors=True) as scratch:
        proof = _Proof(app.looks()[0], Path(scratch), (await pool().contract(PageSource.in_memory({}), Setup())).hash)
        if wanted("journeys") and (problems := [one async for one in proof.journeys(mutants, seed)]):
            return problems
        for styled in (one for one in app.looks() if wanted("looks", one.look)):
            problems += [one async for one in proof.look(styled, pictures)]
        for id, bug in (pair for pair in spec.bugs.items() if wanted("bugs", pair[0])):
            problems += [f"the bug {id} {one}" async for one in proof.bug(bug)]
        for id, feature in (pair for pair in spec.features.items() if wanted("features", pair[0])):
            problems += [f"the feature {id} {one}" async for one in proof.feature(feature)]
    return problems


class _Proof:
    def __init__(self, app: App, scratch: Path, contract: str) -> None:
        self._app, self._scratch, self._prover = app, scratch, Prover(contract, None)

    async def journeys(self, mutants: int, seed: int) -> AsyncIterator[str]:
        """Every journey passes, and together they notice the mutants of a brief that asks for them all."""
        task = await self._task(self._app, [items.journey(self._app, id) for id in self._app.spec.journeys])
        async with grader_for(task) as grader:
            if failure := (await grader.references.solution()).failure:
                yield failure.message
                return
            trials = await Trials.begin(grader, {item.id: 1 for item in task.items})
            failed = [
                (item.id, tour.failure) for item in task.items if (tour := trials.tours[item.journeys[0].key]).failure
            ]
            for id, why in failed:
                yield f"the app fails {id}: {why}"
            for result in () if failed else await trials.run(mutants, seed):
                if result.outcome == "missed":
                    yield result.problem

    async def look(self, app: App, pictures: Path | None) -> AsyncIterator[str]:
        copy = [items.required_copy(app.spec.required_copy)] if app.spec.required_copy else []
        task = await self._task(app, [items.GATE, items.UNCOVERED, *copy, *items.MEASURES])
        async with grader_for(task) as grader:
            grade = await grader.grade(task.folder / "solution")
        if grade.errors:
            raise SystemFailure(f"{app.label} could not be proved: {grade.errors[0]}")
        for item in (item for item in grade.items if item.score is not None and item.score < 1):
            found = "".join(f"\n  {one.selector or ''} {one.message}" for one in item.findings[:3])
            yield f"{app.label} fails {item.id} ({item.score:.2f}){found}"
        pages = {one.page.picture.shape[1]: one.page for item in grade.items for one in item.outcomes if one.page}
        for width, page in pages.items() if pictures else ():
            write_whole(Path(pictures or "") / f"{app.label}-{width}.png", encode_png(page.picture))

    async def bug(self, bug: PlantedBug) -> AsyncIterator[str]:
        app = self._app
        cases = {
            f"{name}-{at}": (name, case)
            for name in bug.breaks
            for at, case in enumerate(app.spec.journeys[name].cases, 1)
        }
        wanted = [{"id": id, "journey": [step.written() for step in case]} for id, (_, case) in cases.items()]
        task = await self._task(app, wanted)
        marks = await self._prover.marks(task, edited(app.tree, bug.edits))
        if why := next((mark.why for mark in marks.values() if mark.why.startswith("the build failed")), None):
            yield f"leaves no page: {why}"
            return
        for name in bug.breaks:
            red = [case for id, (journey, case) in cases.items() if journey == name and marks[id].score == 0]
            values = {value for case in red for value in values_in(case)}
            if len({str([step.written() for step in case if not step.expect]) for case in red}) < _LEAST_RED_CASES:
                yield f"fails {len(red)} of the cases of {name}. It must fail {_LEAST_RED_CASES} that act differently."
            elif values and all(names(bug.report.lower(), value.lower()) for value in values):
                yield f"is tested in {name} only with values that its report gives. Use another."
        files = list(dict.fromkeys(edit.file for edit in bug.edits))
        for file in files if len(files) > 1 else ():
            half = edited(app.tree, [edit for edit in bug.edits if edit.file != file])
            for id in cases:
                if (await self._prover.marks(task, half, [id]))[id].score == 0:
                    break
            else:
                yield f"passes when only {file} is mended. Add steps that need the rest too."

    async def feature(self, feature: PlantedBug) -> AsyncIterator[str]:
        app = self._app
        task = await self._task(app, [items.GATE, *(items.journey(app, name) for name in feature.breaks)])
        marks = await self._prover.marks(task, edited(app.tree, feature.edits))
        if (gate := marks.pop(items.GATE["id"])).score != 1:
            yield f"leaves no page: {gate.why}"
        for id in (id for id, mark in marks.items() if mark.score != 0):
            yield f"can be taken out, and {id} still passes."

    async def _task(self, app: App, wanted: Sequence[items.Item]) -> Task:
        asked = [one.requirement for one in app.spec.journeys.values() if one.requirement]
        text = render_instruction("brief", spec=app.spec, requirements=asked)
        draft = Draft(app.spec.title, text, wanted, {**starter(), **app.given}, app.tree)
        return await asyncio.to_thread(draft.write, Path(tempfile.mkdtemp(dir=self._scratch)) / app.label)
