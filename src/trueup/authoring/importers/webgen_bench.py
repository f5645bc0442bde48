"""WebGen-Bench: a JSON Lines file of briefs, each with its UI test cases."""

import hashlib
import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from trueup.authoring.data_files import write_json
from trueup.authoring.importers.briefs import write_brief_task
from trueup.authoring.importers.candidate import Candidate, folder_name
from trueup.authoring.importers.points import point_text, sort_case
from trueup.authoring.provenance import Source
from trueup.core.errors import InputError
from trueup.storage.files import read_text

_CATEGORIES = {
    "data-dashboard": "dashboard|analytics",
    "portfolio": "portfolio",
    "marketing-landing": "brochure|landing",
    "e-commerce": "commerce|booking",
    "content-reading": "news|blog|publishing|forum",
}
"""By the application's type. The rest are app-ui."""
_CURE = "Give WebGen-Bench's test.jsonl."
_Said = Annotated[str, Field(pattern=r"\S")]


class _Case(BaseModel):
    task: _Said
    expected_result: str


class _WebGenRecord(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: _Said
    instruction: _Said
    application_type: str = ""
    ui_instruct: tuple[_Case, ...]


def read(source: Path) -> list[Candidate]:
    if source.is_dir():
        found = [file for file in (source / "test.jsonl", source / "data/test.jsonl") if file.is_file()]
        if not (found := found or sorted(source.glob("*.jsonl"))) or len(found) > 1:
            raise InputError(f"{source} holds no test.jsonl. {_CURE}")
        source = found[0]
    candidates = [_candidate(original, f"{source}, line {line}") for line, original in _records(source)]
    if not candidates:
        raise InputError(f"{source} holds no briefs. {_CURE}")
    return candidates


def _records(path: Path) -> Iterator[tuple[int, Any]]:
    """Each JSON object in a file with its line, however they are spread over lines, and also if they are in a list."""
    text, decoder, at, line = read_text(path), json.JSONDecoder(), 0, 1
    while start := re.compile(r"[^\s\x1a\0]").search(text, at):
        line += text.count("\n", at, start.start())
        try:
            value, at = decoder.raw_decode(text, start.start())
        except (json.JSONDecodeError, RecursionError) as error:
            where = getattr(error, "lineno", line)
            raise InputError(f"{path}, line {where}: not JSON ({getattr(error, 'msg', 'too deep')}). {_CURE}") from None
        yield from ((line, one) for one in (value if isinstance(value, list) else [value]))
        line += text.count("\n", start.start(), at)


def _candidate(original: Any, where: str) -> Candidate:
    try:
        record = _WebGenRecord.model_validate(original)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"])) or "the record"
        raise InputError(
            f"{where}: {field} is {'missing' if first['type'] == 'missing' else 'wrong'}. {_CURE}"
        ) from None
    kinds = (name for name, words in _CATEGORIES.items() if re.search(words, record.application_type, re.IGNORECASE))
    category = next(kinds, "app-ui")
    source = Source(
        name="WebGen-Bench",
        url="https://github.com/mnluzimu/WebGen-Bench",
        credit="The WebGen-Bench authors wrote the brief and its test cases.",
        license="MIT",
        original_id=record.id,
        sha256=hashlib.sha256(json.dumps(original, sort_keys=True).encode()).hexdigest(),
    )
    return Candidate(f"webgen-{folder_name(record.id)}", category, source, partial(_write, record, original, category))


def _write(record: _WebGenRecord, original: Any, category: str, folder: Path) -> list[str]:
    texts = [point_text(case.task, case.expected_result) for case in record.ui_instruct]
    points = {f"case-{number}": sort_case(text, record.instruction) for number, text in enumerate(texts, 1)}
    title = f"WebGen-Bench {record.id}" + f": {record.application_type}" * bool(record.application_type)
    write_brief_task(folder, title=title, brief=record.instruction, tags=["webgen-bench", category], points=points)
    cases = [
        {"id": id, "text": text, "use": point.use, "reason": point.reason}
        for (id, point), text in zip(points.items(), texts, strict=True)
    ]
    write_json(folder / "hidden/original.json", original)
    write_json(folder / "hidden/cases.json", {"format": 1, "cases": cases})
    return [point.use for point in points.values()]
