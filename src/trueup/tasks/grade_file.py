"""Save and load grades with their evidence pictures, and rescore them without rendering."""

import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from trueup.core.errors import InputError
from trueup.core.formats import refuse_newer
from trueup.core.scene import Scene
from trueup.core.verdict import Status, Verdict
from trueup.storage.files import read_text, write_whole
from trueup.storage.pictures import encode_png
from trueup.tasks.grade import Grade, ItemGrade, JudgeDetails, Outcome
from trueup.tasks.grade_record import FORMAT, CheckRecord, GradeRecord, ItemRecord, StepRecord
from trueup.tasks.rule_hashes import rules_hash, verifier_hashes
from trueup.tasks.rulebooks import RULEBOOKS
from trueup.tasks.task import Task

GRADE_FILE = "grade.json"
_JUDGE: TypeAdapter[JudgeDetails | None] = TypeAdapter(JudgeDetails | None)


def save_grade(grade: Grade, folder: Path) -> Path:
    """Save a grade and its pictures. `grade.json` is written last, so a folder that has it is complete."""
    names: dict[Scene | bytes, str] = {}

    def keep(picture: Scene | bytes | None, kind: str) -> str | None:
        if picture is not None and picture not in names:
            names[picture] = f"evidence/{len(names) + 1:03}-{kind}"
            write_whole(folder / names[picture], encode_png(picture.picture) if isinstance(picture, Scene) else picture)
        return None if picture is None else names[picture]

    def with_pictures(outcome: Outcome) -> CheckRecord:
        page, design = outcome.page, outcome.design
        pictures: dict[str, Any] = {"page": keep(page, "page.png"), "design": keep(design, "design.png")}
        if outcome.trace:
            lines = (f"- {json.dumps(step, ensure_ascii=False)}\n" for step in outcome.trace)
            pictures["journey"] = keep("".join(lines).encode(errors="replace"), "trace.journey.yaml")
        film = (
            StepRecord(step=frame.number, text=frame.text, ok=frame.ok, picture=keep(frame.jpeg, "step.jpg"))
            for frame in outcome.film
        )
        return outcome.record(
            **pictures,
            page_scale=page and page.scale,
            design_scale=design and design.scale,
            design_file=outcome.design_file,
            film=tuple(film),
        )

    stored = grade.record(with_pictures, environment=grade.environment).to_json()
    write_whole(folder / GRADE_FILE, json.dumps(stored, indent=2, allow_nan=False) + "\n")
    return folder / GRADE_FILE


def load_grade(stored: str | os.PathLike[str]) -> Grade:
    """Load a grade from a folder that `save_grade` wrote, or from its `grade.json`. The pictures stay on disk."""
    path = Path(stored) / GRADE_FILE if Path(stored).is_dir() else Path(stored)
    text = read_text(path)
    try:
        data = json.loads(text)
        refuse_newer(path, data, FORMAT)
        record = GradeRecord.model_validate(data)
        if (record.rulebook, record.family) not in RULEBOOKS or record.environment is None:
            raise ValueError(record.rulebook)
        return Grade(
            **record.model_dump(
                include={"task", "title", "submission", "rulebook", "family", "rules", "sandbox", "judge"}
            ),
            items=tuple(map(_item, record.items)),
            environment=record.environment,
            gates=record.gates,
            judge_details=_JUDGE.validate_python(record.judge_details),
        )
    except (ValueError, RecursionError):
        raise InputError(f"{path} is not a stored grade, or is damaged. Make one with `trueup grade --out`.") from None


def rescore(grade: Grade, task: Task) -> Grade:
    """The same verdicts under the task's present rulebook, weights, penalties and parts."""
    verifiers, known = verifier_hashes(task), {item.id: item for item in grade.items}
    for item in task.items:
        if item.id not in known:
            raise InputError(f"The stored grade of {grade.task} has no item {item.id!r}. Grade the page again.")
        if known[item.id].verifier != verifiers[item.id]:
            cause = "its checks, their versions or the task's files have changed"
            raise InputError(f"The item {item.id!r} cannot be scored again: {cause}. Grade the page again.")
    return replace(
        grade,
        rulebook=task.spec.rulebook,
        family=task.spec.family,
        items=tuple(replace(known[item.id], terms=item.terms) for item in task.items),
        rules=rules_hash(task, verifiers, grade.judge),
    )


def _item(record: ItemRecord) -> ItemGrade:
    return ItemGrade(record.id, record.terms, tuple(map(_outcome, record.checks)), record.verifier)


def _outcome(record: CheckRecord) -> Outcome:
    if (record.status in (Status.PASS, Status.FAIL)) != (record.score is not None):
        raise ValueError(record.score)
    verdict = Verdict(record.status, record.score, record.findings, record.measured, record.reason, record.figures)
    said = record.model_dump(include={"design_file", "question", "answer", "trace"})
    return Outcome(record.check, record.version, record.state, verdict, **said)
