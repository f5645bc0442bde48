"""The four tools. Their docstrings and annotations are what the agent reads."""

import asyncio
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from mcp.types import ContentBlock, TextContent
from pydantic import Field

from trueup.api.audit import audit_async
from trueup.api.browser_options import Browsing
from trueup.api.build import build_async
from trueup.api.compare import compare_async
from trueup.api.grade import grade_async
from trueup.core.errors import SystemFailure
from trueup.core.geometry import DESKTOP, MOBILE, Viewport
from trueup.integrations.mcp.pictures import marked, near_the_worst, shown
from trueup.integrations.mcp.root import Root, loopback_host
from trueup.integrations.summaries import build_text, comparison_text, grade_text
from trueup.storage.pictures import read_picture
from trueup.tasks.judge import Judge

_GRADE_PICTURES = 3
_DESIGN = "A screenshot; a Figma, Sketch, PDF, SVG or PSD file; or another page."
_VIEWPORT = "Such as 1440x900 or 390x844@2x."

Page = Annotated[str, Field(description="An HTML file, a folder, or a URL on this machine such as a dev server's.")]
Scale = Annotated[float | None, Field(description="The design picture's pixel ratio, if not the inferred one.")]
Dark = Annotated[bool, Field(description="Prefer the dark colour scheme.")]
WaitFor = Annotated[str | None, Field(description="A CSS selector to wait for.")]
Steps = Annotated[
    str | None, Field(description="A YAML file of steps to take first, such as `- click: {role: button, name: Menu}`.")
]
AllowHosts = Annotated[
    list[str] | None, Field(description="Other servers on this machine that the page needs, such as localhost:8000.")
]
Pictures = Annotated[bool, Field(description="False for text alone.")]
Top = Annotated[
    int | None, Field(ge=0, description="Where pictures of a tall page start, in px. By default, at the worst finding.")
]


