"""Finding: one defect, with where it is, what was expected and what was measured."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from trueup.core.geometry import Box

_MOST_BOXES = 50


class Severity(StrEnum):
    FATAL = "fatal"
    SEVERE = "severe"
    MINOR = "minor"

    @property
    def rank(self) -> int:
        """0 for the worst, to sort by."""
        return list(Severity).index(self)


@dataclass(frozen=True)
class Finding:
    """One defect in a page.

    The message continues from the selector: "h1" + "font size is 40 px; the design has 48 px". A check leaves `check`,
    `severity` and `viewport` unset; they are filled in from its declaration.
    """

    message: str
    check: str = ""
    severity: Severity = Severity.MINOR
    viewport: str | None = None
    selector: str | None = None
    box: Box | None = None
    expected: str | None = None
    actual: str | None = None
    count: int = 1
    """How many elements share this one cause."""
    cost: float | None = None
    """The part of the score that this loses."""
    design_box: Box | None = None
    """Where the same thing is in the design."""
    fix: str | None = None
    """A CSS declaration for `selector` that would put it right, such as "margin-top: 24px"."""
    other_boxes: tuple[Box, ...] = ()
    """Where the other elements of `count` are, up to 50 of them."""
    other_design_boxes: tuple[Box, ...] = ()

    def also_in(self, boxes: Iterable[Box | None], design_boxes: Iterable[Box | None] = ()) -> Self:
        """The finding with the places of all the elements that share it. Its own may be among them."""

        def others(own: Box | None, every: Iterable[Box | None]) -> tuple[Box, ...]:
            return tuple(dict.fromkeys(box for box in every if box and box != own))[:_MOST_BOXES]

        return replace(
            self, other_boxes=others(self.box, boxes), other_design_boxes=others(self.design_box, design_boxes)
        )

    def to_json(self) -> dict[str, Any]:
        optional = {
            "selector": self.selector,
            "box": self.box and list(self.box.rounded()),
            "expected": self.expected,
            "actual": self.actual,
            "fix": self.fix,
            "cost": None if self.cost is None else round(self.cost, 5),
            "design_box": self.design_box and list(self.design_box.rounded()),
            "other_boxes": [list(box.rounded()) for box in self.other_boxes] or None,
            "other_design_boxes": [list(box.rounded()) for box in self.other_design_boxes] or None,
        }
        return {
            "check": self.check,
            "severity": self.severity.value,
            "message": self.message,
            "viewport": self.viewport,
            "count": self.count,
            **{name: value for name, value in optional.items() if value is not None},
        }


def failing(findings: Iterable[Finding]) -> list[Finding]:
    """The severe and fatal ones, which fail a gate."""
    return [finding for finding in findings if finding.severity is not Severity.MINOR]


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    """Sort findings by severity. Those of equal severity keep their order."""
    return sorted(findings, key=lambda finding: finding.severity.rank)


class PageFailure(Exception):
    """The page hung, crashed or would not load. That is its own fault, so it is a result, not an error."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.message)
        self.finding = finding
