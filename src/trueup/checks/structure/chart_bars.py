from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from statistics import median_low
from typing import Annotated, NamedTuple

from pydantic import Field

from trueup.checks.partial_credit import Share, tallied
from trueup.checks.registry import check
from trueup.checks.structure.data import number_in, read_records
from trueup.checks.structure.matches import Matches
from trueup.checks.visual.color_search import color_of
from trueup.core.capture import Capture
from trueup.core.color import Color
from trueup.core.errors import InputError
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box
from trueup.core.verdict import Verdict
from trueup.journeys.css_match import colors_differ
from trueup.journeys.elements import Facts, placed
from trueup.journeys.near_misses import nothing_matches
from trueup.journeys.targets import Target
from trueup.journeys.values import CssColor

_BARS = Target(css="svg rect")
_SHORTEST_CHART = 20
"""In tolerances. The page chooses the scale, and on a smaller one nearly any bars would be right."""
_SEAM = 3
"""Pixels that a design may leave between stacked bars."""
_ROUNDING = 1e-6


class _Value(NamedTuple):
    label: str
    series: int
    number: float


@check("chart-bars", version=2, severity=Severity.SEVERE)
def chart_bars(
    capture: Capture,
    matches: Matches,
    *,
    file: Path,
    path: str = "",
    columns: tuple[str, ...] = (),
    bars: Target = _BARS,
    tolerance: Annotated[float, Field(ge=0)] = 1,
    colors: tuple[CssColor, ...] = (),
    delta_e: float = 3,
    min: Share = 1,
    zero: Share = 0,
) -> Verdict:
    """Upright bars, stacked or grouped, are as tall as their data says, on one scale and within `tolerance` pixels.

    They stand on one axis or on each other, and are not cut off. A record is a label and a value for each series;
    series run from the bottom up, or from the left. With `colors`, each series must have its own. The credit is the
    share of bars that are right.
    """
    values = _values(file, path, columns)
    if colors and len(colors) <= max(one.series for one in values):
        raise InputError(f"The check chart-bars has {len(colors)} colors, and {file.name} has more series than that.")
    answer = matches.of(bars)
    if not answer["count"]:
        return Verdict.decided(0, nothing_matches(bars, answer["instead"]))
    stacks = _stacks_among(answer["matches"], len(values))
    chart = [bar for stack in stacks for bar in stack]
    if len(chart) != len(values):
        message = f"the chart has {len(chart)} bars of one width; the data has {len(values)} values"
        return Verdict.decided(0, Finding(message, expected=str(len(values)), actual=str(len(chart))))
    scale = _scale([_box(bar).height for bar in chart], [one.number for one in values], tolerance)
    shortest = _SHORTEST_CHART * max(1, tolerance)
    if scale * max(one.number for one in values) < shortest:
        return Verdict.decided(0, Finding(f"the bars are under {shortest:g} px tall, too short to be read"))
    failures = []
    for bar, gap, value in zip(chart, _gaps(stacks, max(1, tolerance)), values, strict=True):
        height, fill = _box(bar).height, _fill(bar)
        if abs(height - value.number * scale) > tolerance + _ROUNDING:
            actual, expected = f"{height:.1f} px", f"{value.number * scale:.1f} px"
            fault = f"is {actual} tall; {value.number:g} would be {expected}"
        elif gap:
            actual, expected = f"{gap:.1f} px", "0 px"
            fault = f"starts {abs(gap):.1f} px too {'high' if gap > 0 else 'low'} to stand on the axis or the bar below"
        elif (lost := _cut_off(capture, bar)) > max(1, tolerance):
            actual, expected = f"{height - lost:.1f} px", f"{height:.1f} px"
            fault = f"is cut off by {lost:.1f} px at the top of the chart"
        elif colors and (fill is None or colors_differ(fill, color_of(colors[value.series])) > delta_e):
            actual, expected = fill.hex if fill else "no plain colour", colors[value.series]
            fault = f"is {actual}; expected {expected}"
        else:
            continue
        message = f"({value.label}, series {value.series + 1}) {fault}"
        failures.append(placed(Finding(message, expected=expected, actual=actual), bar))
    return tallied(failures, len(values), min, zero)


def _scale(heights: Sequence[float], numbers: Sequence[float], tolerance: float) -> float:
    """The pixels for one unit of data: the scale at which the most bars have the right height."""
    pairs = zip(heights, numbers, strict=True)
    spans = [((height - tolerance) / number, (height + tolerance) / number) for height, number in pairs]
    agreeing = max(([span for span in spans if span[0] <= low <= span[1]] for low, _ in spans), key=len)
    return (max(low for low, _ in agreeing) + min(high for _, high in agreeing)) / 2


def _gaps(stacks: Sequence[Sequence[Facts]], slack: float) -> Iterator[float]:
    """How far each bar floats above the axis or the bar below it, or 0 if it stands there."""
    axis = median_low(_box(stack[0]).bottom for stack in stacks)
    for stack in stacks:
        floor, widest = axis, slack
        for box in map(_box, stack):
            gap = floor - box.bottom
            yield 0 if -slack <= gap <= widest else gap
            floor, widest = box.y, slack + _SEAM


def _cut_off(capture: Capture, bar: Facts) -> float:
    """The pixels of its height that lie above the chart's own edge."""
    for element in (one for one in capture.elements if one.selector == bar["selector"]):
        frame = next((one for one in capture.ancestors(element) if one.style["overflow-y"] != "visible"), None)
        if frame and frame.style["overflow-y"] in ("hidden", "clip"):
            return frame.box.y - element.box.y
    return 0


def _box(bar: Facts) -> Box:
    return Box(*bar["box"])


def _values(file: Path, path: str, columns: tuple[str, ...]) -> list[_Value]:
    values = []
    for label, *cells in read_records(file, path, columns):
        for series, cell in enumerate(cells):
            number = number_in(str(cell or 0))
            if number is None or number[0] < 0:
                raise InputError(f"{file} has {cell!r} for {label}. Bars need numbers from 0 up, after one label.")
            values += [_Value(str(label), series, number[0])] if number[0] else []
    if not values:
        raise InputError(f"{file} has no values for bars. Each record needs a label, then numbers.")
    return values


def _fill(bar: Facts) -> Color | None:
    style = bar["style"]["values"]
    background = Color.parse(style["background-color"])
    return background if background and background.alpha else Color.parse(style["fill"])


def _stacks_among(shapes: list[Facts], count: int) -> list[list[Facts]]:
    """The bars among the shapes: those painted with one width, in the data's order.

    Legends and backgrounds are left out.
    """

    def is_painted(shape: Facts) -> bool:
        fill = _fill(shape)
        return fill.alpha > 0.02 if fill else shape["style"]["values"]["fill"] != "none"

    painted = list(filter(is_painted, shapes))
    widths = sorted({round(_box(shape).width) for shape in painted})
    families = [[shape for shape in painted if abs(_box(shape).width - width) <= 1] for width in widths]
    family = min(families, key=lambda one: abs(len(one) - count), default=[])
    if len(family) > count:  # A legend's swatches may be as wide as the bars, but they are square.
        oblong = [shape for shape in family if abs(_box(shape).width - _box(shape).height) > 0.01]
        family = oblong if len(oblong) == count else family
    stacks = groupby(sorted(family, key=lambda bar: _box(bar).x), key=lambda bar: round(_box(bar).x))
    return [sorted(stack, key=lambda bar: -_box(bar).bottom) for _, stack in stacks]
