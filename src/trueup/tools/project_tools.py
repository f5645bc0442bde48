"""The tools for a coding agent in a person's project, where it names the page and the design itself."""

from typing import Literal

from pydantic import Field

from trueup.tools.catalogue import AuditAnswer, CompareAnswer
from trueup.tools.toolset import Arguments, Toolset


class _Shown(Arguments):
    pictures: bool = True
    """False for text alone."""


class _OfDesign(_Shown):
    scale: float | None = None
    """The design picture's pixel ratio, if not the inferred one."""


class _OfFrame(_OfDesign):
    design: str
    """A screenshot; a Figma, Sketch, PDF, SVG or PSD file; or another page."""
    frame: str | None = None
    """A frame or artboard of the design, by name."""
    pdf_page: int | None = Field(default=None, ge=1)
    """A page of a PDF, from 1."""


class OfPage(_Shown):
    page: str
    """An HTML file, a folder, or a URL on this machine such as a dev server's."""
    dark: bool = False
    """Prefer the dark colour scheme."""
    wait_for: str | None = None
    """A CSS selector to wait for."""
    steps: str | None = None
    """A YAML file of steps to take first, such as `- click: {role: button, name: Menu}`."""
    allow_hosts: list[str] | None = None
    """Other servers on this machine that the page needs, such as localhost:8000."""
    top: int | None = Field(default=None, ge=0)
    """Where pictures of a tall page start, in px. By default, at the worst finding."""


class ComparePage(CompareAnswer, OfPage, _OfFrame):
    """Score a page against its design, from 0 to 1, and list what to change, severe findings first.

    Each finding has a selector, a place and both values. Pictures show the design, the page and what differs.
    """

    viewport: str | None = None
    """Such as 1440x900 or 390x844@2x. By default, the design's own."""
    selector: str | None = None
    """Compare only the element with this CSS selector."""
    ignore: list[str] | None = None
    """CSS selectors or x,y,w,h regions to leave out."""


class AuditPage(AuditAnswer, OfPage):
    """List what is plainly broken in a page, with no design: overflow, overlap, contrast, errors, accessibility.

    Also gives the fonts and colours in use, and a picture of the page in each viewport.
    """

    viewports: list[str] | None = None
    """Such as 1440x900 or 390x844@2x. By default, those two."""
    only: list[str] | None = None
    """Checks by id, or floor, quality or honesty."""
    skip: list[str] | None = None
    """Checks or groups to leave out."""


class InspectDesign(_OfFrame):
    """List what a design is made of: its palette, type styles, spacing, controls, and its tree with boxes and words.

    Call it before writing a page by hand, and take exact values from it.
    """

    top: int = Field(default=0, ge=0)
    """Where the tree and the picture of a tall design start, in px."""
    out: str | None = None
    """A folder to write the design's pictures and icons into."""


class BuildPage(_OfDesign):
    """Make a working page from a design, as a start to edit. Says how close it is and what is left to wire up."""

    designs: list[str]
    """One for each width or screen: a screenshot; a Figma, Sketch, PDF, SVG or PSD file; or another page."""
    out: str
    """The folder to write."""
    stack: Literal["html", "tailwind", "react", "react-tailwind", "email"] = "html"
    """What kind of code."""
    states: dict[str, str] | None = None
    """Pictures of the page after a control was used, by state name."""
    post_to: str | None = None
    """The path or address that the page's forms are posted to, as JSON."""
    copy_file: str | None = None
    """A file with the page's exact words."""
    assets: str | None = None
    """A folder of picture files, to use where the design shows them."""
    tokens_file: str | None = None
    """A JSON file of design tokens."""
    data: str | None = None
    """A CSV or JSON file of rows for the design's tables and charts."""
    frames: list[str] | None = None
    """Frames or artboards of the design, by name."""
    force: bool = False
    """Write over the files of a folder that is not empty."""


class GradePage(_Shown):
    """Score an answer to a trueup task, item by item, with pictures of the page where it lost credit."""

    task: str
    """A task's folder, or SUITE/TASK of a shipped suite."""
    page: str
    """An HTML file, a folder, or a URL on this machine such as a dev server's."""
    items: list[str] | None = None
    """Grade only the items with these ids."""


PROJECT_TOOLS = Toolset(
    {"compare": ComparePage, "audit": AuditPage, "inspect": InspectDesign, "build": BuildPage, "grade": GradePage}
)
