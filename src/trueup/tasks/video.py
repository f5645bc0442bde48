"""Filming a page frame by frame on its frozen clock, so that a video is the same on any machine at any load."""

import asyncio
import io
from collections.abc import Sequence

from trueup.browser.tab import Tab
from trueup.core.extras import require
from trueup.core.finding import PageFailure
from trueup.core.scene import Picture
from trueup.journeys.runner import Player
from trueup.journeys.steps import Mock, Step
from trueup.tasks.spec import Render

_CODECS = {
    ".mp4": ("libx264", {"preset": "veryfast", "crf": "16"}),
    ".webm": ("libvpx-vp9", {"deadline": "realtime", "crf": "20"}),
}


class _Video:
    def __init__(self, suffix: str, fps: int) -> None:
        require("video", "av", "A task with a video")
        import av

        codec, options = _CODECS[suffix]
        self._buffer = io.BytesIO()
        self._container = av.open(self._buffer, "w", format=suffix[1:])
        stream = self._container.add_stream(codec, rate=fps, options=options)
        assert isinstance(stream, av.VideoStream)
        self._stream, self._frames = stream, 0

    def add(self, picture: Picture) -> None:
        import av

        height, width = (size // 2 * 2 for size in picture.shape[:2])  # Colour is stored for pairs of pixels.
        if not self._frames:
            self._stream.width, self._stream.height, self._stream.pix_fmt = width, height, "yuv420p"
            self._stream.codec_context.thread_count = 1  # The bytes would otherwise depend on the machine's cores.
        frame = av.VideoFrame.from_ndarray(picture[:height, :width].copy(), format="rgb24")
        frame.pts, self._frames = self._frames, self._frames + 1
        self._container.mux(self._stream.encode(frame))

    def finish(self) -> bytes:
        self._container.mux(self._stream.encode(None))
        self._container.close()
        return self._buffer.getvalue()


async def record(tab: Tab, render: Render, suffix: str, mocks: Sequence[Mock]) -> bytes:
    """Film a fresh tab. Frame N shows the time N / fps, and the last shows the end of the last shot."""
    video = _Video(suffix, render.fps)
    player = await Player.on(tab, mocks=mocks, sweeps=all(shot.scroll is None for shot in render.film))

    async def take(*steps: Step, rolling: bool = True) -> None:
        """Take steps. With `rolling`, the last step's transitions are not awaited, so that the frames show them."""
        for step in steps:
            if finding := await player.take(step, watch=not (rolling and step is steps[-1])):
                raise PageFailure(finding)

    await take(*render.steps or (), rolling=False)
    await player.load()
    for shot in render.film:
        await take(*shot.steps or ())
        top, count = await tab.evaluate("scrollY"), max(1, round(shot.seconds * render.fps))
        for frame in range(1, count + 1):
            await asyncio.to_thread(video.add, await tab.shoot())
            if shot.scroll is not None:
                await take(Step.model_validate({"scroll": {"to": top + (shot.scroll - top) * frame / count}}))
            await player.wait(round(frame * 1000 / render.fps) - round((frame - 1) * 1000 / render.fps))
    await asyncio.to_thread(video.add, await tab.shoot())
    return await asyncio.to_thread(video.finish)
