"""What differs between the instances of a component, or between the items of a list, with its name and type."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from trueup.builder.emit.react.jsx import Code, JsxElement, Record, Value, source
from trueup.builder.emit.react.names import free_name

_ENUMERATED = re.compile(r"aria-(?!label|controls|described)\w+|type|loading|decoding|fetchPriority|inputMode")
"""Attributes that React types by their values, and not as any string."""


@dataclass
class Prop:
    values: list[Value]
    """One for each instance. None where it is left out."""
    type: str

    @property
    def is_optional(self) -> bool:
        return any(value is None for value in self.values)


@dataclass
class Props:
    taken: set[str]
    holder: str = ""
    """The variable whose fields they are. Empty for a component's own props."""
    found: dict[str, Prop] = field(default_factory=dict)

    def varying(self, names: list[str], values: list[Value], kind: str = "") -> Value:
        """The value if all instances agree, and otherwise the prop that holds it."""
        if all(value == values[0] for value in values):
            return values[0]
        if not any(type(value) is int for value in values):
            for name, prop in self.found.items():
                if prop.values == values and prop.type == (kind or type_of(values)):
                    return self.reference(name)
        return self.add(free_name(names, self.taken), values, kind)

    def add(self, name: str, values: list[Value], kind: str = "") -> Code:
        self.taken.add(name)
        self.found[name] = Prop(values, kind or type_of(values))
        return self.reference(name)

    def reference(self, name: str) -> Code:
        return Code(f"{self.holder}.{name}" if self.holder else name)

    def record(self, at: int) -> Record:
        return Record(tuple((name, prop.values[at]) for name, prop in self.found.items()))

    def key(self, lengths: list[int]) -> str | None:
        """The field that best tells apart the items of each list. The items are of lists with these lengths."""
        lists = [at for at, length in enumerate(lengths) for _ in range(length)]
        unique = [
            name
            for name, prop in self.found.items()
            if prop.type == "string" and not prop.is_optional and not name.endswith(("ClassName", "className"))
            if len(set(zip(lists, prop.values, strict=True))) == len(prop.values)
        ]
        return min(unique, key=lambda name: name not in ("id", "title", "label", "name"), default=None)

    def members(self) -> dict[str, str]:
        return {name + "?" * prop.is_optional: prop.type for name, prop in self.found.items()}


def union_of(values: Iterable[Value]) -> str:
    return " | ".join(dict.fromkeys(map(source, values)))


def type_of(values: list[Value], attribute: str = "") -> str:
    given = [value for value in values if value is not None]
    if any(isinstance(value, JsxElement) for value in given):
        return "ReactNode"
    if _ENUMERATED.fullmatch(attribute):
        return union_of(given)
    names = {bool: "boolean", int: "number", str: "string"}
    return " | ".join(sorted({names.get(type(value), "string") for value in given}))
