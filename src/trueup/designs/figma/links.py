"""Links to Figma files."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from trueup.core.errors import InputError

_HOST = r"https?://(?:www\.|embed\.)?figma\.com"
_OTHER_KINDS = {
    "board": "a FigJam board",
    "slides": "a Figma Slides deck",
    "deck": "a Figma Slides deck",
    "site": "a Figma Sites file",
    "make": "a Figma Make file",
    "buzz": "a Figma Buzz file",
    "community": "a page of the Figma Community",
}


class FileLink(NamedTuple):
    key: str
    node: str | None
    version: str | None


def parse_link(url: str) -> FileLink | None:
    """None for anything but a link to a design file or its prototype. A branch has a key of its own."""
    found = re.match(rf"{_HOST}/(?:file|design|proto)/(\w+)(?:/branch/(\w+))?", url, re.IGNORECASE | re.ASCII)
    if not found:
        return None
    query = {name: values[0] for name, values in parse_qs(urlsplit(url).query).items()}
    return FileLink(found[2] or found[1], query.get("node-id", "").replace("-", ":") or None, query.get("version-id"))


def refusal_of(url: str) -> InputError | None:
    """For a link to something of Figma's that is no design file. Opened as a page, it would show a login screen."""
    found = re.match(rf"{_HOST}/({'|'.join(_OTHER_KINDS)})/", url, re.IGNORECASE)
    if not found:
        return None
    kind = found[1].lower()
    cure = "Open a copy of it in Figma" if kind == "community" else "Paste its frames into a design file"
    return InputError(f"{url} is {_OTHER_KINDS[kind]}, which trueup cannot read. {cure}, and give the link to that.")
