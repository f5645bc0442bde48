"""The delivery rules that end an instruction.

They are derived from the task's checks, so nothing unstated is graded.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from trueup.core.contract import FROZEN_TIME
from trueup.core.errors import InputError
from trueup.storage.files import read_text
from trueup.tasks.task import BoundCheck, State, Task

HEADING = "Delivery rules"


def instruction_for(task: Task) -> str:
    """The full instruction for an agent: `instruction.md`, followed by the delivery rules."""
    path = task.folder / "instruction.md"
    if not path.is_file():
        raise InputError(f"{path} does not exist. Write there what the agent is asked to do.")
    text = read_text(path).rstrip()
    heading = f"Further {HEADING.lower()}" if re.search(rf"(?im)^#+ *{HEADING}", text) else HEADING
    rules = "".join(f"{number}. {rule}\n" for number, rule in enumerate(delivery_rules(task), 1))
    return f"{text}\n\n## {heading}\n\n{rules}"


def delivery_rules(task: Task) -> list[str]:
    pairs = [pair for item in task.items for pair in task.calls_of(item)]
    states = [*(state for state, _ in pairs), *(one for item in task.items for one in (*item.journeys, *item.shown))]
    calls = [call for _, call in pairs]
    on_page = _viewing(task, states, calls) if task.spec.answer.page and states else ()
    return list(dict.fromkeys((*_handing_in(task), *on_page, *_checked(calls), *_judged(task))))


def _handing_in(task: Task) -> Iterator[str]:
    answer = task.spec.answer
    inside = "" if answer.folder == "." else f"{answer.folder}/"
    collected = f"Only files in `{inside}` are collected" if inside else "All of the workspace is collected"
    if answer.page and task.build:
        built = f"The grader runs `{task.build}` there, and opens `{answer.output}/{answer.page}`"
        yield f"{collected}. {built}. A failed build is no page."
    elif answer.page:
        yield f"Write the page to `{inside}{answer.page}`. {collected}, and no build is run."
    else:
        yield f"{collected}."
    has_inputs = any(name.startswith("input/") for name in task.spec.renders) or (task.folder / "input").is_dir()
    if inside and answer.page and has_inputs:
        yield f"Copy any input that the page loads into `{inside}`."
    if task.dependencies:
        yield "Use only the packages that `node_modules` already has. The grader installs no others."
    if answer.protect:
        yield f"Do not change {_listed(f'`{inside}{name}`' for name in answer.protect)}."


def _viewing(task: Task, states: list[State], calls: list[BoundCheck]) -> Iterator[str]:
    mocked = ", but for the endpoints that the task describes" * bool(task.spec.mocks)
    yield f"The page has no network and no backend{mocked}. Ship its scripts, styles and pictures with it."
    yield f"Its clock starts at {FROZEN_TIME}."
    views = sorted({state.viewport for state in states}, key=lambda view: (-view.width, -view.height, view.scale))
    sizes = (f"{v.width}x{v.height}" + f" (pixel ratio {v.scale:g})" * (v.scale != 1) for v in views)
    schemes = ", in the light and the dark colour scheme" * any(state.scheme == "dark" for state in states)
    yield f"It is viewed at {_listed(sizes)}{schemes}."
    if routes := sorted({state.route for state in states if state.route}):
        yield f"These routes are opened directly: {_listed(f'`{route}`' for route in routes)}."
    steps = [step.written() for state in states for step in state.steps]
    if steps or any(item.question and item.question.kind == "operate" for item in task.items):
        yield "It is used as a person would use it. Controls must be visible, and are found by role, label or text."
    named = _values("testid", [steps, [call.written() for call in calls]])
    if unstated := sorted({name for name in named if name not in task.brief}):
        yield f"These `data-testid` values are looked for: {_listed(f'`{name}`' for name in unstated)}."


def _checked(calls: list[BoundCheck]) -> Iterator[str]:
    for rule in _rules():
        options = [dict(call.options) for call in calls if call.check.id in rule["checks"]]
        names = re.findall(r"\{(\w+)\}", rule["says"])
        values = {name: [one[name] for one in options if one[name] not in (None, ())] for name in names}
        if options and all(values.values()):
            yield rule["says"].format(**{name: _worded(found) for name, found in values.items()})
    known = {id for rule in _rules() for id in rule["checks"]}
    yield from (f"The check `{c.check.id}` is run. {c.check.summary}" for c in calls if c.check.id not in known)


def _judged(task: Task) -> Iterator[str]:
    questions = [item.question for item in task.items if item.question]
    if any(question.kind in ("confirm", "operate") for question in questions):
        yield "A judge decides whether the result does what the task asks."
    if any(question.kind == "improves" for question in questions):
        yield "A judge compares the result with what you started from."
    if criteria := [question.text.replace("-", " ") for question in questions if question.kind == "rate"]:
        yield f"A judge rates the design for {_listed(criteria)}."


def _worded(values: list[Any]) -> str:
    """Option values as text for a rule: the largest if they are thresholds, or else a list of them."""
    if all(isinstance(value, int | float) for value in values):
        return f"{max(values):g}"
    return _listed(f"`{one}`" for value in values for one in ([value] if isinstance(value, str) else value))


def _listed(words: Iterable[str]) -> str:
    *others, last = dict.fromkeys(words)
    return f"{', '.join(others)} and {last}" if others else last


def _values(key: str, data: Any) -> Iterator[str]:
    if isinstance(data, dict) and isinstance(data.get(key), str):
        yield data[key]
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list | tuple) else ():
        yield from _values(key, inner)


@cache
def _rules() -> list[dict[str, Any]]:
    return list(tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))["rule"])
