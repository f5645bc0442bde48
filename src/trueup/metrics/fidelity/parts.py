"""The parts of a Scene that fidelity weighs, and the faults for which they lose credit."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from trueup.core.geometry import Box
from trueup.core.scene import Node, TextStyle

Offset = tuple[float, float]
UNREAD = "□"
"""Stands for each letter of text that shows in the design and that nothing could read."""


@dataclass(eq=False)
class Fault:
    check: str
    message: str
    selector: str | None = None
    box: Box | None = None
    design_box: Box | None = None
    expected: str | None = None
    actual: str | None = None
    pushes: bool = False
    """Whether it changes how much room something takes, and so can move what follows."""
    severe: bool = False
    """Whether a person would not ship it. `severity.py` has the rules that several stages share."""
    is_doubt: bool = False
    """Whether the design's pixels cannot settle it. It is then reported, and costs nothing."""
    fix: str | None = None
    area: float = 0
    """For a picture that is lost, added or swapped: its share of the page, which is the least that it costs."""
    pixels: float = 0
    """The share of the page that plainly differs because of it, which is a least cost too."""
    cause: "Fault | None" = None
    """The fault of which this is only an effect."""
    cost: float = 0
    count: int = 1
    repeats: Sequence["Fault"] = ()
    """The faults in other elements that it stands for."""

    @property
    def root(self) -> "Fault":
        fault = self
        while fault.cause is not None:
            fault = fault.cause
        return fault

    def blame(self, cause: "Fault") -> None:
        """Make this an effect of `cause`, unless that is itself an effect of this, at any remove."""
        above: Fault | None = cause
        while above is not None and above is not self:
            above = above.cause
        if above is None:
            self.cause = cause


@dataclass(eq=False, kw_only=True)
class Part:
    box: Box
    weight: float
    losses: list[tuple[Fault, float]] = field(default_factory=list)
    """Each takes its share of what the others leave."""

    def lose(self, fault: Fault, share: float) -> None:
        if share > 0 or fault.is_doubt:
            self.losses.append((fault, min(1.0, share)))


@dataclass(eq=False, kw_only=True)
class Token(Part):
    """A word."""

    index: int
    text: str
    key: str
    """Its letters and digits, without case."""
    style: TextStyle
    selector: str | None
    block: Node
    line: int
    partner: "Token | None" = None
    settled: bool = False
    """Accounted for without a partner: the other side shows the same pixels."""
    confirmed: bool = False
    """In a design: its pixels show the partner's word, whatever OCR read."""
    offset: Offset | None = None
    """From the page to here, if it was confirmed stroke by stroke."""

    def __post_init__(self) -> None:
        self.window = self.box.grown(2).slices()
        """The pixels that it hides."""

    @property
    def is_loose(self) -> bool:
        return self.partner is None and not self.settled


@dataclass(eq=False, kw_only=True)
class Shape(Part):
    """A surface, image or drawing."""

    node: Node
    inner: list[Box]
    """The shapes that lie on it."""
    partner: "Shape | None" = None


def saturating(value: float, half: float) -> float:
    """From 0 towards 1, reaching a half at `half`. It never levels off, so a worse fault always costs more."""
    return max(0.0, value) / (max(0.0, value) + half)


def ramp(value: float, start: float, end: float) -> float:
    return min(1.0, max(0.0, (value - start) / (end - start)))


def quoted(text: str, longest: int = 70) -> str:
    return f'"{text if len(text) <= longest else text[: longest - 1].rstrip() + "…"}"'


def around(tokens: Sequence[Token]) -> Box:
    return Box.around(token.box for token in tokens)


def said(tokens: Sequence[Token]) -> str:
    """The words as written: characters of a script without spaces get none."""
    text = ""
    for token in tokens:
        is_joined = not text or all("\u2e80" <= letter < "\uac00" for letter in (text[-1], token.text[0]))
        text += token.text if is_joined else " " + token.text
    return text
