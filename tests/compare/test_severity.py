"""What a person would not ship is severe however little it costs, and the rest is not."""

from dataclasses import replace

import cv2
import pytest
from skimage.data import astronaut, coffee
from support.comparisons import as_jpeg, captures_of, severe, unread
from support.pages import source_of

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Origin
from trueup.metrics.delta_e import delta_e
from trueup.metrics.fidelity import fidelity
from trueup.storage.pictures import encode_png
from trueup.vision.screenshot import see

HOUSE, HEART = "M4 22V12H1L12 1l11 11h-3v10h-5v-8H9v8z", "M12 22 2 11l1-6 5-2 4 4 4-4 5 2 1 6z"
FARM = f"""<style>body {{ margin: 0; font: 18px/1.5 Inter; color: #22282e }} h1, p {{ margin: 0 0 12px }}
header {{ display: flex; justify-content: space-between; padding: 16px 32px; background: #24402a }}
main {{ display: flex; gap: 32px; padding: 32px; align-items: start }} #photo {{ width: 240px; height: 160px }}
#order {{ display: inline-block; padding: 12px 28px; background: #c62828; color: #fff; text-decoration: none }}
footer {{ padding: 20px 32px; background: #e6efe0 }}</style>
<header><img id=logo src=logo.svg width=120><svg id=icon width=24 height=24 fill=#fff><path d="{HOUSE}"/></svg></header>
<main><div><h1>Picked this morning</h1><p id=lead>We grow forty crops on a windy slope, and bring them by bike.</p>
<p id=price>Only $19 a week</p><a id=order href=#>Order a box</a></div><img id=photo src=photo.png></main>
<footer>Deliveries go out on Tuesdays and Fridays.</footer>"""
LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 28">
<text y="22" font-size="24" font-family="Inter" font-weight="700" fill="#fff">Hill Farm</text></svg>"""
FILES = {
    "logo.svg": LOGO,
    "photo.png": encode_png(cv2.resize(coffee(), (240, 160))),
    "other.png": encode_png(astronaut()),
}
SEVERE = {
    "digit": (FARM.replace("$19", "$18"), "#price"),
    "word": (FARM.replace("windy", "sandy"), "#lead"),
    "other photo": (FARM.replace("photo.png", "other.png"), "#photo"),
    "other icon": (FARM.replace(HOUSE, HEART), "#icon"),
    "green button": (FARM.replace("#c62828", "#2e7d32"), "#order"),
    "red heading": (FARM + "<style>h1 { color: #c62828 }</style>", "h1"),
    "no button": (FARM + "<style>#order { display: none }</style>", "#order"),
    "no photo": (FARM + "<style>#photo { visibility: hidden }</style>", "#photo"),
    "no icon": (FARM + "<style>#icon { display: none }</style>", "#icon"),
}
BY_EYE = """<style>body { font-size: 17px } header { padding: 22px 44px } #logo { width: 134px } main { padding: 44px }
#photo { width: 264px; height: 176px } #order { background: #d03030; padding: 14px 32px }</style>"""


@pytest.fixture(scope="module")
def pages():
    markup = {"true": FARM, "by eye": FARM + BY_EYE, **{name: html for name, (html, _) in SEVERE.items()}}
    markup["grey label"] = FARM + "<style>#order { color: #999 }</style>"
    markup["padded"] = FARM + "<style>body { background: #fff } header, footer { padding: 110px 32px }</style>"
    return captures_of({name: source_of(html, FILES) for name, html in markup.items()})


@pytest.fixture(scope="module")
def design(pages):
    return see(as_jpeg(pages["true"].scene.picture), scale=1)


@pytest.mark.parametrize("name", SEVERE)
def test_changed_content_is_severe_and_named(pages, design, name):
    selector = SEVERE[name][1]
    box = next(one.box for one in pages["true"].elements if one.selector == selector)
    for reference in (design, pages["true"].scene):
        found = severe(fidelity(reference, pages[name].scene))
        assert found
        for finding in found:
            assert finding.selector == selector or (finding.check == "missing" and finding.design_box.iou(box) > 0.4)


def test_sizes_and_gaps_a_little_off_are_minor_and_the_logo_keeps_its_text(pages, design):
    result = fidelity(design, pages["by eye"].scene)
    assert 0.8 <= result.score < 0.99
    assert not severe(result)
    assert not {finding.check for finding in result.findings} & {"missing", "extra"}


def test_padding_that_pushes_the_footer_to_the_end_is_not_severe(pages, design):
    for reference in (design, pages["true"].scene):
        result = fidelity(reference, pages["padded"].scene)
        assert not severe(result)


@pytest.mark.parametrize("name", ["no photo", "other photo"])
def test_a_picture_costs_its_area_even_if_the_reader_missed_it(pages, design, name):
    share = 240 * 160 / design.box.area
    for reference in (design, unread(design.picture)):
        clean = fidelity(reference, pages["true"].scene).score
        assert clean - fidelity(reference, pages[name].scene).score >= 0.8 * share
    assert fidelity(design, pages[name].scene, ignore=[Box(520, 85, 280, 175)]).score >= 0.97


def test_white_text_in_a_jpeg_is_called_white(pages, design):
    assert not [one for one in fidelity(design, pages["true"].scene).findings if one.check == "text-color"]
    first = fidelity(design, pages["grey label"].scene).findings[0]
    assert (first.selector, first.expected, first.fix) == ("#order", "#ffffff", "color: #ffffff")
    assert "about #ffffff" in first.message


def test_a_recoloured_button_gets_its_colour_back(pages, design):
    name, value = severe(fidelity(design, pages["green button"].scene))[0].fix.split(": ")
    assert name == "background"
    assert delta_e(Color.parse(value).rgb, (0xC6, 0x28, 0x28)) < 2


def test_a_misreading_neither_costs_the_true_page_nor_excuses_its_copy(pages):
    """The design's tree says "sandy" where its pixels say "windy", as a reader's might."""
    true, copy = pages["true"].scene, pages["word"].scene
    misread = replace(copy, picture=true.picture, textless=None, origin=Origin.PICTURE)
    assert fidelity(misread, true).score == 1
    assert [finding.selector for finding in severe(fidelity(misread, copy))] == ["#lead"]
