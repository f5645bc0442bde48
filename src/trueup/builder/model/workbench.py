"""The tools that a model builds with, and the loop in which it uses them."""

import asyncio
import shutil
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from trueup.audits.compact_text import finding_lines
from trueup.browser.source import PageSource
from trueup.builder.model.site_score import DesignTarget, SiteScore, measure
from trueup.builder.model.versions import Aim, Keeper, Version
from trueup.core.finding import Finding, PageFailure
from trueup.core.scene import Scene
from trueup.designs.formats import read_design
from trueup.designs.request import DesignRequest
from trueup.models.client import Client
from trueup.models.tiles import Part, Screenshot, tiled
from trueup.sandbox.safe_copy import files_in
from trueup.storage.files import read_bytes
from trueup.storage.pictures import is_picture, read_picture
from trueup.tools.catalogue import FILE_TOOLS, AuditAnswer, CompareAnswer, Look, ViewPicture
from trueup.tools.files import FileTools
from trueup.tools.loop import Ending, ToolLoop
from trueup.tools.toolset import Arguments, ToolError, Toolset

TURNS = 30
TOOLS: dict[str, type[Arguments]] = {
    **FILE_TOOLS,
    "view": ViewPicture,
    "compare": CompareAnswer,
    "audit": AuditAnswer,
    "look": Look,
}
_OBJECTIONS = 2
_FINDINGS = 25
_IMAGES_A_LOOK = 6


@dataclass(frozen=True)
class Job:
    root: Path
    """All that the model can read and write."""
    answer: Path
    """The folder within it that holds the site."""
    request: str
    aim: Aim
    targets: Sequence[DesignTarget]
    """With none, the answer is no page, and nothing is measured."""
    serve: Callable[[Path], Awaitable[PageSource]]
    """Makes the answer a page, given a folder to build in. Raises PageFailure."""
    facts: str = ""
    """What the page may say without making it up."""


class Workbench:
    def __init__(self, client: Client, job: Job, scratch: Path) -> None:
        self._client, self._job, self._scratch = client, job, scratch
        self._objections = 0
        self._can_look = False
        self._last: Version | None = None
        self.keeper: Keeper | None = None
        self.transcript: list[str] = []

    async def work(
        self, turns: int, *, without: Collection[str] = (), report: Callable[[str], None] | None = None
    ) -> Ending:
        """Afterwards, `settle` measures what the model left."""

        def log(line: str) -> None:
            self.transcript.append(line)
            if report:
                report(line)

        self._client.warm_up()
        prompt: list[Part] = [self._job.request]
        if self._job.targets:
            self.keeper = Keeper(await self._version(), self._job.aim)
            prompt += await self._opening(self.keeper.start.standing, without)
        instructions = Path(__file__).with_name("instructions.txt").read_text("utf-8")
        loop = ToolLoop(self._client, instructions, self._toolset(without), self._use, self._review, log)
        return await loop.run(prompt, turns)

    async def settle(self) -> str | None:
        """Why the files as they are now are not the version to keep, if they are not."""
        return self.keeper.objection((await self._version()).standing) if self.keeper else None

    async def compare(self) -> str:
        standing = (await self._version()).standing
        if standing.score is None:
            return _listed(standing.severe)
        differences = [one for proof in standing.proofs for one in proof.findings if one.cost is not None]
        return f"Fidelity {standing.score:.4f}.\n{_listed(sorted(differences, key=lambda one: -(one.cost or 0)))}"

    async def audit(self) -> str:
        return _listed((await self._version()).standing.faults)

    async def look(self) -> str | list[Part]:
        standing = (await self._version()).standing
        shown = [(f"{proof.file} at {proof.capture.viewport}", proof.capture.scene) for proof in standing.proofs]
        return await self._pictures(shown, _IMAGES_A_LOOK) if shown else _listed(standing.faults)

    async def view(self, path: str) -> list[Part]:
        file = (self._job.root / path.replace("\0", "")[:1000]).resolve()
        if not file.is_relative_to(self._job.root):
            raise ToolError(f"{path} is outside the workspace.")
        if is_picture(read_bytes(file, 16)):
            shot = Screenshot(path, await asyncio.to_thread(read_picture, file))
            return await asyncio.to_thread(tiled, [shot], self._client.images, _IMAGES_A_LOOK)
        scenes = await read_design(file, DesignRequest())
        return await self._pictures([(f"{path} {scene.name}", scene) for scene in scenes], _IMAGES_A_LOOK)

    def _toolset(self, without: Collection[str]) -> Toolset:
        left_out = set(without)
        if "edit" in without:
            left_out.add("multi_edit")
        if not any(target.design for target in self._job.targets):
            left_out.add("compare")
        if not self._job.targets:
            left_out |= {"audit", "look"}
        self._can_look = "look" not in left_out
        return Toolset({name: tool for name, tool in TOOLS.items() if name not in left_out})

    async def _use(self, call: Arguments) -> str | list[Part]:
        match call:
            case CompareAnswer():
                return await self.compare()
            case AuditAnswer():
                return await self.audit()
            case ViewPicture(file_path=str(path)):
                return await self.view(path)
            case ViewPicture() | Look():
                if not self._can_look:
                    raise ToolError("Give the file_path of a picture or a design.")
                return await self.look()
        return await asyncio.to_thread(FileTools(self._job.root).run, call)

    async def _opening(self, start: SiteScore, without: Collection[str]) -> list[Part]:
        designs = [
            (f"The design of {one.file} at {one.viewport}", one.design) for one in self._job.targets if one.design
        ]
        parts = await self._pictures(designs, self._client.images.most) if designs else []
        parts.append(f"The files:\n{await asyncio.to_thread(FileTools(self._job.root).glob, '**/*')}")
        if start.shows and designs and "compare" not in without:
            parts.append(f"What compare says now:\n{await self.compare()}")
        if start.shows and "audit" not in without:
            parts.append(f"What audit says now:\n{await self.audit()}")
        return parts

    async def _pictures(self, scenes: Sequence[tuple[str, Scene]], room: int) -> list[Part]:
        shots = [Screenshot(label, scene.picture, scene.scale) for label, scene in scenes[:room]]
        return await asyncio.to_thread(tiled, shots, self._client.images, room)

    async def _review(self) -> str | None:
        if self.keeper is None or self._objections == _OBJECTIONS:
            return None
        objection, version = await self.settle(), await self._version()
        if objection is None and self._job.aim == "change" and version.files == self.keeper.start.files:
            objection = "nothing was changed"
        if objection is None and not (self._job.aim == "create" and version.standing.severe):
            return None
        self._objections += 1
        lead = f"This version will not be kept, as {objection}." if objection else "The audit has severe findings."
        return f"{lead} Put that right.\n{_listed(version.standing.severe) if version.standing.severe else ''}".strip()

    async def _version(self) -> Version:
        """The files as they are, measured once, and offered to the keeper."""
        job = self._job
        files = await asyncio.to_thread(lambda: {name: file.read_bytes() for name, file in files_in(job.answer)})
        if self._last is None or files != self._last.files:
            shutil.rmtree(self._scratch, ignore_errors=True)
            try:
                standing = await measure(await job.serve(self._scratch), job.targets, job.facts)
            except PageFailure as failure:
                standing = SiteScore(faults=(failure.finding,))
            self._last = Version(files, standing)
            if self.keeper:
                self.keeper.offer(self._last)
        return self._last


def _listed(findings: Sequence[Finding]) -> str:
    return "\n".join(finding_lines(findings, _FINDINGS)) or "Nothing was found."
