"""The site's first file: the run's statistics, and one short row a trial. All else is loaded when it is opened."""

import math
from dataclasses import asdict
from statistics import fmean
from typing import Any

from trueup.runs import statistics
from trueup.runs.records import Trial
from trueup.runs.store import StoredRun, keys_of
from trueup.runs.summary import summary
from trueup.viewer.site.files import key_of
from trueup.viewer.site.trial import is_withheld

_CONFIG = ("harness", "version", "model", "disabled_tools")
"""The rest of an agent's configuration, such as its command, can hold paths and keys."""


def index_data(run: StoredRun, *, with_hidden: bool) -> dict[str, Any]:
    manifest, figures = run.manifest, summary(run)
    means = figures.pop("task_means")
    entries = {agent.name: agent for agent in manifest.agents}
    agents = {row["agent"]: number for number, row in enumerate(figures["leaderboard"])}
    tasks = {task.id: number for number, task in enumerate(manifest.tasks)}
    withheld = {name for name in agents if is_withheld(run, name, with_hidden=with_hidden)}
    trials, damaged = {trial.key: trial for trial in run.trials}, set(run.damaged)
    rows = [
        {
            "key": key_of(*key),
            "task": tasks[key.task],
            "agent": agents[key.agent],
            "repeat": key.repeat,
            **_result(trials.get(key), is_damaged=key in damaged, is_withheld=key.agent in withheld),
        }
        for key in sorted(keys_of(run.manifest), key=lambda key: (tasks[key.task], agents[key.agent]))
    ]
    roots = list(dict.fromkeys(map(run.root_of, entries)))
    scored = [trial for trial in run.trials if trial.score is not None]
    judge_costs = [trial.judge_cost for trial in scored if trial.judge_cost is not None]
    return {
        "title": manifest.suite,
        "runs": [root.resolve().name for root in roots],
        "summary": figures,
        "judge_cost": math.fsum(judge_costs) if len(judge_costs) == len(scored) else None,
        **manifest.model_dump(include={"repeats", "version", "environment"}),
        "agents": [
            {
                **entries[name].model_dump(include={"name", "fingerprint", "sandbox"}),
                "config": {part: entries[name].config.get(part) for part in _CONFIG},
                "run": roots.index(run.root_of(name)),
                **_mean_use([trial for trial in scored if trial.agent == name]),
            }
            for name in agents
        ],
        "tasks": [
            {
                **task.model_dump(include={"id", "title", "tags", "rules"}),
                "key": key_of(task.id),
                "means": [means.get(name, {}).get(task.id) for name in agents],
            }
            for task in manifest.tasks
        ],
        "trials": rows,
    }


def votes_data(run: StoredRun) -> dict[str, Any]:
    """The ratings, and the pairs that need not be asked again."""
    votes = run.votes()
    return {
        "ratings": [asdict(rating) for rating in statistics.ratings(votes)],
        "pairs": [[key_of(one.a, one.task, one.a_repeat), key_of(one.b, one.task, one.b_repeat)] for one in votes],
    }


def _mean_use(trials: list[Trial]) -> dict[str, float | None]:
    """The mean cost and tokens of an agent's scored trials, or None where any is unknown.

    Totals would make an agent with unfinished trials look cheap.
    """
    amounts: dict[str, list[float]] = {
        "mean_cost": [one.cost for one in trials if one.cost is not None],
        "mean_tokens": [one.input_tokens + (one.output_tokens or 0) for one in trials if one.input_tokens is not None],
    }
    return {name: fmean(known) if 0 < len(known) == len(trials) else None for name, known in amounts.items()}


def _result(trial: Trial | None, *, is_damaged: bool, is_withheld: bool) -> dict[str, Any]:
    if trial is None:
        return {"status": "damaged" if is_damaged else "pending", "score": None}
    return {
        "status": "scored" if trial.score is not None else "error" if trial.status == "error" else "undecided",
        "score": trial.score,
        "seconds": trial.agent_seconds,
        **({"withheld": True} if is_withheld else {"pictured": bool(trial.pictures)}),
    }
