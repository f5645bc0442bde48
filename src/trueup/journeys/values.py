"""The ways in which a step states an expected number or text, and their matching."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from trueup.core.color import Color
from trueup.core.file_models import Strict


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"{pattern!r} is not a regular expression: {error}") from None
    return pattern


def _is_color(css: str) -> str:
    if Color.parse(css) is None:
        raise ValueError(f'{css!r} is not a colour. Write it like "#16a34a" or rgb(22 163 74)')
    return css


Pattern = Annotated[str, AfterValidator(_compiles)]
CssColor = Annotated[str, AfterValidator(_is_color)]


class Range(Strict):
    """Either `min` and `max` (or one of them), or `about` with a `tolerance`."""

    min: float | None = None
    max: float | None = None
    about: float | None = None
    tolerance: float | None = Field(default=None, ge=0)

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        bounds, middle = (self.min, self.max) != (None, None), (self.about, self.tolerance)
        if middle.count(None) != (2 if bounds else 0):
            raise ValueError("give min or max, or else about and tolerance")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("min is above max")
        return self


Amount = float | Range


def bounds_of(wanted: Amount, tolerance: float = 0) -> tuple[float, float]:
    """The lowest and highest value that an amount allows. `tolerance` applies to a bare number."""
    if not isinstance(wanted, Range):
        return wanted - tolerance, wanted + tolerance
    if wanted.about is not None:
        return bounds_of(wanted.about, wanted.tolerance or 0)
    return (float("-inf") if wanted.min is None else wanted.min), (float("inf") if wanted.max is None else wanted.max)


def amount_fits(wanted: Amount, actual: float, tolerance: float = 0) -> bool:
    low, high = bounds_of(wanted, tolerance)
    return low - 1e-6 <= actual <= high + 1e-6


def say_amount(wanted: Amount) -> str:
    if not isinstance(wanted, Range):
        return f"{wanted:g}"
    if wanted.about is not None:
        return f"{wanted.about:g} ± {wanted.tolerance:g}"
    if wanted.min is not None and wanted.max is not None:
        return f"{wanted.min:g} to {wanted.max:g}"
    return f"at least {wanted.min:g}" if wanted.max is None else f"at most {wanted.max:g}"


class Wording(Strict):
    """One way to match a text."""

    equals: str | None = None
    contains: str | None = None
    """Case does not matter."""
    matches: Pattern | None = None
    """A regular expression, found anywhere in the text."""
    lacks: str | None = None
    """Case does not matter."""

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if [self.equals, self.contains, self.matches, self.lacks].count(None) != 3:
            raise ValueError("give one of equals, contains, matches and lacks")
        return self


Words = str | Wording


def squeezed(text: str) -> str:
    return " ".join(text.split())


def words_fit(wanted: Words, actual: str, *, part: bool = False) -> bool:
    """Whether a text matches.

    A bare string must equal it, or with `part` be in it. Runs of white space count as one.
    """
    if isinstance(wanted, str):
        wanted = Wording(contains=wanted) if part and wanted else Wording(equals=wanted)
    actual = squeezed(actual)
    if wanted.matches is not None:
        return bool(re.search(wanted.matches, actual))
    if wanted.equals is not None:
        return squeezed(wanted.equals) == actual
    if wanted.lacks is not None:
        return squeezed(wanted.lacks).casefold() not in actual.casefold()
    return squeezed(wanted.contains or "").casefold() in actual.casefold()


def quoted(text: str, longest: int = 80) -> str:
    text = squeezed(text)
    return f'"{text[:longest]}…"' if len(text) > longest else f'"{text}"'


def say_words(wanted: Words) -> str:
    if isinstance(wanted, str):
        return quoted(wanted)
    ((how, text),) = wanted.model_dump(exclude_none=True).items()
    return quoted(text) if how == "equals" else f"text that {how} {quoted(text)}"


def inline(value: Any) -> str:
    """A value as it would be written on one line of YAML."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {inline(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, str):
        return value if re.fullmatch(r"[A-Za-z/][\w./@+-]*", value) else quoted(value)
    return f"{value:g}" if isinstance(value, float) else "null" if value is None else str(value).lower()
