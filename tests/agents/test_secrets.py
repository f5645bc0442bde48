"""Granted values and written keys stay out of all that a run stores, and harmless values leave answers whole."""

import base64
import html
import json
import zipfile
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.cli import trueup
from support.runs import attempt, needs_bwrap

from trueup.agents.entrants import Entrant, find_config, make_config
from trueup.agents.secrets import in_variables

KEY = "Zq7made8Up9Value0abcXYZ"


def entrant(**given):
    config = make_config(**given)
    return Entrant(config, None, config.identity({}))


@given(st.text(st.characters(codec="utf-8"), min_size=4, max_size=12), st.binary(max_size=80))
def test_a_value_is_struck_in_its_common_encodings(middle, before):
    value = f"Zq7{middle}9xK"
    secrets, escaped = in_variables({"ANYTHING": value}), json.dumps(value)[1:-1]
    forms = (value, escaped, json.dumps(escaped)[1:-1], quote(value), quote_plus(value), html.escape(value))
    for form in (*forms, value.encode().hex(), base64.b64encode(value.encode()).decode()):
        assert secrets.strike(f"( {form} )") == "( [secret] )"
    for encode in (base64.encodebytes, base64.urlsafe_b64encode):
        assert b"[secret]" in secrets.strike_answer(encode(before + value.encode() + b" and more"))


def test_harmless_values_leave_an_answer_whole():
    page = b'<h1>Northwind</h1><input type="password" class="dark production" style="width:3000px;color:#2563eb">1'
    passed = {"DEBUG": "1", "NODE_ENV": "production", "THEME": "dark", "PORT": "3000", "DB_PASS": "password"}
    secrets = in_variables(passed) | in_variables({"BRAND": "Northwind", "INK": "#2563eb"}, are_written=True)
    assert secrets.strike_answer(page) == page
    assert secrets.strike("DEBUG=1 PORT=3000 Northwind") == "DEBUG=1 PORT=[secret] [secret]"


@pytest.mark.parametrize(
    ("key", "command"),
    [
        ("swordfish", "tool --password {}"),
        ("two words", "DB_PASS='{}' tool"),
        ("abc123", "tool --api-key={} --fast"),
        ("abc123", "curl -H 'Authorization: Bearer {}' x"),
        ("abc123", "curl -H 'x-api-key: {}' x"),
        ("abc123", "curl -u me:{} x"),
        ("abc123", """tool '{{"apiKey": "{}"}}'"""),
        ("p%40ss1", "tool postgres://me:{}@db/app"),
        ("abc123", "tool 'http://localhost/v1?key={}&a=1'"),
        ("sk-made-up-for-a-test", "tool {}"),
    ],
)
def test_a_key_in_a_command_is_in_neither_the_record_nor_the_fingerprint(key, command):
    one, other = (entrant(command=command.format(text)) for text in (key, key + "2"))
    assert one.record(one.identity)["command"] == command.format("[secret]")
    assert one.fingerprint == other.fingerprint


@pytest.mark.parametrize(
    "command",
    [
        "tool --max-tokens 4096 --model claude-sonnet-4-5-20250929 --key-file /etc/a.pem --api-key $MY_KEY",
        "python3 -c 'print(sorted([], key=lambda one: one))'",
        f"echo '<p>Password: forgotten</p><img src=\"data:image/png;base64,{KEY}\">' > out/index.html",
    ],
)
def test_a_command_with_no_key_is_recorded_as_it_is(command):
    one = entrant(command=command)
    assert one.record(one.identity) == one.identity


def test_a_key_in_a_setting_or_a_models_address_is_not_recorded():
    model = f"openai:small@http://localhost:8000/{KEY}/v1"
    one = entrant(harness="aider", model=model, settings={"openai-api-key": "abc123", "effort": "high"})
    assert one.record(one.identity)["settings"] == {"openai-api-key": "[secret]", "effort": "high"}
    assert KEY not in json.dumps(one.record(one.identity)) + find_config(f"model:{model}").name


def test_a_key_in_a_judges_address_is_refused(tmp_path):
    result = trueup("run", tmp_path, "--agent", "noop", "--judge", "openai:m@http://localhost:9/sk-made-up-for-a-test")
    assert result.status == 2 and "takes no key" in result.err and "sk-made" not in result.err


@needs_bwrap
def test_no_secret_is_stored_exported_or_printed_and_the_run_resumes(tmp_path, monkeypatch):
    monkeypatch.setenv("DB_PASS", "hunter2")
    monkeypatch.setenv("DATABASE_URL", "postgres://me:open%2Fsesame@db/app")
    leaks = f"echo open/sesame > out/$DB_PASS; printf '%0290d ' 0 >&2; echo {KEY} >&2"
    command = f"env | tee out/a.txt; {leaks}; false --token abc123x"
    grants = ("--env", "DB_PASS", "--env", "DATABASE_URL", "--env", "OTHER=written-9-down")
    exports = [word for name in ("t.csv", "t.json", "b.zip") for word in ("--export", tmp_path / name)]
    result, trial, transcript = attempt(tmp_path, "--command", command, *grants, *exports)
    assert trial["reason"].endswith("0 [secret]") and "DATABASE_URL=[secret]\n" in transcript
    assert trueup("view", tmp_path / "run", "--export", tmp_path / "site").status == 0
    zipfile.ZipFile(tmp_path / "b.zip").extractall(tmp_path / "bundle")
    resumed = attempt(tmp_path, "--command", command.replace("abc123x", "abc123y"), *grants)[0]
    assert resumed.status == 0 and "1 done, 0 to run" in resumed.err
    refused = attempt(tmp_path, "--command", command, *grants[:-1], "OTHER=written-8-down")[0]
    assert refused.status == 2 and "has another agent" in refused.err
    stored = "".join(f"{path}{path.read_text('latin-1')}" for path in tmp_path.rglob("*") if path.is_file())
    printed = "".join(one.out + one.err for one in (result, resumed, refused))
    assert not [one for one in ("hunter2", "sesame", "written-9", "abc123", KEY[:8]) if one in stored + printed]
