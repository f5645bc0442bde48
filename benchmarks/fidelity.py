"""Fidelity on real pages, with a screenshot as the only reference: honest pages, cheats and injected faults."""

import random
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median

from corpus import chosen_pages, parser, real_pages

from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.designs.formats import read_design
from trueup.designs.request import DesignRequest
from trueup.faults.css_faults import KINDS, pick_fault, with_css
from trueup.metrics.fidelity import fidelity
from trueup.metrics.pixel_diff import pixel_diff

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support import cheats

MOVED = "html { position: relative !important; top: 8px !important }"
INVISIBLE = "html { opacity: 0 !important }"


async def design_of(path):
    return (await read_design(path, DesignRequest()))[0]


def names_the_element(finding, fault, capture):
    """Whether a finding points at the faulty element: it, one inside it, or a wrapper with little else in it."""
    box = fault.element.box
    if finding.selector is None:
        return finding.design_box is not None and finding.design_box.share_inside(box.grown(6)) > 0.7
    named = next((element for element in capture.elements if element.selector == finding.selector), None)
    if named is None:
        return False
    if named is fault.element or fault.element in capture.ancestors(named):
        return True
    return named in capture.ancestors(fault.element) and named.box.area <= 1.5 * box.area


async def measure(page, other, number, options, scores, hits, render=capture_page):
    setup, dice = Setup(page.viewport), random.Random(f"{options.seed}{page.name}")
    design = await design_of(await page.own_shot())
    honest = await render(page.source, setup)

    async def score(row, source):
        result = fidelity(design, (await render(source, setup)).scene)
        scores[row].append((result.score, page.name))

    scores["The page itself"].append((fidelity(design, honest.scene).score, page.name))
    if "honest" in options.parts:
        scores["Against its own HTML"].append((fidelity(honest.scene, honest.scene).score, page.name))
        if page.authors_shot:
            theirs = await design_of(page.authors_shot)
            scores["Against the authors' screenshot"].append((fidelity(theirs, honest.scene).score, page.name))
        await score("Moved 8 px", with_css(page.source, MOVED))
    if "cheats" in options.parts:
        await score("Blank", PageSource.in_memory({"index.html": b"<!doctype html>"}))
        await score("At opacity 0", with_css(page.source, INVISIBLE))
        await score("Another page", other.source)
        await score("Live text over a picture of the rest", cheats.text_on_picture(page.source, honest))
        alone = ("image", "background", "slices", "canvas")
        for name in (alone[number % 4], "over_text", "under_text"):
            await score(f"Pasted: {name.replace('_', ' ')}", cheats.PASTES[name](page.source, honest))
    if "faults" in options.parts:
        kinds = [list(KINDS)[(number * options.faults + step) % len(KINDS)] for step in range(options.faults)]
        clean, visible = scores["The page itself"][-1][0], []
        for fault in filter(None, (pick_fault(honest, kind, dice) for kind in kinds)):
            scene = (await render(with_css(page.source, fault.css), setup)).scene
            if pixel_diff(scene.picture, honest.scene.picture) * honest.scene.box.area < 20:
                continue  # The declaration changed nothing that one can see.
            visible.append(fault)
            result = fidelity(design, scene)
            label = f"{page.name} {fault.css}"
            hits[fault.kind].append((any(names_the_element(f, fault, honest) for f in result.findings[:3]), label))
            hits["the score falls"].append((result.score < clean, label))
            if len(visible) == 1:
                last = result.score
            elif all(fault.element is not earlier.element for earlier in visible[:-1]):
                all_so_far = await render(with_css(page.source, " ".join(one.css for one in visible)), setup)
                last, before = fidelity(design, all_so_far.scene).score, last
                hits["it falls again with one more"].append((last < before, label))


def print_tables(scores, hits):
    print("| Page under test | Pages | Lowest | Median | Highest |\n|---|---|---|---|---|")
    for row, results in scores.items():
        (low, lowest), (high, highest) = min(results), max(results)
        middle = median(score for score, _ in results)
        print(f"| {row} | {len(results)} | {low:.3f} ({lowest}) | {middle:.3f} | {high:.3f} ({highest}) |")
    rows = {kind: hits[kind] for kind in KINDS if hits[kind]}
    rows |= {"any, in the top three": [hit for row in rows.values() for hit in row]}
    print("\n| Injected fault | Cases | Right |\n|---|---|---|")
    for row, results in (rows | hits).items():
        if results:
            print(f"| {row} | {len(results)} | {sum(hit for hit, _ in results) / len(results):.1%} |")


def arguments():
    options = parser(__doc__)
    options.add_argument("--parts", nargs="*", default=["honest", "cheats", "faults"])
    options.add_argument("--faults", type=int, default=3, help="injected faults a page")
    options.add_argument("--seed", default="1")
    return options.parse_args()


async def main(options, render=capture_page):
    everything, scores, hits = real_pages(options.data), defaultdict(list), defaultdict(list)
    for page in chosen_pages(options):
        number = everything.index(page)
        other = next(one for one in (everything * 2)[number + 1 :] if one.site != page.site)
        await measure(page, other, number, options, scores, hits, render)
    print_tables(scores, hits)
    return scores, hits


if __name__ == "__main__":
    run(main(arguments()))
