"""A task's inputs by their kind, as the options of `build` take them.

A file's kind is told by its name, its format and the use that the task makes of it, never by which task it is.
"""

import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from trueup.agents.protocol import Assignment
from trueup.builder.inputs import InputFiles
from trueup.builder.own_assets.files import SUFFIXES as PICTURE_SUFFIXES
from trueup.builder.recording_inputs import is_recording
from trueup.designs.formats import find_reader
from trueup.designs.request import DesignRequest
from trueup.tasks.spec import PICTURES
from trueup.tasks.task import Task
from trueup.text.families import SUFFIXES as FONT_SUFFIXES

_KINDS = {
    "test_ids": r"test-?ids\.(json|yaml)",
    "copy": r"(copy|content|articles)\.(json|md)",
    "tokens": r"(tokens|brand)\.json|(brand|notes)\.md",
    "data": r".*\.(csv|tsv|json)",
}
"""The names of the files for each key of InputFiles. A file is of the first kind that it fits."""


@dataclass(frozen=True)
class TaskInputs:
    designs: dict[str, DesignRequest]
    """By their paths in the workspace."""
    states: dict[str, str]
    """The path of each picture of the page after a control was used, by the state's name."""
    files: InputFiles
    fonts: Path | None
    stack: str
    post_to: str
    """The endpoint that the task supplies for a POST."""
    recordings: list[Path]
    scroll: float | None
    """How far a recording scrolls, as the instruction of such a task says."""


def task_inputs(assignment: Assignment) -> TaskInputs:
    task, workspace = assignment.task, assignment.workspace
    given = {
        path.relative_to(workspace).as_posix(): path
        for path in sorted((workspace / "input").rglob("*"))
        if path.is_file() and path.stat().st_size
    }
    designs = _compared(task) or {name: DesignRequest() for name, path in given.items() if _may_be_design(name, path)}
    recordings = {name: path for name, path in given.items() if _may_be_design(name, path) and is_recording(path)}
    designs = {name: request for name, request in designs.items() if name not in recordings}
    films = (render.film for name, render in task.spec.renders.items() if render and name in recordings)
    scroll = max((shot.scroll for film in films for shot in film if shot.scroll), default=None)
    files = InputFiles()
    for path in (path for name, path in given.items() if name not in designs):
        if kind := next((kind for kind, names in _KINDS.items() if re.fullmatch(names, path.name.lower())), None):
            files.setdefault(kind, path)  # type: ignore[misc]
    shots = {name for name, render in task.spec.renders.items() if not (render and render.copy_of)}
    pictures = [name for name in given if name.lower().endswith(PICTURE_SUFFIXES) and name not in {*designs, *shots}]
    if pictures:
        files["assets"] = _gathered([given[name] for name in pictures], workspace.parent / "assets")
    has_fonts = any(name.lower().endswith(FONT_SUFFIXES) for name in given)
    post_to = next((one.url for one in task.spec.mocks if one.method == "POST" and "*" not in one.url), "")
    fonts = workspace / "input" if has_fonts else None
    states, videos = _states(task, designs), list(recordings.values())
    return TaskInputs(designs, states, files, fonts, _stack(task), post_to, videos, scroll)


def _may_be_design(name: str, path: Path) -> bool:
    """Drawings, and whatever lies in a folder of its own, are the page's assets."""
    return name.count("/") == 1 and path.suffix != ".svg" and find_reader(path) is not None


def _compared(task: Task) -> dict[str, DesignRequest]:
    """The inputs that the page is compared with as it opens."""
    found = {}
    for state, call in (pair for item in task.items for pair in task.calls_of(item)):
        for design in call.designs.values():
            render = task.spec.renders.get(design.file)
            is_shot = design.file in task.spec.renders and Path(design.file).suffix in PICTURES
            if design.file.startswith("input/") and not (render.steps if render else state.steps):
                scale = design.scale or (state.viewport.scale if is_shot else None)
                frames = (design.frame,) if design.frame else ()
                found[design.file] = DesignRequest(scale, frames, design.page, design.width or state.viewport.width)
    return found


def _states(task: Task, designs: dict[str, DesignRequest]) -> dict[str, str]:
    """Each is named by its file, less the name of the design that it is a state of. The steps are not passed on."""
    found = {}
    for name, render in task.spec.renders.items():
        if name.startswith("input/") and name.endswith(PICTURES) and render and render.steps:
            stem = Path(name).stem
            own = min((stem.removeprefix(Path(design).stem) for design in designs), key=len, default=stem)
            found[own.strip("-_. ") or stem] = name
    return found


def _stack(task: Task) -> str:
    if any(call.check.id.startswith("email-") for item in task.items for _, call in task.calls_of(item)):
        return "email"
    if "tailwind" in task.spec.tags:
        return "react-tailwind" if task.build else "tailwind"
    return "react" if task.build else "html"


def _gathered(pictures: list[Path], folder: Path) -> Path:
    """`--assets` takes a folder, and a task's pictures may lie among its designs."""
    common = os.path.commonpath([path.parent for path in pictures])
    for path in pictures:
        copy = folder / path.relative_to(common)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    return folder
