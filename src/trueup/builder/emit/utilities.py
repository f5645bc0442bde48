"""Declarations as Tailwind utilities. A value that Tailwind has no name for gets one in the theme."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from trueup.builder.emit.stylesheet import SHORTHANDS, shortened
from trueup.builder.markup import SIDES, Style, slug, unused

_KEYWORDS = {
    "display": {
        "flex": "flex",
        "grid": "grid",
        "block": "block",
        "inline": "inline",
        "none": "hidden",
        "contents": "contents",
    },
    "position": {"relative": "relative", "absolute": "absolute", "sticky": "sticky"},
    "isolation": {"isolate": "isolate"},
    "z-index": {"-1": "-z-1", "1": "z-1"},
    "max-width": {"none": "max-w-none"},
    "pointer-events": {"none": "pointer-events-none"},
    "flex": {"1": "flex-1"},
    "order": {"1": "order-1"},
    "flex-direction": {"column": "flex-col", "row": "flex-row"},
    "flex-wrap": {"wrap": "flex-wrap"},
    "flex-shrink": {"0": "shrink-0"},
    "align-items": {
        "center": "items-center",
        "flex-start": "items-start",
        "start": "items-start",
        "flex-end": "items-end",
    },
    "justify-content": {"center": "justify-center", "flex-end": "justify-end", "space-between": "justify-between"},
    "text-align": {name: f"text-{name}" for name in ("left", "center", "right", "justify")},
    "white-space": {"nowrap": "whitespace-nowrap", "normal": "whitespace-normal"},
    "font-style": {"italic": "italic", "normal": "not-italic"},
    "text-decoration-line": {"underline": "underline", "line-through": "line-through", "none": "no-underline"},
    "text-transform": {"none": "normal-case", **{case: case for case in ("uppercase", "lowercase", "capitalize")}},
    "overflow": {"hidden": "overflow-hidden"},
    "overflow-x": {"auto": "overflow-x-auto"},
    "object-fit": {"cover": "object-cover"},
    "table-layout": {"fixed": "table-fixed", "auto": "table-auto"},
    "background-size": {"cover": "bg-cover"},
    "background-position": {"center": "bg-center"},
    "background-color": {"transparent": "bg-transparent"},
    "color": {"inherit": "text-inherit"},
    "border-color": {"transparent": "border-transparent"},
    "border-style": {"dashed": "border-dashed", "dotted": "border-dotted"},
    "border-radius": {"999px": "rounded-full"},
    "box-shadow": {"none": "shadow-none"},
    "opacity": {"1": "opacity-100"},
}
_SPACED = {
    **{
        f"{name}{part}": f"{name[0]}{short}"
        for name in ("margin", "padding")
        for part, short in (("", ""), ("-inline", "x"), ("-block", "y"), *((f"-{side}", side[0]) for side in SIDES))
    },
    "width": "w",
    "min-width": "min-w",
    "max-width": "max-w",
    "height": "h",
    "max-height": "max-h",
    "gap": "gap",
    "row-gap": "gap-y",
    "column-gap": "gap-x",
    "text-indent": "indent",
    "line-height": "leading",
    **{side: side for side in SIDES},
}
_BORDERS = {
    "border-width": "border",
    "border-inline-width": "border-x",
    "border-block-width": "border-y",
    **{f"border-{side}-width": f"border-{side[0]}" for side in SIDES},
}
_THEMED = {
    "color": ("text", "color"),
    "background-color": ("bg", "color"),
    "border-color": ("border", "color"),
    "font-family": ("font", "font"),
    "font-size": ("text", "text"),
    "font-weight": ("font", "font-weight"),
    "letter-spacing": ("tracking", "tracking"),
    "line-height": ("leading", "leading"),
    "border-radius": ("rounded", "radius"),
    "box-shadow": ("shadow", "shadow"),
    "background-image": ("bg", "background-image"),
    "grid-template-columns": ("grid-cols", "grid-template-columns"),
}
_WEIGHTS = ("thin", "extralight", "light", "normal", "medium", "semibold", "bold", "extrabold", "black")


@dataclass
class Utilities:
    tokens: dict[str, str]
    rules: dict[str, Style] = field(default_factory=dict)
    """What each utility that was used declares."""
    custom: dict[str, Style] = field(default_factory=dict)
    """Those that Tailwind lacks, and must be taught."""

    def of(self, style: Style, role: str) -> Iterator[str]:
        for name, value in _split(style).items():
            utility, declared = self._utility(name, value, role)
            self.rules[utility] = {name: declared}
            yield utility

    def _utility(self, name: str, value: str, role: str) -> tuple[str, str]:
        if found := _KEYWORDS.get(name, {}).get(value) or _by_number(name, value):
            return found, value
        if value not in ("unset", "inherit") and (name in _THEMED or name in _SPACED):
            prefix, space = _THEMED.get(name) or (_SPACED[name], "spacing")
            token = self._token(space, value, role)
            return f"{prefix}-{token.removeprefix(f'--{space}-')}", f"var({token})"
        known = next((utility for utility, style in self.custom.items() if style == {name: value}), None)
        wanted = f"{name}-{slug(value)}" if value.isalpha() else f"{role or 'custom'}-{name}-rule"
        utility = known or unused(wanted, {*self.custom, *self.rules})
        self.custom[utility] = {name: value}
        return utility, value

    def _token(self, space: str, value: str, role: str) -> str:
        if value.startswith(f"var(--{space}-") and value.count("(") == 1:
            return value[4:-1]
        known = next(
            (token for token, held in self.tokens.items() if held == value and token.startswith(f"--{space}-")), None
        )
        name = role or "custom"
        if space == "font-weight":
            name = _WEIGHTS[int(value) // 100 - 1] if int(value) % 100 == 0 and int(value) <= 900 else f"w{value}"
        elif value.startswith("max("):
            name = "gutter"
        token = known or unused(f"--{space}-{name}", set(self.tokens))
        self.tokens[token] = value
        return token


def _split(style: Style) -> Style:
    """A utility holds one length, so only sides that are equal share one."""
    result = shortened(style)
    for short, pattern in SHORTHANDS.items():
        sides = {pattern.format(side): style.get(pattern.format(side), "") for side in SIDES}
        if short in result and len(set(sides.values())) > 1:
            del result[short]
            names = list(sides)
            for pair in (names[0::2], names[1::2]):
                result |= shortened({name: sides[name] for name in pair})
    return result


def _by_number(name: str, value: str) -> str:
    whole = re.fullmatch(r"(-?)(\d+)px|0", value)
    sign, pixels = (whole[1] or "", int(whole[2] or 0)) if whole else ("", 0)
    if name in _BORDERS and whole:
        return _BORDERS[name] + f"-{pixels}" * (pixels != 1)
    if name in _SPACED and whole:
        return f"{sign}{_SPACED[name]}-{pixels / 4:g}"
    if name in _SPACED and (keyword := {"auto": "auto", "100%": "full", "fit-content": "fit"}.get(value)):
        return f"{_SPACED[name]}-{keyword}"
    if name == "aspect-ratio" and re.fullmatch(r"\d+ / \d+", value):
        return f"aspect-{value.replace(' ', '')}"
    if name == "grid-template-columns" and (count := re.fullmatch(r"repeat\((\d+), 1fr\)|1fr", value)):
        return f"grid-cols-{count[1] or 1}"
    return ""
