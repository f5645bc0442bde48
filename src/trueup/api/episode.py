"""`Episode`: one attempt at a task by a policy in training, free of any framework."""

import asyncio
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from trueup.browser.loop import run_async
from trueup.core.errors import InputError
from trueup.sandbox.confinement import no_sandbox as unconfined
from trueup.storage.yaml_files import YamlFile
from trueup.tasks.judge import Judge
from trueup.tasks.loader import find_tasks, load_task
from trueup.tasks.task import TASK_FILE
from trueup.tools.toolset import Tool as Tool
from trueup.tools.toolset import ToolResult as ToolResult
from trueup.training.reward import Reward as Reward
from trueup.training.rollout import Rollout, episode_tools


class Episode:
    """One attempt at a task by a policy in training. It works from any event loop.

    Call `reset`, then `call` any number of times, then `finish`. A mistake by the policy gives a result with
    `is_error`. A mistake by the caller raises InputError, and a failure of trueup raises SystemFailure.
    """

    def __init__(
        self,
        task: str | os.PathLike[str],
        *,
        judge: Judge | str | None = None,
        vision: bool = False,
        idle_seconds: float = 3600,
        no_sandbox: bool = False,
    ) -> None:
        """Prepare an episode of `task`, a task's folder or `SUITE/TASK`. Nothing starts until `reset`.

        `judge` decides the task's judged items. `vision` adds the tools `view` and `compare`. After `idle_seconds` with
        no call, the workspace is removed. `no_sandbox` runs the policy's commands unconfined.
        """
        if not idle_seconds > 0:
            raise InputError(f"idle_seconds must be above 0, not {idle_seconds}.")
        self._task, self._judge, self._vision = task, judge, vision
        self._idle_seconds, self._no_sandbox = idle_seconds, no_sandbox
        self._rollout: Rollout | None = None

    @staticmethod
    def list_tools(*, vision: bool = False) -> tuple[Tool, ...]:
        """The tools that a policy can call. This needs no running episode."""
        return episode_tools(vision=vision).describe()

    @staticmethod
    def list_splits(suite: str | os.PathLike[str]) -> dict[str, list[Path]]:
        """A suite's task folders: "test" has those so tagged, and "train" all others. Either may be empty."""
        splits: dict[str, list[Path]] = {"train": [], "test": []}
        for path in find_tasks(suite):
            data = YamlFile.read(path if path.is_file() else path / TASK_FILE).data
            tags = data.get("tags") if isinstance(data, dict) else None
            splits["test" if isinstance(tags, list) and "test" in tags else "train"].append(path.absolute())
        return splits

    @property
    def tools(self) -> tuple[Tool, ...]:
        return episode_tools(vision=self._vision).describe()

    @property
    def workspace(self) -> Path:
        """The policy's folder, until the episode ends."""
        return self._started().workspace

    async def reset(self) -> str:
        """Start the episode with a fresh workspace, and return the prompt."""
        await self.close()
        with unconfined(self._no_sandbox):
            return await run_async(self._reset())

    async def call(self, name: str, arguments: Mapping[str, Any] | str | None = None) -> ToolResult:
        """Use a tool. The arguments may be JSON text. Calls made at once run in the order given."""
        with unconfined(self._no_sandbox):
            return await run_async(self._started().call(name, arguments))

    async def finish(self) -> Reward:
        """Rebuild and grade the answer, and remove the workspace. Called again, it gives the same reward."""
        with unconfined(self._no_sandbox):
            return await run_async(self._started().finish())

    async def close(self) -> None:
        """End without grading: stop what is running, and remove the workspace."""
        if self._rollout:
            await run_async(self._rollout.close())

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _reset(self) -> str:
        task = await asyncio.to_thread(load_task, self._task)
        if isinstance(self._judge, str):
            from trueup.judges.lookup import open_judge

            self._judge = await asyncio.to_thread(open_judge, self._judge)
        rollout = await asyncio.to_thread(
            Rollout, task, self._judge, vision=self._vision, idle_seconds=self._idle_seconds
        )
        self._rollout = rollout
        try:
            return await rollout.start()
        except BaseException:
            await rollout.close("could not start")
            raise

    def _started(self) -> Rollout:
        if self._rollout is None:
            raise InputError("This episode has not started. Call reset() first.")
        return self._rollout
