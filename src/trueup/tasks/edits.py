"""Applying the edits that a task describes to a copy of an answer."""

import os
from collections.abc import Iterable
from pathlib import Path

from trueup.storage.files import read_text, write_whole
from trueup.tasks.spec import Edit


def apply_edits(folder: Path, edits: Iterable[Edit]) -> str | None:
    """Apply edits in order, or say which is the first that does not apply."""
    for edit in edits:
        path = folder / edit.file
        if edit.append is None and not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a long name.
            return f"there is no file {edit.file}"
        if edit.delete:
            path.unlink()
            continue
        text = read_text(path) if path.exists() else ""
        if edit.find is not None and edit.find not in text:
            return f"{edit.file} does not hold {edit.find!r}"
        write_whole(path, f"{text}\n{edit.append}" if edit.find is None else text.replace(edit.find, edit.replace))
    return None
