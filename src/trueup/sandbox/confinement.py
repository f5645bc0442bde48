"""Confine untrusted programs with bwrap or a configured launcher, or on request run them unconfined."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal

from trueup.core.errors import InputError, SystemFailure

LAUNCHER = "TRUEUP_SANDBOX_LAUNCHER"
Isolation = Literal["bwrap", "launcher", "none"]

SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/fonts", "/etc/ld.so.cache")
SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
SHIPPED_ANSWERS = ("suites", "authoring/apps")
"""The folders of this package that hold solutions."""

_PACKAGE = Path(__file__).resolve().parents[1]
_TEMPORARY_BYTES = 2**30
"""The room in /tmp, and in /dev/shm. Both are held in memory."""
_HIDDEN_FOLDER_BYTES = 4096
_unconfined: ContextVar[bool] = ContextVar("unconfined", default=False)


@dataclass(frozen=True)
class Grants:
    """What a confined process may use besides the system's programs. Paths are the same inside the sandbox."""

    folder: Path
    """Where it starts. It may write there."""
    read: Sequence[Path] = ()
    write: Sequence[Path] = ()
    hide: Sequence[Path] = ()
    """Folders and files to blank out, should they lie inside something that it may read."""
    env: Mapping[str, str] = field(default_factory=dict)
    programs: Sequence[Path] = ()
    """Folders to put first on its PATH."""
    stand_ins: Mapping[str, Path] = field(default_factory=dict)
    """Files to show under system names, such as /etc/hosts. A launcher's container brings its own."""


@contextmanager
def no_sandbox(wanted: bool = True) -> Iterator[None]:
    """Run programs unconfined inside the block, as `--no-sandbox` asks."""
    token = _unconfined.set(wanted or _unconfined.get())
    try:
        yield
    finally:
        _unconfined.reset(token)


def isolation() -> Isolation:
    """How a program would be confined now. Raises SystemFailure if there is no sandbox and no `--no-sandbox`."""
    if _unconfined.get():
        return "none"
    if os.environ.get(LAUNCHER, "").strip():
        return "launcher"
    if usable_bwrap():
        return "bwrap"
    raise SystemFailure(
        "This would run other people's code, and there is no sandbox: bwrap is missing or may not run here.\n"
        f"Run `trueup doctor` to set up bubblewrap, set {LAUNCHER}, or add --no-sandbox if you trust that code."
    )


def usable_bwrap() -> str | None:
    """Bubblewrap, if it can start a program here with the very options that `confine` gives it."""
    bwrap = shutil.which("bwrap")
    return bwrap if bwrap and _works(bwrap) else None


@cache
def bounds_temporary_files(bwrap: str) -> bool:
    """Whether it has `--size`, which came in 0.7.0. Ubuntu 22.04 ships 0.6.1."""
    return b"--size" in subprocess.run([bwrap, "--help"], capture_output=True, check=False).stdout


def confine(command: Sequence[str], grants: Grants) -> tuple[list[str], dict[str, str]]:
    """The command line and the environment that start `command` with only its grants."""
    how = isolation()
    folder = grants.folder.resolve()
    node = _node_home()
    read = [path.resolve() for path in (*grants.read, *node)]
    write = [folder, *(path.resolve() for path in grants.write)]
    programs = map(str, (folder / "node_modules" / ".bin", *grants.programs, *(home / "bin" for home in node)))
    system = os.environ.get("PATH", "") if how == "none" else SYSTEM_PATH
    env = {"PATH": os.pathsep.join((*programs, system)), "LANG": "C.UTF-8", "TZ": "UTC", "CI": "1", "NO_COLOR": "1"}
    if how == "none":
        needed = {name: os.environ[name] for name in ("SYSTEMROOT", "COMSPEC", "PATHEXT") if name in os.environ}
        return list(command), {**needed, **env, "HOME": str(folder), **grants.env}
    env |= {"HOME": "/tmp", **grants.env}
    hide = _exposed(grants.hide, read)
    if how == "bwrap":
        line = _bwrap(read, write, hide, [*_links(grants.read, [*read, *write]), *_stand_ins(grants.stand_ins)])
        return [*line, "--chdir", str(folder), "--", *command], env
    told = {"TRUEUP_FOLDER": [folder], "TRUEUP_READ": read, "TRUEUP_WRITE": write, "TRUEUP_HIDE": hide}
    inside = ["env", "-i", *(f"{name}={value}" for name, value in env.items()), *command]
    return [*_launcher(), *inside], {**os.environ, **{k: os.pathsep.join(map(str, v)) for k, v in told.items()}}


