"""Colours, fonts, the type scale, radii and shadows as named custom properties."""

import colorsys
import re
from collections import Counter
from collections.abc import Iterator, Mapping

from trueup.builder.emit.site import Site
from trueup.builder.markup import PHONE, Style, slug, unused
from trueup.core.color import BLACK, Color

_COLOR = re.compile(r"light-dark\(#\w+, #\w+\)|#[0-9a-f]{6,8}\b")
_HUES = (
    (15, "red"),
    (42, "orange"),
    (68, "yellow"),
    (160, "green"),
    (195, "teal"),
    (255, "blue"),
    (290, "purple"),
    (340, "pink"),
    (361, "red"),
)
_VIVID = 90
"""The chroma from which a colour can be the primary or the secondary one."""
_GREY = 16
_SIZES = ("sm", "md", "lg", "xl")
_SPACE_OF = {"font-family": "font", "font-size": "text", "border-radius": "radius", "box-shadow": "shadow"}
_NAMESPACES = ("color", "font", "text", "radius", "shadow", "spacing")


class _Theme:
    """The site's custom properties, as they are named."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.known: dict[tuple[str, str], str] = {}
        """The token of each value, by its namespace and the value."""

    def define(self, space: str, value: str, name: str, written: str = "") -> None:
        if (space, value) not in self.known:
            self.add(space, value, name, written)

    def add(self, space: str, value: str, name: str, written: str = "") -> None:
        token = unused(f"--{space}-{name}", set(self.site.tokens))
        self.site.tokens[token] = written or value
        self.known.setdefault((space, value), token)

    def use_in(self, style: Style, *, is_conditional: bool) -> None:
        for name, value in style.items():
            if name == "font-size" and is_conditional:
                continue
            if token := self.known.get((_SPACE_OF.get(name, ""), value)):
                style[name] = f"var({token})"
            elif "url(" not in value and "background-blend-mode" not in style:
                style[name] = _COLOR.sub(self._color, value)

    def _color(self, found: re.Match[str]) -> str:
        token = self.known.get(("color", found[0]))
        return f"var({token})" if token else found[0]


def name_tokens(site: Site, given: Mapping[str, str]) -> None:
    """Replace values by `var()`. A value that a given token has takes that token's name."""
    elements = [element for page in site.pages for element in page.body.walk()]
    styles = [style for element in elements for _, style in element.styles()]
    body, theme = site.pages[0].body.style, _Theme(site)
    for name, value in given.items():
        space, value = _classified(name, value)
        dashed = slug(re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name), 8)
        short = re.sub(rf"^({space}s?|colou?rs?|font-sizes?|font-family|font-families|radii)-", "", dashed)
        theme.add(space, value, short or "token")
    _define_colors(theme, styles, body)
    for value in _values(styles, "font-family"):
        heads = any(one.style.get("font-family") == value and re.fullmatch(r"h\d", one.tag) for one in elements)
        other = "mono" if "monospace" in value else "heading" if heads else "accent"
        theme.define("font", value, "body" if value == body.get("font-family") else other)
    for value, name in _type_scale(
        _values([one.style for one in elements], "font-size"), body.get("font-size", "16px")
    ):
        theme.define("text", value, name, f"{round(float(value[:-2]) / 16, 5):g}rem")
    radii = [value for value in _values(styles, "border-radius") if re.fullmatch(r"\d{1,2}px", value)]
    for index, value in enumerate(sorted(radii, key=lambda value: int(value[:-2]))):
        theme.define("radius", value, _step_name(index))
    for index, value in enumerate(value for value in _values(styles, "box-shadow") if value != "none"):
        theme.define("shadow", value, _step_name(index))
    for variant, style in (entry for element in elements for entry in element.styles()):
        theme.use_in(style, is_conditional=variant == PHONE)
    site.tokens = dict(sorted(site.tokens.items(), key=lambda entry: _NAMESPACES.index(entry[0].split("-")[2])))


def _define_colors(theme: _Theme, styles: list[Style], body: Style) -> None:
    known, darks = theme.known, theme.site.dark_tokens
    given = {value: token for (space, value), token in known.items() if space == "color"}
    unthemed = {value for style in styles for value in style.values()}
    for value, name in _color_names(styles, body):
        light, *dark = re.findall(r"#\w+", value)
        if near := next((token for held, token in given.items() if _is_near(held, value)), None):
            known.setdefault(("color", value), near)
        token = known.get(("color", light))
        if dark and token and token not in darks and light not in unthemed:
            known["color", value] = token
        theme.define("color", value, name, light)
        if dark:
            darks[known["color", value]] = dark[0]


