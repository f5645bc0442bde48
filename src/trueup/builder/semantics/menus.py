"""Navigation that a narrow screen has no room for goes behind a menu button."""

from collections import Counter

from trueup.builder.markup import PHONE, Tag, px, unused

_LONGEST_OPEN_MENU, _WIDEST_OPEN_BAR = 340, 480
_OPENED = {"flex-direction": "column", "align-items": "flex-start", "row-gap": "12px", "padding-bottom": "12px"}


def fold_menus(element: Tag, ids: set[str], *, in_header: bool = False) -> None:
    for child in element.elements:
        if child.tag == "nav" and (child.role == "sidebar" or (in_header and _is_long(child, element))):
            element.children.insert(element.children.index(child), _menu_button(child, ids))
            if element.style.get("display") == "flex" and "flex-direction" not in element.style:
                element.when(PHONE).update({"flex-wrap": "wrap", "align-items": "center"})
        else:
            fold_menus(child, ids, in_header=in_header or child.tag == "header")


def _is_long(menu: Tag, bar: Tag) -> bool:
    """Three links stay in sight, unless they share their line with both a logo and actions."""
    if menu.block is None:
        return False
    links, widths = len(menu.block.texts()), [one.block.box.width for one in bar.elements if one.block]
    is_crowded = (
        bar.block is not None and bar.block.flow == "row" and len(widths) > 2 and sum(widths) > _WIDEST_OPEN_BAR
    )
    return (links > 3 and menu.block.box.width > _LONGEST_OPEN_MENU) or (links > 2 and is_crowded)


def _menu_button(menu: Tag, ids: set[str]) -> Tag:
    menu.attributes["id"] = unused("menu", ids)
    menu.when(PHONE).update({"display": "none", "width": "100%", "max-width": "100%"})
    menu.when(f"{PHONE}:open")["display"] = menu.style.get("display", "block")
    if menu.role != "sidebar":
        menu.when(PHONE).update(_OPENED | {"margin-left": "0", "order": "1"})
        for link in menu.elements:
            link.when(PHONE).update({name: "0" for name in ("margin-left", "margin-top") if name in link.style})
    colors = Counter(one.style["color"] for one in menu.walk() if one.is_text and "color" in one.style)
    paint = {name: value for name, value in menu.style.items() if name in ("background-color", "background-image")}
    look = {"display": "none", "padding-top": px(12), "padding-bottom": px(12), "color": colors.most_common(1)[0][0]}
    look |= paint | {"padding-left": px(16 if paint else 10), "padding-right": px(16 if paint else 10)}
    attributes = _controlling(menu) | {"data-menu": ""}
    shown = {"display": "block"} | ({} if paint or menu.role == "sidebar" else {"margin-left": "auto"})
    return Tag("button", "menu-button", look, [], attributes, {PHONE: shown})


def wire_drawn_menu(body: Tag, variant: str, ids: set[str]) -> None:
    """Where a narrow picture has an icon at the top in place of the navigation, that icon opens it."""
    pairs = [(parent, child) for parent in body.walk() for child in parent.elements]
    folded = [
        pair
        for pair in pairs
        if pair[1].variants.get(variant, {}).get("display") == "none"
        and any(one.tag == "nav" for one in pair[1].walk())
    ]
    icons = [
        (abs(block.box.center[0] - int(variant.removeprefix("at-")) / 2), parent, child)
        for parent, child in pairs
        if (block := child.block)
        and block.is_icon
        and block.box.y < 120
        and child.style.get("display") == "none"
        and variant in child.variants
    ]
    if not folded or not icons:
        return
    (holder, menu), (_, parent, icon) = folded[0], max(icons, key=lambda entry: entry[0])
    if icon.tag == "img":
        placing = {name: icon.style.pop(name) for name in list(icon.style) if name.startswith(("margin", "display"))}
        button = Tag("button", "", placing, [icon], variants={variant: icon.variants.pop(variant)})
        parent.children[parent.children.index(icon)] = button
        icon = button
    for part in icon.walk():
        part.tag = "span" if part.tag == "div" else part.tag
    menu.attributes.setdefault("id", unused("menu", ids))
    icon.tag, icon.role, icon.attributes = "button", "menu-button", _controlling(menu) | {"data-menu": ""}
    menu.when(f"{variant}:open").update(
        _OPENED | {"display": "flex", "order": "1", "width": "100%", "margin-left": "0"}
    )
    if holder.style.get("display") == "flex":
        holder.when(variant)["flex-wrap"] = "wrap"


def _controlling(menu: Tag) -> dict[str, str]:
    return {"type": "button", "aria-label": "Menu", "aria-expanded": "false", "aria-controls": menu.attributes["id"]}
