"""Store a trial's answer, page and pictures in a run. Each picture is stored once, under its hash."""

import contextlib
import hashlib
import json
import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

from trueup.agents.secrets import Secrets
from trueup.checks.pageless import needs_page
from trueup.core.verdict import Status
from trueup.runs.records import ItemResult, Key, Picture, is_inside
from trueup.sandbox import safe_copy
from trueup.sandbox.private_files import is_private, private_in
from trueup.storage.files import write_whole
from trueup.tasks.grade import Grade, ItemGrade
from trueup.tasks.grade_file import GRADE_FILE, save_grade
from trueup.tasks.submission import Submission
from trueup.tasks.task import Item, Task

PICTURES = "pictures"
_PICTURE = re.compile(rf'{PICTURES}/([^"/]+)"')
_PACKAGE_FILE = re.compile(r"node_modules/[\w@.+/-]+")
_CODE = (".html", ".htm", ".js", ".mjs", ".css")


def keep_picture(run: Path, data: bytes, suffix: str = ".png") -> str:
    name = f"{PICTURES}/{hashlib.sha256(data).hexdigest()[:32]}{suffix}"
    if not ((run / name).is_file() and (run / name).stat().st_size == len(data)):
        write_whole(run / name, data)
    return name


def keep_answer(answer: Path | None, to: Path, secrets: Secrets) -> tuple[int, int, list[str]]:
    """Copy an answer into the run, with its secrets redacted. Raises TooLarge before it copies anything.

    Returns the number of files, their total bytes, and the names of those that held a secret.
    """
    found = safe_copy.files_in(answer, without=private_in(answer)) if answer else ()
    files = [(name, file) for name, file in found if is_portable(name) and not is_private(name)]
    count, size, changed = 0, 0, []
    for name, file in files:
        try:
            data = file.read_bytes()
        except OSError:
            continue
        kept_name, kept = secrets.strike_answer(name.encode()).decode(), secrets.strike_answer(data)
        if kept == data:
            safe_copy.copy_file(file, to / kept_name)
        else:
            write_whole(to / kept_name, kept)
        if (kept_name, kept) != (name, data):
            changed.append(kept_name)
        count, size = count + 1, size + len(kept)
    return count, size, changed


def is_portable(name: str) -> bool:
    """Whether a bundle and its list of checksums can hold this name. Others are not kept, and so never graded."""
    return is_inside(name) and not re.search("[\r\n\ud800-\udfff]", name)


def keep_site(submission: Submission, to: Path) -> None:
    """Copy the built site into the run. From node_modules, only the files that the page names are copied."""
    site, source = submission.project.site, submission.source
    shutil.rmtree(to, ignore_errors=True)
    if site is None or source is None:
        return
    if source.sealed:
        safe_copy.copy_file(site / source.entry, to / source.entry)
        return
    safe_copy.copy_folder(site, to, without=private_in(site))
    code = [file.read_bytes().decode("latin-1") for name, file in safe_copy.files_in(site) if name.endswith(_CODE)]
    for name in {name for text in code for name in _PACKAGE_FILE.findall(text)}:
        with contextlib.suppress(OSError):
            if ".." not in name and (site / name).is_file():
                safe_copy.copy_file(site / name, to / name)


def keep_grade(grade: Grade, run: Path, key: Key, scratch: Path) -> list[Picture]:
    """Store a grade and its evidence in the run. Returns a picture of each state, with its design if it has one."""
    stored = json.loads(save_grade(grade, scratch).read_bytes())
    kept = {
        file.relative_to(scratch).as_posix(): keep_picture(run, file.read_bytes(), "".join(file.suffixes))
        for file in scratch.glob("evidence/*")
    }
    pictures: dict[str, Picture] = {}
    for check in (check for item in stored["items"] for check in item["checks"]):
        known = pictures.get(check["state"])
        is_new = known is None or (known.design is None and check["design"])
        if check["page"] and is_new and ", " not in check["state"]:
            pictures[check["state"]] = Picture(
                state=check["state"], page=kept[check["page"]], design=kept.get(check["design"])
            )
        for holder, field in (*((check, one) for one in ("page", "design", "journey")), *_frames(check)):
            if holder.get(field):
                holder[field] = "../" * len(Path(key.folder).parts) + kept[holder[field]]
    write_whole(run / key.folder / GRADE_FILE, json.dumps(stored, separators=(",", ":"), allow_nan=False) + "\n")
    return list(pictures.values())


def prune_pictures(run: Path) -> None:
    """Delete the pictures that no trial or task refers to any more, as after a regrade."""
    files = (*run.glob("trials/*/*/*/*.json"), *run.glob("tasks/*/hidden/*.json"))
    used = {name for file in files for name in _PICTURE.findall(file.read_text("utf-8", "replace"))}
    for file in run.glob(f"{PICTURES}/*"):
        if file.name not in used:
            file.unlink(missing_ok=True)


def results_of(task: Task, grade: Grade) -> dict[str, Any]:
    """The fields of a Trial that come from its grade."""
    measured = defaultdict(list)
    for outcome in (one for item in grade.items for one in item.outcomes if one.verdict.measured is not None):
        measured[outcome.check].append(outcome.verdict.measured or 0)
    findings = {*grade.gates, *(finding for item in grade.items for finding in item.findings)}
    return {
        "score": grade.score,
        "complete": grade.complete,
        "range": grade.range,
        "figures": grade.figures,
        "measures": {check: fmean(values) for check, values in measured.items()},
        "items": [_result(item, graded) for item, graded in zip(task.items, grade.items, strict=True)],
        "findings": dict(sorted(Counter(finding.severity.value for finding in findings).items())),
        "judge_cost": grade.judge_details and grade.judge_details.usage.cost,
        "contract": grade.contract,
        "rules": grade.rules,
    }


def _frames(check: dict[str, Any]) -> Iterator[tuple[dict[str, Any], str]]:
    return ((frame, "picture") for frame in check["film"])


def _result(item: Item, graded: ItemGrade) -> ItemResult:
    on_page = any(needs_page(call.check) for _, call in item.checks)
    return ItemResult(
        id=item.id,
        kind="judge" if item.question else "journey" if item.journeys else "check" if on_page else "rule",
        status=graded.status.value,
        score=graded.score,
        failed=_checks(graded, Status.FAIL),
        skipped=_checks(graded, Status.SKIPPED),
    )


def _checks(item: ItemGrade, status: Status) -> tuple[str, ...]:
    return tuple(dict.fromkeys(one.check for one in item.outcomes if one.verdict.status is status))
