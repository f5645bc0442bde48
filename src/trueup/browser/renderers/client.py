"""Asking a renderer for one picture."""

import asyncio
import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import psutil
from pydantic import Field, ValidationError, model_validator

from trueup.browser.fontconfig import write_fontconfig
from trueup.browser.renderers.protocol import ANSWER, SCREENSHOT, RenderReply, RenderRequest
from trueup.core.errors import InputError, SystemFailure
from trueup.core.file_models import Strict, ViewportText
from trueup.core.finding import Finding
from trueup.core.geometry import DESKTOP, Viewport
from trueup.core.limits import limits
from trueup.core.scene import Picture
from trueup.core.verdict import Verdict
from trueup.sandbox.confinement import Grants, isolation
from trueup.sandbox.process import Finished, run_confined
from trueup.sandbox.project import Project
from trueup.storage.files import read_text
from trueup.storage.pictures import read_picture

PREFIX = "trueup-render-"
_CAPTURES_ALLOWED = 20
"""A renderer may have to build the submission and boot a device, so it gets the time of this many captures."""


class Renderer(Strict):
    """Which renderer, and what it should show."""

    name: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*$")
    """firefox, or the NAME of a program trueup-render-NAME on the PATH."""
    state: str = ""
    """Passed on as it is. For firefox, a route."""
    viewport: ViewportText = str(DESKTOP)
    color_scheme: Literal["light", "dark"] = "light"

    @model_validator(mode="before")
    @classmethod
    def _by_name(cls, given: Any) -> Any:
        return {"name": given} if isinstance(given, str) else given


@dataclass(frozen=True, eq=False)
class Rendering:
    picture: Picture = field(repr=False)
    answer: RenderReply


async def render(renderer: Renderer, project: Project, entry: str | None) -> Rendering | Verdict:
    """Get a picture from a renderer, or else a Verdict: skipped if it is not installed, 0 if the submission is at
    fault.
    """
    viewport = Viewport.parse(renderer.viewport)
    program, firefox = shutil.which(PREFIX + renderer.name), shutil.which("firefox-esr") or shutil.which("firefox")
    if not program and renderer.name != "firefox":
        return Verdict.skipped(f"the renderer {renderer.name} is not here; put {PREFIX}{renderer.name} on the PATH")
    if not program and not firefox:
        return Verdict.skipped("Firefox is not installed")
    with tempfile.TemporaryDirectory(prefix="trueup-", ignore_cleanup_errors=True) as name:
        out = Path(name).resolve()
        request = RenderRequest(
            project=project.root,
            site=project.site,
            entry=entry,
            state=renderer.state,
            width=viewport.width,
            height=viewport.height,
            scale=viewport.scale,
            color_scheme=renderer.color_scheme,
            out=out,
        )
        done = await (_run_program(program, request) if program else _run_firefox(str(firefox), request, project))
        if done.status != 0:
            cause = "ran out of time" if done.status is None else f"ended with status {done.status}"
            raise SystemFailure(
                f"The renderer {renderer.name} {cause}: {(done.log.splitlines() or ['no message'])[-1]}"
            )
        return _read(renderer.name, out)


def _read(name: str, out: Path) -> Rendering | Verdict:
    try:
        answer = RenderReply.model_validate_json(read_text(out / ANSWER))
        if answer.skipped:
            return Verdict.skipped(f"{name}: {answer.skipped}")
        if answer.failed:
            return Verdict.decided(0, Finding(f"{name} cannot show the submission: {answer.failed[:500]}"))
        return Rendering(read_picture(out / SCREENSHOT), answer)
    except ValidationError as error:
        first = error.errors()[0]
        problem = f"{ANSWER} is wrong at {'.'.join(map(str, first['loc'])) or 'its start'}: {first['msg']}."
    except InputError as error:
        problem = str(error).replace(f"{out}/", "")
    raise SystemFailure(f"The renderer {name} does not keep to the protocol: {problem}")


async def _run_program(program: str, request: RenderRequest) -> Finished:
    """Run an outside renderer, unconfined since it may need a device or a service.

    A task can only name an installed one.
    """
    with tempfile.TemporaryFile() as log:
        try:
            process = await asyncio.create_subprocess_exec(
                program, stdin=subprocess.PIPE, stdout=log, stderr=log, cwd=request.out
            )
        except OSError as error:
            raise SystemFailure(f"{program} cannot be started: {error.strerror}.") from None
        try:
            async with asyncio.timeout(limits().capture_seconds * _CAPTURES_ALLOWED):
                await process.communicate(request.model_dump_json().encode())
        except TimeoutError:
            return Finished(None, "", "")
        finally:
            if process.returncode is None:
                with contextlib.suppress(psutil.Error):
                    parent = psutil.Process(process.pid)
                    for one in (*parent.children(recursive=True), parent):
                        one.kill()
                await process.wait()
        log.seek(max(0, log.tell() - 4000))
        return Finished(process.returncode, log.read().decode(errors="replace"), "")


async def _run_firefox(firefox: str, request: RenderRequest, project: Project) -> Finished:
    """Run the Firefox renderer in the sandbox, since it runs the submission's scripts."""
    binary = Path(firefox).resolve()
    package = Path(__file__).resolve().parents[2]
    libraries = [Path(one) for one in sys.path if Path(one).name in ("site-packages", "dist-packages")]
    read = [Path(sys.prefix), Path(sys.base_prefix), package, binary.parent, *libraries, *filter(None, [request.site])]
    env = {"PYTHONPATH": str(package.parent), "PYTHONDONTWRITEBYTECODE": "1"}
    if sys.platform == "linux":
        env["FONTCONFIG_FILE"] = str(write_fontconfig(request.out, request.out / "fonts"))
        if os.geteuid() == 0 and isolation() != "none":
            # Root with no capabilities cannot nest a user namespace. Firefox keeps its system-call filter without one.
            env["MOZ_ASSUME_USER_NS"] = "0"
    grants = Grants(request.out, read=[one for one in read if one.exists()], hide=project.hide, env=env)
    seconds = limits().capture_seconds
    command = [sys.executable, "-m", "trueup.browser.renderers.firefox", str(binary), str(seconds * 2)]
    return await run_confined(
        command, grants, seconds=seconds * _CAPTURES_ALLOWED, stdin=request.model_dump_json().encode()
    )
