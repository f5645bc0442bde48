"""These tests start the real agent programs. `scripts/test-agents.sh` installs them, and runs the tests offline."""

import os

import psutil
import pytest
from support.agent_models import AgentModel

from trueup.agents.preset import load_preset, preset_names, providers

PROGRAMS = os.environ.get("TRUEUP_AGENT_PROGRAMS")
collect_ignore_glob = [] if PROGRAMS else ["test_*.py"]


@pytest.fixture(autouse=True)
def nothing_but_loopback(tmp_path, monkeypatch):
    """Refuse to start a program that could reach a real provider, and keep this machine's keys and logins from it."""
    if others := [name for name, interface in psutil.net_if_stats().items() if interface.isup and name != "lo"]:
        pytest.fail(f"There is a network here ({', '.join(others)}). Run scripts/test-agents.sh.", pytrace=False)
    names = [name for one in providers().values() for name in (one.key, *one.addresses)]
    names += [name for preset in map(load_preset, preset_names()) for name in preset.env]
    for name in (*names, *(name for name in os.environ if name.lower().endswith("_proxy"))):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setitem(vars(load_preset("codex")), "hosts", ())
    monkeypatch.setenv("XDG_CACHE_HOME", os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))  # noqa: PTH111
    monkeypatch.setenv("HOME", str(tmp_path / "me"))
    monkeypatch.setenv("PATH", f"{PROGRAMS}/node_modules/.bin:{PROGRAMS}/aider/bin:{os.environ['PATH']}")


@pytest.fixture
def model(monkeypatch):
    """Starts a scripted model, and points an agent's provider at it: `model("codex", script, key)`."""
    started = []

    def start(agent, script, key):
        started.append(server := AgentModel(script))
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url + ("/v1" if agent.startswith("opencode") else ""))
        monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
        monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", server.url)
        for name in ("ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY"):
            monkeypatch.setenv(name, key)
        return server

    yield start
    for server in started:
        server.close()
