"""JSX and the values in it, laid out as Prettier lays them out."""

import json
import re
from dataclasses import dataclass
from html import escape
from typing import TypeAlias

from trueup.builder.emit.pretty import HARD, SOFT, SPACE, Break, Doc, Filled, Grouped, Indented, bracketed, joined

SPREAD = "..."
"""The name of an attribute that spreads its value."""
_KEPT_SPACE = Break(" ", '{" "}')
_SHORT_KEY = 4
"""Prettier keeps a value on the line of a key that is no longer than this."""


@dataclass(frozen=True)
class Code:
    """An expression. In its `form`, `$0` and so on stand for `values`, which are source text."""

    form: str
    values: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.filled(self.form)

    def filled(self, part: str) -> str:
        return re.sub(r"\$(\d+)", lambda found: self.values[int(found[1])], part)


@dataclass(frozen=True)
class Record:
    entries: tuple[tuple[str, "Value"], ...]


@dataclass(frozen=True)
class JsxElement:
    tag: str
    """Empty for a fragment."""
    attributes: tuple[tuple[str, "Value"], ...] = ()
    children: tuple["Child", ...] = ()


@dataclass(frozen=True)
class Mapped:
    """One element for each item of an array."""

    array: str
    parameters: str
    element: JsxElement


Child: TypeAlias = str | Code | JsxElement | Mapped
Value: TypeAlias = "str | bool | int | Code | Record | JsxElement | tuple[Value, ...] | None"


def source(value: Value) -> str:
    """A string, a number, a truth value or an expression, on one line."""
    if isinstance(value, Code):
        return str(value)
    text = "undefined" if value is None else json.dumps(value, ensure_ascii=False)
    text = re.sub(r"[^\S ]", lambda space: f"\\u{ord(space[0]):04x}", text)
    if isinstance(value, str) and value.count('"') > value.count("'"):
        return "'" + re.sub(r"\\.|'", lambda found: {'\\"': '"', "'": "\\'"}.get(found[0], found[0]), text[1:-1]) + "'"
    return text


def value_doc(value: Value) -> Doc:
    if isinstance(value, JsxElement):
        return wrapped(value)
    if isinstance(value, Record):
        entries = [_entry(key, one) for key, one in value.entries if one is not None]
        return bracketed("{}", entries, SPACE) if entries else "{}"
    if isinstance(value, tuple):
        if value and all(isinstance(one, int) for one in value):
            numbers = Filled(joined(SPACE, (source(one) + "," * (at < len(value)) for at, one in enumerate(value, 1))))
            return bracketed("[]", [numbers])
        sizes = [sum(held is not None for _, held in one.entries) if isinstance(one, Record) else 0 for one in value]
        is_table = len(value) > 1 and min(sizes) > 1
        return bracketed("[]", map(value_doc, value), HARD if is_table else SOFT) if value else "[]"
    return _code(value, value.form) if isinstance(value, Code) else source(value)


def wrapped(element: JsxElement) -> Doc:
    """In brackets, if it takes several lines."""
    inner = element_doc(element)
    return Grouped(inner, ["(", Indented([HARD, inner]), HARD, ")"])


def element_doc(element: JsxElement) -> Doc:
    attributes = [_attribute(name, value) for name, value in element.attributes if value is not None]
    is_empty = not element.children and bool(element.tag)
    opening: Doc
    spaced: list[Doc] = [[SPACE, one] for one in attributes]
    if not attributes or (len(attributes) == 1 and isinstance(attributes[0], str) and attributes[0][-1] in "\"'"):
        opening = ["<", element.tag, [[" ", one] for one in attributes], " />" if is_empty else ">"]
    else:
        end: Doc = [SPACE, "/>"] if is_empty else [SOFT, ">"]
        opening = Grouped(["<", element.tag, Indented(spaced), end])
    if not element.children:
        return opening if is_empty else "<></>"
    children = [_quoted(one) if isinstance(one, str) else one for one in element.children]
    flat, lines = _children(children)
    broken = [opening, Indented([HARD, lines]), HARD, f"</{element.tag}>"]
    others = [one for one in children if not isinstance(one, str)]
    if len(attributes) > 1 or len(others) > 1 or not all(isinstance(one, Code) for one in others):
        return broken
    return Grouped([opening, flat, f"</{element.tag}>"], broken)


