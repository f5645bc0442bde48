"""Reading `--data`: a CSV file, or each list of records in a JSON file."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from trueup.builder.copy_file import read_json
from trueup.builder.data.values import amount, is_numeric
from trueup.builder.markup import unused
from trueup.checks.structure.data import csv_rows, with_minus
from trueup.core.errors import InputError
from trueup.storage.files import read_text

_DEEPEST = 8
"""Levels of JSON in which rows are looked for."""
_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum):?")
_HINT = "Give a CSV file with a header, or JSON with a list of records."


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str
    """The file's name, or the key of the list in it."""
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    """Each value as the file spells it, but with a minus sign before a negative one, and "" where there is none."""

    def values(self, column: int) -> list[str]:
        return [row[column] for row in self.rows]


def read_datasets(path: Path) -> tuple[Dataset, ...]:
    text = read_text(path)
    if "\0" in text or "\ufffd" in text[:2000]:
        raise InputError(f"{path} is not text. {_HINT}")
    is_json = path.suffix.lower() == ".json" or re.match(r"\s*(\{|\[\s*[{\[])", text)
    found = tuple(_in_json(read_json(path, text), path.stem, _DEEPEST) if is_json else _in_csv(path, text))
    if not found:
        raise InputError(f"{path} holds no rows. {_HINT}")
    return found


def _in_csv(path: Path, text: str) -> Iterator[Dataset]:
    head, *body = csv_rows(text, path)
    for row in body:
        if any(row[len(head) :]):
            raise InputError(
                f"In {path}, the row that begins {row[0][:40]!r} has {len(row)} cells, and the header {len(head)}. "
                "Put quotes around a value that holds the separator."
            )
    if not body:
        return
    data = _dataset(path.stem, head, body)
    if (not all(head[: len(data.columns)]) or not body[0][0]) and _is_heading(data.rows[0], data.rows[1:]):
        raise InputError(
            f"In {path}, the row {', '.join(filter(None, body[0]))[:60]!r} has words above columns of numbers. "
            "Keep one header row, with a name for each column, and remove rows of groups or units."
        )
    yield replace(data, rows=data.rows[:-1]) if _is_total(data.rows[-1], data.rows[:-1]) else data


def _numeric_columns(rows: Sequence[Sequence[str]]) -> dict[int, Sequence[str]]:
    return {at: values for at, values in enumerate(zip(*rows, strict=True)) if is_numeric(values)}


def _is_heading(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether a row has no number above any column of numbers, and some word that does not stand for a missing one."""
    columns = _numeric_columns(below)
    has_word = any(not is_numeric([row[at], *values]) for at, values in columns.items())
    return has_word and all(amount(row[at]) is None for at in columns)


def _is_total(row: Sequence[str], above: Sequence[Sequence[str]]) -> bool:
    """Whether a row is labelled as a total, and holds the sum of a column."""
    return any(map(_TOTAL.fullmatch, row)) and any(
        (total := amount(row[at])) and math.isclose(total, sum(amount(value) or 0 for value in values))
        for at, values in _numeric_columns(above).items()
    )


def _in_json(data: Any, name: str, depth: int) -> Iterator[Dataset]:
    if not depth or not data or not isinstance(data, dict | list):
        return
    if isinstance(data, list):
        if all(isinstance(one, dict) for one in data):
            records = [dict(_fields(one, "", depth)) for one in data]
            if columns := list(dict.fromkeys(key for record in records for key in record)):
                yield _dataset(name, columns, [[record.get(key, "") for key in columns] for record in records])
        elif len(data) > 1 and all(_is_column(one) and len(one) <= len(data[0]) for one in data):
            yield _dataset(name, [*map(_text, data[0])], [[*map(_text, row)] for row in data[1:]])
        return
    if lists := _parallel_lists(data):
        yield _dataset(name, list(lists), [[*map(_text, row)] for row in zip(*lists.values(), strict=True)])
    for key, value in data.items():
        yield from _in_json(value, key, depth - 1)


def _parallel_lists(data: dict[str, Any]) -> dict[str, list[Any]]:
    """Lists of one length are columns, as are the named series that chart libraries take beside their labels."""
    lists = {key: value for key, value in data.items() if _is_column(value)}
    for series in (one for value in data.values() if isinstance(value, list) for one in value):
        if isinstance(series, dict) and _is_column(series.get("data")):
            lists[_text(series.get("label") or series.get("name"))] = series["data"]
    return lists if len(lists) > 1 and len({len(one) for one in lists.values()}) == 1 else {}


def _is_column(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and not any(isinstance(one, dict | list) for one in value)


def _fields(record: dict[str, Any], prefix: str, depth: int) -> Iterator[tuple[str, str]]:
    """A nested record's fields are named as in `owner.name`. A list has an item on each line."""
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _fields(value, f"{prefix}{key}.", depth - 1) if depth else ()
        elif not isinstance(value, list):
            yield prefix + key, _text(value)
        else:
            yield prefix + key, "\n".join(" · ".join(_leaves(item, depth)) for item in value)


def _leaves(data: Any, depth: int) -> Iterator[str]:
    if not isinstance(data, dict | list):
        yield _text(data)
    elif depth:
        for part in data.values() if isinstance(data, dict) else data:
            yield from _leaves(part, depth - 1)


def _text(value: Any) -> str:
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value).strip()


def _dataset(name: str, head: list[str], body: list[list[str]]) -> Dataset:
    rows = [(*row, *[""] * len(head))[: len(head)] for row in body]
    kept = [at for at, title in enumerate(head) if title or any(row[at] for row in rows)]
    taken: set[str] = set()
    columns = tuple(unused(_composed(head[at]) or f"column {at + 1}", taken) for at in kept)
    values = [_signed([_composed(row[at]) for row in rows]) for at in kept]
    return Dataset(name, columns, tuple(zip(*values, strict=True)))


def _composed(text: str) -> str:
    """Text with each accent joined to its letter, so that values that look the same are the same."""
    return unicodedata.normalize("NFC", text)


def _signed(values: list[str]) -> list[str]:
    """A column of numbers, with a minus sign in front of each negative one. Any other column is left as it is."""
    signed = [with_minus(value) for value in values]
    return signed if signed != values and is_numeric(signed) else values
