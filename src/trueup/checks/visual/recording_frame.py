from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field

from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.checks.visual.design_pair import Region, as_far_as_drawn, forfeit, side_by_side, where_they_differ
from trueup.core.capture import Capture
from trueup.core.errors import InputError, SystemFailure
from trueup.core.extras import require
from trueup.core.finding import Severity
from trueup.core.scene import Kind, Node, Origin, Picture, Scene
from trueup.core.verdict import Verdict
from trueup.metrics.ssim import ssim


@check("recording-frame", version=2, severity=Severity.SEVERE)
def recording_frame(
    capture: Capture,
    *,
    recording: Path,
    time: Annotated[float, Field(ge=0)],
    min: Share = 0.8,
    zero: Share | None = None,
    region: Region | None = None,
) -> Verdict:
    """The screen looks, by SSIM, like the frame that a recording shows after `time` seconds."""
    try:
        require("video", "av", "A recording")
    except SystemFailure as missing:
        return Verdict.skipped(str(missing))
    frame = _frame_at(recording, time)
    if lost := forfeit(capture):
        return lost
    scale = frame.shape[1] / capture.scene.width
    design = Scene(frame, scale, Node(Kind.GROUP, capture.scene.box), Origin.PICTURE)
    pair = design, capture.scene.picture, capture.scene.scale, region
    pictures = side_by_side(*pair)
    verdict = ramped(f"SSIM against the frame at {time:g} s", ssim(*pictures), min, zero, *where_they_differ(*pair))
    return as_far_as_drawn(verdict, *pictures)


def _frame_at(path: Path, time: float) -> Picture:
    import av

    try:
        with av.open(str(path)) as container:
            shown, start = None, None
            for frame in container.decode(video=0):
                start = frame.time if start is None else start
                if frame.time - start > time + 1e-3:
                    break
                shown = frame
            else:
                if shown is None or start is None or time > shown.time - start + 1:
                    raise InputError(f"{path} ends before {time:g} s. Choose an earlier time.")
            assert shown is not None
            return np.asarray(shown.to_ndarray(format="rgb24"), np.uint8)
    except (av.FFmpegError, IndexError):
        raise InputError(f"{path} is not a video, or is damaged. Save it again as MP4 or WebM.") from None
