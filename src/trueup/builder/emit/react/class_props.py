"""The classes of like elements. What all share is written once, and the rest is chosen by a prop."""

import re
from collections import Counter

from trueup.builder.emit.react.components import Outline
from trueup.builder.emit.react.jsx import Code, Record, Value, source
from trueup.builder.emit.react.module_file import ModuleFile
from trueup.builder.emit.react.names import camel, free_name
from trueup.builder.emit.react.props import Props, union_of
from trueup.builder.markup import Tag

_TRAITS = {
    "background": "featured",
    "color": "highlighted",
    "border": "outlined",
    "font": "emphasized",
    "margin-top": "spaced",
    "margin": "indented",
    "padding": "padded",
}
"""What sets an element apart, by the start of a property in which it differs. The most telling comes first."""
_PLACEMENT = re.compile(r"(\w+:)*(-?m[trblxy]?-.+|w-(fit|full|auto)|self-\w+|shrink-0)")
"""Tailwind's classes that place a component, which are its caller's to give."""


def class_of(elements: list[Tag], outline: Outline, file: ModuleFile, props: Props, *, is_root: bool) -> Value:
    """Two looks are a flag, and more are variants. The items of a list have their classes in their data."""
    shared = [name for name in elements[0].classes if all(name in one.classes for one in elements)]
    own = [[name for name in one.classes if name not in shared] for one in elements]
    pieces, noun = [" ".join(shared)] if shared else [], "" if is_root else elements[0].role or elements[0].tag
    placed = [[name for name in names if is_root and _PLACEMENT.fullmatch(name)] for names in own]
    if not props.holder and len(set(map(tuple, placed))) > 1:
        passed = [props.add("className", [" ".join(names) or None for names in placed])]
        own = [[name for name in names if not _PLACEMENT.fullmatch(name)] for names in own]
    else:
        passed = []
    rests = [" ".join(names) for names in own]
    looks = [rest for rest, _ in Counter(rests).most_common()]
    chosen: list[Value] = []
    if len(looks) == 2:
        usual, other = looks if looks[1] else reversed(looks)
        trait = _trait(elements[rests.index(other)], elements[rests.index(usual)])
        names = [camel(f"is {trait}"), camel(f"has {trait} {noun}")]
        flag = source(props.varying(names, [rest == other or None for rest in rests]))
        if len(shared) <= 1 and not passed:
            return Code(
                "$0 ? $1 : $2", (flag, *(source(" ".join([*shared, one]).strip() or None) for one in (other, usual)))
            )
        chosen = [Code("$0 ? $1 : $2", (flag, source(other), source(usual)))]
    elif len(looks) > 2 and props.holder:
        chosen = [props.varying([camel(f"{noun} class name")], list(rests))]
    elif len(looks) > 2:
        variant = _variant(elements, rests, outline, props, noun)
        table = Record(tuple(dict(zip(map(str, props.found[variant].values), rests, strict=True)).items()))
        chosen = [Code(f"{file.constant([camel(f'{noun} classes')], '', table, outline.variables)}[{variant}]")]
    parts: list[Value] = [*pieces, *chosen, *passed]
    if len(parts) <= 1:
        return parts[0] if parts else None
    slots = (f"${at}" if isinstance(part, str) else f"${{${at}}}" for at, part in enumerate(parts))
    return Code(f"`{' '.join(slots)}`", tuple(map(str, parts)))


def _variant(elements: list[Tag], rests: list[str], outline: Outline, props: Props, noun: str) -> str:
    """The prop that tells which of `rests` an instance has. One that is there will do, if it tells as much."""
    for name, prop in props.found.items():
        if name.lower().endswith("variant") and len(set(zip(prop.values, rests, strict=True))) == len(set(prop.values)):
            return name
    names: dict[str, str] = {}
    taken: set[str] = set()
    for rest, _ in Counter(rests).most_common():
        element = elements[rests.index(rest)]
        words = "".join(outline.parts.get(element, [])[-1:]).split("-")
        own = " ".join(word for word in words if word not in outline.part(elements[0]).split("-"))
        tone = _tone(element) if len(set(map(_tone, elements))) > 1 else ""
        first = next((one for one in elements if _tone(one) == tone), elements[0])
        trait = _trait(element, first) if names else "base"
        names[rest] = free_name([camel(tone), camel(f"{tone} {trait if tone else own}", 3), trait], taken)
    name = free_name(["variant", camel(f"{noun} variant")], props.taken)
    props.add(name, [names[rest] for rest in rests], union_of(names.values()))
    return name


def _tone(element: Tag) -> str:
    """The name of its colour."""
    token = re.fullmatch(r"var\(--color-(?:surface-)?(.+)\)", element.style.get("background-color", ""))
    if token is None or token[1] == "page":
        return "outline" if "border-color" in element.style else "inverse" if token else "plain"
    return token[1]


def _trait(odd: Tag, plain: Tag) -> str:
    if "aria-current" in odd.attributes:
        return "current"
    differing = [name for name in odd.style | plain.style if odd.style.get(name) != plain.style.get(name)]
    traits = (trait for start, trait in _TRAITS.items() if any(name.startswith(start) for name in differing))
    return next(traits, "alternate")
