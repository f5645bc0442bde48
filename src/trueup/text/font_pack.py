"""The pinned font pack: open families that arrive as `fontpkg-*` dependencies."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from trueup.core.errors import SystemFailure

_GENERICS = {
    "Arimo": "sans-serif",
    "Caveat": "cursive",
    "Inter": "sans-serif",
    "JetBrains Mono": "monospace",
    "Lato": "sans-serif",
    "Lora": "serif",
    "Montserrat": "sans-serif",
    "Noto Sans": "sans-serif",
    "Noto Serif": "serif",
    "Nunito": "sans-serif",
    "Open Sans": "sans-serif",
    "Oswald": "sans-serif",
    "Playfair Display": "serif",
    "Poppins": "sans-serif",
    "PT Serif": "serif",
    "Roboto": "sans-serif",
}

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


@cache
def font_pack() -> dict[str, Family]:
    return {name: _load(name, generic) for name, generic in _GENERICS.items()}


def find_family(name: str) -> Family | None:
    """The family that the rig draws for a name, if the pack has it or a stand-in for it."""
    wanted = name.strip("'\" ").casefold()
    for family in font_pack().values():
        if wanted in (known.casefold() for known in (family.name, *STAND_INS.get(family.name, ()))):
            return family
    return None


def _load(name: str, generic: str) -> Family:
    spec = find_spec("fontpkg_" + name.lower().replace(" ", "_"))
    if spec is None or spec.origin is None:
        raise SystemFailure(f"The font {name} is not installed. Install trueup again, with its dependencies.")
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
