"""What calls cost, by the price list of genai-prices. Nothing is fetched."""

import contextlib
from typing import Any

from trueup.models.endpoints import Endpoint


def price(endpoint: Endpoint, usage: Any) -> float | None:
    """US dollars for pydantic-ai's count of tokens, or None for a model that is not on the list."""
    from genai_prices import calc_price

    if endpoint.url:
        with contextlib.suppress(LookupError, ValueError):
            return float(calc_price(usage, endpoint.model, provider_api_url=endpoint.url).total_price)
    with contextlib.suppress(LookupError, ValueError):
        return float(calc_price(usage, endpoint.model, provider_id=endpoint.provider.maker).total_price)
    return None


def price_of(endpoint: Endpoint, input_tokens: int, output_tokens: int) -> float | None:
    from genai_prices import Usage

    return price(endpoint, Usage(input_tokens=input_tokens, output_tokens=output_tokens))
