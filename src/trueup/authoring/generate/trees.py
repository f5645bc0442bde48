"""An app's sources in memory, and the workspace that is laid around them."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from trueup.core.errors import InputError
from trueup.sandbox.dependencies import DependencySet
from trueup.sandbox.safe_copy import files_in
from trueup.storage.cache import cache_key
from trueup.storage.files import read_bytes, read_text, write_whole
from trueup.tasks.spec import Edit

Tree = Mapping[str, bytes]
"""Files by their paths."""

DEPENDENCIES = "vite-react"
PROTECTED = ("package.json", "tsconfig.json", "vite.config.ts", "vite.config.js", "vite.config.mjs")
"""The last two are in no start. Vite would prefer either to the config that is."""
_TEXT = (".html", ".css", ".js", ".jsx", ".ts", ".tsx", ".json", ".svg", ".md")
_STARTER = Path(__file__).with_name("starter")


def read_tree(folder: Path) -> dict[str, bytes]:
    """Read an app's files.

    Text becomes UTF-8 with plain line ends, so that it gives the same tasks however it was saved.
    """
    return {
        name: read_text(file).encode() if name.endswith(_TEXT) else read_bytes(file) for name, file in files_in(folder)
    }


def write_tree(tree: Tree, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in tree.items():
        write_whole(folder / name, content)


def tree_hash(tree: Tree) -> str:
    return cache_key(*(part for name in sorted(tree) for part in (name, tree[name])))


@cache
def starter() -> Tree:
    """A project that builds, and shows nothing."""
    manifest = json.loads(DependencySet.find(DEPENDENCIES, _STARTER).manifest) | {"scripts": {"build": "vite build"}}
    return read_tree(_STARTER) | {"package.json": f"{json.dumps(manifest, indent=2)}\n".encode()}


def in_workspace(sources: Tree) -> Tree:
    """The sources with the pinned settings in the place of their own."""
    own = {name: content for name, content in sources.items() if name not in PROTECTED}
    return own | {name: content for name, content in starter().items() if name in PROTECTED}


def edited(tree: Tree, edits: Iterable[Edit]) -> Tree:
    files = dict(tree)
    for edit in edits:
        if edit.file in PROTECTED:
            raise InputError(f"{edit.file} is given by the workspace, and cannot be edited.")
        if edit.append is not None:
            files[edit.file] = files.get(edit.file, b"") + f"\n{edit.append}".encode()
        elif edit.file not in files:
            raise InputError(f"the app has no file {edit.file}.")
        elif edit.find is None:
            del files[edit.file]
        elif edit.find.encode() not in files[edit.file]:
            raise InputError(f"{edit.file} does not hold {edit.find[:80]!r}. Copy the text exactly.")
        else:
            files[edit.file] = files[edit.file].replace(edit.find.encode(), edit.replace.encode())
    return files
