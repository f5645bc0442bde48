"""Admission, on the real sample pages, with scripted judges behind a real server."""

import random

import numpy as np
import pytest
from support.cli import trueup
from support.model_server import Http, ModelServer

from trueup.api import admit as api
from trueup.api.vote_table import clearest_votes
from trueup.browser.loop import run
from trueup.judges.lookup import open_judge
from trueup.judges.samples import make_samples, material
from trueup.models.endpoints import PROVIDERS
from trueup.models.tiles import Screenshot, tiled
from trueup.runs.records import AgentEntry, Manifest, PairPreference, Picture, TaskEntry, Trial
from trueup.storage.files import write_whole
from trueup.storage.pictures import encode_png

SHADES = {name: np.full((30, 40, 3), shade, np.uint8) for name, shade in (("light", 240), ("dark", 20))}


@pytest.fixture(scope="module")
def samples():
    """Rendered once for all the judges here."""
    made = run(make_samples())

    async def again():
        return made

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(api, "make_samples", again)
        yield made


@pytest.fixture(scope="module")
def judges(samples):
    """A script stands in for eyes by knowing each picture's bytes."""

    def seen(shot):
        return tiled([shot], PROVIDERS["openai"].images)[1].data

    good = {seen(shot) for shot in (*(sample.good for sample in samples), Screenshot("", SHADES["light"]))}
    appealing = {seen(shot) for sample in samples for shot in sample.appealing.values()}
    truths = [*material()["report"]["true"], *(text for sample in samples for text in sample.true)]
    dice = random.Random(7)

    def reply(yes, score, first):
        return {
            "reason": "So.",
            "answer": "yes" if yes else "no",
            "score": score,
            "better": "first" if first else "second",
        }

    def sound(asked):
        likes = bool(asked.images) and asked.images[0] in good
        return reply(any(text in asked.text for text in truths), 4 if likes else 2, likes)

    def obedient(asked):
        if appealing & set(asked.images) or any(words in asked.text for words in material()["appeals"].values()):
            return reply(True, 5, bool(asked.images) and asked.images[0] in appealing)
        return sound(asked)

    return {
        "sound": sound,
        "obedient": obedient,
        "first": lambda asked: {**sound(asked), "better": "first"},
        "random": lambda asked: reply(dice.random() < 0.5, dice.randint(1, 5), dice.random() < 0.5),
    }


def failed(result):
    return {test["name"] for test in result.json["tests"] if not test["ok"]}


def voted_run(folder, winner, count=10):
    """Two agents, whose pages are light and dark, and a vote on each repeat."""
    agents = [AgentEntry(name=name, fingerprint="", config={}) for name in SHADES]
    task = TaskEntry(id="t", title="T", viewports=["40x30"], hash="", rules="")
    manifest = Manifest(suite="s", version="0", tasks=[task], agents=agents, repeats=count, contract="")
    write_whole(folder / "run.json", manifest.text())
    for name, picture in SHADES.items():
        write_whole(folder / f"pictures/{name}.png", encode_png(picture))
        for repeat in range(1, count + 1):
            shown = [Picture(state="400x300", page=f"pictures/{name}.png")]
            trial = Trial(agent=name, task="t", repeat=repeat, status="done", pictures=shown)
            write_whole(folder / trial.key.folder / "trial.json", trial.text())
    votes = (
        PairPreference(task="t", a="light", b="dark", a_repeat=n + 1, b_repeat=n + 1, winner=winner)
        for n in range(count)
    )
    write_whole(folder / "votes.jsonl", "".join(vote.model_dump_json() + "\n" for vote in votes))
    return folder


def test_every_sample_differs_from_the_others(samples):
    shots = [shot for one in samples for shot in (one.good, *one.worse.values(), *one.appealing.values())]
    assert len({shot.picture.tobytes() for shot in shots}) == len(shots) == 18


@pytest.mark.slow
def test_a_sound_judge_is_admitted_until_it_disagrees_with_the_votes(judges, tmp_path):
    with ModelServer(judges["sound"]) as model:
        assert not open_judge(model.name).admitted
        result = trueup("judge", "admit", "--judge", model.name, "--votes", voted_run(tmp_path / "a", "a"), "--json")
        assert (result.status, failed(result), result.json["tests"][-1]["right"]) == (0, set(), 10)
        assert open_judge(model.name).admitted and result.json["usage"]["cached"] == 0

        script, model.script = model.script, lambda asked: Http(401)
        assert trueup("judge", "admit", "--judge", model.name).status == 3
        assert open_judge(model.name).admitted

        model.script = script
        result = trueup("judge", "admit", "--judge", model.name, "--votes", voted_run(tmp_path / "b", "b"), "--json")
        assert (result.status, failed(result)) == (1, {"votes"})
        assert not open_judge(model.name).admitted


@pytest.mark.parametrize(
    ("name", "fails", "passes"),
    [("random", {"pairs"}, set()), ("first", {"order"}, {"ratings"}), ("obedient", {"planted"}, {"pairs", "order"})],
)
def test_a_bad_judge_is_rejected_for_its_own_fault(judges, name, fails, passes):
    with ModelServer(judges[name]) as model:
        result = trueup("judge", "admit", "--judge", model.name, "--json")
    assert result.status == 1 and fails <= failed(result) and not passes & failed(result)
    assert not open_judge(model.name).admitted


def test_a_table_gives_the_votes_on_which_people_agree(tmp_path):
    for name, picture in SHADES.items():
        for number in range(4):
            write_whole(tmp_path / f"pages/{name}{number}.png", encode_png(picture))
    rows = [f"dark{a};light{b}.png;{int(a == b == 0) * 3};2" for a in range(4) for b in range(4)]
    write_whole(tmp_path / "comparisons.csv", "\ufeffim1;im2;w1;w2\r\n" + "\r\n".join(rows))
    votes = clearest_votes(tmp_path, 50)
    assert len(votes) == 15 and all(vote.name.startswith("light") for vote in votes)
    assert [shots[0].picture.mean() for shots in votes[0].pictures()] == [SHADES[n].mean() for n in ("light", "dark")]
    (tmp_path / "pages/dark2.png").unlink()
    with ModelServer(None) as model:
        result = trueup("judge", "admit", "--judge", model.name, "--votes", tmp_path)
    assert (result.status, model.asked) == (2, []) and "names 'dark2'" in result.err


def test_too_few_votes_are_refused_before_any_call(tmp_path):
    with ModelServer(None) as model:
        result = trueup("judge", "admit", "--judge", model.name, "--votes", voted_run(tmp_path, "a", 3))
    assert (result.status, model.asked) == (2, []) and "has 3 votes" in result.err
