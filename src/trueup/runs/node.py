"""The worker's side of a Ray cluster. It runs trials in its own folder, and keeps each only while working on it."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from trueup.agents.config import AgentConfig
from trueup.agents.entrants import Entrant, open_entrant
from trueup.agents.program import Program
from trueup.browser.loop import pool, run
from trueup.browser.source import PageSource, Setup
from trueup.core.errors import SystemFailure, TrueupError
from trueup.core.limits import raised_limits
from trueup.core.version import VERSION
from trueup.judges.lookup import open_judge
from trueup.runs.artifacts import PICTURES
from trueup.runs.records import Key, Manifest, ReferenceRecord
from trueup.runs.scheduler import error_text
from trueup.runs.store import ATTEMPT_FILE, SUITE_FOLDER, TRIAL_FILE, reference_file
from trueup.runs.trial_stages import TrialStages
from trueup.sandbox.confinement import no_sandbox
from trueup.storage.files import write_whole

Stage = Literal["attempt", "grade"]
Files = dict[str, tuple[bytes, bool]]
"""By name, each file's content and whether it can be run."""

_LAST = (f"/{ATTEMPT_FILE}", "/reference.json", f"/{TRIAL_FILE}")


@dataclass(frozen=True)
class PackedAgent:
    """An agent as it is sent to a node, with its script and skills. It uses the node's own keys and programs."""

    config: AgentConfig
    script: Files = field(default_factory=dict)
    skills: Files = field(default_factory=dict)


@dataclass(frozen=True)
class NodeSettings:
    manifest: Manifest
    agents: Sequence[PackedAgent]
    max_cost: float | None
    no_sandbox: bool
    limits: dict[str, float]


@dataclass(frozen=True)
class NodeReport:
    environment: dict[str, Any] = field(default_factory=dict)
    facts: dict[str, Any] = field(default_factory=dict)
    refusal: str | None = None


class ClusterNode:
    def __init__(self, orders: NodeSettings) -> None:
        self._orders, self._home = orders, Path(tempfile.mkdtemp(prefix="trueup-")).resolve()
        self._run = self._home / "run"
        self._bench: TrialStages | None = None
        self._facts: dict[str, Any] = {"trueup": VERSION}

    def report(self) -> NodeReport:
        try:
            with self._settings():
                self._opened()
                contract = run(_contract())
        except TrueupError as error:
            return NodeReport(refusal=str(error))
        return NodeReport(contract, self._facts)

    def work(self, stage: Stage, key: Key, task: list[Any], given: Files, is_shown: bool) -> Files | TrueupError:
        """Run one stage of a trial. Returns the files that the stage made, or its error."""
        import ray

        shown = f"tasks/{key.task}"
        try:
            if not (self._run / SUITE_FOLDER / key.task).is_dir():
                unpack(self._run, ray.get(task[0]))
            if is_shown:
                write_whole(self._run / reference_file(key.task), ReferenceRecord().text())
            unpack(self._run, given)
            with self._settings():
                bench = self._opened()
                run(bench.attempt(key) if stage == "attempt" else bench.grade(key))
            made = pack(self._run, key.folder, PICTURES, *([] if is_shown else [shown]))
            shutil.rmtree(self._run / PICTURES, ignore_errors=True)
            return {name: file for name, file in made.items() if name not in given}
        except TrueupError as error:
            return error
        except Exception as error:
            return SystemFailure(error_text(error))
        finally:
            shutil.rmtree(self._run / "trials", ignore_errors=True)

    def close(self) -> None:
        run(self._close())
        shutil.rmtree(self._home, ignore_errors=True)

    async def _close(self) -> None:
        if self._bench:
            await self._bench.close()
        await pool().close()

    @contextlib.contextmanager
    def _settings(self) -> Iterator[None]:
        with no_sandbox(self._orders.no_sandbox), raised_limits(**self._orders.limits):
            yield

    def _opened(self) -> TrialStages:
        if self._bench is None:
            manifest = self._orders.manifest
            judge = open_judge(manifest.judge.name, self._orders.max_cost) if manifest.judge else None
            entrants = {one.config.name: self._entrant(one) for one in self._orders.agents}
            self._facts |= {"the judge": judge and judge.snapshot, "the judge's admission": judge and judge.admitted}
            for name, entrant in entrants.items():
                self._facts |= {f"{name}'s version": entrant.identity["version"], f"{name}'s sandbox": entrant.sandbox}
            self._bench = TrialStages(self._run, manifest, entrants, judge, self._home)
        return self._bench

    def _entrant(self, agent: PackedAgent) -> Entrant:
        home = self._home / "agents" / agent.config.name
        unpack(home / "script", agent.script)
        unpack(home / "skills", agent.skills)
        skills = tuple(sorted({str(home / "skills" / name.split("/")[0]) for name in agent.skills}))
        config = agent.config.model_copy(update={"skills": skills, "folder": str(home / "script")})
        return run(open_entrant(config, [self._run]))


def pack_agent(entrant: Entrant) -> PackedAgent:
    """Pack an agent for sending to a node. A script in a folder granted by `read` is not sent, but runs from there."""
    config, program = entrant.config, entrant.agent
    if not isinstance(program, Program):
        return PackedAgent(config)
    read = [config.path(name) for name in config.read]
    script, launch = program.launch.script, program.launch
    travels = config.command and script and not any(script.is_relative_to(path.resolve()) for path in read)
    update: dict[str, Any] = {"read": tuple(map(str, read))}
    update["credentials"] = tuple(
        name if name.startswith("~") else str(config.path(name)) for name in config.credentials
    )
    if config.command:
        update["command"] = launch.portable if travels else launch.line
    skills = {name: file for skill in program.skills for name, file in pack(skill.parent, skill.name).items()}
    return PackedAgent(
        config.model_copy(update=update), pack(script.parent, script.name) if script and travels else {}, skills
    )


def pack(root: Path, *names: str) -> Files:
    files = [root / name for name in names if (root / name).is_file()]
    files += [Path(folder, file) for name in names for folder, _, found in os.walk(root / name) for file in found]
    return {file.relative_to(root).as_posix(): (file.read_bytes(), bool(file.stat().st_mode & 0o100)) for file in files}


def pack_attempt(root: Path, key: Key) -> Files:
    return pack(root, f"{key.folder}/answer", f"{key.folder}/{ATTEMPT_FILE}")


def unpack(root: Path, files: Files) -> None:
    """Write files under `root`. Those that mark a stage as done are written last."""
    for name in sorted(files, key=lambda name: (name.endswith(_LAST), -name.count("/"), name.endswith(TRIAL_FILE))):
        write_whole(root / name, files[name][0])
        if files[name][1]:
            (root / name).chmod(0o755)


def receive(root: Path, stage: Stage, key: Key, files: Files) -> None:
    shutil.rmtree(root / key.folder / ("" if stage == "attempt" else "site"), ignore_errors=True)
    unpack(root, files)


async def _contract() -> dict[str, Any]:
    return (await pool().contract(PageSource.in_memory({}), Setup())).to_json()
