"""A `.fig` file's flat list of nodes as a Document, with each instance unfolded from its component."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from trueup.designs.figma.fig_layout import spell_anchors
from trueup.designs.figma.fig_to_rest import IN_BLOB, Speller, id_of, transform_of, type_of
from trueup.designs.figma.nodes import FigmaConverter
from trueup.designs.figma.reply import kind_of, token_of
from trueup.designs.figma.styles import Bitmaps, color_of, matrix_of
from trueup.designs.layers.bitmaps import Bitmap
from trueup.designs.layers.gamut import convert_from_p3
from trueup.designs.layers.guards import Json, LayerBudget, number, words
from trueup.designs.layers.model import Document, Layer, LayerItem, Warn
from trueup.designs.layers.outlines import Matrix

Overrides = dict[tuple[str, ...], Json]
"""Changed fields, by the path of a node through the instances that it is in."""

_FONT_FIELDS = ("fontName", "fontSize", "lineHeight", "letterSpacing", "textCase", "textDecoration", "paragraphSpacing")
_STYLE_FIELDS = {
    ("styleIdForFill", "inheritFillStyleID"): {"fillPaints": "fillPaints"},
    ("styleIdForStrokeFill", "inheritFillStyleIDForStroke"): {"strokePaints": "fillPaints"},
    ("styleIdForEffect", "inheritEffectStyleID"): {"effects": "effects"},
    ("styleIdForText", "inheritTextStyleID"): {field: field for field in _FONT_FIELDS},
}
"""The new and the old field that name a shared style, and which of a node's fields come from which of the style's."""
_OWN_TO_AN_INSTANCE = (
    *("guid", "overrideKey", "type", "name", "visible", "transform", "size", "symbolData", "derivedSymbolData"),
    *("componentPropAssignments", "mask", "maskType", "stackChildPrimaryGrow", "stackChildAlignSelf"),
    *("stackPositioning", "horizontalConstraint", "verticalConstraint", "scrollBehavior"),
)
_MOST_ALIASES = 16
"""Variables can name one another in a circle."""
_LENGTH_SCOPES = {"GAP", "CORNER_RADIUS", "WIDTH_HEIGHT", "FONT_SIZE", "STROKE_FLOAT", "PARAGRAPH_SPACING"}
"""A number variable has no unit. One that may be used only for these is in pixels."""


class Canvas:
    def __init__(self, message: Json, design: str, bitmaps: Bitmaps) -> None:
        self._design = design

        @cache
        def bitmap(reference: str) -> Bitmap | None:
            if reference.startswith(IN_BLOB):
                return Bitmap.open(message["blobs"][int(reference.removeprefix(IN_BLOB))]["bytes"], design)
            return bitmaps(reference)

        self._bitmaps = bitmap
        self._speller = Speller(message.get("blobs", []))
        nodes = [node for node in message["nodeChanges"] if node.get("phase") != "REMOVED"]
        if any(node.get("documentColorProfile") == "DISPLAY_P3" for node in nodes):
            convert_from_p3(nodes, ("r", "g", "b"))
        self._nodes = {id_of(node["guid"]): node for node in nodes}
        self._published = {node["key"]: node for node in nodes if "key" in node}
        self._children: dict[str, list[Json]] = defaultdict(list)
        placed = [node for node in self._nodes.values() if "parentIndex" in node]
        for node in sorted(placed, key=lambda node: node["parentIndex"]["position"]):
            self._children[id_of(node["parentIndex"]["guid"])].append(node)

    def document(self) -> Document:
        items = []
        pages = [page for group in self._children.values() for page in group if page.get("type") == "CANVAS"]
        for page in (page for page in pages if not page.get("internalOnly")):
            for node, parent in self._on_page(page, Matrix(), LayerBudget(self._design), 0):
                key, convert = id_of(node["guid"]), partial(self._convert, node, parent)
                starts = "prototypeStartingPoint" in node or key == id_of(page.get("prototypeStartNodeID"))
                name, kind = words(node.get("name")), kind_of(type_of(node))
                items.append(LayerItem(key, name, kind, convert, words(page.get("name")), starts))
        return Document(items, dict(self._tokens()))

    def _on_page(self, holder: Json, matrix: Matrix, budget: LayerBudget, depth: int) -> Iterator[tuple[Json, Matrix]]:
        budget.spend(depth)
        for node in self._children.get(id_of(holder["guid"]), ()):
            if node.get("visible", True) and node.get("type") == "SECTION":
                yield from self._on_page(
                    node, matrix @ matrix_of(transform_of(node.get("transform"))), budget, depth + 1
                )
            elif node.get("visible", True) and node.get("type") != "SLICE":
                yield node, matrix

    def _convert(self, node: Json, parent: Matrix, warn: Warn) -> Layer:
        budget = LayerBudget(self._design)
        variant = partial(self._variant, budget)
        converter = FigmaConverter(self._bitmaps, self._component_names, variant, warn, LayerBudget(self._design))
        layer = converter.layer(self._unfold(node, {}, {}, budget, 1), Matrix())
        layer.matrix = parent @ layer.matrix
        return layer

    def _unfold(self, stored: Json, overrides: Overrides, properties: Json, budget: LayerBudget, depth: int) -> Json:
        budget.spend(depth)
        key = _key(stored)
        own = overrides.get((key,), {})
        node = _merged(_with_properties(self._styled(stored), properties), own)
        holder = node
        extra: Json = {}
        if node.get("type") == "INSTANCE":
            usual = id_of(node.get("symbolData", {}).get("symbolID"))
            chosen = id_of(node.get("overriddenSymbolID")) or usual
            holder = self._nodes.get(chosen, {})
            outer = {path[1:]: fields for path, fields in overrides.items() if path[0] == key and path[1:]}
            extra = {"componentId": chosen, "lostComponent": not holder, "source": (node, outer)}
            overrides = self._overrides_of(node, outer)
            if holder and chosen != usual:
                kept = {field: node[field] for field in _OWN_TO_AN_INSTANCE if field in node}
                node = _merged(self._styled(holder) | kept, own)
            elif holder and "prototypeInteractions" not in node:
                node = node | {"prototypeInteractions": holder.get("prototypeInteractions", [])}
            if holder:
                from_outside = outer.get((_key(holder),), {})
                node = node | {field: from_outside[field] for field in from_outside if field not in _OWN_TO_AN_INSTANCE}
            properties = {id_of(given["defID"]): given for given in node.get("componentPropAssignments", ())}
        if not node.get("visible", True):
            return {"visible": False}
        stored_children = self._children.get(id_of(holder.get("guid")), ()) if holder else ()
        children = [
            self._unfold(child, overrides, properties, budget, depth + 1) | spell_anchors(child, holder)
            for child in stored_children
        ]
        return self._speller.spell(node) | extra | {"children": children}

    def _overrides_of(self, instance: Json, outer: Overrides) -> Overrides:
        """What the designer changed, then what Figma laid out from that, then the same from the instances around."""
        overrides: Overrides = {}
        entries = [*instance.get("symbolData", {}).get("symbolOverrides", ()), *instance.get("derivedSymbolData", ())]
        own = [(tuple(map(id_of, entry["guidPath"]["guids"])), self._styled(entry)) for entry in entries]
        for path, fields in (*own, *outer.items()):
            if path:
                overrides[path] = _merged(overrides.get(path, {}), fields)
        return overrides

    def _variant(self, budget: LayerBudget, spelt: Json, target: str) -> Json | None:
        """Figma carries an instance's changes over to another variant, matching layers by name."""
        component = self._nodes.get(target)
        if component is None:
            return None
        if "source" not in spelt:
            return self._unfold(component, {}, {}, budget, 1)
        instance, outer = spelt["source"]
        overrides = self._overrides_of(instance, outer)
        old = self._below(spelt["componentId"], budget)
        texts = {n.get("name"): overrides.get((_key(n),), {}).get("textData") for n in old if "textData" in n}
        carried: Overrides = {
            (_key(node),): {"textData": {"characters": text["characters"]}}
            for node in self._below(target, budget)
            if (text := texts.get(node.get("name"))) and "characters" in text
        }
        properties = {id_of(given["defID"]): given for given in instance.get("componentPropAssignments", ())}
        return self._unfold(component, carried, properties, budget, 1)

    def _below(self, key: str, budget: LayerBudget) -> Iterator[Json]:
        stack = list(self._children.get(key, ()))
        while stack:
            budget.spend(0)
            yield (node := stack.pop())
            stack.extend(self._children.get(id_of(node["guid"]), ()))

    def _styled(self, node: Json) -> Json:
        for (new, old), fields in _STYLE_FIELDS.items():
            if new in node or old in node:
                style = self._referred_to(node.get(new, {"guid": node.get(old)}))
                found = {field: style[source] for field, source in fields.items() if source in style}
                node = found | node if new == "styleIdForText" else node | found
        return node

    def _component_names(self, key: str) -> tuple[str, str]:
        node = self._nodes.get(key, {})
        parent = self._nodes.get(id_of(node.get("parentIndex", {}).get("guid")), {})
        return words(parent.get("name")) if parent.get("isStateGroup") else "", words(node.get("name") or key)

    def _tokens(self) -> Iterator[tuple[str, str]]:
        for node in self._nodes.values():
            value = None
            if node.get("isSoftDeletedStyle") or node.get("isSoftDeleted"):
                continue
            if node.get("styleType") in ("FILL", "TEXT", "EFFECT"):
                value = token_of(self._speller.spell(node), node["styleType"].lower())
            elif "variableDataValues" in node:
                value = self._variable(node)
            if value and node.get("name"):
                yield words(node["name"]), value

    def _variable(self, node: Json) -> str | None:
        """The colour or length of its first mode, through any aliases."""
        scopes = set(node.get("variableScopes", ()))
        for _ in range(_MOST_ALIASES):
            modes = node.get("variableDataValues", {}).get("entries") or [{}]
            value = modes[0].get("variableData", {}).get("value", {})
            if "colorValue" in value:
                return color_of(value["colorValue"]).hex
            if "floatValue" in value and scopes and scopes <= _LENGTH_SCOPES:
                return f"{number(value['floatValue']):g}px"
            node = self._referred_to(value.get("alias", {}))
        return None

    def _referred_to(self, reference: Json) -> Json:
        """A style or variable of this file, or the file's copy of one from a library."""
        published: Json = self._published.get(reference.get("assetRef", {}).get("key"), {})
        return self._nodes.get(id_of(reference.get("guid"))) or published


