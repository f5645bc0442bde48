from typing import Annotated

import numpy as np
from pydantic import Field

from trueup.checks.painted.glyphs import behind_text
from trueup.checks.partial_credit import tallied
from trueup.checks.registry import check
from trueup.checks.visual.color_search import color_of, colors_in
from trueup.checks.visual.design_pair import forfeit
from trueup.core.capture import Capture
from trueup.core.color import Color
from trueup.core.finding import Finding, Severity
from trueup.core.scene import Kind
from trueup.core.verdict import Verdict
from trueup.journeys.values import CssColor
from trueup.metrics.delta_e import delta_e as distance


@check("palette", version=1, severity=Severity.SEVERE)
def palette(
    capture: Capture,
    *,
    colors: Annotated[tuple[CssColor, ...], Field(min_length=1)],
    delta_e: float = 3,
    area: float = 200,
) -> Verdict:
    """The page uses each of these colours, within a ΔE2000: for visible text, or over `area` square pixels."""
    if lost := forfeit(capture):
        return lost
    scene = capture.scene
    painted, _, counts = colors_in(behind_text(capture))
    inks = [run.style.color.rgb for node in scene.nodes(Kind.TEXT) if node.text for run in node.text.runs]
    used = np.concatenate([painted[counts >= area * scene.scale**2], np.array(inks, np.uint8).reshape(-1, 3)])
    failures = []
    for css in colors:
        gaps = distance(used, color_of(css).rgb)
        if not gaps.size or gaps.min() > delta_e:
            closest = Color.from_rgb(used[gaps.argmin()]).hex if gaps.size else None
            hint = f"; the closest is {closest}, ΔE {gaps.min():.1f} away" if closest else ""
            failures.append(Finding(f"the page does not use {css}{hint}", expected=css, actual=closest))
    return tallied(failures, len(colors))
