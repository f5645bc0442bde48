"""The models of an `expect` step: what it can require of a page."""

from typing import Any, Literal, Self

from pydantic import Field, StrictBool, model_validator

from trueup.core.file_models import Strict
from trueup.journeys.targets import Locator, Target
from trueup.journeys.values import Amount, Words

LONGEST_WAIT = 3_600_000


class Placement(Strict):
    """Edges and sizes in CSS pixels from the top left of the page."""

    x: Amount | None = None
    y: Amount | None = None
    width: Amount | None = None
    height: Amount | None = None
    right: Amount | None = None
    bottom: Amount | None = None
    tolerance: float = Field(default=1, ge=0)
    """For bare numbers."""
    since: str | None = None
    """The name of a `remember` step. The numbers are then changes."""


class Transform(Strict):
    """What `transform`, `scale`, `rotate` and `translate` do together, those of its ancestors included."""

    scale: Amount | None = None
    """A bare number may be 1% off."""
    rotate: Amount | None = None
    """Degrees clockwise. A bare number may be 1 off."""
    x: Amount | None = None
    y: Amount | None = None


class Transition(Strict):
    """How the element moved or changed after the last action."""

    duration: Amount | None = None
    """Milliseconds. A bare number may be 50 off."""
    property: str | None = None
    easing: str | None = None
    side: Literal["left", "right", "top", "bottom"] | None = Field(default=None, alias="from")
    """The side that it came from."""


class Stored(Strict):
    area: Literal["local", "session", "cookie", "any"] = "any"
    key: Words | None = None
    """With none, any key will do."""
    value: Words | None = None
    """A bare text is part of the value."""
    present: bool = True


class Sent(Strict):
    """A request that the page has made."""

    url: str
    """A path, or a whole address. * stands for anything."""
    method: str | None = None
    body: dict[str, Any] | None = None
    """Fields that it must hold, whether sent as JSON, as a form or in the query."""
    contains: str | None = None
    """Part of the raw body."""
    headers: dict[str, Words] | None = None
    count: Amount | None = None
    """With none, at least one."""


class Saved(Strict):
    """A file that the page has offered for download."""

    name: Words | None = None
    text: Words | None = None
    """A bare text is part of the content."""


class ElementExpectation(Locator):
    """What must hold of the elements that a target matches, as they are now."""

    visible: bool | None = None
    count: Amount | None = None
    texts: tuple[Words, ...] | None = None
    """The matches, one for one and in order. A bare text is part of its element's."""
    sorted: Literal["ascending", "descending"] | None = None
    """The matches' texts, as numbers or dates if they all are."""
    order: tuple[str | Target, ...] | None = Field(default=None, min_length=2)
    """Texts or targets that are seen in this order, inside the target if there is one."""
    columns: Amount | None = None
    """How many of the matches stand side by side in the fullest row."""
    tracks: Amount | None = None
    """The number of its CSS grid's columns."""
    spans: Amount | None = None
    """How many columns of the grid around it it covers."""
    value: Words | None = None
    checked: bool | None = None
    selected: bool | None = None
    expanded: bool | None = None
    enabled: bool | None = None
    focused: bool | None = None
    """The focus is on it or inside it."""
    in_view: bool | None = None
    description: Words | None = None
    """Part of the visible text that `aria-describedby` or `aria-errormessage` points to."""
    attribute: dict[str, StrictBool | Words] | None = None
    """true: it is there, and not "false". false: the opposite."""
    style: dict[str, Words] | None = None
    """Computed values. Colours are compared by ΔE2000, and lengths to a tenth of a pixel."""
    pseudo: Literal["::before", "::after", "::first-letter", "::first-line", "::marker", "::placeholder"] | None = None
    delta_e: float = Field(default=1, ge=0)
    box: Placement | None = None
    transform: Transform | None = None

    @model_validator(mode="after")
    def _can_be_decided(self) -> Self:
        asked = {name for name in _OF_AN_ELEMENT if getattr(self, name, None) is not None}
        if not self.aimed and asked:
            raise ValueError(f"{min(asked)} needs a target, such as role, text, label or css")
        if not self.aimed and all(getattr(self, name, None) is None for name in _OF_THE_PAGE):
            raise ValueError("this expects nothing. Give a target, or url, title, storage, request or download")
        if self.visible is False and len(asked) > 1:
            raise ValueError(f"what is not visible has no {min(asked - {'visible'})}. Keep one of the two")
        return self


class Expect(ElementExpectation):
    """Something that must come true. With a target alone, that it is visible."""

    focus_trap: Literal[True] | None = None
    """Tab and Shift+Tab keep the focus inside it."""
    transition: Transition | None = None
    same_as: str | None = None
    """The name of a `remember` step."""
    changed_from: str | None = None
    url: Words | None = None
    """A bare text is a route: /about also matches /about/, /about.html and #/about."""
    title: Words | None = None
    storage: Stored | None = None
    request: Sent | None = None
    download: Saved | None = None
    timeout: int | None = Field(default=None, ge=0, le=LONGEST_WAIT)
    """Milliseconds of the page's clock that may pass first; 2000 unless given."""
    after: Amount | None = None
    """It must come true this many milliseconds after the step before, and no sooner. A bare number may be 100 off."""


_OF_THE_PAGE = {"url", "title", "storage", "request", "download", "order", "same_as", "changed_from"}
_OF_AN_ELEMENT = {*Expect.model_fields} - {*Locator.model_fields, *_OF_THE_PAGE, "timeout", "after", "delta_e"}
