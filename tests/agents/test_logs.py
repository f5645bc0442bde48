"""The readers, on logs that the real programs wrote for one scripted model. Their own prompts were cut out.

The model views a picture, runs a command that fails, and runs one that works. For aider, it makes a bad edit and a
good one.
"""

import io
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from trueup.agents.entrants import Entrant, find_config
from trueup.agents.logs.reading import read_steps, transcript_of
from trueup.agents.preset import load_preset
from trueup.agents.protocol import Attempt
from trueup.agents.secrets import in_variables
from trueup.agents.spending import with_spending
from trueup.agents.steps import Step, ToolUse
from trueup.runs.artifacts import prune_pictures
from trueup.runs.records import Key
from trueup.runs.trajectory import keep_trajectory

LOGS = Path(__file__).with_name("logs")
WITH_TOOLS = ("claude-code", "codex", "gemini", "opencode")
SECRET = "Zq7made8Up9Value0abcXYZ0123456789"


def steps_of(room, name, data=None):
    log, data = load_preset(name).log, (LOGS / f"{name}.log").read_bytes() if data is None else data
    for pattern in log.files[:1]:
        (file := room / pattern.replace("*", "x")).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    return read_steps(log, room, io.BytesIO(data))


def stored(run, steps, repeat=1):
    secrets, key = in_variables({"TOKEN": SECRET}), Key("codex", "t", repeat)
    entrant = Entrant(find_config("codex"), None, {"version": "1.0"}, granted=secrets)
    keep_trajectory(run, key, entrant, Attempt(prompt="Build it.", steps=steps), secrets.strike)
    return json.loads((run / key.folder / "trajectory.json").read_text())


@pytest.mark.parametrize("name", WITH_TOOLS)
def test_a_log_gives_messages_calls_results_pictures_tokens_and_times(tmp_path, name):
    steps = steps_of(tmp_path, name)[:3]
    first = 2 if name == "opencode" else 1  # Its first call asks for a title.
    assert [(step.message, step.input_tokens, step.output_tokens, step.cached_tokens) for step in steps] == [
        (f"Now for step {call}.", 1234 + 111 * call, 50 + call, 300) for call in range(first, first + 3)
    ]
    [view], [failing], [working] = (step.tools for step in steps)
    assert [tool.has_failed for tool in (view, failing, working)] == [False, True, False]
    assert Image.open(io.BytesIO(*view.pictures)).size == (8, 8)
    assert "cat missing.txt" in str(failing.arguments) and "No such file" in failing.output and "pear" in working.output
    assert steps[0].time < steps[1].time < steps[2].time and all(step.cost > 0 for step in steps)


def test_aiders_replies_are_told_from_what_it_says_of_them(tmp_path):
    bad, good = steps_of(tmp_path, "aider")
    assert bad.message.startswith("First try.") and good.message.strip().endswith(">>>>>>> REPLACE\n```")
    assert (bad.tools[0].has_failed, good.tools[0].has_failed, good.model) == (True, False, "openai/gpt-4.1")
    assert "Applied edit to out/a.txt" in good.tools[0].output


def test_a_program_that_was_stopped_has_the_tokens_and_cost_of_its_steps(tmp_path):
    steps = steps_of(tmp_path, "codex")
    spent = with_spending(Attempt(steps=steps), [], {})
    assert (spent.input_tokens, spent.output_tokens, spent.models) == (6046, 210, ("gpt-6.3-astra",))
    assert spent.cost == pytest.approx(sum(step.cost for step in steps))
    assert with_spending(Attempt(steps=steps), [], {"input_tokens": 9000, "output_tokens": 300}).cost is None
    steps[0].cost = None
    assert with_spending(Attempt(steps=steps), [], {}).cost is None


ODD = st.sampled_from([None, -1, 1e999, 10**400, "x", "\ud800", "iVBORw0KGgo" + "A" * 42, [], [[1]], {}, {"text": 1}])


@given(st.sampled_from(WITH_TOOLS), st.randoms(use_true_random=True), ODD)
def test_a_log_that_the_agent_has_damaged_is_still_stored(tmp_path_factory, name, random, odd):
    def damaged(value):
        if random.random() < 0.05:
            return odd
        if isinstance(value, dict):
            return {key: damaged(inner) for key, inner in value.items()}
        return list(map(damaged, value)) if isinstance(value, list) else value

    lines = [json.dumps(damaged(json.loads(line))) for line in (LOGS / f"{name}.log").read_text().splitlines()]
    room = tmp_path_factory.mktemp("room")
    steps = stored(room, steps_of(room, name, "\n".join(lines).encode()[:-9]))["steps"]
    assert [step["step_id"] for step in steps] == list(range(1, len(steps) + 1))


def test_a_link_in_the_place_of_a_log_is_not_followed(tmp_path):
    assert steps_of(tmp_path / "other", "codex")
    (tmp_path / "room").mkdir()
    (tmp_path / "room/home").symlink_to(tmp_path / "other/home")
    assert read_steps(load_preset("codex").log, tmp_path / "room", io.BytesIO()) == []


def test_a_picture_is_stored_once_and_outlasts_a_regrade(tmp_path):
    for repeat, name in enumerate(WITH_TOOLS, 1):
        result = stored(tmp_path / "run", steps_of(tmp_path, name), repeat)["steps"][1]["observation"]["results"][0]
    prune_pictures(tmp_path / "run")
    [picture] = (tmp_path / "run/pictures").iterdir()
    assert (tmp_path / "run/trials/codex/t/4" / result["content"][1]["source"]["path"]).samefile(picture)


def test_no_part_of_a_trajectory_holds_a_secret_or_a_cut_piece_of_one(tmp_path):
    output = f"{SECRET[:22]}[cut]{SECRET[-15:]}" + "x" * 24_960 + SECRET + "x" * 90_000
    tool = ToolUse(SECRET, SECRET, {SECRET: [{"deep": SECRET}]}, output, [b"\x89PNG" + SECRET.encode()])
    text = json.dumps(stored(tmp_path, [Step(model=SECRET, message=SECRET, reasoning=SECRET, tools=[tool])]))
    assert not any(SECRET[at : at + 12] in text for at in range(len(SECRET) - 12))
    assert len(text) < 52_000 and not (tmp_path / "pictures").exists()


def test_a_transcript_loses_its_pictures_and_joins_a_message_that_came_in_pieces():
    events = [{"data": "iVBORw0KGgo" + "A" * 9000}, *({"content": part, "delta": True} for part in ("sword", "fish"))]
    printed = "".join(json.dumps(event, separators=(",", ":")) + "\n" for event in events)
    kept = '{"data":"[picture]"}\n{"content":"swordfish","delta":true}\n'
    assert transcript_of(io.BytesIO(printed.encode()), 200) == kept
