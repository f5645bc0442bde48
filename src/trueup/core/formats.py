"""Refusing a stored file whose `format` number is newer than this release reads."""

from collections.abc import Mapping

from trueup.core.errors import InputError


def newer_format(data: object, known: int) -> str | None:
    """An error message if the parsed data states a format newer than `known`. None otherwise, or if it states none."""
    version = data.get("format") if isinstance(data, Mapping) else None
    if isinstance(version, int | float) and version > known:
        return f"is format {version}, from a newer trueup. Upgrade trueup to read it."
    return None


def refuse_newer(path: object, data: object, known: int) -> None:
    if problem := newer_format(data, known):
        raise InputError(f"{path} {problem}")
