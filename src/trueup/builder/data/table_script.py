"""`data.js`: the rows of each table, with only the columns that the page uses, since every visitor can read it."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from trueup.builder.data.rows import Dataset
from trueup.builder.data.values import NumberFormat, plain_name
from trueup.builder.markup import Tag

_NAME_A_COLUMN = ("data-cell", "data-column", "data-sort")


@dataclass
class TableData:
    data: Dataset
    label: int
    """The column that names a row."""
    page_size: int | None
    formats: dict[int, NumberFormat]

    def keep_used_columns(self, parts: Sequence[Tag]) -> None:
        """Those that the table or its controls name are numbered anew. An `id` stays, to store changes by."""
        elements = {one for part in parts for one in part.walk()}
        marks = [(one.attributes, name) for one in elements for name in _NAME_A_COLUMN if name in one.attributes]
        ids = [at for at, name in enumerate(self.data.columns) if plain_name(name) == "id"]
        kept = sorted({self.label, *ids, *(int(said[name]) for said, name in marks)})
        for said, name in marks:
            said[name] = str(kept.index(int(said[name])))
        head, *rows = (tuple(row[at] for at in kept) for row in (self.data.columns, *self.data.rows))
        self.data, self.label = Dataset(self.data.name, head, tuple(rows)), kept.index(self.label)
        self.formats = {kept.index(at): one for at, one in self.formats.items() if at in kept}


def data_script(tables: dict[str, TableData]) -> str:
    """One row to a line, so that the file can be edited and compared."""
    lines = ["// The rows of each table. Replace them, and the page follows.", "window.tableData = {"]
    for key, table in tables.items():
        formats = {column: asdict(one) for column, one in table.formats.items()}
        facts = {"columns": table.data.columns, "label": table.label, "pageSize": table.page_size, "formats": formats}
        lines += [f"  {json.dumps(key)}: {{", *(f"    {name}: {json.dumps(one)}," for name, one in facts.items())]
        lines += ["    rows: [", *(f"      {json.dumps(row)}," for row in table.data.rows), "    ],", "  },"]
    return "\n".join([*lines, "};", ""])
