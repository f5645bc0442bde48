"""The open families that trueup can name, whether or not their files are installed."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

CATALOG = Path(__file__).with_suffix(".csv")


class CatalogEntry(NamedTuple):
    name: str
    generic: str
    package: str
    """`fontpkg-*` is a Python package and `fonts-*` a Debian one. Empty if there is neither."""
    stand_in: str
    """The pinned family that is most like it. `scripts/font_index.py` measures that."""

    @property
    def how_to_get(self) -> str:
        if self.package.startswith("fontpkg-"):
            return f"run `pip install {self.package}`, or install trueup with its `fonts` extra"
        if self.package:
            return f"run `apt install {self.package}`, or give its files with --fonts"
        return "give its files with --fonts"


@cache
def font_catalog() -> dict[str, CatalogEntry]:
    """The most used family comes first."""
    return {row["name"]: CatalogEntry(**row) for row in csv.DictReader(CATALOG.read_text("utf-8").splitlines())}
