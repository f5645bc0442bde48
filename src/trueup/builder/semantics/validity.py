"""Valid markup: legal nesting, real fields, and links that reach the page's own headings."""

from trueup.builder.markup import FIELD_TAGS, PHONE, Tag, px, slug, unused

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_PHRASING_ONLY = ("button", "label", "legend", "span", "p", *_HEADINGS)


def finish(body: Tag, ids: set[str]) -> None:
    _make_valid(body, inline=False, interactive=False)
    _close_heading_gaps(body)
    _link_to_headings(body, ids)


def _make_valid(element: Tag, *, inline: bool, interactive: bool) -> None:
    if element.tag in FIELD_TAGS and element.is_text:
        _make_field(element)
    for index, child in enumerate(element.children):
        if isinstance(child, str):
            continue
        is_label = (
            element.tag == "a" and len(element.elements) < 3 and not any(one.tag in _HEADINGS for one in element.walk())
        )
        inside = inline or is_label or element.tag in _PHRASING_ONLY
        within = interactive or element.tag in ("a", "button")
        if within and child.tag in ("a", "button"):
            child.tag, child.attributes = "span", {}
        if inside and child.tag in ("div", "p", "ul", "ol", "li", "article", *_HEADINGS):
            child.tag = "span"
        if element.tag in ("ul", "ol") and child.tag != "li" and not inline:
            outer = {name: child.style.pop(name) for name in ("margin-top",) if name in child.style}
            child.style.setdefault("display", "block")
            element.children[index] = Tag("li", "item", outer, [child])
        if element.tag in ("a", "button") and not element.is_text and element.style.get("display") != "flex":
            child.style.setdefault("display", "block")
        _make_valid(child, inline=inside, interactive=within)


def _make_field(element: Tag) -> None:
    words = element.text.strip()
    element.children = [Tag("option", children=[words])] if element.tag == "select" else []
    for _, style in element.styles():
        style.pop("white-space", None)
    if element.tag == "textarea" and "value" in element.attributes:
        element.children = [element.attributes.pop("value")]
    elif element.tag != "select" and "value" not in element.attributes:
        element.attributes["placeholder"] = words
    if element.tag == "textarea":
        element.attributes["rows"] = "1"
        element.style["padding-bottom"] = element.style.get("padding-top", "0")
        element.style["min-height"] = px(round(element.block.box.height)) if element.block else "auto"
        element.when(PHONE).pop("padding-bottom", None)
    if "flex" not in element.style:
        element.style.setdefault("width", "100%")


def _close_heading_gaps(body: Tag) -> None:
    """No heading is more than one level below the one before it."""
    level = 1
    for heading in (one for one in body.walk() if one.tag in _HEADINGS):
        level = min(level + 1, _HEADINGS.index(heading.tag) + 1)
        heading.tag = _HEADINGS[level - 1]


def _link_to_headings(body: Tag, ids: set[str]) -> None:
    headings = {slug(one.text, 8): one for one in body.walk() if one.tag in ("h1", "h2", "h3") and slug(one.text)}
    for link in (one for one in body.walk() if one.attributes.get("href") == "#"):
        if heading := headings.get(slug(link.text, 8)):
            if "id" not in heading.attributes:
                heading.attributes["id"] = unused(slug(heading.text), ids)
            link.attributes["href"] = "#" + heading.attributes["id"]
