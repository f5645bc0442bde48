"""Bad answers that validation expects to lose: the design pasted in, a blank page and a wrecked one."""

import asyncio
import json
from collections.abc import AsyncIterator
from pathlib import Path

from trueup.browser.source import PageSource
from trueup.core.scene import Scene
from trueup.sandbox import safe_copy
from trueup.sandbox.project import Project
from trueup.storage.files import write_whole
from trueup.storage.pictures import encode_png
from trueup.tasks.references import References
from trueup.tasks.spec import Render
from trueup.tasks.submission import Submission
from trueup.tasks.task import State, Task, render_state

_HERE = Path(__file__).parent


async def pasted(references: References, folder: Path) -> Submission | None:
    """A page that shows, for each route, width and colour scheme, the very design that it will be compared with."""
    task = references.task
    if task.spec.answer.page is None:
        return None
    pictures: dict[tuple[str, int, str], dict[str, object]] = {}
    async for state, scene in _designs(references):
        key, name = (state.route or "/", state.viewport.width, state.scheme), f"/design-{len(pictures)}.png"
        if key not in pictures:
            write_whole(folder / name[1:], await asyncio.to_thread(encode_png, scene.picture))
            pictures[key] = dict(zip(("route", "width", "scheme", "file"), (*key, name), strict=True))
    if not pictures:
        return None
    write_whole(folder / "designs.json", json.dumps(list(pictures.values())))
    safe_copy.copy_file(_HERE / "pasted.js", folder / "pasted.js")
    return decoy(task, "pasted", folder)


def decoy(task: Task, name: str, folder: Path) -> Submission:
    """One of the decoy pages in this package, as a submission that needs no build."""
    entry = task.spec.answer.page or "index.html"
    safe_copy.copy_file(_HERE / f"{name}.html", folder / entry)
    return Submission(Project(folder, folder, hide=task.folders), PageSource.local(folder, entry))


async def _designs(references: References) -> AsyncIterator[tuple[State, Scene]]:
    """The designs that the checks compare against, simplest states first, or else those that the agent is shown."""
    task = references.task
    calls = [pair for item in task.items for pair in task.calls_of(item) if pair[1].designs]
    for state, call in sorted(calls, key=lambda pair: len(pair[0].steps)):
        for design in call.designs.values():
            yield state, await references.scene(design, state)
    for name, declared in () if calls else task.spec.renders.items():
        render = (declared or Render()).model_copy(update={"film": ()})
        if name.startswith("input/") and not (render.copy_of or render.zip_of):
            yield render_state(task.spec, render), await references.scene_of(name, render)
