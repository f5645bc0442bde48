"""Faults in how paired text looks: its size, weight, typeface, spacing and colour."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import TextStyle
from trueup.metrics.delta_e import delta_e
from trueup.metrics.fidelity.color_range import ColorRange
from trueup.metrics.fidelity.ink import Ink, glyph_likeness
from trueup.metrics.fidelity.parts import Fault, Token, saturating
from trueup.metrics.fidelity.severity import CONTROLS, has_role, is_plainly_other
from trueup.metrics.fidelity.sheet import Side
from trueup.metrics.fidelity.spans import PairedSpan

# The most that a word can lose to each.
_SIZE, _WEIGHT, _FACE, _COLOR = 0.4, 0.15, 0.12, 0.4
# What measuring from pixels, and another machine's text smoothing, can account for.
_SIZE_NOISE, _HEIGHT_NOISE, _WIDTH_NOISE, _INK_NOISE, _DEPTH_NOISE, _COLOR_NOISE = 0.04, 0.11, 0.035, 0.15, 0.13, 4.5
_THIN_TEXT, _THIN_DEPTH_NOISE = 14, 0.24
"""Up to this font size strokes are thinner than a pixel, so another typeface or smoothing changes how dark they get."""
_LARGEST_MISMATCH = math.log(8)
"""Past this the ink was mismeasured, as faint text is."""
_BOLD_INK = math.log(1.45)
"""How much more ink weight 700 has than 400."""

_PROPERTIES = {"text-color": "color"}


class _Charge(NamedTuple):
    check: str
    what: str
    expected: str
    actual: str
    share: float
    said: str | None = None
    """How the message gives the expected value, if that is only known within a range."""

    @property
    def fix(self) -> str | None:
        if self.check == "font-family":
            return None if self.expected.startswith(("a ", "another")) else f"font-family: {json.dumps(self.expected)}"
        value = self.expected.replace(" px", "px").replace("upright", "normal")
        return f"{_PROPERTIES.get(self.check, self.check)}: {value}"


@dataclass(frozen=True)
class _Difference:
    """The design's text against the page's, each as the logarithm of a ratio."""

    height: float
    width: float
    ink: float
    likeness: float
    expected: Color
    actual: Color
    background: Color


def charge_lettering(spans: Sequence[PairedSpan], page: Side, *, exact: bool) -> None:
    """`exact` says that the design knows its styles, which then sharpen what the pixels show."""
    measured = [(span, _difference(span, *span.inks)) for span in spans if span.inks]
    colors = np.array([(one.expected.rgb, one.actual.rgb) for _, one in measured]).reshape(-1, 2, 3)
    groups: dict[object, list[tuple[PairedSpan, _Difference]]] = defaultdict(list)
    for (span, one), color_step in zip(measured, delta_e(colors[:, 0], colors[:, 1]), strict=True):
        # One element is judged as a whole, except where the design sets some of its words apart.
        apart = span.ours[0].style if exact else (color_step > 15, one.ink - 2 * one.height > 0.3)
        groups[span.theirs[0].selector, id(span.theirs[0].block), apart].append((span, one))
    styles = {token.style for token in page.tokens}
    palette = sorted({style.color for style in styles if style.color.alpha == 1})
    sizes = sorted({style.size for style in styles})
    for group in groups.values():
        members = [span for span, _ in group]
        ours, theirs = members[0].ours[0], members[0].theirs[0]
        letters = sum(len(token.text) for span in members for token in span.ours)
        same_glyphs = all(span.same_glyphs for span in members)
        typical = _typical(group)
        known = ours.style if exact else None
        is_noisy = not exact and any(span.inks and span.inks[0].is_noisy for span in members)
        charges = [*_color(typical, known, theirs.style, letters, palette if is_noisy else None)]
        if exact or not same_glyphs or (abs(typical.ink) > _INK_NOISE and letters > 3):
            width = sum(span.box.width for span in members)
            charges += _type(typical, known, theirs.style, letters, width, sizes)
        for charge in charges:
            if charge.check == "font-size" and is_noisy:
                charge = charge._replace(said=_size_range(float(charge.expected.split()[0])))
            fault = Fault(
                charge.check,
                f"{charge.what} is {charge.actual}; the design has {charge.said or charge.expected}",
                theirs.selector,
                Box.around(token.box for span in members for token in span.theirs),
                Box.around(span.box for span in members),
                charge.expected,
                charge.actual,
                pushes=charge.check != "text-color",
                severe=charge.check == "text-color"
                and is_plainly_other(typical.expected, typical.actual)
                and _stands_out(page, theirs),
                fix=charge.fix,
            )
            for token in (token for span in members for token in span.ours):
                token.lose(fault, charge.share)


def _stands_out(page: Side, token: Token) -> bool:
    return has_role(page, token.block, CONTROLS | {"heading"})


def _size_range(size: float) -> str:
    return f"about {size:.4g} px ({size * (1 - _SIZE_NOISE):.1f} to {size * (1 + _SIZE_NOISE):.1f})"


def _likely_size(measured: float, sizes: Sequence[float]) -> float:
    """A size that the page uses elsewhere, or a whole number, if either is near enough."""
    near = [size for size in (round(measured), *sizes) if abs(size / measured - 1) < _SIZE_NOISE / 2.5]
    return min(near, key=lambda size: (size not in sizes, abs(size - measured)), default=round(measured, 1))


def _difference(span: PairedSpan, ours: Ink, theirs: Ink) -> _Difference:
    # Thin strokes never reach their full colour. The page's real colour shows by how much.
    seen = float(np.linalg.norm(theirs.color - theirs.background))
    declared = span.theirs[0].style.color.over(Color.from_rgb(theirs.background))
    shortfall = float(np.linalg.norm(np.array(declared.rgb) - theirs.background)) / seen
    is_as_declared = 0.85 < shortfall < 1.6
    shortfall = shortfall if is_as_declared else 1
    depth = float(np.linalg.norm(ours.color - ours.background)) / seen
    is_thin = not span.same_glyphs and span.theirs[0].style.size <= _THIN_TEXT
    noise = _THIN_DEPTH_NOISE if is_thin else _DEPTH_NOISE
    same_depth = abs(math.log(depth)) < noise and np.abs(ours.background - theirs.background).max() < 12
    expected = ours.background + (ours.color - ours.background) * shortfall / (depth if same_depth else 1)
    thinning = min(_DEPTH_NOISE, max(-_DEPTH_NOISE, math.log(depth))) if same_depth else 0
    same_text = [token.key for token in span.ours] == [token.key for token in span.theirs]
    same_case = sum(map(str.isupper, span.ours[0].text)) == sum(map(str.isupper, span.theirs[0].text))
    comparable = same_text and same_case
    return _Difference(
        height=math.log(max(ours.spread, 0.3) / max(theirs.spread, 0.3)) if comparable else 0,
        width=math.log(max(ours.right - ours.left, 1) / max(theirs.right - theirs.left, 1)) if comparable else 0,
        ink=math.log(ours.mass / theirs.mass) + thinning if comparable else 0,
        likeness=glyph_likeness(ours, theirs) if comparable and not span.same_glyphs else 1,
        expected=Color.from_rgb(expected),
        actual=Color.from_rgb(theirs.background + (theirs.color - theirs.background) * shortfall),
        background=Color.from_rgb(theirs.background),
    )


def _typical(group: Sequence[tuple[PairedSpan, _Difference]]) -> _Difference:
    """The median of each measure, by weight."""
    if len(group) == 1:
        return group[0][1]
    weights = np.array([span.weight for span, _ in group])
    table = np.array([(d.height, d.width, d.ink, d.likeness, *d.expected.rgb, *d.actual.rgb) for _, d in group])
    order = table.argsort(axis=0)
    halfway = (weights[order].cumsum(axis=0) >= weights.sum() / 2).argmax(axis=0)
    middle = np.take_along_axis(table, order, axis=0)[halfway, np.arange(table.shape[1])].tolist()
    height, width, ink, likeness = middle[:4]
    colors = Color.from_rgb(middle[4:7]), Color.from_rgb(middle[7:]), group[0][1].background
    return _Difference(height, width, ink, likeness, *colors)


def _color(
    seen: _Difference, known: TextStyle | None, style: TextStyle, letters: int, palette: Sequence[Color] | None
) -> Iterator[_Charge]:
    """A `palette` is given where the design's colour is known only within a range."""
    said = None
    declared = style.color.over(seen.background)
    if known and (step := float(delta_e(known.color.over(seen.background).rgb, declared.rgb))) > 1:
        expected, actual = known.color.hex, style.color.hex
    else:
        step = float(delta_e(seen.expected.rgb, seen.actual.rgb)) - _COLOR_NOISE * (2 if letters < 4 else 1)
        is_as_declared = float(delta_e(declared.rgb, seen.actual.rgb)) < 8
        if known and is_as_declared:
            return  # Both sides state one colour and the page paints it, so the rest is how each draws text.
        expected, actual = seen.expected.hex, (declared if is_as_declared else seen.actual).hex
        if palette is not None and step > 0:
            possible = ColorRange(seen.expected, seen.background)
            if possible.holds(seen.actual) or (is_as_declared and possible.holds(declared)):
                return
            likeliest = possible.likeliest(palette)
            expected, said = likeliest.hex, possible.describe(likeliest)
    if step > 0:
        yield _Charge("text-color", "text colour", expected, actual, _COLOR * saturating(step, 15), said)


