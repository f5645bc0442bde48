from typing import Annotated

from pydantic import AfterValidator, Field

from trueup.checks.partial_credit import Share, tallied
from trueup.checks.registry import check
from trueup.checks.structure.matches import Matches
from trueup.core.finding import Severity
from trueup.core.verdict import Verdict
from trueup.journeys.elements import unmet
from trueup.journeys.expectations import ElementExpectation


def _stands_alone(expect: ElementExpectation) -> ElementExpectation:
    if expect.box and expect.box.since:
        raise ValueError("since needs a remember step, so it belongs in a journey")
    return expect


Expectations = tuple[Annotated[ElementExpectation, AfterValidator(_stands_alone)], ...]


@check("elements", version=2, severity=Severity.SEVERE)
def elements(
    matches: Matches, *, expect: Annotated[Expectations, Field(min_length=1)], min: Share = 1, zero: Share = 0
) -> Verdict:
    """Expectations about elements, written as in a journey: styles, attributes, counts, order, grids, boxes.

    Each is decided alone, and the credit is the share that holds.
    """
    failures = [finding for one in expect if (finding := unmet(one, matches.to(one)))]
    return tallied(failures, len(expect), min, zero)
