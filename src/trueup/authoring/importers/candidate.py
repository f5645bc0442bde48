"""A task of another benchmark, read and not yet written."""

import hashlib
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from trueup.authoring.provenance import Source


@dataclass(frozen=True)
class Candidate:
    id: str
    """Its folder's name."""
    stratum: str
    source: Source
    write: Callable[[Path], Iterable[str]]
    """Writes the task. Returns what became of each of the original's test cases."""


def folder_name(original: str) -> str:
    """A folder name that is safe on every system. A name that is not ASCII gets a hash of itself added."""
    name = "-".join(re.findall(r"[a-z0-9]+", original.lower()))[:80]
    return (
        name
        if name and original.isascii()
        else f"{name}-{hashlib.sha256(original.encode()).hexdigest()[:8]}".lstrip("-")
    )
