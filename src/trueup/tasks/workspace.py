"""Write the workspace that an agent is given, and check it for leaks of hidden material."""

import asyncio
import os
import re
from collections.abc import Iterator
from pathlib import Path

from trueup.sandbox import safe_copy
from trueup.sandbox.dependencies import install, link
from trueup.storage.files import read_text, write_whole
from trueup.tasks.delivery import instruction_for
from trueup.tasks.references import References
from trueup.tasks.rule_hashes import content_hash
from trueup.tasks.task import Task

_CODE = (".html", ".htm", ".css", ".js", ".mjs", ".jsx", ".ts", ".tsx", ".vue", ".svelte", ".mjml", ".swift", ".py")
_TELLING_BYTES = 24
"""Shorter files, such as an empty one, are alike by chance."""


async def write_workspace(references: References, folder: Path, *, packages: bool = True) -> None:
    """Write the instruction with its delivery rules, the inputs, the start, and the answer's folder and packages."""
    task = references.task
    instruction = instruction_for(task)
    answer, start = folder / task.spec.answer.folder, task.folder / "start"
    safe_copy.copy_folder(start, answer if task.start_answer == start else folder)
    safe_copy.copy_folder(task.folder / "input", folder / "input")
    names = [name for name in task.spec.renders if name.startswith("input/")]
    for name, made in zip(names, await asyncio.gather(*map(references.path, names)), strict=True):
        safe_copy.replace(folder, name, made)
    write_whole(folder / "instruction.md", instruction)
    if packages and task.dependencies and not (answer / "node_modules").exists():
        link(await asyncio.to_thread(install, task.dependencies), answer)


def is_own(workspace: Path, answer: Path) -> bool:
    """Whether the answer's folder is really inside the workspace. An agent may have replaced it with a link."""
    return Path(os.path.realpath(answer)).is_relative_to(workspace.resolve()) and os.path.isdir(answer)  # noqa: PTH112


def answer_state(workspace: Path, answer: Path) -> list[tuple[str, int, int]] | None:
    """The name, size and modification time of each file of the answer. None if it is past the size limit."""
    try:
        files = safe_copy.files_in(answer) if is_own(workspace, answer) else ()
        return [(name, (facts := file.stat()).st_size, facts.st_mtime_ns) for name, file in files]
    except safe_copy.TooLarge:
        return None


def leaks(task: Task, workspace: Path) -> Iterator[str]:
    """Describe hidden material found in a workspace, and files that its instruction names but it lacks."""
    given = {
        content_hash(file): name for name, file in safe_copy.files_in(workspace) if file.stat().st_size > _TELLING_BYTES
    }
    inputs = {key: name for key, name in given.items() if name.startswith("input/")}
    start = {content_hash(file) for _, file in safe_copy.files_in(task.folder / "start")}
    shown = {content_hash(file) for file in _shown_by_hidden_pages(task)}
    secret = {f"hidden/{name}": file for name, file in safe_copy.files_in(task.folder / "hidden")}
    for name, file in {"task.yaml": task.folder / "task.yaml", **secret}.items():
        if file.is_file() and (key := content_hash(file)) in given and key not in shown:
            yield f"{given[key]} is a copy of {name}, so the agent can read that"
    for name, file in safe_copy.files_in(task.folder / "solution"):
        if name.endswith((".html", ".htm")) and (key := content_hash(file)) in inputs and key not in start:
            yield f"{inputs[key]} is a copy of solution/{name}, so the agent can read that"
    for part in ("instruction.md", "input", "start"):
        for path in (task.folder / part, *(task.folder / part).rglob("*")):
            if path.is_symlink() and not path.resolve().is_relative_to(task.folder / part):
                target = os.path.relpath(path.resolve(), task.folder)
                yield f"{path.relative_to(task.folder)} is a link to {target}; use a file, or copy under renders"
    for named in dict.fromkeys(re.findall(r"`((?:input|hidden)/[^`\s*<{]*)`", read_text(workspace / "instruction.md"))):
        if not (workspace / named).exists():
            yield f"the instruction names {named}, which the agent is not given"


def _shown_by_hidden_pages(task: Task) -> Iterator[Path]:
    """The images and fonts that hidden pages use. The agent may be given copies of these without a leak."""
    pages = [task.folder / render.page for render in task.spec.renders.values() if render and render.page]
    sources = [file for _, file in safe_copy.files_in(task.folder / "hidden") if pages and file.suffix in _CODE]
    code = b"".join(file.read_bytes() for file in sources)
    for _, file in safe_copy.files_in(task.folder / "hidden"):
        if file.suffix not in (*_CODE, ".json", ".csv", ".yaml") and file.stem.encode() in code:
            yield file
