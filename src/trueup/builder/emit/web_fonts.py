"""A face as WOFF2 files, one for each script that the site writes in. Each has the whole script, not only its words."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path

import uharfbuzz

from trueup.core.scene import Kind, Scene
from trueup.storage.cache import cache_key, cached, code_version
from trueup.text.font_pack import Face, Family, find_family

_SCRIPTS = {
    "latin": "0-FF 131 152-153 2BB-2BC 2C6 2DA 2DC 2000-206F 20AC 2122 2190-2193 2212 2215 FEFF FFFD",
    "vietnamese": "102-103 110-111 128-129 168-169 1A0-1A1 1AF-1B0 300-304 308-309 323 1EA0-1EF9 20AB",
    "latin-ext": "100-36F 1D00-1EFF 20A0-20C0 2C60-2C7F A720-A7FF FB00-FB06",
    "greek": "370-3FF 1F00-1FFF",
    "cyrillic": "301 400-52F 1C80-1C8A 2116 2DE0-2DFF A640-A69F",
    "hebrew": "590-5FF 200C-200F 20AA FB1D-FB4F",
    "arabic": "600-6FF 750-77F 870-8FF 200C-200F FB50-FDFF FE70-FEFC",
    "devanagari": "900-97F 1CD0-1CFF 200C-200D 20B9 A8E0-A8FF",
    "thai": "E00-E7F 200C-200D",
    "symbols": "2070-2BFF",
    "other": "530-58F 980-DFF E80-1C7F 2E00-A63F A900-D7FF E000-FAFF FE00-FE6F FF00-10FFFF",
}
"""Unicode ranges in hexadecimal. A letter belongs to the first that has it."""


@dataclass(frozen=True)
class WebFont:
    family: Family
    face: Face
    script: str

    @property
    def path(self) -> str:
        stem = re.sub(r"[^\w-]", "", self.face.path.stem.split("[")[0])
        return f"fonts/{stem}-{self.script}.woff2"

    @property
    def unicode_range(self) -> str:
        return ", ".join(f"U+{part}" for part in _SCRIPTS[self.script].split())

    @property
    def data(self) -> bytes:
        return _woff2(self.face.path, self.family.version, self.script)


def web_fonts(faces: list[tuple[Family, Face]], text: str) -> Iterator[WebFont]:
    """Latin always, and each other script of which a face has a letter that the text needs."""
    for family, face in faces:
        font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(face.path))))
        needed = {_script_of(ord(letter)) for letter in set(text) if font.get_nominal_glyph(ord(letter))}
        # Of two rules that have a letter, a browser tries the later first.
        yield from (WebFont(family, face, script) for script in reversed(_SCRIPTS) if script in {"latin", *needed})


def pack_fonts(scenes: Iterable[Scene]) -> None:
    """Make ahead of time the files that these Scenes' texts will need. Compression leaves Python free meanwhile."""
    runs = [run for scene in scenes for node in scene.nodes(Kind.TEXT) if node.text for run in node.text.runs]
    styles = {run.style for run in runs}
    faces = {(family, family.face(one.weight, one.italic)) for one in styles if (family := find_family(one.family))}
    for font in web_fonts(list(faces), "".join(run.text for run in runs)):
        _woff2(font.face.path, font.family.version, font.script)


@cache
def _ranges(script: str) -> list[range]:
    ends = (part.split("-") for part in _SCRIPTS[script].split())
    return [range(int(pair[0], 16), int(pair[-1], 16) + 1) for pair in ends]


def _script_of(code: int) -> str | None:
    return next((script for script in _SCRIPTS if any(code in part for part in _ranges(script))), None)


@cache
def _woff2(path: Path, family_version: str, script: str) -> bytes:
    def make() -> bytes:
        from fontTools.ttLib import woff2

        face, request = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(path))), uharfbuzz.SubsetInput()
        request.unicode_set.update(code for code in face.unicodes if any(code in part for part in _ranges(script)))
        request.flags = uharfbuzz.SubsetFlags.NO_HINTING
        for kept in (request.layout_feature_tag_set, request.name_id_set):
            kept.clear()
            kept.invert()
        for axis in face.axis_infos:
            if axis.tag != "wght":
                request.pin_axis_to_default(face, axis.tag)
        packed = io.BytesIO()
        woff2.compress(io.BytesIO(uharfbuzz.subset(face, request).blob.data), packed, transform_tables=())
        return packed.getvalue()

    key = cache_key(path.name, family_version, script, code_version(__file__), version("uharfbuzz"))
    return cached("web-fonts", key, make)
