"""A model as an agent: the loop of `trueup build --model`, in a task's workspace."""

import asyncio
import math
import tempfile
from dataclasses import replace
from pathlib import Path

from trueup.agents.build import offline_site
from trueup.agents.config import AgentConfig
from trueup.agents.protocol import Assignment, Attempt, Outage
from trueup.browser.source import PageSource
from trueup.builder.folder import write_site
from trueup.builder.model.site_score import DesignTarget, targets_of
from trueup.builder.model.versions import Version
from trueup.builder.model.workbench import TOOLS, TURNS, Job, Workbench
from trueup.core.errors import InputError, nearest
from trueup.core.finding import PageFailure
from trueup.core.geometry import Viewport
from trueup.models.client import Client
from trueup.sandbox.safe_copy import files_in
from trueup.tasks.submission import take_submission
from trueup.tools.loop import Ending

_SETTINGS = ("turns", "max_cost", "offline_start")
_HEAD_START = "A program has built a first version of the answer from the design. Improve on it."


class ModelAgent:
    def __init__(self, config: AgentConfig) -> None:
        for name in config.settings.keys() - _SETTINGS:
            raise InputError(f"The agent model has no setting {name!r}. {nearest(name, _SETTINGS)}")
        for name in set(config.disabled_tools) - set(TOOLS):
            raise InputError(f"The agent model has no tool {name!r}. {nearest(name, TOOLS)}")
        turns, cost = config.settings.get("turns", TURNS), config.settings.get("max_cost")
        if type(turns) is not int or turns < 1:
            raise InputError(f"The setting turns is a whole number from 1, not {turns!r}.")
        if isinstance(cost, str | bool) or not 0 < (1 if cost is None else cost) < math.inf:
            raise InputError(f"The setting max_cost is a sum in US dollars for each attempt, not {cost!r}.")
        if not isinstance(offline := config.settings.get("offline_start", True), bool):
            raise InputError(f"The setting offline_start is true or false, not {offline!r}.")
        self._config, self._turns, self._max_cost, self._offline = config, turns, cost, offline
        self._client()  # A bad name or a missing key is refused before the run starts.

    def _client(self) -> Client:
        return Client(self._config.model or "", max_cost=self._max_cost)

    async def attempt(self, assignment: Assignment) -> Attempt:
        client, job, seconds = self._client(), await self._job(assignment), self._config.timeout
        ending: Ending | None = None
        with tempfile.TemporaryDirectory(prefix="trueup-", ignore_cleanup_errors=True) as name:
            bench = Workbench(client, job, Path(name).resolve() / "built")
            try:
                async with asyncio.timeout(seconds):
                    ending = await bench.work(self._turns, without=self._config.disabled_tools)
            except TimeoutError:
                bench.transcript.append(f"stopped: {seconds:g} s have passed")
            # Only the offline page is a start to hold it to. What a task's own start needs, no measure here can tell.
            if job.aim == "match" and (objection := await bench.settle()) and bench.keeper:
                bench.transcript.append(f"An earlier version is handed in. The last was not kept, as {objection}.")
                _put_back(job.answer, bench.keeper.kept)
        used = client.usage
        done = Attempt(
            "\n".join([*bench.transcript, ""]), "done", None, used.input_tokens, used.output_tokens, used.cost
        )
        if ending is None:
            return replace(done, ending="timeout", reason=f"it was still running after {seconds:g} s")
        if ending.stop == "error":
            raise Outage(ending.message, done)
        reason = None if ending.stop == "done" else ending.message
        return replace(done, ending="failed" if ending.stop in ("refused", "full") else "done", reason=reason)

    async def _job(self, assignment: Assignment) -> Job:
        task, page = assignment.task, assignment.task.spec.answer.page
        root = assignment.workspace.resolve()
        answer = root / task.spec.answer.folder

        async def serve(scratch: Path) -> PageSource:
            submission = await take_submission(task, answer, scratch, is_answer=True)
            if submission.source is None:
                assert submission.failure is not None
                raise PageFailure(submission.failure)
            return submission.source

        answer.mkdir(parents=True, exist_ok=True)
        targets = [DesignTarget(page, Viewport.parse(text)) for text in task.spec.viewports] if page else []
        job = Job(root, answer, assignment.instruction, "create", targets, serve, task.brief)
        try:
            made = await offline_site(assignment) if page else None
        except InputError:  # A design that the offline builder cannot read is still one that the model can view.
            made = None
        if made is None or page is None:
            return job
        named = {"index.html": page}
        targets = [replace(one, file=named.get(one.file, one.file)) for one in targets_of(made.proofs)]
        if not self._offline or any(files_in(answer)):
            return replace(job, targets=[one for one in targets if one.file == page])
        write_site(answer, {named.get(name, name): data for name, data in made.files.items()})
        return replace(job, request=f"{assignment.instruction}\n\n{_HEAD_START}", aim="match", targets=targets)


def _put_back(answer: Path, version: Version) -> None:
    for name, _ in list(files_in(answer)):
        (answer / name).unlink()
    write_site(answer, dict(version.files))
