"""The WCAG 2 contrast of each text against the pixels behind its glyphs.

The background is always read from pixels. Thin strokes never reach their full colour on screen, so the text's
colour is the one that CSS gives, for as long as the pixels bear it out. Under a veil, a filter or a blend
mode they do not, and then it is the colour of the strongest ink.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import dist

import numpy as np
from numpy.typing import NDArray

from trueup.browser.css_values import color, pixels
from trueup.checks.painted.causes import quoted, with_count
from trueup.checks.painted.glyphs import FAINTEST_INK, SVG_TEXT, Glyphs, PaintedText, behind_text, ink, painted_texts
from trueup.checks.painted.layers import layers
from trueup.checks.painted.memo import once_per_capture
from trueup.checks.painted.screen import fills_the_screen, first_screen
from trueup.checks.painted.traits import lineage, traits
from trueup.core.capture import Capture
from trueup.core.color import Color
from trueup.core.finding import Finding
from trueup.core.geometry import Box

Colors = NDArray[np.float64]

_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
_WEIGHTS = np.array([0.2126, 0.7152, 0.0722])
_WORST_SHARE = 0.15
"""On an uneven background, a text is as legible as the worst 15% of its letters."""
_MOST_WORDS = 40
_WATERMARK = 1.5
_SAME_BACKGROUND = 48
"""Backgrounds this near in RGB are one cause, such as two places on a gradient."""


@dataclass(frozen=True)
class ContrastReading:
    text: PaintedText
    box: Box
    ratio: float
    foreground: Color
    background: Color
    even: bool
    """Whether the background is one colour."""

    @property
    def is_large(self) -> bool:
        """Whether the text is large by WCAG's definition: 18 pt, or 14 pt bold."""
        return self.text.size >= (18.66 if float(self.text.element.style["font-weight"]) >= 700 else 24)


def contrast_ratio(first: Colors, second: Colors) -> Colors:
    one, other = (_LINEAR[np.clip(np.rint(rgb), 0, 255).astype(np.intp)] @ _WEIGHTS + 0.05 for rgb in (first, second))
    return np.asarray(np.maximum(one, other) / np.minimum(one, other))


