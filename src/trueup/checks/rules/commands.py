"""Evidence: how the commands that checks name ended, each run in the sandbox on its own copy of the submission."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from trueup.checks.evidence import Evidence, collector
from trueup.checks.evidence_requests import EvidenceRequests
from trueup.sandbox.process import Finished
from trueup.sandbox.project import Project

Call = tuple[str, float, Path | None, str | None]
"""The options `run`, `seconds`, `tests` and `at`."""


class CommandLine(str):
    """The type of an option that holds a command, by which the collector finds it."""


@dataclass(frozen=True)
class Commands:
    finished: Mapping[Call, Finished]


@collector(Commands)
async def _collect(evidence: Evidence) -> Commands:
    project = evidence.from_task(Project)
    asked = [
        options
        for options in evidence.from_task(EvidenceRequests).options
        if isinstance(options.get("run"), CommandLine)
    ]
    finished = {}
    for call in dict.fromkeys((one["run"], one["seconds"], one["tests"], one["at"]) for one in asked):
        line, seconds, tests, at = call
        files = {at or tests.name: tests} if tests else {}
        finished[call] = await run_patiently(project, line, seconds, files)
    return Commands(finished)


async def run_patiently(project: Project, line: str, seconds: float, files: Mapping[str, Path]) -> Finished:
    """Run a command, and once more with twice the time if it times out, so that load does not change a score."""
    done = await project.run(str(line), seconds=seconds, files=files)
    return await project.run(str(line), seconds=seconds * 2, files=files) if done.status is None else done
