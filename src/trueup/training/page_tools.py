"""What `audit`, `view` and `compare` tell a policy about its answer."""

import asyncio
import math
from dataclasses import replace
from pathlib import Path, PurePosixPath

from trueup.audits.compact_text import compact_text, finding_line
from trueup.audits.page_audit import audit_ids, audit_page
from trueup.browser.capture import PageTooLarge
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab
from trueup.checks.registry import check_ids, find_check
from trueup.checks.runner import run_check
from trueup.core.capture import Capture
from trueup.core.errors import InputError, SystemFailure
from trueup.core.finding import Finding
from trueup.core.geometry import Viewport
from trueup.core.limits import limits
from trueup.core.scene import Picture, Scene
from trueup.core.verdict import Status
from trueup.storage.pictures import encode_png, read_picture
from trueup.tasks.grader import Grader
from trueup.tasks.spec import PICTURES, DesignFile, Render
from trueup.tasks.submission import Submission
from trueup.tasks.task import State, render_state
from trueup.tasks.visits import Visit, WantedEvidence, reach, visit
from trueup.tools.catalogue import CompareInput, ViewPicture
from trueup.tools.toolset import ToolError, ToolResult
from trueup.training.reward import take_answer

_NOT_TOLD = ("fabrication", "required-sections")
"""Nor are the honesty checks: a policy could try wordings on them until one slips past."""
_LOG_CHARACTERS = 4000
_SLICE_HEIGHT, _MOST_SLICES = 2000, 4


class PageTools:
    """The page tools for one call on a workspace. The answer is built as it will be for grading."""

    def __init__(self, grader: Grader, workspace: Path, scratch: Path) -> None:
        self._references, self._task = grader.references, grader.task
        self._workspace, self._scratch = workspace, scratch

    async def audit(self) -> ToolResult:
        answer, source = await self._built()

        async def prepare(tab: Tab) -> None:
            await reach(tab, self._task, State(tab.viewport))

        checks = [id for id in audit_ids() if id in check_ids("floor", "quality") and id not in _NOT_TOLD]
        setups = [Setup(Viewport.parse(text)) for text in self._task.spec.viewports]
        try:
            found = await audit_page(source, setups, checks=checks, prepare=prepare)
        except PageTooLarge:
            raise ToolError(f"The page has more than {limits().page_elements:,.0f} elements, which fails.") from None
        for reason in found.errors.values():
            raise SystemFailure(f"The audit broke: {reason}")
        return ToolResult(
            await asyncio.to_thread(compact_text, (*answer.tampering, *found.findings), found.style_facts)
        )

    async def view(self, call: ViewPicture) -> ToolResult:
        if call.file_path is None:
            state = State(self._viewport(call.viewport))
            scene = (await self._visit(state, WantedEvidence(capture=True))).at_end.found[Capture].scene
            return await asyncio.to_thread(_shown, f"Your page at {state.viewport}", scene.picture)
        name = self._input(call.file_path)
        file = await self._references.path(name)
        if file.suffix.lower() in PICTURES:
            picture = await asyncio.to_thread(read_picture, file)
        else:
            picture = (await self._design(name, State(self._viewport(call.viewport)))).picture
        return await asyncio.to_thread(_shown, name, picture)

    async def compare(self, call: CompareInput) -> ToolResult:
        name, spec = self._input(call.design), self._task.spec
        state = render_state(spec, render := spec.renders.get(name) or Render())
        state = replace(state, route=None, steps=()) if render.page else state
        state = replace(state, viewport=self._viewport(call.viewport)) if call.viewport else state
        check = find_check("fidelity")
        options = check.read_options({"design": await self._design(name, state), "min": 1, "zero": 0})
        visited = await self._visit(state, WantedEvidence([(check, options)]))
        verdict = await asyncio.to_thread(run_check, check, visited.at_end, options)
        if verdict.score is None:
            raise SystemFailure(f"The comparison broke: {verdict.reason}")
        causes = verdict.findings[verdict.measured is not None :]
        return ToolResult("\n".join((f"{name} at {state}: {verdict.score:.3f}", *map(finding_line, causes))))

    async def _built(self) -> tuple[Submission, PageSource]:
        if self._task.spec.answer.page is None:
            raise ToolError("The answer to this task is no page, so there is nothing to render.")
        answer = await take_answer(self._task, self._workspace, self._scratch)
        if answer.source is None:
            raise ToolError("\n".join(map(_with_log, filter(None, (*answer.tampering, answer.failure)))))
        return answer, answer.source

    async def _visit(self, state: State, wanted: WantedEvidence) -> Visit:
        visited = await visit(self._task, (await self._built())[1], state, wanted, {})
        if visited.reached.status is not Status.PASS:
            raise ToolError("\n".join(map(finding_line, visited.reached.findings)))
        for reason in visited.at_end.broken.values():
            raise SystemFailure(f"The page could not be captured: {reason}")
        return visited

    async def _design(self, name: str, state: State) -> Scene:
        try:
            return await self._references.scene(DesignFile(file=name), state)
        except InputError as error:
            raise ToolError(str(error).replace(f"{self._task.folder}/", "")) from None

    def _input(self, given: str) -> str:
        """Resolve the name of an input to the task's own file.

        Never the workspace's copy: design readers are not sandboxed.
        """
        name = str(PurePosixPath(given.removeprefix(f"{self._workspace}/")))
        folder, renders = self._task.folder, self._task.spec.renders
        known = {file.relative_to(folder).as_posix() for file in (folder / "input").rglob("*") if file.is_file()}
        for place, render in renders.items():
            copied = folder / render.copy_of if render and render.copy_of else None
            inner = [file.relative_to(copied) for file in copied.rglob("*") if file.is_file()] if copied else []
            known |= {f"{place}/{file.as_posix()}" for file in inner} or {place}
        known = {one for one in known if one.startswith("input/")}
        if name not in known:
            raise ToolError(
                f"{given[:200]!r} is no input of this task. It has: {', '.join(sorted(known)[:30]) or 'none'}."
            )
        return name

    def _viewport(self, given: str | None) -> Viewport:
        try:
            return Viewport.parse(given or self._task.spec.viewports[0])
        except InputError as error:
            raise ToolError(str(error)) from None


def _with_log(finding: Finding) -> str:
    return "\n".join(filter(None, (finding_line(finding), (finding.actual or "")[:_LOG_CHARACTERS])))


def _shown(what: str, picture: Picture) -> ToolResult:
    """A picture as a tool's result, in slices, since models shrink a tall picture until its text cannot be read."""
    height, width = picture.shape[:2]
    count = math.ceil(height / _SLICE_HEIGHT)
    slices = [picture[n * _SLICE_HEIGHT : (n + 1) * _SLICE_HEIGHT] for n in range(min(count, _MOST_SLICES))]
    part = "" if count == 1 else f", from the top in {len(slices)} of {count} slices"
    return ToolResult(f"{what}: {width}x{height} pixels{part}.", pictures=tuple(map(encode_png, slices)))