@once_per_capture
def readings(capture: Capture) -> list[ContrastReading]:
    """The contrast of each text that is meant to be read. WCAG exempts disabled controls and mere symbols."""
    found = []
    for text in painted_texts(capture):
        if not text.is_language or text.traits.disabled or text.size < 4 or _is_icon(capture, text):
            continue
        words = [word for word in text.words if word.on_show and word.cover is None]
        words = [word for word in words[:: len(words) // _MOST_WORDS + 1] if not _is_dimmed(capture, text, word)]
        if _has_fixed_backdrop(capture, text):
            words = [word for word in words if word.body.bottom <= first_screen(capture).height]
        if words and (reading := _read(capture, text, words)):
            found.append(reading)
    return found


@once_per_capture
def backdrops(capture: Capture) -> set[int]:
    """Elements whose text is so large and so faint that it is a pattern behind the content: a watermark."""
    found = set()
    for reading in readings(capture):
        if reading.text.size >= 40:
            back = np.array([reading.background.rgb], float)
            # Other text lies on it, so its strongest ink may not be its own.
            declared = _declared(capture, reading.text, back)
            if (reading.ratio if declared is None else contrast_ratio(declared, back)[0]) < _WATERMARK:
                found.add(reading.text.element.index)
    return found


def too_faint(failing: Sequence[tuple[ContrastReading, float]]) -> Iterator[Finding]:
    """One finding for each pair of colours, given readings and the ratio that each needs."""
    by_color: dict[tuple[str, float], list[list[tuple[ContrastReading, float]]]] = {}
    groups = []
    for pair in sorted(failing, key=lambda pair: (len(pair[0].text.text) == 1, round(pair[0].ratio, 1))):
        element = pair[0].text.element
        peers = by_color.setdefault((element.style["placeholder-color"] or element.style["color"], element.opacity), [])
        group = next((one for one in peers if dist(one[0][0].background, pair[0].background) < _SAME_BACKGROUND), None)
        if group is None:
            peers.append(group := [])
            groups.append(group)
        group.append(pair)
    for group in groups:
        reading, needed = group[0]
        ratio = f"{int(reading.ratio * 100) / 100:g}:1"
        behind = reading.background.hex if reading.even else f"an uneven background, {reading.background.hex} there"
        message = f"{quoted(reading.text.text)} has contrast {ratio} ({reading.foreground.hex} on {behind})"
        finding = Finding(
            f"{message}; it needs {needed:g}:1",
            selector=reading.text.element.selector,
            box=reading.box,
            expected=f"{needed:g}:1",
            actual=ratio,
        ).also_in(one.box for one, _ in group)
        yield with_count(finding, len({one.text.element.index for one, _ in group}))


def _is_icon(capture: Capture, text: PaintedText) -> bool:
    """A lone letter that stands for something else, as the X of a close button does."""
    if len(text.text) > 1:
        return False
    return text.traits.decorative or any(
        "aria-label" in one.attributes and one.tag in ("a", "button") for one in lineage(capture, text.element)
    )


def _is_dimmed(capture: Capture, text: PaintedText, word: Glyphs) -> bool:
    """Whether a word lies under a dialog's backdrop or a fixed bar."""
    inherited = traits(capture)
    return any(
        (inherited[sheet.index].fixed, inherited[sheet.index].popup) != (text.traits.fixed, text.traits.popup)
        for sheet, _, _ in layers(capture).over(text.element, word.body)
    )


def _has_fixed_backdrop(capture: Capture, text: PaintedText) -> bool:
    """Whether the text's background is fixed to the screen. A full-page screenshot shows that only at the top."""
    for one in lineage(capture, text.element):
        if "fixed" in one.style["background-attachment"] and one.style["background-image"] != "none":
            return one.tag not in ("html", "body") or _breaks_at_the_fold(capture)
        if color(one.style["background-color"]).alpha > 0.9 and one.tag not in ("html", "body"):
            return False
    return _breaks_at_the_fold(capture) and _has_fixed_layer(capture)


@once_per_capture
def _breaks_at_the_fold(capture: Capture) -> bool:
    fold = round(capture.viewport.height * capture.scene.scale)
    rows = capture.scene.picture[fold - 2 : fold + 2].astype(int)
    return len(rows) == 4 and bool((np.abs(rows[0] - rows[3]).max(axis=1) > 40).mean() > 0.3)


@once_per_capture
def _has_fixed_layer(capture: Capture) -> bool:
    return any(one.style["fixed-pseudo"] or fills_the_screen(capture, one) for one in capture.elements)


def _read(capture: Capture, text: PaintedText, words: Sequence[Glyphs]) -> ContrastReading | None:
    scene = capture.scene
    textless = behind_text(capture)
    areas = [
        area
        for area in (word.body.intersection(text.clip) for word in words)
        if textless[area.slices(scene.scale)].size
    ]
    if not areas:
        return None
    cuts = [area.slices(scene.scale) for area in areas]
    behind = np.concatenate([textless[cut].reshape(-1, 3) for cut in cuts])
    moved = np.concatenate([ink(capture)[cut].reshape(-1, 3) for cut in cuts])
    strength = moved[:, 0].astype(np.int16) + moved[:, 1] + moved[:, 2]
    strongest = int(strength.argmax())
    painted = np.concatenate([scene.picture[cut].reshape(-1, 3) for cut in cuts])
    even = _is_even(behind)
    inked = bool(moved[strongest].max() > FAINTEST_INK)
    if even:
        backs, fronts = behind[strongest][None].astype(float), painted[strongest][None].astype(float)
    else:
        chosen = _letter_samples([textless[cut].shape[:2] for cut in cuts], strength, behind, text.size * scene.scale)
        backs = behind[chosen[:, 0]].astype(float)
        fronts = painted[chosen[:, 1]].astype(float)
    declared = _declared(capture, text, backs)
    if not inked:
        # No ink: either it has the colour of its background, or something that we cannot name hides it.
        hidden = text.traits.decorative or text.traits.face_down
        if hidden or declared is None or np.median(contrast_ratio(declared, backs)) > 1.1:
            return None
        fronts = declared
    elif declared is not None and _borne_out(text, scene.scale, declared - backs, fronts - backs):
        fronts = declared
    ratios = contrast_ratio(fronts, backs)
    worst = int(np.argsort(ratios)[int(len(ratios) * _WORST_SHARE)])
    even = even or bool(np.ptp(backs, axis=0).max() <= 24)
    colors = Color.from_rgb(fronts[worst]), Color.from_rgb(backs[worst])
    return ContrastReading(text, Box.around(areas), float(ratios[worst]), *colors, even)


def _is_even(colors: NDArray[np.uint8]) -> bool:
    """Whether the pixels are all one colour, apart from the dither of a gradient."""
    return all(np.ptp(colors[:, channel]) <= 4 for channel in range(3))


def _letter_samples(
    shapes: Sequence[tuple[int, ...]], strength: NDArray[np.int16], behind: NDArray[np.uint8], em: float
) -> NDArray[np.intp]:
    """For each em of each word, two pixels: the middling background under its ink, and its strongest ink."""
    lightness = behind @ _WEIGHTS
    samples, start = [], 0
    for height, width in shapes:
        places = np.arange(start, start + height * width).reshape(height, width)
        start += height * width
        for cell in np.array_split(places, max(1, min(width, round(width / em))), axis=1):
            inside = cell.ravel()
            top = inside[strength[inside].argmax()]
            under = inside[strength[inside] >= strength[top] / 4]
            samples.append((under[np.argsort(lightness[under])[len(under) // 2]], top))
    return np.array(samples)


def _declared(capture: Capture, text: PaintedText, backs: Colors) -> Colors | None:
    """The colour that CSS gives the text over each background, unless it is no plain colour."""
    element, style = text.element, text.element.style
    paint = color(
        style["fill"] if element.tag in SVG_TEXT else style["placeholder-color"] or style["-webkit-text-fill-color"]
    )
    if paint.alpha <= 0.02 or pixels(style["-webkit-text-stroke-width"]):
        return None
    under = backs
    if element.opacity < 1:
        # Text that fades together with its own background is blended with that, not with what shows through.
        for one in lineage(capture, element):
            own = color(one.style["background-color"])
            if own.alpha == 1:
                under = np.array([own.rgb], float) if one.opacity < 1 else backs
                break
    return np.asarray(backs + (np.array(paint.rgb, float) - under) * paint.alpha * element.opacity)


def _borne_out(text: PaintedText, scale: float, declared: Colors, painted: Colors) -> bool:
    """Whether the ink on screen is what strokes of this width, in the declared colour, would leave."""
    best = int(np.abs(painted).sum(axis=1).argmax())
    wanted, found = declared[best], painted[best]
    reach = float(wanted @ found) / max(1.0, float(wanted @ wanted))
    stroke = text.size * scale * 0.07 * min(1.0, float(text.element.style["font-weight"]) / 400) ** 1.5
    astray = float(np.abs(found - reach * wanted).max())
    return 0.62 * min(1.0, stroke) <= reach <= 1.15 and astray <= 12 + 0.15 * float(np.abs(found).max())
