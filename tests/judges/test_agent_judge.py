"""The agent judge on a real page."""

import json
import re

import pytest
from support.model_server import Http, ModelServer
from support.tasks import SHOP, write, write_task

from trueup import Status, grade
from trueup.journeys.steps import Step, read_steps
from trueup.judges.prompts import templates
from trueup.storage.yaml_files import YamlFile

GOAL = "items: [{id: yearly, judge: {operate: Switch to yearly; the price is then $290.}}]"
CLICK, EXPECT = "click: {role: switch, name: Yearly}", 'expect: {text: "$290"}'


def moves(*turns):
    def script(asked):
        turn = int(re.search(r"This is turn (\d+)", asked.text)[1])
        answer, *steps = turns[min(turn, len(turns)) - 1]
        return {"reason": f"Move {turn}.", "steps": steps, "answer": answer}

    return script


@pytest.fixture(scope="module")
def task(tmp_path_factory):
    return write_task(tmp_path_factory.mktemp("task"), GOAL)


def test_every_step_that_the_judge_is_taught_can_be_read():
    taught = templates()["operate"].split("The steps are:")[1].strip().splitlines()
    assert len([YamlFile(line, line).validate(Step) for line in taught]) > 20


def test_its_trace_replays_as_an_ordinary_journey(task, tmp_path):
    script = moves(("continue", CLICK, "click: {text: Monthly}"), ("yes", EXPECT))
    with ModelServer(script) as model:
        assert grade(task, task / "solution", judge=model.name, out=tmp_path / "out").score == 1
    assert 'switch "Yearly"' in model.asked[0].text and "$290" in model.asked[1].text.split("The goal")[0]
    assert "failed: nothing visible matches" in model.asked[1].text
    assert model.asked[0].images != model.asked[1].images
    (check,) = json.loads((tmp_path / "out/grade.json").read_text())["items"][0]["checks"]
    assert [step.verb for step in read_steps(tmp_path / "out" / check["journey"])] == ["click", "expect"]
    assert check["film"][0]["picture"]
    replay = write_task(tmp_path / "replay", f"items: [{{id: a, journey: {json.dumps(check['trace'])}}}]")
    dead = write(tmp_path / "dead", {"index.html": SHOP.replace("onclick", "title")})
    assert (grade(replay, task / "solution").score, grade(replay, dead).score) == (1, 0)


def test_a_yes_without_proof_and_steps_that_no_person_has_earn_nothing_in_bounded_turns(task):
    script = moves(("yes", "call: {function: alert}"), ("yes", "clik: {text: a}"), ("yes", EXPECT), ("yes",))
    with ModelServer(script) as model:
        (item,) = grade(task, task / "solution", judge=model.name).items
    assert (item.status, len(model.asked)) == (Status.FAIL, 12)
    for words in ("not among the steps", "Did you mean 'click'", "counts only if your last step is an expect"):
        assert words in model.asked[-1].text


def test_an_outage_is_an_error_and_a_missing_page_is_a_failure(task, tmp_path):
    with ModelServer(lambda asked: Http(503)) as model:
        assert grade(task, tmp_path, judge=model.name).score == 0 and not model.asked
        assert grade(task, task / "solution", judge=model.name).items[0].status is Status.ERROR
