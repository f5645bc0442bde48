import asyncio
import json
import os
import subprocess

import pytest
import verifiers.v1 as vf
from support.extras import write_suite
from support.manual import example, path_with_trueup
from support.tasks import write_task
from verifiers.v1.runtimes import make_runtime
from verifiers.v1.trace import TraceTask
from verifiers.v1.utils.compile import resolve_runtime_config

from trueup import raised_limits
from trueup_taskset import TrueupConfig, TrueupTaskset


@pytest.fixture
def task(tmp_path):
    [found] = TrueupTaskset(TrueupConfig(suite=str(write_suite(tmp_path)), split="test"))
    return found


def rollout(task, script):
    """A shell script plays the agent, in a local runtime."""

    async def play():
        config = vf.SubprocessConfig()
        runtime, agent = make_runtime(config), vf.AgentInfo(config=vf.AgentConfig(runtime=config))
        trace = vf.Trace(task=TraceTask(type="TrueupTask", data=task.data), agent=agent)
        await runtime.start()
        try:
            await task.setup(trace, runtime)
            done = await runtime.run(["sh", "-ec", script], {})
            assert done.exit_code == 0, done.stderr
            await task.score(trace, runtime)
        finally:
            await runtime.stop()
        return trace, done.stdout

    return asyncio.run(play())


def test_the_shipped_suite_loads_by_the_task_sets_name():
    tasks = list(vf.load_taskset(TrueupConfig(id="trueup-taskset")).take(2))
    assert [task.data.id for task in tasks] == ["t01-pricing", "t02-clinic"]
    assert tasks[0].data.prompt.startswith("# Build the Ovenlist pricing page")


def test_the_agent_has_no_network_unless_hosts_are_allowed(task):
    assert resolve_runtime_config(vf.DockerConfig(), task).network_restricted
    [opened] = TrueupTaskset(TrueupConfig(suite=task.data.folder, allow_hosts=["*"]))
    assert not resolve_runtime_config(vf.DockerConfig(), opened).network_restricted


def test_the_agent_sees_only_its_workspace_and_earns_what_it_wrote(task):
    trace, seen = rollout(task, "find . -type f | sort; echo spade > out/real; ln -s real out/notes.txt")
    assert seen.split() == ["./instruction.md", "./out/plan.txt"]
    assert (task.data.id, trace.reward, trace.metrics) == ("exam", 0.75, {"complete": 1})
    assert [item["status"] for item in trace.info["trueup"]["grade"]["items"]] == ["pass", "fail"]


@pytest.mark.parametrize(
    "script",
    ["rm -r out", "rm -r out; mkdir .trueup.tar; touch out", "echo spade > out/notes.txt; truncate -s 2M out/big"],
)
def test_a_wrecked_or_oversized_answer_is_a_zero_and_no_error(task, script):
    with raised_limits(submission_mb=1):
        assert rollout(task, script)[0].rewards["trueup"].score == 0


def test_our_own_failure_is_an_error(tmp_path, monkeypatch):
    write_task(tmp_path / "task", "answer: {page: null}\nitems: [{id: a, checks: [{command: {run: 'true'}}]}]")
    [task] = TrueupTaskset(TrueupConfig(suite=str(tmp_path)))
    monkeypatch.setenv("TRUEUP_SANDBOX_LAUNCHER", "false")
    with pytest.raises(vf.TaskError, match="SystemFailure"):
        rollout(task, "touch out/a")


def test_the_manuals_check_passes(tmp_path):
    env = os.environ | {"PATH": path_with_trueup()}
    command = example("integrations/verifiers.md", "sh")
    done = subprocess.run(command, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    [results] = tmp_path.glob("outputs/*/results.jsonl")
    assert json.loads(results.read_text())["valid"] is True, results.read_text()
