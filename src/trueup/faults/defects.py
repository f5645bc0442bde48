"""Planting, in a live page, the defects that an audit should find."""

import base64
import random
import tomllib
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from trueup.browser.settle import hold_still, pass_time
from trueup.browser.tab import Tab
from trueup.core.capture import Capture
from trueup.core.scene import Kind
from trueup.storage.pictures import encode_png

MARK = "data-defect"
"""The attribute that names the check, on every element that a defect changes or adds."""
SECTION = "planted"
"""The section that the defects of `required-sections` leave out."""
CLEAN_PAGES = Path(__file__).parent / "clean"
_LATER_STAGES = (
    ("default-typography", "default-palette"),
    ("hover-states",),
    ("blank-page",),
    ("picture-of-a-page",),
    ("no-output",),
)
"""These change the whole page, so each comes after the others have been measured."""


@dataclass(frozen=True)
class Defect:
    check: str
    way: str
    style: str = ""
    inside: str = ""
    after: str = ""
    end: str = ""
    css: str = ""
    script: str = ""
    replace: str | None = None


@cache
def defects() -> dict[str, list[Defect]]:
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {check: [Defect(check, way, **fields) for way, fields in ways.items()] for check, ways in table.items()}


def stages(turn: int) -> list[list[Defect]]:
    """One defect for each check, in groups that can share a render. Successive turns go through all the ways."""
    chosen = {check: ways[turn % len(ways)] for check, ways in defects().items()}
    later = [[chosen.pop(check) for check in stage] for stage in _LATER_STAGES]
    return [list(chosen.values()), *later]


async def plant(tab: Tab, stage: Sequence[Defect], clean: Capture, seed: int) -> list[Defect]:
    """Plant a group of defects, and return those that took effect. `clean` is the page as it was before any."""
    targets = _paragraphs(clean, seed)
    await tab.probe("defects.clear")
    reach = await tab.probe("defects.sidewaysReach")
    for defect in stage:
        selector = targets.pop() if targets and (defect.style or defect.inside or defect.after) else None
        picture = _data_url(clean) if "{picture}" in (defect.replace or "") else ""
        await tab.probe("defects.plant", asdict(defect), selector, picture)
        if defect.script:
            await tab.page.evaluate(defect.script)
    await pass_time(tab, 50)
    await hold_still(tab)
    widened = await tab.probe("defects.sidewaysReach") > reach
    return [one for one in stage if one.check != "horizontal-scroll" or widened]


def _paragraphs(capture: Capture, seed: int) -> list[str]:
    """Selectors of the page's own plain paragraphs, far enough apart that their defects do not meet."""
    parents = {element.parent for element in capture.elements}
    leaves = {
        element.selector
        for element in capture.elements
        if element.index not in parents and element.tag not in ("input", "select", "textarea", "text", "td", "th")
    }
    nodes = [
        (node.text.runs[0].selector or "", node.box)
        for node in capture.scene.nodes(Kind.TEXT)
        if node.text and len(node.text.runs) == 1 and len(node.text.content) >= 18 and " " in node.text.content
    ]
    random.Random(seed).shuffle(nodes)
    chosen: list[int] = []
    for index, (selector, box) in enumerate(nodes):
        apart = all(not box.grown(60).intersection(nodes[other][1]).area for other in chosen[:16])
        if selector in leaves and ">>>" not in selector and apart:
            chosen.append(index)
    return [nodes[index][0] for index in chosen[:16]]


def _data_url(capture: Capture) -> str:
    screens = capture.scene.picture[: round(2 * capture.viewport.height * capture.scene.scale)]
    return "data:image/png;base64," + base64.b64encode(encode_png(screens)).decode()
