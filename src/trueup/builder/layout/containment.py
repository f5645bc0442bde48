"""A Scene as blocks, each inside the surface or picture that it lies on. Only geometry is trusted."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.borders import with_borders
from trueup.builder.layout.file_tables import adopt_file_tables
from trueup.builder.layout.marks import without_inline_icons, without_marks
from trueup.builder.layout.strips import by_height
from trueup.builder.layout.text_blocks import paragraphs_of
from trueup.core.color import WHITE, Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Origin, Run, Scene
from trueup.text.stand_ins import stand_in_families

_HELD = 0.8
"""The share of a block that must lie on another to be its child."""
_BAND, _OVERHANG = 0.95, 0.4
"""A surface with this share of the page's width holds a photo or a card that has only the second share on it."""
_KEPT_ROLES = ("table", "figure", "button", "link")


def nest(scene: Scene) -> Block:
    nodes = list(_painted(scene.root, scene.box, 1, scene.origin is not Origin.PAGE))
    if scene.origin is Origin.PICTURE:
        nodes = with_borders(_with_shared_radii(nodes))
    families = stand_in_families(node.text for node in nodes if node.text)
    blocks: list[Block] = []
    for node in nodes:
        if node.text:
            blocks += [Block.of_text(paragraph, node) for paragraph in paragraphs_of(node.text, families)]
        else:
            blocks.append(Block(node.box, node))
    root = Block(scene.box, Node(Kind.SURFACE, scene.box, fill=_canvas(scene, nodes)))
    _adopt(root, without_inline_icons(without_marks(blocks)), layered=scene.origin is Origin.FILE)
    _simplify(root, WHITE)
    _adopt_badges(root)
    _share_line_heights(root)
    adopt_file_tables(root, scene)
    return root


def _canvas(scene: Scene, nodes: list[Node]) -> Color:
    """The colour where no node paints."""
    bare = np.ones(scene.picture[::8, ::8].shape[:2], bool)
    for node in (node for node in nodes if node.fill or node.kind not in (Kind.GROUP, Kind.SURFACE)):
        bare[node.box.slices(scene.scale / 8)] = False
    if scene.origin is Origin.SKETCH and isinstance(scene.root.fill, Color):
        return scene.root.fill
    if not bare.any():
        return WHITE
    return Color.from_rgb(np.median(scene.picture[::8, ::8][bare], axis=0))


def _painted(node: Node, clip: Box, opacity: float, groups: bool) -> Iterator[Node]:
    """Each node that shows, with no children and on whole pixels. A design file's own frames stay, as hints."""
    shown = node.box.intersection(clip)
    opacity *= node.opacity
    if node.text:
        if node.box.share_inside(clip) > 0.3:
            runs, overflow = (_faded(some, opacity) for some in (node.text.runs, node.text.overflow))
            yield replace(node, children=(), text=replace(node.text, runs=runs, overflow=overflow), opacity=1)
    elif shown.area > 0:
        hinted = node.layout or node.component or node.interactions or _is_placed(node) or node.role in _KEPT_ROLES
        if node.kind is not Kind.GROUP or (groups and hinted):
            left, top = round(shown.x), round(shown.y)
            box = Box(left, top, max(1, round(shown.right) - left), max(1, round(shown.bottom) - top))
            asset = node.asset if node.box.share_inside(clip) > 0.98 else None
            yield replace(node, box=box, children=(), opacity=opacity, asset=asset)
    for child in node.children:
        yield from _painted(child, shown if node.clips else clip, opacity if groups else 1, groups)


def _is_placed(node: Node) -> bool:
    """Whether a design file places it as one thing: in its parent's flow, or fixed to the screen."""
    return node.placement is not None and (node.placement.flows or node.placement.scrolling != "scrolls")


def _with_shared_radii(nodes: list[Node]) -> list[Node]:
    """Corners are measured to about a pixel, so those that close were meant to be equal."""
    usual = [radius for radius, _ in Counter(round(corner) for node in nodes for corner in node.radius).most_common()]

    def shared(node: Node) -> Node:
        if max(node.radius) >= min(node.box.width, node.box.height) / 2 - 1:
            return node
        a, b, c, d = (next(r for r in usual if abs(r - round(corner)) <= (corner > 4.5)) for corner in node.radius)
        return replace(node, radius=(a, b, c, d))

    return [shared(node) for node in nodes]


def _faded(runs: tuple[Run, ...], opacity: float) -> tuple[Run, ...]:
    colors = (run.style.color._replace(alpha=round(run.style.color.alpha * opacity, 2)) for run in runs)
    return tuple(replace(run, style=replace(run.style, color=color)) for run, color in zip(runs, colors, strict=True))


