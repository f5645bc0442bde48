"""Which elements are one component, on all pages, and what it is called."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile

from trueup.builder.emit.react.names import camel, capital, free_name
from trueup.builder.emit.react.state import LANDMARKS, Controls, Wiring
from trueup.builder.markup import FIELD_TAGS, Page, Tag, slug

_FEWEST_PARTS = 3
"""Anything smaller that repeats is shorter written out than called, unless it is a button."""
_SECTION_PARTS = 10
"""A part of the page with this many elements is easier to read in a file of its own."""
_LAYOUT_ROLES = ("", "stack", "row", "columns", "grid", "box", "container", "item", "list", "bar", "cell-content")
_TABLE_TAGS = ("thead", "tbody", "tr", "th", "td")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "legend")
_FILLERS = ("an", "and", "are", "by", "for", "is", "of", "our", "re", "submit", "the", "to", "us", "we", "you", "your")
_LARGEST_ICON = 96
PRICE = re.compile(r"[$€£¥] ?[\d.,]+\S*|[\d.,]+ ?[$€£¥]")
_NO_WIRING = Wiring()


@dataclass(eq=False)
class Component:
    name: str
    instances: list[Tag]


class Outline:
    """The pages' elements with their state, their shapes and their components."""

    def __init__(self, pages: list[Page], parts: dict[Tag, list[str]]) -> None:
        """`parts` has each element's classes in plain CSS."""
        self.parts = parts
        self.taken: set[str] = set()
        """The names of components and types."""
        self._wiring = {one: wiring for page in pages for one, wiring in Controls(page.body).wiring.items()}
        self.variables = {
            name
            for wiring in self._wiring.values()
            for hook in wiring.hooks
            for name in hook.target.strip("[]").split(", ")
        } | {"sort"}
        self._shapes: dict[Tag, int] = {}
        self._known: dict[Hashable, int] = {}
        self._sections = {one for page in pages for main in page.body.walk() for one in self._sections_of(main)}
        self._kinds = {one: kind for page in pages for one, kind in self._kinds_in(page.body, "")}
        self._counts = Counter(self._kinds.values())
        found: dict[Hashable, list[tuple[Page, Tag]]] = defaultdict(list)
        for page in pages:
            for element in self._instances(page.body, 1):
                found[self._kinds[element]].append((page, element))
        self.components: dict[Tag, Component] = {}
        for members in found.values():
            instances = [element for _, element in members]
            if len(instances) > 1 or self._stands_alone(instances[0]):
                names = [capital(camel(one)) for one in self._names(*members[0])]
                name = free_name(names if any(names) else ["Part"], self.taken)
                self.taken.add(f"{name}Props")
                self.components |= dict.fromkeys(instances, Component(name, instances))

    def wiring(self, element: Tag) -> Wiring:
        return self._wiring.get(element, _NO_WIRING)

    def is_wired(self, element: Tag) -> bool:
        """Whether anything inside it has state."""
        return any(self.wiring(one).code for child in element.elements for one in child.walk())

    def part(self, element: Tag) -> str:
        return next(iter(self.parts.get(element, ())), element.role or element.tag)

    def runs(self, element: Tag) -> list[list[Tag]]:
        """Its children, with neighbours of one shape together."""
        if element.tag == "tr":
            return [[cell] for cell in element.elements]
        return [list(run) for _, run in groupby(element.elements, self.shape)]

    def shape(self, element: Tag) -> int:
        """Equal for elements that one piece of JSX can write, whatever their words, classes and lengths of lists."""
        if element not in self._shapes:
            wiring = self.wiring(element)
            state: tuple[Hashable, ...] = (*wiring.code.items(), *wiring.hooks, wiring.column)
            is_free = element.is_text or (element.tag == "td" and not self.is_wired(element))
            stripes = [(*row.classes,) for row in element.elements] if element.tag == "tbody" else []
            state += (*(stripes if len(set(stripes)) > 1 else stripes[:1]),)
            key = element.tag, "" if is_free else element.role, state, element.tag != "td" and element.is_text
            inner = self.inner_shape(element) if self.is_wired(element) or not is_free else ()
            self._shapes[element] = self._known.setdefault((key, inner), len(self._known))
        return self._shapes[element]

    def inner_shape(self, element: Tag) -> tuple[Hashable, ...]:
        if element.is_text:
            return "text", *(self.shape(one) if isinstance(one, Tag) else bool(one) for one in element.children)
        return tuple((self.shape(run[0]), len(run) > 1 or run[0].tag == "li") for run in self.runs(element))

    def _kinds_in(self, element: Tag, part: str) -> Iterator[tuple[Tag, Hashable]]:
        """Elements of one shape are of one kind if they are neighbours, or have one name."""
        yield element, (self.shape(element), "" if self._stands_alone(element) or element.role == "button" else part)
        for run in self.runs(element):
            for child in run:
                yield from self._kinds_in(child, self.part(run[0]))

    def _sections_of(self, main: Tag) -> list[Tag]:
        """The large parts of a `main` that have a heading, though they are no `section`."""
        if main.tag != "main":
            return []
        while len(main.elements) == 1:
            main = main.elements[0]
        single = (run[0] for run in self.runs(main) if len(run) == 1 and run[0].tag == "div")
        return [one for one in single if _heading(one) and len(list(one.walk())) >= _SECTION_PARTS]

    def _stands_alone(self, element: Tag) -> bool:
        return element.tag in LANDMARKS or self.wiring(element).is_component or element in self._sections

    def _instances(self, element: Tag, within: int) -> Iterator[Tag]:
        """Inside a repeated part, only what repeats more often than the part itself is a component of its own."""
        count = self._counts[self._kinds[element]]
        size = sum(1 for _ in element.walk()) if not element.is_text else 1
        is_worth = element.role == "button" or size >= _FEWEST_PARTS + (element.role in _LAYOUT_ROLES)
        repeats = count > within and is_worth and element.text.strip() and element.tag not in (*_TABLE_TAGS, "main")
        if element.tag != "body" and (repeats or self._stands_alone(element)):
            yield element
            within = count
        for child in element.elements:
            yield from self._instances(child, len(self._kinds) if element.tag == "table" else within)

    def _names(self, page: Page, element: Tag) -> list[str]:
        """By what it is, then by where it is or what it says."""
        part, tag = self.part(element), element.tag
        subject = _subject(element.attributes.get("aria-label") or (_heading(element) or element).text)
        before = takewhile(lambda one: one is not element, page.body.walk())
        above = "".join([_subject(one.text) for one in before if one.tag in _HEADINGS[:2]][-1:])
        if not tag or element.role == "question":
            return ["accordion item", f"{subject} question"]
        if tag == "section":
            return [part if part.endswith(("hero", "section")) else f"{part} section", f"{page.name} {part}"]
        levels = [one.tag for one in element.walk() if one.tag in _HEADINGS]
        if element in self._sections and len(levels) > 1 and len(set(levels)) == 1:
            return [f"{above} cards" if above and element.role != "stack" else "", "card list"]
        if element in self._sections:
            return ["hero" if any(one.tag == "h1" for one in element.walk()) else "", f"{subject} section"]
        if tag in ("header", "footer"):
            return [tag, f"{page.name} {tag}"]
        if tag == "form":
            action = next((one.text for one in element.walk() if one.attributes.get("type") == "submit"), "")
            return [f"{_subject(action) or above} form", f"{above} form"]
        if tag == "table":
            return [f"{_subject(element.text, 1)} table", f"{above} table"]
        if tag == "nav" and "aria-label" not in element.attributes:
            return ["nav", f"{subject} nav"]
        if tag in LANDMARKS:
            return [element.role if element.role == "sidebar" else "", f"{subject} {element.role or tag}"]
        if element.role == "button":
            return ["button", "icon button" if element.elements else f"{subject} button"]
        is_named = element.role not in (*_LAYOUT_ROLES, "card")
        kind = element.role if is_named else _kind(element)
        return [part if is_named else kind, f"{above} {kind}" if above else "", f"{subject} {kind}"]


