"""How the code that lays out one container hands its children back to be laid out in turn."""

from typing import Protocol

from trueup.builder.css.assets import Assets
from trueup.builder.css.lengths import PlacedTag, Room
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph
from trueup.builder.markup import Tag
from trueup.builder.tokens.spacing import Spacing
from trueup.core.height_index import HeightIndex
from trueup.core.scene import Scene, TextStyle

Wrappings = dict[tuple[TextStyle, str], list[tuple[float, float]]]
"""By style and alignment, the widths between which each of a page's paragraphs of several lines keeps its breaks."""


class ChildLayout(Protocol):
    """`Placer` is the one implementation."""

    @property
    def scene(self) -> Scene: ...

    @property
    def assets(self) -> Assets: ...

    @property
    def spacing(self) -> Spacing: ...

    @property
    def wrappings(self) -> Wrappings: ...

    @property
    def texts(self) -> HeightIndex[Block]: ...

    def in_slot(self, block: Block, room: Room, *, centered: bool = False, fills_phone: bool = False) -> PlacedTag: ...

    def in_row(self, block: Block, room: Room) -> PlacedTag: ...

    def with_extras(self, block: Block, element: Tag, room: Room) -> list[Tag | str]: ...

    def text(self, block: Block, paragraph: Paragraph) -> Tag: ...

    def box(self, block: Block, room: Room, *, hugs: bool = False) -> PlacedTag: ...
