"""One wrong letter or icon is found in a design that is compressed, or that another renderer drew."""

from dataclasses import replace

import cv2
import pytest
from support.comparisons import as_jpeg, captures_of, severe
from support.pages import SMALL, source_of

from trueup.core.scene import Origin
from trueup.metrics.fidelity import fidelity

TRUE = "Verified growers bring seven kinds of beans to the market, and every child learns to shell them"
SLIPS = {"Verified": "Verlfled", "seven": "scven", "market": "rnarket", "child": "chlld"}
MISREAD = " ".join(SLIPS.get(word, word) for word in TRUE.replace(",", " ,").split()).replace(" ,", ",")
BELL, STAR = "M12 1c5 0 7 4 7 9l3 8H2l3-8c0-5 2-9 7-9M9 20h6v3H9z", "M12 1l3 8h8l-6.5 5L19 23l-7-5.5L5 23l2.5-9L1 9h8z"
ICONS = """<body style="margin: 30px"><svg id=icon width=18 height=18 viewBox="0 0 24 24" fill=#ccd><path d="{}"/></svg>
<b style="position: absolute; left: 40px; top: 27px; width: 17px; height: 12px; background: #e74a3b"></b>"""
ROW = "<style>i { display: inline-block; width: 40px; height: 22px; margin: 0 5px; background: #00f }</style><center>"


def words(text, css=""):
    return source_of(f"<p style='font: 16px/2 Inter; width: 460px; {css}'>{text}")


@pytest.fixture(scope="module")
def scenes():
    sources = {
        "true": words(TRUE),
        "misread": words(MISREAD),
        "other font": words(TRUE, "font-family: Roboto"),
        "clipped": words(TRUE.replace(" of ", " <span style='visibility: hidden'>o</span>f ")),
        "bell": source_of(ICONS.format(BELL)),
        "star": source_of(ICONS.format(STAR)),
        "no icon": source_of(ICONS.format("")),
        "ten": source_of(ROW + "<i></i>" * 10),
        "nine": source_of(ROW + "<i></i>" * 9),
    }
    return {name: capture.scene for name, capture in captures_of(sources).items()}


def read_as(reading, picture):
    """A design with these pixels, in which the reader saw what another scene has."""
    return replace(reading, picture=as_jpeg(picture), textless=None, origin=Origin.PICTURE)


@pytest.fixture(scope="module")
def export(scenes):
    """Drawn at three times the size and reduced, so that no glyph has the page's pixels."""
    large = captures_of({0: words(TRUE)}, replace(SMALL, scale=3))[0].scene.picture
    return cv2.resize(large, scenes["true"].picture.shape[1::-1], interpolation=cv2.INTER_AREA)


def charged(result):
    return {one.actual for one in result.findings if one.check == "wrong-text" and one.cost}


@pytest.mark.parametrize("reading", ["true", "misread"])
def test_slips_are_charged_whether_or_not_the_reader_shares_them(scenes, export, reading):
    design = read_as(scenes[reading], export)
    right, wrong = fidelity(design, scenes["true"]), fidelity(design, scenes["misread"])
    assert charged(right) == set()
    assert {word.rstrip(",") for word in charged(wrong)} == set(SLIPS.values())
    assert right.score > wrong.score


def test_the_letters_of_another_font_are_no_slips(scenes, export):
    assert charged(fidelity(read_as(scenes["true"], export), scenes["other font"])) == set()


def test_a_letter_that_the_reader_lost_is_not_charged_in_another_font(scenes, export):
    assert charged(fidelity(read_as(scenes["clipped"], export), scenes["other font"])) == set()


def test_a_pale_icon_under_a_badge_is_told_from_another(scenes):
    design = read_as(scenes["bell"], scenes["bell"].picture)
    assert severe(fidelity(design, scenes["bell"])) == []
    assert [one.selector for one in severe(fidelity(design, scenes["star"]))] == ["#icon"]
    assert severe(fidelity(design, scenes["no icon"]))


def test_one_of_a_centred_row_of_like_things_is_missing_and_none_is_extra(scenes):
    assert [one.check for one in severe(fidelity(scenes["ten"], scenes["nine"]))] == ["missing"]
