"""Switches, which are told by their pixels."""

import numpy as np

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import px
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Scene


def switch_colors(block: Block, scene: Scene) -> tuple[Color, Color, bool] | None:
    """The track's colour, the knob's, and whether it is on. Pixels tell, however the switch was read."""
    box = block.box
    if block.texts() or not (14 <= box.height <= 40 and 1.45 <= box.width / box.height <= 2.5):
        return None

    def patch(x: float, y: float, reach: float) -> tuple[Color, float]:
        pixels = scene.picture[Box(x, y, 0, 0).grown(reach).slices(scene.scale)].reshape(-1, 3)
        return (
            (Color.from_rgb(pixels.mean(0)), float(np.ptp(pixels, axis=0).max()))
            if pixels.size
            else (Color(0, 0, 0), 255)
        )

    def apart(a: Color, b: Color) -> int:
        return max(abs(x - y) for x, y in zip(a.rgb, b.rgb, strict=True))

    half, middle = box.height / 2, box.center[1]
    (left, noise), (right, more) = (patch(x, middle, half / 3) for x in (box.x + half, box.right - half))
    rims = [patch(box.center[0], y, 0.4)[0] for y in (box.y + 2.5, box.bottom - 2.5)]
    on = sum(apart(left, rim) for rim in rims) < sum(apart(right, rim) for rim in rims)
    track, knob = (left, right) if on else (right, left)
    corner = patch(box.x + 0.5 if on else box.right - 0.5, box.y + 0.5, 0.4)[0]
    rounded = apart(corner, track) > 6 or bool(block.node and min(block.node.radius) > half / 2)
    plain = max(noise, more) < 24 and apart(track, knob) > 16 and max(apart(track, rim) for rim in rims) < 40
    return (track, knob, on) if plain and rounded else None


def make_switch(block: Block, track: Color, knob: Color, on: bool, label: Block | None, accent: str) -> None:
    box = block.box
    inset = max(1, round((box.height - block.children[0].box.height) / 2)) if block.children else round(box.height / 8)
    size = box.height - 2 * inset
    seen = block.children[0].node if block.children else None
    dot = Box(box.x + inset, box.y + inset, size, size)
    block.node = Node(Kind.SURFACE, box, fill=track, radius=(box.height,) * 4)
    block.children = [
        Block(
            dot,
            Node(Kind.SURFACE, dot, fill=knob, radius=(size,) * 4, shadows=seen.shadows if seen else ()),
            role="knob",
        )
    ]
    block.role, block.tag, block.flow, block.overlays = "switch", "button", "column", []
    block.attributes |= {
        "type": "button",
        "role": "switch",
        "aria-checked": str(on).lower(),
        "aria-label": label.text if label else "Switch",
    }
    block.variants[""] = {"background-color": "#cbd0d8" if on else track.hex, "padding-right": px(inset)}
    block.variants["aria-checked"] = {"background-color": track.hex if on else accent, "align-items": "flex-end"}
