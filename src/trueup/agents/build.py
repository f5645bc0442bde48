"""`trueup build` as an agent. It uses no model and does not read the instruction.

It is given the instruction's facts directly: which inputs are designs of the page as it opens, their pixel ratio and
PDF page, and whether the answer is a React project.
"""

import asyncio
import re
from dataclasses import replace
from pathlib import Path

from trueup.agents.config import AgentConfig
from trueup.agents.protocol import Assignment, Attempt
from trueup.builder.copy_file import Copy, read_copy
from trueup.builder.folder import write_site
from trueup.builder.inputs import BuildInputs
from trueup.builder.loop import Made, make_site
from trueup.builder.tokens.token_file import read_tokens
from trueup.core.errors import InputError, nearest
from trueup.designs.formats import find_reader, read_design
from trueup.designs.request import DesignRequest
from trueup.tasks.spec import PICTURES
from trueup.tasks.task import Task

_COPY = re.compile(r"(copy|content|articles)\.json")
_ASSETS = (".svg",)


class BuildAgent:
    def __init__(self, config: AgentConfig) -> None:
        for name in config.settings.keys() - {"rounds"}:
            raise InputError(f"The agent build has no setting {name!r}. {nearest(name, ['rounds'])}")
        rounds = config.settings.get("rounds", 2)
        if type(rounds) is not int or rounds < 0:
            raise InputError(f"The setting rounds is a whole number from 0, not {rounds!r}.")
        self._rounds, self._seconds = rounds, config.timeout

    async def attempt(self, assignment: Assignment) -> Attempt:
        if assignment.task.spec.answer.page is None:
            return Attempt(reason="the answer is no web page")
        try:
            async with asyncio.timeout(self._seconds):
                return await self._build(assignment, assignment.task.spec.answer.page)
        except InputError as refusal:
            return Attempt(f"{refusal}\n", "failed", str(refusal).splitlines()[0])
        except TimeoutError:
            return Attempt(ending="timeout", reason=f"it was still running after {self._seconds:g} s")

    async def _build(self, assignment: Assignment, page: str) -> Attempt:
        made = await offline_site(assignment, self._rounds)
        if made is None:
            return Attempt(reason="the task gives no design")
        write_site(assignment.answer, {page if name == "index.html" else name: made.files[name] for name in made.files})
        lines = [f"Designs: {', '.join(_designs(assignment))}", f"Fidelity by its own measure: {made.score:.3f}"]
        return Attempt("\n".join([*lines, *(f"Left to wire up: {todo}" for todo in made.todo), ""]))


async def offline_site(assignment: Assignment, rounds: int = 2) -> Made | None:
    """Build a site from the task's designs without a model. Returns None if the task has no design."""
    scenes = [
        scene
        for name, request in _designs(assignment).items()
        for scene in await read_design(assignment.workspace / name, replace(request, detailed=True))
    ]
    if not scenes:
        return None
    files = _inputs(assignment)
    copy = next((read_copy(file) for file in files if _COPY.fullmatch(file.name)), Copy())
    tokens = next((read_tokens(file)[0] for file in files if file.name == "tokens.json"), {})
    return await make_site(
        scenes, BuildInputs({}, copy, tokens), stack="react" if assignment.task.build else "html", rounds=rounds
    )


def _inputs(assignment: Assignment) -> list[Path]:
    return sorted(path for path in (assignment.workspace / "input").iterdir() if path.is_file() and path.stat().st_size)


def _designs(assignment: Assignment) -> dict[str, DesignRequest]:
    """The designs that the task compares the page with, or else every input that can be read as a design."""
    files = (file for file in _inputs(assignment) if file.suffix not in _ASSETS and find_reader(file))
    return _compared(assignment.task) or {f"input/{file.name}": DesignRequest() for file in files}


def _compared(task: Task) -> dict[str, DesignRequest]:
    found = {}
    for state, call in (pair for item in task.items for pair in task.calls_of(item)):
        for design in call.designs.values():
            render = task.spec.renders.get(design.file)
            is_shot = design.file in task.spec.renders and Path(design.file).suffix in PICTURES
            if design.file.startswith("input/") and not (render.steps if render else state.steps):
                scale = design.scale or (state.viewport.scale if is_shot else None)
                frames = (design.frame,) if design.frame else ()
                found[design.file] = DesignRequest(scale, frames, design.page, design.width or state.viewport.width)
    return found
