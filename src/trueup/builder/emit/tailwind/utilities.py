"""Declarations as Tailwind utilities. A value that Tailwind has no name for gets one in the theme, after its part."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from trueup.builder.emit.stylesheet import SHORTHANDS, shortened
from trueup.builder.emit.tailwind import scale
from trueup.builder.emit.tailwind.keywords import KEYWORDS, UNSET
from trueup.builder.emit.tailwind.scale import near
from trueup.builder.markup import SIDES, Style, px, slug, unused_word

_WIDTHS = {"width": "w", "min-width": "min-w", "max-width": "max-w", "flex-basis": "basis"}
_SPACED = {
    **{
        f"{name}{part}": f"{name[0]}{short}"
        for name in ("margin", "padding")
        for part, short in (("", ""), ("-inline", "x"), ("-block", "y"), *((f"-{side}", side[0]) for side in SIDES))
    },
    **_WIDTHS,
    **{side: side for side in (*SIDES, "inset", "gap")},
    "height": "h",
    "min-height": "min-h",
    "max-height": "max-h",
    "row-gap": "gap-y",
    "column-gap": "gap-x",
    "text-indent": "indent",
}
_BORDERS = {
    "border-width": "border",
    "border-inline-width": "border-x",
    "border-block-width": "border-y",
    **{f"border-{side}-width": f"border-{side[0]}" for side in SIDES},
}
_CORNERS = {
    "border-top-left-radius": "rounded-tl",
    "border-top-right-radius": "rounded-tr",
    "border-bottom-right-radius": "rounded-br",
    "border-bottom-left-radius": "rounded-bl",
}
_THEMED = {
    **{name: (prefix, "spacing") for name, prefix in _SPACED.items()},
    **{name: (prefix, "radius") for name, prefix in {**_CORNERS, "border-radius": "rounded"}.items()},
    "max-width": ("max-w", "container"),
    "color": ("text", "color"),
    "background-color": ("bg", "color"),
    "border-color": ("border", "color"),
    "accent-color": ("accent", "color"),
    "font-family": ("font", "font"),
    "font-size": ("text", "text"),
    "font-weight": ("font", "font-weight"),
    "letter-spacing": ("tracking", "tracking"),
    "line-height": ("leading", "leading"),
    "aspect-ratio": ("aspect", "aspect"),
    "box-shadow": ("shadow", "shadow"),
    "background-image": ("bg", "background-image"),
    "grid-template-columns": ("grid-cols", "grid-template-columns"),
}
"""Each property's class prefix, and its namespace in the theme."""
_COUNTED = {"z-index": "z", "order": "order", "flex": "flex"}
_STEP_TOKEN = re.compile(r"--(text|radius)-(\d*x[sl]|sm|md|base|lg)")
"""The site's own steps, whose names Tailwind uses for other lengths."""
_RIVALS = (("color", "text", "shadow", "background-image"), ("font", "font-weight"), ("spacing", "container"))
"""Namespaces whose classes share a prefix, so that one name cannot be in two of them."""
_PILL = 999


@dataclass
class Utilities:
    given: dict[str, str]
    """The site's tokens."""
    theme: dict[str, str] = field(init=False)
    rules: dict[str, Style] = field(default_factory=dict)
    """What each utility that was used declares."""
    custom: dict[str, Style] = field(default_factory=dict)
    """Those that Tailwind lacks, and must be taught."""

    def __post_init__(self) -> None:
        self.theme = {token: value for token, value in self.given.items() if not _STEP_TOKEN.fullmatch(token)}

    def plain(self, value: str) -> str:
        """A value with the site's own steps written out, in pixels."""
        value = re.sub(rf"var\(({_STEP_TOKEN.pattern})\)", lambda found: self.given[found[1]], value)
        return px(16 * float(value[:-3])) if re.fullmatch(r"[\d.]+rem", value) else value

    def of(self, style: Style, part: str, size: float) -> Iterator[str]:
        """The classes of a part whose type has this size."""
        plain = {
            name: UNSET.get(name, value) if value == "unset" else self.plain(value) for name, value in style.items()
        }
        for name, value in _split(plain).items():
            utility, declared = _built_in(name, value, size) or self._own(name, value, part)
            self.rules[utility] = {name: declared}
            yield utility

    def _own(self, name: str, value: str, part: str) -> tuple[str, str]:
        if name in _THEMED and value not in ("unset", "inherit", "initial"):
            prefix, space = _THEMED[name]
            token = self._token(space, value, _token_names(name, value, part))
            return f"{prefix}-{token.removeprefix(f'--{space}-')}", f"var({token})"
        known = next((utility for utility, style in self.custom.items() if style == {name: value}), None)
        words = slug(name, 6)
        wanted = f"{words}-{slug(value)}" if re.fullmatch(r"[a-z-]+", value) else f"{words}-of-{part}"
        utility = known or unused_word([wanted], {*self.custom, *self.rules})
        self.custom[utility] = {name: value}
        return utility, value

    def _token(self, space: str, value: str, names: list[str]) -> str:
        if value.startswith(f"var(--{space}-") and value.count("(") == 1:
            return value[4:-1]
        if (length := pixels(value)) is not None:
            value = f"{round(length / 16, 4):g}rem"
        own = {token: held for token, held in self.theme.items() if token.startswith(f"--{space}-")}
        known = (token for token, held in own.items() if held == value or _is_near(space, held, value))
        if token := next(known, None):
            return token
        rivals = next((spaces for spaces in _RIVALS if space in spaces), (space,))
        taken = {token.removeprefix(f"--{one}-") for one in rivals for token in self.theme}
        token = f"--{space}-{unused_word(names, taken)}"
        self.theme[token] = value
        return token


