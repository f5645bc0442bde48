"""Which tasks of a suite to run."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from trueup.core.contract import digest
from trueup.core.errors import InputError, nearest
from trueup.tasks.loader import load_task

QUICK_TASKS = 5


def select(found: Sequence[Path], patterns: Sequence[str], tags: Sequence[str], *, quick: bool) -> dict[str, Path]:
    """Select the tasks that match one of the patterns and have one of the tags. `t01` also matches `t01-*`."""
    folders = [(path.absolute().parent if path.is_file() else path).resolve() for path in found]
    tasks = {folder.name: folder for folder in folders}
    for pattern in patterns:
        if not any(_matches(id, pattern) for id in tasks):
            raise InputError(f"No task matches {pattern!r}. {_hint(pattern, list(tasks))}")
    tasks = {id: path for id, path in tasks.items() if not patterns or any(_matches(id, one) for one in patterns)}
    if not (tags or quick):
        return tasks
    tagged = {id: set(load_task(path).spec.tags) for id, path in tasks.items()}
    known = sorted({tag for own in tagged.values() for tag in own})
    for tag in (tag for tag in tags if tag not in known):
        raise InputError(f"No task has the tag {tag!r}. {_hint(tag, known) if known else 'They have no tags.'}")
    tagged = {id: own for id, own in tagged.items() if not tags or own.intersection(tags)}
    return {id: tasks[id] for id in sorted(_varied(tagged) if quick else tagged)}


def _varied(tagged: Mapping[str, set[str]]) -> list[str]:
    """Choose a few tasks that cover the most tags. The choice is deterministic."""
    chosen: list[str] = []
    covered: set[str] = set()
    for _ in range(min(QUICK_TASKS, len(tagged))):
        best = max((id for id in tagged if id not in chosen), key=lambda id: (len(tagged[id] - covered), digest(id)))
        chosen.append(best)
        covered |= tagged[best]
    return chosen


def _matches(id: str, pattern: str) -> bool:
    return id == pattern or fnmatchcase(id, pattern) or id.startswith(f"{pattern}-")


def _hint(word: str, valid: list[str]) -> str:
    hint = nearest(word, valid)
    return hint if len(hint) < 200 else f"The first is {valid[0]!r}."
