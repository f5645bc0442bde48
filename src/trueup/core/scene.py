"""A Scene: a picture, and the tree of what is visible in it.

Every design format reads into a Scene, and so does a rendered page. All boxes are in CSS pixels from
the top left of the picture, not of the parent. Children are in painting order, back to front.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trueup.core.color import BLACK, Color
from trueup.core.geometry import Box

Picture = NDArray[np.uint8]
"""Opaque sRGB pixels, shaped (height, width, 3)."""
Align = Literal["left", "center", "right", "justify"]
Case = Literal["none", "upper", "lower", "title", "small-caps", "all-small-caps"]
Justify = Literal["start", "center", "end", "space-between", "space-around", "space-evenly"]
Sizing = Literal["fixed", "hug", "fill"]
"""A length is set, or is that of the content, or takes the room that the parent has left."""
Anchor = Literal["start", "center", "end", "stretch", "scale"]


@dataclass(frozen=True, slots=True)
class TextStyle:
    size: float
    color: Color = BLACK
    family: str = ""
    """Empty when not known."""
    weight: int = 400
    italic: bool = False
    letter_spacing: float = 0
    underline: bool = False
    strikethrough: bool = False
    case: Case = "none"
    """What a design file states. A run's text is already in upper, lower or title case."""
    features: tuple[tuple[str, int], ...] = ()
    """OpenType features that a design file turns on or off, such as ("tnum", 1)."""


@dataclass(frozen=True, slots=True)
class Run:
    """A stretch of a paragraph in one style. Runs carry their own spaces; "\\n" is a forced break."""

    text: str
    style: TextStyle
    selector: str | None = None
    """In a rendered page: the CSS selector of the element that holds it."""
    line_height: float | None = None
    """What a design file states."""
    typed: str = ""
    """The text as it was typed, letter for letter, where its style's `case` has changed it."""


@dataclass(frozen=True, slots=True)
class Word:
    """A word as painted. Its box holds all its ink, and at most the height of its line."""

    text: str
    box: Box
    run: int = 0
    """The index of the run in which it starts."""


@dataclass(frozen=True, slots=True)
class Line:
    words: tuple[Word, ...]
    baseline: float | None = None

    @property
    def box(self) -> Box:
        return Box.around(word.box for word in self.words)

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


@dataclass(frozen=True, slots=True)
class Text:
    """A paragraph: its styled runs, and the lines that its words were laid out in."""

    runs: tuple[Run, ...]
    lines: tuple[Line, ...]
    line_height: float | None = None
    align: Align = "left"
    overflow: tuple[Run, ...] = ()
    """What follows the last line in a design file, where an ellipsis cuts it off."""

    @property
    def content(self) -> str:
        return "".join(run.text for run in self.runs)

    @property
    def style(self) -> TextStyle:
        """The style of the longest run."""
        return max(self.runs, key=lambda run: len(run.text)).style


@dataclass(frozen=True, slots=True)
class Gradient:
    stops: tuple[tuple[float, Color], ...]
    """Pairs of an offset, from 0 to 1, and a colour."""
    angle: float = 180
    """Degrees as in CSS: 180 runs from top to bottom."""
    radial: bool = False


@dataclass(frozen=True, slots=True)
class Border:
    """A border, drawn inside the node's box."""

    color: Color
    widths: tuple[float, float, float, float]
    """Top, right, bottom, left."""
    style: Literal["solid", "dashed", "dotted"] = "solid"


@dataclass(frozen=True, slots=True)
class Shadow:
    color: Color
    x: float = 0
    y: float = 0
    blur: float = 0
    spread: float = 0
    inset: bool = False


@dataclass(frozen=True, slots=True)
class Asset:
    """An image file that fills the node's box exactly."""

    data: bytes = field(repr=False)
    extension: str
    """Such as "png" or "svg"."""
    stem: str = ""
    """If it is the user's own file: its name, without the extension."""
    focus: tuple[float, float] | None = None
    """If it covers the box and is cut off: where it lies across and down, from 0 to 1, as in `object-position`."""


@dataclass(frozen=True, slots=True)
class AutoLayout:
    """How a design file says that a node lays out its children."""

    direction: Literal["row", "column", "grid"]
    gap: float = 0
    """In a grid, between columns."""
    padding: tuple[float, float, float, float] = (0, 0, 0, 0)
    justify: Justify = "start"
    align: Literal["start", "center", "end", "baseline"] = "start"
    wrap: bool = False
    row_gap: float = 0
    """Between the rows of a grid, or of a row that wraps."""
    columns: str = ""
    """A grid's `grid-template-columns`, as `rows` is its `grid-template-rows`."""
    rows: str = ""


