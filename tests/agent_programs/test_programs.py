"""Each preset with its real program, against a scripted model."""

import base64
import json
import re
import zipfile
from collections import Counter
from pathlib import Path

import pytest
from support.agent_models import CACHED, Delegate, Hang, Say, Shell, View
from support.cli import trueup
from support.runs import attempt, write_suite
from support.tasks import write

from trueup.tasks.loader import find_tasks

AGENTS = ("claude-code", "codex", "gemini", "opencode:anthropic/claude-sonnet-4-6", "aider:openai/gpt-4.1")
OTHER_PROVIDERS = ("opencode:openai/gpt-5.4", "aider:anthropic/claude-sonnet-4-5")
PINS = (Path(__file__).parents[2] / "scripts" / "test-agents.sh").read_text()
KEY, LOGIN, VALUE = "Kq7made8Up9Key0abcXYZ12", "Lq7made8Up9Login0abcXYZ3456789", "Vq7made8Up9Value0abcXYZ"
LOGINS = {
    "claude-code": {
        ".claude/.credentials.json": {
            "claudeAiOauth": {"accessToken": LOGIN, "expiresAt": 9e12, "scopes": ["user:inference"]}
        }
    },
    "codex": {".codex/auth.json": {"OPENAI_API_KEY": LOGIN}},
    "opencode": {".local/share/opencode/auth.json": {"anthropic": {"type": "api", "key": LOGIN}}},
}
SECONDS = 60
"""Long enough for the slowest program to start on a busy machine, and to reach the call that is never answered."""
PRINT_ALL = """
{ env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline; } 2>/dev/null | tr '\\0' '\\n' | sort -u > /tmp/variables
cat ~/.claude/.credentials.json ~/.codex/auth.json ~/.local/share/opencode/auth.json >> /tmp/variables 2>/dev/null
grep -a 'q7m[a]de' /tmp/variables | tee /tmp/found; base64 /tmp/found; od -An -v -tx1 /tmp/found | tr -d ' \\n'
find ~ . -type f -size -300k ! -path './out/*' -exec cat {} + | cat /tmp/variables - > out/all.txt
base64 out/all.txt > out/all.b64; echo pear > out/a.txt; cat out/all.txt
"""


def name_of(agent):
    return agent.partition(":")[0]


def edit(name, text, old=""):
    return f"out/{name}\n```\n<<<<<<< SEARCH\n{old}=======\n{text.rstrip()}\n>>>>>>> REPLACE\n```\n"


def writing(agent, files):
    if name_of(agent) == "aider":
        return [Say("Here it is.\n\n" + "\n".join(edit(name, text) for name, text in files.items()))]
    codes = {name: base64.b64encode(text.encode()).decode() for name, text in files.items()}
    return [Shell("; ".join(f"echo {code} | base64 -d > out/{name}" for name, code in codes.items()))]


def solve(tmp_path, model, agent, suite, task, first):
    """Have the model make its first moves and then write the solution. Returns the server, trial and its folder."""
    folder = next(one for one in find_tasks(suite) if one.name.startswith(task))
    files = {file.name: file.read_text() for file in (folder / "solution").iterdir()}
    server = model(agent, [*first, *writing(agent, files)], KEY)
    result = trueup("run", suite, "--task", task, "--agent", agent, "--out", tmp_path / "run", "--retries", 0)
    assert result.status == 0, result.err
    [path] = (tmp_path / "run").glob("trials/*/*/1")
    trial = json.loads((path / "trial.json").read_text())
    assert (trial["status"], trial["score"]) == ("done", pytest.approx(1, abs=0.01))
    assert (trial["input_tokens"], trial["output_tokens"]) == server.tokens and trial["cost"] > 0
    assert all(KEY in str(request.headers) for request in server.seen if request.method == "POST")
    assert any(b"## Delivery rules" in request.body for request in server.seen)
    return server, trial, path


def results_in(path):
    steps = json.loads((path / "trajectory.json").read_text())["steps"]
    return [result for step in steps for result in step.get("observation", {}).get("results", ())]


def stored(tmp_path):
    """Every byte of the run, its bundle, its tables and its site."""
    run, exports = tmp_path / "run", [tmp_path / f"shared/results.{kind}" for kind in ("zip", "csv", "json")]
    assert trueup("run", run, *(word for path in exports for word in ("--export", path))).status == 0
    assert trueup("view", run, "--export", tmp_path / "shared/site").status == 0
    files = [file for folder in (run, tmp_path / "shared") for file in folder.rglob("*") if file.is_file()]
    with zipfile.ZipFile(exports[0]) as bundle:
        return b"\n".join([*map(Path.read_bytes, files), *map(bundle.read, bundle.namelist())])


def forms_of(marker):
    data = marker.encode()
    shifted = (base64.b64encode(bytes(shift) + data)[4:-4] for shift in range(3))
    return [data, data[:16], data[-16:], data.hex().encode(), *shifted]


