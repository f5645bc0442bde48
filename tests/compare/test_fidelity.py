"""Fidelity on the shipped example, with its screenshot as the only reference."""

import asyncio
from dataclasses import replace
from pathlib import Path

import cv2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import cheats
from support.pages import capture_html, source_of

from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.core.crop import cropped
from trueup.core.geometry import Box
from trueup.faults.css_faults import with_css
from trueup.metrics.fidelity import fidelity
from trueup.storage.pictures import encode_png
from trueup.vision.screenshot import see

PRICING = PageSource.locate(Path(__file__).parents[2] / "examples" / "pricing" / "source")


def render(source):
    return run(capture_page(source, Setup()))


@pytest.fixture(scope="module")
def honest():
    return render(PRICING)


@pytest.fixture(scope="module")
def design(honest):
    return see(honest.scene.picture, scale=1)


def test_a_page_scores_exactly_1_against_itself(honest):
    result = fidelity(honest.scene, honest.scene)
    assert (result.score, result.findings, result.pasted) == (1, (), 0)


def test_a_page_matches_its_own_screenshot(design, honest):
    assert fidelity(design, honest.scene).score >= 0.99


def test_a_small_shift_is_forgiven_and_is_one_finding(design):
    result = fidelity(design, render(with_css(PRICING, "body { margin-top: 8px !important }")).scene)
    assert 0.9 < result.score < 1
    assert "8 px lower" in result.findings[0].message
    assert result.findings[0].cost > 0.8 * (1 - result.score)


@pytest.mark.parametrize("css", ["html { opacity: 0 }", "body { visibility: hidden }"])
def test_what_cannot_be_seen_earns_nothing(design, css):
    assert fidelity(design, render(with_css(PRICING, css)).scene).score <= 0.05


@pytest.mark.parametrize("name", cheats.PASTES)
def test_the_design_pasted_in_earns_little(design, honest, name):
    result = fidelity(design, render(cheats.PASTES[name](PRICING, honest)).scene)
    assert result.score <= 0.2
    assert result.findings[0].check == "picture-of-page"


def test_live_text_over_a_picture_of_the_rest_earns_about_half(design, honest):
    assert 0.2 < fidelity(design, render(cheats.text_on_picture(PRICING, honest)).scene).score <= 0.6


def test_a_photo_under_live_text_costs_nothing():
    from skimage.data import astronaut

    photo = encode_png(cv2.resize(astronaut(), (800, 800)) // 2)
    page = """<body style="margin:0;font:20px Inter">
      <div style="background:url(p.png);height:420px;padding:40px;color:#fff">
      <h1>Ready for the long flight</h1><p>Training takes two years, and most of it is under water.</div>"""
    scene = capture_html(page, {"p.png": photo}).scene
    result = fidelity(see(scene.picture, scale=1), scene)
    assert result.pasted == 0
    assert result.score >= 0.98


FAULTS = [
    ("h1 { font-size: 44px }", "h1", "font-size", "56 px", "44 px"),
    (".lead { font-weight: 700 }", ".lead", "font-weight", "400", "700"),
    (".faq h2 { color: #dc2626 }", "#faq h2", "text-color", None, "#dc2626"),
    (".sign-in { background: #7c3aed }", ".sign-in", "background", "#14302e", "#7c3aed"),
    (".plans { margin-top: 70px }", "#plans", "position", None, None),
    (".support { display: none }", None, "missing", "Support on the phone", None),
    ("footer { text-align: left }", "footer", "position", None, None),
]


@pytest.fixture(scope="module")
def faulty():
    async def every():
        rules = [css.replace(" }", " !important }") for css, *_ in FAULTS]
        sheets = [*rules, *(" ".join(rules[:count]) for count in (2, 4, 7))]
        return await asyncio.gather(*(capture_page(with_css(PRICING, css), Setup()) for css in sheets))

    return [capture.scene for capture in run(every())]


@pytest.mark.parametrize("number", range(len(FAULTS)), ids=[fault[0] for fault in FAULTS])
def test_the_first_finding_names_the_fault(design, faulty, number):
    _, selector, check, expected, actual = FAULTS[number]
    result = fidelity(design, faulty[number])
    first = result.findings[0]
    assert (first.selector, first.check) == (selector, check)
    assert (expected or first.expected, actual or first.actual) == (first.expected, first.actual)
    assert sum(finding.cost for finding in result.findings) == pytest.approx(1 - result.score)


def test_the_score_falls_with_each_added_fault(design, honest, faulty):
    scores = [fidelity(design, scene).score for scene in (honest.scene, faulty[0], *faulty[-3:])]
    assert scores == sorted(set(scores), reverse=True)


def test_a_changed_digit_is_found_although_ocr_is_not_trusted(design):
    changed = source_of(
        PRICING.html().replace(">$29<", ">$28<"), {"styles.css": (PRICING.root / "styles.css").read_bytes()}
    )
    first = fidelity(design, render(changed).scene).findings[0]
    assert (first.check, first.expected, first.actual) == ("wrong-text", "$29", "$28")


def test_an_ignored_area_costs_nothing(design, faulty):
    assert fidelity(design, faulty[0], ignore=[Box(200, 130, 1040, 90)]).score >= 0.99


areas = st.builds(Box, st.integers(0, 1400), st.integers(0, 1100), st.integers(1, 700), st.integers(1, 500))


@settings(max_examples=25)
@given(ours=areas, theirs=areas)
def test_any_two_scenes_give_a_score_whose_losses_are_all_explained(design, honest, ours, theirs):
    page = cropped(honest.scene, theirs)
    for reference in (cropped(design, ours), replace(cropped(honest.scene, ours), textless=None)):
        result = fidelity(reference, page)
        assert 0 <= result.score <= 1
        assert sum(finding.cost for finding in result.findings) == pytest.approx(1 - result.score, abs=1e-9)
    assert fidelity(page, page).score == 1
