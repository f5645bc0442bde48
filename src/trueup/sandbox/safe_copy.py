"""Copy an untrusted folder, within a size limit and without special files or links that leave it."""

import os
import shutil
from collections.abc import Collection, Iterator
from pathlib import Path

from trueup.core.errors import InputError, SystemFailure
from trueup.core.limits import how_to_raise, limits

_NEVER = ("node_modules", ".git", ".venv", "__pycache__", ".DS_Store")
_LONGEST_NAME = 700
"""A path near the system's limit could not be copied, and would turn a bad score into an error."""
BLOCK_BYTES = 4096
"""What any entry counts for at the least, so that a million empty files are past the limit too."""


class TooLarge(InputError):
    """The folder is past the submission limit."""


def files_in(folder: Path, *, without: Collection[Path] = ()) -> Iterator[tuple[str, Path]]:
    """Each plain file's name within the folder, and where it really is. Links count only if they stay inside."""
    root = folder.resolve()
    room = limits().submission_mb * 1e6
    pending: list[tuple[str, tuple[Path, ...]]] = [("", (root,))]
    while pending:
        prefix, trail = pending.pop()
        try:
            entries = sorted(os.scandir(trail[-1]), key=lambda entry: entry.name)
        except OSError:
            continue
        for entry in entries:
            if len(os.fsencode(prefix + entry.name)) > _LONGEST_NAME:
                continue
            real = Path(os.path.realpath(entry) if entry.is_symlink() else entry)
            if entry.name in _NEVER or not real.is_relative_to(root) or any(map(real.is_relative_to, without)):
                continue
            is_file = os.path.isfile(real)  # noqa: PTH113 - Path.is_file raises in a folder that may not be entered.
            room -= max(BLOCK_BYTES, real.stat().st_size if is_file else 0)
            if room < 0:
                raise TooLarge(f"{folder} is too large for a submission. {how_to_raise('submission_mb')}")
            if is_file:
                yield prefix + entry.name, real
            elif os.path.isdir(real) and real not in trail:  # noqa: PTH112
                pending.append((f"{prefix}{entry.name}/", (*trail, real)))


def copy_folder(folder: Path, to: Path, *, without: Collection[Path] = ()) -> None:
    """Copy a folder as plain, writable files. Its size is checked before anything is copied, so a refusal is quick."""
    files = list(files_in(folder, without=without))
    to.mkdir(parents=True, exist_ok=True)
    for name, real in files:
        if os.access(real, os.R_OK):
            copy_file(real, to / name)


def copy_file(file: Path, to: Path) -> None:
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, to)
        if os.access(file, os.X_OK):
            to.chmod(0o755)
    except OSError as error:
        raise SystemFailure(f"{file} cannot be copied: {error.strerror}.") from None


def replace(root: Path, name: str, new: Path | None) -> None:
    """Replace `name` under `root` with the trusted file or folder `new`, or remove it if there is none."""
    target = root / name
    for place in (*target.parents[: len(Path(name).parts) - 1], target):
        if place.is_file():
            place.unlink()
    if target.is_dir():
        shutil.rmtree(target)
    if new is not None and new.is_dir():
        copy_folder(new, target)
    elif new is not None and new.is_file():
        copy_file(new, target)
