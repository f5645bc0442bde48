"""The tree of elements that every stack is written from."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, count, product
from string import ascii_lowercase

from trueup.builder.layout.blocks import Block
from trueup.core.scene import Scene
from trueup.text.language import is_right_to_left

Style = dict[str, str]
"""CSS declarations. Margins and paddings are given side by side, never as shorthands."""

PHONE = "phone"
"""The variant for screens too narrow for the design's own layout."""
SIDES = ("top", "right", "bottom", "left")
FIELD_TAGS = ("input", "select", "textarea")
VOID_TAGS = ("img", "input", "br", "hr")


@dataclass(eq=False)
class Tag:
    tag: str
    role: str = ""
    """What its class is named for."""
    style: Style = field(default_factory=dict)
    children: list["Tag | str"] = field(default_factory=list)
    attributes: dict[str, str] = field(default_factory=dict)
    variants: dict[str, Style] = field(default_factory=dict)
    """Declarations by when they hold: a state, a width or a theme, or several joined by ":"."""
    block: Block | None = None
    classes: list[str] = field(default_factory=list)

    @property
    def elements(self) -> list["Tag"]:
        return [child for child in self.children if isinstance(child, Tag)]

    @property
    def is_text(self) -> bool:
        """Whether it holds running text, in which white space counts."""
        return any(isinstance(child, str) for child in self.children)

    @property
    def text(self) -> str:
        parts = (child if isinstance(child, str) else child.text for child in self.children)
        return ("" if self.is_text else " ").join(parts)

    def walk(self) -> Iterator["Tag"]:
        yield self
        for child in self.elements:
            yield from child.walk()

    def when(self, variant: str) -> Style:
        return self.variants.setdefault(variant, {})

    def styles(self) -> Iterator[tuple[str, Style]]:
        """Each variant's declarations, after the unconditional ones under the name ""."""
        yield "", self.style
        yield from ((name, style) for name, style in self.variants.items() if style)


@dataclass
class Page:
    name: str
    """The file's name, without its extension."""
    title: str
    language: str
    body: Tag
    design: Scene | None = None
    """The widest design that it was made from."""

    @property
    def file(self) -> str:
        return f"{self.name}.html"

    @property
    def html_attributes(self) -> str:
        return f'lang="{self.language}" dir="rtl"' if is_right_to_left(self.language) else f'lang="{self.language}"'


def px(value: float) -> str:
    return f"{round(value, 2):g}px" if round(value, 2) else "0"


def slug(text: str, words: int = 3) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", plain)[:words])[:40]


def unused(name: str, taken: set[str]) -> str:
    """This name, or it with a number, and now taken."""
    free, number = name, 1
    while free in taken:
        number += 1
        free = f"{name}-{number}"
    taken.add(free)
    return free


def unused_word(names: list[str], taken: set[str]) -> str:
    """The first of these that is free, or else the last with letters, since a figure reads as a measurement."""
    ends = ("".join(letters) for length in count(1) for letters in product(ascii_lowercase[1:], repeat=length))
    free = next(name for name in chain(names, (f"{names[-1]}-{end}" for end in ends)) if name not in taken)
    taken.add(free)
    return free
