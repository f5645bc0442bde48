"""Read users' files, and write files atomically."""

import secrets
from pathlib import Path

import chardet

from trueup.core.errors import InputError, SystemFailure

MARKER = ".trueup"
"""The file in an output folder that records what trueup wrote there."""

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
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
    """Decode text in whichever encoding it was saved in. Invalid bytes become replacement characters."""
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False)
    return data.decode(found["encoding"] or "utf-8", "replace")


def read_text(path: Path) -> str:
    """A user's text file, with every line ending as "\\n"."""
    return decode(read_bytes(path)).replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: Path, content: bytes | str) -> None:
    """Write a file atomically, through a temporary file and a rename, so that it is never seen half written."""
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
