"""What the site shows of a trial: its views, verdicts, films, steps, transcript, page and source."""

import os
import posixpath
import re
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from trueup.runs.records import Key, Trial
from trueup.runs.store import TRAJECTORY_FILE, TRANSCRIPT_FILE, StoredRun
from trueup.runs.trajectory import Trajectory
from trueup.tasks.grade_record import CheckRecord, GradeRecord, ItemRecord
from trueup.viewer.site.files import DATA, Files, as_text, data_script, key_of, plain_bytes, plain_file, plain_files
from trueup.viewer.site.pictures import SitePicture, difference, thumbnail
from trueup.viewer.site.steps import steps_data
from trueup.viewer.site.submissions import page_script, source_script
from trueup.viewer.site.task import reference_of

_RATIOS = {"byte_ratio": "Bytes, to the original", "element_ratio": "Elements, to the original"}
_GIVEN = ("input/", "start/")
_TRANSCRIPT_END_BYTES = 200_000
_TERMINAL_CODES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|[\0-\x08\x0b-\x1f]")
_VIEWPORT = re.compile(r"([1-9]\d{0,3}x[1-9]\d{0,4})(?:@([1-4](?:\.\d+)?|0\.[5-9]\d*)x)?")
_AT_STEP = re.compile(r" at step ([1-9]\d*)$")
_DAMAGED = "This trial's files are damaged. Run the same command again to redo it."
_GRADE_DAMAGED = "This trial's grade.json is damaged. Make it again with: trueup run RUN --regrade"


@dataclass(frozen=True)
class _View:
    state: str
    page: SitePicture
    design: SitePicture | None = None
    is_hidden: bool = False
    """Whether the design is one that the agent was not given."""
    is_solution: bool = False
    """Whether the task has no design, and the solution's picture stands in."""


def trial_files(run: StoredRun, key: Key, trial: Trial | None, *, with_hidden: bool) -> Files:
    return _Showing(run, key, trial, with_hidden).files()


def is_withheld(run: StoredRun, agent: str, *, with_hidden: bool) -> bool:
    return not with_hidden and any(one.is_solution for one in run.manifest.agents if one.name == agent)


