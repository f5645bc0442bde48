"""Output folders and files: which of them a command may write over without --force.

A folder's marker records the command that made it, and a hash of each file or subfolder that the command wrote.
Only that command may write there again, and it replaces only entries whose hashes still hold.
"""

import contextlib
import hashlib
import os
import shutil
import tempfile
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import BaseModel, ValidationError

from trueup.core.errors import InputError, SystemFailure
from trueup.storage.cache import cache_folder, cache_key
from trueup.storage.files import MARKER, read_bytes, write_whole

_DRAFT = ".trueup-part-"
_LITTER = (".DS_Store", "__pycache__")
"""What systems leave in folders. It is nobody's work, and does not count as an edit."""
_CURE = "Choose another --out, or add --force."
_LOCK = threading.RLock()
"""Calls that share a folder must not see an entry between its move and its record."""


class _Marker(BaseModel):
    command: str = ""
    """Empty in a folder that has no marker, or one that records nothing."""
    entries: dict[str, str] = {}


def check_writable(folder: Path) -> None:
    nearest = _nearest(folder)
    if not nearest.is_dir():
        raise InputError(f"{nearest} is a file, not a folder. Choose another --out.")
    if not os.access(nearest, os.W_OK):
        raise InputError(f"{nearest} is not writable. Choose another --out.")


def check_empty(folder: Path, *, force: bool) -> None:
    """Refuse a folder that is not empty, unless `force` is set.

    This is for output that people go on to edit, such as a site or a task, so it refuses trueup's earlier output too.
    """
    check_writable(folder)
    if not force and _names_in(folder):
        raise InputError(f"{folder} is not empty, and may hold your edits. {_CURE}")


def check_folder(folder: Path, command: str, *, force: bool, names: Iterable[str] | None = None) -> None:
    """Refuse a folder that `command` did not make, or in which one of `names` has changed since it was written.

    With no `names`, every entry that the marker records is checked.
    """
    check_writable(folder)
    with _LOCK:
        if force or not _names_in(folder):
            return
        marker = _read_marker(folder)
        if not (folder / MARKER).exists():
            raise InputError(f"{folder} holds files that trueup did not make. {_CURE}")
        if not marker.command:
            raise InputError(f"{folder} has no record of what trueup wrote there, and may hold your edits. {_CURE}")
        if marker.command != command:
            raise InputError(f"{folder} holds the output of `trueup {marker.command}`. {_CURE}")
        for name in marker.entries if names is None else names:
            if os.path.lexists(folder / name) and marker.entries.get(name) != _hash(folder / name):
                cause = "has changed since trueup wrote it" if name in marker.entries else "was not written by trueup"
                raise InputError(f"{folder / name} {cause}, and would be lost. {_CURE}")


def claim_folder(folder: Path, command: str, *, force: bool) -> Path:
    """Make the folder if it is new, and mark it as `command`'s."""
    with _LOCK:
        check_folder(folder, command, force=force, names=())
        record(folder, command, ())
    return folder


def record(folder: Path, command: str, names: Iterable[str]) -> None:
    """Note in the marker that `command` wrote these entries, as they are now."""
    with _LOCK:
        marker = _read_marker(folder)
        entries = marker.entries if marker.command == command else {}
        entries |= {name: _hash(folder / name) for name in names if os.path.lexists(folder / name)}
        kept = {name: entries[name] for name in sorted(entries) if os.path.lexists(folder / name)}
        write_whole(folder / MARKER, _Marker(command=command, entries=kept).model_dump_json(indent=2) + "\n")


def untouched(folder: Path, command: str) -> set[str]:
    """The entries that are still as `command` wrote them."""
    marker = _read_marker(folder)
    recorded = marker.entries if marker.command == command else {}
    return {name for name in _names_in(folder) if name in recorded and recorded[name] == _hash(folder / name)}


