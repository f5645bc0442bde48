import json
import shutil
import threading
from pathlib import Path

import numpy as np
import pytest
from support.cli import trueup
from support.server import Server

from trueup.storage.pictures import encode_png
from trueup.tasks.grade_file import load_grade
from trueup.tasks.loader import load_task

SAMPLE = Path(__file__).parents[1] / "samples" / "sealed"
SMALL = ("--viewport", "480x240")
SECRETS = {
    "password": "hunter2-in-the-address",
    "query": "q7Zk91xTokenInQuery",
    "cookie": "c00kie5essionValue",
    "header": "h3aderApiKey77",
    "issued": "i55uedAccessToken99",
}
PAGE = """<!doctype html><html lang="en"><title>Tide tables</title><link rel="stylesheet" href="/style">
<header><h1>Tide tables</h1><p>Served from <span id="host"></span></p>
<button aria-expanded="false" onclick="more.hidden = false">Details</button>
<button aria-expanded="false" onclick="fetch('/wipe', {method: 'POST'}); more.hidden = false">Reset</button>
<p id="more" hidden>Spring tides follow the full moon.</p></header>
<main><h2 id="port"></h2><img src="/wave.png?token=%(query)s" alt="A wave" width="40" height="20"></main>
<script>
  host.textContent = location.href.split("?")[0];
  fetch("/session").then((r) => r.json())
    .then(({ access_token }) => fetch(`/port?access_token=${access_token}`))
    .then((r) => r.text()).then((text) => { port.textContent = text });
</script>"""


def site(request):
    if request.headers.get("x-api-key") != SECRETS["header"] or "authorization" not in request.headers:
        return 401, {}, "Log in"
    return 200, {"Set-Cookie": f"sid={SECRETS['cookie']}; HttpOnly"}, PAGE % SECRETS


ROUTES = {
    "/": (302, {"Location": f"/tides/?token={SECRETS['query']}"}, ""),
    "/tides/": site,
    "/style": (301, {"Location": "/css/v2/site.css"}, ""),
    "/css/v2/site.css": (
        200,
        {"Content-Type": "text/css"},
        "body { margin: 0; font: 14px Inter } h1, h2, p { margin: 4px } header { background: #cfe8fc url(wave.png) "
        "no-repeat right top } main { height: 150px; padding-top: 60px; background: #fde68a }",
    ),
    "/css/v2/wave.png": (200, {"Content-Type": "image/png"}, encode_png(np.full((60, 90, 3), 40, np.uint8))),
    "/wave.png": (200, {"Content-Type": "image/png"}, encode_png(np.full((2, 4, 3), 90, np.uint8))),
    "/session": lambda request: (
        200,
        {"Content-Type": "application/json"},
        json.dumps({"access_token": SECRETS["issued"], "echo": request.headers.get("cookie")}),
    ),
    "/port": lambda request: "Falmouth" if SECRETS["issued"] in request.path else (403, {}, ""),
}


@pytest.fixture(scope="module")
def sealed(tmp_path_factory):
    """A page behind a login, sealed. Its server is off by the time that a test runs."""
    task, server = tmp_path_factory.mktemp("sealed") / "tides", Server(ROUTES)
    url = f"http://ada:{SECRETS['password']}@{server.host}/"
    result = trueup("seal", url, "--out", task, *SMALL, "--header", f"X-Api-Key: {SECRETS['header']}", "--json")
    server.close()
    assert result.status == 0, result.err
    return task, result, server