def _adopt(root: Block, blocks: list[Block], *, layered: bool) -> None:
    """In a design file the order of layers is true; elsewhere the smaller thing is the one on top."""
    order = np.array([index for index, block in enumerate(blocks) if _can_hold(block, (root, *blocks))], int)
    edges = np.array([(b.x, b.y, b.right, b.bottom) for b in (blocks[index].box for index in order)]).reshape(-1, 4)
    areas = (edges[:, 2] - edges[:, 0]) * (edges[:, 3] - edges[:, 1])
    opaque = np.array([_is_opaque(blocks[index]) for index in order], bool)
    shown = np.ones(len(blocks), bool)
    for index, block in enumerate(blocks):
        box, block.layer = block.box, index * layered
        across = np.minimum(edges[:, 2], box.right) - np.maximum(edges[:, 0], box.x)
        down = np.minimum(edges[:, 3], box.bottom) - np.maximum(edges[:, 1], box.y)
        share = across.clip(0) * down.clip(0) / max(box.area, 1e-6)
        paints = block.node is not None and block.node.kind is not Kind.GROUP and not block.node.shadows
        if layered and paints and (opaque & (share > 0.999) & (order > index)).any():
            shown[index] = False
            continue
        larger = (areas > box.area) | ((areas == box.area) & (order < index)) | bool(block.paragraph)
        beneath = (order < index) & shown[order] if layered else larger
        is_band = (across >= box.width - 1) & (edges[:, 2] - edges[:, 0] >= _BAND * root.box.width)
        least = 0.6 if block.paragraph else np.where(is_band & (box.width < _BAND * root.box.width), _OVERHANG, _HELD)
        holders = np.flatnonzero((share >= least) & beneath)
        if holders.size == 0:
            root.children.append(block)
        else:
            best = holders[-1] if layered else holders[::-1][areas[holders[::-1]].argmin()]
            blocks[order[best]].children.append(block)


def _can_hold(block: Block, others: tuple[Block, ...]) -> bool:
    """A pattern holds things only as the background of a whole surface."""
    if block.stated_role == "pattern":
        return any(other.is_surface and other.box.iou(block.box) > _BAND for other in others)
    return not block.paragraph and not block.is_rule


def _adopt_badges(block: Block) -> None:
    """A label that sits astride the top edge of a card belongs to that card."""
    cards = by_height(one for one in block.children if one.is_surface and one.children and one.box.height > 100)
    for badge in [child for child in block.children if child.is_surface and child.box.height <= 40]:
        box = badge.box
        under = (one for one in cards.near(box) if box.y + 4 < one.box.y < box.bottom - 4 and one.box.x <= box.x)
        if len(badge.texts()) == 1 and (card := next((one for one in under if box.right <= one.box.right), None)):
            block.children.remove(badge)
            card.children.append(badge)
            badge.role = "badge"
    for child in block.children:
        _adopt_badges(child)


def _is_opaque(block: Block) -> bool:
    node = block.node
    return bool(node and isinstance(node.fill, Color) and node.fill.alpha * node.opacity == 1 and not any(node.radius))


def _simplify(block: Block, behind: Color | None) -> None:
    """Drop surfaces that cannot be told from what is behind them, and join those that cover their parent."""
    node = block.node
    if node and node.kind is not Kind.GROUP and (node.fill or block.is_picture):
        behind = node.fill if isinstance(node.fill, Color) and node.fill.alpha == 1 else None
    pending, block.children = block.children[::-1], []
    while pending:
        child = pending.pop()
        inner = child.node
        if inner and not child.paragraph and _adds_nothing(child, behind):
            pending += child.children[::-1]
        elif node and inner and child.is_surface and block.is_surface and _covers(inner, node):
            block.node = replace(node, fill=inner.fill)
            block.children += [*child.children, *pending[::-1]]
            _simplify(block, behind)
            return
        else:
            block.children.append(child)
    for child in block.children:
        _simplify(child, behind)


def _adds_nothing(block: Block, behind: Color | None) -> bool:
    node = block.node
    if node is None or block.is_picture or node.interactions:
        return False
    if node.kind is Kind.GROUP:
        return not block.children
    if block.children and _is_placed(node):
        return False
    return node.fill in (behind, None) and not (
        node.border or node.shadows or node.layout or node.component or node.role == "button"
    )


def _covers(inner: Node, outer: Node) -> bool:
    plain = not (inner.border or inner.shadows or inner.interactions or inner.radius != outer.radius)
    solid = isinstance(inner.fill, Color) and inner.fill.alpha * inner.opacity == 1
    return plain and solid and inner.box == outer.box


def _share_line_heights(root: Block) -> None:
    """A single line shows no line height, so it takes that of the paragraphs in its style."""
    seen: dict[tuple[str, float], Counter[float]] = defaultdict(Counter)
    paragraphs = sorted(root.paragraphs(), key=lambda paragraph: -len(paragraph.rows))
    for paragraph in paragraphs:
        known, gaps = seen[paragraph.style.family, paragraph.style.size], len(paragraph.rows) - 1
        near = [height for height, _ in known.most_common() if abs(height - paragraph.line_height) * gaps < 0.6]
        if near and (gaps or near[0] < 1.7 * paragraph.style.size):
            paragraph.line_height = near[0]
        known[paragraph.line_height] += gaps
