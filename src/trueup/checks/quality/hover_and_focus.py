"""Evidence: the kinds of control that look no different when they are hovered or focused."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from trueup.checks.evidence import Evidence, collector
from trueup.checks.painted.causes import with_count
from trueup.core.finding import Finding
from trueup.core.geometry import Box

_MOST_KINDS = 200
"""One control of each kind is tried, the most common first."""
_MOST_POINTED_AT = 6
"""Each move of the real pointer costs a frame."""


@dataclass(frozen=True)
class Control:
    selector: str | None
    boxes: tuple[Box, ...]
    """Its own, and then those of the others of its kind."""


@dataclass(frozen=True)
class Hovers:
    unmoved: tuple[Control, ...]


@dataclass(frozen=True)
class Focuses:
    unmoved: tuple[Control, ...]


def one_finding(controls: Sequence[Control], message: str) -> Iterator[Finding]:
    if controls:
        boxes = [box for control in controls for box in control.boxes]
        yield with_count(Finding(message, selector=controls[0].selector, box=boxes[0]).also_in(boxes), len(boxes))


def _controls(rows: Sequence[dict[str, Any]]) -> tuple[Control, ...]:
    return tuple(Control(row["selector"], tuple(Box(*box) for box in row["boxes"])) for row in rows)


@collector(Focuses, disturbs=True)
async def _focus(evidence: Evidence) -> Focuses:
    return Focuses(_controls(await evidence.tab.probe("states.unmovedByFocus", _MOST_KINDS)))


@collector(Hovers, disturbs=True)
async def _hover(evidence: Evidence) -> Hovers:
    """Find controls with no hover state.

    Style sheets settle most; the rest get the real pointer, so that scripts run.
    """
    tab = evidence.tab
    unstyled = () if tab.viewport.touch else _controls(await tab.probe("states.withoutHoverStyle", _MOST_KINDS))
    if not unstyled:
        return Hovers(())
    unmoved, start = [], 0
    for _ in range(_MOST_POINTED_AT):
        if start == len(unstyled) or not (aim := await tab.probe("states.aimFrom", start)):
            break
        index, point = aim
        start = index + 1
        await tab.page.mouse.move(*point)
        if await tab.probe("states.isUnmovedByPointer"):
            unmoved.append(unstyled[index])
    await tab.page.mouse.move(-1, -1)
    await tab.probe("states.scrollBack")
    has_no_scripted_hover = len(unmoved) == _MOST_POINTED_AT
    return Hovers((*unmoved, *(unstyled[start:] if has_no_scripted_hover else ())))
