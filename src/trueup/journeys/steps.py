"""The steps of a journey, as data."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, JsonValue, model_validator

from trueup.core.errors import nearest
from trueup.core.file_models import Strict, ViewportText
from trueup.journeys.expectations import LONGEST_WAIT, Expect
from trueup.journeys.targets import Locator, Target
from trueup.journeys.uploads import Upload
from trueup.journeys.values import inline
from trueup.storage.yaml_files import YamlFile

_MODIFIERS = ("Alt", "Control", "Meta", "Shift")
_KEYS = (
    *_MODIFIERS,
    *("Enter", "Tab", "Escape", "Space", "Backspace", "Delete", "Insert", "Home", "End", "PageUp", "PageDown"),
    *(f"Arrow{side}" for side in ("Up", "Down", "Left", "Right")),
    *(f"F{number}" for number in range(1, 13)),
)
_KEY_NAMES = {key.lower(): key for key in _KEYS} | {"esc": "Escape", "ctrl": "Control", "cmd": "Meta"}


def _chord(text: str) -> str:
    keys = []
    for key in re.split(r"(?<=[^+])\+", text):
        if not re.fullmatch(r"[ -~]", key) and key.lower() not in _KEY_NAMES:
            raise ValueError(f"{key!r} is not a key. {nearest(key, _KEYS)}")
        keys.append(_KEY_NAMES.get(key.lower(), key))
    return "+".join(keys)


def _route(text: str) -> str:
    if re.match(r"(?i)\s*([a-z][a-z0-9+.-]*:|[/\\]{2})", text):
        raise ValueError(f"goto stays on the page's own site. Give a path such as /pricing, not {text!r}")
    return text


def _milliseconds(given: Any) -> Any:
    found = isinstance(given, str) and re.fullmatch(r"(\d+(?:\.\d+)?) ?(ms|s)", given)
    return round(float(found[1]) * (1000 if found[2] == "s" else 1)) if found else given


Duration = Annotated[int, Field(ge=0, le=LONGEST_WAIT), BeforeValidator(_milliseconds, int | str)]
CheckCall = str | Annotated[dict[str, dict[str, Any] | None], Field(min_length=1, max_length=1)]
"""A check's id, alone or with its options."""


class Click(Target):
    button: Literal["left", "right", "middle"] = "left"
    times: int = Field(default=1, ge=1, le=3)
    """2 is a double click."""
    holding: tuple[Literal["Alt", "Control", "Meta", "Shift"], ...] = ()


class Fill(Target):
    value: str


class Select(Target):
    option: str | tuple[str, ...]
    """An option's text or value, or several."""


class Drag(Target):
    to: Target | None = None
    by: tuple[float, float] | None = None
    """Pixels to the right and down."""
    grip: Literal["center", "left", "right", "top", "bottom"] = "center"
    """Where the element is held: an edge, to resize it."""

    @model_validator(mode="after")
    def _goes_somewhere(self) -> Self:
        if (self.to is None) == (self.by is None):
            raise ValueError("drag needs either to (a target) or by ([x, y])")
        return self


class Scroll(Locator):
    """With a target alone, bring it into view. With `to` or `by`, scroll the target, or else the page."""

    to: float | Literal["top", "bottom"] | None = None
    by: tuple[float, float] | None = None

    @model_validator(mode="after")
    def _goes_somewhere(self) -> Self:
        if (self.to is not None and self.by) or (self.to is None and not self.by and not self.aimed):
            raise ValueError("scroll needs a target, or one of to (a height, top or bottom) and by ([x, y])")
        return self


class Wheel(Locator):
    """Turn the mouse wheel over the target, or over the middle of the screen."""

    by: tuple[float, float]


class Emulate(Strict):
    color_scheme: Literal["light", "dark"] | None = None
    reduced_motion: bool | None = None
    media: Literal["screen", "print"] | None = None
    offline: bool | None = None


class Call(Strict):
    """Call a function that the page offers, such as `hud.update`."""

    function: str = Field(pattern=r"^[A-Za-z_$][\w$]*(\.[A-Za-z_$][\w$]*)*$")
    args: tuple[JsonValue, ...] = ()
    returns: JsonValue = None
    """If given, what it must return. Of an object, only these keys."""


