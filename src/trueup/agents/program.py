"""An agent that is a program: a preset, or any shell line. It runs in the sandbox."""

import asyncio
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

from trueup.agents import page_tools
from trueup.agents.config import AgentConfig
from trueup.agents.endings import FLOOD_BYTES, attempt_from, last_words, outage_of
from trueup.agents.grants import access_for, certificates, own_network
from trueup.agents.installation import Launch, find_command, find_program, missing_script, paths_to_hide
from trueup.agents.logs.reading import read_steps, transcript_of
from trueup.agents.meter import OutputMeter
from trueup.agents.model_calls import ModelCall
from trueup.agents.model_relay import ModelRelay, model_relay
from trueup.agents.preset import COMMAND, load_preset
from trueup.agents.protocol import Assignment, Attempt, Outage
from trueup.agents.secrets import keys_in, random_words_in
from trueup.agents.spending import with_spending
from trueup.core.errors import InputError, SystemFailure
from trueup.sandbox import safe_copy
from trueup.sandbox.confinement import Grants, isolation
from trueup.sandbox.disk import watching
from trueup.sandbox.process import check_sandbox, run_confined
from trueup.sandbox.proxy import PYTHON, Gateway, gateway
from trueup.storage.files import write_whole
from trueup.tasks.task import Task
from trueup.tasks.workspace import answer_state

_KEPT_BYTES = 2_000_000
_VERSION_SECONDS = 120
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".pdf")
"""What a model can be sent besides text."""
_SNIFFED_BYTES = 8000  # As git does, a file is taken for text if its start has no zero byte.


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
        self._read += page_tools.needed_paths() if config.look else []
        python = PYTHON if self.access.hosts or self.access.upstreams else ()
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
            f"`{self.preset.program} --version` fails in the sandbox: {last_words(done) or 'it printed nothing'}\n"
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

    async def check_page_tools(self) -> None:
        """Refuse `look` before the run if the tools do not start in the sandbox."""
        with tempfile.TemporaryDirectory(prefix="trueup-") as name:
            commands = page_tools.write_commands(Path(name).resolve())
            grants = Grants(commands, self._read, hide=self._hide, programs=[commands])
            line = "trueup audit --help >/dev/null && chromium --version"
            done = await run_confined(line, grants, seconds=_VERSION_SECONDS, cap_memory=False)
        if done.status != 0:
            raise SystemFailure(f"The tools of --look do not start in the sandbox: {last_words(done)}")

    async def attempt(self, assignment: Assignment) -> Attempt:
        meter, before = OutputMeter(self.preset), answer_state(assignment.workspace, assignment.answer)
        room, is_preset, calls = assignment.workspace.parent, self.preset is not COMMAND, list[ModelCall]()
        if self.config.look:
            assignment = replace(assignment, instruction=assignment.instruction + page_tools.NOTICE)
            write_whole(assignment.workspace / "instruction.md", assignment.instruction)
        async with contextlib.AsyncExitStack() as stack:
            relays = [await stack.enter_async_context(model_relay(one, calls)) for one in self.access.upstreams]
            grants, gate = await stack.enter_async_context(self._sandbox(assignment, relays))
            printed = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
            line, stdin = self._command(assignment, relays[0].address if relays else self.access.address)

            def listen(chunk: bytes) -> None:
                meter.feed(chunk)
                printed.write(chunk if is_preset else b"")

            async with watching(room) as disk:
                done = await run_confined(
                    gate.wrap(line) if gate else line,
                    grants,
                    seconds=self.config.timeout,
                    stdin=stdin.encode(),
                    most_bytes=_KEPT_BYTES,
                    flood_bytes=FLOOD_BYTES,
                    listen=listen,
                    cap_memory=False,  # Bun and the JVM reserve far more than they use.
                    stop=disk.stop,
                    interrupt=self.preset.interrupt,
                )
            if done.status:
                await check_sandbox(grants)
            stdout = await asyncio.to_thread(transcript_of, printed, _KEPT_BYTES) if is_preset else done.stdout
            steps = await asyncio.to_thread(read_steps, self.preset.log, room, printed) if self.preset.log else []
        meter.feed(b"\n")
        # Before any line is cut short for a message, which would leave a part of a key that no longer matches.
        done = replace(done, stdout=self.secrets.strike(stdout), stderr=self.secrets.strike(done.stderr))
        meter.failure = self.secrets.strike(meter.failure)
        if is_preset and not meter.totals.get("cost"):  # Programs give 0 for a model whose price they do not know.
            meter.totals.pop("cost", None)
        attempt = attempt_from(done, meter, gate, self.config.timeout)
        attempt = with_spending(replace(attempt, prompt=assignment.instruction, steps=steps), calls, meter.totals)
        if disk.is_flooded:
            return replace(attempt, ending="flooded", reason=f"it wrote over {disk.most_bytes / 1e6:,g} MB")
        unreachable = ", ".join(sorted(gate.unreachable)) if gate else ""
        troubles = [unreachable and f"{unreachable} could not be reached", *(relay.trouble for relay in relays)]
        if cause := outage_of(
            done,
            meter,
            next(filter(None, troubles), None),
            is_preset=is_preset,
            is_untouched=answer_state(assignment.workspace, assignment.answer) == before,
            has_spent=bool(attempt.input_tokens or attempt.output_tokens),
        ):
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

    def _command(self, assignment: Assignment, address: str | None) -> tuple[str | list[str], str]:
        if self.preset is COMMAND:
            return self.launch.line, assignment.instruction
        answer = assignment.task.spec.answer
        names = [name for name, file in safe_copy.files_in(assignment.workspace) if _is_readable(file)]
        show = [name for name in names if name.startswith("input/")]
        page = [Path(answer.folder, answer.page).as_posix()] if answer.page else []
        edit = sorted({*names, *page} - {*show, "instruction.md"})
        words = self.preset.words(self.config, assignment.instruction, edit, show, address)
        return [*shlex.split(self.launch.line), *words], "" if self.preset.prompt else assignment.instruction

    @contextlib.asynccontextmanager
    async def _sandbox(
        self, assignment: Assignment, relays: Sequence[ModelRelay]
    ) -> AsyncIterator[tuple[Grants, Gateway | None]]:
        config, home = self.config, assignment.workspace.with_name("home")
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir(mode=0o700)
        (home / "tmp").mkdir()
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
        env = told | self.access.env | {name: relay.address for relay in relays for name in relay.upstream.variables}
        env |= {name: env[name].replace("{home}", str(home)) for name in self.preset.variables}
        tools = [page_tools.write_commands(home / ".local" / "bin")] if config.look else []
        grants = Grants(assignment.workspace, read, [home], self._hide, env, [*tools, *self.launch.programs])
        if isolation() == "none":
            yield replace(grants, env={**own_network(), **grants.env}), None
            return
        grants = replace(grants, stand_ins=_system_files(home))
        hosts = [*self.access.hosts, *(relay.host for relay in relays)]
        if not hosts:
            yield grants, None
            return
        files, variables = certificates()
        async with gateway(hosts) as gate:
            yield replace(grants, read=[*read, *files, *gate.read], env={**variables, **grants.env}), gate


def _is_readable(file: Path) -> bool:
    with file.open("rb") as opened:
        return file.suffix.lower() in _PICTURES or b"\0" not in opened.read(_SNIFFED_BYTES)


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
