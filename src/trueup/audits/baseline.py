"""Baselines: separate new findings from those that an earlier run already had."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from trueup.audits.merged_findings import viewports_of
from trueup.audits.sweep import Ranged
from trueup.checks.painted.causes import without_count
from trueup.core.color import Color
from trueup.core.errors import InputError
from trueup.core.finding import Finding, Severity
from trueup.core.formats import refuse_newer
from trueup.core.geometry import Box
from trueup.metrics.delta_e import delta_e
from trueup.storage.files import read_text, write_whole

_CURE = "Make one with --update-baseline, or save the output of --json."
_SWEEP = "sweep"
_SAME_PLACE = 0.5
"""The overlap of two boxes in the design. Another version of the reader may draw them a little differently."""
_SAME_COLOR = 4
"""CIEDE2000 steps. Colours are measured in pixels, and those of text vary with its smoothing."""


class _Stored(BaseModel):
    check: str
    severity: Severity
    message: str
    route: str = ""
    design: str = ""
    """The design that it was found against. Empty for a finding of an audit."""
    design_box: Box | None = None
    viewport: str | None = None
    also_at: list[str] = []
    widths: list[tuple[int, int]] = []
    selector: str | None = None
    expected: str | None = None
    actual: str | None = None
    count: int = 1


class _File(BaseModel):
    format: Literal[1] = 1
    findings: list[_Stored]
    known: list[_Stored] = []


@dataclass(frozen=True)
class Baseline:
    stored: tuple[_Stored, ...]

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        if not path.exists():
            raise InputError(f"The baseline {path} does not exist. {_CURE}")
        try:
            data = json.loads(read_text(path))
        except json.JSONDecodeError as error:
            raise InputError(f"{path}, line {error.lineno}: not JSON ({error.msg}). {_CURE}") from None
        refuse_newer(path, data, 1)
        try:
            file = _File.model_validate(data)
        except ValidationError as error:
            raise InputError(f"{path} is not a baseline: {_fault(error)}. {_CURE}") from None
        return cls((*file.findings, *file.known))

    def split(self, findings: Iterable[Finding], route: str = "") -> tuple[list[Finding], list[Finding]]:
        """The new findings, and the known ones. One that has spread to more elements or viewports is new."""
        left: dict[tuple[str, str, str], list[_Stored]] = defaultdict(list)
        for one in self.stored:
            if one.route == route and not one.design:
                for viewport in [_SWEEP] if one.widths else [one.viewport or "", *one.also_at]:
                    left[one.check, one.severity, viewport].append(one)
        new: list[Finding] = []
        known: list[Finding] = []
        for finding in findings:
            places: Sequence[str] = [_SWEEP] if isinstance(finding, Ranged) else viewports_of(finding) or [""]
            piles = [left[finding.check, finding.severity, viewport] for viewport in places]
            matches = [_match(finding, pile) for pile in piles]
            (known if all(matches) else new).append(finding)
            for pile, match in zip(piles, matches, strict=True):
                if match:
                    pile.remove(match)
        return new, known

    def accepted(self, findings: Iterable[Finding], route: str, design: str) -> list[Finding]:
        """The findings of a comparison that the baseline already has. Each stored finding matches at most one."""
        left = [one for one in self.stored if (one.route, one.design) == (route, design)]
        known = []
        for finding in findings:
            if match := next((one for one in left if _is_same_difference(finding, one)), None):
                left.remove(match)
                known.append(finding)
        return known


def _fault(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["loc"] in ((), ("findings",)):
        return "it has no list of findings"
    return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"


def write_baseline(
    path: Path,
    by_route: Mapping[str, Sequence[Finding]],
    by_design: Mapping[tuple[str, str], Sequence[Finding]] | None = None,
) -> None:
    """Write a baseline with only the fields that `Baseline` reads, so that the file changes little.

    `by_design` is keyed by route and design.
    """
    groups = {**{(route, ""): findings for route, findings in by_route.items()}, **(by_design or {})}
    rows = [
        _Stored.model_validate({**one.to_json(), "route": route, "design": design}).model_dump(exclude_defaults=True)
        for (route, design), findings in groups.items()
        for one in findings
    ]
    write_whole(path, json.dumps({"format": 1, "findings": rows}, indent=2, ensure_ascii=False) + "\n")


def _match(finding: Finding, stored: Sequence[_Stored]) -> _Stored | None:
    """The stored finding with the same words, or else the same place, so that an edit to either alone still matches."""
    # How often a script throws or retries depends on timing.
    able = [one for one in stored if one.count >= finding.count or finding.check == "console-errors"]
    by_words = (one for one in able if _words(one) == _words(finding))
    by_place = (one for one in able if _place(finding) and _place(one) == _place(finding))
    return next(by_words, None) or next(by_place, None)


def _place(finding: Finding | _Stored) -> str:
    if finding.check in ("accessibility", "broken-image"):  # Another rule or file is another finding.
        return ""
    return re.sub(r":nth-child\(\d+\)", "", finding.selector or "")


def _words(finding: Finding | _Stored) -> str:
    message = without_count(unicodedata.normalize("NFKC", finding.message))
    return message if finding.check == "broken-image" else re.sub(r"\d+", "0", message)


def _is_same_difference(finding: Finding, stored: _Stored) -> bool:
    """Whether both are the same difference: equal values, at the same place in the design, which page shifts do not
    move.
    """
    if (finding.check, finding.severity) != (stored.check, stored.severity) or finding.count > stored.count:
        return False
    values = (finding.expected, stored.expected), (finding.actual, stored.actual)
    if not all(_is_same_value(finding.check, *pair) for pair in values):
        return False
    if finding.check == "extra" or not (finding.design_box and stored.design_box):  # It has no place in the design.
        return bool(finding.actual) or _place(finding) == _place(stored)
    return finding.count > 1 or finding.design_box.grown(1).iou(stored.design_box.grown(1)) > _SAME_PLACE


def _is_same_value(check: str, first: str | None, second: str | None) -> bool:
    ours, theirs = (Color.parse(text or "") for text in (first, second))
    if ours and theirs and check in ("background", "text-color"):
        return float(delta_e(ours.rgb, theirs.rgb)) < _SAME_COLOR
    return first == second
