"""A submission as data: its page for the live frames, and its source for reading.

Neither the server nor an export ever offers a submission's file as itself, so none can be opened outside a sandbox.
"""

import base64
import re
from functools import partial
from pathlib import Path, PurePosixPath

from trueup.browser.local_files import serve
from trueup.browser.source import HTML_SUFFIXES, ORIGIN, PageSource
from trueup.text.font_pack import Family, pinned_fonts
from trueup.viewer.site.files import DATA, Files, as_text, data_script, key_of, plain_files

_PAGE_BYTES = 30_000_000
_TEXT_TYPES = ("text/html", "text/css", "text/javascript")
_SOURCE_BYTES, _FILE_BYTES, _SOURCE_FILES = 4_000_000, 300_000, 300
_READ_BYTES = 10_000_000
_INLINED = re.compile(r"(?<=base64,)[A-Za-z0-9+/=]{200,}")
_WEIGHTS = (300, 400, 500, 600, 700, 900)


def page_script(root: Path, folder: str, entry: str) -> bytes | None:
    """A page's files as a script: the entry, then others up to a size limit.

    Packages come only if a file names them.
    """
    waiting = dict(plain_files(root, folder))
    files: dict[str, dict[str, str]] = {}
    room, wanted, said = _PAGE_BYTES, [entry, *(name for name in waiting if "node_modules/" not in name)], ""
    while wanted:
        for name in wanted:
            if (path := waiting.pop(name, None)) and path.stat().st_size <= room:
                room -= path.stat().st_size
                files[name] = _packed(name, path.read_bytes(), is_entry=name == entry)
        said = "\n".join(file.get("text", "") for file in files.values())
        words = set(re.findall(r"[\w.@-]+", said)) if waiting else set()
        wanted = [name for name in waiting if PurePosixPath(name).name in words]
    if entry not in files:
        return None
    fonts = [_font_address(family) for family in _families_in(said)]
    return data_script({"fonts": fonts, "entry": entry, "files": files})


def source_script(root: Path, folder: str, first: str | None) -> bytes:
    """A submission's text files as a script, with the page itself first."""
    found = [(name, path) for name, path in plain_files(root, folder) if "node_modules/" not in name]
    found.sort(key=lambda one: (one[0] != first, not one[0].endswith(HTML_SUFFIXES), one[0].count("/")))
    files: list[dict[str, object]] = []
    room, left_out = _SOURCE_BYTES, 0
    for name, path in found:
        if room <= 0 or len(files) == _SOURCE_FILES:
            left_out += 1
            continue
        with path.open("rb") as file:
            data = file.read(_READ_BYTES)
        if re.search("[\0-\x08\ufffd]", as_text(data[:1024])[:200]):
            continue
        text = _INLINED.sub("…", as_text(data))
        room -= min(len(text), _FILE_BYTES)
        size = path.stat().st_size
        files.append(
            {
                "name": name,
                "bytes": size,
                "text": text[:_FILE_BYTES],
                "cut": len(text) > _FILE_BYTES or size > _READ_BYTES,
            }
        )
    return data_script({"files": files, "left_out": left_out})


def font_files() -> Files:
    """The pack's fonts as site files.

    Pages name them without bringing them, so a live frame is given those that it names.
    """
    return {_font_address(family): partial(_faces, family) for family in pinned_fonts().values()}


def _packed(name: str, data: bytes, *, is_entry: bool) -> dict[str, str]:
    alias = f"file{PurePosixPath(name).suffix if PurePosixPath(name).suffix[1:].isalnum() else ''}"
    source = PageSource.in_memory({alias: data}, alias if is_entry else "index.html")
    body, kind = serve(source, f"{ORIGIN}/{alias}", navigation=False) or (data, "application/octet-stream")
    kind = kind.partition(";")[0]
    return {
        "type": kind,
        **({"text": as_text(body)} if kind in _TEXT_TYPES else {"base64": base64.b64encode(body).decode()}),
    }


def _families_in(text: str) -> list[Family]:
    """The pinned families that a text names as CSS would, before a quote or the end of a value."""
    return [one for one in pinned_fonts().values() if re.search(rf"{one.name}\s*[\\\"',;}}!]", text, re.IGNORECASE)]


def _font_address(family: Family) -> str:
    return f"{DATA}/fonts/{key_of(family.name)}.js"


def _faces(family: Family) -> bytes:
    faces = dict.fromkeys((*(family.face(weight) for weight in _WEIGHTS), family.face(italic=True)))
    rules = (
        f'@font-face{{font-family:"{family.name}";font-style:{"italic" if face.italic else "normal"};'
        f"font-weight:{face.weights[0]} {face.weights[1]};"
        f"src:url(data:font/ttf;base64,{base64.b64encode(face.path.read_bytes()).decode()})}}"
        for face in faces
    )
    licence = (family.folder / "LICENSE").read_text("utf-8").replace("*/", "* /")
    return f"/* {licence} */\n".encode() + data_script("".join(rules))
