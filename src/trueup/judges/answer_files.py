"""The files of an answer, as a judge reads them."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from trueup.sandbox.safe_copy import files_in
from trueup.storage.files import decode
from trueup.tools.files import FileTools
from trueup.tools.toolset import ToolError

CHARACTERS = 200_000
MOST_FILES = 200
_LOCKS = ("package-lock.json", "pnpm-lock.yaml", "yarn.lock")


def read_files(root: Path, patterns: Sequence[str]) -> str:
    """The matching text files, each under its name. Over the size limit, the longest are cut and marked as cut."""
    files, names = dict(files_in(root)), list[str]()
    for pattern in patterns:
        if pattern in files:
            names.append(pattern)
            continue
        inside = f"{pattern}/**" if any(name.startswith(f"{pattern}/") for name in files) else pattern
        with contextlib.suppress(ToolError):
            names += [name for name in FileTools(root).glob(inside).split("\n") if not name.endswith(_LOCKS)]
    chosen = [name for name in dict.fromkeys(names) if name in files]
    texts = {name: text for name in chosen[:MOST_FILES] if (text := _text(files[name])).strip()}
    room = CHARACTERS
    for left, name in zip(range(len(texts), 0, -1), sorted(texts, key=lambda one: len(texts[one])), strict=True):
        share = room // left
        room -= min(share, len(texts[name]))
        if len(texts[name]) > share:
            texts[name] = f"{texts[name][:share]}\n[the rest of this file is left out]"
    more = [f"[{len(chosen) - MOST_FILES} more files are left out]"] if texts and len(chosen) > MOST_FILES else []
    return "\n\n".join([*(f"--- {name} ---\n{text}" for name, text in texts.items()), *more])


def _text(file: Path) -> str:
    with file.open("rb") as opened:
        text = decode(opened.read(4 * CHARACTERS + 4))
    return "" if "\0" in text else text.replace("\r\n", "\n")
