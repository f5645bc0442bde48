"""Text that runs from right to left."""

from trueup.builder.markup import FIELD_TAGS, PHONE, Tag
from trueup.text.language import RIGHT_TO_LEFT, is_right_to_left, runs_leftward


def set_directions(body: Tag, language: str) -> None:
    """Boxes are placed from the left, as they were measured, and each text runs in its own direction."""
    if is_right_to_left(language):
        body.style["direction"] = "ltr"
    _mark(body, "left", is_right_to_left(language))


def _mark(element: Tag, align: str, on_leftward_page: bool) -> None:
    align = element.style.get("text-align", align)
    is_field = element.tag in FIELD_TAGS
    if not (element.is_text or is_field):
        for child in element.elements:
            _mark(child, align, on_leftward_page)
        return
    text = " ".join((element.text, *(element.attributes.get(name, "") for name in ("placeholder", "value"))))
    if not (runs_leftward(text) or (on_leftward_page and RIGHT_TO_LEFT.search(text))):
        return
    if element.elements and element.style.get("display", "").endswith(("flex", "grid")):
        # Its icon would change sides, so only the words turn.
        element.children = [
            Tag("bdi", children=[child]) if isinstance(child, str) and child.strip() else child
            for child in element.children
        ]
        return
    element.attributes["dir"] = "rtl"
    if align == "left" and not is_field:
        element.style["text-align"] = "left"
    if element.variants.get(PHONE, {}).get("text-align") == "left":
        element.when(PHONE)["text-align"] = "right"
