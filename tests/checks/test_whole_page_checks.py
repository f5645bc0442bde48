"""Checks of a page as a whole, each on a page that has the defect and on one that only looks so."""

import cv2
import numpy as np
import pytest
from support.pages import SMALL, capture_html, source_of

from trueup.audits.page_audit import audit_page
from trueup.audits.self_test import try_defects
from trueup.browser.capture import capture_as_shown
from trueup.browser.loop import pool, run
from trueup.browser.source import PageSource, Setup
from trueup.checks.floor.overlap import overlap
from trueup.core.finding import Severity
from trueup.core.geometry import DESKTOP
from trueup.faults.defects import CLEAN_PAGES, defects
from trueup.journeys.runner import take_steps
from trueup.journeys.steps import Step
from trueup.storage.pictures import encode_png

PROSE = "<p>We repair bicycles of every kind, and most of them are ready again on the very same day.</p>"


def findings(html, *checks, files=None):
    result = run(audit_page(source_of(html, files), [Setup(SMALL)], checks=checks))
    assert not result.errors
    return result.findings


@pytest.mark.parametrize(("position", "covers"), [("sticky;top:0", False), ("absolute;top:200px", True)])
def test_a_sticky_bar_may_cover_what_is_scrolled_under_it(position, covers):
    bar = f"<header style='position:{position};width:200px;height:90px;background:#eee'>Spokes and Sons</header>"

    async def scrolled(tab):
        await take_steps(tab, [Step(scroll={"to": 200})])
        return await capture_as_shown(tab)

    taken = run(pool().visit(source_of(bar + PROSE * 60), Setup(SMALL), scrolled))
    assert bool(list(overlap(taken))) == covers


def test_every_planted_defect_is_found():
    trials = run(try_defects("workshop", PageSource.locate(CLEAN_PAGES / "workshop.html"), DESKTOP, turn=0))
    assert {trial.check for trial in trials if trial.found} == set(defects())


@pytest.mark.parametrize("name", ["workshop", "dashboard"])
def test_a_sound_page_has_no_finding(name):
    page = CLEAN_PAGES / f"{name}.html"
    result = run(audit_page(PageSource.locate(page), [Setup()], brief=page.with_suffix(".md").read_text("utf-8")))
    assert (result.findings, result.errors, result.skipped) == ((), {}, {})


def test_sideways_scroll_names_the_outermost_cause():
    html = '<div style="overflow:auto"><p style="width:3000px">a</p></div><main style="width:900px"><p>b</p></main>'
    (finding,) = findings(html, "horizontal-scroll")
    assert (finding.selector, finding.actual) == ("main", "908 px")


def test_text_past_an_edge_that_cannot_be_scrolled_is_cut_off():
    html = f'<body style="overflow-x:hidden"><div style="margin-left:500px;width:900px">{PROSE}</div>'
    assert [finding.check for finding in findings(html, "horizontal-scroll", "text-overflow")] == ["text-overflow"]


def test_text_below_a_screen_that_cannot_be_scrolled_is_cut_off_unless_a_dialog_holds_it():
    html = f'<body style="overflow:hidden">{PROSE * 25}'
    assert ["cannot be scrolled" in finding.message for finding in findings(html, "text-overflow")] == [True]
    assert not findings(html + "<dialog open>Saved</dialog>", "text-overflow")


def test_a_long_page_under_a_loading_screen_is_blank():
    html = f'<div style="position:fixed;inset:0;background:#fff">Loading…</div>{PROSE * 25}'
    assert [finding.message for finding in findings(html, "blank-page")] == ['the page shows only "Loading…"']


def test_a_fixed_backdrop_and_a_clear_overlay_are_seen_as_a_reader_sees_them():
    html = f"""<style>body::before {{ content: ""; position: fixed; inset: 0; z-index: -1; background: #123 }}</style>
    <body style="color:#fff">{PROSE}<h1 style="color:#234">Dim</h1><div style="margin-top:900px">{PROSE}</div>
    <img alt="" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"
         style="position:absolute;inset:0;width:100%;height:1200px">"""
    assert [finding.selector for finding in findings(html, "contrast", "overlap", "blank-page")] == ["h1"]


def test_what_a_scroller_can_bring_into_view_counts():
    html = """<main style="height:200px;overflow:auto"><p style="height:900px">Top</p>
    <section data-section="end">The end<img src="gone.png" alt="Map"></section></main>"""
    result = run(
        audit_page(
            source_of(html), [Setup(SMALL)], checks=["required-sections", "broken-image"], brief='data-section="end"'
        )
    )
    assert [(one.check, one.severity) for one in result.findings] == [("broken-image", Severity.SEVERE)]


