"""The record of which judge snapshots are admitted on this machine. The latest admission of each counts."""

import json
from pathlib import Path
from typing import Any

from trueup.core.formats import refuse_newer
from trueup.storage.cache import cache_folder
from trueup.storage.files import write_whole

FORMAT = 1


def record_path(snapshot: str) -> Path:
    return cache_folder() / "admissions" / f"{snapshot.removeprefix('sha256:')}.json"


def keep_record(record: dict[str, Any]) -> None:
    write_whole(record_path(record["snapshot"]), json.dumps(record, indent=2, allow_nan=False) + "\n")


def is_admitted(snapshot: str) -> bool:
    path = record_path(snapshot)
    try:
        record = json.loads(path.read_bytes())
        refuse_newer(path, record, FORMAT)
        return bool(record["admitted"] is True and record["snapshot"] == snapshot)
    except (OSError, ValueError, KeyError, TypeError):
        return False
