import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import tinycss2

from trueup.checks.evidence import Evidence, collector
from trueup.checks.partial_credit import MOST_FINDINGS
from trueup.checks.registry import check
from trueup.core.color import Color
from trueup.core.finding import Finding, Severity

_COLOR_FUNCTIONS = ("rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color")
_TAKES_COLOR = re.compile(
    r".*color|background(-image)?|fill|stroke|.*-shadow|border(-(top|right|bottom|left))?|outline"
)


@dataclass(frozen=True)
class Sheets:
    rules: tuple[tuple[str, str], ...]
    """Each selector with its declarations, style attributes included."""


@collector(Sheets)
async def _collect(evidence: Evidence) -> Sheets:
    return Sheets(tuple((selector, css) for selector, css in await evidence.tab.probe("sheets.declarations")))


@check("css-variables", version=1, severity=Severity.SEVERE)
def css_variables(sheets: Sheets, *, at_least: int = 3) -> Iterator[Finding]:
    """Colours are written only in custom properties, and `at_least` so many declarations take theirs from one."""
    literal, uses = [], 0
    for selector, css in sheets.rules:
        for one in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
            if one.type != "declaration" or one.name.startswith("--"):
                continue
            takes_color = bool(_TAKES_COLOR.fullmatch(one.lower_name))
            uses += takes_color and "var(" in tinycss2.serialize(one.value)
            if color := next(_colors(one.value, named=takes_color), None):
                message = f"has {color} written into {one.lower_name}; take it from a custom property"
                literal.append(Finding(message, selector=selector, expected="var(--…)", actual=color))
    yield from literal[:MOST_FINDINGS]
    if not literal and uses < at_least:
        yield Finding(f"{uses} declarations take a colour from a custom property; expected {at_least} or more")


def _colors(tokens: Iterable[Any], *, named: bool) -> Iterator[str]:
    """The literal colours in CSS tokens. A fallback inside var(), `transparent` and `currentcolor` do not count."""
    for token in tokens:
        text = token.serialize()
        if token.type == "function" and token.lower_name not in (*_COLOR_FUNCTIONS, "var", "url"):
            yield from _colors(token.arguments, named=named)
        elif token.type == "hash" or (token.type == "ident" and named) or token.type == "function":
            color = Color.parse(text)
            is_wide = color is None and token.type == "function" and token.lower_name in _COLOR_FUNCTIONS
            if (color and color.alpha) or (is_wide and "var(" not in text):
                yield color.hex if color else text
