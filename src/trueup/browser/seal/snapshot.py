"""A sealed DOM as one static file, which any browser shows with no replay and no network."""

import base64
import hashlib
import re
import string
from urllib.parse import quote, unquote, urldefrag, urljoin

from bs4 import BeautifulSoup, Tag

from trueup.browser.replay.responses import Replay
from trueup.browser.scripts import plain_script
from trueup.browser.seal.markup import FRAME_MARKUP, FRAME_URL
from trueup.browser.seal.sprites import drawing_from
from trueup.storage.files import decode

_URL = r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^)"'\s]*))\s*\)"""
_IN_CSS = re.compile(rf"""@import\s*(?:{_URL}|["']([^"']*)["'])([^;]*);?|{_URL}""", re.IGNORECASE)
_NOTHING = "data:,"
_DEEPEST_IMPORT = 5
_POLICY = "default-src 'none'; style-src 'unsafe-inline' data:; img-src data:; font-src data:"
_FRAMES = {"iframe": "src", "frame": "src", "embed": "src", "object": "data"}
"""The elements that hold a document, each with the attribute for its address."""
_RESTORED = {f"data-sealed-{name}" for name in ("modal", "popover", "defined", "mixed", "focus", "scroll")}


def static_snapshot(dom: str, url: str, replay: Replay) -> str:
    """Its scripts and links to other pages are dropped. Styles, fonts, pictures and frames are put inside."""
    soup = BeautifulSoup(dom, "html.parser")
    base = urljoin(url, str(found["href"])) if (found := soup.select_one("base[href]")) else url
    # CSS selectors would not look into the templates that hold shadow roots.
    for tag in soup.find_all(["script", "noscript", "base", "source", "meta"]):
        if tag.name != "meta" or tag.has_attr("charset") or tag.has_attr("http-equiv"):
            tag.extract()
    for number, tag in enumerate(soup.find_all("use")):
        _inline_sprite(tag, f"sprite{number}-", url, base, replay)
    for tag in soup.find_all("style"):
        tag.string = _css(tag.string or "", base, replay)
    for tag in soup.find_all("link"):
        _inline_sheet(soup, tag, base, replay)
    for tag in soup.find_all():
        held = _held_document(tag, base, replay) if tag.name in _FRAMES else {}
        _inline_attributes(tag, base, replay)
        tag.attrs.update(held)
    script = plain_script("restore")
    if soup.body and soup.find(lambda tag: not _RESTORED.isdisjoint(tag.attrs)):
        soup.body.append(soup.new_tag("script", string=script))
    if soup.head:
        # Frames inherit the policy, so it names the script even where this document has no use for it.
        digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
        policy = f"{_POLICY}; frame-src data:; object-src data:; script-src 'sha256-{digest}'"
        soup.head.insert(0, soup.new_tag("meta", attrs={"http-equiv": "Content-Security-Policy", "content": policy}))
        soup.head.insert(0, soup.new_tag("meta", attrs={"charset": "utf-8"}))
    return str(soup)


def _held_document(tag: Tag, base: str, replay: Replay) -> dict[str, str]:
    """The attribute that gives a frame its content."""
    markup, source = tag.attrs.pop(FRAME_MARKUP, None), _FRAMES[tag.name]
    url = str(tag.attrs.pop(FRAME_URL, "")) or _joined(base, str(tag.get(source, "")))
    tag.attrs.pop("sandbox", None)
    if markup is None:
        picture = _data(url, base, replay)
        return {source: picture} if picture.startswith("data:image/") else {}
    page = static_snapshot(str(markup), url, replay)
    if tag.name == "iframe":
        return {"srcdoc": page}
    return {source: f"data:text/html;base64,{base64.b64encode(page.encode()).decode()}"}


def _inline_sprite(use: Tag, prefix: str, url: str, base: str, replay: Replay) -> None:
    name = "href" if use.has_attr("href") else "xlink:href"
    if (given := str(use.get(name, "#"))).startswith("#"):
        return
    address, id = urldefrag(_joined(base, given))
    if address == urldefrag(url).url:
        use[name] = f"#{id}"
    elif (reply := replay.answer(address)) and (found := drawing_from(decode(reply.body), unquote(id), prefix)):
        use.insert_after(found[0])
        use[name] = f"#{found[1]}"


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
    view = re.search(r"#[\w-]+$", address) if "svg" in (reply.type or "") else None
    return f"data:{kind and kind[0]};base64,{base64.b64encode(reply.body).decode()}{view[0] if view else ''}"


def _joined(base: str, address: str) -> str:
    try:
        return quote(urljoin(base, address.strip()), safe=string.punctuation)
    except ValueError:
        return ""