class _Showing:
    def __init__(self, run: StoredRun, key: Key, trial: Trial | None, with_hidden: bool) -> None:
        self._run, self._key, self._trial, self._with_hidden = run, key, trial, with_hidden
        self._root = run.root_of(key.agent)
        self._folder = run.folder_of(key).relative_to(self._root).as_posix()
        self._base = f"{DATA}/trials/{key_of(*key)}"
        self._withheld = is_withheld(run, key.agent, with_hidden=with_hidden)
        self._files: Files = {}

    def files(self) -> Files:
        trial, grade = self._trial, self._grade()
        is_lost = grade is None and trial is not None and trial.score is not None
        damage = _DAMAGED if self._key in self._run.damaged else _GRADE_DAMAGED if is_lost else None
        items, rulebook = (grade.items, grade.rulebook) if grade else ((), None)
        views = self._labelled(self._views(items))
        figures = {name: value for name, value in (trial.figures if trial else {}).items() if value is not None}
        described = {
            **(trial.model_dump(include={"complete", "range", "cost", "judge_cost"}) if trial else {}),
            "is_judged": any(check.answer is not None for item in items for check in item.checks),
            "models": trial.models if trial else (),
            "reason": damage or (trial and trial.reason),
            "tokens": trial and ((trial.input_tokens or 0) + (trial.output_tokens or 0) or None),
            "ratios": [(label, figures.pop(name)) for name, label in _RATIOS.items() if name in figures],
            "figures": figures,
            "rulebook": rulebook,
            "gates": [{"message": gate.message, "actual": gate.actual} for gate in (grade.gates if grade else ())],
            "items": [self._item(rulebook, item, views) for item in items],
            "views": [self._view(label, view) for label, view in views.items()],
            "withheld": self._withheld,
            **({} if self._withheld else self._answer()),
        }
        if views:
            self._files[f"{self._base}/thumbnail.jpg"] = partial(thumbnail, next(iter(views.values())).page)
        return self._files | {f"{self._base}/trial.js": partial(data_script, described)}

    def _grade(self) -> GradeRecord | None:
        """The trial's grade, or None if it has none or it cannot be read."""
        if self._trial is None:
            return None
        try:
            return GradeRecord.model_validate_json(
                as_text(plain_bytes(self._root, f"{self._folder}/grade.json") or b"")
            )
        except ValidationError:
            return None

    def _answer(self) -> dict[str, str]:
        trial, answer = self._trial, f"{self._folder}/answer"
        made: Files = {}
        if trial and trial.site and trial.page and trial.site.startswith(f"{self._folder}/"):
            made["page"] = partial(page_script, self._root, trial.site, trial.page)
        if next(plain_files(self._root, answer), None):
            made["code"] = partial(source_script, self._root, answer, (trial and trial.page) or None)
        if (path := plain_file(self._root, f"{self._folder}/{TRANSCRIPT_FILE}")) and path.stat().st_size:
            made["transcript"] = partial(_transcript, path)
        if steps := self._steps():
            made["steps"] = partial(data_script, steps)
        self._files |= {f"{self._base}/{name}.js": make for name, make in made.items()}
        return {name: f"{self._base}/{name}.js" for name in made}

    def _steps(self) -> list[dict[str, Any]]:
        """The agent's steps. There are none if it left no trajectory, or one that cannot be read."""
        try:
            text = as_text(plain_bytes(self._root, f"{self._folder}/{TRAJECTORY_FILE}") or b"")
            return steps_data(Trajectory.model_validate_json(text), lambda path: self._picture(self._shot(path, 1)))
        except ValidationError:
            return []

    def _shot(self, name: str | None, scale: float | None) -> SitePicture | None:
        """A picture that `grade.json` names."""
        return SitePicture(self._root, posixpath.normpath(f"{self._folder}/{name}"), scale or 1) if name else None

    def _seen_by(self, check: CheckRecord) -> _View | None:
        page = self._shot(check.page, check.page_scale or _scale(check.state))
        design = self._shot(check.design, check.design_scale or _scale(check.state))
        is_given = posixpath.normpath(check.design_file or "").startswith(_GIVEN)
        return _View(_first_state(check), page, design, bool(design) and not is_given) if page else None

    def _views(self, items: tuple[ItemRecord, ...]) -> list[_View]:
        """The trial's views, led by the page as it opens.

        A picture that was compared with a design is not also shown alone.
        """
        if self._trial is None or self._withheld:
            return []
        opened = [
            _View(one.state, SitePicture(self._root, one.page, _scale(one.state))) for one in self._trial.pictures
        ]
        seen = [view for item in items for view in map(self._seen_by, item.checks) if view]
        compared = [view for view in seen if view.design and view.design.described()]
        views = [
            one
            for view in (*opened, *seen)
            for one in [other for other in compared if (other.page, other.state) == (view.page, view.state)]
            or [_View(view.state, view.page)]
        ]
        views = [view for view in dict.fromkeys(views) if view.page.described()]
        if compared or not self._with_hidden:
            return views
        solved = {
            one.state: SitePicture(self._run.folder, one.page, _scale(one.state))
            for one in reference_of(self._run, self._key.task).pictures
        }
        solved = {state: shot for state, shot in solved.items() if shot.described()}
        return [replace(view, design=solved.get(view.state), is_solution=True) for view in views]

    @staticmethod
    def _labelled(views: list[_View]) -> dict[str, _View]:
        labelled: dict[str, _View] = {}
        for view in views:
            alike = sum(other.state == view.state for other in labelled.values())
            labelled[f"{view.state} ({alike + 1})" if alike else view.state] = view
        return labelled

    def _picture(self, shot: SitePicture | None) -> dict[str, Any] | None:
        described = shot.described() if shot and not self._withheld else None
        if shot and described:
            self._files[shot.address] = shot.read
        return described

    def _view(self, label: str, view: _View) -> dict[str, Any]:
        withheld = view.is_hidden and not self._with_hidden
        design = None if withheld else self._picture(view.design)
        address = f"{self._base}/difference-{key_of(label)}.js" if design else None
        if address and view.design:
            self._files[address] = partial(difference, view.page, view.design)
        viewport = _VIEWPORT.match(view.state)
        return {
            "label": label,
            "viewport": viewport[1] if viewport else "1440x900",
            "pictures": {
                "page": self._picture(view.page),
                "design": design and design | {"name": "Reference" if view.is_solution else "Design"},
            },
            "difference": address,
            "withheld": withheld,
        }

    def _item(self, rulebook: str | None, item: ItemRecord, views: dict[str, _View]) -> dict[str, Any]:
        checks = [self._check(check, views) for check in item.checks]
        _link_steps(checks)
        stake = item.terms.stake(rulebook)
        return {"id": item.id, "status": item.status, "score": item.score, "stake": stake, "checks": checks}

    def _check(self, check: CheckRecord, views: dict[str, _View]) -> dict[str, Any]:
        """A check's data for the site.

        Without hidden material, a journey or question is shown only where it lost a point.
        """
        seen = self._seen_by(check)
        # A step that only looks has no picture of its own, as the screen is still that of the step before.
        own = [frame.picture for frame in check.film]
        screens = [next(filter(None, own[at::-1]), None) for at in range(len(own))]
        film = [
            {
                "step": frame.step,
                "ok": frame.ok,
                "text": frame.text if self._with_hidden or not frame.ok else None,
                "picture": (self._picture(self._shot(screen, 1)) or {}).get("uri"),
            }
            for frame, screen in zip(check.film, screens, strict=True)
        ]
        is_told = self._with_hidden or check.status != "pass"
        # A judge's finding only repeats its ruling, question and answer.
        findings = [one for one in check.findings if one.check != "judge" or check.answer is None]
        return {
            **check.model_dump(mode="json", include={"check", "state", "status", "measured"}),
            "question": check.question if self._with_hidden or check.status == "fail" else None,
            "ruling": _ruling(check),
            "reason": (check.reason or check.answer) if is_told else None,
            "findings": [one.to_json() for one in findings if check.status == "fail"],
            "view": _view_of(_first_state(check), seen, views),
            "film": film,
        }


