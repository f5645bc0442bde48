"""Which moves and new sizes are a change of layout, and which only follow from how a machine sets text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from trueup.core.finding import Finding, Severity
from trueup.project.snapshot import SnapshotItem

_SLACK = 8
"""CSS px. Systems round the widths of letters and the heights of lines differently, and that adds up along a row."""
_SHARE = 0.04
"""Of a length, for the same reason."""
_MOST_DRIFT = 0.1
"""How much wider or narrower the same text may be. With and without hinting, lines differ by up to 0.06."""
_ACROSS = 12
_LINES_A_REWRAP = 10
"""Slightly wider letters give a paragraph one more line, and one more for each this many that it has."""
_NOTICED = 2
"""A smaller move is not even mentioned."""


class ItemPair(NamedTuple):
    before: SnapshotItem
    now: SnapshotItem


def change(pair: ItemPair, check: str, message: str, was: str | None = None, has: str | None = None) -> Finding:
    before, now = pair
    return Finding(message, check, Severity.SEVERE, None, now.selector, now.box, was, has, design_box=before.box)


def layout_changes(pairs: Sequence[ItemPair]) -> list[Finding]:
    """Each item's place down the page is measured from the item above it, so that one shift is one finding."""
    rewrapped = [pair for pair in pairs if _is_rewrapped(pair)]
    # Anything may be as much taller or lower as the lines that a machine's wider or narrower letters added or saved.
    slack = _SLACK + sum(abs(now.box.height - before.box.height) for before, now in rewrapped)
    placed = sorted(
        (pair for pair in pairs if not any(_is_inline(pair, text) for text in rewrapped)),
        key=lambda pair: (pair.before.box.y, -pair.before.box.area),
    )
    excused, drift = set(map(id, rewrapped)), _text_drift(pairs)
    texts = np.array([before.box for before, _ in pairs if before.kind == "text"]).reshape(-1, 4)
    found: list[Finding] = []
    for at, pair in enumerate(placed):
        box = pair.before.box
        earlier = (placed[index] for index in range(at - 1, -1, -1))
        above = next((one for one in earlier if one.before.box.x < box.right and box.x < one.before.box.right), None)
        found += _moves_down(pair, above, slack)
        if id(pair) not in excused:
            # Wider letters push along whatever shares a row with them.
            pushed = drift * float(texts[(texts[:, 1] < box.bottom) & (box.y < texts[:, 1] + texts[:, 3]), 2].sum())
            found += [*_moves_across(pair, pushed), *_resizes(pair, pushed, slack)]
    furthest = max(pairs, key=_distance, default=None)
    if not found and furthest and _distance(furthest) > _NOTICED:
        message = f"moved or grew by {_distance(furthest):.0f} px, which another machine's text could also cause"
        found.append(replace(change(furthest, "position", message), severity=Severity.MINOR))
    return found


def _text_drift(pairs: Sequence[ItemPair]) -> float:
    """By what share this machine sets the same line of text wider or narrower, at most. 0 on the same machine."""
    shares = (
        abs(now.box.width / before.box.width - 1)
        for before, now in pairs
        if before.kind == "text" and (before.text, before.style, before.lines) == (now.text, now.style, now.lines)
    )
    return max((share for share in shares if share <= _MOST_DRIFT), default=0)


def _is_rewrapped(pair: ItemPair) -> bool:
    """Whether the same text, in the same room, only breaks its lines at other words."""
    before, now = pair
    return (
        before.lines != now.lines
        and (before.text, before.style, sum(before.lines)) == (now.text, now.style, sum(now.lines))
        and abs(before.room - now.room) <= _tolerance(before.room)
        and abs(len(before.lines) - len(now.lines)) <= 1 + len(before.lines) // _LINES_A_REWRAP
    )


def _is_inline(pair: ItemPair, text: ItemPair) -> bool:
    """Whether it lies within the text, as a badge or an icon does, and so goes wherever its word goes."""
    return pair is not text and all(
        one.box.share_inside(around.box.grown(_SLACK)) > 0.9 and one.box.area < around.box.area / 2
        for one, around in zip(pair, text, strict=True)
    )


def _moves_down(pair: ItemPair, above: ItemPair | None, slack: float) -> Iterator[Finding]:
    before, now = pair.before.box, pair.now.box
    step, gap = now.y - before.y, before.y
    if above:
        ours, theirs = above.before.box, above.now.box
        step = min(step, step - (theirs.y - ours.y), step - (theirs.bottom - ours.bottom), key=abs)
        gap = before.y - ours.y
    if abs(step) > max(slack, _SHARE * gap):
        yield change(pair, "position", f"is {abs(step):.0f} px {'lower' if step > 0 else 'higher'} than it was")


def _moves_across(pair: ItemPair, pushed: float) -> Iterator[Finding]:
    """What changed its width has not moved, if either end or its middle is in place."""
    before, now = pair.before.box, pair.now.box
    step = min(now.x - before.x, now.right - before.right, now.center[0] - before.center[0], key=abs)
    if abs(step) > _ACROSS + pushed:
        yield change(pair, "position", f"is {abs(step):.0f} px further {'right' if step > 0 else 'left'} than it was")


def _resizes(pair: ItemPair, pushed: float, slack: float) -> Iterator[Finding]:
    before, now = pair
    if before.kind == "text" and (before.text, before.style) != (now.text, now.style):
        return  # That change is the cause, and is reported.
    for name, was, has, least in (
        ("width", before.box.width, now.box.width, _SLACK + pushed),
        ("height", before.box.height, now.box.height, _SLACK if before.kind == "picture" else slack),
    ):
        if abs(has - was) > max(least, _SHARE * was):
            yield change(pair, "size", f"{name} is {has:.0f} px; it was {was:.0f} px", f"{was:.0f} px", f"{has:.0f} px")


def _tolerance(length: float) -> float:
    return max(_SLACK, _SHARE * length)


def _distance(pair: ItemPair) -> float:
    return max(abs(ours - theirs) for ours, theirs in zip(pair.before.box, pair.now.box, strict=True))
