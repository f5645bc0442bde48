"""A sealed DOM as one static file, which any browser shows with no replay and no network."""

import base64
import re
import string
from urllib.parse import quote, urljoin

from bs4 import BeautifulSoup, Tag

from trueup.browser.replay.responses import Replay
from trueup.storage.files import decode

_URL = r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^)"'\s]*))\s*\)"""
_IN_CSS = re.compile(rf"""@import\s*(?:{_URL}|["']([^"']*)["'])([^;]*);?|{_URL}""", re.IGNORECASE)
_NOTHING = "data:,"
_DEEPEST_IMPORT = 5
_POLICY = "default-src 'none'; style-src 'unsafe-inline' data:; img-src data:; font-src data:"


def static_snapshot(dom: str, url: str, replay: Replay) -> str:
    """Scripts, frames and links to other pages are dropped. Styles, fonts and pictures are put inside."""
    soup = BeautifulSoup(dom, "html.parser")
    base = urljoin(url, str(found["href"])) if (found := soup.select_one("base[href]")) else url
    for tag in soup.select("script, noscript, base, source, meta[charset], meta[http-equiv]"):
        tag.decompose()
    for tag in soup.select("style"):
        tag.string = _css(tag.get_text(), base, replay)
    for tag in soup.select("link"):
        _inline_sheet(soup, tag, base, replay)
    for tag in soup.find_all():
        _inline_attributes(tag, base, replay)
    if soup.head:
        soup.head.insert(0, soup.new_tag("meta", attrs={"http-equiv": "Content-Security-Policy", "content": _POLICY}))
        soup.head.insert(0, soup.new_tag("meta", attrs={"charset": "utf-8"}))
    return str(soup)


def _inline_sheet(soup: BeautifulSoup, link: Tag, base: str, replay: Replay) -> None:
    address = _joined(base, str(link.get("href", "")))
    is_sheet = [kind.lower() for kind in link.get_attribute_list("rel")] == ["stylesheet"]
    if is_sheet and not link.has_attr("disabled") and (reply := replay.answer(address)) and reply.status < 400:
        style = soup.new_tag("style", attrs={"media": str(link["media"])} if link.has_attr("media") else {})
        style.string = _css(decode(reply.body), address, replay)
        link.replace_with(style)
    else:
        link.decompose()


def _inline_attributes(tag: Tag, base: str, replay: Replay) -> None:
    for name, value in list(tag.attrs.items()):
        is_link = name in ("href", "xlink:href")
        if name.startswith("on") or name in ("srcset", "srcdoc", "action", "formaction", "ping", "data"):
            del tag[name]
        elif name == "style":
            tag[name] = _css(str(value), base, replay)
        elif name in ("poster", "background") or (tag.name, name) in (("img", "src"), ("input", "src")):
            tag[name] = _data(str(value), base, replay)
        elif is_link and not str(value).startswith("#"):
            tag[name] = _data(str(value), base, replay) if tag.name == "image" else "#"
        elif name == "src":
            del tag[name]


def _css(text: str, base: str, replay: Replay, depth: int = 0) -> str:
    def inlined(found: re.Match[str]) -> str:
        if not found[0].startswith("@"):
            address = found[6] or found[7] or found[8] or ""
            return found[0] if address.startswith(("#", "data:")) else f"url({_data(address, base, replay)})"
        address = _joined(base, found[1] or found[2] or found[3] or found[4] or "")
        reply = replay.answer(address) if depth < _DEEPEST_IMPORT else None
        inner = _css(decode(reply.body), address, replay, depth + 1) if reply and reply.status < 400 else ""
        return f"@import url(data:text/css;charset=utf-8;base64,{base64.b64encode(inner.encode()).decode()}){found[5]};"

    return re.sub(r"(?i)</(?=style)", r"<\\/", _IN_CSS.sub(inlined, text))


def _data(address: str, base: str, replay: Replay) -> str:
    if address.startswith("data:"):
        return address
    reply = replay.answer(_joined(base, address)) if address else None
    if reply is None or reply.status >= 400:
        return _NOTHING
    kind = re.match(r"[\w.+/-]*", reply.type or "")
    return f"data:{kind and kind[0]};base64,{base64.b64encode(reply.body).decode()}"


def _joined(base: str, address: str) -> str:
    try:
        return quote(urljoin(base, address.strip()), safe=string.punctuation)
    except ValueError:
        return ""
