"""The font families on hand: the pinned ones, those of the `fonts` extra, and the user's own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from os import PathLike
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import uharfbuzz

from trueup.core.errors import SystemFailure
from trueup.text.families import Face, Family, families_in, families_of, packaged_family
from trueup.text.font_catalog import font_catalog

__all__ = ["Face", "Family"]

P = ParamSpec("P")
T = TypeVar("T")

_PINNED = (
    *("Arimo", "Caveat", "Inter", "JetBrains Mono", "Lato", "Lora", "Montserrat", "Noto Sans", "Noto Serif"),
    *("Nunito", "Open Sans", "Oswald", "Playfair Display", "Poppins", "PT Serif", "Roboto"),
)

STAND_INS = {
    "Arimo": ("sans-serif", "Arial", "Helvetica", "Helvetica Neue", "Liberation Sans"),
    "Caveat": ("cursive", "Comic Sans MS"),
    "Inter": (
        "system-ui",
        "sans",
        "ui-sans-serif",
        "-apple-system",
        "BlinkMacSystemFont",
        "SF Pro Text",
        "SF Pro Display",
    ),
    "JetBrains Mono": (
        *("monospace", "ui-monospace", "Courier", "Courier New", "Consolas", "Menlo", "Monaco"),
        *("SFMono-Regular", "SF Mono", "Liberation Mono", "DejaVu Sans Mono"),
    ),
    "Noto Sans": ("Verdana", "Tahoma", "DejaVu Sans", "Lucida Grande", "Segoe UI", "Trebuchet MS"),
    "Nunito": ("ui-rounded",),
    "Oswald": ("fantasy", "Impact"),
    "PT Serif": ("serif", "ui-serif", "Times", "Times New Roman", "Georgia", "Liberation Serif", "Cambria"),
}
"""The pack's family that draws each generic name, and each font that pages expect a system to have."""

_DEBIAN_FOLDERS = (Path("/usr/share/fonts/truetype/croscore"), Path("/usr/share/fonts/truetype/crosextra"))
"""Where Debian puts the metric twins of Times New Roman, Courier New, Calibri and Cambria."""
_FOR_OTHER_SCRIPTS = ("Noto Sans", "Noto Serif", "Noto Sans Arabic", "Noto Sans Thai", "Heebo")
"""Between them they have Cyrillic, Greek, Vietnamese, Devanagari, Arabic, Thai and Hebrew."""

_own: ContextVar[tuple[Family, ...] | None] = ContextVar("fonts", default=None)


@cache
def pinned_fonts() -> dict[str, Family]:
    """The families of every install."""
    found = {}
    for name in _PINNED:
        if not (family := packaged_family(name, font_catalog()[name].generic)):
            raise SystemFailure(f"The font {name} is not installed. Install trueup again, with its dependencies.")
        found[name] = family
    return found


def own_fonts() -> tuple[Family, ...]:
    """The user's families that are in force for this thread or task."""
    return _own.get() or ()


def browser_fonts() -> dict[str, Family]:
    """What a page gets by only naming a font. The extra's are left out, so that such a score is the same anywhere."""
    return pinned_fonts() | {family.name: family for family in own_fonts()}


def linked_fonts() -> dict[str, Family]:
    """What a Google Fonts link gets: all on hand inside `fonts_from`, and else the pinned ones, as a grade needs."""
    return pinned_fonts() if _own.get() is None else font_pack()


@contextmanager
def fonts_from(folder: str | PathLike[str] | None) -> Iterator[None]:
    """Add the font files of a folder for the calls inside the block. They replace families of the same name."""
    token = _own.set(own_fonts() if folder is None else families_in(Path(folder)))
    try:
        yield
    finally:
        _own.reset(token)


def font_cache(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` for what depends on a family's name, which means other files under other `--fonts`."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize=size)
        def keyed(_versions: tuple[str, ...], *args: Any, **named: Any) -> T:
            return function(*args, **named)

        @wraps(function)
        def cached(*args: Any, **named: Any) -> T:
            return keyed(tuple(family.version for family in own_fonts()), *args, **named)

        return cached

    return decorate


@font_cache(8)
def font_pack() -> dict[str, Family]:
    """Every family whose files are on hand, to measure with and to copy into a built site."""
    return _installed() | {family.name: family for family in own_fonts()}


@font_cache(4096)
def find_family(name: str) -> Family | None:
    """The family to set a name in: itself if it is on hand, or else its usual stand-in, if it has one."""
    wanted = name.strip("'\" ").casefold()
    names = {entry.name: entry.stand_in for entry in font_catalog().values()}
    names |= {alias: family for family, aliases in STAND_INS.items() for alias in aliases}
    names |= {family: family for family in font_pack()}
    return font_pack().get({known.casefold(): family for known, family in names.items()}.get(wanted, ""))


def family_on_hand(name: str) -> Family:
    """As `find_family`, but a name with no usual stand-in gets what the browser draws for `sans-serif`."""
    return find_family(name) or font_pack()["Arimo"]


def is_drawn_by_name(name: str) -> bool:
    """Whether the browser has a family, or a stand-in, for a page that names it and brings no file."""
    aliases = (alias for aliases in STAND_INS.values() for alias in aliases)
    known = (*browser_fonts(), *aliases)
    return name.strip("'\" ").casefold() in map(str.casefold, known)


def has_letters(family: Family, text: str) -> bool:
    font = _plain_font(family.face().path)
    return all(font.get_nominal_glyph(ord(char)) for char in text if char.isalnum())


def family_for(text: str, like: str) -> str:
    """`like` if it has all the letters of the text, or else a family on hand that does. With none, it is `like`."""
    wanted = find_family(like)
    if wanted and has_letters(wanted, text):
        return like
    others = [*own_fonts(), *(font_pack()[name] for name in _FOR_OTHER_SCRIPTS if name in font_pack())]
    others.sort(key=lambda family: wanted is not None and family.generic != wanted.generic)
    return next((family.name for family in others if has_letters(family, text)), like)


@cache
def _plain_font(path: Path) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(path))))


@cache
def _installed() -> dict[str, Family]:
    others = [entry for entry in font_catalog().values() if entry.name not in _PINNED]
    packaged = [packaged_family(entry.name, entry.generic) for entry in others]
    twins = [entry.name for entry in others if entry.package.startswith("fonts-")]
    files = [path for folder in _DEBIAN_FOLDERS for name in twins for path in folder.glob(f"{name}-*.ttf")]
    return pinned_fonts() | {family.name: family for family in (*families_of(files), *packaged) if family}
