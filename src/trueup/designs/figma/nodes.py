"""Figma's nodes, as its REST API spells them, to layers. A `.fig` file is first put in the same form."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from trueup.core.geometry import Box
from trueup.designs.figma.layout import layout_of, placement_of
from trueup.designs.figma.styles import Bitmaps, FigmaStyler, matrix_of, outline_of, visible
from trueup.designs.figma.text import text_frame_of
from trueup.designs.layers.guards import Json, LayerBudget, number, share, words
from trueup.designs.layers.model import Layer, Link, Region, Warn
from trueup.designs.layers.outlines import Matrix, Outline

_BOXES = ("FRAME", "GROUP", "COMPONENT", "COMPONENT_SET", "INSTANCE", "SECTION", "RECTANGLE", "SLOT", "SLIDE")
_ON_IT = 0.9
"""The share of a text's box that must be inside a shape's."""
_HOVERS = ("ON_HOVER", "MOUSE_ENTER", "MOUSE_IN")
_CLICKS = ("ON_CLICK", "ON_PRESS", "MOUSE_DOWN", "MOUSE_UP")
_MASKS: dict[str, Literal["outline", "alpha", "luminance"]] = {
    "ALPHA": "alpha",
    "VECTOR": "outline",
    "OUTLINE": "outline",
    "LUMINANCE": "luminance",
}


@dataclass(frozen=True)
class FigmaConverter:
    bitmaps: Bitmaps
    component_names: Callable[[str], tuple[str, str]]
    """For a component's id, the name of its set, which is empty if it is in none, and its own."""
    variant: Callable[[Json, str], Json | None]
    """An instance as it is when it changes to the component with this id."""
    warn: Warn
    budget: LayerBudget
    hovering: bool = False

    def layer(self, node: Json, parent: Matrix, depth: int = 1) -> Layer:
        """`parent` takes the space that the node lies in to its page's."""
        self.budget.spend(depth)
        kind, name = node["type"], " ".join(words(node.get("name")).split())[:80]
        width, height, absolute = _geometry(node, parent)
        styler = FigmaStyler(name, width, height, self.bitmaps, self.warn)
        layer = Layer(name, width, height, parent.inverse() @ absolute, opacity=share(node.get("opacity")))
        layer.shadows, layer.blur = styler.effects(node.get("effects"))
        layer.blend = styler.blend(node.get("blendMode"))
        layer.links = tuple(self._links(node, layer, depth))
        if kind in ("INSTANCE", "COMPONENT"):
            group, own = self.component_names(node.get("componentId") or node["id"])
            settings = (setting.partition("=") for setting in own.split(",") if group and "=" in setting)
            layer.component, layer.variant = group or own, tuple((key.strip(), to.strip()) for key, _, to in settings)
        self._warn_of_losses(node, name, depth)
        if node.get("lostComponent"):
            self.warn(f'The component of "{name}" is not in the file, so it is drawn empty.')
        if kind == "TEXT":
            layer.text = text_frame_of(node, styler)
            if visible(node.get("strokes")):
                self.warn(f'The outline around the text "{name}" is not drawn.')
            return layer
        self._shape(node, layer, styler)
        if kind != "BOOLEAN_OPERATION" or not layer.regions:
            layer.clips, layer.layout = bool(node.get("clipsContent")), layout_of(node)
            children = [child for child in visible(node.get("children")) if child["type"] != "SLICE"]
            if layer.layout and node.get("itemReverseZIndex"):
                children.reverse()
            into, deeper = layer.children, depth + 1
            for index, child in enumerate(children):
                if _lacks_outline(child) and _lies_under_text(child, children[index + 1 :]):
                    made = self.layer(child | {"type": "RECTANGLE"}, absolute, deeper)
                    self.warn(f'The file has no outline for "{made.name}", so a box stands in for it under its text.')
                else:
                    made = self.layer(child, absolute, deeper)
                made.placement = placement_of(child, node, made.box)
                if child.get("isMask"):
                    by = _MASKS.get("OUTLINE" if child.get("isMaskOutline") else child.get("maskType", ""), "alpha")
                    layer.children.append(Layer(made.name, width, height, mask=made, mask_by=by))
                    into, deeper = layer.children[-1].children, depth + 2
                else:
                    into.append(made)
        return layer

    def _warn_of_losses(self, node: Json, name: str, depth: int) -> None:
        if node.get("cornerSmoothing") and (node.get("cornerRadius") or any(node.get("rectangleCornerRadii") or ())):
            self.warn(f'The smoothed corners of "{name}" are drawn as plain round ones.')
        if depth > 1 and node.get("overflowDirection", "NONE") != "NONE":
            self.warn(f'"{name}" scrolls in the prototype. Only what shows at first is kept.')
        if node.get("boundVariables"):
            self.warn(
                "Figma's API does not name a file's variables, so their values are kept but are not tokens. "
                "A .fig file has their names."
            )

    def _shape(self, node: Json, layer: Layer, styler: FigmaStyler) -> None:
        kind, arc = node["type"], node.get("arcData") or {}
        sweep = abs(number(arc.get("endingAngle"), math.tau) - number(arc.get("startingAngle")))
        whole = kind == "ELLIPSE" and sweep > math.tau - 0.01 and not arc.get("innerRadius")
        plain_line = kind == "LINE" and node.get("strokeCap", "NONE") in ("NONE", "ROUND", "SQUARE")
        if kind != "GROUP":
            layer.fills = styler.paints(node.get("fills"))
            layer.strokes = styler.strokes(node, area=kind not in _BOXES and not whole and not plain_line)
        if kind in _BOXES:
            a, b, c, d = map(number, node.get("rectangleCornerRadii") or [node.get("cornerRadius")] * 4)
            layer.radii = (a, b, c, d)
            return
        layer.shape = "ellipse" if whole else "path"
        if plain_line:
            layer.fills, layer.strokes = (), tuple(replace(stroke, outside=0.5) for stroke in layer.strokes)
            half = number(node.get("strokeWeight"), 1) / 2
            cap = half * (node.get("strokeCap", "NONE") != "NONE")
            ends = [(cap, -half), (layer.width - cap, -half)] if layer.height < 0.01 else _diagonal(layer)
            layer.regions = (Region(Outline.through(ends, closed=False)),)
        elif not whole and (node.get("fillGeometry") or node.get("strokeGeometry")):
            table = node.get("fillOverrideTable") or {}
            for path in node.get("fillGeometry") or ():
                own = (table.get(str(path.get("overrideID"))) or {}).get("fills")
                layer.regions += (Region(outline_of([path]), None if own is None else styler.paints(own)),)
        elif not whole:
            self._guess_shape(node, layer)

    def _guess_shape(self, node: Json, layer: Layer) -> None:
        """For a reply that was asked for without geometry, and for kinds of node that have none."""
        kind, cure = node["type"], "" if "size" in node else " Ask the API for geometry=paths."
        if kind in ("REGULAR_POLYGON", "STAR") and cure:
            reach = [1.0] * 3 if kind == "REGULAR_POLYGON" else [1, 0.382] * 5
            turns = [(far, math.tau * index / len(reach)) for index, far in enumerate(reach)]
            corners = [((1 + far * math.sin(a)) / 2, (1 - far * math.cos(a)) / 2) for far, a in turns]
            outline = Outline.through(corners, closed=True).transformed(Matrix(layer.width, 0, 0, layer.height))
            layer.regions = (Region(outline),)
            self.warn(f'The file has no outline for "{layer.name}", so its shape is a guess.{cure}')
        elif min(layer.width, layer.height) < 0.01 and layer.strokes:
            layer.regions = (Region(Outline.through(_diagonal(layer), closed=False)),)
        elif layer.fills or layer.strokes or kind not in ("VECTOR", "BOOLEAN_OPERATION"):
            layer.fills, layer.strokes = (), ()
            self.warn(f'"{layer.name}" ({kind.lower()}) is not drawn: the file has no outline for it.{cure}')

    def _links(self, node: Json, layer: Layer, depth: int) -> list[Link]:
        links = []
        for interaction in node.get("interactions") or ():
            trigger = (interaction.get("trigger") or {}).get("type", "")
            for action in filter(None, interaction.get("actions") or ()):
                kind, how, target = action["type"], action.get("navigation"), action.get("destinationId") or ""
                if trigger in _HOVERS and how == "CHANGE_TO":
                    variant = None if self.hovering else self.variant(node, target)
                    if variant:
                        links.append(
                            Link("hover", variant=replace(self, hovering=True).layer(variant, Matrix(), depth))
                        )
                    elif not self.hovering:
                        self.warn(f'The hover variant of "{layer.name}" is not in the file.')
                elif trigger in _CLICKS and kind in ("BACK", "CLOSE"):
                    links.append(Link("back" if kind == "BACK" else "close"))
                elif trigger in _CLICKS and kind == "URL" and action.get("url"):
                    links.append(Link("url", words(action["url"])))
                elif trigger in _CLICKS and target and how in ("NAVIGATE", "OVERLAY", "SWAP"):
                    links.append(Link("navigate" if how == "NAVIGATE" else "overlay", words(target)))
                elif trigger not in ("MOUSE_LEAVE", "MOUSE_OUT") and (target or kind not in ("NODE", "NONE")):
                    what = f"{trigger}, {how or kind}".lower().replace("_", " ")
                    self.warn(f'A prototype action of "{layer.name}" is left out: {what}.')
        if not node.get("interactions") and node.get("transitionNodeID"):
            links.append(Link("navigate", words(node["transitionNodeID"])))
        if url := ((node.get("style") or {}).get("hyperlink") or {}).get("url"):
            links.append(Link("url", words(url)))
        return links


