"""A small real run, and a plain browser tab to view it in."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl

from playwright.sync_api import Page

from support.cli import trueup
from support.tasks import write, write_task

PAGE = """<!doctype html><html lang="en"><title>Shop</title>
<style>
  body { margin: 0; padding: 24px; height: 1600px; box-sizing: border-box; font: 18px Arial; background: %s }
  h1 { margin: 0; height: 60px; font-size: 40px }
</style>
<h1>Garden tools</h1>
<p>A spade that lasts, for <b id="price">$29</b> a month.</p>
<button role="switch">Yearly</button>
<script src="price.js"></script>
"""
SCRIPT = "document.querySelector('button').onclick = () => { price.textContent = '$290' }"
_SHOP = """
    title: The shop
    tags: [garden, given]
    renders: {input/design.png: {}}
    items:
      - id: looks
        checks: [fidelity: {design: input/design.png, min: 0.99}]
      - id: yearly
        journey:
          - click: {any: [{role: switch}, {text: a step that passes}]}
          - expect: {text: "$290"}
"""
_SALE = """
    title: The sale
    tags: [garden]
    renders: {hidden/design.png: {}}
    items:
      - id: looks
        checks: [pixel-diff: {design: hidden/design.png, max: 0.5}]
"""


def make_run(folder):
    """The task `shop` gives its design, and `sale` hides it. Three agents try each twice."""
    for task, body, color in (("shop", _SHOP, "#fff"), ("sale", _SALE, "#fef3c7")):
        good = PAGE % color
        solution = {"solution/index.html": f"{good}<!-- only-in-the-solution -->", "solution/price.js": SCRIPT}
        write_task(folder / "suite" / task, body, solution)
        write(folder / "careful" / task, {"index.html": PAGE % "#fff", "price.js": SCRIPT})
        sloppy = {"index.html": good.replace("40px", "20px"), "price.js": SCRIPT.replace("290", "99")}
        write(folder / "sloppy" / task, sloppy)
    agents = ("--agent", "solution", "--submissions", folder / "careful", "--submissions", folder / "sloppy")
    result = trueup("run", folder / "suite", *agents, "--repeats", 2, "--out", folder / "real")
    assert result.status == 0, result.err
    return folder / "real"


@dataclass
class Tab:
    page: Page
    run: Path
    """The copy of the run that the tab was first opened on."""
    problems: list = field(default_factory=list)

    def take_problems(self):
        """Script errors, refused loads and the like, since the last call."""
        found, self.problems[:] = list(self.problems), []
        return found


def go(page, place):
    """Follow a link within the site, with no load, and wait until all of it is shown."""
    page.locator(".bar").wait_for()
    page.evaluate(
        """(to) => new Promise((done) => {
            addEventListener("hashchange", () => setTimeout(done), { once: true });
            location.hash = location.hash === to ? `${to}${to.includes("?") ? "&" : "?"}` : to;
        })""",
        f"#/{place}",
    )
    page.locator("main:not(:has([aria-busy]))").wait_for()


def live(page, title):
    return page.frame_locator(f"iframe[title='{title}']").frame_locator("iframe")


def state_of(page):
    return dict(parse_qsl(page.evaluate("location.hash").partition("?")[2]))


def data_in(script):
    return json.loads(json.loads(script.decode().removeprefix("trueupData(").removesuffix(");\n")))


def edit_json(path, edit):
    data = json.loads(path.read_text())
    edit(data)
    path.write_text(json.dumps(data))
