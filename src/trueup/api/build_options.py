"""The options of `build`."""

from collections.abc import Callable, Mapping, Sequence

from trueup.api.browser_options import Browsing, Location
from trueup.builder.inputs import InputFiles

REPORT_FOLDER = "trueup-report"


class BuildOptions(InputFiles, total=False):
    stack: str
    """"html", "tailwind", "react", "react-tailwind" or "email"."""
    states: Mapping[str, Location] | None
    """Pictures of the page after a control was used, by the state's name."""
    post_to: str | None
    """The path or the http(s) address that forms are posted to, as JSON."""
    fonts: Location | None
    """A folder of your own font files."""
    rounds: int
    """The most rounds of refinement after the first page."""
    scale: float | None
    frames: str | Sequence[str] | None
    scroll: float | None
    """How far a recording scrolls a page that stays pinned, in CSS pixels."""
    pdf_page: int | None
    viewports: str | Sequence[str] | None
    """For a design that is itself a page: where to capture it."""
    browsing: Browsing | None
    force: bool
    model: str | None
    """"provider:model", to edit the page. The options below go with it."""
    instruct: str | None
    """A change to make."""
    brief: str | None
    """What the page is for, as text. With no design, the model builds from this alone."""
    turns: int | None
    max_cost: float | None
    no_sandbox: bool
    on_step: Callable[[str], None] | None
    """Called with each line of the model's transcript as it is written."""
