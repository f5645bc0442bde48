"""Survey a base app for usable items: those that it passes twice, and that a bad page fails."""

import asyncio
import json
from collections.abc import Callable, Collection, Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from random import Random
from statistics import median_low

from trueup.authoring.generate import items
from trueup.authoring.generate.base_apps import App
from trueup.authoring.generate.degradations import GARISH, PLAIN, degraded
from trueup.authoring.generate.drafts import Draft, Rejected, render_instruction
from trueup.authoring.generate.items import Item
from trueup.authoring.generate.prover import Mark, Prover
from trueup.authoring.generate.trees import Tree, starter, tree_hash
from trueup.checks.craft import surfaces
from trueup.checks.craft.emphasis import strength
from trueup.checks.craft.painted_testids import testids_around
from trueup.checks.craft.surfaces import CONTROLS, legible
from trueup.checks.painted.glyphs import PaintedText
from trueup.checks.structure.data import folded
from trueup.core.capture import Capture
from trueup.core.concurrency import together
from trueup.core.geometry import Viewport
from trueup.core.verdict import Status
from trueup.storage.cache import code_version
from trueup.tasks import work_queue
from trueup.tasks.grader import grader_for
from trueup.tasks.task import State, Task
from trueup.tasks.visits import WantedEvidence, visit

_HEADING, _KEY_FIGURE = 1.25, 1.75
"""How much stronger than the body a heading, or any other text, must be for every good design to bring it out."""


@dataclass(frozen=True)
class Survey:
    app: App
    sound: dict[str, Item]
    """By id, the items that tasks on this app may use."""
    dropped: dict[str, str]
    """The others, and why."""
    solved: dict[str, Mark]
    _bench: Task
    _prover: Prover

    def keep(self, wanted: Iterable[Item]) -> list[Item]:
        return [item for item in wanted if item["id"] in self.sound]

    def named(self, *ids: str) -> list[Item]:
        return [self.sound[id] for id in ids if id in self.sound]

    def journey_items(self, ids: Iterable[str]) -> list[Item]:
        return self.named(*(f"journey-{id}" for id in ids))

    @property
    def floor(self) -> list[Item]:
        """The measures that an audit reports."""
        return [item for item in self.keep(items.MEASURES) if item["id"] not in items.LOOK]

    def in_view(self, instruction: str) -> list[Item]:
        """The gate that the working page is the one on show, for the test ids that a brief names."""
        known = [id for item in self.named("in-view") for id in item["checks"][0]["painted-testids"]["testids"]]
        named = [id for id in known if f"`{id}`" in instruction]
        return [items.in_view(named)] if named else []

    @property
    def journeys(self) -> list[str]:
        return [id for id in self.app.spec.journeys if f"journey-{id}" in self.sound]

    async def marks(self, tree: Tree, wanted: Iterable[Item]) -> dict[str, Mark]:
        return await self._prover.marks(self._bench, tree, [item["id"] for item in wanted])


@dataclass(frozen=True)
class _Opening:
    """The text and test ids that are visible when an app opens."""

    on_desktop: list[str]
    on_phone: list[str]
    letters: int
    testids: list[str]
    leading: list[str]
    plain: list[str]
    """The texts that stand out, and those that do not. All but `on_phone` are read on the desktop."""


