"""File tools for a model: confined to one folder, with bounded work and bounded replies.

Paths are checked and then used, so nothing else may change the folder during a call. Callers take turns.
"""

import os
import stat
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import regex

from trueup.core.errors import SystemFailure
from trueup.storage.files import decode, write_whole
from trueup.tools import catalogue
from trueup.tools.toolset import Arguments, ToolError

REPLY_CHARACTERS = 30_000
_FILE_BYTES = 2_000_000
_LINE_CHARACTERS = 2000
_ENTRIES = 20_000
_DEEPEST = 200
_SEARCH_SECONDS = 5
_REST = "[the rest is left out; ask for less]"
_UNSEARCHED = ("node_modules", ".git")
_GLOB_PARTS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]", "{": "(?:", "}": ")"}


class FileTools:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()

    def run(self, call: Arguments) -> str:
        """Carry out a call of one of `FILE_TOOLS`."""
        match call:
            case catalogue.Glob():
                return self.glob(call.pattern, call.path)
            case catalogue.Grep():
                return self.grep(call.pattern, call.path, call.include)
            case catalogue.Ls():
                return self.ls(call.path)
            case catalogue.Read():
                return self.read(call.file_path, call.offset, call.limit)
            case catalogue.Write():
                return self.write(call.file_path, call.content)
            case catalogue.EditFile():
                return self.edit(call.file_path, call.old_string, call.new_string, call.replace_all)
            case catalogue.MultiEdit():
                changes = [(one.old_string, one.new_string, one.replace_all) for one in call.edits]
                return self.multi_edit(call.file_path, changes)
        raise TypeError(call)

    def read(self, path: str, offset: int = 1, limit: int = 2000) -> str:
        """Read a text file, with line numbers: `limit` lines from line `offset`."""
        lines = self._text(path).splitlines()
        first, count = max(offset, 1), max(limit, 1)
        if first > len(lines):
            return f"{path} has {len(lines)} lines."
        shown = [f"{n:>5}\t{_cut(line)}" for n, line in enumerate(lines[first - 1 : first - 1 + count], first)]
        left = len(lines) - (first - 1 + len(shown))
        return _reply([*shown, *([f"[{left} more lines]"] if left else [])])

    def write(self, path: str, content: str) -> str:
        """Make a file, or replace it."""
        data = content.encode(errors="replace")
        if len(data) > _FILE_BYTES:
            raise ToolError(f"The content is {len(data):,} bytes; a file may have {_FILE_BYTES:,}.")
        with _named(path):
            file = self._inside(path)
            if file.is_dir():
                raise ToolError(f"{path} is a folder.")
            file.parent.mkdir(parents=True, exist_ok=True)
            is_program = file.exists() and file.stat().st_mode & stat.S_IXUSR
        try:
            write_whole(file, data)
        except SystemFailure:
            if os.access(file.parent, os.W_OK):
                raise
            raise ToolError(f"{path} is in a folder that may not be written.") from None
        if is_program:
            file.chmod(0o755)
        return f"Wrote {path}."

    def edit(self, path: str, old: str, new: str, replace_all: bool = False) -> str:
        """Replace the text `old`, which must stand in the file exactly once unless `replace_all`."""
        return self.multi_edit(path, [(old, new, replace_all)])

    def multi_edit(self, path: str, edits: Sequence[tuple[str, str, bool]]) -> str:
        """Make several edits (old, new, replace_all) in order: all of them, or none."""
        text = self._text(path)
        windows = "\r\n" in text
        text = text.replace("\r\n", "\n")
        for number, (old, new, replace_all) in enumerate(edits, 1):
            which = f"Edit {number}: " if len(edits) > 1 else ""
            old, new = old.replace("\r\n", "\n"), new.replace("\r\n", "\n")
            if not old:
                raise ToolError(f"{which}The old text is empty. Give the text to replace, or write the whole file.")
            count = text.count(old)
            if not count:
                raise ToolError(f"{which}{path} does not hold the old text. Read the file, and copy it exactly.")
            if count > 1 and not replace_all:
                raise ToolError(f"{which}{path} holds the old text {count} times. Give more of it, or set replace_all.")
            if len(text) + count * (len(new) - len(old)) > _FILE_BYTES:
                raise ToolError(f"{which}{path} would pass {_FILE_BYTES:,} bytes.")
            text = text.replace(old, new)
        self.write(path, text.replace("\n", "\r\n") if windows else text)
        return f"Edited {path}."

    def ls(self, path: str = ".") -> str:
        """List a folder. The names of folders end in a slash."""
        with _named(path), os.scandir(self._inside(path)) as entries:
            names = sorted(entry.name + "/" * entry.is_dir(follow_symlinks=False) for entry in entries)
        return _reply(names) or f"{path} is empty."

    def glob(self, pattern: str, path: str = ".") -> str:
        """List the files under `path` that match a pattern such as src/**/*.{ts,tsx}."""
        hint = "" if "**" in pattern else " A pattern that starts with **/ looks in every folder."
        return _reply(map(self._name, self._matching(pattern, path, _deadline()))) or f"No file matches.{hint}"

    def grep(self, pattern: str, path: str = ".", include: str = "*") -> str:
        """Find the lines that match a regular expression, in files whose names match `include`."""
        wanted, deadline = _compiled(pattern), _deadline()

        def lines() -> Iterator[str]:
            for file in self._matching(include if "/" in include else f"**/{include}", path, deadline):
                try:
                    text = self._text(os.fspath(file))
                except ToolError:
                    continue
                for number, line in enumerate(text.splitlines(), 1):
                    if _found(wanted, line, deadline):
                        yield f"{self._name(file)}:{number}: {_cut(line)}"

        return _reply(lines()) or "No line matches."

    def _inside(self, path: str) -> Path:
        real = Path(os.path.realpath(self.root / path))
        if real.is_relative_to(self.root):
            return real
        if Path(os.path.normpath(self.root / path)).is_relative_to(self.root):
            raise ToolError(f"{_cut(path)} is a link to a place outside the workspace. This tool does not follow it.")
        raise ToolError(f"{_cut(path)} is outside the workspace.")

    def _name(self, file: Path) -> str:
        return file.relative_to(self.root).as_posix()

    def _text(self, path: str) -> str:
        with _named(path):
            file = self._inside(path)
            size = file.stat().st_size
            if not file.is_file():
                raise ToolError(f"{path} is not a file.")
            if size > _FILE_BYTES:
                raise ToolError(f"{path} is {size:,} bytes; these tools take {_FILE_BYTES:,}.")
            text = decode(file.read_bytes())
        if "\0" in text:
            raise ToolError(f"{path} is not text.")
        return text

    def _matching(self, pattern: str, path: str, deadline: float) -> Iterator[Path]:
        wanted = _compiled(_glob_as_regex(pattern.removeprefix(f"{self.root}/").removeprefix("./")))
        with _named(path):
            top = self._inside(path)
            top.stat()
        if top.is_file():
            yield top
        seen = 0
        for folder, folders, names in os.walk(top):
            folders[:] = sorted(name for name in folders if name not in _UNSEARCHED)
            if (seen := seen + 1 + len(names)) > _ENTRIES or folder.count(os.sep) > _DEEPEST:
                raise ToolError(f"{path} holds too much to search. Name a smaller folder.")
            files = (Path(folder, name) for name in sorted(names))
            yield from (file for file in files if _found(wanted, file.relative_to(top).as_posix(), deadline))


