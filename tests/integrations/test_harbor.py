import contextlib
import json
import os
import shlex
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from support.cli import trueup
from support.manual import example, path_with_trueup
from support.tasks import write, write_task

from trueup.browser.discovery import find_bwrap

TITLE = 'The "shop" \\ 😀\n[agent]'
TASK = f"""
title: {json.dumps(TITLE, ensure_ascii=False)}
answer: {{folder: "it's $HOME"}}
renders:
  input/shop.png: {{}}
items:
  - {{id: price, weight: 3, journey: [{{expect: {{text: $29}}}}]}}
  - {{id: script, weight: 1, checks: [{{command: {{run: sh script.sh}}}}]}}
"""
# It passes only where the answer's programs can write their own folder, and can touch nothing of the verifier's.
SCRIPT = "touch own && ! ls /tests && ! ls /var/cache/trueup/renders && ! touch /logs/verifier/reward.txt"


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    home = tmp_path_factory.mktemp("harbor")
    files = {"hidden/key.txt": "only for the verifier", "solution/script.sh": SCRIPT, "start/old.txt": "to be deleted"}
    files["solution/.env"] = "KEY=private"
    write_task(home / "my-task", TASK, files)
    with contextlib.chdir(home):
        command = example("integrations/harbor.md", "sh").replace("design-to-page/t01-pricing", "my-task")
        assert trueup(*shlex.split(command)[1:]).status == 0
    return home / "harbor-tasks/my-task"


def in_container(mounts, script):
    """This machine's files, with the given ones at the paths that they have under Harbor."""
    line = [find_bwrap(), "--unshare-pid", "--unshare-net", "--die-with-parent", "--dev", "/dev", "--proc", "/proc"]
    for path in Path("/").iterdir():
        if path.name not in ("dev", "proc", "var", *(name.split("/")[1] for name in mounts)):
            line += ["--symlink", path.readlink(), path] if path.is_symlink() else ["--bind", path, path]
    line += ["--perms", "755", "--dir", "/var", "--perms", "755", "--dir", "/var/cache", "--dir", "/logs"]
    for name, folder in mounts.items():
        folder.mkdir(exist_ok=True)
        line += ["--bind", folder, name]
    env = os.environ | {"PATH": path_with_trueup(), "TRUEUP_CACHE": "/var/cache/trueup"}
    return subprocess.run([*line, "bash", "-ec", script], env=env, capture_output=True, text=True)


@pytest.fixture
def mounts(exported, tmp_path):
    if find_bwrap() is None or os.geteuid() != 0:
        pytest.skip("the verifier runs as root, and this stand-in for its container needs bubblewrap")
    copies = {"/app": "environment/workspace", "/tests": "tests", "/solution": "solution"}
    made = {name: shutil.copytree(exported / source, tmp_path / name[1:]) for name, source in copies.items()}
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs").chmod(0o777)
    return {**made, "/logs/verifier": tmp_path / "logs", "/var/cache/trueup": tmp_path / "cache"}


def test_the_agents_container_holds_the_workspace_and_nothing_hidden(exported):
    files = {path.relative_to(exported / "environment") for path in (exported / "environment").rglob("*.*")}
    assert set(map(str, files)) == {
        "workspace/instruction.md",
        "workspace/input/shop.png",
        "workspace/it's $HOME/old.txt",
    }
    assert "trueup" not in (exported / "environment/Dockerfile").read_text()


def test_the_tasks_words_stay_words_in_the_settings(exported):
    settings = tomllib.loads((exported / "task.toml").read_text("utf-8"))
    assert settings["task"]["description"] == TITLE
    assert settings["artifacts"][0]["source"] == "/app/it's $HOME"
    assert settings["verifier"]["environment"]["network_mode"] == settings["agent"]["network_mode"] == "no-network"
    assert not list(exported.rglob(".env"))


def test_the_network_can_be_left_open_and_a_judges_key_is_not_written(tmp_path):
    write_task(tmp_path / "task", "answer: {page: null}\nitems: [{id: a, checks: [{command: {run: 'true'}}]}]")
    export = ("task", "export", tmp_path / "task", "--to", "harbor", "--out", tmp_path / "out")
    for address in ("http://localhost:9/v1?key=madeup", "http://localhost:9/token/madeup/v1"):
        refused = trueup(*export, "--judge", f"openai:m@{address}")
        assert refused.status == 2 and "madeup" not in refused.err and not (tmp_path / "out").exists()
    assert trueup(*export, "--open-network").status == 0
    assert "no-network" not in (tmp_path / "out/task/task.toml").read_text()


def test_the_solution_earns_the_whole_reward_with_its_programs_confined(mounts):
    done = in_container(mounts, "/tests/prepare.sh; /solution/solve.sh; /tests/test.sh")
    assert done.returncode == 0, done.stderr
    assert json.loads((mounts["/logs/verifier"] / "reward.json").read_text()) == {"reward": 1}, done.stdout
    assert (mounts["/logs/verifier"] / "grade/report.html").stat().st_mode & 0o004
    assert not (mounts["/app"] / "it's $HOME/old.txt").exists()


def test_our_own_failure_leaves_no_reward_and_an_oversized_answer_gets_none(mounts):
    reward = mounts["/logs/verifier"] / "reward.json"
    done = in_container(mounts, "TRUEUP_BROWSER=none /tests/test.sh")
    assert (done.returncode, reward.exists()) == (1, False)
    assert "TRUEUP_BROWSER" in done.stderr
    with (mounts["/app"] / "it's $HOME/huge").open("wb") as file:
        file.truncate(300_000_000)
    assert in_container(mounts, "/tests/test.sh").returncode == 0
    assert json.loads(reward.read_text()) == {"reward": 0}


def test_an_export_replaces_its_own_earlier_one_and_nothing_else(tmp_path):
    task = write_task(tmp_path / "suite/My Task", "items: [{id: a, journey: [{expect: {text: a}}]}]")
    export = ("task", "export", task, "--to", "harbor", "--json", "--out")
    first = Path(trueup(*export, tmp_path / "out").json["tasks"][0])
    assert trueup(*export, tmp_path / "out").status == 0
    write(first, {"stale.txt": ""})
    assert "my-task has changed" in trueup(*export, tmp_path / "out").err
    assert trueup(*export, tmp_path / "out", "--judge", "openai:a b", "--force").status == 0
    assert first.name == "my-task"
    assert not (first / "stale.txt").exists()
    assert "--judge 'openai:a b'" in (first / "tests/test.sh").read_text()

    write(tmp_path, {"mine/my-task/notes.txt": "Keep this."})
    for arguments, cause in (
        ((*export, tmp_path / "mine", "--force"), "is in the way"),
        ((*export, task / "out"), "lies in the task"),
        ((*export, tmp_path / "out", task), "Two tasks"),
        ((*export, tmp_path / "out", "--image", "a\nRUN b"), "does not name an image"),
    ):
        result = trueup(*arguments)
        assert result.status == 2
        assert cause in result.err
    assert (tmp_path / "mine/my-task/notes.txt").exists()
