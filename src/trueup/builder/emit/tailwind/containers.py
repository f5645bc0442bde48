"""Centred containers, as Tailwind writes them: `mx-auto max-w-6xl px-4`, inside the band that has the paint."""

import re

from trueup.builder.markup import Tag, px

_INSET = re.compile(r"max\((\d+)px, 50% - ([\d.]+)px\)")
_PADDINGS = ("padding-left", "padding-right")
_LAYOUT = ("display", "flex-direction", "flex-wrap", "grid-template", "align-items", "justify", "row-gap", "column-gap")
_PAINT = ("background", "border", "box-shadow", "position", "overflow")
_SIZING = ("width", "max-width", "margin-left", "margin-right")
_BANDS = ("body", "main", "header", "footer", "section", "nav", "div")


def center_containers(element: Tag) -> None:
    """Turn paddings that centre the content into a container, where that changes nothing on the screen."""
    left, right = (element.style.get(name, "") for name in _PADDINGS)
    names = {name for _, style in element.styles() for name in style}
    if (inset := _INSET.fullmatch(left)) and left == right and not names.intersection(_SIZING):
        if element.tag != "body" and not any(name.startswith(_PAINT) for name in names):
            _center(element, int(inset[1]), float(inset[2]))
        elif _can_wrap(element, names):
            _center(_wrap_content(element), int(inset[1]), float(inset[2]))
    for child in element.elements:
        center_containers(child)


def _can_wrap(band: Tag, names: set[str]) -> bool:
    displays = {style.get("display") for _, style in band.styles()}
    return (
        band.tag in _BANDS
        and "role" not in band.attributes
        and not names & {"height", "aspect-ratio"}
        and not ("min-height" in names and names & {"border-top-width", "border-bottom-width"})
        and not displays & {"none", "contents"}
    )


def _wrap_content(band: Tag) -> Tag:
    inner = Tag("div", "container", children=band.children)
    is_tall = any("min-height" in style for _, style in band.styles())
    inward = (*_LAYOUT, *(("padding", "min-height", "align-content") if is_tall else _PADDINGS))
    for variant, style in list(band.styles()):
        moved = {name: style.pop(name) for name in list(style) if name.startswith(inward)}
        (inner.when(variant) if variant else inner.style).update(moved)
    band.children = [inner]
    return inner


def _center(element: Tag, padding: int, half: float) -> None:
    element.style |= dict.fromkeys(_PADDINGS, px(padding))
    element.style |= {"width": "100%", "max-width": px(2 * (half + padding))}
    element.style |= {"margin-left": "auto", "margin-right": "auto"}
    for style in element.variants.values():
        if style.keys() & _PADDINGS:
            style["max-width"] = "none"
