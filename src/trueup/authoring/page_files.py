"""The files that a local page uses: those that its source names, and those that it asks for as it loads."""

import contextlib
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote, urljoin, urlsplit

import tinycss2
from bs4 import BeautifulSoup
from tinycss2.ast import Node

from trueup.browser.loop import pool
from trueup.browser.settle import settle
from trueup.browser.source import HTML_SUFFIXES, ORIGIN, PageSource, Setup
from trueup.browser.tab import Tab
from trueup.core.finding import PageFailure
from trueup.core.geometry import Viewport
from trueup.storage.files import read_text

_ADDRESSES = ("src", "href", "xlink:href", "poster", "data", "action", "formaction", "background", "content")
_SCRIPTS = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".json", ".webmanifest")
_COMMENT = re.compile(r"(?:^|(?<=[\s;]))(?://[^\n]*|/\*.*?\*/)", re.DOTALL)
_STRING = re.compile(r"""(?=(["'`])([^"'`\n]+)\1)""")
_CSS_URL = re.compile(r"""url\(([^"'()\s]+)\)""")


async def files_used(page: PageSource, root: Path, viewports: Sequence[Viewport]) -> dict[str, Path]:
    """Each file by its name within `root`, with those of linked pages. Hidden files are never served, so never used."""
    found = {page.entry: root / page.entry}
    # A script's addresses are relative to the script or to the page that runs it, so each file carries its page.
    pending = [(page.entry, page.entry)]
    for viewport in viewports:
        pending += [(name, page.entry) for url in await _requests(page, viewport) if (name := _file_at(root, url))]
    seen = set()
    while pending:
        name, document = pending.pop()
        suffix = ".html" if name == page.entry else PurePosixPath(name).suffix.lower()
        document = name if suffix in HTML_SUFFIXES else document
        if (name, document) in seen:
            continue
        seen.add((name, document))
        found[name] = root / name
        bases = {name, document} if suffix in _SCRIPTS else {name}
        for address in set(_addresses_in(root / name, suffix)):
            for base in bases:
                with contextlib.suppress(ValueError):  # Not every string is an address.
                    if used := _file_at(root, urljoin(f"{ORIGIN}/{quote(os.fsencode(base))}", address.strip())):
                        pending.append((used, document))
    return found


async def _requests(page: PageSource, viewport: Viewport) -> list[str]:
    """The URLs that a page requests as it loads. Scripts can put together an address that no source names."""

    async def work(tab: Tab) -> list[str]:
        await tab.load()
        await settle(tab)
        return list(tab.traffic.asked)

    try:
        return await pool().visit(page, Setup(viewport=viewport), work)
    except PageFailure:
        return []


def _file_at(root: Path, url: str) -> str | None:
    if not url.startswith(f"{ORIGIN}/"):
        return None
    path = unquote(urlsplit(url).path, errors="surrogateescape").strip("/")
    for name in (path, f"{path}/index.html".lstrip("/"), f"{path}.html"):
        is_hidden = any(part.startswith(".") for part in PurePosixPath(name).parts)
        # Path.is_file raises on a name that is too long.
        if not is_hidden and os.path.isfile(root / name) and (root / name).resolve().is_relative_to(root):  # noqa: PTH113
            return name
    return None


def _addresses_in(file: Path, suffix: str) -> Iterator[str]:
    if suffix in (*HTML_SUFFIXES, ".svg"):
        yield from _in_markup(read_text(file))
    elif suffix == ".css":
        yield from _in_css(tinycss2.parse_component_value_list(read_text(file)))
    elif suffix in _SCRIPTS:
        yield from _in_script(read_text(file))


def _in_markup(text: str) -> Iterator[str]:
    soup = BeautifulSoup(f"<html>{text}", "html.parser", multi_valued_attributes=None)
    base = next((str(tag["href"]) for tag in soup.find_all("base", href=True)), "")
    addresses: list[str] = []
    for tag in soup.find_all(True):
        for name, value in ((name, str(value)) for name, value in tag.attrs.items()):
            if name.endswith("srcset"):
                addresses += [part.split()[0] for part in value.split(",") if part.strip()]
            elif name in _ADDRESSES or name.startswith("data-"):
                addresses.append(re.sub(r"(?i)^\d+\s*;\s*url=", "", value))
            elif name == "srcdoc":
                addresses += _in_markup(value)
            elif name.startswith("on"):
                addresses += _in_script(value)
            elif name == "style" or "url(" in value:
                addresses += _in_css(tinycss2.parse_component_value_list(value))
        if tag.name == "style":
            addresses += _in_css(tinycss2.parse_component_value_list(tag.string or ""))
        elif tag.name == "script":
            addresses += _in_script(tag.string or "")
    for address in addresses:
        with contextlib.suppress(ValueError):
            yield urljoin(base, address)


def _in_css(tokens: Sequence[Node], *, takes_strings: bool = False) -> Iterator[str]:
    """The addresses in CSS tokens. A string is one only in `url()` and `image-set()`, and after `@import`."""
    is_import = False
    for token in tokens:
        if token.type == "url" or (token.type == "string" and (takes_strings or is_import)):
            yield token.value
        elif token.type == "function":
            yield from _in_css(token.arguments, takes_strings=token.lower_name.endswith(("url", "image-set")))
        elif token.type.endswith("block"):
            yield from _in_css(token.content)
        if token.type not in ("whitespace", "comment"):
            is_import = token.type == "at-keyword" and token.lower_value == "import"


def _in_script(text: str) -> Iterator[str]:
    """The strings in a script that may be paths, since a click may fetch them. A bare word does not count."""
    code = _COMMENT.sub("", text)
    strings = [*(found[2] for found in _STRING.finditer(code)), *_CSS_URL.findall(code)]
    return (string for string in strings if "." in string or "/" in string)
