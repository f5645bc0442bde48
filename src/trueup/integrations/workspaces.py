"""Tasks and workspaces for agents that another tool runs, where trueup's cache is out of reach."""

from pathlib import Path

from trueup.api.episode import Episode
from trueup.core.errors import InputError, nearest
from trueup.sandbox.dependencies import DependencySet
from trueup.storage.files import write_whole
from trueup.tasks.grader import grader_for
from trueup.tasks.loader import find_tasks, load_task
from trueup.tasks.task import Task
from trueup.tasks.workspace import write_workspace


def splits_of(suite: str) -> dict[str, list[Path]]:
    """The suite's splits that have tasks."""
    return {name: tasks for name, tasks in Episode.list_splits(suite).items() if tasks}


def tasks_in(suite: str, split: str | None) -> list[Task]:
    if split is None:
        return list(map(load_task, find_tasks(suite)))
    splits = splits_of(suite)
    if split not in splits:
        raise InputError(f"{suite} has no split {split!r}. {nearest(split, splits)}")
    return list(map(load_task, splits[split]))


async def write_start(task: Task, folder: Path) -> None:
    """Write the agent's workspace without its packages. Run this on the shared loop."""
    async with grader_for(task) as grader:
        await write_workspace(grader.references, folder, packages=False)


def write_packages(dependencies: DependencySet, folder: Path) -> None:
    """Write the files with which `npm ci` installs exactly the packages that grading uses."""
    write_whole(folder / "package.json", dependencies.manifest)
    write_whole(folder / "package-lock.json", dependencies.lock)
