"""Evidence: how a submission's own tests end on correct code, and on that code with one bug planted at a time."""

import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from trueup.checks.evidence import Evidence, collector
from trueup.checks.evidence_requests import EvidenceRequests
from trueup.checks.rules.commands import run_patiently
from trueup.core.errors import InputError, SystemFailure
from trueup.core.file_models import Strict
from trueup.sandbox.process import Finished
from trueup.sandbox.project import Project
from trueup.storage.files import read_text, write_whole

_NOT_FOUND = 127


class Bug(Strict):
    """One change to the correct code."""

    name: str = Field(min_length=1)
    """What then goes wrong, for the finding."""
    find: str = Field(min_length=1)
    replace: str = ""


class SuiteLine(str):
    """The type of the option that holds the test command, by which the collector finds it."""


@dataclass(frozen=True)
class BugBench:
    run: str
    subject: str
    correct: Path
    seconds: float


@dataclass(frozen=True)
class BugTrial:
    as_given: Finished
    rewritten: Finished | None
    """None if the tests had failed already. No bug is tried then, nor if this fails."""
    planted: Mapping[Bug, Finished]


@dataclass(frozen=True)
class BugTrials:
    of: Mapping[BugBench, BugTrial]


@collector(BugTrials)
async def _collect(evidence: Evidence) -> BugTrials:
    project = evidence.from_task(Project)
    asked: dict[BugBench, list[Bug]] = {}
    for one in evidence.from_task(EvidenceRequests).options:
        if isinstance(one.get("run"), SuiteLine):
            asked.setdefault(BugBench(one["run"], one["subject"], one["correct"], one["seconds"]), []).extend(
                one["bugs"]
            )
    return BugTrials({bench: await _try(project, bench, bugs) for bench, bugs in asked.items()})


async def _try(project: Project, bench: BugBench, bugs: list[Bug]) -> BugTrial:
    correct = read_text(bench.correct).replace("\r\n", "\n")
    planted = {bug: _plant(bug, correct, bench.correct) for bug in bugs}
    as_given = await _run(project, bench, None)
    if as_given.status == _NOT_FOUND:
        await _require_program(project, bench.run.split()[0])
    if as_given.status != 0:
        return BugTrial(as_given, None, {})
    rewritten = await _run(project, bench, correct)
    if rewritten.status != 0:
        return BugTrial(as_given, rewritten, {})
    return BugTrial(as_given, rewritten, {bug: await _run(project, bench, code) for bug, code in planted.items()})


def _plant(bug: Bug, code: str, file: Path) -> str:
    if (count := code.count(bug.find)) != 1:
        raise InputError(f"{file} holds {bug.find!r} {count} times. A bug's find must be there exactly once.")
    return code.replace(bug.find, bug.replace)


async def _run(project: Project, bench: BugBench, code: str | None) -> Finished:
    with tempfile.TemporaryDirectory(prefix="trueup-") as folder:
        files = {}
        if code is not None:
            files[bench.subject] = Path(folder) / "subject"
            write_whole(files[bench.subject], code)
        return await run_patiently(project, bench.run, bench.seconds, files)


async def _require_program(project: Project, program: str) -> None:
    """Raise SystemFailure if the test program is not installed.

    Status 127 does not prove that, so the shell is asked.
    """
    if program.isidentifier() and (await project.run(f"command -v {program}")).status != 0:
        raise SystemFailure(f"This task runs tests with {program}, which is not installed. Install it.")
