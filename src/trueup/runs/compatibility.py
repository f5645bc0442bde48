"""Check whether runs are comparable, describe how they differ, and combine those that are."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from trueup.core.errors import InputError
from trueup.runs.records import AgentEntry, Manifest, TaskEntry
from trueup.runs.store import StoredRun
from trueup.runs.summary import first_few

SANDBOXES = ("none", "launcher", "bwrap", None)
"""The weakest first."""
_LONGEST_VALUE = 40


def changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    """Each key that differs, with both values where they are short enough to read."""

    def told(name: str) -> str:
        if name not in before or name not in after:
            return f"{name} {'is new' if name in after else 'is gone'}"
        old, new = str(before[name]), str(after[name])
        is_readable = max(len(old), len(new)) <= _LONGEST_VALUE and not old.startswith("sha256:")
        return f"{name} was {old} and is {new}" if is_readable else f"{name} has changed"

    return [told(name) for name in {**before, **after} if before.get(name) != after.get(name)]


def task_changes(before: TaskEntry, after: TaskEntry) -> list[str]:
    return [f"in {after.id}, {change}" for change in changes(before.parts, after.parts)]


def rule_changes(before: Manifest, after: Manifest) -> list[str]:
    """Describe each difference between two runs that could make the same page score differently."""
    found = []
    if before.contract != after.contract:
        found += [f"the contract's {one}" for one in changes(before.environment, after.environment)] or ["the contract"]
    old, new = (one.judge.name if one.judge else "none" for one in (before, after))
    if (before.judge and before.judge.snapshot) != (after.judge and after.judge.snapshot):
        found.append(f"the judge was {old} and is {new}" if old != new else "the judge's prompts have changed")
    elif before.judge and after.judge and before.judge.admitted != after.judge.admitted:
        found.append(f"the judge is {'now' if after.judge.admitted else 'not'} admitted here")
    earlier = before.by_id
    pairs = [(earlier[task.id], task) for task in after.tasks if task.id in earlier]
    found += [change for known, task in pairs for change in task_changes(known, task)]
    versions = f"trueup {before.version} and {after.version}"
    return found or [f"{versions} grade {task.id} differently" for known, task in pairs if known.rules != task.rules]


def combine(runs: Sequence[StoredRun]) -> StoredRun:
    """Several runs of the same tasks under the same rules, as one. A name that is taken gets its run's name added."""
    first = runs[0]
    agents: dict[str, AgentEntry] = {}
    origins, trials, damaged = {}, [], []
    for run in runs:
        found = rule_changes(first.manifest, run.manifest)
        found += [f"only one has {id}" for id in sorted(first.manifest.by_id.keys() ^ run.manifest.by_id.keys())]
        if found:
            raise InputError(
                f"{first.folder} and {run.folder} cannot share a ranking: {first_few(found)}.\n"
                "Give both the same suite and judge with `trueup run SUITE --out DIR --regrade`, or view each alone."
            )
        names = {}
        for agent in run.manifest.agents:
            name = agent.name if agent.name not in agents else f"{agent.name}@{run.folder.resolve().name}"
            while name in agents:
                name += "+"
            names[agent.name], origins[name] = name, (run.folder, agent.name)
            agents[name] = agent.model_copy(update={"name": name})
        trials += [trial.model_copy(update={"agent": names[trial.agent]}) for trial in run.trials]
        damaged += [key._replace(agent=names[key.agent]) for key in run.damaged]
    together = {
        "agents": tuple(agents.values()),
        "repeats": max(run.manifest.repeats for run in runs),
        "sandbox": weakest(*(run.manifest.sandbox for run in runs)),
    }
    order = {id: index for index, id in enumerate(first.manifest.by_id)}
    trials.sort(key=lambda trial: order[trial.task])
    manifest = first.manifest.model_copy(update=together)
    return replace(first, manifest=manifest, trials=tuple(trials), damaged=tuple(damaged), origins=origins)


def weakest(*sandboxes: str | None) -> str | None:
    return next((one for one in SANDBOXES if one in sandboxes), None)
