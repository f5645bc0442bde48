import asyncio
import threading

import pytest
from support.model_server import Calls, Cut, Http, ModelServer, in_turn

from trueup.browser.loop import run
from trueup.core.errors import InputError
from trueup.judges.prompts import Confirmation
from trueup.models.client import Client
from trueup.models.errors import NoAnswer, OverBudget
from trueup.models.usage import metered
from trueup.tools.loop import ToolLoop
from trueup.tools.toolset import Arguments, ToolError, Toolset

YES = {"reason": "Plain to see.", "answer": "yes"}


@pytest.fixture(scope="module")
def served():
    with ModelServer(None) as server:
        yield server


@pytest.fixture
def model(served):
    served.asked.clear()
    served.script = lambda asked: YES
    return served


def ask_all(client, *questions):
    async def work():
        jobs = (client.ask(Confirmation, "Be strict.", [question]) for question in questions)
        return await asyncio.gather(*jobs, return_exceptions=True)

    return run(work())


def test_a_question_is_sent_once_however_often_it_is_asked(model):
    first, second = Client(model.name), Client(model.name)
    ask_all(first, "Once?", "Once?", "Another?")
    assert ask_all(second, "Once?") == [Confirmation(**YES)]
    assert (len(model.asked), first.usage.cached, second.usage.calls, second.usage.cost) == (2, 1, 0, 0)
    ask_all(Client(model.name, cache=False), "Once?")
    assert len(model.asked) == 3


def test_a_reply_that_cannot_be_read_is_not_cached(model):
    model.script = lambda asked: "Grade: 4"
    assert isinstance(ask_all(Client(model.name), "Readable?")[0], NoAnswer)
    model.script = lambda asked: '```json\n{"reason": "Fine.", "answer": "Yes"}\n```'
    assert ask_all(Client(model.name), "Readable?")[0].answer == "yes"


def test_26_questions_are_under_way_at_once(model):
    everyone = threading.Barrier(26, timeout=120)
    model.script = lambda asked: everyone.wait() is not None and YES
    assert ask_all(Client(model.name), *(f"Item {n}?" for n in range(26))) == [Confirmation(**YES)] * 26


def test_a_cap_on_cost_is_passed_by_one_call_at_most(model):
    name = f"openai:gpt-4o@{model.url}"
    ask_all(single := Client(name, cache=False), "How much?")
    each = single.usage.cost
    client = Client(name, max_cost=3.5 * each, cache=False)
    replies = ask_all(client, *(f"Item {n}?" for n in range(20)))
    assert client.usage.calls == 4 and client.usage.cost == pytest.approx(4 * each)
    assert sum(isinstance(reply, OverBudget) for reply in replies) == 16


def test_a_cap_needs_a_known_price(model):
    with pytest.raises(InputError, match=r"price of .* is not known"):
        Client(model.name, max_cost=1)


def test_a_meter_counts_only_its_own_calls(model):
    client = Client(model.name, cache=False)
    ask_all(client, "Before?")
    with metered() as meter:
        ask_all(client, "One?", "Two?")
    assert (meter.usage.calls, client.usage.calls, client.usage.cost) == (2, 3, None)


def test_a_server_that_takes_no_schema_is_told_the_form_in_words():
    def script(asked):
        is_schema = asked.body.get("response_format", {}).get("type") == "json_schema"
        return Http(400, '{"error": {"message": "This response_format is unavailable"}}') if is_schema else YES

    with ModelServer(script) as model:
        assert ask_all(Client(model.name), "Is it so?") == [Confirmation(**YES)]
    assert '"enum"' in model.asked[1].text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("gpt-5", "provider:model"),
        ("openai:", "provider:model"),
        ("http://localhost:8080", "provider:model"),
        ("antropic:claude", "Did you mean 'anthropic'"),
        ("anthropic:claude", "Set ANTHROPIC_API_KEY"),
        ("gemini:flash", "Set GOOGLE_API_KEY or GEMINI_API_KEY"),
        ("openai:m@http://", "not a URL"),
        ("openai:m@http://localhost:port/v1", "not a URL"),
        ("openai:m@http://me:hunter2@localhost/v1", "Put the key in TRUEUP_MODEL_KEY"),
        ("openai:m@http://localhost/v1?key=hunter2", "Put the key in TRUEUP_MODEL_KEY"),
    ],
)
def test_a_bad_name_is_refused_with_its_cure(name, words, monkeypatch):
    for variable in ("ANTHROPIC_API_KEY", "GOOGLE_API_KEY", "GEMINI_API_KEY"):
        monkeypatch.delenv(variable, raising=False)
    for variable in ("ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL"):
        monkeypatch.delenv(variable, raising=False)
    with pytest.raises(InputError, match=words) as caught:
        Client(name)
    assert "hunter2" not in str(caught.value)


def test_a_wrong_tool_call_goes_back_to_the_model_and_turns_are_bounded(model):
    class Halve(Arguments):
        """Halve an even number."""

        number: int

    async def halve(call):
        if call.number % 2:
            raise ToolError("That is odd.")
        return str(call.number // 2)

    async def review():
        return "Not yet."

    wrong = [("halve", {"number": 3}), ("halve", {"number": "x"}), ("halve", "{oops"), ("halve", {}), ("double", {})]
    model.script = in_turn(Calls(*wrong), Cut("I was saying"), "Done.")
    loop = ToolLoop(Client(model.name), "Work.", Toolset({"halve": Halve}), halve, review, print)
    ending = run(loop.run(["Go."], 4))
    assert (ending.stop, len(model.asked)) == ("turns", 4)
    for words in (
        "That is odd.",
        "valid integer",
        "are not JSON",
        "number is missing",
        "no tool named 'double'",
        "cut off",
        "Not yet.",
    ):
        assert words in model.asked[-1].text
