"""Finding and reading tasks. Every mistake in `task.yaml` is refused here, with its line."""

import itertools
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from trueup.checks.pageless import needs_page
from trueup.checks.registry import find_check
from trueup.core.contract import digest
from trueup.core.errors import InputError, nearest
from trueup.core.finding import Severity
from trueup.core.geometry import Viewport
from trueup.journeys.steps import CheckCall, Step
from trueup.judges.questions import Question
from trueup.sandbox.dependencies import DependencySet
from trueup.storage.yaml_files import Place, YamlFile
from trueup.tasks.options import written_options
from trueup.tasks.releases.lookup import verified
from trueup.tasks.rulebooks import FATAL, RULEBOOKS, Terms
from trueup.tasks.shared_apps import BASE_FILE, expand
from trueup.tasks.spec import FORMAT, PICTURES, VIDEOS, ItemSpec, Render, StateSpec, TaskSpec
from trueup.tasks.task import TASK_FILE, BoundCheck, Item, State, Task, render_state

SUITES = Path(__file__).resolve().parents[1] / "suites"


def find_tasks(suite: str | os.PathLike[str]) -> list[Path]:
    """The task folders of a suite, which is a folder or a shipped suite's name. One task is a suite of one."""
    path = _locate(suite)
    if path.is_file() or (path / TASK_FILE).exists():
        return [path]
    found = sorted(file.parent for file in path.glob(f"*/{TASK_FILE}"))
    if not found:
        raise InputError(f"{suite} holds no {TASK_FILE}, nor does any folder in it. Start one with `trueup task new`.")
    return found


def load_task(task: str | os.PathLike[str]) -> Task:
    """Load a task from its folder, its `task.yaml`, or `SUITE/TASK` of a shipped suite."""
    path = _locate(task)
    if path.is_dir() and not (path / TASK_FILE).exists():
        first = find_tasks(task)[0]
        raise InputError(f"{task} is a suite. Name one of its tasks, such as {Path(task, first.name)}.")
    if path.is_file() and path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{task} is not a task. Give a folder that holds a {TASK_FILE}.")
    path = path if path.is_file() else path / TASK_FILE
    file = YamlFile.read(path)
    file.refuse_newer(FORMAT)
    folder = path.absolute().parent.resolve()
    if not (folder / BASE_FILE).exists():
        return _Loader(folder, file).task()
    whole, app = expand(folder)
    return replace(_Loader(whole, file).task(), sources=(folder, app))


def _locate(name: str | os.PathLike[str]) -> Path:
    name = verified(name)
    if os.path.exists(name):  # noqa: PTH110 - Path.exists raises on a name that is too long.
        return Path(name)
    shipped = {
        path.relative_to(SUITES).as_posix(): path
        for file in SUITES.glob(f"*/*/{TASK_FILE}")
        for path in file.parents[:2]
    }
    wanted = Path(name).as_posix()
    if wanted in shipped:
        return shipped[wanted]
    suite, slash, _ = wanted.partition("/")
    names = [one for one in shipped if one.startswith(f"{suite}/")] or [one for one in shipped if "/" not in one]
    hint = nearest(wanted, names) if names and (suite in shipped or not slash) else "Check the path."
    raise InputError(f"{name} does not exist, and is no shipped suite or task. {hint}")


