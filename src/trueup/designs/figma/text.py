"""Figma's text nodes, as its REST API spells them."""

import re
from dataclasses import replace
from itertools import groupby

from trueup.core.scene import Align, Case, Run, TextStyle
from trueup.designs.figma.styles import FigmaStyler
from trueup.designs.layers import css
from trueup.designs.layers.guards import Json, number, words
from trueup.text.text_frame import TextFrame, plain_breaks, written_run

_ALIGNS: dict[str, Align] = {"CENTER": "center", "RIGHT": "right", "JUSTIFIED": "justify"}
_CASES: dict[str, Case] = {
    "UPPER": "upper",
    "LOWER": "lower",
    "TITLE": "title",
    "SMALL_CAPS": "small-caps",
    "SMALL_CAPS_FORCED": "all-small-caps",
}


def text_frame_of(node: Json, styler: FigmaStyler) -> TextFrame | None:
    """A node from a `.fig` file also has `glyphLines`, and counts in characters where the API counts UTF-16 units."""
    content = plain_breaks(words(node.get("characters")))
    if not content.strip():
        return None
    base, table = {"fills": node.get("fills"), **node["style"]}, node.get("styleOverrideTable") or {}
    marks, ids, at = node.get("characterStyleOverrides") or [], [], 0
    for character in content:
        ids.append(marks[at] if at < len(marks) else 0)
        at += 2 if ord(character) > 0xFFFF and "glyphLines" not in node else 1
    markers = _list_markers(content, node.get("lineTypes") or [])
    runs = []
    for style_id, group in groupby(range(len(content)), key=ids.__getitem__):
        own = table.get(str(style_id), {})
        style = base | own | ({"italic": own.get("italic")} if "fontPostScriptName" in own else {})
        text = "".join(markers.get(place, "") + content[place] for place in group)
        runs.append(run_of(text, style, styler))
    if max(node.get("lineIndentations") or [0]) > 1:
        styler.warn(f'The nested list in "{styler.name}" is set as a flat one.')
    sizing = base.get("textAutoResize")
    most_lines = None
    if base.get("textTruncation") == "ENDING" or sizing == "TRUNCATE":
        fitting = (styler.height + 1) // (runs[0].line_height or runs[0].style.size * 1.2)
        most_lines = max(1, int(number(base.get("maxLines")) or fitting))
    frame = TextFrame(
        tuple(runs),
        _ALIGNS.get(base.get("textAlignHorizontal", ""), "left"),
        {"CENTER": 0.5, "BOTTOM": 1}.get(base.get("textAlignVertical", ""), 0),
        sizing == "WIDTH_AND_HEIGHT" and styler.height < _height_unwrapped(content, runs, base),
        number(base.get("paragraphSpacing")),
        most_lines,
        number(base.get("paragraphIndent")),
    )
    return replace(frame, lines=node.get("glyphLines", ())) if len(frame.content) == len(content) else frame


def run_of(text: str, style: Json, styler: FigmaStyler) -> Run:
    flags = (style.get("opentypeFlags") or {}).items()
    own = TextStyle(
        max(1, number(style.get("fontSize"), 12)),
        css.text_color(styler.paints(style.get("fills")), styler.name, styler.warn),
        words(style.get("fontFamily")) or "Inter",
        max(1, min(1000, round(number(style.get("fontWeight"), 400)))),
        bool(style.get("italic")),
        number(style.get("letterSpacing")),
        style.get("textDecoration") == "UNDERLINE",
        style.get("textDecoration") == "STRIKETHROUGH",
        _CASES.get(style.get("textCase", ""), "none"),
        tuple(sorted((tag.lower(), int(bool(on))) for tag, on in flags if re.fullmatch("[A-Za-z0-9]{4}", tag))),
    )
    return written_run(text, own, max(0, number(style.get("lineHeightPx"))) or None)


def _height_unwrapped(content: str, runs: list[Run], base: Json) -> float:
    """Text that is told to hug still wraps where auto-layout narrows it. Only its height gives that away."""
    line = max(run.line_height or run.style.size * 1.5 for run in runs)
    return (len(re.findall("[\n\u2028]", content)) + 1.6) * (line + number(base.get("paragraphSpacing")))


def _list_markers(content: str, kinds: list[str]) -> dict[int, str]:
    markers, at, count = {}, 0, 0
    for paragraph, kind in zip(content.split("\n"), kinds, strict=False):
        count = count + 1 if kind.startswith("ORDERED") else 0
        if count or kind.startswith("UNORDERED"):
            markers[at] = f"{count}. " if count else "• "
        at += len(paragraph) + 1
    return markers
