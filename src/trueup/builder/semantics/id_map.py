"""`--test-ids`: a map from each `data-testid` to a description of the element that gets it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator
from rapidfuzz import fuzz

from trueup.builder.markup import FIELD_TAGS, Tag
from trueup.core.file_models import Strict
from trueup.core.geometry import Box
from trueup.journeys.targets import Role
from trueup.storage.yaml_files import YamlFile

TEST_ID = "data-testid"
_SAME_WORDS = 88
"""Of 100: one misread letter in nine."""
_LEAST_OVERLAP = 0.5
"""The IoU at which an element is more in a box than out of it."""
_TAGS: dict[str, tuple[str, ...]] = {
    "link": ("a",), "article": ("article",), "complementary": ("aside",), "document": ("body",), "button": ("button",),
    "dialog": ("dialog",), "figure": ("figure",), "contentinfo": ("footer",), "form": ("form",), "banner": ("header",),
    "img": ("img", "svg"), "listitem": ("li",), "list": ("ul", "ol"), "main": ("main",), "navigation": ("nav",),
    "paragraph": ("p",), "region": ("section",), "combobox": ("select",), "textbox": ("textarea",),
    "separator": ("hr",), "table": ("table",), "rowgroup": ("tbody",), "row": ("tr",), "cell": ("td",),
    "columnheader": ("th",), "status": ("output",), "heading": ("h1", "h2", "h3", "h4", "h5", "h6"),
}  # fmt: skip
_ROLES = {tag: role for role, tags in _TAGS.items() for tag in tags}
_INPUT_ROLES = {"checkbox": "checkbox", "radio": "radio", "range": "slider", "search": "searchbox"}


def _listed(given: Any) -> Any:
    return given if isinstance(given, list) else [given]


class IdTarget(Strict):
    """The keys that describe an element. All that are given must hold, and the innermost such element is taken."""

    role: Role | None = None
    name: str | None = None
    """Part of its accessible name."""
    text: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()
    """Words that it shows, or a list of several that it shows together."""
    box: tuple[float, float, float, float] | None = None
    """Its x, y, width and height in the widest design."""
    at: tuple[float, float] | None = None
    """A point of the widest design that lies in it."""
    painted: bool = False
    """It has a fill, an outline or a picture of its own: the card, and not the words in it."""
    within: str | None = None
    """An earlier id of the map, whose element holds it."""
    nth: int = Field(default=0, ge=0)
    all: bool = False
    """Every match gets the id, and not only one."""

    @model_validator(mode="after")
    def _is_aimed(self) -> Self:
        if not (self.role or self.name or self.text or self.box or self.at):
            raise ValueError("this describes no element. Add one of: role, name, text, box, at")
        return self


IdMap = Mapping[str, tuple[IdTarget, ...]]


def read_id_map(path: Path) -> IdMap:
    file = YamlFile.read(path)
    found = file.validate(dict[str, Annotated[tuple[IdTarget, ...], BeforeValidator(_listed)]])
    for place, (id, targets) in enumerate(found.items()):
        for target in targets:
            if target.within is not None and target.within not in list(found)[:place]:
                raise file.error([id], f"within names {target.within!r}, which is no earlier id of this map")
    return found


def attach_test_ids(body: Tag, id_map: IdMap, *, is_widest: bool = True) -> None:
    """Give out the ids that this page does not have yet."""
    present = ids_in(body)
    for id, targets in id_map.items():
        for target in () if id in present else targets:
            if (target.box or target.at) and not is_widest:
                continue
            found = _matches(body, target)
            for element in found if target.all else found[target.nth : target.nth + 1]:
                element.attributes.setdefault(TEST_ID, id)


def ids_in(body: Tag) -> set[str]:
    return {one.attributes[TEST_ID] for one in body.walk() if TEST_ID in one.attributes}


def _matches(body: Tag, target: IdTarget) -> list[Tag]:
    scopes = [one for one in body.walk() if one.attributes.get(TEST_ID) == target.within] if target.within else [body]
    found = [one for scope in scopes for one in scope.walk() if _fits(one, target, body)]
    if target.box:
        overlaps = {one: one.block.box.iou(Box(*target.box)) for one in found if one.block}
        return sorted((one for one in overlaps if overlaps[one] >= _LEAST_OVERLAP), key=lambda one: -overlaps[one])
    fitting = set(found)
    return [one for one in found if not any(inner in fitting for inner in one.walk() if inner is not one)]


def _fits(element: Tag, target: IdTarget, body: Tag) -> bool:
    if target.role and _role(element) != target.role:
        return False
    if target.painted and not _is_painted(element):
        return False
    if target.at and not (element.block and element.block.box.intersection(Box(*target.at, 1, 1)).area):
        return False
    if target.name and not _says(accessible_name(element, body), target.name):
        return False
    return all(_says(element.text, words) for words in target.text)


def _role(element: Tag) -> str:
    implied = _INPUT_ROLES.get(element.attributes.get("type", ""), "textbox") if element.tag == "input" else ""
    return element.attributes.get("role") or implied or _ROLES.get(element.tag, "")


def _is_painted(element: Tag) -> bool:
    paints = (
        name.startswith(("background", "border", "box-shadow")) and "radius" not in name for name in element.style
    )
    return element.tag in ("img", "svg") or any(paints)


def accessible_name(element: Tag, body: Tag) -> str:
    said = element.attributes
    if stated := said.get("aria-label") or said.get("alt"):
        return stated
    if element.tag not in FIELD_TAGS:
        return element.text
    labels = (one for one in body.walk() if one.tag == "label")
    own = (one.text for one in labels if one.attributes.get("for", "") == said.get("id") or element in one.walk())
    return next(own, said.get("placeholder", ""))


def _says(text: str, words: str) -> bool:
    text, words = (" ".join(one.casefold().split()) for one in (text, words))
    return words in text or (len(text) >= 0.9 * len(words) and fuzz.partial_ratio(words, text) >= _SAME_WORDS)