class _Loader:
    def __init__(self, folder: Path, file: YamlFile) -> None:
        self._folder, self._file = folder, file
        self._spec = file.validate(TaskSpec, context=folder)
        self._step_calls: dict[str, tuple[BoundCheck, ...]] = {}

    def task(self) -> Task:
        spec, error = self._spec, self._file.error
        if (spec.rulebook, spec.family) not in RULEBOOKS:
            if spec.family:
                raise error(["family"], "family goes with the gated rulebook alone. Remove it.")
            raise error(["rulebook"], "gated has three formulas. Add family: brief, redesign or fix.")
        for name, render in spec.renders.items():
            self._check_render(name, render or Render())
        for key, entries in (("items", spec.items), ("broken", spec.broken)):
            ids = [entry.id for entry in entries]
            for index, id in enumerate(ids):
                if id in ids[:index]:
                    raise error([key, index, "id"], f"the id {id!r} is used twice. Give each its own.")
        items = tuple(self._item(item, ("items", index)) for index, item in enumerate(spec.items))
        if not any(item.terms.weight for item in items):
            raise error(["items"], "every weight is 0. Give at least one item a weight.")
        ids = [item.id for item in items]
        for index, broken in enumerate(spec.broken):
            for id in (id for id in broken.loses if id not in ids):
                raise error(["broken", index, "loses"], f"there is no item {id!r}. {nearest(id, ids)}")
        return Task(self._folder, spec, items, self._dependencies(), self._step_calls)

    def _dependencies(self) -> DependencySet | None:
        name = self._spec.answer.dependencies
        try:
            return DependencySet.find(name, self._folder) if name else None
        except InputError as error:
            raise self._file.error(["answer", "dependencies"], str(error)) from None

    def _check_render(self, name: str, render: Render) -> None:
        at, suffix = ("renders", name), PurePosixPath(name).suffix.lower()
        if PurePosixPath(name).parts[0] not in ("input", "hidden"):
            raise self._file.error(at, f"{name} must lie in input/ or hidden/.")
        for key, source in (("page", render.page), ("copy", render.copy_of), ("zip", render.zip_of)):
            if source and not (self._folder / source).exists():
                raise self._file.error((*at, key), f"{source} does not exist. {self._hint(source)}")
        if render.copy_of or render.zip_of:
            return
        if suffix not in (*PICTURES, *VIDEOS, ".pdf"):
            kinds = ", ".join((*PICTURES, *VIDEOS, ".pdf"))
            raise self._file.error(at, f"{name} cannot be rendered. End it in one of {kinds}, or give copy or zip.")
        if (suffix in VIDEOS) != bool(render.film):
            raise self._file.error(at, "a video needs film, a list of shots, and nothing else takes that.")
        if not render.page and not (self._folder / "solution").is_dir():
            raise self._file.error(at, f"{name} shows the solution, and there is no solution/. Add it, or give page.")
        self._refuse_checks(render.steps, (*at, "steps"))

    def _item(self, item: ItemSpec, at: Place) -> Item:
        for index, step in enumerate(item.journey or ()):
            self._check_paths(step, (*at, "journey", index))
            if step.checks:
                calls = step.check if isinstance(step.check, tuple) else step.check_screen or ()
                self._step_calls[digest(step.written())] = self._calls(calls, (*at, "journey", index, step.verb))
        self._refuse_checks(item.steps, (*at, "steps"))
        shared = self._calls(item.checks, (*at, "checks"))
        checks: list[tuple[State, BoundCheck]] = []
        journeys: list[State] = []
        shown: list[State] = []
        question = self._question(item, (*at, "judge"))
        for index, own in enumerate(item.states or [StateSpec()]):
            self._refuse_checks(own.steps, (*at, "states", index, "steps"))
            steps = (*(item.steps or ()), *(own.steps or ()), *(item.journey or ()))
            said = {key: value for one in (item, own) for key, value in one if value is not None} | {"steps": steps}
            if item.journey:
                said.setdefault("viewport", self._spec.viewports[:1])
                journeys += self._states(said, None)
            if question and question.operate:
                said.setdefault("viewport", self._spec.viewports[:1])
            if question and not question.read:
                shown += self._states(said, None)
            for call in (*shared, *self._calls(own.checks, (*at, "states", index, "checks"))):
                states = list(self._states(said, call))
                checks += [(state, call) for state in (states if needs_page(call.check) else states[:1])]
        if self._spec.answer.page is None and (journeys or shown or any(needs_page(call.check) for _, call in checks)):
            raise self._file.error(at, f"the item {item.id} needs a page, and answer has page: null.")
        terms = self._terms(item, [call for _, call in checks], at)
        return Item(item.id, terms, tuple(checks), tuple(journeys), question, tuple(shown))

    def _question(self, item: ItemSpec, at: Place) -> Question | None:
        question = Question(confirm=item.judge) if isinstance(item.judge, str) else item.judge
        if question and question.improves and not (self._folder / "start").is_dir():
            raise self._file.error(at, "improves compares the answer with start/. Add that folder.")
        if question and question.confirm and not question.read and self._spec.answer.page is None:
            return Question(confirm=question.confirm, read=("**/*",))
        return question

    def _states(self, said: dict[str, Any], call: BoundCheck | None) -> Iterator[State]:
        """The page states to run a check in.

        A check against a render uses that render's state, unless its item overrides it.
        """
        viewports = [Viewport.parse(text) for text in self._spec.viewports]
        base = State(viewports[0])
        for design in call.designs.values() if call else ():
            render = self._spec.renders.get(design.file) or Render()
            if design.file in self._spec.renders and design.file.lower().endswith(PICTURES) and not render.copy_of:
                base = render_state(self._spec, render)
                base = replace(base, route=None, steps=()) if render.page else base
                viewports = [base.viewport]
        for viewport, route, scheme in itertools.product(
            map(Viewport.parse, said["viewport"]) if "viewport" in said else viewports,
            said.get("route", [None if said["steps"] else base.route]),
            said.get("scheme", [base.scheme]),
        ):
            yield State(viewport, route, scheme, said["steps"] or base.steps, said.get("screen", base.screen))

    def _calls(self, calls: Sequence[CheckCall], at: Place) -> tuple[BoundCheck, ...]:
        return tuple(self._call(call, (*at, index)) for index, call in enumerate(calls))

    def _call(self, written: CheckCall, at: Place) -> BoundCheck:
        id, given = (written, None) if isinstance(written, str) else next(iter(written.items()))
        try:
            check = find_check(id)
        except InputError as error:
            raise self._file.error(at, str(error)) from None
        model = written_options(check)
        if given is None and (needed := [name for name, field in model.model_fields.items() if field.is_required()]):
            raise self._file.error(at, f"{id} needs {needed[0]!r}. Write it like {id}: {{{needed[0]}: ...}}.")
        call = BoundCheck(check, model() if given is None else self._file.validate(model, (*at, id)))
        for name, path in {**call.paths, **{name: design.file for name, design in call.designs.items()}}.items():
            if not self._has(path):
                raise self._file.error((*at, id, name), f"{path} is not in the task. {self._hint(path)}")
        return call

    def _refuse_checks(self, steps: Sequence[Step] | None, at: Place) -> None:
        for index, step in enumerate(steps or ()):
            self._check_paths(step, (*at, index))
            if step.checks:
                raise self._file.error((*at, index), "steps only reach a state. Put checks in checks, or in a journey.")

    def _check_paths(self, step: Step, at: Place) -> None:
        """Only these folders count towards the task's hash."""
        for path in step.paths:
            if Path(os.path.normpath(path)).parts[0] not in ("input", "hidden"):
                raise self._file.error(at, f"{path} must lie in input/ or hidden/.")

    def _terms(self, item: ItemSpec, calls: Sequence[BoundCheck], at: Place) -> Terms:
        name = self._spec.rulebook
        parts = RULEBOOKS[name, self._spec.family].parts
        if name == "subtractive" and item.penalty is None:
            raise self._file.error(at, f"under subtractive, the item {item.id} needs penalty: 0.1, 0.2, 0.3 or fatal.")
        if parts and item.part is None:
            raise self._file.error(at, f"under {name}, the item {item.id} needs a part: {', '.join(parts)}.")
        if parts and item.part not in parts:
            raise self._file.error((*at, "part"), f"{name} has no part {item.part!r}. {nearest(str(item.part), parts)}")
        if parts and item.part == "look" and item.penalty is None:
            raise self._file.error(at, f"the item {item.id} needs a penalty: the share of the look that it can take.")
        worst = min((call.check.severity for call in calls), key=lambda one: one.rank, default=Severity.SEVERE)
        penalty = FATAL if item.penalty == "fatal" else item.penalty or 0
        return Terms(item.weight, penalty, item.part or "", item.severity or worst)

    def _has(self, path: str) -> bool:
        for name, render in self._spec.renders.items():
            if render and render.copy_of and PurePosixPath(path).is_relative_to(name):
                return (self._folder / render.copy_of / PurePosixPath(path).relative_to(name)).exists()
        return path in self._spec.renders or os.path.exists(self._folder / path)  # noqa: PTH110

    def _hint(self, path: str) -> str:
        files = (file for depth in ("*/*", "*/*/*") for file in self._folder.glob(depth))
        hint = nearest(path, [*self._spec.renders, *(file.relative_to(self._folder).as_posix() for file in files)])
        return hint if hint.startswith("Did") else "Add the file, or declare it under renders."
