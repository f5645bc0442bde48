import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from trueup.checks.partial_credit import Share, tallied
from trueup.checks.registry import check
from trueup.checks.structure.data import folded, number_in, read_records
from trueup.checks.structure.matches import Matches
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict
from trueup.journeys.elements import Facts, placed
from trueup.journeys.near_misses import nothing_matches
from trueup.journeys.targets import Target
from trueup.journeys.values import quoted

_ROWS = Target(role="row")
_MOST_HEADINGS = 3


@check("table-data", version=2, severity=Severity.SEVERE)
def table_data(
    matches: Matches,
    *,
    file: Path,
    path: str = "",
    columns: tuple[str, ...] = (),
    first: int | None = None,
    rows: Target = _ROWS,
    min: Share = 1,
    zero: Share = 0,
) -> Verdict:
    """A table shows the records of a JSON or CSV `file` in order, or the `first` so many.

    Each value needs a cell of its own in its row; a number may be formatted and rounded. The credit is the share of
    rows that are right.
    """
    records = read_records(file, path, columns)[:first]
    answer = matches.of(rows)
    if not answer["count"]:
        return Verdict.decided(0, nothing_matches(rows, answer["instead"]))
    tries = [_failures(records, answer["matches"][skipped:]) for skipped in range(_MOST_HEADINGS + 1)]
    # Where every row is wrong, the try that lacks the fewest values is the one that is lined up.
    failures = sorted(tries, key=lambda found: (len(found), sum(finding.count for finding in found)))[0]
    return tallied([replace(finding, count=1) for finding in failures], len(records), min, zero)


def _failures(records: list[list[Any]], rows: list[Facts]) -> list[Finding]:
    found = []
    for number, record in enumerate(records, 1):
        if number > len(rows):
            found.append(Finding(f"row {number} is missing", count=len(record)))
        elif lacking := _lacking(record, list(rows[number - 1]["cells"])):
            row, wanted = rows[number - 1], ", ".join(quoted(str(value)) for value in lacking[:4])
            message = f"(row {number}) lacks {wanted}; it shows {quoted(' | '.join(row['cells']), 120)}"
            found.append(placed(Finding(message, expected=wanted, actual=row["text"][:200], count=len(lacking)), row))
    return found


def _lacking(record: list[Any], cells: list[str]) -> list[Any]:
    values = [value for value in record if isinstance(value, str | int | float) and not isinstance(value, bool)]
    values = [value for value in values if value != ""]
    # Whole matches first, so that "Ann" does not take the cell of "Annapolis".
    for loosely in (False, True):
        left = []
        for value in values:
            place = next((index for index, cell in enumerate(cells) if _shows(cell, value, loosely)), None)
            if place is None:
                left.append(value)
            else:
                del cells[place]
        values = left
    return values


def _shows(cell: str, value: str | float, loosely: bool) -> bool:
    wanted, shown = number_in(str(value)), number_in(cell)
    if not loosely:
        return folded(cell) == folded(str(value)) or bool(wanted and shown and wanted[0] == shown[0])
    if wanted and shown:
        readings = (wanted[0], wanted[0] * 100) if "%" in cell else (wanted[0],)
        return any(abs(shown[0] - reading) <= 0.5 * 10 ** -shown[1] + 1e-9 for reading in readings)
    return bool(re.search(rf"(?<!\d){re.escape(folded(str(value)))}(?!\d)", folded(cell)))
