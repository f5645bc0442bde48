"""What a page is compared with: each frame of a design, and the viewport that goes with it."""

import os
from dataclasses import dataclass, replace

from trueup.api.browser_options import Location
from trueup.api.page_capture import PageCapturer
from trueup.browser.source import PageSource, is_page
from trueup.core.crop import cropped
from trueup.core.errors import InputError
from trueup.core.finding import PageFailure
from trueup.core.geometry import DESKTOP, Box, Viewport
from trueup.core.scene import Origin, Scene
from trueup.core.transforms import transformed
from trueup.designs.formats import find_reader, read_design, unknown_format
from trueup.designs.request import DesignRequest
from trueup.designs.viewport import SCREENS, viewport_for
from trueup.vision.frame.pixel_ratio import ratio_in_name

_SAME_WIDTH = 0.1
"""A picture may be this much wider than its viewport, by a scroll bar or by overflow, and still be at its ratio."""


@dataclass(frozen=True)
class CompareTarget:
    scene: Scene
    viewport: Viewport
    inferred: bool = False
    ignored: tuple[Box, ...] = ()
    may_rescale: bool = False
    """Whether its scale is a guess, which the page may correct."""


async def find_targets(
    design: Location, request: DesignRequest, viewports: list[Viewport], looking: PageCapturer, notes: list[str]
) -> list[CompareTarget]:
    """Pair each frame of the design with a viewport. What was inferred or left out is appended to `notes`."""
    reader = find_reader(design)
    if reader is None:
        return [await _page_as_design(design, viewport, looking) for viewport in viewports or [DESKTOP]]
    if len(viewports) == 1:
        request = replace(request, width=viewports[0].width)
    scenes = await reader.read(os.fspath(design), request)
    if viewports and not looking.selector and scenes[0].origin is Origin.PICTURE:
        ratio = _ratio(design, scenes[0], viewports, request.scale)
        if ratio != scenes[0].scale:
            scenes = await reader.read(os.fspath(design), replace(request, scale=ratio))
    if viewports and not request.frames:
        targets = [CompareTarget(min(scenes, key=lambda scene: abs(scene.width - v.width)), v) for v in viewports]
    elif viewports:
        targets = [CompareTarget(scene, min(viewports, key=lambda v: abs(scene.width - v.width))) for scene in scenes]
    else:
        targets = [_inferred(scene, request, looking) for scene in (scenes if request.frames else scenes[:1])]
    if viewports and not request.scale and not looking.selector:
        targets = [_at_phone_size(target) for target in targets]
    if len(scenes) > len(targets):
        names = ", ".join(repr(target.scene.name) for target in targets)
        notes.append(f"Of the design's {len(scenes)} frames, {names} was compared; --frame or --page picks another.")
    notes += dict.fromkeys(warning for target in targets for warning in target.scene.warnings)
    # The page is drawn at the design's pixel ratio, since text is smoothed differently at each.
    return [replace(t, viewport=replace(t.viewport, scale=min(4, max(1, t.scene.scale)))) for t in targets]


async def at_scale(target: CompareTarget, scale: float, design: Location, request: DesignRequest) -> CompareTarget:
    """The same design, taken to have `scale` picture pixels to a CSS pixel."""
    if target.scene.origin is Origin.PICTURE:
        [scene] = await read_design(design, replace(request, scale=scale))
    else:
        scene = _shrunk(target.scene, scale / target.scene.scale)
    return replace(target, scene=scene, viewport=viewport_for(scene))


def _shrunk(artboard: Scene, factor: float) -> Scene:
    return replace(artboard, scale=artboard.scale * factor, root=transformed(artboard.root, 1 / factor))


def _at_phone_size(target: CompareTarget) -> CompareTarget:
    """Shrink an artboard to the requested phone viewport if it is exactly two or three times as wide."""
    factor = target.scene.width / target.viewport.width
    if target.scene.origin is Origin.FILE and target.viewport.touch and factor in (2, 3):
        return replace(target, scene=_shrunk(target.scene, factor))
    return target


def _inferred(scene: Scene, request: DesignRequest, looking: PageCapturer) -> CompareTarget:
    viewport = viewport_for(scene)
    if scene.origin is Origin.SKETCH or (looking.selector and viewport.width not in SCREENS):
        viewport = viewport if scene.origin is Origin.SKETCH else replace(DESKTOP, scale=viewport.scale)
        return CompareTarget(scene, viewport)
    if not 100 <= viewport.width <= 8192:
        raise InputError(f"The design is {viewport.width} px wide, which no screen is. Add --viewport or --selector.")
    is_stated = request.scale or (scene.origin is Origin.PICTURE and ratio_in_name(scene.name))
    is_moment = scene.origin is Origin.PICTURE and (scene.scroll is not None or request.frames)
    may_rescale = not (is_stated or is_moment or looking.selector)
    return CompareTarget(scene, viewport, inferred=True, may_rescale=may_rescale)


def _ratio(design: Location, scene: Scene, viewports: list[Viewport], stated: float | None) -> float:
    if stated:
        return stated
    if len({viewport.width for viewport in viewports}) > 1:
        raise InputError(f"{design} shows the page at one width. Give one --viewport, and a picture for each other.")
    ratio = scene.picture.shape[1] / viewports[0].width
    return next((whole for whole in (viewports[0].scale, 1, 2, 3) if abs(ratio / whole - 1) < _SAME_WIDTH), ratio)


async def _page_as_design(design: Location, viewport: Viewport, looking: PageCapturer) -> CompareTarget:
    if not is_page(design):
        raise unknown_format(design)
    # A login belongs to the page under test, and is not for the design's server to see.
    own = replace(looking, browsing=replace(looking.browsing, headers=None, wait_for=None))
    try:
        look = await own.at(PageSource.locate(design), viewport)
    except PageFailure as failure:
        raise InputError(f"The design {design} cannot be used: {failure}.") from None
    if look.component is None:
        return CompareTarget(look.capture.scene, viewport, ignored=look.ignored)
    return CompareTarget(cropped(look.capture.scene, look.component), viewport)
