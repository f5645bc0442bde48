"""An untrusted SVG file as a tree that can run nothing and reach nothing."""

import gzip
import io
import re
import zlib
from dataclasses import dataclass
from xml.etree.ElementTree import Element, TreeBuilder, register_namespace
from xml.parsers import expat

from trueup.core.errors import InputError
from trueup.core.limits import how_to_raise, limits
from trueup.designs.refusals import check_unpacked, damaged, most_bytes, too_deep
from trueup.storage.files import decode

SVG = "{http://www.w3.org/2000/svg}"
_XLINK = "{http://www.w3.org/1999/xlink}"
_XML = "{http://www.w3.org/XML/1998/namespace}"
_DROPPED = {"script": "scripts", "handler": "scripts", "foreignObject": "embedded HTML"} | dict.fromkeys(
    ("animate", "animateMotion", "animateTransform", "set", "discard"), "animation"
)
_INSIDE = re.compile(r"(?i)\s*(#|data:(image|font|application)/)")
_URL = re.compile(r"""(?i)url\(\s*(?:"([^"]*)"|'([^']*)'|([^)]*))\s*\)?""")
_IMPORT = re.compile(r"(?i)@import[^;]*;?")
_DECLARES_CODE_PAGE = re.compile(rb"""(?i)<\?xml[^>]*encoding\s*=\s*["'](iso-?8859|latin|windows-125|cp125|koi8|mac)""")
"""Expat reads these one-byte encodings itself. It has none of several bytes, such as GBK."""
_LONGEST_ENTITY = 1000
_UNITS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16}

register_namespace("", SVG[1:-1])


@dataclass
class SvgDocument:
    root: Element
    width: float
    height: float
    warnings: list[str]


def parse(data: bytes, name: str, fit_width: int | None = None) -> SvgDocument:
    root = _tree(_unpacked(data, name), name)
    if root.tag != f"{SVG}svg":
        raise InputError(f"{name} is XML, but no SVG. Export it again.")
    removed: dict[str, None] = {}
    _clean(root, removed)
    _check_uses(root, name)
    width, height = _size(root)
    if fit_width:
        width, height = fit_width, height * fit_width / width
    root.attrib.setdefault("font-family", "serif")
    root.set("width", f"{width:g}")
    root.set("height", f"{height:g}")
    return SvgDocument(root, width, height, [f"{name}: left out {what}." for what in removed])


def _unpacked(data: bytes, name: str) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        with gzip.open(io.BytesIO(data)) as file:
            # Measured before it is kept, so that a bomb never fills the memory.
            check_unpacked(name, file.seek(most_bytes() + 1))
        return gzip.decompress(data)
    except (OSError, EOFError, zlib.error):
        raise damaged(name, "it is cut off or cannot be unpacked") from None


def _tree(data: bytes, name: str) -> Element:
    source = data if _DECLARES_CODE_PAGE.match(data) else decode(data).lstrip()
    builder, parser = TreeBuilder(), expat.ParserCreate(None, "}")
    depth = count = 0

    def qualified(tag: str, default: str = "") -> str:
        return "{" + tag if "}" in tag else default + tag

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count = depth + 1, count + 1
        if depth > limits().design_depth:
            raise too_deep(name)
        if count > limits().page_elements:
            raise InputError(f"{name} has too many elements. {how_to_raise('page_elements')}")
        builder.start(qualified(tag, SVG), {qualified(key): value for key, value in attributes.items()})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(qualified(tag, SVG))

    def entity(_name: str, is_parameter: bool, value: str | None, *_: str | None) -> None:
        # Illustrator names its namespaces and styles with entities, so short plain ones are let through.
        if is_parameter or value is None or "&" in value or len(value) > _LONGEST_ENTITY:
            raise InputError(f"{name} has XML entities that nest or name other files. Save it as plain SVG.")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, entity
    parser.buffer_text = True
    try:
        parser.Parse(source, True)
    except LookupError:
        raise InputError(f"{name} declares an encoding that is not known. Save it as UTF-8.") from None
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise InputError(f"{name}, line {error.lineno}: damaged SVG ({cause}). Export or copy it again.") from None
    return builder.close()


