"""Cutaste: a folder for each task, whose `task.md` has YAML front matter and then the brief."""

import hashlib
import json
import re
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field

from trueup.authoring.importers.briefs import write_brief_task
from trueup.authoring.importers.candidate import Candidate, folder_name
from trueup.authoring.importers.points import Point, color_point
from trueup.authoring.provenance import Source
from trueup.core.errors import InputError
from trueup.sandbox.safe_copy import copy_folder
from trueup.storage.files import read_text
from trueup.storage.yaml_files import YamlFile

_CARD = "task.md"
_FRONT_MATTER = re.compile(r"(?s)\A(\s*---[ \t]*\n.*?)\n---[ \t]*(?:\n|\Z)")
_NAMED_VIEWPORTS = {"desktop": "1440x900", "mobile": "390x844@2x"}


def _viewport(name: str) -> str:
    size = re.search(r"\d+x\d+(@[\d.]+x)?$", _NAMED_VIEWPORTS.get(name, name))
    if size is None:
        raise ValueError(f"{name!r} is not a viewport. Write it like desktop-1440x900")
    return size[0]


class _Point(BaseModel):
    id: str = Field(min_length=1)
    text: str = Field(min_length=1)


class _Card(BaseModel):
    id: str
    family: str | None = Field(default=None, alias="familyId")
    category: str = "uncategorised"
    page_type: str | None = Field(default=None, alias="pageType")
    points: tuple[_Point, ...] | None = Field(default=None, alias="requirementPoints")
    viewports: tuple[Annotated[str, AfterValidator(_viewport)], ...] | None = None
    sections: tuple[str, ...] | None = Field(default=None, alias="requiredSections")


def read(source: Path) -> list[Candidate]:
    """Read the tasks of a whole release, of its `tasks/` folder, or of one task's folder."""
    source = source.parent if source.name == _CARD else source
    patterns = (_CARD, f"*/{_CARD}", f"tasks/*/{_CARD}")
    cards = next(filter(None, (sorted(source.glob(pattern)) for pattern in patterns)), [])
    if not cards:
        raise InputError(f"{source} holds no {_CARD}. Give a Cutaste release, its tasks folder, or one task of it.")
    return [_candidate(card) for card in cards]


def _candidate(path: Path) -> Candidate:
    text = read_text(path)
    if not (front := _FRONT_MATTER.match(text)):
        raise InputError(f"{path} has no front matter. A Cutaste task starts with YAML between two lines of ---.")
    file = YamlFile(front[1], str(path))
    card, brief = file.validate(_Card), text[front.end() :].strip("\n")
    if not brief.strip():
        raise InputError(f"{path} has no brief. Write it after the front matter.")
    ids = [point.id for point in card.points or ()]
    for index, id in enumerate(ids):
        if id in ids[:index]:
            raise file.error(("requirementPoints", index), f"the id {id!r} is used twice. Give each its own.")
    name = card.family or path.absolute().parent.name
    source = _source(path.absolute().parent, card, hashlib.sha256(text.encode()).hexdigest())
    return Candidate(folder_name(name), card.category, source, partial(_write, path.parent, card, brief))


def _source(folder: Path, card: _Card, sha256: str) -> Source:
    """A task's provenance.

    The brief keeps the licence of the benchmark that it came from; Cutaste's part is CC BY 4.0.
    """
    origin = _json(folder / "source.json")
    benchmark = str(origin.get("benchmark") or "")
    license = _in_ledger(folder, card, origin) or ("MIT" if "webgen" in benchmark.lower() else None)
    taken = f" from {benchmark} {origin.get('originalId', '')}".rstrip() + ", whose authors wrote the brief"
    return Source(
        name="Cutaste",
        url="https://huggingface.co/datasets/Validflow/cutaste-base",
        credit=f"The Cutaste authors made the task{taken * bool(benchmark)}.",
        license=license and " AND ".join(dict.fromkeys((license, "CC-BY-4.0"))),
        original_id=card.id,
        sha256=sha256,
    )


def _in_ledger(folder: Path, card: _Card, origin: dict[str, Any]) -> str | None:
    ledger = folder.parent.parent / "ledger/license-ledger.jsonl"
    names = {card.id, card.family, str(origin.get("ledgerRef", "")).rpartition("#")[2]} - {None, ""}
    for line in read_text(ledger).split("\n") if ledger.is_file() else ():
        try:
            entry = json.loads(line)
        except ValueError:
            continue
        if isinstance(entry, dict) and names & set(map(str, entry.values())):
            license = entry.get("license") or entry.get("licence")
            return license if isinstance(license, str) else None
    return None


def _json(path: Path) -> dict[str, Any]:
    return YamlFile.read(path).validate(dict[str, Any]) if path.is_file() else {}


def _write(original: Path, card: _Card, brief: str, folder: Path) -> list[str]:
    points = {
        f"point-{point.id}": color_point(point.text, brief) or Point("judge", {"judge": point.text})
        for point in card.points or ()
    }
    write_brief_task(
        folder,
        title=f"Cutaste {card.id}" + (f": {card.page_type}" if card.page_type else ""),
        brief=brief,
        tags=["cutaste", card.category],
        points=points,
        viewports=card.viewports or (),
        sections=card.sections or (),
    )
    copy_folder(original, folder / "hidden/original", without=[folder.parent.parent.parent])
    left_out = _json(original / "ui-instruct.json").get("notApplicable")
    return [*(point.use for point in points.values()), *["not-applicable"] * len(left_out or ())]
