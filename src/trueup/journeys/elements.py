"""Deciding an expectation about elements from the facts that a probe gave. No browser is needed here."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from typing import Any

from trueup.core.finding import Finding
from trueup.core.geometry import Box
from trueup.journeys.css_match import shown_value, style_fits
from trueup.journeys.expectations import ElementExpectation, Placement
from trueup.journeys.near_misses import nothing_matches
from trueup.journeys.targets import Target
from trueup.journeys.values import amount_fits, quoted, say_amount, say_words, words_fit

Facts = Mapping[str, Any]
"""What `probes/inspect.js` says: of a question, `count` and `matches`; of a match, the facts asked for."""
_Difference = tuple[str, str, str]
"""What differs, as it is, and as it should be."""

_STATES = ("checked", "selected", "expanded", "enabled", "focused", "in_view")
_FACTS = (*_STATES, "value", "description", "attribute", "style", "transform", "tracks", "spans")
_DATES = ("%Y-%m-%d", "%Y-%m-%d %H:%M", "%b %d, %Y", "%B %d, %Y", "%d %b %Y", "%d %B %Y", "%m/%d/%Y", "%d/%m/%Y")


def questions(expect: ElementExpectation) -> list[dict[str, Any]]:
    """The queries for `inspect.look`: one on the target, if there is one, then one on each member of `order`."""
    of_all = any(wanted is not None for wanted in (expect.count, expect.texts, expect.sorted, expect.columns))
    own = {
        "query": expect.query(),
        "facts": [name for name in _FACTS if getattr(expect, name) is not None],
        "closest": not of_all,
        "style": dict.fromkeys(expect.style or ()),
        "pseudo": expect.pseudo,
    }
    scope = {"within": expect.query()} if expect.aimed else {}
    return [own] * expect.aimed + [{"query": scope | target.query(), "closest": True} for target in _ordered(expect)]


def unmet(expect: ElementExpectation, answers: Sequence[Facts], since: Box | None = None) -> Finding | None:
    """The first way in which the answers to `questions(expect)` fall short."""
    if expect.aimed:
        answer, *answers = answers
        if finding := _of_all(expect, answer):
            return finding
        for match in answer["matches"]:
            for what, actual, wanted in _differences(expect, match, since):
                return _at(match, f"{what} is {actual}; expected {wanted}", wanted, actual)
    return _out_of_order(_ordered(expect), answers)


def _ordered(expect: ElementExpectation) -> list[Target]:
    return [Target(text=one) if isinstance(one, str) else one for one in expect.order or ()]


def _at(match: Facts, message: str, expected: str, actual: str) -> Finding:
    return Finding(message, selector=match["selector"], box=Box(*match["box"]), expected=expected, actual=actual)


def _of_all(expect: ElementExpectation, answer: Facts) -> Finding | None:
    count, matches = answer["count"], answer["matches"]
    texts = [match["text"] for match in matches]
    if expect.visible is False:
        shows = f", showing {quoted(texts[0])}" if count and texts[0] else ""
        return _at(matches[0], f"is visible{shows}; expected it not to be", "not visible", "visible") if count else None
    wanted = len(expect.texts) if expect.texts is not None else expect.count
    if not count:
        allowed = wanted is not None and amount_fits(wanted, 0) and not expect.visible
        return None if allowed else nothing_matches(expect, answer["instead"])
    for amount in (wanted, expect.count):
        if amount is not None and not amount_fits(amount, count):
            listed = ", ".join(quoted(text, 30) for text in texts[:5] if text) + ", …" * (count > 5)
            message = f"{count} match {expect.called}{f' ({listed})' if any(texts) else ''}"
            return Finding(f"{message}; expected {say_amount(amount)}", expected=say_amount(amount), actual=str(count))
    for words, match in zip(expect.texts or (), matches, strict=False):
        if not words_fit(words, match["text"], part=True):
            actual = quoted(match["text"])
            return _at(match, f"text is {actual}; expected {say_words(words)}", say_words(words), actual)
    if expect.sorted:
        if len(set(texts)) < 2:
            return _at(matches[0], "has no other text to be sorted against", expect.sorted, quoted(texts[0]))
        keys = _sort_keys(texts)
        for index, (before, after) in enumerate(pairwise(keys)):
            if before != after and (before < after) != (expect.sorted == "ascending"):
                actual = f"{quoted(texts[index + 1])} after {quoted(texts[index])}"
                return _at(matches[index + 1], f"has {actual}; expected {expect.sorted} order", expect.sorted, actual)
    if expect.columns is not None:
        columns, amount_text = _side_by_side([Box(*match["box"]) for match in matches]), say_amount(expect.columns)
        if not amount_fits(expect.columns, columns):
            message = f"and its like stand in {columns} columns; expected {amount_text}"
            return _at(matches[0], message, amount_text, str(columns))
    return None


def _sort_keys(texts: list[str]) -> list[Any]:
    numbers = [re.fullmatch(r"([-−+]?)[^\w\s.-]{0,2} ?([-−]?)(\d[\d,]*\.?\d*|\.\d+) ?([^\d\s]{0,4})", t) for t in texts]
    if all(numbers):
        sizes = {"k": 1e3, "K": 1e3, "M": 1e6, "B": 1e9}
        return [
            float(found[3].replace(",", "")) * sizes.get(found[4], 1) * (-1 if found[1].strip("+") or found[2] else 1)
            for found in numbers
            if found
        ]
    for layout in _DATES:
        try:
            return [datetime.strptime(text, layout) for text in texts]
        except ValueError:
            continue
    # Digits inside words count as numbers, so "Room 9" comes before "Room 10".
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), text.casefold()) for text in texts]


def _side_by_side(boxes: list[Box]) -> int:
    def beside(line: float) -> int:
        count, edge = 0, float("-inf")
        for box in sorted((box for box in boxes if box.y <= line < box.bottom), key=lambda box: box.right):
            if box.x >= edge - 2:
                count, edge = count + 1, box.right
        return count

    return max(map(beside, {box.center[1] for box in boxes}))


def _out_of_order(targets: list[Target], answers: Sequence[Facts]) -> Finding | None:
    """A finding if the targets are not in reading order.

    One follows another if it lies below, or level and to the right.
    """
    last: tuple[Target, Box] | None = None
    for target, answer in zip(targets, answers, strict=True):
        if not answer["count"]:
            return nothing_matches(target, answer["instead"])
        later = [match for match in answer["matches"] if last is None or _follows(Box(*match["box"]), last[1])]
        if last and not later:
            message = f"comes before {last[0].called}; expected {target.called} after it"
            return _at(answer["matches"][0], message, "after", "before")
        last = target, min((Box(*match["box"]) for match in later), key=lambda box: (box.y, box.x))
    return None


def _follows(box: Box, before: Box) -> bool:
    shared = min(box.bottom, before.bottom) - max(box.y, before.y)
    is_level = shared > min(box.height, before.height) / 2
    return box.x > before.x + 0.5 if is_level else box.y > before.y


def _differences(expect: ElementExpectation, match: Facts, since: Box | None) -> Iterator[_Difference]:
    for name in _STATES:
        wanted = getattr(expect, name)
        if wanted is not None and match[name] != wanted:
            yield name, "not stated" if match[name] is None else str(match[name]).lower(), str(wanted).lower()
    if expect.value is not None and not any(words_fit(expect.value, value) for value in match["value"] or ()):
        yield "value", quoted(match["value"][0]) if match["value"] else "not there", say_words(expect.value)
    if expect.description is not None and not words_fit(expect.description, match["description"], part=True):
        yield "description", quoted(match["description"]), say_words(expect.description)
    for name, what in (("tracks", "number of grid columns"), ("spans", "span in grid columns")):
        if getattr(expect, name) is not None and not amount_fits(getattr(expect, name), match[name]):
            yield what, str(match[name]), say_amount(getattr(expect, name))
    for name, words in (expect.attribute or {}).items():
        actual = match["attribute"].get(name, match["attribute"].get(name.lower()))
        if isinstance(words, bool):
            fits, wanted = (actual not in (None, "false")) == words, "it to be set" if words else "it not to be set"
        else:
            fits, wanted = actual is not None and words_fit(words, actual), say_words(words)
        if not fits:
            yield name, "not set" if actual is None else quoted(actual), wanted
    for name, words in (expect.style or {}).items():
        style = match["style"]
        actual = style["values"][name]
        if not style_fits(name, words, actual, most_delta_e=expect.delta_e, em=style["em"] or 16, rem=style["rem"]):
            wanted = words if isinstance(words, str) else say_words(words)
            yield f"{expect.pseudo or ''} {name}".strip(), shown_value(actual), wanted
    if expect.box:
        yield from _misplaced(expect.box, Box(*match["box"]), since)
    for name, amount in expect.transform or ():
        if amount is not None:
            actual = match["transform"][name]
            turns = [actual + 360 * turn for turn in range(-4, 5)] if name == "rotate" else [actual]
            if not any(amount_fits(amount, one, abs(actual) / 100 if name == "scale" else 1) for one in turns):
                yield f"transform's {name}", f"{round(actual, 3):g}", say_amount(amount)


def _misplaced(wanted: Placement, box: Box, since: Box | None) -> Iterator[_Difference]:
    for name in ("x", "y", "width", "height", "right", "bottom"):
        amount = getattr(wanted, name)
        actual = getattr(box, name) - (getattr(since, name) if since else 0)
        if amount is not None and not amount_fits(amount, actual, wanted.tolerance):
            yield f"change of {name}" if since else name, f"{round(actual, 1):g} px", f"{say_amount(amount)} px"


def placed(finding: Finding, match: Facts) -> Finding:
    return replace(finding, selector=match["selector"], box=Box(*match["box"]))
