"""What a cell's text means: a name to match, a number, a date, and the way that a design writes its numbers."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from trueup.checks.structure.data import number_in

ALIKE = 82
"""Of 100: names this alike are one name, misread or inflected."""
_PLAIN = re.compile(r"(-?)(0|[1-9]\d*)(?:\.(\d+))?")
_WRITTEN = re.compile(r"-?([^\w\s.+-]{0,2})(\d+(?:,\d{3})*)(?:\.(\d+))?(\s?(?:%|[€£$]))?")
_NO_VALUE = re.compile(r"(?i)|n/?a|nan|null|none|[-–—]|#[a-z/0]+[!?]?")
"""How people, programs and spreadsheets (#N/A, #DIV/0!) write that a number is missing."""
ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d([T ].*)?")


def plain_name(text: str) -> str:
    """Lower-case words, from a label or from a key such as `onTime` or `joined_at`."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold()))


def likeness(label: str, name: str) -> float:
    """From 0 to 100. A name that is some of the label's words, or the reverse, counts as alike but not as equal."""
    label, name = plain_name(label), plain_name(name)
    if not label or not name:
        return 0
    first, second = set(label.split()), set(name.split())
    whole = fuzz.ratio(label.replace(" ", ""), name.replace(" ", ""))
    return max(whole, ALIKE + whole / 10 if first <= second or second <= first else 0)


def most_alike(label: str, names: Sequence[str]) -> int | None:
    best = max(range(len(names)), key=lambda at: likeness(label, names[at]), default=None)
    return best if best is not None and likeness(label, names[best]) >= ALIKE else None


def amount(text: str) -> float | None:
    found = number_in(text)
    return found[0] if found and math.isfinite(found[0]) else None


def is_numeric(values: Sequence[str]) -> bool:
    given = [value for value in values if not _NO_VALUE.fullmatch(value)]
    return bool(given) and all(amount(value) is not None for value in given)


def shows(text: str, value: str) -> bool:
    """Whether a text of the design is this value of the data."""
    if (number := amount(value)) is not None:
        return amount(text) == number
    least = 100 if re.search(r"\d", value) and len(value) < 12 else 90
    return bool(value) and fuzz.ratio(plain_name(text) or text, plain_name(value) or value) >= least


@dataclass(frozen=True)
class NumberFormat:
    """`data-table.js` writes numbers by the same rule. No digit of the data is ever rounded away."""

    prefix: str = ""
    suffix: str = ""
    decimals: int = 0
    grouped: bool = False

    @classmethod
    def of(cls, samples: Sequence[str]) -> "NumberFormat | None":
        found = [match for text in samples if (match := _WRITTEN.fullmatch(text))]
        if not found or len(found) < len(samples) / 2:
            return None
        ways = Counter((one[1], one[4] or "", len(one[3] or "")) for one in found)
        return cls(*ways.most_common(1)[0][0], any("," in one[2] for one in found))

    def written(self, value: str) -> str:
        if not (found := _PLAIN.fullmatch(value)):
            return value
        whole = re.sub(r"\B(?=(\d{3})+$)", ",", found[2]) if self.grouped else found[2]
        fraction = (found[3] or "").rstrip("0").ljust(self.decimals, "0")
        return f"{found[1]}{self.prefix}{whole}{'.' if fraction else ''}{fraction}{self.suffix}"
