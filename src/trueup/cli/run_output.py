"""What `trueup run` prints: the plan, progress as it goes, and the leaderboard."""

import sys
from collections.abc import Sequence
from typing import Any, Self

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TextColumn, TimeRemainingColumn

from trueup.cli.output import printable, progress, say
from trueup.core.plurals import counted
from trueup.runs.intervals import FEWEST_TASKS
from trueup.runs.plan import Plan
from trueup.runs.records import Key, Trial
from trueup.runs.scheduler import Tally

_MOST_ROWS = 5
_WIDEST_STATUS = 60


class ProgressPrinter:
    """Prints a line for each trial. A terminal also gets a bar, with the trials that are under way."""

    def __init__(self, *, is_result: bool) -> None:
        self._is_result, self._count, self._total = is_result, 0, 0
        self._running: dict[Key, None] = {}
        self._bar: tuple[Progress, TaskID] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def planned(self, plan: Plan) -> None:
        self._count, self._total = plan.done, plan.done + len(plan.todo)
        for line in _plan_lines(plan):
            (say if self._is_result else progress)(line)
        if sys.stderr.isatty() and plan.todo and not self._is_result:
            columns = (
                BarColumn(24),
                MofNCompleteColumn(),
                TimeRemainingColumn(),
                TextColumn("{task.description}", markup=False),
            )
            bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
            self._bar = bar, bar.add_task("", total=self._total, completed=self._count)
            bar.start()

    def started(self, key: Key) -> None:
        self._running[key] = None
        self._show()

    def finished(self, trial: Trial) -> None:
        self._count += 1
        self._running.pop(trial.key, None)
        status = "" if trial.status == "done" else f"  {trial.status}" + (f": {trial.reason}" if trial.reason else "")
        cost = f"  {_money(trial.cost)}" if trial.cost else ""
        place, seconds = (
            f"{self._count:>{len(str(self._total))}}/{self._total}",
            trial.agent_seconds + trial.grade_seconds,
        )
        progress(f"[{place}] {_figure(trial.score):>5}  {trial.key}  {seconds:.1f} s{cost}{status}")
        self._show()

    def note(self, text: str) -> None:
        progress(text)

    def done(self, tally: Tally) -> None:
        self._stop()
        if tally.regraded:
            moved = f"{len(tally.moved):,} moved, by at most {max(tally.moved):.4f}" if tally.moved else "none moved"
            progress(f"Regraded {counted(tally.regraded, 'trial')}: {moved}.")

    def _show(self) -> None:
        if self._bar:
            running = printable(", ".join(map(str, self._running)))[:_WIDEST_STATUS]
            self._bar[0].update(self._bar[1], completed=self._count, description=running)

    def _stop(self) -> None:
        if self._bar:
            self._bar[0].stop()
            self._bar = None


def print_summary(summary: dict[str, Any]) -> None:
    header = ["agent", "mean", "95% interval", "trials", "seconds", "cost", ""]
    _table(header, [_standing(row) for row in summary["leaderboard"]])
    order = [row["agent"] for row in summary["leaderboard"]]
    gaps = [gap for gap in summary["gaps"] if abs(order.index(gap["a"]) - order.index(gap["b"])) == 1]
    for index, gap in enumerate(gaps):
        verdict = "may be noise" if gap["noise"] else "is more than noise"
        verdict += f"; it takes {FEWEST_TASKS} to tell" * (gap["noise"] and gap["tasks"] < FEWEST_TASKS)
        span = f"{gap['difference']:+.3f} ({_span(gap['interval'], '+.3f')})"
        say("\n" * (index == 0) + f"{gap['a']} over {gap['b']}: {span} on {counted(gap['tasks'], 'task')} {verdict}")
    for title, key in (("by the judge", "judge_ratings"), ("by votes", "vote_ratings")):
        if summary[key]:
            say()
            _table([title, "rating", "95% interval", "won", "tied", "lost"], [_rating(row) for row in summary[key]])
    for index, row in enumerate(summary["unstable"][:_MOST_ROWS]):
        scores = ", ".join(f"{score:.2f}" for score in row["scores"][:10])
        say("\n" * (index == 0) + f"Unstable: {row['agent']} on {row['task']} ({scores})")
    for index, warning in enumerate(summary["warnings"]):
        say("\n" * (index == 0) + f"Note: {warning}")


def _plan_lines(plan: Plan) -> list[str]:
    wanted, todo = plan.wanted, len(plan.todo)
    sizes = [(len(wanted.entrants), "agent"), (len(wanted.tasks), "task"), (plan.repeats, "repeat")]
    size = " x ".join(counted(*one) for one in sizes) + "; " if wanted.entrants else ""
    stored = f", {todo - plan.attempts:,} stored to grade" * (todo > plan.attempts)
    lines = [f"Plan: {size}{counted(plan.done + todo, 'trial')}: {plan.done:,} done, {plan.attempts:,} to run{stored}."]
    for one in wanted.entrants:
        if one.sandbox:
            reach = "any host" if one.sandbox == "none" else ", ".join(one.hosts) or "no network"
            reach += ", with --look" if one.config.look else ""
            lines.append(f"  {one.config.name}: sandbox {one.sandbox}, {reach}, {one.config.timeout:g} s a trial")
    if plan.judged_items:
        fate = f"go to {wanted.judge.name}" if wanted.judge else "will be skipped; add --judge to decide them"
        lines.append(f"  {counted(plan.judged_items, 'judged item')} {fate}")
    lines += [f"  {path} is not used: it matches no task or repeat of this run" for path in plan.unused]
    return lines


def _standing(row: dict[str, Any]) -> list[str]:
    notes = [f"{count} {status}" for status, count in row["statuses"].items() if status != "done"]
    notes += [f"{row[key]} {key}" for key in ("missing", "incomplete") if row[key]]
    notes += ["with --look"] if row["look"] else []
    return [
        row["agent"],
        _figure(row["mean"]),
        _span(row["interval"], ".3f"),
        str(row["trials"]),
        "-" if row["seconds"] is None else f"{row['seconds']:.1f}",
        "-" if row["cost"] is None else ("at least " if row["unpriced"] else "") + _money(row["cost"]),
        "provisional: " * row["provisional"] + ", ".join(notes),
    ]


def _rating(row: dict[str, Any]) -> list[str]:
    counts = (str(row[key]) for key in ("wins", "ties", "losses"))
    return [row["agent"], f"{row['rating']:.0f}", _span(row["interval"], ".0f"), *counts]


def _table(header: list[str], rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    for row in (header, *rows):
        cells = zip(row, widths, header, strict=True)
        say("  ".join(c.rjust(w) if i and title else c.ljust(w) for i, (c, w, title) in enumerate(cells)).rstrip())


def _money(cost: float) -> str:
    return f"${cost:.4f}" if 0 < cost < 0.01 else f"${cost:.2f}"


def _figure(score: float | None) -> str:
    return "-" if score is None else f"{score:.3f}"


def _span(interval: Sequence[float] | None, form: str) -> str:
    return " to ".join(format(end, form) for end in interval) if interval else "-"
