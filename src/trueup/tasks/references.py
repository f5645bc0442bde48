"""What a task's checks compare against: its design files, and the renders that are made on first use and cached."""

import asyncio
import io
import pickle
import zipfile
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar, cast

from PIL import Image

from trueup.browser.capture import capture
from trueup.browser.loop import pool
from trueup.browser.source import PageSource
from trueup.browser.tab import Tab
from trueup.core.contract import digest
from trueup.core.errors import InputError
from trueup.core.finding import PageFailure
from trueup.core.scene import Scene
from trueup.core.verdict import Status
from trueup.designs.formats import find_reader, read_design
from trueup.designs.request import DesignRequest
from trueup.journeys.runner import time_allowed
from trueup.sandbox.safe_copy import files_in
from trueup.storage.cache import cache_key, cached, code_version
from trueup.storage.files import read_bytes, write_whole
from trueup.storage.pictures import decode_shot, encode_png, is_picture, read_picture
from trueup.tasks.rule_hashes import folder_hash
from trueup.tasks.spec import PICTURES, DesignFile, Render
from trueup.tasks.submission import Submission, take_submission
from trueup.tasks.task import BoundCheck, State, Task, render_state
from trueup.tasks.video import record
from trueup.tasks.visits import Ready, opening, reach

T = TypeVar("T")
_START = "start"
_PIXEL_RATIOS = (1, 1.5, 2, 3, 4)
_RENDERING_CODE = (
    "browser/**/*.py",
    "browser/**/*.js",
    "core/*.py",
    "journeys/*.py",
    "sandbox/*.mjs",
    "tasks/video.py",
    "tasks/references.py",
    "tasks/visits.py",
)


class References:
    """A task's designs and renders. Each is made once, however many checks or submissions ask for it."""

    def __init__(self, task: Task, scratch: Path) -> None:
        self.task = task
        self._scratch = scratch
        self._made: dict[object, asyncio.Future[Any]] = {}

    async def close(self) -> None:
        for job in self._made.values():
            job.cancel()
        await asyncio.gather(*self._made.values(), return_exceptions=True)

    async def ready(self, call: BoundCheck, state: State) -> Ready:
        designs = {name: await self.scene(design, state) for name, design in call.designs.items()}
        paths = {name: await self.path(path) for name, path in call.paths.items()}
        return call.check, {**dict(call.options), **designs, **paths}

    async def solution(self) -> Submission:
        folder = self.task.folder / "solution"
        return await self._once("solution", lambda: take_submission(self.task, folder, self._scratch / "solution"))

    async def start(self, state: State) -> Scene:
        """The page as the task hands it out, built if need be."""
        steps, viewport = state.steps or None, str(state.viewport)
        render = Render(page=_START, viewport=viewport, route=state.route, scheme=state.scheme, screen=state.screen)
        return await self.scene_of(f"the start at {state}", render.model_copy(update={"steps": steps}))

    async def path(self, name: str) -> Path:
        """The path of a task's file or folder, rendered if need be.

        One on disk, as in a release, is never made again.
        """
        if (self.task.folder / name).exists():
            return self.task.folder / name
        for declared, render in self.task.spec.renders.items():
            if render and render.copy_of and PurePosixPath(name).is_relative_to(declared):
                return self.task.folder / render.copy_of / PurePosixPath(name).relative_to(declared)
        return await self._once(("file", name), lambda: self._file(name, self.task.spec.renders[name] or Render()))

    async def scene(self, design: DesignFile, state: State) -> Scene:
        """The Scene of a design.

        For a rendered picture this is the exact Scene of its page, so the picture is not read.
        """
        renders = self.task.spec.renders
        render = renders.get(design.file) or Render()
        if design.file in renders and design.file.lower().endswith(PICTURES) and not render.copy_of:
            return await self.scene_of(design.file, render)
        path = await self.path(design.file)
        if find_reader(path) is None:
            page = Render(page=design.file, viewport=str(state.viewport), scheme=state.scheme, screen=state.screen)
            return await self.scene_of(design.file, page)
        return await self._once((design, state.viewport.width), lambda: _read(path, design, state.viewport.width))

    async def _once(self, key: object, make: Callable[[], Awaitable[T]]) -> T:
        if key not in self._made:
            self._made[key] = asyncio.ensure_future(make())
        return cast("T", await asyncio.shield(self._made[key]))

    async def _file(self, name: str, render: Render) -> Path:
        suffix = PurePosixPath(name).suffix.lower()
        if render.zip_of:
            data = _zipped(self.task.folder / render.zip_of)
        elif suffix in PICTURES:
            data = await asyncio.to_thread(_encoded, await self.scene_of(name, render), suffix)
        elif suffix == ".pdf":
            data = await self._rendered(name, render, suffix, _printed)
        else:
            mocks = self.task.spec.mocks
            data = await self._rendered(name, render, suffix, lambda tab: record(tab, render, suffix, mocks))
        write_whole(self._scratch / "files" / name, data)
        return self._scratch / "files" / name

    async def scene_of(self, name: str, render: Render) -> Scene:
        """A page of the task as it is rendered. `name` is for messages."""

        async def take(tab: Tab) -> bytes:
            return await asyncio.to_thread(_packed, (await capture(tab, screen_only=render.screen)).scene)

        async def make() -> Scene:
            scene = await asyncio.to_thread(_unpacked, await self._rendered(name, render, "scene", take))
            return replace(scene, name=name)

        return await self._once(("scene", name, render.model_dump_json()), make)

    async def _rendered(self, name: str, render: Render, kind: str, take: Callable[[Tab], Awaitable[bytes]]) -> bytes:
        task, state = self.task, render_state(self.task.spec, render)
        folder = task.folder / (PurePosixPath(render.page).parts[0] if render.page else "solution")
        folder = folder if folder.is_dir() else task.folder
        contract = await pool().contract(*opening(PageSource.in_memory({}), state))
        settings = task.spec.model_dump(mode="json", include={"answer", "mocks"})
        inputs = [
            await self._once(folder, lambda: asyncio.to_thread(folder_hash, folder)),
            await self._once("start", lambda: asyncio.to_thread(folder_hash, task.folder / "start")),
            task.dependencies and task.dependencies.hash,
        ]
        key = cache_key(kind, state.key, render.model_dump_json(), digest([settings, inputs]), contract.hash, _code())
        if (stored := await asyncio.to_thread(_look_up, key)) is not None:
            return stored

        async def work(tab: Tab) -> bytes:
            if not render.film and (reached := (await reach(tab, task, state))[0]).status is not Status.PASS:
                raise PageFailure(reached.findings[0])
            return await take(tab)

        seconds = time_allowed(state.steps) + sum(shot.seconds for shot in render.film) * render.fps
        try:
            data = await pool().visit(*opening(await self._source(render, folder), state), work, seconds=seconds)
        except PageFailure as failure:
            shows = render.page or "the solution"
            raise InputError(f"{task.folder}: {name} cannot be rendered, as {shows} fails: {failure}") from None
        return await asyncio.to_thread(cached, "renders", key, lambda: data)

    async def _source(self, render: Render, folder: Path) -> PageSource:
        if render.page and render.page != _START:
            page = self.task.folder / render.page
            page = page / "index.html" if page.is_dir() else page
            return PageSource.local(folder, page.relative_to(folder).as_posix())
        built = await (self._built_start() if render.page else self.solution())
        if built.failure:
            raise PageFailure(built.failure)
        if built.source is None:
            raise InputError(f"{self.task.folder}: the answer is no page, so each render needs a page of its own.")
        return built.source

    async def _built_start(self) -> Submission:
        folder = self.task.start_answer
        return await self._once("built start", lambda: take_submission(self.task, folder, self._scratch / _START))


