"""The Agent protocol, with the Assignment that an agent is given and the Attempt that it returns."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from trueup.agents.steps import Step
from trueup.core.errors import SystemFailure
from trueup.tasks.task import Task


@dataclass(frozen=True)
class Assignment:
    task: Task
    """For the harness alone. Its folder holds what the agent must not see."""
    workspace: Path
    """Holds `instruction.md`, `input/` and the answer's folder. Its parent is the attempt's own scratch space."""
    instruction: str
    """The text of `instruction.md`, delivery rules included."""
    repeat: int = 1
    packages: Path | None = None
    """The folder that the answer's `node_modules` links into."""

    @property
    def answer(self) -> Path:
        """The answer's folder, whose contents are graded after the attempt."""
        return self.workspace / self.task.spec.answer.folder


@dataclass(frozen=True)
class Attempt:
    """How an agent's attempt went. The files that it left are graded however it ended."""

    transcript: str = ""
    ending: Literal["done", "failed", "timeout", "flooded"] = "done"
    reason: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None
    """In US dollars. None if it is unknown."""
    models: tuple[str, ...] = ()
    """Those that answered, the most used first."""
    prompt: str = ""
    """What the agent was asked, if it has steps."""
    steps: Sequence[Step] = ()


class Outage(SystemFailure):
    """The agent's model refused or could not be reached. The trial is tried again, and is never scored for it."""

    def __init__(self, message: str, attempt: Attempt | None = None) -> None:
        super().__init__(message)
        self.attempt = attempt or Attempt()


class Agent(Protocol):
    async def attempt(self, assignment: Assignment) -> Attempt:
        """Work in the workspace, within the configuration's `timeout`. Several attempts may run at once."""
