"""`trueup.toml`: a project's server, routes, designs and thresholds."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from trueup.core.errors import InputError, nearest
from trueup.core.formats import refuse_newer
from trueup.storage.files import read_text

NAME = "trueup.toml"
Texts = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class _Table(BaseModel):
    model_config = ConfigDict(
        extra="forbid", alias_generator=lambda name: name.replace("_", "-"), populate_by_name=True
    )


class Server(_Table):
    url: str
    command: str | None = None
    """Run by the shell, in the file's folder. With none, the server must be running already."""
    timeout: float = Field(60, gt=0, allow_inf_nan=False)


class ProjectSettings(_Table):
    """What may be set for all routes, and again for one."""

    viewports: Texts = []
    only: Texts = []
    skip: Texts = []
    sweep: bool = False
    dark: bool = False
    brief: str | None = None
    sections: Texts = []
    checks: dict[str, dict[str, Any]] = {}
    min: float = Field(0.9, ge=0, le=1)
    ignore: Texts = []
    allow_hosts: Texts = []
    headers: dict[str, str] = {}
    storage_state: str | None = None
    clock: Literal["frozen", "real"] = "frozen"
    wait_for: str | None = None


class Route(ProjectSettings):
    path: str
    name: str | None = None
    design: Texts = []
    frame: Texts = []
    scale: float | None = None
    selector: str | None = None
    steps: str | None = None

    @property
    def title(self) -> str:
        return self.name or self.path


class Storybook(ProjectSettings):
    index: str
    """The `index.json` of a built Storybook."""


class ProjectFile(ProjectSettings):
    format: Literal[1] = 1
    server: Server | None = None
    root: str | None = None
    """The folder of a static site, in place of a server."""
    baseline: str | None = None
    references: str = "trueup-references"
    """The folder of approved looks."""
    storybook: Annotated[
        Storybook | None, BeforeValidator(lambda value: {"index": value} if isinstance(value, str) else value)
    ] = None
    routes: list[
        Annotated[Route, BeforeValidator(lambda value: {"path": value} if isinstance(value, str) else value)]
    ] = []

    def settled(self, route: Route) -> Route:
        """The route, with the file's settings where it has none of its own. Thresholds and headers add up."""
        shared = {
            name: getattr(self, name) for name in ProjectSettings.model_fields if name not in route.model_fields_set
        }
        checks = {id: self.checks.get(id, {}) | route.checks.get(id, {}) for id in self.checks | route.checks}
        checks = {id: {key.replace("-", "_"): value for key, value in one.items()} for id, one in checks.items()}
        return route.model_copy(update={**shared, "checks": checks, "headers": self.headers | route.headers})


_TABLES: dict[str, type[_Table]] = {"server": Server, "storybook": Storybook, "routes": Route}


def read_project(path: Path) -> ProjectFile:
    if not path.exists():
        raise InputError(f'{path} does not exist. Write one, such as:  root = "dist"  routes = ["/"]')
    try:
        data = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}.") from None
    refuse_newer(path, data, 1)
    try:
        project = ProjectFile.model_validate(data)
    except ValidationError as error:
        raise InputError(f"{path}: {_explain(error)}") from None
    if not project.routes and not project.storybook:
        raise InputError(f'{path}: routes is missing or empty. Add routes = ["/"].')
    if project.server and project.root:
        raise InputError(f"{path} has both [server] and root. Keep one.")
    if project.server and not re.match(r"(?i)https?://", project.server.url):
        raise InputError(f"{path}: server.url must start with http://, as in http://localhost:5173.")
    return project


def _explain(error: ValidationError) -> str:
    first = min(error.errors(), key=lambda one: one["type"] != "extra_forbidden")
    place = first["loc"]
    where = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in place).lstrip(".")
    if first["type"] == "extra_forbidden":
        table = ProjectFile if len(place) == 1 else _TABLES[str(place[0])]
        if table is not ProjectFile and place[-1] in ("routes", "root", "baseline", "references", "storybook"):
            return f"{where} belongs at the top of the file, above every [table]."
        return f"there is no setting {where}. {nearest(str(place[-1]), table.model_fields)}"
    if first["type"] == "missing":
        return f"{where} is missing."
    return f"{where}: {first['msg']}."
