# mypy: allow-subclassing-any, allow-untyped-decorators
"""A suite as a verifiers task set. The agent works in verifiers' runtime, and its answer is graded here."""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

import verifiers.v1 as vf

from trueup.api.grade import grade_async
from trueup.authoring.validation import SOLUTION_AT_LEAST
from trueup.browser.loop import run_async
from trueup.core.errors import SystemFailure
from trueup.core.limits import limits
from trueup.integrations.archives import pack, unpack
from trueup.integrations.workspaces import tasks_in, write_packages, write_start
from trueup.sandbox.confinement import no_sandbox as unconfined
from trueup.sandbox.safe_copy import TooLarge
from trueup.tasks import work_queue
from trueup.tasks.delivery import instruction_for
from trueup.tasks.loader import load_task
from trueup.training.reward import Reward, reward_of

T = TypeVar("T")
_ARCHIVE, _PACKAGES = ".trueup.tar", ".trueup-packages"
_UNPACK = f'tar -xf {_ARCHIVE} --no-same-owner && rm {_ARCHIVE} && mkdir -p "./$1"'
_INSTALL = (
    f"(cd {_PACKAGES} && npm ci --ignore-scripts --include=dev --no-audit --no-fund --no-update-notifier)"
    f' && mv {_PACKAGES}/node_modules "./$1" && rm -r {_PACKAGES}'
)
# Whatever the agent did to its folder, this leaves an archive, so that it gets a reward and not an error.
_PACK = (
    f"rm -rf {_ARCHIVE} && tar -chf - --exclude=node_modules --exclude=.git --exclude={_ARCHIVE}"
    f' -C "./$1" . | head -c "$2" > {_ARCHIVE}'
)


class TrueupData(vf.TaskData):
    folder: str
    """The task on the grading machine. The runtime never gets it."""


class TrueupTaskConfig(vf.TaskConfig):
    judge: str | None = None
    """The model for judge items, as "provider:model"."""
    no_sandbox: bool = False
    """Build the answer unconfined on the grading machine."""


class TrueupConfig(vf.TasksetConfig):
    suite: str = "design-to-page"
    """A folder of tasks, one task, or a shipped suite's name."""
    split: str | None = None
    """Either train or test. By default, all tasks."""
    image: str | None = "node:22-bookworm"
    """The agent's container. It needs sh and tar, and npm for tasks with packages."""
    allow_hosts: list[str] | None = None
    """What the agent may reach besides its model. By default nothing; with no `image` no rule can be enforced."""
    task: TrueupTaskConfig = TrueupTaskConfig()


class TrueupTask(vf.Task[TrueupData, vf.State, TrueupTaskConfig]):
    async def setup(self, trace: vf.Trace, runtime: vf.Runtime) -> None:
        task = await asyncio.to_thread(load_task, self.data.folder)
        with tempfile.TemporaryDirectory(prefix="trueup-") as name, unconfined(self.config.no_sandbox):
            await run_async(_in_turn(partial(write_start, task, Path(name))))
            if task.dependencies:
                write_packages(task.dependencies, Path(name, _PACKAGES))
            await runtime.write(_ARCHIVE, await asyncio.to_thread(pack, Path(name)))
        await _shell(runtime, f"{_UNPACK} && {_INSTALL}" if task.dependencies else _UNPACK, task.spec.answer.folder)

    async def validate(self, runtime: vf.Runtime) -> bool | None:
        solution = Path(self.data.folder, "solution")
        return (await self._grade(solution)).value >= SOLUTION_AT_LEAST if solution.is_dir() else None

    @vf.reward
    async def trueup(self, trace: vf.Trace, runtime: vf.Runtime) -> float:
        folder = (await asyncio.to_thread(load_task, self.data.folder)).spec.answer.folder
        most = int(limits().submission_mb * 1e6)
        await _shell(runtime, _PACK, folder, str(most))
        archive = await runtime.read(_ARCHIVE, most)
        with tempfile.TemporaryDirectory(prefix="trueup-") as name:
            try:
                if len(archive) == most:
                    raise TooLarge
                await asyncio.to_thread(unpack, archive, Path(name, folder), most)
                reward = await self._grade(Path(name))
            except TooLarge:
                trace.info["trueup"] = {"format": 1, "value": 0, "reason": "the answer is past the size limit"}
                return 0
        trace.info["trueup"] = reward.to_json()
        trace.record_metric("complete", float(reward.complete))
        return reward.value

    async def _grade(self, answer: Path) -> Reward:
        judge, no_sandbox = self.config.judge, self.config.no_sandbox
        grade = partial(grade_async, self.data.folder, answer, judge=judge, no_sandbox=no_sandbox)
        return reward_of(await run_async(_in_turn(grade)))


class TrueupTaskset(vf.Taskset[TrueupTask, TrueupConfig]):
    def load(self) -> Iterator[TrueupTask]:
        default = [] if self.config.image else ["*"]
        for task in tasks_in(self.config.suite, self.config.split):
            data = TrueupData(
                id=task.id,
                name=task.id,
                description=task.spec.title,
                prompt=instruction_for(task),
                image=self.config.image,
                network_allow=default if self.config.allow_hosts is None else self.config.allow_hosts,
                folder=str(task.folder),
            )
            yield TrueupTask(data, self.config.task)


async def _in_turn(work: Callable[[], Awaitable[T]]) -> T:
    """Run work through the episodes' queue, since verifiers runs a hundred rollouts at once."""
    async with work_queue.turn():
        return await work()


async def _shell(runtime: vf.Runtime, script: str, *arguments: str) -> None:
    done = await runtime.run(["sh", "-c", script, "sh", *arguments], {})
    if done.exit_code:
        raise SystemFailure(f"Files could not be moved in the agent's runtime: {done.stderr.strip()[-300:]}")
