"""A run's own copies of its tasks, with a hash of each part so that later edits can be named and refused."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from trueup.core.contract import digest
from trueup.core.errors import InputError, SystemFailure
from trueup.runs.records import TaskEntry
from trueup.runs.store import SUITE_FOLDER, instruction_file
from trueup.sandbox.private_files import is_private
from trueup.sandbox.safe_copy import copy_file
from trueup.storage.files import MARKER, read_bytes, write_whole
from trueup.tasks.delivery import instruction_for
from trueup.tasks.rule_hashes import content_hash, rules_hash, verifier_hashes
from trueup.tasks.task import TASK_FILE, Task

RENDERED = "what the inputs are rendered from"
GIVEN = ("instruction.md", "input/", "start/", RENDERED)
"""The parts that agents saw. No regrade can make up for a change in one."""

_LEFT_BEHIND = ("node_modules", ".git", ".venv", "__pycache__", ".DS_Store")
_FOLDERS = ("input", "start", "hidden", "solution")
_SHORT = len("sha256:") + 12


def describe(task: Task, judge: str | None) -> TaskEntry:
    """A task's entry for `run.json`. The names of its parts are compared on resuming, so never reword them."""
    spec = task.spec.model_dump(mode="json", exclude_defaults=True, warnings=False)
    whole = _hashes_by_part(task.folder)
    files = {part: {name: own[name] for name in own if not _is_left_out(name)} for part, own in whole.items()}
    parts: dict[str, object] = {
        name: files[name] for name in ("instruction.md", *(f"{one}/" for one in _FOLDERS)) if name in files
    }
    parts |= {
        key: spec[key] for key in ("viewports", "rulebook", "family", "answer", "mocks", "renders") if key in spec
    }
    parts |= {f"the item {item['id']}": item for item in spec["items"]}
    if rendered := _rendered_from(task, files):
        parts[RENDERED] = rendered
    checks = {call.check.id: call.check.version for item in task.items for _, call in task.calls_of(item)}
    return TaskEntry(
        id=task.id,
        title=task.spec.title or task.id,
        tags=task.spec.tags,
        viewports=task.spec.viewports,
        hash=digest(whole),
        rules=rules_hash(task, verifier_hashes(task), judge),
        parts={name: digest(value)[:_SHORT] for name, value in parts.items()}
        | {f"the check {id}": f"version {version}" for id, version in sorted(checks.items())},
    )


def task_hash(folder: Path) -> str:
    """A hash of the task's files. The task is not loaded, so its checks need not be installed."""
    return digest(_hashes_by_part(folder))


def freeze(task: Task, run: Path, *, keep_instruction: bool) -> Path:
    """Copy a task into the run. `task.yaml` is written last, so a copy that has it is complete.

    With `keep_instruction`, later agents get exactly the instruction that the first one got.
    """
    copy = run / SUITE_FOLDER / task.id
    try:
        (copy / TASK_FILE).unlink(missing_ok=True)
    except OSError as error:
        raise SystemFailure(f"{copy} cannot be written: {error.strerror}.") from None
    shutil.rmtree(copy, ignore_errors=True)
    for name, path in _files_of(task.folder):
        # Hidden files beside task.yaml, such as .env, are the author's own, and a run may be shared.
        if name != TASK_FILE and (name == MARKER or not name.startswith(".")) and not _is_left_out(name):
            copy_file(path, copy / name)
    for name in (name for name in _FOLDERS if (task.folder / name).is_dir()):
        (copy / name).mkdir(parents=True, exist_ok=True)
    if not (keep_instruction and (run / instruction_file(task.id)).is_file()):
        write_whole(run / instruction_file(task.id), instruction_for(task))
    write_whole(copy / TASK_FILE, read_bytes(task.folder / TASK_FILE))
    return copy


def _is_left_out(name: str) -> bool:
    return name.startswith("solution/") and is_private(name)


def _files_of(folder: Path, prefix: str = "", trail: tuple[Path, ...] = ()) -> Iterator[tuple[str, Path]]:
    """The name and path of each file of a task. Links are followed, since tasks may share files that way."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        raise InputError(f"{folder} cannot be read: {error.strerror}.") from None
    for entry in (entry for entry in entries if entry.name not in _LEFT_BEHIND):
        if entry.is_file():
            yield prefix + entry.name, Path(entry)
        elif entry.is_dir() and (real := Path(entry).resolve()) not in trail:
            yield from _files_of(Path(entry), f"{prefix}{entry.name}/", (*trail, real))


def _hashes_by_part(folder: Path) -> dict[str, dict[str, str]]:
    """Each file's hash, grouped by the top-level file or folder of the task that holds it."""
    files: dict[str, dict[str, str]] = {}
    for name, path in _files_of(folder):
        top, slash, _ = name.partition("/")
        files.setdefault(top + slash, {})[name] = content_hash(path)
    return files


def _rendered_from(task: Task, files: dict[str, dict[str, str]]) -> list[object]:
    found: list[object] = []
    for name, render in sorted(task.spec.renders.items()):
        if name.startswith("input/") and name not in files.get("input/", ()):
            source = (render and (render.page or render.copy_of or render.zip_of)) or "solution"
            written = render and render.model_dump(mode="json", exclude_defaults=True, warnings=False)
            found.append([name, written, task.spec.viewports[0], files.get(f"{PurePosixPath(source).parts[0]}/")])
    return found
