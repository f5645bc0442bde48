"""One node of a `.fig` file, spelt as the REST API would spell it."""

import struct
from collections import defaultdict
from typing import Any

from trueup.designs.figma.fig_layout import spell_layout
from trueup.designs.figma.styles import matrix_of
from trueup.designs.layers.guards import Json, number
from trueup.designs.layers.outlines import POINT_COUNTS, Command, Matrix, Outline
from trueup.text.fonts import font_of
from trueup.text.text_frame import Glyph

IN_BLOB = "blob:"
"""Starts the reference of a picture that lies in the canvas itself, as in old files."""

_TYPES = {"SYMBOL": "COMPONENT", "ROUNDED_RECTANGLE": "RECTANGLE"}
_SAME = (
    *("name", "visible", "opacity", "blendMode", "size", "cornerRadius", "strokeWeight", "strokeAlign", "strokeCap"),
    *("strokeJoin", "effects", "arcData", "maskType", "cornerSmoothing"),
)
_RENAMED = {"dashPattern": "strokeDashes", "mask": "isMask", "scrollDirection": "overflowDirection"}
_FEATURES = {
    ("fontVariantCommonLigatures", False): {"LIGA": 0, "CLIG": 0},
    ("fontVariantContextualLigatures", False): {"CALT": 0},
    ("fontVariantDiscretionaryLigatures", True): {"DLIG": 1},
    ("fontVariantHistoricalLigatures", True): {"HLIG": 1},
    ("fontVariantOrdinal", True): {"ORDN": 1},
    ("fontVariantSlashedZero", True): {"ZERO": 1},
    ("fontVariantNumericFigure", "LINING"): {"LNUM": 1},
    ("fontVariantNumericFigure", "OLDSTYLE"): {"ONUM": 1},
    ("fontVariantNumericSpacing", "PROPORTIONAL"): {"PNUM": 1},
    ("fontVariantNumericSpacing", "TABULAR"): {"TNUM": 1},
    ("fontVariantNumericFraction", "DIAGONAL"): {"FRAC": 1},
    ("fontVariantNumericFraction", "STACKED"): {"AFRC": 1},
    ("fontVariantPosition", "SUB"): {"SUBS": 1},
    ("fontVariantPosition", "SUPER"): {"SUPS": 1},
}
_CAPS = {"SMALL": "SMALL_CAPS", "ALL_SMALL": "SMALL_CAPS_FORCED"}
_SAME_IN_TEXT = (
    *("fontSize", "textAlignHorizontal", "textAlignVertical", "textAutoResize", "textDecoration"),
    *("paragraphSpacing", "paragraphIndent", "textTruncation", "maxLines", "hyperlink"),
)
_CORNERS = ("TopLeft", "TopRight", "BottomRight", "BottomLeft")
_SIDES = ("Top", "Right", "Bottom", "Left")
_LETTERS = "ZMLQC"
_EM = Matrix(1000, 0, 0, 1000)


def id_of(guid: Json | None) -> str:
    """Empty for Figma's "no node", which has every bit set."""
    return f"{guid['sessionID']}:{guid['localID']}" if guid and guid["sessionID"] != 0xFFFFFFFF else ""


def type_of(node: Json) -> str:
    kind: str = node.get("type") or "UNKNOWN"
    if kind == "FRAME" and node.get("isStateGroup"):
        return "COMPONENT_SET"
    is_group = kind == "FRAME" and node.get("resizeToFit") and node.get("stackMode", "NONE") == "NONE"
    return "GROUP" if is_group else _TYPES.get(kind, kind)


def transform_of(matrix: Json | None) -> list[list[float]]:
    return (
        [[matrix[f"m{row}{column}"] for column in range(3)] for row in range(2)] if matrix else [[1, 0, 0], [0, 1, 0]]
    )


