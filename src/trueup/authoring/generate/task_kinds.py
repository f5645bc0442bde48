"""The four kinds of generated task, drafted from one app in a seeded order: briefs, redesigns, bugs and features."""

import itertools
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from random import Random
from typing import Any

from trueup.authoring.generate import items
from trueup.authoring.generate.base_apps import App, PlantedBug
from trueup.authoring.generate.degradations import DEGRADATIONS, FLAT_MARKUP, degraded, mixes
from trueup.authoring.generate.drafts import Draft, Rejected, render_instruction
from trueup.authoring.generate.items import as_part, judged
from trueup.authoring.generate.survey import Survey
from trueup.authoring.generate.trees import edited, starter
from trueup.core.errors import InputError

Drafts = AsyncIterator[Draft | Rejected]
_MOST_OPTIONAL, _MOST_AT_ONCE = 10, 3
_LEAST_DEGRADATIONS = 3
_BUGS_AT_ONCE = (2, 1, 2, 3)
_ALWAYS = (*as_part("gate", [items.GATE, items.UNCOVERED]), *as_part("honesty", [items.HONESTY]))


async def briefs(found: Survey, random: Random) -> Drafts:
    app, spec = found.app, found.app.spec
    if spec.required_copy and "required-copy" not in found.sound:
        return
    options = [chosen for chosen in _briefs_of(app) if set(chosen) <= set(found.journeys)]
    random.shuffle(options)
    for chosen in options:
        text = render_instruction("brief", spec=spec, requirements=[spec.journeys[id].requirement for id in chosen])
        wanted = [
            *_ALWAYS,
            *as_part("gate", found.in_view(text)),
            *as_part("function", [*found.journey_items(chosen), *found.named("required-copy")]),
            *as_part("quality", found.floor),
            # A brief's own words are the answer's to choose, so no emphasis can be asked of them.
            *items.as_look(found.named(*(id for id in items.LOOK if id != "emphasis"))),
            *as_part("visual", found.keep(items.design_checklist(spec)) or judged("looks", items.VISUAL)),
            *as_part("adherence", items.adherence(spec)),
            *as_part("code", judged("code", items.CODE)),
        ]
        yield Draft(f"Build: {spec.title}", text, wanted, {**starter(), **app.given}, app.tree, "brief")


async def redesigns(found: Survey, random: Random) -> Drafts:
    app, measures = found.app, [*found.floor, *found.named(*items.LOOK)]
    kept = [
        *_ALWAYS,
        *as_part("gate", found.named("in-view", "half-on-a-phone")),
        *as_part("content", found.named("kept-text")),
        # In a factor apart from the desktop's text, so that keeping one does not make up for losing the other.
        *as_part("behaviour", found.named("kept-text-on-a-phone")),
        *as_part("behaviour", found.journey_items(found.journeys)),
    ]
    useless = {name for name, one in DEGRADATIONS.items() if not found.named(*one.checks)}
    for mix in random.sample(every := list(mixes()), len(every)):
        # An app on which a degradation has failed to show is still worth the rest.
        if len(mix := tuple(name for name in mix if name not in useless)) < _LEAST_DEGRADATIONS:
            continue
        start = degraded(app.tree, (*mix, FLAT_MARKUP), random)
        marks = await found.marks(start, [*kept, *measures])
        if lost := [item["id"] for item in kept if marks[item["id"]].score != 1]:
            yield Rejected(f"{', '.join(mix)} lose {lost[0]}: {marks[lost[0]].why}")
            continue
        failed = [item["id"] for item in measures if marks[item["id"]].score != 1]
        shown = {name: [id for id in DEGRADATIONS[name].checks if id in failed] for name in mix}
        if unseen := [name for name in mix if not shown[name]]:
            useless.update(unseen)
            yield Rejected(f"{unseen[0]} cannot be measured on it")
            continue
        wanted = [
            *kept,
            *as_part("degradation", [item for item in found.floor if item["id"] in failed]),
            *as_part("quality", [item for item in found.floor if item["id"] not in failed]),
            *items.as_look(found.named(*items.LOOK)),
            *as_part("improvement", judged("improves", items.IMPROVES)),
            *as_part("visual", judged("looks", items.VISUAL)),
            *as_part("code", judged("code", items.CODE)),
        ]
        measured = {
            id: {"start": marks[id].measured, "solution": found.solved[id].measured, "finding": marks[id].why}
            for id in failed
        }
        figures = {"degradations": shown, "measures": measured}
        text = render_instruction("redesign", spec=app.spec)
        yield Draft(f"Redesign: {app.spec.title}", text, wanted, start, app.tree, "redesign", mix, figures)


