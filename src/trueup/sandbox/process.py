"""Running one confined program, with a time limit that ends its whole tree, and bounded output."""

import asyncio
import contextlib
import math
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import psutil

from trueup.core.errors import SystemFailure
from trueup.sandbox.confinement import Grants, confine, isolation
from trueup.sandbox.memory import family_of, keep_within_budget, kill

_MEMORY_KB = 4 * 2**20
"""What one process may reserve: 4 GB."""
_FILE_BLOCKS = 2**21
"""The largest file that a program may write: 1 GB, in the 512-byte blocks of `ulimit`."""
_LAST_WORDS_SECONDS = 2
_INTERRUPT_SECONDS = 5


@dataclass(frozen=True)
class Finished:
    status: int | None
    """The exit status, or None if time ran out."""
    stdout: str
    stderr: str
    flooded: bool = False
    """It was ended for printing too much."""

    @property
    def log(self) -> str:
        return "\n".join(part.strip() for part in (self.stdout, self.stderr) if part.strip())


class BoundedText:
    """Keeps the start and the end of a stream, which is where programs say what went wrong."""

    def __init__(self, most: int) -> None:
        self._half = most // 2
        self._head, self._tail, self._dropped = bytearray(), bytearray(), 0

    def add(self, data: bytes) -> None:
        room = self._half - len(self._head)
        self._head += data[:room]
        self._tail += data[room:]
        excess = max(0, len(self._tail) - self._half)
        self._dropped += excess
        del self._tail[:excess]

    def __str__(self) -> str:
        gap = f"\n[{self._dropped:,} bytes left out]\n".encode() if self._dropped else b""
        return (self._head + gap + self._tail).decode(errors="replace")


class _Listener(asyncio.SubprocessProtocol):
    """Collect a process's output and notice its exit.

    `Process.wait` cannot be used: it also waits for the pipes, which a child left in the background holds open.
    """

    def __init__(self, most: int, flood: float, listen: Callable[[bytes], None] | None, over: asyncio.Event) -> None:
        self.streams = {1: BoundedText(most), 2: BoundedText(most)}
        self.over, self.closed = over, asyncio.Event()
        self.room, self._listen = flood, listen

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        chunk = data.encode() if isinstance(data, str) else data
        self.streams[fd].add(chunk)
        self.room -= len(chunk)
        if self.room < 0:
            self.over.set()
        elif fd == 1 and self._listen:
            self._listen(chunk)

    def note(self, text: str) -> None:
        self.streams[2].add(f"\n[{text}]\n".encode())

    def process_exited(self) -> None:
        self.over.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()


async def run_confined(
    command: str | Sequence[str],
    grants: Grants,
    *,
    seconds: float,
    stdin: bytes = b"",
    most_bytes: int = 64_000,
    flood_bytes: float = math.inf,
    listen: Callable[[bytes], None] | None = None,
    cap_memory: bool = True,
    stop: asyncio.Event | None = None,
    interrupt: bool = False,
) -> Finished:
    """Run a shell line, or a program with its arguments, with no network and nothing but its grants.

    Whatever it started is ended with it. A program that is not there gives status 127, as in a shell.
    `listen` gets all standard output as it comes, however little of it is kept. Setting `stop` ends its time early.
    Without `cap_memory` a process may reserve any amount, and only what all of them use is bounded.
    With `interrupt`, a program whose time is up first gets Ctrl-C, and a moment to say what it has done.
    """
    listener = _Listener(most_bytes, flood_bytes, listen, stop or asyncio.Event())
    line, env = confine(_limited(command, cap_memory), grants)
    try:
        loop = asyncio.get_running_loop()
        if sys.platform == "win32" and isinstance(command, str) and isolation() == "none":
            # As an argument of cmd, the line's quotes would be escaped in a way that cmd does not read.
            transport, _ = await loop.subprocess_shell(lambda: listener, command, env=env, cwd=grants.folder)
        else:
            transport, _ = await loop.subprocess_exec(
                lambda: listener, *line, env=env, cwd=grants.folder, start_new_session=True
            )
    except OSError as error:
        raise SystemFailure(f"{line[0]} cannot be started: {error.strerror}.") from None
    budget = asyncio.ensure_future(keep_within_budget(transport.get_pid(), listener.note))
    try:
        pipe = transport.get_pipe_transport(0)
        if isinstance(pipe, asyncio.WriteTransport):
            pipe.write(stdin)
            pipe.write_eof()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(listener.over.wait(), seconds)
        status = transport.get_returncode()
        if interrupt and not listener.over.is_set():
            _interrupt(transport.get_pid())
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(listener.over.wait(), _INTERRUPT_SECONDS)
    finally:
        budget.cancel()
        _end_tree(transport.get_pid(), running=transport.get_returncode() is None)
        try:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(listener.closed.wait(), _LAST_WORDS_SECONDS)
        finally:
            transport.close()
    return Finished(status, str(listener.streams[1]), str(listener.streams[2]), listener.room < 0)


async def check_sandbox(grants: Grants) -> None:
    """Raise SystemFailure if the sandbox itself is broken.

    Call it after a program fails, so that this is not scored.
    """
    trial = await run_confined("exit 0", grants, seconds=60)
    if trial.status != 0:
        cause = (trial.log.splitlines() or [f"status {trial.status}"])[-1]
        raise SystemFailure(f"The sandbox ({isolation()}) cannot run anything: {cause}. Run `trueup doctor`.")


def shell_word(text: str) -> str:
    """A path or a name as one word of a shell line for `run_confined`. The shell of Windows has no single quotes."""
    return subprocess.list2cmdline([text]) if sys.platform == "win32" else shlex.quote(text)


def shell_command(line: str) -> list[str]:
    """The program and arguments that run a shell line inside a sandbox."""
    return ["/bin/sh", "-c", line]


def _limited(command: str | Sequence[str], cap_memory: bool) -> list[str]:
    if sys.platform == "win32":
        return ["cmd", "/c", *([command] if isinstance(command, str) else command)]
    words = shell_command(command) if isinstance(command, str) else list(command)
    memory = f"ulimit -d {_MEMORY_KB}; " if cap_memory else ""
    caps = f"{{ {memory}ulimit -f {_FILE_BLOCKS}; ulimit -c 0; }} 2>/dev/null"
    return ["/bin/sh", "-c", f'{caps}; exec "$@"', "sh", *words]


def _interrupt(pid: int) -> None:
    for process in family_of(pid):
        with contextlib.suppress(psutil.Error, ValueError):  # Windows has no such signal.
            if process.name() != "bwrap":  # It would end the program at once.
                process.send_signal(signal.SIGINT)


def _end_tree(pid: int, *, running: bool) -> None:
    """Kill a process and its descendants.

    Under bwrap they die with it; elsewhere they are found by parent and group.
    """
    if running:
        for process in family_of(pid):
            kill(process)
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
