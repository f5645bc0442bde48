"""What stands between a design file's untrusted contents and the code that converts them."""

import json
import math
import re
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from trueup.core.errors import InputError
from trueup.core.limits import how_to_raise, limits
from trueup.designs.refusals import damaged, too_deep
from trueup.storage.files import decode

Json = dict[str, Any]
_FARTHEST = 1e7
_CALLS_A_LEVEL = 12
_WRONG_SHAPE = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, struct.error)


def number(value: Any, default: float = 0) -> float:
    """A finite number of a sane size. Figma writes NaN for "not set"."""
    if value is None or math.isnan(value):
        return default
    return float(max(-_FARTHEST, min(_FARTHEST, value)))


def share(value: Any, default: float = 1) -> float:
    return max(0.0, min(1.0, number(value, default)))


def words(value: Any) -> str:
    """A string that can be written as UTF-8, which one with half a surrogate pair cannot."""
    return re.sub("[\ud800-\udfff]", "\ufffd", value or "")


def parse_json(data: bytes) -> Json:
    parsed = json.loads(decode(data))
    if not isinstance(parsed, dict):
        raise ValueError("its JSON is not an object")
    return parsed


@contextmanager
def refusing_damage(design: str) -> Iterator[None]:
    """A field can be missing or of the wrong type anywhere, so that is caught here and not at each use."""
    needed = 1000 + _CALLS_A_LEVEL * min(round(limits().design_depth), 1000)
    sys.setrecursionlimit(max(sys.getrecursionlimit(), needed))
    try:
        yield
    except RecursionError:
        raise too_deep(design) from None
    except json.JSONDecodeError as error:
        raise damaged(design, f"its JSON breaks off or is wrong at line {error.lineno}") from None
    except _WRONG_SHAPE as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
        raise damaged(design, " ".join(cause.split())[:120]) from error


class LayerBudget:
    """Counts a frame's layers as they unfold: a few components inside each other can stand for billions."""

    def __init__(self, design: str) -> None:
        self._design = design
        self._limits = limits()
        self._count = 0

    def spend(self, depth: int) -> None:
        self._count += 1
        if depth > self._limits.design_depth:
            raise too_deep(self._design)
        if self._count > self._limits.page_elements:
            raise InputError(f"A frame of {self._design} has too many layers. {how_to_raise('page_elements')}")
