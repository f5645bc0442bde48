import subprocess
import sys

import fontpkg_rubik  # noqa: F401
import pytest
from support.pages import capture_html

import trueup
from trueup.storage.pictures import encode_png
from trueup.text.font_catalog import font_catalog
from trueup.text.font_pack import family_for, font_pack, has_letters

TEXT = """<body style="font: 20px/32px Rubik; margin: 40px">
Every team can share one board with its clients,<br>who see progress and budgets as they change."""
WITHOUT_RUBIK = """import sys; sys.modules["fontpkg_rubik"] = None
import trueup
built = trueup.build(*sys.argv[1:], rounds=0)
print(built.score, *built.warnings, sep="\\n")"""


def test_every_packaged_family_of_the_catalogue_is_on_hand_with_its_licence():
    for entry in font_catalog().values():
        if entry.package.startswith("fontpkg-"):
            family = font_pack()[entry.name]
            assert (family.folder / "LICENSE").is_file() and all(face.path.is_file() for face in family.faces)


def test_text_in_another_script_gets_a_family_that_has_its_letters():
    for text in ("Привет", "Καλημέρα", "مرحبا", "שלום", "สวัสดี", "नमस्ते"):
        assert not has_letters(font_pack()["Karla"], text)
        assert has_letters(font_pack()[family_for(text, "Karla")], text)


@pytest.mark.slow
def test_a_family_is_named_with_or_without_its_files_and_counts_in_the_contract_only_where_it_is_used(tmp_path):
    design, linked, named = tmp_path / "design.png", tmp_path / "linked.html", tmp_path / "named.html"
    rule = "<style>@font-face { font-family: Rubik; src: url(r.ttf); font-weight: 300 900 }</style>"
    drawn = capture_html(rule + TEXT, {"r.ttf": font_pack()["Rubik"].face().path.read_bytes()})
    design.write_bytes(encode_png(drawn.scene.picture))

    built = trueup.build(design, tmp_path / "site", rounds=0)
    assert any(name.startswith("fonts/Rubik") for name in built.files) and not built.warnings

    command = [sys.executable, "-c", WITHOUT_RUBIK, design, tmp_path / "plain"]
    score, warning = subprocess.check_output(command, text=True).splitlines()
    assert '"Rubik" is not installed' in warning and "pip install fontpkg-rubik" in warning and float(score) > 0.9

    named.write_text(TEXT)
    linked.write_text('<link rel=stylesheet href="https://fonts.googleapis.com/css2?family=Rubik">' + TEXT)
    with_link, without = (trueup.compare(design, page).to_json() for page in (linked, named))
    assert with_link["score"] > 0.99 and "Rubik" in with_link["contract_details"]["fonts"]
    assert "Rubik" not in without["contract_details"]["fonts"]
