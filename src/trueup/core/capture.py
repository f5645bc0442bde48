"""Capture: all that the browser recorded of one page state under one contract."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from trueup.core.contract import Contract
from trueup.core.finding import Finding
from trueup.core.geometry import Box, Viewport
from trueup.core.scene import Origin, Scene, Word

_SAMPLES = 64
"""Rows and columns of pixels by which two shots of one height are told apart."""


@dataclass(frozen=True, slots=True)
class Element:
    """One rendered element. Those under `display: none` are left out."""

    index: int
    parent: int | None
    tag: str
    selector: str
    """Picks out this element alone; " >>> " steps into a shadow root or a frame."""
    box: Box
    clip: Box
    """The area that its ancestors' overflow and clipping leave to it."""
    opacity: float
    """Multiplied through its ancestors."""
    style: Mapping[str, str]
    """Computed values of the properties in `probes/facts.js`. Plain colours are `rgb()` or `rgba()`."""
    attributes: Mapping[str, str]
    image: Literal["pixels", "drawing", "pattern", "broken"] | None = None
    """The picture that it shows as its content or background, if any. A pattern is a small repeated tile."""
    image_box: Box | None = None
    """Where that picture is painted."""

    @property
    def control_testid(self) -> str | None:
        """For a label, the test id of its radio button or checkbox."""
        return self.attributes.get("control data-testid")

    @property
    def visible_box(self) -> Box:
        return self.box.intersection(self.clip)

    @property
    def shown(self) -> bool:
        """Whether CSS makes the element visible. Another element may still cover it."""
        return self.opacity > 0.02 and self.style["visibility"] == "visible" and self.visible_box.area > 1


@dataclass(frozen=True, slots=True)
class TextFragment:
    """A text node, or the value of a form control, whether or not it can be seen."""

    element: int
    words: tuple[Word, ...]
    """As laid out, after `text-transform`."""
    clip: Box
    """The area that clipping leaves to it, its own element's included."""
    spaced: bool = True
    """Whether white space sets it apart from the fragment before."""

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


@dataclass(frozen=True, slots=True)
class Request:
    url: str
    resource: str
    """The browser's resource type, such as "image" or "script"."""
    outcome: Literal["ok", "missing", "blocked", "failed", "stalled"]
    external: bool = False
    status: int | None = None


@dataclass(frozen=True, slots=True)
class ConsoleMessage:
    level: Literal["exception", "error", "warning"]
    text: str
    source: str = ""


@dataclass(frozen=True, eq=False)
class Capture:
    contract: Contract
    viewport: Viewport
    url: str
    title: str
    scene: Scene
    elements: tuple[Element, ...] = field(repr=False)
    texts: tuple[TextFragment, ...] = field(repr=False)
    scroll_size: tuple[float, float]
    """The width and height that the document can scroll over, before any cut."""
    requests: tuple[Request, ...] = ()
    console: tuple[ConsoleMessage, ...] = ()
    findings: tuple[Finding, ...] = ()
    """What the rig has to say: a page cut at the height limit, a landing on another URL."""
    window_height: int | None = None
    """If the window was grown to show the whole page, its height. What is fixed to the screen spans that."""
    plain: "Capture | None" = field(default=None, repr=False)
    """If the window was grown: the page as a plain screenshot shows it, with its panels as they first appear."""
    web_fonts: Mapping[str, bool] = field(default_factory=dict)
    """The `@font-face` families that text asked for, and whether any file of each loaded."""
    is_scrolled: bool = False
    """Whether the page was scrolled down, as it may be in a journey."""

    def facing(self, design: Scene) -> "Capture":
        """Choose between this capture and `plain`: the one that the design shows, which may be one screen of an app."""
        if self.plain is None or design.origin is Origin.PAGE:
            return self
        return min(self, self.plain, key=lambda one: _distance(one.scene, design))

    def ancestors(self, element: Element) -> Iterator[Element]:
        """The element's ancestors, from its parent up to the root."""
        while element.parent is not None:
            element = self.elements[element.parent]
            yield element


def _distance(page: Scene, design: Scene) -> tuple[float, int]:
    """A sort key for how unlike two scenes are: first by aspect ratio, then by sampled pixels."""

    def samples(scene: Scene) -> np.ndarray:
        rows, columns = (np.linspace(0, side - 1, _SAMPLES).astype(int) for side in scene.picture.shape[:2])
        return np.asarray(scene.picture[np.ix_(rows, columns)], int)

    gap = abs(page.height / page.width - design.height / design.width)
    return gap, int(np.abs(samples(page) - samples(design)).sum())
