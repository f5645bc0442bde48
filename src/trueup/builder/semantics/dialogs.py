"""Dialogs and drawers, with the controls that open and close them."""

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import slug, unused
from trueup.builder.semantics.buttons import make_button

_CLOSING_WORDS = ("×", "✕", "x", "close", "cancel", "ok", "done", "got it", "no thanks")


def make_dialog(opener: Block, content: Block, page_width: float, ids: set[str], name: str) -> None:
    """A box against one side of the screen is a drawer; any other opens in the middle."""
    box = content.box
    side = (
        "right"
        if box.right >= page_width - 2 and box.x > 2
        else "left"
        if box.x <= 2 and box.right < page_width - 2
        else ""
    )
    drawer = bool(side) and box.y <= 2
    content.tag, content.role = "dialog", "drawer" if drawer else "dialog"
    content.attributes |= {
        "id": unused(slug(name) or "dialog", ids),
        "aria-label": next(iter(content.texts()), opener).text[:80] or name,
    }
    margins = {f"margin-{edge}": "auto" for edge in ("top", "right", "bottom", "left")}
    if drawer:
        margins |= {f"margin-{side}": "0", "height": "100%", "max-height": "100%"}
    content.variants[""] = {"width": f"{box.width:g}px", "max-width": "92%", **margins}
    make_button(opener)
    opener.extras.append(content)
    opener.attributes |= {"data-opens": content.attributes["id"], "aria-haspopup": "dialog"}
    _mark_closers(content, content)


def _mark_closers(block: Block, dialog: Block) -> None:
    for child in block.children:
        cornered = child.is_icon and child.box.y < dialog.box.y + 64 and child.box.x > dialog.box.right - 72
        if cornered or (len(child.texts()) == 1 and child.text.lower() in _CLOSING_WORDS):
            make_button(child)
            child.attributes |= {"data-closes": ""} | ({"aria-label": "Close"} if len(child.text) < 2 else {})
        else:
            _mark_closers(child, dialog)
