"""Decoding a whole recording into Footage."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from trueup.core.errors import InputError
from trueup.core.scene import Picture
from trueup.designs.recording.footage import THUMBNAIL_WIDTH, Footage, Still, differing
from trueup.designs.recording.scroll_offsets import offsets
from trueup.designs.recording.video import open_video, upright

_MOST_STILLS = 1800
"""Half a minute of motion at 60 frames a second. The thumbnails of a desktop then take 440 MB."""
_STRAY_PIXELS = 6
"""Of a thumbnail: a blinking caret changes no more."""
_LONGEST_FRAME = 0.1
"""In seconds. Recorders write no frames while nothing moves, so a longer gap is a rest."""


def read_footage(design: str, container: str) -> Footage:
    stills: list[Still] = []
    with open_video(design, container) as video:
        height, width = upright(video.at(0)).shape[:2]
        size = THUMBNAIL_WIDTH, max(1, round(THUMBNAIL_WIDTH * height / width))
        frames = ((video.time_of(frame), upright(frame)) for frame in video.frames())
        greys = ((one, np.asarray(cv2.cvtColor(one[1], cv2.COLOR_RGB2GRAY), np.uint8)) for one in frames)
        for number, ((time, picture), offset) in enumerate(offsets(greys)):
            if picture.shape[:2] != (height, width):
                raise InputError(f"{design} changes its size at {time:.1f} s. Record it in a window of one size.")
            thumbnail = np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)
            before = stills[-1] if stills else None
            if before and before.offset == offset and differing(before.thumbnail, thumbnail).sum() <= _STRAY_PIXELS:
                before.number, before.last = number, time
                continue
            if before:
                before.last = max(before.last, time - _LONGEST_FRAME)
            stills.append(Still(number, time, time, offset, thumbnail))
            if len(stills) > _MOST_STILLS:
                raise InputError(f"{design} has more than {_MOST_STILLS} frames that differ. Cut it shorter.")

    def pictures(wanted: Sequence[Still]) -> list[Picture]:
        numbers = {still.number for still in wanted}
        with open_video(design, container) as video:
            frames = zip(range(max(numbers, default=-1) + 1), video.frames(), strict=False)
            found = {number: upright(frame) for number, frame in frames if number in numbers}
        return [found[still.number] for still in wanted]

    return Footage(Path(design).name, width, height, stills, pictures)