def files_of(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_each_screen_replays_as_it_was_live(sealed):
    report = sealed[1].json
    assert report["status"] == "sealed"
    assert {one["id"]: one["ssim"] > 0.999 for one in report["states"]} == dict.fromkeys(
        ("mobile-top", "mobile-middle", "mobile-end", "mobile-click-details"), True
    )
    assert b"Falmouth" in (sealed[0] / "solution/states/mobile-top/dom.html").read_bytes()


def test_no_credential_is_kept_or_printed(sealed):
    task, result, _ = sealed
    everything = files_of(task) | {"output": (result.out + result.err).encode()}
    assert [
        (name, kind) for name, data in everything.items() for kind in SECRETS if SECRETS[kind].encode() in data
    ] == []
    assert b"cookie" not in everything["solution/seal.json"].lower()


def test_drafting_tells_the_server_nothing(sealed):
    assert {request.method for request in sealed[2].seen} == {"GET"}


def test_the_agent_sees_the_copy_and_neither_the_address_nor_the_assets(sealed, tmp_path):
    assert trueup("task", "workspace", sealed[0], "--out", tmp_path).status == 0
    given = files_of(tmp_path)
    assert given.keys() - {".trueup"} == {
        "instruction.md",
        "input/brief.md",
        "input/manifest.json",
        "input/script.yaml",
    }
    assert not [name for name, data in given.items() if b"127.0.0.1" in data or b"wave.png" in data]
    assert b'h2 "Falmouth"' in given["input/brief.md"]
    assert b"Spring tides follow the full moon." in given["input/brief.md"]


@pytest.mark.slow
def test_the_task_is_valid_with_the_server_off(sealed):
    (result,) = trueup("task", "validate", sealed[0], "--json").json["tasks"]
    assert (result["problems"], result["solution"], result["start"]) == ([], 1, 0)
    assert result["skipped"].keys() == {"content-1", "content-2", "layout-1", "behaviour-1"}


def test_the_static_snapshot_looks_right_and_does_nothing(sealed, tmp_path):
    (tmp_path / "clone").mkdir()
    shutil.copy(sealed[0] / "solution/index.html", tmp_path / "clone")
    report = trueup("grade", sealed[0], tmp_path / "clone", "--out", tmp_path / "out", "--json").json
    failed = {item["id"] for item in report["items"] if item["status"] == "fail"}
    assert failed == {"looks-mobile-click-details", "does-mobile-click-details"}
    figures = load_grade(tmp_path / "out").figures
    assert figures == report["figures"]
    assert (figures["element_ratio"], figures["dom"]) == (1, 1)
    assert 0 < figures["pixel_diff"] < 0.1 < 0.8 < figures["fidelity"] < 1
    original = load_task(sealed[0]).spec.items[6].checks[0]["self-contained"]["original_bytes"]
    assert figures["byte_ratio"] == (tmp_path / "clone/index.html").stat().st_size / original


def test_a_sealed_task_is_not_written_over_unasked(sealed):
    before = files_of(sealed[0])
    refused = trueup("seal", sealed[2].url, "--out", sealed[0])
    unreachable = trueup("seal", f"{sealed[2].url}/?token={SECRETS['query']}", "--out", sealed[0], "--force")
    assert (refused.status, unreachable.status) == (2, 2)
    assert "--force" in refused.err
    assert "cannot be reached" in unreachable.err
    assert SECRETS["query"] not in unreachable.err
    assert files_of(sealed[0]) == before


@pytest.mark.slow
def test_a_page_that_never_goes_idle_is_sealed_as_it_stands(server, tmp_path):
    page = """<h1>Live scores</h1><img src="http://cdn.invalid/a.png" alt="">
    <button onclick="this.textContent = 'Stopped'">Stop</button>
    <script>(async () => { for (;;) await fetch('/poll') })(); fetch('/wait')</script>"""
    (tmp_path / "brief.md").write_bytes("Scores, with a café.\r\n".encode("utf-16"))
    (tmp_path / "script.yaml").write_text("interactions: []")
    given = ("--brief", tmp_path / "brief.md", "--script", tmp_path / "script.yaml", "--with-screenshots")
    over = threading.Event()
    live = server({"/": page, "/poll": "0", "/wait": lambda _: str(over.wait(300))})
    report = trueup("seal", live.url, "--out", tmp_path / "task", *SMALL, *given, "--json").json
    over.set()
    assert report["status"] == "never-idle"
    said = {one["check"]: one["message"] for one in report["findings"]}
    assert "/poll and 1 more" in said["never-idle"]
    assert "--allow-host cdn.invalid" in said["incomplete"]
    assert (tmp_path / "task/input/brief.md").read_text("utf-8") == "Scores, with a café.\n"
    assert list(load_task(tmp_path / "task").spec.renders) == ["input/screens/mobile-top.png"]


@pytest.mark.parametrize(
    ("page", "script", "says"),
    [
        ((403, {}, "<h1>No</h1>"), "interactions: []", "status 403. Log in"),
        ("<body></body>", "interactions: []", "shows nothing"),
        ("<h1>Hi</h1>", "- click: {text: Missing}", "step-1 fails at 480x240"),
        ("<h1>Hi</h1>", "- mock: {url: 'http://127.0.0.1/api'}\n- reload", "must not learn the address"),
        ("<h1>Hi</h1>", "interactions: [{id: top, steps: [reload]}]", "line 1: the id 'top' is taken"),
        ("<h1>Hi</h1>", "format: 2\ninteractions: []", "newer trueup"),
    ],
)
def test_what_cannot_be_sealed_is_refused_and_leaves_nothing(server, tmp_path, page, script, says):
    (tmp_path / "script.yaml").write_text(script)
    live = server({"/": page})
    result = trueup("seal", live.url, "--out", tmp_path / "task", *SMALL, "--script", tmp_path / "script.yaml")
    assert (result.status, says in result.err) == (2, True), result.err
    assert [entry.name for entry in tmp_path.iterdir()] == ["script.yaml"]


def test_a_page_past_the_size_limit_is_refused(server, tmp_path):
    live = server({"/": '<h1>Big</h1><img src="/big.png">', "/big.png": (200, {}, b"x" * 500_000)})
    result = trueup("seal", live.url, "--out", tmp_path / "task", *SMALL, "--limit", "submission_mb=1")
    assert (result.status, "--limit submission_mb=N" in result.err) == (2, True)


def test_the_stored_sample_still_replays_and_grades():
    report = trueup("grade", SAMPLE, SAMPLE / "solution", "--json").json
    assert report["score"] == 1
    assert report["figures"]["byte_ratio"] == 1


def test_a_wrong_clone_is_told_what_differs(tmp_path):
    (tmp_path / "index.html").write_text('<link rel="stylesheet" href="a.css"><h2>Tide tables</h2><i>x</i><i>y</i>')
    (tmp_path / "a.css").write_text("h2 { color: red }")
    # A seal that is not the task's own is just more files.
    shutil.copytree(SAMPLE / "solution/responses", tmp_path / "responses")
    (tmp_path / "seal.json").write_text("{}")
    items = {item["id"]: item for item in trueup("grade", SAMPLE, tmp_path, "--json").json["items"]}
    said = {id: " ".join(finding["message"] for finding in item["findings"]) for id, item in items.items()}
    assert 'button "details" is missing' in said["accessibility-tree"]
    assert "the page draws 2 <i>; the original draws 0" in said["tag-cosine"]
    assert "asks for /a.css" in said["one-file"]
    assert items["does-desktop-click-details"]["score"] == 0


@pytest.mark.parametrize(
    ("name", "change", "says"),
    [
        ("responses/*", lambda data: data + b" ", "has changed"),
        ("seal.json", lambda data: data.replace(b'"format": 1', b'"format": 3'), "newer trueup"),
        ("seal.json", lambda data: data[:50], "is damaged"),
    ],
)
def test_a_damaged_seal_is_refused_and_not_scored(tmp_path, name, change, says):
    task = shutil.copytree(SAMPLE, tmp_path / "task")
    for file in (task / "solution").glob(name):
        file.write_bytes(change(file.read_bytes()))
    result = trueup("audit", task / "solution", *SMALL, "--only", "blank-page", "--out", tmp_path / "out")
    assert (result.status, says in result.err) == (2, True), result.err
