"""Moments of a screen recording as Scenes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import av

from trueup.core.errors import InputError
from trueup.core.scene import Picture, Scene
from trueup.designs.recording.scroll_offsets import offsets
from trueup.designs.recording.video import Video, open_video, upright
from trueup.designs.request import DesignRequest
from trueup.vision.screenshot import see

_MOMENT = re.compile(r"(?:(\d{1,4}):)?(\d{1,9}(?:[.,]\d{1,9})?|\.\d{1,9})(s|sec|ms|px)?")


def read_recording(design: str, container: str, request: DesignRequest) -> list[Scene]:
    moments = {text: _moment(text) for text in request.frames}
    with open_video(design, container) as video:
        opening = upright(video.at(0))
        if not moments:
            name = Path(design).stem
            return [replace(see(opening, scale=request.scale, detailed=request.detailed, name=name), scroll=0)]
        # Every moment is at one pixel ratio, and scroll positions cannot be counted without it.
        scale = request.scale or see(opening, name=Path(design).stem).scale
        positions = [amount * scale for amount, is_scroll in moments.values() if is_scroll]
        scrolled = dict(zip(positions, _scrolled_to(video, positions, scale, design), strict=True))
        scenes = []
        for text, (amount, is_scroll) in moments.items():
            picture, reached = scrolled[amount * scale] if is_scroll else (upright(video.at(amount)), None)
            scene = replace(see(picture, scale=scale, detailed=request.detailed), name=text, scroll=reached)
            if reached is not None and abs(reached - amount) > 2:
                remark = f"No frame of {design} is scrolled by {amount:g} px; the nearest, at {reached:g} px, is used."
                scene = replace(scene, warnings=(*scene.warnings, remark))
            scenes.append(scene)
        return scenes


def _moment(text: str) -> tuple[float, bool]:
    """Seconds or CSS pixels, and whether it is the latter."""
    found = _MOMENT.fullmatch("".join(text.lower().split()))
    if not found or bool(found[1]) == bool(found[3]):
        raise InputError(
            f"{text!r} is not a moment of a recording. Give a time like 1.5s or 0:03, or a scroll like 600px."
        )
    amount = 60 * int(found[1] or 0) + float(found[2].replace(",", "."))
    return amount / 1000 if found[3] == "ms" else amount, found[3] == "px"


def _scrolled_to(
    video: Video, positions: Sequence[float], scale: float, design: str
) -> Iterator[tuple[Picture, float]]:
    """For each position the nearest frame: the last of its stay there, when what scrolling set off has settled."""
    if not positions:
        return
    best: dict[float, tuple[av.VideoFrame, int]] = {}
    furthest, last = 0, None
    for frame, offset in offsets((frame, upright(frame, "gray")) for frame in video.frames()):
        furthest = max(furthest, offset)
        for position in positions:
            held = best.get(position)
            if (
                held is None
                or abs(offset - position) < abs(held[1] - position)
                or (held[0] is last and held[1] == offset)
            ):
                best[position] = frame, offset
        last = frame
        if all(abs(held[1] - position) < 1 and held[0] is not frame for position, held in best.items()):
            break
    for position in positions:
        frame, offset = best[position]
        if position > furthest + 0.05 * frame.height:
            raise InputError(f"{design} scrolls down by {furthest / scale:g} px at most, not {position / scale:g} px.")
        yield upright(frame), max(0, offset) / scale
