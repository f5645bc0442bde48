"""Pinned npm dependency sets: installed once into the cache, checked before each use, and never written to."""

import hashlib
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from trueup.core.errors import InputError, SystemFailure, nearest
from trueup.storage.cache import cache_folder, cache_key
from trueup.storage.files import read_text, write_whole

_SETS = Path(__file__).parent / "sets"
_INSTALL_SECONDS = 900
_verified: dict[Path, str] = {}
"""For each install whose content this process has hashed: what its files' metadata then came to."""


@dataclass(frozen=True)
class DependencySet:
    manifest: str
    """The text of package.json."""
    lock: str

    @classmethod
    def find(cls, name: str, beside: Path) -> "DependencySet":
        """A shipped set by its name, or a folder of the task that holds package.json and package-lock.json."""
        folder = _SETS / name if name in set_names() else beside / name
        if not folder.is_dir():
            raise InputError(f"{name!r} is no dependency set and no folder of the task. {nearest(name, set_names())}")
        lock = folder / "package-lock.json"
        if not lock.is_file():
            raise InputError(f"{lock} does not exist. Make it with `npm install --package-lock-only`.")
        found = cls(read_text(folder / "package.json"), read_text(lock))
        _check_lock(found.lock, lock)
        return found

    @property
    def hash(self) -> str:
        return cache_key(self.manifest, self.lock)

    def has(self, package: str) -> bool:
        return f"node_modules/{package}" in json.loads(self.lock)["packages"]


def set_names() -> list[str]:
    return sorted(path.name for path in _SETS.iterdir())


def install(dependencies: DependencySet) -> Path:
    """Install the set if needed, and return its `node_modules`.

    npm checks each package against the lock's hash, and runs none of its scripts. An install that has changed since it
    was made is made again.
    """
    home = cache_folder() / "dependencies" / cache_key(dependencies.hash, platform.system(), platform.machine())[:24]
    modules, record = home / "node_modules", home / "integrity"
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "lock"):
            if not (record.is_file() and _intact(modules, record.read_text("ascii", "replace"))):
                record.unlink(missing_ok=True)
                _install(dependencies, modules)
                write_whole(record, _fingerprint(modules, content=True))
                _verified[modules] = _fingerprint(modules, content=False)
    except OSError as error:
        raise SystemFailure(f"Dependencies cannot be installed in {home}: {error.strerror}.") from None
    return modules


def link(modules: Path, folder: Path) -> None:
    """Give a project the packages. Its own `node_modules` stays writable, as tools keep their scratch files there."""
    (folder / "node_modules").mkdir()
    for entry in modules.iterdir():
        place = folder / "node_modules" / entry.name
        if sys.platform != "win32":
            place.symlink_to(entry)
        elif entry.is_dir():  # On Windows a symbolic link needs a privilege, and a junction needs none.
            import _winapi

            _winapi.CreateJunction(str(entry), str(place))
        else:
            shutil.copyfile(entry, place)


def _check_lock(text: str, path: Path) -> None:
    try:
        packages = json.loads(text)["packages"]
        loose = [name for name, entry in packages.items() if name and not {"integrity", "inBundle"} & entry.keys()]
    except (ValueError, KeyError, TypeError, AttributeError):
        raise InputError(f"{path} is not a lock file of npm 7 or later. Make it again with `npm install`.") from None
    if loose:
        raise InputError(f"{path}: {loose[0]} has no integrity hash. Use only packages from a registry.")


def _intact(modules: Path, recorded: str) -> bool:
    metadata = _fingerprint(modules, content=False)
    if _verified.get(modules) != metadata and _fingerprint(modules, content=True) != recorded:
        return False
    _verified[modules] = metadata
    return True


def _fingerprint(modules: Path, *, content: bool) -> str:
    """A hash of the installed files' contents or metadata.

    The metadata has the change time, which cannot be set back.
    """
    hasher = hashlib.sha256()
    folders = [str(modules)] if modules.is_dir() else []
    while folders:
        for entry in sorted(os.scandir(folders.pop()), key=lambda entry: entry.name):
            hasher.update(os.fsencode(entry.path[len(str(modules)) :]) + b"\0")
            if entry.is_symlink():
                hasher.update(os.fsencode(Path(entry).readlink()))
            elif entry.is_dir():
                folders.append(entry.path)
            elif content:
                hasher.update(hashlib.sha256(Path(entry).read_bytes()).digest())
            else:
                hasher.update(b"%d %d" % (entry.stat().st_size, entry.stat().st_ctime_ns))
    return hasher.hexdigest()


def _install(dependencies: DependencySet, modules: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SystemFailure("This task needs npm packages, and npm is not installed. Install Node.js 20 or later.")
    with tempfile.TemporaryDirectory(dir=modules.parent) as name:
        draft = Path(name)
        write_whole(draft / "package.json", dependencies.manifest)
        write_whole(draft / "package-lock.json", dependencies.lock)
        flags = ["--ignore-scripts", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund"]
        try:
            done = subprocess.run(
                [npm, "ci", *flags, "--no-update-notifier"], cwd=draft, capture_output=True, timeout=_INSTALL_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise SystemFailure(f"npm was still installing after {_INSTALL_SECONDS} s. Check the network.") from None
        if done.returncode:
            lines = [line for line in done.stderr.decode(errors="replace").splitlines() if line.startswith("npm err")]
            cause = " ".join(line.removeprefix("npm error").strip() for line in lines[:3])
            raise SystemFailure(
                f"npm could not install the task's dependencies: {cause}\nThe first use needs a network."
            )
        (draft / "node_modules").mkdir(exist_ok=True)
        shutil.rmtree(modules, ignore_errors=True)
        (draft / "node_modules").rename(modules)
