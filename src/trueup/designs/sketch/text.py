"""Sketch's text layers."""

import re
from dataclasses import replace

from trueup.core.color import BLACK
from trueup.core.scene import Align, Case, Run, TextStyle
from trueup.designs.layers import css
from trueup.designs.layers.guards import Json, number, words
from trueup.designs.sketch.styles import SketchStyler, color_of
from trueup.text.fonts import Font, named_style
from trueup.text.text_frame import TextFrame, plain_breaks, written_run

_ALIGNS: dict[int, Align] = {1: "right", 2: "center", 3: "justify"}
_CASES: dict[int, Case] = {1: "upper", 2: "lower"}
_WEIGHT_AXIS = str(int.from_bytes(b"wght"))


def text_frame_of(layer: Json, style: Json, wording: str | None, styler: SketchStyler) -> TextFrame | None:
    """`wording` is what a symbol's instance says in place of the layer's own text."""
    string = layer["attributedString"]
    if "string" not in string:
        styler.warn(f'The text "{styler.name}" is not drawn: save the file again with Sketch 48 or later.')
        return None
    text_style = style.get("textStyle") or {}
    whole = text_style.get("encodedAttributes") or {}
    units = words(string["string"]).encode("utf-16-le")
    ranges = sorted(string.get("attributes") or (), key=lambda entry: entry["location"])
    if wording is not None or not ranges or style is not layer.get("style", style):
        first = whole if whole and style is not layer.get("style") else ranges[0]["attributes"] if ranges else whole
        parts = [(words(string["string"] if wording is None else wording), first)]
    else:
        edges = [0, *(2 * max(0, entry["location"]) for entry in ranges[1:]), len(units)]
        parts = [
            (units[start:end].decode("utf-16-le", "replace"), entry["attributes"])
            for start, end, entry in zip(edges, edges[1:], ranges, strict=False)
        ]
    runs = tuple(run_of(attributes, text) for text, attributes in parts if text)
    if not "".join(run.text for run in runs).strip():
        return None
    if runs[1:] and len(runs[-1].text) == 1:  # Sketch takes the letter spacing off a text's last letter.
        *rest, before, last = runs
        if replace(last.style, letter_spacing=before.style.letter_spacing) == before.style:
            typed = (before.typed or before.text) + (last.typed or last.text)
            runs = (*rest, written_run(typed, before.style, before.line_height))
    if paints := styler.fills(style):
        color = css.text_color(paints, styler.name, styler.warn)
        runs = tuple(replace(run, style=replace(run.style, color=color)) for run in runs)
    if styler.strokes(style):
        styler.warn(f'The outline around the text "{styler.name}" is not drawn.')
    fonts = (attributes.get("MSAttributedStringFontAttribute") or {} for _, attributes in parts)
    if any((font.get("attributes") or {}).get("featureSettings") for font in fonts):
        styler.warn(f'The font features of "{styler.name}" are left out.')
    paragraph, sizing = parts[0][1].get("paragraphStyle") or {}, layer.get("textBehaviour", 0)
    return TextFrame(
        runs,
        _ALIGNS.get(paragraph.get("alignment", 0), "left"),
        {1: 0.5, 2: 1}.get(text_style.get("verticalAlignment", 0), 0) if sizing == 2 else 0,
        hugs=sizing == 0,
        measured=wording is None,
        paragraph_gap=number(paragraph.get("paragraphSpacing")),
        indent=number(paragraph.get("firstLineHeadIndent")),
        leading="whole-pixels" if layer.get("lineSpacingBehaviour", 2) >= 2 else "above",
    )


def run_of(attributes: Json, text: str = "") -> Run:
    font = (attributes.get("MSAttributedStringFontAttribute") or {}).get("attributes") or {}
    color, paragraph = attributes.get("MSAttributedStringColorAttribute"), attributes.get("paragraphStyle") or {}
    named = _font(words(font.get("name")) or "Helvetica")
    weight = round(number((font.get("variation") or {}).get(_WEIGHT_AXIS), named.weight))
    style = TextStyle(
        max(1, number(font.get("size"), 12)),
        color_of(color) if color else BLACK,
        named.family,
        max(1, min(1000, weight)),
        named.italic,
        number(attributes.get("kerning")),
        bool(attributes.get("underlineStyle")),
        bool(attributes.get("strikethroughStyle")),
        _CASES.get(attributes.get("MSAttributedStringTextTransformAttribute", 0), "none"),
    )
    height = max(0, number(paragraph.get("maximumLineHeight")) or number(paragraph.get("minimumLineHeight")))
    return written_run(plain_breaks(text), style, height or None)


def _font(postscript: str) -> Font:
    """From a name such as "SFProText-SemiboldItalic"."""
    style = named_style(postscript, TextStyle(0))
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", style.family)
    return Font(spaced, style.weight, style.italic)
