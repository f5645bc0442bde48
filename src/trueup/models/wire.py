"""One request to a provider, through pydantic-ai. Importing this takes seconds, so it is imported on first use."""

import asyncio
import logging
import os
import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from pydantic_ai import exceptions as errors
from pydantic_ai.direct import model_request
from pydantic_ai.messages import (
    BinaryContent,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition

from trueup.models.endpoints import Endpoint
from trueup.models.errors import ModelError, RateLimited, TimedOut, TooLong, TransientError
from trueup.models.pace import Pace
from trueup.models.prices import price, price_of
from trueup.models.tiles import Part
from trueup.models.usage import Usage

os.environ.setdefault("PYDANTIC_AI_NO_BANNER", "1")
os.environ.setdefault("PYDANTIC_AI_NO_VERSION_CHECK", "1")
# Reasoning models take no temperature. The library leaves it out for them, which is what we want.
warnings.filterwarnings("ignore", category=errors.UnsupportedSettingWarning)
warnings.filterwarnings("ignore", message="Sampling parameters", module="pydantic_ai")
logging.getLogger("google_genai").setLevel(logging.ERROR)

_PASSING_STATUSES = (408, 409, 425)
_CAUSE_CHARACTERS = 240
_LONGEST_TOKEN = 6
"""Characters a token, on average. Prose has about 4.5, and code fewer."""
_FULL_CONTEXTS = {2**power - spare for power in range(11, 19) for spare in (0, 1)}
"""What Ollama counts of a prompt that it has cut to fit."""


class Wire:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._model = _model(endpoint)
        self._takes_schema = bool(self._model.profile.get("supports_json_schema_output"))
        self._takes_temperature = True
        self._most_tokens: int | None = None
        self.pace = Pace()
        self.is_priced = price_of(endpoint, 1, 1) is not None

    async def send(
        self,
        messages: Sequence[ModelMessage],
        *,
        schema: dict[str, Any] | None,
        tools: Sequence[ToolDefinition],
        temperature: float,
        max_tokens: int,
        seconds: float,
    ) -> ModelResponse:
        """Exactly one request: the libraries' own retries are off, so that the client's cap is the only one."""
        settings = ModelSettings(max_tokens=self._most_tokens or max_tokens, max_retries=0, timeout=seconds + 1)
        if self._takes_temperature:
            settings["temperature"] = temperature
        if tools and self._endpoint.provider_name == "anthropic":
            settings["cache"] = True  # Writing the cache costs extra, so it pays only in a conversation.
        if self._model.system == "openai":  # The Responses API would keep each request for 30 days or more.
            cast("dict[str, Any]", settings)["openai_store"] = False
        wanted = ModelRequestParameters(function_tools=list(tools))
        if schema:
            output = OutputObjectDefinition(schema, schema["title"], strict=True)
            wanted = replace(wanted, output_mode="native" if self._takes_schema else "prompted", output_object=output)
        try:
            async with asyncio.timeout(seconds):
                return await model_request(
                    self._model, messages, model_settings=settings, model_request_parameters=wanted, instrument=False
                )
        except Exception as error:
            failure = self._failure(error, seconds)
        # Raised out here so that it has no context: the library's error holds the request, and so the key.
        raise failure

    def usage_of(self, response: ModelResponse, expected_input: int) -> Usage:
        """A response's usage.

        If the server reports no tokens the cost is estimated, so that a cap on cost still holds.
        """
        counted = response.usage
        if not counted.input_tokens:
            cost = price_of(self._endpoint, expected_input, len(str(response.parts)) // 3) if self.is_priced else None
            return Usage(cost=cost)
        cost = price(self._endpoint, counted) if self.is_priced else None
        return Usage(input_tokens=counted.input_tokens, output_tokens=counted.output_tokens, cost=cost)

    def refuse_cut_prompt(self, messages: Sequence[ModelMessage], response: ModelResponse, size: int) -> None:
        """Ollama drops what does not fit its context and reports no error. Only its count of tokens tells."""
        counted = response.usage.input_tokens
        if not counted or (response.provider_details or {}).get("fingerprint") != "fp_ollama":
            return
        if counted < _characters(messages) / _LONGEST_TOKEN or (counted in _FULL_CONTEXTS and counted < size):
            raise TooLong(
                f"{self._endpoint.name} read only {counted:,} of about {size:,} tokens. "
                "Start Ollama with a larger OLLAMA_CONTEXT_LENGTH, such as 65536."
            )

    def _failure(self, error: Exception, seconds: float) -> ModelError:
        name, said = self._endpoint.name, self._words(error)
        if isinstance(error, TimeoutError | errors.ModelTimeoutError):
            return TimedOut(f"{name} gave no reply in {seconds:g} s. Raise --limit model_seconds=N if it is slow")
        if isinstance(error, errors.ModelConnectionError):
            return TransientError(f"{name} cannot be reached ({said}). Check its address and your network")
        if not isinstance(error, errors.ModelHTTPError):
            return TransientError(f"{name} sent a reply that is not its API's ({said}). Check its address")
        status = error.status_code
        cause = f"{name} answered HTTP {status} ({said})"
        if isinstance(error, errors.ModelQuotaExceededError):
            return ModelError(f"{cause}. Check the account's credit.")
        if isinstance(error, errors.ModelContextWindowExceededError):
            return TooLong(f"{cause}. Choose a model with a longer context.")
        if status == 429:
            return RateLimited(f"{cause}. Try again later", error.retry_after)
        if status in _PASSING_STATUSES or status >= 500:
            return TransientError(f"{cause}. Try again later", error.retry_after)
        if status in (401, 403) or isinstance(error, errors.ModelAuthenticationError):
            return ModelError(f"{cause}. Check {self._endpoint.key_variable}.")
        if status in (400, 422) and self._adapt(str(error.body).lower()):
            return TransientError(cause, 0)
        return ModelError(f"{cause}. Check the model's name and address, and that it takes images and tools.")

    def _adapt(self, complaint: str) -> bool:
        """Drop or lower the request options that the server's error names. Returns whether it named any."""
        schema = any(word in complaint for word in ("response_format", "json_schema"))
        temperature = "temperature" in complaint
        length = any(f"max_{word}tokens" in complaint for word in ("", "completion_", "output_"))
        self._takes_schema &= not schema
        self._takes_temperature &= not temperature
        self._most_tokens = 4096 if length else self._most_tokens
        return schema or temperature or length

    def _words(self, error: Exception) -> str:
        body = getattr(error, "body", None) if isinstance(error, errors.ModelHTTPError) else error
        while isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
            body = inner
        words = " ".join(self._endpoint.without_any_of_key(str(body or "no reason given")).split()).rstrip(".")
        return words if len(words) <= _CAUSE_CHARACTERS else f"{words[:_CAUSE_CHARACTERS]}…"


def request(instructions: str, parts: Sequence[Part], results: Sequence[ToolReturnPart] = ()) -> ModelRequest:
    content = [one if isinstance(one, str) else BinaryContent(one.data, media_type=one.media_type) for one in parts]
    is_text = all(isinstance(one, str) for one in parts)
    prompt = [UserPromptPart("\n\n".join(map(str, parts)) if is_text else content)] if parts else []
    return ModelRequest([*results, *prompt], instructions=instructions)


def with_note(messages: Sequence[ModelMessage], note: str) -> list[ModelMessage]:
    """A conversation with more words at the end of its last request."""
    *earlier, last = messages
    assert isinstance(last, ModelRequest)
    return [*earlier, replace(last, parts=[*last.parts, UserPromptPart(note)])]


def _characters(messages: Sequence[ModelMessage]) -> int:
    """The length of what the model is told, with each run of white space as one."""
    told = [part.content for one in messages for part in one.parts if isinstance(part, UserPromptPart | ToolReturnPart)]
    texts = [one for content in told for one in (content if isinstance(content, list) else [content])]
    texts += [one.instructions for one in messages[-1:] if isinstance(one, ModelRequest)]
    return sum(len(" ".join(text.split())) for text in texts if isinstance(text, str))


def _model(endpoint: Endpoint) -> Model:
    """The pydantic-ai model for an endpoint, importing only that provider's library.

    A dummy key is passed if there is none, since the libraries would otherwise look for one elsewhere.
    """
    url, key = endpoint.url, endpoint.key or "none"
    if endpoint.provider_name == "anthropic":
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        return AnthropicModel(endpoint.model, provider=AnthropicProvider(api_key=key, base_url=url))
    if endpoint.provider_name == "google":
        from pydantic_ai.models.google import GoogleModel
        from pydantic_ai.providers.google import GoogleProvider

        return GoogleModel(endpoint.model, provider=GoogleProvider(api_key=key, base_url=url))
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    # OpenAI's newer models reason while they use tools only in the Responses API. Other servers speak Chat Completions.
    if url is None or endpoint.provider_name == "openai-responses":
        return OpenAIResponsesModel(endpoint.model, provider=OpenAIProvider(api_key=key, base_url=url))

    class ChatModel(OpenAIChatModel):
        def _process_provider_details(self, response: Any) -> dict[str, Any]:
            return {**(super()._process_provider_details(response) or {}), "fingerprint": response.system_fingerprint}

    return ChatModel(endpoint.model, provider=OpenAICompatibleProvider("openai-compatible", base_url=url, api_key=key))
