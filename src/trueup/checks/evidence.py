"""Evidence: what checks read. Each kind has a type and one collector, and is collected once a page state."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from trueup.browser.capture import capture
from trueup.browser.source import PageSource
from trueup.browser.tab import Tab
from trueup.core.capture import Capture
from trueup.core.errors import SystemFailure

T = TypeVar("T")
Collector = Callable[["Evidence"], Awaitable[Any]]
_collectors: dict[type, tuple[bool, Collector]] = {}


def collector(kind: type, *, disturbs: bool = False) -> Callable[[Collector], Collector]:
    """Declare how a kind of evidence is collected. One that `disturbs` the page, as hovering does, goes last."""

    def declare(function: Collector) -> Collector:
        _collectors[kind] = disturbs, function
        return function

    return declare


@dataclass
class Evidence:
    """The evidence about one state of one page. Once it is collected, the tab is no longer needed."""

    source: PageSource | None = None
    live: Tab | None = None
    found: dict[type, Any] = field(default_factory=dict)
    """Callers put here what only they know, such as a brief."""
    broken: dict[type, str] = field(default_factory=dict)
    """Why a kind could not be had. Checks that need it end in `error`."""

    @property
    def tab(self) -> Tab:
        if self.live is None:
            raise SystemFailure("this needs a live page, and there is none")
        return self.live

    def from_task(self, kind: type[T]) -> T:
        """Get evidence that only the grading of a task provides. Raises SystemFailure anywhere else."""
        if kind not in self.found:
            raise SystemFailure("this check runs only in a task")
        return cast("T", self.found[kind])

    async def get(self, kind: type[T]) -> T:
        if kind not in self.found:
            if kind not in _collectors:
                raise SystemFailure(f"nothing collects {kind.__name__}")
            self.found[kind] = await _collectors[kind][1](self)
        return cast("T", self.found[kind])

    async def collect(self, kinds: Iterable[type]) -> None:
        """Collect these kinds, noting trueup's failures in `broken`.

        The page's own failures go to the pool, which retries.
        """

        def order(kind: type) -> tuple[bool, bool]:
            return kind is not Capture, kind in _collectors and _collectors[kind][0]

        for kind in sorted(dict.fromkeys(kinds), key=order):
            try:
                await self.get(kind)
            except SystemFailure as error:
                self.broken[kind] = str(error)

    @classmethod
    def of(cls, tab: Tab, given: Mapping[type, Any] | None = None) -> "Evidence":
        return cls(tab.source, tab, dict(given or {}))


@collector(Capture)
async def _capture(evidence: Evidence) -> Capture:
    return await capture(evidence.tab)
