"""A form's states: the messages and the look of its wrong fields, and what it shows once it is sent."""

import re

from trueup.builder.css.lengths import bottom_of, top_of
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import extent
from trueup.builder.markup import FIELD_TAGS, Tag, px, slug, unused
from trueup.builder.semantics.fields import is_red
from trueup.builder.semantics.traits import gap_across
from trueup.builder.variants.change import TextChange, move, wholes
from trueup.builder.variants.repaint import repaint

_MESSAGE_GAP = 32
"""A message lies at most this far under its field, or above it and so beside the label."""
_SAME_FIELD = 12
"""A ring makes a field up to this much larger."""
_WRONG = re.compile(r"(?i)error|invalid|wrong|validation")
SENT = re.compile(r"(?i)success|\bsent\b|thank|submitted|subscribed")
_LENGTH = re.compile(r"(?i)(\d+) (?:or \w+ )?(?:char|letter)")
_AT_MOST = re.compile(r"(?i)at most|max|no (more|longer)|fewer|or less|too long|exceed|up to|\bunder\b")


def add_errors(change: TextChange, name: str, ids: set[str]) -> bool:
    """New red text by a field is its message. The field is then required, and as long as the message says."""
    messages = [one for one in change.new if _WRONG.search(name) or is_red(one.paragraphs()[0].style.color)]
    found = False
    for form in _forms(change.root):
        fields = [one for one in form.walk() if one.tag in FIELD_TAGS]
        frames = {field: _frame(field, change) for field in fields}
        shifts = {field: _shift(frame, change) for field, frame in frames.items()}
        wrong = []
        for field, frame in frames.items():
            box = frame.box.moved(0, shifts[field])
            near = [
                one
                for one in messages
                if gap_across(one.box, box) < 0
                and (0 <= one.box.y - box.bottom <= _MESSAGE_GAP or 0 <= box.y - one.box.bottom <= _MESSAGE_GAP / 2)
            ]
            if near:
                message = max(near, key=lambda one: one.box.y)
                messages.remove(message)
                wrong.append(field)
                if "data-error" not in field.attributes:
                    move(message, 0, -shifts[field])
                    _add_message(field, frame, message, _shift_below(frame, change) - shifts[field], change, ids)
        if wrong:
            found, form.attributes["novalidate"] = True, ""
            # The first wrong field often has the focus as well.
            look = repaint(frames[wrong[-1]], change.scene, change.other, shifts[wrong[-1]])
            look = {key: value for key, value in look.items() if not key.startswith("outline")}
            for field, frame in frames.items():
                if field.attributes.get("type") not in ("checkbox", "radio"):
                    frame.variants.setdefault("aria-invalid" if frame is field else "has-aria-invalid", dict(look))
    return found


def add_outcome(change: TextChange, name: str, ids: set[str]) -> bool:
    """What takes the place of a form, or thanks the sender next to it, is shown when it has been sent."""
    is_said = bool(SENT.search(" ".join((name, *(one.text for one in change.new)))))
    for form in sorted(_forms(change.root), key=lambda form: -change.amount(form.box)) if change.new else ():
        submit = next(one for one in form.walk() if one.attributes.get("type") == "submit")
        is_gone = all(text in change.gone for text in form.texts())
        if "data-sent" in form.attributes or not (is_said or (is_gone and submit.texts())):
            continue
        panel, state = Block.group(wholes(change.new, change.other_parents)), unused(slug(name) or "sent", ids)
        for notice in (one for one in panel.texts() if one.tag == "input" and "aria-label" in one.attributes):
            # A boxed line under fields looks like one more of them.
            notice.tag, notice.role, notice.attributes = "p", "text", {}
            change.other_parents[notice].role = "notice"
        replaced = wholes([*change.gone, *[form] * is_gone], change.parents)
        anchor = _in_a_column(replaced[0] if is_gone else form, change)
        for block in replaced:
            block.attributes["data-unless"] = state
        rise = top_of(panel) - (top_of(anchor) if is_gone else bottom_of(anchor))
        rise = rise if is_gone or rise >= 0 else _MESSAGE_GAP / 2
        rest = extent(replaced).bottom - bottom_of(panel) if is_gone and change.is_as_tall else 0
        panel.role, panel.variants[""] = "outcome", _margins(rise, rest) | {"outline": "none"}
        panel.attributes = {"role": "status", "tabindex": "-1", "data-when": state, "hidden": ""}
        anchor.extras.append(panel)
        form.attributes["data-sent"] = state
        return True
    return False


