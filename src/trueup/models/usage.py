"""What calls to a model have used, and the cap on their cost."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterator
from contextvars import ContextVar
from dataclasses import asdict, dataclass
from typing import Any

from trueup.models.errors import OverBudget


@dataclass(frozen=True)
class Usage:
    calls: int = 0
    """Requests that were sent, retries included."""
    cached: int = 0
    """Questions that were answered with no request."""
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0
    """In US dollars, by list prices. None if the model's price is not known."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.calls + other.calls,
            self.cached + other.cached,
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            None if self.cost is None or other.cost is None else self.cost + other.cost,
        )

    def __str__(self) -> str:
        cached = f" and {self.cached} from the cache" * bool(self.cached)
        cost = "price not known" if self.cost is None else f"${self.cost:.4f}"
        tokens = f"{self.input_tokens:,} tokens in, {self.output_tokens:,} out"
        return f"{self.calls} call{'s' * (self.calls != 1)}{cached}, {tokens}, {cost}"

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "cost": None if self.cost is None else round(self.cost, 8)}


@dataclass
class Meter:
    usage: Usage = Usage()


_meters: ContextVar[tuple[Meter, ...]] = ContextVar("meters", default=())


@contextlib.contextmanager
def metered() -> Iterator[Meter]:
    """Counts the calls of this block and the tasks that it starts, whoever else shares the client."""
    meter = Meter()
    token = _meters.set((*_meters.get(), meter))
    try:
        yield meter
    finally:
        _meters.reset(token)


class Budget:
    """Enforces `--max-cost` across concurrent calls.

    A call's cost is known only afterwards, so each reserves the most that it could cost. Near the cap, calls go one at
    a time, and only the last can exceed it.
    """

    def __init__(self, max_cost: float | None) -> None:
        self.max_cost = max_cost
        self._own = Meter()
        self._held: list[float] = []
        self._released = asyncio.Event()

    @property
    def usage(self) -> Usage:
        return self._own.usage

    def record(self, usage: Usage) -> None:
        for meter in (self._own, *_meters.get()):
            meter.usage += usage

    @contextlib.asynccontextmanager
    async def holding(self, least: float, most: float) -> AsyncIterator[None]:
        """Reserve budget for a call that should cost between `least` and `most`.

        Raises OverBudget if too little is left.
        """
        while self.max_cost is not None:
            spent = self.usage.cost or 0
            if spent + least >= self.max_cost:
                cause = f"${spent:.4f} of --max-cost {self.max_cost:g} is spent, and the next call would pass it"
                raise OverBudget(f"{cause}. Raise --max-cost.")
            if not self._held or spent + sum(self._held) + most <= self.max_cost:
                break
            self._released.clear()
            await self._released.wait()
        self._held.append(most)
        try:
            yield
        finally:
            self._held.remove(most)
            self._released.set()
