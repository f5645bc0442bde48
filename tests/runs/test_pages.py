"""Runs with real pages: their pictures, the judge, and the builder as an agent."""

import json

import pytest
from support.cli import trueup
from support.model_server import Http, ModelServer, admit, agrees
from support.runs import trial_of
from support.tasks import SHOP, write, write_task

from trueup.runs import scheduler
from trueup.runs.records import Key
from trueup.runs.store import load_run

LOOKS = """
renders: {input/shop.png: {}}
items: [{id: looks, checks: [{fidelity: {design: input/shop.png, min: 0.8, zero: 0.2}}]}]
"""
JUDGED = "items: [{id: calm, judge: The page is calm.}]"


def test_pages_and_pictures_are_kept_once_and_the_builder_can_be_an_agent(tmp_path):
    task = write_task(tmp_path / "shop", LOOKS)
    config = write(tmp_path, {"quick.yaml": "harness: build\nsettings: {rounds: 0}"}) / "quick.yaml"
    result = trueup("run", task, "--agent", "solution", "--agent", config, "--out", tmp_path / "run")
    assert result.status == 0, result.err
    run = load_run(tmp_path / "run")
    solved, built = run.trials
    reference = run.reference("shop")
    assert solved.score == 1 and built.score > 0.7 and 0.6 < built.measures["fidelity"] <= 1
    assert (
        solved.pictures[0].page == solved.pictures[0].design == built.pictures[0].design == reference.pictures[0].page
    )
    assert len(list((run.folder / "pictures").iterdir())) == 2
    assert "Garden tools" in (run.folder / built.site / built.page).read_text()
    assert (run.folder / reference.site / reference.page).read_text() == SHOP
    assert (run.folder / "tasks/shop/input/shop.png").is_file()
    picture = json.loads((run.folder_of(built.key) / "grade.json").read_text())["items"][0]["checks"][0]["page"]
    assert (run.folder_of(built.key) / picture).samefile(run.folder / built.pictures[0].page)


def test_a_judges_outage_costs_no_attempt_and_pairs_are_judged_once(tmp_path, monkeypatch):
    pytest.importorskip("pydantic_ai")
    monkeypatch.setattr(scheduler, "FIRST_PAUSE_SECONDS", 0)
    task, out = write_task(tmp_path / "shop", JUDGED), tmp_path / "run"
    pages = write(tmp_path / "plain", {"shop.html": "<h1>Tools for the garden</h1>"})
    is_down, choices = [True], []

    def script(asked):
        if is_down[0]:
            return Http(401)
        if asked.wants != "Choice":
            return agrees(asked)
        choices.append(asked.text)
        return {
            "reason": "It has more.",
            "better": "first" if len(asked.images[0]) > len(asked.images[-1]) else "second",
        }

    with ModelServer(script) as model:
        agents = ("--agent", "solution", "--agent", "noop", "--submissions", pages)
        line = ("run", task, *agents, "--judge", model.name, "--pairwise", "--retries", 0, "--out", out, "--json")
        assert "admitted" in trueup(*line).err and not out.exists()
        admit(model.name)
        down = trueup(*line)
        assert down.status == 3 and trial_of(out, "solution/shop/1")["score"] is None
        attempted = (out / Key("solution", "shop", 1).folder / "attempt.json").stat().st_mtime_ns
        is_down[0] = False
        up = trueup(*line)
        assert trueup(*line).json["judge_ratings"] == up.json["judge_ratings"]
    assert up.status == 0 and up.json["task_means"]["solution"] == {"shop": 1}
    assert (out / "trials/solution/shop/1/attempt.json").stat().st_mtime_ns == attempted
    ratings = [(row["agent"], row["wins"]) for row in up.json["judge_ratings"]]
    assert ratings == [("solution", 2), ("plain", 1), ("noop", 0)]
    assert len(choices) == 2 and not any(
        "solution" in text or "plain" in text.split("first page")[-1] for text in choices
    )
    assert json.loads((out / "run.json").read_text())["judge"]["admitted"]
    assert "and is none" in trueup("run", task, *agents, "--out", out).err
