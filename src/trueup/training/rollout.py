"""One episode's workspace, tools and grading. All of it runs on the shared loop."""

import asyncio
import contextlib
import weakref
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

from trueup.core.errors import InputError
from trueup.sandbox import disk
from trueup.sandbox.confinement import Grants
from trueup.sandbox.dependencies import install, link
from trueup.sandbox.process import check_sandbox, run_confined
from trueup.storage.files import read_text
from trueup.tasks import work_queue
from trueup.tasks.grader import grader_for
from trueup.tasks.judge import Judge
from trueup.tasks.task import TASK_FILE, Task
from trueup.tasks.workspace import write_workspace
from trueup.tools import catalogue
from trueup.tools.files import REPLY_CHARACTERS, FileTools
from trueup.tools.toolset import Arguments, ToolError, ToolResult, Toolset
from trueup.training.folders import EpisodeFolder
from trueup.training.page_tools import PageTools
from trueup.training.reward import Reward, reward_of, take_answer

T = TypeVar("T")
MOST_LOOKS = 25
"""How often an episode may call `audit`, and likewise `view` and `compare`."""
_PRINTED_MB = 64
_NOTES_CHARACTERS = 400
"""The room that a reply keeps for what is said after a command's output."""
_MARKS = {"pending": "[ ]", "in_progress": "[>]", "completed": "[x]"}
_CLOSING = """

---
Your tools work in the folder that holds this instruction, with no network. When you are done, reply without calling a
tool. What is in the folder then is graded.
"""


def episode_tools(*, vision: bool) -> Toolset:
    looks: dict[str, type[Arguments]] = {"audit": catalogue.AuditAnswer}
    if vision:
        looks |= {"view": catalogue.ViewPicture, "compare": catalogue.CompareInput}
    remarks = dict.fromkeys(looks, f"An episode has {MOST_LOOKS} calls of it.")
    return Toolset(
        {"bash": catalogue.Bash, **catalogue.FILE_TOOLS, "todo_write": catalogue.TodoWrite, **looks}, remarks
    )


