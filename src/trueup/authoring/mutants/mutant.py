"""Mutant: the solution with one planted fault, and what came of grading it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from trueup.tasks.task import State

Kind = Literal["dropped requirement", "special case", "broken neighbour", "broken variant"]
Outcome = Literal["caught", "missed", "harmless"]


@dataclass(frozen=True)
class Mutant:
    kind: Kind
    edit: str
    """What was changed, in words for the author."""
    cure: str
    """What to add to the task if no item notices."""
    files: Mapping[str, str] = field(default_factory=dict)
    """The sources that it replaces."""
    script: str = ""
    """Or a call of controls.js, which needs no build."""
    subject: str = ""
    """The key or group of the controls that the script changes, or the wording that is gone."""
    places: tuple[State, ...] = ()
    """Where to look for its effect, if not on the longest journeys."""
    suspect: bool = False
    """The verifier does not seem to touch what it changes, so it is tried before others."""
    evident: bool = False
    """It takes away something that the instruction states, so no effect needs to be shown."""


@dataclass(frozen=True)
class MutantResult:
    kind: Kind
    edit: str
    outcome: Outcome
    detail: str = ""
    """The item that caught it, or the effect that went unseen and what to add."""

    @property
    def problem(self) -> str:
        return f"no item notices this {self.kind}: {self.edit}\n  {self.detail}"
