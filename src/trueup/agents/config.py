"""AgentConfig: the named settings that define one entry of a leaderboard."""

import os
import re
import shlex
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

FORMAT = 1
SECRET_NAME = re.compile(r"(?i)(KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS?)(_|$)")
_IDENTITY = ("harness", "version", "model", "command", "settings", "disabled_tools", "timeout")


def _name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9]([A-Za-z0-9._+-]{0,78}[A-Za-z0-9_+-])?", text):
        raise ValueError(f"{text!r} cannot name an agent. Use up to 80 letters, digits, dots and dashes")
    return text


def _variable(text: str) -> str:
    name, is_set, _ = text.partition("=")
    if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) or "\0" in text:
        raise ValueError(f"{name!r} is no variable's name. Write NAME to pass one on, or NAME=VALUE to set it")
    if is_set and SECRET_NAME.search(name):
        raise ValueError(f"the value of {name} is a key, and does not belong here. Export it, and give only its name")
    return text


def _listed(given: Any) -> Any:
    return [given] if isinstance(given, str) else given or ()


Name = Annotated[str, AfterValidator(_name)]
Word = Annotated[str, Field(min_length=1, pattern=r"^[^\x00]*$")]
Words = Annotated[tuple[Word, ...], BeforeValidator(_listed)]


class AgentConfig(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False)

    format: Literal[1] = 1
    name: Name = "agent"
    harness: str = "command"
    """A preset, or command, model, build, solution, noop or submissions."""
    version: Word | None = None
    """The harness's version. A preset's program must report it."""
    model: Word | None = None
    command: Word | None = None
    """A shell line, for the harness `command`."""
    settings: dict[str, bool | int | float | str] = {}
    disabled_tools: Words = ()
    skills: Words = ()
    """Folders that each hold a SKILL.md."""
    timeout: float = Field(default=1800, gt=0, le=7 * 86400)
    """Seconds for one attempt."""
    look: bool = False
    """Give an agent program a browser, and trueup's compare, audit and inspect."""
    env: Annotated[tuple[Annotated[str, AfterValidator(_variable)], ...], BeforeValidator(_listed)] = ()
    """NAME passes a variable on, and NAME=VALUE sets one."""
    login: bool = False
    """Give a preset the user's saved login, in the place of a key."""
    credentials: Words = ()
    """Files to hand over, such as ~/.codex/auth.json."""
    hosts: Words = ()
    """All that the agent can reach: HOST, HOST:PORT or *.HOST."""
    read: Words = ()
    """Further files and folders that it may read."""
    folder: Word | None = None
    """Where relative paths start. For the harness `submissions`, where the pages are."""

    def path(self, name: str) -> Path:
        return Path(os.path.abspath(Path(self.folder or ".", os.path.expanduser(name))))  # noqa: PTH100, PTH111

    def text(self) -> str:
        """All free text that a run records of this configuration, to be searched for keys."""
        settings = (f"{name}={shlex.quote(value)}" for name, value in self.settings.items() if isinstance(value, str))
        variables = (f"{name}={shlex.quote(value)}" for name, _, value in (one.partition("=") for one in self.env))
        return "\n".join([self.command or "", self.model or "", *settings, *variables])

    def identity(self, contents: dict[str, str]) -> dict[str, Any]:
        """What the fingerprint covers. `contents` has a hash for each skill, script or folder of pages."""
        facts = self.model_dump(mode="json", include=set(_IDENTITY))
        variables = sorted(entry for entry in self.env if "=" in entry)
        facts |= {"look": True} if self.look else {}
        return facts | {"disabled_tools": sorted(self.disabled_tools), "env": variables, **contents}