@contextmanager
def _named(path: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RecursionError) as error:
        raise ToolError(f"{_cut(path)}: {getattr(error, 'strerror', None) or 'not a valid path'}.") from None


def _glob_as_regex(pattern: str) -> str:
    parts = regex.findall(r"\*\*/|\*\*|\[[^\]/]+\]|.", pattern)
    known = _GLOB_PARTS | ({",": "|"} if "{" in parts else {})
    words = (known.get(one) or (one.replace("[!", "[^") if len(one) > 1 else regex.escape(one)) for one in parts)
    return f"^(?:{''.join(words)})$"


def _compiled(pattern: str) -> "regex.Pattern[str]":
    """`regex` unrolls counted repeats as it compiles, so those are bounded too."""
    repeats = 1
    for count in regex.findall(r"\{\s*(\d+)", pattern[:_LINE_CHARACTERS]):
        repeats *= max(int(count), 1)
    if len(pattern) > _LINE_CHARACTERS or repeats > _ENTRIES:
        raise ToolError("The pattern is too large.")
    try:
        return regex.compile(pattern, cache_pattern=False)
    except (regex.error, RecursionError) as error:
        raise ToolError(f"The pattern is not valid: {error}.") from None


def _deadline() -> float:
    return time.monotonic() + _SEARCH_SECONDS


def _found(pattern: "regex.Pattern[str]", text: str, deadline: float) -> bool:
    try:
        if (left := deadline - time.monotonic()) > 0:
            return bool(pattern.search(text, timeout=left, concurrent=True))
    except TimeoutError:
        pass
    raise ToolError(f"The search took more than {_SEARCH_SECONDS} s. Use a simpler pattern, or a smaller folder.")


def _cut(line: str) -> str:
    return line if len(line) <= _LINE_CHARACTERS else f"{line[:_LINE_CHARACTERS]}[cut]"


def _reply(lines: Iterable[str]) -> str:
    kept, room = [], REPLY_CHARACTERS - len(_REST)
    for line in lines:
        if (room := room - len(line) - 1) < 0:
            kept.append(_REST)
            break
        kept.append(line)
    return "\n".join(kept).encode(errors="replace").decode()
