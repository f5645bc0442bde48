"""Building from pages that are first stripped to what a picture would tell."""

from dataclasses import replace

from bs4 import BeautifulSoup

from support.pages import capture_html
from trueup.browser.loop import pool, run
from trueup.browser.settle import settle
from trueup.browser.source import PageSource, Setup
from trueup.builder.inputs import BuildInputs
from trueup.builder.planner import Planner
from trueup.builder.stacks import STACKS
from trueup.core.geometry import Viewport
from trueup.core.scene import Kind, Node, Origin
from trueup.vision.controls.stage import with_controls

WIDE = Viewport(1200, 800)
PHONE = Viewport(390, 844)
RESET = "<!doctype html><style>*{box-sizing:border-box;margin:0}body{font:16px/24px Arimo;color:#222}</style>"


def seen(html, viewport=WIDE, name="", **setup):
    """A flat Scene with no selectors, and only the roles that the reader finds."""
    scene = capture_html(RESET + html, viewport=viewport, **setup).scene
    nodes = [
        replace(node, children=(), role="", selector=None) for node in scene.root.walk() if node.kind is not Kind.GROUP
    ]
    root = with_controls(Node(Kind.GROUP, scene.box, tuple(nodes)), scene.picture, scene.scale)
    return replace(scene, root=root, origin=Origin.PICTURE, name=name)


def files_of(*scenes, stack="html", **brief):
    emitter = STACKS[stack]
    planner = Planner(list(scenes), BuildInputs(**brief), tailwind=emitter.tailwind, flows_text=emitter.flows_text)
    return emitter.emit(planner.plan())


def soup_of(files, name="index.html"):
    return BeautifulSoup(files[name], "html.parser")


def use(files, steps, viewport=WIDE, **setup):
    """Run `steps(page)` on the built site, in Playwright."""

    async def work(tab):
        await tab.load()
        await settle(tab)
        return await steps(tab.page)

    return run(pool().visit(PageSource.in_memory(files), Setup(viewport, **setup), work))
