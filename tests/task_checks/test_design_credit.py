"""Credit against a design starts from 0, and rises until the small things are right too."""

import pytest
from support.pages import capture_html

from trueup.checks.evidence import Evidence
from trueup.checks.registry import find_check
from trueup.checks.runner import run_check
from trueup.core.capture import Capture
from trueup.tasks.rulebooks import Terms, weighted

ICON = "<svg width=24 height=24><circle cx=12 cy=12 r=9 fill=none stroke=teal stroke-width=3 /></svg>"
CARD = f"<div>{ICON}<h2>Fresh loaves</h2><p>Baked before sunrise, and brought to your door by seven.</p></div>"
PAGE = f"""<!doctype html><style>body {{ font: 16px/24px Lora; display: flex; gap: 16px; align-items: start }}
div {{ width: 150px; padding: 16px; border-radius: 20px; background: #cde }}</style>{CARD * 3}"""


@pytest.fixture(scope="module")
def design():
    return capture_html(PAGE).scene


def score(id, capture, **options):
    check = find_check(id)
    return run_check(check, Evidence(found={Capture: capture}), check.read_options(options)).score


@pytest.mark.parametrize(
    ("css", "kept"),
    [
        ("div { border-radius: 18px }", 1),
        ("body { font-family: Inter }", 2 / 3),
        ("div { border-radius: 0 } svg { visibility: hidden }", 1 / 3),
    ],
)
def test_typefaces_corners_and_icons_each_hold_a_third(design, css, kept):
    capture = capture_html(f"{PAGE}<style>{css}</style>")
    assert score("fidelity", capture, design=design, min=0.5) == 1
    assert score("fidelity", capture, design=design, min=0.5, finish=True) == pytest.approx(kept, abs=0.05)


def test_matching_the_background_earns_nothing(design):
    capture = capture_html("<h1>Lorem</h1>")
    assert score("ssim", capture, design=design, min=0.5) == 0
    assert score("pixel-diff", capture, design=design, max=0.5) == 0


@pytest.mark.parametrize(("rest", "expected"), [(0, 0), (0.125, 0.2), (0.5, 0.6), (1, 1)])
def test_floor_items_count_as_far_as_the_page_is_there(rest, expected):
    assert weighted([(Terms(80), rest), (Terms(20, part="floor"), 1)]) == pytest.approx(expected)
