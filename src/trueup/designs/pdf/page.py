"""One PDF page as a Scene."""

import math
from collections.abc import Iterator, Mapping, Sequence

import pypdfium2.raw as raw

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Origin, Scene
from trueup.core.transforms import whole_pixels
from trueup.designs.marks import MarkLayer, gather, page_root, pixel_asset
from trueup.designs.pdf.figures import Figure, take_figures
from trueup.designs.pdf.nameless import name_fonts
from trueup.designs.pdf.order import ReadingBlock, reading_order
from trueup.designs.pdf.shapes import THICKEST_RULE, demote_patterns, read_marks, snap_rules
from trueup.designs.pdf.sheet import PdfSheet
from trueup.designs.pdf.tables import ruled_tables
from trueup.designs.pdf.words import read_words, take_underlines
from trueup.text.paragraphs import paragraphs_of, rows_of
from trueup.text.spans import Row, restyle_rows, text_node, visible
from trueup.text.stand_ins import StandIns

_ASSET_PIXELS = 6e6


def page_scene(sheet: PdfSheet, name: str, scale: float, stand_ins: StandIns, *, assets: bool) -> Scene:
    picture = sheet.draw(sheet.box, scale)
    words = read_words(sheet)
    blank = {i for i, item in enumerate(sheet.objects) if item.kind == raw.FPDF_PAGEOBJ_TEXT} - words.drawn.keys()
    marks = read_marks(sheet, blank)
    underlines = take_underlines(words.spans, marks)
    sheet.show([*words.live, *(index for mark in underlines for index in mark.marks)], False)
    textless = sheet.draw(sheet.box, scale)
    sheet.show(range(len(sheet.objects)), False)
    # What leaves the paper white, such as a printer's notes in white ink, is not part of the design.
    marks = [mark for mark in marks if mark not in underlines]
    if textless[0, 0].min() == 255:
        marks = [
            m for m in marks if (m.surface and m.box.area > 400) or textless[m.box.slices(scale)].min(initial=255) < 250
        ]
    demote_patterns(sheet, marks)
    snap_rules(marks, textless, scale)
    layers = gather(marks, sheet.box)

    spans = visible(words.spans, picture, textless, scale)
    warnings = name_fonts(spans, picture, textless, scale)
    rows = rows_of(spans, _rules(layers))
    warnings += restyle_rows(rows, stand_ins, words.hints)
    painter = _Painter(sheet, words.drawn, assets)
    content = list(_content(rows, layers, painter, sheet.box))
    root = page_root(sheet.box, [*map(painter.node, layers), *content])
    if painter.lettering:
        shown = ", ".join(repr(text[:30]) for text in painter.lettering[:5])
        warnings.append(f"{name}: text that is turned, or whose font hides what it says, stays a drawing: {shown}.")
    if notes := _annotations(sheet):
        warnings.append(f"{name}: {notes} comments or form fields show in the picture, but are not read.")
    return Scene(picture, scale, root, Origin.FILE, name, textless, warnings=tuple(warnings))


class _Painter:
    def __init__(self, sheet: PdfSheet, drawn: Mapping[int, str], assets: bool) -> None:
        self._sheet, self._drawn, self._assets = sheet, drawn, assets
        self.lettering: list[str] = []

    def node(self, layer: MarkLayer, name: str = "") -> Node:
        if layer.surface:
            return layer.surface
        box = whole_pixels(layer.box)
        lettering = "".join(self._drawn.get(index, "") for index in sorted(layer.marks)).strip()
        if any(index in self._drawn for index in layer.marks):
            self.lettering.append(lettering)
        asset = None
        if self._assets:
            self._sheet.show(layer.marks, True)
            pixels = self._sheet.draw(box, min(2, math.sqrt(_ASSET_PIXELS / box.area)), cut_out=True)
            self._sheet.show(layer.marks, False)
            asset = pixel_asset(pixels)
        name = " ".join(filter(None, (name, lettering)))
        return Node(Kind.IMAGE if layer.photo else Kind.VECTOR, box, name=name, asset=asset)

    def figure(self, figure: Figure) -> Node:
        art = self.node(figure.art, " ".join(row.text for row in figure.caption))
        parts = [art, *map(text_node, figure.labels)]
        if figure.caption:
            parts.append(text_node(figure.caption, "caption"))
        if len(parts) == 1:
            return art
        return Node(Kind.GROUP, Box.around(part.box for part in parts), tuple(parts), role="figure")


def _content(rows: Sequence[Row], layers: list[MarkLayer], painter: _Painter, page: Box) -> Iterator[Node]:
    """Text, tables and figures in reading order. The figures' art leaves `layers`."""
    # The upper quartile, since footnotes and tables can outweigh the body.
    sizes = sorted(row.size for row in rows for _ in row.spans)
    body = sizes[3 * len(sizes) // 4] if sizes else 0
    paragraphs = paragraphs_of(rows, _rules(layers))
    nodes = [painter.figure(figure) for figure in take_figures(layers, paragraphs, page)]
    rows, rules = [row for paragraph in paragraphs for row in paragraph], _rules(layers)
    for table in list(ruled_tables(rows, rules)):
        if set(table.rows) <= set(rows):
            nodes.append(table.node())
            rows = [row for row in rows if row not in table.rows]
            rules = [rule for rule in rules if rule.share_inside(table.box.grown(THICKEST_RULE)) < 0.9]
            paragraphs = paragraphs_of(rows, rules)
    blocks = [
        *(ReadingBlock(node.box, node=node, solid=True) for node in nodes),
        *map(ReadingBlock.of_text, paragraphs),
        *(ReadingBlock(rule._replace(y=rule.center[1], height=0)) for rule in rules if rule.width > rule.height),
    ]
    for block in reading_order(blocks):
        yield block.node or text_node(block.rows, "heading" if _is_heading(block.rows, body) else "")


def _is_heading(rows: Sequence[Row], body: float) -> bool:
    stands_out = rows[0].size > 1.25 * body or (all(row.bold for row in rows) and rows[0].size > 0.85 * body)
    return stands_out and len(rows) <= 3 and any(character.isalpha() for character in rows[0].text)


def _rules(layers: Sequence[MarkLayer]) -> list[Box]:
    """Thin boxes, and the four sides of each outlined one."""
    rules = []
    for layer in layers:
        box = layer.box
        if layer.surface and min(box.width, box.height) <= THICKEST_RULE < max(box.width, box.height):
            rules.append(box)
        elif layer.surface and layer.surface.border:
            rules += [Box(box.x, y, box.width, 1) for y in (box.y, box.bottom - 1)]
            rules += [Box(x, box.y, 1, box.height) for x in (box.x, box.right - 1)]
    return rules


def _annotations(sheet: PdfSheet) -> int:
    count = 0
    for index in range(raw.FPDFPage_GetAnnotCount(sheet.page)):
        annotation = raw.FPDFPage_GetAnnot(sheet.page, index)
        count += raw.FPDFAnnot_GetSubtype(annotation) not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)
        raw.FPDFPage_CloseAnnot(annotation)
    return count
