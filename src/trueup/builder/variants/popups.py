"""States that lay a box over the page: a dialog, a drawer or a menu that drops down."""

from rapidfuzz import fuzz

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import px, slug, unused
from trueup.builder.semantics.buttons import make_button, make_link
from trueup.builder.semantics.dialogs import make_dialog
from trueup.builder.semantics.traits import gap_across, has_controls, is_label
from trueup.builder.variants.change import TextChange
from trueup.builder.variants.dimming import dimming
from trueup.core.errors import InputError
from trueup.core.geometry import Box

_SMALLEST_DIALOG, _SMALLEST_MENU = 20_000, 3_000
"""In square px."""
_WIDEST_MENU, _MENU_GAP = 480, 40
"""A menu is no wider, and hangs no farther under its button."""


def add_dialog(change: TextChange, name: str, ids: set[str]) -> bool:
    """A box over a page that is dimmed, or a new one that casts a shadow on it and hangs from no button."""
    if dimmed := dimming(change.scene, change.other):
        surfaces = (one for one in change.other_root.walk() if one.is_surface)
        box: Block | None = max(surfaces, key=lambda one: one.box.iou(dimmed.box))
    else:
        box = next((one for one in _new_boxes(change, _SMALLEST_DIALOG) if _lies_over(one, change)), None)
    if box is None or not box.texts() or (not dimmed and _hung_from(box, change)):
        return False
    buttons = [one for one in change.root.walk() if one.tag in ("button", "a") and "data-opens" not in one.attributes]
    opener = (
        best_named(buttons, (name, box.texts()[0].text), 60)
        or best_named(change.root.texts(), (name,), 85)
        or next((one for one in buttons if one.role == "button"), None)
    )
    if opener is None:
        raise InputError(f"No control that opens the state {name} was found. Name the state after the control's label.")
    make_dialog(opener, box, change.scene.width, ids, name)
    box.variants["backdrop"] = {"background-color": dimmed.veil.hex if dimmed else "transparent"}
    return True


def add_menu(change: TextChange, name: str, ids: set[str]) -> bool:
    """A new box of links just under a label is that label's menu, and lies over what follows."""
    for menu in _new_boxes(change, _SMALLEST_MENU):
        button = _hung_from(menu, change)
        if button is None or len(menu.texts()) < 2 or not all(one.is_line for one in menu.texts()):
            continue
        menu.tag, menu.role, menu.attributes = "div", "dropdown", {"id": unused(slug(name) or "menu", ids)}
        for item in menu.texts():
            if not any(one.tag in ("a", "button", "label") for one in item.lineage(change.other_parents)):
                make_link(item)
        make_button(button)
        anchor = f"--{menu.attributes['id']}"
        button.attributes |= {"aria-expanded": "false", "aria-controls": menu.attributes["id"], "data-menu": ""}
        button.variants.setdefault("", {})["anchor-name"] = anchor
        button.extras.append(menu)
        menu.variants["open"] = {"visibility": "visible"}
        menu.variants[""] = {
            "position": "absolute",
            "position-anchor": anchor,
            "position-try-fallbacks": "flip-inline",
            "top": f"calc(anchor(center) + {round(menu.box.y - button.box.center[1])}px)",
            "left": f"calc(anchor(left) + {round(menu.box.x - button.box.x)}px)".replace("+ -", "- "),
            "z-index": "10",
            "width": px(menu.box.width),
            "visibility": "hidden",
        }
        return True
    return False


def best_named(blocks: list[Block], names: tuple[str, ...], least: float) -> Block | None:
    """The block whose words are most like one of the names, if they are `least` alike out of 100."""

    def likeness(block: Block) -> float:
        words = block.text.casefold()
        return max(
            fuzz.token_set_ratio(words, name.casefold().replace("-", " ").replace("_", " ")) - len(words) / 10
            for name in names
        )

    best = max(blocks, key=likeness, default=None)
    return best if best and likeness(best) >= least else None


def _new_boxes(change: TextChange, smallest: float) -> list[Block]:
    """The surfaces that only the state has, and that hold mostly new text."""
    known = [block.box for block in change.root.walk() if block.is_surface]
    return [
        block
        for block in change.other_root.walk()
        if block.is_surface
        and block.box.area > smallest
        and block.box.width < change.scene.width - 8
        and not any(block.box.iou(old) > 0.7 for old in known)
        and sum(text in change.new for text in block.texts()) >= max(1, 0.6 * len(block.texts()))
    ]


def _lies_over(block: Block, change: TextChange) -> bool:
    """Whether the page beside it is blurred or covered, or it casts its shadow over text that it hides."""
    box = block.box
    right = Box.from_edges(box.right, box.y, change.scene.width, box.bottom)
    if change.amount(box._replace(x=0, width=box.x) if box.x > 8 else right) >= 0.5:
        return True
    forms = (one for one in change.root.walk() if one.tag == "form")
    replaces_a_form = any(all(text in change.gone for text in form.texts()) for form in forms)
    hides = any(old.box.share_inside(box) > 0.3 for old in change.gone)
    return bool(block.node and block.node.shadows) and hides and not replaces_a_form


def _hung_from(menu: Block, change: TextChange) -> Block | None:
    """The label just above a box, if nothing else on the page has moved or gone for it."""
    box = menu.box
    has_moved = any(abs(new.box.y - old.box.y) > 4 for new, old in change.twins.items())
    has_gone = any(not old.box.intersection(box.grown(_MENU_GAP)).area for old in change.gone)
    above = [
        one
        for one in change.root.texts()
        if one.is_line and 0 <= box.y - one.box.bottom <= _MENU_GAP and gap_across(one.box, box) < 0
    ]
    if not above or has_moved or has_gone or box.width > _WIDEST_MENU:
        return None
    label = max(above, key=lambda one: (round(change.amount(one.box.grown(4)), 2), -_misalignment(one.box, box)))
    control = next((one for one in label.lineage(change.parents) if one.tag in ("a", "button")), None)
    holder = change.parents[label]
    found = control or (holder if is_label(holder) and not has_controls(holder) else label)
    return None if found.role in ("tab", "question") or found.tag in ("input", "select", "label") else found


def _misalignment(label: Box, menu: Box) -> float:
    return min(abs(label.x - menu.x), abs(label.right - menu.right), abs(label.center[0] - menu.center[0]))
