"""Reading the files that users name, and writing ours whole or not at all."""

import os
import secrets
from pathlib import Path

import chardet

from trueup.core.errors import InputError, SystemFailure

MARKER = ".trueup"
"""A file that tells a folder which trueup made from one that it must not overwrite."""

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "gb18030", "big5", "cp932", "shift_jis", "euc-jp", "cp949"),
)
"""One one-byte code page only: in a short text they cannot be told apart, and "£9" would read as "Ł9"."""


def read_bytes(path: Path, count: int = -1) -> bytes:
    """A user's file, or its first `count` bytes."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file.")
        with path.open("rb") as file:
            return file.read(count)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. Check the path.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None


def decode(data: bytes) -> str:
    """Text however an editor saved it. Bytes that are no text become replacement characters."""
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False)
    return data.decode(found["encoding"] or "utf-8", "replace")


def read_text(path: Path) -> str:
    """A user's text file, with every line ending as "\\n"."""
    return decode(read_bytes(path)).replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: Path, content: bytes | str) -> None:
    """Write through a neighbouring file and a rename, so that no reader or crash sees a part."""
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise SystemFailure(f"{path} cannot be written: {error.strerror}.") from None


def check_folder(folder: Path, *, force: bool = False) -> None:
    """Refuse, before any work is done, an output folder that we may not or cannot write."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir():
        raise InputError(f"{nearest} is a file, not a folder. Choose another --out.")
    if not os.access(nearest, os.W_OK):
        raise InputError(f"{nearest} is not writable. Choose another --out.")
    if folder.exists() and not force and any(folder.iterdir()) and not (folder / MARKER).exists():
        raise InputError(f"{folder} holds files that trueup did not make. Choose another --out, or add --force.")


def claim_folder(folder: Path, *, force: bool = False) -> Path:
    """Make an output folder ours: it must be new, empty, made by trueup before, or forced."""
    check_folder(folder, force=force)
    if not folder.exists() or not any(folder.iterdir()):
        write_whole(folder / MARKER, "trueup made this folder, and may write over what is in it.\n")
    return folder
