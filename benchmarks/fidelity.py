"""Fidelity on real pages and real designs: honest pages, cheats, planted faults, and advice."""

import random
import sys
from dataclasses import replace
from pathlib import Path

import fidelity_designs
import fidelity_faults
from corpus import chosen_pages, parser, real_pages
from fidelity_bench import Bench, as_jpeg, severe

from trueup.browser.loop import run
from trueup.browser.source import PageSource
from trueup.faults.css_faults import KINDS, with_css
from trueup.storage.pictures import read_picture

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support import cheats

MOVED = "html { position: relative !important; top: 8px !important }"
INVISIBLE = "html { opacity: 0 !important }"
RATIOS = (1.25, 1.5, 2, 3)
PAGE_PARTS = ("jpeg", "honest", "authors", "ratios", "cheats", "faults", "planted", "advice")
DESIGN_PARTS = ("scripts", "by-eye", "misreadings")


async def measure(bench, page, other, number, options):
    honest = await bench.render(page.source, page.viewport)

    def dice():
        return random.Random(f"{options.seed}{page.name}")

    async def score(row, source):
        design = await bench.read(honest.scene.picture)
        bench.score(row, page.name, design, (await bench.render(source, page.viewport)).scene)

    async def against_jpeg(row, scene):
        result = bench.score(row, page.name, await bench.read(as_jpeg(scene.picture), scene.scale), scene)
        bench.count(f"No severe finding: {row}", page.name, not severe(result), severe(result))

    if "jpeg" in options.parts:
        await against_jpeg("Against its JPEG", honest.scene)
    if "ratios" in options.parts:
        viewport = replace(page.viewport, scale=RATIOS[number // options.every % len(RATIOS)])
        await against_jpeg("Against its JPEG at another ratio", (await bench.render(page.source, viewport)).scene)
    if "honest" in options.parts:
        await score("The page itself", page.source)
        bench.score("Against its own HTML", page.name, honest.scene, honest.scene)
        await score("Moved 8 px", with_css(page.source, MOVED))
    if "authors" in options.parts and page.authors_shot:
        theirs = await bench.read(read_picture(page.authors_shot))
        bench.score("Against the authors' screenshot", page.name, theirs, honest.scene)
    if "cheats" in options.parts:
        await score("Blank", PageSource.in_memory({"index.html": b"<!doctype html>"}))
        await score("At opacity 0", with_css(page.source, INVISIBLE))
        await score("Another page", other.source)
        await score("Live text over a picture of the rest", cheats.text_on_picture(page.source, honest))
        alone = ("image", "background", "slices", "canvas")
        for name in (alone[number // options.every % 4], "over_text", "under_text"):
            await score("Pasted", cheats.PASTES[name](page.source, honest))
    if "faults" in options.parts:
        kinds = [list(KINDS)[(number * options.faults + step) % len(KINDS)] for step in range(options.faults)]
        await fidelity_faults.wrong_css(bench, page, await bench.read(honest.scene.picture), honest, kinds, dice())
    if "planted" in options.parts:
        await fidelity_faults.planted(bench, page, honest, dice())
    if "advice" in options.parts:
        await fidelity_faults.convergence(bench, page, await bench.read(honest.scene.picture), honest, dice())


def arguments():
    options = parser(__doc__)
    options.add_argument("--parts", nargs="*", choices=PAGE_PARTS + DESIGN_PARTS, default=PAGE_PARTS + DESIGN_PARTS)
    options.add_argument("--start", type=int, default=0, help="the place of the first page that --every takes")
    options.add_argument("--faults", type=int, default=3, help="wrong declarations a page")
    options.add_argument("--seed", default="1")
    options.add_argument("--keep", type=Path, help="keep captures and readings here, and use those that are there")
    options.add_argument("--by-eye", type=Path, help="a folder with NAME/careful.html and NAME/sloppy.html")
    options.add_argument("--verbose", action="store_true", help="print each score and each miss")
    return options.parse_args()


async def main(options):
    bench, everything = Bench(options.keep, options.verbose), real_pages(options.data)
    pages = chosen_pages(options) if options.only else everything[options.start :: options.every]
    for page in pages if set(options.parts) & set(PAGE_PARTS) else ():
        number = everything.index(page)
        other = next(one for one in (pages + everything)[pages.index(page) + 1 :] if one.site != page.site)
        await measure(bench, page, other, number, options)
    if "scripts" in options.parts:
        await fidelity_designs.scripts(bench)
    if "by-eye" in options.parts and options.by_eye:
        await fidelity_designs.by_eye(bench, options.data / "real", options.by_eye)
    if "misreadings" in options.parts:
        for folder in sorted((options.data / "real").glob("*/"))[options.start :: options.every]:
            await fidelity_designs.misreadings(bench, folder)
    bench.print_tables()


if __name__ == "__main__":
    run(main(arguments()))
