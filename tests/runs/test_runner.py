import csv
import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from support.cli import trueup
from support.runs import HALF, VARYING, attempt, contents, needs_bwrap, trial_of, write_suite
from support.tasks import write

from trueup.agents import program
from trueup.core.errors import InputError
from trueup.runs import scheduler
from trueup.runs.compatibility import combine
from trueup.runs.records import Key, PairPreference
from trueup.runs.store import VOTES_FILE, add_preference, load_run

pytestmark = needs_bwrap
AGENTS = ("--agent", "solution", "--agent", "noop", "--command", VARYING, "--repeats", 2)


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(scheduler, "FIRST_PAUSE_SECONDS", 0)


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    arguments = (*AGENTS, "--out", folder / "run", "--json", "--export", folder / "trials.csv")
    result = trueup("run", write_suite(folder / "suite", 3), *arguments)
    assert result.status == 0, result.err
    return folder, result


@pytest.fixture
def copy(finished, tmp_path):
    shutil.copytree(finished[0], tmp_path, dirs_exist_ok=True)
    return tmp_path


def again(folder, *more):
    return trueup("run", folder / "suite", *AGENTS, "--out", folder / "run", *more)


def test_a_run_ranks_its_agents_after_showing_its_size(finished):
    folder, result = finished
    rows = [(row["agent"], row["mean"], row["trials"]) for row in result.json["leaderboard"]]
    assert rows == [("solution", 1, 6), ("command", 0.75, 6), ("noop", 0, 6)]
    assert result.err.startswith("Plan: 3 agents x 3 tasks x 2 repeats; 18 trials: 0 done, 18 to run.")
    assert {"agent": "noop", "kind": "rule", "failed": 12, "items": 12, "checks": {"file": 12}} in result.json[
        "failures"
    ]
    with (folder / "trials.csv").open(newline="") as file:
        table = {(row["agent"], row["task"], row["repeat"]): row for row in csv.DictReader(file)}
    row = table["command", "t0", "2"]
    assert (len(table), row["score"], row["item.second"], row["answer_bytes"]) == (18, "0.5", "0.0", "5")


def test_the_same_command_redoes_only_what_is_missing_or_damaged(copy):
    before, trials = contents(copy / "run"), copy / "run" / "trials"
    shutil.rmtree(trials / "command/t0/1")
    (trials / "command/t1/1/trial.json").write_text('{"format": 1, "ag')
    run = load_run(copy / "run")
    assert (len(run.trials), run.damaged) == (16, (Key("command", "t1", 1),))
    assert "16 done, 1 to run, 1 stored to grade" in again(copy).err
    assert contents(copy / "run") == before


def test_a_run_that_is_killed_resumes_to_an_unbroken_one(finished, tmp_path):
    line = [sys.executable, "-m", "trueup", "run", finished[0] / "suite", *AGENTS, "--out", tmp_path / "run"]
    with subprocess.Popen([*map(str, line), "--workers", "2"], stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.startswith("[ 4/18]"))
        process.send_signal(signal.SIGKILL)
    assert trueup(*line[3:]).status == 0
    assert contents(tmp_path / "run") == contents(finished[0] / "run")


def test_changed_rules_are_refused_by_name_until_a_regrade(copy):
    file = copy / "suite/t1/task.yaml"
    file.write_text(file.read_text().replace("id: first,", "id: first, weight: 3,"))
    before, refused = contents(copy / "run"), again(copy)
    assert refused.status == 2 and "in t1, the item first has changed" in refused.err
    assert contents(copy / "run") == before
    result = again(copy, "--regrade", "--json")
    assert "Regraded 18 trials: 1 moved, by at most 0.2500." in result.err and result.json["warnings"] == []
    assert trial_of(copy / "run", "command/t1/1")["score"] == 0.75
    assert "18 done, 0 to run" in again(copy).err


@pytest.mark.parametrize(
    ("change", "more", "named"),
    [
        ({"suite/t2/instruction.md": "Another."}, ["--regrade"], "in t2, instruction.md has changed"),
        ({"suite/t0/hidden/key.txt": "new"}, [], "in t0, hidden/ has changed"),
        ({}, ["--timeout", 9], "timeout was 1800.0 and is 9.0"),
        ({}, ["--limit", "page_height=100"], "the contract's height_limit was 30000.0 and is 100.0"),
        ({"run/run.json": '{"format": 2}'}, [], "from a newer trueup"),
        ({"run/run.json": "[1"}, [], "run.json is damaged"),
    ],
)
def test_what_cannot_be_resumed_is_named(copy, change, more, named):
    result = again(write(copy, change), *more)
    assert result.status == 2 and named in result.err


