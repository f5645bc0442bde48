"""Each preset against a script that prints what its program prints. `tests/agent_programs` has the real ones."""

import json
import os
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.cli import trueup
from support.runs import attempt, needs_bwrap, write_suite
from support.tasks import write

from trueup.agents.entrants import find_config
from trueup.agents.grants import access_for
from trueup.agents.meter import OutputMeter
from trueup.agents.preset import load_preset, preset_names, providers
from trueup.core.errors import InputError

STEP = {"type": "step_finish", "part": {"cost": 0.125, "tokens": {"input": 400, "output": 100, "cache": {"read": 200}}}}
CLAUDE = {
    "big": {"inputTokens": 60, "cacheCreationInputTokens": 300, "cacheReadInputTokens": 800, "outputTokens": 150},
    "small": {"inputTokens": 40, "outputTokens": 50},
}
WORKS = {
    "claude-code": [
        {"type": "assistant", "message": {"content": "A rate limit banner.", "usage": {"input_tokens": 5}}},
        {"type": "result", "is_error": False, "total_cost_usd": 0.25, "modelUsage": CLAUDE},
    ],
    "codex": [
        {"type": "turn.completed", "usage": {"input_tokens": 600, "cached_input_tokens": 9, "output_tokens": 100}}
    ]
    * 2,
    "gemini": [{"type": "result", "status": "success", "stats": {"input_tokens": 1200, "total_tokens": 1400}}],
    "opencode": [STEP, STEP],
    "aider": [
        "litellm.RateLimitError: slow down",
        "Tokens: 1.2k sent, 800 cache hit, 200 received. Cost: $0.25 message, $0.25 session.",
    ],
}
REFUSED = {
    "claude-code": (1, {"type": "result", "is_error": True, "result": "Invalid API key. Please run /login"}),
    "codex": (1, {"type": "turn.failed", "error": {"message": "You've hit your usage limit."}}),
    "gemini": (1, {"type": "result", "status": "error", "error": {"message": "RESOURCE_EXHAUSTED"}}),
    "opencode": (0, {"type": "error", "error": {"name": "ProviderAuthError", "data": {"message": "No."}}}),
    "aider": (0, "litellm.AuthenticationError: invalid x-api-key"),
}


def text_of(events):
    return "".join(f"{event if isinstance(event, str) else json.dumps(event)}\n" for event in events)


@pytest.fixture(autouse=True)
def nothing_real(tmp_path, monkeypatch):
    """None of this machine's keys, logins or programs can be picked up."""
    for name in (name for one in providers().values() for name in (one.key, *one.addresses)):
        monkeypatch.delenv(name, raising=False)
    for preset in map(load_preset, preset_names()):
        for name in preset.env:
            monkeypatch.delenv(name, raising=False)
        program = write(tmp_path / "bin", {preset.program: "#!/bin/sh\nexit 1"}) / preset.program
        program.chmod(0o755)
    for name in ("ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY"):
        monkeypatch.setenv(name, f"made-up-{name}")
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")


def imitate(folder, harness, events, status=0, then=""):
    script = f"""#!/bin/sh
[ "$1" = --version ] && echo "tool 2.1.7 (build)" && exit
printf '%s\\n' "$@" > out/a.txt; cat > out/stdin.txt; {then}
cat <<'END'
{text_of(events)}END
exit {status}
"""
    write(folder / "bin", {load_preset(harness).program: script})


def kept(folder, name):
    return next((folder / "run").glob(f"trials/*/t0/1/answer/{name}")).read_text()


@needs_bwrap
@pytest.mark.parametrize("harness", preset_names())
def test_a_preset_passes_its_model_and_the_instruction_and_reads_the_usage(tmp_path, harness):
    imitate(tmp_path, harness, WORKS[harness])
    _, trial, _ = attempt(tmp_path, "--agent", f"{harness}:big-1")
    cost = None if harness in ("codex", "gemini") else 0.25
    assert [trial[key] for key in ("status", "input_tokens", "output_tokens", "cost")] == ["done", 1200, 200, cost]
    assert trial["agent"] == f"{harness}-big-1" and "big-1\n" in kept(tmp_path, "a.txt")
    assert "Build it.\n\n## Delivery rules" in kept(tmp_path, "stdin.txt" if harness == "claude-code" else "a.txt")


