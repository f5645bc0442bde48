"""Which fields and which button make one form."""

import re

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import FIELD_TAGS

_SEARCHES = re.compile(r"(?i)search|find|look|\bgo\b|\bok\b|submit|搜索|查询")
_FARTHEST_BUTTON = 200


def mark_forms(root: Block) -> None:
    """A form is the smallest stretch that holds some fields and the button that follows them."""
    for child in list(root.children):
        mark_forms(child)
    if root.flow == "table" or root.tag in ("a", "button") or root.role in ("cell", "column-head"):
        return
    members: list[Block] = []
    for child in list(root.children):
        inside = list(child.walk())
        if any(block.tag == "form" for block in inside):
            members = []
        elif members or any(block.tag in (*FIELD_TAGS, "label") for block in inside):
            members.append(child)
        parts = [block for member in members for block in member.walk()]
        fields = [at for at, block in enumerate(parts) if block.tag in FIELD_TAGS]
        button = next((block for block in parts[fields[-1] :] if block.role == "button"), None) if fields else None
        if button and _submits(button, [parts[at] for at in fields]):
            whole = len(members) == len(root.children) and not root.tag
            if whole or root.flow in ("column", "row"):
                form = root if whole else root.regroup(members)
                form.tag = form.role = "form"
                button.attributes["type"] = "submit"
            members = []


def _submits(button: Block, fields: list[Block]) -> bool:
    """A button beside a search box is often there for something else."""
    if [field.attributes.get("type") for field in fields] == ["search"]:
        return bool(_SEARCHES.search(button.text)) or button.box.grown(4).intersection(fields[0].box).area > 0
    return button.box.y - fields[-1].box.bottom < _FARTHEST_BUTTON
