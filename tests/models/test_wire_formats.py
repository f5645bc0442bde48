"""Each provider's real library against a local imitation of its API."""

import logging
import socket
import traceback

import numpy as np
import pytest
from support.model_server import TOKENS_IN, TOKENS_OUT, Calls, Cut, Http, ModelServer, Refusal, in_turn

from trueup.browser.loop import run
from trueup.core.limits import raised_limits
from trueup.judges.prompts import Confirmation
from trueup.models import client as client_module
from trueup.models.client import TRIES, Client
from trueup.models.errors import ModelError, NoAnswer
from trueup.models.tiles import Screenshot, tiled
from trueup.storage.cache import cache_folder
from trueup.tools.catalogue import Look
from trueup.tools.loop import ToolLoop
from trueup.tools.toolset import Arguments, Toolset

pytestmark = pytest.mark.filterwarnings("ignore:Sampling parameters")

KEY = "sk-test-8d1f0c5e7a9b4c26d3e0f1a2b"
YES = {"reason": "Plain to see.", "answer": "yes"}
PROVIDERS = {
    "openai": ("gpt-6.1-terra", "OPENAI", "authorization"),
    "openai-responses": ("gpt-6.1-terra", "OPENAI", "authorization"),
    "anthropic": ("claude-sonnet-5-5", "ANTHROPIC", "authorization"),
    "google": ("gemini-3.5-flash", "GOOGLE", "x-goog-api-key"),
}


@pytest.fixture(scope="module", params=PROVIDERS)
def served(request):
    provider = request.param
    model, prefix, header = PROVIDERS[provider]
    with ModelServer(None, provider, model) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv(f"{prefix}_API_KEY", KEY)
        patch.setenv("GOOGLE_GEMINI_BASE_URL" if prefix == "GOOGLE" else f"{prefix}_BASE_URL", server.url)
        patch.setattr(client_module, "_FIRST_WAIT", 0.001)
        server.short_name, server.key_header, server.key_variable = f"{provider}:{model}", header, f"{prefix}_API_KEY"
        yield server


@pytest.fixture
def model(served):
    served.asked.clear()
    return served


def ask(model, *replies, parts=("Is it so?",), cache=False):
    """The server gives these replies in order, and then the last again."""
    model.script = lambda asked: replies[min(len(model.asked), len(replies)) - 1]
    model.client = Client(model.short_name, cache=cache)
    return run(model.client.ask(Confirmation, "Be strict.", parts))


def test_a_picture_goes_out_and_a_typed_reply_comes_back_with_its_cost(model):
    parts = tiled([Screenshot("A page", np.full((40, 60, 3), 200, np.uint8))], Client(model.short_name).images)
    assert ask(model, YES, parts=[*parts, "Is it so?"]) == Confirmation(**YES)
    (asked,), usage = model.asked, model.client.usage
    assert asked.images == [parts[1].data]
    assert "Be strict." in asked.text and "Is it so?" in asked.text and "unsure" in str(asked.body)
    assert KEY in asked.headers[model.key_header]
    assert (usage.calls, usage.input_tokens, usage.output_tokens) == (1, TOKENS_IN, TOKENS_OUT)
    assert 0.0001 < usage.cost < 0.01


@pytest.mark.parametrize("trouble", [Http(429), Http(500), Http(200, "<html>"), Http(200, "{}"), "Yes, it is."])
def test_passing_trouble_is_tried_again(model, trouble):
    assert ask(model, trouble, YES).answer == "yes"
    assert len(model.asked) == model.client.usage.calls == 2


