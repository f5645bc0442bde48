"""The agent judge: a model operates the running page with journey steps, which are kept as its trace.

Each turn replays all the steps so far on a fresh tab. So no tab waits while the model thinks, a slow model cannot make
a page look hung, and the trace is known to replay.
"""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from trueup.browser.loop import pool
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab
from trueup.core.errors import InputError
from trueup.core.finding import PageFailure
from trueup.journeys.runner import FilmFrame, Player, time_allowed
from trueup.journeys.steps import Journey, Mock, Step
from trueup.judges.prompts import Move, briefed, fenced, instructions
from trueup.models.client import Client
from trueup.models.errors import NoAnswer
from trueup.models.tiles import Screenshot, tiled
from trueup.storage.yaml_files import YamlFile

_TURNS, _STEPS, _OUTLINE_CHARACTERS = BOUNDS = (12, 40, 12_000)
_STEP_CHARACTERS = 1000
_NOT_A_PERSONS = ("call", "mock", "check_screen")


@dataclass(frozen=True)
class Operation:
    holds: bool
    reason: str
    trace: tuple[Step, ...]
    """The steps that reach the start, and then the judge's own. After a no, the last may be one that failed."""
    film: tuple[FilmFrame, ...]


@dataclass(frozen=True)
class Start:
    source: PageSource
    setup: Setup
    steps: tuple[Step, ...] = ()
    mocks: tuple[Mock, ...] = ()


@dataclass(frozen=True)
class _Seen:
    taken: int
    """How many steps succeeded."""
    failure: str
    screen: Screenshot
    outline: str
    film: tuple[FilmFrame, ...]


async def operate(client: Client, goal: str, start: Start, *, brief: str = "") -> Operation:
    """Have the model pursue a goal on the page. Raises ModelError, or PageFailure if the page hangs or crashes."""
    trace, seen = start.steps, await _play(start, start.steps)
    if seen.failure:
        return Operation(False, seen.failure, trace, seen.film)
    failed: tuple[Step, ...] = ()
    notes: list[str] = []
    has_broken = False
    for turn in range(1, _TURNS + 1):
        left = _STEPS - (len(trace) - len(start.steps))
        parts = [
            *briefed(brief),
            fenced("Your turns so far:", "\n".join(notes) or "None."),
            fenced("The outline of the page now:", seen.outline),
            *await asyncio.to_thread(tiled, [seen.screen], client.images),
            f"This is turn {turn} of {_TURNS}, and {left} steps are left.\nThe goal: {goal}",
        ]
        try:
            move = await client.ask(Move, instructions("operate"), parts)
        except NoAnswer as error:
            return Operation(False, str(error), (*trace, *failed), seen.film)
        notes.append(f"Turn {turn}: {move.reason}")
        problem = ""
        if move.steps:
            try:
                steps = _extended(trace, move.steps, left)
                seen = await _play(start, steps)
            except InputError as error:
                problem = f"No step was taken: {error}"
            except PageFailure as failure:
                if has_broken:  # The first time, the judge's own steps may be the cause, as a reload while offline is.
                    raise
                has_broken, problem = True, f"No step was kept: {failure}"
            else:
                if seen.taken < len(trace):
                    cause = f"The same steps did not work a second time: {seen.failure}"
                    return Operation(False, cause, trace[: seen.taken + 1], seen.film)
                notes += [
                    f"  held: {json.dumps(one.written(), ensure_ascii=False)}" for one in steps[len(trace) : seen.taken]
                ]
                trace, failed = steps[: seen.taken], steps[seen.taken : seen.taken + 1]
                problem = seen.failure and f"failed: {seen.failure}"
        if move.answer == "no":
            return Operation(False, move.reason, (*trace, *failed), seen.film)
        if move.answer == "yes" and not problem:
            if len(trace) > len(start.steps) and trace[-1].expect and not failed:
                return Operation(True, move.reason, trace, seen.film)
            problem = "A yes counts only if your last step is an expect that held."
        notes += [f"  {problem}"] * bool(problem)
    return Operation(False, f"It was not shown within {_TURNS} turns.", (*trace, *failed), seen.film)


def _extended(trace: tuple[Step, ...], lines: Sequence[str], room: int) -> tuple[Step, ...]:
    if len(lines) > room or any(len(line) > _STEP_CHARACTERS for line in lines):
        raise InputError(f"there is room for {room} more steps, of {_STEP_CHARACTERS} characters each.")
    added = [YamlFile(line.strip().removeprefix("- "), repr(line)).validate(Step) for line in lines]
    for step in added:
        # A regular expression could be made to run for ever by the page that it is tried on.
        if step.verb in _NOT_A_PERSONS or step.checks or step.paths or '"matches":' in json.dumps(step.written()):
            raise InputError(f"{step} is not among the steps that you may take.")
    whole = json.dumps([step.written() for step in (*trace, *added)], ensure_ascii=False)
    YamlFile(whole, "the steps").validate(Journey)
    return (*trace, *added)


async def _play(start: Start, steps: Sequence[Step]) -> _Seen:
    async def work(tab: Tab) -> _Seen:
        sweeps = not any(step.scroll or step.wheel for step in steps)  # As `follow` does, which replays the trace.
        player = await Player.on(tab, mocks=start.mocks, film=True, sweeps=sweeps)
        taken, failure = 0, ""
        for step in steps:
            if finding := await player.take(step):
                failure = finding.message
                break
            taken += 1
        await player.load()
        scrolled = await tab.evaluate("Math.round(scrollY)")
        label = f"The screen now, {tab.viewport.width}x{tab.viewport.height}, scrolled down {scrolled} px"
        outline = await tab.page.locator(":root").aria_snapshot()
        return _Seen(
            taken, failure, Screenshot(label, await tab.shoot(), tab.viewport.scale), outline, tuple(player.film)
        )

    seen = await pool().visit(start.source, start.setup, work, seconds=time_allowed(steps))
    is_long = len(seen.outline) > _OUTLINE_CHARACTERS
    return replace(seen, outline=seen.outline[:_OUTLINE_CHARACTERS] + "\n[the rest is left out]" * is_long)
