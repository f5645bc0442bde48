"""Importing a benchmark: read it all, choose, and write the suite whole or not at all."""

import json
import shutil
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from trueup.authoring.data_files import write_json
from trueup.authoring.importers import cutaste, design2code, webgen_bench
from trueup.authoring.importers.candidate import Candidate
from trueup.authoring.importers.selection import select
from trueup.authoring.provenance import write_source
from trueup.core.errors import InputError, nearest
from trueup.storage.files import read_text
from trueup.storage.outputs import check_empty, staged
from trueup.tasks.loader import load_task

FORMATS: Mapping[str, Callable[[Path], Sequence[Candidate]]] = {
    "webgen-bench": webgen_bench.read,
    "design2code": design2code.read,
    "cutaste": cutaste.read,
}
_SELECTION_FILE = "selection.json"


def import_suite(
    kind: str, source: Path, folder: Path, *, count: int | None = None, seed: int = 0, force: bool = False
) -> dict[str, Any]:
    """Import a benchmark's tasks as a suite. Returns the contents of `selection.json`."""
    if kind not in FORMATS:
        raise InputError(f"There is no format named {kind!r}. {nearest(kind, FORMATS)}")
    if not source.exists():
        raise InputError(f"{source} does not exist. Check the path.")
    if source.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"{folder} holds the source, which the import could replace. Choose another --out.")
    pool = FORMATS[kind](source)
    for id, times in Counter(one.id for one in pool).most_common(1):
        if times > 1:
            raise InputError(f"{source} has {times} tasks that would be named {id}. Give each an id of its own.")
    if count is not None and count > len(pool):
        raise InputError(f"{source} holds {len(pool)} tasks, and --count asks for {count}. Lower it, or leave it out.")
    strata = {one.id: one.stratum for one in pool}
    chosen = select(strata, len(pool) if count is None else count, seed)
    earlier, cases = _chosen_before(folder), Counter[str]()
    check_empty(folder, force=force)
    with staged(folder, "task import", force=force, adding=True) as draft:
        for one in (one for one in pool if one.id in chosen):
            cases.update(one.write(draft / one.id))
            write_source(draft / one.id, one.source)
            try:
                load_task(draft / one.id)
            except InputError as error:
                raise InputError(f"{source}: {one.id} makes no valid task: {str(error).split(': ', 1)[-1]}") from None
        selection = {
            "format": 1,
            "source": kind,
            "seed": seed,
            "pool": dict(sorted(strata.items())),
            "tasks": chosen,
            "strata": dict(sorted(Counter(strata[id] for id in chosen).items())),
            "cases": dict(sorted(cases.items())),
        }
        write_json(draft / _SELECTION_FILE, selection)
    for stale in (entry for entry in folder.iterdir() if entry.name in earlier and entry.name not in chosen):
        shutil.rmtree(stale, ignore_errors=True)
    return selection


def _chosen_before(folder: Path) -> list[str]:
    """The tasks that an earlier import left in the folder, which would otherwise pass for a part of this one."""
    try:
        return list(json.loads(read_text(folder / _SELECTION_FILE))["tasks"])
    except (InputError, ValueError, KeyError, TypeError):
        return []
