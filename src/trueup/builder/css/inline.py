"""A paragraph as an element: its type, and its words with their links, emphasis and breaks."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

import numpy as np

from trueup.builder.css.paint import PLAIN_TYPE, is_colorful, surface_style, type_style
from trueup.builder.css.toning import luminance
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Initial, Paragraph, TextToken
from trueup.builder.markup import PHONE, Style, Tag, px
from trueup.core.scene import Node, TextStyle
from trueup.text.shaper import baseline_offset, extents, family_of, width_of

_LINK_CONTRAST = 3
"""What WCAG 2 asks between a link and the text around it, if only its colour marks it."""
_PHONE_LINE = 320
_LARGEST_ON_PHONES = 30
_CAP_CLEARANCE = 0.2
"""In lines."""


def base_style(paragraph: Paragraph) -> TextStyle:
    """Lines under or through text cannot be taken off a part of it, so only what all words share is inherited."""
    tokens = paragraph.tokens
    return replace(
        paragraph.style,
        underline=all(token.style.underline for token in tokens),
        strikethrough=all(token.style.strikethrough for token in tokens),
    )


def text_element(block: Block, paragraph: Paragraph, source: Callable[[Node], str]) -> Tag:
    style = paragraph.style
    element = Tag(block.tag or "p", block.role or "text", type_style(base_style(paragraph), block.inks), block=block)
    element.style["line-height"] = px(paragraph.line_height)
    if paragraph.first_indent:
        element.style["text-indent"] = px(paragraph.first_indent)
    element.children = _words(block, paragraph, source)
    if paragraph.initial:
        element.variants["first-letter"] = _drop_cap(paragraph, paragraph.initial, block)
    if paragraph.overflow:
        _clamp(element, block, paragraph)
    if block.swaps:
        _add_swaps(element, block, source)
    longest = max(width_of(token.text, token.style) for token in paragraph.tokens)
    size = min(
        style.size,
        _LARGEST_ON_PHONES + (style.size - _LARGEST_ON_PHONES) / 4,
        max(20, style.size * _PHONE_LINE / max(longest, 1)),
    )
    if size < style.size - 2 and paragraph.ink.width > _PHONE_LINE:
        element.when(PHONE)["font-size"] = px(size // 2 * 2)
    return element


def _drop_cap(paragraph: Paragraph, initial: Initial, block: Block) -> Style:
    """It ends a little above the bottom of its last line, so that the next one runs under it."""
    style, line = initial.style, paragraph.line_height
    ascent, descent = extents(style)
    baseline = baseline_offset(paragraph.style, line) + initial.drop
    height = max(1, round(2 * ((initial.lines - _CAP_CLEARANCE) * line - baseline) + ascent - descent))
    above, after = baseline - baseline_offset(style, height), initial.width - width_of(paragraph.text[0], style)
    usual = type_style(base_style(paragraph), block.inks)
    own = {name: value for name, value in type_style(style, block.inks).items() if value != usual.get(name)}
    margins = {"margin-top": f"{above / style.size:.2f}em", "margin-right": f"{after / style.size:.2f}em"}
    return own | {"float": "left", "line-height": px(height), **margins}


def _clamp(element: Tag, block: Block, paragraph: Paragraph) -> None:
    """Write the words that the design cuts off, and have CSS cut them off at the same line."""
    base = base_style(paragraph)
    for run in paragraph.overflow:
        children = element.children
        if run.style != base:
            span = _span([TextToken(run.text, 0, 0, 0, run.style)], base, block)
            element.children.append(span)
            children = span.children
        for index, line in enumerate((run.typed or run.text).split("\n")):
            if index:
                children.append(Tag("br"))
            _append(children, line)
    element.style |= {
        "display": "-webkit-box",
        "-webkit-box-orient": "vertical",
        "-webkit-line-clamp": str(len(paragraph.rows)),
        "overflow": "hidden",
    }


def _add_swaps(element: Tag, block: Block, source: Callable[[Node], str]) -> None:
    element.children = [Tag("span", children=element.children, attributes={"data-unless": " ".join(block.swaps)})]
    for state, paragraph in block.swaps.items():
        words = _words(Block(block.box, paragraph=block.paragraph, tag=block.tag), paragraph, source)
        element.children += ["", Tag("span", children=words, attributes={"data-when": state, "hidden": ""})]


def _words(block: Block, paragraph: Paragraph, source: Callable[[Node], str]) -> list[Tag | str]:
    base = base_style(block.paragraph or paragraph)
    breaks: dict[int, Tag] = {}
    for row, after in zip(paragraph.rows, paragraph.rows[1:], strict=False):
        if row.broken or paragraph.pinned:
            soft = not row.broken or row.width > max(_PHONE_LINE, 0.8 * paragraph.ink.width)
            breaks[id(after.tokens[0])] = (
                Tag("br", "wide-break", variants={PHONE: {"display": "none"}}) if soft else Tag("br")
            )
    children: list[Tag | str] = []
    stretch = 0

    def key(token: TextToken) -> tuple[TextStyle, int, int]:
        nonlocal stretch
        stretch += bool(token.indent)
        return token.style, id(token.mark), stretch

    for _, group in groupby(paragraph.tokens, key):
        tokens = list(group)
        plain = tokens[0].style == base and not tokens[0].mark and not tokens[0].indent
        span = None if plain else _span(tokens, base, block)
        for index, token in enumerate(tokens):
            target = span.children if span and index else children
            _append(target, " " * (token.spaced and bool(children)))
            if id(token) in breaks:
                target.append(breaks[id(token)])
            if span and not index:
                children.append(span)
            _append(span.children if span else children, token.typed or token.text)
            if token.icon:
                baseline = next(row.baseline for row in paragraph.rows if any(one is token for one in row.tokens))
                (span.children if span else children).append(
                    _icon(token.icon, source(token.icon), token.right, baseline)
                )
    return children


def _icon(icon: Node, source: str, pen: float, baseline: float) -> Tag:
    """Its margins cancel its size, since the words around it already leave it room."""
    box, before = icon.box, round(icon.box.x - pen)
    style = {
        "display": "inline",
        "margin-top": px(-box.height),
        "margin-right": px(-box.width - before),
        "margin-bottom": px(round(baseline) - box.bottom),
        "margin-left": px(before),
    }
    size = {"width": f"{box.width:g}", "height": f"{box.height:g}"}
    return Tag("img", "inline-icon", style, attributes={"src": source, "alt": "", **size})


def _append(children: list[Tag | str], text: str) -> None:
    if children and isinstance(children[-1], str):
        children[-1] += text
    else:
        children.append(text)


def _span(tokens: list[TextToken], base: TextStyle, block: Block) -> Tag:
    first = tokens[0]
    style, inherited = first.style, PLAIN_TYPE | type_style(base, block.inks)
    wanted = PLAIN_TYPE | type_style(style, block.inks)
    own = {name: value for name, value in wanted.items() if value != inherited[name]}
    span = Tag("span", "accent", own)
    stands_out = style.underline or (is_colorful(style.color) and not is_colorful(base.color) and style.size < 22)
    if family_of(style).generic == "monospace" != family_of(base).generic:
        span.tag = span.role = "code"
    elif stands_out and block.tag in ("", "p", "li") and any(token.text[1:2].isalpha() for token in tokens):
        span.tag, span.role, span.attributes = "a", "inline-link", {"href": "#"}
        darker, lighter = sorted(luminance(np.array([style.color.rgb, base.color.rgb])) + 0.05)
        if lighter / darker < _LINK_CONTRAST and style.weight == base.weight:
            span.style["text-decoration-line"] = "underline"
    elif style.weight > base.weight:
        span.tag = span.role = "strong"
    elif style.italic and not base.italic:
        span.tag, span.role = "em", "emphasis"
    if extents(style) != extents(base):
        span.style["line-height"] = "0"  # Another font would otherwise make its line taller than the rest.
    indent = first.indent
    if first.mark:
        span.style |= {k: v for k, v in surface_style(first.mark).items() if not k.endswith("-width")}
        side = max(0, round(first.left - first.mark.box.x))
        above = px(max(0, round((first.mark.box.height - sum(extents(style))) / 2)))
        span.style |= {
            "padding-left": px(side),
            "padding-right": px(side),
            "padding-top": above,
            "padding-bottom": above,
        }
        span.style["margin-right"] = px(-side)
        indent -= side
    if indent:
        span.style["margin-left"] = px(indent)
    return span
