"""The tokens and price of one call to a model, read from the provider's reply."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from trueup.agents.steps import Step
from trueup.models.endpoints import Endpoint
from trueup.models.prices import price


@dataclass(frozen=True)
class ModelCall:
    model: str | None
    input_tokens: int
    """Cached tokens included."""
    output_tokens: int
    """Thinking included."""
    cost: float | None
    """None for a model that is not on the price list."""


def call_in(reply: bytes, url: str) -> ModelCall | None:
    """Read a whole reply, or as much of a stream as arrived. Returns None if it tells of no tokens."""
    from genai_prices import extract_usage

    model, field = None, "usage"
    counts: dict[str, Any] = {}
    for event in _events(reply):
        inner = next((event[name] for name in ("message", "response") if isinstance(event.get(name), dict)), event)
        model = inner.get("model") or inner.get("modelVersion") or model
        for name in (name for name in ("usage", "usageMetadata") if isinstance(inner.get(name), dict)):
            # Later events give the totals so far, and may leave out those that have not changed.
            field, counts = name, counts | {key: value for key, value in inner[name].items() if value is not None}
    if field == "usageMetadata":
        maker, flavor = "google", "default"
    elif "total_tokens" in counts or "prompt_tokens" in counts:
        maker, flavor = "openai", "chat" if "prompt_tokens" in counts else "responses"
    else:
        maker, flavor = "anthropic", "default"
    try:
        usage = extract_usage({field: counts}, provider_id=maker, api_flavor=flavor).usage
    except ValueError:
        return None
    if not (usage.input_tokens or usage.output_tokens):
        return None
    model = model if isinstance(model, str) else None
    cost = price(Endpoint(maker, model, url, "", ""), usage) if model else None
    return ModelCall(model, int(usage.input_tokens or 0), int(usage.output_tokens or 0), cost)


def list_price(step: Step) -> float | None:
    """What a step of a log costs by the price list, or None if its model or its tokens are unknown."""
    if step.model is None or step.input_tokens is None:
        return None
    from genai_prices import Usage, calc_price

    cache = {"cache_read_tokens": step.cached_tokens, "cache_write_tokens": step.cache_write_tokens}
    try:
        usage = Usage(input_tokens=step.input_tokens, output_tokens=step.output_tokens, **cache)
        return float(calc_price(usage, step.model).total_price)
    except (LookupError, ValueError):
        return None


def _events(reply: bytes) -> Iterator[dict[str, Any]]:
    streamed = [line[5:] for line in reply.splitlines() if line.startswith(b"data:")]
    for text in (text for text in streamed or [reply] if b'"usage' in text):
        try:
            value = json.loads(text)
        except ValueError:
            continue
        yield from (event for event in (value if isinstance(value, list) else [value]) if isinstance(event, dict))
