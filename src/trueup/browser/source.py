"""PageSource, which says what page to open, and Setup, which says how."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote, urlsplit

from trueup.browser.replay.archive import SNAPSHOT_FILE, is_sealed, read_seal
from trueup.core.errors import InputError
from trueup.core.geometry import DESKTOP, Viewport
from trueup.storage.files import decode, read_bytes, read_text

ORIGIN = "http://page.localhost"
"""Where local files are served. Nothing listens there: requests are answered inside the rig."""
HTML_SUFFIXES = (".html", ".htm", ".xhtml")


class NoPage(InputError):
    """The folder is there, but holds no page."""


def is_url(page: str | os.PathLike[str]) -> bool:
    return isinstance(page, str) and page.lower().startswith(("http://", "https://"))


def looks_like_html(head: bytes) -> bool:
    start = re.sub(r"(?s)\A(\s|<\?xml.*?\?>|<!--.*?-->)*", "", decode(head))
    return bool(re.match(r"(?i)<(!doctype\s+html|(?!svg\b)[a-z][a-z0-9-]*[\s/>])", start))


def is_page(page: str | os.PathLike[str]) -> bool:
    """A URL, a folder, or a file that is HTML by its content or its name. Raises InputError if it is not there."""
    path = Path(page)
    if is_url(page) or os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
        return True
    head = read_bytes(path, 4096)
    return path.suffix.lower() in HTML_SUFFIXES or looks_like_html(head)


@dataclass(frozen=True)
class PageSource:
    url: str
    root: Path | None = None
    """For a local page, the only folder that it may read."""
    entry: str = ""
    """For a local page, its file within the root."""
    overlay: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    """Files served in place of those in the root, by their path within it."""
    sealed: bool = False
    """The root is a sealed page, whose responses answer every request."""
    storage_state: Mapping[str, Any] | None = field(default=None, repr=False)
    """What a sealed page's browser starts with."""

    @classmethod
    def locate(cls, page: str | os.PathLike[str]) -> "PageSource":
        """Find a page: an HTML file, a folder with an `index.html` or one other page, a seal's folder, or an http(s)
        URL.
        """
        if isinstance(page, str) and is_url(page):
            host_of(page)
            return cls(page)
        path = Path(page)
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
            if is_sealed(path):
                return cls.replay(path)
            path = page_in(path)
        elif re.match(r"(localhost|127\.0\.0\.1):\d+", str(page)):
            raise InputError(f"{page} is not a file. For a server, write http://{page}.")
        elif not is_page(path):
            raise InputError(f"{path} is not a page. Give an HTML file, a folder or an http(s) URL.")
        else:
            path = path.resolve()
        return cls.local(path.parent, path.name)

    @classmethod
    def local(cls, root: Path, entry: str, overlay: Mapping[str, bytes] | None = None) -> "PageSource":
        address = "" if entry == "index.html" else quote(os.fsencode(entry))
        return cls(f"{ORIGIN}/{address}", root.resolve(), entry, overlay or {})

    @classmethod
    def replay(cls, folder: Path) -> "PageSource":
        """A sealed page, at the address that it had."""
        seal = read_seal(folder)
        return cls(seal.url, folder.resolve(), SNAPSHOT_FILE, sealed=True, storage_state=seal.storage_state())

    @classmethod
    def in_memory(cls, files: Mapping[str, bytes], entry: str = "index.html") -> "PageSource":
        return cls(f"{ORIGIN}/{quote(entry)}", None, entry, files)

    @property
    def is_local(self) -> bool:
        return bool(self.entry)

    def html(self) -> str:
        """A local page's own source."""
        if self.root is None or self.entry in self.overlay:
            return decode(self.overlay[self.entry])
        return read_text(self.root / self.entry)

    def __str__(self) -> str:
        return str(self.root / self.entry) if self.root else self.entry or self.url


def page_in(folder: Path) -> Path:
    """A folder's index page, or its only page."""
    try:
        pages = sorted(p for p in folder.iterdir() if p.suffix.lower() in HTML_SUFFIXES and p.name[0] != ".")
    except OSError as error:
        raise InputError(f"{folder} cannot be read: {error.strerror}.") from None
    if not pages:
        raise NoPage(f"{folder} holds no index.html. Give the folder of the built page, or the server's URL.")
    pages = [page for page in pages if page.stem.lower() == "index"][-1:] or pages
    if len(pages) > 1:
        raise InputError(f"{folder} holds {len(pages)} pages and no index.html. Name one, such as {pages[0]}.")
    return pages[0]


def host_of(address: str) -> tuple[str, ...]:
    """The `host:port` pairs that a URL or a host stands for. With no port, those are 80 and 443."""
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        name, port = "", None
    if not re.fullmatch(r"(\*\.)?[a-z0-9_.-]+|[0-9a-f:]+", name):
        raise InputError(f"{address!r} does not name a host. Write it like cdn.example.com or localhost:8000.")
    name = f"[{name}]" if ":" in name else name
    return tuple(f"{name}:{number}" for number in ([port] if port else [80, 443]))


@dataclass(frozen=True)
class Setup:
    """How a page is opened."""

    viewport: Viewport = DESKTOP
    color_scheme: Literal["light", "dark"] = "light"
    clock: Literal["frozen", "real"] = "frozen"
    allow_hosts: tuple[str, ...] = ()
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Sent to the page's own origin alone."""
    storage_state: Mapping[str, Any] | None = field(default=None, repr=False)
    wait_for: str | None = None
    contract_name: str = "default"
    stand_ins: tuple[tuple[str, str], ...] = ()
    """Font names to draw in another family of the pack than usual."""

    def hosts(self, source: PageSource) -> tuple[str, ...]:
        """Every `host:port` that the page may reach."""
        addresses = self.allow_hosts if source.is_local else (*self.allow_hosts, source.url)
        return tuple(sorted({host for address in addresses for host in host_of(address)}))


def read_storage_state(path: Path) -> dict[str, Any]:
    """Cookies and local storage, as Playwright's `storage_state` saves them."""
    cure = "Save one with `playwright codegen --save-storage`."
    try:
        state = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not JSON ({error.msg}). {cure}") from None
    if not isinstance(state, dict) or not {"cookies", "origins"} & state.keys():
        raise InputError(f"{path} is not a storage state: it has no cookies or origins. {cure}")
    return state
