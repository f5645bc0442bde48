"""Telling a design's format by its content, and handing it to that format's reader.

A reader is a module in `readers/` with:

    NAME: str                                       what the format is called in messages
    def accepts(design: str, head: bytes) -> bool   `head` is the file's start, and empty for a URL or folder
    async def read(design: str, request: DesignRequest) -> list[Scene]

No two readers accept the same design. They import what is heavy only inside `read`.
"""

import asyncio
import os
import pkgutil
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from trueup.browser.source import is_url
from trueup.core.errors import InputError
from trueup.core.scene import Scene
from trueup.core.stages import stage
from trueup.designs import readers
from trueup.designs.request import DesignRequest
from trueup.storage.files import read_bytes

_HEAD_BYTES = 65_536


class Reader(Protocol):
    NAME: str

    def accepts(self, design: str, head: bytes) -> bool: ...

    async def read(self, design: str, request: DesignRequest) -> list[Scene]: ...


def find_reader(design: str | os.PathLike[str]) -> Reader | None:
    """The reader for a design, or None if it is no design file, as a page is not."""
    name = os.fspath(design)
    head = b""
    if not is_url(name) and not os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises on a long name.
        head = read_bytes(Path(name), _HEAD_BYTES)
        if not head:
            raise InputError(f"{name} is empty. Save or copy it again.")
    return next((reader for reader in _readers() if reader.accepts(name, head)), None)


async def read_design(design: str | os.PathLike[str], request: DesignRequest) -> list[Scene]:
    """One Scene a frame, page or moment; never none."""
    reader = find_reader(design)
    if reader is None:
        raise unknown_format(design)
    with stage("read design"):
        scenes = await reader.read(os.fspath(design), request)
    if not request.detailed:
        return scenes
    from trueup.designs.scans import with_scans_read

    with stage("read scans"):
        return await asyncio.to_thread(lambda: list(map(with_scans_read, scenes)))


def unknown_format(design: str | os.PathLike[str]) -> InputError:
    names = ", ".join(reader.NAME for reader in _readers())
    return InputError(f"{design} is not in a format that trueup reads, or is damaged. It reads: {names}.")


def _readers() -> list[Reader]:
    modules = pkgutil.iter_modules(readers.__path__)
    return [cast("Reader", import_module(f"{readers.__name__}.{module.name}")) for module in modules]
