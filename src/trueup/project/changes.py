"""What changed between an approved snapshot and the present one.

Both sides know their own words and styles, so those are compared exactly. Only places and pixels have a tolerance,
which another machine's text smoothing and text widths need.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from os.path import commonprefix

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from trueup.core.finding import Finding, Severity, worst_first
from trueup.project.layout_changes import ItemPair, change, layout_changes
from trueup.project.pixel_changes import picture_changes, stray_change
from trueup.project.snapshot import Snapshot, SnapshotItem, is_ignored

_SAME_CHANNEL = 2
"""Levels of 255. Browser versions round a colour that is given in another space differently."""
_SAME_LENGTH = 0.5
_MOST_ASSIGNED = 1000
"""Pairing by place takes cubic time, so a longer row of like items is paired in document order."""
_QUOTED, _LEAD = 60, 20
"""How many letters of a text are quoted, and how many of them come before the first that differs."""
_VALUE = re.compile(r"(#[0-9a-f]{6}(?:[0-9a-f]{2})?|\d+(?:\.\d+)?)")


def changes(approved: Snapshot, present: Snapshot) -> list[Finding]:
    """Worst first. A real change is severe."""
    # What was listed before it came to be ignored is left out too.
    before = [item for item in approved.items if not is_ignored(item, present.ignored)]
    pairs, gone, added = _pair(before, present.items)
    found = [
        *(Finding(f"{_named(one)} is gone", "missing", selector=one.selector, design_box=one.box) for one in gone),
        *(Finding(f"{_named(one)} is new", "extra", selector=one.selector, box=one.box) for one in added),
    ]
    found = [replace(one, severity=Severity.SEVERE) for one in found]
    found += [finding for pair in pairs for finding in _content_changes(pair)]
    found += [*picture_changes(pairs, approved, present), *layout_changes(pairs)]
    if not found:
        found += stray_change(pairs, approved, present)
    return worst_first(_merged(found))


def _pair(
    before: Sequence[SnapshotItem], now: Sequence[SnapshotItem]
) -> tuple[list[ItemPair], list[SnapshotItem], list[SnapshotItem]]:
    """The pairs, what is gone and what is new. Selectors count last, since a refactoring changes them."""
    keys: tuple[Callable[[SnapshotItem], Hashable], ...] = (
        lambda item: (item.kind, item.text, *item.style.items()),
        lambda item: (item.kind, item.text or item.selector),
        lambda item: (item.kind, item.selector),
        lambda item: (item.kind, item.box.rounded(0)[:2]),
    )
    pairs: list[ItemPair] = []
    for key in keys:
        groups: dict[Hashable, tuple[list[SnapshotItem], list[SnapshotItem]]] = defaultdict(lambda: ([], []))
        for side, items in enumerate((before, now)):
            for item in items:
                groups[key(item)][side].append(item)
        pairs += [pair for ours, theirs in groups.values() if ours and theirs for pair in _by_place(ours, theirs)]
        paired = {id(item) for pair in pairs for item in pair}
        before, now = ([item for item in items if id(item) not in paired] for items in (before, now))
    return pairs, list(before), list(now)


def _by_place(before: Sequence[SnapshotItem], now: Sequence[SnapshotItem]) -> list[ItemPair]:
    """With squared distances, a shift of them all does not change who is paired with whom."""
    if max(len(before), len(now)) > _MOST_ASSIGNED:
        return list(map(ItemPair, before, now))
    ours, theirs = (np.array([item.box for item in items]) for items in (before, now))
    rows, columns = linear_sum_assignment(cdist(ours, theirs, "sqeuclidean"))
    return [ItemPair(before[row], now[column]) for row, column in zip(rows, columns, strict=True)]


def _content_changes(pair: ItemPair) -> Iterator[Finding]:
    before, now = pair
    if before.text != now.text:
        start = max(0, len(commonprefix((before.text, now.text))) - _LEAD)  # noqa: RUF071 - these are not paths.
        message = f"says {_quoted(now.text, start)}; it said {_quoted(before.text, start)}"
        yield change(pair, "wrong-text", message, before.text, now.text)
    for name in before.style | now.style:
        was, has = before.style.get(name, "none"), now.style.get(name, "none")
        if not _is_same_value(was, has):
            yield change(pair, "text-color" if name == "color" else name, f"{name} is {has}; it was {was}", was, has)


def _is_same_value(first: str, second: str) -> bool:
    def is_near(ours: str, theirs: str) -> bool:
        if ours.startswith("#") != theirs.startswith("#"):
            return False
        if ours.startswith("#"):
            channels = (bytes.fromhex(one[1:].ljust(8, "f")) for one in (ours, theirs))
            return all(abs(a - b) <= _SAME_CHANNEL for a, b in zip(*channels, strict=True))
        return abs(float(ours) - float(theirs)) <= _SAME_LENGTH

    ours, theirs = _VALUE.split(first), _VALUE.split(second)
    return ours[::2] == theirs[::2] and all(map(is_near, ours[1::2], theirs[1::2]))


def _named(item: SnapshotItem) -> str:
    if item.kind == "text":
        return _quoted(item.text)
    what = item.text or " ".join(filter(None, (item.style.get("background"), item.kind)))
    return f"the {what} of {item.box.width:.0f}x{item.box.height:.0f}"


def _quoted(text: str, start: int = 0) -> str:
    return f'"{"…" if start else ""}{text[start : start + _QUOTED]}{"…" if len(text) > start + _QUOTED else ""}"'


def _merged(findings: Sequence[Finding]) -> list[Finding]:
    """Findings that read the same have one cause, such as a changed colour token."""
    groups: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        groups[finding.check, finding.message].append(finding)
    return [
        replace(first, message=f"{first.message} ({len(others) + 1} elements)", count=len(others) + 1).also_in(
            (one.box for one in others), (one.design_box for one in others)
        )
        if others
        else first
        for first, *others in groups.values()
    ]
