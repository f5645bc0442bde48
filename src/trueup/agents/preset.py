"""Presets: how to call an agent program and parse its output. Each is a YAML file in `presets/`."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from trueup.agents.config import AgentConfig
from trueup.storage.yaml_files import read_yaml

_PRESETS = Path(__file__).with_name("presets")
_LONGEST_PROMPT = 100_000
"""One argument holds 128 kB."""

Words = tuple[str, ...]


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class UsageFields(_Model):
    """Either JSON lines that match `event`, with the fields to add up, or text that matches `line`.

    In a field's path, `*` stands for every key, and a leading `-` subtracts.
    """

    event: dict[str, str] | None = None
    input_tokens: Words = ()
    output_tokens: Words = ()
    cost: Words = ()
    guessed: dict[str, str] = {}
    """Fields, and the value by which each says that the cost is a guess."""
    last: bool = False
    """The last event holds the totals."""
    line: str | None = None


class Log(_Model):
    """Where a program records its steps."""

    format: Literal["aider", "claude-code", "codex", "gemini", "opencode"]
    files: Words = ()
    """Patterns that start with home/ or workspace/. With none, the log is its standard output."""


class ToolFile(_Model):
    """A JSON file in the program's home that switches tools off."""

    file: str
    field: str
    form: Literal["list", "switches"]

    def text(self, tools: Sequence[str], others: Mapping[str, Any]) -> str:
        """The file's JSON text. `others` are further settings, under other top-level keys."""
        value: Any = list(tools) if self.form == "list" else dict.fromkeys(tools, False)
        for key in reversed(self.field.split(".")):
            value = {key: value}
        return json.dumps({**others, **value})


class ProviderAccess(_Model):
    key: str
    addresses: Words = ()
    host: str


class Preset(_Model):
    program: str
    arguments: Words = ()
    model: Words = ()
    setting: Words = ()
    disable: Words = ()
    """With {tool} it is repeated for each; {tools} is all of them, with commas."""
    disable_in: ToolFile | None = None
    web_tools: Words = ()
    """Always off: they run at the provider, and so would reach the web past the sandbox."""
    edit: Words = ()
    anchor: str | None = None
    """An empty file at the top of the workspace, handed over with those to edit."""
    show: Words = ()
    prompt: Words = ()
    """With none, the instruction goes to standard input."""
    skills: str | None = None
    variables: dict[str, str] = {}
    """In a value, {home} is the program's home folder."""
    providers: Words = ()
    relayed: dict[str, str] = {}
    """The providers that it can reach through trueup's relay, each with the address that it would use by itself."""
    env: Words = ()
    """Further keys, which are passed on if they are set."""
    key_aliases: dict[str, str] = {}
    """For a provider's key, the variable that the program reads it from."""
    key_settings: dict[str, dict[str, Any]] = {}
    """For a key, what the file of `disable_in` must hold for the program to use it."""
    address: Words = ()
    """Arguments that name another server, for a program that reads no variable for it."""
    credentials: Words = ()
    """The files of the user's saved login. They are copied in only with `login`."""
    hosts: Words = ()
    """What a saved login needs to reach."""
    usage: UsageFields
    log: Log | None = None
    interrupt: bool = False
    """It reports its totals on Ctrl-C, and so gets that when its time is up."""
    failure: dict[str, str | bool] | None = None
    failure_line: str | None = None

    def identity(self) -> dict[str, Any]:
        """What the fingerprint covers. How a key reaches the program does not change what it does."""
        apart = {"key_aliases", "key_settings", "address", "relayed", "log", "interrupt"}
        return self.model_dump(mode="json", exclude_defaults=True, exclude=apart)

    def tools_off(self, config: AgentConfig) -> list[str]:
        return list(dict.fromkeys((*self.web_tools, *config.disabled_tools)))

    def words(
        self, config: AgentConfig, prompt: str, edit: Iterable[str], show: Iterable[str], address: str | None = None
    ) -> list[str]:
        """The arguments that follow the program's name on its command line."""
        words = [*self.arguments, *(_filled(self.model, model=config.model) if config.model else ())]
        words += _filled(self.address, address=address) if address else []
        for name, value in config.settings.items():
            is_switch = value is True and self.setting == ("--{name}={value}",)
            text = value if isinstance(value, str) else json.dumps(value)
            words += [f"--{name}"] if is_switch else _filled(self.setting, name=name, value=text)
        tools = self.tools_off(config)
        for tool in tools if "{tool}" in "".join(self.disable) else tools[:1]:
            words += _filled(self.disable, tool=tool, tools=",".join(tools))
        for form, files in ((self.edit, [*edit, *filter(None, [self.anchor])]), (self.show, show)):
            words += [word for file in (files if form else ()) for word in _filled(form, file=file)]
        fits = len(prompt.encode()) <= _LONGEST_PROMPT and "\0" not in prompt
        return [*words, *_filled(self.prompt, prompt=prompt if fits else "Read instruction.md, and do what it asks.")]


COMMAND = Preset(
    program="/bin/sh",
    skills=".agents/skills",
    usage=UsageFields(
        event={"type": "usage"}, input_tokens=("input_tokens",), output_tokens=("output_tokens",), cost=("cost",)
    ),
)
"""What any `--command` can count on."""


def preset_names() -> list[str]:
    return sorted(path.stem for path in _PRESETS.glob("*.yaml"))


@cache
def load_preset(name: str) -> Preset:
    return read_yaml(_PRESETS / f"{name}.yaml", Preset)


@cache
def providers() -> dict[str, ProviderAccess]:
    return read_yaml(Path(__file__).with_name("providers.yaml"), dict[str, ProviderAccess])


def _filled(form: Words, **values: str) -> list[str]:
    """Fill the placeholders in one pass, so that braces in a prompt stay as they are."""
    return [re.sub(r"\{(\w+)\}", lambda found: values[found[1]], word) for word in form]