def place_messages(body: Tag) -> None:
    """A message's margins were measured from its neighbours, so the gap of its column is taken out of them."""
    for parent in body.walk():
        if parent.tag in FIELD_TAGS and "has-aria-invalid" in parent.variants:  # It was made one with its frame.
            parent.variants["aria-invalid"] = parent.variants.pop("has-aria-invalid")
        for child in parent.elements:
            if child.role in ("error", "outcome") and "margin-block" in child.style:
                above, below = (float(one.removesuffix("px")) for one in child.style["margin-block"].split())
                follows = parent.elements[parent.elements.index(child) - 1]
                is_added = child.role == "error" or "data-unless" not in follows.attributes
                gap = float(parent.style.get("row-gap", "0").removesuffix("px")) if is_added else 0
                child.style |= _margins(above - gap, below)
                for _, style in child.styles():
                    style.pop("margin-top", None)
                for name in ("max-width", "white-space") if child.role == "error" else ():
                    child.style.pop(name, None)


def _add_message(field: Block, frame: Block, message: Block, room: float, change: TextChange, ids: set[str]) -> None:
    """`room` is how far the message pushes down what follows. A design often keeps a place free for it."""
    anchor = _in_a_column(frame, change)
    message.tag, message.role = "p", "error"
    message.attributes = {"id": unused(f"{field.attributes['id']}-error", ids), "hidden": ""}
    above, end = top_of(message) - bottom_of(anchor), bottom_of(message) - bottom_of(anchor)
    message.variants = {"": _margins(above, room - end)}
    anchor.extras.append(message)
    field.attributes |= {"required": "", "data-error": message.attributes["id"]}
    if length := _LENGTH.search(message.text):
        field.attributes["maxlength" if _AT_MOST.search(message.text) else "minlength"] = length[1]
    if field.attributes.get("type") == "email":
        field.attributes["pattern"] = r".+@.+\..+"


def _margins(above: float, below: float) -> dict[str, str]:
    """As a shorthand, they stay off the spacing scale. They must add up exactly, or the form would jump."""
    return {"margin-block": f"{px(round(above))} {px(round(above + below) - round(above))}"}


def _forms(root: Block) -> list[Block]:
    return [one for one in root.walk() if one.tag == "form"]


def _frame(field: Block, change: TextChange) -> Block:
    return next((one for one in field.lineage(change.parents)[:3] if one.role == "field" and one.is_surface), field)


def _in_a_column(block: Block, change: TextChange) -> Block:
    """The block, which is given a column of its own if it has none, so that something can follow it."""
    parent = change.parents[block]
    if parent.flow != "column" and block in parent.children:
        column = parent.regroup([block])
        column.flow = "column"
        change.parents |= {column: parent, block: column}
    return block


def _shift(frame: Block, change: TextChange) -> float:
    """How much lower the state shows a field. Its label or its placeholder tells, or else a box of its size."""
    box = frame.box
    near = [
        (abs(old.box.y - box.y), new.box.y - old.box.y)
        for new, old in change.twins.items()
        if gap_across(old.box, box) < 0 and box.y - 2 * _MESSAGE_GAP < old.box.y < box.bottom
    ]
    boxes = [
        one.box.center[1] - box.center[1]
        for one in change.other_root.walk()
        if one.is_surface and max(abs(one.box.x - box.x), abs(one.box.height - box.height)) <= _SAME_FIELD
    ]
    return round(min(near)[1] if near else min(boxes, key=abs, default=0))


def _shift_below(frame: Block, change: TextChange) -> float:
    below = [
        (old.box.y, new.box.y - old.box.y)
        for new, old in change.twins.items()
        if old.box.y >= frame.box.bottom and gap_across(old.box, frame.box) < 0
    ]
    return round(min(below)[1]) if below else _shift(frame, change)