@pytest.mark.parametrize(
    ("trouble", "requests", "words"),
    [
        (Http(429), TRIES, "HTTP 429"),
        (Http(500), TRIES, "HTTP 500"),
        (Http(429, retry_after="3600"), 1, "HTTP 429"),
        (Http(200, "<html>A proxy's page"), TRIES, "not its API's"),
        (Http(200, '{"a": 1}'), TRIES, "not its API's"),
        (Http(404), 1, "Check the model's name"),
        (Cut('{"reason": "Well'), 1, "ran out of tokens"),
    ],
)
def test_an_outage_is_an_error_within_the_retry_cap(model, trouble, requests, words):
    with pytest.raises(ModelError, match=words) as caught:
        ask(model, trouble)
    assert not isinstance(caught.value, NoAnswer)
    assert len(model.asked) == requests and "\n" not in str(caught.value)


def test_a_time_out_is_an_error_within_the_retry_cap(model):
    model.script = lambda asked: model.closing.wait(60) and YES
    client = Client(model.short_name, cache=False)
    with raised_limits(model_seconds=0.15), pytest.raises(ModelError, match=r"no reply in 0\.15 s"):
        run(client.ask(Confirmation, "Be strict.", ["Is it so?"]))
    assert len(model.asked) <= client.usage.calls == TRIES


@pytest.mark.parametrize(
    ("reply", "requests"),
    [
        (Refusal(), 1),
        ('The page says {"reason": "", "answer": "yes"}, but no.', TRIES),
        ({"reason": "Hm.", "answer": "probably"}, TRIES),
    ],
)
def test_a_refusal_or_a_malformed_reply_is_no_answer(model, reply, requests):
    with pytest.raises(NoAnswer):
        ask(model, reply)
    assert len(model.asked) == requests


def test_the_key_reaches_no_message_log_or_file(model, caplog):
    caplog.set_level(logging.DEBUG, "trueup")
    caplog.set_level(logging.INFO)
    quoted = f'{{"error": {{"message": "Wrong key {KEY}, or {KEY[:10]}*****{KEY[-4:]}."}}}}'
    with pytest.raises(ModelError, match=f"Check {model.key_variable}") as caught:
        ask(model, Http(401, quoted))
    assert caught.value.__context__ is None and len(model.asked) == 1
    echoed = ask(model, {"reason": f"Your key is {KEY}.", "answer": "no"}, cache=True)
    stored = [file.read_bytes().decode(errors="replace") for file in (cache_folder() / "replies").iterdir()]
    assert any("Your key is" in text for text in stored)
    seen = "".join([*traceback.format_exception(caught.value), caplog.text, echoed.reason, *stored])
    assert KEY[:10] not in seen + repr(vars(model.client)) and KEY[-4:] not in str(caught.value)


def test_a_providers_key_is_not_sent_to_an_address_in_the_name(model, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", KEY)
    model.script = lambda asked: YES
    run(Client(model.name, cache=False).ask(Confirmation, "Be strict.", ["Is it so?"]))
    assert KEY not in str(model.asked[0].headers)


def test_a_server_that_is_down_is_an_error(model):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        client = Client(f"{model.short_name}@http://127.0.0.1:{silent.getsockname()[1]}", cache=False)
        with pytest.raises(ModelError, match="cannot be reached"):
            run(client.ask(Confirmation, "Be strict.", ["Is it so?"]))
    assert client.usage.calls == TRIES


def test_tools_are_called_and_their_words_and_pictures_go_back(model):
    client = Client(model.short_name)
    picture = tiled([Screenshot("The page", np.zeros((8, 8, 3), np.uint8))], client.images)

    class Add(Arguments):
        """Add two numbers."""

        a: int
        b: int = 1

    async def use(call):
        return f"The sum is {call.a + call.b}." if isinstance(call, Add) else picture

    async def review():
        return None

    model.script = in_turn(Calls(("add", {"a": 41})), Calls(("look", {})), "Finished.")
    ending = run(ToolLoop(client, "Work.", Toolset({"add": Add, "look": Look}), use, review, print).run(["Go."], 5))
    assert (ending.stop, ending.turns, ending.message) == ("done", 3, "Finished.")
    assert "Add two numbers." in str(model.asked[0].body["tools"])
    assert "The sum is 42." in model.asked[1].text and model.asked[2].images == [picture[1].data]
