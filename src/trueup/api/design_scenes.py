"""The Scenes of a design that is to be built or inspected, whether it is a file or a page."""

from collections.abc import Sequence

from trueup.api.browser_options import Browsing, Location, setup_for
from trueup.browser.capture import capture_page
from trueup.browser.source import PageSource, is_page
from trueup.core.errors import InputError
from trueup.core.finding import PageFailure
from trueup.core.geometry import DESKTOP, Viewport
from trueup.core.scene import Scene
from trueup.designs.formats import find_reader, read_design, unknown_format
from trueup.designs.request import DesignRequest


async def scenes_of(
    design: Location, request: DesignRequest, viewports: str | Sequence[str] | None, browsing: Browsing | None
) -> list[Scene]:
    """One Scene for each frame of a file, or for each viewport of a page."""
    if find_reader(design):
        return await read_design(design, request)
    if not is_page(design):
        raise unknown_format(design)
    setups = [setup_for(browsing or Browsing(), viewport) for viewport in Viewport.parse_all(viewports) or [DESKTOP]]
    try:
        return [(await capture_page(PageSource.locate(design), setup)).scene for setup in setups]
    except PageFailure as failure:
        raise InputError(f"{design} cannot be used as a design: {failure}.") from None
