"""What a client may name: files under one folder, wherever their links lead, and servers on this machine."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from trueup.browser.source import HTML_SUFFIXES, is_url
from trueup.core.errors import InputError
from trueup.tasks.loader import SUITES

# Only the plain spellings, since browsers and URL parsers disagree on the rest.
_LOOPBACK = r"(localhost|127(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}|\[::1\])(:\d{1,5})?"
_LONGEST_PATH = 1000
_NEVER_OPENED = ("node_modules", ".git", ".venv")


@dataclass(frozen=True)
class Root:
    folder: Path

    @classmethod
    def at(cls, folder: Path) -> "Root":
        if not folder.is_dir():
            raise InputError(f"{folder} is not a folder. Give --root the project's folder.")
        return cls(folder.resolve())

    def file(self, name: str) -> Path:
        """Resolve a name to its real path under the root. The file need not exist yet."""
        if not name.strip() or "\0" in name:
            raise InputError(f"{name!r} is not a path. Name a file under {self.folder}.")
        if len(name) > _LONGEST_PATH or any(len(part.encode(errors="replace")) > 255 for part in Path(name).parts):
            raise InputError(f"{name[:40]}... is too long to be a path. Name a file, and not its content.")
        path = Path(os.path.realpath(self.folder / name))
        if not path.is_relative_to(self.folder):
            raise InputError(f"{name} leads outside {self.folder}, the only folder that this server may use.")
        return path

    def source(self, name: str) -> Path | str:
        """Resolve a design or a page: a path under the root, or a loopback URL.

        A page can load files only from its own folder.
        """
        if is_url(name):
            if not re.fullmatch(rf"https?://{_LOOPBACK}([/?#]\S*)?", name, re.IGNORECASE | re.ASCII):
                raise InputError(f"{name} is not on this machine. This server opens only localhost, 127.x.x.x and ::1.")
            return name
        if re.match(rf"{_LOOPBACK}(?<=\d)(/|$)", name):
            raise InputError(f"{name} is not a file. For a server, write http://{name}.")
        path = self.file(name)
        for entry in next(os.walk(path), ("", [], []))[2]:
            if entry.lower().endswith(HTML_SUFFIXES):
                self.file(str(path / entry))
        return path

    def tree(self, name: str) -> Path:
        """Resolve a folder that will be read or written throughout, and refuse it if any link in it leaves the root."""
        path = self.file(name)
        pending, seen = [path], {path}
        while pending:
            for parent, folders, files in os.walk(pending.pop()):
                folders[:] = [one for one in folders if one not in _NEVER_OPENED]
                for link in filter(Path.is_symlink, (Path(parent, one) for one in (*folders, *files))):
                    if (target := self.file(str(link))) not in seen:
                        seen.add(target)
                        pending.append(target)
        return path

    def task(self, name: str) -> Path:
        """A task under the root, or else a shipped one."""
        path = self.file(name)
        if not path.exists() and re.fullmatch(r"[\w-]+/[\w-]+", name) and (SUITES / name).is_dir():
            return SUITES / name
        self.tree(str(path.parent if path.is_file() else path))
        return path


def loopback_host(host: str) -> str:
    if not re.fullmatch(_LOOPBACK, host, re.IGNORECASE | re.ASCII):
        raise InputError(f"{host} is not on this machine. Write it like localhost:8000.")
    return host