@needs_bwrap
@pytest.mark.parametrize("harness", preset_names())
def test_a_refused_login_or_a_spent_quota_is_never_scored(tmp_path, harness):
    status, event = REFUSED[harness]
    imitate(tmp_path, harness, [event], status)
    result, trial, transcript = attempt(tmp_path, "--agent", harness)
    assert (result.status, trial["status"], trial["score"], transcript) == (3, "error", None, text_of([event]))


@needs_bwrap
def test_running_out_of_turns_is_the_agents_own_failure(tmp_path):
    last = {"type": "result", "subtype": "error_max_turns", "is_error": True, "modelUsage": CLAUDE}
    imitate(tmp_path, "claude-code", [WORKS["claude-code"][0], last], 1)
    _, trial, _ = attempt(tmp_path, "--agent", "claude-code")
    assert (trial["status"], trial["score"], trial["reason"]) == ("failed", 0.5, "exit status 1: error_max_turns")


@needs_bwrap
def test_a_configuration_reaches_the_program_and_all_of_it_is_in_the_fingerprint(tmp_path):
    config = "harness: claude-code\nsettings: {effort: high}\ndisabled_tools: Bash\nskills: [taste]\nversion: 2.1.7\n"
    write(tmp_path, {"careful.yaml": config, "taste/SKILL.md": "Be calm."})
    imitate(tmp_path, "claude-code", WORKS["claude-code"], then="cp ~/.claude/skills/taste/SKILL.md out/")
    assert attempt(tmp_path, "--agent", tmp_path / "careful.yaml")[1]["agent"] == "careful"
    assert kept(tmp_path, "a.txt").endswith("--effort=high\n--disallowedTools=WebSearch,WebFetch,Bash\n")
    assert kept(tmp_path, "SKILL.md") == "Be calm."
    for change, said in (
        ({"careful.yaml": config.replace("high", "low")}, "settings was {'effort': 'high'} and is {'effort': 'low'}"),
        ({"careful.yaml": config.replace("Bash", "Edit")}, "disabled_tools was ['Bash'] and is ['Edit']"),
        ({"careful.yaml": config.replace("2.1.7", "2.0.0")}, "pinned to claude-code 2.0.0, and 2.1.7 is installed"),
        ({"careful.yaml": config, "taste/SKILL.md": "Be loud."}, "skill taste has changed"),
    ):
        assert said in attempt(write(tmp_path, change), "--agent", tmp_path / "careful.yaml")[0].err


@needs_bwrap
def test_tools_are_switched_off_in_a_settings_file_where_there_is_no_flag(tmp_path):
    imitate(tmp_path, "gemini", WORKS["gemini"], then="cp ~/.gemini/settings.json out/")
    attempt(tmp_path, "--agent", "gemini")
    assert json.loads(kept(tmp_path, "settings.json")) == {
        "tools": {"exclude": ["google_web_search", "web_fetch"]},
        "security": {"auth": {"selectedType": "gemini-api-key"}},
    }


@needs_bwrap
def test_a_program_that_cannot_start_is_found_out_before_the_run(tmp_path):
    result = trueup("run", write_suite(tmp_path / "suite", 1), "--agent", "codex", "--out", tmp_path / "run")
    assert result.status == 3 and "`codex --version` fails" in result.err and not (tmp_path / "run").exists()


def test_only_the_models_own_provider_is_granted(monkeypatch):
    for name in ("ANTHROPIC_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, "made-up")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://localhost:8000/v1")
    access = access_for(find_config("aider:openai/small"), load_preset("aider"))
    [upstream] = access.upstreams
    assert "ANTHROPIC_API_KEY" not in access.env and not access.hosts
    assert (upstream.url, upstream.keys) == ("http://localhost:8000/v1", {access.env["OPENAI_API_KEY"]: "made-up"})


