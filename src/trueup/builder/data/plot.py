"""A chart as it was read from a design: where it lies, its scale, and each series' look and values."""

from dataclasses import dataclass, field
from typing import Literal

from trueup.builder.layout.blocks import Block
from trueup.core.color import Color
from trueup.core.geometry import Box


@dataclass(frozen=True)
class Axis:
    """The scale of values, which rises from the first tick to the last."""

    ticks: tuple[tuple[float, float], ...]
    """Pairs of a value and its height on the page."""

    def y(self, value: float) -> float:
        (low, bottom), (high, top) = self.ticks[0], self.ticks[-1]
        return bottom + (value - low) * (top - bottom) / (high - low)

    def value(self, y: float) -> float:
        (low, bottom), (high, top) = self.ticks[0], self.ticks[-1]
        return low + (y - bottom) * (high - low) / (top - bottom)

    @property
    def base(self) -> float:
        """The height on which bars stand."""
        return self.y(max(0, self.ticks[0][0]))


@dataclass
class Series:
    color: Color
    values: list[float | None]
    name: str = ""
    written: list[str] = field(default_factory=list)
    """Each value as the data spells it. Empty for estimates."""
    area: Color | None = None
    """What a line has under it."""
    marker: float = 0
    """The radius of the dots on a line."""
    is_hollow: bool = False
    colors: list[Color] = field(default_factory=list)
    """Where one series gives each of its bars or slices a colour of its own."""


@dataclass
class Plot:
    kind: Literal["bar", "stacked", "line", "pie"]
    box: Box
    """All of the chart, with its labels."""
    area: Box
    """Where the marks lie."""
    backdrop: Color
    series: list[Series]
    categories: list[str]
    xs: list[float] = field(default_factory=list)
    """The middle of each category."""
    axis: Axis | None = None
    thickness: float = 0
    """The width of a bar, of a line, or of a pie's ring."""
    step: float = 0
    """From one bar of a group to the next."""
    is_smooth: bool = False
    start: float = 0
    """Where a pie's first slice begins, in degrees clockwise from the top."""
    rules: list[tuple[float, Color]] = field(default_factory=list)
    """The height and colour of each grid line."""
    tick_labels: list[tuple[Block, float]] = field(default_factory=list)
    category_labels: list[Block] = field(default_factory=list)
    value_labels: list[Block] = field(default_factory=list)
    notes: list[Block] = field(default_factory=list)
    """Its other texts, such as an axis's title."""
    legend: list[tuple[Block, Box, int]] = field(default_factory=list)
    """Each entry's text and swatch, with its series, or in a pie its slice."""
    category_name: str = "category"
    is_estimate: bool = True
