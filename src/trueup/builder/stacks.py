"""The kinds of code that a site can be written in, and the build of those that need one."""

import asyncio
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from trueup.builder.email import message
from trueup.builder.emit import html
from trueup.builder.emit.react import project
from trueup.builder.emit.site import Site
from trueup.builder.emit.tailwind import static_site
from trueup.core.errors import InputError, SystemFailure, nearest
from trueup.sandbox.dependencies import DependencySet, install
from trueup.sandbox.project import VITE, Project


@dataclass(frozen=True)
class Emitter:
    emit: Callable[[Site], dict[str, bytes]]
    preview: Callable[[Site], dict[str, bytes]]
    """The same tree as files that a browser shows with no build."""
    tailwind: bool = False
    flows_text: bool = True
    """Whether it can have CSS columns and drop caps."""
    shows_data: bool = True
    """Whether it can have the scripts and the SVG of tables and charts."""

    @property
    def needs_build(self) -> bool:
        return self.emit is not self.preview


STACKS = {
    "html": Emitter(html.emit, html.emit),
    "tailwind": Emitter(static_site.emit, static_site.emit, tailwind=True),
    "react": Emitter(project.emit, html.emit),
    "react-tailwind": Emitter(project.emit_with_tailwind, static_site.emit, tailwind=True),
    "email": Emitter(message.emit, message.emit, flows_text=False, shows_data=False),
}


def check_stack(stack: str) -> None:
    if stack not in STACKS:
        raise InputError(f"There is no stack named {stack!r}. {nearest(stack, STACKS)}")


async def build_project(root: Path, to: Path) -> None:
    """Build the React project in `root` with Vite, in the sandbox and with the pinned packages.

    Raises SystemFailure if this machine cannot, and PageFailure if the project does not build.
    """
    if shutil.which("node") is None:
        raise SystemFailure("Node.js is not installed. A React project is built with version 20 or later.")
    modules = await asyncio.to_thread(install, DependencySet.find("vite-react", root))
    await Project(root, None, modules).build(VITE, "dist", to)
