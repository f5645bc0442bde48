"""A header, a footer or a menu that several screens show becomes the same markup on each."""

from dataclasses import replace

from rapidfuzz import fuzz

from trueup.builder.markup import Page, Style, Tag
from trueup.builder.variants.routes import FRAME_TAGS
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.metrics.delta_e import delta_e

_SAME_WORDS, _SAME_PLACE, _SAME_COLOR = 80, 6, 8
"""Of 100, in px and in ΔE: how far two readings of one part may differ."""
_UNCHOSEN = {"background-color": "transparent", "text-decoration-line": "none", "box-shadow": "none"}
_PAINT = ("color", "font-weight", *_UNCHOSEN)
"""What may set the link to the current page apart."""


def share_parts(pages: list[Page]) -> None:
    """The outermost part that agrees is shared. Where a sidebar differs, its menu may still agree."""
    done: set[Tag] = set()
    for page in pages:
        for part in [one for one in page.body.walk() if one.tag in FRAME_TAGS]:
            others = (
                _twin(part, other, done) for other in pages if other is not page and _widths(other) == _widths(page)
            )
            if part not in done and part.text.strip() and (twins := [one for one in others if one]):
                done |= {inner for one in (part, *twins) for inner in one.walk()}
                _share([part, *twins])
                done |= {inner for one in (part, *twins) for inner in one.walk()}


def _twin(part: Tag, page: Page, done: set[Tag]) -> Tag | None:
    return next(
        (one for one in page.body.walk() if one.tag == part.tag and one not in done and _agree(part, one)), None
    )


def _widths(page: Page) -> set[str]:
    return {name for name in page.body.variants if name.startswith("at-")}


def _agree(one: Tag, other: Tag) -> bool:
    """Whether they show the same words at the same places, in the same colours but for the current link."""
    if not one.block or not other.block or not _is_alike(one, other, "background-color"):
        return False
    a, b = one.block.box, other.block.box
    ours, theirs = ([text for text in _shown(part) if sum(map(str.isalpha, text.text)) > 1] for part in (one, other))
    if len(ours) != len(theirs) or max(abs(a.x - b.x), abs(a.width - b.width), abs(a.height - b.height)) > _SAME_PLACE:
        return False
    current = {inner for part in (one, other) for link in _current(part) for inner in link.walk()}
    for x, y in zip(ours, theirs, strict=True):
        if fuzz.ratio(x.text, y.text) < _SAME_WORDS or not _is_at(x, y, b.y - a.y):
            return False
        if not {x, y} & current and not _is_alike(x, y, "color"):
            return False
    if not (_current(one) and _current(other)):
        return True
    # A box or a bar that marks the current link is a part of its own, and would mark it on every page.
    marks = [[leaf for leaf in _shown(part) if leaf.tag == "div"] for part in (one, other)]
    links = [[link for link in part.walk() if link.tag == "a"] for part in (one, other)]
    return all(
        len(pair[0]) == len(pair[1]) and all(_is_at(x, y, b.y - a.y) for x, y in zip(*pair, strict=True))
        for pair in (marks, links)
    )


def _shown(element: Tag) -> list[Tag]:
    """Its texts and leaves in the widest layout."""
    if element.style.get("display") == "none":
        return []
    if element.is_text or not element.children:
        return [element] if element.block else []
    return [leaf for child in element.elements for leaf in _shown(child)]


def _is_at(one: Tag, other: Tag, down: float) -> bool:
    a, b = (_box(element) for element in (one, other))
    return max(abs(a.x - b.x), abs(a.y + down - b.y)) <= _SAME_PLACE


def _box(element: Tag) -> Box:
    return element.block.box if element.block else Box(0, 0, 0, 0)


def _is_alike(one: Tag, other: Tag, name: str) -> bool:
    a, b = (Color.parse(element.style.get(name, "")) for element in (one, other))
    return a is None or b is None or float(delta_e(a.rgb, b.rgb)) <= _SAME_COLOR


def _current(part: Tag) -> list[Tag]:
    return [one for one in part.walk() if one.attributes.get("aria-current") == "page"]


def _share(parts: list[Tag]) -> None:
    """All become copies of one, at best of one that marks no link. The current link's look becomes a variant."""
    source = min(parts, key=lambda part: (bool(_current(part)), len(list(part.walk()))))
    chosen = {part: {link.attributes.get("href") for link in _current(part)} for part in parts}
    looks = [(link, twin) for part in parts for link in _current(part) if (twin := _resting(link, parts))]
    current = _difference(*looks[0]) if looks else {}
    icons = {link.attributes.get("href"): _icons(link) for link, _ in looks}
    model = _copied(source)
    for link in _current(model):
        if twin := _resting(link, parts):
            link.style = {name: value for name, value in link.style.items() if name not in _PAINT} | _paint(twin)
            for own, other in zip(_texts(link), _texts(twin), strict=False):
                own.style |= _paint(other)
            _set_icons(link, _icons(twin))
        del link.attributes["aria-current"]
    menus = [one for one in model.walk() if one.tag == "nav"]
    links = {one for menu in menus for one in menu.walk() if one.tag == "a" and one.role == "link"}
    for link in links if current else ():
        for text in [one for one in _texts(link)[:1] if one is not link and "color" in one.style]:
            link.style["color"], text.style["color"] = text.style["color"], "inherit"
        link.variants["aria-current"] = dict(current)
    for part in parts:
        made = _copied(model)
        for variant, style in part.styles():
            own_place = {name: value for name, value in style.items() if name.startswith("margin")}
            target = made.when(variant) if variant else made.style
            for name in [name for name in target if name.startswith("margin")]:
                del target[name]
            target |= own_place
        part.role, part.style, part.variants = made.role, made.style, made.variants
        part.children, part.attributes = made.children, made.attributes
        for link, original in zip(part.walk(), model.walk(), strict=True):
            if original in links and link.attributes.get("href") in chosen[part]:
                link.attributes["aria-current"] = "page"
                _set_icons(link, icons.get(link.attributes["href"], []))


def _resting(link: Tag, parts: list[Tag]) -> Tag | None:
    """The same link, on a page where it is not the current one."""
    others = (one for part in parts for one in part.walk() if one.tag == "a" and "aria-current" not in one.attributes)
    return next((one for one in others if fuzz.ratio(one.text, link.text) >= _SAME_WORDS), None)


def _difference(chosen: Tag, resting: Tag) -> Style:
    on, off = ({**_paint(link), **_paint(next(iter(_texts(link)), link))} for link in (chosen, resting))
    return {name: value for name, value in on.items() if value != off.get(name, _UNCHOSEN.get(name))}


def _paint(element: Tag) -> Style:
    return {name: value for name, value in element.style.items() if name in _PAINT}


def _texts(element: Tag) -> list[Tag]:
    return [one for one in element.walk() if one.is_text]


def _icons(link: Tag) -> list[str]:
    return [one.attributes["src"] for one in link.walk() if one.tag == "img"]


def _set_icons(link: Tag, sources: list[str]) -> None:
    for icon, source in zip((one for one in link.walk() if one.tag == "img"), sources, strict=False):
        icon.attributes["src"] = source


def _copied(element: Tag) -> Tag:
    """Without its blocks, which are places in another design."""
    return replace(
        element,
        style=dict(element.style),
        attributes=dict(element.attributes),
        variants={name: dict(style) for name, style in element.variants.items()},
        children=[_copied(one) if isinstance(one, Tag) else one for one in element.children],
        block=None,
    )
