"""`trueup build` as an agent. It uses no model and does not read the instruction.

It is given the instruction's facts directly: which inputs are designs and which are states, their pixel
ratio and PDF page, and the stack of the answer. `build_inputs.py` finds that out.
"""

import asyncio
from dataclasses import replace

from trueup.agents.build_inputs import task_inputs
from trueup.agents.config import AgentConfig
from trueup.agents.protocol import Assignment, Attempt
from trueup.builder.folder import write_site
from trueup.builder.inputs import read_inputs, with_assets
from trueup.builder.loop import Made, make_site
from trueup.builder.recording_inputs import with_recordings
from trueup.builder.stacks import check_stack
from trueup.core.errors import InputError, nearest
from trueup.designs.formats import read_design
from trueup.designs.request import DesignRequest
from trueup.text.font_pack import fonts_from


class BuildAgent:
    def __init__(self, config: AgentConfig) -> None:
        for name in config.settings.keys() - {"rounds", "stack"}:
            raise InputError(f"The agent build has no setting {name!r}. {nearest(name, ['rounds', 'stack'])}")
        rounds = config.settings.get("rounds", 2)
        if type(rounds) is not int or rounds < 0:
            raise InputError(f"The setting rounds is a whole number from 0, not {rounds!r}.")
        self._rounds, self._seconds = rounds, config.timeout
        self._stack = str(config.settings.get("stack", ""))
        if self._stack:
            check_stack(self._stack)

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
        made = await offline_site(assignment, self._rounds, self._stack)
        if made is None:
            return Attempt(reason="the task gives no design")
        write_site(assignment.answer, {page if name == "index.html" else name: made.files[name] for name in made.files})
        lines = [
            f"Designs: {', '.join(dict.fromkeys(proof.design.name for proof in made.proofs if proof.design))}",
            f"Fidelity by its own measure: {made.score:.3f}",
            *(f"Warning: {warning}" for warning in made.warnings),
            *(f"Left to wire up: {todo}" for todo in made.todo),
        ]
        return Attempt("\n".join([*lines, ""]))


async def offline_site(assignment: Assignment, rounds: int = 2, stack: str = "") -> Made | None:
    """Build a site without a model, by default in the stack that the task asks for. None if the task has no design."""
    given, workspace = await asyncio.to_thread(task_inputs, assignment), assignment.workspace
    with fonts_from(given.fonts):
        scenes = [
            scene
            for name, request in given.designs.items()
            for scene in await read_design(workspace / name, replace(request, detailed=True))
        ]
        if not scenes and not given.recordings:
            return None
        inputs, warnings = await read_inputs(given.files)
        scenes, inputs, remarks = await with_recordings(given.recordings, scenes, inputs, None, given.scroll)
        warnings += remarks
        scenes, unused = await with_assets(scenes, inputs.assets)
        inputs = replace(inputs, post_to=given.post_to)
        request = DesignRequest(scenes[0].scale, page=1, width=round(scenes[0].width), detailed=True)
        states = {name: (await read_design(workspace / path, request))[0] for name, path in given.states.items()}
        try:
            made = await make_site(scenes, replace(inputs, states=states), stack=stack or given.stack, rounds=rounds)
        except InputError as refusal:
            if not states:
                raise
            warnings.append(f"The states were left out. {refusal}")
            made = await make_site(scenes, inputs, stack=stack or given.stack, rounds=rounds)
    return replace(made, warnings=(*warnings, *unused, *made.warnings))
