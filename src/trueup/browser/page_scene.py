"""A rendered page as a Scene. Only text that changes pixels gets into it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

import cv2

from trueup.browser import css_values
from trueup.core.capture import Element, TextFragment
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Line, Node, Origin, Picture, Run, Scene, Text, Word

_FAINTEST_INK = 6
"""Text that moves no channel of any pixel by more than this cannot be seen."""
_ROLES = {
    "a": "link",
    "button": "button",
    "input": "textbox",
    "textarea": "textbox",
    "select": "combobox",
    "table": "table",
    "tr": "row",
    "td": "cell",
    "th": "columnheader",
    "ul": "list",
    "ol": "list",
    "li": "listitem",
    "nav": "navigation",
    "header": "banner",
    "footer": "contentinfo",
    "main": "main",
    "aside": "complementary",
    "figure": "figure",
    "form": "form",
    **{f"h{level}": "heading" for level in range(1, 7)},
}
_INPUT_ROLES = {
    "checkbox": "checkbox",
    "radio": "radio",
    "submit": "button",
    "button": "button",
    "reset": "button",
}
_ALIGNS: dict[str, Literal["center", "right", "justify"]] = {
    **dict.fromkeys(("center", "-webkit-center"), "center"),
    **dict.fromkeys(("right", "end", "-webkit-right"), "right"),
    "justify": "justify",
}


def page_scene(
    elements: Sequence[Element],
    texts: Sequence[TextFragment],
    icons: Sequence[TextFragment],
    picture: Picture,
    textless: Picture,
    scale: float,
    name: str,
) -> Scene:
    """`icons` are the glyphs of icon fonts. They become drawings, and are put back into the textless picture."""
    page = Box(0, 0, picture.shape[1] / scale, picture.shape[0] / scale)
    ink = cv2.absdiff(picture, textless)
    visible = _visible_fragments(elements, texts, ink, scale)
    # Each entry is (document order, node). Children come after parents, so one backward pass builds the tree.
    children: dict[int | None, list[tuple[int, Node]]] = defaultdict(list)
    for block, group in groupby(visible, key=lambda fragment: _block_of(elements, fragment.element)):
        fragments = list(group)
        children[block].append((fragments[0].element, _paragraph(elements, elements[block], fragments)))
    for icon in _visible_fragments(elements, icons, ink, scale):
        box = icon.words[0].box.intersection(icon.clip).intersection(page)
        textless[box.slices(scale)] = picture[box.slices(scale)]
        label = icon.text if icon.text.isascii() else ""
        drawing = Node(Kind.VECTOR, box, name=label, selector=elements[icon.element].selector)
        children[icon.element].append((icon.element, drawing))
    for element in reversed(elements):
        inner = tuple(node for _, node in sorted(children.pop(element.index, ()), key=lambda entry: entry[0]))
        if element.style["display"] == "contents" and not _role(element):
            children[element.parent] += [(element.index, node) for node in inner]
        elif node := _node(element, inner, page):
            children[element.parent].append((element.index, node))
    root = Node(Kind.GROUP, page, tuple(node for _, node in children[None]))
    return Scene(picture, scale, root, Origin.PAGE, name, textless)


def _visible_fragments(
    elements: Sequence[Element],
    texts: Sequence[TextFragment],
    ink: cv2.typing.MatLike,
    scale: float,
) -> Iterator[TextFragment]:
    def is_inked(word: Word, clip: Box) -> bool:
        patch = ink[word.box.intersection(clip).slices(scale)]
        return word.box.share_inside(clip) > 0.3 and patch.size > 0 and bool(patch.max() > _FAINTEST_INK)

    for fragment in texts:
        element = elements[fragment.element]
        if element.opacity > 0.02 and element.style["visibility"] == "visible" and _has_paint(elements, element):
            words = tuple(word for word in fragment.words if is_inked(word, fragment.clip))
            if words:
                yield replace(fragment, words=words)


def _has_paint(elements: Sequence[Element], element: Element) -> bool:
    """Whether an element's text paints anything. Transparent text does only if it shows a background or an outline."""
    style = element.style
    if css_values.color(style["-webkit-text-fill-color"]).alpha > 0.02 or css_values.pixels(
        style["-webkit-text-stroke-width"]
    ):
        return True
    while "text" not in element.style["background-clip"]:
        if element.parent is None:
            return False
        element = elements[element.parent]
    return True


def _block_of(elements: Sequence[Element], index: int) -> int:
    element = elements[index]
    while element.parent is not None and element.style["display"] in ("inline", "contents"):
        element = elements[element.parent]
    return element.index


def _paragraph(elements: Sequence[Element], block: Element, fragments: Sequence[TextFragment]) -> Node:
    runs: list[Run] = []
    lines: list[list[Word]] = []
    for index, fragment in enumerate(fragments):
        element = elements[fragment.element]
        style = css_values.text_style(element.style, svg=element.tag in ("text", "tspan", "textPath"))
        style = replace(style, color=style.color._replace(alpha=style.color.alpha * element.opacity))
        runs.append(Run((" " if runs and fragment.spaced else "") + fragment.text, style, element.selector))
        for word in fragment.words:
            last = lines[-1][-1].box if lines else None
            if last is None or abs(word.box.center[1] - last.center[1]) > min(word.box.height, last.height) / 2:
                lines.append([])
            lines[-1].append(Word(word.text, word.box, index))
    text = Text(
        tuple(runs),
        tuple(Line(tuple(words)) for words in lines),
        css_values.pixels(block.style["line-height"]) or None,
        _ALIGNS.get(block.style["text-align"], "left"),
    )
    return Node(Kind.TEXT, Box.around(line.box for line in text.lines), selector=block.selector, text=text)


def _role(element: Element) -> str:
    role = element.attributes.get("role") or _ROLES.get(element.tag, "")
    if element.tag == "input":
        role = _INPUT_ROLES.get(element.attributes.get("type", ""), role)
    return role


def _node(element: Element, children: tuple[Node, ...], page: Box) -> Node | None:
    role, style = _role(element), element.style
    if style["display"] == "contents":  # It has no box, so it paints nothing and has no margins.
        boxes = [child.box for child in children]
        return Node(Kind.GROUP, Box.around(boxes), children, selector=element.selector, role=role) if boxes else None
    margin, padding = css_values.sides(style["margin"]), css_values.sides(style["padding"])
    node = Node(Kind.GROUP, element.box, children, selector=element.selector, role=role, margin=margin, padding=padding)
    if element.opacity <= 0.02 or style["visibility"] != "visible":
        return node if children else None
    if element.image_box and element.image != "broken":
        box = element.image_box.intersection(element.clip).intersection(page)
        if box.area >= 1:
            kind = Kind.VECTOR if element.image == "drawing" else Kind.IMAGE
            name = element.attributes.get("alt") or element.attributes.get("aria-label", "")
            image = Node(
                kind,
                box,
                name=name,
                selector=element.selector,
                role="pattern" if element.image == "pattern" else "",
            )
            node = replace(node, children=(replace(image, radius=css_values.radius(style, box)), *children))
    fill = None if "text" in style["background-clip"] else css_values.fill(style, element.box)
    border, shadows = css_values.border(style), css_values.shadows(style)
    if (fill or border or shadows) and element.visible_box.intersection(page).area >= 1:
        return replace(
            node,
            kind=Kind.SURFACE,
            box=element.visible_box,
            fill=fill,
            border=border,
            radius=css_values.radius(style, element.box),
            shadows=shadows,
            opacity=float(style["opacity"]),
        )
    return node if node.children else None