def test_titles_and_line_endings_are_not_rules(copy):
    file = copy / "suite/t0/task.yaml"
    file.write_bytes(b"title: New\r\n" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert "18 done, 0 to run" in again(copy).err
    assert load_run(copy / "run").manifest.tasks[0].title == "New"


def test_two_processes_never_share_a_run(copy):
    with FileLock(copy / "run" / ".lock"):
        result = again(copy)
    assert result.status == 2 and "is at work" in result.err


def test_a_vote_that_was_cut_short_costs_no_other(copy):
    run, vote = load_run(copy / "run"), PairPreference(task="t0", a="noop", b="command", winner="b")
    add_preference(run.folder / VOTES_FILE, vote)
    with (copy / "run" / "votes.jsonl").open("a") as file:
        file.write('{"format": 1, "task"')
    add_preference(run.folder / VOTES_FILE, vote)
    assert run.votes() == [vote, vote]
    assert trueup("run", copy / "run", "--json").json["vote_ratings"][0]["agent"] == "command"


def test_runs_combine_only_under_the_same_rules(finished, copy):
    add_preference(copy / "run" / VOTES_FILE, PairPreference(task="t0", a="noop", b="command", winner="b"))
    both = combine([load_run(finished[0] / "run"), load_run(copy / "run")])
    assert (len(both.trials), both.votes()[0].b) == (36, "command@run")
    assert both.folder_of(Key("noop@run", "t0", 1)) == copy / "run/trials/noop/t0/1"
    again(write(copy, {"suite/t0/hidden/key.txt": "new"}), "--regrade")
    with pytest.raises(InputError, match="in t0, hidden/ has changed"):
        combine([load_run(finished[0] / "run"), load_run(copy / "run")])


def test_filters_and_quick_choose_the_tasks_and_a_plan_writes_nothing(tmp_path):
    suite = write_suite(tmp_path / "suite", 7)

    def plan(*more):
        return trueup("run", suite, "--agent", "noop", "--plan", "--json", "--out", tmp_path / "run", *more).json[
            "plan"
        ]

    assert plan("--tag", "odd", "--task", "t[0-3]", "--repeats", 3)["tasks"] == ["t1", "t3"]
    assert (plan("--quick")["trials"], plan()["trials"]) == (5, 7)
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "No agent was given"),
        (["--agent", "nop"], "Did you mean 'noop'?"),
        (["--agent", "noop", "--agent", "noop"], "Two agents are named noop"),
        (["--agent", "noop", "--task", "t9"], "No task matches 't9'"),
        (["--agent", "noop", "--tag", "evn"], "Did you mean 'even'?"),
        (["--agent", "noop", "--pairwise"], "needs a judge"),
        (["--agent", "noop", "--export", "a.xlsx"], "cannot be exported"),
        (["--agent", "noop", "--read", "."], "for a --command or a preset"),
        (["--command", "true", "--name", "../up"], "cannot name an agent"),
        (["--command", "true", "--timeout", "nan"], "timeout"),
        (["--command", " "], "needs a command"),
        (["--submissions", "nowhere"], "is not a folder"),
    ],
)
def test_mistakes_are_refused_before_anything_is_written(finished, tmp_path, arguments, said):
    result = trueup("run", finished[0] / "suite", "--out", tmp_path / "run", *arguments)
    assert result.status == 2 and said in result.err and len(result.err.splitlines()) <= 2
    assert not (tmp_path / "run").exists()


def test_a_folder_of_other_files_is_left_alone(finished, tmp_path):
    result = trueup("run", finished[0] / "suite", "--agent", "noop", "--out", write(tmp_path, {"mine.txt": "x"}))
    assert result.status == 2 and [path.name for path in tmp_path.iterdir()] == ["mine.txt"]


@pytest.mark.parametrize(
    ("command", "more", "status", "score"),
    [
        ("true", [], "empty", 0),
        (f"{HALF}; echo broke >&2; exit 4", [], "failed", 0.5),
        (f"{HALF}; sleep 100", ["--timeout", 3], "timeout", 0.5),
        (f"{HALF}; yes", [], "flooded", 0.5),
        (f"{HALF}; head -c 2000000 /dev/zero > out/big", ["--limit", "submission_mb=1"], "oversized", 0),
        (f"{HALF}; head -c 11000000 /dev/zero > ~/big; sleep 100", ["--limit", "submission_mb=1"], "flooded", 0.5),
        ("no-such-program", [], "error", None),
        ("echo 'Error: 429 Too Many Requests' >&2; exit 1", [], "error", None),
        (f"{HALF}; echo 'The plans have a quota and a rate limit.'", [], "done", 0.5),
    ],
)
def test_each_way_to_end_has_its_status(tmp_path, monkeypatch, command, more, status, score):
    monkeypatch.setattr(program, "FLOOD_BYTES", 5_000_000)
    result, trial, transcript = attempt(tmp_path, "--command", command, *more)
    assert (trial["status"], trial["score"], result.status) == (status, score, 3 if status == "error" else 0)
    assert len(transcript) < 2_100_000


