"""Layers, as design tools think of them. A layer's geometry is in its own space, from its top left."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import AutoLayout, LayerPlacement, Shadow
from trueup.designs.layers.bitmaps import Bitmap
from trueup.designs.layers.outlines import Matrix, Outline, Sides
from trueup.text.text_frame import TextFrame

NO_SIDES: Sides = (0, 0, 0, 0)


@dataclass(frozen=True)
class Ramp:
    """A gradient. In its own space it runs from x = 0 to 1, out to a radius of 1, or clockwise from the x axis."""

    stops: tuple[tuple[float, Color], ...]
    matrix: Matrix
    kind: Literal["linear", "radial", "angular"] = "linear"


@dataclass(frozen=True)
class Photo:
    bitmap: Bitmap
    matrix: Matrix
    """Takes the unit square to where the whole bitmap lies."""
    opacity: float = 1
    tiled: bool = False


@dataclass(frozen=True)
class Blended:
    paint: Color | Ramp | Photo
    mode: str


Paint = Color | Ramp | Photo | Blended


def bare(paint: Paint) -> Color | Ramp | Photo:
    return paint.paint if isinstance(paint, Blended) else paint


def blended(paint: Color | Ramp | Photo, mode: str) -> Paint:
    return paint if mode == "normal" else Blended(paint, mode)


@dataclass(frozen=True)
class Stroke:
    paint: Paint
    width: float
    outside: float = 0.5
    """The share of its width that lies outside the shape: 0, 0.5 or 1."""
    sides: Sides | None = None
    """A box's own width for its top, right, bottom and left."""
    dashes: tuple[float, ...] = ()
    cap: str = "butt"
    join: str = "miter"
    area: Outline | None = None
    """What it covers, where the file has worked that out. Twice as wide unless it is centred."""


class Region(NamedTuple):
    outline: Outline
    fills: tuple[Paint, ...] | None = None
    """In place of the layer's."""


@dataclass(frozen=True)
class Link:
    action: Literal["navigate", "overlay", "close", "back", "url", "hover"]
    target: str = ""
    """A frame's id, or a URL."""
    variant: "Layer | None" = None


@dataclass(eq=False)
class Layer:
    name: str
    width: float
    height: float
    matrix: Matrix = field(default_factory=Matrix)
    """From its own space to its parent's."""
    shape: Literal["box", "ellipse", "path"] = "box"
    radii: Sides = NO_SIDES
    regions: tuple[Region, ...] = ()
    """A path's geometry."""
    fills: tuple[Paint, ...] = ()
    strokes: tuple[Stroke, ...] = ()
    shadows: tuple[Shadow, ...] = ()
    blur: float = 0
    """A standard deviation."""
    opacity: float = 1
    blend: str = "normal"
    clips: bool = False
    mask: "Layer | None" = None
    """Shows the children only where it paints. It lies in the same space as they do."""
    mask_by: Literal["outline", "alpha", "luminance"] = "outline"
    text: TextFrame | None = None
    children: list["Layer"] = field(default_factory=list)
    layout: AutoLayout | None = None
    placement: LayerPlacement | None = None
    """Its box is in the layer's own space."""
    component: str = ""
    variant: tuple[tuple[str, str], ...] = ()
    links: tuple[Link, ...] = ()

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def paints(self) -> list[Paint]:
        own = (paint for region in self.regions for paint in region.fills or ())
        return [*self.fills, *own, *(stroke.paint for stroke in self.strokes)]

    @property
    def corners(self) -> Sides:
        """The radii as drawn: no two on one side add up to more than its length."""
        a, b, c, d = (max(0.0, radius) for radius in self.radii)
        sides = ((self.width, a + b), (self.height, b + c), (self.width, c + d), (self.height, d + a))
        fit = min([1.0, *(length / both for length, both in sides if both)])
        return a * fit, b * fit, c * fit, d * fit

    def outline(self, grown: float = 0) -> Outline:
        """Its edge. That of a box or an ellipse can be moved outwards."""
        if self.shape == "path":
            commands = tuple(command for region in self.regions for command in region.outline.commands)
            return Outline(commands, any(region.outline.even_odd for region in self.regions))
        box = self.box.grown(grown)
        if self.shape == "ellipse":
            return Outline.rounded(box, (box.width / 2,) * 4, (box.height / 2,) * 4)
        a, b, c, d = (max(0.0, radius + grown) if radius else 0.0 for radius in self.corners)
        return Outline.rounded(box, (a, b, c, d))

    def walk(self, *, hidden: bool = False) -> Iterator["Layer"]:
        """This layer and all below it; with `hidden`, also masks and hover variants."""
        stack = [self]
        while stack:
            layer = stack.pop()
            yield layer
            stack.extend(reversed(layer.children))
            if hidden:
                stack.extend(extra for extra in (layer.mask, *(link.variant for link in layer.links)) if extra)


Warn = Callable[[str], None]


@dataclass(frozen=True)
class LayerItem:
    """Something that lies directly on a page. It is converted only when it is asked for."""

    id: str
    name: str
    kind: Literal["frame", "component", "loose"]
    convert: Callable[[Warn], Layer]
    page: str = ""
    starts_flow: bool = False


@dataclass(frozen=True)
class Document:
    items: Sequence[LayerItem]
    tokens: Mapping[str, str]


def lost_picture(name: str, opacity: float, warn: Warn) -> Color:
    warn(f'The picture in "{name}" is missing or damaged, so grey stands in for it.')
    return Color(204, 204, 204, opacity)
