"""Turn a submission into a Project and a page: copy it, restore its protected files, and build it."""

import asyncio
import os
import re
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from trueup.browser.replay.archive import SEAL_FILE, is_sealed
from trueup.browser.source import HTML_SUFFIXES, PageSource, is_url
from trueup.core.errors import InputError
from trueup.core.finding import Finding, PageFailure, Severity
from trueup.sandbox import safe_copy
from trueup.sandbox.dependencies import install
from trueup.sandbox.project import Project
from trueup.storage.files import decode
from trueup.tasks.task import Task

_TESTS_AND_SETTINGS = re.compile(
    r"(^|/)(tests?|__tests__)/|\.(test|spec)\.|(^|/)(test_[^/]*|conftest)\.py$"
    r"|^(package(-lock)?\.json|(vitest|jest|playwright)\.config\.\w+|pytest\.ini)$"
)


@dataclass(frozen=True)
class Submission:
    project: Project
    source: PageSource | None = None
    failure: Finding | None = None
    """Why there is no page, where the task asks for one."""
    tampering: tuple[Finding, ...] = ()


async def take_submission(
    task: Task, page: str | os.PathLike[str], scratch: Path, *, is_answer: bool = False
) -> Submission:
    """Copy and build a submission. `page` is the answer's folder, a workspace that holds it, its HTML file, or a URL.

    With `is_answer` it is known to be the answer's folder, and is never taken for a workspace.
    """
    root = scratch / "answer"
    hide = task.folders
    if is_url(page):
        root.mkdir(parents=True)
        return Submission(Project(root, hide=hide), PageSource.locate(page))
    answer = task.spec.answer
    folder, entry = (Path(page).resolve(), None) if is_answer else locate(task, Path(page))
    await asyncio.to_thread(_copy, task, folder, entry, root)
    is_empty = not any(root.iterdir())
    tampering = tuple(await asyncio.to_thread(_restore, task, root))
    modules = await asyncio.to_thread(install, task.dependencies) if task.dependencies else None
    project = Project(root, None, modules, hide)
    try:
        if task.build and not is_empty:
            project = await project.build(task.build, answer.output, scratch / "site")
        elif answer.page:
            site = await asyncio.to_thread(_with_packages, root, modules, scratch / "site") if modules else root
            project = replace(project, site=site)
    except PageFailure as failure:
        return Submission(project, None, failure.finding, tampering)
    if answer.page is None or project.site is None:
        return Submission(project, tampering=tampering)
    if entry is None and _is_the_seal(task, root):
        return Submission(project, PageSource.replay(task.folder / "solution"), None, tampering)
    name = entry if entry and not task.build else answer.page
    if not (project.site / name).is_file():
        built = task.build and not is_empty
        message = f"the build made no {answer.output}/{name}" if built else f"there is no {answer.folder}/{name}"
        return Submission(project, None, Finding(message, "no-output", Severity.FATAL), tampering)
    return Submission(project, PageSource.local(project.site, name), None, tampering)


def locate(task: Task, path: Path) -> tuple[Path, str | None]:
    """The answer's folder, and the page's name if a page itself was given."""
    answer = task.spec.answer
    if not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
        if answer.page or not os.path.isfile(path):  # noqa: PTH113
            PageSource.locate(path)
        return path.absolute().parent.resolve(), path.name
    inner, page = path / answer.folder, answer.page or ""
    holds_it = inner.is_dir() and inner.resolve().is_relative_to(path.resolve())
    # An answer may have a folder of the same name as its own, and a workspace may have a stray page.
    is_workspace = (path / "instruction.md").is_file() and (inner / page).is_file()
    has_page = (path / page).is_file() or (bool(task.build) and (path / "package.json").is_file())
    is_it = has_page and not is_workspace
    return (inner if holds_it and not is_it else path).resolve(), None


def _is_the_seal(task: Task, root: Path) -> bool:
    """Whether the answer is the task's own sealed page. Only that is replayed; any other is an ordinary page."""
    solution = task.folder / "solution"
    return is_sealed(solution) and _contents(root / SEAL_FILE) == _contents(solution / SEAL_FILE)


def _copy(task: Task, folder: Path, entry: str | None, root: Path) -> None:
    """Copy the answer. If its folder contains the task, the task's hidden files are left out."""
    secret = [path for path in task.secrets if not folder.is_relative_to(path)]
    try:
        safe_copy.copy_folder(folder, root, without=secret)
    except safe_copy.TooLarge:
        if entry is None or task.build or not entry.lower().endswith(HTML_SUFFIXES):
            raise
        raise InputError(
            f"{entry} lies in {folder}, and all of that counts as the submission, which is too large.\n"
            "Move the page and its files to a folder of their own, or raise --limit submission_mb=N."
        ) from None


def _restore(task: Task, root: Path) -> list[Finding]:
    """Restore protected files from `start/` and drop files added among them.

    Returns a finding for each that changed.
    """
    found = []
    for name in task.spec.answer.protect:
        pristine = task.start_answer / name
        before, after = _contents(pristine), _contents(root / name)
        if any(before.get(file) != text for file, text in after.items()):
            message = f"{name} was changed, and the task forbids that; its original was graded"
            found.append(Finding(message, "protected-files", Severity.SEVERE))
        safe_copy.replace(root, name, pristine)
    for name in _tests_and_settings(task):
        safe_copy.replace(root, name, task.start_answer / name)
    return found


def _tests_and_settings(task: Task) -> list[str]:
    """The names of the start's tests and their configuration, except those that the solution itself changes."""
    names = [name for name, _ in safe_copy.files_in(task.start_answer) if _TESTS_AND_SETTINGS.search(name)]
    solution = locate(task, task.folder / "solution")[0] if (task.folder / "solution").is_dir() else task.start_answer
    return [name for name in names if _contents(task.start_answer / name) == _contents(solution / name)]


def _contents(path: Path) -> dict[str, list[str]]:
    files = safe_copy.files_in(path) if path.is_dir() else [("", path)] if path.is_file() else []
    return {name: decode(file.read_bytes()).splitlines() for name, file in files}


def _with_packages(root: Path, modules: Path, site: Path) -> Path:
    """Copy the site with its node_modules, since a page with no build step loads its libraries from there."""
    safe_copy.copy_folder(root, site)
    shutil.copytree(modules, site / "node_modules", ignore=shutil.ignore_patterns(".*", "*.map", "*.d.ts", "*.md"))
    return site