def pixels(value: str) -> float | None:
    return float(value.removesuffix("px")) if re.fullmatch(r"-?[\d.]+px|0", value) else None


def _is_near(space: str, held: str, value: str) -> bool:
    """Whether a length of the theme can stand for this one."""
    if space not in ("spacing", "container") or not re.fullmatch(r"([\d.]+rem){2}", held + value):
        return False
    return 0 <= 16 * (float(held[:-3]) - float(value[:-3])) <= scale.BOX_REACH


def _token_names(name: str, value: str, part: str) -> list[str]:
    part = re.sub(r"\btext\b", "copy", part)
    if "auto-fit" in value:
        return ["fluid", f"{part}-fluid"]
    if value.startswith("max(") and name.startswith(("margin", "padding")):
        return ["gutter", f"{part}-gutter"]
    if name in SIDES or name.startswith(("margin", "padding")):
        return [f"{part}-{'inset' if name.startswith('padding') else 'offset'}", f"{part}-{name}"]
    return [part] if name in _WIDTHS else [part, f"{part}-{name.rpartition('-')[2]}"]


def _split(style: Style) -> Style:
    """A utility holds one length, so only sides that are equal share one."""
    return {name: value for short in shortened(style).items() for name, value in _longhands(*short, style).items()}


def _longhands(name: str, value: str, style: Style) -> Style:
    if name in SHORTHANDS and name not in style:
        sides = [(side := SHORTHANDS[name].format(one), style[side]) for one in SIDES]
        if len({length for _, length in sides}) > 1:
            return shortened(dict(sides[1::2])) | shortened(dict(sides[0::2]))
    if name == "gap" and len({style[one] for one in ("row-gap", "column-gap") if one in style}) > 1:
        return {one: style[one] for one in ("column-gap", "row-gap")}
    if name == "border-radius" and re.fullmatch(r"\S+( \S+){3}", value):
        return dict(zip(_CORNERS, value.split(), strict=True))
    if name == "flex" and re.fullmatch(r"[01] [01] \S+", value):
        return dict(zip(("flex-grow", "flex-shrink", "flex-basis"), value.split(), strict=True))
    return {name: value}


def _built_in(name: str, value: str, size: float) -> tuple[str, str] | None:
    """Tailwind's own class for this value or for one near enough, with the value that the class has."""
    if found := KEYWORDS.get(name, {}).get(value):
        return found, value
    length, number = pixels(value), float(value) if re.fullmatch(r"-?[\d.]+", value) else None
    if name in _SPACED:
        return _space(name, value, length)
    if name in _BORDERS and length is not None and length.is_integer():
        return _BORDERS[name] + (f"-{length:g}" if length != 1 else ""), value
    if name in _COUNTED and number is not None and number.is_integer():
        return f"{'-' if number < 0 else ''}{_COUNTED[name]}-{abs(number):g}", value
    if name == "opacity" and number is not None:
        return f"opacity-{5 * round(20 * number)}", f"{round(20 * number) / 20:g}"
    if name == "grid-template-columns" and (count := re.fullmatch(r"repeat\((\d+), (1fr|minmax\(0, 1fr\))\)", value)):
        return f"grid-cols-{count[1]}", value
    if name.endswith("-radius") and length is not None:
        if length >= _PILL:
            return f"{_THEMED[name][0]}-full", value
        step = near(scale.RADII, length, max(1, scale.RADIUS_SHARE * length))
        return (f"{_THEMED[name][0]}-{step}", px(scale.RADII[step])) if step and name in _THEMED else None
    return _type(name, value, size, length, number)


def _space(name: str, value: str, length: float | None) -> tuple[str, str] | None:
    prefix = _SPACED[name]
    if length is None:
        is_size = name.endswith(("width", "height"))
        words = {"100%": "full", "fit-content": "fit", "max-content": "max"} if is_size else {}
        is_share = name in _WIDTHS and re.fullmatch(r"[\d.]+%", value)
        if is_share and (share := near(scale.FRACTIONS, float(value[:-1]), scale.FRACTION_REACH)):
            return f"{prefix}-{share}", f"calc({share.replace('/', ' / ')} * 100%)"
        word = {"auto": "auto", **words}.get(value)
        return (f"{prefix}-{word}", value) if word else None
    steps = (scale.WIDTHS | scale.STEPS) if name in _WIDTHS else scale.STEPS
    if name in _WIDTHS:
        step = near(steps, length, 0, max(1, scale.WIDTH_SHARE * length))
    else:
        step = near(steps, abs(length), scale.BOX_REACH)
    if step is None:
        return None
    sign = -1 if length < 0 < steps[step] else 1
    return f"{'-' if sign < 0 else ''}{prefix}-{step}", px(sign * steps[step])


def _type(name: str, value: str, size: float, length: float | None, number: float | None) -> tuple[str, str] | None:
    if name == "font-size" and length and (step := near(scale.SIZES, length, scale.SIZE_SHARE * length)):
        return f"text-{step}", px(scale.SIZES[step])
    if name == "font-weight" and number in range(100, 1000, 100):
        return f"font-{scale.WEIGHTS[int(value) // 100 - 1]}", value
    if name == "line-height" and number and (step := near(scale.LEADING, number, scale.LINE_REACH / size)):
        return f"leading-{step}", f"{scale.LEADING[step]:g}"
    if name == "line-height" and length is not None and (step := near(scale.STEPS, length, scale.LINE_REACH)):
        return f"leading-{step}", px(scale.STEPS[step])
    if name == "letter-spacing" and re.fullmatch(r"-?[\d.]+em|0", value):
        step = near(scale.TRACKING, float(value.removesuffix("em")), scale.TRACKING_REACH)
        return (f"tracking-{step}", f"{scale.TRACKING[step]:g}em") if step else None
    return None
