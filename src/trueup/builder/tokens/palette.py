"""One colour for each that the designer chose, and one radius, where a picture shows several that are nearly equal."""

import re
from collections import Counter
from collections.abc import Iterator

from trueup.builder.markup import Tag, px
from trueup.builder.tokens.scales import fit_scale, nearest_step
from trueup.core.color import Color
from trueup.metrics.delta_e import delta_e

_ESTIMATED = {"background-color": 2.5, "border-color": 4.0, "color": 5.0}
"""In ΔE, by property: how far a picture's measure may lie from the true colour. Thin strokes mix with their ground."""
_STATED = {"background-color": 1.0, "border-color": 1.0, "color": 2.0}
"""A design file's colours are exact, so only those that nobody could tell apart are joined."""
_MOST_COLORS, _WIDEST_REACH = 11, 1.4
"""A page with more colours has the distances widened, up to this many times."""
_HEX = re.compile(r"#[0-9a-f]{6}")
_MOST_RADII, _RADIUS_PRICE = 5, 1.0
_RADII = (*range(2, 17, 2), *range(20, 100, 4), 3, 5, 15)


def share_colors(bodies: list[Tag], *, estimated: bool) -> None:
    uses = [use for body in bodies for use in _uses(body, "")]
    mapping = _merged(uses, _ESTIMATED if estimated else _STATED)
    if estimated and len(set(mapping.values())) > _MOST_COLORS:
        mapping = _merged(uses, {name: reach * _WIDEST_REACH for name, reach in _ESTIMATED.items()})
    for style in (style for body in bodies for one in body.walk() for _, style in one.styles()):
        for name in _ESTIMATED.keys() & style.keys():
            style[name] = mapping.get((name, style[name]), style[name])


def _uses(element: Tag, ground: str) -> Iterator[tuple[str, str, str, float]]:
    """Each colour's property, value, the colour behind it, and how much of it shows."""
    own = element.style.get("background-color", ground)
    for name in _ESTIMATED:
        if _HEX.fullmatch(value := element.style.get(name, "")):
            area = element.block.box.area if element.block else 1
            yield name, value, ground if name == "background-color" else own, area
    for child in element.elements:
        yield from _uses(child, own)


def _merged(uses: list[tuple[str, str, str, float]], reaches: dict[str, float]) -> dict[tuple[str, str], str]:
    """Flat areas are measured best, so the largest of them name the colours. Nothing joins what it lies on."""
    amounts: Counter[tuple[str, str]] = Counter()
    apart = {frozenset((value, ground)) for _, value, ground, _ in uses}
    for name, value, _, amount in uses:
        amounts[name, value] += round(amount)
    order = list(reaches)
    members: dict[str, set[str]] = {}
    mapping = {}
    for name, value in sorted(amounts, key=lambda key: (order.index(key[0]), -amounts[key])):
        near = [
            (distance, chosen)
            for chosen, joined in members.items()
            if (distance := _distance(value, chosen)) <= reaches[name]
            and not any(frozenset((value, other)) in apart for other in joined - {value})
        ]
        mapping[name, value] = min(near)[1] if near else value
        members.setdefault(mapping[name, value], set()).add(value)
    return mapping


def _distance(one: str, other: str) -> float:
    first, second = Color.parse(one), Color.parse(other)
    assert first is not None and second is not None
    return float(delta_e(first.rgb, second.rgb))


def share_radii(bodies: list[Tag]) -> None:
    styles = [style for body in bodies for one in body.walk() for _, style in one.styles() if "border-radius" in style]
    corners = re.compile(r"\b(\d{1,2})px")
    seen = Counter(int(corner) for style in styles for corner in set(corners.findall(style["border-radius"])))
    steps = fit_scale(seen, _RADII, lambda step: _RADIUS_PRICE * (1 + step % 2) / 4, _MOST_RADII)
    for style in styles:
        style["border-radius"] = corners.sub(lambda one: px(nearest_step(steps, int(one[1]))), style["border-radius"])
