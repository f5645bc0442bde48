"""Words come back as they were written: in any script, struck through, and with the designer's own spelling."""

from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from support.pages import capture_html, text_of

import trueup
from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import DESKTOP, Viewport
from trueup.core.scene import Kind
from trueup.storage.pictures import read_picture
from trueup.text.language import language_of, reading_order
from trueup.vision.screenshot import see
from trueup.vision.spelling.candidates import keeps_figures
from trueup.vision.text.tesseract import missing_scripts

CASES = Path(__file__).parent / "scripts"
needs_tesseract = pytest.mark.skipif(bool(missing_scripts()), reason="Tesseract or one of its models is not installed")
SHOP = """<meta charset=utf-8><body style="margin:24px; font:16px/30px Inter; color:#222">
<b style="font-size:28px">$125.00</b> &nbsp;
<b style="background:#111; color:#fff; border-radius:6px; padding:3px 8px">50%</b>
<div style="color:#667">Was <s>$250.00</s> until <u>next Friday</u> only</div>
<div>Our developent team met Anne Hathway in room 1108.</div>
<div>A well-to-do — and attentive — HEEDFUL staff</div>"""


def page_of(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def passages(page):
    return sorted(" ".join(text.split()) for text in (page.body or page).stripped_strings if "{" not in text)


@pytest.fixture(scope="module")
def shop():
    return see(capture_html(SHOP, viewport=Viewport(520, 200)).scene.picture, scale=1, detailed=True)


def test_only_the_old_price_is_struck_through_and_only_the_date_underlined(shop):
    runs = [one for node in shop.nodes(Kind.TEXT) for one in node.text.runs]
    assert [one.text for one in runs if one.style.strikethrough] == ["$250.00"]
    assert [one.text for one in runs if one.style.underline] == ["next Friday"]


def test_a_badge_a_typo_a_name_and_a_figure_stay_as_they_are_drawn(shop):
    assert "50%" in text_of(shop)
    assert "Our developent team met Anne Hathway in room 1108." in text_of(shop)
    assert (shop.language, shop.unread) == ("en", 0)


@pytest.mark.parametrize(
    ("read", "other", "allowed"),
    [("$125", "$126", False), ("1108", "108", False), ("12.50", "1250", False), ("1O8", "108", True)],
)
def test_no_figure_may_become_another(read, other, allowed):
    assert keeps_figures(read, other) is allowed


@pytest.mark.slow
@needs_tesseract
@pytest.mark.parametrize("name", ["arabic", "korean", "russian", "vietnamese"])
def test_a_page_in_another_script_is_built_with_all_its_words(name, tmp_path):
    built = trueup.build(CASES / f"{name}.png", tmp_path / "site", rounds=0)
    page, truth = page_of(tmp_path / "site" / "index.html"), page_of(CASES / f"{name}.html")
    truth.title.decompose()
    assert passages(page) == passages(truth)
    assert (page.html["lang"], page.html.get("dir")) == (truth.html["lang"], truth.html.get("dir"))
    assert not any("could not be read" in warning for warning in built.warnings)
    ours, theirs = (
        run(capture_page(PageSource.locate(one), Setup(DESKTOP))).scene
        for one in (tmp_path / "site", CASES / f"{name}.html")
    )
    placed = [word for node in ours.nodes(Kind.TEXT) for line in node.text.lines for word in line.words]
    for word in (word for node in theirs.nodes(Kind.TEXT) for line in node.text.lines for word in line.words):
        assert any(one.text == word.text and one.box.intersection(word.box.grown(12)).area for one in placed), word


@pytest.mark.parametrize(("name", "package"), [("korean", "tesseract-ocr-kor"), ("vietnamese", "tesseract-ocr-vie")])
def test_text_with_no_model_is_owned_up_to(name, package, tmp_path, monkeypatch):
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    scene = see(read_picture(CASES / f"{name}.png"))
    assert scene.unread > 0.9
    assert any("could not be read" in one and (package in one or "brew" in one) for one in scene.warnings)
    assert not text_of(scene)


@pytest.mark.slow
def test_a_page_whose_text_was_lost_scores_low(tmp_path, monkeypatch):
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    built = trueup.build(CASES / "russian.png", tmp_path / "site", rounds=0)
    assert built.score < 0.1
    assert any("Cyrillic" in warning for warning in built.warnings)


def test_a_latin_name_keeps_its_order_in_a_right_to_left_line():
    drawn = ["בקופה.", "Apple", "Pay", "עם", "250", "רק"]
    assert " ".join(drawn[at] for at in reading_order(drawn, True)) == "רק 250 עם Apple Pay בקופה."


@given(st.lists(st.sampled_from(["one", "שתיים", "3", "-"])), st.booleans())
def test_every_word_is_read_once(words, right_to_left):
    assert sorted(reading_order(words, right_to_left)) == list(range(len(words)))


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Sign in Pricing Café", "en"),
        ("Réservez en ligne, déverrouillez l’antivol avec votre téléphone", "fr"),
        ("Забронюйте на сайті, відчиніть замок телефоном", "uk"),
        ("家の近くで自転車を借りよう", "ja"),
        ("使用Apple Pay在家门口租一辆自行车", "zh"),
    ],
)
def test_the_language_is_named(text, language):
    assert language_of(text) == language
