"""Figma's REST API: a saved reply, or a link to a file."""

import asyncio
import re

from trueup.core.scene import Scene
from trueup.designs.figma.links import parse_link, refusal_of
from trueup.designs.request import DesignRequest
from trueup.storage.files import decode

NAME = "Figma (a link, or JSON from its API)"
_SIGNS = re.compile(
    r'"type"\s*:\s*"(DOCUMENT|CANVAS)"|"absoluteBoundingBox"\s*:|"(editorType|componentSets|componentSetId)"\s*:'
    r'|"document"\s*:\s*\{\s*"id"\s*:\s*"I?\d+:\d+|^\s*\{\s*"status"\s*:\s*\d+\s*,\s*"err"\s*:'
)


def accepts(design: str, head: bytes) -> bool:
    if not head:
        return parse_link(design) is not None or refusal_of(design) is not None
    text = decode(head)
    return text.lstrip().startswith("{") and _SIGNS.search(text) is not None


async def read(design: str, request: DesignRequest) -> list[Scene]:
    if refusal := refusal_of(design):
        raise refusal
    return await asyncio.to_thread(_read, design, request)


def _read(design: str, request: DesignRequest) -> list[Scene]:
    from trueup.designs.figma.sources import open_link, open_reply
    from trueup.designs.layers.scenes import read_scenes

    link = parse_link(design)
    with open_link(link, design, whole=bool(request.frames)) if link else open_reply(design) as document:
        return read_scenes(document, design, request)
