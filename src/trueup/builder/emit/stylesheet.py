"""Rules as CSS, in the order and with the shorthands that a person would write."""

import re
from collections import defaultdict
from textwrap import indent

from trueup.builder.emit.class_names import Rules
from trueup.builder.emit.site import DARK, Site, template
from trueup.builder.markup import FIELD_TAGS, SIDES, Style

_ORDER = (
    "position", "top", "right", "left", "z-index", "isolation", "display", "flex", "grid", "align", "justify", "gap",
    "row-gap", "column-gap", "width", "min-width", "max-width", "height", "min-height", "max-height", "aspect",
    "margin", "padding", "overflow", "border", "background", "box-shadow", "font", "line", "letter", "text", "white",
    "color",
)  # fmt: skip
_NEEDED_BY = {
    "*": ("body",),
    "[hidden]": ("hidden", "dialog", "aria-expanded"),
    "::placeholder": FIELD_TAGS,
    ":user-invalid": FIELD_TAGS,
    ":focus-visible": ("a", "button", *FIELD_TAGS),
    "::backdrop": ("dialog",),
}
"""The tags and attributes that call for a reset, by the start of its selector. Others name theirs."""
SHORTHANDS = {"margin": "margin-{}", "padding": "padding-{}", "border-width": "border-{}-width"}
"""Each, with the pattern of its sides' names."""


def stylesheet(site: Site, rules: Rules, base: str = "") -> str:
    """`base` is the path from the stylesheet to the fonts and images."""
    sheet = "\n".join((site.font_rules(base) + token_rules(site), base_rules(site), class_rules(site, rules)))
    return sheet.replace('url("images/', f'url("{base}images/') + site.motion


def base_rules(site: Site) -> str:
    """The resets of `base.css` that the site's markup has a use for."""
    used = {mark for page in site.pages for one in page.body.walk() for mark in (one.tag, *one.attributes)}
    used |= {"aria-sort"} if "data-sortable" in used else set()
    used |= {"data-turned"} if "aria-expanded" in used else set()

    def is_used(block: str) -> bool:
        selector = block.partition("{")[0]
        needed = next((tags for start, tags in _NEEDED_BY.items() if selector.startswith(start)), None)
        return bool(used.intersection(needed or re.findall(r"[a-z][\w-]*", selector.partition("]")[0])))

    return "\n\n".join(filter(is_used, template("base.css").strip().split("\n\n"))) + "\n"


def token_rules(site: Site, selector: str = ":root") -> str:
    return rule(selector, site.tokens) + dark_rules(site)


def dark_rules(site: Site) -> str:
    if not site.dark_tokens:
        return ""
    return f"\n@media {DARK} {{\n{indent(rule(':root', {'color-scheme': 'dark', **site.dark_tokens}), '  ')}}}\n"


def class_rules(site: Site, rules: Rules) -> str:
    by_query: dict[str, list[str]] = defaultdict(list, {query: [] for query in ("", *site.media.values())})
    for name, variants in rules.items():
        for variant, style in variants.items():
            query, state = site.condition(variant)
            escaped = re.sub(r"([^\w-])", r"\\\1", name)
            by_query[query].append(rule(f".{escaped}{state}", shortened(style)))
    blocks = {query: "\n".join(found) for query, found in by_query.items() if found}
    return "\n".join(
        f"@media {query} {{\n{indent(text, '  ')}}}\n" if query else text for query, text in blocks.items()
    )


def rule(selector: str, style: Style) -> str:
    return f"{selector} {{\n" + "".join(f"  {name}: {value};\n" for name, value in style.items()) + "}\n"


def shortened(style: Style) -> Style:
    style = dict(style)
    for short, pattern in SHORTHANDS.items():
        top, right, bottom, left = sides = [style.get(pattern.format(side)) for side in SIDES]
        if top and right and bottom and left:
            count = 4 if left != right else 3 if top != bottom else 2 if top != right else 1
            style[short] = " ".join((top, right, bottom, left)[:count])
            gone = list(SIDES)
        else:
            gone = []
            for axis, first, second in (("block", 0, 2), ("inline", 1, 3)):
                if (value := sides[first]) and value == sides[second]:
                    style[pattern.format(axis)] = value
                    gone += [SIDES[first], SIDES[second]]
        for side in gone:
            del style[pattern.format(side)]
    if "row-gap" in style and "column-gap" in style:
        style["gap"] = " ".join(dict.fromkeys((style.pop("row-gap"), style.pop("column-gap"))))
    elif "row-gap" in style and style.get("flex-direction") == "column":
        style["gap"] = style.pop("row-gap")
    elif "column-gap" in style and style.get("display") == "flex" and "flex-direction" not in style:
        style["gap"] = style.pop("column-gap")

    def place(name: str) -> int:
        return next((index for index, start in enumerate(_ORDER) if name.startswith(start)), len(_ORDER))

    return {name: style[name] for name in sorted(style, key=place)}
