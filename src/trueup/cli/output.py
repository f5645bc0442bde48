"""What commands print. Results go to standard output, and progress to standard error."""

import json
import re
import sys
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import typer

if TYPE_CHECKING:
    from trueup.core.finding import Finding

_WIDEST_SELECTOR = 34


def printable(text: str) -> str:
    """Text from a page or a file name, without the control codes that could drive a terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)


def say(text: str = "") -> None:
    print(printable(text))


def progress(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def exit_if_under(minimum: float | None, score: float | None) -> None:
    """Exit with status 1 if `--min` is given and the score is lower or missing."""
    if minimum is not None and (score is None or score < minimum):
        cause = "There is no score to meet" if score is None else f"The score {score:.4f} is under"
        progress(f"{cause} --min {minimum:g}.")
        raise typer.Exit(1)


def print_json(result: Mapping[str, Any]) -> None:
    print(json.dumps(result, indent=2, allow_nan=False))


def print_findings(findings: "Sequence[Finding]", *, most: int | None = None, viewports: bool = False) -> None:
    """One line each: how severe it is, what it costs, where, and what is wrong."""
    shown = findings[:most]
    places = [finding.selector or finding.check for finding in shown]
    width = max((len(place) for place in places if len(place) <= _WIDEST_SELECTOR), default=0)
    has_costs = any(finding.cost for finding in shown)
    for finding, place in zip(shown, places, strict=True):
        lost = "" if finding.cost is None else f"-{finding.cost:.3f}"
        cost = f"  {lost:<6}" if has_costs else ""
        where = f" [{finding.viewport}]" if viewports and finding.viewport else ""
        say(f"  {finding.severity.value:<6}{cost}  {place:<{width}}  {finding.message}{where}")
    if len(findings) > len(shown):
        say(f"  and {len(findings) - len(shown)} more in the report")
