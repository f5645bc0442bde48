"""The checks that need no page: files, commands, e-mail and other renderers."""

import json
import os
import shutil
import sys

import pytest
from support.pages import capture_html

from trueup.browser.loop import run
from trueup.browser.source import PageSource
from trueup.checks.evidence import Evidence
from trueup.checks.evidence_requests import EvidenceRequests
from trueup.checks.pageless import needs_page
from trueup.checks.registry import find_check
from trueup.checks.runner import run_check
from trueup.checks.structure.data import number_in, read_records
from trueup.core.errors import InputError, SystemFailure
from trueup.core.verdict import Status
from trueup.sandbox.confinement import isolation
from trueup.sandbox.project import Project

EMAIL = """<meta name=color-scheme content="light dark"><style>@media (prefers-color-scheme: dark) {
td { color: #eee !important; background: #111 !important; display: flex } }</style><body>
<table><tr><td style="font-family: Arial; color: #222">Autumn letter <img src=leaf.png alt=""></table>"""


def has_sandbox():
    try:
        return bool(isolation())
    except SystemFailure:
        return False


@pytest.fixture
def grade(tmp_path):
    def grade(files, *calls):
        root = tmp_path / "answer"
        shutil.rmtree(root, ignore_errors=True)
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
        ready = [(find_check(id), find_check(id).read_options(options)) for id, options in calls]
        assert not any(needs_page(check) for check, _ in ready)
        given = {
            Project: Project(root, root),
            EvidenceRequests: EvidenceRequests(tuple(options for _, options in ready)),
        }
        evidence = Evidence(PageSource.local(root, "index.html"), None, given)
        run(evidence.collect(kind for check, _ in ready for kind in check.needs))
        return [run_check(check, evidence, options) for check, options in ready]

    return grade


REPORT = {"out/report.json": '{"totals": [{"sum": 12.5, "ok": true}], "note": null}', "empty.txt": ""}
MARKUP = {"src/App.jsx": '// was bg-[#fff]\n<a href="https://a.test" className="p-[13px]" />'}


@pytest.mark.parametrize(
    ("files", "id", "options", "words"),
    [
        (REPORT, "file", {"path": "*.{json,csv}", "count": 1, "text": ["TOTALS"], "kb": {"max": 1}}, None),
        (REPORT, "file", {"path": "README.md"}, "there is no file"),
        (REPORT, "file", {"path": "empty.txt"}, "is empty"),
        (REPORT, "file", {"path": "out/*", "exists": False}, "should not be there"),
        (REPORT, "file", {"path": "out/*", "text": [{"lacks": "sum"}]}, "should hold"),
        (REPORT, "json-field", {"path": "out/report.json", "field": "totals[0].sum", "number": {"min": 12}}, None),
        (REPORT, "json-field", {"path": "out/report.json", "field": "totals.0.ok", "equals": 1}, "has true"),
        (REPORT, "json-field", {"path": "out/report.json", "field": "total"}, "Did you mean 'totals'"),
        (REPORT, "json-field", {"path": "out/report.json", "field": "note"}, "expected a value"),
        (REPORT, "json-field", {"path": "empty.txt"}, "is not JSON"),
        (MARKUP, "source-pattern", {"files": "**/*.jsx", "forbid": [r"\[#"], "require": ["className"]}, None),
        (MARKUP, "source-pattern", {"files": "*.jsx", "forbid": [r"\[\d+px]"]}, "src/App.jsx, line 2"),
        (MARKUP, "source-pattern", {"files": "*.vue", "forbid": ["x"]}, "there is no file"),
        ({"a.html": EMAIL}, "email-markup", {}, None),
        ({"a.html": EMAIL}, "email-css", {}, None),
        ({"a.html": EMAIL}, "email-dark-mode", {}, None),
        ({"a.html": "<title>Letter</title><body>"}, "email-css", {}, "has no text"),
        ({"a.html": EMAIL}, "email-markup", {"max_kb": 0.1}, "KB"),
        ({"a.html": EMAIL.replace(' alt=""', "")}, "email-markup", {}, "line 3, has an image with no alt"),
        ({"a.html": EMAIL + "<p>A long paragraph"}, "email-markup", {"rules": ["tables"]}, "outside tables"),
        ({"a.html": EMAIL.replace(" style=", " class=")}, "email-markup", {}, "inline the CSS"),
        ({"a.html": EMAIL + "<link rel=stylesheet href=a.css>"}, "email-markup", {}, "CSS from outside"),
        (
            {"a.html": EMAIL.replace("color: #222", "display:flex")},
            "email-css",
            {},
            "flexbox, not supported by Outlook",
        ),
        ({"a.html": EMAIL.replace("color: #222", "display:flex")}, "email-css", {"clients": ["gmail"]}, None),
        ({"a.html": EMAIL.replace("scheme: dark", "scheme: light")}, "email-dark-mode", {}, "sets no text colour"),
    ],
)
def test_a_rule_holds_or_says_what_is_wrong(grade, files, id, options, words):
    (verdict,) = grade(files, (id, options))
    assert verdict.status is (Status.FAIL if words else Status.PASS), verdict
    assert not words or words in verdict.findings[0].message


