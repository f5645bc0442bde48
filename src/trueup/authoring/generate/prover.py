"""Grading for the gates. Many tasks share one solution, so each item is graded once on each tree in each pass.

Marks are kept in the cache by their content, which is also what lets an interrupted generation resume.
"""

import asyncio
import contextlib
import inspect
import json
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from trueup.authoring import decoys
from trueup.authoring.generate.drafts import FOLDER
from trueup.authoring.generate.trees import Tree, tree_hash, write_tree
from trueup.authoring.mutants import trials
from trueup.authoring.mutants.mutant import MutantResult
from trueup.authoring.mutants.tours import Tour
from trueup.checks.registry import Check
from trueup.core.contract import digest
from trueup.core.errors import SystemFailure
from trueup.core.version import VERSION
from trueup.journeys import runner
from trueup.storage.cache import cache_key, cached, code_version
from trueup.tasks import work_queue
from trueup.tasks.grade import Grade, ItemGrade
from trueup.tasks.grader import grader_for
from trueup.tasks.judge import Judge
from trueup.tasks.rule_hashes import folder_hash
from trueup.tasks.task import Item, Task

_AREA = "gates"


@dataclass(frozen=True)
class Mark:
    score: float | None
    why: str = ""
    """The first finding."""
    measured: float | None = None


class Prover:
    def __init__(self, contract: str, judge: Judge | None) -> None:
        self.contract, self.judge = contract, judge
        self._known: dict[str, bytes] = {}
        self._busy: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._tours: dict[str, dict[str, Tour]] = defaultdict(dict)

    async def marks(
        self, task: Task, answer: Tree | str, only: Collection[str] | None = None, *, again: bool = False
    ) -> dict[str, Mark]:
        """Grade an answer: an app's sources, or the name of one of validation's decoys.

        `again` marks the second pass. With no judge, judged items are left out.
        """
        content = _decoy_version(answer) if isinstance(answer, str) else tree_hash(answer)
        subject = self.key(task, content, str(again))
        items = [one for one in task.items if (only is None or one.id in only) and (self.judge or not one.question)]
        keys = {item.id: cache_key(subject, self._verifier(task, item)) for item in items}
        async with self._busy[subject]:
            if missing := [id for id, key in keys.items() if self.recall(key) is None]:
                for item in (await self._grade(task, answer, missing)).items:
                    if item.id in missing:
                        self.keep(keys[item.id], json.dumps(asdict(_mark(item))).encode())
        return {id: Mark(**json.loads(self._known[key])) for id, key in keys.items()}

    async def mutants(self, task: Task, solution: Tree, marks: Mapping[str, Mark]) -> list[MutantResult]:
        """What comes of the mutants that validation would try. Tasks with one solution share its tours."""
        content, verifiers = tree_hash(solution), [self._verifier(task, item) for item in task.items]
        code = code_version(*sorted(map(str, Path(trials.__file__).parent.glob("*.*"))))
        key = self.key(task, "mutants", code, content, str(folder_hash(task.start_answer)), task.brief, *verifiers)
        if (stored := self.recall(key)) is None:
            scores = {id: mark.score for id, mark in marks.items() if mark.score is not None}
            async with self._busy[content], work_queue.turn(), grader_for(task) as grader:
                begun = await trials.Trials.begin(grader, scores, self._tours[content])
                self._tours[content] |= begun.tours
                results = await begun.run(trials.MUTANTS, seed=0)
            self.keep(key, stored := json.dumps([asdict(one) for one in results]).encode())
        return [MutantResult(**one) for one in json.loads(stored)]

    def key(self, task: Task, *parts: str) -> str:
        packages = task.dependencies.hash if task.dependencies else ""
        return cache_key(VERSION, self.contract, packages, task.spec.answer.model_dump_json(), *parts)

    def recall(self, key: str) -> bytes | None:
        def miss() -> bytes:
            raise KeyError(key)

        with contextlib.suppress(KeyError):
            self._known[key] = self._known.get(key) or cached(_AREA, key, miss)
        return self._known.get(key)

    def keep(self, key: str, data: bytes) -> None:
        self._known[key] = cached(_AREA, key, lambda: data)

    async def _grade(self, task: Task, answer: Tree | str, only: Collection[str]) -> Grade:
        async with work_queue.turn(), grader_for(task, self.judge) as grader:
            with grader.scratch() as folder:
                if isinstance(answer, str):
                    grade = await grader.grade_submission(decoys.decoy(task, answer, folder), answer, only=only)
                else:
                    write_tree(answer, folder / FOLDER)
                    grade = await grader.grade(folder, only=only)
        if grade.errors:
            raise SystemFailure(f"A task could not be proved: {grade.errors[0]}\nRun this again to go on from here.")
        return grade

    def _verifier(self, task: Task, item: Item) -> str:
        """A hash of all that decides an item's mark. The task's instruction and start count only for judged items."""
        asked: list[object] = []
        if item.question and self.judge:
            shown = [state.key for state in item.shown]
            asked = [item.question.written(), shown, self.judge.snapshot, task.brief, folder_hash(task.start_answer)]
        checks = [(state.key, call.written(), _code(call.check)) for state, call in task.calls_of(item)]
        return digest([checks, [(state.key, runner.VERSION) for state in item.journeys], asked])


def _decoy_version(name: str) -> str:
    return code_version(str(Path(decoys.__file__).with_name(f"{name}.html")))


@cache
def _code(check: Check) -> str:
    return code_version(str(Path(inspect.getfile(check.function))))


def _mark(item: ItemGrade) -> Mark:
    first = [f"{one.selector or ''} {one.message}".strip() for one in item.findings[:1]]
    verdicts = sorted((one.verdict for one in item.outcomes), key=lambda verdict: verdict.score or 0)
    measured = verdicts[0].measured if verdicts else None
    return Mark(item.score, "".join(first or item.reasons[:1]), None if measured is None else round(measured, 3))
