"""The interaction script, and the states of a page that it and scrolling lead to."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from trueup.core.geometry import Viewport
from trueup.journeys.steps import Journey, Step, read_steps
from trueup.storage.yaml_files import YamlFile
from trueup.tasks.spec import Model, Viewports

PAUSE = Step(wait=1000)
"""Passes before a shot, so that a clone need not match an animation's midst."""
_SCROLLS = ("top", "middle", "end")
_NOT_ACTIONS = ("expect", "mock", "remember", "wait")


class ScriptedAction(Model):
    id: Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]{0,59}$")]
    viewport: Viewports | None = None
    """Where it is taken, if not at each viewport where it can be."""
    steps: Journey


class _Script(Model):
    format: Literal[1] = 1
    interactions: tuple[ScriptedAction, ...]


@dataclass(frozen=True)
class PageState:
    id: str
    viewport: Viewport
    steps: tuple[Step, ...] = ()
    interaction: ScriptedAction | None = None


def read_script(path: Path) -> tuple[ScriptedAction, ...]:
    """Read named interactions, each from the fresh page, or a journey that is shot after each of its actions."""
    file = YamlFile.read(path)
    if isinstance(file.data, dict) and "journey" not in file.data:
        file.refuse_newer()
        script = file.validate(_Script).interactions
    else:
        steps = read_steps(path)
        starts = [index for index, step in enumerate(steps) if step.verb not in _NOT_ACTIONS]
        ends = [*starts[1:], len(steps)]
        script = tuple(ScriptedAction(id=f"step-{number}", steps=steps[:end]) for number, end in enumerate(ends, 1))
    for index, one in enumerate(script):
        at = ("interactions", index)
        if paths := [path for step in one.steps for path in step.paths]:
            raise file.error(at, f"a sealed task cannot take {paths[0]} along. Give the file's name and content.")
        if one.id in (*_SCROLLS, *(other.id for other in script[:index])):
            raise file.error(at, f"the id {one.id!r} is taken. Give each interaction its own, and no scroll's.")
        if any(step.checks for step in one.steps):
            raise file.error(at, "a script only acts on the page. Put checks in the task that is made.")
    return script


def names_of(viewports: Sequence[Viewport]) -> dict[Viewport, str]:
    names = ["mobile" if one.touch else "desktop" for one in viewports]
    return {
        one: name if names.count(name) == 1 else str(one).replace("@", "-")
        for one, name in zip(viewports, names, strict=True)
    }


def scrolled_states(name: str, viewport: Viewport, scroll_range: int) -> list[PageState]:
    """The states of a page scrolled to its middle and its end. A page that does not scroll has none."""
    places = {"middle": scroll_range // 2, "end": "bottom"} if scroll_range >= 2 else {}
    return [
        PageState(f"{name}-{place}", viewport, (Step.model_validate({"scroll": {"to": to}}), PAUSE))
        for place, to in places.items()
    ]


def state_after(interaction: ScriptedAction, name: str, viewport: Viewport) -> PageState:
    return PageState(f"{name}-{interaction.id}", viewport, (*interaction.steps, PAUSE), interaction)
