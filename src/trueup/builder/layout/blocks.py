"""The layout tree: a page as blocks that still know where the design had them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from trueup.builder.layout.text_blocks import Paragraph
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node

Flow = Literal["column", "row", "columns", "grid", "wrap", "table", "story"]
"""A row holds small things side by side and wraps; columns hold large ones and stack on a phone.

"wrap" is a row that a design file has already broken into lines. A story's text flows through columns.
"""


@dataclass(frozen=True)
class ColumnGrid:
    left: float
    pitch: float
    """From the start of one column to the start of the next."""
    gap: float
    count: int

    @property
    def right(self) -> float:
        return self.left + self.count * self.pitch - self.gap

    def spans(self, starts: Sequence[float]) -> list[tuple[float, float]]:
        """The edges of cells that begin at the columns nearest to these places, and together fill the grid."""
        lefts = [self.left + round((start - self.left) / self.pitch) * self.pitch for start in starts]
        return list(zip(lefts, [*(left - self.gap for left in lefts[1:]), self.right], strict=True))


@dataclass(eq=False)
class Block:
    box: Box
    node: Node | None = None
    """What it paints. A block with none is a group that we made."""
    paragraph: Paragraph | None = None
    children: list["Block"] = field(default_factory=list)
    flow: Flow = "column"
    overlays: list["Block"] = field(default_factory=list)
    """What lies across its children, and so cannot be in their flow."""
    role: str = ""
    tag: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    variants: dict[str, dict[str, str]] = field(default_factory=dict)
    """Declarations that hold in a state, such as "hover"."""
    extras: list["Block"] = field(default_factory=list)
    """Hidden content that follows it, and takes no room until it is shown."""
    swaps: dict[str, Paragraph] = field(default_factory=dict)
    """What a text says in other states."""
    dark: Node | None = None
    """What it paints in the dark theme."""
    inks: dict[Color, Color] = field(default_factory=dict)
    """The dark theme's colour for each colour of its text."""
    layer: int = 0
    """Its place in a design file's painting order."""
    loose: bool = False
    """Give up its side-by-side layout on a phone, where it was seen not to fit."""
    grid: ColumnGrid | None = None
    """The columns of a story, or the page's grid that its children keep to."""
    rule: "Block | None" = None
    """What parts a story's columns."""
    rule_before: "Block | None" = None
    """What parts it from the column to its left."""

    @classmethod
    def group(cls, children: Sequence["Block"], flow: Flow = "column", role: str = "") -> "Block":
        return cls(Box.around(child.box for child in children), children=list(children), flow=flow, role=role)

    @classmethod
    def of_text(cls, paragraph: Paragraph, node: Node | None = None) -> "Block":
        return cls(paragraph.ink, node, paragraph)

    @property
    def is_group(self) -> bool:
        return self.node is None and self.paragraph is None

    @property
    def is_picture(self) -> bool:
        return self.node is not None and self.node.kind in (Kind.IMAGE, Kind.VECTOR)

    @property
    def is_surface(self) -> bool:
        return self.node is not None and self.node.kind is Kind.SURFACE

    @property
    def is_leaf(self) -> bool:
        return not self.children and not self.overlays

    @property
    def is_rule(self) -> bool:
        thin, long = sorted((self.box.width, self.box.height))
        return self.paragraph is None and self.is_leaf and thin <= 4 and long >= 8 * thin

    @property
    def is_icon(self) -> bool:
        small = max(self.box.width, self.box.height) <= 48
        return small and not self.is_rule and not self.texts()

    @property
    def is_line(self) -> bool:
        """Whether it is one line of text, with nothing cut off."""
        return self.paragraph is not None and len(self.paragraph.rows) == 1 and not self.paragraph.overflow

    @property
    def stated_role(self) -> str:
        """What the design itself says that it is."""
        return self.node.role if self.node else ""

    @property
    def text(self) -> str:
        return " ".join(paragraph.text for paragraph in self.paragraphs())

    def walk(self) -> Iterator["Block"]:
        yield self
        for child in (*self.children, *self.overlays):
            yield from child.walk()

    def texts(self) -> list["Block"]:
        return [block for block in self.walk() if block.paragraph]

    def paragraphs(self) -> list[Paragraph]:
        return [block.paragraph for block in self.walk() if block.paragraph]

    def parents(self) -> dict["Block", "Block"]:
        return {child: block for block in self.walk() for child in (*block.children, *block.overlays)}

    def lineage(self, parents: dict["Block", "Block"]) -> list["Block"]:
        """This block, then each that it lies in."""
        return [self, *(parents[self].lineage(parents) if self in parents else ())]

    def regroup(self, members: Sequence["Block"], role: str = "") -> "Block":
        """Put some neighbouring children in a group of their own."""
        group = Block.group(members, self.flow, role)
        start = self.children.index(members[0])
        self.children[start : start + len(members)] = [group]
        return group

    def likeness(self) -> tuple[object, ...]:
        """Equal for blocks that are the same kind of thing, such as the items of one list."""
        if self.paragraph:
            return "text", round(self.paragraph.style.size)
        if not self.children or self.is_icon:
            return ("icon" if self.is_icon else "rule" if self.is_rule else "picture",)
        return self.is_group, self.flow, *(child.likeness() for child in self.children[:2])
