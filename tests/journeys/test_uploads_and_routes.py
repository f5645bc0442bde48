"""Uploads, test ids on drawn controls, and unknown routes."""

import pytest
from support.pages import SMALL, capture_html, source_of

from trueup.browser.loop import pool, run
from trueup.browser.source import Setup
from trueup.checks.craft.painted_testids import painted_testids
from trueup.checks.structure.boxes import boxes
from trueup.core.errors import InputError
from trueup.journeys.runner import follow
from trueup.journeys.steps import read_steps
from trueup.tasks.loader import load_task

UPLOADS = """<p><label>Plain <input type=file multiple></label>
<p><label for=a>Behind a label</label><input id=a type=file hidden>
<p><button onclick="b.click()">Import</button><input id=b type=file data-testid=b style="display: none">
<p><button onclick="loose.click()">Loose</button>
<p><output id=out></output><script>
const loose = Object.assign(document.createElement("input"), {type: "file", onchange: show});
async function show({target: {files}}) {
  const lines = [...files].map(async (f) => `${f.name} ${f.type} ${await f.text()}`);
  out.textContent = (await Promise.all(lines)).join("; ");
}
addEventListener("change", show)</script>"""
HIDINGS = {
    "none": "display: none",
    "clear": "position: absolute; opacity: 0",
    "reader": "position: absolute; width: 1px; height: 1px; clip: rect(0 0 0 0)",
    "under": "position: absolute; z-index: -1; margin: 12px",
}
RADIOS = "<style>label { display: block; height: 40px; background: #eee }</style>" + "".join(
    f"<input type=radio name=r id={id} data-testid={id} style='{style}'><label for={id}>Pay {id}</label>"
    for id, style in HIDINGS.items()
)


def findings(folder, page, steps):
    (folder / "steps.yaml").write_text(steps)
    journey = read_steps(folder / "steps.yaml")
    outcome = run(pool().visit(source_of(page), Setup(SMALL), lambda tab: follow(tab, journey), seconds=120))
    return [finding.message for finding in outcome.verdict.findings]


def test_files_reach_an_input_however_its_chooser_is_opened(tmp_path):
    (tmp_path / "stock.csv").write_text("tea,4")
    (problem,) = findings(
        tmp_path,
        UPLOADS,
        """
- upload: {label: Plain, file: [stock.csv, {name: b.txt, content: café}]}
- expect: {text: "stock.csv text/csv tea,4; b.txt text/plain café"}
- upload: {label: Behind a label, file: {name: a.json, content: "1"}}
- expect: {text: a.json application/json 1}
- upload: {testid: b, file: {path: stock.csv, name: renamed.csv}}
- expect: {text: renamed.csv}
- upload: {role: button, name: Loose, file: {name: c, content: x, type: image/png}}
- expect: {text: c image/png x}
- upload: {text: Import, file: [stock.csv, stock.csv]}
""",
    )
    assert problem.startswith("takes one file, not 2 (step 9")


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("hidden/gone.csv", "there is no file hidden/gone.csv"),
        ("../outside.csv", "lies outside"),
        ("task.yaml", "must lie in input/ or hidden/"),
        ("{name: a.csv}", "a name and its content"),
    ],
)
def test_a_file_that_the_task_does_not_hold_is_refused_with_its_line(tmp_path, file, words):
    steps = f"    journey:\n      - upload: {{label: List, file: {file}}}\n"
    (tmp_path / "task.yaml").write_text(f"format: 1\nitems:\n  - id: imports\n{steps}")
    with pytest.raises(InputError, match=f"line 5.*{words}"):
        load_task(tmp_path)


def test_a_journey_finds_a_drawn_radio_by_its_test_id(tmp_path):
    steps = "".join(
        f"- click: {{testid: {id}}}\n- expect: {{testid: {id}, text: Pay {id}, checked: true, box: {{height: 40}}}}\n"
        for id in HIDINGS
    )
    steps += "- expect: {text: Pay, count: 4}\n- expect: {testid: alone, visible: false}"
    assert findings(tmp_path, f"{RADIOS}<input type=radio data-testid=alone hidden>", steps) == []


def test_checks_find_a_drawn_radio_by_its_test_id(tmp_path):
    capture = capture_html(f"{RADIOS}<p hidden><label><input type=radio data-testid=unseen>Unseen</label>")
    assert painted_testids(capture, testids=(*HIDINGS, "unseen")).score == pytest.approx(0.8)
    (tmp_path / "boxes.json").write_text('{"none": [8, 8, 784, 40], "clear": [8, 48, 784, 40]}')
    assert boxes(capture, None, file=tmp_path / "boxes.json").score == 1


def test_goto_passes_a_routers_routes_and_fails_a_path_that_only_gets_the_home_page(tmp_path):
    router = """<h1 id=h></h1><script>
    if (location.pathname === "/admin") history.replaceState(null, "", "/");
    h.textContent = location.pathname === "/pricing" ? "Pricing" : "Home"</script>"""
    (problem,) = findings(tmp_path, router, "[goto: /pricing, goto: /admin, goto: /prcing]")
    assert problem.startswith("there is no page at /prcing")
