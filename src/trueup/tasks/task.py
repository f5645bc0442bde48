"""A loaded task: its folder, and each item spelled out as the checks to run and the page states to run them in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from trueup.checks.registry import Check
from trueup.core.contract import digest
from trueup.core.geometry import Viewport
from trueup.core.scene import Scene
from trueup.journeys.steps import Step
from trueup.judges.questions import Question
from trueup.sandbox.dependencies import DependencySet
from trueup.sandbox.project import VITE
from trueup.storage.files import read_text
from trueup.tasks.options import file_options
from trueup.tasks.rulebooks import Terms
from trueup.tasks.spec import DesignFile, Render, Scheme, TaskSpec

TASK_FILE = "task.yaml"
_TEXTS = (".md", ".txt", ".json", ".csv")


@dataclass(frozen=True)
class State:
    viewport: Viewport
    route: str | None = None
    scheme: Scheme = "light"
    steps: tuple[Step, ...] = ()
    screen: bool = False

    @cached_property
    def key(self) -> str:
        return digest([str(self.viewport), self.route, self.scheme, [s.written() for s in self.steps], self.screen])

    def __str__(self) -> str:
        steps = f"after {len(self.steps)} step{'s' * (len(self.steps) > 1)}" if self.steps else None
        return " ".join(filter(None, (str(self.viewport), self.route, "dark" * (self.scheme == "dark"), steps)))


@dataclass(frozen=True)
class BoundCheck:
    """A check, with its options as the task wrote them."""

    check: Check
    options: BaseModel

    @property
    def designs(self) -> dict[str, DesignFile]:
        given = {name: getattr(self.options, name) for name in file_options(self.check, Scene)}
        return {name: DesignFile(file=one) if isinstance(one, str) else one for name, one in given.items() if one}

    @property
    def paths(self) -> dict[str, str]:
        return {name: path for name in file_options(self.check, Path) if (path := getattr(self.options, name))}

    def written(self) -> list[Any]:
        return [self.check.id, self.check.version, self.options.model_dump(mode="json", warnings=False)]


@dataclass(frozen=True)
class Item:
    id: str
    terms: Terms
    checks: tuple[tuple[State, BoundCheck], ...] = ()
    journeys: tuple[State, ...] = ()
    """Each journey is the steps of a state."""
    question: Question | None = None
    shown: tuple[State, ...] = ()
    """The states that the judge sees, or in which it starts to operate the page."""


@dataclass(frozen=True)
class Task:
    folder: Path
    spec: TaskSpec
    items: tuple[Item, ...]
    dependencies: DependencySet | None = None
    step_calls: Mapping[str, tuple[BoundCheck, ...]] = field(default_factory=dict, repr=False)
    sources: tuple[Path, ...] = ()
    """For a task on a shared app: the folders that `folder` was put together from."""

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def build(self) -> str | None:
        given = self.spec.answer.build
        if given is None and self.dependencies and self.dependencies.has("vite") and self.spec.answer.page:
            return VITE
        return given or None

    @property
    def secrets(self) -> tuple[Path, ...]:
        """The task's paths that neither an agent nor a submission may read."""
        return (*((self.folder / name).resolve() for name in (TASK_FILE, "hidden", "solution")), *self.sources)

    @property
    def folders(self) -> tuple[Path, ...]:
        """Every folder that holds files of the task."""
        return (self.folder, *self.sources)

    def holds(self, path: Path) -> bool:
        return any(map(path.resolve().is_relative_to, self.folders))

    @property
    def start_answer(self) -> Path:
        """What the answer's folder holds at first. `start/` is a workspace, or just that folder's content."""
        inner = self.folder / "start" / self.spec.answer.folder
        return inner if inner.is_dir() else self.folder / "start"

    @cached_property
    def brief(self) -> str:
        """All the text that the agent is given. A page that repeats this text has not invented it."""
        inputs = [
            self.folder / "input",
            *(self.folder / one.copy_of for one in self.spec.renders.values() if one and one.copy_of),
        ]
        files = [
            self.folder / "instruction.md",
            *(file for path in inputs for file in (path, *sorted(path.rglob("*")))),
        ]
        return "\n\n".join(read_text(file) for file in files if file.suffix in _TEXTS and file.is_file())

    def calls_in(self, step: Step) -> tuple[BoundCheck, ...]:
        """The checks that a step of a journey runs."""
        return self.step_calls[digest(step.written())] if step.checks else ()

    def calls_of(self, item: Item) -> Iterator[tuple[State, BoundCheck]]:
        """An item's checks, those inside its journeys included."""
        yield from item.checks
        yield from ((state, call) for state in item.journeys for step in state.steps for call in self.calls_in(step))


def render_state(spec: TaskSpec, render: Render) -> State:
    viewport = Viewport.parse(render.viewport or spec.viewports[0])
    return State(viewport, render.route, render.scheme, render.steps or (), render.screen)
