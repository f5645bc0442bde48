"""The two stages of a trial on one machine: attempt and grade. Each is stored before the next begins."""

import asyncio
import contextlib
import errno
import os
import shutil
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from trueup.agents.entrants import Entrant, runs_program
from trueup.agents.protocol import Assignment, Attempt, Outage
from trueup.core.capture import Capture
from trueup.core.errors import InputError, SystemFailure
from trueup.core.geometry import Viewport
from trueup.core.limits import how_to_raise
from trueup.runs import artifacts
from trueup.runs.records import AttemptRecord, Key, Manifest, Picture, ReferenceRecord, Trial
from trueup.runs.store import (
    ATTEMPT_FILE,
    SUITE_FOLDER,
    TRANSCRIPT_FILE,
    TRIAL_FILE,
    instruction_file,
    read_record,
    reference_file,
)
from trueup.runs.trajectory import keep_trajectory
from trueup.sandbox import safe_copy
from trueup.sandbox.dependencies import install
from trueup.storage.files import read_text, write_whole
from trueup.storage.pictures import encode_png
from trueup.tasks.grade import Grade
from trueup.tasks.grader import Grader, grader_for
from trueup.tasks.judge import Judge
from trueup.tasks.loader import load_task
from trueup.tasks.spec import Render
from trueup.tasks.submission import Submission, take_submission
from trueup.tasks.task import State, Task
from trueup.tasks.visits import WantedEvidence, visit
from trueup.tasks.workspace import answer_state, is_own, write_workspace

_GRACE_SECONDS = 60
_FULL_BYTES, _NEARLY_FULL_BYTES = 2**16, 2**28
_UNSEEABLE = ("page-hangs", "page-crashes", "page-too-large")


@dataclass
class _SharedGrader:
    """The open grader of a task, shared by its running trials."""

    opening: asyncio.Lock = field(default_factory=asyncio.Lock)
    closing: contextlib.AsyncExitStack = field(default_factory=contextlib.AsyncExitStack)
    grader: Grader | None = None
    users: int = 0


