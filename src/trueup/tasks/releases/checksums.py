"""Write a release's `SHA256SUMS` in the format of `sha256sum -c`, and verify a folder against it."""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

from trueup.core.errors import InputError
from trueup.core.formats import refuse_newer
from trueup.storage.files import read_text, write_whole

FORMAT = 1
RELEASE_FILE = "release.json"
SUMS_FILE = "SHA256SUMS"
TASKS = "tasks"
_LITTER = (".DS_Store", "__pycache__")
"""What systems leave in folders, and the grader never copies."""
_CURE = "Get the release again. To change a task, copy it out of the release."


def is_release(folder: Path) -> bool:
    """Whether a folder is a release.

    Its manifest or its checksums suffice, so that the loss of the other is noticed.
    """
    return (folder / TASKS).is_dir() and (
        (folder / RELEASE_FILE).is_file() or ((folder / SUMS_FILE).is_file() and (folder / "ledger.jsonl").is_file())
    )


def write_sums(folder: Path) -> None:
    names = sorted(_names_in(folder, folder))
    for name in (name for name in names if re.search(r"[\\\n\r]", name)):
        raise InputError(f"{name!r} has a backslash or a line break in its name, which not every system can hold.")
    write_whole(folder / SUMS_FILE, "".join(f"{file_hash(folder / name)}  {name}\n" for name in names))


def verify(folder: Path, part: str = "") -> None:
    """Refuse a release if a listed file (under `part`, if given) is missing or changed, or a task holds another."""
    _check_format(folder / RELEASE_FILE)
    sums = _read_sums(folder)
    inside = f"{part}/" if part else ""
    for name in (name for name in sums if name.startswith(inside)):
        if not (folder / name).is_file():
            raise InputError(f"{folder / name} is missing from the release. {_CURE}")
        if file_hash(folder / name) != sums[name]:
            raise InputError(f"{folder / name} has changed since it was released. {_CURE}")
    for name in (name for name in _names_in(folder / (part or TASKS), folder) if name not in sums):
        raise InputError(f"{folder / name} is no part of the release. Remove it.")


def file_hash(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None


def _check_format(path: Path) -> None:
    try:
        version = int(json.loads(read_text(path))["format"])
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(f"{path} is damaged. {_CURE}") from None
    refuse_newer(path, {"format": version}, FORMAT)


def _read_sums(folder: Path) -> dict[str, str]:
    path, sums = folder / SUMS_FILE, {}
    if not path.is_file():
        raise InputError(f"{path} is missing, so the release cannot be verified. {_CURE}")
    for number, line in enumerate(read_text(path).split("\n"), 1):
        found = re.fullmatch(r"([0-9a-f]{64}) [ *]([^/\\\0][^\\\0]*)", line)
        if found and ".." not in found[2].split("/"):
            sums[found[2]] = found[1]
        elif line.strip():
            raise InputError(f"{path}, line {number}: not a checksum and a file of the release. {_CURE}")
    if RELEASE_FILE not in sums:
        raise InputError(f"{path} is cut off. {_CURE}")
    return sums


def _names_in(folder: Path, root: Path) -> Iterator[str]:
    for place, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if name not in _LITTER]
        linked = [name for name in folders if Path(place, name).is_symlink()]
        for name in (name for name in (*files, *linked) if name not in _LITTER):
            yield Path(place, name).relative_to(root).as_posix()