@contextlib.contextmanager
def staged(folder: Path, command: str, *, force: bool, adding: bool = False) -> Iterator[Path]:
    """Yield a draft folder. On success its entries replace those of the same names in `folder`.

    After an error, nothing is replaced. The rest of `command`'s unedited earlier output is removed, unless `adding` is
    set.
    """
    check_folder(folder, command, force=force, names=())
    try:
        with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=_nearest(folder), ignore_cleanup_errors=True) as scratch:
            draft, old = Path(scratch).resolve() / "new" / folder.resolve().name, Path(scratch) / "old"
            draft.mkdir(parents=True)
            yield draft
            old.mkdir()
            # Folders first and pages last, so that a file never stands without what it names.
            entries = sorted(draft.iterdir(), key=lambda entry: (entry.is_file(), entry.suffix == ".html"))
            names = [entry.name for entry in entries]
            with _LOCK:
                check_folder(folder, command, force=force, names=names)
                record(folder, command, ())
                for name in set() if adding else untouched(folder, command) - set(names):
                    shutil.move(folder / name, old / name)
                for name in names:
                    if (folder / name).is_dir() or ((draft / name).is_dir() and os.path.lexists(folder / name)):
                        shutil.move(folder / name, old / name)
                    (draft / name).replace(folder / name)
                record(folder, command, names)
    except OSError as error:
        raise SystemFailure(f"{folder} cannot be written: {error.strerror}.") from None


@contextlib.contextmanager
def rewritten(folder: Path, command: str, *, force: bool) -> Iterator[Path]:
    """Yield `folder` after removing `command`'s unedited output. Any other content needs `force`, and is kept."""
    check_folder(folder, command, force=force, names=_names_in(folder))
    with staged(folder, command, force=force):
        pass
    others = _names_in(folder)
    try:
        yield folder
    finally:
        record(folder, command, set(_names_in(folder)).difference(others))


def remove_drafts(folder: Path) -> None:
    """Remove what a killed command left half written."""
    for draft in folder.glob(f"{_DRAFT}*"):
        shutil.rmtree(draft, ignore_errors=True)


def check_file(path: Path, source: Path, *, force: bool) -> None:
    """Refuse a file that exists, unless it is an untouched export of the same `source`."""
    check_writable(path.absolute().parent)
    note = _note_of(path, source)
    if not force and os.path.lexists(path) and not (note.is_file() and read_bytes(note).decode() == _hash(path)):
        raise InputError(f"{path} exists, and would be lost. Choose another file, or add --force.")


def record_file(path: Path, source: Path) -> None:
    """Record an exported file's hash. It goes in the cache, since a single file has no marker beside it."""
    write_whole(_note_of(path, source), _hash(path))


def _note_of(path: Path, source: Path) -> Path:
    return cache_folder() / "exports" / cache_key(ascii(path.resolve()), ascii(source.resolve()))


def _nearest(folder: Path) -> Path:
    return next(path for path in (folder, *folder.absolute().parents) if path.exists())


def _names_in(folder: Path) -> list[str]:
    names = (entry.name for entry in folder.iterdir()) if folder.is_dir() else ()
    return sorted(name for name in names if name not in (MARKER, ".git", *_LITTER) and not name.startswith(_DRAFT))


def _read_marker(folder: Path) -> _Marker:
    try:
        return _Marker.model_validate_json((folder / MARKER).read_bytes())
    except (OSError, ValidationError):
        return _Marker()


def _hash(path: Path) -> str:
    """A hash of a file's bytes, a link's target, or the names and contents of everything in a folder."""
    digest = hashlib.sha256()
    try:
        if path.is_symlink():
            digest.update(b"link " + os.fsencode(path.readlink()))
        elif path.is_dir():
            for entry in sorted(path.iterdir()):
                if entry.name not in _LITTER:
                    digest.update(os.fsencode(f"{entry.name}/{_hash(entry)}/"))
        elif path.is_file():
            with path.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256")
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    return digest.hexdigest()
