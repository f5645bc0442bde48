"""A reply of Figma's REST API, for a file or for some of its nodes, as a Document."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from trueup.core.errors import InputError
from trueup.designs.figma.nodes import FigmaConverter
from trueup.designs.figma.styles import Bitmaps, FigmaStyler, visible
from trueup.designs.figma.text import run_of
from trueup.designs.layers import css
from trueup.designs.layers.guards import Json, LayerBudget, words
from trueup.designs.layers.model import Document, Layer, LayerItem, Warn
from trueup.designs.layers.outlines import Matrix

_NEWEST_SCHEMA = 0


def reply_document(reply: Json, design: str, bitmaps: Bitmaps) -> Document:
    if "document" not in reply and "nodes" not in reply:
        said = " ".join(str(reply.get("err") or reply.get("message") or "").split())[:100]
        raise InputError(f"{design} is an error from Figma's API, not a design: {said}. Ask for the file again.")
    parts = [reply] if "document" in reply else [part for part in reply["nodes"].values() if part]
    if not parts:
        raise InputError(f"{design} names a node that is not in its Figma file. Copy the link to the frame again.")
    if any(part.get("schemaVersion", 0) > _NEWEST_SCHEMA for part in parts):
        raise InputError(f"{design} is in a newer form of Figma's API than trueup reads. Upgrade trueup.")
    components, sets, styles = (
        {key: value for part in parts for key, value in (part.get(table) or {}).items()}
        for table in ("components", "componentSets", "styles")
    )
    by_id = {node.get("id"): node for part in parts for node in _walk(part["document"])}

    def component_names(key: str) -> tuple[str, str]:
        entry = components.get(key) or by_id.get(key) or {}
        return words((sets.get(entry.get("componentSetId")) or {}).get("name")), words(entry.get("name") or key)

    def variant(instance: Json, key: str) -> Json | None:
        return _with_texts(by_id[key], instance, by_id.get(instance.get("componentId"))) if key in by_id else None

    def convert(node: Json, warn: Warn) -> Layer:
        return FigmaConverter(bitmaps, component_names, variant, warn, LayerBudget(design)).layer(node, Matrix())

    items = []
    for part in parts:
        root = part["document"]
        for page in root["children"] if root["type"] == "DOCUMENT" else [root]:
            starts = [page.get("prototypeStartNodeID"), *(s["nodeId"] for s in page.get("flowStartingPoints") or ())]
            for node in _on_page(page):
                key, name = words(node.get("id")), words(node.get("name"))
                kind = kind_of(node["type"])
                items.append(LayerItem(key, name, kind, partial(convert, node), words(page.get("name")), key in starts))
    tokens = {}
    for node in by_id.values():
        for use, key in (node.get("styles") or {}).items():
            if key in styles and (name := words(styles[key]["name"])) not in tokens and (value := token_of(node, use)):
                tokens[name] = value
    return Document(items, tokens)


def kind_of(node_type: str) -> Literal["frame", "component", "loose"]:
    if node_type in ("FRAME", "SLIDE"):
        return "frame"
    return "component" if node_type in ("COMPONENT", "COMPONENT_SET") else "loose"


def token_of(node: Json, use: str) -> str | None:
    """The CSS value of the named style that a node uses for its fill, stroke, text or effect."""
    styler = FigmaStyler("", 1, 1, lambda _: None, lambda _: None)
    use = use.removesuffix("s")
    if use in ("fill", "stroke"):
        paints = node.get(f"{use}s") or []
        return css.paint_token(styler.paints([paint for paint in paints if paint["type"] != "IMAGE"]))
    if use == "effect":
        return css.shadow_token(styler.effects(node.get("effects"))[0])
    return css.font_token(run_of("", node["style"], styler)) if use == "text" and "style" in node else None


def _walk(root: Json) -> Iterator[Json]:
    stack = [root]
    while stack:
        yield (node := stack.pop())
        stack.extend(reversed(node.get("children") or ()))


def _on_page(node: Json) -> Iterator[Json]:
    if node["type"] in ("CANVAS", "SECTION"):
        for child in visible(node.get("children")):
            yield from _on_page(child)
    elif node["type"] != "SLICE":
        yield node


def _with_texts(variant: Json, instance: Json, master: Json | None) -> Json:
    """Figma keeps an instance's own wording when it changes variant, matching layers by name."""

    def texts(root: Json) -> dict[str, str]:
        return {node.get("name", ""): node["characters"] for node in _walk(root) if "characters" in node}

    own, usual = texts(instance), texts(master or {})
    pairs = zip(usual, own.values(), strict=True) if len(usual) == len(own) else own.items()
    changed = {name: text for name, text in pairs if usual.get(name) != text}

    def rewrite(node: Json) -> Json:
        if "characters" in node and node.get("name") in changed:
            return {**node, "characters": changed[node["name"]], "characterStyleOverrides": []}
        return {**node, "children": [rewrite(child) for child in node.get("children") or ()]}

    return rewrite(variant)
