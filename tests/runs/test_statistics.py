import csv
import io
import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats
from support.runs import run_of

from trueup.runs import exports, intervals, statistics
from trueup.runs.records import AgentEntry, ItemResult, PairPreference
from trueup.runs.summary import summary

scores = st.lists(st.floats(0, 1), min_size=1, max_size=30)


def test_the_mean_is_over_repeats_first_and_errors_are_counted_beside_it():
    (row,) = statistics.leaderboard(run_of({"a": {"x": [1, 1, 1], "y": [0, "error"]}}))
    assert (row.mean, row.trials, row.errors, row.missing, row.provisional) == (0.5, 4, 1, 1, True)


def test_an_agent_with_no_score_comes_last_with_no_mean():
    rows = statistics.leaderboard(run_of({"a": {"x": ["error"]}, "b": {"x": [0]}}))
    assert [(row.agent, row.mean, row.provisional) for row in rows] == [("b", 0, False), ("a", None, True)]


@given(scores)
def test_an_interval_holds_its_mean_stays_on_the_scale_and_ignores_order(values):
    low, high = intervals.mean_interval(values)
    assert 0 <= low <= np.mean(values) + 1e-6 and np.mean(values) - 1e-6 <= high <= 1 and low < high
    assert intervals.mean_interval(reversed(values)) == (low, high)


def test_for_pass_or_fail_the_interval_is_jeffreys():
    assert intervals.mean_interval([1] * 14 + [0] * 6) == pytest.approx(stats.beta.interval(0.95, 14.5, 6.5), abs=0.012)


@pytest.mark.parametrize("tasks", [5, 20])
def test_intervals_cover_skewed_scores(tasks):
    samples = np.random.default_rng(1).beta(0.5, 3, (300, tasks))
    covered = [low <= 0.5 / 3.5 <= high for low, high in map(intervals.mean_interval, samples)]
    assert 0.92 <= np.mean(covered) <= 0.99


def test_pairing_finds_a_small_steady_lead_that_the_intervals_alone_would_hide():
    base = np.random.default_rng(2).uniform(0.1, 0.9, 20)
    shifts = {"ahead": 0.02, "base": 0, "jittery": np.resize([0.08, -0.081], 20)}
    run = run_of({name: {f"t{i}": [s] for i, s in enumerate(base + shift)} for name, shift in shifts.items()})
    gaps = {(gap.a, gap.b): gap for gap in statistics.gaps(run.trials)}
    assert not gaps["ahead", "base"].noise and gaps["ahead", "base"].difference == pytest.approx(0.02)
    assert gaps["base", "jittery"].noise
    assert statistics.leaderboard(run)[0].interval[0] < base.mean()


def test_a_clean_sweep_is_believed_only_from_the_fewest_tasks_on():
    assert intervals.difference_interval([1] * (intervals.FEWEST_TASKS - 1))[0] < 0
    assert intervals.difference_interval([1] * intervals.FEWEST_TASKS)[0] > 0


def test_strengths_are_the_most_likely_ones():
    wins = np.array([[0, 7, 9.5], [3, 0, 6], [0.5, 4, 0]])

    def surprise(logs):
        met = wins * np.logaddexp(0, logs[None, :] - logs[:, None])
        return met.sum() + (np.logaddexp(0, logs) + np.logaddexp(0, -logs)).sum() / 2

    best = optimize.minimize(surprise, np.zeros(3)).x
    assert intervals.strengths(wins) == pytest.approx(best - best.mean(), abs=1e-4)


def test_ratings_follow_the_odds_and_an_unbeaten_agent_stays_finite():
    games = [PairPreference(task=f"t{i}", a="x", b="y", winner="a" if i % 11 else "b") for i in range(1100)]
    x, y = statistics.ratings(games)
    assert (x.agent, x.wins, x.losses) == ("x", 1000, 100) and x.rating - y.rating == pytest.approx(400, abs=3)
    assert y.interval[1] < 1000 < x.interval[0] < x.rating < x.interval[1]
    best, worst = statistics.ratings([PairPreference(task="t", a="x", b="y", winner="b")])
    assert best.agent == "y" and math.isfinite(best.rating) and best.interval[0] < worst.interval[1]


def test_tags_unstable_tasks_and_uneven_task_sets_are_reported():
    found = summary(run_of({"a": {"x1": [1, 0], "x2": [1, 0.9], "y1": [0.2, 0.2]}, "b": {"x1": [0, 0]}}))
    assert {(row["tag"], row["agent"]): row["mean"] for row in found["tags"]} == pytest.approx(
        {("x", "a"): 0.725, ("y", "a"): 0.2, ("x", "b"): 0}
    )
    assert found["unstable"] == [{"agent": "a", "task": "x1", "scores": [1, 0], "spread": 1}]
    assert found["gaps"][0]["tasks"] == 1 and "different tasks" in found["warnings"][0]


def test_a_trial_from_another_contract_never_shares_a_ranking_silently():
    assert "another contract" in summary(run_of({"a": {"x": [1]}}, contract="other"))["warnings"][0]


def test_a_check_that_only_one_machine_could_decide_is_noted():
    run = run_of({"a": {"x": [1]}, "b": {"x": [1]}})
    item = ItemResult(id="looks", kind="check", status="pass", score=1, skipped=("clip",))
    without, measured = run.trials[0].model_copy(update={"items": (item,)}), {"measures": {"clip": 0.9}}
    assert summary(replace(run, trials=(without, run.trials[1])))["warnings"] == []
    (warning,) = summary(replace(run, trials=(without, run.trials[1].model_copy(update=measured))))["warnings"]
    assert "differ in what was skipped" in warning


def test_csv_is_safe_in_a_spreadsheet_and_parquet_holds_the_same_rows():
    run = run_of({"a": {'=HYPERLINK("x")': [0.25, "error"]}})
    first, second = csv.DictReader(io.StringIO(exports.as_csv(run)))
    assert (first["task"], first["score"], second["score"]) == ('\'=HYPERLINK("x")', "0.25", "")
    parquet = pytest.importorskip("pyarrow.parquet")
    table = parquet.read_table(io.BytesIO(exports.as_parquet(run)))
    assert table.to_pylist() == exports.rows(run) and str(table.schema.field("input_tokens").type) == "int64"


def test_an_unknown_cost_a_second_model_and_looking_are_never_passed_over():
    agents = [AgentEntry(name=name, fingerprint="f", config={"look": name == "a"}) for name in "ab"]
    run = run_of({"a": {"x": [1, 1, "error"]}, "b": {"x": [0]}}, agents=agents)
    changes = ({"cost": 0.004, "models": ("big",)}, {"models": ("small", "big")}, {}, {})
    run = replace(run, trials=tuple(one.model_copy(update=new) for one, new in zip(run.trials, changes, strict=True)))
    found = summary(run)
    rows = [(row["cost"], row["unpriced"], row["models"], row["look"]) for row in found["leaderboard"]]
    assert rows == [(0.004, 1, ["big", "small"], True), (None, 1, [], False)]
    assert [row["cost"] for row in csv.DictReader(exports.as_csv(run).splitlines())] == ["0.004", "", "", ""]
    assert "a had a browser" in found["warnings"][0] and "different models: big, small" in found["warnings"][1]
