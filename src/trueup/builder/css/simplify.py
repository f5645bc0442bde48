"""Taking out the declarations and wrappers that change nothing."""

from trueup.builder.markup import PHONE, Tag

_BLOCK_TAGS = {
    *("article", "aside", "div", "footer", "form", "header", "main", "nav", "section"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "img", "li", "ol", "p", "ul"),
}
_NEEDS_FLEX = ("row-gap", "justify-content", "align-items", "order")
_INITIAL = {"margin": "0", "padding": "0", "row-gap": "0", "column-gap": "0"}


def simplify(element: Tag) -> None:
    for child in element.elements:
        simplify(child)
    style = element.style
    only_phones = element.variants.keys() <= {PHONE}
    if only_phones:
        for name in [name for name, value in style.items() if value == _initial(name)]:
            del style[name]
    phone = element.variants.get(PHONE, {})
    for name in [name for name, value in phone.items() if value == style.get(name, _initial(name))]:
        del phone[name]
    if style.get("flex-direction") == "column" and only_phones and _flows_as_blocks(element):
        del style["display"], style["flex-direction"]
    _share_alignment(element)


def _initial(name: str) -> str | None:
    return _INITIAL.get(name) or _INITIAL.get(name.partition("-")[0])


def _flows_as_blocks(element: Tag) -> bool:
    """Whether normal flow stacks the children as a flex column does. Margins that could collapse rule that out."""
    children = element.elements
    styles = [style for one in (element, *children) for _, style in one.styles()]
    return (
        element.tag in _BLOCK_TAGS | {"body"}
        and element.style.get("display") == "flex"
        and all(child.tag in _BLOCK_TAGS and "margin-bottom" not in child.style for child in children)
        and not any(name in style for style in styles[: len(list(element.styles()))] for name in _NEEDS_FLEX)
        and not any("order" in style for style in styles)
        and not (children and "margin-top" in children[0].style)
        and not any("hidden" in child.attributes for child in children)
    )


def _share_alignment(element: Tag) -> None:
    """Text that is all centred is centred once, by its container."""
    holders = [child for child in element.elements if child.text.strip()]
    if element.is_text or len(holders) < 2 or any(set(one.variants) - {PHONE} for one in (element, *holders)):
        return
    if all(child.style.get("text-align") == "center" for child in holders):
        element.style["text-align"] = "center"
        for child in holders:
            del child.style["text-align"]
