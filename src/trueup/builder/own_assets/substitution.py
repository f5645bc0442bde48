"""Putting the files that were found into a Scene, in place of what the reader made of their pixels."""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from trueup.builder.own_assets.files import OwnFile
from trueup.builder.own_assets.search import AssetSearch, FileMatch
from trueup.core.scene import Asset, Kind, Node, Origin, Scene

_SAME_PLACE = 0.5
"""Two sightings that overlap by more are rivals for one picture."""
_AS_GOOD = 0.04
"""Of rivals whose errors are this close, the file that is large enough, and no larger than it need be, is chosen."""
_COVERED = 0.85
_NOISE_WORDS = re.compile(r"(?i)\b(images?|img|icons?|ic|illustration|bg|photo|desktop|mobile|\d+x)\b")


def with_own_files(scene: Scene, files: list[OwnFile]) -> tuple[Scene, set[str]]:
    """The Scene with each file where it shows, and the names of those files."""
    if scene.origin is Origin.SKETCH:
        return scene, set()
    search = AssetSearch(scene)
    chosen = _best([sighting for file in files for sighting in search.find(file)], scene.scale)
    # A small icon can look like a detail of a larger file, which then has that detail already.
    chosen = [one for one in chosen if not any(_is_detail(one, other, search) for other in chosen)]
    root = scene.root
    for sighting in sorted(chosen, key=lambda one: -one.shown.area):
        root = _with(root, sighting, search)
    return replace(scene, root=root), {sighting.file.name for sighting in chosen}


def _best(sightings: list[FileMatch], scale: float) -> list[FileMatch]:
    chosen: list[FileMatch] = []
    for best in sorted(sightings, key=lambda one: one.error):
        if not any(_are_rivals(best, other) for other in chosen):
            rivals = [one for one in sightings if _are_rivals(one, best) and one.error <= best.error + _AS_GOOD]
            chosen.append(min(rivals, key=lambda one: (_misfit(one, scale), one.error)))
    return chosen


def _are_rivals(one: FileMatch, other: FileMatch) -> bool:
    return one.shown.iou(other.shown) > _SAME_PLACE


def _is_detail(one: FileMatch, other: FileMatch, search: AssetSearch) -> bool:
    is_within = one.shown.area < other.shown.area and one.shown.share_inside(other.shown) > _COVERED
    return is_within and search.explains(other, one.shown)


def _misfit(sighting: FileMatch, scale: float) -> tuple[bool, float]:
    width = sighting.file.size[0]
    return width < 0.95 * sighting.whole.width * scale and not sighting.file.name.lower().endswith(".svg"), width


def _with(root: Node, sighting: FileMatch, search: AssetSearch) -> Node:
    """The file's node takes the place of the first that it explains, so that it lies as deep as that did."""
    replaced = [node for node in root.walk() if node is not root and _is_explained(node, sighting, search)]
    same = next((node for node in replaced if node.box.iou(sighting.shown) > _COVERED), None)
    own = replace(same, text=None, fill=None, children=()) if same else Node(Kind.IMAGE, sighting.shown)
    path = PurePosixPath(sighting.file.name)
    whole, shown = sighting.whole, sighting.shown
    spare = whole.width - shown.width, whole.height - shown.height
    offsets = shown.x - whole.x, shown.y - whole.y
    across, down = (min(1, max(0, at / room)) if room > 2 else 0.5 for at, room in zip(offsets, spare, strict=True))
    own = replace(
        own,
        kind=Kind.VECTOR if path.suffix.lower() == ".svg" else Kind.IMAGE,
        box=shown.rounded(0),
        name=" ".join(_NOISE_WORDS.sub(" ", re.sub(r"[\W_]+", " ", path.stem)).split()),
        asset=Asset(sighting.file.data, path.suffix.lower()[1:], path.stem, (across, down) if max(spare) > 2 else None),
    )

    def rebuilt(node: Node) -> tuple[Node, ...]:
        children = tuple(one for child in node.children for one in rebuilt(child))
        if any(node is one for one in replaced):
            return (own, *children) if node is replaced[0] else children
        return (replace(node, children=children),)

    (root,) = rebuilt(root)
    return root if replaced else replace(root, children=(*root.children, own))


def _is_explained(node: Node, sighting: FileMatch, search: AssetSearch) -> bool:
    """Whether a node is the file, or a piece of it. Text that the file has no ink for lies on it, and stays."""
    if node.kind is Kind.GROUP or (node.asset and node.asset.stem):
        return False
    if node.box.share_inside(sighting.shown.grown(3)) < _COVERED:
        return node.kind in (Kind.IMAGE, Kind.VECTOR) and node.box.iou(sighting.shown) > _SAME_PLACE
    if node.kind in (Kind.IMAGE, Kind.VECTOR) and node.box.iou(sighting.shown) > _SAME_PLACE:
        return True
    return search.explains(sighting, node.box)
