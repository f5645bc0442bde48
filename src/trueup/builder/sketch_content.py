"""A sketch gives only the layout. Its words come from the copy, and its look from the tokens."""

import re
from collections.abc import Mapping

from trueup.builder.copy_file import Copy
from trueup.builder.markup import Tag
from trueup.core.color import Color
from trueup.text.font_pack import find_family


def dress_sketch(body: Tag, copy: Copy, tokens: Mapping[str, str]) -> int:
    """Gives the number of texts that are still filler."""
    _brand(body, tokens)
    waiting = list(copy.passages)
    left = 0
    for element in body.walk():
        texts = element.block.texts() if element.block and element.is_text else []
        if not (texts and texts[0].node and texts[0].node.name == "placeholder"):
            continue
        kind = "heading" if re.fullmatch(r"h\d", element.tag) else "button" if element.tag == "button" else "paragraph"
        short = kind == "paragraph" and texts[0].node.role != "paragraph"
        passage = next((one for one in waiting if one.kind == kind and (not short or len(one.text) <= 24)), None)
        if passage is None:
            left += 1
            continue
        waiting.remove(passage)
        element.children = [passage.text]
        element.style.pop("white-space", None)
        if element.tag == "button" and element.style.get("width", "").endswith("px"):
            element.style["min-width"], element.style["width"] = element.style["width"], "fit-content"
    return left


def _brand(body: Tag, tokens: Mapping[str, str]) -> None:
    colors = {name: parsed for name, value in tokens.items() if (parsed := Color.parse(value))}

    def color(pattern: str) -> Color | None:
        return next(
            (value for name, value in colors.items() if re.search(rf"(?i){pattern}", name.replace("brand.", ""))), None
        )

    def font(pattern: str) -> str | None:
        names = (value.split(",") for name, value in tokens.items() if re.search(rf"(?i){pattern}", name))
        family = next((found for stack in names for name in stack if (found := find_family(name))), None)
        return f'"{family.name}", {family.generic}' if family else None

    accent = color("primary|accent|brand") or next(iter(colors.values()), None)
    ink, page, card = color(r"text|ink\b|foreground"), color(r"background|page|\bbg\b|paper"), color("surface|card")
    text_font = font("body|text|base") or font("font")
    radius = next(
        (value for name, value in tokens.items() if re.search(r"(?i)radi", name) and value.endswith("px")), None
    )
    if page:
        body.style["background-color"] = page.hex
    for element in body.walk():
        style = element.style
        if "font-family" in style:
            style["font-family"] = (
                (font("head|display|title") if re.fullmatch(r"h\d", element.tag) else None)
                or text_font
                or style["font-family"]
            )
        if element.role == "button" and accent:
            style |= {"background-color": accent.hex, "color": "#ffffff" if _is_dark(accent) else "#111111"}
        elif "color" in style and (paint := accent if element.tag == "a" else ink):
            style["color"] = paint.hex
        if (
            element.role != "button"
            and element is not body
            and element.children
            and "background-color" in style
            and (paint := card or page)
        ):
            style["background-color"] = paint.hex
        if radius and "border-radius" in style and style["border-radius"] != "999px":
            style["border-radius"] = radius


def _is_dark(color: Color) -> bool:
    return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue < 150
