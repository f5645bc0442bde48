"""`task.yaml` as data. The docstrings here become the JSON Schema's descriptions."""

import re
from pathlib import PurePosixPath
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from trueup.core.file_models import ViewportText
from trueup.core.finding import Severity
from trueup.core.geometry import DESKTOP
from trueup.journeys.steps import CheckCall, Journey, Mock
from trueup.judges.questions import Question, Statement

FORMAT = 1
PICTURES = (".png", ".jpg", ".jpeg")
VIDEOS = (".mp4", ".webm")


def _inside(text: str) -> str:
    path = PurePosixPath(text.strip().replace("\\", "/"))
    if not text.strip() or path.is_absolute() or ".." in path.parts or re.search(r"^\w:|\0", text):
        raise ValueError(f"{text!r} must be a relative path that stays inside its folder")
    return str(path)


def _named(text: str) -> str:
    if text == ".":
        raise ValueError("'.' is the whole answer. Name a file or a folder in it")
    return text


def _route(text: str) -> str:
    if not re.match(r"/(?![/\\])|[#?]", text):
        raise ValueError(f"a route starts with one /, as in /pricing; {text!r} does not")
    return text


def _listed(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


Inside = Annotated[str, AfterValidator(_inside)]
Name = Annotated[Inside, AfterValidator(_named)]
Route = Annotated[str, AfterValidator(_route)]
Scheme = Literal["light", "dark"]
Id = Annotated[str, Field(min_length=1, max_length=100)]
Viewports = Annotated[tuple[ViewportText, ...], Field(min_length=1), BeforeValidator(_listed, str | list[str])]
Routes = Annotated[tuple[Route, ...], Field(min_length=1), BeforeValidator(_listed, str | list[str])]
Schemes = Annotated[tuple[Scheme, ...], Field(min_length=1), BeforeValidator(_listed, Scheme | list[Scheme])]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False)


class Answer(Model):
    """Where the answer goes, and how it becomes a page."""

    folder: Inside = "out"
    """Its folder within the workspace."""
    page: Name | None = "index.html"
    """The page to open, or null if the answer is no page."""
    dependencies: Inside | None = None
    """A shipped set, or a folder of the task with package.json and package-lock.json."""
    build: str | Literal[False] | None = None
    """A shell line. `vite build` if the dependencies hold Vite, else none."""
    output: Name = "dist"
    """The folder that the build writes."""
    protect: tuple[Name, ...] = ()
    """Files and folders of the answer that may not be changed. They are put back as `start/` has them."""


class DesignFile(Model):
    """A part of a design file."""

    file: Inside
    page: int | None = Field(default=None, ge=1)
    """A PDF's page, from 1."""
    frame: str | None = None
    """A frame or artboard by name, or a moment of a recording."""
    scale: float | None = Field(default=None, gt=0)
    """A picture's pixel ratio."""
    width: int | None = Field(default=None, gt=0)
    """The width to fit to, if not the viewport's."""


class Shot(Model):
    """A stretch of a video: take the steps, then film."""

    steps: Journey | None = None
    scroll: float | None = Field(default=None, ge=0)
    """Scroll evenly to this height meanwhile."""
    seconds: float = Field(gt=0, le=60)


class Render(Model):
    """A file that is made on first use: a picture, PDF or video of a page, a copy, or an archive."""

    page: Inside | None = None
    """A page of the task to show in place of the solution, such as hidden/wireframe.html."""
    viewport: ViewportText | None = None
    route: Route | None = None
    scheme: Scheme = "light"
    steps: Journey | None = None
    screen: bool = False
    """Only what the screen shows, not the whole page."""
    film: tuple[Shot, ...] = ()
    fps: int = Field(default=10, ge=1, le=60)
    copy_of: Inside | None = Field(default=None, alias="copy")
    """A file or folder of the task to hand out as it is."""
    zip_of: Inside | None = Field(default=None, alias="zip")
    """A folder of the task to pack."""


class StateSpec(Model):
    """Page states, and the checks to run in each. Lists multiply."""

    viewport: Viewports | None = None
    route: Routes | None = None
    scheme: Schemes | None = None
    steps: Journey | None = None
    """Steps that reach the state. They earn nothing themselves."""
    screen: bool | None = None
    """Measure only what the screen shows."""
    checks: tuple[CheckCall, ...] = ()


class ItemSpec(StateSpec):
    """One thing to verify."""

    id: Id
    weight: float = Field(default=1, ge=0)
    penalty: Annotated[float, Field(gt=0, le=1)] | Literal["fatal"] | None = None
    """Under `subtractive`: 0.1, 0.2, 0.3 or fatal. For the part `look` of `gated`: the share that it can take."""
    part: str | None = None
    """Under `gated`, `clone` and `floor`: the term of the formula that it feeds. Under `weighted`,
    `floor` marks an item that a near-empty page can pass."""
    severity: Severity | None = None
    """For a defect under `floor`, if not that of its worst check."""
    journey: Journey | None = None
    judge: Statement | Question | None = None
    """A statement for a judge to confirm from screenshots, or another kind of question."""
    states: tuple[StateSpec, ...] = ()
    """Several states, each with checks of its own. What they leave out is the item's."""

    @model_validator(mode="after")
    def _verifies_something(self) -> Self:
        checks = self.checks or any(state.checks for state in self.states)
        if not (checks or self.journey or self.judge):
            raise ValueError(f"the item {self.id} verifies nothing. Give it checks, a journey or a judge")
        if self.judge and (checks or self.journey):
            raise ValueError(f"the item {self.id} mixes a judge with other things. Give the judge an item of its own")
        return self


class Edit(Model):
    """One change to a file of the solution."""

    file: Name
    find: str | None = Field(default=None, min_length=1)
    """Text to replace, wherever it stands in the file."""
    replace: str = ""
    append: str | None = None
    delete: bool = False

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if [self.find is not None, self.append is not None, self.delete].count(True) != 1:
            raise ValueError("an edit takes one of: find (with replace), append, delete")
        return self


class Broken(Model):
    """The solution with a planted fault. Validation checks that it loses these items, and no others."""

    id: Id
    edits: tuple[Edit, ...] = Field(min_length=1)
    loses: tuple[str, ...] = Field(min_length=1)


class TaskSpec(Model):
    """A trueup task."""

    format: Annotated[Literal[1], BeforeValidator(lambda given: 1 if given == "1" else given)]
    title: str | None = None
    tags: tuple[str, ...] = ()
    notes: str | None = None
    """For people who read the task, such as what has never run on a real device."""
    viewports: Viewports = (str(DESKTOP),)
    rulebook: Literal["weighted", "subtractive", "gated", "clone", "floor"] = "weighted"
    family: Literal["brief", "redesign", "fix"] | None = None
    """Which formula of `gated`."""
    answer: Answer = Answer()
    mocks: tuple[Mock, ...] = ()
    """Endpoints that answer in every state and journey."""
    renders: dict[Name, Render | None] = {}
    """Files of the task that are made on first use, by their paths."""
    items: tuple[ItemSpec, ...] = Field(min_length=1)
    broken: tuple[Broken, ...] = ()
