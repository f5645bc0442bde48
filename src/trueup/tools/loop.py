"""A model at work with tools, for a bounded number of turns."""

import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from trueup.core.errors import InputError
from trueup.models.client import Client, tokens_in
from trueup.models.errors import ModelError, NoAnswer, OverBudget, TooLong
from trueup.models.tiles import Image, Part
from trueup.tools.toolset import Arguments, ToolError, Toolset

if TYPE_CHECKING:
    from pydantic_ai.messages import ModelMessage, ToolCallPart

Stop = Literal["done", "turns", "cost", "refused", "full", "error"]
_STOPS: dict[type[ModelError], Stop] = {OverBudget: "cost", NoAnswer: "refused", TooLong: "full"}

_CALLS_A_TURN = 20
_MOST_IMAGES, _MOST_IMAGE_BYTES = 80, 13_000_000
"""Each turn sends all the images so far again, and together they must stay within a request's limits."""
_LOGGED_CHARACTERS = 2000


@dataclass(frozen=True)
class Ending:
    stop: Stop
    turns: int
    """Those that the model answered."""
    message: str
    """Its last words, or why it was stopped."""


@dataclass(frozen=True)
class ToolLoop:
    client: Client
    instructions: str
    tools: Toolset
    use: Callable[[Arguments], Awaitable[str | list[Part]]]
    """Carries out a checked call. The message of a ToolError or InputError goes back to the model."""
    review: Callable[[], Awaitable[str | None]]
    """Called when the model says that it is done. An objection sends it back to work."""
    log: Callable[[str], None]

    async def run(self, prompt: Sequence[Part], turns: int) -> Ending:
        """A failure of the model is an Ending too, since the work so far may be worth keeping."""
        await self.client.wire()
        from pydantic_ai.messages import ToolReturnPart
        from pydantic_ai.tools import ToolDefinition

        from trueup.models.wire import request

        definitions = [
            ToolDefinition(
                name=one.name, description=one.description, parameters_json_schema=one.parameters, strict=False
            )
            for one in self.tools.describe()
        ]
        messages: list[ModelMessage] = [request(self.instructions, prompt)]
        size, images = tokens_in([self.instructions, *prompt]), [one for one in prompt if isinstance(one, Image)]
        for turn in range(turns):
            try:
                response = await self.client.respond(messages, definitions, size)
            except ModelError as error:
                self._log(f"stopped: {error}")
                return Ending(_STOPS.get(type(error), "error"), turn, str(error))
            words = self.client.without_key(response.text or "").strip()
            if words:
                self._log(f"model: {words}")
            results, parts = list[ToolReturnPart](), list[Part]()
            for number, call in enumerate(response.tool_calls):
                reply = await self._call(call) if number < _CALLS_A_TURN else "Too many calls in one turn."
                if not isinstance(reply, str):
                    shown = [*images, *(one for one in reply if isinstance(one, Image))]
                    fits = len(shown) <= _MOST_IMAGES and sum(len(one.data) for one in shown) <= _MOST_IMAGE_BYTES
                    images, parts = (shown, [*parts, *reply]) if fits else (images, parts)
                    reply = "The pictures follow." if fits else "There is no room for more pictures."
                self._log(f"  {reply}")
                results.append(ToolReturnPart(call.tool_name, reply, call.tool_call_id))
            if not results:
                is_cut = response.finish_reason == "length"
                objection = "Your reply was cut off. Write smaller files." if is_cut else await self.review()
                if objection is None:
                    return Ending("done", turn + 1, words)
                self._log(f"review: {objection}")
                parts.append(objection)
            messages += [*([response] if response.parts else []), request(self.instructions, parts, results)]
            size += response.usage.output_tokens + tokens_in([*parts, *(str(one.content) for one in results)])
        self._log(f"stopped: all {turns} turns are used")
        return Ending("turns", turns, f"The model used all of its {turns} turns.")

    async def _call(self, call: "ToolCallPart") -> str | list[Part]:
        given = self.client.without_key(call.args if isinstance(call.args, str) else json.dumps(call.args or {}))
        self._log(f"{call.tool_name} {given}")
        try:
            return await self.use(self.tools.read_call(call.tool_name, given))
        except (ToolError, InputError) as error:
            return str(error)

    def _log(self, line: str) -> None:
        self.log(line if len(line) <= _LOGGED_CHARACTERS else f"{line[:_LOGGED_CHARACTERS]}[cut]")
