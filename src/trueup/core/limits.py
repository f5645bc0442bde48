"""Every limit in one place. `--limit NAME=VALUE` and `raised_limits` change them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, fields, replace

from trueup.core.errors import InputError, nearest


@dataclass(frozen=True)
class Limits:
    picture_megapixels: float = 100
    page_height: float = 30_000
    page_elements: float = 50_000
    capture_seconds: float = 30
    browser_mb: float = 1024
    submission_mb: float = 200
    design_mb: float = 1024
    design_depth: float = 200
    model_seconds: float = 180
    model_calls: float = 32


_current: ContextVar[Limits | None] = ContextVar("limits", default=None)


def limits() -> Limits:
    """The limits in force for this thread or task."""
    return _current.get() or Limits()


@contextmanager
def raised_limits(**values: float) -> Iterator[None]:
    """Change limits for the calls inside the block, as in `raised_limits(page_height=60_000)`."""
    names = [field.name for field in fields(Limits)]
    for name, value in values.items():
        if name not in names:
            raise InputError(f"There is no limit named {name!r}. {nearest(name, names)}")
        if not 0 < value < math.inf:
            raise InputError(f"The limit {name} must be a number above 0, not {value}.")
    token = _current.set(replace(limits(), **values))
    try:
        yield
    finally:
        _current.reset(token)


def how_to_raise(name: str) -> str:
    """The sentence that ends a limit's error message, saying how to raise the limit."""
    return f"The limit is {getattr(limits(), name):,g}; raise it with --limit {name}=N."
