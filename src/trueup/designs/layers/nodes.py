"""Layers to a Scene's nodes: boxes that CSS can paint, live text, and assets for all the rest."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import cv2

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Asset, Interaction, Kind, LayerPlacement, Node, Picture
from trueup.core.transforms import whole_pixels
from trueup.designs.layers import css
from trueup.designs.layers.artwork import DENSITY, artwork_node, is_artwork, is_mosaic
from trueup.designs.layers.extents import extent
from trueup.designs.layers.model import Blended, Layer, Photo, Warn
from trueup.designs.layers.outlines import Matrix
from trueup.storage.pictures import encode_png
from trueup.text.text_frame import frame_paragraphs

_FAINTEST_INK = 6


@dataclass(frozen=True)
class NodeMaker:
    frame_names: Mapping[str, str]
    """By id, for links."""
    warn: Warn
    assets: bool
    pictures: tuple[Picture, Picture, float] | None = None
    """With text, without, and their scale. They tell which text is hidden behind other layers."""

    def root(self, layer: Layer, view: Box) -> Node:
        node = self._container(layer, Matrix(), view)
        if node.box != view.rounded(2) and (node.border or node.box.iou(view) < 0.98):
            return Node(Kind.GROUP, view, (node,), layer.name, clips=True)
        return replace(node, box=view, clips=True, interactions=self._interactions(layer, Matrix(), view))

    def _node(self, layer: Layer, parent: Matrix, clip: Box) -> Node | None:
        matrix = parent @ layer.matrix
        reach = matrix.box(extent(layer) if extent(layer).area or not layer.links else layer.box)
        if layer.opacity == 0 or not reach.intersection(clip).area:
            return None
        if layer.text and matrix.upright:
            node = self._text(layer, matrix, clip)
        elif _blends_with_backdrop(layer) and self.pictures:
            node = self._drawing(layer, parent, clip, cut=True)
        elif self._needs_drawing(layer, matrix):
            node = self._drawing(layer, parent, clip)
        else:
            node = self._container(layer, matrix, clip)
        if node is None or (node.kind == Kind.GROUP and not node.children and not layer.links):
            return None
        interactions = self._interactions(layer, parent, clip)
        node = replace(node, component=layer.component, variant=layer.variant, placement=_placement(layer, matrix))
        return replace(node, interactions=interactions or node.interactions)

    def _needs_drawing(self, layer: Layer, matrix: Matrix) -> bool:
        paints = bool(layer.fills or layer.strokes)
        if layer.text or layer.blur > 0 or (layer.mask and not _is_plain_mask(layer, matrix)):
            return True
        if not css.is_shape(layer, matrix) and (paints or layer.clips or layer.regions):
            return True
        if not layer.fills and any(not shadow.inset for shadow in layer.shadows):
            return True
        return not paints and (is_artwork(layer, matrix) or is_mosaic(layer.children))

    def _container(self, layer: Layer, matrix: Matrix, clip: Box) -> Node:
        edge = layer.mask or layer
        edge_matrix = matrix @ layer.mask.matrix if layer.mask else matrix
        box, radius = edge_matrix.box(edge.box).rounded(2), css.radius(edge, edge_matrix)
        clips = layer.clips or layer.mask is not None
        inner_clip = clip.intersection(box) if clips else clip
        content = Layer(layer.name, layer.width, layer.height, children=layer.children)
        made: list[Node | None]
        if len(layer.children) > 1 and is_artwork(content, matrix) and not layer.layout:
            made = [self._drawing(content, matrix, inner_clip)]
        else:
            made = []
            for child in layer.children:
                node = self._node(child, matrix, inner_clip)
                covers = node and not child.text and _blends_with_backdrop(child) and self.pictures
                made = _under_cutting(made, node) if node and covers else [*made, node]
        children = [child for child in made if child]
        empty = Layer(layer.name, layer.width, layer.height, shape=layer.shape, radii=layer.radii)
        fill = css.fill(layer, matrix, box)
        if (
            layer.fills
            and fill is None
            and (backdrop := self._backdrop(replace(empty, fills=layer.fills), matrix, clip))
        ):
            children.insert(0, backdrop)
        border, rim = css.border(layer, matrix)
        if (
            layer.strokes
            and not border
            and (rims := self._drawing(replace(empty, strokes=layer.strokes), matrix, clip))
        ):
            children.append(rims)
        fill = None if isinstance(fill, Color) and fill.alpha == 0 else fill
        shadows = css.shadows(layer, matrix)
        kind = Kind.SURFACE if fill or border or shadows else Kind.GROUP
        if kind == Kind.GROUP and not layer.children and len(children) == 1:
            return replace(children[0], opacity=layer.opacity)
        if border and any(child.kind == Kind.IMAGE and child.box == box for child in children):
            # A CSS border lies under the element's content, and a design's lies over it.
            children.append(Node(Kind.SURFACE, box.grown(rim), border=border, radius=css.grown(radius, rim)))
            border, rim = None, 0
        if kind == Kind.GROUP and not clips and not layer.layout and not layer.links and children:
            box = Box.around(child.box for child in children)
        layout = layer.layout if matrix.upright else None
        if layout:
            top, right, bottom, left = (side * matrix.a + rim for side in layout.padding)
            gap, row_gap = layout.gap * matrix.a, layout.row_gap * matrix.a
            layout = replace(layout, gap=gap, row_gap=row_gap, padding=(top, right, bottom, left))
        return Node(
            kind,
            box.grown(rim),
            tuple(children),
            layer.name,
            fill=fill,
            border=border,
            radius=css.grown(radius, rim),
            shadows=shadows,
            opacity=layer.opacity,
            clips=clips and bool(children),
            layout=layout,
        )

    def _text(self, layer: Layer, matrix: Matrix, clip: Box) -> Node | None:
        assert layer.text
        nodes = []
        inkless = not any(glyph.contours for line in layer.text.lines for glyph in line)
        for text in frame_paragraphs(layer.text, matrix.a, matrix.x, matrix.y):
            box = Box.around(line.box for line in text.lines)
            if box.intersection(clip).area and (inkless or self._shows(box.intersection(clip))):
                shadows = css.shadows(layer, matrix)
                nodes.append(Node(Kind.TEXT, box, name=layer.name, text=text, shadows=shadows, opacity=layer.opacity))
        if len(nodes) > 1:
            return Node(Kind.GROUP, Box.around(node.box for node in nodes), tuple(nodes), layer.name)
        return nodes[0] if nodes else None

    def _shows(self, box: Box) -> bool:
        if self.pictures is None:
            return True
        picture, textless, scale = self.pictures
        patch = box.slices(scale)
        return picture[patch].size > 0 and cv2.norm(picture[patch], textless[patch], cv2.NORM_INF) > _FAINTEST_INK

    def _backdrop(self, layer: Layer, matrix: Matrix, clip: Box) -> Node | None:
        """A box's fills as an asset: the photo itself, cropped, where one covers it."""
        photo, box = layer.fills[-1], matrix.box(layer.box).rounded(2)
        if isinstance(photo, Photo) and len(layer.fills) == 1 and photo.opacity == 1 and not photo.tiled:
            placed = matrix @ photo.matrix
            part = placed.inverse().box(box)
            if (
                box.area
                and placed.square
                and min(placed.a, placed.d) > 0.5
                and part.share_inside(Box(0, 0, 1, 1)) > 0.995
            ):
                part = part.intersection(Box(0, 0, 1, 1))
                asset = photo.bitmap.asset(box.width * DENSITY, box.height * DENSITY, part) if self.assets else None
                return Node(Kind.IMAGE, box, name=layer.name, radius=css.radius(layer, matrix), asset=asset)
        return self._drawing(layer, matrix, clip)

    def _drawing(self, layer: Layer, parent: Matrix, clip: Box, *, cut: bool = False) -> Node | None:
        """The layer as one asset, under whatever text in it can stay text. `cut` takes it from the frame's picture."""
        exact = (parent @ layer.matrix).box(extent(layer)).intersection(clip).rounded(2)
        if not exact.area:
            return None
        box = whole_pixels(exact)
        live, drawn = self._texts_in(layer, parent, clip.intersection(box), 1)
        if drawn:
            self.warn(f'The text of "{layer.name}" is turned or mirrored, so it becomes a drawing.')
        if cut and self.pictures:
            pixels = self.pictures[1][box.slices(self.pictures[2])]
            asset = Asset(encode_png(pixels), "png") if self.assets and pixels.size else None
            nodes = [Node(Kind.IMAGE, box, name=layer.name, asset=asset), *live]
        else:
            art = artwork_node(layer, parent, box, with_asset=self.assets)
            nodes = [replace(art, name=" ".join(drawn) or layer.name), *live] if art else live
        return Node(Kind.GROUP, box, tuple(nodes), layer.name) if live else next(iter(nodes), None)

    def _texts_in(self, layer: Layer, parent: Matrix, clip: Box, opacity: float) -> tuple[list[Node], list[str]]:
        matrix, opacity = parent @ layer.matrix, opacity * layer.opacity
        if layer.text and not matrix.upright:
            return [], layer.text.content.split()
        if layer.text:
            node = self._text(replace(layer, opacity=opacity), matrix, clip)
            return [replace(node, interactions=self._interactions(layer, parent, clip))] if node else [], []
        found = [self._texts_in(child, matrix, clip, opacity) for child in layer.children]
        return [node for nodes, _ in found for node in nodes], [word for _, drawn in found for word in drawn]

    def _interactions(self, layer: Layer, parent: Matrix, clip: Box) -> tuple[Interaction, ...]:
        found = []
        for link in layer.links:
            if link.variant:
                variant = replace(link.variant, matrix=layer.matrix, links=())
                if node := replace(self, pictures=None)._node(variant, parent, clip):
                    found.append(Interaction("hover", variant=node))
            elif link.action not in ("navigate", "overlay"):
                found.append(Interaction(link.action, link.target))
            elif link.target in self.frame_names:
                found.append(Interaction(link.action, self.frame_names[link.target]))
            else:
                self.warn(f'"{layer.name}" links to something that is not a frame of this file.')
        return tuple(found)


