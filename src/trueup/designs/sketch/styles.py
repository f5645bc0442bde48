"""Sketch's fills, borders, shadows and blurs."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from trueup.core.color import Color
from trueup.core.scene import Shadow
from trueup.designs.layers.bitmaps import Bitmap, Fit
from trueup.designs.layers.guards import Json, number, share
from trueup.designs.layers.library import BLEND_MODES
from trueup.designs.layers.model import Blended, Paint, Photo, Ramp, Stroke, Warn, bare, blended, lost_picture
from trueup.designs.layers.outlines import Matrix, Point

Bitmaps = Callable[[Json], Bitmap | None]
"""Finds the picture that a file reference names."""

_FITS: dict[int, Fit] = {0: "tile", 1: "cover", 2: "stretch", 3: "contain"}
_COLOR, _GRADIENT, _PATTERN = 0, 1, 4


def color_of(color: Json, opacity: float = 1) -> Color:
    channels = (255 * share(color.get(channel), 0) for channel in ("red", "green", "blue"))
    return Color.from_rgb(channels, round(share(color.get("alpha")) * opacity, 3))


def numbers_in(text: str) -> list[float]:
    """Of a point or a rectangle, which Sketch writes like "{0.5, 1}"."""
    return [number(float(value)) for value in re.findall(r"[^\s{},]+", text)]


def enabled(entries: list[Json] | None) -> list[Json]:
    return [entry for entry in entries or () if entry.get("isEnabled", True)]


@dataclass(frozen=True)
class SketchStyler:
    """Converts the style of one layer."""

    name: str
    width: float
    height: float
    bitmaps: Bitmaps
    warn: Warn

    def point(self, text: str) -> Point:
        x, y = numbers_in(text)
        return x * self.width, y * self.height

    def fills(self, style: Json) -> tuple[Paint, ...]:
        return tuple(paint for fill in enabled(style.get("fills")) if (paint := self._paint(fill)))

    def coated(self, photo: Paint, style: Json) -> tuple[Paint, ...]:
        """A bitmap layer's picture under its fills. Plain colours spare what is transparent in it."""
        controls = style.get("colorControls") or {}
        usual = {"brightness": 0, "contrast": 1, "hue": 0, "saturation": 1}
        if controls.get("isEnabled") and any(controls.get(key, value) != value for key, value in usual.items()):
            self.warn(f'The colour adjustments of "{self.name}" are not drawn.')
        fills = list(self.fills(style))
        while fills and isinstance(photo, Photo) and isinstance(color := bare(fills[0]), Color):
            mode = coat.mode if isinstance(coat := fills.pop(0), Blended) else "normal"
            photo = replace(photo, bitmap=photo.bitmap.coated(color, mode))
        return (photo, *fills)

    def strokes(self, style: Json, *, closed: bool = True) -> tuple[Stroke, ...]:
        options = style.get("borderOptions") or {}
        if not closed and (style.get("startMarkerType") or style.get("endMarkerType")):
            self.warn(f'The arrowheads of "{self.name}" are not drawn.')
        return tuple(
            Stroke(
                paint,
                number(border.get("thickness"), 1),
                {1: 0, 2: 1}.get(border.get("position", 0), 0.5) if closed else 0.5,
                dashes=tuple(abs(number(dash)) for dash in options.get("dashPattern") or ()),
                cap={1: "round", 2: "square"}.get(options.get("lineCapStyle", 0), "butt"),
                join={1: "round", 2: "bevel"}.get(options.get("lineJoinStyle", 0), "miter"),
            )
            for border in enabled(style.get("borders"))
            if number(border.get("thickness"), 1) > 0 and (paint := self._paint(border))
        )

    def shadows(self, style: Json) -> tuple[Shadow, ...]:
        return tuple(
            Shadow(
                color_of(shadow["color"]),
                number(shadow.get("offsetX")),
                number(shadow.get("offsetY")),
                max(0, number(shadow.get("blurRadius"))),
                number(shadow.get("spread")),
                key == "innerShadows" or bool(shadow.get("isInnerShadow")),
            )
            for key in ("shadows", "innerShadows")
            for shadow in enabled(style.get(key))
        )

    def blur(self, style: Json) -> float:
        radius = 0.0
        for blur in enabled(style.get("blurs") or ([style["blur"]] if style.get("blur") else [])):
            if blur.get("type", 0) == 0:
                radius = max(0, number(blur.get("radius")))
            else:
                kind = {1: "motion", 2: "zoom", 3: "background"}.get(blur["type"], "glass")
                self.warn(f'"{self.name}" has an effect that is not drawn: {kind} blur.')
        return radius

    def blend(self, style: Json) -> str:
        mode = (style.get("contextSettings") or {}).get("blendMode", 0)
        if mode in range(len(BLEND_MODES)):
            return list(BLEND_MODES)[int(mode)]
        self.warn(f'"{self.name}" has a blend mode that is not drawn.')
        return "normal"

    def photo(self, reference: Json | None, fit: Fit, opacity: float = 1, tile_scale: float = 1) -> Color | Photo:
        bitmap = self.bitmaps(reference) if reference else None
        if bitmap is None:
            return lost_picture(self.name, opacity, self.warn)
        return Photo(bitmap, bitmap.placed(self.width, self.height, fit, tile_scale=tile_scale), opacity, fit == "tile")

    def _paint(self, fill: Json) -> Paint | None:
        kind, context = fill.get("fillType", _COLOR), fill.get("contextSettings") or {}
        opacity = share(context.get("opacity"))
        if kind == _COLOR:
            return blended(color_of(fill["color"], opacity), self.blend(fill))
        if kind == _PATTERN:
            fit, scale = _FITS.get(fill.get("patternFillType", 1), "cover"), number(fill.get("patternTileScale"), 1)
            return blended(self.photo(fill.get("image"), fit, opacity, scale), self.blend(fill))
        if kind == _GRADIENT:
            return blended(self._ramp(fill["gradient"], opacity), self.blend(fill))
        self.warn(f'"{self.name}" has a fill that is not drawn: noise.')
        return None

    def _ramp(self, gradient: Json, opacity: float) -> Color | Ramp:
        stops = [(share(stop["position"]), color_of(stop["color"], opacity)) for stop in gradient["stops"]]
        stops.sort(key=lambda stop: stop[0])
        kind = gradient.get("gradientType", 0)
        if kind == 2 and stops[1:]:
            return Ramp(tuple(stops), Matrix(x=self.width / 2, y=self.height / 2), "angular")
        (x, y), (end_x, end_y) = self.point(gradient["from"]), self.point(gradient["to"])
        across = (number(gradient.get("elipseLength")) or 1) if kind == 1 else 1
        matrix = Matrix(end_x - x, end_y - y, (y - end_y) * across, (end_x - x) * across, x, y)
        return (
            Ramp(tuple(stops), matrix, "radial" if kind == 1 else "linear")
            if matrix.scale and stops[1:]
            else stops[0][1]
        )
