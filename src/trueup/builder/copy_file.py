"""Reading `--copy`: the page's words, as JSON or Markdown."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from trueup.core.errors import InputError
from trueup.storage.files import read_text

_TITLE_KEYS = ("question", "q", "title", "heading", "headline", "label", "name", "tab", "summary")
_BUTTON_KEYS = re.compile(r"(?i)button|cta|action")


@dataclass(frozen=True)
class Passage:
    text: str
    kind: str = "paragraph"
    """Or "heading", or "button"."""
    path: tuple[str, ...] = ()
    """The JSON keys that lead to it, or the Markdown heading that it is under."""


@dataclass(frozen=True)
class Copy:
    passages: tuple[Passage, ...] = ()
    sections: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Each title with the paragraphs under it."""


def read_json(path: Path, text: str) -> Any:
    try:
        return json.loads(text, parse_float=str, parse_int=str)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not JSON ({error.msg}). Correct it there.") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply. Flatten it.") from None


def read_copy(path: Path) -> Copy:
    text = read_text(path)
    if "\0" in text:
        raise InputError(f"{path} is not text. Give the copy as JSON or Markdown.")
    if path.suffix.lower() == ".json" or re.match(r'\s*(\{|\[\s*["{\[])', text):
        data = read_json(path, text)
        copy = Copy(tuple(_passages(data)), tuple(_sections(data)))
    else:
        copy = _markdown(text)
    if not copy.passages:
        raise InputError(f"{path} holds no text. Write the page's words in it, or leave --copy out.")
    return copy


def _tidy(text: str) -> str:
    return " ".join(re.sub(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f]", "", text).split())


def _passages(data: Any, keys: tuple[str, ...] = ()) -> Iterator[Passage]:
    key = keys[-1] if keys else ""
    if isinstance(data, str) and _tidy(data):
        kind = "heading" if key.lower() in _TITLE_KEYS else "button" if _BUTTON_KEYS.search(key) else "paragraph"
        yield Passage(_tidy(data), kind, keys)
    elif isinstance(data, dict):
        for name, value in data.items():
            if " " in _tidy(name):
                yield Passage(_tidy(name), "heading", (*keys, name))
            yield from _passages(value, (*keys, name))
    elif isinstance(data, list):
        for value in data:
            yield from _passages(value, keys)


def _sections(data: Any) -> Iterator[tuple[str, tuple[str, ...]]]:
    if isinstance(data, dict):
        titles = [name for name, value in data.items() if name.lower() in _TITLE_KEYS and isinstance(value, str)]
        if titles:
            rest = {name: value for name, value in data.items() if name not in (titles[0], "id")}
            yield _tidy(data[titles[0]]), tuple(passage.text for passage in _passages(rest))
        for name, value in data.items():
            if isinstance(value, str) or (isinstance(value, list) and all(isinstance(one, str) for one in value)):
                yield _tidy(name), tuple(passage.text for passage in _passages(value))
    for value in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _sections(value)


def _markdown(text: str) -> Copy:
    text = re.sub(r"(?s)\A---\n.*?\n---\n|<!--.*?-->", "", text)
    text = re.sub(r"(?m)^(\S.*)\n(=+|-+)[ \t]*$", r"# \1", text)
    text = re.sub(r"(?m)^[ \t]*(?:\*\*(.+)\*\*|#{1,6}[ \t]+(.*?)[ \t#]*)[ \t]*$", r"\n# \1\2\n", text)
    passages: list[Passage] = []
    sections: list[tuple[str, list[str]]] = []
    for chunk in re.split(r"\n\s*\n|\n(?=[ \t]*(?:[-*+]|\d+[.)])\s)", text):
        chunk = " ".join(re.sub(r"(?m)^\s*> ?", "", chunk).split())
        kind = (
            "heading"
            if chunk.startswith("# ")
            else "button"
            if re.fullmatch(r"\[[^]]+\](\(.*\))?", chunk)
            else "paragraph"
        )
        plain = re.sub(r"!?\[([^]]*)\](\([^)]*\)|$)", r"\1", re.sub(r"^(#|[-*+]|\d+[.)]) ", "", chunk))
        plain = re.sub(r"(?<!\w)(\*{1,3}|_{1,3}|`)(\S|\S.*?\S)\1(?!\w)", r"\2", plain)
        if plain.strip("-*_ "):
            if kind == "heading":
                sections.append((plain, []))
            elif sections:
                sections[-1][1].append(plain)
            passages.append(Passage(plain, kind, tuple(title for title, _ in sections[-1:])))
    return Copy(tuple(passages), tuple((title, tuple(body)) for title, body in sections))
