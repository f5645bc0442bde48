"""Which fields and which button make one form, and where it is sent."""

import re

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import FIELD_TAGS, Tag
from trueup.core.errors import InputError

_SEARCHES = re.compile(r"(?i)search|find|look|\bgo\b|\bok\b|submit|搜索|查询")
_FARTHEST_BUTTON = 200
_WITHDRAWS = re.compile(r"(?i)\W*(cancel|close|back|reset|clear|discard|delete)\b")
"""A button that stands before the one that sends the form."""
_AUTOCOMPLETE = {"name": "name", "email": "email", "phone": "tel"}


def mark_forms(root: Block) -> None:
    """A form is the smallest stretch that holds some fields and the button that follows them."""
    for child in list(root.children):
        mark_forms(child)
    if root.flow == "table" or root.tag in ("a", "button") or root.role in ("cell", "column-head"):
        return
    members: list[Block] = []
    fields: list[Block] = []
    button: Block | None = None  # The first after the last field.
    for child in list(root.children):
        inside = list(child.walk())
        if any(block.tag == "form" for block in inside):
            members, fields, button = [], [], None
        elif members or any(block.tag in (*FIELD_TAGS, "label") for block in inside):
            members.append(child)
            for block in inside:
                if block.tag in FIELD_TAGS:
                    fields.append(block)
                    button = None
                if fields and not button and block.role == "button" and not _WITHDRAWS.match(block.text):
                    button = block
        if button and _submits(button, fields):
            whole = len(members) == len(root.children) and not root.tag
            if whole or root.flow in ("column", "row"):
                form = root if whole else root.regroup(members)
                form.tag = form.role = "form"
                button.attributes["type"] = "submit"
            members, fields, button = [], [], None


def _submits(button: Block, fields: list[Block]) -> bool:
    """A button beside a search box is often there for something else."""
    if [field.attributes.get("type") for field in fields] == ["search"]:
        return bool(_SEARCHES.search(button.text)) or button.box.grown(4).intersection(fields[0].box).area > 0
    return button.box.y - fields[-1].box.bottom < _FARTHEST_BUTTON


def post_forms(bodies: list[Tag], address: str) -> bool:
    """Have the site's forms sent to the address, with the field names that a server expects. False if it has none.

    A search is not posted, nor a dialog that edits a record. A footer's form is only if there is no other.
    """
    everything = [one for body in bodies for one in body.walk()]
    forms = [one for one in everything if one.tag == "form" and "method" not in one.attributes and not _is_search(one)]
    aside = {part for one in everything if one.tag in ("header", "footer") for part in one.walk()}
    for form in [one for one in forms if one not in aside] or forms:
        form.attributes |= {"action": address, "method": "post"}
        fields = [one for one in form.walk() if one.tag in FIELD_TAGS and "name" in one.attributes]
        names = [_usual_name(one) for one in fields]
        for field, name in zip(fields, names, strict=True):
            if names.count(name) == 1:
                field.attributes["name"] = name
            if names.count(name) == 1 and name in _AUTOCOMPLETE:
                field.attributes["autocomplete"] = _AUTOCOMPLETE[name]
    return bool(forms)


def check_address(address: str) -> str:
    if not re.fullmatch(r"(https?://[^\s/]+|\.{0,2}/)\S*", address):
        raise InputError(f"--post-to takes a path such as /api/contact, or an http(s) address, not {address!r}.")
    return address


def _is_search(form: Tag) -> bool:
    buttons = [one.text for one in form.walk() if one.attributes.get("type") == "submit"]
    return any(one.attributes.get("type") == "search" for one in form.walk()) or "search" in "".join(buttons).lower()


def _usual_name(field: Tag) -> str:
    name = field.attributes["name"]
    if field.tag == "textarea":
        return "message"
    if re.fullmatch(r"(enter-)?(your-)?(full-)?name(-\d+)?", name):
        return "name"
    return {"email": "email", "tel": "phone", "password": "password"}.get(field.attributes.get("type", ""), name)
