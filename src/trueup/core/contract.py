"""Contract: the parts of the environment that affect pixels, and the version of the design reader."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from trueup.core.geometry import DESKTOP, MOBILE

FROZEN_TIME = "2026-01-15T10:00:00Z"


def digest(value: Any) -> str:
    """A stable hash of anything that JSON can hold."""
    text = json.dumps(value, sort_keys=True, separators=(",", ":"), default=str)
    return "sha256:" + hashlib.sha256(text.encode()).hexdigest()


@dataclass(frozen=True)
class Contract:
    name: str
    rig: int
    """Raised whenever settling or capture changes what a page looks like."""
    system: str
    browser: str
    flags: tuple[str, ...]
    fonts: dict[str, str]
    """Family to version, or to a hash of the file for those taken from the system."""
    clock: str
    height_limit: float
    allowed_hosts: tuple[str, ...] = ()
    seed: int = 1
    locale: str = "en-US"
    time_zone: str = "UTC"
    viewports: tuple[str, ...] = (str(DESKTOP), str(MOBILE))
    reader: int | None = None
    """The version of the design reader. None in a stored contract that does not state it."""

    @property
    def hash(self) -> str:
        return digest(self.to_json())

    def to_json(self) -> dict[str, Any]:
        details: dict[str, Any] = json.loads(json.dumps(vars(self)))
        return {name: value for name, value in details.items() if value is not None}
