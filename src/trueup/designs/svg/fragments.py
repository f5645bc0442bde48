"""Some of an SVG's elements as a file of their own."""

import re
from collections.abc import Collection, Iterator
from xml.etree.ElementTree import Element, tostring

from trueup.core.geometry import Box
from trueup.core.scene import Asset
from trueup.designs.svg.document import SVG

_REFERENCE = re.compile(r"""(?:^\s*|url\(\s*['"]?)#([^\s'")]+)""")


class Cutter:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._elements = list(root.iter())
        self._parents = {child: parent for parent in self._elements for child in parent}
        self._by_id = {element.get("id"): element for element in reversed(self._elements)}
        self._styles = list(root.iter(f"{SVG}style"))

    def cut(self, marks: Collection[int], box: Box) -> Asset:
        """`marks` count elements in document order. What they refer to, such as a gradient, comes along."""
        members = {self._elements[mark] for mark in marks}
        paths = set()
        for element in members:
            while element in self._parents and element not in paths:
                paths.add(element)
                element = self._parents[element]

        def pruned(element: Element) -> Element:
            if element in members:
                return element
            copy = Element(element.tag, element.attrib)
            copy.extend(pruned(child) for child in element if child in paths)
            return copy

        drawing, needs = pruned(self._root), Element(f"{SVG}defs")
        needs.extend(self._styles)
        seen: set[Element] = set()
        waiting = [drawing, *self._styles]
        while waiting:
            for needed in self._referred(waiting.pop()):
                if needed not in seen and needed is not self._root:
                    seen.add(needed)
                    needs.append(needed)
                    waiting.append(needed)
        size = {"width": f"{box.width:g}", "height": f"{box.height:g}", "preserveAspectRatio": "none"}
        file = Element(f"{SVG}svg", {"viewBox": " ".join(f"{value:g}" for value in box), **size})
        file.extend([needs, drawing] if len(needs) else [drawing])
        return Asset(tostring(file, "unicode").encode(), "svg")

    def _referred(self, tree: Element) -> Iterator[Element]:
        for element in tree.iter():
            for value in (*element.attrib.values(), element.text or ""):
                if "#" in value:
                    yield from (self._by_id[name] for name in _REFERENCE.findall(value) if name in self._by_id)
