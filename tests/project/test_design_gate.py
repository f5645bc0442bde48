"""A page that scores well still fails on one thing that nobody would ship."""

from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from support.cli import trueup

from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import DESKTOP
from trueup.storage.pictures import encode_png

QUICK = 'viewports = "800x300"\nonly = "small-text"\n'
FAULTS = {
    "no-button": ('<a id="order" href="#order">Order a box</a>', ""),
    "other-picture": ("hills.svg", "city.svg"),
    "other-prices": ("$12", "$15", "$19", "$24", "$27", "$33"),
    "green-button": ("#c62828", "#2e7d32"),
}


@pytest.fixture
def design(farm):
    capture = run(capture_page(PageSource.locate(farm.folder / "index.html"), Setup(DESKTOP)))
    (farm.folder / "design.png").write_bytes(encode_png(capture.scene.picture))
    return farm.folder / "design.png"


def routes(*names):
    return "".join(f'[[routes]]\npath = "/{name}.html"\ndesign = "design.png"\n' for name in names)


@pytest.mark.slow
def test_a_severe_finding_fails_its_route_whatever_the_score(farm, design, tmp_path):
    for name, edits in FAULTS.items():
        farm.edit(f"{name}.html", *edits)
    farm.configure(QUICK + "min = 0.5\n" + routes("index", *FAULTS))
    result = trueup("check", farm.folder, "--json", "--junit", tmp_path / "a.xml")
    assert result.status == 1
    assert [route["ok"] for route in result.json["routes"]] == [True, False, False, False, False]
    failures = ElementTree.parse(tmp_path / "a.xml").findall(".//testcase[@name='design']/failure")
    assert [failure.get("type") for failure in failures] == ["severe"] * 4


def test_min_and_the_assertion_fail_on_a_severe_finding_and_plain_compare_does_not(farm, design, assert_matches_design):
    page = farm.edit("cheap.html", "$12", "$72", "<header>", '<header style="margin-top:30px">')
    plain = trueup("compare", design, page)
    assert plain.status == 0
    first, second = [line.split() for line in plain.out.splitlines() if "  -0." in line][:2]
    assert (first[0], second[0]) == ("severe", "minor") and '"$72";' in first
    assert float(first[1]) > float(second[1])
    assert trueup("compare", design, page, "--min", "0.5").status == 1
    with pytest.raises(AssertionError, match="with a severe finding"):
        assert_matches_design(design, page, min=0.5)


@pytest.mark.slow
def test_an_accepted_difference_stays_accepted_when_the_page_shifts_but_not_when_it_changes(farm, design, tmp_path):
    accepted = [edit for edits in FAULTS.values() for edit in edits]
    farm.edit("shop.html", *accepted)
    farm.configure(QUICK + 'min = 0.5\nbaseline = "known.json"\n' + routes("shop"))
    assert trueup("check", farm.folder, "--update-baseline").status == 0

    farm.edit("shop.html", *accepted, "<header>", '<div style="height:37px"></div><header>')
    shifted = trueup("check", farm.folder, "--json")
    assert (shifted.status, shifted.json["findings"]) == (0, [])
    assert {one["design"] for one in shifted.json["known"]} == {"design.png"}

    markup = "`@all` **$16** &lt;img src=x&gt; [a](//b.example)"
    farm.edit("shop.html", *accepted, "$15", "$16", "Harvest box", markup)
    changed = trueup("check", farm.folder, "--json", "--summary", tmp_path / "summary.md")
    assert changed.status == 1
    assert any(one.get("actual") == "$16" for one in changed.json["findings"])
    html = MarkdownIt().render((tmp_path / "summary.md").read_text())
    assert "0 of 1 routes pass" in html and "`@all` **$16** &lt;img" in html
    assert "<img" not in html and "<a " not in html
