"""Resolve the agent that the user named into an Entrant: its configuration, implementation and fingerprint."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from trueup.agents.baselines import Noop, Solution
from trueup.agents.config import FORMAT, AgentConfig
from trueup.agents.preset import COMMAND, load_preset, preset_names
from trueup.agents.program import Program
from trueup.agents.protocol import Agent
from trueup.agents.secrets import Secrets, keys_in, random_words_in
from trueup.agents.submissions import Submissions
from trueup.core.contract import digest
from trueup.core.errors import InputError, nearest
from trueup.core.version import VERSION
from trueup.sandbox.confinement import isolation
from trueup.sandbox.proxy import Host
from trueup.storage.cache import cache_key
from trueup.storage.files import read_bytes
from trueup.storage.yaml_files import YamlFile
from trueup.tasks.rule_hashes import folder_hash

GRANTS = ("env", "credentials", "hosts", "read")
_TAKES = {
    "solution": (),
    "noop": (),
    "build": ("settings",),
    "model": ("model", "settings", "disabled_tools"),
    "submissions": ("model", "settings", "version"),
    "command": ("command", "model", "settings", "version", "disabled_tools", "skills", "look", *GRANTS),
}
_PRESETS_TAKE = _TAKES["command"][1:]
_FREE_TEXT = ("command", "model", "settings", "env")
_NEEDS = {"model": "model", "command": "command", "submissions": "folder"}


@dataclass(frozen=True)
class Entrant:
    config: AgentConfig
    agent: Agent
    identity: dict[str, Any] = field(repr=False)
    """The unredacted identity, which may hold keys. Only the result of `record` is stored or shown."""
    hosts: tuple[str, ...] = ()
    sandbox: str | None = None
    granted: Secrets = field(default_factory=Secrets)

    @cached_property
    def secrets(self) -> Secrets:
        """The secrets to redact from everything that is stored."""
        return self.granted | _written_in(self.config.text())

    @property
    def fingerprint(self) -> str:
        return self.fingerprint_of(self.identity)

    def fingerprint_of(self, identity: dict[str, Any]) -> str:
        """Hash an identity without its keys, so that none can be guessed from the hash and a run resumes with a new
        key.
        """
        return digest(_struck(identity, keys_in(self.config.text())))

    def record(self, identity: dict[str, Any]) -> dict[str, Any]:
        """An identity without this agent's secrets. A model's name stays readable, even if a variable holds it too."""
        model = _written_in(self.config.text()).strike_json(identity.get("model"))
        return _struck(identity, self.secrets) | {"model": model}


def _written_in(text: str) -> Secrets:
    return keys_in(text) | random_words_in(text)


def _struck(identity: dict[str, Any], secrets: Secrets) -> dict[str, Any]:
    return {name: secrets.strike_json(value) if name in _FREE_TEXT else value for name, value in identity.items()}


def has_login(config: AgentConfig) -> bool:
    """Whether it is a preset whose program saves a login."""
    return config.harness in preset_names() and bool(load_preset(config.harness).credentials)


def runs_program(config: AgentConfig) -> bool:
    return config.harness == "command" or config.harness not in _TAKES


def make_config(**given: Any) -> AgentConfig:
    try:
        config = AgentConfig(**given)
    except ValidationError as failure:
        error = failure.errors()[0]
        raise InputError(f"An agent's {error['loc'][0]}: {error['msg'].removeprefix('Value error, ')}.") from None
    if fault := _fault(config):
        raise InputError(fault[1])
    return config


def name_from(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9._+]+", "-", text)[:80].strip("-._+") or "agent"


def find_config(text: str) -> AgentConfig:
    """Read a configuration from HARNESS, HARNESS:MODEL, or the path of a file."""
    if text.lower().endswith((".yaml", ".yml", ".json")):
        return _read_config(Path(text))
    harness, _, model = text.partition(":")
    if harness in ("command", "submissions"):
        raise InputError(f"Use --{harness} for that, in the place of --agent {harness}.")
    name = name_from(_written_in(text).strike(model if harness == "model" else text))
    return make_config(name=name, harness=harness, model=model or None)


async def open_entrant(config: AgentConfig, hide: Sequence[Path]) -> Entrant:
    """Prepare the configured agent. `hide` lists the folders that it must not read: the suite and the run."""
    if runs_program(config):
        return await _open_program(config, hide)
    if config.harness == "submissions":
        pages = Submissions(config.path("."))
        return Entrant(config, pages, config.identity({"pages": folder_hash(pages.folder)}))
    identity = config.identity({"version": VERSION} if config.harness in ("build", "model") else {})
    return Entrant(config, _built_in(config), identity)


def _built_in(config: AgentConfig) -> Agent:
    if config.harness == "build":
        from trueup.agents.build import BuildAgent

        return BuildAgent(config)
    if config.harness == "model":
        from trueup.agents.model import ModelAgent

        return ModelAgent(config)
    return Solution() if config.harness == "solution" else Noop()


async def _open_program(config: AgentConfig, hide: Sequence[Path]) -> Entrant:
    sandbox, program = isolation(), Program(config, hide)
    contents = {f"skill {skill.name}": folder_hash(skill) for skill in program.skills}
    if program.preset is not COMMAND:
        contents |= {"version": await program.version(), "preset": digest(program.preset.identity())}
        if config.version not in (None, contents["version"]):
            wanted, found = f"{config.harness} {config.version}", contents["version"]
            raise InputError(f"{config.name} is pinned to {wanted}, and {found} is installed. Change either.")
    elif program.launch.script:
        contents["script"] = "sha256:" + cache_key(read_bytes(program.launch.script))
    if config.look:
        await program.check_page_tools()
    relayed = (Host.parse(upstream.url) for upstream in program.access.upstreams)
    hosts = tuple(dict.fromkeys(map(str, (*program.access.hosts, *relayed))))
    return Entrant(config, program, config.identity(contents), hosts, sandbox, program.secrets)


def _read_config(path: Path) -> AgentConfig:
    file = YamlFile.read(path)
    file.refuse_newer(FORMAT)
    given: Mapping[str, Any] = file.data if isinstance(file.data, dict) else {}
    config = file.validate(AgentConfig)
    if fault := _fault(config):
        raise file.error([fault[0]], fault[1])
    folder = path.absolute().parent / os.path.expanduser(config.folder or ".")  # noqa: PTH111
    name = config.name if "name" in given else name_from(path.stem)
    return config.model_copy(update={"name": name, "folder": str(folder)})


def _fault(config: AgentConfig) -> tuple[str, str] | None:
    """The first invalid setting and why it is invalid, or None.

    A setting that the harness ignores is invalid too, since it would still change the fingerprint.
    """
    harness, names = config.harness, [*_TAKES, *preset_names()]
    if harness not in names:
        return "harness", f"There is no agent named {harness!r}. {nearest(harness, names)}"
    if harness in _NEEDS and not (getattr(config, _NEEDS[harness]) or "").strip():
        example = ", as in --agent model:openai:gpt-6.1-terra" * (harness == "model")
        return "harness", f"The harness {harness} needs a {_NEEDS[harness]}{example}."
    if config.login and not has_login(config):
        return "login", f"The harness {harness} has no saved login to copy. Remove login."
    for key in _TAKES["command"]:
        if getattr(config, key) and key not in _TAKES.get(harness, _PRESETS_TAKE):
            return key, f"The harness {harness} takes no {key}. Remove it."
    return None