def _quoted(text: str) -> Child:
    """As a string, if JSX would fold its white space, or a linter take it for a comment."""
    return Code("$0", (source(text),)) if re.search(r"  |[\t\r\n]|(^| )/[/*]", text) else text


def _children(children: list[Child]) -> tuple[Doc, Doc]:
    """On one line, and on several."""
    atoms: list[Child] = []
    gaps = [False]
    for child in children:
        for atom in re.findall(r" |[^ ]+", child) if isinstance(child, str) else [child]:
            if atom == " ":
                gaps[-1] = True
            else:
                atoms.append(_words(atom) if isinstance(atom, str) else atom)
                gaps.append(False)
    if not atoms:
        return " ", '{" "}'
    parts: list[Doc] = [_child(atoms[0])]
    for before, is_spaced, after in zip(atoms, gaps[1:], atoms[1:], strict=False):
        parts += [_between(before, after, is_spaced=is_spaced), _child(after)]
    flat = [" " * gaps[0], parts, " " * gaps[-1]]
    return flat, [['{" "}', HARD] if gaps[0] else "", Filled([*parts[:-1], [parts[-1], '{" "}' * gaps[-1]]])]


def _between(before: Child, after: Child, *, is_spaced: bool) -> Break:
    words = [one for one in (before, after) if isinstance(one, str)]
    if is_spaced:
        return SPACE if len(words) == 2 else _KEPT_SPACE
    is_void = any(isinstance(one, JsxElement) and not one.children for one in (before, after))
    return HARD if not words or (is_void and len(words[0]) > 1) else SOFT


def _words(text: str) -> str:
    escaped = re.sub(r"[{}\s\u200b\ufeff]", lambda found: f"&#{ord(found[0])};", escape(text, quote=False))
    return escaped.replace("&#160;", "&nbsp;")


def _child(child: Child) -> Doc:
    if isinstance(child, Mapped):
        return [
            f"{{{child.array}.map(({child.parameters}) => (",
            Indented([HARD, element_doc(child.element)]),
            HARD,
            "))}",
        ]
    if isinstance(child, Code):
        return Grouped(["{", Indented([SOFT, str(child)]), SOFT, "}"])
    return child if isinstance(child, str) else element_doc(child)


def _attribute(name: str, value: Value) -> Doc:
    if name == SPREAD:
        return ["{...", value_doc(value), "}"]
    if value is True:
        return name
    if isinstance(value, str) and not re.search(r"[^\S ]", value):
        quote = "'" if value.count('"') > value.count("'") else '"'
        text = re.sub(r"&(?=[#\w]+;)", "&amp;", value).replace(quote, "&quot;" if quote == '"' else "&apos;")
        return f"{name}={quote}{text}{quote}"
    doc = element_doc(value) if isinstance(value, JsxElement) else value_doc(value)
    if isinstance(value, tuple) or (
        isinstance(value, Code) and re.fullmatch(r"\(\w*\) => .*|`.*|[\w.]+\(.*\)", value.form)
    ):
        return [name, "={", doc, "}"]
    return [name, Grouped(["={", Indented([SOFT, doc]), SOFT, "}"])]


def _code(code: Code, form: str) -> Doc:
    if form.startswith("`"):
        return code.filled(form)
    if form.startswith("() => "):
        return Grouped(["() =>", Indented([SPACE, _code(code, form.removeprefix("() => "))]), SOFT])
    if choice := re.fullmatch(r"(.+) \? (.+) : (.+)", form):
        test, yes, no = map(code.filled, choice.groups())
        return Grouped([test, Indented([SPACE, "? ", yes, SPACE, ": ", no])])
    if " || " in form:
        return Grouped(joined([" ||", SPACE], map(code.filled, form.split(" || "))))
    if call := re.fullmatch(r"([\w.]+)\((.+)\)", form):
        return [call[1], bracketed("()", map(code.filled, call[2].split(", ")))]
    return code.filled(form)


def _entry(key: str, value: Value) -> Doc:
    name = key if re.fullmatch(r"[A-Za-z_]\w*", key, re.ASCII) else source(key)
    if isinstance(value, str) and len(name) > _SHORT_KEY:
        return [name, ":", Grouped(Indented([SPACE, source(value)]))]
    return [name, ": ", value_doc(value)]
