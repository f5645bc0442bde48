"""Sketch's layers to ours, with each symbol instance unfolded from its master."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.designs.layers.guards import Json, LayerBudget, number, share, words
from trueup.designs.layers.model import Layer, Link, Photo, Region, Warn, bare
from trueup.designs.layers.outlines import Matrix, Operation, Outline
from trueup.designs.sketch import shapes
from trueup.designs.sketch.layout import layout_of, placement_of
from trueup.designs.sketch.styles import Bitmaps, SketchStyler, color_of
from trueup.designs.sketch.text import text_frame_of

Overrides = Mapping[str, Any]
"""Values by names like "INSTANCE/LAYER_stringValue": a path of ids, and a property."""

_SHAPES = ("rectangle", "oval", "shapePath", "star", "polygon", "triangle", "shapeGroup")
_OPERATIONS: dict[int, Operation] = {0: "Union", 1: "Difference", 2: "Intersect", 3: "XOR"}
_NO_CLIPPING = 2
_SMOOTH_CORNERS = 2


def is_frame(layer: Json) -> bool:
    """Since 2025, Sketch saves what was an artboard as a group that behaves as a frame or a graphic."""
    return layer["_class"] == "artboard" or (layer["_class"] == "group" and layer.get("groupBehavior") in (1, 2))


@dataclass(frozen=True)
class SketchConverter:
    masters: Mapping[str, Json]
    shared_styles: Mapping[str, Json]
    overlays: frozenset[str]
    """The ids of the artboards that a prototype shows over the screen."""
    bitmaps: Bitmaps
    warn: Warn
    budget: LayerBudget

    def layer(self, given: Json, frame: Box, overrides: Overrides, depth: int = 1) -> Layer:
        self.budget.spend(depth)
        kind, key = given["_class"], given.get("do_objectID", "")
        name = " ".join(words(given.get("name")).split())[:80]
        styler = SketchStyler(name, frame.width, frame.height, self.bitmaps, self.warn)
        swapped = overrides.get(f"{key}_layerStyle") or overrides.get(f"{key}_textStyle")
        style = self.shared_styles.get(swapped or "") or given.get("style")
        style = style or self.shared_styles.get(given.get("sharedStyleID", ""), {})
        layer = Layer(name, frame.width, frame.height, shapes.matrix_of(given, frame))
        layer.opacity = share((style.get("contextSettings") or {}).get("opacity"))
        layer.shadows, layer.blur, layer.blend = styler.shadows(style), styler.blur(style), styler.blend(style)
        layer.links = self._links(given, overrides.get(f"{key}_flowDestination"))
        if given.get("pointRadiusBehaviour") == _SMOOTH_CORNERS and any(shapes.box_radii(given) or ()):
            self.warn(f'The smoothed corners of "{name}" are drawn as plain round ones.')
        if kind == "text":
            layer.text = text_frame_of(given, style, overrides.get(f"{key}_stringValue"), styler)
            if layer.text and (color := overrides.get(f"{key}_textColor")):
                _tint(layer, color_of(color))
        elif kind in _SHAPES:
            self._shape(given, frame, layer, style, depth)
            layer.fills = styler.fills(style)
            layer.strokes = styler.strokes(style, closed=shapes.is_closed(given))
            if image := overrides.get(f"{key}_image"):
                layer.fills = (styler.photo(image, "cover"),)
        elif kind == "bitmap":
            image = overrides.get(f"{key}_image")
            photo = styler.photo(image, "cover") if image else styler.photo(given.get("image"), "stretch")
            layer.fills, layer.strokes = styler.coated(photo, style), styler.strokes(style)
        elif kind == "symbolInstance":
            self._instance(given, layer, styler, overrides, depth)
        elif kind in ("group", "artboard", "symbolMaster"):
            self._container(given, layer, styler, overrides, depth)
            layer.component = name if kind == "symbolMaster" else ""
        elif kind not in ("slice", "MSImmutableHotspotLayer"):
            self.warn(f'"{name}" is a kind of layer that is not drawn: {words(kind)[:40]}.')
        if kind == "symbolInstance" or (kind == "group" and not is_frame(given)):
            tint = overrides.get(f"{key}_fillColor")
            for paint in [color_of(tint)] if tint else styler.fills(style)[-1:]:
                if isinstance(paint, Color):
                    _tint(layer, paint)
        return layer

    def _instance(self, given: Json, layer: Layer, styler: SketchStyler, outer: Overrides, depth: int) -> None:
        key = given.get("do_objectID", "")
        symbol = outer.get(f"{key}_symbolID", given["symbolID"])
        master = self.masters.get(symbol)
        if master is None:
            if symbol:  # An empty one is the override "no symbol".
                self.warn(f'The symbol of "{layer.name}" is not in the file, so it is drawn empty.')
            return
        overrides = {entry["overrideName"]: entry["value"] for entry in given.get("overrideValues") or ()}
        overrides |= {name.removeprefix(f"{key}/"): v for name, v in outer.items() if name.startswith(f"{key}/")}
        scale = number(given.get("scale"), 1) or 1
        inner = layer if scale == 1 else Layer(layer.name, layer.width / scale, layer.height / scale)
        self._container(master, inner, replace(styler, width=inner.width, height=inner.height), overrides, depth, True)
        if inner is not layer:
            inner.matrix, layer.children = Matrix(scale, 0, 0, scale), [inner]
        layer.component = " ".join(words(master.get("name")).split())

    def _container(
        self, given: Json, layer: Layer, styler: SketchStyler, overrides: Overrides, depth: int, instance: bool = False
    ) -> None:
        if is_frame(given) or given["_class"] == "symbolMaster":
            style, modern = given.get("style") or {}, given.get("groupBehavior") in (1, 2)
            layer.clips = given.get("clippingBehavior") != _NO_CLIPPING and (modern or not instance)
            if given.get("hasBackgroundColor") and (
                not instance or given.get("includeBackgroundColorInInstance", True)
            ):
                layer.fills = (color_of(given["backgroundColor"]),)
            if modern:
                layer.fills, layer.strokes = styler.fills(style) or layer.fills, styler.strokes(style)
                layer.radii = shapes.box_radii(given) or layer.radii
                layer.shadows += styler.shadows(style) if instance else ()
        layer.layout = layout_of(given)
        before, into = shapes.frame_of(given), layer.children
        for child in given.get("layers") or ():
            if child.get("shouldBreakMaskChain"):
                into = layer.children
            if not overrides.get(f"{child.get('do_objectID')}_isVisible", child.get("isVisible", True)):
                continue
            made = self.layer(child, shapes.resized(child, before, layer.box), overrides, depth + 1)
            made.placement = placement_of(child, made.box, in_stack=layer.layout is not None)
            if child.get("hasClippingMask"):
                by_alpha = child.get("clippingMaskMode") == 1
                masked = Layer(
                    made.name, layer.width, layer.height, mask=made, mask_by="alpha" if by_alpha else "outline"
                )
                layer.children += [masked] if by_alpha else [replace(made), masked]
                into = masked.children
            else:
                into.append(made)

    def _shape(self, given: Json, frame: Box, layer: Layer, style: Json, depth: int) -> None:
        parts = given.get("layers") or []
        lone = parts[0] if len(parts) == 1 and not parts[0].get("rotation") and "layers" not in parts[0] else None
        simple = (
            lone if lone and shapes.frame_of(lone).iou(shapes.frame_of(given)._replace(x=0, y=0)) > 0.999 else given
        )
        if simple["_class"] == "oval" and not simple.get("edited"):
            layer.shape = "ellipse"
        elif simple["_class"] != "shapeGroup" and (radii := shapes.box_radii(simple)):
            layer.radii = radii
        else:
            even_odd = style.get("windingRule", given.get("windingRule", 1)) == 1
            layer.shape, layer.regions = "path", (Region(self._outline(given, frame, even_odd, depth)),)

    def _outline(self, given: Json, frame: Box, even_odd: bool, depth: int) -> Outline:
        self.budget.spend(depth)
        if given["_class"] != "shapeGroup":
            if "points" in given or "path" in given:
                return replace(shapes.outline_of(given, frame), even_odd=even_odd)
            plain = Layer("", frame.width, frame.height, shape="ellipse" if given["_class"] == "oval" else "box")
            return replace(plain, radii=shapes.box_radii(given) or plain.radii).outline()
        whole = Outline((), even_odd)
        for part in given.get("layers") or ():
            if part.get("isVisible", True):
                box = shapes.resized(part, shapes.frame_of(given), frame)
                outline = self._outline(part, box, even_odd, depth + 1).transformed(shapes.matrix_of(part, box))
                operation = _OPERATIONS.get(part.get("booleanOperation", -1)) if whole.commands else None
                combined = whole.combined(outline, operation) if operation else None
                if operation and combined is None:
                    self.warn(f'The parts of "{words(given.get("name"))}" could not be combined, and overlap.')
                whole = combined or whole.joined(outline)
        return whole

    def _links(self, given: Json, override: str | None) -> tuple[Link, ...]:
        flow = given.get("flow") or {}
        target = words(flow.get("destinationArtboardID") if override is None else override)
        if target == "back":
            return (Link("back"),)
        return (Link("overlay" if target in self.overlays else "navigate", target),) if target else ()


def _tint(root: Layer, color: Color) -> None:
    """A fill on a group or an instance recolours what is in it, keeping each part's transparency."""

    def tinted(paint: object) -> Color:
        return color._replace(alpha=color.alpha * (paint.alpha if isinstance(paint, Color) else 1))

    for layer in root.walk():
        layer.fills = tuple(paint if isinstance(bare(paint), Photo) else tinted(paint) for paint in layer.fills)
        layer.strokes = tuple(replace(stroke, paint=tinted(stroke.paint)) for stroke in layer.strokes)
        if layer.text:
            runs = (replace(run, style=replace(run.style, color=tinted(run.style.color))) for run in layer.text.runs)
            layer.text = replace(layer.text, runs=tuple(runs))
