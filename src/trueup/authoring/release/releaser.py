"""Freezing a suite: its tasks with their renders, the rules that grade them, their licences, and a card."""

import asyncio
import json
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from trueup.authoring.data_files import write_json
from trueup.authoring.provenance import read_source
from trueup.authoring.release.card import dataset_card
from trueup.authoring.release.table import TABLE_FILE, write_table
from trueup.browser.loop import pool
from trueup.browser.source import PageSource, Setup
from trueup.core.contract import digest
from trueup.core.errors import InputError
from trueup.core.extras import require
from trueup.core.version import VERSION
from trueup.journeys import runner
from trueup.sandbox import safe_copy
from trueup.sandbox.private_files import private_in_task
from trueup.storage.files import write_whole
from trueup.storage.outputs import check_empty, staged
from trueup.tasks import rulebooks
from trueup.tasks.grader import grader_for
from trueup.tasks.loader import find_tasks, load_task
from trueup.tasks.releases.checksums import FORMAT, RELEASE_FILE, TASKS, write_sums
from trueup.tasks.rule_hashes import rules_hash, verifier_hashes
from trueup.tasks.task import TASK_FILE, Task

UNKNOWN = "NOASSERTION"
"""SPDX's word for a licence that nobody has stated."""


async def release_suite(
    suite: str | os.PathLike[str],
    folder: Path,
    *,
    tag: str | None = None,
    license: str | None = None,
    force: bool = False,
    progress: Callable[[str], None] = lambda _: None,
) -> dict[str, Any]:
    """Freeze a suite, and return the contents of `release.json`. `license` is for tasks that have no `source.json`."""
    require("parquet", "pyarrow", "A release")
    if tag is not None and not re.fullmatch(r"\w[\w.+-]{0,99}", tag, re.ASCII):
        raise InputError(f"{tag!r} cannot be a tag. Use letters, digits, dots and dashes, as in v1.0.")
    originals = [load_task(one) for one in await asyncio.to_thread(find_tasks, suite)]
    for task in originals:
        if task.holds(folder) or any(one.is_relative_to(folder.resolve()) for one in task.folders):
            raise InputError(f"{folder} and the task {task.id} lie one inside the other. Choose another --out.")
    ledger = [_ledger_entry(task, license) for task in originals]
    check_empty(folder, force=force)
    with staged(folder, "task release", force=force, adding=True) as draft:
        tasks = []
        for number, task in enumerate(originals, 1):
            progress(f"Freezing {task.id} ({number} of {len(originals)})")
            tasks.append(await _freeze(task, draft / TASKS / task.id))
        contract = await pool().contract(PageSource.in_memory({}), Setup())
        rules = {task.id: rules_hash(task, verifier_hashes(task), None) for task in tasks}
        release = {
            "format": FORMAT,
            "name": folder.resolve().name,
            "tag": tag or f"r-{digest([rules, contract.hash]).removeprefix('sha256:')[:10]}",
            "trueup": VERSION,
            "contract": contract.hash,
            "tasks": [
                {"id": id, "rules": rules[id], "license": one["license"]} for id, one in zip(rules, ledger, strict=True)
            ],
        }
        write_json(draft / RELEASE_FILE, release)
        write_json(draft / "contract.json", {"format": FORMAT, "hash": contract.hash, **contract.to_json()})
        write_json(draft / "rules.json", _rules(tasks))
        write_whole(draft / "ledger.jsonl", "".join(json.dumps(one, ensure_ascii=False) + "\n" for one in ledger))
        if len(originals) > 1 and (selection := originals[0].folder.parent / "selection.json").is_file():
            safe_copy.copy_file(selection, draft / selection.name)
        write_table(draft / TABLE_FILE, tasks, rules, ledger)
        write_whole(draft / "README.md", dataset_card(release, tasks, ledger))
        write_sums(draft)
    return release


async def _freeze(task: Task, folder: Path) -> Task:
    """Copy a task with its renders made. A `copy` stays as it is declared, since its files are in the task already."""
    if not (task.folder / "instruction.md").is_file():
        raise InputError(f"{task.folder / 'instruction.md'} does not exist. Write there what the agent is asked to do.")
    safe_copy.copy_folder(task.folder, folder, without=private_in_task(task.folder))
    async with grader_for(task) as grader:
        for name, render in task.spec.renders.items():
            if not (render and render.copy_of) and not (folder / name).exists():
                safe_copy.replace(folder, name, await grader.references.path(name))
    return load_task(folder / TASK_FILE)


def _ledger_entry(task: Task, own_license: str | None) -> dict[str, Any]:
    source = read_source(task.folder)
    stated = source.license if source else own_license
    known = source.model_dump(exclude={"format", "name", "license"}) if source else {}
    return {"format": FORMAT, "task": task.id, "source": source and source.name, "license": stated or UNKNOWN, **known}


def _rules(tasks: Sequence[Task]) -> dict[str, Any]:
    checks = {call.check.id: call.check for task in tasks for item in task.items for _, call in task.calls_of(item)}
    return {
        "format": FORMAT,
        "rulebooks": dict.fromkeys(sorted({task.spec.rulebook for task in tasks}), rulebooks.VERSION),
        "journeys": runner.VERSION,
        "checks": [
            {"id": id, "version": one.version, "severity": one.severity.value, "summary": one.summary}
            for id, one in sorted(checks.items())
        ],
    }
