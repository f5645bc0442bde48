"""Grades on disk, with their evidence pictures, and scoring one again without rendering."""

import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from trueup.core.contract import Contract
from trueup.core.errors import InputError
from trueup.core.finding import Finding, Severity
from trueup.core.scene import Scene
from trueup.core.verdict import Status, Verdict
from trueup.storage.files import read_text, write_whole
from trueup.storage.pictures import encode_png
from trueup.tasks.grade import FORMAT, Grade, ItemGrade, JudgeDetails, Outcome
from trueup.tasks.rule_hashes import rules_hash, verifier_hashes
from trueup.tasks.rulebooks import RULEBOOKS, Terms
from trueup.tasks.task import Task

GRADE_FILE = "grade.json"
_FINDINGS = TypeAdapter(tuple[Finding, ...])
_FIGURES = TypeAdapter(dict[str, float])
_JUDGE: TypeAdapter[JudgeDetails | None] = TypeAdapter(JudgeDetails | None)


def save_grade(grade: Grade, folder: Path) -> Path:
    """`grade.json` is written last, so a folder that has it is whole."""
    stored: dict[str, Any] = {**grade.to_json(), "environment": grade.environment.to_json()}
    names: dict[Scene | bytes, str] = {}

    def keep(picture: Scene | bytes | None, kind: str) -> str | None:
        if picture is not None and picture not in names:
            names[picture] = f"evidence/{len(names) + 1:03}-{kind}"
            write_whole(folder / names[picture], encode_png(picture.picture) if isinstance(picture, Scene) else picture)
        return None if picture is None else names[picture]

    for item, entry in zip(grade.items, stored["items"], strict=True):
        for outcome, check in zip(item.outcomes, entry["checks"], strict=True):
            check["page"], check["design"] = keep(outcome.page, "page.png"), keep(outcome.design, "design.png")
            check["page_scale"], check["design_scale"] = (one and one.scale for one in (outcome.page, outcome.design))
            check["design_file"] = outcome.design_file
            if outcome.trace:
                lines = (f"- {json.dumps(step, ensure_ascii=False)}\n" for step in outcome.trace)
                check["journey"] = keep("".join(lines).encode(errors="replace"), "trace.journey.yaml")
            check["film"] = [
                {"step": frame.number, "text": frame.text, "ok": frame.ok, "picture": keep(frame.jpeg, "step.jpg")}
                for frame in outcome.film
            ]
    write_whole(folder / GRADE_FILE, json.dumps(stored, indent=2, allow_nan=False) + "\n")
    return folder / GRADE_FILE


def load_grade(stored: str | os.PathLike[str]) -> Grade:
    """A folder that `save_grade` wrote, or its `grade.json`. The pictures stay on disk."""
    path = Path(stored) / GRADE_FILE if Path(stored).is_dir() else Path(stored)
    text = read_text(path)
    try:
        data = json.loads(text)
        if data["format"] > FORMAT:
            raise InputError(f"{path} is format {data['format']}, from a newer trueup. Upgrade trueup to read it.")
        if (data["rulebook"], data["family"]) not in RULEBOOKS:
            raise KeyError(data["rulebook"])
        return Grade(
            **{key: data[key] for key in ("task", "title", "submission", "rulebook", "family")},
            items=tuple(map(_item, data["items"])),
            environment=TypeAdapter(Contract).validate_python(data["environment"]),
            rules=data["rules"],
            gates=_FINDINGS.validate_python(data["gates"]),
            sandbox=data["sandbox"],
            judge=data["judge"],
            judge_details=_JUDGE.validate_python(data.get("judge_details")),
        )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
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


def _item(data: dict[str, Any]) -> ItemGrade:
    terms = Terms(**data["terms"] | {"severity": Severity(data["terms"]["severity"])})
    return ItemGrade(data["id"], terms, tuple(map(_outcome, data["checks"])), data["verifier"])


def _outcome(data: dict[str, Any]) -> Outcome:
    status, score = Status(data["status"]), data["score"]
    if (status in (Status.PASS, Status.FAIL)) != (score is not None and 0 <= score <= 1):
        raise ValueError(score)
    verdict = Verdict(status, score, _FINDINGS.validate_python(data["findings"]), data["measured"], data["reason"])
    verdict = replace(verdict, figures=_FIGURES.validate_python(data.get("figures", {})))
    said: dict[str, Any] = {key: data.get(key) for key in ("design_file", "question", "answer")}
    return Outcome(data["check"], data["version"], data["state"], verdict, trace=tuple(data.get("trace", ())), **said)
