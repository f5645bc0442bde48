"""A font family and its files, read from a `fontpkg-*` package or from a folder."""

import hashlib
import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from trueup.core.errors import InputError
from trueup.storage.cache import cache_folder, cache_key, cached, code_version
from trueup.storage.files import write_whole

SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")
_NORMAL_WIDTH = 5
"""OpenType's width class of a face that is neither condensed nor expanded."""
_LICENCE_NAMES = (0, 13, 14)
"""The entries of a font's name table that hold its copyright, its licence and the licence's address."""


@dataclass(frozen=True)
class Face:
    path: Path
    italic: bool
    weights: tuple[int, int]
    """The lightest and heaviest that the file holds; equal unless it is a variable font."""


@dataclass(frozen=True)
class Family:
    name: str
    generic: str
    version: str
    folder: Path
    """Holds `LICENSE`, which must travel with any copy of a face."""
    faces: tuple[Face, ...]

    def face(self, weight: float = 400, italic: bool = False) -> Face:
        """The nearest face."""

        def distance(face: Face) -> tuple[bool, float]:
            return face.italic != italic, max(face.weights[0] - weight, weight - face.weights[1], 0)

        return min(self.faces, key=distance)


def packaged_family(name: str, generic: str) -> Family | None:
    """The family of this name, if its `fontpkg-*` package is installed."""
    spec = find_spec("fontpkg_" + name.lower().replace(" ", "_"))
    if spec is None or spec.origin is None:
        return None
    folder = Path(spec.origin).parent
    metadata = json.loads((folder / "metadata.json").read_text("utf-8"))
    axis = next(((int(a["min"]), int(a["max"])) for a in metadata["axes"] if a["tag"] == "wght"), (400, 400))
    faces = tuple(
        Face(
            folder / file["path"],
            file["style"] == "italic",
            axis if file["variable"] else (file["weight"],) * 2,
        )
        for file in metadata["files"]
    )
    return Family(name, generic, metadata["version"], folder, faces)


def families_in(folder: Path) -> tuple[Family, ...]:
    """The families of the font files in a folder and below it. Raises InputError if it has none, or a broken one."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. --fonts takes a folder of font files.")
    paths = [path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")]
    if not paths:
        raise InputError(f"{folder} has no font files ({', '.join(SUFFIXES)}).")
    return families_of(paths)


def families_of(paths: Iterable[Path]) -> tuple[Family, ...]:
    """Each family is copied to a folder of the cache, uncompressed, since HarfBuzz reads no WOFF."""
    files: dict[str, list[_FontFile]] = defaultdict(list)
    for path in sorted(paths):
        file = _read(path)
        files[file.family].append(file)
    return tuple(_family(name, own) for name, own in sorted(files.items()))


@dataclass(frozen=True)
class _FontFile:
    path: Path
    digest: str
    family: str
    generic: str
    suffix: str
    italic: bool
    weights: tuple[int, int]
    width_class: int
    licence: str


def _read(path: Path) -> _FontFile:
    """What a file says of itself is cached, since loading fontTools takes longer than comparing a page."""
    try:
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        key = cache_key(digest, ascii(path.stem), code_version(__file__))
        facts = json.loads(cached("font-facts", key, lambda: json.dumps(_facts(path)).encode()))
    except Exception as error:  # fontTools raises whatever its parsers meet in a broken file.
        raise InputError(f"{path} cannot be read as a font: {error}") from None
    return _FontFile(path, digest, **(facts | {"weights": tuple(facts["weights"])}))


def _facts(path: Path) -> dict[str, Any]:
    font = _open(path)
    names, traits = font["name"], font["OS/2"]
    axes = font["fvar"].axes if "fvar" in font else ()
    ranges = [(int(axis.minValue), int(axis.maxValue)) for axis in axes if axis.axisTag == "wght"]
    weight = min(900, max(100, round(traits.usWeightClass / 100) * 100))
    is_serif = traits.panose.bFamilyType == 2 and 2 <= traits.panose.bSerifStyle <= 10
    return {
        # The name goes into CSS, fontconfig's XML and file names.
        "family": " ".join(re.findall(r"[\w+-]+", names.getBestFamilyName() or path.stem)),
        "generic": "monospace" if font["post"].isFixedPitch else "serif" if is_serif else "sans-serif",
        "suffix": ".otf" if font.sfntVersion == "OTTO" else ".ttf",
        "italic": bool(traits.fsSelection & 1 or font["post"].italicAngle),
        "weights": ranges[0] if ranges else (weight, weight),
        "width_class": traits.usWidthClass,
        "licence": "\n\n".join(filter(None, map(names.getDebugName, _LICENCE_NAMES))),
    }


def _open(path: Path) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(io.BytesIO(path.read_bytes()), recalcTimestamp=False)


def _uncompressed(path: Path) -> bytes:
    stored = path.read_bytes()
    if not stored.startswith((b"wOFF", b"wOF2")):
        return stored
    font, data = _open(path), io.BytesIO()
    font.flavor = None
    font.save(data)
    return data.getvalue()


def _family(name: str, files: list[_FontFile]) -> Family:
    version = hashlib.sha256("".join(sorted(file.digest for file in files)).encode()).hexdigest()[:16]
    folder = cache_folder() / "fonts" / version
    faces: dict[tuple[bool, tuple[int, int]], Face] = {}
    # A download often holds a face in several formats, subsets and widths. The largest of normal width counts.
    for file in sorted(files, key=lambda file: (abs(file.width_class - _NORMAL_WIDTH), -file.path.stat().st_size)):
        style = "-".join(map(str, dict.fromkeys(file.weights))) + ("-Italic" if file.italic else "")
        face = Face(folder / f"{name.replace(' ', '')}-{style}{file.suffix}", file.italic, file.weights)
        if faces.setdefault((file.italic, file.weights), face) is face and not face.path.exists():
            write_whole(face.path, _uncompressed(file.path))
    if not (folder / "LICENSE").exists():
        write_whole(folder / "LICENSE", (files[0].licence or f"The files of {name} state no licence.") + "\n")
    return Family(name, files[0].generic, version, folder, tuple(faces.values()))
