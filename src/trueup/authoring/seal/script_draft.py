"""Draft the interaction script. Controls are tried on the replay, so a click cannot delete or buy anything."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import cv2

from trueup.authoring.seal.script import PAUSE, PageState, ScriptedAction
from trueup.authoring.seal.states import in_state
from trueup.browser.loop import pool
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab
from trueup.core.finding import PageFailure
from trueup.core.geometry import Viewport
from trueup.journeys.runner import Player, time_allowed
from trueup.journeys.steps import Step

_TRIED, _KEPT = 5, 2
_TYPED = "Sample text"
_HARMLESS = ("image", "font", "stylesheet", "media")
_REPAINTED, _CHANNEL_NOISE = 0.1, 10
"""A control that changes no text counts if this share of the screen moves by more than so much of 255."""
_FINAL = re.compile(r"(?i)\b(delete|remove|(log|sign) ?(out|off)|buy|pay|order|send|submit|(un)?subscribe)\b")


async def draft_script(
    sealed: PageSource, viewports: Sequence[Viewport], secret: re.Pattern[str]
) -> list[ScriptedAction]:
    """A few controls for each viewport that change the page in place, and tell no server of it."""
    found: dict[str, tuple[tuple[Step, ...], list[str]]] = {}
    for viewport in viewports:
        controls = await in_state(sealed, PageState("", viewport), _controls)
        by_name = {_name(one): one for one in reversed(controls)}
        names = [name for name in dict.fromkeys(map(_name, controls)) if not _FINAL.search(name)]
        kept = 0
        for name in [name for name in names if not secret.search(name)][:_TRIED]:
            steps = _steps(by_name[name])
            if kept < _KEPT and await _changes_the_page(sealed, viewport, steps):
                slug = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40].strip("-")
                id = f"{steps[0].verb}-{slug or 'control'}"
                while id in found and found[id][0] != steps:
                    id += "-2"
                found.setdefault(id, (steps, []))[1].append(str(viewport))
                kept += 1
    return [ScriptedAction(id=id, viewport=tuple(where), steps=steps) for id, (steps, where) in found.items()]


async def _controls(tab: Tab) -> list[dict[str, Any]]:
    """The controls to try. With a WebSocket, whose messages a replay cannot show, only those that unfold something."""
    has_socket = any(request.resource == "websocket" for request in tab.traffic.requests.values())
    return [one for one in await tab.probe("outline.controls") if one["unfolds"] or not has_socket]


def _name(control: dict[str, Any]) -> str:
    return next(str(value) for key, value in control["target"].items() if key != "role")


def _steps(control: dict[str, Any]) -> tuple[Step, ...]:
    if control["fill"]:
        return Step.model_validate({"fill": {**control["target"], "value": _TYPED}}), Step(press="Enter")
    return (Step.model_validate({"click": control["target"]}),)


async def _changes_the_page(sealed: PageSource, viewport: Viewport, steps: tuple[Step, ...]) -> bool:
    target = getattr(steps[0], steps[0].verb).query()

    async def work(tab: Tab) -> bool:
        player = await Player.on(tab)
        # Under the pointer first, so that neither a hover style nor scrolling there passes for the effect.
        if await player.take(Step.model_validate({"hover": target})):
            return False
        before, picture = Counter(await tab.probe("outline.copy")), await tab.shoot()
        requests: list[str] = []
        tab.page.on("request", lambda request: requests.append(request.resource_type))
        for step in (*steps, PAUSE):
            if await player.take(step):
                return False
        if len(tab.page.context.pages) > 1 or any(kind not in _HARMLESS for kind in requests):
            return False
        repainted = (cv2.absdiff(picture, await tab.shoot()).max(axis=2) > _CHANNEL_NOISE).mean()
        return Counter(await tab.probe("outline.copy")) != before or bool(repainted > _REPAINTED)

    try:
        return await pool().visit(sealed, Setup(viewport), work, seconds=time_allowed((*steps, PAUSE, PAUSE)))
    except PageFailure:
        return False
