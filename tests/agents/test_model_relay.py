"""The relay between a program and its provider, with a scripted provider on loopback."""

import json

import httpx2
import pytest
from support.agent_models import AgentModel, Say

from trueup.agents.model_calls import call_in
from trueup.agents.model_relay import Upstream, model_relay
from trueup.browser.loop import run

PROTOCOLS = [
    ("/v1/messages", "claude-sonnet-4-6", "x-api-key", ""),
    ("/v1/responses", "gpt-5.4", "authorization", "Bearer "),
    ("/v1/chat/completions", "gpt-4.1", "authorization", "Bearer "),
    ("/v1beta/models/gemini-3.5-flash:streamGenerateContent", "gemini-3.5-flash", "x-goog-api-key", ""),
]


def post(url, path, body, headers=None):
    """One request through a relay to `url`. Returns the reply and the relay."""

    async def through():
        upstream = Upstream(url, (), {"stand-in": "real-key"})
        async with model_relay(upstream, []) as relay, httpx2.AsyncClient(trust_env=False, timeout=None) as client:
            reply = await client.post(f"http://{relay.host}{path}", json=body, headers=headers)
        return reply, relay

    return run(through())


@pytest.fixture
def provider():
    yield (server := AgentModel([Say("Hello.")]))
    server.close()


@pytest.mark.parametrize("stream", [True, False])
@pytest.mark.parametrize(("path", "model", "header", "scheme"), PROTOCOLS)
def test_the_real_key_is_added_and_the_call_is_counted(provider, path, model, header, scheme, stream):
    body = {"model": model, "stream": stream, "messages": [{}]}
    reply, relay = post(provider.url, path, body, {header: f"{scheme}stand-in", "x-note": "stand-in"})
    [seen], [call] = provider.seen, relay.calls
    assert (seen.headers[header], seen.headers["x-note"]) == (f"{scheme}real-key", "stand-in")
    assert json.loads(seen.body) == body and "aside" in reply.text and relay.trouble is None
    assert (call.model, call.input_tokens, call.output_tokens) == (model, *provider.tokens) and call.cost > 0


def test_a_stream_that_is_cut_off_counts_so_far_and_an_unknown_model_has_no_price(provider):
    reply, _ = post(provider.url, "/v1/messages", {"model": "my-own", "stream": True, "messages": [{}]})
    call = call_in(reply.content[: reply.content.index(b"message_delta")], provider.url)
    assert (call.input_tokens, call.output_tokens, call.cost) == (1345, 1, None)


def test_a_known_model_costs_its_list_price():
    usage = {"input_tokens": 1000, "cache_read_input_tokens": 10_000, "output_tokens": 100}
    call = call_in(json.dumps({"model": "claude-sonnet-4-6", "usage": usage}).encode(), "http://localhost")
    assert call.cost == pytest.approx((1000 * 3 + 10_000 * 0.3 + 100 * 15) / 1e6)


def test_a_refusal_or_a_server_that_is_gone_is_noted_and_a_redirect_is_not_followed(server):
    other = server()
    busy = server({"/busy": (429, {}, "Slow down."), "/moved": (307, {"Location": other.url}, "")})
    reply, relay = post(busy.url, "/busy", {})
    assert (reply.text, relay.trouble, relay.calls) == ("Slow down.", "127.0.0.1 answered with status 429", [])
    assert post(busy.url, "/moved", {})[0].status_code == 307 and not other.seen
    busy.close()
    reply, relay = post(busy.url, "/busy", {})
    assert (reply.status_code, relay.trouble) == (502, "127.0.0.1 could not be reached")
