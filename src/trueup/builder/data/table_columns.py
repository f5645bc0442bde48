"""Which column of the data each text of a drawn table shows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from trueup.builder.data.rows import Dataset
from trueup.builder.data.values import ALIKE, NumberFormat, likeness, plain_name, shows
from trueup.builder.markup import Tag

_SAMPLE = 200
"""Rows of the data in which the design's own values are looked for."""
_SHOWN = 0.6
"""A column of the design with this share of its texts in a column of the data shows that column."""
_ADDRESS = re.compile(r"\S+@\S+")
_NAME = re.compile(r"(?=.{3})[^\W\d][^@\d]*")


@dataclass(frozen=True)
class Slot:
    """A place for text in each row: a cell may have several, such as a name over an address."""

    cell: int
    place: int
    column: int
    format: NumberFormat | None


@dataclass(frozen=True)
class DrawnTable:
    table: Tag
    head: Tag | None
    rows: list[Tag]

    @classmethod
    def of(cls, table: Tag) -> "DrawnTable":
        parts = {part.tag: part.elements for part in table.elements}
        width = max(len(row.elements) for rows in parts.values() for row in rows)
        head = next((row for row in parts.get("thead", ()) if len(row.elements) == width), None)
        return cls(table, head, [row for row in parts.get("tbody", ()) if len(row.elements) == width])

    def cells(self, at: int) -> list[Tag]:
        return [row.elements[at] for row in self.rows]

    def title(self, at: int) -> str:
        return " ".join(self.head.elements[at].text.split()) if self.head else ""

    def usual_cells(self, at: int) -> list[Tag]:
        """Those of a column that have its usual number of texts. The others were misread, or are empty."""
        counts = Counter(len(texts_in(cell)) for cell in self.cells(at))
        usual = max(counts, key=lambda count: (count > 0 and counts[count] > 1, counts[count]))
        return [cell for cell in self.cells(at) if len(texts_in(cell)) == usual]

    def samples(self) -> dict[tuple[int, int], list[str]]:
        """The design's own texts, by their cell and their place in it."""
        return {
            (cell, place): [text.text.strip() for text in texts]
            for cell in range(len(self.rows[0].elements) if self.rows else 0)
            for place, texts in enumerate(zip(*map(texts_in, self.usual_cells(cell)), strict=True))
        }


def texts_in(element: Tag) -> list[Tag]:
    if element.is_text:
        return [element] if element.text.strip() else []
    return [text for child in element.elements for text in texts_in(child)]


def match_columns(drawn: DrawnTable, data: Dataset) -> list[Slot]:
    """By the head's name or by the values themselves. Empty unless two columns match, or all that there are."""
    known = [list(dict.fromkeys(data.values(at)[:_SAMPLE])) for at in range(len(data.columns))]
    offers, samples = [], drawn.samples()
    for (cell, place), own in samples.items():
        has_words = any(letter.isalpha() for text in own for letter in text)
        for column, name in enumerate(data.columns):
            named = likeness(drawn.title(cell), name) if not place else 0
            shown = sum(any(shows(text, value) for value in known[column]) for text in own) / len(own)
            in_order = sum(shows(text, row[column]) for text, row in zip(own, data.rows, strict=False)) / len(own)
            if named >= ALIKE or in_order >= _SHOWN or (shown >= _SHOWN and has_words):
                offers.append((named / 100 * (named >= ALIKE) + shown / 2 + in_order, cell, place, column))
    offers += _by_form(samples, data) if offers else []
    slots: list[Slot] = []
    for _, cell, place, column in sorted(offers, key=lambda offer: -offer[0]):
        if not any(slot.column == column or (slot.cell, slot.place) == (cell, place) for slot in slots):
            slots.append(Slot(cell, place, column, NumberFormat.of(samples[cell, place])))
    return sorted(slots, key=lambda slot: (slot.cell, slot.place)) if len(slots) >= min(2, len(data.columns)) else []


def _by_form(samples: dict[tuple[int, int], list[str]], data: Dataset) -> list[tuple[float, int, int, int]]:
    """The last resort, for heads such as "User": a row's first words are its name, and an address is an address."""

    def are(form: re.Pattern[str], texts: Sequence[str]) -> bool:
        return sum(bool(form.fullmatch(text)) for text in texts) >= _SHOWN * len(texts)

    names = [at for at, name in enumerate(data.columns) if plain_name(name) in ("name", "full name", "title")]
    addresses = [at for at in range(len(data.columns)) if are(_ADDRESS, data.values(at)[:_SAMPLE])]
    return [
        (0, *slot, columns[0])
        for form, columns in ((_NAME, names), (_ADDRESS, addresses))
        if columns and (slot := next((slot for slot, own in samples.items() if are(form, own)), None))
    ]


def with_derived_columns(drawn: DrawnTable, slots: list[Slot], data: Dataset) -> tuple[list[Slot], Dataset]:
    """Add what the design shows and no file would hold: the rows' numbers, and the initials of their names."""
    samples, matched = drawn.samples(), {(slot.cell, slot.place): slot.column for slot in slots}
    for at, own in samples.items():
        if at in matched or len(set(own)) < 2:
            continue
        size = len(max(own, key=own.count))
        ways = [("number", [str(n + 1) for n in range(len(own))], [str(n + 1) for n in range(len(data.rows))])]
        ways += [
            ("initials", _initials(samples[source], size), _initials(data.values(column), size))
            for source, column in matched.items()
        ]
        for name, expected, values in ways:
            if sum(text in expected for text in own) >= _SHOWN * len(own):
                slots = [*slots, Slot(*at, len(data.columns), None)]
                rows = tuple((*row, value) for row, value in zip(data.rows, values, strict=True))
                data = replace(data, columns=(*data.columns, name), rows=rows)
                break
    return slots, data


def _initials(names: Sequence[str], size: int) -> list[str]:
    return ["".join(word[0] for word in name.split()[:size]).upper() for name in names]