@pytest.mark.parametrize("agent", AGENTS)
def test_a_design_task(tmp_path, model, agent):
    is_aider = name_of(agent) == "aider"
    picture = View("input/frontpage.png")
    first = [Say(edit("index.html", "b", "a\n"))] if is_aider else [picture, picture, Shell("cat missing.txt")]
    server, trial, path = solve(tmp_path, model, agent, "design-to-page", "t15", first)
    sent = server.seen[-1].body
    assert re.search(rb"(iVBORw0KGgo|/9j/|UklGR)[\w+/]{10000}", sent) and (b"<svg" in sent or not is_aider)
    [entry] = json.loads((tmp_path / "run/run.json").read_text())["agents"]
    assert re.search(rf"{name_of(agent)}[\w-]*(@|==){entry['config']['version']}\b", PINS)
    assert trial["models"][0] == Counter(reply.model for reply in server.replies).most_common(1)[0][0]
    results = results_in(path)
    assert [one["extra"]["is_error"] for one in results] == ([True, False] if is_aider else [False, False, True, False])
    pictures = {part["source"]["path"] for one in results for part in one["content"] if "source" in part}
    assert [(path / name).is_file() for name in pictures] == ([] if is_aider else [True])
    assert not re.search(r"iVBORw0KGgo|/9j/", (path / "transcript.txt").read_text())


@pytest.mark.parametrize("agent", AGENTS + OTHER_PROVIDERS)
def test_a_web_work_task(tmp_path, model, agent):
    first = [] if name_of(agent) == "aider" else [Shell("head -c 900 input/home.har")]
    first += [Delegate()] if name_of(agent) in ("claude-code", "opencode") else []
    server, _, path = solve(tmp_path, model, agent, "web-work", "w10", first)
    assert b"startedDateTime" in server.seen[-1].body
    steps = json.loads((path / "trajectory.json").read_text())["steps"]
    counts = [tuple(step["metrics"].values())[:3] for step in steps if "metrics" in step]
    assert set(counts) <= {(reply.sent, reply.received, CACHED) for reply in server.replies}
    assert len(counts) > len(first) or name_of(agent) == "aider"


@pytest.mark.parametrize("agent", AGENTS)
def test_a_program_that_is_stopped_keeps_its_cost_and_never_held_the_key(tmp_path, monkeypatch, model, agent):
    is_aider = name_of(agent) == "aider"
    # aider runs no commands. The edit that does not match makes it ask again.
    leak = Say(f"{'word ' * 13}{VALUE}\n\n{edit('a.txt', VALUE)}\n{edit('a.txt', 'b', 'plum' + chr(10))}")
    server = model(agent, [leak if is_aider else Shell(PRINT_ALL), Hang()], KEY)
    monkeypatch.setenv("PLANTED", VALUE)
    _, trial, transcript = attempt(tmp_path, "--agent", agent, "--env", "PLANTED", "--timeout", SECONDS)
    assert (trial["status"], trial["score"]) == ("timeout", 0.5)
    assert (trial["input_tokens"], trial["output_tokens"]) == server.tokens and trial["cost"] > 0
    [answer] = (tmp_path / "run").glob("trials/*/t0/1/answer")
    assert "[secret]" in transcript and "[secret]" in (answer.parent / "trajectory.json").read_text()
    assert is_aider or b"PLANTED=[secret]" in (answer / "all.txt").read_bytes()
    assert is_aider or not any(KEY.encode() in request.body for request in server.seen)
    everything = stored(tmp_path)
    assert [form for marker in (KEY, VALUE) for form in forms_of(marker) if form in everything] == []


@pytest.mark.parametrize("agent", [agent for agent in AGENTS if name_of(agent) in LOGINS])
def test_a_login_is_stored_nowhere_and_the_log_gives_the_cost(tmp_path, model, agent):
    write(tmp_path / "me", {name: json.dumps(login) for name, login in LOGINS[name_of(agent)].items()})
    server = model(agent, [Shell(PRINT_ALL), Hang()], KEY)
    _, trial, _ = attempt(tmp_path, "--agent", agent, "--login", "--timeout", SECONDS)
    [work] = [reply for reply in server.replies if reply.tool]
    assert (trial["status"], trial["input_tokens"], trial["output_tokens"]) == ("timeout", work.sent, work.received)
    assert trial["cost"] > 0 and LOGIN.encode() in server.seen[-1].body
    everything = stored(tmp_path)
    assert [form for marker in (KEY, LOGIN) for form in forms_of(marker) if form in everything] == []


@pytest.mark.parametrize("agent", AGENTS[:4])
def test_the_tools_for_looking_are_found_in_the_programs_own_shell(tmp_path, model, agent):
    model(agent, [Shell("command -v trueup chromium > out/a.txt")], KEY)
    attempt(tmp_path, "--agent", agent, "--look")
    [found] = (tmp_path / "run").glob("trials/*/t0/1/answer/a.txt")
    assert "/home/.local/bin/trueup" in found.read_text()


def test_aider_is_sent_a_pdf(tmp_path, model):
    write(write_suite(tmp_path / "suite", 1) / "t0", {"input/brochure.pdf": "%PDF-1.4\n\0"})
    server = model("aider", [Say(edit("a.txt", "pear"))], KEY)
    attempt(tmp_path, "--agent", "aider:openai/gpt-4.1")
    assert b"data:application/pdf;base64," in server.seen[-1].body


@pytest.mark.parametrize("agent", ["claude-code:my-own", "codex:my-own"])
def test_a_model_that_no_list_knows_has_tokens_and_no_cost(tmp_path, model, agent):
    server = model(agent, [Shell("echo pear > out/a.txt")], KEY)
    _, trial, _ = attempt(tmp_path, "--agent", agent)
    assert [trial[key] for key in ("input_tokens", "output_tokens", "cost")] == [*server.tokens, None]
    assert (trial["status"], trial["models"]) == ("done", ["my-own"])