@pytest.mark.parametrize("harness", preset_names())
def test_a_program_holds_a_stand_in_unless_the_key_is_granted_by_name(monkeypatch, harness):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "made-up-token")
    config = find_config(f"{harness}:openai/small")
    assert "made-up" not in str(access_for(config, load_preset(harness)).env)
    named = config.model_copy(update={"env": ("ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY")})
    access = access_for(named, load_preset(harness))
    assert "stand-in" not in str(access.env) and access.hosts and not access.upstreams


@needs_bwrap
def test_a_cost_of_nothing_is_unknown(tmp_path):
    imitate(tmp_path, "opencode", [{**STEP, "part": {**STEP["part"], "cost": 0}}])
    assert [attempt(tmp_path, "--agent", "opencode")[1][key] for key in ("input_tokens", "cost")] == [600, None]


@pytest.fixture
def logins(tmp_path, monkeypatch):
    files = [name[2:] for preset in map(load_preset, preset_names()) for name in preset.credentials]
    monkeypatch.setenv("HOME", str(write(tmp_path / "me", dict.fromkeys(files, '{"token": "made-up-login-1"}'))))


@pytest.mark.parametrize("harness", preset_names())
def test_a_login_is_granted_only_when_asked_for_and_then_without_the_key(logins, monkeypatch, harness):
    config, preset = find_config(harness), load_preset(harness)
    access = access_for(config, preset)
    assert not access.credentials and "chatgpt.com" not in map(str, access.hosts)
    assert any(name.endswith("_API_KEY") for name in access.env)
    if preset.credentials:
        access = access_for(config.model_copy(update={"login": True}), preset)
        assert len(access.credentials) == 1 and access.env == preset.variables
    for provider in providers().values():
        monkeypatch.delenv(provider.key, raising=False)
    with pytest.raises(InputError, match=r"has no key\. Export \w+_API_KEY") as refusal:
        access_for(config, preset)
    assert ("--login" in str(refusal.value)) == bool(preset.credentials)


@needs_bwrap
def test_codex_gets_the_key_and_address_where_it_reads_them_or_else_the_login(tmp_path, logins, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "http://localhost:8000/v1")
    imitate(tmp_path, "codex", WORKS["codex"], then='echo "key=$CODEX_API_KEY"; cat ~/.codex/auth.json 2>/dev/null')
    assert attempt(tmp_path, "--agent", "codex")[2].startswith('key=[secret]\n{"type"')
    assert "-c\nopenai_base_url=http://127.0.0.1:" in kept(tmp_path, "a.txt")
    shutil.rmtree(tmp_path / "run")
    assert attempt(tmp_path, "--agent", "codex", "--login")[2].startswith('key=\n{"token": "[secret]"}')


def test_a_prompt_stays_one_argument_whatever_it_holds():
    prompt = '--help {model} $(id) "\n'
    assert load_preset("codex").words(find_config("codex:m"), prompt, [], [])[-2:] == ["--", prompt]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("harness: codex\nmodle: x", "line 2: .*'model'"),
        ("harness: kodex", "line 1: .*Did you mean 'codex'"),
        ("harness: noop\nmodel: x", "line 2: The harness noop takes no model"),
        ("command: x\nenv: [MY_API_KEY=abc]", "line 2: .*Export it, and give only its name"),
        ("harness: aider\nlogin: true", "line 2: .*no saved login"),
        ("format: 2\nfuture: 1", "newer trueup"),
        ("", "agent.yaml"),
    ],
)
def test_a_mistake_in_a_configuration_has_its_line(tmp_path, text, said):
    with pytest.raises(InputError, match=said):
        find_config(str(write(tmp_path, {"agent.yaml": text}) / "agent.yaml"))


@given(st.sampled_from(sorted(WORKS)), st.binary(max_size=60), st.integers(1, 40))
def test_usage_is_the_same_however_the_output_is_cut_and_whatever_lies_between(harness, junk, size):
    odd = b'{"type": "result", "usage": [1], "stats": {"input_tokens": NaN}}\n{"type": "step_finish", "part": 1}\n'
    meter, data = OutputMeter(load_preset(harness)), junk + b"\n" + odd + text_of(WORKS[harness]).encode()
    for start in range(0, len(data), size):
        meter.feed(data[start : start + size])
    assert (meter.totals["input_tokens"], meter.totals["output_tokens"], meter.failure) == (1200, 200, "")
