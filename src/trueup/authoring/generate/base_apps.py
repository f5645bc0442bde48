"""Finding and reading base apps. Every mistake in `app.yaml` is refused here, with its line."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from trueup.authoring.generate.trees import Tree, edited, in_workspace, read_tree, tree_hash
from trueup.core.errors import InputError, nearest
from trueup.journeys.steps import Journey
from trueup.storage.yaml_files import YamlFile
from trueup.tasks.spec import Edit, Model, Name

APP_FILE = "app.yaml"
SHIPPED = Path(__file__).resolve().parents[1] / "apps"
_FORMAT = 1
_NOT_SOURCES = re.compile(r"app\.yaml$|dist/|package-lock\.json$|yarn\.lock$|pnpm-lock\.yaml$|tsconfig\.|(.*/)?\.")
"""Dot files are left behind too: `.env` may hold a secret."""

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Key = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,60}$")]


class Behaviour(Model):
    steps: Journey
    requirement: Text | None = None
    """What the steps verify, as a brief would ask for it."""
    optional: bool = False
    """A brief may leave it out."""


class PlantedBug(Model):
    """A bug to plant, or a feature to remove."""

    report: Text
    breaks: tuple[str, ...] = Field(min_length=1)
    edits: tuple[Edit, ...] = Field(min_length=1)
    kind: Text | None = None


class AppSpec(Model):
    format: Annotated[Literal[1], BeforeValidator(lambda given: 1 if given == "1" else given)]
    title: Text
    industry: Text | None = None
    page_type: Text | None = None
    tone: Text | None = None
    brief: Text | None = None
    given: tuple[Name, ...] = ()
    required_copy: tuple[Text, ...] = Field(default=(), alias="copy")
    design: tuple[Text, ...] = ()
    journeys: dict[Key, Behaviour] = Field(min_length=1, max_length=40)
    bugs: dict[Key, PlantedBug] = Field(default={}, max_length=40)
    features: dict[Key, PlantedBug] = Field(default={}, max_length=40)


@dataclass(frozen=True, eq=False)
class App:
    name: str
    spec: AppSpec = field(repr=False)
    tree: Tree = field(repr=False)
    """Its sources, in the pinned workspace."""

    @property
    def given(self) -> Tree:
        return {name: content for name, content in self.tree.items() if any(_under(name, g) for g in self.spec.given)}

    @property
    def testids(self) -> set[str]:
        """The test ids that the app's journeys use."""
        return set(_test_ids([step.written() for one in self.spec.journeys.values() for step in one.steps]))


def find_apps(folder: Path) -> list[App]:
    """Load the app in a folder, or each app in a folder of them."""
    if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
        raise InputError(f"{folder} is no folder. Give an app's folder, or a folder of apps.")
    found = [folder] if (folder / APP_FILE).exists() else sorted(file.parent for file in folder.glob(f"*/{APP_FILE}"))
    if not found:
        raise InputError(
            f"{folder} holds no {APP_FILE}, nor does any folder in it.\n"
            f"Put one with a title and a journey beside the app's index.html. {SHIPPED / 'shop' / APP_FILE} shows how."
        )
    apps = [load_app(one) for one in found]
    seen: dict[str, Path] = {}
    for app, path in zip(apps, found, strict=True):
        for what, key in (("name", app.name), ("sources", tree_hash(app.tree))):
            if seen.setdefault(key, path) != path:
                raise InputError(f"{seen[key]} and {path} have the same {what}. Remove or change one.")
    return apps


def load_app(folder: Path) -> App:
    file = YamlFile.read(folder / APP_FILE)
    file.refuse_newer(_FORMAT)
    spec = file.validate(AppSpec)
    sources = {name: content for name, content in read_tree(folder).items() if not _NOT_SOURCES.match(name)}
    if "index.html" not in sources:
        raise InputError(f"{folder} has no index.html. A base app is a Vite project.")
    app = App(re.sub(r"\W+", "-", folder.resolve().name.lower()).strip("-")[:60] or "app", spec, in_workspace(sources))
    for index, given in enumerate(spec.given):
        if not any(_under(name, given) for name in sources):
            raise file.error(["given", index], f"the app has no file {given}. {nearest(given, sources)}")
    _check_journeys(spec, file)
    for group, faults in (("bugs", spec.bugs), ("features", spec.features)):
        for id, fault in faults.items():
            _check_fault(app, group, id, fault, file)
    return app


def _check_fault(app: App, group: str, id: str, fault: PlantedBug, file: YamlFile) -> None:
    journeys, tree = app.spec.journeys, app.tree
    for name in fault.breaks:
        if name not in journeys:
            raise file.error([group, id, "breaks"], f"there is no journey {name!r}. {nearest(name, journeys)}")
        if group == "features" and not journeys[name].requirement:
            raise file.error(["journeys", name], f"the feature {id} needs this to have a requirement. Add it.")
    for index, edit in enumerate(fault.edits):
        try:
            tree = edited(tree, [edit])
        except InputError as error:
            raise file.error([group, id, "edits", index], str(error)) from None


def _check_journeys(spec: AppSpec, file: YamlFile) -> None:
    """Refuse a journey that uses a test id which the brief does not name, since no other page could pass it."""
    shared = [spec.brief, *(one.requirement for one in spec.journeys.values() if not one.optional)]
    for id, journey in spec.journeys.items():
        told = " ".join(filter(None, (*shared, journey.requirement)))
        for index, step in enumerate(journey.steps):
            at = ("journeys", id, "steps", index)
            if step.checks:
                raise file.error(at, "an app's journey acts and expects. Remove the checks.")
            for name in _test_ids(step.written()) if spec.brief and journey.requirement else ():
                if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", told):
                    raise file.error(at, f"no brief would name the test id {name!r}. Name it in the requirement.")


def _test_ids(written: Any) -> Iterator[str]:
    if isinstance(written, dict):
        if isinstance(written.get("testid"), str):
            yield written["testid"]
        written = list(written.values())
    if isinstance(written, list | tuple):
        for value in written:
            yield from _test_ids(value)


def _under(name: str, place: str) -> bool:
    return name == place or name.startswith(f"{place}/")
