"""Drawers and carousels: their content from the recording's frames, and their timing as CSS."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from rapidfuzz import fuzz

from trueup.builder.emit.stylesheet import rule
from trueup.builder.layout.blocks import Block
from trueup.builder.markup import Style, Tag
from trueup.builder.motion.rules import MotionRules, within
from trueup.builder.semantics.dialogs import make_dialog
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Scene
from trueup.designs.recording.events import Carousel, Drawer

BlocksOf = Callable[[Scene], Block]

_INSIDE = 0.9
_SAME_WORDS = 80
"""Of 100: a control that is this like a drawer's title opens it."""
USUAL_INTERVAL = 5.0
"""In seconds, for a carousel that was recorded for one turn only."""
_OUTER = ("margin", "width", "max-width", "flex-basis", "flex-grow", "flex-shrink", "grid-column", "grid-row", "order")
"""What places a slide among its neighbours, and so goes to the carousel."""


def add_drawer(root: Block, drawer: Drawer, view: Scene, blocks_of: BlocksOf, ids: set[str], rules: MotionRules) -> str:
    """The result says which control was taken to open it, or is empty if the page has none."""
    box = drawer.box.scaled(1 / view.scale).rounded(0)
    stated = [(one, extra) for one in root.walk() for extra in one.extras if extra.tag == "dialog"]
    opener, panel = next(((one, extra) for one, extra in stated if extra.box.iou(box) > _INSIDE), (None, None))
    if panel is None or opener is None:
        panel = _panel(view, box, "drawer", blocks_of)
        if (opener := _opener(root, panel, drawer)) is None:
            return ""
        make_dialog(opener, panel, root.box.width, ids, "drawer")
    own, time = rules.mark(panel.attributes, "drawer"), f"{drawer.timing.milliseconds}ms"
    away = {"translate": "100%" if drawer.side == "right" else "-100%"}
    transition = (
        f"translate {time} {drawer.timing.easing}, display {time} allow-discrete, overlay {time} allow-discrete"
    )
    rules.always.append(rule(f"{own}::backdrop", {"background": f"rgb(0 0 0 / {5 * round(20 * drawer.dim)}%)"}))
    rules.moving += [rule(own, {"transition": transition}), rule(f"{own}:not([open])", away)]
    rules.moving += within("@starting-style", [rule(f"{own}[open]", away)])
    return opener.text or opener.attributes.get("aria-label") or "an icon"


def _opener(root: Block, panel: Block, drawer: Drawer) -> Block | None:
    """The control named like the drawer, or the nearest to its corner, since a recording need not show the pointer."""
    controls = [one for one in root.walk() if one.tag in ("a", "button") and "data-opens" not in one.attributes]
    title = next((text.text for text in panel.texts()), "").casefold()
    named = [one for one in controls if fuzz.token_set_ratio(one.text.casefold(), title) >= _SAME_WORDS]
    corner = root.box.width if drawer.side == "right" else 0
    return min(named or controls, key=lambda one: abs(one.box.center[0] - corner) + 4 * one.box.y, default=None)


def _panel(view: Scene, box: Box, name: str, blocks_of: BlocksOf) -> Block:
    """What a frame shows in a box, on a surface of its own."""
    fill = Color.from_rgb(np.median(view.picture[box.slices(view.scale)][::4, ::4], axis=(0, 1)))
    inside = [
        replace(node, children=())
        for node in view.root.walk()
        if node.box.share_inside(box) > _INSIDE and (node.kind is not Kind.SURFACE or node.box.iou(box) < _INSIDE)
    ]
    surface = Node(Kind.SURFACE, box, tuple(inside), fill=fill, component=name)
    root = blocks_of(replace(view, root=Node(Kind.GROUP, view.box, (surface,))))
    return next((one for one in root.walk() if one.node and one.node.component == name), root)


def slides_of(root: Block, carousel: Carousel, views: list[Scene], blocks_of: BlocksOf) -> list[Block]:
    """The page's own block that turns, and one for each other slide. Empty if no block is just what turns."""
    box = carousel.box.scaled(1 / views[0].scale)
    first = max(list(root.walk())[1:], key=lambda one: (one.box.iou(box), one.is_surface), default=None)
    if first is None or max(first.box.share_inside(box), box.share_inside(first.box)) < _INSIDE:
        return []
    area = first.box if first.is_surface or first.is_picture else Box.around([first.box, box]).rounded(0)
    return [first, *(_panel(view, area, "slide", blocks_of) for view in views)]


def add_carousel(body: Tag, first: Block, others: list[Tag], carousel: Carousel, rules: MotionRules) -> bool:
    """With reduced motion the slides stand side by side, and are scrolled by hand."""
    places = ((one, child) for one in body.walk() for child in one.elements if child.block is first)
    parent, slide = next(places, (None, None))
    if parent is None or slide is None:
        return False
    holder = Tag("div", "carousel", children=[slide, *others], block=Block.group([first]))
    holder.attributes = {"role": "group", "aria-roledescription": "carousel", "aria-label": "Slides", "tabindex": "0"}
    parent.children[parent.children.index(slide)] = holder
    for variant, style in slide.styles():
        outer = {name: style.pop(name) for name in list(style) if name.startswith(_OUTER)}
        (holder.when(variant) if variant else holder.style).update(outer)
    own, count = rules.mark(holder.attributes, "carousel"), len(holder.children)
    strip = {"display": "grid", "grid-auto-flow": "column", "grid-auto-columns": "100%", "overflow-x": "auto"}
    rules.always.append(rule(own, strip | {"scroll-snap-type": "x mandatory"}))
    rules.always.append(rule(f"{own} > *", {"scroll-snap-align": "start"}))
    interval = round(carousel.interval or USUAL_INTERVAL, 1)
    turn = carousel.timing.milliseconds / 1000 / (count * interval)
    shown, gone, coming = _looks(carousel)
    name = rules.keyframes("slide", {0: shown, 1 / count - turn: shown, 1 / count: gone, 1 - turn: coming, 1: shown})
    animation = f"{name} {round(count * interval, 1):g}s {carousel.timing.easing} infinite"
    rules.moving += [
        rule(own, {"overflow": "hidden"}),
        rule(f"{own} > *", {"grid-area": "1 / 1", "animation": animation}),
    ]
    for at in range(1, count):
        delay = {"animation-delay": f"{round((at - count) * interval, 1):g}s"}
        rules.moving.append(rule(f"{own} > :nth-child({at + 1})", delay))
    rules.moving.append(rule(f"{own}:is(:hover, :focus-within) > *", {"animation-play-state": "paused"}))
    return True


def _looks(carousel: Carousel) -> tuple[Style, Style, Style]:
    """A slide that is shown, one that has gone, and one that is about to come."""
    name, values = {
        "fade": ("opacity", ("1", "0", "0")),
        "left": ("translate", ("0", "-100%", "100%")),
        "right": ("translate", ("0", "100%", "-100%")),
    }[carousel.effect]
    shown, gone, coming = ({name: value, "visibility": "hidden"} for value in values)
    return shown | {"visibility": "visible"}, gone, coming
