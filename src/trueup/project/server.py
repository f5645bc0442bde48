"""Starting a project's own server, waiting for it, and stopping it with all that it started."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from urllib.parse import urlsplit

import psutil

from trueup.browser.source import host_of
from trueup.core.errors import InputError
from trueup.project.settings import Server
from trueup.storage.files import decode


@contextlib.contextmanager
def serving(server: Server, folder: Path) -> Iterator[bool]:
    """Yields whether the server was started here. One that is listening already is used, and left running."""
    if _listens(server.url):
        yield False
        return
    if server.command is None:
        raise InputError(f"Nothing answers at {server.url}. Start the server, or give server.command.")
    with tempfile.TemporaryFile() as log, _exit_on_termination():
        process = subprocess.Popen(
            server.command,
            shell=True,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            _wait(server, process, log)
            yield True
        finally:
            _stop(process)


def _listens(url: str) -> bool:
    host_of(url)
    parts = urlsplit(url)
    try:
        socket.create_connection((parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)), 2).close()
    except OSError:
        return False
    return True


def _wait(server: Server, process: "subprocess.Popen[bytes]", log: IO[bytes]) -> None:
    give_up = time.monotonic() + server.timeout
    while not _listens(server.url):
        # A command that ends well may have left its server in the background.
        if status := process.poll():
            raise InputError(f"The server command ended with status {status}{_last_words(log)}")
        if time.monotonic() > give_up:
            cure = "Check server.url, or raise server.timeout"
            raise InputError(f"Nothing answered at {server.url} in {server.timeout:g} s. {cure}{_last_words(log)}")
        time.sleep(0.1)


def _last_words(log: IO[bytes]) -> str:
    log.seek(max(0, log.seek(0, os.SEEK_END) - 4000))
    lines = [line.strip() for line in decode(log.read()).splitlines() if line.strip()]
    return f". It last said:\n{' | '.join(lines[-3:])[-400:]}" if lines else "."


def _stop(process: "subprocess.Popen[bytes]") -> None:
    family: list[psutil.Process] = []
    if process.poll() is None:
        with contextlib.suppress(psutil.Error):
            family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
    for force in (False, True):
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL if force else signal.SIGTERM)
        for member in family:
            with contextlib.suppress(psutil.Error):
                member.kill() if force else member.terminate()
        family = psutil.wait_procs(family, timeout=3)[1]
    process.wait()


@contextlib.contextmanager
def _exit_on_termination() -> Iterator[None]:
    """A CI job is cancelled with SIGTERM, which would otherwise leave the server behind."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
