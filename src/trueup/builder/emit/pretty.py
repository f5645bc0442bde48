"""Line breaking by the algorithm of Wadler's that Prettier uses, so that Prettier finds nothing to change.

Prettier itself needs Node.js, and a site must come out the same without it.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

WIDTH = 80
"""Prettier's default."""

Doc: TypeAlias = "str | Break | Indented | Grouped | Filled | Sequence[Doc]"


@dataclass(frozen=True)
class Break:
    flat: str | None
    """What stands here if the line does not break. None if it always does."""
    before: str = ""
    """What ends the line if it does."""


@dataclass(frozen=True)
class Indented:
    doc: Doc


@dataclass(frozen=True)
class Grouped:
    """On one line if it fits, and otherwise with each of its own breaks taken."""

    doc: Doc
    broken: "Doc | None" = None
    """What to write instead if it does not fit."""

    @cached_property
    def must_break(self) -> bool:
        return _must_break(self.doc)


@dataclass(frozen=True)
class Filled:
    """Items with a break between each two, as many to a line as fit."""

    parts: Sequence[Doc]


SPACE, SOFT, HARD = Break(" "), Break(""), Break(None)
_Step: TypeAlias = "tuple[int, bool, Doc]"
"""An indent, whether breaks are taken, and what to write."""


def joined(separator: Doc, docs: Iterable[Doc]) -> list[Doc]:
    return [part for doc in docs for part in (separator, doc)][1:]


def bracketed(ends: str, items: Iterable[Doc], edge: Break = SOFT, comma: str = ",") -> Grouped:
    """Items between two brackets. One to a line, the last ends in `comma`."""
    return Grouped([ends[0], Indented([edge, joined([",", SPACE], items)]), Break(edge.flat, comma), ends[1]])


def printed(doc: Doc) -> str:
    lines = [""]
    steps: list[_Step] = [(0, True, doc)]
    while steps:
        depth, breaks, part = steps.pop()
        if isinstance(part, str):
            lines[-1] += part
        elif isinstance(part, Break):
            if breaks or part.flat is None:
                lines[-1] = (lines[-1] + part.before).rstrip(" ")
                lines.append("  " * depth)
            else:
                lines[-1] += part.flat
        elif isinstance(part, Indented):
            steps.append((depth + 1, breaks, part.doc))
        elif isinstance(part, Grouped):
            is_flat = not part.must_break and (not breaks or _fits(part.doc, steps, lines[-1]))
            steps.append((depth, False, part.doc) if is_flat else (depth, True, part.broken or part.doc))
        elif isinstance(part, Filled) and breaks:
            first, *rest = part.parts
            if rest:
                steps += [(depth, True, Filled(rest[1:])), (depth, not _is_line(part.parts[:3], lines[-1]), rest[0])]
            steps.append((depth, not _is_line(first, lines[-1]), first))
        else:
            steps += [(depth, breaks, one) for one in reversed(part.parts if isinstance(part, Filled) else part)]
    return "\n".join(lines)


def _is_line(doc: Doc, line: str) -> bool:
    return not _must_break(doc) and _fits(doc, [], line)


def _fits(doc: Doc, after: list[_Step], line: str) -> bool:
    """Whether `doc`, unbroken, and what follows it up to the next break fit on this line."""
    room, following = WIDTH - _width(line), len(after)
    steps: list[tuple[bool, Doc]] = [(False, doc)]
    while room >= 0:
        if not steps and not following:
            return True
        if not steps:
            following -= 1
            steps.append(after[following][1:])
        breaks, part = steps.pop()
        if isinstance(part, str):
            room -= _width(part)
        elif isinstance(part, Break):
            if breaks or part.flat is None:
                return room >= len(part.before)
            room -= len(part.flat)
        elif isinstance(part, Indented | Grouped):
            steps.append((breaks or (isinstance(part, Grouped) and part.must_break), part.doc))
        else:
            steps += [(breaks, one) for one in reversed(part.parts if isinstance(part, Filled) else part)]
    return False


def _must_break(doc: Doc) -> bool:
    if isinstance(doc, str):
        return False
    if isinstance(doc, Break):
        return doc.flat is None
    if isinstance(doc, Grouped):
        return doc.must_break
    if isinstance(doc, Indented):
        return _must_break(doc.doc)
    return any(map(_must_break, doc.parts if isinstance(doc, Filled) else doc))


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(one) in "WF" else not "\u0300" <= one <= "\u036f" for one in text)
