"""Finding and reading base apps. Every mistake in `app.yaml` is refused here, with its line."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from trueup.authoring.generate.styles import Styles
from trueup.authoring.generate.trees import Tree, edited, in_workspace, read_tree, tree_hash
from trueup.core.errors import InputError, nearest
from trueup.journeys.steps import Call, Journey, Step
from trueup.storage.yaml_files import YamlFile
from trueup.tasks.spec import Edit, Model, Name

APP_FILE = "app.yaml"
SHIPPED = Path(__file__).resolve().parents[1] / "apps"
_FORMAT = 1
_NOT_SOURCES = re.compile(r"app\.yaml$|dist/|package-lock\.json$|yarn\.lock$|pnpm-lock\.yaml$|tsconfig\.|(.*/)?\.")
"""Dot files are left behind too: `.env` may hold a secret."""
_AFRESH = (*(Step(call=Call(function=f"{area}Storage.clear")) for area in ("local", "session")), Step(goto="/"))

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Key = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,60}$")]


class Rule(Model):
    says: Text
    """One sentence of a requirement."""
    steps: Journey
    """What verifies it. They go on from the rule before."""


class Behaviour(Model):
    rules: tuple[Rule, ...] = ()
    only_steps: Journey | None = Field(default=None, alias="steps")
    only_requirement: Text | None = Field(default=None, alias="requirement")
    """With `steps`, the short form for one rule, or for none."""
    more_cases: tuple[Journey, ...] = Field(default=(), alias="cases")
    """The same behaviour with other values, each on a fresh page."""
    optional: bool = False
    """A brief may leave it out."""

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if bool(self.rules) == bool(self.only_steps) or (self.rules and self.only_requirement):
            raise ValueError("a journey takes either rules, or steps with a requirement")
        return self

    @property
    def requirement(self) -> str | None:
        """What the steps verify, as a brief asks for it."""
        return self.only_requirement or " ".join(rule.says for rule in self.rules) or None

    @property
    def cases(self) -> list[tuple[Step, ...]]:
        return [self.only_steps or tuple(step for rule in self.rules for step in rule.steps), *self.more_cases]

    @property
    def steps(self) -> tuple[Step, ...]:
        """All cases as one journey, so that an answer which knows only some of them earns nothing."""
        return tuple(step for case in self.cases for step in (*_AFRESH, *case))[len(_AFRESH) :]


class PlantedBug(Model):
    """A bug to plant, or a feature to remove."""

    report: Text
    breaks: tuple[str, ...] = Field(min_length=1)
    edits: tuple[Edit, ...] = Field(min_length=1)
    kind: Text | None = None


class Look(Model):
    """One design of the app."""

    tone: Text
    brief: Text
    design: tuple[Text, ...] = ()
    theme: dict[Key, Text] = Field(default={})
    """Variables of the `@theme` block, without their dashes."""
    classes: dict[Text, str] = Field(default={})
    """Tailwind classes, and those that take their place."""
    edits: tuple[Edit, ...] = ()

    def restyled(self, fault: PlantedBug) -> PlantedBug:
        """The fault with this look's classes in its edits, so that they still apply."""

        def swapped(file: str, text: str | None) -> str | None:
            return text and Styles({file: text.encode()}).with_swapped(self.classes).tree[file].decode()

        edits = (
            edit.model_copy(update={key: swapped(edit.file, getattr(edit, key)) for key in ("find", "replace")})
            for edit in fault.edits
        )
        return fault.model_copy(update={"edits": tuple(edits)})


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
    looks: dict[Key, Look] = Field(default={}, max_length=10)
    journeys: dict[Key, Behaviour] = Field(min_length=1, max_length=40)
    bugs: dict[Key, PlantedBug] = Field(default={}, max_length=40)
    features: dict[Key, PlantedBug] = Field(default={}, max_length=40)


@dataclass(frozen=True, eq=False)
class App:
    name: str
    spec: AppSpec = field(repr=False)
    tree: Tree = field(repr=False)
    """Its sources, in the pinned workspace."""
    look: str = ""

    @property
    def label(self) -> str:
        return f"{self.name}-{self.look}" if self.look else self.name

    def looks(self) -> list["App"]:
        """The app in each of its looks, or as it is if it has none."""
        return [self.in_look(id) for id in self.spec.looks] or [self]

    def in_look(self, id: str) -> "App":
        look, spec = self.spec.looks[id], self.spec
        styles = Styles(edited(self.tree, look.edits))
        unused = dict(look.classes)
        styles.with_classes(lambda _, utility: unused.pop(utility, None))
        if unused:
            raise InputError(f"the app has no class {min(unused)}. Give it without variants such as md:.")
        changes = {
            "tone": look.tone,
            "brief": spec.brief and f"{spec.brief}\n\n{look.brief}",
            "design": look.design + spec.design,
            "looks": {},
            "bugs": {id: look.restyled(bug) for id, bug in spec.bugs.items()},
            "features": {id: look.restyled(feature) for id, feature in spec.features.items()},
        }
        tree = styles.with_swapped(look.classes).with_theme(look.theme).tree
        return replace(self, spec=spec.model_copy(update=changes), tree=tree, look=id)

    @property
    def given(self) -> Tree:
        return {name: content for name, content in self.tree.items() if any(_under(name, g) for g in self.spec.given)}

    @property
    def testids(self) -> set[str]:
        """The test ids that the app's journeys use."""
        return set(test_ids([step.written() for one in self.spec.journeys.values() for step in one.steps]))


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
    looks = []
    for id in spec.looks:
        try:
            looks.append(app.in_look(id))
        except InputError as error:
            raise file.error(["looks", id], str(error)) from None
    for styled in looks or [app]:
        for group, faults in (("bugs", styled.spec.bugs), ("features", styled.spec.features)):
            for id, fault in faults.items():
                _check_fault(styled, group, id, fault, file)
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
            where = f"in the look {app.look}, " if app.look else ""
            raise file.error([group, id, "edits", index], f"{where}{error}") from None


def _check_journeys(spec: AppSpec, file: YamlFile) -> None:
    """Refuse a journey that uses a test id which the brief does not name, since no other page could pass it."""
    shared = [spec.brief, *(one.requirement for one in spec.journeys.values() if not one.optional)]
    for id, journey in spec.journeys.items():
        told = " ".join(filter(None, (*shared, journey.requirement)))
        for index, step in enumerate(journey.steps):
            at = ("journeys", id, "steps", index) if index < len(journey.only_steps or ()) else ("journeys", id)
            if step.checks:
                raise file.error(at, "an app's journey acts and expects. Remove the checks.")
            for name in test_ids(step.written()) if spec.brief and journey.requirement else ():
                if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", told):
                    raise file.error(at, f"no brief would name the test id {name!r}. Name it in the requirement.")


def test_ids(written: Any) -> Iterator[str]:
    if isinstance(written, dict):
        if isinstance(written.get("testid"), str):
            yield written["testid"]
        written = list(written.values())
    if isinstance(written, list | tuple):
        for value in written:
            yield from test_ids(value)


def _under(name: str, place: str) -> bool:
    return name == place or name.startswith(f"{place}/")
