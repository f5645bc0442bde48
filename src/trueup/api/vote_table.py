"""Read people's votes on pairs of screenshots from a table, in the form that Calista publishes."""

from collections import Counter
from functools import partial
from pathlib import Path

from trueup.checks.structure.data import read_data
from trueup.core.errors import InputError
from trueup.judges.admission import Vote
from trueup.models.tiles import Screenshot
from trueup.storage.pictures import read_picture

TABLE, _PAGES = "comparisons.csv", "pages"
_COLUMNS = ("im1", "im2", "w1", "w2")


def clearest_votes(folder: Path, count: int) -> list[Vote]:
    """Up to `count` pairs on which people agree the most, since a single vote on two like pages is near to chance.

    Those are the pairs whose winner also did far better over all its votes. Pages that are not yet used go first.
    """
    wins = _wins(folder / TABLE)
    won, met = Counter[str](), Counter[str]()
    for (winner, loser), votes in wins.items():
        won[winner] += votes
        met.update({winner: votes, loser: votes})
    decided = [pair for pair, votes in wins.items() if votes > wins[pair[::-1]]]
    gaps = {(a, b): won[a] / met[a] - won[b] / met[b] for a, b in decided}
    left = sorted((pair for pair in decided if gaps[pair] >= 0), key=lambda pair: -gaps[pair])
    left = left[: max(count, len(left) // 4)]
    chosen: list[tuple[str, str]] = []
    uses = Counter[str]()
    while left and len(chosen) < count:
        pair = min(left, key=lambda pair: uses[pair[0]] + uses[pair[1]])
        left.remove(pair)
        uses.update(pair)
        chosen.append(pair)
    files = {name: file for file in sorted((folder / _PAGES).glob("*")) for name in (file.stem, file.name)}
    for name in uses:
        if name not in files:
            raise InputError(f"{folder / TABLE} names {name!r}, and {folder / _PAGES} has no such picture. Add it.")
        read_picture(files[name])  # A damaged one is refused before any call is paid for.
    return [Vote(f"{a} over {b}", partial(_shots, files[a], files[b])) for a, b in chosen]


def _wins(table: Path) -> Counter[tuple[str, str]]:
    """How often each page won against each other."""
    wins = Counter[tuple[str, str]]()
    for number, record in enumerate(read_data(table), 1):
        row = {name.casefold(): cell for name, cell in record.items()}
        one, other, first, second = (row.get(name, "") for name in _COLUMNS)
        if not (one and other and first.isdecimal() and second.isdecimal()):
            raise InputError(f"{table}, record {number}: give two pages as im1 and im2, and their wins as w1 and w2.")
        wins[one, other] += int(first)
        wins[other, one] += int(second)
    return wins


def _shots(better: Path, worse: Path) -> tuple[list[Screenshot], list[Screenshot]]:
    return [Screenshot("The page", read_picture(better))], [Screenshot("The page", read_picture(worse))]
