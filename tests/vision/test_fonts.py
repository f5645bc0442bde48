"""Pages whose type is known are drawn, and their pictures must give back that type system."""

import io
import tomllib
from pathlib import Path

import numpy as np
import pytest
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image
from support.pages import capture_html

import trueup
from trueup.core.errors import InputError
from trueup.core.scene import Kind
from trueup.storage.pictures import encode_png
from trueup.text.font_catalog import font_catalog
from trueup.text.font_pack import find_family, fonts_from, pinned_fonts
from trueup.text.fonts import Font
from trueup.text.stand_ins import stand_in_families
from trueup.vision.fonts.font_index import font_index, letter_evidence
from trueup.vision.fonts.letter_shapes import letter_shapes
from trueup.vision.fonts.word_images import rasterize
from trueup.vision.screenshot import see

PAGE = """<body style="font: 16px/28px Lato; margin: 30px; color: #222">
<h1 style="font: 700 36px 'Playfair Display'">Quarterly planning guide</h1>
<p>Every team can share one board with its clients,<br>who see <b>progress and budgets</b> as they change,<br>
and may call <code style="font: 16px 'JetBrains Mono'">export_reports</code> for a copy of<br>it.</p>
<p><b style="font-size: 36px">$249</b> each month</p>
<p style="font-size: 13px; letter-spacing: 2px">BILLED EVERY YEAR</p>
<p>Save</p>"""


def styles_of(scene):
    texts = [node.text for node in scene.nodes(Kind.TEXT)]
    return {w.text: text.runs[w.run].style for text in texts for line in text.lines for w in line.words}


def test_a_jpeg_gives_the_few_styles_of_its_page():
    data = io.BytesIO()
    Image.fromarray(capture_html(PAGE).scene.picture).save(data, "JPEG", quality=85)
    scene = see(np.array(Image.open(data)), scale=1, detailed=True)
    found = {word: (s.family, s.weight, s.size, round(s.letter_spacing)) for word, s in styles_of(scene).items()}
    assert set(found.values()) == {
        ("Playfair Display", 700, 36, 0),
        ("Lato", 400, 16, 0),
        ("Lato", 700, 16, 0),
        ("JetBrains Mono", 400, 16, 0),
        ("Lato", 700, 36, 0),
        ("Lato", 400, 13, 2),
    }
    assert [word for word, style in found.items() if style[0] == "JetBrains Mono"] == ["export_reports"]
    assert found["Save"] == found["month"] == found["Every"] and not scene.warnings


def test_a_face_that_nothing_matches_is_said_to_have_a_stand_in():
    stretched = """<p style="font: 700 30px Lora; transform: scaleX(1.45); transform-origin: 0; margin: 40px">
        Quarterly planning guide</p>"""
    (warning,) = see(capture_html(stretched).scene.picture, scale=1, detailed=True).warnings
    assert warning.startswith('No known font matches "Quarterly planning guide"') and "--fonts" in warning


def test_a_page_that_names_a_family_and_does_not_load_it_is_rebuilt_in_the_one_that_was_drawn():
    scene = capture_html('<p style="font: 18px Dosis, serif">Every team can share one board').scene
    assert stand_in_families(node.text for node in scene.nodes(Kind.TEXT)) == {"Dosis": "PT Serif"}


def test_the_index_was_made_from_this_catalogue_and_by_this_code():
    index = font_index()
    assert list(index.faces) == list(font_catalog())
    for name in pinned_fonts():
        cover = rasterize(Font(name), "Hamburgefonstiv", 20, 0.03, (8, 24), 34) / np.float32(255)
        leans = index.slanted[index.fonts.index(Font(name))]
        costs = letter_evidence([("Hamburgefonstiv", letter_shapes(cover, "Hamburgefonstiv", 20, leans))])[0].costs()
        assert costs[index.fonts.index(Font(name))] < 1.25 * costs.min(), name


def test_the_catalogue_has_a_pinned_stand_in_for_each_family_and_lists_what_is_installed():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [line.split("==")[0] for line in project["dependencies"] + project["optional-dependencies"]["fonts"]]
    listed = [entry.package for entry in font_catalog().values()]
    assert {name for name in wanted if name.startswith("fontpkg-")} == {n for n in listed if n.startswith("fontpkg-")}
    assert all(pinned_fonts()[entry.stand_in].generic == entry.generic for entry in font_catalog().values())


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """A folder with one WOFF2 file, of a family that nothing else has by that name."""
    font, cutter = TTFont(pinned_fonts()["PT Serif"].face().path), subset.Subsetter()
    cutter.populate(unicodes=range(32, 127))
    cutter.subset(font)
    for record in font["name"].names:
        if record.nameID in (1, 16):
            record.string = "Harbour Text"
    font.flavor = "woff2"
    folder = tmp_path_factory.mktemp("fonts")
    font.save(folder / "brand.woff2")
    return folder


@pytest.mark.slow
def test_own_fonts_serve_the_reader_the_built_site_and_the_browser(own, tmp_path):
    html = """<body style="font: 24px/40px '{}', sans-serif; margin: 40px">
        Every team can share one board with its clients,<br>who see progress and budgets as they change."""
    design, page = tmp_path / "design.png", tmp_path / "page.html"
    design.write_bytes(encode_png(capture_html(html.format("PT Serif")).scene.picture))
    page.write_text(html.format("Harbour Text"))

    built = trueup.build(design, tmp_path / "site", fonts=own, scale=1, rounds=0)
    assert any(name.startswith("fonts/HarbourText-400") for name in built.files) and built.score > 0.97

    given, plain = trueup.compare(design, page, fonts=own), trueup.compare(design, page)
    assert given.metrics["ssim"] > 0.999 > plain.metrics["ssim"] and given.contract != plain.contract


def test_own_fonts_last_only_for_their_call(own):
    with fonts_from(own):
        assert find_family("harbour text").name == "Harbour Text"
    assert find_family("harbour text") is None


def test_an_icon_font_with_blank_letters_is_no_candidate_for_text(own, tmp_path):
    font = TTFont(own / "brand.woff2")
    for table in font["cmap"].tables:
        table.cmap = dict.fromkeys(table.cmap, table.cmap[ord(" ")])
    font.save(tmp_path / "icons.woff2")
    with fonts_from(tmp_path):
        assert find_family("Harbour Text") and "Harbour Text" not in font_index().faces


def test_a_folder_with_no_fonts_or_a_broken_one_is_named(tmp_path):
    with pytest.raises(InputError, match="is not a folder"), fonts_from(tmp_path / "none"):
        pass
    with pytest.raises(InputError, match="has no font files"), fonts_from(tmp_path):
        pass
    (tmp_path / "brand.ttf").write_text("<html>Not found</html>")
    with pytest.raises(InputError, match=r"brand\.ttf cannot be read as a font"), fonts_from(tmp_path):
        pass
