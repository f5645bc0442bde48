"""What can be told of the suite without a browser. `trueup task validate web-work` does the rest."""

import csv
import json
import shutil
import subprocess
from collections import Counter
from datetime import datetime
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from trueup.tasks.loader import SUITES, find_tasks, load_task

SUITE = SUITES / "web-work"
AXES = {
    "category": "page-interaction data-visualisation visual-design page-implementation analysis-report code-testing "
    "document-conversion",
    "mode": "from-scratch bug-fix extension review test-generation conversion",
    "state": "none light one-flow several-steps persistence",
}


@pytest.fixture(scope="module")
def specs():
    return [load_task(folder).spec for folder in find_tasks("web-work")]


def records(name):
    return list(csv.DictReader((SUITE / name).read_text("utf-8").splitlines()))


@pytest.mark.parametrize("axis", AXES)
def test_each_task_has_one_place_on_an_axis_and_every_place_is_taken(specs, axis):
    places = [[tag.partition(":")[2] for tag in spec.tags if tag.startswith(f"{axis}:")] for spec in specs]
    assert len(specs) >= 14
    assert {place for (place,) in places} == set(AXES[axis].split())


def test_four_fifths_of_the_items_need_no_model(specs):
    items = [item for spec in specs for item in spec.items]
    assert 0.8 <= sum(item.judge is None for item in items) / len(items) < 1


def test_leaving_the_request_undone_is_fatal_without_a_judge(specs):
    for spec in specs:
        first, *others = spec.items
        assert (spec.rulebook, first.penalty, first.judge) == ("subtractive", "fatal", None), spec.title
        assert sum(item.penalty for item in others if item.judge is None) > 0.85, spec.title
        assert spec.broken, spec.title


def test_each_instruction_states_the_penalties_of_its_items(specs):
    for folder, spec in zip(find_tasks("web-work"), specs, strict=True):
        table = (folder / "instruction.md").read_text("utf-8").partition("| Penalty |")[2].splitlines()[2:]
        stated = [row.split("|")[1].strip().replace("All", "fatal") for row in table]
        assert stated == [str(item.penalty) for item in spec.items], spec.title


def test_the_rainfall_totals_follow_from_the_readings():
    latest = {(row["date"], row["gauge"]): row for row in records("w05-rainfall-chart/solution/readings.csv")}
    totals = Counter()
    for (date, gauge), row in latest.items():
        totals[int(date[5:7]), gauge] += max(0, float(row["amount"])) * {"mm": 1, "cm": 10}[row["unit"]]
    months = enumerate(records("w05-rainfall-chart/hidden/months.csv"), 1)
    stored = {(month, gauge): float(row[gauge]) for month, row in months for gauge in list(row)[1:]}
    assert stored == pytest.approx(dict(totals))


def test_the_loan_totals_follow_from_the_rows():
    totals = Counter()
    for row in records("w06-loans-dashboard/start/loans.csv"):
        for column in ("all", f"{row['branch']} {row['format']}"):
            totals[int(row["month"]), column] += int(row["loans"])
    for month, row in enumerate(records("w06-loans-dashboard/hidden/months.csv"), 7):
        assert all(int(row[column]) == totals[month, column] for column in list(row)[1:])


def test_the_load_reports_figures_follow_from_the_recording():
    entries = json.loads((SUITE / "w10-load-report/input/home.har").read_text("utf-8"))["log"]["entries"]
    calls = [{**entry, **entry["request"], **entry["response"]} for entry in entries]
    for call in calls:
        call["start"] = datetime.fromisoformat(call["startedDateTime"]).timestamp() * 1000
        call["host"] = urlsplit(call["url"]).hostname
    others = [call for call in calls if not f".{call['host']}".endswith(".kestrelcycles.example")]
    plain = [call for call in calls if all(header["name"] != "content-encoding" for header in call["headers"])]
    texts = ("html", "css", "javascript", "json", "svg+xml")
    assert json.loads((SUITE / "w10-load-report/solution/findings.json").read_text("utf-8")) == {
        "requests": len(calls),
        "bytes": sum(call["_transferSize"] for call in calls),
        "finished_ms": round(max(call["start"] + call["time"] for call in calls) - calls[0]["start"]),
        "largest": max(calls, key=lambda call: call["_transferSize"])["url"],
        "slowest": max(calls, key=lambda call: call["time"])["url"],
        "third_party_hosts": sorted({call["host"] for call in others}),
        "third_party_bytes": sum(call["_transferSize"] for call in others),
        "failed": sorted(call["url"] for call in calls if call["status"] >= 400),
        "repeated": sorted(url for url, count in Counter(call["url"] for call in calls).items() if count > 1),
        "uncompressed": sorted(
            {one["url"] for one in plain if one["content"]["mimeType"].endswith(texts) and one["content"]["size"] > 1e3}
        ),
    }


@pytest.mark.skipif(shutil.which("node") is None, reason="needs Node.js")
def test_each_hidden_rewrite_behaves_as_the_module_that_is_handed_out():
    script = Path(__file__).with_name("rewrites.mjs")
    done = subprocess.run(["node", script, SUITE], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