def _heading(element: Tag) -> Tag | None:
    return next((one for one in element.walk() if one.tag in _HEADINGS), None)


def _subject(text: str, words: int = 2) -> str:
    telling = [word for word in slug(text, 8).split("-") if word.isalpha() and len(word) > 1 and word not in _FILLERS]
    return " ".join(telling[:words])


def _kind(element: Tag) -> str:
    """What a group is, by what it holds."""
    texts = [one for one in element.walk() if one.is_text]
    tags = Counter(one.tag for one in element.walk())
    picture = max((float(one.attributes.get("width", 0)) for one in element.walk() if one.tag == "img"), default=0)
    is_priced = any(PRICE.fullmatch(one.text.strip()) for one in texts)
    if tags.keys() & FIELD_TAGS:
        return "field"
    if tags["a"] > 1 and tags["a"] >= len(texts) - 1:
        return "link list" if tags["a"] == len(texts) else "link group"
    if element.tag in ("ul", "ol"):
        return "list"
    if is_priced:
        return "product card" if picture > _LARGEST_ICON else "plan card"
    if any(one.text.lstrip().startswith(("“", '"')) for one in texts):
        return "testimonial"
    if len(texts) == 2 and any(re.fullmatch(r"\W?[\d.,]+\S{0,2}", one.text) for one in texts):
        return "stat"
    if _heading(element) and picture:
        return "media card" if picture > _LARGEST_ICON else "feature card"
    if _heading(element) or element.role == "card":
        return "card"
    return "text group" if not picture else "icon label" if len(texts) == 1 else "media item"
