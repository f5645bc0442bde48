"""Tailwind's own names for lengths, and how near a design's length must be to take one."""

from collections.abc import Mapping

TAILWIND_STEPS = (*range(2, 16, 2), *range(16, 48, 4), 48, 56, 64, 80, *range(96, 257, 16), 288, 320, 384)
"""The steps of Tailwind's documented scale, in pixels."""
STEPS = {"0": 0, "px": 1, **{f"{step / 4:g}": step for step in TAILWIND_STEPS}}
# fmt: off
WIDTHS = {
    "3xs": 256, "2xs": 288, "xs": 320, "sm": 384, "md": 448, "lg": 512, "xl": 576, "2xl": 672, "3xl": 768, "4xl": 896,
    "5xl": 1024, "6xl": 1152, "7xl": 1280,
}
TYPE = {
    "xs": (12, 16), "sm": (14, 20), "base": (16, 24), "lg": (18, 28), "xl": (20, 28), "2xl": (24, 32), "3xl": (30, 36),
    "4xl": (36, 40), "5xl": (48, 48), "6xl": (60, 60), "7xl": (72, 72), "8xl": (96, 96), "9xl": (128, 128),
}
"""Each size, with the line height that its class also sets."""
# fmt: on
SIZES = {name: size for name, (size, _) in TYPE.items()}
LEADING = {"none": 1, "tight": 1.25, "snug": 1.375, "normal": 1.5, "relaxed": 1.625, "loose": 2}
TRACKING = {"tighter": -0.05, "tight": -0.025, "normal": 0, "wide": 0.025, "wider": 0.05, "widest": 0.1}
RADII = {"none": 0, "xs": 2, "sm": 4, "md": 6, "lg": 8, "xl": 12, "2xl": 16, "3xl": 24, "4xl": 32}
WEIGHTS = ("thin", "extralight", "light", "normal", "medium", "semibold", "bold", "extrabold", "black")
FRACTIONS = {f"{part}/{whole}": 100 * part / whole for whole in (2, 3, 4, 5, 6, 12) for part in range(1, whole)}

FRACTION_REACH = 0.5
"""Per cent of the parent's width: a few pixels."""
BOX_REACH = 2.0
"""Pixels that a height or an offset may move. What lies below moves as far."""
WIDTH_SHARE = 0.02
"""How much a width may grow. It never shrinks, as its text would then wrap."""
SIZE_SHARE = 0.015
"""How much type may change: less than a word to a line, so that paragraphs wrap as they did."""
LINE_REACH = 0.55
"""Pixels that each line of a paragraph may gain or lose."""
TRACKING_REACH = 0.006
"""In ems. It changes a line's length about as much as `SIZE_SHARE` does."""
RADIUS_SHARE = 0.25
"""Half the way between two of Tailwind's radii, which no eye tells."""


def near(scale: Mapping[str, float], value: float, under: float, over: float | None = None) -> str | None:
    """The name of the nearest step that is at most `under` less than `value`, and at most `over` more."""
    most = value + (under if over is None else over)
    within = [name for name, step in scale.items() if value - under <= step <= most]
    return min(within, key=lambda name: abs(scale[name] - value), default=None)