async def bugs(found: Survey, random: Random) -> Drafts:
    """Drafts of bug-fixing tasks, half of them with a pair of bugs."""
    sets = _fault_sets(found.app.spec.bugs)
    random.shuffle(sets)
    by_size = {size: [one for one in sets if len(one) == size] for size in _BUGS_AT_ONCE}
    for size in itertools.islice(itertools.cycle(_BUGS_AT_ONCE), len(_BUGS_AT_ONCE) * len(sets)):
        if by_size[size]:
            yield await _fix(found, "bug", {id: found.app.spec.bugs[id] for id in by_size[size].pop()})


async def features(found: Survey, random: Random) -> Drafts:
    sets = _fault_sets(found.app.spec.features)
    random.shuffle(sets)
    for chosen in sorted(sets, key=len):
        yield await _fix(found, "feature", {id: found.app.spec.features[id] for id in chosen})


KINDS: Mapping[str, Callable[[Survey, Random], Drafts]] = {
    "brief": briefs,
    "redesign": redesigns,
    "bug": bugs,
    "feature": features,
}


def most_of(app: App, kind: str) -> int:
    """How many distinct tasks of a kind an app gives if none fails a gate."""
    if kind == "brief":
        return len(_briefs_of(app))
    if kind == "redesign":
        return len(list(mixes()))
    return len(_fault_sets(app.spec.bugs if kind == "bug" else app.spec.features))


def _briefs_of(app: App) -> list[tuple[str, ...]]:
    asked = {id: one for id, one in app.spec.journeys.items() if one.requirement and app.spec.brief}
    optional = [id for id, one in asked.items() if one.optional][:_MOST_OPTIONAL]
    left_out = (out for count in range(len(optional) + 1) for out in itertools.combinations(optional, count))
    return [chosen for out in left_out if (chosen := tuple(id for id in asked if id not in out))]


def _fault_sets(faults: Mapping[str, PlantedBug]) -> list[tuple[str, ...]]:
    """The sets of faults that break different journeys, so that mending one of a set earns its share."""
    return [
        chosen
        for count in range(1, _MOST_AT_ONCE + 1)
        for chosen in itertools.combinations(faults, count)
        if len(broken := [id for one in chosen for id in set(faults[one].breaks)]) == len(set(broken))
    ]


async def _fix(found: Survey, kind: str, faults: Mapping[str, PlantedBug]) -> Draft | Rejected:
    app, spec, name = found.app, found.app.spec, " with ".join(faults)
    try:
        start = edited(app.tree, [edit for fault in faults.values() for edit in fault.edits])
    except InputError as error:
        return Rejected(f"{name}: {error}")
    journeys = found.journey_items(found.journeys)
    texts = found.named("kept-text", "required-copy")
    declared = found.journey_items(one for fault in faults.values() for one in fault.breaks)
    # Mending a bug mends all that it broke. A feature must be asked for in full, so every journey is tried.
    marks = await found.marks(start, [items.GATE, *(declared if kind == "bug" else journeys), *texts])
    marks = {**found.solved, **marks}
    if marks[items.GATE["id"]].score != 1:
        return Rejected(f"{name} leaves no page: {marks[items.GATE['id']].why}")
    figures: dict[str, Any] = {}
    for id, fault in faults.items():
        broken = found.journey_items(fault.breaks)
        alone = await found.marks(edited(app.tree, fault.edits), broken)
        if not broken or any(alone[key].score or marks[key].score for key in alone):
            return Rejected(f"{id} does not turn {', '.join(fault.breaks)} from green to red")
        figures[id] = {
            key: {"before": mark.score, "after": found.solved[key].score, "finding": mark.why}
            for key, mark in alone.items()
        }
    red = [id for id in found.journeys if marks[f"journey-{id}"].score != 1]
    requirements: Sequence[str | None] = [spec.journeys[id].requirement for id in red if kind == "feature"]
    if not all(requirements):
        return Rejected(f"{name} also breaks a journey that has no requirement to ask for it by")
    kept = [item for item in journeys if marks[item["id"]].score == 1]
    wanted = [
        *_ALWAYS,
        *as_part("gate", found.named("in-view")),
        *as_part("target", [item for item in journeys if item not in kept]),
        *as_part("regression", kept),
        *as_part("regression", [item for item in texts if marks[item["id"]].score == 1][:1], weight=max(1, len(kept))),
        *as_part("quality", found.keep(items.MEASURES)),
        *as_part("visual", judged("still", items.UNHARMED)),
    ]
    text = render_instruction(
        "fix", spec=spec, reports=[fault.report for fault in faults.values()], requirements=requirements
    )
    tags = [kind, *dict.fromkeys(fault.kind.replace(" ", "-") for fault in faults.values() if fault.kind)]
    title = f"{'Fix' if kind == 'bug' else 'Extend'}: {spec.title}"
    return Draft(title, text, wanted, start, app.tree, "fix", tags, {f"{kind}s": figures})
