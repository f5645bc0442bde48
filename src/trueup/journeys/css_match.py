"""Whether a computed CSS value is the one that an author wrote."""

import re
from collections.abc import Iterator

import tinycss2

from trueup.core.color import Color
from trueup.journeys.values import Words, words_fit
from trueup.metrics.delta_e import delta_e

_WEIGHTS = {"normal": "400", "bold": "700"}
_COLOR_FUNCTIONS = ("rgb", "rgba", "hsl", "hsla", "hwb")
_Part = Color | tuple[float, str] | str


def style_fits(name: str, wanted: Words, actual: str, *, most_delta_e: float, em: float, rem: float) -> bool:
    if not isinstance(wanted, str):
        return words_fit(wanted, actual)
    if name == "font-family":
        return _first_family(wanted) == _first_family(actual)
    if name == "font-weight":
        wanted = _WEIGHTS.get(wanted, wanted)
    if name == "line-height" and re.fullmatch(r"[\d.]+", wanted):
        wanted += "em"
    if name in ("letter-spacing", "gap", "row-gap", "column-gap"):
        wanted, actual = (value.replace("normal", "0px") for value in (wanted, actual))
    ours, theirs = (list(_parts(value, {"em": em, "rem": rem, "px": 1})) for value in (wanted, actual))
    if re.fullmatch(r"margin|padding|inset|gap|border-(radius|width|color|style)", name):
        ours, theirs = _four_sides(ours), _four_sides(theirs)
    return len(ours) == len(theirs) and all(_same(a, b, most_delta_e) for a, b in zip(ours, theirs, strict=True))


def shown_value(value: str) -> str:
    color = Color.parse(value) if value.startswith("rgb") else None
    return color.hex if color else value or "not set"


def colors_differ(first: Color, second: Color) -> float:
    """ΔE2000, the worse of the two as seen on white and on black, so that transparency counts."""
    grounds = (Color(255, 255, 255), Color(0, 0, 0))
    return max(float(delta_e(first.over(ground).rgb, second.over(ground).rgb)) for ground in grounds)


def _first_family(value: str) -> str:
    return value.split(",")[0].strip(" \"'").casefold().removesuffix(" variable")


def _four_sides(parts: list[_Part]) -> list[_Part]:
    sides = {1: (0, 0, 0, 0), 2: (0, 1, 0, 1), 3: (0, 1, 2, 1)}.get(len(parts))
    return [parts[index] for index in sides] if sides else parts


def _parts(value: str, pixels: dict[str, float]) -> Iterator[_Part]:
    for token in tinycss2.parse_component_value_list(value, skip_comments=True):
        text = token.serialize()
        if token.type == "whitespace":
            continue
        if token.type == "dimension" and token.lower_unit in pixels:
            yield token.value * pixels[token.lower_unit], "px"
        elif token.type == "dimension":
            yield (token.value / 1000, "s") if token.lower_unit == "ms" else (token.value, token.lower_unit)
        elif token.type in ("number", "percentage"):
            yield token.value, "%" if token.type == "percentage" else ""
        elif token.type == "function" and token.lower_name not in _COLOR_FUNCTIONS:
            yield token.lower_name
            yield from _parts(tinycss2.serialize(token.arguments), pixels)
        else:
            yield Color.parse(text) or text.casefold()


def _same(wanted: _Part, actual: _Part, most_delta_e: float) -> bool:
    if isinstance(wanted, Color) and isinstance(actual, Color):
        return colors_differ(wanted, actual) <= most_delta_e + 1e-9
    if isinstance(wanted, Color | str) or isinstance(actual, Color | str):
        return wanted == actual
    # A bare number stands for pixels.
    units_agree = wanted[1] == actual[1] or (wanted[1], actual[1]) == ("", "px")
    return units_agree and abs(wanted[0] - actual[0]) <= (0.1 if actual[1] == "px" else 0.005)