def _launcher() -> list[str]:
    try:
        words = shlex.split(os.environ[LAUNCHER])
    except ValueError as error:
        raise InputError(f"{LAUNCHER} is not a command line: {error}.") from None
    program = shutil.which(words[0])
    if not program:
        raise InputError(f"{LAUNCHER} names {words[0]}, which is not a program here.")
    return [str(Path(program).absolute()), *words[1:]]


def is_system(path: Path) -> bool:
    """Whether every confined program can read this."""
    return f"{path.as_posix()}/".startswith(tuple(f"{name}/" for name in SYSTEM))


def _exposed(hide: Sequence[Path], read: Sequence[Path]) -> list[Path]:
    secret = dict.fromkeys(path.resolve() for path in (*(_PACKAGE / name for name in SHIPPED_ANSWERS), *hide))
    seen = [path for path in secret if is_system(path) or any(map(path.is_relative_to, read))]
    return [path for path in seen if path.exists()]


def _links(given: Sequence[Path], mounted: Sequence[Path]) -> Iterator[str]:
    """The bwrap arguments that make a path granted through a symbolic link available under the link's name too."""
    for path in dict.fromkeys(given):
        is_there = is_system(path) or any(map(path.is_relative_to, mounted)) or any(up in given for up in path.parents)
        if path.is_absolute() and ".." not in path.parts and not is_there:
            yield from ("--symlink", str(path.resolve()), str(path))


def _stand_ins(files: Mapping[str, Path]) -> Iterator[str]:
    for name, file in files.items():
        yield from ("--ro-bind", str(file), name)


def _bwrap(read: Sequence[Path], write: Sequence[Path], hide: Sequence[Path], more: Sequence[str] = ()) -> list[str]:
    bwrap = shutil.which("bwrap") or "bwrap"

    def empty_folder(most_bytes: int) -> list[str]:
        return ["--size", str(most_bytes), "--tmpfs"] if bounds_temporary_files(bwrap) else ["--tmpfs"]

    # Started by root, bwrap would leave the process its capabilities, and so the power to undo these mounts.
    line = [bwrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"]
    line += ["--dev", "/dev", "--proc", "/proc"]
    for name in ("/tmp", "/dev/shm"):
        line += [*empty_folder(_TEMPORARY_BYTES), name]
    for name in SYSTEM:
        path = Path(name)
        line += ["--symlink", str(path.readlink()), name] if path.is_symlink() else ["--ro-bind-try", name, name]
    mounts = [(path, ["--ro-bind", str(path), str(path)]) for path in read]
    mounts += [(path, ["--bind", str(path), str(path)]) for path in write]
    for path in hide:
        blank = empty_folder(_HIDDEN_FOLDER_BYTES) if path.is_dir() else ["--ro-bind", "/dev/null"]
        mounts.append((path, [*blank, str(path)]))
    for _, mount in sorted(mounts, key=lambda entry: len(entry[0].parts)):
        line += mount
    return [*line, *more, "--remount-ro", "/dev", "--remount-ro", "/"]


def _node_home() -> list[Path]:
    """Node's own folder, where a version manager has put it outside the system's."""
    node = shutil.which("node")
    home = Path(node).resolve().parents[1] if node else None
    if home is None or home.is_relative_to("/usr") or not (home / "include" / "node").is_dir():
        return []
    return [] if Path.home().is_relative_to(home) else [home]


@cache
def _works(bwrap: str) -> bool:
    if sys.platform != "linux":
        return False
    try:
        return not subprocess.run([*_bwrap((), (), ()), "/bin/true"], capture_output=True, timeout=60).returncode
    except (OSError, subprocess.TimeoutExpired):
        return False
