"""Carrying out the calls of `PROJECT_TOOLS` inside the server's root."""

import asyncio
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from trueup.api.audit import audit_async
from trueup.api.browser_options import Browsing
from trueup.api.build import build_async
from trueup.api.compare import compare_async
from trueup.api.grade import grade_async
from trueup.api.inspect import inspect_async
from trueup.core.errors import SystemFailure
from trueup.core.geometry import DESKTOP, MOBILE, Viewport
from trueup.integrations.mcp.pictures import Excerpt, marked, near_the_worst
from trueup.integrations.mcp.root import Root, loopback_host
from trueup.integrations.summaries import build_text, comparison_text, grade_text
from trueup.storage.pictures import read_picture
from trueup.tasks.judge import Judge
from trueup.tools.project_tools import AuditPage, BuildPage, ComparePage, GradePage, InspectDesign, OfPage
from trueup.tools.toolset import Arguments

_MOST_PICTURES = 3
"""Of a grade's states, or of a design's frames."""
_TREE_LINES = 300

Reply = tuple[str, Sequence[Excerpt]]


@dataclass(frozen=True)
class Calls:
    root: Root
    browsing: Browsing
    """What the person who started the server allows every page: other hosts, and a saved login."""
    judge: Judge | None
    no_sandbox: bool

    async def run(self, call: Arguments) -> Reply:
        with tempfile.TemporaryDirectory(prefix="trueup-") as folder:
            match call:
                case ComparePage():
                    return await self._compare(call, Path(folder))
                case AuditPage():
                    return await self._audit(call, Path(folder))
                case InspectDesign():
                    return await self._inspect(call)
                case BuildPage():
                    return await self._build(call)
                case GradePage():
                    return await self._grade(call)
        raise TypeError(call)

    async def _compare(self, call: ComparePage, report: Path) -> Reply:
        result = await compare_async(
            self.root.source(call.design),
            self.root.source(call.page),
            viewports=call.viewport,
            scale=call.scale,
            frames=call.frame,
            pdf_page=call.pdf_page,
            selector=call.selector,
            ignore=call.ignore,
            browsing=self._browsing(call),
            out=report if call.pictures else None,
        )
        view, top = result.to_json()["viewports"][0], near_the_worst(result.findings) if call.top is None else call.top
        scales = view["scale"], Viewport.parse(view["viewport"]).scale
        return comparison_text(result), await asyncio.to_thread(_compared, report, *scales, top)

    async def _audit(self, call: AuditPage, report: Path) -> Reply:
        result = await audit_async(
            self.root.source(call.page),
            viewports=call.viewports,
            only=call.only,
            skip=call.skip,
            browsing=self._browsing(call),
            out=report if call.pictures else None,
        )
        sizes = list(dict.fromkeys(map(Viewport.parse, call.viewports or ()))) or [DESKTOP, MOBILE]
        pictures = []
        for number, size in enumerate(sizes, 1):
            here = [one for one in result.findings if str(size) in (one.viewport or "")]
            top = near_the_worst(here) if call.top is None else call.top
            pictures += await asyncio.to_thread(_page, report, number, size, top)
        return result.to_text(), pictures

    async def _inspect(self, call: InspectDesign) -> Reply:
        result = await inspect_async(
            self.root.source(call.design),
            scale=call.scale,
            frames=call.frame,
            pdf_page=call.pdf_page,
            browsing=self.browsing,
            out=await asyncio.to_thread(self.root.tree, call.out) if call.out else None,
        )
        scenes = [one.scene for one in result.inventories[: _MOST_PICTURES if call.pictures else 0]]
        pictures = [Excerpt(scene.name or "The design", scene.picture, scene.scale, call.top) for scene in scenes]
        return result.to_text(top=call.top, most_nodes=_TREE_LINES // len(result.inventories)), pictures

    async def _build(self, call: BuildPage) -> Reply:
        result = await build_async(
            [self.root.source(design) for design in call.designs],
            await asyncio.to_thread(self.root.tree, call.out),
            stack=call.stack,
            states={name: self.root.source(picture) for name, picture in (call.states or {}).items()},
            post_to=call.post_to,
            copy=self.root.file(call.copy_file) if call.copy_file else None,
            assets=await asyncio.to_thread(self.root.tree, call.assets) if call.assets else None,
            tokens=self.root.file(call.tokens_file) if call.tokens_file else None,
            data=self.root.file(call.data) if call.data else None,
            scale=call.scale,
            frames=call.frames,
            browsing=self.browsing,
            force=call.force,
        )
        size = Viewport.parse(result.to_json()["views"][0]["viewport"])
        pictures = await asyncio.to_thread(_page, result.report.parent, 1, size, 0) if call.pictures else []
        return build_text(result), pictures

    async def _grade(self, call: GradePage) -> Reply:
        result = await grade_async(
            await asyncio.to_thread(self.root.task, call.task),
            self.root.source(call.page),
            items=call.items,
            judge=self.judge,
            no_sandbox=self.no_sandbox,
        )
        if result.errors:
            raise SystemFailure(f"There is no score, because {result.errors[0]}")
        lost = {one.page: one for item in result.items for one in item.outcomes if one.page and item.findings}
        return grade_text(result), [
            Excerpt(f"The page at {one.state}", scene.picture, scene.scale, near_the_worst(one.verdict.findings))
            for scene, one in list(lost.items())[: _MOST_PICTURES if call.pictures else 0]
        ]

    def _browsing(self, call: OfPage) -> Browsing:
        granted = self.browsing.allow_hosts
        asked = [loopback_host(host) for host in call.allow_hosts or () if host not in granted]
        steps = self.root.file(call.steps) if call.steps else None
        return replace(
            self.browsing, dark=call.dark, wait_for=call.wait_for, steps=steps, allow_hosts=[*granted, *asked]
        )


def _compared(report: Path, design_scale: float, page_scale: float, top: int) -> list[Excerpt]:
    if not (report / "page.png").exists():
        return []
    design, page, difference = (read_picture(report / f"{name}.png") for name in ("design", "page", "difference"))
    return [
        Excerpt("The design", design, design_scale, top),
        Excerpt("The page", page, page_scale, top),
        Excerpt("What differs, in red", marked(design, difference), design_scale, top),
    ]


def _page(report: Path, number: int, viewport: Viewport, top: int) -> list[Excerpt]:
    """The page's picture from a report, if it loaded. A report numbers its pictures only if it has several views."""
    found = [path for path in (report / f"page-{number}.png", report / "page.png") if path.exists()]
    return [Excerpt(f"The page at {viewport}", read_picture(found[0]), viewport.scale, top)] if found else []
