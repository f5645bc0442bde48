"""The options, shared by the API's functions, that say how a page is opened."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from trueup.browser.source import Setup, read_storage_state
from trueup.core.errors import InputError
from trueup.core.geometry import Viewport

Location = str | os.PathLike[str]
"""A path, or for a page also an http(s) URL."""


def listed(values: str | Sequence[str] | None) -> tuple[str, ...]:
    """The values as a tuple. A single string counts as one value."""
    return (values,) if isinstance(values, str) else tuple(values or ())


@dataclass(frozen=True, kw_only=True)
class Browsing:
    """How to open a page: what it may reach, who is logged in, and what to wait for."""

    allow_hosts: Sequence[str] = ()
    headers: Mapping[str, str] | None = None
    storage_state: Location | None = None
    clock: Literal["frozen", "real"] = "frozen"
    dark: bool = False
    wait_for: str | None = None
    steps: Location | None = None
    """A journey file, taken before the page is measured."""


def setup_for(browsing: Browsing, viewport: Viewport) -> Setup:
    if browsing.clock not in ("frozen", "real"):
        raise InputError(f"The clock is 'frozen' or 'real', not {browsing.clock!r}.")
    headers = dict(browsing.headers or {})
    for name, value in headers.items():
        if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII) or re.search(r"[\0\r\n]", value):
            raise InputError(f"{name!r} is not a valid header. Write it like 'Authorization: Bearer abc'.")
    return Setup(
        viewport=viewport,
        color_scheme="dark" if browsing.dark else "light",
        clock=browsing.clock,
        allow_hosts=listed(browsing.allow_hosts),
        headers=headers,
        storage_state=read_storage_state(Path(browsing.storage_state)) if browsing.storage_state else None,
        wait_for=browsing.wait_for,
    )
