"""States: from a picture of the page after a control was used, find the control and what it changes."""

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import extent
from trueup.builder.markup import slug, unused
from trueup.builder.semantics.accordions import give_answer, make_disclosure
from trueup.builder.semantics.buttons import make_button
from trueup.builder.semantics.tabs import chosen_tab, install_tabs
from trueup.builder.variants.change import TextChange, move
from trueup.builder.variants.form_states import add_errors, add_outcome
from trueup.builder.variants.pointer_states import add_focus_or_hover
from trueup.builder.variants.popups import add_dialog, add_menu, best_named
from trueup.core.errors import InputError
from trueup.core.geometry import Box
from trueup.core.scene import Scene


def add_states(root: Block, scene: Scene, states: dict[str, tuple[Block, Scene]], ids: set[str]) -> None:
    tabs: dict[Block, dict[Block, tuple[str, Block]]] = {}
    replaced: dict[Block, list[Block]] = {}
    for name, (other_root, other) in states.items():
        if abs(other.width - scene.width) > 2:
            raise InputError(
                f"The state {name} is {other.width:g} px wide, and the design {scene.width:g}. Use one width."
            )
        change = TextChange(root, scene, other_root, other)
        if any(add(change, name, ids) for add in (add_dialog, add_errors, add_outcome, add_menu)):
            continue
        if add_focus_or_hover(change, name):
            continue
        state = unused(slug(name) or "state", ids)
        answered = _add_answers(change, ids)
        control = _control(change, name)
        if not (change.new or change.gone or (control and control.role == "switch")):
            if answered:
                continue
            raise InputError(
                f"The state {name} shows no text that differs from the design, and no one control that does. "
                "Check that it is the right picture."
            )
        if control is None:
            raise InputError(f"No control for the state {name} was found. Name the state after the control's label.")
        strip = change.parents[control]
        if control.role != "switch" and _is_tab(change, control):
            swapped = (
                len(change.new) == len(change.gone)
                and all(len(text.text) < 24 for text in change.new)
                and _swap(change, state)
            )
            panel = None if swapped or not change.new else _panel(change.new, change.other_parents, strip.box)
            tabs.setdefault(strip, {})[control] = state, panel or Block(strip.box)
            if panel and change.gone:
                replaced[strip] = _covering(change.gone, change.parents, strip.box)
            continue
        if control.role == "switch":
            _take_switch_color(change, control, name)
        else:
            make_button(control)
            control.attributes["aria-pressed"] = "false"
        control.attributes["data-state"] = state
        _swap(change, state)
        _show_and_hide(change, state)
    for strip, panels in tabs.items():
        install_tabs(strip, panels, replaced.get(strip, []))


def _add_answers(change: TextChange, ids: set[str]) -> bool:
    """New text right under a question is its answer; the old answer that closed has not gone."""
    found = False
    for seen, old in change.twins.items():
        question = old
        while question.role != "question" and question in change.parents:
            question = change.parents[question]
        if question.role != "question" and not (old.text.endswith("?") and change.parents[old].flow == "column"):
            continue
        below = min(
            (
                text.box.y
                for text in change.twins
                if text.box.y > seen.box.bottom and abs(text.box.x - seen.box.x) < 200
            ),
            default=float("inf"),
        )
        answer = [
            text for text in change.new if seen.box.bottom < text.box.y < below and abs(text.box.x - seen.box.x) < 60
        ]
        if answer and answer[0].box.y - seen.box.bottom < 60 and "aria-controls" not in question.attributes:
            for text in answer:
                move(text, 0, old.box.y - seen.box.y)
                text.attributes = {}
            give_answer(
                question if question.role == "question" else make_disclosure(old),
                answer[0] if len(answer) == 1 else Block.group(answer),
                ids,
            )
            change.new, found = [text for text in change.new if text not in answer], True
    change.gone = [text for text in change.gone if text.role != "answer" and not (found and len(text.text) == 1)]
    change.new = [text for text in change.new if not (found and len(text.text) == 1)]
    return found


