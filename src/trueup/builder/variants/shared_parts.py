"""A header, a footer or a menu that several screens show becomes the same markup on each."""

import re
from dataclasses import replace

from rapidfuzz import fuzz

from trueup.builder.markup import PHONE, Page, Tag, px
from trueup.builder.variants.current_links import (
    box_of,
    current_links,
    inherit_ink,
    is_bar,
    put_at_rest,
    rules_for,
    set_icons,
    sources_of,
)
from trueup.builder.variants.routes import FRAME_TAGS
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.metrics.delta_e import delta_e

_SAME_WORDS, _SAME_PLACE, _SAME_COLOR = 80, 6, 8
"""Of 100, in px and in ΔE: how far two readings of one part may differ."""
_SAME_SIDEBAR = 0.05
"""A sidebar is as tall as its screen, and is shared where that differs by no more than this share."""
_LARGEST_ICON = 64
_MARK_REACH = 24
"""A bar that marks a link lies no farther from it, in px."""


def share_parts(pages: list[Page]) -> None:
    """The outermost part that agrees is shared. Where a header differs, its menu may still agree."""
    parts = {one: page for page in pages for one in page.body.walk() if one.tag in FRAME_TAGS}
    done: set[Tag] = set()
    nested = {inner for one in parts for child in one.elements for inner in child.walk()}
    for part in sorted(parts, key=lambda one: (one in nested, _merit(one))):
        if part in done or not _worded(part) or _has_loose_mark(part):
            continue
        twins = {
            page.name: one
            for one, page in parts.items()
            if page is not parts[part]
            and _widths(page) == _widths(parts[part])
            and one not in done
            and _covers(part, one)
        }
        if twins:
            done |= {inner for one in (part, *twins.values()) for inner in one.walk()}
            _share(part, list(twins.values()))


def _merit(part: Tag) -> tuple[int, bool, int]:
    """The model for the others has the most words, at best marks no link, and is the simplest."""
    return -len(_worded(part)), bool(current_links(part)), len(list(part.walk()))


def _widths(page: Page) -> set[str]:
    return {name for name in page.body.variants if name.startswith("at-")}


def _covers(model: Tag, other: Tag) -> bool:
    """Whether they show the same words at the same places, in the same colours but for the current link.

    Where the other has a field or a picture in the place of a text, that text was only read differently.
    """
    a, b = box_of(model), box_of(other)
    if model.tag != other.tag or not other.block or not _is_alike(model, other, "background-color"):
        return False
    if model.role == "sidebar":
        is_as_large = abs(a.height - b.height) <= _SAME_SIDEBAR * a.height
    else:
        is_as_large = max(abs(a.width - b.width), abs(a.height - b.height)) <= _SAME_PLACE
    if not is_as_large or abs(a.x - b.x) > _SAME_PLACE or _pictures(model) != _pictures(other):
        return False
    current = {inner for part in (model, other) for link in current_links(part) for inner in link.walk()}

    def is_at(one: Tag, twin: Tag) -> bool:
        x, y = _place(one), _place(twin)
        down = min(abs(x.y - y.y + shift) for shift in (b.y - a.y, b.bottom - a.bottom))
        return max(abs(x.x - y.x), down) <= _SAME_PLACE

    def is_same(one: Tag, twin: Tag) -> bool:
        if not one.is_text or not twin.is_text:
            return True
        is_said = fuzz.ratio(one.text, twin.text) >= _SAME_WORDS and _figures(one) == _figures(twin)
        return is_said and (bool({one, twin} & current) or _is_alike(one, twin, "color"))

    def is_misread(one: Tag, leaves: list[Tag], down: float) -> bool:
        """A figure where the other shows a picture is a piece of that picture."""
        area = _place(one).moved(0, down)
        is_pictured = any(twin.tag == "img" and box_of(twin).intersection(area).area for twin in leaves)
        return is_pictured and not _worded(one)

    ours, theirs = _shown(model), _shown(other)
    return all(
        is_misread(one, theirs, b.y - a.y) or any(is_at(one, twin) and is_same(one, twin) for twin in theirs)
        for one in filter(_is_read, ours)
    ) and all(
        is_misread(twin, ours, a.y - b.y) or any(is_at(one, twin) and is_same(one, twin) for one in ours)
        for twin in filter(_is_read, theirs)
    )


def _place(leaf: Tag) -> Box:
    """Of its words, since a label that is boxed on one screen may be bare on another."""
    texts = leaf.block.texts() if leaf.block else []
    return texts[0].box if texts else box_of(leaf)


