"""The words that classes are made of: a part's role and context, its look, and what it holds. Never a figure."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from trueup.builder.markup import PHONE, Style, Tag, slug

# fmt: off
GENERIC = {
    "", "banner", "bar", "box", "cards", "cell", "cell-content", "column-head", "columns", "figure", "grid", "icon-box",
    "group", "item", "list", "main", "page", "plot", "row", "shape", "stack", "table-row",
    "table-scroller", "content", "layout", "panel", "entry",
}
"""Roles that say too little to lend their name to what lies in them."""
STANDALONE = {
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
_LONGEST_TITLE = 32
_EFFECTS = (
    ("margin-top", "spaced", "flush"),
    ("margin-left", "indented", "flush"),
    ("max-width", "narrow", "wide"),
    ("width", "sized", "fluid"),
    ("padding", "padded", "flush"),
    ("min-height", "tall", "short"),
    ("row-gap", "loose", "tight"),
    ("column-gap", "loose", "tight"),
    ("justify", "spread", "packed"),
    ("align", "aligned", "aligned"),
    ("grid", "split", "split"),
)
"""By the start of a property's name: the word for setting it, and for taking it back."""


def parts(element: Tag, context: str = "") -> Iterator[tuple[Tag, str, str]]:
    """Each element with its role, and the role of the nearest thing around it that has a telling one."""
    role = lettered(element.role) or element.tag
    yield element, role, context
    for child in element.elements:
        yield from parts(child, context if element.role in GENERIC else role)


def lettered(name: str) -> str:
    """A figure in a class name reads as a measurement."""
    return "-".join(re.findall(r"[a-z]+", name))


def first_free(names: Sequence[str], taken: set[str]) -> str:
    """The first of these that is free, or else the last with an ordinal, and then with letters. It is now taken."""
    letters = (f"{one}{other}" for one in ("", *ascii_lowercase) for other in ascii_lowercase)
    candidates = (*names, *(f"{names[-1]}-{end}" for end in (*_ORDINALS, *letters)))
    name = next((one for one in candidates if one not in taken), None) or first_free(candidates[-1:], taken)
    taken.add(name)
    return name


def subject(element: Tag, others: Sequence[Tag] = ()) -> list[str]:
    """One word for what it is about, if it has a heading or a short label with a word that `others` lack."""
    common = {word for other in others if other is not element for word in _title_words(other)}
    return [word for word in _title_words(element) if word not in common][:1]


def _title_words(element: Tag) -> list[str]:
    said = element.attributes
    first = next((one for one in element.walk() if one.is_text), element)
    title = next((one for one in element.walk() if re.fullmatch(r"h\d", one.tag)), first).text.strip()
    title = title or said.get("aria-label") or said.get("placeholder") or said.get("alt") or ""
    words = lettered(slug(title, 8)).split("-") if len(title) <= _LONGEST_TITLE else []
    return [word for word in words if len(word) > 2 and word not in _FILLERS and word != element.role]


def looks(change: Style, base: Tag, element: Tag) -> list[str]:
    """Words for how `element` looks other than `base`, the most telling first."""
    words = []
    if "border-color" in change and "background-color" not in element.style:
        words.append("outlined")
    for name in ("background-color", "color"):
        if token := re.fullmatch(r"var\(--color-(?:text-|surface-)?(.+)\)", change.get(name, "")):
            words.append(lettered({"page": "inverse", "text": "plain", "heading": "strong"}.get(token[1], token[1])))
    if "font-size" in change:
        words.insert(0 if element.is_text else len(words), "large" if _size(element) > _size(base) else "small")
    if "font-weight" in change:
        words.append("bold" if change["font-weight"] > base.style.get("font-weight", "400") else "light")
    if change.get("text-align") in ("center", "right"):
        words.append("centered" if change["text-align"] == "center" else "end")
    words = list(dict.fromkeys(filter(None, words)))
    return [*words, "-".join(words[:2])] if len(words) > 1 else words


def _size(element: Tag) -> float:
    return max((one.style.size for one in element.block.paragraphs()), default=0) if element.block else 0


def effect(change: Style, variant: str) -> str:
    """A word for what some declarations do. With none that always hold, it is for their `variant`."""
    if not change:
        return "adaptive" if variant.startswith(("at-", PHONE)) else slug(variant, 1)
    for start, added, removed in _EFFECTS:
        if value := next((value for name, value in change.items() if name.startswith(start)), None):
            return removed if value in ("0", "none") or (value == "auto" and start == "width") else added
    return "alt"
