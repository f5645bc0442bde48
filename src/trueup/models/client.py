"""The one model client: typed replies, capped retries, a cache, and a count of all that was used.

A client belongs to the event loop that first uses it.
"""

import asyncio
import contextlib
import copy
import math
import random
import re
import threading
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakValueDictionary

from pydantic import BaseModel, ValidationError

from trueup.core.contract import digest
from trueup.core.errors import InputError
from trueup.core.extras import require
from trueup.core.limits import limits
from trueup.models.endpoints import Endpoint
from trueup.models.errors import ModelError, NoAnswer, RateLimited, TimedOut, TransientError
from trueup.models.prices import price_of
from trueup.models.tiles import Part
from trueup.models.usage import Budget, Usage
from trueup.storage.cache import cache_key, cached

if TYPE_CHECKING:
    from pydantic_ai.messages import ModelMessage, ModelResponse
    from pydantic_ai.tools import ToolDefinition

    from trueup.models.wire import Wire

T = TypeVar("T")
Reply = TypeVar("Reply", bound=BaseModel)

TRIES = 3
"""Requests for one question, whatever goes wrong with them."""
_FIRST_WAIT = 1.0
_LONGEST_WAIT = 60
_KEEPS_TEMPERATURE = re.compile(r"(?i)gemini-([3-9]|[1-9]\d|[a-z-]+latest)")
"""Google says that from Gemini 3 on, a temperature under 1 risks loops and worse reasoning."""
_MALFORMED = "Your last reply could not be read ({}). Answer again. Call only the tools on offer, with valid JSON."
_opening = threading.Lock()


@dataclass(frozen=True)
class ModelSettings:
    temperature: float = 0
    max_tokens: int = 16_000
    """Thinking counts towards it, so it is far above any reply's length."""


