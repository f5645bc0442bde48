"""A release's tasks as one Parquet table, for dataset viewers and libraries."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from trueup.storage.files import write_whole
from trueup.tasks.delivery import instruction_for
from trueup.tasks.task import Task

TABLE_FILE = "data/test-00000-of-00001.parquet"
COLUMNS = {
    "task_id": "Its folder under `tasks/`",
    "title": "Its title",
    "tags": "Its tags, as a list",
    "instruction": "What the agent is told, with the delivery rules",
    "viewports": "Where it is rendered, as a list",
    "rulebook": "How its items become a score",
    "items": "The ids of what is verified, as a list",
    "rules": "The hash of all in the task that decides its score, with no judge",
    "source": "The benchmark or site that it came from, if any",
    "source_id": "Its id there",
    "license": "Its licence, from the ledger",
}
_LISTS = ("tags", "viewports", "items")


def write_table(
    path: Path, tasks: Sequence[Task], rules: Mapping[str, str], ledger: Sequence[Mapping[str, Any]]
) -> None:
    import pyarrow
    from pyarrow import parquet

    rows = [
        {
            "task_id": task.id,
            "title": task.spec.title or task.id,
            "tags": list(task.spec.tags),
            "instruction": instruction_for(task),
            "viewports": list(task.spec.viewports),
            "rulebook": task.spec.rulebook,
            "items": [item.id for item in task.items],
            "rules": rules[task.id],
            "source": entry["source"],
            "source_id": entry.get("original_id"),
            "license": entry["license"],
        }
        for task, entry in zip(tasks, ledger, strict=True)
    ]
    text = pyarrow.string()
    schema = pyarrow.schema([(name, pyarrow.list_(text) if name in _LISTS else text) for name in COLUMNS])
    buffer = io.BytesIO()
    parquet.write_table(pyarrow.Table.from_pylist(rows, schema), buffer)
    write_whole(path, buffer.getvalue())
