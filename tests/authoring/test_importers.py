import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.cli import trueup
from support.tasks import SHOP, write

from trueup.authoring.data_files import write_yaml
from trueup.authoring.importers.selection import select
from trueup.storage.yaml_files import read_yaml
from trueup.tasks.loader import find_tasks, load_task

BRIEF = "A ferry: no: {braces} #1. Use mint cream for the background and dark olive green for components."
COLORS = "Verify that the site uses 'mint cream' as the background color and '{}' as the component color."
CASES = [
    (COLORS.format("dark olive green"), "It does."),
    ("Verify the presence of the timetable.", "Sailings are shown."),
    ("Book a crossing.", "A reference appears."),
    ("Finish a booking.", "The user receives an email."),
    (COLORS.format("navy"), "It does."),
]
CARD = f"""---
id: card-ferry-v1
familyId: fam-ferry
category: e-commerce
viewports: [desktop-1440x900, mobile-390x844@2x]
requiredSections: [timetable]
track: single-page
requirementPoints:
  - {{id: rp1, checker: fe.dom, text: "{CASES[0][0]}"}}
  - {{id: rp2, checker: fe.vlm, text: Sailings are shown.}}
---

{BRIEF}
"""


def record(id, kind="Travel Booking Portals"):
    cases = [{"task": task, "expected_result": expected} for task, expected in CASES]
    return {"id": id, "instruction": BRIEF, "application_type": kind, "Category": {"a": 1}, "ui_instruct": cases}


def lines(*records):
    return "".join(json.dumps(one) + "\n" for one in records)


def imported(tmp_path, kind, files, *more):
    return trueup("task", "import", kind, write(tmp_path / "source", files), "--out", tmp_path / "suite", *more)


def test_each_webgen_case_goes_to_what_can_decide_it_and_the_original_is_kept(tmp_path):
    text = lines(record("7")).replace("\n", "\r\n").encode("utf-16")
    assert imported(tmp_path, "webgen-bench", {"test.jsonl": text}, "--json").json["tasks"] == ["webgen-7"]
    task = load_task(tmp_path / "suite/webgen-7")
    points = {item.id: item.question and item.question.kind for item in task.items if item.terms.part == "requirement"}
    assert points == {"case-1": None, "case-2": "confirm", "case-3": "operate"}
    cases = json.loads((task.folder / "hidden/cases.json").read_text())["cases"]
    assert [case["reason"] for case in cases[3:]] == [
        "it needs a message to arrive",
        "the brief does not ask for these colours",
    ]
    assert json.loads((task.folder / "hidden/original.json").read_text()) == record("7")
    assert (task.folder / "instruction.md").read_text().startswith(f"{BRIEF}\n")
    assert json.loads((task.folder / "source.json").read_text())["license"] == "MIT"


@pytest.mark.parametrize(
    ("page", "button", "says"),
    [
        ("mintcream", "background: darkolivegreen", ""),
        ("white", "background: darkolivegreen", "mintcream covers 0% of the page"),
        ("mintcream", "color: darkolivegreen", "no component has darkolivegreen"),
    ],
)
def test_a_colour_point_is_decided_on_the_page(tmp_path, page, button, says):
    imported(tmp_path, "webgen-bench", {"test.jsonl": lines(record("7"))})
    spec = read_yaml(tmp_path / "suite/webgen-7/task.yaml", dict)
    spec["items"] = [item | {"viewport": "400x200"} for item in spec["items"] if item["id"] == "case-1"]
    write_yaml(tmp_path / "suite/webgen-7/task.yaml", spec)
    html = f'<body style="background: {page}"><h1>Ferry</h1><p style="padding: 9px; {button}">Book</p>'
    report = trueup("grade", tmp_path / "suite/webgen-7", write(tmp_path / "page", {"index.html": html}), "--json").json
    assert report["score"] == (0 if says else 1)
    assert says in " ".join(finding["message"] for finding in report["items"][0]["findings"])


def test_a_new_selection_replaces_the_old_one_only_with_force(tmp_path):
    files = {"test.jsonl": lines(*(record(str(n), "Email Clients" if n % 3 else "Portfolio") for n in range(6)))}
    assert imported(tmp_path, "webgen-bench", files).status == 0
    assert imported(tmp_path, "webgen-bench", files, "--count", 3).status == 2
    report = imported(tmp_path, "webgen-bench", files, "--count", 3, "--force", "--json").json
    assert report["strata"] == {"app-ui": 2, "portfolio": 1}
    assert [one.name for one in find_tasks(tmp_path / "suite")] == report["tasks"]


