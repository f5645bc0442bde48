"""Breakpoints: the page as built for a narrower picture, folded into the wide one as a media query.

What both show stays one element. A wrapper that only one width needs is `display: contents` at the other.
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import takewhile

from rapidfuzz import fuzz

from trueup.builder.markup import PHONE, Tag
from trueup.builder.variants.overrides import overrides

_MOST_GATHERED = 40
_SAME_WORD = 70
"""In percent. Two readings of one word are at least this alike."""
_SECOND_TAGS = {"main": "div", "header": "div", "footer": "div", "h1": "h2"}
"""A page has each of these once, and the wide layout has it already."""


def merge_widths(wide: Tag, narrow: Tag, variant: str) -> None:
    wide.variants[variant] = overrides(wide, narrow)
    if wide.is_text or narrow.is_text:
        for element in wide.elements:
            if element.role == "wide-break":
                element.when(variant)["display"] = "none"
    else:
        wide.children = list(_merged(wide.elements, narrow.elements, variant))


def drop_phone_rules(body: Tag) -> None:
    """A picture of the phone's layout takes the place of our guess at it."""
    for element in body.walk():
        element.variants = {name: style for name, style in element.variants.items() if PHONE not in name}


def _words(element: Tag) -> Counter[str]:
    """A picture counts as one word, so that it is matched with the things around it."""
    if element.tag == "img" and element.role != "icon":
        return Counter(["<picture>"])
    if element.is_text:
        return Counter(re.findall(r"\w+", element.text.casefold()))
    words = Counter(re.findall(r"\w+", element.attributes.get("placeholder", "").casefold()))
    for child in element.elements:
        words += _words(child)
    return words


def _merged(wide: list[Tag], narrow: list[Tag], variant: str) -> list[Tag]:
    """Cut both lists into matching stretches, in the way that keeps the most words in common."""
    ours, theirs = [_words(one) for one in wide], [_words(one) for one in narrow]
    best: dict[tuple[int, int], tuple[float, tuple[int, int]]] = {(0, 0): (0, (0, 0))}
    for i in range(len(wide) + 1):
        for j in range(len(narrow) + 1):
            if (i, j) not in best or (len(wide) > 60 and abs(i / len(wide) - j / max(1, len(narrow))) > 0.25):
                continue
            for size, gain in _moves(wide[i:], narrow[j:], ours[i:], theirs[j:]):
                to, total = (i + size[0], j + size[1]), best[i, j][0] + gain
                if to not in best or total > best[to][0]:
                    best[to] = total, (i, j)
    result: list[Tag] = []
    end = len(wide), len(narrow)
    if end not in best:
        return [*_joined(wide, [], variant), *_joined([], narrow, variant)]
    while end != (0, 0):
        start = best[end][1]
        result[:0] = _joined(wide[start[0] : end[0]], narrow[start[1] : end[1]], variant)
        end = start
    return result


def _moves(
    wide: list[Tag], narrow: list[Tag], ours: list[Counter[str]], theirs: list[Counter[str]]
) -> list[tuple[tuple[int, int], float]]:
    moves: list[tuple[tuple[int, int], float]] = [((1, 0), 0)] * bool(wide) + [((0, 1), 0)] * bool(narrow)  # type: ignore[assignment]
    if not wide or not narrow:
        return moves
    if (
        not ours[0]
        and not theirs[0]
        and wide[0].tag == narrow[0].tag
        and bool(wide[0].children) == bool(narrow[0].children)
    ):
        moves.append(((1, 1), 0.6))
    elif wide[0].tag == narrow[0].tag and wide[0].tag in ("header", "footer"):
        moves.append(((1, 1), 1))
    for holder, words, others, other_words, turned in (
        (wide[0], ours[0], narrow, theirs, False),
        (narrow[0], theirs[0], wide, ours, True),
    ):
        gathered: Counter[str] = Counter()
        # One picture may show as one text what the other breaks into several.
        reach = _MOST_GATHERED if _is_wrapper(holder) else len(list(takewhile(lambda one: one.is_text, others[:6])))
        for count in range(1, min(len(others), max(1, reach)) + 1):
            gathered += other_words[count - 1]
            shared = (gathered & words).total()
            if shared > 0.5 * (max if not _is_wrapper(holder) else min)(gathered.total(), words.total()) and (
                _is_wrapper(holder) or not _is_wrapper(others[0])
            ):
                moves.append(((count, 1) if turned else (1, count), shared - 0.2 * (count > 1) - 0.01 * count))
    return moves


def _says_all_of(wide: Tag, narrow: Tag) -> bool:
    """Whether the narrow picture's text has no word beyond the wide one's, misreadings aside."""
    ours = " ".join(_words(wide))
    return all(fuzz.partial_ratio(word, ours) >= _SAME_WORD for word in _words(narrow) - _words(wide) if len(word) > 3)


def _is_wrapper(element: Tag) -> bool:
    return bool(element.children) and not element.is_text and element.tag not in ("select", "table")


def _joined(wide: list[Tag], narrow: list[Tag], variant: str) -> list[Tag]:
    if not narrow:
        for element in wide:
            element.when(variant)["display"] = "none"
        return wide
    if not wide:
        for element in narrow:
            element.when(variant)["display"] = element.style.get("display", "block")
            element.style["display"] = "none"
            for part in element.walk():
                part.tag = _SECOND_TAGS.get(part.tag, part.tag)
        return narrow
    if len(wide) == len(narrow) == 1 and _is_wrapper(wide[0]) == _is_wrapper(narrow[0]):
        if wide[0].is_text and not _says_all_of(wide[0], narrow[0]):
            return [*_joined(wide, [], variant), *_joined([], narrow, variant)]
        merge_widths(wide[0], narrow[0], variant)
        return wide
    if all(one.is_text for one in (*wide, *narrow)):
        return _joined_texts(wide, narrow, variant)
    if len(wide) == 1 and _is_wrapper(wide[0]):
        wide[0].when(variant)["display"] = "contents"
        wide[0].children = list(_merged(wide[0].elements, narrow, variant))
        return wide
    wrapper = narrow[0]
    wrapper.children = list(_merged(wide, wrapper.elements, variant))
    wrapper.variants[variant], wrapper.style = {"display": "block"} | wrapper.style, {"display": "contents"}
    wrapper.tag, wrapper.attributes = "div", {}
    return [wrapper]


def _joined_texts(wide: list[Tag], narrow: list[Tag], variant: str) -> list[Tag]:
    """The wide picture's texts stay, each set as the narrow one's first is. Only the first keeps the space above."""
    for index, element in enumerate(wide):
        style = {name: value for name, value in narrow[0].style.items() if not index or name != "margin-top"}
        merge_widths(element, replace(narrow[0], style=style), variant)
    return wide
