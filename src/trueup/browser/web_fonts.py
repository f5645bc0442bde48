"""The font pack as web fonts: in answer to Google Fonts links, and for a browser that takes no fontconfig file."""

import base64
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import parse_qs, quote, unquote, urlsplit

from PIL import ImageFont

from trueup.text.font_pack import STAND_INS, Family, browser_fonts, font_pack

_SHEET = re.compile(r"https?://fonts\.googleapis\.com/css2?\?")
_FILES = "https://fonts.gstatic.com/s/trueup-pack/"
_Style = tuple[bool, int, int]
"""Whether it is italic, and its lightest and heaviest weight."""


@dataclass(frozen=True)
class FontReply:
    body: bytes
    content_type: str
    is_whole: bool = True
    """False if the link also asks for a family that the pack lacks."""
    versions: tuple[tuple[str, str], ...] = ()
    """The name and version of each family that the style sheet declares."""


def google_fonts_reply(url: str, pack: Mapping[str, Family]) -> FontReply | None:
    """What the pack has for a Google Fonts style sheet, or for a file that such a reply names."""
    if url.startswith(_FILES):
        name, _, file = unquote(url.removeprefix(_FILES)).partition("/")
        faces = pack[name].faces if name in pack else ()
        return next((FontReply(face.path.read_bytes(), "font/ttf") for face in faces if face.path.name == file), None)
    if not _SHEET.match(url):
        return None
    asked = list(_families_asked(url))
    found = [(pack[name], styles) for name, styles in asked if name in pack]
    css = "".join(_font_face(family, style, has_sizes="opsz" in url) for family, styles in found for style in styles)
    versions = tuple((family.name, family.version) for family, _ in found)
    return FontReply(css.encode(), "text/css", len(found) == len(asked), versions) if found else None


def _families_asked(url: str) -> Iterator[tuple[str, list[_Style]]]:
    parts = urlsplit(url)
    for value in parse_qs(parts.query).get("family", ()):
        for entry in value.split("|"):
            name, _, variants = entry.partition(":")
            styles = _axis_styles(variants) if "@" in variants else _named_styles(variants.partition(":")[0])
            yield name.strip(), list(dict.fromkeys(styles))


def _axis_styles(variants: str) -> Iterator[_Style]:
    """Parse the styles of a Google Fonts css2 link, such as `ital,wght@0,400;1,200..900`."""
    axes, _, rows = variants.partition("@")
    for row in rows.split(";"):
        values = dict(zip(axes.split(","), row.split(","), strict=False))
        weights = [int(number) for number in re.findall(r"\d{1,4}", values.get("wght", ""))] or [400]
        for italic in values.get("ital", "0").split(".."):
            yield italic == "1", min(weights), max(weights)


def _named_styles(variants: str) -> Iterator[_Style]:
    """Parse the styles of an older Google Fonts link, such as `400,700italic,b,bi`."""
    for variant in variants.lower().split(","):
        number = re.match(r"\d{1,4}", variant)
        weight = int(number[0]) if number else 700 if variant.startswith("b") else 400
        yield variant.endswith(("i", "italic")), weight, weight


def _font_face(family: Family, style: _Style, *, has_sizes: bool) -> str:
    """An `@font-face` rule for just the style asked for, so that a weight left out of the link is faked as online."""
    italic, lightest, heaviest = style
    face = family.face(lightest, italic)
    if face.italic != italic:
        return ""
    address = _FILES + quote(f"{family.name}/{face.path.name}")
    return (
        f'@font-face {{ font-family: "{family.name}"; font-style: {"italic" if italic else "normal"}; '
        f'font-weight: {lightest} {heaviest}; src: url("{address}"); '
        f"font-variation-settings: {'normal' if has_sizes else _fixed_optical_size(face.path)} }}\n"
    )


@cache
def _fixed_optical_size(path: Path) -> str:
    """The variation settings that pin a font's optical size, so that it draws as a web font as when installed."""
    try:
        axes = ImageFont.truetype(path).get_variation_axes()
    except OSError:  # It is not a variable font.
        return "normal"
    sizes = [axis["default"] for axis in axes if (axis["name"] or b"").lower().startswith((b"optical", b"opsz"))]
    return f'"opsz" {sizes[0]}' if sizes else "normal"


def pack_names(stand_ins: tuple[tuple[str, str], ...] = ()) -> dict[str, str]:
    """Every name that the pack draws, in lower case, with the family that draws it."""
    names = {name: family for family, others in STAND_INS.items() for name in others} | dict(stand_ins)
    return {name.lower(): family for name, family in (names | {name: name for name in browser_fonts()}).items()}


def encoded_faces(family: str) -> list[dict[str, str]]:
    """A family's files, as `probes/pack.js` takes them."""
    return [
        {
            "data": base64.b64encode(face.path.read_bytes()).decode(),
            "weight": "{} {}".format(*face.weights),
            "style": "italic" if face.italic else "normal",
            "variationSettings": _fixed_optical_size(face.path),
        }
        for face in font_pack()[family].faces
    ]