class Client:
    def __init__(self, name: str, *, max_cost: float | None = None, cache: bool = True) -> None:
        self._endpoint = Endpoint.parse(name)
        self.name = self._endpoint.name
        self.images = self._endpoint.provider.images
        self.settings = ModelSettings(temperature=1 if _KEEPS_TEMPERATURE.search(self._endpoint.model) else 0)
        require("models", "pydantic_ai", "A model")
        if max_cost is not None and not 0 <= max_cost < math.inf:
            raise InputError(f"--max-cost is a sum in US dollars, 0 or more, not {max_cost:g}.")
        if max_cost is not None and price_of(self._endpoint, 1, 1) is None:
            raise InputError(f"The price of {self.name} is not known, so --max-cost cannot hold. Leave it out.")
        self._budget, self._caches = Budget(max_cost), cache
        self._room = asyncio.Semaphore(math.ceil(limits().model_calls))
        self._asking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._opened: asyncio.Future[Wire] | None = None

    @property
    def usage(self) -> Usage:
        return self._budget.usage

    def caching(self) -> "Client":
        """A client that caches its replies, and spends from this one's budget."""
        other = copy.copy(self)
        other._caches = True
        return other

    def warm_up(self) -> "asyncio.Future[Wire]":
        """Start loading the provider's libraries in the background, since that takes seconds."""
        if self._opened is None:
            self._opened = asyncio.ensure_future(asyncio.to_thread(_open, self._endpoint))
            self._opened.add_done_callback(lambda job: job.cancelled() or job.exception())  # Raised on use alone.
        return self._opened

    async def wire(self) -> "Wire":
        return await asyncio.shield(self.warm_up())

    async def ask(self, kind: type[Reply], instructions: str, parts: Sequence[Part]) -> Reply:
        """A reply of this type, or a ModelError. Only readable replies are cached."""
        if not self._caches:
            return await self._ask(kind, instructions, parts)
        content = [one if isinstance(one, str) else [one.hash] for one in parts]
        key = cache_key(digest([self.name, asdict(self.settings), _schema(kind), instructions, content]))
        async with self._asking.setdefault(key, asyncio.Lock()):  # So a question that is under way is not sent twice.
            with contextlib.suppress(KeyError, ValidationError):
                reply = kind.model_validate_json(cached("replies", key, _missing))
                self._budget.record(Usage(cached=1))
                return reply
            reply = await self._ask(kind, instructions, parts)
            cached("replies", key, reply.model_dump_json().encode)
            return reply

    async def respond(
        self, messages: "Sequence[ModelMessage]", tools: "Sequence[ToolDefinition]", size: int
    ) -> "ModelResponse":
        """The next turn of a conversation of about `size` tokens. It is never cached."""
        return await self._tried(messages, None, tools, size, lambda response: response)

    def without_key(self, text: str) -> str:
        return self._endpoint.without_key(text)

    async def _ask(self, kind: type[Reply], instructions: str, parts: Sequence[Part]) -> Reply:
        def read(response: "ModelResponse") -> Reply:
            """Parse the whole reply as the JSON object. An object inside prose is not accepted."""
            text = self.without_key(response.text or "").strip()
            with contextlib.suppress(ValidationError):
                return kind.model_validate_json(re.sub(r"(?s)\A```(?:json)?(.*)```\Z", r"\1", text))
            if response.finish_reason == "length":
                raise ModelError(f"{self.name} ran out of tokens before it answered. Choose another model.")
            raise NoAnswer(f"{self.name} gave no reply that can be read: {text[:120]!r}")

        await self.wire()
        from trueup.models.wire import request

        size = tokens_in([instructions, *parts])
        return await self._tried([request(instructions, parts)], _schema(kind), (), size, read)

    async def _tried(
        self,
        messages: "Sequence[ModelMessage]",
        schema: dict[str, Any] | None,
        tools: "Sequence[ToolDefinition]",
        size: int,
        read: "Callable[[ModelResponse], T]",
    ) -> T:
        for attempt in range(1, TRIES + 1):
            try:
                response = await self._send(messages, schema, tools, size)
            except TransientError as failure:
                wait = _FIRST_WAIT * 3 ** (attempt - 1) * random.uniform(0.5, 1)
                wait = wait if failure.wait is None else failure.wait
                if attempt == TRIES or wait > _LONGEST_WAIT:
                    raise ModelError(f"{failure} (tried {attempt} time{'s' * (attempt > 1)}).") from None
                await asyncio.sleep(wait)
                continue
            if cause := _malformed(response):
                from trueup.models.wire import with_note

                if attempt == TRIES:
                    raise NoAnswer(f"{self.name} gave no reply that can be read ({cause})")
                messages = with_note(messages, _MALFORMED.format(cause))
                continue
            if response.finish_reason == "content_filter":
                raise NoAnswer(f"{self.name} refused to answer")
            try:
                return read(response)
            except NoAnswer:
                if attempt == TRIES:
                    raise
        raise AssertionError("the last try returns or raises")

    async def _send(
        self,
        messages: "Sequence[ModelMessage]",
        schema: dict[str, Any] | None,
        tools: "Sequence[ToolDefinition]",
        size: int,
    ) -> "ModelResponse":
        wire, settings = await self.wire(), self.settings
        least = most = 0.0
        if self._budget.max_cost is not None:
            least = price_of(self._endpoint, size, 0) or 0
            most = price_of(self._endpoint, 2 * size, settings.max_tokens) or 0
        async with self._room, self._budget.holding(least, most):
            await wire.pace.turn()
            self._budget.record(Usage(calls=1))
            seconds = limits().model_seconds
            try:
                response = await wire.send(messages, schema=schema, tools=tools, seconds=seconds, **asdict(settings))
            except TimedOut:  # What it used is not known, so it counts as the most that it could have.
                self._budget.record(Usage(cost=price_of(self._endpoint, size, settings.max_tokens)))
                raise
            except RateLimited as failure:
                if (wait := _FIRST_WAIT if failure.wait is None else failure.wait) <= _LONGEST_WAIT:
                    wire.pace.pause(wait)
                raise
            wire.pace.note_success()
            self._budget.record(wire.usage_of(response, size))
        wire.refuse_cut_prompt(messages, response, size)
        if response.finish_reason in (None, "error") and not response.parts and not _malformed(response):
            raise TransientError(f"{self.name} sent a reply that is not its API's (it is empty). Check its address")
        return response


def _malformed(response: "ModelResponse") -> str | None:
    """The provider's word for a reply that the model itself spoiled, such as Gemini's MALFORMED_FUNCTION_CALL."""
    cause = str((response.provider_details or {}).get("finish_reason"))
    is_spoiled = re.search("MALFORMED|TOOL_CALL", cause) and not (response.text or response.tool_calls)
    return cause if response.finish_reason == "error" and is_spoiled else None


def tokens_in(parts: Sequence[Part]) -> int:
    """A rough token count, to estimate a call's cost before it is sent."""
    return sum(len(one) // 4 if isinstance(one, str) else one.pixels // 750 for one in parts)


@lru_cache(64)
def _schema(kind: type[BaseModel]) -> dict[str, Any]:
    return kind.model_json_schema()


def _missing() -> bytes:
    raise KeyError


def _open(endpoint: Endpoint) -> "Wire":
    with _opening:
        return _wire(endpoint)


@lru_cache(16)
def _wire(endpoint: Endpoint) -> "Wire":
    """The connection that all clients of an endpoint share, so that a client for each rollout leaks none."""
    require("models", {"google": "google.genai"}.get(endpoint.provider.maker, endpoint.provider.maker), "A model")
    from trueup.models.wire import Wire

    return Wire(endpoint)
