"""What a font's name says, which of the pack's families look like it, and their fonts for HarfBuzz."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz

from trueup.core.scene import TextStyle
from trueup.text.font_pack import STAND_INS, family_on_hand, font_cache, font_pack

EM = 1000
"""A shaper measures in this many units to the font size."""
_WEIGHTS = {
    "(?:extra|ultra) ?light": 200,
    "(?:extra|ultra) ?bold": 800,
    "(?:semi|demi) ?bold|demi": 600,
    "thin|hairline": 100,
    "light": 300,
    "medium": 500,
    "bold": 700,
    "black|heavy": 900,
}
_STYLE_WORDS = re.compile(rf"(?i)(?:[ _]?(?:{'|'.join(_WEIGHTS)}|italic|oblique|regular|(?-i:MT|PS|Std|LT)))+$")
_LOOKS = {
    r"mono(?!type|ton)|courier|code|consol|menlo|typewriter|^cmtt": ("JetBrains Mono",),
    r"^(sf|sanfrancisco|applesystem)": ("Inter",),
    r"script|hand|brush|marker|comic|pacifico|chalk": ("Caveat",),
    r"condensed|narrow|compressed|bebas|anton|leaguegothic": ("Oswald", "Roboto"),
    r"round|quicksand|comfortaa": ("Nunito",),
    r"helvet|arial": ("Arimo",),
    r"futura|gotham|avenir|proxima|circular|gilroy|centurygothic|raleway|productsans|googlesans": (
        *("Montserrat", "Poppins", "Nunito", "Lato"),
    ),
    r"sans|grotes|gothic|calibri|myriad": ("Inter", "Arimo", "Roboto", "Lato", "Open Sans", "Montserrat"),
    r"didot|bodoni|playfair|abril": ("Playfair Display",),
    r"serif|slab|times|roman|georgia|garamond|minion|palatino|baskerville|caslon|century|bookman|merriweather|charter"
    r"|newyork|^cm[rbt]": ("PT Serif", "Noto Serif", "Lora"),
}
"""Families of a like look, for a name in lower case with no spaces. The first pattern that fits counts."""


class Font(NamedTuple):
    family: str
    weight: int = 400
    italic: bool = False


def font_of(family: str, face: str, weight: int = 400) -> Font:
    """From a face's name, such as "Semi Bold Italic". `weight` is for one that names none."""
    named = (value for word, value in _WEIGHTS.items() if re.search(word, _plain(face)))
    return Font(family, next(named, weight), bool(re.search(r"(?i:ital|obli)|It$", face)))


def named_style(name: str, style: TextStyle) -> TextStyle:
    """A style with the family, weight and slant of a PostScript name such as "ABCDEF+MinionPro-BoldIt"."""
    name = re.sub(r"^[A-Z]{6}\+", "", name)
    family = _STYLE_WORDS.sub("", re.split(r"[-,](?=[^-,]*$)", name)[0]) or name
    font = font_of(family, name.removeprefix(family), style.weight)
    return replace(style, family=family, weight=font.weight, italic=style.italic or font.italic)


@font_cache(1024)
def known_family(name: str) -> str | None:
    """The pack's family of this name, or its usual stand-in, however the name is spaced."""
    names = {_plain(alias): family for family, aliases in STAND_INS.items() for alias in aliases}
    return (names | {_plain(family): family for family in font_pack()}).get(_plain(name))


@font_cache(1024)
def is_in_pack(name: str) -> bool:
    return any(_plain(family) == _plain(name) for family in font_pack())


def candidates(name: str, hint: str = "sans") -> tuple[str, ...]:
    """Families that look like this one, the likeliest first. `hint` is "sans", "serif" or "mono"."""
    if family := known_family(name):
        return (family,)
    return next(families for text in (_plain(name), hint) for look, families in _LOOKS.items() if re.search(look, text))


def shaper(path: Path, weight: int = 400) -> Any:
    """A HarfBuzz font. Built pages turn optical sizing off, so that axis keeps its default."""
    font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(path))))
    font.scale = (EM, EM)
    font.set_variations({"wght": weight, "wdth": 100})
    return font


@font_cache(256)
def pack_shaper(font: Font) -> Any:
    """Slanted, as a browser would, where the family has no italic."""
    face = family_on_hand(font.family).face(font.weight, font.italic)
    made = shaper(face.path, font.weight)
    made.synthetic_slant = 0.25 if font.italic and not face.italic else 0
    return made


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
