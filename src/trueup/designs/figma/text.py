"""Figma's text nodes, as its REST API spells them."""

import re
from dataclasses import replace
from itertools import groupby
from typing import Literal

from trueup.designs.figma.styles import FigmaStyler
from trueup.designs.layers import css
from trueup.designs.layers.guards import Json, number, words
from trueup.designs.layers.line_breaks import break_characters, cased
from trueup.designs.layers.model import Lettering, StyledSpan
from trueup.text.fonts import Font

_ALIGNS: dict[str, Literal["center", "right", "justify"]] = {
    "CENTER": "center",
    "RIGHT": "right",
    "JUSTIFIED": "justify",
}


def lettering_of(node: Json, styler: FigmaStyler) -> Lettering | None:
    """A node from a `.fig` file also has `glyphLines`, and counts in characters where the API counts UTF-16 units."""
    content = break_characters(words(node.get("characters")))
    if not content.strip():
        return None
    base, table = {"fills": node.get("fills"), **node["style"]}, node.get("styleOverrideTable") or {}
    marks, ids, at = node.get("characterStyleOverrides") or [], [], 0
    for character in content:
        ids.append(marks[at] if at < len(marks) else 0)
        at += 2 if ord(character) > 0xFFFF and "glyphLines" not in node else 1
    markers = _list_markers(content, node.get("lineTypes") or [])
    spans = []
    for style_id, group in groupby(range(len(content)), key=ids.__getitem__):
        own = table.get(str(style_id), {})
        style = base | own | ({"italic": own.get("italic")} if "fontPostScriptName" in own else {})
        text = "".join(markers.get(place, "") + content[place] for place in group)
        spans.append(replace(span_of(style, styler), text=cased(text, str(style.get("textCase")).lower())))
    sizing = base.get("textAutoResize")
    most_lines = None
    if base.get("textTruncation") == "ENDING" or sizing == "TRUNCATE":
        fitting = (styler.height + 1) // (spans[0].line_height or spans[0].size * 1.2)
        most_lines = max(1, int(number(base.get("maxLines")) or fitting))
    lettering = Lettering(
        tuple(spans),
        _ALIGNS.get(base.get("textAlignHorizontal", ""), "left"),
        {"CENTER": 0.5, "BOTTOM": 1}.get(base.get("textAlignVertical", ""), 0),
        sizing == "WIDTH_AND_HEIGHT" and styler.height < _height_unwrapped(content, spans, base),
        number(base.get("paragraphSpacing")),
        most_lines,
    )
    return replace(lettering, lines=node.get("glyphLines", ())) if len(lettering.content) == len(content) else lettering


def span_of(style: Json, styler: FigmaStyler) -> StyledSpan:
    color = css.text_color(styler.paints(style.get("fills")), styler.name, styler.warn)
    weight = max(1, min(1000, round(number(style.get("fontWeight"), 400))))
    return StyledSpan(
        "",
        Font(words(style.get("fontFamily")) or "Inter", weight, bool(style.get("italic"))),
        max(1, number(style.get("fontSize"), 12)),
        color,
        number(style.get("letterSpacing")),
        max(0, number(style.get("lineHeightPx"))) or None,
        style.get("textDecoration") == "UNDERLINE",
        style.get("textDecoration") == "STRIKETHROUGH",
    )


def _height_unwrapped(content: str, spans: list[StyledSpan], base: Json) -> float:
    """Text that is told to hug still wraps where auto-layout narrows it. Only its height gives that away."""
    line = max(span.line_height or span.size * 1.5 for span in spans)
    return (len(re.findall("[\n\u2028]", content)) + 1.6) * (line + number(base.get("paragraphSpacing")))


def _list_markers(content: str, kinds: list[str]) -> dict[int, str]:
    markers, at, count = {}, 0, 0
    for paragraph, kind in zip(content.split("\n"), kinds, strict=False):
        count = count + 1 if kind.startswith("ORDERED") else 0
        if count or kind.startswith("UNORDERED"):
            markers[at] = f"{count}. " if count else "• "
        at += len(paragraph) + 1
    return markers
