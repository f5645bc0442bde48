"""What `trueup inspect` prints of one frame, from that frame's JSON."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any


def inventory_text(frame: Mapping[str, Any], top: float, most_nodes: int | None) -> str:
    """One frame's inventory as text. Warnings come first, so that a reader who stops early has seen them."""
    head = f"{frame['name'] or 'The design'}: {frame['width']:.0f}x{frame['height']:.0f} CSS px at {frame['scale']:g}x"
    tree = list(_tree_lines(frame["tree"], top, 0))
    if most_nodes is not None and len(tree) > most_nodes:
        tree[most_nodes:] = [(0, f"and {len(tree) - most_nodes} more, from about y={tree[most_nodes][0]:.0f}")]
    sections = {
        "Palette": [
            f"{one['color']:<9}  " + ", ".join(f"{use} ({count})" for use, count in one["uses"].items())
            for one in frame["palette"]
        ],
        "Type": list(map(_type_line, frame["type_styles"])),
        "Spacing": [", ".join(f"{one['px']} ({one['count']})" for one in frame["spacing"])] if frame["spacing"] else [],
        "Controls": [f"{one['role']:<9} {_quoted(one['name'])} {_place(one['box'])}" for one in frame["controls"]],
        "Tree": [line for _, line in tree],
    }
    lines = [head, *(f"Warning: {warning}" for warning in frame["warnings"])]
    for title, rows in sections.items():
        lines += ["", title, *(f"  {row}" for row in rows or ["none"])]
    return "\n".join(lines)


def _type_line(style: Mapping[str, Any]) -> str:
    size = f"{style['size']:g}px" + (f"/{style['line_height']:g}px" if style["line_height"] else "")
    parts = [size, style["family"], str(style["weight"])]
    if style["italic"]:
        parts.append("italic")
    if style["letter_spacing"]:
        parts.append(f"spaced {style['letter_spacing']:g}px")
    return f"{' '.join(filter(None, parts)):<44}  {_quoted(style['example'])}"


def _tree_lines(node: Mapping[str, Any], top: float, depth: int) -> Iterator[tuple[float, str]]:
    """Each line, with the top of its node."""
    _, y, _, height = node["box"]
    if y + height >= top:
        parts = [node.get("role") or node["kind"], _place(node["box"])]
        if font := node.get("font"):
            parts += [f"{font['size']:g}px {font['weight']} {node['color']}", _quoted(node["text"])]
        elif name := node.get("name"):
            parts.append(_quoted(name))
        parts += [node.get("fill"), node.get("asset")]
        if border := node.get("border"):
            parts.append(f"border {max(border['widths']):g}px {border['color']}")
        if radius := node.get("radius"):
            parts.append(f"radius {max(radius):g}px")
        yield y, "  " * depth + " ".join(filter(None, parts))
    for child in sorted(node.get("children", ()), key=lambda child: (child["box"][1], child["box"][0])):
        yield from _tree_lines(child, top, depth + 1)


def _place(box: Sequence[float]) -> str:
    return "at {:.0f},{:.0f} {:.0f}x{:.0f}".format(*box)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
