"""Check boxes, radio buttons, switches and sliders. `vision.controls` finds them, and this makes them elements."""

from dataclasses import replace

from trueup.builder.css.paint import surface_style
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import extent
from trueup.builder.markup import px, slug, unused
from trueup.builder.semantics.labels import Labels, is_starred
from trueup.builder.semantics.traits import are_level, fill_of, is_framed, unclaimed
from trueup.core.color import WHITE, Color
from trueup.core.geometry import Box
from trueup.core.scene import Border

ROW_REACH = 1000
"""A setting's switch stands at the far end of its row."""
CHOICE_GAP = 96
"""Radio buttons that are farther apart down the page answer different questions."""
_OFF_TRACK, _EMPTY_EDGE = "#cbd0d8", Color(118, 118, 118)


def mark_choices(root: Block, labels: Labels, accent: str) -> None:
    radios = []
    for block in list(unclaimed(root)):
        box = block.box
        if block.stated_role == "switch" and block.children:
            _make_switch(block, labels.after(box) or labels.before(box, ROW_REACH), labels, accent)
        elif block.stated_role == "slider":
            _make_slider(block, labels)
        elif block.stated_role in ("checkbox", "radio") and block.is_surface:
            _make_tick(block, labels, accent)
            radios += [block] if block.role == "radio" else []
    for choice in _choices(radios, root):
        _make_fieldset(choice, labels)


def _make_tick(block: Block, labels: Labels, accent: str) -> None:
    node, label = block.node, labels.after(block.box) or labels.before(block.box)
    assert node is not None
    block.role, block.tag, block.children, block.overlays = node.role, "input", [], []
    block.attributes["type"] = node.role
    if node.checked:
        accent = (fill_of(block) or _EMPTY_EDGE).hex
        block.attributes["checked"] = ""
        block.node = replace(node, fill=WHITE, border=Border(_EMPTY_EDGE, (1, 1, 1, 1)))
    block.variants["checked"] = {"appearance": "auto", "accent-color": accent}
    labels.tie(block, label, "Select")
    if label and is_starred(label):
        block.attributes["required"] = ""
    holder = labels.parents.get(block)
    if holder and label in holder.children and len(holder.children) == 2 and not holder.role:
        holder.role = "option" if is_framed(holder) else "choice"


def _choices(radios: list[Block], root: Block) -> list[list[Block]]:
    """Radio buttons are one choice until a question, or much room, comes between them."""
    texts = [block.box for block in unclaimed(root) if block.paragraph]
    choices: list[list[Block]] = []
    for radio in radios:
        box, last = radio.box, choices[-1][-1].box if choices else None
        between = last and any(last.bottom < text.y < box.y and text.x < box.right < text.right for text in texts)
        if last is None or between or not (are_level(last, box) or 0 < box.y - last.bottom <= CHOICE_GAP):
            choices.append([])
        choices[-1].append(radio)
    return choices


def _make_fieldset(radios: list[Block], labels: Labels) -> None:
    lineages = [radio.lineage(labels.parents) for radio in radios]
    holder = next(one for one in lineages[0][1:] if all(one in lineage for lineage in lineages))
    members = [child for child in holder.children if any(child in lineage for lineage in lineages)]
    legend = labels.above(extent(members))
    name = unused((legend and slug(legend.text)) or "choice", labels.ids)
    for radio in radios:
        radio.attributes["name"] = name
        if label := next((one for one in holder.walk() if one.attributes.get("for") == radio.attributes["id"]), None):
            radio.attributes["value"] = label.text
    if legend and legend not in holder.children and labels.parents.get(legend) is labels.parents.get(holder):
        holder, members = labels.parents[holder], [holder]
    places = [holder.children.index(one) for one in (*members, legend) if one in holder.children]
    members = holder.children[min(places) : max(places) + 1]
    if holder.flow == "table" or holder.role == "cell" or any(one.role == "cell" for one in members):
        return
    is_whole = len(members) == len(holder.children) and not holder.tag and holder in labels.parents
    if is_whole or holder.flow in ("column", "row"):
        fieldset = holder if is_whole else holder.regroup(members)
        fieldset.tag = fieldset.role = "fieldset"
        labels.parents |= {fieldset: labels.parents.get(fieldset, holder)} | fieldset.parents()
        if legend is members[0]:
            legend.tag = legend.role = "legend"
            legend.variants[""] = {"float": "left"}  # Only a floated legend takes part in its fieldset's layout.
            radios[0].attributes |= {"required": ""} if is_starred(legend) else {}


def _make_slider(block: Block, labels: Labels) -> None:
    node, color = block.node, fill_of(block)
    assert node is not None
    block.role, block.tag, block.children, block.node = "slider", "input", [], replace(node, fill=None)
    block.attributes |= {"type": "range", "value": str(round(100 * node.value))}
    block.variants[""] = {"appearance": "auto"} | ({"accent-color": color.hex} if color else {})
    labels.tie(block, labels.above(block.box) or labels.before(block.box), "Value")


def _make_switch(block: Block, label: Block | None, labels: Labels, accent: str) -> None:
    box, knob, on = block.box, block.children[0], bool(block.node and block.node.checked)
    track, inset = (fill_of(block) or _EMPTY_EDGE).hex, knob.box.y - box.y
    knob.role, knob.box = "knob", Box(box.x + inset, knob.box.y, knob.box.width, knob.box.height)
    block.role, block.tag, block.flow, block.overlays = "switch", "button", "column", []
    if label and not label.is_line and label.paragraph:
        label = labels.above(label.box) or label  # A description, under the setting's name.
    block.attributes |= {
        "type": "button",
        "role": "switch",
        "aria-checked": str(on).lower(),
        "aria-label": label.text if label else "Switch",
    }
    block.variants[""] = {"background-color": _OFF_TRACK if on else track, "padding-right": px(inset)}
    block.variants["aria-checked"] = {"background-color": track if on else accent, "align-items": "flex-end"}
    if gradient := block.node and surface_style(block.node).get("background-image"):
        block.variants[""]["background-image"] = "none" if on else gradient
        block.variants["aria-checked"]["background-image"] = gradient if on else "none"