class Rollout:
    def __init__(self, task: Task, judge: Judge | None, *, vision: bool, idle_seconds: float) -> None:
        self._task, self._judge, self._vision, self._idle_seconds = task, judge, vision, idle_seconds
        self._folder = EpisodeFolder()
        self.workspace = self._folder.path
        self._grants = Grants(self.workspace)
        self._is_overfull = False
        self._looks: Counter[str] = Counter()
        self._one_at_a_time = asyncio.Lock()
        self._job: asyncio.Future[Any] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._ended: str | None = None
        self._reward: Reward | None = None

    async def start(self) -> str:
        """Write the workspace, and give the prompt."""
        await self._in_turn(self._write_workspace)
        return read_text(self.workspace / "instruction.md").rstrip() + _CLOSING

    async def call(self, name: str, arguments: Mapping[str, Any] | str | None) -> ToolResult:
        async def use() -> ToolResult:
            try:
                return await self._use(name, episode_tools(vision=self._vision).read_call(name, arguments))
            except ToolError as error:
                return ToolResult(str(error).encode(errors="replace").decode(), is_error=True)

        return await self._in_turn(use)

    async def finish(self) -> Reward:
        """Grade the answer. After a failure of trueup's the workspace is kept, so that this can be tried again."""

        async def grade() -> Reward:
            async with work_queue.turn(), grader_for(self._task, self._judge) as grader:
                with grader.scratch() as scratch:
                    answer = await take_answer(self._task, self.workspace, scratch)
                    self._reward = reward_of(await grader.grade_submission(answer, "episode"))
            self._ended = "has finished"
            return self._reward

        try:
            reward = await self._in_turn(grade)
        except InputError:
            if self._reward is None:
                raise
            return self._reward
        await self.close()
        return reward

    async def close(self, why: str = "was closed") -> None:
        self._ended = self._ended or why
        if self._timer:
            self._timer.cancel()
        if self._job:
            self._job.cancel()
            await asyncio.wait([self._job])
        await asyncio.to_thread(self._folder.remove)

    async def _write_workspace(self) -> None:
        task, answer = self._task, self.workspace / self._task.spec.answer.folder
        turn = work_queue.turn() if task.spec.renders else contextlib.nullcontext()
        async with turn, grader_for(task) as grader:
            await write_workspace(grader.references, self.workspace, packages=False)
        with contextlib.suppress(OSError):
            (self.workspace / "input").rmdir()
        answer.mkdir(parents=True, exist_ok=True)
        modules = [await asyncio.to_thread(install, task.dependencies)] if task.dependencies else []
        for one in modules:
            link(one, answer)
        suites = [one.parent for one in task.folders if len(list(one.parent.glob(f"*/{TASK_FILE}"))) > 1]
        hide = (*suites, *task.folders, self.workspace.parent)
        self._grants = Grants(self.workspace, read=modules, hide=hide)
        await check_sandbox(self._grants)

    async def _in_turn(self, work: Callable[[], Awaitable[T]]) -> T:
        """Run one job at a time. File tools check a path and then use it, which is safe only while no command runs."""
        async with self._one_at_a_time:
            self._refuse_if_ended()
            if self._timer:
                self._timer.cancel()
            self._unlock()
            self._job = job = asyncio.ensure_future(work())
            try:
                return await job
            except asyncio.CancelledError:
                if (caller := asyncio.current_task()) and not caller.cancelling():
                    self._refuse_if_ended()
                raise
            finally:
                self._job = None
                if not self._ended:
                    loop = asyncio.get_running_loop()
                    self._timer = loop.call_later(self._idle_seconds, _abandon, weakref.ref(self), self._idle_seconds)

    def _unlock(self) -> None:
        """Restore the workspace's permissions, which a command may have taken away."""
        with contextlib.suppress(OSError):
            self.workspace.chmod(0o700)

    def _refuse_if_ended(self) -> None:
        if self._ended:
            raise InputError(f"This episode {self._ended}. Call reset() to start again.")

    async def _use(self, name: str, call: Arguments) -> ToolResult:
        match call:
            case catalogue.Bash():
                return await self._bash(call)
            case catalogue.TodoWrite():
                return ToolResult(
                    "\n".join(f"{_MARKS[one.status]} {one.content}" for one in call.todos) or "No to-dos."
                )
            case catalogue.AuditAnswer() | catalogue.ViewPicture() | catalogue.CompareInput():
                return await self._look(name, call)
            case catalogue.Write() | catalogue.EditFile() | catalogue.MultiEdit() if self._is_overfull:
                raise ToolError(_too_full())
        return ToolResult(await asyncio.to_thread(FileTools(self.workspace).run, call))

    async def _bash(self, call: catalogue.Bash) -> ToolResult:
        """Run a shell command.

        In an overfull workspace no file may grow, but commands still run so that it can be cleared.
        """
        line = ["bash", "-c", f"exec 2>&1; {'ulimit -f 0; ' * self._is_overfull}{call.command}"]
        async with disk.watching(self.workspace) as watch:
            done = await run_confined(
                line,
                self._grants,
                seconds=call.timeout,
                most_bytes=REPLY_CHARACTERS - _NOTES_CHARACTERS,
                flood_bytes=_PRINTED_MB * 1e6,
                stop=watch.stop,
            )
        self._unlock()
        self._is_overfull = await asyncio.to_thread(disk.is_overfull, self.workspace)
        notes = []
        if done.flooded:
            notes.append(f"[stopped for printing over {_PRINTED_MB} MB]")
        elif done.status is None:
            notes.append("[stopped]" if watch.is_flooded else f"[stopped after {call.timeout:g} s]")
        elif done.status:
            await check_sandbox(self._grants)
            notes.append(f"[exit status {done.status}]")
        if self._is_overfull:
            notes.append(f"[{_too_full()}]")
        return ToolResult("\n".join((done.log, *notes)).lstrip() or "[no output]", is_error=bool(notes))

    async def _look(
        self, name: str, call: catalogue.AuditAnswer | catalogue.ViewPicture | catalogue.CompareInput
    ) -> ToolResult:
        if self._looks[name] >= MOST_LOOKS:
            raise ToolError(f"All {MOST_LOOKS} calls of {name} are used.")
        self._looks[name] += 1
        async with work_queue.turn(), grader_for(self._task) as grader:
            with grader.scratch() as scratch:
                look = PageTools(grader, self.workspace, scratch)
                match call:
                    case catalogue.ViewPicture():
                        return await look.view(call)
                    case catalogue.CompareInput():
                        return await look.compare(call)
                return await look.audit()


def _too_full() -> str:
    return f"The workspace holds over {disk.most_bytes() / 1e6:,g} MB. Nothing can be written until files are removed."


_closings: set[asyncio.Future[None]] = set()


def _abandon(rollout: "weakref.ref[Rollout]", seconds: float) -> None:
    """Close an idle episode. The timer's reference is weak, so an episode that nobody holds is cleaned up at once."""
    if found := rollout():
        closing = asyncio.ensure_future(found.close(f"was cleaned up after {seconds:g} s without a call"))
        _closings.add(closing)
        closing.add_done_callback(_closings.discard)
