"""The brief and the assertions, drafted from what the sealed page shows, for its author to edit."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from trueup.core.color import Color
from trueup.core.geometry import Viewport

Outline = Mapping[str, Any]
"""What `outline` of `probes/outline.js` returns."""
_MOST_REGIONS, _MOST_LINES, _LONGEST_LINE = 30, 60, 400
_KINDS = {"header": "Header", "nav": "Navigation", "footer": "Footer", "aside": "Sidebar", "form": "Form"}
_ROLES = {"img": "picture", "textbox": "field", "searchbox": "search field", "combobox": "select", "row": "table row"}


def draft_brief(outlines: Mapping[Viewport, Outline]) -> str:
    """The page's look and its copy, region by region. It names no address and no file."""
    (viewport, outline), *others = outlines.items()
    lines = [line for region in outline["regions"] for line in region["lines"] if line["role"] != "img"]
    fonts = _commonest((line["font"][0], len(line["text"])) for line in lines)
    inks = _commonest((_hex(line["color"]), len(line["text"])) for line in lines)
    parts = [
        f"# {' '.join(outline['title'].split()) or 'A page'}",
        f"At {viewport.width} px wide the page is {outline['height']:.0f} px tall, on {_hex(outline['background'])}."
        + (f" Its text is set in {', '.join(fonts)}, mostly in {', '.join(inks)}." if lines else "")
        + "".join(f" At {one.width} px wide it is {other['height']:.0f} px tall." for one, other in others),
        f"These are its parts at {viewport.width} px wide. Quoted text is the page's copy.",
    ]
    for number, region in enumerate(outline["regions"][:_MOST_REGIONS], 1):
        x, y, width, height = region["box"]
        look = _hex(region["background"]) + " under a picture or gradient" * region["pictured"]
        parts.append(f"## {number}. {_KINDS.get(region['tag'], 'Section')}")
        parts.append(f"{width}x{height} at ({x}, {y}), on {look}." + " It stays in view." * region["pinned"])
        parts.append("\n".join([*map(_line, region["lines"][:_MOST_LINES]), *_rest(region["lines"], _MOST_LINES)]))
    return "\n\n".join([*parts, *_rest(outline["regions"], _MOST_REGIONS)]) + "\n"


def content_assertions(outline: Outline) -> Iterator[str]:
    lines = [line for region in outline["regions"][:_MOST_REGIONS] for line in region["lines"][:_MOST_LINES]]
    headings = _texts(lines, "heading") or _texts(lines, "text")
    if headings:
        yield f"The page shows {_listed(headings[:4])}."
    if controls := _texts(lines, "button") or _texts(lines, "link"):
        yield f"The page has buttons or links that say {_listed(controls[:4])}."


def layout_assertions(outline: Outline) -> Iterator[str]:
    """Where the page's first large parts lie, each known by its first words."""
    parts = [
        (texts[0], region["box"])
        for region in outline["regions"][:_MOST_REGIONS]
        if (texts := _texts(region["lines"][:_MOST_LINES], "heading", "text", "link"))
    ]
    relations = []
    for (first, (x, y, width, height)), (second, (left, top, *_)) in pairwise(parts[:4]):
        where = "to the left of" if left >= x + width and top < y + height else "above" if top >= y + height else None
        if where and first != second:
            relations.append(f"the part with {_quoted(first)} lies {where} the part with {_quoted(second)}")
    if relations:
        yield f"In the layout, {', and '.join(relations)}."


def behaviour_assertion(shown: Sequence[str], gone: Sequence[str]) -> str | None:
    """Draft an assertion about the text that an interaction shows or hides."""
    if shown:
        return f"The page now shows {_listed(shown)}."
    return f"The page no longer shows {_listed(gone)}." if gone else None


def _line(line: Mapping[str, Any]) -> str:
    kind = line["tag"] if line["role"] == "heading" else _ROLES.get(line["role"], line["role"])
    text = f" {_quoted(line['text'])}" if line["text"] else ""
    size = "{}x{}".format(*line["size"])
    if line["role"] == "img":
        return f"- {kind}{text}, {size}"
    fill = f", {size} on {_hex(line['background'])}" if line["background"] else ""
    return f"- {kind}{text}, {line['font'][1]} px {_hex(line['color'])}{fill}"


def _rest(things: Sequence[Any], shown: int) -> list[str]:
    return [f"- and {len(things) - shown} more"] if len(things) > shown else []


def _texts(lines: Sequence[Mapping[str, Any]], *roles: str) -> list[str]:
    return list(dict.fromkeys(one["text"] for one in lines if one["role"] in roles and 1 < len(one["text"]) <= 120))


def _commonest(weighed: Iterator[tuple[str, int]]) -> list[str]:
    counts: Counter[str] = Counter()
    for name, weight in weighed:
        counts[name] += weight
    return [name for name, _ in counts.most_common(3)]


def _hex(css: str) -> str:
    color = Color.parse(css)
    return color.hex if color else css


def _quoted(text: str) -> str:
    return json.dumps(text if len(text) <= _LONGEST_LINE else f"{text[:_LONGEST_LINE]}…", ensure_ascii=False)


def _listed(texts: Sequence[str]) -> str:
    *most, last = map(_quoted, texts)
    return f"{', '.join(most)} and {last}" if most else last
