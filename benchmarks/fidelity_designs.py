"""Fidelity against designers' own pictures, and in other scripts."""

import html
import json
import random
import sys
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlencode

from fidelity_bench import as_jpeg, severe
from rapidfuzz import fuzz, process

from trueup.browser.source import PageSource
from trueup.core.color import Color
from trueup.core.geometry import Viewport
from trueup.core.scene import Kind
from trueup.metrics.fidelity import fidelity
from trueup.storage.pictures import read_picture
from trueup.text.font_pack import fonts_from

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support import cheats
from support.scripts import BY_EYE, TEXTS, library_page

SMALL = Viewport(900, 600)
SLIPS = (("i", "l"), ("l", "i"), ("e", "c"), ("a", "o"), ("m", "rn"), ("t", "l"))
"""Letters that OCR takes for others."""


async def scripts(bench):
    for language in TEXTS:
        source = library_page(language)
        honest = await bench.render(source, SMALL)
        design = await bench.read(as_jpeg(honest.scene.picture))
        pages = {
            "Another script: against its JPEG": source,
            "Another script: sizes and gaps a little off": library_page(language, BY_EYE),
            "Another script: pictures of its letters": cheats.letters_as_pictures(source, honest),
        }
        for row, page in pages.items():
            result = bench.score(row, language, design, (await bench.render(page, SMALL)).scene)
            if "pictures" not in row:
                bench.count(f"No severe finding: {row}", language, not severe(result), severe(result))


async def by_eye(bench, designs, pages):
    for folder in sorted(pages.glob("*/")):
        design = await bench.read(read_picture(next((designs / folder.name).glob("desktop.*"))))
        results = []
        for name in ("careful", "sloppy"):
            source = PageSource.locate(folder / f"{name}.html")
            source = replace(source, overlay={f"{name}.css": (folder / f"{name}.css").read_bytes()})
            page = await bench.render(source, Viewport(round(design.width), 900))
            results.append(bench.score(f"By eye: {name}", folder.name, design, page.scene))
        false = [one for one in results[0].findings if one.check in ("missing", "extra")]
        bench.count("By eye: nothing is called missing or extra", folder.name, not false, false)
        bench.count("By eye: sloppy is 0.15 under careful", folder.name, results[0].score - results[1].score >= 0.15)


def _traced(design, respell):
    """A page with the design's boxes, and each of its words in the place and font in which the reader saw it."""
    parts, families = [], set()
    for node in design.nodes(Kind.SURFACE):
        if isinstance(node.fill, Color):
            place = "left:{}px;top:{}px;width:{}px;height:{}px".format(*node.box)
            parts.append(f"<div style='position:absolute;{place};background:{node.fill.hex}'></div>")
    parts.append(f"<svg style='position:absolute;left:0;top:0' width={design.width} height={design.height}>")
    for node in design.nodes(Kind.TEXT):
        for line in node.text.lines:
            for word in line.words:
                style, box = node.text.runs[word.run].style, word.box
                font = f"font:{style.weight} {style.size}px '{style.family}',sans-serif;fill:{style.color.hex}"
                place = f"x={box.x} y={line.baseline or box.bottom} letter-spacing={style.letter_spacing}"
                parts.append(f'<text {place} style="{font}">{html.escape(respell(word))}</text>')
                families.add(style.family)
    query = urlencode([("family", f"{family}:wght@100..900") for family in sorted(families)])
    head = f"<!doctype html><meta charset=utf-8><link rel=stylesheet href='https://fonts.googleapis.com/css2?{query}'>"
    return PageSource.in_memory({"index.html": (head + "<body style='margin:0'>" + "".join(parts)).encode()})


def _respelled(node, slips):
    """The tree of a reader that made these slips."""
    text = node.text
    if text:
        lines = [
            replace(one, words=[replace(w, text=slips.get(w.text, w.text)) for w in one.words]) for one in text.lines
        ]
        text = replace(text, lines=lines)
    return replace(node, text=text, children=tuple(_respelled(child, slips) for child in node.children))


def _words(scene):
    return [word for node in scene.nodes(Kind.TEXT) for line in node.text.lines for word in line.words]


async def misreadings(bench, folder):
    """A page with the words of `truth.json`, against one with the reader's, and one with slips of the usual kinds."""
    truth = json.loads((folder / "truth.json").read_text())
    picture = read_picture(next(folder.glob("desktop.*")))
    scale = picture.shape[1] / truth["width"]
    # The quick reading that `compare` makes has no fonts, so the page is traced from the one that `build` makes.
    design, fitted = await bench.read(picture, scale), await bench.read(picture, scale, detailed=True)
    known, read = set(" ".join(truth["text"]).split()), _words(design)

    def corrected(word):
        found = process.extractOne(word.text, sorted(known), scorer=fuzz.ratio, score_cutoff=66)
        is_near = found and any(map(str.isalnum, word.text)) and abs(len(found[0]) - len(word.text)) <= 1
        return found[0] if is_near else word.text

    def as_read(word):
        other = max(read, key=lambda one: one.box.iou(word.box))
        is_misread = other.box.iou(word.box) > 0.4 and other.text not in known and corrected(word) in known
        return other.text if is_misread else corrected(word)

    async def compared(reading, respell):
        with fonts_from(None):  # As in `compare`, a link then gets the families of the `fonts` extra too.
            page = await bench.render(_traced(fitted, respell), Viewport(truth["width"], 900, scale))
        result = fidelity(reading, page.scene)
        return result.score, [one for one in result.findings if one.check == "wrong-text" and one.cost]

    right, blamed = await compared(design, corrected)
    false = [one for one in blamed if set(one.actual.split()) <= known]
    bench.count("Misreadings: no true word is charged", folder.name, not false, false)
    if changed := {as_read(word): corrected(word) for word in _words(fitted) if as_read(word) != corrected(word)}:
        wrong, _ = await compared(design, as_read)
        label = f"{folder.name} {right:.4f} against {wrong:.4f} {changed}"
        bench.count("Misreadings: the true words score no less", label, right >= wrong, blamed)

    dice, slips = random.Random(folder.name), {}
    sure = known & {word.text for word in read} & {word.text for word in _words(fitted)}
    for old, new in SLIPS:
        options = sorted(word for word in sure if old in word[1:] and word.isalpha() and len(word) > 3)
        for word in dice.sample(options, min(len(options), 1 + len(known) // 80)):
            slips.setdefault(word, word[0] + word[1:].replace(old, new, 1))

    def slipped(word):
        return slips.get(word.text) or corrected(word)

    for who, reading in (("shares", replace(design, root=_respelled(design.root, slips))), ("lacks", design)):
        named = {one.actual for one in (await compared(reading, slipped))[1]}
        for slip in slips.values():
            bench.count(f"Misreadings: a slip that the reader {who} is charged", f"{folder.name} {slip}", slip in named)
