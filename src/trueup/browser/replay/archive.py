"""A sealed page on disk: `seal.json`, which lists the responses, and each body under its SHA-256."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from trueup.core.errors import InputError
from trueup.core.formats import refuse_newer
from trueup.storage.files import read_bytes, read_text, write_whole

if TYPE_CHECKING:
    from trueup.browser.replay.records import Response, Seal

FORMAT = 2
"""Format 2 adds `storage`. A seal with none is written as format 1."""
SEAL_FILE = "seal.json"
SNAPSHOT_FILE = "index.html"
_BODIES = "responses"


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def is_sealed(folder: Path) -> bool:
    return (folder / SEAL_FILE).is_file() and (folder / _BODIES).is_dir()


def read_seal(folder: Path) -> "Seal":
    from trueup.browser.replay.records import Seal

    path = folder / SEAL_FILE
    try:
        data = json.loads(read_text(path))
        refuse_newer(path, data, FORMAT)
        return Seal.model_validate(data)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(f"{path} is damaged. Restore it, or seal the page again.") from None


def read_body(folder: Path, response: "Response") -> bytes:
    if response.sha256 is None:
        return b""
    path = folder / _BODIES / response.sha256
    body = read_bytes(path) if path.is_file() else None
    if body is None or sha256(body) != response.sha256:
        state = "is missing" if body is None else "has changed"
        raise InputError(f"{path} {state}, so the page cannot be replayed. Restore it, or seal the page again.")
    return body


def write_seal(folder: Path, seal: "Seal", bodies: Mapping[str, bytes]) -> None:
    for name, body in bodies.items():
        if not (folder / _BODIES / name).exists():
            write_whole(folder / _BODIES / name, body)
    for stale in [file for file in (folder / _BODIES).glob("*") if file.name not in bodies]:
        stale.unlink()
    # Git would otherwise change line endings on Windows, and with them the hashes.
    write_whole(folder / ".gitattributes", "* -text\n")
    write_whole(folder / SEAL_FILE, seal.model_dump_json(indent=1, exclude_none=True) + "\n")
