import asyncio
import gc
import io
import json
import subprocess
import sys

import jsonschema
import psutil
import pytest
from PIL import Image
from support.model_server import Http, ModelServer, agrees
from support.tasks import SHOP, write_task

from trueup.api.episode import Episode
from trueup.core.errors import InputError, SystemFailure
from trueup.core.limits import raised_limits
from trueup.training import reward

NOTES = """
answer: {page: null}
items:
  - {id: greets, checks: [{file: {path: notes.txt, text: [hello]}}]}
  - {id: signs, checks: [{file: {path: notes.txt, text: [Ada]}}]}
"""


@pytest.fixture
def task(tmp_path):
    return write_task(tmp_path / "suite/notes", NOTES, {"start/notes.txt": "one\ntwo\n", "hidden/key.txt": "the key"})


def playing(task, script, **options):
    async def play():
        async with Episode(task, **options) as episode:
            await episode.reset()
            return await script(episode)

    return asyncio.run(play())


def write(path, content):
    return "write", {"file_path": path, "content": content}


def test_tools_are_listed_with_plain_schemas_and_pictures_are_optional():
    tools = Episode.list_tools(vision=True)
    names = ["bash", "glob", "grep", "ls", "read", "write", "edit", "multi_edit", "todo_write", "audit"]
    assert [tool.name for tool in tools] == [*names, "view", "compare"]
    assert [tool.name for tool in Episode.list_tools()] == names
    for tool in tools:
        jsonschema.Draft202012Validator.check_schema(tool.parameters)
        assert tool.description and "$ref" not in json.dumps(tool.parameters)


def test_every_text_tool_works_and_the_answer_is_graded(task):
    async def script(episode):
        notes = {"file_path": "out/notes.txt"}
        calls = [
            ("edit", {**notes, "old_string": "one", "new_string": "hello"}),
            ("multi_edit", json.dumps({**notes, "edits": [{"old_string": "two", "new_string": "three"}]})),
            write("out/more.md", "x"),
            ("read", notes),
            ("ls", {"path": "out"}),
            ("glob", {"pattern": "**/*.txt"}),
            ("grep", {"pattern": "thr.e"}),
            ("todo_write", {"todos": [{"content": "Sign", "status": "completed"}]}),
            ("bash", {"command": "wc -l < out/notes.txt"}),
        ]
        results = await asyncio.gather(*(episode.call(*call) for call in calls))
        folder, first = episode.workspace, await episode.finish()
        assert not folder.exists() and await episode.finish() is first
        with pytest.raises(InputError, match="has finished"):
            await episode.call("ls")
        assert "Build it." in await episode.reset()
        return [result.text for result in results[3:]], first, await episode.finish()

    texts, earned, afresh = playing(task, script)
    listed = ["more.md\nnotes.txt", "out/notes.txt", "out/notes.txt:2: three", "[x] Sign", "2"]
    assert texts == ["    1\thello\n    2\tthree", *listed]
    assert (earned.value, earned.complete, earned.to_json()["formula"], afresh.value) == (0.5, True, "weighted", 0)


def test_a_bad_call_gets_a_bounded_error_and_the_episode_lives(task):
    bad = [
        (("reed", {}), "Did you mean 'read'"),
        (("read", {"path": "x"}), "read takes file_path"),
        (("read", "{not json"), "not JSON"),
        (("read", {"file_path": "a\0b"}), "not a valid path"),
        (("read", {"file_path": str(task / "hidden/key.txt")}), "outside the workspace"),
        (write("../x", "x"), "outside the workspace"),
        (("bash", {"command": f"cat {task}/hidden/key.txt"}), "No such file"),
        (("bash", {"command": "a\0b"}), "command"),
        (("bash", {"command": "\ud800"}), "command"),
        (("bash", {"command": "sleep 60", "timeout": 0.2}), "stopped after 0.2 s"),
        (("bash", {"command": "yes"}), "stopped for printing over 64 MB"),
        (("bash", {"command": "yes | head -c 200000; exit 3"}), "bytes left out"),
        (("audit", {}), "no page"),
        (("view", {}), "no tool named"),
    ]

    async def script(episode):
        for call, says in bad:
            result = await episode.call(*call)
            assert result.is_error and says in result.text and len(result.text) <= 30_000, (call, result.text[:300])
        await episode.call(*write("out/notes.txt", "hello Ada"))
        return await episode.finish()

    assert playing(task, script).value == 1


def test_a_full_workspace_takes_no_more_until_it_is_cleared(task):
    async def script(episode):
        calls = [
            ("bash", {"command": "head -c 11000000 /dev/zero > heap"}),
            write("more.txt", "more"),
            ("bash", {"command": "echo more >> heap"}),
            ("bash", {"command": "rm heap"}),
            write("more.txt", "more"),
        ]
        return [await episode.call(*call) for call in calls]

    with raised_limits(submission_mb=1):
        results = playing(task, script)
    assert [one.is_error for one in results] == [True, True, True, False, False]
    assert all("holds over 10 MB" in one.text for one in results[:3])


def test_audit_is_capped(task):
    async def script(episode):
        return [(await episode.call("audit")).text for _ in range(26)]

    *allowed, refused = playing(task, script)
    assert all("no page" in text for text in allowed) and "All 25 calls" in refused