class Speller:
    def __init__(self, blobs: list[Json]) -> None:
        self._blobs = blobs
        self._outlines: dict[tuple[int, bool], Outline] = {}

    def spell(self, node: Json) -> Json:
        """Without its children."""
        kind = type_of(node)
        spelt = {key: node[key] for key in _SAME if key in node} | spell_layout(node)
        spelt |= {new: node[old] for old, new in _RENAMED.items() if old in node}
        spelt |= {
            "id": id_of(node["guid"]),
            "type": kind,
            "relativeTransform": transform_of(node.get("transform")),
            "fills": _paints(_background(node) if kind == "FRAME" else node.get("fillPaints")),
            "strokes": _paints(node.get("strokePaints")),
            "clipsContent": kind in ("FRAME", "COMPONENT", "INSTANCE") and not node.get("frameMaskDisabled"),
            "interactions": [_interaction(i) for i in node.get("prototypeInteractions", ()) if not i.get("isDeleted")],
            "transitionNodeID": "" if "prototypeInteractions" in node else id_of(node.get("transitionNodeID")),
        }
        if node.get("rectangleCornerRadiiIndependent"):
            spelt["rectangleCornerRadii"] = [node.get(f"rectangle{corner}CornerRadius") for corner in _CORNERS]
        if node.get("borderStrokeWeightsIndependent"):
            spelt["individualStrokeWeights"] = {side.lower(): node.get(f"border{side}Weight") for side in _SIDES}
        if kind == "TEXT":
            return spelt | self._text(node)
        if kind not in ("FRAME", "GROUP", "RECTANGLE", "COMPONENT", "INSTANCE"):
            spelt |= {key: list(map(self._path, node.get(key, ()))) for key in ("fillGeometry", "strokeGeometry")}
            table = node.get("vectorData", {}).get("styleOverrideTable", ())
            spelt["fillOverrideTable"] = {
                str(own["styleID"]): {"fills": _paints(own["fillPaints"])} for own in table if "fillPaints" in own
            }
        return spelt

    def _path(self, path: Json) -> Json:
        outline = Outline(self._outline(path["commandsBlob"]).commands, path.get("windingRule") == "ODD")
        return {"outline": outline, "overrideID": path.get("styleID")}

    def _outline(self, index: int, *, glyph: bool = False) -> Outline:
        if (index, glyph) not in self._outlines:
            data, at, commands = self._blobs[index]["bytes"], 0, list[Command]()
            while at < len(data):
                letter = _LETTERS[data[at]]
                values = [number(value) for value in struct.unpack_from(f"<{2 * POINT_COUNTS[letter]}f", data, at + 1)]
                if commands or letter == "M":
                    commands.append((letter, tuple(zip(values[::2], values[1::2], strict=True))))
                at += 1 + 4 * len(values)
            outline = Outline(tuple(commands))
            self._outlines[index, glyph] = outline.transformed(_EM) if glyph else outline
        return self._outlines[index, glyph]

    def _text(self, node: Json) -> Json:
        data = node.get("textData", {})
        layout = node.get("derivedTextData") or data
        own = data.get("styleOverrideTable", ())
        return {
            "characters": data.get("characters", ""),
            "style": _text_style(node, layout),
            "characterStyleOverrides": data.get("characterStyleIDs"),
            "styleOverrideTable": {str(entry.get("styleID")): _text_style(node | entry, layout) for entry in own},
            "lineIndentations": [line.get("indentationLevel", 0) for line in data.get("lines", ())],
            "lineTypes": [line.get("lineType", "") for line in data.get("lines", ())],
            "glyphLines": self._glyph_lines(layout, len(data.get("characters", ""))),
        }

    def _glyph_lines(self, layout: Json, length: int) -> tuple[tuple[Glyph, ...], ...]:
        """Empty where the stored layout is missing, cut short, or was made for other text."""
        glyphs, baselines = layout.get("glyphs", ()), layout.get("baselines")
        if (
            not baselines
            or not all("advance" in glyph for glyph in glyphs)
            or layout.get("truncationStartIndex", -1) >= 0
        ):
            return ()
        if not length <= baselines[-1].get("endCharacter", 0) <= length + 1:
            return ()
        lines: dict[float, list[Glyph]] = defaultdict(list)
        for glyph in glyphs:
            at, size = glyph.get("firstCharacter", 0), number(glyph.get("fontSize"))
            if 0 <= at < length:
                outline = self._outline(glyph["commandsBlob"], glyph=True) if "commandsBlob" in glyph else Outline(())
                x, y = (number(glyph["position"][axis]) for axis in "xy")
                line = sum(baseline.get("firstCharacter", 0) <= at for baseline in baselines)
                lines[line].append(Glyph(outline.commands, x, y, number(glyph.get("advance")) * size, at))
        return tuple(tuple(line) for line in lines.values())