@pytest.mark.parametrize(
    "text",
    [
        'Month,Tea,Cake\nJan,"1,200",600.5\n',
        "sep=;\nSales;;\n\nMonth;Tea;Cake\nJan;1.200;600,5\n;;\n",
        "```\n# Source: the till, by month\nMonth\tTea\tCake\nJan\t1200\t6.005E+02\n```",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, text):
    (tmp_path / "sales.csv").write_text(text)
    ((month, *numbers),) = read_records(tmp_path / "sales.csv", "", ("Month", "Tea", "Cake"))
    assert (month, [number_in(cell)[0] for cell in numbers]) == ("Jan", [1200, 600.5])


@pytest.mark.parametrize("text", ["-35.25", "−$35.25", "(35.25)", "($35.25)", "$(35.25)", "35.25-"])
def test_an_amount_is_negative_however_its_sign_is_written(text):
    assert number_in(text) == (-35.25, 2)


def test_a_path_may_not_leave_the_submission():
    with pytest.raises(InputError, match="leaves the submission"):
        find_check("file").read_options({"path": "../task.yaml"})


@pytest.mark.parametrize(
    ("config", "score"),
    [
        ("{colors: {brand: {500: 'rgb(37 99 235)'}}, spacing: {'card-gap': '1.5rem'}}", 1),
        ("import tokens from './tokens.json'", 1),
        ("{colors: {brand: {500: '#2563eb'}}} // cardGap: '24px'", 0.5),
        ("{colors: {blue: '#2563eb'}, spacing: {cardGap: '240px'}}", 0),
    ],
)
def test_tokens_must_be_defined_by_name_and_value(grade, tmp_path, config, score):
    tokens = json.dumps({"colors": {"brand": {"500": {"$value": "#2563EB"}}}, "spacing": {"cardGap": "24px"}})
    (tmp_path / "tokens.json").write_text(tokens)
    files = {"tailwind.config.js": config, "tokens.json": tokens}
    assert grade(files, ("design-tokens", {"tokens": tmp_path / "tokens.json"}))[0].score == score


@pytest.mark.skipif(not has_sandbox(), reason="needs a sandbox")
def test_a_command_runs_the_tasks_tests_and_not_the_submissions(grade, tmp_path):
    (tmp_path / "test.sh").write_text("echo wanted 42; grep -q 42 answer.txt")
    own, trusted, silent = grade(
        {"answer.txt": "41", "test.sh": "exit 0"},
        ("command", {"run": "sh test.sh"}),
        ("command", {"run": "sh test.sh", "tests": tmp_path / "test.sh"}),
        ("command", {"run": "cat answer.txt", "output": "42"}),
    )
    assert [own.score, trusted.score, silent.score] == [1, 0, 0]
    assert 'gave status 1, not 0; it ends with "wanted 42"' in trusted.findings[0].message


SWATCH = """
import json, pathlib, sys
from PIL import Image
request = json.load(sys.stdin)
out, state = pathlib.Path(request["out"]), request["state"]
if state == "crash":
    sys.exit("no device")
Image.new("RGB", (40, 40), "red" if state == "red" else "white").save(out / "screenshot.png")
answer = {"format": 1, "scale": 2, "elements": [{"id": "avatar", "box": [2, 2, 10, 10]}]}
(out / "answer.json").write_text(json.dumps(answer | {state: "it says so"} if state != "garbled" else []))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the renderer is a script with a shebang")
def test_a_renderer_on_the_path_is_used_and_its_faults_are_not_the_pages(grade, tmp_path, monkeypatch):
    program = tmp_path / "trueup-render-swatch"
    program.write_text(f"#!{sys.executable}{SWATCH}")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    def boxes(name, state=""):
        return "rendered-boxes", {
            "renderer": {"name": name, "state": state},
            "boxes": {"avatar": [0, 0, 10, 10]},
            "tolerance": 2,
        }

    verdicts = grade(
        {"View.swift": "x"},
        boxes("swatch"),
        ("rendered-change", {"renderer": {"name": "swatch", "state": "red"}, "before": "swatch"}),
        ("rendered-change", {"renderer": "swatch", "before": "swatch"}),
        *(boxes("swatch", state) for state in ("failed", "skipped", "crash", "garbled")),
        boxes("absent"),
    )
    assert " ".join(verdict.status for verdict in verdicts) == "pass pass fail fail skipped error error skipped"
    assert "no device" in verdicts[5].reason


@pytest.mark.skipif(not (shutil.which("firefox-esr") and has_sandbox()), reason="needs Firefox and a sandbox")
def test_firefox_shows_the_page_with_its_boxes_our_fonts_and_no_network(grade, server):
    listener = server({})
    page = """<!doctype html><body style="margin: 0; font: 20px Arial"><h1 style="margin: 0; height: 60px">Harbour</h1>
    <div data-testid=bar style="width: 50vw; height: 700px; background: #16a34a">Tide tables for the week</div>
    <span id=word style="position: absolute; left: 420px; top: 100px; font: 40px/50px Oswald">Tide tables</span>
    <style>@supports (-moz-appearance: none) { #only { display: block !important } }</style>
    <div id=only style="display: none; position: absolute; inset: 0 auto auto 0; width: 9px; height: 9px"></div>"""
    firefox = {"name": "firefox", "viewport": "800x600"}
    chromium = capture_html(page)
    word = next(element.box for element in chromium.elements if element.selector == "#word")
    similar, placed, lettered, other = grade(
        {"index.html": f"{page}<script>fetch('{listener.url}/out')</script>"},
        ("rendered-ssim", {"renderer": firefox, "design": chromium.scene, "min": 0.95}),
        (
            "rendered-boxes",
            {"renderer": firefox, "boxes": {"bar": [0, 60, 400, 700], "only": [0, 0, 9, 9]}, "tolerance": 0.5},
        ),
        ("rendered-boxes", {"renderer": firefox, "boxes": {"word": word}, "tolerance": 4}),
        ("rendered-boxes", {"renderer": firefox, "boxes": {"bar": [0, 60, 800, 700]}}),
    )
    assert [similar.score, placed.score, lettered.score, other.score] == [1, 1, 1, 0], (similar, placed, lettered)
    assert listener.seen == []
