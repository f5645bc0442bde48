"""What is left to wire up."""

from collections.abc import Iterator

from trueup.builder.markup import Tag
from trueup.builder.semantics.buttons import is_button
from trueup.builder.semantics.fields import looks_like_a_field
from trueup.builder.semantics.icon_buttons import UNNAMED


def left_to_do(body: Tag) -> Iterator[str]:
    """List the controls that still need a target, an action or a name, and what only looks like a control."""

    def named(elements: list[Tag]) -> str:
        names = list(
            dict.fromkeys(
                f'"{" ".join((one.attributes.get("aria-label") or one.text).split())[:40]}"' for one in elements
            )
        )
        return ", ".join(names[:6]) + (f" and {len(names) - 6} more" if len(names) > 6 else "")

    everything = list(body.walk())
    operable = {part for one in everything if one.tag in ("a", "button") or one.role == "field" for part in one.walk()}
    forms = [one for one in everything if one.tag == "form"]
    wired = {"aria-expanded", "data-state", "data-opens", "data-closes", "data-back", "role"}
    wired |= {"data-table", "data-toggles", "data-reveals", "data-dismiss"}
    open_ends = {
        "Point these links somewhere": [one for one in everything if one.attributes.get("href") == "#"],
        "Give these buttons an action": [
            one
            for one in everything
            if one.attributes.get("type") == "button" and one.role != "sort" and not wired & one.attributes.keys()
        ],
        "Say what these switches change, with --state": [
            one for one in everything if one.role == "switch" and "data-state" not in one.attributes
        ],
        "Give these tabs their content, with --state or --copy": [
            one
            for one in everything
            if one.attributes.get("aria-selected") == "false" and "data-state" not in one.attributes
        ],
        "Give these questions their answers, with --state or --copy": [
            one for one in everything if one.role == "question" and "aria-controls" not in one.attributes
        ],
        "Name these icons' buttons and links for what they do": [
            one for one in everything if one.attributes.get("aria-label") == UNNAMED
        ],
        "These look like controls and were built as plain boxes": [
            one for one in everything if one not in operable and _looks_operable(one)
        ],
        "Give these selects their other options": [
            one for one in everything if one.tag == "select" and len(one.children) < 2
        ],
        "Say where the forms with these buttons are sent, with --post-to": [
            one for form in forms if "method" not in form.attributes for one in _submit_buttons(form)
        ],
        "Show what follows these buttons, with --state success": [
            one
            for form in forms
            if "action" in form.attributes and "data-sent" not in form.attributes
            for one in _submit_buttons(form)
        ],
    }
    yield from (f"{task}: {named(found)}" for task, found in open_ends.items() if found)
    if count := sum(
        one.role in ("image", "avatar", "logo") and one.tag == "img" and not one.attributes.get("alt")
        for one in everything
    ):
        yield f"Write alt text for {count} picture{'s' * (count > 1)}"


def _submit_buttons(form: Tag) -> list[Tag]:
    return [one for one in form.walk() if one.attributes.get("type") == "submit"]


def _looks_operable(element: Tag) -> bool:
    block = element.block
    if block is None or block.tag or not block.is_surface:
        return False
    return is_button(block) or looks_like_a_field(block)