def _is_near(one: str, other: str) -> bool:
    """A colour read from a picture is a step or two off the one that was meant."""
    a, b = Color.parse(one), Color.parse(other)
    return bool(a and b and a.alpha == b.alpha and max(abs(x - y) for x, y in zip(a.rgb, b.rgb, strict=True)) <= 3)


def _classified(name: str, value: str) -> tuple[str, str]:
    if color := Color.parse(value):
        return "color", color.hex
    if length := re.fullmatch(r"(-?\d*\.?\d+)(px|rem)", value):
        value = f"{float(length[1]) * (16 if length[2] == 'rem' else 1):g}px"
        hints = {"radius": "radi|round", "text": "font|text|type"}
    elif re.match(r"(inset )?-?\d\S* -?\d", value):
        return "shadow", value
    else:
        hints = {"shadow": "shadow|elevation", "font": "font|type"}
    return next((space for space, words in hints.items() if re.search(words, name, re.IGNORECASE)), "spacing"), value


def _values(styles: list[Style], name: str) -> list[str]:
    return [
        value
        for value, _ in Counter(style[name] for style in styles if name in style).most_common()
        if value not in ("inherit", "unset")
    ]


def _step_name(index: int) -> str:
    return _SIZES[index] if index < len(_SIZES) else f"{index - 2}xl"


def _type_scale(sizes: list[str], usual: str) -> Iterator[tuple[str, str]]:
    ordered = sorted({*sizes, usual}, key=lambda size: float(size[:-2]))
    for index, size in enumerate(ordered):
        steps = index - ordered.index(usual)
        named = {-2: "xs", -1: "sm", 0: "base", 1: "lg", 2: "xl"}
        yield size, named.get(steps) or f"{abs(steps) - 1}{'xl' if steps > 0 else 'xs'}"


def _color_names(styles: list[Style], body: Style) -> Iterator[tuple[str, str]]:
    """Each colour with a name for its role, the most used first."""
    uses: dict[str, Counter[str]] = {}
    for style in (style for style in styles if "background-blend-mode" not in style):
        for name, value in style.items():
            for found in _COLOR.findall(value) if name != "box-shadow" and "url(" not in value else ():
                uses.setdefault(found, Counter())[name.partition("-")[0]] += 1
    ink, page = (_light(body.get(name, usual)) for name, usual in (("color", "#000"), ("background-color", "#fff")))
    roles = {body.get("color"): "text", body.get("background-color"): "page"}
    brand, taken = ["primary", "secondary", "accent"], {"text", "page"}
    for value, used in sorted(uses.items(), key=lambda entry: -entry[1].total()):
        color = _light(value)
        if value in roles:
            names = [roles[value]]
        elif _chroma(color) > _VIVID and color.alpha == 1:
            names = [brand.pop(0)] if brand else [_hue(color), f"{_hue(color)}-{_tone(color)}"]
        else:
            names = _neutral_names(color, used.most_common(1)[0][0], ink, page)
        name = next((one for one in names if one not in taken or value in roles), names[-1])
        taken.add(name)
        yield value, name


def _neutral_names(color: Color, use: str, ink: Color, page: Color) -> list[str]:
    """Names for a colour by what it is mostly used for and how it stands between the page's and the text's."""
    between = (_lightness(color) - _lightness(page)) / (_lightness(ink) - _lightness(page) or 1)
    if use == "color":
        kinds = (
            ["strong", "heading"] if between > 1 else ["muted", "subtle", "faint"] if between > 0.25 else ["inverse"]
        )
        stem = "text"
    elif use == "border":
        stem, kinds = "border", ["", "strong" if between > 0.3 else "subtle"]
    else:
        stem = "surface"
        kinds = ["overlay"] if color.alpha < 1 else ["inverse", "strong"] if between > 0.6 else ["", "muted", "subtle"]
    return [f"{stem}-{kind}".rstrip("-") for kind in (*kinds, _hue(color), f"{_hue(color)}-{_tone(color)}")]


def _light(value: str) -> Color:
    return Color.parse(next(iter(re.findall(r"#\w+", value)), "#000")) or BLACK


def _chroma(color: Color) -> int:
    return max(color.rgb) - min(color.rgb)


def _lightness(color: Color) -> float:
    return (max(color.rgb) + min(color.rgb)) / 510


def _tone(color: Color) -> str:
    return "light" if _lightness(color) > 0.5 else "dark"


def _hue(color: Color) -> str:
    if _chroma(color) < _GREY:
        return "gray"
    hue = colorsys.rgb_to_hls(*(channel / 255 for channel in color.rgb))[0]
    return next(name for end, name in _HUES if hue * 360 < end)
