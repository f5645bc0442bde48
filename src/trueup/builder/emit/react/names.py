"""TypeScript identifiers, made from a page's words."""

from itertools import chain, count

from trueup.builder.markup import slug

# fmt: off
RESERVED = frozenset({
    "arguments", "await", "break", "case", "catch", "children", "class", "const", "continue", "debugger", "default",
    "delete", "do", "else", "enum", "eval", "export", "extends", "false", "finally", "for", "function", "history", "if",
    "implements", "import", "in", "index", "instanceof", "interface", "key", "let", "new", "null", "package", "private",
    "protected", "public", "ref", "return", "static", "super", "switch", "this", "throw", "true", "try", "typeof",
    "undefined", "var", "void", "while", "with", "yield",
    "App", "Arrival", "Array", "Date", "Dialog", "Error", "FormState", "Image", "Infinity", "Link", "Map",
    "MenuState", "Number", "Object", "Option", "ReactNode", "Route", "Routes", "Set", "String",
    "Symbol", "TabsState", "Text",
})
# fmt: on
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth")


def camel(words: str, most: int = 4) -> str:
    """Empty if the words have no Latin letter to begin with."""
    first, *rest = slug(words, most).lstrip("0123456789-").split("-")
    return first + "".join(map(capital, rest))


def capital(name: str) -> str:
    return name[:1].upper() + name[1:]


def plural(name: str) -> str:
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return f"{name[:-1]}ies"
    return f"{name}es" if name.endswith(("s", "x", "ch", "sh")) else f"{name}s"


def free_name(names: list[str], taken: set[str]) -> str:
    """The first of these that is free, or else the first with an ordinal. It is then taken."""
    first = next(filter(None, names))
    ordinals = ((capital(one) if first[0].isupper() else one) + capital(first) for one in _ORDINALS)
    candidates = chain(names, ordinals if first not in RESERVED else (), (f"{first}{number}" for number in count(2)))
    name = next(one for one in candidates if one and one not in taken and one not in RESERVED)
    taken.add(name)
    return name
