"""Classes, named for their part. Elements of one part share a class, and a modifier holds what sets some apart."""

import re
from collections import defaultdict
from collections.abc import Iterator

from trueup.builder.markup import PHONE, Page, Style, Tag, slug

Rules = dict[str, dict[str, Style]]
"""Each class, with its declarations by variant."""
_Declarations = dict[tuple[str, str], str]
"""Values by variant and property."""

# fmt: off
_GENERIC = {
    "", "banner", "bar", "box", "cards", "cell", "cell-content", "column-head", "columns", "figure", "grid", "icon-box",
    "group", "item", "list", "main", "page", "plot", "row", "shape", "stack", "table-row",
    "table-scroller",
}
"""Roles that say too little to lend their name to what lies in them."""
_STANDALONE = {
    "accent", "answer", "aside", "button", "card", "cards", "chart", "code", "dialog", "drawer", "emphasis", "footer",
    "form", "header", "hero", "icon", "inline-icon", "inline-link", "input", "label", "main", "menu-button", "meter",
    "nav", "page", "question", "question-box", "sidebar", "sort", "strong", "switch", "tab", "table", "table-scroller",
    "tabs", "title", "wide-break", "actions", "author", "avatar", "badge", "checkbox", "choice", "error", "feature",
    "feature-list", "field", "fieldset", "form-field", "icon-button", "legend", "logo", "meta", "option", "pagination",
    "plan-card", "plan-list", "post-card", "post-list", "product-card", "product-list", "radio", "rail", "select",
    "slider", "social-link", "social-links", "stat", "stat-list", "tag", "tags", "testimonial", "testimonial-list",
    "textarea", "top-bar",
}
"""Roles that have one class wherever they are."""
_FILLERS = {
    "a", "an", "and", "are", "at", "by", "can", "do", "for", "how", "i", "in", "is", "it", "my", "of", "on", "or",
    "our", "the", "this", "to", "we", "what", "will", "with", "you", "your",
}
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
# fmt: on
_RESETS = {
    "margin": "0",
    "padding": "0",
    "row-gap": "0",
    "column-gap": "0",
    "width": "auto",
    "max-width": "none",
    "min-height": "0",
    "flex-shrink": "1",
    "flex-wrap": "nowrap",
    "justify-content": "normal",
    "box-shadow": "none",
}
"""How a modifier takes back what its class declares."""
_MOST_RESETS = 2


def name_classes(pages: list[Page]) -> Rules:
    families: dict[str, list[Tag]] = defaultdict(list)
    for page in pages:
        for element, name in _named(page.body, ""):
            if any(style for _, style in element.styles()):
                families[name].append(element)
    rules: Rules = {}
    taken = set(families)
    for name, members in families.items():
        components = _components(members)
        for component in components:
            own = name if name not in rules else _free(_second_names(name, components[0][0], component[0]), taken)
            _add_component(own, component, rules, taken)
    return rules


def _declarations(element: Tag) -> _Declarations:
    return {(variant, key): value for variant, style in element.styles() for key, value in style.items()}


def _components(members: list[Tag]) -> list[list[Tag]]:
    """Elements of one role are one component if they share half their declarations. The most used comes first."""
    equal: dict[frozenset[tuple[tuple[str, str], str]], list[Tag]] = defaultdict(list)
    for member in members:
        equal[frozenset(_declarations(member).items())].append(member)
    components: list[list[Tag]] = []
    for group in sorted(equal.values(), key=lambda group: (-len(group), len(_declarations(group[0])))):
        own = _declarations(group[0])
        costs = [(len(change), at) for at, one in enumerate(components) if (change := _change(one[0], own))]
        if costs and min(costs)[0] <= max(1, 0.6 * len(own)):
            components[min(costs)[1]] += group
        else:
            components.append(group)
    return components


def _change(base: Tag, own: _Declarations) -> _Declarations | None:
    """What a modifier must declare to turn `base` into `own`. None if it cannot take back what it must."""
    usual = _declarations(base)
    change = {key: value for key, value in own.items() if usual.get(key) != value}
    lacking = [key for key in usual if key not in own]
    if any(key in change for key in (("", "display"), ("", "flex-direction"))):
        return None
    for variant, name in lacking:
        reset = (variant and own.get(("", name))) or _RESETS.get(name) or _RESETS.get(name.partition("-")[0])
        if reset is None or len(lacking) > _MOST_RESETS:
            return None
        change[variant, name] = reset
    # A modifier comes after its class, so it must repeat each conditional value that it would otherwise hide.
    return change | {key: value for key, value in own.items() if key[0] and ("", key[1]) in change}


def _add_component(name: str, members: list[Tag], rules: Rules, taken: set[str]) -> None:
    rules[name] = _by_variant(_declarations(members[0]))
    modifiers: dict[frozenset[tuple[tuple[str, str], str]], str] = {}
    for member in members:
        member.classes = [name]
        if change := _change(members[0], _declarations(member)):
            key = frozenset(change.items())
            if key not in modifiers:
                hints = _hints(
                    change, members[0], member, [one for one in members if _declarations(one) == _declarations(member)]
                )
                modifiers[key] = _free([f"{name}--{hint}" for hint in hints], taken)
                rules[modifiers[key]] = _by_variant(change)
            member.classes.append(modifiers[key])


