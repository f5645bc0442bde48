"""The options of a page state's checks, for collectors that gather only what is asked for."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class EvidenceRequests:
    """The options of every check that will run on a page state. The caller puts this in the evidence."""

    options: tuple[Mapping[str, Any], ...] = ()

    def all(self, kind: type[T]) -> list[T]:
        """Every option of this type, and every such member of a list."""
        return list(_among((value for options in self.options for value in options.values()), kind))


def _among(values: Iterable[Any], kind: type[T]) -> Iterator[T]:
    for value in values:
        if isinstance(value, kind):
            yield value
        elif isinstance(value, list | tuple):
            yield from _among(value, kind)