class TrialStages:
    def __init__(
        self, run: Path, manifest: Manifest, entrants: Mapping[str, Entrant], judge: Judge | None, scratch: Path
    ) -> None:
        self.run, self._entrants, self._judge, self._scratch = run, entrants, judge, scratch
        self._manifest, self._tasks = manifest, manifest.by_id
        self._desks: dict[str, _SharedGrader] = {}

    async def close(self) -> None:
        while self._desks:
            await self._desks.popitem()[1].closing.aclose()

    async def attempt(self, key: Key) -> None:
        """Run the agent, and store its answer, its transcript, its trajectory and `attempt.json`."""
        entrant = self._entrants[key.agent]
        async with self._grader(key.task) as grader, self._room() as room:
            task, workspace, has_tools = grader.task, room / "workspace", runs_program(entrant.config)
            instruction = read_text(self.run / instruction_file(key.task))
            await write_workspace(grader.references, workspace, packages=has_tools)
            write_whole(workspace / "instruction.md", instruction)
            packages = await asyncio.to_thread(install, task.dependencies) if has_tools and task.dependencies else None
            assignment = Assignment(task, workspace, instruction, key.repeat, packages)
            before, started = answer_state(workspace, assignment.answer), time.monotonic()

            def plain(text: str) -> str:
                return entrant.secrets.strike(text).replace(str(room), "")

            attempt, is_oversized = await _attempted(entrant, assignment, plain)
            seconds = time.monotonic() - started
            _check_room(room, attempt.reason)
            after = None if is_oversized else answer_state(workspace, assignment.answer)
            effort = AttemptRecord(
                **key._asdict(),
                status="empty" if attempt.ending == "done" and after in (before, []) else attempt.ending,
                reason=attempt.reason,
                input_tokens=attempt.input_tokens,
                output_tokens=attempt.output_tokens,
                cost=attempt.cost,
                models=attempt.models,
                agent_seconds=round(seconds, 3),
                prompt_bytes=len(instruction.encode()),
            )
            if after is None:
                reason = f"its answer is too large, and counts as none. {how_to_raise('submission_mb')}"
                effort = effort.model_copy(update={"status": "oversized", "reason": reason})
            answer = assignment.answer if after and is_own(workspace, assignment.answer) else None
            await asyncio.to_thread(self._keep_attempt, effort, attempt, answer, plain)

    async def grade(self, key: Key) -> Trial:
        """Grade the stored answer, and write `grade.json` and `trial.json`. A failure of trueup's changes no file."""
        folder, started = self.run / key.folder, time.monotonic()
        effort = read_record(folder / ATTEMPT_FILE, AttemptRecord)
        if effort is None or (effort.answer_files and not (folder / "answer").is_dir()):
            raise InputError(f"its answer is gone. Delete {folder} to attempt it again")
        async with self._grader(key.task) as grader, self._room() as room:
            (room / "nothing").mkdir()
            answer = folder / "answer" if effort.answer_files else room / "nothing"
            submission = await take_submission(grader.task, answer, room / "submission", is_answer=True)
            _check_room(room, submission.failure.actual if submission.failure else None)
            grade = await grader.grade_submission(submission, "answer", film=True)
            if grade.errors:
                raise SystemFailure(grade.errors[0])
            if grade.rules != self._tasks[key.task].rules:
                raise InputError(f"the rules of {key.task} are no longer those that the run recorded")
            pictures = await asyncio.to_thread(artifacts.keep_grade, grade, self.run, key, room / "grade")
            pictures = await self._with_openings(grader.task, submission, grade, pictures)
            is_built = submission.project.site != submission.project.root
            if is_built:
                await asyncio.to_thread(artifacts.keep_site, submission, folder / "site")
            trial = Trial(
                **dict(effort),
                **artifacts.results_of(grader.task, grade),
                site=f"{key.folder}/{'site' if is_built else 'answer'}" if submission.source else None,
                page=submission.source.entry if submission.source else None,
                pictures=tuple(pictures),
                grade_seconds=round(time.monotonic() - started, 3),
                regrades=self._manifest.regrades,
            )
        write_whole(folder / TRIAL_FILE, trial.text())
        return trial

    def _keep_attempt(
        self, effort: AttemptRecord, attempt: Attempt, answer: Path | None, plain: Callable[[str], str]
    ) -> None:
        folder, entrant, transcript = self.run / effort.key.folder, self._entrants[effort.agent], attempt.transcript
        shutil.rmtree(folder, ignore_errors=True)
        files, size, changed = artifacts.keep_answer(answer, folder / "answer", entrant.secrets)
        if attempt.steps:
            keep_trajectory(self.run, effort.key, entrant, attempt, plain)
        if changed:
            transcript += "\n--- files that a secret was struck from ---\n" + "".join(f"{name}\n" for name in changed)
        data = transcript.encode(errors="replace")
        write_whole(folder / TRANSCRIPT_FILE, data)
        sizes = {"answer_files": files, "answer_bytes": size, "transcript_bytes": len(data)}
        write_whole(folder / ATTEMPT_FILE, effort.model_copy(update=sizes).text())

    async def _with_openings(
        self, task: Task, submission: Submission, grade: Grade, pictures: list[Picture]
    ) -> list[Picture]:
        """The pictures, led by one of the page as it opens in each viewport, whether or not a check captured that."""
        by_state = {picture.state: picture for picture in pictures}
        can_be_seen = not any(one.check in _UNSEEABLE for item in grade.items for one in item.findings)
        views = [Viewport.parse(text) for text in task.spec.viewports]
        for view in views:
            if submission.source and can_be_seen and str(view) not in by_state:
                found = (
                    await visit(task, submission.source, State(view), WantedEvidence(capture=True), {})
                ).at_end.found
                if Capture in found:
                    data = await asyncio.to_thread(encode_png, found[Capture].scene.picture)
                    by_state[str(view)] = Picture(state=str(view), page=artifacts.keep_picture(self.run, data))
        return [by_state[state] for state in dict.fromkeys((*map(str, views), *by_state)) if state in by_state]

    async def _present(self, grader: Grader) -> None:
        """Store what the viewer shows of a task: its inputs, and its solution's page and pictures."""
        task, folder = grader.task, self.run / "tasks" / grader.task.id
        if read_record(self.run / reference_file(task.id), ReferenceRecord):
            return
        async with self._room() as room:
            await write_workspace(grader.references, room, packages=False)
            shutil.rmtree(folder / "input", ignore_errors=True)
            await asyncio.to_thread(safe_copy.copy_folder, room / "input", folder / "input")
        reference = ReferenceRecord()
        has_page = task.spec.answer.page and (task.folder / "solution").is_dir()
        if has_page and (solution := await grader.references.solution()).source:
            await asyncio.to_thread(artifacts.keep_site, solution, folder / "hidden" / "page")
            pictures = []
            for view in (str(Viewport.parse(text)) for text in task.spec.viewports):
                with contextlib.suppress(InputError):
                    scene = await grader.references.scene_of("its picture", Render(viewport=view))
                    data = await asyncio.to_thread(encode_png, scene.picture)
                    pictures.append(Picture(state=view, page=artifacts.keep_picture(self.run, data)))
            site = f"tasks/{task.id}/hidden/page"
            reference = ReferenceRecord(site=site, page=solution.source.entry, pictures=tuple(pictures))
        write_whole(self.run / reference_file(task.id), reference.text())

    @contextlib.asynccontextmanager
    async def _grader(self, id: str) -> AsyncIterator[Grader]:
        """The task's shared grader. Trials come task by task, so graders not in use are closed to keep memory flat."""
        desk = self._desks.setdefault(id, _SharedGrader())
        desk.users += 1
        try:
            for idle in [self._desks.pop(name) for name, one in list(self._desks.items()) if not one.users]:
                await idle.closing.aclose()
            async with desk.opening:
                if desk.grader is None:
                    task = await asyncio.to_thread(load_task, self.run / SUITE_FOLDER / id)
                    grader = await desk.closing.enter_async_context(grader_for(task, self._judge))
                    await self._present(grader)
                    desk.grader = grader
            yield desk.grader
        finally:
            desk.users -= 1

    @contextlib.asynccontextmanager
    async def _room(self) -> AsyncIterator[Path]:
        room = tempfile.TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True)
        try:
            yield Path(room.name)
        finally:
            with contextlib.suppress(RecursionError):  # An agent can nest folders deeper than Python walks.
                await asyncio.to_thread(room.cleanup)


