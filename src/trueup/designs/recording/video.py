"""The frames of a video file."""

import contextlib
from collections import deque
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer

from trueup.core.errors import InputError
from trueup.core.scene import Picture
from trueup.designs.refusals import check_pixels

_LAST_FRAME_SECONDS = 0.1


class Video:
    def __init__(self, container: InputContainer, name: str) -> None:
        if not container.streams.video:
            raise InputError(f"{name} holds no video.")
        self._container, self._name = container, name
        self._stream = container.streams.video[0]
        self._start = float((self._stream.start_time or 0) * (self._stream.time_base or 0))
        if self._stream.codec_context is None:
            raise InputError(f"{name} is in a video codec that cannot be read. Save it as H.264 or VP9.")
        check_pixels(f"A frame of {name}", self._stream.width, self._stream.height)

    def frames(self, start: float = 0) -> Iterator[av.VideoFrame]:
        """From the last key frame at or before a time."""
        self._container.seek(int((self._start + start) * av.time_base))
        return self._container.decode(self._stream)

    def at(self, seconds: float) -> av.VideoFrame:
        """What is on the screen at a time. Recorders write no frames while nothing moves."""
        shown = None
        for frame in self.frames(seconds):
            if shown is not None and self.time_of(frame) > seconds + 1e-4:
                return shown
            shown = frame
        if shown is None:
            if not seconds:
                raise InputError(f"{self._name} holds no frames. Record or copy it again.")
            shown = deque(chain([self.at(0)], self.frames()), maxlen=1)[0]
        length = max((self._container.duration or 0) / av.time_base, self.time_of(shown) + _LAST_FRAME_SECONDS)
        if seconds > length:
            raise InputError(f"{self._name} is {length:.1f} s long, so it has no frame at {seconds:g} s.")
        return shown

    def time_of(self, frame: av.VideoFrame) -> float:
        return (frame.time or 0) - self._start


@contextlib.contextmanager
def open_video(name: str, container: str) -> Iterator[Video]:
    try:
        with Path(name).open("rb") as file, av.open(file, "r", format=container) as opened:
            yield Video(opened, name)
    except (av.FFmpegError, OSError, OverflowError, UnicodeError):
        raise InputError(f"{name} is a damaged or cut-off recording. Save or copy it again.") from None


def upright(frame: av.VideoFrame, layout: str = "rgb24") -> Picture:
    """A phone saves its screen sideways, with a note of how to turn it."""
    pixels = frame.to_ndarray(format=layout)
    return np.ascontiguousarray(np.rot90(pixels, round(frame.rotation / 90)), np.uint8)
