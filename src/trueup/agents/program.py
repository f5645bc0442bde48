"""An agent that is a program: a preset, or any shell line. It runs in the sandbox."""

import contextlib
import json
import os
import re
import shlex
import shutil
import tempfile
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from pathlib import Path

from trueup.agents.config import AgentConfig
from trueup.agents.grants import access_for, certificates, own_network
from trueup.agents.installation import Launch, find_command, find_program, missing_script, paths_to_hide
from trueup.agents.meter import OutputMeter, outage_in
from trueup.agents.preset import COMMAND, load_preset
from trueup.agents.protocol import Assignment, Attempt, Outage
from trueup.agents.secrets import keys_in, random_words_in
from trueup.core.errors import InputError, SystemFailure
from trueup.sandbox import safe_copy
from trueup.sandbox.confinement import Grants, isolation
from trueup.sandbox.disk import watching
from trueup.sandbox.process import Finished, check_sandbox, run_confined
from trueup.sandbox.proxy import PYTHON, Gateway, gateway
from trueup.storage.files import write_whole
from trueup.tasks.task import Task
from trueup.tasks.workspace import answer_state

FLOOD_BYTES = 256_000_000
TRY_AGAIN = 75
"""EX_TEMPFAIL, the exit status by which a command says that the fault is not its own."""

_KEPT_BYTES = 2_000_000
_CANNOT_START = (126, 127)
_LAST_LINES = 5
_VERSION_SECONDS = 120
_READABLE = (".md", ".txt", ".json", ".csv", ".png", ".jpg", ".jpeg", ".html", ".css", ".js", ".jsx", ".ts", ".tsx")