def _check_room(room: Path, complaint: str | None) -> None:
    """Raise SystemFailure if the disk is full, so that this is never scored.

    A program that hit a full disk has often cleaned up since, so its own error message counts as evidence too.
    """
    full = os.strerror(errno.ENOSPC)
    has_complained = full.lower() in (complaint or "").lower()
    if shutil.disk_usage(room).free < (_NEARLY_FULL_BYTES if has_complained else _FULL_BYTES):
        raise SystemFailure(f"{room.parents[1]} cannot be written: {full}.")


async def _attempted(entrant: Entrant, assignment: Assignment, plain: Callable[[str], str]) -> tuple[Attempt, bool]:
    """Run the agent.

    Returns its attempt, and whether its answer was too large. `plain` takes secrets and the workspace's path out of
    all but the steps, which are cleaned as they are stored.
    """

    def cleaned(attempt: Attempt) -> Attempt:
        reason, models = attempt.reason and plain(attempt.reason), tuple(map(plain, attempt.models))
        return replace(attempt, transcript=plain(attempt.transcript), reason=reason, models=models)

    try:
        async with asyncio.timeout(entrant.config.timeout + _GRACE_SECONDS):
            return cleaned(await entrant.agent.attempt(assignment)), False
    except TimeoutError:
        return Attempt(ending="timeout", reason=f"it was still running after {entrant.config.timeout:g} s"), False
    except safe_copy.TooLarge:
        return Attempt(), True
    except Outage as outage:
        raise Outage(plain(str(outage)), cleaned(outage.attempt)) from None