def _text_style(node: Json, layout: Json) -> Json:
    name, size = node.get("fontName", {}), number(node.get("fontSize"), 12)
    font = font_of(name.get("family", ""), name.get("style", ""))
    facts: Json = next((m for m in layout.get("fontMetaData", ()) if m.get("key", {}).get("family") == font.family), {})
    height, spacing = node.get("lineHeight", {"value": 100, "units": "PERCENT"}), node.get("letterSpacing", {})
    # A line height in per cent is of the font's own, and a raw one is a multiple of its size.
    unit = {"RAW": size, "PERCENT": size * number(facts.get("fontLineHeight")) / 100}.get(height.get("units"), 1)
    line_height = number(height.get("value")) * unit
    flags = {tag: on for (key, to), tags in _FEATURES.items() if node.get(key) == to for tag, on in tags.items()}
    flags |= dict.fromkeys(node.get("toggledOnOTFeatures", ()), 1) | dict.fromkeys(
        node.get("toggledOffOTFeatures", ()), 0
    )
    return {key: node[key] for key in _SAME_IN_TEXT if key in node} | {
        "textCase": _CAPS.get(node.get("fontVariantCaps", ""), node.get("textCase", "")),
        "opentypeFlags": flags,
        "fontFamily": font.family,
        "fontWeight": font.weight,
        "italic": font.italic,
        "lineHeightPx": round(line_height) if height.get("units") == "PERCENT" else line_height,
        "letterSpacing": number(spacing.get("value")) * (size / 100 if spacing.get("units") == "PERCENT" else 1),
        "fills": _paints(node.get("fillPaints")),
    }


def _background(frame: Json) -> list[Json] | None:
    """Frames once had a background where they now have fills."""
    paints: list[Json] | None = frame.get("fillPaints") or frame.get("backgroundPaints")
    if paints or frame.get("containerSupportsFillStrokeAndCorners") or not frame.get("backgroundEnabled"):
        return paints
    return [{"color": frame["backgroundColor"]}] if "backgroundColor" in frame else None


def _paints(paints: list[Json] | None) -> list[Json]:
    return [_paint(paint) for paint in paints or ()]


def _paint(paint: Json) -> Json:
    spelt: dict[str, Any] = {"type": "SOLID", **paint}
    transform = transform_of(paint.get("transform"))
    if "stops" in paint:
        back = matrix_of(transform).inverse()
        start = 0 if spelt["type"] == "GRADIENT_LINEAR" else 0.5
        handles = (back.point(start, 0.5), back.point(1, 0.5), back.point(start, 1))
        spelt |= {"gradientStops": paint["stops"], "gradientHandlePositions": [{"x": x, "y": y} for x, y in handles]}
    if image := paint.get("image"):
        spelt |= {
            "imageRef": f"{IN_BLOB}{image['dataBlob']}" if "dataBlob" in image else image.get("hash", b"").hex(),
            "scaleMode": paint.get("imageScaleMode"),
            "scalingFactor": paint.get("scale"),
            "imageTransform": transform,
            "filters": paint.get("paintFilter"),
        }
    return spelt


def _interaction(interaction: Json) -> Json:
    actions = [
        {
            "type": action.get("connectionType", "NONE").removeprefix("INTERNAL_"),
            "url": action.get("connectionURL"),
            "destinationId": id_of(action.get("transitionNodeID")),
            "navigation": action.get("navigationType", "NAVIGATE").replace("SWAP_STATE", "CHANGE_TO"),
        }
        for action in interaction.get("actions", ())
    ]
    return {"trigger": {"type": interaction.get("event", {}).get("interactionType", "ON_CLICK")}, "actions": actions}
