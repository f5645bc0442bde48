"""What an element must declare at a narrower width to look as that width's picture shows it."""

import re

from trueup.builder.markup import Style, Tag
from trueup.core.color import Color
from trueup.metrics.delta_e import delta_e

_SAME_COLOR = {"color": 9, "background-color": 3, "border-color": 6}
"""In ΔE. Two pictures of one colour measure up to this far apart."""
_SAME_RADIUS, _SAME_TRACKING, _SAME_SHAPE = 4, 0.15, 0.06
"""In pixels, in pixels, and as a share of the aspect ratio."""
_RESETS = {"margin": "0", "padding": "0", "row": "0", "column": "0", "display": "block"}
"""By the start of a property's name. `unset` would spoil the shorthands that these go into."""
_ONCE_A_PAGE = ("font-family", "box-shadow")
"""A designer does not change these with the width, so the larger picture's reading holds."""


def overrides(wide: Tag, narrow: Tag) -> Style:
    own = dict(narrow.style)
    if narrow.tag == "img" == wide.tag:
        own = _picture(wide, narrow) | own
    changed = {name: _RESETS.get(name.partition("-")[0], "unset") for name in wide.style if name not in own}
    changed |= {name: value for name, value in own.items() if wide.style.get(name) != value}
    changed = {name: value for name, value in changed.items() if not _is_noise(name, wide.style.get(name), value)}
    if "flex-direction" in changed or "display" in changed:
        changed |= {name: own.get(name, "0") for name in ("row-gap", "column-gap") if own.get("display") == "flex"}
    return changed


def _picture(wide: Tag, narrow: Tag) -> Style:
    """A picture of another shape is another crop, so the narrow design's own is shown."""
    (width, height), (across, down) = (
        (float(one.attributes["width"]), float(one.attributes["height"])) for one in (narrow, wide)
    )
    style = {"width": f"{width:g}px"} if abs(width - across) > 2 else {}
    if abs(width / height * down / across - 1) > _SAME_SHAPE:
        style |= {"content": f'url("{narrow.attributes["src"]}")', "aspect-ratio": f"{width:g} / {height:g}"}
    return style


def _is_noise(name: str, wide: str | None, narrow: str) -> bool:
    if name in _ONCE_A_PAGE:
        return narrow != "unset" or name == "box-shadow"
    if wide is None:
        return False
    if name in _SAME_COLOR and (one := Color.parse(wide)) and (other := Color.parse(narrow)):
        return one.alpha == other.alpha and float(delta_e(one.rgb, other.rgb)) <= _SAME_COLOR[name]
    lengths = [[float(length) for length in re.findall(r"(-?[\d.]+)px", value)] for value in (wide, narrow)]
    if name == "border-radius":
        return abs(max(lengths[0], default=0) - max(lengths[1], default=0)) <= _SAME_RADIUS
    return name == "letter-spacing" and abs(sum(lengths[0]) - sum(lengths[1])) < _SAME_TRACKING