def _placement(layer: Layer, matrix: Matrix) -> LayerPlacement | None:
    if not (stated := layer.placement):
        return None

    def scaled(limit: float | None) -> float | None:
        return limit and limit * matrix.scale

    return replace(
        stated,
        box=matrix.box(layer.box).rounded(2),
        min_width=scaled(stated.min_width),
        max_width=scaled(stated.max_width),
        min_height=scaled(stated.min_height),
        max_height=scaled(stated.max_height),
    )


def _blends_with_backdrop(layer: Layer) -> bool:
    """A Scene has no blend modes, so what such a layer shows is cut from the picture."""
    return layer.blend != "normal" or bool(layer.fills and isinstance(layer.fills[0], Blended))


def _under_cutting(earlier: list[Node | None], cutting: Node) -> list[Node | None]:
    """A cutting already shows the layers under it, but not their text, which has to rise above it."""
    nodes = [node for node in earlier if node]
    hidden = [node for node in nodes if node.box.share_inside(cutting.box) > 0.99]
    texts = [inner for node in hidden for inner in node.walk() if inner.text]
    return [*(node for node in nodes if not any(node is other for other in hidden)), cutting, *texts]


def _is_plain_mask(layer: Layer, matrix: Matrix) -> bool:
    mask = layer.mask
    assert mask
    color = css.flat_color(mask.fills)
    solid = layer.mask_by == "alpha" and color is not None and color.alpha == mask.opacity == 1 and not mask.blur
    plain = css.is_shape(mask, matrix @ mask.matrix) and not mask.children and not mask.text
    return plain and (solid or layer.mask_by == "outline")
