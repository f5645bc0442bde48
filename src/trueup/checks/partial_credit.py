"""Partial credit: on a ramp, or as the share of many things that hold."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from trueup.core.errors import InputError
from trueup.core.finding import Finding
from trueup.core.verdict import Verdict

Share = Annotated[float, Field(ge=0, le=1)]
MOST_FINDINGS = 12
"""For one check of a task. More would bury the other items' findings."""


def ramped(
    what: str, value: float, full: float, zero: float | None, *causes: Finding, lower_is_better: bool = False
) -> Verdict:
    """A verdict on a linear ramp: 1 at `full` or better, falling to 0 at `zero`.

    With no `zero`, it is all or nothing.
    """
    sign = -1 if lower_is_better else 1
    if zero is not None and sign * zero > sign * full:
        side = "above max" if lower_is_better else "below min"
        raise InputError(f"For {what}, zero is where the credit ends, so it lies {side} ({full:g}); it is {zero:g}.")
    if sign * value >= sign * full - 1e-9:
        return Verdict.decided(1, measured=value)
    score = 0 if zero is None or zero == full else max(0.0, (value - zero) / (full - zero))
    wanted = f"{'at most' if lower_is_better else 'at least'} {full:g}"
    actual = f"{value:.3f}" if float(f"{value:.3f}") != full else f"{value:.6f}"
    summary = Finding(f"{what} is {actual}; expected {wanted}", expected=wanted, actual=actual)
    # A cause's cost is its part of the metric, which is not its part of this score.
    named = (replace(cause, cost=None) for cause in causes[:MOST_FINDINGS])
    return Verdict.decided(score, summary, *named, measured=value)


def scaled(verdict: Verdict, share: float, *causes: Finding) -> Verdict:
    """A decided verdict that keeps only this share of its credit."""
    if share >= 1 or not verdict.score:
        return verdict
    return Verdict.decided(verdict.score * max(0.0, share), *causes, *verdict.findings, measured=verdict.measured)


def tallied(failures: Sequence[Finding], total: int, full: float = 1, zero: float = 0) -> Verdict:
    """A verdict from the share of `total` things that did not fail, on the ramp from `zero` to `full`."""
    share = 1 - len(failures) / total
    verdict = ramped("the share that holds", share, full, zero)
    if verdict.score == 1:
        return verdict
    more = len(failures) - MOST_FINDINGS
    rest = [Finding(f"{more} more of the {total} fall short", count=more)] if more > 0 else []
    return replace(verdict, findings=(*failures[:MOST_FINDINGS], *rest))
