"""Read YAML and validate it against a type, with errors that give the file, the line and a remedy.

Plain scalars follow YAML 1.2, so `no`, `12:30` and `2024-01-05` are text. Where the type wants text and the file has a
number or `true`, the characters that were typed are used: `1.10` stays "1.10".
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin

import yaml
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from trueup.core.errors import InputError, nearest
from trueup.core.formats import newer_format
from trueup.storage.files import read_text

T = TypeVar("T")
Place = tuple[str | int, ...]
"""The keys and indices that lead to a value."""

_MOST_VALUES = 200_000
_DEEPEST = 60
_QUESTION_MARK = "\U0010fffd"
"""Stands in while parsing: PyYAML, unlike YAML 1.2, ends a text at a question mark inside braces."""
_HASH_CURE = "A # starts a comment, so put quotes around a value that has one"
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_KINDS = {
    "dict_type": "keys and values",
    "model_type": "keys and values",
    "model_attributes_type": "keys and values",
    "list_type": "a list",
    "tuple_type": "a list",
    "string_type": "text",
}


def read_yaml(path: Path, kind: type[T]) -> T:
    """A YAML (or JSON) file as a value of this type, or an InputError."""
    return YamlFile.read(path).validate(kind)


class YamlFile:
    """A parsed YAML file that knows the line of each value."""

    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self._text = text
        self._lines: dict[Place, int] = {}
        self._typed: dict[Place, str] = {}
        self._count = 0
        root = self._compose()
        self.data: Any = None if root is None else self._build(root, ())

    @classmethod
    def read(cls, path: Path) -> "YamlFile":
        return cls(read_text(path), str(path))

    def line(self, at: Sequence[str | int]) -> int:
        """The line of a value, or of the nearest one above it."""
        return self._lines.get(self._place(at), 1)

    def error(self, at: Sequence[str | int], message: str) -> InputError:
        """An InputError at a value's line, for a mistake that the caller finds: `file.error(("items", 2, "id"),
        "...")`.
        """
        return self._refusal(self.line(at), message)

    def refuse_newer(self, known: int = 1) -> None:
        if problem := newer_format(self.data, known):
            raise self.error(["format"], f"this {problem}")

    def validate(self, kind: type[T], at: Sequence[str | int] = (), *, context: Any = None) -> T:
        """The whole file, or the part at a place, as a value of this type."""
        adapter, at = TypeAdapter(kind), tuple(at)
        while True:
            try:
                return adapter.validate_python(self._value(at), context=context)
            except ValidationError as failure:
                errors = [(self._place((*at, *error["loc"])), error) for error in failure.errors()]
            mistaken = {place for place, error in errors if error["type"] == "string_type"} & self._typed.keys()
            if not mistaken - {()}:
                place, error = max(errors, key=_aptness)
                raise self.error(place, _explain(error, place, set(_keys(kind, place[len(at) : -1]))))
            for place in mistaken - {()}:
                self._value(place[:-1])[place[-1]] = self._typed.pop(place)

    def _value(self, at: Place) -> Any:
        value = self.data
        for part in at:
            value = value[part]
        return value

    def _place(self, location: Sequence[str | int]) -> Place:
        """The parts of a location that are in the file. pydantic adds others, for the branches of a union."""
        place: Place = ()
        for part in location:
            if (*place, part) in self._lines:
                place = (*place, part)
        return place

    def _refusal(self, line: int, message: str) -> InputError:
        return InputError(f"{self.name}, line {line}: {message}")

    def _compose(self) -> yaml.Node | None:
        # Word processors and web pages space with no-break spaces, and chats wrap a file in a code fence.
        self._text = re.sub(r"(?m)(^[ \xa0-]*|:|,)\xa0+", lambda found: found[0].replace("\xa0", " "), self._text)
        self._text = re.sub(r"(?s)\A(\s*)```\w*(\n.*\n)```\s*\Z", r"\1\2", self._text)
        self._text = re.sub(r"(?m)[ \t]+$", "", self._text).rstrip("\x1a\0")
        text = re.sub(r"(?<=[^\s\[{,])\?", _QUESTION_MARK, self._text)
        try:
            # The parser takes quadratic time over a run of brackets, long before it runs out of stack.
            if re.search(rf"(?:[\[{{]\s*){{{_DEEPEST + 1}}}", text):
                raise RecursionError
            documents = [node for node in yaml.compose_all(text, yaml.SafeLoader) if node.value != ""]
        except yaml.MarkedYAMLError as error:
            marks = [mark.line for mark in (error.context_mark, error.problem_mark) if mark] or [0]
            lines = self._text.split("\n")
            unclosed = "flow" in (error.context or "") or "quoted" in (error.context or "")
            line = min(marks[0] if unclosed else marks[-1], len(lines) - 1)
            raise self._refusal(line + 1, f"this is not YAML ({error.problem}). {_cure(lines[line])}.") from None
        except yaml.reader.ReaderError as error:
            line = self._text.count("\n", 0, error.position) + 1
            raise self._refusal(line, "this holds a control character. Save the file as plain text.") from None
        except RecursionError:
            raise self._refusal(1, f"values are nested more than {_DEEPEST} deep. Flatten them.") from None
        if len(documents) > 1:
            raise self._refusal(documents[1].start_mark.line + 1, "a second document starts here. Keep one.")
        return documents[0] if documents else None

    def _build(self, node: yaml.Node, place: Place) -> Any:
        line = self._lines.setdefault(place, node.start_mark.line + 1)
        self._count += 1
        if self._count > _MOST_VALUES or len(place) > _DEEPEST:
            limit = f"{_MOST_VALUES:,} values or {_DEEPEST} levels"
            raise self._refusal(line, f"the file grows past {limit}. Look for aliases (*name) that repeat each other.")
        if isinstance(node, yaml.SequenceNode):
            return [self._build(child, (*place, index)) for index, child in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            built = {}
            for name, (key, value) in self._entries(node, 0).items():
                self._lines[(*place, name)] = key.start_mark.line + 1
                built[name] = self._build(value, (*place, name))
            return built
        node.value = node.value.replace(_QUESTION_MARK, "?")
        if cast("yaml.ScalarNode", node).style or self._text.startswith("!!str", node.start_mark.index):
            return node.value
        if not node.value and re.match(r" +#[\w-]", self._text[node.end_mark.index : node.end_mark.index + 80]):
            raise self._refusal(line, f"the value here is empty. {_HASH_CURE}.")
        value = _plain(node.value)
        if node.value and not isinstance(value, str):
            self._typed[place] = node.value
        return value

    def _entries(self, node: yaml.Node, depth: int) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        """A mapping's keys and values, with those that `<<` merges in."""
        self._count += 1
        if not isinstance(node, yaml.MappingNode) or depth > _DEEPEST or self._count > _MOST_VALUES:
            raise self._refusal(node.start_mark.line + 1, "<< takes the alias of a mapping, with no loops or floods.")
        own: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        merged: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise self._refusal(line, "a key must be a word. Put quotes around text that has brackets.")
            key.value = key.value.replace(_QUESTION_MARK, "?")
            if key.tag.endswith(":merge"):
                for other in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    merged = self._entries(other, depth + 1) | merged
            elif key.value in own:
                first = own[key.value][0].start_mark.line + 1
                raise self._refusal(line, f"{key.value!r} is given twice, first on line {first}. Keep one.")
            else:
                own[key.value] = key, value
        return merged | own


def _aptness(found: tuple[Place, ErrorDetails]) -> tuple[bool, int, bool]:
    """A sort key for choosing the validation error to report.

    An unknown key wins, since a mistyped key also makes the right one missing. Among a union's branches, the deepest
    error wins.
    """
    place, error = found
    return error["type"] == "extra_forbidden", len(place), not error["type"].endswith("_type")


def _plain(text: str) -> Any:
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if re.fullmatch(r"[-+]?(0|[1-9][0-9]{0,30})", text):
        return int(text)
    if re.fullmatch(r"[-+]?([0-9]{1,30}\.[0-9]*|\.[0-9]+|[0-9]{1,30}(?=[eE]))([eE][-+]?[0-9]{1,2})?", text):
        return float(text)
    return text


def _cure(line: str) -> str:
    if "\t" in line:
        return "Use spaces, not tabs"
    if re.search(r"[:,\[] +#\S", line):
        return _HASH_CURE
    return "Check the indentation and brackets, and put quotes around text that has : , [ { * or @"


def _explain(error: ErrorDetails, place: Place, valid: set[str]) -> str:
    kind, given = error["type"], error["input"]
    name = next((part for part in reversed(place) if isinstance(part, str)), "this" if place else "the file")
    if kind == "extra_forbidden":
        key = str(error["loc"][-1])
        if given is None and key not in valid and (" " in key or key[:1].isdigit() or ":" in key):
            return f"{key!r} is read as a key. Put a space after each colon, and quotes around text with a comma."
        return f"{key!r} is not a key here. {nearest(key, valid) if valid else 'Remove it.'}"
    if kind == "missing":
        last = error["loc"][-1]
        return f"{name} needs {last!r}. Add it." if isinstance(last, str) else f"{name} has too few values."
    if kind in ("literal_error", "enum") and (words := re.findall(r"'([^']*)'", error["ctx"]["expected"])):
        return f"{name} cannot be {given!r}. {nearest(str(given), words)}"
    if kind in ("value_error", "assertion_error"):
        return str(error["ctx"]["error"]).rstrip(".") + ("" if str(error["ctx"]["error"]).endswith("?") else ".")
    found = "empty" if given is None else _KINDS.get(f"{type(given).__name__}_type", repr(given)[:60])
    wanted = f"should be {_KINDS[kind]}" if kind in _KINDS else re.sub(r"^\w+ (?=should)", "", error["msg"])
    return f"{name} {wanted.split(', unable')[0]}; it is {found}."


def _keys(kind: Any, place: Place) -> Iterator[str]:
    """The keys that a type allows at a place."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        yield from _keys(arguments[0], place)
    elif isinstance(kind, type) and issubclass(kind, BaseModel):
        fields = {field.alias or name: field.annotation for name, field in kind.model_fields.items()}
        if not place:
            yield from fields
        elif place[0] in fields:
            yield from _keys(fields[str(place[0])], place[1:])
    else:
        is_container = isinstance(origin, type) and hasattr(origin, "__iter__")
        for argument in arguments if place or not is_container else ():
            yield from _keys(argument, place[1:] if is_container else place)