@dataclass(frozen=True)
class Tools:
    root: Root
    judge: Judge | None
    no_sandbox: bool

    async def compare(
        self,
        design: Annotated[str, Field(description=_DESIGN)],
        page: Page,
        viewport: Annotated[str | None, Field(description=f"{_VIEWPORT} By default, the design's own.")] = None,
        scale: Scale = None,
        frame: Annotated[str | None, Field(description="A frame or artboard of the design, by name.")] = None,
        pdf_page: Annotated[int | None, Field(ge=1, description="A page of a PDF, from 1.")] = None,
        selector: Annotated[str | None, Field(description="Compare only the element with this CSS selector.")] = None,
        ignore: Annotated[list[str] | None, Field(description="CSS selectors or x,y,w,h regions to leave out.")] = None,
        dark: Dark = False,
        wait_for: WaitFor = None,
        steps: Steps = None,
        allow_hosts: AllowHosts = None,
        pictures: Pictures = True,
        top: Top = None,
    ) -> list[ContentBlock]:
        """Score a page against its design, from 0 to 1, and list what to change, the most costly first.

        Each finding has a selector, a place and both values. Pictures show the design, the page and what differs.
        """
        with tempfile.TemporaryDirectory(prefix="trueup-") as folder:
            result = await compare_async(
                self.root.source(design),
                self.root.source(page),
                viewports=viewport,
                scale=scale,
                frames=frame,
                pdf_page=pdf_page,
                selector=selector,
                ignore=ignore,
                browsing=self._browsing(dark, wait_for, steps, allow_hosts),
                out=folder if pictures else None,
            )
            view, start = result.to_json()["viewports"][0], near_the_worst(result.findings) if top is None else top
            scales = view["scale"], Viewport.parse(view["viewport"]).scale
            blocks = await asyncio.to_thread(_compared, Path(folder), *scales, start)
        return [_text(comparison_text(result)), *blocks]

    async def audit(
        self,
        page: Page,
        viewports: Annotated[list[str] | None, Field(description=f"{_VIEWPORT} By default, those two.")] = None,
        only: Annotated[list[str] | None, Field(description="Checks by id, or floor, quality or honesty.")] = None,
        skip: Annotated[list[str] | None, Field(description="Checks or groups to leave out.")] = None,
        dark: Dark = False,
        wait_for: WaitFor = None,
        steps: Steps = None,
        allow_hosts: AllowHosts = None,
        pictures: Pictures = True,
        top: Top = None,
    ) -> list[ContentBlock]:
        """List what is plainly broken in a page, with no design: overflow, overlap, contrast, errors, accessibility.

        Also gives the fonts and colours in use, and a picture of the page in each viewport.
        """
        sizes = list(dict.fromkeys(map(Viewport.parse, viewports or ()))) or [DESKTOP, MOBILE]
        with tempfile.TemporaryDirectory(prefix="trueup-") as folder:
            result = await audit_async(
                self.root.source(page),
                viewports=viewports,
                only=only,
                skip=skip,
                browsing=self._browsing(dark, wait_for, steps, allow_hosts),
                out=folder if pictures else None,
            )
            blocks = [_text(result.to_text())]
            for number, size in enumerate(sizes, 1):
                here = [one for one in result.findings if str(size) in (one.viewport or "")]
                start = near_the_worst(here) if top is None else top
                blocks += await asyncio.to_thread(_page, Path(folder), number, size, start)
        return blocks

    async def build(
        self,
        designs: Annotated[list[str], Field(description=f"One for each width or screen. {_DESIGN}")],
        out: Annotated[str, Field(description="The folder to write.")],
        stack: Annotated[Literal["html", "tailwind", "react"], Field(description="What kind of code.")] = "html",
        states: Annotated[
            dict[str, str] | None, Field(description="Pictures of the page after a control was used, by state name.")
        ] = None,
        copy_file: Annotated[str | None, Field(description="A file with the page's exact words.")] = None,
        tokens_file: Annotated[str | None, Field(description="A JSON file of design tokens.")] = None,
        scale: Scale = None,
        frames: Annotated[list[str] | None, Field(description="Frames or artboards of the design, by name.")] = None,
        force: Annotated[bool, Field(description="Write over the files of a folder that is not empty.")] = False,
        pictures: Pictures = True,
    ) -> list[ContentBlock]:
        """Make a working page from a design, as a start to edit. Says how close it is and what is left to wire up."""
        result = await build_async(
            [self.root.source(design) for design in designs],
            await asyncio.to_thread(self.root.tree, out),
            stack=stack,
            states={name: self.root.source(picture) for name, picture in (states or {}).items()},
            copy=self.root.file(copy_file) if copy_file else None,
            tokens=self.root.file(tokens_file) if tokens_file else None,
            scale=scale,
            frames=frames,
            force=force,
        )
        size = Viewport.parse(result.to_json()["views"][0]["viewport"])
        blocks = await asyncio.to_thread(_page, result.report.parent, 1, size, 0) if pictures else []
        return [_text(build_text(result)), *blocks]

    async def grade(
        self,
        task: Annotated[str, Field(description="A task's folder, or SUITE/TASK of a shipped suite.")],
        page: Page,
        items: Annotated[list[str] | None, Field(description="Grade only the items with these ids.")] = None,
        pictures: Pictures = True,
    ) -> list[ContentBlock]:
        """Score an answer to a trueup task, item by item, with pictures of the page where it lost credit."""
        result = await grade_async(
            await asyncio.to_thread(self.root.task, task),
            self.root.source(page),
            items=items,
            judge=self.judge,
            no_sandbox=self.no_sandbox,
        )
        if result.errors:
            raise SystemFailure(f"There is no score, because {result.errors[0]}")
        lost = {one.page: one for item in result.items for one in item.outcomes if one.page and item.findings}
        blocks = [_text(grade_text(result))]
        for scene, outcome in list(lost.items())[: _GRADE_PICTURES if pictures else 0]:
            start = near_the_worst(outcome.verdict.findings)
            blocks += await asyncio.to_thread(shown, f"The page at {outcome.state}", scene.picture, scene.scale, start)
        return blocks

    def _browsing(self, dark: bool, wait_for: str | None, steps: str | None, hosts: list[str] | None) -> Browsing:
        allowed = [loopback_host(host) for host in hosts or ()]
        return Browsing(dark=dark, wait_for=wait_for, steps=steps and self.root.file(steps), allow_hosts=allowed)


def _text(text: str) -> ContentBlock:
    return TextContent(type="text", text=text)


def _compared(report: Path, design_scale: float, page_scale: float, top: int) -> list[ContentBlock]:
    if not (report / "page.png").exists():
        return []
    design, page, difference = (read_picture(report / f"{name}.png") for name in ("design", "page", "difference"))
    return [
        *shown("The design", design, design_scale, top),
        *shown("The page", page, page_scale, top),
        *shown("What differs, in red", marked(design, difference), design_scale, top),
    ]


def _page(report: Path, number: int, viewport: Viewport, top: int) -> list[ContentBlock]:
    """A report numbers its pictures only if it has several views, and has none of a page that would not load."""
    found = [path for path in (report / f"page-{number}.png", report / "page.png") if path.exists()]
    return shown(f"The page at {viewport}", read_picture(found[0]), viewport.scale, top) if found else []
