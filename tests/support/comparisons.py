"""Rendering many pages at once, and making designs of their pictures."""

import asyncio

import cv2

from support.pages import SMALL
from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import Setup
from trueup.core.finding import Severity
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Origin, Scene


def captures_of(sources, viewport=SMALL):
    async def every():
        return await asyncio.gather(*(capture_page(source, Setup(viewport)) for source in sources.values()))

    return dict(zip(sources, run(every()), strict=True))


def as_jpeg(picture):
    data = cv2.imencode(".jpg", picture[..., ::-1], (cv2.IMWRITE_JPEG_QUALITY, 75))[1]
    return cv2.cvtColor(cv2.imdecode(data, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB)


def unread(picture):
    """A design in which the reader saw nothing at all."""
    height, width = picture.shape[:2]
    return Scene(picture, 1, Node(Kind.GROUP, Box(0, 0, width, height)), Origin.PICTURE)


def severe(result):
    return [finding for finding in result.findings if finding.severity is Severity.SEVERE]
