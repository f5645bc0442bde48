"""The layout fields of a `.fig` file's node, spelt as the REST API would spell them."""

from trueup.designs.layers.guards import Json, number

_RENAMED = {
    "stackMode": "layoutMode",
    "stackSpacing": "itemSpacing",
    "stackCounterSpacing": "counterAxisSpacing",
    "stackWrap": "layoutWrap",
    "stackPrimaryAlignItems": "primaryAxisAlignItems",
    "stackCounterAlignItems": "counterAxisAlignItems",
    "stackHorizontalPadding": "paddingLeft",
    "stackVerticalPadding": "paddingTop",
    "stackPaddingRight": "paddingRight",
    "stackPaddingBottom": "paddingBottom",
    "stackReverseZIndex": "itemReverseZIndex",
    "stackPrimarySizing": "primaryAxisSizingMode",
    "stackChildPrimaryGrow": "layoutGrow",
    "stackChildAlignSelf": "layoutAlign",
    "stackPositioning": "layoutPositioning",
}
_SAME = ("scrollBehavior", "gridRowGap", "gridColumnGap", "gridRowSpan", "gridColumnSpan", "gridChildHorizontalAlign")
_ACROSS = {"MAX": "RIGHT", "FIXED_MAX": "RIGHT", "STRETCH": "LEFT_RIGHT"}
_DOWN = {"MAX": "BOTTOM", "FIXED_MAX": "BOTTOM", "STRETCH": "TOP_BOTTOM"}


def spell_layout(node: Json) -> Json:
    across, down = node.get("horizontalConstraint", ""), node.get("verticalConstraint", "")
    spelt = {key: node[key] for key in _SAME if key in node}
    spelt |= {new: node[old] for old, new in _RENAMED.items() if old in node}
    spelt["counterAxisSizingMode"] = node.get("stackCounterSizing", "FIXED")
    spelt["constraints"] = {"horizontal": _ACROSS.get(across, across), "vertical": _DOWN.get(down, down)}
    for bound in ("min", "max"):
        size = node.get(f"{bound}Size", {}).get("value", {})
        spelt |= {f"{bound}Width": _limit(size.get("x")), f"{bound}Height": _limit(size.get("y"))}
    for axis in ("Row", "Column"):
        sizes = node.get(f"grid{axis}sSizing", {}).get("entries", ())
        by_id = {str(entry.get("id")): entry.get("trackSize", {}).get("maxSizing", {}) for entry in sizes}
        spelt[f"grid{axis}sSizing"] = " ".join(_track(by_id.get(str(key), {})) for key in _track_ids(node, axis))
    return spelt


def spell_anchors(child: Json, parent: Json) -> Json:
    """A grid's child names its tracks by id, where the API counts them."""
    found = ((axis, child.get(f"grid{axis}Anchor"), _track_ids(parent, axis)) for axis in ("Row", "Column"))
    return {f"grid{axis}AnchorIndex": ids.index(key) for axis, key, ids in found if key in ids}


def _track_ids(node: Json, axis: str) -> list[Json]:
    entries = node.get(f"grid{axis}s", {}).get("entries", ())
    return [entry.get("id") for entry in sorted(entries, key=lambda entry: entry.get("position", ""))]


def _track(size: Json) -> str:
    value = number(size.get("value"), 1)
    return {"FIXED": f"{value:g}px", "HUG": "auto"}.get(size.get("type", ""), f"minmax(0, {value or 1:g}fr)")


def _limit(value: float | None) -> float | None:
    return None if value == float("inf") else value
