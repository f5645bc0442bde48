"""Mutants that a script plants in the built page: a control that does nothing, and one that knows a single case."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from trueup.authoring.mutants.mutant import Kind, Mutant
from trueup.authoring.mutants.sources import Sources, names
from trueup.authoring.mutants.tours import Control, Tour
from trueup.journeys.steps import Step
from trueup.tasks.task import State

_LEAST_MEMBERS = 3  # Two controls that share a word are seldom one control in two rows.
_SHORTEST_REVEALED = 3  # Characters. Any instruction holds most numbers of one or two digits.


def dead_controls(sources: Sources, tours: Sequence[Tour]) -> Iterator[Mutant]:
    """One mutant for each control that the instruction names, or that a journey operates."""
    operated = {control.key: control for tour in tours for control, _ in tour.operated}
    seen = {control.key: control for tour in tours for moment in tour.moments for control in moment.controls}
    for key, control in (seen | operated).items():
        # A link may fairly be verified by its address, which silencing it does not change.
        if key and (key in operated or (not control.is_link and _is_named(sources, control))):
            kind: Kind = "broken neighbour" if sources.started_with(key) else "dropped requirement"
            cure = "Expect what it changes, after a step that uses it."
            script = f"silence({json.dumps({'subject': key})})"
            edit, places = f"the control {control} does nothing", _places(tours, key)
            yield Mutant(kind, edit, cure, {}, script, key, places, suspect=key not in operated)


def hard_coded_fields(sources: Sources, tours: Sequence[Tour]) -> Iterator[Mutant]:
    """For each field that is filled, a page that knows only the values in the instruction, or else the first tested."""
    uses = [(control, step) for tour in tours for control, step in tour.operated if control.is_field]
    typed_in = {control.key for control, step in uses if step.type or step.press}
    fields = {control.key: control for control, step in uses if step.fill and control.key not in {"", *typed_in}}
    for key, control in fields.items():
        filled = (step.fill.value for one, step in uses if one.key == key and step.fill and step.fill.value)
        values = list(dict.fromkeys(filled))
        revealed = [v for v in values if len(v) >= _SHORTEST_REVEALED and names(sources.prose.lower(), v.lower())]
        if known := revealed or values[:1]:
            edit = f"the field {control} works only for {', '.join(json.dumps(v, ensure_ascii=False) for v in known)}"
            cure = "Fill it with another value, which the instruction does not give, and expect another result."
            script = f"hardCode({json.dumps({'subject': key, 'values': known})})"
            places = (*_with_another_value(tours, key), *_places(tours, key)[:1])
            yield Mutant("special case", edit, cure, {}, script, key, places, suspect=known == values)


def single_rows(tours: Sequence[Tour]) -> Iterator[Mutant]:
    """For each control that is repeated in many rows, a page on which only the first one tested works."""
    firsts: dict[str, Control] = {}
    for control, _ in (pair for tour in tours for pair in tour.operated):
        firsts.setdefault(control.group, control)
    moments = [moment for tour in tours for moment in tour.moments]
    for group, control in firsts.items():
        most = max((len({one.member for one in at.controls if one.group == group}) for at in moments), default=0)
        if most >= _LEAST_MEMBERS and control.key:
            edit = f'of the controls like {control}, only that of "{control.member}" works'
            used = {one.member for tour in tours for one, _ in tour.operated if one.group == group}
            cure = "Use another of them too, and expect what that changes."
            script = f"silence({json.dumps({'subject': group, 'spared': control.member})})"
            yield Mutant("special case", edit, cure, {}, script, group, _places(tours, group), suspect=len(used) == 1)


def _is_named(sources: Sources, control: Control) -> bool:
    if control.testid and any(f"{mark}{control.testid}{mark}" in sources.stating(control.testid) for mark in '`"'):
        return True
    return any(map(str.isalpha, control.name)) and names(sources.stating(control.name), control.name)


def _with_another_value(tours: Sequence[Tour], key: str) -> Iterator[State]:
    """The actions of the first journey that fills a field, with a value a little off the one that it uses."""
    for tour in tours:
        if fills := [step for control, step in tour.operated if control.key == key and step.fill]:
            actions = (_altered(step) if step in fills else step for step in tour.state.steps if not step.expect)
            yield replace(tour.state, steps=tuple(actions))
            return


def _altered(step: Step) -> Step:
    assert step.fill
    value = step.fill.value
    # Another last digit keeps a date or a time well formed.
    other = f"{value[:-1]}{2 if value[-1] == '1' else 1}" if value[-1:].isdigit() else f"Z{value}"
    return Step(fill=step.fill.model_copy(update={"value": other}))


def _places(tours: Sequence[Tour], subject: str) -> tuple[State, ...]:
    """The first and the last state in which the control can be used."""
    found = [
        replace(tour.state, steps=tour.state.steps[: moment.steps_taken])
        for tour in tours
        for moment in tour.moments
        if any(subject in (one.key, one.group) for one in moment.controls)
    ]
    return tuple({state.key: state for state in (*found[:1], *found[-1:])}.values())
