import io
from dataclasses import replace

import cv2
import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from support.building import WIDE, files_of, seen, soup_of
from support.cli import trueup

from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.builder.own_assets.files import read_own_files
from trueup.builder.own_assets.substitution import with_own_files

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}">{2}</svg>'
FILES = {
    "brand/Logo Mark.svg": SVG.format(96, 32, '<circle cx="16" cy="16" r="14"/><path d="M40 4h52L66 28z" fill="red"/>'),
    "icon-tick.svg": SVG.format(20, 20, '<path d="M2 10l6 6L18 3" fill="none" stroke="#060" stroke-width="3"/>'),
    "icon-close.svg": SVG.format(20, 20, '<path d="M2 2l16 16M18 2L2 18" stroke="#060" stroke-width="3"/>'),
    "broken.png": "not a picture",
}
PAGE = """<body style="margin:40px;font:16px Inter"><img src="brand/Logo Mark.svg"><h1>Boats for hire</h1>
<p><img src="icon-tick.svg" style="margin-right:24px">Oars</p><p><img src="icon-tick.svg" style="margin-right:24px">Maps
<div style="height:700px"></div><img src="harbour.jpg" style="width:300px;height:300px;object-fit:cover">"""


def photo(seed):
    noise = np.random.default_rng(seed).integers(0, 256, (24, 36, 3), np.uint8)
    return Image.fromarray(cv2.resize(noise, (900, 600), interpolation=cv2.INTER_CUBIC))


def test_own_files_take_the_place_of_crops_wherever_the_design_shows_them(tmp_path):
    (tmp_path / "brand").mkdir()
    for name, content in (FILES | {"index.html": PAGE}).items():
        (tmp_path / name).write_text(content)
    photo(1).save(tmp_path / "harbour.jpg")
    photo(2).save(tmp_path / "another.jpg")
    design = run(capture_page(PageSource.locate(tmp_path), Setup(WIDE))).scene
    own, warnings = run(read_own_files(tmp_path))
    assert len(warnings) == 1 and "broken.png is damaged" in warnings[0]

    scene, used = with_own_files(replace(design, textless=None), own)
    assert used == {"brand/Logo Mark.svg", "icon-tick.svg", "harbour.jpg"}
    files = files_of(scene)
    pictures = soup_of(files).select("img")
    assert [one["src"][7:] for one in pictures] == ["logo-mark.svg", "icon-tick.svg", "icon-tick.svg", "harbour.jpg"]
    assert [one.get("loading") for one in pictures] == [None, None, None, "lazy"]
    assert files["images/harbour.jpg"] == (tmp_path / "harbour.jpg").read_bytes()
    assert b"object-fit: cover" in files["styles.css"]


@pytest.mark.parametrize(("name", "words"), [("none", "is not a folder"), (".", "has no picture")])
def test_a_folder_with_no_assets_is_refused(tmp_path, name, words):
    (tmp_path / "page.html").write_text("<h1>Hi</h1>")
    result = trueup("build", tmp_path / "page.html", "--out", tmp_path / "out", "--assets", tmp_path / name)
    assert result.status == 2 and words in result.err


def test_fonts_are_small_and_hold_whole_scripts_and_every_weight():
    files = files_of(seen("<h1 style='font-family:Inter'>Boats, лодки</h1>"))
    fonts = {name: data for name, data in files.items() if name.endswith(".woff2")}
    assert set(fonts) == {"fonts/Inter-latin.woff2", "fonts/Inter-cyrillic.woff2"}
    latin, cyrillic = (TTFont(io.BytesIO(fonts[f"fonts/Inter-{one}.woff2"])) for one in ("latin", "cyrillic"))
    assert set(map(ord, "Zéñß€—")) <= latin.getBestCmap().keys() and ord("Щ") in cyrillic.getBestCmap()
    assert [axis.axisTag for axis in latin["fvar"].axes] == ["wght"]
    assert len(fonts["fonts/Inter-latin.woff2"]) < 100_000