def _first_state(check: CheckRecord) -> str:
    """The state of a check's picture. A judge can see several states at once, and the picture is of the first."""
    return check.state.split(", ")[0] if check.question else check.state


def _ruling(check: CheckRecord) -> str | None:
    """The words with which a judge's finding begins, such as "not confirmed" or "worse than the start"."""
    said = next((one.message for one in check.findings if one.check == "judge"), "")
    return said.partition(": ")[0] if said and check.measured is None else None


def _view_of(state: str, seen: _View | None, views: dict[str, _View]) -> str | None:
    """The label of the view that shows a check's own state, page and design. Without a picture, just its state."""
    own = [label for label, view in views.items() if view.state == state and (not seen or view.page == seen.page)]
    return next((label for label in own if seen and views[label].design == seen.design), own[0] if own else None)


def _link_steps(checks: list[dict[str, Any]]) -> None:
    """Tie each journey's steps to its checks, the first of which holds the film.

    A finding of a step that stopped the journey belongs to that step's frame. A step that checks leads to what it saw.
    """
    film: list[dict[str, Any]] = []
    before, stopped = 0, None
    for check in checks:
        if check["film"]:
            before, film = before + len(film), check["film"]
            is_cut = any(one["check"] == "journey" for one in check["findings"]) or check["question"]
            stopped = before + len(film) - 1 if is_cut and not film[-1]["ok"] else None
        if stopped is not None and (check["film"] or any(one["check"] == "journey" for one in check["findings"])):
            check |= {"frame": stopped, "view": None}
        elif (step := _AT_STEP.search(check["state"])) and int(step[1]) <= len(film):
            frame = film[int(step[1]) - 1]
            if check["status"] == "fail":
                frame |= {"ok": False, "view": check["view"]}
            frame.setdefault("view", check["view"])


def _scale(state: str) -> float:
    found = _VIEWPORT.match(state)
    return float(found[2] or 1) if found else 1


def _transcript(path: Path) -> bytes:
    """A transcript's data for the site. Of a very long one, only the start and the end."""
    with path.open("rb") as file:
        text = as_text(file.read(_TRANSCRIPT_END_BYTES * 2))
        if (over := os.fstat(file.fileno()).st_size - file.tell()) > 0:
            file.seek(0)
            start = file.read(_TRANSCRIPT_END_BYTES).decode(errors="replace")
            file.seek(-_TRANSCRIPT_END_BYTES, os.SEEK_END)
            text = (
                f"{start}\n\n[{over:,} more bytes are in {TRANSCRIPT_FILE}]\n\n{file.read().decode(errors='replace')}"
            )
    return data_script(_TERMINAL_CODES.sub("", text))
