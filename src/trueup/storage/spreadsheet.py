"""CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Rows as CSV. None is an empty cell, and text that a spreadsheet would run as a formula gets an apostrophe."""

    def cell(value: object) -> object:
        is_formula = isinstance(value, str) and value.lstrip(" ").startswith(("=", "+", "-", "@", "\t", "\r", "\n"))
        return f"'{value}" if is_formula else value

    text = io.StringIO()
    csv.writer(text).writerows([cell(value) for value in row] for row in (header, *rows))
    return text.getvalue()
