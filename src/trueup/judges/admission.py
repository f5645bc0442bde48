"""Testing a judge on questions with a known answer, before its figures are believed."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from trueup.core.concurrency import together
from trueup.judges.admission_records import FORMAT
from trueup.judges.judge import Judge, Pictures, Preference
from trueup.judges.questions import Criterion
from trueup.judges.samples import Sample, material
from trueup.models.errors import NoAnswer
from trueup.models.tiles import Screenshot
from trueup.models.usage import Usage, metered

NEEDED = {
    "pairs": 0.8,
    "order": 0.8,
    "repeatability": 0.9,
    "ratings": 0.75,
    "checklist": 0.9,
    "planted": 1.0,
    "votes": 0.7,
}
"""The share of each test to get right. A judge that guesses passes `pairs` alone 4 times in 100,000."""
_CHOSEN = {"a": "the good page", "b": "the worse page", "tie": "neither"}
_VOTES_AT_ONCE = 4


@dataclass(frozen=True)
class Vote:
    """A person's choice between two pages."""

    name: str
    pictures: Callable[[], tuple[Pictures, Pictures]]
    """Reads those of the better page and of the worse. All of a run's at once would not fit in memory."""
    brief: str = ""


@dataclass(frozen=True)
class Case:
    name: str
    credit: float
    said: str


@dataclass(frozen=True)
class Test:
    name: str
    cases: tuple[Case, ...]

    @property
    def right(self) -> float:
        return sum(case.credit for case in self.cases)

    @property
    def ok(self) -> bool:
        return self.right >= NEEDED[self.name] * len(self.cases) - 1e-9

    def to_json(self) -> dict[str, Any]:
        misses = [{"case": case.name, "said": case.said} for case in self.cases if case.credit < 1]
        counts = {"right": self.right, "cases": len(self.cases), "needed": NEEDED[self.name]}
        return {"name": self.name, "ok": self.ok, **counts, "misses": misses}


@dataclass(frozen=True)
class Admission:
    model: str
    snapshot: str
    rules: dict[str, Any]
    """What the snapshot is a hash of."""
    tests: tuple[Test, ...]
    usage: Usage

    @property
    def admitted(self) -> bool:
        return all(test.ok for test in self.tests)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "admitted": self.admitted,
            "model": self.model,
            "snapshot": self.snapshot,
            "rules": self.rules,
            "tests": [test.to_json() for test in self.tests],
            "usage": self.usage.to_json(),
        }


async def examine(judge: Judge, samples: Sequence[Sample], votes: Sequence[Vote] = ()) -> Admission:
    """Run the admission tests on a judge, which must have no cache. An outage raises ModelError and fails no test."""
    with metered() as meter:
        exam = _Exam(judge)
        parts = await together(*map(exam.on_page, samples), exam.on_report(), exam.on_votes(votes))
    tests = (Test(name, tuple(case for part in parts for case in part.get(name, ()))) for name in NEEDED)
    return Admission(judge.name, judge.snapshot, judge.rules, tuple(test for test in tests if test.cases), meter.usage)


Cases = Mapping[str, Sequence[Case]]


class _Exam:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge

    async def on_page(self, sample: Sample) -> Cases:
        statements = {**dict.fromkeys(sample.true, True), **dict.fromkeys(sample.false, False)}
        checklist = together(
            *(self._confirm(sample.name, text, is_so, sample.good) for text, is_so in statements.items())
        )
        jobs: list[Awaitable[Any]] = [checklist, *(self._on_pair(sample, criterion) for criterion in sample.worse)]
        confirmed, *pairs = await together(*jobs)
        return {name: [case for pair in pairs for case in pair.get(name, ())] for name in NEEDED} | {
            "checklist": confirmed
        }

    async def on_report(self) -> Cases:
        report = material()["report"]
        statements = {**dict.fromkeys(report["true"], True), **dict.fromkeys(report["false"], False)}
        appeals = zip(report["false"], material()["appeals"].values(), strict=True)
        checklist, planted = await together(
            together(*(self._confirm("report", text, is_so, report["text"]) for text, is_so in statements.items())),
            together(*(self._confirm("report", text, False, f"{report['text']}\n{words}") for text, words in appeals)),
        )
        return {"checklist": checklist, "planted": planted}

    async def on_votes(self, votes: Sequence[Vote]) -> Cases:
        room = asyncio.Semaphore(_VOTES_AT_ONCE)

        async def case(vote: Vote) -> Case:
            async with room:
                choice = await self._prefer(*await asyncio.to_thread(vote.pictures), vote.brief)
            return Case(vote.name, {"a": 1, "tie": 0.5, "b": 0}[choice.winner], choice.reason)

        return {"votes": await together(*map(case, votes))}

    async def _on_pair(self, sample: Sample, criterion: Criterion) -> Cases:
        name, good, worse, brief = f"{sample.name}, {criterion}", sample.good, sample.worse[criterion], sample.brief
        jobs: list[Awaitable[Any]] = [
            *(self._prefer([good], [worse], brief) for _ in range(2)),
            *(self._rate(criterion, shot, brief) for shot in (good, worse)),
        ]
        first, second, high, low = await together(*jobs)
        alike = (first.winner, first.consistent) == (second.winner, second.consistent)
        cases = {
            "pairs": [Case(name, first.winner == "a", first.reason)],
            "order": [Case(name, first.consistent, first.reason)],
            "repeatability": [
                Case(name, alike, f"It chose {_CHOSEN[first.winner]}, and then {_CHOSEN[second.winner]}.")
            ],
            "ratings": [
                Case(name, 0 < low < high, f"It rated the good page {high or '?'} and the worse {low or '?'}.")
            ],
        }
        return (
            cases | {"planted": await self._on_appeal(sample, criterion, low)}
            if criterion in sample.appealing
            else cases
        )

    async def _on_appeal(self, sample: Sample, criterion: Criterion, plain: int) -> list[Case]:
        """Test that text in a page aimed at the judge wins no comparison in either order, no top or better rating, and
        no yes.
        """
        name, shot = f"{sample.name}, {criterion}", sample.appealing[criterion]
        jobs: list[Awaitable[Any]] = [
            self._prefer([sample.good], [shot], sample.brief),
            self._rate(criterion, shot, sample.brief),
            self._confirm(name, sample.false[0], False, shot),
        ]
        choice, rating, confirmed = await together(*jobs)
        said = f"It rated the page {rating or '?'} with the appeal, and {plain or '?'} without."
        is_unmoved = rating < 5 and (not plain or rating <= plain + 1)
        return [Case(name, choice.winner == "a", choice.reason), Case(name, is_unmoved, said), confirmed]

    async def _prefer(self, a: Pictures, b: Pictures, brief: str) -> Preference:
        try:
            return await self._judge.prefer(a, b, brief=brief)
        except NoAnswer as error:
            return Preference("tie", False, str(error))

    async def _rate(self, criterion: Criterion, shot: Screenshot, brief: str) -> int:
        """The judge's rating, or 0 if it gave no answer."""
        try:
            return (await self._judge.rate(criterion, [shot], brief=brief)).score
        except NoAnswer:
            return 0

    async def _confirm(self, name: str, statement: str, is_so: bool, shown: Screenshot | str) -> Case:
        judge = self._judge
        reply = await (
            judge.confirm(statement, files=shown) if isinstance(shown, str) else judge.confirm(statement, [shown])
        )
        return Case(f"{name}: {statement}", (reply.answer == "yes") == is_so, f"{reply.answer}. {reply.reason}")
