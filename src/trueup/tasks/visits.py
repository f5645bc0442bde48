"""Bring a page to one state, and collect the evidence that its checks need."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urljoin

from trueup.browser.capture import PageTooLarge, capture
from trueup.browser.loop import pool
from trueup.browser.settle import settle
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab
from trueup.checks.evidence import Evidence
from trueup.checks.evidence_requests import EvidenceRequests
from trueup.checks.registry import Check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, PageFailure, Severity
from trueup.core.verdict import Status, Verdict
from trueup.journeys.endpoints import serve_mocks
from trueup.journeys.runner import Checker, FilmFrame, follow, time_allowed
from trueup.journeys.steps import Step
from trueup.tasks.task import State, Task

Ready = tuple[Check, dict[str, Any]]
"""A check with the options that it takes: Scenes and Paths in the place of names."""


@dataclass(frozen=True)
class WantedEvidence:
    """The evidence to collect in one page state."""

    at_end: Sequence[Ready] = ()
    at_steps: Mapping[int, Sequence[Ready]] = field(default_factory=dict)
    """By the index of the journey's step that holds them."""
    capture: bool = False


@dataclass(frozen=True)
class Visit:
    reached: Verdict
    """Whether the page loaded and every step could be taken."""
    at_end: Evidence = field(default_factory=Evidence)
    at_steps: Mapping[int, Evidence] = field(default_factory=dict)
    film: Sequence[FilmFrame] = ()


def opening(source: PageSource, state: State) -> tuple[PageSource, Setup]:
    routed = replace(source, url=urljoin(source.url, state.route)) if state.route else source
    return routed, Setup(state.viewport, state.scheme)


async def reach(
    tab: Tab, task: Task, state: State, checker: Checker | None = None, *, film: bool = False
) -> tuple[Verdict, Sequence[FilmFrame]]:
    """Load a fresh tab and take the state's steps. Submissions and reference pages both go through this."""
    if state.steps:
        outcome = await follow(tab, state.steps, checker=checker, mocks=task.spec.mocks, film=film)
        return outcome.verdict, outcome.film
    await serve_mocks(tab, task.spec.mocks)
    await tab.load()
    await settle(tab)
    return Verdict.decided(1), ()


async def visit(
    task: Task,
    source: PageSource,
    state: State,
    wanted: WantedEvidence,
    given: Mapping[type, Any],
    *,
    film: bool = False,
) -> Visit:
    """Reach a state and collect its evidence. The checks run afterwards, so they hold no tab and have no deadline."""

    async def work(tab: Tab) -> Visit:
        at_steps: dict[int, Evidence] = {}
        indices = iter(sorted(wanted.at_steps))

        async def checker(tab: Tab, step: Step) -> list[Verdict]:
            index = next(indices)
            at_steps[index] = await _collect(tab, wanted.at_steps[index], given, step.verb == "check_screen")
            return [Verdict.decided(1) for _ in step.checks]

        reached, frames = await reach(tab, task, state, checker, film=film)
        if reached.status is not Status.PASS:
            return Visit(reached, film=frames)
        at_end = await _collect(tab, wanted.at_end, given, state.screen, always=wanted.capture)
        return Visit(Verdict.decided(1), at_end, at_steps, frames)

    try:
        return await pool().visit(*opening(source, state), work, seconds=time_allowed(state.steps))
    except PageFailure as failure:
        return Visit(Verdict.decided(0, failure.finding))
    except PageTooLarge as refusal:  # As an error, this would let a page escape a bad score.
        message = str(refusal).replace(str(source), "the page")
        return Visit(Verdict.decided(0, Finding(message, "page-too-large", Severity.FATAL, str(state.viewport))))


async def _collect(
    tab: Tab, checks: Sequence[Ready], given: Mapping[type, Any], screen: bool, *, always: bool = False
) -> Evidence:
    evidence = Evidence.of(tab, {**given, EvidenceRequests: EvidenceRequests(tuple(options for _, options in checks))})
    kinds = [kind for check, _ in checks for kind in check.needs] + [Capture] * always
    if screen and Capture in kinds:
        evidence.found[Capture] = await capture(tab, screen_only=True)
    await evidence.collect(kinds)
    return evidence