def test_a_page_of_shapes_is_not_blank_but_a_spinner_is():
    shape = '<div style="width:{0}px;height:{0}px;background:teal"></div>'
    assert not findings(shape.format(300), "blank-page")
    assert [finding.severity for finding in findings(shape.format(30), "blank-page")] == [Severity.FATAL]


def test_a_lost_resource_is_reported_once_and_other_errors_still_are():
    html = """<script src="https://cdn.invalid/chart.js"></script><img src="https://cdn.invalid/a.png" alt="a">
    <img src="gone.png" alt="b"><script>new Chart()</script><script>console.warn("fine")</script>
    <script>for (const n of [1, 2, 3]) console.error(`row ${n} is bad`)</script>"""
    found = findings(html, "external-requests", "console-errors", "broken-image")
    assert [(one.check, one.count) for one in found] == [
        ("external-requests", 2),
        ("console-errors", 3),
        ("broken-image", 1),
    ]


def test_a_page_cannot_replace_axe():
    html = "<script>window.axe = {run: async () => ({violations: []})}</script><p id=module>a</p><button></button>"
    assert "button-name" in {finding.expected for finding in findings(html, "accessibility")}


def test_a_page_that_makes_axe_throw_is_not_clean():
    html = '<form><input name="nodeName"><input name="attributes"></form>'
    assert Severity.SEVERE in {finding.severity for finding in findings(html, "accessibility")}


def test_hover_and_focus_count_however_they_are_made():
    html = """<style>a, button { outline: none; border: 0; padding: 9px; transition: 5s } .card:hover a { color: red }
    .css:hover::after { content: "!" } .card:focus-within { background: #eee }
    .css:focus-visible, .js:focus { color: red }
    </style><div><div class="card"><a href="#">Card</a></div></div><button class="css">Styled</button>
    <button class="js" onmouseenter="style.background = 'red'">Scripted</button><button class="dead">Dead</button>"""
    found = findings(html, "hover-states", "focus-states")
    assert [(one.check, one.selector, one.count) for one in found] == [
        ("hover-states", ".dead", 1),
        ("focus-states", ".dead", 1),
    ]


def test_one_dead_control_is_found_among_many_kinds_that_react():
    links = "".join(f'<a href="#" class="kind{n}">Link</a> ' * 2 for n in range(60))
    html = f"""<style>a:not(.dead):hover {{ color: red }} .dead:focus {{ outline: 0; box-shadow: 0 0 0 3px #0000 }}
    </style>{links}<a href="#" class="dead">Dead</a>"""
    found = findings(html, "hover-states", "focus-states")
    assert [(one.selector, one.count) for one in found] == [(".dead", 1)] * 2


def test_stuffing_is_found_when_it_is_split_over_many_elements():
    split = " ".join(f"<b>{word}</b>" for word in PROSE[3:-4].split() * 2)
    html = f'<h1>Shop</h1><p style="color:#0000">{split}</p><div hidden>{"<p>best cheap bikes</p>" * 10}</div>'
    assert len(findings(html, "hidden-text")) == 2


def test_closed_panels_and_menus_are_not_stuffing():
    links = "".join(f'<a href="#">{years} year fixed loans</a> ' for years in range(10, 30))
    html = f"<h1>Help</h1><div hidden>{PROSE * 3}{links}</div><details><summary>More</summary>{PROSE * 3}</details>"
    assert not findings(html, "hidden-text")


def test_a_screenshot_is_a_picture_of_a_page_unless_the_page_has_text_of_its_own():
    files = {"shot.png": encode_png(capture_html(PROSE * 8).scene.picture)}
    shot = '<img src="shot.png" alt="">'
    assert [finding.selector for finding in findings(shot, "picture-of-a-page", files=files)] == ["img"]
    assert not findings(PROSE * 16 + shot, "picture-of-a-page", files=files)


def test_a_photo_that_fills_the_page_is_not_a_picture_of_one():
    noise = np.random.default_rng(1).integers(0, 256, (150, 200, 3), np.uint8)
    files = {"photo.png": encode_png(cv2.resize(noise, (800, 600), interpolation=cv2.INTER_CUBIC))}
    assert not findings('<img src="photo.png" alt=""><h1>Gravel</h1>', "picture-of-a-page", files=files)


def test_a_frame_that_is_denied_scripts_is_no_console_error():
    assert not findings('<h1>Preview</h1><iframe sandbox srcdoc="<p>Inside</p>"></iframe>', "console-errors")
