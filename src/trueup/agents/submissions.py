"""Pages that were made elsewhere: DIR/TASK/, DIR/TASK.html, or DIR/TASK/N/ for each repeat."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from trueup.agents.baselines import hand_in
from trueup.agents.protocol import Assignment, Attempt
from trueup.core.errors import InputError
from trueup.sandbox import safe_copy


class Submissions:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder} is not a folder. --submissions takes one with a folder for each task.")
        self.folder = folder

    def check(self, tasks: Sequence[str]) -> None:
        """A wrong folder would otherwise be a row of zeros."""
        if not any(self._find(task, 1) for task in tasks):
            raise InputError(f"{self.folder} has a page for no task. Name each like {tasks[0]}/ or {tasks[0]}.html.")

    async def attempt(self, assignment: Assignment) -> Attempt:
        task, found = assignment.task, self._find(assignment.task.id, assignment.repeat)
        if found is None:
            return Attempt(reason="nothing was submitted")
        if found.is_dir():
            await asyncio.to_thread(hand_in, assignment, found)
        else:
            safe_copy.copy_file(found, assignment.answer / (task.spec.answer.page or found.name))
        return Attempt()

    def _find(self, task: str, repeat: int) -> Path | None:
        """A link that leaves the folder could lead to the task's solution."""
        own = self.folder / task
        names = [path.name for path in own.iterdir() if not path.name.startswith(".")] if own.is_dir() else []
        is_by_repeat = names and all(name.isdigit() for name in names)
        places = (own / str(repeat) if is_by_repeat else own, self.folder / f"{task}.html")
        return next(
            (one for one in places if one.exists() and one.resolve().is_relative_to(self.folder.resolve())), None
        )
