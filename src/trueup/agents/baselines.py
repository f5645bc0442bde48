"""The baseline agents: one submits the task's own solution, and one does nothing."""

import asyncio
from pathlib import Path

from trueup.agents.protocol import Assignment, Attempt
from trueup.core.errors import InputError
from trueup.sandbox import safe_copy
from trueup.tasks.submission import locate


class Noop:
    async def attempt(self, assignment: Assignment) -> Attempt:
        return Attempt()


class Solution:
    async def attempt(self, assignment: Assignment) -> Attempt:
        solution = assignment.task.folder / "solution"
        if not solution.is_dir():
            raise InputError(f"{assignment.task.id} has no solution/")
        await asyncio.to_thread(hand_in, assignment, solution)
        return Attempt()


def hand_in(assignment: Assignment, folder: Path) -> None:
    """Replace the workspace's answer with the one that `trueup grade` would find in `folder`."""
    safe_copy.replace(assignment.workspace, assignment.task.spec.answer.folder, locate(assignment.task, folder)[0])
