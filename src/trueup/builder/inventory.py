"""What a design is made of: its palette, type styles, spacing, controls and tree. `trueup inspect` prints it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from trueup.builder.markup import FIELD_TAGS, Tag
from trueup.builder.planner import Planner
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Gradient, Kind, Node, Scene

_ROLES = {"a": "link", "button": "button", "summary": "button", "select": "combobox", "textarea": "textbox"}
_INPUT_ROLES = {"checkbox": "checkbox", "radio": "radio", "range": "slider", "submit": "button"}
_EXAMPLE_LETTERS = 40


@dataclass(frozen=True)
class PaletteEntry:
    color: str
    uses: dict[str, int]
    """How many nodes have it as their "background", "text" or "border"."""


@dataclass(frozen=True)
class TypeEntry:
    family: str
    size: float
    weight: int
    italic: bool
    letter_spacing: float
    line_height: float | None
    letters: int
    example: str


@dataclass(frozen=True)
class ControlEntry:
    role: str
    name: str
    box: Box


@dataclass(frozen=True)
class Inventory:
    scene: Scene
    palette: tuple[PaletteEntry, ...]
    """The most used first."""
    type_styles: tuple[TypeEntry, ...]
    """The largest first."""
    spacing: dict[int, int]
    """How often each margin, padding or gap, in CSS pixels, would stand in the built page."""
    controls: tuple[ControlEntry, ...]

    def to_json(self, assets: dict[int, str]) -> dict[str, Any]:
        """`assets` has the file of each picture that was written, by the `id` of its node."""
        scene = self.scene
        return {
            "name": scene.name,
            "origin": scene.origin.value,
            "width": scene.width,
            "height": scene.height,
            "scale": scene.scale,
            "palette": list(map(asdict, self.palette)),
            "type_styles": list(map(asdict, self.type_styles)),
            "spacing": [{"px": length, "count": count} for length, count in self.spacing.items()],
            "controls": [{"role": one.role, "name": one.name, "box": list(one.box.rounded())} for one in self.controls],
            "tree": _node_json(scene.root, assets),
            "warnings": list(scene.warnings),
        }


def take_inventory(scene: Scene) -> Inventory:
    site = Planner([scene]).plan()
    controls = tuple(_controls(list(site.pages[0].body.walk())))
    return Inventory(scene, _palette(scene), _type_styles(scene), dict(sorted(site.spaces.items())), controls)


def fill_text(fill: Color | Gradient) -> str:
    if isinstance(fill, Color):
        return fill.hex
    stops = ", ".join(f"{color.hex} {offset:.0%}" for offset, color in fill.stops)
    return f"radial-gradient({stops})" if fill.radial else f"linear-gradient({fill.angle:.0f}deg, {stops})"


def _palette(scene: Scene) -> tuple[PaletteEntry, ...]:
    uses: dict[str, Counter[str]] = {}
    for node in scene.root.walk():
        fills = [color for _, color in node.fill.stops] if isinstance(node.fill, Gradient) else [node.fill]
        found = {("background", color) for color in fills if color}
        found |= {("border", node.border.color)} if node.border else set()
        found |= {("text", run.style.color) for run in node.text.runs} if node.text else set()
        for use, color in sorted(found):
            uses.setdefault(color.hex, Counter())[use] += 1
    ordered = sorted(uses.items(), key=lambda item: -item[1].total())
    return tuple(PaletteEntry(color, dict(counts)) for color, counts in ordered)


def _type_styles(scene: Scene) -> tuple[TypeEntry, ...]:
    texts: dict[tuple[str, float, int, bool, float], list[tuple[str, float | None]]] = {}
    for text in (node.text for node in scene.root.walk() if node.text):
        for run in text.runs:
            style = run.style
            key = style.family, round(style.size, 1), style.weight, style.italic, round(style.letter_spacing, 1)
            if words := " ".join(run.text.split()):
                texts.setdefault(key, []).append((words, text.line_height))
    entries = []
    for key, found in texts.items():
        heights = Counter(round(height, 1) for _, height in found if height)
        height = heights.most_common(1)[0][0] if heights else None
        entries.append(TypeEntry(*key, height, sum(len(words) for words, _ in found), found[0][0][:_EXAMPLE_LETTERS]))
    return tuple(sorted(entries, key=lambda one: (-one.size, -one.letters)))


def _controls(tags: list[Tag]) -> Iterator[ControlEntry]:
    for tag in tags:
        if tag.tag not in (*_ROLES, *FIELD_TAGS):
            continue
        said = tag.attributes
        role = said.get("role") or _ROLES.get(tag.tag) or _INPUT_ROLES.get(said.get("type", ""), "textbox")
        label = next((one.text for one in tags if "id" in said and one.attributes.get("for") == said["id"]), "")
        name = label or said.get("aria-label") or tag.text or said.get("placeholder", "")
        holders = (one for one in reversed(tags) if one.block and any(inner is tag for inner in one.walk()))
        if block := tag.block or next((one.block for one in holders), None):
            yield ControlEntry(role, " ".join(name.split()), block.box)


def _node_json(node: Node, assets: dict[int, str]) -> dict[str, Any]:
    style = node.text.style if node.text else None
    optional = {
        "name": node.name,
        "role": node.role,
        "text": node.text and node.text.content,
        "font": style and {"family": style.family, "size": round(style.size, 1), "weight": style.weight},
        "color": style and style.color.hex,
        "fill": node.fill and fill_text(node.fill),
        "border": node.border and {"color": node.border.color.hex, "widths": list(node.border.widths)},
        "radius": [round(one, 1) for one in node.radius] if any(node.radius) else None,
        "shadows": [asdict(one) | {"color": one.color.hex} for one in node.shadows],
        "asset": assets.get(id(node)),
        "children": [_node_json(child, assets) for child in node.children],
    }
    kind = "icon" if node.kind is Kind.VECTOR else node.kind.value
    return {"kind": kind, "box": list(node.box.rounded()), **{key: value for key, value in optional.items() if value}}
