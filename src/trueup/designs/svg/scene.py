"""An SVG as a Scene. The browser draws it, with no network, and says where everything fell."""

import asyncio
import copy
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import tostring

from trueup.browser.loop import pool
from trueup.browser.source import ORIGIN, PageSource, Setup
from trueup.browser.tab import Tab
from trueup.core.color import BLACK, WHITE, Color
from trueup.core.errors import InputError
from trueup.core.finding import PageFailure
from trueup.core.geometry import Box, Viewport
from trueup.core.scene import Kind, Node, Origin, Picture, Scene, TextStyle
from trueup.core.transforms import whole_pixels
from trueup.designs.frames import pick_frames
from trueup.designs.marks import MarkLayer, gather, page_root
from trueup.designs.refusals import check_pixels
from trueup.designs.request import DesignRequest
from trueup.designs.svg.document import SvgDocument, parse
from trueup.designs.svg.fragments import Cutter
from trueup.designs.svg.surfaces import color, surface
from trueup.storage.files import read_bytes
from trueup.text.fonts import candidates, is_in_pack, known_family, named_style
from trueup.text.paragraphs import paragraphs_of, rows_of
from trueup.text.shaper import metrics
from trueup.text.spans import Span, restyle_rows, text_node, visible
from trueup.text.stand_ins import StandIns, substitution

_GENERIC = ("serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui", "ui-", "-apple-")


@dataclass
class _Drawn:
    picture: Picture
    textless: Picture
    facts: dict[str, Any]
    fonts: dict[str, str]
    """The pack's family for each font list."""


async def read_svg(design: str, request: DesignRequest) -> Scene:
    name, scale = Path(design).stem, request.scale or 1
    pick_frames([name], request.frames, design)
    document = await asyncio.to_thread(lambda: parse(read_bytes(Path(design)), design, request.width))
    page = Box(0, 0, max(1, round(document.width)), max(1, round(document.height)))
    check_pixels(design, page.width * scale, page.height * scale)
    try:
        drawn = await _draw(document, page, scale)
    except PageFailure:
        raise InputError(f"{design} hangs or crashes the browser that draws it. Export it again, simpler.") from None
    return await asyncio.to_thread(_scene, document, drawn, page, name, scale)


async def _draw(document: SvgDocument, page: Box, scale: float) -> _Drawn:
    numbered = copy.deepcopy(document.root)
    for number, element in enumerate(numbered.iter()):
        element.set("data-mark", str(number))

    async def work(tab: Tab) -> _Drawn:
        await tab.load(f"{ORIGIN}/drawing.svg")
        await tab.page.wait_for_load_state("load")
        fonts = {names: _family(names) for names in await tab.probe("svg.fontLists")}
        await tab.probe("svg.useFonts", fonts)
        facts = await tab.probe("svg.marks")
        picture = await tab.shoot(page)
        await tab.probe("svg.hide", [mark["mark"] for mark in facts["marks"] if mark["words"]])
        return _Drawn(picture, await tab.shoot(page), facts, fonts)

    source = PageSource.in_memory({"drawing.svg": tostring(numbered, "unicode").encode()})
    viewport = Viewport(min(int(page.width), 8192), min(int(page.height), 2000), scale)
    return await pool().visit(source, Setup(viewport), work)


def _names(font_list: str) -> list[str]:
    """The families of a font list. Illustrator writes PostScript names, such as "Lato-Bold"."""
    names = [name.strip("'\" ") for name in font_list.split(",")]
    return [name if " " in name or known_family(name) else named_style(name, TextStyle(0)).family for name in names]


def _family(font_list: str) -> str:
    names = _names(font_list)
    return next(filter(None, map(known_family, names)), None) or candidates(names[0])[0]


def _scene(document: SvgDocument, drawn: _Drawn, page: Box, name: str, scale: float) -> Scene:
    marks = {mark["mark"]: mark for mark in drawn.facts["marks"] if mark["opacity"] > 0}
    spans = [span for mark in marks.values() for span in _spans(mark)]
    rows = rows_of(visible(spans, drawn.picture, drawn.textless, scale))
    warnings = document.warnings + restyle_rows(rows, StandIns())
    for font_list, family in drawn.fonts.items():
        wanted = _names(font_list)[0]
        if not is_in_pack(wanted) and not wanted.startswith(_GENERIC):
            warnings.append(substitution(wanted, family))
    for mark in marks.values():
        if mark["content"] and not mark["words"]:
            warnings.append(f"The text {mark['content'][:40]!r} is turned or patterned, so it stays a drawing.")
        if "blend" in mark:
            warnings.append(f"A <{mark['tag']}> is drawn without its blend mode, {mark['blend']}.")
    cutter, nodes = Cutter(document.root), []
    for layer in gather(list(_layers(marks, page)), page):
        box = whole_pixels(layer.box)
        title = " ".join(filter(None, (marks[mark]["name"] or marks[mark]["content"] for mark in layer.marks)))
        kind = Kind.IMAGE if layer.photo else Kind.VECTOR
        nodes.append(layer.surface or Node(kind, box, name=title[:200], asset=cutter.cut(layer.marks, box)))
    nodes += map(text_node, paragraphs_of(rows))
    background = (Color.parse(drawn.facts["background"]) or WHITE).over(WHITE)
    root = page_root(page, nodes, background)
    return Scene(drawn.picture, scale, root, Origin.FILE, name, drawn.textless, warnings=tuple(dict.fromkeys(warnings)))


def _layers(marks: dict[int, dict[str, Any]], page: Box) -> Iterator[MarkLayer]:
    for number, mark in marks.items():
        is_shape = mark["tag"] not in ("image", "use", "text")
        if mark["words"] is not None or (is_shape and not mark["fill"][0] and not mark["stroke"][0]):
            continue
        clip = Box.from_edges(*mark["clip"]).intersection(page)
        node = surface(mark, clip)
        # A mitred corner reaches two pens out, and an arrowhead further.
        reach = 1 + mark["pen"] * (8 if mark["markers"] else 2 if mark["stroke"][0] or mark["tag"] == "use" else 0)
        box = Box.from_edges(*mark.get("spill", mark["box"])).grown(0 if mark["tag"] == "image" else reach)
        box = node.box if node else box.intersection(clip)
        is_photo = mark["tag"] == "image" or (mark["tag"] == "rect" and mark["fill"][0] == "other" and box.area > 1e4)
        if box.area:
            yield MarkLayer(box, [number], node, photo=is_photo)


def _spans(mark: dict[str, Any]) -> Iterator[Span]:
    for word in mark["words"] or ():
        family = _names(word["family"])[0]
        style = TextStyle(
            round(word["size"], 2),
            color(word["color"][0], word["color"][1] * mark["opacity"]) or BLACK,
            family,
            round(word["weight"]),
            word["italic"],
            round(word["spacing"], 2),
            underline="underline" in word["decoration"],
            strikethrough="line-through" in word["decoration"],
        )
        baseline = word["baseline"] or word["top"] + metrics(replace(style, family=candidates(family)[0])).ascent
        if style.size >= 1:
            yield Span(word["text"], word["left"], word["right"], baseline, style, word["spaced"], word["link"])
