"""Suites that need no page, so that a trial takes a moment, and runs made of plain numbers."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from support.cli import trueup
from support.tasks import write_task
from trueup.runs.records import AgentEntry, Manifest, TaskEntry, Trial
from trueup.runs.store import StoredRun

NOTES = """
tags: [{tag}]
answer: {{page: null}}
items:
  - {{id: first, checks: [{{file: {{path: a.txt}}}}]}}
  - {{id: second, checks: [{{file: {{path: b.txt, text: [quince]}}}}]}}
"""
HALF = "echo pear > out/a.txt"
VARYING = 'echo pear > out/a.txt; pwd; case "$TRUEUP_TASK$TRUEUP_REPEAT" in *[02]1|*12) echo quince > out/b.txt;; esac'

_BWRAP = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]
needs_bwrap = pytest.mark.skipif(
    not shutil.which("bwrap") or subprocess.run(_BWRAP, capture_output=True).returncode != 0,
    reason="bwrap cannot run here",
)


def write_suite(folder, count=2):
    for number in range(count):
        files = {"solution/a.txt": "pear", "solution/b.txt": "quince", "hidden/key.txt": "the hidden key"}
        write_task(folder / f"t{number}", NOTES.format(tag=("even", "odd")[number % 2]), files)
    return folder


def trial_of(run, key):
    return json.loads((run / "trials" / key / "trial.json").read_text())


def attempt(folder, *arguments):
    """One trial of one agent: the command's result, the trial and its transcript."""
    suite = folder / "suite" if (folder / "suite").exists() else write_suite(folder / "suite", 1)
    result = trueup("run", suite, *arguments, "--out", folder / "run", "--retries", 0, "--task", "t0")
    assert (folder / "run" / "trials").exists(), result.err
    path = max((folder / "run").glob("trials/*/t0/1"), key=lambda path: path.stat().st_mtime_ns)
    transcript = path / "transcript.txt"
    return result, json.loads((path / "trial.json").read_text()), transcript.read_text() if transcript.exists() else ""


def contents(run):
    """Every file of a run, without the times."""
    found = {path.relative_to(run).as_posix(): path.read_bytes() for path in run.rglob("*") if path.is_file()}
    for name in (name for name in found if name.endswith(("trial.json", "attempt.json"))):
        found[name] = {key: value for key, value in json.loads(found[name]).items() if not key.endswith("_seconds")}
    return {name: content for name, content in found.items() if name != ".lock"}


def run_of(scores, **manifest):
    """`scores[agent][task]` lists a score for each repeat. "error" is a trial that ended in one."""
    trials = [
        Trial(agent=agent, task=task, repeat=repeat, contract="c", rules="r", complete=True, **outcome)
        for agent, tasks in scores.items()
        for task, repeats in tasks.items()
        for repeat, score in enumerate(repeats, 1)
        for outcome in [{"status": "error"} if score == "error" else {"status": "done", "score": score}]
    ]
    ids = dict.fromkeys(trial.task for trial in trials)
    given = {
        "suite": "made-up",
        "version": "0",
        "tasks": [TaskEntry(id=id, title=id, tags=(id[0],), hash="h", rules="r") for id in ids],
        "agents": [AgentEntry(name=name, fingerprint="f", config={}) for name in scores],
        "repeats": max(trial.repeat for trial in trials),
        "contract": "c",
    }
    return StoredRun(Path("nowhere"), Manifest(**given | manifest), tuple(trials))
