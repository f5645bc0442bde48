"""Playing a task's journeys while noting what the page shows, and which of its controls are operated."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from playwright import async_api as pw

from trueup.browser.loop import pool
from trueup.browser.source import PageSource
from trueup.browser.tab import Tab
from trueup.core.finding import PageFailure
from trueup.journeys.runner import Player, time_allowed
from trueup.journeys.steps import Step
from trueup.storage.files import read_text
from trueup.tasks.task import State, Task
from trueup.tasks.visits import opening

SCRIPT = read_text(Path(__file__).with_name("controls.js"))
_WALK_ACTIONS = 45  # Under the 50 dialogs that a page may open.
_DEBOUNCE = 1000  # Milliseconds, for what a page does or saves a little after the last action.


@dataclass(frozen=True)
class Control:
    key: str
    """Its test id, or else its name."""
    name: str
    testid: str
    group: str
    """What it shares with its like in other rows."""
    member: str
    """What tells it from those."""
    is_field: bool
    is_link: bool

    def __str__(self) -> str:
        return f"`{self.testid}`" if self.testid else f'"{self.name}"'


@dataclass(frozen=True)
class Moment:
    did: str
    shows: Sequence[str]
    controls: Sequence[Control] = ()
    steps_taken: int = 0


@dataclass
class Tour:
    state: State
    moments: list[Moment] = field(default_factory=list)
    operated: list[tuple[Control, Step]] = field(default_factory=list)
    failure: str = ""
    """Why not every step could be taken."""


async def tour(task: Task, source: PageSource, state: State, *, subject: str = "", walk: bool = False) -> Tour:
    """Take a state's steps, leaving out their checks. With `walk`, go on at random from there, and then reload."""

    async def work(tab: Tab) -> Tour:
        found, touched = Tour(state), list[dict[str, str]]()
        await tab.page.expose_function("trueupOperated", lambda control: touched.append(control))
        await tab.page.add_init_script(f"{SCRIPT}\ntrueupControls.watch();")
        sweeps = not any(step.scroll or step.wheel for step in state.steps)
        player = await Player.on(tab, mocks=task.spec.mocks, sweeps=sweeps)

        async def look(did: str, steps_taken: int = 0) -> None:
            seen = await tab.page.evaluate("subject => trueupControls.look(subject)", subject)
            found.moments.append(Moment(did, seen["shows"], [Control(**one) for one in seen["controls"]], steps_taken))

        for number, step in enumerate(state.steps, 1):
            if not found.moments and step.verb not in ("mock", "emulate", "resize", "goto"):
                await player.load()
                await look("open the page", number - 1)
            if not step.checks and (finding := await player.take(step)):
                found.failure = f"{finding.selector or ''} {finding.message}".strip()
                return found
            if found.moments and not step.checks:
                await look(str(step), number)
            found.operated += [(Control(**one), step) for one in touched]  # type: ignore[arg-type]
            touched.clear()
        if not found.moments:
            await player.load()
            await look("open the page", len(state.steps))
        if walk:
            typed = [step.fill.value for step in state.steps if step.fill]
            options = {"actions": _WALK_ACTIONS, "subject": subject, "typed": typed}
            with contextlib.suppress(pw.Error):  # The page's own script left it.
                found.moments += [
                    Moment(**one) for one in await tab.page.evaluate("o => trueupControls.walk(o)", options)
                ]
                await player.wait(_DEBOUNCE)
                await look("wait")
                await player.take(Step(reload=True))
                await look("reload")
        return found

    try:
        return await pool().visit(*opening(source, state), work, seconds=time_allowed(state.steps) * (1 + walk))
    except PageFailure as failure:
        return Tour(state, failure=failure.finding.message)
