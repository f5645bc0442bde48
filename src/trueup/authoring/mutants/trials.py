"""Draw a task's mutants and grade each until an item notices.

A mutant that no item notices is missed only if it has an effect: the same actions must show something else on it than
on the solution. Otherwise it is harmless, and does not count.
"""

import asyncio
import contextlib
import json
import re
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import get_args

from trueup.authoring.mutants import page_faults, source_edits
from trueup.authoring.mutants.mutant import Kind, Mutant, MutantResult
from trueup.authoring.mutants.sources import PAGES, Sources
from trueup.authoring.mutants.tours import SCRIPT, Tour, tour
from trueup.browser.source import PageSource
from trueup.core.concurrency import together
from trueup.core.errors import SystemFailure
from trueup.core.geometry import Viewport
from trueup.journeys.values import quoted
from trueup.sandbox import safe_copy
from trueup.storage.cache import cache_key
from trueup.storage.files import read_text, write_whole
from trueup.tasks.grade import Grade
from trueup.tasks.grader import Grader
from trueup.tasks.submission import Submission, take_submission
from trueup.tasks.task import Item, State

MUTANTS = 4
"""How many are tried. One that is caught costs a journey or two, and a build if it edits a source."""
NOISE = 1e-6
_LONGEST_JOURNEYS = 2  # Those on which the effect of an edit is looked for.
_LAST_ACTIONS = 4  # As many as a message tells of.
_SCRIPT_FILE = "trueup-mutant.js"
_PAGE_START = re.compile(r"(?is)\A(.*?<head\b[^>]*>|\s*<!doctype[^>]*>|)")


class Trials:
    """The mutants of one task. Open it with `begin`."""

    def __init__(
        self, grader: Grader, solution: Submission, scores: Mapping[str, float], tours: Sequence[Tour]
    ) -> None:
        self._grader, self._task, self._solution, self._scores = grader, grader.task, solution, scores
        self.tours = {one.state.key: one for one in tours}
        self._sources = Sources.of(self._task, solution.project.root)
        self._walks: dict[tuple[str, str], Tour] = {}

    @classmethod
    async def begin(cls, grader: Grader, scores: Mapping[str, float], known: Mapping[str, Tour] = {}) -> "Trials":
        """Play every journey on the solution, apart from the `known` ones, which are by their state's key.

        `scores` holds the solution's score on each item that can be decided.
        """
        task, solution = grader.task, await grader.references.solution()
        source = solution.source
        if source is None or source.sealed:
            return cls(grader, solution, scores, [])
        states = {state.key: state for item in task.items for state in _states(item) if state.steps}

        async def played(state: State) -> Tour:
            return known.get(state.key) or await tour(task, source, state)

        wanted = states.values() or [State(Viewport.parse(task.spec.viewports[0]))]
        return cls(grader, solution, scores, await together(*map(played, wanted)))

    def mutants(self) -> list[Iterable[Mutant]]:
        """All the task's mutants, by the way in which they are made."""
        sources, tours = self._sources, list(self.tours.values())
        written = json.dumps([self._written(item) for item in self._task.items], ensure_ascii=False).lower()

        def unmentioned(mutants: Iterable[Mutant]) -> list[Mutant]:
            return [replace(one, suspect=one.subject.lower() not in written) for one in mutants]

        if not tours:
            return [unmentioned(source_edits.lost_parts(sources))] if self._task.spec.answer.page is None else []
        # The start of a brief is an empty project, and that of a redesign another look.
        is_repair = self._task.spec.family not in ("brief", "redesign")
        return [
            *([source_edits.undone_changes(sources), source_edits.flipped_neighbours(sources)] if is_repair else []),
            page_faults.dead_controls(sources, tours),
            page_faults.hard_coded_fields(sources, tours),
            page_faults.single_rows(tours),
            unmentioned(source_edits.lost_wordings(sources, tours)),
        ]

    async def run(
        self, count: int, seed: int, witness: Callable[[str, Grade], object] = lambda *_: None
    ) -> list[MutantResult]:
        """Try so many mutants. `witness` is given every grade."""
        results: list[MutantResult] = []
        for mutant in drawn(self.mutants(), seed)[: 2 * count]:
            if len(results) < count and (result := await self.result(mutant, witness)):
                results.append(result)
        return results

    async def result(self, mutant: Mutant, witness: Callable[[str, Grade], object]) -> MutantResult | None:
        """What comes of one mutant, or None if it does not build, which would prove nothing."""
        async with self._planted(mutant) as planted:
            if planted.failure:
                return None
            for ids in self._likeliest_first(mutant):
                grade = await self._grader.grade_submission(planted, "mutant", only=ids)
                if grade.errors:
                    raise SystemFailure(f"A mutant of {grade.task} could not be graded: {grade.errors[0]}")
                witness(f"the mutant in which {mutant.edit}", grade)
                for item in grade.items:
                    if item.score is not None and item.score < self._scores[item.id] - NOISE:
                        return MutantResult(mutant.kind, mutant.edit, "caught", item.id)
            effect = "" if mutant.evident else await self._effect(mutant, planted.source)
        if effect is None:
            return MutantResult(mutant.kind, mutant.edit, "harmless")
        return MutantResult(mutant.kind, mutant.edit, "missed", f"{effect} {mutant.cure}".strip())

    @contextlib.asynccontextmanager
    async def _planted(self, mutant: Mutant) -> AsyncIterator[Submission]:
        source = self._solution.source
        if mutant.script and source and source.root:
            tag = rf'\g<0><script src="/{_SCRIPT_FILE}"></script>'
            pages = {name: read_text(file) for name, file in safe_copy.files_in(source.root) if name.endswith(PAGES)}
            overlay = {name: _PAGE_START.sub(tag, text, count=1).encode() for name, text in pages.items()}
            overlay[_SCRIPT_FILE] = f"{SCRIPT}\ntrueupControls.{mutant.script};".encode()
            yield replace(self._solution, source=replace(source, overlay=overlay))
            return
        with self._grader.scratch() as scratch:
            await asyncio.to_thread(safe_copy.copy_folder, self._solution.project.root, scratch / "sources")
            for name, text in mutant.files.items():
                write_whole(scratch / "sources" / name, text)
            yield await take_submission(self._task, scratch / "sources", scratch, is_answer=True)

    def _likeliest_first(self, mutant: Mutant) -> list[list[str]]:
        """The items that could notice, in batches. Those with no steps share page loads, and so a batch."""
        items = [item for item in self._task.items if item.id in self._scores and not item.question]
        stepped = [item for item in items if any(state.steps for state in _states(item))]
        if mutant.script:
            members = {item.id: self._operated(item, mutant.subject) for item in stepped}
            # A control is not seen to be operated if its parent captures the pointer, but its steps still name it.
            named = {
                item.id for item in stepped if mutant.subject in json.dumps(self._written(item), ensure_ascii=False)
            }
            return [[id] for id in sorted(members, key=lambda id: -len(members[id])) if members[id] or id in named]
        clues = _words([mutant.subject or mutant.edit, *mutant.files])
        batches = [*([item] for item in stepped), [item for item in items if item not in stepped]]

        def likeness(batch: list[Item]) -> int:
            written = json.dumps([self._written(item) for item in batch], ensure_ascii=False).lower()
            return len(clues & _words([written])) + len(clues) * bool(
                mutant.subject and mutant.subject.lower() in written
            )

        return [[item.id for item in batch] for batch in sorted(filter(None, batches), key=likeness, reverse=True)]

    def _written(self, item: Item) -> list[object]:
        steps = [step.written() for state in _states(item) for step in state.steps]
        return [item.id, steps, [call.written() for _, call in item.checks]]

    def _operated(self, item: Item, subject: str) -> set[str]:
        """The different ways in which an item's steps use a control."""
        tours = (self.tours[state.key] for state in _states(item) if state.steps)
        return {f"{one.member} {step}" for t in tours for one, step in t.operated if subject in (one.key, one.group)}

    async def _effect(self, mutant: Mutant, source: PageSource | None) -> str | None:
        """How the mutant differs from the solution, on the journeys and on random walks from their ends."""
        solution, subject = self._solution.source, mutant.subject if mutant.script else ""
        if source is None or solution is None:
            return None
        longest = sorted((one.state for one in self.tours.values()), key=lambda state: -len(state.steps))
        for state in mutant.places or [replace(longest[0], steps=()), *longest[:_LONGEST_JOURNEYS]]:
            if (key := (state.key, subject)) not in self._walks:
                self._walks[key] = await tour(self._task, solution, state, subject=subject, walk=True)
            wrong = await tour(self._task, source, state, subject=subject, walk=True)
            if effect := difference(self._walks[key], wrong, self._sources):
                # A page that differs from itself proves nothing.
                again = await tour(self._task, solution, state, subject=subject, walk=True)
                if difference(again, wrong, self._sources) == effect:
                    return effect
        return None