def _key(node: Json) -> str:
    """How overrides name a node: a copy from a library keeps the name that it had there."""
    return id_of(node.get("overrideKey")) or id_of(node["guid"])


def _merged(node: Json, changes: Json) -> Json:
    if not changes:
        return node
    merged = node | changes
    if "textData" in changes and "characters" not in changes["textData"]:
        merged["textData"] = node.get("textData", {}) | changes["textData"]
    elif "derivedTextData" not in changes and any(field in changes for field in ("textData", *_FONT_FIELDS)):
        merged.pop("derivedTextData", None)
    if "componentPropAssignments" in changes:
        merged["componentPropAssignments"] = [
            *node.get("componentPropAssignments", ()),
            *changes["componentPropAssignments"],
        ]
    return merged


def _with_properties(node: Json, properties: Json) -> Json:
    """The node with the values that its instance gives to its component's properties."""
    if not properties:
        return node
    uses = [
        (use.get("defID"), use.get("componentPropNodeField"))
        for use in node.get("componentPropRefs", ())
        if not use.get("isDeleted")
    ]
    for entry in node.get("parameterConsumptionMap", {}).get("entries", ()):
        reference = entry.get("variableData", {}).get("value", {}).get("propRefValue", {})
        uses.append((reference.get("defId"), entry.get("variableField")))
    for definition, field in uses:
        given = properties.get(id_of(definition), {})
        value: dict[str, Any] = given.get("varValue", {}).get("value", {}) | given.get("value", {})
        text = value.get("textDataValue") or value.get("textValue")
        symbol = value.get("guidValue") or value.get("symbolIdValue", {}).get("guid")
        if field == "VISIBLE" and "boolValue" in value:
            node = node | {"visible": value["boolValue"]}
        elif field == "TEXT_DATA" and text is not None:
            node = _merged(node, {"textData": text if isinstance(text, dict) else {"characters": text}})
        elif field == "OVERRIDDEN_SYMBOL_ID" and symbol:
            node = node | {"overriddenSymbolID": symbol}
    return node
