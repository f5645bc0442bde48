"""Taking the recordings out of the designs that `build` is given, and adding what they show."""

import asyncio
import math
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from trueup.builder.inputs import BuildInputs, with_assets
from trueup.builder.recordings import read_recording
from trueup.core.errors import InputError
from trueup.core.extras import require
from trueup.core.scene import Scene
from trueup.core.stages import stage
from trueup.designs.formats import find_reader
from trueup.designs.readers import recording as reader
from trueup.storage.files import read_bytes


def is_recording(design: str | os.PathLike[str]) -> bool:
    return getattr(find_reader(design), "NAME", None) == reader.NAME


async def with_recordings(
    paths: Sequence[Path], scenes: list[Scene], inputs: BuildInputs, scale: float | None, scroll: float | None
) -> tuple[list[Scene], BuildInputs, list[str]]:
    """The Scenes with each recording's page, the inputs with the recordings, and warnings.

    The user's own pictures are put in here, since some show only in a recording's later frames.
    """
    if scroll is not None and not (math.isfinite(scroll) and scroll > 0):
        raise InputError(f"--scroll is a number of pixels above 0, not {scroll:g}.")
    if not paths:
        if scroll is not None:
            raise InputError("--scroll goes with a whole recording. Name one without --frame, or leave it out.")
        return scenes, inputs, []
    require("video", "av", "A recording")
    from trueup.designs.recording.decoder import read_footage

    recordings = []
    for path in paths:
        with stage("read recording"):
            footage = await asyncio.to_thread(read_footage, str(path), reader.container_of(read_bytes(path, 16)) or "")
            recordings.append(await asyncio.to_thread(read_recording, footage, scenes, scale, scroll))
    pages = list(dict.fromkeys([*scenes, *(one.page for one in recordings)]))
    seen = [*pages, *(view for one in recordings for view in one.views.values())]
    found, warnings = await with_assets(seen, inputs.assets)
    own = dict(zip(seen, found, strict=True))
    for one in recordings:
        one.page, one.views = own[one.page], {still: own[view] for still, view in one.views.items()}
        warnings += one.warnings
    return found[: len(pages)], replace(inputs, assets=(), recordings=recordings), warnings
