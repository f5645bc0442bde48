"""The error classes, divided by who is at fault. A message names the cause and the remedy in a line or two."""

from collections.abc import Iterable
from difflib import get_close_matches


class TrueupError(Exception):
    """The base of every error that trueup raises on purpose."""

    exit_status = 3


class InputError(TrueupError):
    """The user's input is wrong."""

    exit_status = 2


class SystemFailure(TrueupError):
    """trueup or its environment failed. This is reported as an error and never as a score."""


def nearest(word: str, valid: Iterable[str]) -> str:
    """A sentence that offers the valid word closest to a mistyped one, or else lists them all."""
    words = sorted(valid)
    close = get_close_matches(word, words, n=1)
    return f"Did you mean {close[0]!r}?" if close else f"Choose from: {', '.join(words)}."
