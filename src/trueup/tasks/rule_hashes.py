"""The hashes that say whether two grades were made under the same rules.

Grades, runs and releases store them. So what goes into one, and how it is spelled, may change only when the score can.
"""

import hashlib
from pathlib import Path
from urllib.parse import urlsplit

from trueup.core.contract import digest
from trueup.core.limits import raised_limits
from trueup.journeys import runner
from trueup.sandbox.private_files import private_in
from trueup.sandbox.safe_copy import files_in
from trueup.storage.files import read_bytes
from trueup.tasks import rulebooks
from trueup.tasks.task import Item, Task

_TEXT_PROBE = 8192
_ROUTES_VERSION = 2
"""Raised whenever it can change which routes count as missing. Only items that open a route depend on it."""


def content_hash(file: Path) -> str:
    """A hash of a file's contents that ignores Windows line endings in text."""
    data = read_bytes(file)
    is_binary = b"\0" in data[:_TEXT_PROBE]
    return hashlib.sha256(data if is_binary else data.replace(b"\r", b"")).hexdigest()


def folder_hash(folder: Path) -> str:
    # A solution's private files are left out of its copies, which must have the same hash.
    private = private_in(folder) if folder.name == "solution" else []
    with raised_limits(submission_mb=1e6):
        return digest({name: content_hash(file) for name, file in files_in(folder, without=private)})


def verifier_hashes(task: Task) -> dict[str, str]:
    """For each item, a hash of all that decides its verdicts. Its weight is not included."""
    folders = ["input", "hidden", "start", *(["solution"] if task.spec.renders else [])]
    shared = [
        task.spec.model_dump(mode="json", include={"answer", "mocks", "renders"}, exclude_defaults=True),
        task.dependencies and task.dependencies.hash,
        task.brief.split(),
        [folder_hash(task.folder / name) for name in folders],
    ]
    return {item.id: digest([shared, _written(task, item)]) for item in task.items}


def rules_hash(task: Task, verifiers: dict[str, str], judge: str | None) -> str:
    items = sorted((item.id, verifiers[item.id], sorted(vars(item.terms).items())) for item in task.items)
    return digest([task.spec.rulebook, task.spec.family, rulebooks.VERSION, items, judge])


def _written(task: Task, item: Item) -> list[object]:
    states = [*(state for state, _ in task.calls_of(item)), *item.journeys, *item.shown]
    opens_route = any(urlsplit(state.route or "/").path != "/" for state in states)
    return [
        [(state.key, call.written()) for state, call in task.calls_of(item)],
        [(state.key, runner.VERSION) for state in item.journeys],
        [item.question and item.question.written(), *(state.key for state in item.shown)],
        *([_ROUTES_VERSION] if opens_route else []),
    ]