def _bounds(node: Json) -> Box | None:
    bounds = node.get("absoluteBoundingBox")
    return Box(*(number(bounds[key]) for key in Box._fields)) if bounds else None


def _lacks_outline(node: Json) -> bool:
    return (
        node["type"] == "VECTOR" and "size" not in node and bool(visible(node.get("fills"))) and not node.get("isMask")
    )


def _lies_under_text(shape: Json, later: list[Json]) -> bool:
    """Whether text lies on it that has no other backdrop, and so might not show without it."""
    area, stack = _bounds(shape), list(later)
    while area and stack:
        node = stack.pop()
        if node["type"] == "TEXT" and (box := _bounds(node)) and box.share_inside(area) > _ON_IT:
            return True
        if not visible(node.get("fills")):
            stack += visible(node.get("children"))
    return False


def _geometry(node: Json, parent: Matrix) -> tuple[float, float, Matrix]:
    """A node's width, its height, and the transform from it to its page."""
    box = _bounds(node)
    if "relativeTransform" in node:
        size = node.get("size") or {}
        width, height = abs(number(size.get("x"))), abs(number(size.get("y")))
        matrix = parent @ matrix_of(node["relativeTransform"])
    elif box:
        matrix = parent @ Matrix.turn(math.degrees(number(node.get("rotation"))))
        cos, sin = abs(matrix.a), abs(matrix.b)
        if abs(det := cos * cos - sin * sin) > 0.05:  # The bounds of a turned box give its size, but not near 45°.
            width, height = (box.width * cos - box.height * sin) / det, (box.height * cos - box.width * sin) / det
        else:
            width = height = box.width / (cos + sin)
        width, height = max(0, width), max(0, height)
    else:
        return 0, 0, parent
    if box:  # Bounds are always on the page, whichever ancestor a transform starts from.
        found = matrix.box(Box(0, 0, width, height))
        matrix = Matrix(x=box.center[0] - found.center[0], y=box.center[1] - found.center[1]) @ matrix
    return width, height, matrix


def _diagonal(layer: Layer) -> list[tuple[float, float]]:
    return [(0, 0), (layer.width, layer.height)]
