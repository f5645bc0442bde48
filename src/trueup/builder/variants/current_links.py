"""The look of the link to the current screen, as rules for `aria-current` that move nothing."""

from collections.abc import Iterator

from trueup.builder.markup import Style, Tag, px
from trueup.core.geometry import Box

_INK = ("color", "font-weight", "text-decoration-line")
_BOX_PAINT = ("background", "border", "box-shadow")
_THICKEST_BAR = 6
"""In px. A picture or a box that is thicker is an icon."""


def current_links(part: Tag) -> list[Tag]:
    return [one for one in part.walk() if one.attributes.get("aria-current") == "page"]


def box_of(element: Tag) -> Box:
    return element.block.box if element.block else Box(0, 0, 0, 0)


def is_bar(element: Tag) -> bool:
    box = box_of(element)
    return not element.children and 0 < min(box.width, box.height) <= _THICKEST_BAR


def icons_of(link: Tag) -> list[Tag]:
    return [one for one in link.walk() if one.tag == "img" and not is_bar(one)]


def set_icons(link: Tag, sources: list[str]) -> None:
    for icon, source in zip(icons_of(link), sources, strict=False):
        icon.attributes["src"] = source


def sources_of(link: Tag) -> list[str]:
    return [one.attributes["src"] for one in icons_of(link)]


def rules_for(link: Tag, chosen: Tag, resting: Tag) -> dict[str, Style]:
    """What makes `link` look as `chosen` does. Its box and its bar lie behind it, as pseudo-elements."""
    on, off = _ink(chosen), _ink(resting)
    rules = {"aria-current": {name: value for name, value in on.items() if value != off.get(name)}}
    start = box_of(link).x + (_length(link, "padding-left") if _is_painted(link) else 0)
    pills = [] if any(map(_is_painted, _wrappers(resting))) else [one for one in _wrappers(chosen) if _is_painted(one)]
    bars = [] if any(map(is_bar, resting.walk())) else [one for one in chosen.walk() if is_bar(one)]
    marks = [("before", one, _box_paint(one)) for one in pills[:1]]
    marks += [("after", one, {"background-color": "currentcolor"}) for one in bars[:1]]
    for name, mark, paint in marks:
        box = box_of(mark)
        rules["aria-current"] |= {"position": "relative", "isolation": "isolate"}
        rules[f"aria-current:{name}"] = paint | {
            "content": '""',
            "position": "absolute",
            "z-index": "-1",
            "top": "50%",
            "width": px(round(box.width)),
            "height": px(round(box.height)),
            "translate": f"{px(round(box.x - start))} {px(round(box.y - box_of(link).center[1]))}",
        }
    if not pills:
        rules["aria-current"] |= dict(sorted(_box_paint(chosen).items() - _box_paint(resting).items()))
    return rules


def put_at_rest(link: Tag, resting: Tag) -> None:
    """The link keeps its room, and takes the paint of its twin on another screen."""
    is_boxed, is_barred = any(map(_is_painted, _wrappers(resting))), any(map(is_bar, resting.walk()))
    for one in _wrappers(link):
        one.style = {name: value for name, value in one.style.items() if name not in ("background-color", "box-shadow")}
        if "border-color" in one.style:
            one.style["border-color"] = "transparent"
    link.style |= _box_paint(resting) if is_boxed else {}
    for bar in (one for one in link.walk() if is_bar(one) and not is_barred):
        bar.style["visibility"] = "hidden"
    _label(link).style |= _ink(resting)
    set_icons(link, sources_of(resting))


def inherit_ink(link: Tag) -> None:
    """The label's type is set on the link, where a rule for `aria-current` can change it."""
    if (label := _label(link)) is not link:
        link.style |= {name: label.style.pop(name) for name in _INK if name in label.style}
        label.style["color"] = "inherit"


def _label(link: Tag) -> Tag:
    return max((one for one in link.walk() if one.is_text), key=lambda one: len(one.text), default=link)


def _wrappers(link: Tag) -> Iterator[Tag]:
    """The link and the elements in it that hold its label. A counter's badge is not among them."""
    label = _label(link)
    return (one for one in link.walk() if label in one.walk())


def _ink(link: Tag) -> Style:
    return {name: value for name, value in (link.style | _label(link).style).items() if name in _INK}


def _box_paint(element: Tag) -> Style:
    return {name: value for name, value in element.style.items() if name.startswith(_BOX_PAINT)}


def _is_painted(element: Tag) -> bool:
    return element.block is not None and element.block.is_surface


def _length(element: Tag, name: str) -> float:
    value = element.style.get(name, "")
    return float(value.removesuffix("px")) if value.endswith("px") else 0
