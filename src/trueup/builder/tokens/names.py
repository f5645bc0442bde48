"""Colours, fonts, the type scale, radii and shadows as named custom properties."""

import colorsys
import re
from collections import Counter
from collections.abc import Iterator, Mapping

from trueup.builder.emit.site import Site
from trueup.builder.markup import Style, slug, unused
from trueup.core.color import BLACK, WHITE, Color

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

    def use_in(self, style: Style) -> None:
        for name, value in style.items():
            if token := self.known.get((_SPACE_OF.get(name, ""), value)):
                style[name] = f"var({token})"
            elif "url(" not in value:
                style[name] = _COLOR.sub(lambda found: f"var({self.known['color', found[0]]})", value)


def name_tokens(site: Site, given: Mapping[str, str]) -> None:
    """Replace values by `var()`. A value that a given token has takes that token's name."""
    styles = [style for page in site.pages for element in page.body.walk() for _, style in element.styles()]
    body, theme = site.pages[0].body.style, _Theme(site)
    for name, value in given.items():
        space, value = _classified(name, value)
        dashed = slug(re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name), 8)
        short = re.sub(rf"^({space}s?|colou?rs?|font-sizes?|font-family|font-families|radii)-", "", dashed)
        theme.add(space, value, short or "token")
    _define_colors(theme, styles, body)
    for value in _values(styles, "font-family"):
        other = "mono" if "monospace" in value else slug(value.split(",")[0])
        theme.define("font", value, "body" if value == body.get("font-family") else other)
    for value, name in _type_scale(_values(styles, "font-size"), body.get("font-size", "16px")):
        theme.define("text", value, name, f"{round(float(value[:-2]) / 16, 5):g}rem")
    radii = [value for value in _values(styles, "border-radius") if re.fullmatch(r"\d{1,2}px", value)]
    for index, value in enumerate(sorted(radii, key=lambda value: int(value[:-2]))):
        theme.define("radius", value, _step_name(index))
    for index, value in enumerate(value for value in _values(styles, "box-shadow") if value != "none"):
        theme.define("shadow", value, _step_name(index))
    for style in styles:
        theme.use_in(style)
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
    used = Counter(
        found
        for style in styles
        for name, value in style.items()
        if name != "box-shadow" and "url(" not in value
        for found in _COLOR.findall(value)
    )
    roles = {body.get("color"): "ink", body.get("background-color"): "page"}
    spare = ["primary", "secondary"]
    for value, _ in used.most_common():
        color = Color.parse(re.findall(r"#\w+", value)[0]) or BLACK
        if value in roles:
            yield value, roles[value]
        elif _chroma(color) > _VIVID and color.alpha == 1 and spare:
            yield value, spare.pop(0)
        else:
            yield value, _shade_name(color) + (f"-a{round(color.alpha * 100)}" if color.alpha < 1 else "")


def _chroma(color: Color) -> int:
    return max(color.rgb) - min(color.rgb)


def _shade_name(color: Color) -> str:
    """As in Tailwind's palette: a hue, and a number that grows as it darkens."""
    if color.rgb in (WHITE.rgb, BLACK.rgb):
        return "white" if color.rgb == WHITE.rgb else "black"
    hue, light, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in color.rgb))
    tint = next(name for end, name in _HUES if hue * 360 < end)
    if _chroma(color) < 12 + 30 * (1 - abs(2 * light - 1)):
        tint = "gray"
    elif tint == "blue" and saturation < 0.55 and _chroma(color) < 50:
        tint = "slate"
    return f"{tint}-{max(50, round((1 - light) * 10) * 100)}"