def _named(element: Tag, context: str) -> Iterator[tuple[Tag, str]]:
    role = _lettered(element.role) or element.tag
    component = element.block and element.block.node and element.block.node.component and role not in _GENERIC
    is_own = role in _STANDALONE or element.tag == "section" or component or not context
    yield element, role if is_own or role.startswith(f"{context}-") else f"{context}-{role}"
    for child in element.elements:
        yield from _named(child, context if element.role in _GENERIC else role)


def _lettered(name: str) -> str:
    """A figure in a class name reads as a measurement."""
    return "-".join(re.findall(r"[a-z]+", name))


def _by_variant(declarations: _Declarations) -> dict[str, Style]:
    variants: dict[str, Style] = defaultdict(dict)
    for (variant, name), value in declarations.items():
        variants[variant][name] = value
    return dict(variants)


def _free(names: list[str], taken: set[str]) -> str:
    """The first of these that is free, or else the last with an ordinal, and then with letters."""
    letters = (f"{one}{other}" for one in ("", *"abcdefghijklmnopqrstuvwxyz") for other in "abcdefghijklmnopqrstuvwxyz")
    candidates = (*names, *(f"{names[-1]}-{end}" for end in (*_ORDINALS, *letters)))
    name = next((one for one in candidates if one not in taken), None) or _free([candidates[-1]], taken)
    taken.add(name)
    return name


def _subjects(element: Tag) -> list[str]:
    """What it is about: the first telling word of its heading or text, then the first two. For a picture, its name."""
    heading = next((one for one in element.walk() if re.fullmatch(r"h\d", one.tag)), element)
    said = element.attributes
    picture = next(
        (
            one.attributes["src"].rpartition("/")[2].partition(".")[0]
            for one in element.walk()
            if "src" in one.attributes
        ),
        "",
    )
    text = heading.text.strip() or said.get("aria-label") or said.get("placeholder") or said.get("alt") or picture
    words = [word for word in _lettered(slug(text, 8)).split("-") if len(word) > 1 and word not in _FILLERS]
    words = [word for word in words if word not in (element.role, "icon", "image")]
    return ["-".join(words[:count]) for count in (1, 2) if len(words) >= count]


def _second_names(name: str, first: Tag, element: Tag) -> list[str]:
    """For a second component of one role. A text is told from the first by its look, a container by what it holds."""
    role = name.rpartition("-")[2]
    plain = {key: value for key, value in element.style.items() if first.style.get(key) != value}
    looks = [f"{name}-{look}" for look in _looks(plain, first, element)]
    subjects = [f"{subject}-{role}" for subject in _subjects(element)]
    return [*looks, *subjects, name] if element.is_text else [*subjects, *looks, name]


def _hints(change: _Declarations, base: Tag, element: Tag, sharers: list[Tag]) -> list[str]:
    """Words for what a modifier is for, the most telling first: its look, then what it holds, then what it does."""
    plain = {name: value for (variant, name), value in change.items() if not variant}
    subjects = _subjects(element) if len(sharers) == 1 else []
    return [*_looks(plain, base, element), *subjects, _effect(plain) if plain else _condition(next(iter(change))[0])]


def _condition(variant: str) -> str:
    return "adaptive" if variant.startswith(("at-", PHONE)) else slug(variant, 1)


def _looks(plain: Style, base: Tag, element: Tag) -> list[str]:
    looks = []
    if "border-color" in plain and "background-color" not in element.style:
        looks.append("outlined")
    for name in ("background-color", "color"):
        if token := re.fullmatch(r"var\(--color-(?:text-|surface-)?(.+)\)", plain.get(name, "")):
            looks.append(_lettered({"page": "inverse", "text": "plain"}.get(token[1], token[1])))
    if "font-size" in plain:
        looks.append("large" if _size(element) > _size(base) else "small")
    if "font-weight" in plain:
        looks.append("bold" if plain["font-weight"] > base.style.get("font-weight", "400") else "light")
    if plain.get("text-align") in ("center", "right"):
        looks.append("centered" if plain["text-align"] == "center" else "end")
    return list(filter(None, looks))


def _size(element: Tag) -> float:
    return max((one.style.size for one in element.block.paragraphs()), default=0) if element.block else 0


def _effect(plain: Style) -> str:
    for start, added, removed in (
        ("margin-top", "spaced", "flush"),
        ("margin-left", "indented", "flush"),
        ("max-width", "narrow", "wide"),
        ("width", "sized", "fluid"),
        ("padding", "padded", "flush"),
        ("min-height", "tall", "short"),
        ("row-gap", "spaced", "tight"),
        ("column-gap", "spaced", "tight"),
        ("align", "aligned", "aligned"),
    ):
        if value := next((value for name, value in plain.items() if name.startswith(start)), None):
            return removed if value in ("0", "none") or (value == "auto" and start == "width") else added
    return "alt"
