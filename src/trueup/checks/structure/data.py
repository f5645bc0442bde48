"""A task's data files, in JSON, YAML or CSV, and paths into them."""

import csv
import io
import json
import re
import unicodedata
from pathlib import Path
from typing import Any

from trueup.core.errors import InputError, nearest
from trueup.storage.files import read_text
from trueup.storage.yaml_files import YamlFile

_TYPOGRAPHY = str.maketrans("‘’“”–—−", "''\"\"---", "\xad\u200b")
_DEBIT = re.compile(r"([$€£¥]?)\((.+)\)|(.+)-")


def read_data(file: Path, path: str = "") -> Any:
    """Read a data file, a CSV file as a list of records.

    `path` leads to a part of the data, as in `plans.0.features`.
    """
    text = read_text(file)
    if file.suffix.lower() in (".csv", ".tsv"):
        head, *body = csv_rows(text, file)
        data: Any = [{name: cell for name, cell in zip(head, row, strict=False) if name or cell} for row in body]
    elif file.suffix.lower() == ".json":
        try:
            data = json.loads(text)
        except ValueError as error:
            raise InputError(f"{file} is not JSON: {error}.") from None
    else:
        data = YamlFile(text, str(file)).data
    try:
        return follow_path(data, path)
    except LookupError as error:
        raise InputError(f"{file} {error.args[0]}") from None


def csv_rows(text: str, file: Path) -> list[list[str]]:
    """Parse CSV, header first. Titles and notes around the table are left out, and decimal commas become points."""

    def table(delimiter: str) -> list[list[str]]:
        rows = [[cell.strip() for cell in row] for row in csv.reader(io.StringIO(text), delimiter=delimiter)]
        wide = [index for index, row in enumerate(rows) if _is_of_table(row)]
        return [row for row in rows[wide[0] : wide[-1] + 1] if any(row)] if wide else []

    # In a tie commas come last, since they may be decimal ones.
    try:
        rows = max(map(table, "\t;,"), key=lambda found: sum(len(row) == len(found[0]) for row in found))
    except csv.Error as error:
        raise InputError(f"{file} is not CSV: {error}.") from None
    head, *body = rows or [[line.strip()] for line in text.splitlines() if line.strip()] or [[]]
    grouped = r"-?\d+([.\s]\d{3})*"
    if any(re.fullmatch(rf"{grouped},(\d{{1,2}}|\d{{4,}})", cell) for row in body for cell in row):
        body = [
            [
                re.sub(r"[.\s]", "", cell).replace(",", ".") if re.fullmatch(rf"{grouped}(,\d+)?", cell) else cell
                for cell in row
            ]
            for row in body
        ]
    return [head, *body]


def _is_of_table(row: list[str]) -> bool:
    """Whether a row is no title or note. pandas leaves the first cell of a header empty, as in `,fee`."""
    has_cells = sum(map(bool, row)) > 1 or (len(row) == 2 and bool(row[1]))
    return has_cells and not row[0].startswith("# ")


def read_records(file: Path, path: str, columns: tuple[str, ...]) -> list[list[Any]]:
    """The values of each record: those of `columns`, or else all."""
    records = read_data(file, path)
    if not records or not isinstance(records, list) or not all(isinstance(one, dict | list) for one in records):
        raise InputError(f"{file} holds no list of records{f' at {path}' if path else ''}. Point to one with path.")
    try:
        if columns:
            return [[follow_path(record, name) for name in columns] for record in records]
    except LookupError as error:
        raise InputError(f"A record of {file} {error.args[0]}") from None
    return [list(record.values() if isinstance(record, dict) else record) for record in records]


def follow_path(data: Any, path: str) -> Any:
    """The part of the data at a path. Raises LookupError, whose message completes a sentence about the data."""
    if isinstance(data, dict) and path in data:
        return data[path]
    for part in re.findall(r"[^.\[\]]+", path):
        if isinstance(data, dict) and part in data:
            data = data[part]
        elif isinstance(data, list) and re.fullmatch(r"-?[0-9]+", part) and -len(data) <= int(part) < len(data):
            data = data[int(part)]
        else:
            hint = f" {nearest(part, list(data)[:30])}" if isinstance(data, dict) and data else ""
            raise LookupError(f"has no {part!r}{f' in {path}' if path != part else ''}.{hint}")
    return data


def folded(text: str) -> str:
    """Text without the differences that typesetting makes: case, spaces, quotes and dashes."""
    return "".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).casefold().split())


def with_minus(text: str) -> str:
    """An amount that accountants write as negative, as in "(35.25)", "$(35.25)" or "35.25-", with a minus in front."""
    debit = _DEBIT.fullmatch(text)
    return f"-{''.join(filter(None, debit.groups()))}" if debit else text


def number_in(text: str) -> tuple[float, int] | None:
    """The number that a cell such as "$1,290.50" or "12%" shows, and its decimal places."""
    if re.fullmatch(r"(?i)-?\d(\.\d+)?e[-+]\d{1,2}", text):
        return float(text), 6
    found = re.fullmatch(r"([-+]?)[^\w.-]{0,2}(-?)(\d+(?:,\d{3})*(?:\.(\d+))?)[^\d]{0,4}", with_minus(folded(text)))
    if not found:
        return None
    return float(found[3].replace(",", "")) * (-1 if "-" in found[1] + found[2] else 1), len(found[4] or "")
