import json
from xml.etree import ElementTree

import pytest
from support.cli import trueup

from trueup.audits.baseline import Baseline
from trueup.core.errors import InputError

SMALL = ("--viewport", "800x300")
PALE = '<p class="note" style="color:#ccc">Pale &lt;b&gt; \x01 text</p>'


@pytest.fixture
def page(tmp_path):
    def write(html):
        (tmp_path / "site").mkdir(exist_ok=True)
        (tmp_path / "site" / "index.html").write_text(
            f'<!doctype html><html lang="en"><title>Shop</title>{html}', "utf-8"
        )
        return tmp_path / "site"

    return write


def test_a_defect_at_both_default_viewports_is_one_finding_in_every_output(page, tmp_path):
    result = trueup("audit", page(PALE * 3), "--json", "--junit", tmp_path / "a.xml", "--out", tmp_path / "out")
    (finding,) = (one for one in result.json["findings"] if one["check"].startswith("contrast"))
    assert (result.status, result.json["format"], result.json["contract"][:7]) == (1, 1, "sha256:")
    assert (finding["count"], finding["viewport"], finding["also_at"]) == (3, "1440x900", ["390x844@2x"])
    assert result.json["facts"]["text_colors"] == {"#cccccc": 1}
    suite = ElementTree.parse(tmp_path / "a.xml").find("testsuite")
    assert (suite.get("failures"), suite.get("skipped")) == ("1", "2")
    assert "Pale <b>" in suite.find("testcase[@name='contrast']/failure").text
    assert "Pale <b>" not in (tmp_path / "out" / "report.html").read_text("utf-8")


def test_minor_findings_pass_and_the_compact_form_gives_boxes_and_facts(page):
    arguments = ("--only", "floor", "--skip", "contrast,contrast-aa", "--option", "small-text.minimum=20")
    result = trueup("audit", page(PALE), *SMALL, *arguments, "--text")
    lines = result.out.splitlines()
    assert (result.status, lines[0]) == (0, "audit: 1 minor")
    assert lines[1].startswith("minor small-text [800x300] p at 8,")
    assert "sizes: 16px 100%" in lines


def test_dark_and_steps_reach_the_state_to_audit(page, tmp_path):
    style = "<style>@media (prefers-color-scheme: dark) { dialog { color: #222; background: #111 } }</style>"
    site = page(f'{style}<button onclick="d.showModal()">Open</button><dialog id="d">Welcome back</dialog>')
    (tmp_path / "steps.yaml").write_text("- click: {text: Open}\n")
    result = trueup("audit", site, *SMALL, "--only", "contrast", "--dark", "--steps", tmp_path / "steps.yaml", "--json")
    assert [finding["selector"] for finding in result.json["findings"]] == ["#d"]


def test_a_sweep_finds_the_exact_range_between_the_usual_viewports(page):
    site = page("<style>body { margin: 0 } @media (min-width: 700px) { p { width: 850px } }</style><p>Wide</p>")
    result = trueup("audit", site, "--viewport", "1440x300", "--sweep", "--only", "horizontal-scroll", "--json")
    assert (result.status, [finding["widths"] for finding in result.json["findings"]]) == (1, [[[700, 848]]])


def test_a_baseline_excuses_what_moved_but_not_what_spread(page, tmp_path):
    arguments = (*SMALL, "--only", "contrast", "--baseline", tmp_path / "known.json", "--json")
    assert trueup("audit", page(PALE), *arguments, "--update-baseline").status == 0
    moved = trueup("audit", page("<h1>New</h1>" + PALE.replace("Pale", "Edited")), *arguments)
    assert (moved.status, moved.json["findings"], len(moved.json["known"])) == (0, [], 1)
    assert trueup("audit", page("<p>Another paragraph changes its selector</p>" + PALE), *arguments).status == 0
    assert trueup("audit", page(PALE + PALE.replace("note", "more")), *arguments).status == 1


def test_an_empty_folder_is_a_fatal_finding(tmp_path):
    result = trueup("audit", tmp_path, "--json")
    assert result.status == 1
    assert [(one["check"], one["severity"]) for one in result.json["findings"]] == [("no-output", "fatal")]


def test_a_page_that_hangs_is_a_fatal_finding(page):
    result = trueup("audit", page("<script>for (;;);</script>"), *SMALL, "--limit", "capture_seconds=1", "--json")
    (finding,) = result.json["findings"]
    assert (result.status, finding["check"], finding["severity"]) == (1, "page-hangs", "fatal")
    assert "after 1 s" in finding["message"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("--only", "contrst"), "Did you mean 'contrast'?"),
        (("--only", "overlap", "--skip", "floor"), "no check to run"),
        (("--option", "small-text.minimun=3"), "Did you mean 'minimum'?"),
        (("--option", "small-text.minimum=big"), "valid number"),
        (("--brief", "no such brief.md"), "does not exist"),
        (("--baseline", "absent.json"), "--update-baseline"),
        (("--update-baseline",), "--baseline FILE"),
        (("--json", "--text"), "Choose one"),
    ],
)
def test_bad_input_is_refused_with_its_cure(page, arguments, said):
    result = trueup("audit", page(PALE), *arguments)
    assert (result.status, result.out) == (2, "")
    assert said in result.err


def test_a_missing_page_is_bad_input(tmp_path):
    assert trueup("audit", tmp_path / "absent").status == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('{"findings": [{"check": "overlap", "severity": "grave", "message": ""}]}', "findings.0.severity"),
        ('{"format": "one", "findings": []}', "not a baseline: format"),
        ('{"format": 2}', "Upgrade trueup"),
    ],
)
def test_a_baseline_that_was_edited_wrongly_is_refused_with_the_place(tmp_path, content, words):
    (tmp_path / "known.json").write_text(content)
    with pytest.raises(InputError, match=words):
        Baseline.read(tmp_path / "known.json")


def test_updating_a_baseline_never_writes_over_another_file(page, tmp_path):
    other = tmp_path / "package.json"
    other.write_text(json.dumps({"name": "shop"}))
    assert trueup("audit", page(PALE), "--baseline", other, "--update-baseline").status == 2
    assert json.loads(other.read_text()) == {"name": "shop"}
