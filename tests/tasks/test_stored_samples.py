"""What a release stored opens, whole, for ever. The samples are never edited."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from support.tasks import scores

import trueup
from trueup.browser.replay.archive import read_seal
from trueup.checks import registry
from trueup.journeys import runner
from trueup.runs import frozen_tasks
from trueup.runs.store import read_manifest
from trueup.tasks.grade_file import load_grade
from trueup.tasks.loader import load_task

SAMPLES = Path(__file__).parents[1] / "samples"


def test_the_stored_task_still_grades_its_solution():
    grade = trueup.grade(SAMPLES / "task", SAMPLES / "task" / "solution")
    assert scores(grade) == {"looks": 1, "shows-today": 1, "calm": None}


def test_the_stored_grade_opens_with_every_verdict():
    stored = json.loads((SAMPLES / "grade" / "grade.json").read_text("utf-8"))
    opened = json.loads(json.dumps(load_grade(SAMPLES / "grade").to_json()))
    assert opened["score"] == 0.625
    for field in ("score", "range", "complete", "contract", "rules", "figures"):
        assert opened[field] == stored[field]
    for ours, theirs in zip(opened["items"], stored["items"], strict=True):
        assert [ours[key] == theirs[key] for key in ("id", "status", "score", "findings", "terms")] == [True] * 5


def test_stored_hashes_are_still_worked_out_alike(monkeypatch):
    """Otherwise no earlier run resumes, and no earlier grade is scored again. Only a raised version may move them."""
    monkeypatch.setattr(runner, "VERSION", 1)
    for id in registry.check_ids():
        monkeypatch.setitem(registry._declared, id, replace(registry.find_check(id), version=1))
    (stored,) = read_manifest(SAMPLES / "run").tasks
    assert frozen_tasks.describe(load_task(SAMPLES / "run" / "suite" / stored.id), None) == stored
    assert trueup.rescore(SAMPLES / "task", SAMPLES / "grade").rules == load_grade(SAMPLES / "grade").rules


@pytest.mark.parametrize(
    ("file", "old", "read"),
    [
        ("task/task.yaml", "format: 1", load_task),
        ("grade/grade.json", '"format": 1', load_grade),
        ("run/run.json", '"format": 1', read_manifest),
        ("sealed/solution/seal.json", '"format": 1', read_seal),
    ],
)
def test_a_newer_format_is_refused(tmp_path, file, old, read):
    path = shutil.copytree(SAMPLES / Path(file).parent, tmp_path / "copy") / Path(file).name
    path.write_text(path.read_text("utf-8").replace(old, old.replace("1", "9")), "utf-8")
    with pytest.raises(trueup.InputError, match="Upgrade trueup"):
        read(path.parent)
