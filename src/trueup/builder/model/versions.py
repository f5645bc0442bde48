"""Which of the model's versions of a site is kept. Whatever the model does, it is no worse than the start."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from trueup.builder.model.site_score import SiteScore

Aim = Literal["match", "change", "create"]
"""To match the design, to make a change that departs from it, or to make a page where there was none to measure by."""

_AS_GOOD = 0.005
"""Fidelity does not see behaviour, so a later version that is this close to the best is taken in its place."""
_REMAINS = 0.5


@dataclass(frozen=True)
class Version:
    files: Mapping[str, bytes]
    standing: SiteScore


class Keeper:
    def __init__(self, start: Version, aim: Aim) -> None:
        self.start, self.kept, self._aim = start, start, aim
        self._best = start.standing.score or 0

    def offer(self, version: Version) -> None:
        if self.objection(version.standing) is None:
            self.kept = version
            self._best = max(self._best, version.standing.score or 0)

    def objection(self, now: SiteScore) -> str | None:
        """Why a version is not kept."""
        start = self.start.standing
        if not now.shows:
            return f"it does not show: {now.faults[0].message}"
        if cheats := now.dishonest - start.dishonest:
            return f"it fails {', '.join(cheats)}"
        if self._aim == "create" or not start.shows:
            return None
        if len(now.severe) > len(start.severe):
            return f"its audit has {len(now.severe)} severe findings, and the start's has {len(start.severe)}"
        score, first = now.score or 0, start.score or 0
        if self._aim == "change":
            is_gutted = now.letters < _REMAINS * start.letters and score < _REMAINS * first
            return "most of the page is gone" if is_gutted else None
        if score < first:
            return f"its fidelity is {score:.4f}, and the start's is {first:.4f}"
        if score < self._best - _AS_GOOD:
            return f"its fidelity is {score:.4f}, and an earlier version had {self._best:.4f}"
        return None
