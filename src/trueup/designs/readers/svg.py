"""SVG files, plain or gzipped."""

import asyncio
import re
import zlib

from trueup.core.scene import Scene
from trueup.designs.request import DesignRequest
from trueup.storage.files import decode

NAME = "SVG"

_PROLOGUE = re.compile(r"(?s)(?:\s|<\?.*?\?>|<!--.*?-->)*+")


def accepts(design: str, head: bytes) -> bool:
    if head.startswith(b"\x1f\x8b"):
        try:
            head = zlib.decompressobj(31).decompress(head, len(head) + 4096)
        except zlib.error:
            return False
    return bool(re.match(r"<(!DOCTYPE\s+svg|(\w+:)?svg)[\s/>\[]", _PROLOGUE.sub("", decode(head), count=1)))


async def read(design: str, request: DesignRequest) -> list[Scene]:
    from trueup.designs.scans import with_outlined_text
    from trueup.designs.svg.scene import read_svg

    return [await asyncio.to_thread(with_outlined_text, await read_svg(design, request), request)]
