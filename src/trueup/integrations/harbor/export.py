"""Writing tasks as Harbor's folders: one container for the agent, and another in which trueup grades."""

import json
import re
import shlex
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from trueup.browser.loop import run
from trueup.core.errors import InputError
from trueup.core.version import VERSION
from trueup.integrations.workspaces import write_packages, write_start
from trueup.models.endpoints import refuse_key_in
from trueup.sandbox.private_files import private_in, private_in_task
from trueup.sandbox.safe_copy import copy_folder
from trueup.storage.files import write_whole
from trueup.storage.outputs import check_folder, staged
from trueup.tasks.delivery import instruction_for
from trueup.tasks.submission import locate
from trueup.tasks.task import Task

_FILES = {
    "task.toml": "task.toml",
    "environment/Dockerfile": "agent.Dockerfile",
    "tests/Dockerfile": "verifier.Dockerfile",
    "tests/prepare.sh": "prepare.sh",
    "tests/launch.sh": "launch.sh",
    "tests/test.sh": "test.sh",
}


def export_tasks(
    tasks: Sequence[Task],
    out: Path,
    *,
    image: str | None,
    judge: str | None,
    open_network: bool,
    force: bool,
    tell: Callable[[Task], None],
) -> list[Path]:
    """Export tasks for Harbor. Each task's folder is written whole, and replaces an unedited earlier export of it."""
    image = image or f"trueup:{VERSION}"
    if not re.fullmatch(r"[a-z0-9][\w.:/@-]*", image, re.ASCII):
        raise InputError(f"{image!r} does not name an image. Write it like trueup:{VERSION}.")
    if judge:
        refuse_key_in(judge)
    folders = [out / _name(task) for task in tasks]
    for index, (task, folder) in enumerate(zip(tasks, folders, strict=True)):
        if task.holds(out):
            raise InputError(f"{out} lies in the task {task.id}. Choose another --out.")
        if folder in folders[:index]:
            raise InputError(f"Two tasks would be named {folder.name}. Export their suites to different folders.")
        if folder.exists() and (task.folder.is_relative_to(folder.resolve()) or not (folder / "task.toml").is_file()):
            raise InputError(f"{folder} is in the way, and is no earlier export. Choose another --out.")
    check_folder(out, "task export", force=force, names=[folder.name for folder in folders])
    for task, folder in zip(tasks, folders, strict=True):
        tell(task)
        with staged(out, "task export", force=force, adding=True) as draft:
            _write(task, draft / folder.name, image, judge, open_network)
    return folders


def _name(task: Task) -> str:
    """A task's id in the form that Harbor can use in the names of images and containers."""
    return re.sub(r"[^a-z0-9]+", "-", task.id.lower()).strip("-") or "task"


def _write(task: Task, folder: Path, image: str, judge: str | None, open_network: bool) -> None:
    workspace, solution = folder / "environment" / "workspace", task.folder / "solution"
    run(write_start(task, workspace))
    if task.dependencies:
        write_packages(task.dependencies, folder / "environment" / "packages")
    copy_folder(task.folder, folder / "tests" / "tasks" / _name(task), without=private_in_task(task.folder))
    write_whole(folder / "instruction.md", f"{instruction_for(task)}\nAll paths start at `/app`.\n")
    files = dict(_FILES)
    if solution.is_dir():
        copy_folder(locate(task, solution)[0], folder / "solution" / "answer", without=private_in(solution))
        files["solution/solve.sh"] = "solve.sh"

    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"quoted": _quoted, "shell": shlex.quote}
    values = {
        "name": f"trueup/{_name(task)}",
        "title": task.spec.title or task.id,
        "tags": task.spec.tags,
        "rulebook": task.spec.rulebook,
        "task": f"/tests/tasks/{_name(task)}",
        "answer": str(PurePosixPath("/app", task.spec.answer.folder)),
        "packages": bool(task.dependencies),
        "version": VERSION,
        "image": image,
        "judge": judge,
        "network": "public" if open_network else "no-network",
    }
    for name, template in files.items():
        write_whole(folder / name, templates.get_template(f"{template}.jinja").render(values))
        if name.endswith(".sh"):
            (folder / name).chmod(0o755)


def _quoted(value: object) -> str:
    """Quote a value so that it reads the same as JSON and as TOML, which has no surrogate escapes and needs one for
    DEL.
    """
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
