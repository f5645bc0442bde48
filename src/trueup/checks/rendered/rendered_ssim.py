from trueup.browser.renderers.client import Renderer
from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.checks.rendered.renderings import Renderings
from trueup.checks.visual.design_pair import Region, detail, side_by_side, where_they_differ
from trueup.core.finding import Finding, Severity
from trueup.core.scene import Kind, Scene
from trueup.core.verdict import Verdict
from trueup.metrics.ssim import ssim

_LEAST_DETAIL, _LEAST_TEXT = 0.1, 0.3
"""Against the design's. Below these a render is as good as blank, or a picture of the design."""


@check("rendered-ssim", version=1, severity=Severity.SEVERE)
def rendered_ssim(
    renderings: Renderings,
    *,
    renderer: Renderer,
    design: Scene,
    min: Share = 0.85,
    zero: Share | None = None,
    region: Region | None = None,
) -> Verdict:
    """What another renderer shows is structurally similar to the design. Skipped where that renderer is not."""
    shown = renderings.of[renderer]
    if isinstance(shown, Verdict):
        return shown
    pair = design, shown.picture, shown.answer.scale, region
    ours, theirs = side_by_side(*pair)
    if detail(theirs) < _LEAST_DETAIL * detail(ours):
        return Verdict.decided(0, Finding(f"in {renderer.name} the page is blank, so its pixels earn nothing"))
    words = sum(len(node.text.content.split()) for node in design.nodes(Kind.TEXT) if node.text)
    if shown.answer.text is not None and len(shown.answer.text.split()) < _LEAST_TEXT * words:
        return Verdict.decided(
            0, Finding(f"in {renderer.name} the page has next to no live text, so its pixels earn nothing")
        )
    return ramped(f"SSIM in {renderer.name}", ssim(ours, theirs), min, zero, *where_they_differ(*pair))
