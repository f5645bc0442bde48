"""A sketch's Scene in the colours, fonts and corners of a brand."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from trueup.builder.markup import slug
from trueup.checks.painted.legibility import contrast_ratio
from trueup.core.color import WHITE, Color
from trueup.core.scene import Border, Kind, Node, Scene, TextStyle
from trueup.text.font_pack import find_family
from trueup.vision.sketches.nodes import PLACEHOLDER, placeholder

_USES = {
    "background": r"background|page|\bbg\b|paper",
    "text": r"text|\bink\b|foreground",
    "surface": r"surface|card",
    "primary": r"primary|accent|brand",
    "heading": r"heading",
    "title": r"title",
    "selected": r"selected|success",
    "decoration": r"decoration|secondary",
}
"""What a token's name holds, for each use of a colour. A name such as `footer.text` is for that part alone."""
_PARTS = ("button", "header", "hero", "footer")
_READABLE = 4.5
"""The contrast that WCAG asks of text."""
_INK, _BLUE = Color(17, 24, 39), Color(37, 99, 235)
_EDGE, _TINT = 0.2, 0.1
"""How much of the text's colour is in an outline, and in an empty cell or track."""
_FIELDS = ("textbox", "combobox", "checkbox")


def with_brand(scene: Scene, tokens: Mapping[str, str]) -> Scene:
    """Texts keep the places of their words, so they must be set again after this."""
    if not tokens:
        return scene
    headings = [node for node in scene.nodes(Kind.TEXT) if node.role == "heading" and node.text]
    title = max(headings, key=lambda node: node.text.style.size if node.text else 0, default=None)
    parts = {*_PARTS, *(slug(node.component) for node in scene.root.walk() if node.role == "region")}
    brand = _Brand(tokens, parts, title)
    page = brand.color("background") or WHITE
    children = tuple(brand.painted(child, page, "") for child in scene.root.children)
    return replace(scene, root=replace(scene.root, fill=page, children=children))


def absent_fonts(tokens: Mapping[str, str]) -> list[str]:
    stacks = (value.split(",") for name, value in tokens.items() if re.search(r"(?i)^fonts?\b|famil", name))
    return [stack[0].strip("\"' ") for stack in stacks if stack[0][:1].isalpha() and not any(map(find_family, stack))]


@dataclass(frozen=True)
class _Brand:
    tokens: Mapping[str, str]
    parts: set[str]
    title: Node | None

    def color(self, use: str, part: str = "") -> Color | None:
        for name, value in self.tokens.items():
            words = slug(re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name.removeprefix("brand.")), 8)
            named = next((one for one in self.parts if f"-{one}-" in f"-{words}-"), "")
            is_fill = use == "background" and words.endswith(part or "?")
            if named == part and (is_fill or re.search(_USES[use], words)) and (color := Color.parse(value)):
                return color
        return None

    @property
    def ink(self) -> Color:
        return self.color("text") or _INK

    @property
    def accent(self) -> Color:
        plain = (self.color("background"), self.color("text"), self.color("surface"))
        others = (color for value in self.tokens.values() if (color := Color.parse(value)) and color not in plain)
        return self.color("primary") or next(others, _BLUE)

    def font(self, pattern: str) -> str | None:
        stacks = (value.split(",") for name, value in self.tokens.items() if re.search(rf"(?i){pattern}", name))
        return next((found.name for stack in stacks for name in stack if (found := find_family(name))), None)

    def painted(self, node: Node, behind: Color, part: str) -> Node:
        """`part` is the name of the region or the control that the node lies in."""
        if node.text:
            runs = tuple(replace(run, style=self._type(node, run.style, behind, part)) for run in node.text.runs)
            return replace(node, text=replace(node.text, runs=runs))
        if node.role in ("region", "button"):
            part = slug(node.component) or node.role
        node = self._rounded(self._filled(node, behind, part))
        behind = node.fill if isinstance(node.fill, Color) else behind
        return replace(node, children=tuple(self.painted(child, behind, part) for child in node.children))

    def _filled(self, node: Node, behind: Color, part: str) -> Node:
        ink = self._readable(behind)
        edge = Border(_mixed(ink, behind, _EDGE), (1, 1, 1, 1))
        if node.role == "region":
            fill = self.color("background", part)
            return replace(node, kind=Kind.SURFACE if fill else Kind.GROUP, fill=fill, border=None, radius=(0,) * 4)
        if node.role == "button":
            return replace(node, fill=self.color("background", "button") or self.accent)
        if node.name == PLACEHOLDER:
            fill = self.color("decoration") or _mixed(self.accent, behind, _EDGE)
            return replace(node, asset=placeholder(node.box, fill, _mixed(self._readable(fill), fill, _EDGE)))
        if node.kind is Kind.VECTOR and node.asset:
            data = re.sub(rb'fill="#\w+"', f'fill="{ink.hex}"'.encode(), node.asset.data)
            return replace(node, asset=replace(node.asset, data=data))
        if node.checked:
            return replace(node, fill=self.color("selected") or self.accent)
        if node.role in _FIELDS:
            return replace(node, border=edge)
        if node.kind is Kind.SURFACE and node.children:
            fill = self.color("surface") or (WHITE if ink == self.ink and _contrast(ink, WHITE) > _READABLE else behind)
            return replace(node, fill=fill, border=node.border and edge if fill == behind else None)
        if node.kind is Kind.SURFACE:
            return replace(node, fill=edge.color if node.role == "separator" else _mixed(ink, behind, _TINT))
        return node

    def _rounded(self, node: Node) -> Node:
        given = (
            re.fullmatch(r"([\d.]+)(px|rem)?", value) for name, value in self.tokens.items() if "radi" in name.lower()
        )
        found, side = next(filter(None, given), None), min(node.box.width, node.box.height)
        if found is None or not 0 < node.radius[0] < side / 2:
            return node
        radius = float(found[1]) * (16 if found[2] == "rem" else 1)
        return replace(node, radius=(min(radius, side // 4 if side == node.box.width else side / 2),) * 4)

    def _type(self, node: Node, style: TextStyle, behind: Color, part: str) -> TextStyle:
        family = self.font("body|text|base") or self.font("font") or style.family
        wanted = [self.color("text", part) if part else None]
        if node.role == "heading":
            family = self.font("head|display|title") or family
            wanted = [self.color("title") if node is self.title else None, *wanted, self.color("heading")]
        shown = (color for color in wanted if color and _contrast(color, behind) > _READABLE / 2)
        return replace(style, family=family, color=next(shown, self._readable(behind)))

    def _readable(self, behind: Color) -> Color:
        own = (self.ink, self.color("background") or WHITE)
        best = max((WHITE, _INK), key=lambda color: _contrast(color, behind))
        return next((color for color in own if _contrast(color, behind) >= _READABLE), best)


def _contrast(color: Color, behind: Color) -> float:
    return float(contrast_ratio(np.array([color.rgb], float), np.array([behind.rgb], float))[0])


def _mixed(color: Color, behind: Color, share: float) -> Color:
    return color._replace(alpha=share).over(behind)
