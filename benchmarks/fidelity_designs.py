"""Fidelity against designers' own pictures, and in other scripts."""

import html
import json
import sys
from dataclasses import replace
from pathlib import Path

from fidelity_bench import as_jpeg, severe
from rapidfuzz import fuzz, process

from trueup.browser.source import PageSource
from trueup.core.color import Color
from trueup.core.geometry import Viewport
from trueup.core.scene import Kind
from trueup.metrics.fidelity import fidelity
from trueup.storage.pictures import read_picture

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support import cheats
from support.scripts import BY_EYE, TEXTS, library_page

SMALL = Viewport(900, 600)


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


def _traced(design, family, respell):
    """A page with the design's boxes, and each of its words where the reader saw it."""
    parts = []
    for node in design.nodes(Kind.SURFACE):
        if isinstance(node.fill, Color):
            place = "left:{}px;top:{}px;width:{}px;height:{}px".format(*node.box)
            parts.append(f"<div style='position:absolute;{place};background:{node.fill.hex}'></div>")
    parts.append(f"<svg style='position:absolute;left:0;top:0' width={design.width} height={design.height}>")
    for node in design.nodes(Kind.TEXT):
        for line in node.text.lines:
            for word in line.words:
                style, box = node.text.runs[word.run].style, word.box
                font = f"font:{style.weight} {style.size}px {family},sans-serif;fill:{style.color.hex}"
                place = f"x={box.x} y={line.baseline or box.bottom}"
                parts.append(f'<text {place} style="{font}">{html.escape(respell(word.text))}</text>')
    page = "<!doctype html><meta charset=utf-8><body style=margin:0>" + "".join(parts)
    return PageSource.in_memory({"index.html": page.encode()})


async def misreadings(bench, folder):
    """The same page twice: with the reader's words, and with each misread word put right from `truth.json`."""
    truth = json.loads((folder / "truth.json").read_text())
    picture = read_picture(next(folder.glob("desktop.*")))
    design = await bench.read(picture, picture.shape[1] / truth["width"])
    known, changed = set(" ".join(truth["text"]).split()), {}

    def corrected(word):
        found = process.extractOne(word, sorted(known), scorer=fuzz.ratio, score_cutoff=66)
        if word in known or found is None or not any(map(str.isalnum, word)) or abs(len(found[0]) - len(word)) > 1:
            return word
        return changed.setdefault(word, found[0])

    family, viewport = f"'{truth['fonts'][0]}'", Viewport(truth["width"], 900, design.scale)
    sources = [_traced(design, family, respell) for respell in (corrected, str)]
    if changed:
        right, wrong = [fidelity(design, (await bench.render(source, viewport)).scene) for source in sources]
        label = f"{folder.name} {right.score:.4f} against {wrong.score:.4f} {changed}"
        blamed = [one for one in right.findings if one.check == "wrong-text"]
        bench.count("The true words score no less than the misread", label, right.score >= wrong.score, blamed)
