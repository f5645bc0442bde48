from collections.abc import Iterator
from typing import get_args

from trueup.checks.painted.causes import with_count
from trueup.checks.quality.axe import AxeReport, Impact
from trueup.checks.registry import check
from trueup.core.finding import Finding, Severity

_IMPACTS = get_args(Impact)


@check("accessibility", version=1, severity=Severity.MINOR)
def accessibility(report: AxeReport, *, impact: Impact = "minor") -> Iterator[Finding]:
    """axe-core finds a violation of at least this `impact`: its WCAG A and AA rules, and its serious best practices.

    Its contrast rule is left to `contrast` and `contrast-aa`. A page that makes axe throw gets a severe finding.
    """
    if report.failure:
        cure = 'look for a form field named like a DOM property, such as "attributes"'
        message = f"axe-core cannot examine this page ({report.failure.splitlines()[0][:120]}); {cure}"
        yield Finding(message, "accessibility", Severity.SEVERE)
    for one in sorted(report.violations, key=lambda violation: -_IMPACTS.index(violation.impact)):
        if _IMPACTS.index(one.impact) >= _IMPACTS.index(impact):
            message = f"{one.help} (axe {one.rule}, {one.impact})"
            box = next(iter(one.boxes), None)
            finding = Finding(message, selector=one.selector, box=box, expected=one.rule, actual=one.detail or None)
            yield with_count(finding.also_in(one.boxes), one.count)
