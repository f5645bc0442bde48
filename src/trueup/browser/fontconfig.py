"""A fontconfig file that shows the browser the font pack and hides the host's fonts."""

import contextlib
import hashlib
import sys
from functools import cache
from pathlib import Path
from xml.sax.saxutils import escape

from trueup.storage.cache import cache_key
from trueup.text.font_pack import STAND_INS, font_pack

_SYSTEM_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts")
SYSTEM_FACES = {
    "NotoSansCJK-Regular.ttc": "Noto Sans CJK SC",
    "NotoSansCJK-Bold.ttc": "Noto Sans CJK SC",
    "NotoColorEmoji.ttf": "Noto Color Emoji",
    "DejaVuSans.ttf": "DejaVu Sans",
}
"""The pack has no CJK, emoji, Arabic or arrows. These files fill in when the system has them."""


@cache
def system_faces() -> dict[str, Path]:
    found = sorted(
        path for folder in _SYSTEM_FOLDERS for path in Path(folder).rglob("*.tt[fc]") if path.name in SYSTEM_FACES
    )
    return {path.name: path for path in found}


@cache
def font_versions() -> dict[str, str]:
    """What the contract records of fonts."""
    if sys.platform != "linux":
        return {"system": "not pinned"}
    versions = {family.name: family.version for family in font_pack().values()}
    for name, path in sorted(system_faces().items()):
        with path.open("rb") as file:  # The table directory at the start holds a checksum of every table.
            versions[name] = hashlib.sha256(file.read(4096)).hexdigest()[:16]
    return versions


def write_fontconfig(folder: Path, cache: Path, stand_ins: tuple[tuple[str, str], ...] = ()) -> Path:
    """`stand_ins` pairs a name with the family to draw it in, in place of the usual one."""
    # fontconfig indexes by folder, so the links keep one name and are scanned once, not at each launch.
    extras = cache / cache_key(*map(str, system_faces().values()), *font_versions().values())[:16]
    extras.mkdir(parents=True, exist_ok=True)
    for name, path in system_faces().items():
        with contextlib.suppress(FileExistsError):
            (extras / name).symlink_to(path)
    aliases = {name: family for family, names in STAND_INS.items() for name in names} | dict(stand_ins)
    fallbacks = (aliases["sans-serif"], "Noto Sans", "DejaVu Sans", *SYSTEM_FACES.values())
    rules = [
        *(f"<dir>{escape(str(family.folder))}</dir>" for family in font_pack().values()),
        f"<dir>{escape(str(extras))}</dir>",
        f"<cachedir>{escape(str(cache))}</cachedir>",
        *(
            f'<match><test name="family" compare="eq" ignore-blanks="true"><string>{name}</string></test>'
            f'<edit name="family" mode="assign" binding="strong"><string>{family}</string></edit></match>'
            for name, family in aliases.items()
        ),
        # Hinting rounds each letter's width to a pixel, so lines would wrap differently at each pixel ratio.
        *(
            f'<match target="{target}"><edit name="hinting"><bool>false</bool></edit>'
            '<edit name="hintstyle"><const>hintnone</const></edit></match>'
            for target in ("font", "pattern")
        ),
        '<match><edit name="family" mode="append_last">',
        *(f"<string>{family}</string>" for family in fallbacks),
        "</edit></match>",
    ]
    path = folder / "fonts.conf"
    path.write_text("<fontconfig>\n" + "\n".join(rules) + "\n</fontconfig>\n", "utf-8")
    return path
