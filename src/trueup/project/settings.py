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


class ProjectFile(ProjectSettings):
    format: Literal[1] = 1
    server: Server | None = None
    root: str | None = None
    """The folder of a static site, in place of a server."""
    baseline: str | None = None
    routes: Annotated[
        list[Annotated[Route, BeforeValidator(lambda value: {"path": value} if isinstance(value, str) else value)]],
        Field(min_length=1),
    ]

    def settled_routes(self) -> list[Route]:
        """Each route, with the file's settings where it has none of its own. Thresholds and headers add up."""
        routes = []
        for route in self.routes:
            shared = {
                name: getattr(self, name) for name in ProjectSettings.model_fields if name not in route.model_fields_set
            }
            checks = {id: self.checks.get(id, {}) | route.checks.get(id, {}) for id in self.checks | route.checks}
            checks = {id: {key.replace("-", "_"): value for key, value in one.items()} for id, one in checks.items()}
            routes.append(
                route.model_copy(update={**shared, "checks": checks, "headers": self.headers | route.headers})
            )
        return routes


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
    if project.server and project.root:
        raise InputError(f"{path} has both [server] and root. Keep one.")
    if project.server and not re.match(r"(?i)https?://", project.server.url):
        raise InputError(f"{path}: server.url must start with http://, as in http://localhost:5173.")
    titles = [route.title for route in project.routes]
    if twice := next((title for title in titles if titles.count(title) > 1), None):
        raise InputError(f"{path} has the route {twice} twice. Give each a name of its own.")
    return project


def _explain(error: ValidationError) -> str:
    first = min(error.errors(), key=lambda one: one["type"] != "extra_forbidden")
    place = first["loc"]
    where = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in place).lstrip(".")
    if first["type"] == "extra_forbidden":
        table = ProjectFile if len(place) == 1 else Server if place[0] == "server" else Route
        if table is not ProjectFile and place[-1] in ("routes", "root", "baseline"):
            return f"{where} belongs at the top of the file, above every [table]."
        return f"there is no setting {where}. {nearest(str(place[-1]), table.model_fields)}"
    if first["type"] == "missing":
        return f"{where} is missing." + (' Add routes = ["/"].' if place == ("routes",) else "")
    return f"{where}: {first['msg']}."
