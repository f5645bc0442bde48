"""What makes an app's tasks hard to cheat on, as far as `app.yaml` alone shows it."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from trueup.authoring.generate.base_apps import AppSpec, Behaviour, test_ids
from trueup.authoring.mutants.sources import names
from trueup.journeys.steps import Step

_LEAST_LOOKS = 2
_SPECIFIC = re.compile(r"`[^`]*`|\"[^\"]*\"|\S*\d\S*")
_NEXT_SENTENCE = re.compile(r"[.!?] +[A-Z`]")
_ASPECTS = {"palette": r"color-", "type": r"font-", "shape": r"radius|rounded|shadow|(default-)?border"}


def broken_rules(spec: AppSpec) -> list[str]:
    return [*_of_the_brief(spec), *_of_the_looks(spec), *_of_the_journeys(spec), *_of_the_bugs(spec)]


def values_in(case: Sequence[Step]) -> set[str]:
    """What a case types, picks, or aims at by its text."""
    actions = json.dumps([step.written() for step in case if not step.expect], ensure_ascii=False)
    return set(re.findall(r'"(?:value|option|text|name|type)": "([^"]+)"', actions))


def _of_the_brief(spec: AppSpec) -> Iterator[str]:
    for found in _SPECIFIC.findall(spec.brief or ""):
        yield f"the brief says {found}, which no steps verify. Move that sentence to a rule."


def _of_the_looks(spec: AppSpec) -> Iterator[str]:
    if len(spec.looks) < _LEAST_LOOKS:
        yield f"it has fewer than {_LEAST_LOOKS} looks."
    for id, look in list(spec.looks.items())[1:]:
        changed = [*look.theme, *look.classes]
        for aspect in (name for name, sign in _ASPECTS.items() if not any(re.match(sign, one) for one in changed)):
            yield f"the look {id} keeps the app's {aspect}. Change it in theme or classes."


def _of_the_journeys(spec: AppSpec) -> Iterator[str]:
    always = [one for one in spec.journeys.values() if not one.optional]
    for id, journey in spec.journeys.items():
        if not journey.rules:
            yield f"the journey {id} has no rules. Give each sentence of its requirement the steps that verify it."
        for rule in journey.rules:
            if _NEXT_SENTENCE.search(re.sub(r'"[^"]*"', "X", " ".join(rule.says.split()))):
                yield f"a rule of {id} has several sentences. Split it: {rule.says}"
        for case in (*(rule.steps for rule in journey.rules), *journey.more_cases):
            if not case[-1].expect:
                yield f"steps of {id} end with {case[-1]}. End them with what is expected."
        # A brief may have this journey with none of the optional ones.
        yield from (f"the journey {id} {problem}" for problem in _untested(journey, [journey, *always]))


def _untested(journey: Behaviour, asked_with: Sequence[Behaviour]) -> Iterator[str]:
    steps = [step for one in asked_with for step in one.steps]
    written, says = [step.written() for step in steps], " ".join((journey.requirement or "").split())
    for name in sorted(set(re.findall(r"`([\w-]+)`", says)) - set(test_ids(written))):
        yield f"names `{name}`, which no step uses."
    for text in re.findall(r'"([^"]+)"', re.sub(r'as in "[^"]*"', "", says)):
        if text.lower() not in json.dumps(written, ensure_ascii=False).lower():
            yield f'quotes "{text}", which no step uses. Before a mere example, write: as in.'
    filled = defaultdict(set)
    for fill in (step.fill for step in steps if step.fill and step.fill.value):
        filled[fill.called].add(fill.value)
    for field in dict.fromkeys(step.fill.called for step in journey.steps if step.fill and step.fill.value):
        if len(filled[field]) < 2 or all(len(value) > 2 and names(says, value) for value in filled[field]):
            yield f"needs two values for {field}, and one that its rules do not give."


def _of_the_bugs(spec: AppSpec) -> Iterator[str]:
    for id, bug in spec.bugs.items():
        for name in (name for name in bug.breaks if not spec.journeys[name].more_cases):
            yield f"the bug {id} breaks {name}, which has one case. Add another with other values, under cases."
    if not any(len({edit.file for edit in bug.edits}) > 1 for bug in spec.bugs.values()):
        yield "no bug has causes in two files."
    if not any(set(one.breaks).isdisjoint(other.breaks) for one in spec.bugs.values() for other in spec.bugs.values()):
        yield "no two bugs break different journeys, so none can be planted as a pair."