def drawn(ways: Iterable[Iterable[Mutant]], seed: int) -> list[Mutant]:
    """Mutants in a seeded order, in which the kinds take turns, and within a kind the ways of making them.

    Suspects come first. A mutant's rank depends on its edit alone, so that mending a miss does not shuffle the draw.
    """

    def rank(mutant: Mutant) -> str:
        return cache_key(str(seed), re.sub(r"line \d+", "", mutant.edit))

    def in_turns(lists: Iterable[list[Mutant]]) -> list[Mutant]:
        return [one for turn in zip_longest(*lists) for one in turn if one]

    ranked = [sorted(way, key=rank) for way in ways]
    by_kind = ([[one for one in way if one.kind == kind] for way in ranked] for kind in get_args(Kind))
    order = in_turns(in_turns(sorted(filter(None, lists), key=lambda way: rank(way[0])[::-1])) for lists in by_kind)
    return sorted(order, key=lambda mutant: not mutant.suspect)


def difference(right: Tour, wrong: Tour, sources: Sources) -> str | None:
    """The first thing that two tours show differently after the same actions, the solution's own wording aside."""
    for at, (one, other) in enumerate(zip(right.moments, wrong.moments, strict=False)):
        if one.did != other.did:
            break
        if one.shows == other.shows:
            continue
        had, has = ([line for line in moment.shows if not sources.is_unasked(line)] for moment in (one, other))
        lost, gained = list(Counter(had) - Counter(has)), list(Counter(has) - Counter(had))
        if had != has:
            actions = [moment.did for moment in right.moments[: at + 1] if not moment.did.startswith("expect")]
            sides = [f"{verb} {quoted(lines[0])}" for verb, lines in (("lacks", lost), ("shows", gained)) if lines]
            return f"After [{'; '.join(actions[-_LAST_ACTIONS:])}] it {' and '.join(sides) or 'has another order'}."
    return None


def _states(item: Item) -> list[State]:
    return [*item.journeys, *(state for state, _ in item.checks)]


def _words(texts: Iterable[str]) -> set[str]:
    return {word.lower() for text in texts for word in re.findall(r"[A-Za-z][a-z]{3,}", text)}
