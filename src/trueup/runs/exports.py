"""Export a run as CSV, JSON or Parquet, with one row for each trial."""

import json
from typing import Any

from trueup.core.extras import require
from trueup.runs.records import AgentEntry, Trial
from trueup.runs.store import StoredRun
from trueup.runs.summary import summary
from trueup.storage.spreadsheet import to_csv

_COLUMNS = {
    **dict.fromkeys(("agent", "task"), "string"),
    "repeat": "int64",
    **dict.fromkeys(("status", "reason"), "string"),
    **dict.fromkeys(("score", "lowest", "highest"), "float64"),
    "complete": "bool",
    **dict.fromkeys(("items", "passed", "failed", "skipped", "fatal", "severe", "minor"), "int64"),
    **dict.fromkeys(("input_tokens", "output_tokens"), "int64"),
    **dict.fromkeys(("cost", "judge_cost", "agent_seconds", "grade_seconds"), "float64"),
    **dict.fromkeys(("prompt_bytes", "transcript_bytes", "answer_bytes", "answer_files"), "int64"),
    **dict.fromkeys(("tags", "fingerprint", "contract", "rules", "version", "models"), "string"),
    "look": "bool",
}
"""With their Arrow types. After these come `figure.NAME`, `measure.CHECK` and `item.ID`, all numbers."""


def rows(run: StoredRun) -> list[dict[str, Any]]:
    """One row for each trial. A row has only the figures, measures and items of its own task."""
    tags = {task.id: " ".join(task.tags) for task in run.manifest.tasks}
    agents = {agent.name: agent for agent in run.manifest.agents}
    return [_row(trial, tags[trial.task], agents[trial.agent]) for trial in run.trials]


def as_csv(run: StoredRun) -> str:
    table = rows(run)
    header = _header(table)
    return to_csv(header, ([row.get(name) for name in header] for row in table))


def as_json(run: StoredRun) -> str:
    return json.dumps({**summary(run), "trials": rows(run)}, indent=1, allow_nan=False) + "\n"


def as_parquet(run: StoredRun) -> bytes:
    require("parquet", "pyarrow", "Parquet")
    import pyarrow
    import pyarrow.parquet

    table = rows(run)
    schema = pyarrow.schema([(name, pyarrow.type_for_alias(_COLUMNS.get(name, "float64"))) for name in _header(table)])
    sink = pyarrow.BufferOutputStream()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(table, schema), sink)
    return bytes(sink.getvalue().to_pybytes())


def _header(table: list[dict[str, Any]]) -> list[str]:
    extra = {name for row in table for name in row} - _COLUMNS.keys()
    return [*_COLUMNS, *sorted(extra, key=lambda name: (name.startswith("item."), name))]


def _row(trial: Trial, tags: str, agent: AgentEntry) -> dict[str, Any]:
    statuses = [item.status for item in trial.items]
    lowest, highest = trial.range or (None, None)
    known = {
        **dict(trial),
        **{severity: trial.findings.get(severity, 0) for severity in ("fatal", "severe", "minor")},
        "lowest": lowest,
        "highest": highest,
        "items": len(statuses),
        "passed": statuses.count("pass"),
        "failed": statuses.count("fail"),
        "skipped": statuses.count("skipped"),
        "tags": tags,
        "fingerprint": agent.fingerprint,
        "version": agent.config.get("version"),
        "models": " ".join(trial.models) or None,
        "look": agent.can_look,
    }
    return {
        **{name: known[name] for name in _COLUMNS},
        **{f"figure.{name}": value for name, value in trial.figures.items()},
        **{f"measure.{name}": value for name, value in trial.measures.items()},
        **{f"item.{item.id}": item.score for item in trial.items},
    }
