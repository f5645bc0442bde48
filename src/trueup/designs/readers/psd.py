"""Photoshop documents, PSD and PSB."""

import asyncio

from trueup.core.scene import Scene
from trueup.designs.request import DesignRequest

NAME = "PSD"


def accepts(design: str, head: bytes) -> bool:
    return head.startswith(b"8BPS")


async def read(design: str, request: DesignRequest) -> list[Scene]:
    from trueup.designs.psd.document import read_psd
    from trueup.designs.scans import with_outlined_text

    return await asyncio.to_thread(lambda: [with_outlined_text(s, request) for s in read_psd(design, request)])