def test_an_outage_is_retried_and_an_agent_that_stays_down_is_left_for_later(tmp_path):
    suite, switch = write_suite(tmp_path / "suite", 5), tmp_path / "switch"
    command = f"echo try >> {switch}.log; test $(cat {switch}) = on || exit 75; {HALF}"
    line = ("run", suite, "--command", command, "--no-sandbox", "--workers", 1, "--out", tmp_path / "run", "--json")
    switch.write_text("off")
    down = trueup(*line, "--retries", 1)
    (row,) = down.json["leaderboard"]
    assert (down.status, row["mean"], row["errors"], row["missing"], row["provisional"]) == (3, None, 3, 2, True)
    assert len(Path(f"{switch}.log").read_text().split()) == 6
    switch.write_text("on")
    up = trueup(*line)
    assert (up.status, up.json["leaderboard"][0]["mean"], up.json["sandbox"]) == (0, 0.5, "none")
    assert "With no sandbox, command could read" in up.json["warnings"][0]


def test_a_full_disk_stops_the_run_and_loses_no_finished_trial(finished, tmp_path, monkeypatch):
    write_bytes, line = Path.write_bytes, ("run", finished[0] / "suite", *AGENTS, "--out", tmp_path, "--workers", 1)

    def filling(path, data):
        if "/trials/noop/t1/" in str(path):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return write_bytes(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", filling)
        result = trueup(*line)
    assert result.status == 3 and "The disk is full" in result.err and len(load_run(tmp_path).trials) == 8
    assert trueup(*line).status == 0 and contents(tmp_path) == contents(finished[0] / "run")


def test_submissions_are_found_by_task_and_repeat(finished, tmp_path):
    pages = write(tmp_path / "made elsewhere", {"t0/out/a.txt": "x", "t1/1/a.txt": "x", "t1/2/b.txt": "quince"})
    (pages / "t2").symlink_to(finished[0] / "suite/t2/solution")
    line = ("run", finished[0] / "suite", "--submissions", pages, "--repeats", 2, "--out", tmp_path / "run", "--json")
    assert trueup(*line).json["task_means"] == {"made-elsewhere": {"t0": 0.5, "t1": 0.5, "t2": 0}}
    assert trial_of(tmp_path / "run", "made-elsewhere/t1/2")["items"][1]["status"] == "pass"
    write(pages, {"t0/out/b.txt": "quince"})
    assert "pages has changed" in trueup(*line).err
    assert "has a page for no task" in trueup(*line[:3], pages / "t0", "--out", tmp_path / "other").err


def test_a_script_that_is_not_there_is_refused_unless_the_workspace_holds_it(tmp_path):
    suite = write_suite(tmp_path / "suite", 1)
    line = ("run", suite, "--command", "sh -e agnet.sh", "--out", tmp_path / "run")
    result = trueup(*line)
    assert result.status == 2 and "agnet.sh does not exist" in result.err and not (tmp_path / "run").exists()
    write(suite / "t0", {"start/agnet.sh": HALF, "start/out/b.txt": ""})
    assert trueup(*line, "--json").json["leaderboard"][0]["mean"] == 0.5


def test_an_agent_that_never_started_may_be_corrected_under_its_name(tmp_path):
    assert attempt(tmp_path, "--command", "no-such-program")[1]["status"] == "error"
    assert attempt(tmp_path, "--command", HALF)[1]["score"] == 0.5
    assert "has another agent named" in attempt(tmp_path, "--command", VARYING)[0].err


def test_the_stored_sample_still_opens_whole():
    sample = Path(__file__).parents[1] / "samples" / "run"
    result = trueup("run", sample, "--json")
    assert result.err.startswith("Verified")
    assert [(row["agent"], row["mean"]) for row in result.json["leaderboard"]] == [("solution", 1), ("half", 0.5)]
    assert result.json["vote_ratings"][0]["wins"] == 1
    assert json.loads((sample / "run.json").read_text())["format"] == 1
