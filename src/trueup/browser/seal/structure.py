"""A page's structure: its accessibility tree, and how many of each tag it draws."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from trueup.browser.tab import Tab

_WRAPPERS = ("generic", "none", "presentation", "RootWebArea", "LabelText", "LayoutTable", "LayoutTableRow")
_WRAPPERS_NAMED_BY_CONTENT = ("LayoutTableCell", "Pre", "Legend", "Figcaption")
_NOISE = ("InlineTextBox", "LineBreak", "ListMarker")
_RENAMED = {"StaticText": "text", "image": "img", "DisclosureTriangle": "button", "DisclosureTriangleGrouped": "button"}


class TreeNode(BaseModel):
    model_config = ConfigDict(frozen=True)

    depth: int = Field(ge=0)
    role: str
    name: str = ""


class Structure(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: Literal[1] = 1
    tree: tuple[TreeNode, ...]
    """In document order."""
    tags: dict[str, int]

    @property
    def nodes(self) -> Counter[tuple[str, str]]:
        """Each role with its name, in lower case."""
        return Counter((node.role, node.name.casefold()) for node in self.tree)


async def read_structure(tab: Tab) -> Structure:
    """Read the browser's own accessibility tree, without empty wrappers and repeats, and count the tags."""
    nodes = (await tab.session.send("Accessibility.getFullAXTree"))["nodes"]
    return Structure(tree=tuple(_flattened(nodes)), tags=await tab.probe("outline.tags"))


def _flattened(nodes: list[dict[str, Any]]) -> Iterator[TreeNode]:
    by_id = {node["nodeId"]: node for node in nodes}
    pending = [(node, 0, "") for node in nodes[:1]]
    while pending:
        node, depth, named = pending.pop()
        role, name = _role(node), _tidy(_name(node))
        if role in _NOISE:
            continue
        if role == "text":
            if name and name not in named:
                yield TreeNode(depth=depth, role=role, name=name)
            continue
        if role not in (*_WRAPPERS, *_WRAPPERS_NAMED_BY_CONTENT):
            yield TreeNode(depth=depth, role=role, name=name)
            depth, named = depth + 1, name
        children = _texts_joined([by_id[id] for id in node.get("childIds", ()) if id in by_id])
        pending += [(child, depth, named) for child in reversed(children)]


def _texts_joined(children: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Join adjacent text nodes, since a framework may write one sentence as several."""
    joined: list[dict[str, Any]] = []
    for child in children:
        if joined and _role(child) == _role(joined[-1]) == "text":
            joined[-1] = {**child, "name": {"value": _name(joined[-1]) + _name(child)}}
        else:
            joined.append(child)
    return joined


def _role(node: dict[str, Any]) -> str:
    role = "none" if node.get("ignored") else str(node.get("role", {}).get("value", "none"))
    return _RENAMED.get(role, role)


def _name(node: dict[str, Any]) -> str:
    return str(node.get("name", {}).get("value", ""))


def _tidy(name: str) -> str:
    """Normalise an accessible name, without the private-use characters of icon fonts, which nobody could copy."""
    plain = re.sub("[\ud800-\uf8ff\U000f0000-\U0010ffff]", "", name)
    return " ".join(unicodedata.normalize("NFKC", plain).split())