def _clean(element: Element, removed: dict[str, None]) -> None:
    tag = element.tag.removeprefix(SVG)
    for key, value in list(element.attrib.items()):
        del element.attrib[key]
        key = key.removeprefix(_XLINK)
        if key.lower().startswith("on"):
            removed["scripts"] = None
        elif key == "href" and tag == "a":
            if re.match(r"(?i)https?://|mailto:|tel:", value):
                element.set(key, value)
        elif key == "href":
            if _INSIDE.match(value):
                element.set(key, value)
            else:
                removed[f"the outside file {value[:80]!r}; embed it"] = None
        elif not key.startswith("{") or key == f"{_XML}space":
            element.set(key, _without_outside(value, removed))
    if tag == "style":
        element.text, element[:] = _without_outside("".join(element.itertext()), removed), []
    for child in list(element):
        kind = child.tag.removeprefix(SVG)
        if kind in _DROPPED or not child.tag.startswith(SVG) or kind == "metadata":
            # Illustrator keeps its own data in a foreignObject that needs an extension which no browser has.
            if kind in _DROPPED and "ns.adobe.com" not in child.get("requiredExtensions", ""):
                removed[_DROPPED[kind]] = None
            if tag == "switch":
                element.remove(child)  # A switch draws its first child alone, even if that is an empty one.
            child.tag, child.attrib, child.text, child[:] = f"{SVG}metadata", {}, None, []
        else:
            _clean(child, removed)


def _without_outside(css: str, removed: dict[str, None]) -> str:
    def checked(found: re.Match[str]) -> str:
        address = found[1] or found[2] or found[3] or ""
        if _INSIDE.match(address):
            return found[0]
        removed[f"the outside file {address[:80]!r}; embed it"] = None
        return "none"

    # An escape could spell "url" or "import" in a way that is not seen here.
    return _IMPORT.sub("", _URL.sub(checked, css.replace("\\", "")))


def _check_uses(root: Element, name: str) -> None:
    """A few `<use>` elements that use one another can stand for billions."""
    by_id = {element.get("id"): element for element in reversed(list(root.iter()))}
    sizes: dict[Element, int] = {}

    def size(element: Element, depth: int) -> int:
        if depth > min(limits().design_depth, 300):
            raise too_deep(name)
        if element not in sizes:
            sizes[element] = 0  # A circle of uses draws nothing.
            used = by_id.get(element.get("href", "").strip()[1:]) if element.tag == f"{SVG}use" else None
            sizes[element] = 1 + sum(size(part, depth + 1) for part in (*element, *([] if used is None else [used])))
        return sizes[element]

    if size(root, 0) > limits().page_elements:
        raise InputError(f"{name} expands to too many elements. {how_to_raise('page_elements')}")


def _size(root: Element) -> tuple[float, float]:
    """Also gives the root a view box, so that it can be drawn at any size."""
    width, height = (_length(root.get(key, "")) for key in ("width", "height"))
    view = [_length(part) for part in re.split(r"[\s,]+", root.get("viewBox", "").strip())][2:]
    if len(view) == 2 and all(view):
        width = width or (height * view[0] / view[1] if height else view[0])
        return width, height or width * view[1] / view[0]
    width, height = width or 300, height or 150  # What a browser gives an image that names no size.
    root.set("viewBox", f"0 0 {width:g} {height:g}")
    return width, height


def _length(text: str) -> float:
    found = re.fullmatch(r"\s*\+?(\d{0,9}\.?\d{1,20}(?:[eE][+-]?\d)?)([a-z]*)\s*", text)
    return float(found[1]) * _UNITS.get(found[2], 0) if found else 0
