import numpy as np
import pytest
from playwright.sync_api import expect

from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Origin, Scene
from trueup.viewer.report import Report, View, write_report


def view(width, *findings):
    scene = Scene(np.full((300, width, 3), 255, np.uint8), 1, Node(Kind.GROUP, Box(0, 0, width, 300)), Origin.PAGE)
    return View(f"{width}x300", scene, findings)


def finding(message, severity):
    return Finding(message, "overflow", severity, selector="p", box=Box(10, 10, 50, 20))


@pytest.fixture
def show(tab, tmp_path):
    page = tab.page.context.browser.new_page()

    def shown(report):
        page.goto(write_report(tmp_path, report).as_uri())
        return page

    yield shown
    page.close()


def test_a_severe_finding_of_any_viewport_is_in_sight(show):
    small, wide = finding("is small", Severity.MINOR), finding("is too wide", Severity.SEVERE)
    page = show(Report("Audit", "site", [view(1440, small), view(390, small, wide)]))
    pressed = page.get_by_role("group", name="View").locator("[aria-pressed=true]")
    expect(pressed).to_have_text("390x300")
    page.get_by_role("button", name="1440x300").click()
    expect(page.locator(".finding .message")).to_have_text(["is too wide", "is small"])
    expect(page.get_by_role("heading", name="1 severe, 1 minor findings")).to_be_visible()
    page.locator(".finding").first.click()
    expect(pressed).to_have_text("390x300")
    expect(page.locator(".mark")).to_have_count(1)


def test_a_build_shows_three_widths_beside_its_code_and_doubts(show):
    files = {"index.html": b"<h1>Seeds</h1></script>", "styles.css": b"h1 { color: teal }", "hero.png": b"\x89PNG"}
    views = [view(390), view(768), view(1920)]
    page = show(Report("Build", "design.png", views, doubts=["<b>Seeds</b> may be misread."], files=files))
    for part in (*page.locator(".stage img").all(), page.get_by_text("<b>Seeds</b> may"), page.locator(".listing")):
        expect(part).to_be_in_viewport()
    expect(page.locator(".stage img")).to_have_count(3)
    expect(page.locator(".listing")).to_contain_text("<h1>Seeds</h1></script>")
    page.get_by_label("File of the code").select_option("styles.css")
    expect(page.locator(".listing")).to_contain_text("teal")
