"""Read JSON lines whose shape cannot be trusted, since the agent can write to its own log."""

import base64
import json
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

LARGEST_COUNT = 1e12
PICTURE = re.compile(r"(?:iVBORw0KGgo|/9j/|R0lGOD|UklGR)[A-Za-z0-9+/]{40,}={0,2}")
"""A PNG, JPEG, GIF or WebP file in base64."""


class Event:
    """A JSON value. A field that is missing, or of another type, reads as empty."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __getitem__(self, name: str) -> "Event":
        return Event(self.value.get(name) if isinstance(self.value, dict) else None)

    def __iter__(self) -> Iterator["Event"]:
        return map(Event, self.value if isinstance(self.value, list) else ())

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def number(self) -> float:
        return self.value if type(self.value) in (int, float) and 0 <= self.value < LARGEST_COUNT else 0

    @property
    def fields(self) -> dict[str, Any]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def time(self) -> str | None:
        """An ISO 8601 time, or one in milliseconds, as ISO 8601 in UTC."""
        try:
            moment = datetime.fromisoformat(self.text) if self.text else datetime.fromtimestamp(self.value / 1e3, UTC)
            return moment.astimezone(UTC).isoformat(timespec="milliseconds")
        except (ValueError, TypeError, OverflowError, OSError):
            return None

    @property
    def words(self) -> str:
        """A text, or the texts of a list of content blocks."""
        return self.text or "\n".join(block["text"].text for block in self if block["text"].text)

    def total(self, *names: str) -> int:
        return round(sum(self[name].number for name in names))

    def pictures(self) -> list[bytes]:
        """The pictures at any depth, whether as bare base64 or as data URLs."""
        if not self.text:
            return [data for inner in (*self, *map(Event, self.fields.values())) for data in inner.pictures()]
        code = re.sub(r"^data:image/\w+;base64,", "", self.text)
        return [base64.b64decode(code)] if PICTURE.fullmatch(code) and not len(code) % 4 else []


def parse(text: str) -> Event:
    try:
        return Event(json.loads(text, parse_constant=str))
    except (ValueError, RecursionError):
        return Event(None)


def events(lines: Iterable[str]) -> Iterator[Event]:
    return (parse(line) for line in lines if line.startswith("{"))
