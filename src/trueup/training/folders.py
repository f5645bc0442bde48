"""An episode's temporary folder, removed when it is closed or garbage-collected, or at exit.

The folders of a killed process are removed by a later one.
"""

import contextlib
import os
import shutil
import subprocess
import tempfile
import threading
import weakref
from pathlib import Path

from filelock import FileLock, Timeout

from trueup.core.errors import SystemFailure

_PREFIX = "trueup-episodes-"
_HELD = "held"
_homes: "weakref.WeakValueDictionary[int, _Home]" = weakref.WeakValueDictionary()
_making = threading.Lock()


class _Home:
    """Holds a process's episodes, for as long as it has any. Its lock tells other processes that it is in use."""

    def __init__(self) -> None:
        _sweep()
        self.path = Path(tempfile.mkdtemp(prefix=_PREFIX)).resolve()
        lock = FileLock(self.path / "lock", thread_local=False)
        lock.acquire()
        (self.path / _HELD).touch()
        weakref.finalize(self, _remove_own, self.path, os.getpid(), lock)


class EpisodeFolder:
    def __init__(self) -> None:
        try:
            with _making:
                home = _homes[os.getpid()] = _homes.get(os.getpid()) or _Home()
            self.path = Path(tempfile.mkdtemp(dir=home.path))
        except OSError as error:
            raise SystemFailure(f"No workspace can be made in {tempfile.gettempdir()}: {error.strerror}.") from None
        self.remove = weakref.finalize(self, _remove_own, self.path, os.getpid(), home)


def _sweep() -> None:
    """Remove the episode folders of killed processes, which are those whose lock is free."""
    for home in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with contextlib.suppress(OSError, Timeout):
            if not home.is_symlink() and (home / _HELD).exists():
                with FileLock(home / "lock", blocking=False):
                    _remove(home)


def _remove_own(path: Path, process: int, _kept_until_now: object) -> None:
    """Remove a folder only in the process that made it, since a forked child inherits its parent's objects."""
    if os.getpid() == process:
        _remove(path)


def _remove(path: Path) -> None:
    """Remove a folder, even if an agent took away permissions or nested it deeper than Python can follow."""
    with contextlib.suppress(RecursionError):
        shutil.rmtree(path, ignore_errors=True)
    if path.exists() and os.name == "posix":
        for command in (("chmod", "-R", "u+rwX"), ("rm", "-rf")):
            subprocess.run([*command, path], capture_output=True)
