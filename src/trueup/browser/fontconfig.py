"""A fontconfig file that shows the browser the font pack and hides the host's fonts."""

import contextlib
import hashlib
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from xml.sax.saxutils import escape

from trueup.storage.cache import cache_key
from trueup.text.font_pack import STAND_INS, browser_fonts

_SYSTEM_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts")
SYSTEM_FACES = {
    "NotoSansCJK-Regular.ttc": "Noto Sans CJK SC",
    "NotoSansCJK-Bold.ttc": "Noto Sans CJK SC",
    "NotoColorEmoji.ttf": "Noto Color Emoji",
    "DejaVuSans.ttf": "DejaVu Sans",
    "DejaVuSans-Bold.ttf": "DejaVu Sans",
    "NotoSansThai-Regular.ttf": "Noto Sans Thai",
    "NotoSansThai-Bold.ttf": "Noto Sans Thai",
}
"""The pack has no CJK, Thai, emoji, Arabic or arrows. These files fill in when the system has them."""


def is_used() -> bool:
    """Whether the browser reads a fontconfig file. Where it does not, pages are given the pack as web fonts."""
    return sys.platform == "linux"


@cache
def system_faces() -> dict[str, Path]:
    found = sorted(
        path for folder in _SYSTEM_FOLDERS for path in Path(folder).rglob("*.tt[fc]") if path.name in SYSTEM_FACES
    )
    return {path.name: path for path in found}


def own_families() -> set[str]:
    """The families that are drawn as themselves, in lower case."""
    names = {*browser_fonts(), *(SYSTEM_FACES[file] for file in system_faces() if is_used())}
    if "Noto Sans CJK SC" in names:  # One file holds them all.
        names |= {f"Noto Sans {kind} {area}" for kind in ("CJK", "Mono CJK") for area in ("HK", "JP", "KR", "SC", "TC")}
    return {name.lower() for name in names}


def hidden_families() -> set[str]:
    """The installed families that the browser does not draw, in lower case."""
    if is_used():
        return _installed_families() - own_families()
    # The system's fonts show, but for those that the pack stands in for. Names in lower case are generic.
    return {name.lower() for names in STAND_INS.values() for name in names if " " in name or name.istitle()}


@cache
def _installed_families() -> set[str]:
    if not (program := shutil.which("fc-list")):
        return set()
    listing = subprocess.run([program, "--format", "%{family}\n"], capture_output=True, check=False).stdout
    return set(listing.decode(errors="replace").lower().replace(",", "\n").splitlines())


def font_versions() -> dict[str, str]:
    """What the contract records of fonts."""
    versions = {family.name: family.version for family in browser_fonts().values()}
    return versions | (_system_versions() if is_used() else {"system": "not pinned"})


@cache
def _system_versions() -> dict[str, str]:
    versions = {}
    for name, path in sorted(system_faces().items()):
        with path.open("rb") as file:  # The table directory at the start holds a checksum of every table.
            versions[name] = hashlib.sha256(file.read(4096)).hexdigest()[:16]
    return versions


def write_fontconfig(folder: Path, cache: Path, stand_ins: tuple[tuple[str, str], ...] = ()) -> Path:
    """Write the fontconfig file. `stand_ins` pairs a name with the family to draw it in, in place of the usual one."""
    # fontconfig indexes by folder, so the links keep one name and are scanned once, not at each launch.
    extras = cache / cache_key(*map(str, system_faces().values()), *font_versions().values())[:16]
    extras.mkdir(parents=True, exist_ok=True)
    for name, path in system_faces().items():
        with contextlib.suppress(FileExistsError):
            (extras / name).symlink_to(path)
    own = own_families()
    aliases = {name: family for family, names in STAND_INS.items() for name in names if name.lower() not in own}
    aliases |= dict(stand_ins)
    fallbacks = (aliases["sans-serif"], "Noto Sans", "DejaVu Sans", *SYSTEM_FACES.values())
    rules = [
        *(f"<dir>{escape(str(family.folder))}</dir>" for family in browser_fonts().values()),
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
