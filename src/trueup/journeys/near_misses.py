"""Describe the closest elements when a target matches nothing."""

from collections.abc import Mapping
from typing import Any

from rapidfuzz import fuzz

from trueup.core.finding import Finding
from trueup.journeys.targets import Locator
from trueup.journeys.values import quoted


def nothing_matches(target: Locator, instead: Mapping[str, Any]) -> Finding:
    actual = _what_is_there(target, instead)
    message = f"nothing visible matches {target.called}" + (f"; {actual}" if actual else "")
    return Finding(message, expected=target.called, actual=actual or "nothing")


def _what_is_there(target: Locator, instead: Mapping[str, Any]) -> str:
    if instead.get("noScope") and target.within:
        return f"nor does anything match {target.within.called}"
    if instead.get("only"):
        return f"without nth there are {instead['only']}"
    if instead.get("hidden"):
        return "it is in the page, but cannot be seen"
    if instead.get("otherRole") not in (None, target.role):
        return f"{quoted(target.name or '')} is there as {instead['otherRole']}"
    wanted = (target.name or target.text or target.label or target.placeholder or "").casefold()
    among = sorted(instead["among"], key=lambda text: -fuzz.ratio(wanted, text.casefold()))
    if not among:
        return ""
    return f"{'the nearest are' if len(among) > 3 else 'there is only'} {', '.join(map(quoted, among[:3]))}"
