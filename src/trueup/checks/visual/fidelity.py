from operator import not_
from typing import Annotated

from pydantic import Field

from trueup.checks.partial_credit import Share, ramped, scaled
from trueup.checks.registry import check
from trueup.checks.visual.design_pair import Region, all_but, fidelity_of, forfeit
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box
from trueup.core.scene import Scene
from trueup.core.verdict import Verdict
from trueup.metrics.fidelity import VERSION


@check("fidelity", version=VERSION, severity=Severity.SEVERE)
def fidelity(
    capture: Capture,
    *,
    design: Scene,
    min: Share = 0.9,
    zero: Share | None = None,
    region: Region | None = None,
    ignore: tuple[Region, ...] = (),
    finish: Annotated[bool, Field(exclude_if=not_)] = False,  # Unless set, it leaves a task's hashes as they are.
) -> Verdict:
    """The page shows and builds what the design has: the score of `trueup compare`. With `finish`, the design's
    typefaces, its rounded corners and its icons each hold a third of the credit, however few pixels they cover.
    """
    measured = fidelity_of(capture, design, (*all_but(region), *(Box(*one) for one in ignore)))
    if lost := forfeit(capture, design):
        return lost
    verdict = ramped("fidelity", measured.score, min, zero, *measured.findings)
    lapses = [one for one in measured.lapses if finish and one.loss]
    causes = (Finding(f"{one.wrong} of the design's {one.total} {one.kind}") for one in lapses)
    return scaled(verdict, 1 - sum(one.loss / len(measured.lapses) for one in lapses), *causes)
