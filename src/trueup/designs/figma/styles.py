"""Figma's paints, strokes and effects, as its REST API spells them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from trueup.core.color import Color
from trueup.core.scene import Shadow
from trueup.designs.layers.bitmaps import Bitmap, Fit
from trueup.designs.layers.guards import Json, number, share
from trueup.designs.layers.library import BLEND_MODES
from trueup.designs.layers.model import Paint, Photo, Ramp, Stroke, Warn, blended, lost_picture
from trueup.designs.layers.outlines import Matrix, Outline

Bitmaps = Callable[[str], Bitmap | None]
"""Finds an image fill's picture by its reference."""

_FITS: dict[str, Fit] = {"FILL": "cover", "FIT": "contain", "TILE": "tile", "STRETCH": "stretch"}
_RAMPS: dict[str, Literal["linear", "angular"]] = {"GRADIENT_LINEAR": "linear", "GRADIENT_ANGULAR": "angular"}


def color_of(color: Json, opacity: float = 1) -> Color:
    return Color.from_rgb((255 * share(color.get(c), 0) for c in "rgb"), round(share(color.get("a")) * opacity, 3))


def matrix_of(rows: list[list[float]]) -> Matrix:
    (a, c, x), (b, d, y) = rows
    return Matrix(*map(number, (a, b, c, d, x, y)))


def outline_of(paths: list[Json]) -> Outline:
    outlines = [
        path.get("outline") or Outline.parse(path["path"], path.get("windingRule") == "EVENODD") for path in paths
    ]
    commands = tuple(command for outline in outlines for command in outline.commands)
    return Outline(commands, any(outline.even_odd for outline in outlines))


def visible(entries: list[Json] | None) -> list[Json]:
    return [entry for entry in entries or () if entry.get("visible", True)]


@dataclass(frozen=True)
class FigmaStyler:
    """Converts the styles of one layer."""

    name: str
    width: float
    height: float
    bitmaps: Bitmaps
    warn: Warn

    def paints(self, paints: list[Json] | None) -> tuple[Paint, ...]:
        made = ((self._paint(paint), paint.get("blendMode")) for paint in visible(paints))
        return tuple(blended(paint, self.blend(mode)) for paint, mode in made if paint)

    def strokes(self, node: Json, *, area: bool) -> tuple[Stroke, ...]:
        width, sides = number(node.get("strokeWeight"), 1), None
        if each := node.get("individualStrokeWeights"):
            top, right, bottom, left = (max(0, number(each.get(side))) for side in ("top", "right", "bottom", "left"))
            width, sides = max(top, right, bottom, left), (top, right, bottom, left)
        if width <= 0:
            return ()
        return tuple(
            Stroke(
                paint,
                width,
                {"INSIDE": 0, "OUTSIDE": 1}.get(node.get("strokeAlign", ""), 0.5),
                sides,
                tuple(abs(number(dash)) for dash in node.get("strokeDashes") or ()),
                {"ROUND": "round", "SQUARE": "square"}.get(node.get("strokeCap", ""), "butt"),
                {"ROUND": "round", "BEVEL": "bevel"}.get(node.get("strokeJoin", ""), "miter"),
                outline_of(node["strokeGeometry"]) if area and node.get("strokeGeometry") else None,
            )
            for paint in self.paints(node.get("strokes"))
        )

    def effects(self, effects: list[Json] | None) -> tuple[tuple[Shadow, ...], float]:
        """The shadows, and the blur."""
        shadows, blur = [], 0.0
        for effect in visible(effects):
            kind, radius = effect["type"], max(0, number(effect.get("radius")))
            if kind in ("DROP_SHADOW", "INNER_SHADOW"):
                x, y = (number(effect.get("offset", {}).get(axis)) for axis in "xy")
                spread = number(effect.get("spread"))
                shadows.append(Shadow(color_of(effect["color"]), x, y, radius, spread, kind == "INNER_SHADOW"))
            elif kind in ("LAYER_BLUR", "FOREGROUND_BLUR"):
                blur = radius / 2
                if "PROGRESSIVE" in (effect.get("blurType"), effect.get("blurOpType")):
                    self.warn(f'The progressive blur of "{self.name}" is drawn as an even one.')
            else:
                self.warn(f'"{self.name}" has an effect that is not drawn: {_spoken(kind)}.')
        return tuple(shadows), blur

    def blend(self, mode: str | None) -> str:
        blend = _spoken(mode or "NORMAL").replace(" ", "-")
        if blend not in (*BLEND_MODES, "pass-through"):
            self.warn(f'"{self.name}" has a blend mode that is not drawn: {blend}.')
        return blend if blend in BLEND_MODES else "normal"

    def _paint(self, paint: Json) -> Color | Ramp | Photo | None:
        kind, opacity = paint["type"], share(paint.get("opacity"))
        if kind == "SOLID":
            return color_of(paint["color"], opacity)
        if kind == "IMAGE":
            return self._photo(paint, opacity)
        if not kind.startswith("GRADIENT_"):
            self.warn(f'"{self.name}" has a fill that is not drawn: {_spoken(kind)}.')
            return None
        if kind == "GRADIENT_DIAMOND":
            self.warn(f'The diamond gradient of "{self.name}" is drawn as a radial one.')
        stops = [(share(stop["position"]), color_of(stop["color"], opacity)) for stop in paint["gradientStops"]]
        (x, y), end, side = ((number(p["x"]), number(p["y"])) for p in paint["gradientHandlePositions"])
        matrix = Matrix(self.width, 0, 0, self.height) @ Matrix(end[0] - x, end[1] - y, side[0] - x, side[1] - y, x, y)
        stops.sort(key=lambda stop: stop[0])
        return Ramp(tuple(stops), matrix, _RAMPS.get(kind, "radial")) if matrix.scale and stops[1:] else stops[0][1]

    def _photo(self, paint: Json, opacity: float) -> Color | Photo:
        bitmap = self.bitmaps(paint.get("imageRef") or "")
        if bitmap is None:
            return lost_picture(self.name, opacity, self.warn)
        if any((paint.get("filters") or {}).values()):
            self.warn(f'The colour adjustments of the picture in "{self.name}" are not drawn.')
        fit, tile = _FITS.get(paint.get("scaleMode", ""), "cover"), number(paint.get("scalingFactor"), 1)
        matrix = bitmap.placed(self.width, self.height, fit, tile_scale=tile, turn=number(paint.get("rotation")))
        if fit == "stretch" and paint.get("imageTransform"):
            matrix = Matrix(self.width, 0, 0, self.height) @ matrix_of(paint["imageTransform"]).inverse()
        return Photo(bitmap, matrix, opacity, fit == "tile")


def _spoken(constant: str) -> str:
    return constant.lower().replace("_", " ")