class Mock(Strict):
    """Answer requests to an endpoint from here on. Nothing leaves the browser."""

    url: str
    """A path, or a whole address. * stands for anything."""
    method: str | None = None
    status: int = Field(default=200, ge=200, le=599)
    data: JsonValue = Field(default=None, alias="json")
    body: str | None = None
    content_type: str | None = None


class Remember(Locator):
    """Keep how the target, or the screen, is now: for `same_as`, `changed_from` and a box's `since`."""

    key: str = Field(alias="as")
    what: Literal["picture", "text", "markup"] = "picture"


class Step(Strict):
    """One action or expectation."""

    model_config = ConfigDict(json_schema_extra={"minProperties": 1, "maxProperties": 1})

    goto: Annotated[str, AfterValidator(_route)] | None = None
    click: Click | None = None
    hover: Target | None = None
    focus: Target | None = None
    fill: Fill | None = None
    type: str | None = None
    """Type this, key by key, where the focus is."""
    press: Annotated[str, AfterValidator(_chord)] | None = None
    """A key, such as Enter or Shift+Tab."""
    select: Select | None = None
    check: Target | Annotated[tuple[CheckCall, ...], Field(min_length=1)] | None = None
    """A target: tick it. A list: run these checks on the whole page as it is now."""
    uncheck: Target | None = None
    check_screen: Annotated[tuple[CheckCall, ...], Field(min_length=1)] | None = None
    """Run these checks on what the screen shows now."""
    upload: Upload | None = None
    drag: Drag | None = None
    scroll: Scroll | None = None
    wheel: Wheel | None = None
    wait: Duration | None = None
    """Milliseconds of the page's clock, or a time such as 4s."""
    reload: Literal[True] | None = None
    back: Literal[True] | None = None
    resize: ViewportText | None = None
    emulate: Emulate | None = None
    call: Call | None = None
    mock: Mock | None = None
    remember: Remember | None = None
    expect: Expect | None = None

    @model_validator(mode="before")
    @classmethod
    def _spelled_out(cls, given: Any) -> Any:
        if given in ("reload", "back", {"reload": None}, {"back": None}):
            return {given if isinstance(given, str) else next(iter(given)): True}
        if isinstance(given, str):
            hint = f"Write {given}: and its value." if given in cls.model_fields else nearest(given, cls.model_fields)
            raise ValueError(f"{given!r} is not a step. {hint}")
        return given

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        given = [name for name, value in self if value is not None]
        if len(given) > 1:
            raise ValueError(f"a step does one thing, and this has {' and '.join(given)}. Start each with a dash")
        if not given:
            raise ValueError(f"{min(self.model_fields_set, default='this step')} is empty. Give it a value")
        return self

    @property
    def verb(self) -> str:
        return next(name for name, value in self if value is not None)

    @property
    def checks(self) -> list[tuple[str, dict[str, Any]]]:
        """The ids and options of the checks that this step runs, if any."""
        calls = self.check if isinstance(self.check, tuple) else self.check_screen or ()
        named = [(call, None) if isinstance(call, str) else next(iter(call.items())) for call in calls]
        return [(id, options or {}) for id, options in named]

    @property
    def paths(self) -> list[str]:
        """The files that this step reads."""
        return [file.path for file in self.upload.files if file.path] if self.upload else []

    def __str__(self) -> str:
        value = [id for id, _ in self.checks] or self.written()[self.verb]
        return self.verb if value is True else f"{self.verb}: {inline(value)}"


def _remembers_first(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    known: set[str] = set()
    for number, step in enumerate(steps, 1):
        if step.remember:
            known.add(step.remember.key)
        if expect := step.expect:
            for name in {expect.same_as, expect.changed_from, expect.box and expect.box.since} - {None, *known}:
                hint = nearest(str(name), known) if known else "Add a remember step before it."
                raise ValueError(f"step {number} names {name!r}, which no earlier step remembers. {hint}")
    return steps


Journey = Annotated[tuple[Step, ...], Field(min_length=1), AfterValidator(_remembers_first)]


class _JourneyFile(Strict):
    format: Literal[1] = 1
    journey: Journey


def read_steps(path: Path) -> tuple[Step, ...]:
    """Read a file that holds a list of steps, at its top level or under `journey`."""
    file = YamlFile.read(path)
    if not isinstance(file.data, dict):
        return file.validate(Journey, context=path.parent)
    file.refuse_newer()
    return file.validate(_JourneyFile, context=path.parent).journey