def _has_loose_mark(part: Tag) -> bool:
    """A bar by the current link that is no part of it would mark that link on every screen."""
    links = current_links(part)
    bars = [box_of(one) for one in _shown(part) if is_bar(one) and not any(one in link.walk() for link in links)]
    return any(bar.share_inside(box_of(link).grown(_MARK_REACH)) > 0.9 for bar in bars for link in links)


def _shown(element: Tag) -> list[Tag]:
    """Its texts and leaves in the widest layout."""
    if element.style.get("display") == "none":
        return []
    if element.is_text or not element.children:
        return [element] if element.block else []
    return [leaf for child in element.elements for leaf in _shown(child)]


def _worded(part: Tag) -> list[Tag]:
    """A letter on its own is often an icon that was misread."""
    return [one for one in _shown(part) if sum(map(str.isalpha, one.text)) > 1]


def _is_read(leaf: Tag) -> bool:
    return bool(_worded(leaf) or _figures(leaf))


def _figures(text: Tag) -> list[str]:
    return re.findall(r"\d", text.text)


def _pictures(part: Tag) -> int:
    large = (one for one in part.walk() if min(box_of(one).width, box_of(one).height) > _LARGEST_ICON)
    return sum(one.tag == "img" or "url(" in one.style.get("background-image", "") for one in large)


def _is_alike(one: Tag, other: Tag, name: str) -> bool:
    a, b = (Color.parse(element.style.get(name, "")) for element in (one, other))
    return a is None or b is None or float(delta_e(a.rgb, b.rgb)) <= _SAME_COLOR


def _share(source: Tag, others: list[Tag]) -> None:
    """All become copies of the source, in which the look of each current link is a variant."""
    parts, model = [source, *others], _copied(source, with_blocks=True)
    menus = [one for one in model.walk() if one.tag == "nav"]
    links = [one for one in model.walk() if one.tag == "a" and any(one in menu.walk() for menu in menus)]
    icons: dict[tuple[Tag, Tag], list[str]] = {}
    for part, chosen in [(own, one) for own in parts for one in current_links(own)]:
        at_rest = [one for other in parts for one in other.walk() if "aria-current" not in one.attributes]
        if (link := _same_link(chosen, links)) and (resting := _same_link(chosen, at_rest)):
            if link.attributes.pop("aria-current", None):
                put_at_rest(link, resting)
            if "aria-current" not in link.variants:
                link.variants |= rules_for(link, chosen, resting)
                inherit_ink(link)
            icons[part, link] = sources_of(chosen)
    if model.role == "sidebar" and model.style.get("flex-direction") == "column" and model.elements[-1].elements:
        model.elements[-1].style["flex-grow"] = "1"
    for part in parts:
        made = _copied(model, with_blocks=True)
        for link, original in zip(made.walk(), model.walk(), strict=True):
            if (part, original) in icons:
                link.attributes["aria-current"] = "page"
                set_icons(link, icons[part, original])
        if box_of(part).height > box_of(source).height + _SAME_PLACE:  # A sidebar sets the height of its screen.
            made.style["min-height"], made.when(PHONE)["min-height"] = px(round(box_of(part).height)), "0"
        _take(part, _copied(made, with_blocks=False))


def _take(part: Tag, made: Tag) -> None:
    """The part becomes `made`, and keeps its own margins."""
    for _, style in made.styles():
        for name in [name for name in style if name.startswith("margin")]:
            del style[name]
    for variant, style in part.styles():
        target = made.when(variant) if variant else made.style
        target |= {name: value for name, value in style.items() if name.startswith("margin")}
    part.role, part.style, part.variants = made.role, made.style, made.variants
    part.children, part.attributes = made.children, made.attributes


def _same_link(link: Tag, elements: list[Tag]) -> Tag | None:
    leading = (one for one in elements if one.tag == "a" and one.attributes.get("href") == link.attributes.get("href"))
    return next((one for one in leading if fuzz.ratio(one.text, link.text) >= _SAME_WORDS), None)


def _copied(element: Tag, *, with_blocks: bool) -> Tag:
    """Blocks are places in one design, so a copy for another screen has none."""
    return replace(
        element,
        style=dict(element.style),
        attributes=dict(element.attributes),
        variants={name: dict(style) for name, style in element.variants.items()},
        children=[_copied(one, with_blocks=with_blocks) if isinstance(one, Tag) else one for one in element.children],
        block=element.block if with_blocks else None,
    )
