"""Measuring how an element moved after an action: from its CSS animations, or else by watching it."""

from typing import Any

from trueup.core.finding import Finding
from trueup.journeys.expectations import Transition
from trueup.journeys.side_effects import differs
from trueup.journeys.stage import Stage
from trueup.journeys.targets import Locator
from trueup.journeys.values import amount_fits, say_amount

_FRAME, _STILL, _LONGEST = 16, 160, 2000
_TOLERANCE = 50


async def unmet_transition(stage: Stage, target: Locator, wanted: Transition) -> Finding | None:
    motions = await _motions(stage, target)
    if not motions:
        return Finding("changes at once, or not at all; expected a transition", expected="a transition", actual="none")
    findings = [_shortfall(wanted, motion) for motion in motions]
    return None if None in findings else findings[0]


async def _motions(stage: Stage, target: Locator) -> list[dict[str, Any]]:
    first = last = None
    changes, changed_at = 0, stage.now
    while stage.now - stage.mark <= _LONGEST:
        seen = await stage.probe("motion.of", target.query())
        if seen and seen["animations"]:
            await stage.wait(_FRAME)
            motions: list[dict[str, Any]] = (await stage.probe("motion.of", target.query()) or seen)["animations"]
            return [motion for motion in motions if motion["own"]] or motions
        if seen != last:
            first, last, changes, changed_at = first or seen, seen, changes + 1, stage.now
        elif seen and stage.now - changed_at >= _STILL:
            break
        await stage.wait(_FRAME if seen else _FRAME * 3)
    if not first or not last or changes < 3:
        return []
    moved = [last["box"][axis] - first["box"][axis] for axis in (0, 1)]
    return [{"duration": changed_at - stage.mark, "moved": moved, "easing": "set by a script", "properties": []}]


def _shortfall(wanted: Transition, motion: dict[str, Any]) -> Finding | None:
    if wanted.property and wanted.property not in motion["properties"]:
        return differs("the transition's property", ", ".join(motion["properties"]) or "unknown", wanted.property)
    if wanted.side and (side := _side(*motion["moved"])) != wanted.side:
        return differs("the side that it comes from", side, wanted.side)
    if wanted.duration is not None and not amount_fits(wanted.duration, motion["duration"], _TOLERANCE):
        return differs("the transition's duration", f"{motion['duration']:g} ms", f"{say_amount(wanted.duration)} ms")
    if wanted.easing and wanted.easing.replace(" ", "") != motion["easing"].replace(" ", ""):
        return differs("the transition's easing", motion["easing"], wanted.easing)
    return None


def _side(across: float, down: float) -> str:
    if max(abs(across), abs(down)) < 1:
        return "none"
    if abs(across) > abs(down):
        return "left" if across > 0 else "right"
    return "top" if down > 0 else "bottom"
