"""The spacing scale and the container as custom properties. Large spaces and large type shrink with the window."""

import math
import re
from collections import Counter

from trueup.builder.emit.site import Site
from trueup.builder.markup import PHONE, Style, Tag, unused
from trueup.builder.tokens.spacing import SPACE_PROPERTY, on_phones

_MEDIUM = 16
"""The step nearest to this is named `md`."""
_NAMES = {-2: "xs", -1: "sm", 0: "md", 1: "lg", 2: "xl"}
_INSET = re.compile(r"max\((\d+px), 50% - ([\d.]+)px\)")
_FULL_SIZE = 0.95
"""Of the design's width. From there up nothing shrinks, so that a scroll bar changes nothing."""
_NARROWEST_FLUID = 900


def name_spacing(site: Site, width: float | None) -> None:
    """`width` is that of each page's one design. With none, narrower widths have designs, and nothing shrinks."""
    elements = [one for page in site.pages for one in page.body.walk()]
    styles = [style for one in elements for _, style in one.styles()]
    width = width if width and width > _NARROWEST_FLUID else None
    if width:
        _shrink_type(site, elements, width)
        _drop_phone_spaces(elements)
    spaces = [(style, name) for style in styles for name in style if SPACE_PROPERTY.fullmatch(name)]
    used = [
        step for step in sorted(site.spaces) if any(style[name].lstrip("-") == f"{step}px" for style, name in spaces)
    ]
    medium = min(range(len(used)), key=lambda index: abs(used[index] - _MEDIUM), default=0)
    given = {value: token for token, value in site.tokens.items() if token.startswith("--spacing-")}
    tokens = {}
    for index, step in enumerate(used):
        place = index - medium
        name = _NAMES.get(place) or f"{abs(place) - 1}{'xl' if place > 0 else 'xs'}"
        tokens[f"{step}px"] = token = given.get(f"{step}px") or unused(f"--spacing-{name}", set(site.tokens))
        site.tokens.setdefault(token, _between(on_phones(step), step, width))
    for style, name in spaces:
        if token := tokens.get(style[name].lstrip("-"), ""):
            style[name] = f"calc(-1 * var({token}))" if style[name].startswith("-") else f"var({token})"
    _name_container(site, spaces)


def _between(least: float, most: float, width: float | None) -> str:
    if not width or least >= most:
        return _rem(most)
    return f"clamp({_rem(least)}, {math.ceil(1000 * most / (width * _FULL_SIZE)) / 10:g}vw, {_rem(most)})"


def _rem(length: float) -> str:
    return f"{round(length / 16, 4):g}rem"


def _drop_phone_spaces(elements: list[Tag]) -> None:
    """The token now does what these rules did."""
    for element in elements:
        phone = element.variants.get(PHONE, {})
        for name in [name for name in phone if SPACE_PROPERTY.fullmatch(name)]:
            wide, narrow = (re.fullmatch(r"(\d+)px", style.get(name, "")) for style in (element.style, phone))
            if wide and narrow and int(narrow[1]) < int(wide[1]) > on_phones(int(wide[1])):
                del phone[name]


def _shrink_type(site: Site, elements: list[Tag], width: float) -> None:
    smallest: dict[str, float] = {}
    for element in elements:
        token = re.fullmatch(r"var\((.+)\)", element.style.get("font-size", ""))
        phone = element.variants.get(PHONE, {})
        if token and site.tokens[token[1]].endswith("rem") and phone.get("font-size", "").endswith("px"):
            smallest[token[1]] = min(smallest.get(token[1], math.inf), float(phone.pop("font-size")[:-2]))
    for name, least in smallest.items():
        site.tokens[name] = _between(least, 16 * float(site.tokens[name].removesuffix("rem")), width)


def _name_container(site: Site, spaces: list[tuple[Style, str]]) -> None:
    """The commonest space between the window's edge and the content is the page's own."""
    insets = Counter(style[name] for style, name in spaces if _INSET.fullmatch(style[name]))
    if found := insets and _INSET.fullmatch(insets.most_common(1)[0][0]):
        site.tokens["--container"] = _rem(2 * float(found[2]))
        site.tokens["--page-inset"] = f"max({found[1]}, 50% - var(--container) / 2)"
        for style, name in spaces:
            if style[name] == found[0]:
                style[name] = "var(--page-inset)"
