"""The statistics of a run. Scores are averaged over repeats first, and then over tasks."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

import numpy as np

from trueup.runs.intervals import Interval, difference_interval, mean_interval, strength_intervals, strengths
from trueup.runs.records import PairPreference, Trial
from trueup.runs.store import StoredRun

UNSTABLE_SPREAD = 0.2
_ELO = 400 / math.log(10)
_AVERAGE_RATING = 1000


@dataclass(frozen=True)
class Standing:
    agent: str
    mean: float | None
    interval: Interval | None
    trials: int
    """The number of trials that have a score."""
    tasks: int
    errors: int
    missing: int
    """Trials that are not finished, or are damaged."""
    provisional: bool
    """The mean may move, as trials are missing or ended in an error."""
    incomplete: int
    """Trials in which a check was skipped."""
    statuses: dict[str, int]
    input_tokens: int | None
    output_tokens: int | None
    cost: float | None
    """The sum over all trials, as are the tokens. Null if the agent reports none."""
    unpriced: int
    """Trials whose cost is unknown. If there are any, `cost` is only a lower bound."""
    models: list[str]
    """The model that did most of the work in each trial, the most frequent first."""
    look: bool
    """Whether it had a browser, and trueup's compare, audit and inspect."""
    seconds: float | None
    """The agent's mean time for a trial."""


@dataclass(frozen=True)
class Gap:
    """How far `a` leads `b`, over the tasks on which both have a score."""

    a: str
    b: str
    difference: float
    interval: Interval
    tasks: int
    noise: bool


@dataclass(frozen=True)
class TagMean:
    tag: str
    agent: str
    mean: float
    tasks: int


@dataclass(frozen=True)
class Failures:
    agent: str
    kind: str
    failed: int
    items: int
    """How many items of this kind were decided."""
    checks: dict[str, int]
    """The checks behind the failures, the most frequent first."""


@dataclass(frozen=True)
class Unstable:
    agent: str
    task: str
    scores: tuple[float, ...]
    spread: float


@dataclass(frozen=True)
class Strength:
    agent: str
    rating: float
    """Bradley-Terry on the Elo scale: the average is 1000, and a lead of 400 is odds of 10 to 1."""
    interval: Interval
    wins: int
    ties: int
    losses: int


def task_means(trials: Iterable[Trial]) -> dict[str, dict[str, float]]:
    """By agent and then by task, the mean over the repeats that have a score."""
    means: dict[str, dict[str, float]] = defaultdict(dict)
    for (agent, task), scores in _scores(trials).items():
        means[agent][task] = fmean(scores)
    return dict(means)


def leaderboard(run: StoredRun) -> list[Standing]:
    """Each agent's standing, the best first."""
    by_agent: dict[str, list[Trial]] = {agent.name: [] for agent in run.manifest.agents}
    for trial in run.trials:
        by_agent[trial.agent].append(trial)
    rows = [_standing(run, agent, trials) for agent, trials in by_agent.items()]
    return sorted(rows, key=lambda row: (row.mean is None, -(row.mean or 0), row.agent))


def gaps(trials: Iterable[Trial]) -> list[Gap]:
    """The paired difference between every two agents. There is no correction for multiple comparisons."""
    means, found = task_means(trials), []
    for a, b in combinations(sorted(means, key=lambda agent: (-fmean(means[agent].values()), agent)), 2):
        if differences := [score - means[b][task] for task, score in means[a].items() if task in means[b]]:
            low, high = difference_interval(differences)
            found.append(Gap(a, b, fmean(differences), (low, high), len(differences), low <= 0 <= high))
    return found


def by_tag(run: StoredRun) -> list[TagMean]:
    tags = {task.id: set(task.tags) for task in run.manifest.tasks}
    scores = defaultdict(list)
    for agent, means in task_means(run.trials).items():
        for task, mean in means.items():
            for tag in tags[task]:
                scores[tag, agent].append(mean)
    return [TagMean(tag, agent, fmean(means), len(means)) for (tag, agent), means in sorted(scores.items())]


