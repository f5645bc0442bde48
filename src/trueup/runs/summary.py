"""All statistics of a run as one JSON object, with what a reader should know before trusting them."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from trueup.runs import statistics
from trueup.runs.records import FORMAT, Trial
from trueup.runs.store import StoredRun

_NAMED = 3


def summary(run: StoredRun) -> dict[str, Any]:
    manifest = run.manifest
    tables: dict[str, Sequence[Any]] = {
        "leaderboard": statistics.leaderboard(run),
        "gaps": statistics.gaps(run.trials),
        "tags": statistics.by_tag(run),
        "failures": statistics.failures(run.trials),
        "unstable": statistics.unstable(run.trials),
        "judge_ratings": statistics.ratings(run.pairwise()),
        "vote_ratings": statistics.ratings(run.votes()),
    }
    return {
        "format": FORMAT,
        "suite": manifest.suite,
        **json.loads(json.dumps({name: [asdict(row) for row in rows] for name, rows in tables.items()})),
        "task_means": statistics.task_means(run.trials),
        "warnings": list(warnings(run)),
        "repeats": manifest.repeats,
        "contract": manifest.contract,
        "judge": manifest.judge and manifest.judge.model_dump(),
        "sandbox": manifest.sandbox,
    }


def warnings(run: StoredRun) -> Iterator[str]:
    """A warning for each way in which the ranked results are not comparable."""
    manifest = run.manifest
    by_task: dict[str, list[Trial]] = defaultdict(list)
    for trial in (trial for trial in run.trials if trial.status != "error"):
        by_task[trial.task].append(trial)
    rules = {task.id: task.rules for task in manifest.tasks}
    stale = [
        task
        for task, trials in by_task.items()
        if any((one.contract, one.rules) != (manifest.contract, rules[task]) for one in trials)
    ]
    if stale:
        yield f"Trials of {first_few(stale)} were graded under another contract or other rules. Finish with --regrade."
    if uneven := [task for task, trials in by_task.items() if _is_uneven(trials)]:
        cure = "If they come from two machines, use --regrade."
        yield f"The trials of {first_few(uneven)} differ in what was skipped. {cure}"
    if unscored := [task for task, trials in by_task.items() if all(one.score is None for one in trials)]:
        yield f"Nothing in {first_few(unscored)} could be decided here, so the means leave that out."
    if len({frozenset(means) for means in statistics.task_means(run.trials).values()}) > 1:
        yield "The agents have scores on different tasks. The gaps compare them on those that they share."
    if run.damaged:
        damaged = first_few([str(key) for key in run.damaged])
        yield f"Damaged, and left out: {damaged}. Run the same command to redo that."
    if unconfined := [agent.name for agent in manifest.agents if agent.sandbox == "none"]:
        yield f"With no sandbox, {first_few(unconfined)} could read the tasks' hidden files."
    looking = [agent.name for agent in manifest.agents if agent.can_look]
    if looking and (blind := [agent.name for agent in manifest.agents if not agent.can_look]):
        yield f"With --look, {first_few(looking)} had a browser and trueup's tools, and {first_few(blind)} did not."
    for agent in manifest.agents:
        models = sorted({trial.models[0] for trial in run.trials if trial.agent == agent.name and trial.models})
        if len(models) > 1:
            yield f"The trials of {agent.name} were mostly answered by different models: {first_few(models)}."
    if manifest.judge and not manifest.judge.admitted:
        yield f"The judge {manifest.judge.name} has not passed `trueup judge admit`."


def first_few(names: Sequence[str]) -> str:
    more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
    return ", ".join(names[:_NAMED]) + more


def _is_uneven(trials: Sequence[Trial]) -> bool:
    """Whether some trials skipped an item or check that others measured, as when only some had a CLIP model."""
    items = {frozenset(item.id for item in trial.items if item.status == "skipped") for trial in trials}
    checks = [{check for item in trial.items for check in item.skipped} for trial in trials]
    measured = {check for trial, own in zip(trials, checks, strict=True) for check in trial.measures.keys() - own}
    return len(items) > 1 or any(own & measured for own in checks)
