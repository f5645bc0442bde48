"""What each provider does in a way of its own."""

import asyncio
import json
import time

import pytest
from support.model_server import Http, ModelServer

from trueup.agents.secrets import keys_in
from trueup.browser.loop import run
from trueup.core.errors import InputError
from trueup.core.limits import raised_limits
from trueup.judges.prompts import Confirmation
from trueup.models.client import TRIES, Client
from trueup.models.endpoints import Endpoint
from trueup.models.errors import ModelError, NoAnswer, OverBudget, TooLong

YES = {"reason": "Plain to see.", "answer": "yes"}


def ask(client, question="Is it so?"):
    return client.ask(Confirmation, "Be strict.", [question])


def converse(client):
    from pydantic_ai.tools import ToolDefinition

    from trueup.models.wire import request

    return client.respond([request("Work.", ["Go."])], [ToolDefinition(name="look")], 10)


def test_anthropic_caches_a_conversation_and_no_single_question():
    with ModelServer(lambda asked: YES, "anthropic", "claude-sonnet-5-5") as model:
        run(converse(Client(model.name)))
        run(ask(Client(model.name)))
    assert ["cache_control" in json.dumps(one.body) for one in model.asked] == [True, False]


@pytest.mark.filterwarnings("ignore:Sampling parameters")
@pytest.mark.parametrize(("provider", "store"), [("openai-responses", False), ("openai", None)])
def test_the_responses_api_is_asked_to_store_nothing(provider, store):
    with ModelServer(lambda asked: YES, provider, "gpt-6.1-terra") as model:
        run(ask(Client(model.name)))
    assert model.asked[0].body.get("store") is store


@pytest.mark.parametrize(("name", "temperature"), [("gemma-4-31b-it", 0), ("gemini-3.5-flash", 1)])
def test_gemini_3_keeps_its_temperature(name, temperature):
    with ModelServer(lambda asked: YES, "google", name) as model:
        run(ask(Client(model.name)))
    assert model.asked[0].body["generationConfig"]["temperature"] == temperature


def test_gemini_is_told_of_its_malformed_call():
    malformed = Http(200, '{"candidates": [{"finishReason": "MALFORMED_FUNCTION_CALL"}]}')
    with ModelServer(lambda asked: "Done." if "MALFORMED" in asked.text else malformed, "google", "gemini-3") as model:
        assert run(converse(Client(model.name))).text == "Done."
        model.script = lambda asked: malformed
        with pytest.raises(NoAnswer, match="MALFORMED_FUNCTION_CALL"):
            run(converse(Client(model.name)))


@pytest.mark.parametrize(("words", "counted", "is_cut"), [(9000, 2051, True), (4000, 4096, True), (4000, 4200, False)])
def test_a_prompt_that_ollama_cut_gives_no_verdict(words, counted, is_cut):
    choice = {"index": 0, "message": {"role": "assistant", "content": json.dumps(YES)}, "finish_reason": "stop"}
    usage = {"prompt_tokens": counted, "completion_tokens": 9, "total_tokens": counted + 9}
    reply = {"id": "c", "object": "chat.completion", "created": 1, "model": "llava", "choices": [choice]}
    body = json.dumps(reply | {"system_fingerprint": "fp_ollama", "usage": usage})
    with ModelServer(lambda asked: Http(200, body)) as model:
        asking = ask(Client(model.name), "word " * words)
        if is_cut:
            with pytest.raises(TooLong, match="OLLAMA_CONTEXT_LENGTH"):
                run(asking)
        else:
            assert run(asking).answer == "yes"


def test_a_call_that_times_out_counts_towards_the_cap(monkeypatch):
    monkeypatch.setattr("trueup.models.client._FIRST_WAIT", 0.001)
    with ModelServer(lambda asked: model.closing.wait(60) and YES, model="gpt-4o") as model:
        client = Client(model.name, max_cost=0.1)
        with raised_limits(model_seconds=0.15), pytest.raises(OverBudget):
            run(ask(client))
    assert client.usage.calls == 1 and client.usage.cost > 0.1


def test_after_a_rate_limit_calls_wait_together_and_start_one_by_one():
    async def work(client):
        with pytest.raises(ModelError):
            await ask(client)
        model.script = lambda asked: YES
        await asyncio.gather(*(ask(Client(model.name), f"Item {number}?") for number in range(3)))

    def limited(asked):
        last.append(time.monotonic())
        return Http(429, retry_after="0.3")

    last = []
    with ModelServer(limited) as model:
        run(work(Client(model.name)))
    # Other clients wait too: for the pause, and then for a gap that starts at as much and halves.
    assert time.monotonic() - last[-1] >= 0.3 + 0.3 + 0.075
    assert len(model.asked) == TRIES + 3


@pytest.mark.parametrize(
    "path", ["sk-made-up", "9f8a7c6b5d4e", "key/letmein", "v1;key=abc", "123e4567-e89b-12d3-a456-426614174000"]
)
def test_a_key_in_an_address_is_sent_and_is_in_no_name_or_error(path):
    key = path.rpartition("/")[2]
    with ModelServer(lambda asked: Http(404, json.dumps({"error": f"Cannot POST {asked.path}"}))) as model:
        client = Client(f"{model.name}/{path}/v1")
        with pytest.raises(ModelError) as caught:
            run(ask(client))
    assert key in model.asked[0].path and client.name.endswith("/[key]/v1")
    assert key not in client.name + str(caught.value)
    assert key in keys_in(f"model:{model.name}/{path}/v1").values


def test_a_stored_name_finds_its_address_only_in_the_environment(monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "http://localhost:9/openai/deployments/gpt-4o-mini-2024/9f8a7c6b5d4e")
    endpoint = Endpoint.parse("openai:m")
    assert endpoint.name == "openai:m@http://localhost:9/openai/deployments/gpt-4o-mini-2024/[key]"
    assert Endpoint.parse(endpoint.name) == endpoint
    monkeypatch.delenv("OPENAI_BASE_URL")
    with pytest.raises(InputError, match="OPENAI_BASE_URL"):
        Endpoint.parse(endpoint.name)
