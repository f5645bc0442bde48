"""Classes for components. Like elements share one wherever they are, and modifiers hold what sets some apart."""

from collections import defaultdict
from dataclasses import dataclass

from trueup.builder.emit.class_words import STANDALONE, effect, first_free, looks, parts, subject
from trueup.builder.markup import SIDES, Page, Style, Tag

Rules = dict[str, dict[str, Style]]
"""Each class, with its declarations by variant."""
_Declarations = dict[tuple[str, str], str]
"""Values by variant and property."""

_LOOK = ("font", "line", "color", "background", "border", "box-shadow", "letter", "text-", "opacity")
"""A modifier for the look is kept apart from one for the place, so that each can be used without the other."""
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
    "align-content": "normal",
    "box-shadow": "none",
    "background-color": "transparent",
    "border-radius": "0",
    "letter-spacing": "normal",
    "text-align": "inherit",
}
"""How a modifier takes back what its class declares."""
_NO_BORDER = {"border-color": "currentcolor"} | {f"border-{side}-width": "0" for side in SIDES}
"""The same, for an element with no border at all. These count as one."""
_MOST_RESETS, _MOST_CHANGE = 2, 0.6
"""A variant takes back no more declarations, and changes no greater share of its own."""
_ALWAYS_ONE = ("button", "input", "card", "tag", "badge")
"""A developer has one of each of these, however much its variants differ, so they may take back twice as many."""


@dataclass
class _Member:
    element: Tag
    context: str
    declarations: _Declarations


def name_classes(pages: list[Page]) -> Rules:
    roles: dict[str, list[_Member]] = defaultdict(list)
    for element, role, context in (part for page in pages for part in parts(page.body)):
        if own := {(variant, key): value for variant, style in element.styles() for key, value in style.items()}:
            roles[role].append(_Member(element, context, own))
    rules: Rules = {}
    taken: set[str] = set()
    for role, members in roles.items():
        components = _components(members, role)
        for component in components:
            names = _names(role, component, components[0][0].element)
            name = first_free([one for one in names if one == role or one not in roles] or names, taken)
            _add_component(name, component, role, rules, taken)
    order = {name: at for at, name in enumerate(dict.fromkeys(_first_uses(pages)))}
    return dict(sorted(rules.items(), key=lambda entry: order[entry[0].partition("--")[0]]))


def _first_uses(pages: list[Page]) -> list[str]:
    return [one.classes[0] for page in pages for one in page.body.walk() if one.classes]


def _components(members: list[_Member], role: str) -> list[list[_Member]]:
    """Each begins with the member that its class describes, which is the commonest and then the plainest."""
    equal: dict[frozenset[tuple[tuple[str, str], str]], list[_Member]] = defaultdict(list)
    for member in members:
        equal[frozenset(member.declarations.items())].append(member)
    components: list[list[_Member]] = []
    for group in sorted(equal.values(), key=lambda group: (-len(group), len(group[0].declarations))):
        own = group[0].declarations
        changes = (_change(one[0].declarations, own, role) for one in components)
        costs = [(len(change), at) for at, change in enumerate(changes) if change]
        if costs and (_is_always_one(role) or min(costs)[0] <= max(1, _MOST_CHANGE * len(own))):
            components[min(costs)[1]] += group
        else:
            components.append(group)
    return components


def _is_always_one(role: str) -> bool:
    return role.rpartition("-")[2] in _ALWAYS_ONE


def _change(usual: _Declarations, own: _Declarations, role: str) -> _Declarations | None:
    """What modifiers must declare to turn `usual` into `own`. None if they cannot take back what they must."""
    change = {key: value for key, value in own.items() if usual.get(key) != value}
    lacking = [key for key in usual if key not in own]
    if any(key in usual and key in change for key in (("", "display"), ("", "flex-direction"))):
        return None
    if ("", "display") in usual and ("", "flex-direction") in change:
        return None
    has_border = any(name.startswith("border") and not name.endswith("radius") for _, name in own)
    resets = _RESETS if has_border else _RESETS | _NO_BORDER
    taken_back = {"border" if key[1] in _NO_BORDER else key for key in lacking}
    for variant, name in lacking:
        reset = (variant and own.get(("", name))) or resets.get(name) or resets.get(name.partition("-")[0])
        if reset is None or len(taken_back) > _MOST_RESETS * (1 + _is_always_one(role)):
            return None
        change[variant, name] = reset
    # A modifier comes after its class, so it must repeat each conditional value that it would otherwise hide.
    return change | {key: value for key, value in own.items() if key[0] and ("", key[1]) in change}


def _names(role: str, component: list[_Member], first: Tag) -> list[str]:
    """The best first. What stands in only one part is named for that part."""
    element, context = component[0].element, component[0].context
    is_own = role in STANDALONE or element.tag == "section" or not context or role.startswith(f"{context}-")
    is_local = bool(context) and all(member.context == context for member in component)
    repeats = role.startswith(context) or role.partition("-")[0] in context.split("-")
    local = [f"{context}-{role}"] if is_local and not repeats else []
    name = local[0] if local and not is_own else role
    change = {key: value for key, value in element.style.items() if first.style.get(key) != value}
    by_look = [f"{name}-{look}" for look in looks(change, first, element)]
    by_subject = [] if element.is_text else [f"{word}-{role}" for word in subject(element) if len(component) == 1]
    return [name, *local, *by_look, *by_subject, f"{name}-{effect(change, '')}".rstrip("-"), name]


def _add_component(name: str, members: list[_Member], role: str, rules: Rules, taken: set[str]) -> None:
    base = members[0]
    rules[name] = _by_variant(base.declarations)
    sharers: dict[frozenset[tuple[tuple[str, str], str]], list[_Member]] = defaultdict(list)
    for member in members:
        member.element.classes = [name]
    for is_look in (True, False):
        for member in members:
            change = _change(base.declarations, member.declarations, role) or {}
            if part := frozenset(one for one in change.items() if one[0][1].startswith(_LOOK) == is_look):
                sharers[part].append(member)
    for part, users in sharers.items():
        own = dict(sorted(part))
        modifier = first_free([f"{name}--{hint}" for hint in _hints(own, members, users)], taken)
        rules[modifier] = _by_variant(own)
        for member in users:
            member.element.classes.append(modifier)


def _hints(change: _Declarations, members: list[_Member], users: list[_Member]) -> list[str]:
    """Words for what a modifier is for, the most telling first: its look, where it is, what it holds, what it does."""
    base, first = members[0], users[0]
    plain = {name: value for (variant, name), value in change.items() if not variant}
    is_elsewhere = first.context != base.context and all(one.context == first.context for one in users)
    place = [first.context] if first.context and is_elsewhere else []
    held = subject(first.element, [one.element for one in members]) if len(users) == 1 else []
    return [*looks(plain, base.element, first.element), *place, *held, effect(plain, next(iter(change))[0])]


def _by_variant(declarations: _Declarations) -> dict[str, Style]:
    variants: dict[str, Style] = defaultdict(dict)
    for (variant, name), value in declarations.items():
        variants[variant][name] = value
    return dict(variants)