async def survey(app: App, prover: Prover, folder: Path, say: Callable[[str], None]) -> Survey:
    spec = app.spec
    asked = [one.requirement for one in spec.journeys.values() if one.requirement]
    draft = Draft(
        spec.title, render_instruction("brief", spec=spec, requirements=asked), [items.GATE], starter(), app.tree
    )
    shown = await _opening_of(app, await asyncio.to_thread(draft.write, folder), prover)
    phone, testids = shown.on_phone, sorted(app.testids.intersection(shown.testids))
    wanted = [
        items.GATE,
        items.UNCOVERED,
        items.HONESTY,
        *(items.journey(app, id) for id in spec.journeys),
        *([items.required_copy(spec.required_copy)] if spec.required_copy else []),
        items.kept_text(shown.on_desktop, shown.letters),
        *([items.kept_text_on_a_phone(phone), items.half_on_a_phone(phone)] if phone else []),
        *([items.in_view(testids)] if testids else []),
        *([items.emphasis(shown.leading, shown.plain)] if shown.leading and shown.plain else []),
        *items.MEASURES,
        items.LOOKS,
        *items.design_checklist(spec),
    ]
    bench = await asyncio.to_thread(replace(draft, items=wanted).write, folder)
    first, second = await together(prover.marks(bench, app.tree), prover.marks(bench, app.tree, again=True))
    say(f"{app.name} is graded twice")
    dropped = {
        id: f"the app fails it: {mark.why}"
        for marks in (second, first)
        for id, mark in marks.items()
        if mark.score != 1
    }
    judged = {item.id for item in bench.items if item.question}
    dropped |= await _unfailed(bench, prover, first.keys() - judged - dropped.keys())
    for name, mix in {"plain": PLAIN, "garish": GARISH}.items():
        marks = await prover.marks(bench, degraded(app.tree, mix, Random(0)), judged - dropped.keys())
        dropped |= {id: f"a {name} page passes it" for id, mark in marks.items() if mark.score == 1}
    for id in (items.GATE["id"], items.UNCOVERED["id"], items.HONESTY["id"], "kept-text"):
        if id in dropped:
            raise Rejected(f"{id}: {dropped[id]}")
    for id, why in dropped.items():
        say(f"{app.name}: {id} is dropped, as {why}")
    found = Survey(
        app, {item["id"]: item for item in wanted if item["id"] not in dropped}, dropped, first, bench, prover
    )
    if not found.journeys:
        raise Rejected("none of its journeys can be used")
    return found


async def _unfailed(bench: Task, prover: Prover, ids: Collection[str]) -> dict[str, str]:
    """The items that neither of validation's decoys fails, each with a reason.

    Apps share the decoys' marks on measures.
    """
    measures = {item["id"] for item in (items.UNCOVERED, items.HONESTY, items.LOOKS, *items.MEASURES)}
    left = set(ids)
    for name in ("wrecked", "blank"):
        marks = await prover.marks(bench, name, left & measures if name == "wrecked" else left)
        left -= {id for id, mark in marks.items() if mark.score != 1}
    return dict.fromkeys(sorted(left), "even a blank page passes it")


async def _opening_of(app: App, task: Task, prover: Prover) -> _Opening:
    key = prover.key(task, "text", tree_hash(app.tree), code_version(__file__, surfaces.__file__))
    if (stored := prover.recall(key)) is None:
        async with work_queue.turn(), grader_for(task) as grader:
            built = await grader.references.solution()
            if built.source is None:
                raise Rejected(str(built.failure and built.failure.message))
            states = (State(Viewport.parse(text)) for text in (items.DESKTOP, items.MOBILE))
            visits = await together(
                *(visit(task, built.source, one, WantedEvidence(capture=True), {}) for one in states)
            )
        for failed in (one.reached for one in visits if one.reached.status is not Status.PASS):
            raise Rejected(failed.findings[0].message)
        wide, narrow = [await one.at_end.get(Capture) for one in visits]
        letters = sum(len(folded(words)) for _, words in legible(wide))
        testids = sorted(testids_around(wide, _copy(wide)))
        found = _Opening(_strings(wide), _strings(narrow), letters, testids, *_ranks(wide))
        prover.keep(key, stored := json.dumps(asdict(found)).encode())
    opening = _Opening(**json.loads(stored))
    if not opening.on_desktop:
        raise Rejected("its page shows no text")
    return opening


def _strings(capture: Capture) -> list[str]:
    return list(dict.fromkeys(text.text for text in _copy(capture)))


def _ranks(capture: Capture) -> tuple[list[str], list[str]]:
    """The texts that clearly lead, and those of the body or below. One that appears in two ranks is in neither."""
    texts = [text for text in _copy(capture) if text.element.tag not in CONTROLS]
    body = median_low([strength(text) for text in texts for _ in text.words] or [0])

    def leads(text: PaintedText) -> bool:
        return strength(text) >= body * (_HEADING if text.element.tag in ("h1", "h2", "h3") else _KEY_FIGURE)

    leading = dict.fromkeys(text.text for text in texts if leads(text))
    others = {text.text for text in _copy(capture) if not leads(text)}
    plain = dict.fromkeys(text.text for text in texts if strength(text) <= body)
    return [one for one in leading if one not in others], [one for one in plain if one not in leading]


def _copy(capture: Capture) -> list[PaintedText]:
    """The text that a redesign must keep. That leaves out fields' values, the writing in drawings, and lone signs."""
    return [
        text
        for text, words in legible(capture)
        if words == text.text and text.is_language and len(words) > 2 and not text.traits.decorative
        if text.element.tag == "button" or text.element.tag not in CONTROLS
    ]