def _control(change: TextChange, name: str) -> Block | None:
    free = [block for block in change.root.walk() if "data-state" not in block.attributes]
    if flipped := [block for block in free if block.role == "switch" and change.amount(block.box) > 0.1]:
        return flipped[0]
    labels = [text for text in change.twins.values() if text.is_line and len(text.text) < 40]
    restyled = [
        old
        for new, old in change.twins.items()
        if old in labels and old.box.iou(new.box) > 0.6 and change.amount(old.box.grown(12)) > 0.02
    ]
    label = best_named(restyled, (name,), 70) or best_named(labels, (name,), 80)
    if label is None and restyled:
        others = [
            text
            for text in restyled
            if text is not chosen_tab([one for one in labels if abs(one.box.y - text.box.y) < 4])
        ]
        label = next(iter(others), None)
    while label and len(change.parents[label].texts()) == 1 and change.parents[label].box.height < 80:
        label = change.parents[label]
    return label


def _is_tab(change: TextChange, control: Block) -> bool:
    strip = change.parents[control]
    others = [child for child in strip.children if child is not control and len(child.texts()) == 1]
    return strip.flow in ("row", "columns") and any(change.amount(other.box.grown(12)) > 0.02 for other in others)


def _covering(texts: list[Block], parents: dict[Block, Block], spared: Box) -> list[Block]:
    """The largest blocks that hold these texts and lie between the control and the last of them."""
    area = extent(texts)
    found: dict[Block, None] = {}
    for block in texts:
        while (
            (parent := parents.get(block))
            and not parent.box.intersection(spared).area
            and (parent.box.bottom < area.bottom + 48 or all(text in texts for text in parent.texts()))
        ):
            block = parent
        found[block] = None
    return list(found)


def _panel(texts: list[Block], parents: dict[Block, Block], spared: Box) -> Block:
    blocks = _covering(texts, parents, spared)
    return (
        blocks[0]
        if len(blocks) == 1
        else Block.group(
            blocks,
            parents[blocks[0]].flow
            if len({parents[block] for block in blocks}) == 1 and parents[blocks[0]].flow == "row"
            else "column",
        )
    )


def _swap(change: TextChange, state: str) -> bool:
    """Texts that stand where others stood take their place."""
    for old in list(change.gone):
        level = [
            new
            for new in change.new
            if abs(new.box.y - old.box.y) < 0.6 * old.paragraphs()[0].style.size
            and new.box.grown(40).intersection(old.box).area
        ]
        if level:
            new = min(level, key=lambda new: abs(new.box.x - old.box.x))
            old.swaps[state] = new.paragraphs()[0]
            change.new.remove(new)
            change.gone.remove(old)
    return not change.new


def _show_and_hide(change: TextChange, state: str) -> None:
    for old in change.gone:
        old.attributes["data-unless"] = f"{old.attributes.get('data-unless', '')} {state}".strip()
    for new in change.new:
        while (parent := change.other_parents[new]).is_surface and len(parent.texts()) == 1 and parent.box.height < 60:
            new = parent
        above = [old for old in change.root.texts() if old.box.y < new.box.bottom and old.tag != "label"]
        anchor = min(
            above or change.root.texts(),
            key=lambda old: (
                abs(old.box.bottom - new.box.y) * 3 + max(0, old.box.x - new.box.right, new.box.x - old.box.right)
            ),
        )
        while (
            change.parents[anchor].flow != "column"
            and change.parents[anchor] in change.parents
            and new.box.y > anchor.box.bottom
        ):
            anchor = change.parents[anchor]
        new.attributes |= {"data-when": state, "hidden": ""}
        anchor.extras.append(new)


def _take_switch_color(change: TextChange, switch: Block, name: str) -> None:
    twin = next(
        (one for one in change.other_root.walk() if one.role == "switch" and one.box.iou(switch.box) > 0.5), None
    )
    if twin:
        variant = "aria-checked" if twin.attributes["aria-checked"] == "true" else ""
        switch.variants[variant]["background-color"] = twin.variants[variant]["background-color"]
    beside = [text for text in change.root.texts() if text.box.grown(48).intersection(switch.box).area]
    if label := best_named(beside, (name,), 70):
        switch.attributes["aria-label"] = label.text