def _type(
    seen: _Difference, known: TextStyle | None, style: TextStyle, letters: int, width: float, sizes: Sequence[float]
) -> Iterator[_Charge]:
    doubt = 2 if letters < 4 else 1
    in_step = abs(seen.height - seen.width) < 0.04 + 0.2 * abs(seen.width)
    size = 0.0
    if known and known.size != style.size and abs(math.log(known.size / max(style.size, 1)) - seen.height) < 0.1:
        size = math.log(known.size / max(style.size, 1))
    elif in_step and min(abs(seen.width), abs(seen.height)) > _SIZE_NOISE * doubt:
        size = seen.width
    elif abs(seen.height) > _HEIGHT_NOISE * doubt and (seen.width / seen.height > 0.3 or abs(seen.height) < 0.2):
        size = seen.height
    if 0 < abs(size) < _LARGEST_MISMATCH:
        expected = (
            known.size if known and known.size != style.size else _likely_size(style.size * math.exp(size), sizes)
        )
        if expected != round(style.size, 1):
            share = _SIZE * saturating(abs(size), 0.3)
            yield _Charge("font-size", "font size", f"{expected:.4g} px", f"{style.size:.4g} px", share)

    ink, stretch = seen.ink - 2 * size, seen.width - size
    # A wider typeface has more ink without being any bolder.
    stroke = ink - (stretch if stretch * ink > 0 and abs(stretch) > abs(ink) / 3 else 0)
    weight = style.weight
    if known and known.weight != style.weight and ink * (known.weight - style.weight) > 0:
        weight = known.weight
    elif not known and abs(stroke) > _INK_NOISE * doubt and stroke * ink > 0 and abs(ink) > _INK_NOISE:
        weight = min(900, max(100, style.weight + 100 * round(3 * stroke / _BOLD_INK)))
    if weight != style.weight:
        share = _WEIGHT * saturating(abs(weight - style.weight), 200)
        yield _Charge("font-weight", "font weight", str(weight), str(style.weight), share)
        stretch = math.copysign(max(0.0, abs(stretch) - 0.1), stretch)

    is_stretched = abs(stretch) > _WIDTH_NOISE * doubt and abs(stretch) * width > 2.5
    share = _FACE * saturating(abs(stretch) + 0.25 * max(0.0, 0.9 - seen.likeness), 0.2)
    if known and known.italic != style.italic:
        wanted, has = ("italic", "upright") if known.italic else ("upright", "italic")
        yield _Charge("font-style", "font style", wanted, has, _FACE / 2)
    elif is_stretched and abs(ink) < 0.3 * abs(stretch) + 0.01 and abs(seen.height - size) < 0.03:
        spacing = style.letter_spacing + (1 - math.exp(-stretch)) * width / letters
        spacing = known.letter_spacing if known and known.letter_spacing != style.letter_spacing else spacing
        yield _Charge("letter-spacing", "letter spacing", f"{spacing:.1f} px", f"{style.letter_spacing:.1f} px", share)
    elif is_stretched or (seen.likeness < 0.7 and letters > 3 and weight == style.weight and not size):
        other = "a wider one" if stretch > _WIDTH_NOISE else "a narrower one" if stretch < -_WIDTH_NOISE else "another"
        named = known.family if known and known.family and known.family != style.family else other
        yield _Charge("font-family", "typeface", named, style.family or "not known", share)
