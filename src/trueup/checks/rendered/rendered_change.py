import numpy as np

from trueup.browser.renderers.client import Renderer
from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.checks.rendered.renderings import Renderings
from trueup.checks.visual.design_pair import Region
from trueup.core.finding import Severity
from trueup.core.geometry import Box
from trueup.core.verdict import Verdict
from trueup.metrics.pixel_diff import pixel_diff


@check("rendered-change", version=1, severity=Severity.SEVERE)
def rendered_change(
    renderings: Renderings, *, renderer: Renderer, before: Renderer, min: Share = 0.05, region: Region | None = None
) -> Verdict:
    """In another renderer, at least this share of the pixels, or of a `region`, differs from the state `before`."""
    pictures = []
    for shown in (renderings.of[before], renderings.of[renderer]):
        if isinstance(shown, Verdict):
            return shown
        pictures.append(shown.picture[Box(*region).slices(shown.answer.scale)] if region else shown.picture)
    changed = pixel_diff(*map(np.ascontiguousarray, pictures)) if all(one.size for one in pictures) else 0
    return ramped(f"the share of pixels that change in {renderer.name}", changed, min, None)