def failures(trials: Iterable[Trial]) -> list[Failures]:
    """Failed items by kind: check, rule, journey or judge."""
    decided: Counter[tuple[str, str]] = Counter()
    failed: Counter[tuple[str, str]] = Counter()
    checks: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for trial in (trial for trial in trials if trial.score is not None):
        for item in trial.items:
            decided[trial.agent, item.kind] += item.status in ("pass", "fail")
            failed[trial.agent, item.kind] += item.status == "fail"
            checks[trial.agent, item.kind].update(item.failed)
    return [Failures(*key, failed[key], n, dict(checks[key].most_common())) for key, n in sorted(decided.items()) if n]


def unstable(trials: Iterable[Trial]) -> list[Unstable]:
    """The tasks on which one agent's repeats scored far apart, the widest spread first."""
    rows = [Unstable(*key, tuple(scores), max(scores) - min(scores)) for key, scores in _scores(trials).items()]
    wide = (row for row in rows if round(row.spread, 9) >= UNSTABLE_SPREAD)
    return sorted(wide, key=lambda row: (-row.spread, row.task, row.agent))


def ratings(preferences: Sequence[PairPreference]) -> list[Strength]:
    """Each agent's Bradley-Terry strength from pairwise preferences, the best first."""
    met = [one for one in preferences if one.a != one.b]
    agents = {name: index for index, name in enumerate(sorted({name for one in met for name in (one.a, one.b)}))}
    tasks = {name: index for index, name in enumerate(sorted({one.task for one in met}))}
    if not met:
        return []
    wins = np.zeros((len(tasks), len(agents), len(agents)))
    tally: Counter[tuple[str, float]] = Counter()
    for one in met:
        share = {"a": 1, "tie": 0.5, "b": 0}[one.winner]
        for own, other, won in ((one.a, one.b, share), (one.b, one.a, 1 - share)):
            wins[tasks[one.task], agents[own], agents[other]] += won
            tally[own, won] += 1
    points = (_AVERAGE_RATING + _ELO * strengths(wins.sum(axis=0))).round(1).tolist()
    ranges = (_AVERAGE_RATING + _ELO * strength_intervals(wins)).round(1).tolist()
    rows = [
        Strength(name, point, (min(low, point), max(high, point)), tally[name, 1], tally[name, 0.5], tally[name, 0])
        for name, point, (low, high) in zip(agents, points, ranges, strict=True)
    ]
    return sorted(rows, key=lambda row: (-row.rating, row.agent))


def _scores(trials: Iterable[Trial]) -> dict[tuple[str, str], list[float]]:
    scores = defaultdict(list)
    for trial in trials:
        if trial.score is not None:
            scores[trial.agent, trial.task].append(trial.score)
    return scores


def _standing(run: StoredRun, agent: str, trials: list[Trial]) -> Standing:
    means = list(task_means(trials).get(agent, {}).values())
    statuses = Counter(str(trial.status) for trial in trials)
    missing = len(run.manifest.tasks) * run.manifest.repeats - len(trials)
    inputs = [trial.input_tokens for trial in trials if trial.input_tokens is not None]
    outputs = [trial.output_tokens for trial in trials if trial.output_tokens is not None]
    costs = [trial.cost for trial in trials if trial.cost is not None]
    return Standing(
        agent=agent,
        mean=fmean(means) if means else None,
        interval=mean_interval(means) if means else None,
        trials=sum(trial.score is not None for trial in trials),
        tasks=len(means),
        errors=statuses["error"],
        missing=missing,
        provisional=bool(missing or statuses["error"]),
        incomplete=sum(trial.status != "error" and not trial.complete for trial in trials),
        statuses=dict(sorted(statuses.items())),
        input_tokens=sum(inputs) if inputs else None,
        output_tokens=sum(outputs) if outputs else None,
        cost=round(math.fsum(costs), 6) if costs else None,
        unpriced=sum(trial.cost is None and (trial.status != "error" or bool(trial.input_tokens)) for trial in trials),
        models=[name for name, _ in Counter(trial.models[0] for trial in trials if trial.models).most_common()],
        look=any(entry.can_look for entry in run.manifest.agents if entry.name == agent),
        seconds=round(fmean(trial.agent_seconds for trial in trials), 3) if trials else None,
    )