@given(st.lists(st.sampled_from("abcd"), min_size=1, max_size=40), st.data(), st.integers())
def test_a_selection_keeps_each_kinds_share_whatever_the_order(kinds, data, seed):
    strata = {f"task-{number}": kind for number, kind in enumerate(kinds)}
    count = data.draw(st.integers(1, len(kinds)))
    chosen = select(strata, count, seed)
    assert len(set(chosen)) == count
    assert chosen == select(dict(reversed(strata.items())), count, seed)
    taken = Counter(strata[id] for id in chosen)
    assert all(abs(taken[kind] - size * count / len(kinds)) < 1 for kind, size in Counter(kinds).items())


def test_the_seed_decides_the_selection():
    strata = dict.fromkeys(map(str, range(30)), "a")
    assert select(strata, 5, 1) != select(strata, 5, 2)


@given(st.text(st.characters(exclude_categories=["Cs"]), max_size=30) | st.sampled_from(["no", "1e3", "null", "a ?"]))
def test_any_text_is_read_back_from_a_written_task_as_it_was(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "text.yaml"
    write_yaml(path, {"flat": {"a": text}, "b": text})
    assert read_yaml(path, dict) == {"flat": {"a": text}, "b": text}


def test_a_cutaste_task_keeps_its_points_sections_and_files(tmp_path):
    files = {
        "tasks/fam-ferry/task.md": "\ufeff" + CARD.replace("\n", "\r\n"),
        "tasks/fam-ferry/source.json": '{"benchmark": "WebGen-Bench", "originalId": "7"}',
        "tasks/fam-ferry/ui-instruct.json": '{"total": 3, "kept": 2, "notApplicable": [{"index": 2}]}',
    }
    assert imported(tmp_path, "cutaste", files, "--json").json["cases"] == {"check": 1, "judge": 1, "not-applicable": 1}
    task = load_task(tmp_path / "suite/fam-ferry")
    checks = {item.id: item.checks[0][1] for item in task.items if item.checks}
    assert checks["required-sections"].options.sections == ("timetable",)
    assert checks["point-rp1"].options.components == ("darkolivegreen",)
    assert task.spec.viewports == ("1440x900", "390x844@2x")
    assert (task.folder / "hidden/original/task.md").read_bytes() == files["tasks/fam-ferry/task.md"].encode()
    assert json.loads((task.folder / "source.json").read_text())["license"] == "MIT AND CC-BY-4.0"


def test_a_design2code_page_is_its_own_solution(tmp_path):
    imported(tmp_path, "design2code", {"12.html": SHOP + '<img src="rick.jpg">', "12.png": b"shot", "rick.jpg": b"x"})
    task = tmp_path / "suite/design2code-12"
    assert (task / "hidden/original.png").read_bytes() == b"shot"
    assert list(load_task(task).spec.renders) == ["input/page.png", "input/rick.jpg"]
    assert trueup("grade", task, task / "solution", "--json").json["score"] == 1


@pytest.mark.parametrize(
    ("kind", "files", "says"),
    [
        ("webgen", {"a": ""}, "Did you mean 'webgen-bench'?"),
        ("webgen-bench", {"test.jsonl": lines(record("1")) + '{"id": "2", "instr'}, "line 2: not JSON"),
        ("webgen-bench", {"test.jsonl": lines(record("1"), {"id": "2"})}, "line 2: instruction is missing"),
        ("webgen-bench", {"test.jsonl": lines(record("../1"), record("1"))}, "2 tasks that would be named webgen-1"),
        ("webgen-bench", {"test.jsonl": "\n"}, "holds no briefs"),
        ("design2code", {"1.html": SHOP, "2.html": '<img src="rick.jpg">'}, "rick.jpg, which is not beside it"),
        ("design2code", {"1.png": "x"}, "holds no pages"),
        ("cutaste", {"task.md": BRIEF}, "has no front matter"),
        ("cutaste", {"task.md": CARD.replace("mobile-390x844@2x", "watch")}, "line 5: "),
    ],
)
def test_a_bad_source_is_refused_and_leaves_nothing(tmp_path, kind, files, says):
    result = imported(tmp_path, kind, files)
    assert (result.status, says in result.err) == (2, True), result.err
    assert [entry.name for entry in tmp_path.iterdir()] == ["source"]