async def _read(path: Path, design: DesignFile, width: int) -> Scene:
    scale, fit = design.scale, design.width or width
    if scale is None and is_picture(read_bytes(path, 16)):
        ratio = (await asyncio.to_thread(read_picture, path)).shape[1] / fit
        scale = ratio if ratio in _PIXEL_RATIOS else None
    frames = (design.frame,) if design.frame else ()
    return (await read_design(path, DesignRequest(scale, frames, design.page, fit)))[0]


async def _printed(tab: Tab) -> bytes:
    return await tab.page.pdf(prefer_css_page_size=True, print_background=True)


def _encoded(scene: Scene, suffix: str) -> bytes:
    if suffix == ".png":
        return encode_png(scene.picture)
    buffer = io.BytesIO()
    Image.fromarray(scene.picture).save(buffer, "JPEG", quality=90)
    return buffer.getvalue()


def _zipped(folder: Path) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, file in sorted(files_in(folder)):
            archive.writestr(zipfile.ZipInfo(name), file.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _packed(scene: Scene) -> bytes:
    pictures = [encode_png(one) for one in (scene.picture, scene.textless) if one is not None]
    return pickle.dumps((replace(scene, picture=scene.picture[:1, :1].copy(), textless=None), pictures))


def _unpacked(data: bytes) -> Scene:
    """Unpickle a cached Scene. This is safe because it comes from the user's own cache, which no sandbox can reach."""
    scene, pictures = pickle.loads(data)
    picture, *textless = map(decode_shot, pictures)
    return replace(cast("Scene", scene), picture=picture, textless=textless[0] if textless else None)


def _look_up(key: str) -> bytes | None:
    def miss() -> bytes:
        raise KeyError(key)

    try:
        return cached("renders", key, miss)
    except KeyError:
        return None


@cache
def _code() -> str:
    package = Path(__file__).parents[1]
    return code_version(*sorted(str(file) for pattern in _RENDERING_CODE for file in package.glob(pattern)))