class GridArea(NamedTuple):
    row: int
    """From 0, as is `column`."""
    column: int
    rows: int = 1
    columns: int = 1


@dataclass(frozen=True, slots=True)
class LayerPlacement:
    """How a design file says that a node is sized and placed in its parent."""

    box: Box
    """The layer's own box, which is what its parent lays out. A text's or an icon's ink may not fill it."""
    width: Sizing = "fixed"
    height: Sizing = "fixed"
    min_width: float | None = None
    max_width: float | None = None
    min_height: float | None = None
    max_height: float | None = None
    flows: bool = False
    """Whether its parent's AutoLayout places it. An absolute child is placed by its anchors."""
    scrolling: Literal["scrolls", "fixed", "sticky"] = "scrolls"
    anchors: tuple[Anchor, Anchor] = ("start", "start")
    """Across and down: what it keeps to when its parent changes size."""
    align: Literal["start", "center", "end"] | None = None
    """In place of its parent's `align`."""
    area: GridArea | None = None


@dataclass(frozen=True, slots=True)
class Interaction:
    """A prototype connection in a design file."""

    action: Literal["navigate", "overlay", "close", "back", "url", "hover"]
    target: str = ""
    """The name of another Scene of the same file, or a URL."""
    variant: "Node | None" = None
    """For "hover": the node as it looks under the pointer."""


class Kind(StrEnum):
    GROUP = "group"
    """Paints nothing itself."""
    SURFACE = "surface"
    """A box that CSS can paint: fill, border, radius, shadows."""
    TEXT = "text"
    IMAGE = "image"
    """Pixels: a photo, a logo, a canvas."""
    VECTOR = "vector"
    """An icon or a drawing."""


@dataclass(frozen=True, slots=True)
class Node:
    kind: Kind
    box: Box
    children: tuple["Node", ...] = ()
    name: str = ""
    """A layer's name, or an image's description."""
    selector: str | None = None
    """In a rendered page: the CSS selector of the element."""
    role: str = ""
    """What the source says that it is, as an ARIA role: "button", "table", "row", "cell", "figure"."""
    text: Text | None = None
    fill: Color | Gradient | None = None
    border: Border | None = None
    radius: tuple[float, float, float, float] = (0, 0, 0, 0)
    """Clockwise from the top left."""
    shadows: tuple[Shadow, ...] = ()
    opacity: float = 1
    clips: bool = False
    asset: Asset | None = None
    """With none, an image or vector is what the Scene's picture shows in its box."""
    layout: AutoLayout | None = None
    margin: tuple[float, float, float, float] = (0, 0, 0, 0)
    """In a rendered page: top, right, bottom and left, as is `padding`."""
    padding: tuple[float, float, float, float] = (0, 0, 0, 0)
    component: str = ""
    """Nodes that a design file made from one component share this name."""
    interactions: tuple[Interaction, ...] = ()
    placement: LayerPlacement | None = None
    variant: tuple[tuple[str, str], ...] = ()
    """Which variant of its component it is, such as ("Size", "Large")."""
    checked: bool = False
    """Whether a check box, a radio button or a switch is on."""
    value: float = 0
    """Where a slider stands, from 0 to 1."""

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, in painting order."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.children))


class Origin(StrEnum):
    PAGE = "page"
    """A rendered page. Text and styles are exact."""
    FILE = "file"
    """A design file. Text and styles are exact."""
    PICTURE = "picture"
    """Bare pixels. Everything in the tree is an estimate."""
    SKETCH = "sketch"
    """A hand sketch or wireframe. Only the regions mean anything."""


@dataclass(frozen=True, eq=False)
class Scene:
    picture: Picture = field(repr=False)
    scale: float
    """Picture pixels to one CSS pixel."""
    root: Node = field(repr=False)
    origin: Origin
    name: str = ""
    textless: Picture | None = field(default=None, repr=False)
    """The same picture with no live text. A rendered page always has one."""
    tokens: Mapping[str, str] = field(default_factory=dict)
    """Named styles of a design file, as CSS values."""
    warnings: tuple[str, ...] = ()
    scroll: float | None = None
    """If it shows one screen of a longer page, as a recording does: how far down that screen is."""
    language: str = ""
    """A BCP 47 tag. Empty when not known."""
    unread: float = 0
    """In a picture: the share of its text that could not be read, and so is in the tree only as pictures."""

    @property
    def width(self) -> float:
        return float(self.picture.shape[1]) / self.scale

    @property
    def height(self) -> float:
        return float(self.picture.shape[0]) / self.scale

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def nodes(self, *kinds: Kind) -> list[Node]:
        """The nodes of these kinds, in painting order."""
        return [node for node in self.root.walk() if node.kind in kinds]
