"""Following a journey, step by step, to a verdict and a film strip."""

import base64
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from trueup.browser.tab import Tab
from trueup.core.errors import InputError
from trueup.core.finding import Finding, PageFailure, Severity
from trueup.core.geometry import Viewport
from trueup.core.limits import limits
from trueup.core.verdict import Status, Verdict
from trueup.journeys.actions import ACTIONS, NAVIGATIONS, emulate
from trueup.journeys.expect_step import expect, remember
from trueup.journeys.stage import Stage, StepFailed
from trueup.journeys.steps import Mock, Step

VERSION = 2
"""Raised whenever a journey's result can change."""
Checker = Callable[[Tab, Step], Awaitable[Sequence[Verdict]]]
"""Runs `step.checks` on the tab as it is."""


@dataclass(frozen=True)
class FilmFrame:
    number: int
    """The step's place in the journey, from 1."""
    text: str
    ok: bool
    jpeg: bytes | None = field(default=None, repr=False)
    """The screen after the step."""


@dataclass(frozen=True)
class JourneyOutcome:
    verdict: Verdict
    film: tuple[FilmFrame, ...]
    checks: tuple[Verdict, ...] = ()


class Player:
    """Takes steps one at a time on a tab. The page is loaded by the first step that needs it."""

    def __init__(self, stage: Stage, checker: Checker | None, film: bool) -> None:
        self._stage = stage
        self._checker = checker
        self._films = film
        self._is_loaded = stage.tab.page.url != "about:blank"
        self.film: list[FilmFrame] = []
        self.checks: list[Verdict] = []

    @classmethod
    async def on(
        cls,
        tab: Tab,
        *,
        checker: Checker | None = None,
        mocks: Iterable[Mock] = (),
        film: bool = False,
        sweeps: bool = True,
    ) -> "Player":
        return cls(await Stage.set_up(tab, mocks, sweeps=sweeps), checker, film)

    async def load(self) -> None:
        if not self._is_loaded:
            self._is_loaded = True
            await self._stage.tab.load()
            await self._stage.arrive()

    async def wait(self, milliseconds: int) -> None:
        """Move timers and CSS animations on."""
        await self._stage.wait(milliseconds)

    async def take(self, step: Step, *, watch: bool = True) -> Finding | None:
        """Take a step, and return a finding if it failed.

        Without `watch`, an action's transitions are left at their start.
        """
        number, finding = len(self.film) + 1, None
        try:
            ok = await self._take(step, number, watch)
        except StepFailed as failure:
            ok, finding, self._stage.mark = False, failure.finding, self._stage.now
            finding = replace(
                finding,
                message=f"{finding.message} (step {number}, {step})",
                check="journey",
                severity=Severity.SEVERE,
                viewport=str(self._stage.tab.viewport),
            )
        shows = self._films and self._is_loaded and step.verb not in ("expect", "mock", "remember")
        self.film.append(FilmFrame(number, str(step), ok, await self._shoot() if shows or not ok else None))
        return finding

    async def _take(self, step: Step, number: int, watch: bool) -> bool:
        stage = self._stage
        if step.mock:
            stage.endpoints.mocks.append(step.mock)
            return True
        if not self._is_loaded and step.resize:
            await stage.tab.resize(Viewport.parse(step.resize))
            return True
        if not self._is_loaded and step.emulate and not step.emulate.offline:
            await emulate(stage, step.emulate)
            return True
        if step.goto and not step.goto.startswith(("#", "?")):
            self._is_loaded = True
        await self.load()
        ok = True
        if step.checks:
            ok = await self._check(step, number)
        elif step.expect:
            await expect(stage, step.expect)
        elif step.remember:
            await remember(stage, step.remember)
        elif step.wait is not None:
            await stage.wait(step.wait)
        elif step.verb in NAVIGATIONS:
            await NAVIGATIONS[step.verb](stage, getattr(step, step.verb))
        else:
            await stage.probe("motion.forget")
            await ACTIONS[step.verb](stage, getattr(step, step.verb))
            await (stage.react() if watch else stage.rest(frames=2))
            return True
        stage.mark = stage.now
        return ok

    async def _check(self, step: Step, number: int) -> bool:
        if self._checker is None:
            raise InputError(f"Step {number} runs checks, which only a task's journey can. Remove it.")
        verdicts = await self._checker(self._stage.tab, step)
        for verdict in verdicts:
            findings = (replace(one, message=f"{one.message} (at step {number})") for one in verdict.findings)
            self.checks.append(replace(verdict, findings=tuple(findings)))
        return all(verdict.status is not Status.FAIL for verdict in verdicts)

    async def _shoot(self) -> bytes:
        reply = await self._stage.tab.session.send("Page.captureScreenshot", {"format": "jpeg", "quality": 70})
        return base64.b64decode(reply["data"])


async def follow(
    tab: Tab,
    steps: Sequence[Step],
    *,
    checker: Checker | None = None,
    mocks: Iterable[Mock] = (),
    film: bool = False,
) -> JourneyOutcome:
    """Play a journey on a fresh tab. It ends at the first step that fails, with a score of 0.

    A check that falls short does not end it: with checks, the score is their mean. The film has a picture of
    each step that failed, and with `film` of each action too.
    """
    sweeps = not any(step.scroll or step.wheel for step in steps)
    player = await Player.on(tab, checker=checker, mocks=mocks, film=film, sweeps=sweeps)
    failure = None
    for step in steps:
        if failure := await player.take(step):
            break
    await player.load()
    verdict = _verdict(failure, player.checks, expects=any(step.expect for step in steps))
    return JourneyOutcome(verdict, tuple(player.film), tuple(player.checks))


async def take_steps(tab: Tab, steps: Sequence[Step]) -> None:
    """Bring a tab to a state in which it can be captured, or raise PageFailure. A fresh tab is loaded first."""
    outcome = await follow(tab, steps)
    if outcome.verdict.status is Status.FAIL:
        raise PageFailure(replace(outcome.verdict.findings[0], severity=Severity.FATAL))
    tab.landed = tab.source.url  # Steps may leave the first address on purpose, which is no redirect.


def time_allowed(steps: Sequence[Step]) -> float:
    """A journey's time limit in seconds: that of one capture, plus a share of it for each step."""
    return limits().capture_seconds * (1 + sum(0.5 if step.checks or step.goto else 0.1 for step in steps))


def _verdict(failure: Finding | None, checks: Sequence[Verdict], *, expects: bool) -> Verdict:
    if broken := next((verdict for verdict in checks if verdict.status is Status.ERROR), None):
        return broken
    findings = [finding for verdict in checks for finding in verdict.findings]
    if failure:
        return Verdict.decided(0, failure, *findings)
    scores = [verdict.score for verdict in checks if verdict.score is not None]
    if checks and not scores and not expects:
        return checks[0]
    return Verdict.decided(fmean(scores) if scores else 1, *findings)
