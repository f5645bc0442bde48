"""Classes, named for their role. Elements of one role share one, and modifiers hold what sets some apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from trueup.builder.markup import Page, Style, Tag, slug, unused

Rules = dict[str, dict[str, Style]]
"""Each class, with its declarations by variant."""
_Declarations = dict[tuple[str, str], str]
"""Values by variant and property."""

_LOOK = ("font", "line", "color", "background", "border", "box-shadow", "letter", "text-decoration", "opacity")
# fmt: off
_GENERIC = {
    "", "banner", "bar", "box", "cards", "cell", "cell-content", "column-head", "columns", "figure", "grid", "icon-box",
    "item", "list", "main", "page", "plot", "row", "shape", "stack", "table-row", "table-scroller",
}
"""Roles that say too little to lend their name to what lies in them."""
_STANDALONE = {
    "accent", "answer", "aside", "button", "card", "cards", "chart", "code", "dialog", "drawer", "emphasis", "footer",
    "form", "header", "hero", "icon", "inline-icon", "inline-link", "input", "label", "main", "menu-button", "meter",
    "nav", "page", "question", "question-box", "sidebar", "sort", "strong", "switch", "tab", "table", "table-scroller",
    "tabs", "title", "wide-break",
}
"""Roles that have one class wherever they are."""
# fmt: on
_PURPOSES = {
    "width": "width",
    "max-width": "narrow",
    "height": "height",
    "margin-top": "spaced",
    "margin-left": "inset",
    "row-gap": "gap",
    "column-gap": "gap",
    "padding-top": "padded",
    "padding-left": "padded",
    "padding-right": "padded",
    "padding-bottom": "padded",
    "border-radius": "rounded",
    "letter-spacing": "tracked",
    "line-height": "leading",
    "white-space": "nowrap",
}
"""What a modifier is named for, the most telling first."""


def name_classes(pages: list[Page]) -> Rules:
    families: dict[str, list[Tag]] = defaultdict(list)
    for page in pages:
        for element, name in _named(page.body, ""):
            if element.role or any(style for _, style in element.styles()):
                families[name].append(element)
    rules: Rules = {}
    taken = set(families)
    for name, members in families.items():
        owned = [
            {(variant, key): value for variant, style in one.styles() for key, value in style.items()}
            for one in members
        ]
        if not any(owned):
            continue
        usual = _usual(owned)
        rules[name] = _by_variant(usual)
        modifiers: dict[frozenset[tuple[tuple[str, str], str]], str] = {}
        for member, own in zip(members, owned, strict=True):
            member.classes = [name]
            for is_look in (True, False):
                rest = {
                    key: value
                    for key, value in own.items()
                    if usual.get(key) != value and key[1].startswith(_LOOK) == is_look
                }
                if rest and (key := frozenset(rest.items())) not in modifiers:
                    modifiers[key] = unused(f"{name}--{_hint(rest)}", taken)
                    rules[modifiers[key]] = _by_variant(rest)
                member.classes += [modifiers[frozenset(rest.items())]] if rest else []
    return rules


def _usual(owned: list[_Declarations]) -> _Declarations:
    """Only what every member declares, so that none has to take anything back."""
    usual = {}
    for key in (key for key in owned[0] if all(key in own for own in owned)):
        value, count = Counter(own[key] for own in owned).most_common(1)[0]
        if count > 1 or len(owned) == 1:
            usual[key] = value
    return usual


def _named(element: Tag, context: str) -> Iterator[tuple[Tag, str]]:
    role = element.role or element.tag
    component = element.block and element.block.node and element.block.node.component and role not in _GENERIC
    yield (
        element,
        role if role in _STANDALONE or element.tag == "section" or component or not context else f"{context}-{role}",
    )
    for child in element.elements:
        yield from _named(child, context if element.role in _GENERIC else role)


def _by_variant(declarations: _Declarations) -> dict[str, Style]:
    variants: dict[str, Style] = defaultdict(dict)
    for (variant, name), value in declarations.items():
        variants[variant][name] = value
    return dict(variants)


def _hint(declarations: _Declarations) -> str:
    """A word for what a modifier does: its colour, size or spacing."""
    plain = {name: value for (variant, name), value in declarations.items() if not variant}
    if not plain:
        return slug(next(iter(declarations))[0])
    if "border-color" in plain and "background-color" not in plain:
        return "outlined"
    for name in ("background-color", "font-size", "color", "font-family"):
        if token := re.fullmatch(r"var\(--[a-z]+-(.+)\)", plain.get(name, "")):
            return token[1]
    if "font-weight" in plain:
        return "bold" if plain["font-weight"] > "500" else "medium" if plain["font-weight"] > "400" else "light"
    if plain.get("text-align") in ("center", "right"):
        return plain["text-align"]
    name = next((name for name in _PURPOSES if name in plain), next(iter(plain)))
    purpose = _PURPOSES.get(name) or slug(plain[name] if name == "display" else name)
    amount = re.fullmatch(r"(-?)(\d+)px", plain[name])
    return f"{'pulled' if amount[1] else purpose}-{amount[2]}" if amount else purpose
