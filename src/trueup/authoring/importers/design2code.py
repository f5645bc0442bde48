"""Design2Code: a folder of pages, each with its screenshot, and the one picture that stands for all of theirs."""

import hashlib
import re
from functools import partial
from pathlib import Path

from trueup.authoring.data_files import write_yaml
from trueup.authoring.importers.candidate import Candidate, folder_name
from trueup.authoring.provenance import Source
from trueup.core.errors import InputError
from trueup.sandbox.safe_copy import copy_file
from trueup.storage.files import read_bytes, read_text, write_whole
from trueup.tasks.task import TASK_FILE

_VIEWPORT = "1280x720"
_DESIGN = "input/page.png"
_PLACEHOLDER = "rick.jpg"
_SIZES = ((100, "small"), (300, "medium"))
"""Under so many tags. The rest are large."""
_ITEMS = {
    "fidelity": (40, {"min": 0.98, "zero": 0.3}),
    "block-match": (20, {"min": 0.98, "zero": 0}),
    "text-similarity": (20, {"min": 0.98, "zero": 0}),
    "clip": (20, {"min": 0.98, "zero": 0.5}),
}
_INSTRUCTION = f"""\
# Rebuild a page from its screenshot

`{_DESIGN}` shows a whole web page, 1280 px wide. Build it in HTML and CSS, with the same text, places and colours.
"""
_PICTURES = f"""
Every picture in it is `input/{_PLACEHOLDER}`. Copy that file beside your page, and use it for each.
"""


def read(source: Path) -> list[Candidate]:
    """Read a folder of pages, one page alone, or a folder of folders that each hold a `reference.html`."""
    pages = (
        [source] if source.is_file() else sorted(source.glob("[!.]*.html")) or sorted(source.glob("*/reference.html"))
    )
    pages = [page for page in pages if page.stem == "reference"] or pages
    if not pages or pages[0].suffix != ".html":
        raise InputError(f"{source} holds no pages. Give a Design2Code folder, of files such as 2.html and 2.png.")
    return [_candidate(page) for page in pages]


def _candidate(page: Path) -> Candidate:
    name = page.absolute().parent.name if page.stem == "reference" else page.stem
    tags = len(re.findall(r"<[a-zA-Z]", read_text(page)))
    if not tags:
        raise InputError(f"{page} is not a page. Remove it, or copy it again.")
    size = next((name for most, name in _SIZES if tags < most), "large")
    source = Source(
        name="Design2Code",
        url="https://github.com/NoviScl/Design2Code",
        credit="The Design2Code authors gathered and cleaned the page, and release it for research.",
        license="ODC-By-1.0",
        original_id=name,
        sha256=hashlib.sha256(read_bytes(page)).hexdigest(),
    )
    return Candidate(f"design2code-{folder_name(name)}", size, source, partial(_write, page, name, size))


def _write(page: Path, name: str, size: str, folder: Path) -> list[str]:
    """Write one task. Its design is rendered afresh, since the authors' screenshot has other fonts than the grader."""
    copy_file(page, folder / "solution/index.html")
    renders: dict[str, dict[str, str]] = {_DESIGN: {}}
    if has_pictures := _PLACEHOLDER in read_text(page):
        if not (placeholder := page.with_name(_PLACEHOLDER)).is_file():
            raise InputError(f"{page} shows {_PLACEHOLDER}, which is not beside it. Copy it there from Design2Code.")
        copy_file(placeholder, folder / "solution" / _PLACEHOLDER)
        renders[f"input/{_PLACEHOLDER}"] = {"copy": f"solution/{_PLACEHOLDER}"}
    if page.with_suffix(".png").is_file():
        copy_file(page.with_suffix(".png"), folder / "hidden/original.png")
    items = [
        {"id": id, "weight": weight, "checks": [{id: {"design": _DESIGN, **ramp}}]}
        for id, (weight, ramp) in _ITEMS.items()
    ]
    spec = {"format": 1, "title": f"Design2Code {name}", "tags": ["design2code", size], "viewports": [_VIEWPORT]}
    write_yaml(folder / TASK_FILE, {**spec, "renders": renders, "items": items})
    write_whole(folder / "instruction.md", _INSTRUCTION + _PICTURES * has_pictures)
    return []