class Program:
    def __init__(self, config: AgentConfig, hide: Sequence[Path]) -> None:
        self.config = config
        self.preset = COMMAND if config.harness == "command" else load_preset(config.harness)
        self.launch = find_command(config) if self.preset is COMMAND else self._installed()
        self.access = access_for(config, self.preset)
        self.secrets = self.access.secrets | keys_in(config.text()) | random_words_in(config.text())
        self.skills = [config.path(name) for name in config.skills]
        self._refuse_what_cannot_be_done()
        self._read = [*self.launch.read, *map(config.path, config.read)]
        python = PYTHON if self.access.hosts else ()
        self._hide = paths_to_hide([*self._read, *python, *self.access.credentials], hide)

    async def version(self) -> str:
        """Ask the program for its version inside the sandbox, which also shows that it can start there."""
        with tempfile.TemporaryDirectory(prefix="trueup-") as name:
            grants = Grants(Path(name), self._read, hide=self._hide, programs=self.launch.programs)
            line = f"{self.launch.line} --version"
            done = await run_confined(line, grants, seconds=_VERSION_SECONDS, cap_memory=False)
            if done.status == 0 and (found := re.search(r"\d+(\.\d+)+[\w.+-]*", done.log)):
                return found[0]
            await check_sandbox(grants)
        raise SystemFailure(
            f"`{self.preset.program} --version` fails in the sandbox: {_last_words(done) or 'it printed nothing'}\n"
            "Grant the folder that it is installed in with --read."
        )

    def check(self, task: Task) -> None:
        """Refuse a command whose script does not exist, which would otherwise score zero on every task.

        A script that the workspace may hold is allowed.
        """
        script = missing_script(self.config)
        if script is None or Path(script).parts[0] in ("input", Path(task.spec.answer.folder).name):
            return
        if not (task.folder / "start" / script).exists():
            path = self.config.path(script)
            raise InputError(f"The agent {self.config.name} runs {script}, and {path} does not exist. Check the path.")

    async def attempt(self, assignment: Assignment) -> Attempt:
        meter, before = OutputMeter(self.preset), answer_state(assignment.workspace, assignment.answer)
        line, stdin = self._command(assignment)
        async with self._sandbox(assignment) as (grants, gate), watching(assignment.workspace.parent) as disk:
            done = await run_confined(
                gate.wrap(line) if gate else line,
                grants,
                seconds=self.config.timeout,
                stdin=stdin.encode(),
                most_bytes=_KEPT_BYTES,
                flood_bytes=FLOOD_BYTES,
                listen=meter.feed,
                cap_memory=False,  # Bun and the JVM reserve far more than they use.
                stop=disk.stop,
            )
            if done.status:
                await check_sandbox(grants)
        meter.feed(b"\n")
        # Before any line is cut short for a message, which would leave a part of a key that no longer matches.
        done = replace(done, stdout=self.secrets.strike(done.stdout), stderr=self.secrets.strike(done.stderr))
        meter.failure = self.secrets.strike(meter.failure)
        is_untouched = answer_state(assignment.workspace, assignment.answer) == before
        attempt = self._told(done, meter, gate)
        if disk.is_flooded:
            return replace(attempt, ending="flooded", reason=f"it wrote over {disk.most_bytes / 1e6:,g} MB")
        if cause := self._outage(done, meter, gate, is_untouched):
            raise Outage(cause, attempt)
        return attempt

    def _installed(self) -> Launch:
        found = shutil.which(self.preset.program)
        if not found:
            raise InputError(f"The agent {self.config.harness} needs `{self.preset.program}` on the PATH. Install it.")
        return find_program(Path(found).absolute())

    def _refuse_what_cannot_be_done(self) -> None:
        config, preset = self.config, self.preset
        if config.disabled_tools and not (preset.disable or preset.disable_in or preset is COMMAND):
            raise InputError(f"{config.harness} cannot switch tools off. Remove disabled_tools from {config.name}.")
        if config.skills and not preset.skills:
            raise InputError(f"{config.harness} takes no skills. Remove them from {config.name}.")
        for skill in (skill for skill in self.skills if not (skill / "SKILL.md").is_file()):
            raise InputError(f"{skill} is no skill: it has no SKILL.md.")
        for path in (path for path in map(config.path, config.read) if not path.exists()):
            raise InputError(f"{path} does not exist, so the agent {config.name} cannot be granted it.")

    def _command(self, assignment: Assignment) -> tuple[str | list[str], str]:
        if self.preset is COMMAND:
            return self.launch.line, assignment.instruction
        answer = assignment.task.spec.answer
        names = [name for name, _ in safe_copy.files_in(assignment.workspace) if name.endswith(_READABLE)]
        show = [name for name in names if name.startswith("input/")]
        page = [Path(answer.folder, answer.page).as_posix()] if answer.page else []
        edit = sorted({*names, *page} - {*show, "instruction.md"})
        words = self.preset.words(self.config, assignment.instruction, edit, show, self.access.address)
        return [*shlex.split(self.launch.line), *words], "" if self.preset.prompt else assignment.instruction

    @contextlib.asynccontextmanager
    async def _sandbox(self, assignment: Assignment) -> AsyncIterator[tuple[Grants, Gateway | None]]:
        config, home = self.config, assignment.workspace.with_name("home")
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir(mode=0o700)
        read = [*self._read, *self.access.furnish(home), *filter(None, [assignment.packages])]
        for skill in self.skills:
            safe_copy.copy_folder(skill, home / (self.preset.skills or "") / skill.name)
        if tool_file := self.preset.disable_in:
            needed = [settings for key, settings in self.preset.key_settings.items() if key in self.access.env]
            others = {name: value for settings in needed for name, value in settings.items()}
            write_whole(home / tool_file.file, tool_file.text(self.preset.tools_off(config), others))
        told = {
            "HOME": str(home),
            "TRUEUP_TASK": assignment.task.id,
            "TRUEUP_REPEAT": str(assignment.repeat),
            "TRUEUP_ANSWER": assignment.task.spec.answer.folder,
            "TRUEUP_CONFIG": json.dumps(config.model_dump(include={"name", "model", "settings", "disabled_tools"})),
        }
        grants = Grants(assignment.workspace, read, [home], self._hide, told | self.access.env, self.launch.programs)
        if isolation() == "none":
            yield replace(grants, env={**own_network(), **grants.env}), None
            return
        grants = replace(grants, stand_ins=_system_files(home))
        if not self.access.hosts:
            yield grants, None
            return
        files, variables = certificates()
        async with gateway(self.access.hosts) as gate:
            yield replace(grants, read=[*read, *files, *gate.read], env={**variables, **grants.env}), gate

    def _told(self, done: Finished, meter: OutputMeter, gate: Gateway | None) -> Attempt:
        refused = ", ".join(sorted(gate.refused)) if gate else ""
        notes = {"standard error": done.stderr, "hosts that were refused": refused and f"{refused}\n"}
        transcript = done.stdout + "".join(f"\n--- {name} ---\n{text}" for name, text in notes.items() if text)
        inputs, outputs = (meter.totals.get(name) for name in ("input_tokens", "output_tokens"))
        attempt = Attempt(
            transcript,
            input_tokens=None if inputs is None else round(inputs),
            output_tokens=None if outputs is None else round(outputs),
            cost=meter.totals.get("cost"),
        )
        if done.flooded:
            return replace(attempt, ending="flooded", reason=f"it printed over {FLOOD_BYTES / 1e6:g} MB")
        if done.status is None:
            return replace(attempt, ending="timeout", reason=f"it was still running after {self.config.timeout:g} s")
        if done.status or meter.failure:
            cause = meter.failure[:300] or _last_words(done)
            return replace(attempt, ending="failed", reason=f"exit status {done.status}{': ' * bool(cause)}{cause}")
        return attempt

    def _outage(self, done: Finished, meter: OutputMeter, gate: Gateway | None, is_untouched: bool) -> str | None:
        if done.flooded or (done.status == 0 and not meter.failure) or (done.status is None and not is_untouched):
            return None
        if done.status == TRY_AGAIN:
            return f"it asked to be tried again: {_last_words(done) or f'exit status {TRY_AGAIN}'}"
        if done.status in _CANNOT_START and is_untouched:
            return f"it could not start: {_last_words(done)}. The sandbox shows only what --read grants"
        if gate and gate.unreachable:
            return f"{', '.join(sorted(gate.unreachable))} could not be reached"
        # A preset's standard output is the model's own talk, which may well be about quotas.
        streams = (done.stdout, done.stderr) if self.preset is COMMAND and done.status else (done.stderr,)
        said = [line for text in streams for line in text[-20_000:].strip().splitlines()[-_LAST_LINES:]]
        if cause := outage_in("\n".join([*said, meter.failure])):
            return f"its model refused or was out of reach: {cause}"
        if self.preset is not COMMAND and done.status and is_untouched and not any(meter.totals.values()):
            return f"it stopped before its model answered: {meter.failure[:300] or _last_words(done)}"
        return None


def _last_words(done: Finished) -> str:
    return (done.log[-2000:].splitlines() or [""])[-1].strip()[:300]


def _system_files(home: Path) -> dict[str, Path]:
    """Write minimal hosts, passwd and group files. Programs need them, and the real ones would reveal other users."""
    if not hasattr(os, "getuid"):
        return {}
    texts = {
        "hosts": "127.0.0.1 localhost\n",
        "passwd": f"agent:x:{os.getuid()}:{os.getgid()}::{home}:/bin/sh\n",
        "group": f"agent:x:{os.getgid()}:\n",
    }
    for name, text in texts.items():
        write_whole(home.with_name(name), text)
    return {f"/etc/{name}": home.with_name(name) for name in texts}
