"""Blind answers: style sheets written with no look at the page. A task that pays for one is not kept."""

import re
from pathlib import Path

from trueup.authoring.generate.styles import Styles
from trueup.authoring.generate.trees import Tree, read_tree

STOCK = "tags"
_SHEETS = Path(__file__).with_name("blind_sheets")


def blind_answers(tree: Tree) -> dict[str, Tree]:
    """By name, each sheet in the place of all the app's own styling."""
    return {name.removesuffix(".css"): restyled(tree, sheet) for name, sheet in sorted(read_tree(_SHEETS).items())}


def restyled(tree: Tree, sheet: bytes) -> Tree:
    """The app with its classes stripped, and this as its only CSS."""
    files = dict(Styles(tree).with_classes(lambda *_: "").tree)
    files |= {name: b"" for name in files if name.endswith(".css")}
    style = b"<style>" + sheet + b"</style>"
    page, found = re.subn(rb"(?i)(?=</head>|<body)", lambda _: style, files["index.html"], count=1)
    return files | {"index.html": page if found else page + style}