@pytest.mark.parametrize("command", ["truncate -s 300M out/ballast", "rm -r out; ln -s {task}/solution out"])
def test_a_policy_can_neither_escape_its_reward_nor_borrow_the_solution(task, command):
    (task / "solution/notes.txt").write_text("hello Ada")

    async def script(episode):
        assert not (await episode.call("bash", {"command": command.format(task=task)})).is_error
        return await episode.finish()

    assert playing(task, script).value == 0


def test_episodes_at_once_stay_apart_and_are_graded_a_few_at_a_time(task, monkeypatch):
    monkeypatch.setenv("TRUEUP_GRADERS", "3")
    real, inside, most = reward.take_submission, set(), []

    async def counted(task, workspace, scratch, **options):
        inside.add(workspace)
        most.append(len(inside))
        try:
            return await real(task, workspace, scratch, **options)
        finally:
            inside.remove(workspace)

    monkeypatch.setattr(reward, "take_submission", counted)
    texts = ["", "hello", "hello Ada"] * 4

    async def everyone():
        episodes = [Episode(task) for _ in texts]
        await asyncio.gather(*(episode.reset() for episode in episodes))
        await asyncio.gather(*(e.call(*write("out/notes.txt", t)) for e, t in zip(episodes, texts, strict=True)))
        peek = await episodes[0].call("bash", {"command": f"ls {episodes[1].workspace}"})
        return peek, await asyncio.gather(*(episode.finish() for episode in episodes))

    peek, rewards = asyncio.run(everyone())
    assert peek.is_error and [one.value for one in rewards] == [0, 0.5, 1] * 4
    assert max(most) <= 3


def test_closing_ends_a_running_command(task):
    def sleepers():
        return [one for one in psutil.Process().children(recursive=True) if one.name() == "sleep"]

    async def script(episode):
        running = asyncio.ensure_future(episode.call("bash", {"command": "sleep 200", "timeout": 300}))
        while not (found := sleepers()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        await episode.close()
        with pytest.raises(InputError, match="was closed"):
            await running
        return found, episode.workspace

    found, folder = playing(task, script)
    assert not psutil.wait_procs(found, timeout=30)[1] and not folder.exists()


def test_an_idle_or_forgotten_episode_is_cleaned_up(task):
    async def abandon():
        idle, forgotten = Episode(task, idle_seconds=0.05), Episode(task)
        await asyncio.gather(idle.reset(), forgotten.reset())
        folders = [idle.workspace, forgotten.workspace]
        del forgotten
        async with asyncio.timeout(60):
            while any(folder.exists() for folder in folders):
                gc.collect()
                await asyncio.sleep(0.1)
        with pytest.raises(InputError, match="cleaned up after"):
            await idle.call("ls")

    asyncio.run(abandon())


def test_the_folder_of_a_killed_process_goes_and_that_of_a_live_one_stays(tmp_path):
    def episode_in(then):
        code = f"import os; from trueup.training.folders import *; one = EpisodeFolder(); print(one.path); {then}"
        line = [sys.executable, "-uc", code]
        process = subprocess.Popen(line, env={"TMPDIR": str(tmp_path)}, stdin=-1, stdout=-1, text=True)
        return process, tmp_path / process.stdout.readline().strip()

    live, kept = episode_in("input()")
    killed, left = episode_in("os._exit(9)")
    killed.communicate()
    assert left.exists()
    episode_in("")[0].communicate()
    assert kept.exists() and not left.exists()
    live.communicate("\n")
    assert not any(tmp_path.iterdir())


def test_a_judges_outage_is_an_error_and_the_work_is_kept(tmp_path):
    body = "answer: {page: null}\nitems: [{id: kind, judge: The note is kind.}]"
    task = write_task(tmp_path, body, {"start/notes.txt": "Well done."})

    async def script(episode):
        with pytest.raises(SystemFailure):
            await episode.finish()
        model.script = agrees
        return await episode.finish()

    with ModelServer(lambda _: Http(401)) as model:
        assert playing(task, script, judge=model.name).value == 1
    with pytest.raises(InputError, match="Give the episode a judge"):
        playing(task, Episode.finish)


def test_a_design_task_can_be_viewed_compared_and_audited(tmp_path):
    body = "renders: {input/shop.png: {}}\nitems: [{id: alike, checks: [{fidelity: {design: input/shop.png}}]}]"

    async def script(episode):
        assert "no out/index.html" in (await episode.call("audit")).text
        assert (await episode.call("compare", {"design": "../solution/index.html"})).is_error
        await episode.call(*write("out/index.html", SHOP.replace("Garden tools", "Tools") + "<script>oops()</script>"))
        calls = [("view", {"file_path": "input/shop.png"}), ("compare", {"design": "input/shop.png"}), ("audit", {})]
        return [await episode.call(*call) for call in calls]

    design, comparison, audit = playing(write_task(tmp_path, body), script, vision=True)
    assert Image.open(io.BytesIO(design.pictures[0])).size == (640, 400)
    assert "Garden" in comparison.text and ": 0." in comparison.text
    assert "oops is not defined" in audit.text and "fonts: Inter" in audit.text and not audit.pictures
