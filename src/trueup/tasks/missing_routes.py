"""Find the routes of a task at which a submission only shows its home page."""

import asyncio
from itertools import takewhile
from urllib.parse import urljoin

from trueup.browser.local_files import falls_back
from trueup.browser.source import PageSource
from trueup.browser.unknown_routes import visit_route
from trueup.core.finding import Finding
from trueup.journeys.endpoints import serve_mocks
from trueup.journeys.steps import Mock
from trueup.tasks.references import References
from trueup.tasks.task import State
from trueup.tasks.visits import opening


class MissingRoutes:
    """Tests each route of one submission once, however many states open it."""

    def __init__(self, references: References, source: PageSource | None) -> None:
        self._references, self._source = references, source
        self._lock = asyncio.Lock()
        self._known: dict[tuple[str, str | None, str], Finding | None] = {}

    async def finding(self, state: State) -> Finding | None:
        """A finding if the state's route has no page of its own.

        Steps may start where the solution shows its home page too, as they do to test a login or a redirect.
        """
        finding = await self._test(self._source, state)
        if finding and state.steps and (self._references.task.folder / "solution").is_dir():
            solution = await self._references.solution()
            return None if await self._test(solution.source, state) else finding
        return finding

    async def _test(self, source: PageSource | None, state: State) -> Finding | None:
        if source is None or source.sealed or not state.route:
            return None
        routed, setup = opening(source, state)
        if source.is_local and not falls_back(source, routed.url):
            return None
        home = source.url if source.is_local else urljoin(source.url, "/")
        mocks = [*self._references.task.spec.mocks, *_first_mocks(state)]
        key = str(source), state.route, repr(mocks)
        async with self._lock:
            if key not in self._known:
                self._known[key] = await visit_route(routed, home, setup, lambda tab: serve_mocks(tab, mocks))
        return self._known[key]


def _first_mocks(state: State) -> list[Mock]:
    """The mocks that a state's steps set before the page loads."""
    before = takewhile(lambda step: step.mock or step.resize or step.emulate, state.steps)
    return [step.mock for step in before if step.mock]
