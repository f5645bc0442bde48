"""Cache a result for each Capture, however many checks ask for it."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from trueup.core.capture import Capture

T = TypeVar("T")


def once_per_capture(function: Callable[[Capture], T]) -> Callable[[Capture], T]:
    """Cache a function's result for each Capture.

    The result must not refer to the Capture, or neither is ever freed.
    """
    results: WeakKeyDictionary[Capture, T] = WeakKeyDictionary()

    @wraps(function)
    def remembered(capture: Capture) -> T:
        if capture not in results:
            results[capture] = function(capture)
        return results[capture]

    return remembered
