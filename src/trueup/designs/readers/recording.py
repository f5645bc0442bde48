"""Screen recordings, one Scene a moment."""

import asyncio
from pathlib import Path

from trueup.core.extras import require
from trueup.core.scene import Scene
from trueup.designs.request import DesignRequest
from trueup.storage.files import read_bytes
from trueup.storage.pictures import is_picture

NAME = "recordings (MP4, MOV, WebM, MKV, AVI)"


def accepts(design: str, head: bytes) -> bool:
    return container_of(head) is not None


def container_of(head: bytes) -> str | None:
    """FFmpeg's name for the format. It is never left to guess, since a playlist could name any file or host."""
    if head.startswith(b"\x1a\x45\xdf\xa3"):
        return "matroska"
    if head.startswith(b"RIFF") and head[8:12] == b"AVI ":
        return "avi"
    is_movie = head.startswith(b"\0") and head[4:8] in (b"ftyp", b"moov", b"mdat", b"wide")
    return "mov" if is_movie and not is_picture(head) else None


async def read(design: str, request: DesignRequest) -> list[Scene]:
    require("video", "av", "A recording")
    from trueup.designs.recording.moments import read_recording

    return await asyncio.to_thread(read_recording, design, container_of(read_bytes(Path(design), 16)) or "", request)
