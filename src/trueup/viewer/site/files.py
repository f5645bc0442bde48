"""The site's file types, and safe reading of a run's files, which may come from a stranger."""

import hashlib
import json
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from trueup.storage.files import decode

DATA = "trueup-data"
"""The site's folder for all that comes from the run."""
Files = dict[str, Callable[[], bytes | None]]
"""By its address within the site, what makes each file. None is for one whose source has gone or is damaged."""

_MOST_FILES = 20_000


def key_of(*names: object) -> str:
    """A hashed folder name. It is safe on any system, stable while a run grows, and tells a voter nothing."""
    return hashlib.sha256(ascii(names).encode()).hexdigest()[:16]


def data_script(value: object) -> bytes:
    return f"trueupData({json.dumps(json.dumps(value, separators=(',', ':'), allow_nan=False))});\n".encode()


def plain_file(root: Path, name: str | Path) -> Path | None:
    """A regular file under `root`, if no link or ".." is on the way to it."""
    path = _unlinked(root, name)
    return path if path and os.path.isfile(path) else None  # noqa: PTH113 - Path.is_file raises on a long name.


def plain_bytes(root: Path, name: str | Path, count: int = -1) -> bytes | None:
    try:
        with (plain_file(root, name) or root).open("rb") as file:
            return file.read(count)
    except OSError:
        return None


def plain_files(root: Path, folder: str | Path) -> Iterator[tuple[str, Path]]:
    """Each regular file's name within a folder of the run, and its path. Links and dot files are passed over."""
    top, count = _unlinked(root, folder), 0
    for parent, folders, names in os.walk(top) if top else ():
        folders[:] = sorted((one for one in folders if one[0] != "."), key=lambda one: (one == "node_modules", one))
        for path in (Path(parent, name) for name in sorted(names) if name[0] != "."):
            if (count := count + 1) > _MOST_FILES:
                return
            if not path.is_symlink() and path.is_file() and os.access(path, os.R_OK):
                yield path.relative_to(top or root).as_posix(), path


def as_text(data: bytes) -> str:
    return decode(data).replace("\r\n", "\n").replace("\r", "\n")


def _unlinked(root: Path, name: str | Path) -> Path | None:
    base = root.resolve()
    try:
        real = Path(os.path.realpath(base / name))
    except (OSError, ValueError):
        return None
    return real if real == base / name and real.is_relative_to(base) else None
