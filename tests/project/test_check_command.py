import json
import socket
import sys
from xml.etree import ElementTree

import pytest
from support.cli import trueup

QUICK = 'viewports = "800x300"\nonly = ["contrast", "small-text"]\n'


@pytest.fixture
def project(tmp_path):
    (tmp_path / "dist").mkdir()
    (tmp_path / "dist" / "index.html").write_text("<h1>Welcome home</h1>")
    (tmp_path / "dist" / "pale.html").write_text('<p style="color:#ccc">Pale text</p>')

    def write(text, encoding="utf-8"):
        (tmp_path / "trueup.toml").write_text(text, encoding)
        return tmp_path

    return write


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_the_server_is_started_for_every_route_and_stopped_after(project, tmp_path):
    port = free_port()
    command = json.dumps(f'"{sys.executable}" -m http.server {port} -b 127.0.0.1 -d dist')
    folder = project(
        f'{QUICK}routes = ["/", "pale.html"]\n[server]\ncommand = {command}\nurl = "http://127.0.0.1:{port}"'
    )
    result = trueup("check", folder, "--json", "--junit", tmp_path / "a.xml")
    assert result.status == 1
    assert [(one["route"], one["check"]) for one in result.json["findings"]] == [("pale.html", "contrast")]
    assert [suite.get("failures") for suite in ElementTree.parse(tmp_path / "a.xml").iter("testsuite")] == ["0", "1"]
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


def test_a_baseline_excuses_findings_but_not_a_design(project):
    text = f'{QUICK}root = "dist"\nbaseline = "known.json"\n[[routes]]\npath = "/pale"\n'
    assert trueup("check", project(text, "utf-16"), "--update-baseline").status == 0
    result = trueup("check", project(text + 'design = "dist/index.html"'), "--json")
    assert result.status == 1
    new, known = ([one["check"] for one in result.json[key]] for key in ("findings", "known"))
    assert (new[0], known) == ("design", ["contrast"])


def test_a_route_adds_its_thresholds_and_headers_to_those_of_the_file(project, server, monkeypatch):
    running = server({"/": '<p style="color:#ccc">Pale text</p>'})
    monkeypatch.setenv("TOKEN", "abc")
    route = '[[routes]]\npath = "/"\nchecks.small-text.minimum = 20\nheaders = { X-Token = "${TOKEN}" }'
    result = trueup(
        "check", project(f'{QUICK}checks.contrast.minimum = 1\nserver.url = "{running.url}"\n{route}'), "--json"
    )
    assert (result.status, [one["check"] for one in result.json["findings"]]) == (0, ["small-text"])
    assert running.seen[0].headers["x-token"] == "abc"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("routes = [", "not valid TOML"),
        ("", "routes is missing"),
        ('routs = ["/"]', "Did you mean 'routes'?"),
        ('format = 2\nroutes = ["/"]', "Upgrade trueup"),
        ('routes = ["/", "/"]', "twice"),
        ('[server]\nurl = "http://127.0.0.1:{port}"\nroutes = ["/"]', "top of the file"),
        ('[[routes]]\npath = "/"\ndesign = "gone.png"', "gone.png does not exist"),
        ('routes = ["/"]\n[checks.overlap]\nshar = 1', "Did you mean 'share'?"),
        ('routes = ["/"]\n[server]\nurl = "http://127.0.0.1:{port}"', "Start the server"),
        ('routes = ["/"]\n[server]\nurl = "http://127.0.0.1:{port}"\ncommand = "echo no vite && exit 7"', "no vite"),
    ],
)
def test_a_mistake_in_the_file_is_named(project, text, said):
    result = trueup("check", project(text.format(port=free_port())))
    assert result.status == 2
    assert said in result.err


@pytest.mark.parametrize(
    ("script", "failed"),
    [
        (None, ["/prcing", "/plans/pro"]),
        ("document.querySelector('p').textContent = crypto.randomUUID()", ["/prcing", "/plans/pro"]),
        ("if (location.pathname == '/plans/pro') document.querySelector('h1').textContent = 'Pro'", ["/prcing"]),
    ],
    ids=["no script", "unrelated script", "router"],
)
def test_a_route_that_only_gets_the_home_page_fails(project, script, failed):
    folder = project(f'{QUICK}root = "dist"\nroutes = ["/prcing", "/plans/pro"]')
    (folder / "dist/index.html").write_text(
        "<h1>Home</h1><p>Hello</p>" + (f"<script>{script}</script>" if script else "")
    )
    result = trueup("check", folder, "--json")
    assert result.status == 1
    assert [(one["route"], one["check"]) for one in result.json["findings"]] == [(one, "http-error") for one in failed]


def test_a_journey_cannot_go_to_a_path_that_a_scriptless_site_lacks(project):
    folder = project("")
    (folder / "steps.yaml").write_text("- goto: /pale\n- goto: /prcing")
    result = trueup("audit", folder / "dist", "--steps", folder / "steps.yaml", "--only", "contrast")
    assert result.status != 0 and "status 404" in result.out + result.err
