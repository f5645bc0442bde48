"""Named stages of the work, each logged with its time to the logger `trueup`. `--verbose` shows them."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

LOG = logging.getLogger("trueup")
_path: ContextVar[tuple[str, ...]] = ContextVar("stages", default=())


@contextmanager
def stage(name: str) -> Iterator[None]:
    """Log `outer > inner` and its seconds when the block ends, whether or not it failed."""
    path = (*_path.get(), name)
    token, started = _path.set(path), time.perf_counter()
    try:
        yield
    finally:
        _path.reset(token)
        LOG.info("%6.2f s  %s", time.perf_counter() - started, " > ".join(path))
