"""The variables, credential files and hosts that an agent program is granted."""

import os
import re
import ssl
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from secrets import token_hex

from trueup.agents import secrets
from trueup.agents.config import SECRET_NAME, AgentConfig
from trueup.agents.model_relay import Upstream
from trueup.agents.preset import Preset, providers
from trueup.agents.secrets import Secrets
from trueup.core.errors import InputError
from trueup.sandbox.proxy import Host
from trueup.storage.files import decode, read_bytes, write_whole

_NETWORK_SETTINGS = re.compile(r"(?i)(https?|all|no)_proxy|SSL_CERT_FILE|NODE_EXTRA_CA_CERTS")


@dataclass(frozen=True)
class Access:
    env: dict[str, str] = field(repr=False)
    credentials: tuple[Path, ...]
    hosts: tuple[Host, ...]
    secrets: Secrets
    address: str | None = None
    """The server that stands in for the provider's own."""
    upstreams: tuple[Upstream, ...] = ()
    """The providers that are reached through a relay. For their keys, `env` holds stand-ins."""

    def furnish(self, home: Path) -> list[Path]:
        """Copy credential files from the user's home into `home`, so that the agent cannot harm the originals.

        Returns the credential files that lie outside the user's home.
        """
        own = [file for file in self.credentials if file.is_relative_to(Path.home())]
        for file in own:
            write_whole(copy := home / file.relative_to(Path.home()), read_bytes(file))
            copy.chmod(0o600)
        return [file for file in self.credentials if file not in own]


def access_for(config: AgentConfig, preset: Preset) -> Access:
    """Work out what an agent may access. A preset gets its API keys, or with `login` the user's saved login instead.

    Where a relay can hold a key, the program gets a stand-in, unless the user has granted that key by name.
    """
    written = dict(entry.split("=", 1) for entry in config.env if "=" in entry)
    given, used = {**os.environ, **written}, {name: providers()[name] for name in _providers(config, preset)}
    keys = [*preset.env, *(provider.key for provider in used.values())]
    optional = [*(() if config.login else keys), *(name for provider in used.values() for name in provider.addresses)]
    passed = {name: os.environ[name] for name in optional if os.environ.get(name, "").strip()}
    for name in (entry for entry in config.env if "=" not in entry):
        if name not in os.environ:
            raise InputError(f"The agent {config.name} is granted the variable {name}, which is not set. Export it.")
        passed[name] = os.environ[name]
    env = preset.variables | passed | written
    env = {alias: env[name] for name, alias in preset.key_aliases.items() if name in env} | env
    files = [*map(config.path, config.credentials), *(_login_files(config, preset) if config.login else ())]
    has_key = any(SECRET_NAME.search(name) and value for name, value in env.items())
    if preset.providers and not (has_key or files or config.hosts):
        raise InputError(_how_to_log_in(config, preset, keys))
    hosts, address, upstreams = [*(preset.hosts if files else ()), *config.hosts], None, []
    for name, provider in used.items():
        addresses = [given[variable] for variable in provider.addresses if given.get(variable)]
        held = [key for key in (provider.key, *preset.env) if env.get(key)]
        if held and name in preset.relayed and not any(key in config.env for key in held):
            stand_ins = {key: f"stand-in-{token_hex(16)}" for key in held}
            real = {stand_ins[key]: env[key].strip() for key in held}
            upstreams.append(Upstream(_url(next(iter(addresses), preset.relayed[name])), provider.addresses, real))
            env |= stand_ins
        else:
            hosts, address = [*hosts, *(addresses or [provider.host])], next(iter(addresses), address)
    found = secrets.in_variables(passed) | secrets.in_variables(written, are_written=True)
    found |= secrets.keys_in("\n".join(own_network().values()))
    for file in files:
        found |= secrets.in_credential_file(decode(read_bytes(file)))
    found |= Secrets(frozenset(stand_in for upstream in upstreams for stand_in in upstream.keys))
    allowed = tuple(dict.fromkeys(map(Host.parse, hosts)))
    return Access(env, tuple(dict.fromkeys(files)), allowed, found, address, tuple(upstreams))


def certificates() -> tuple[list[Path], dict[str, str]]:
    """The system's trusted certificates, without the private keys that lie beside them."""
    found = ssl.get_default_verify_paths()
    bundles = [Path(name) for name in (found.cafile, "/etc/ssl/certs/ca-certificates.crt") if name]
    bundle = next((str(path.resolve()) for path in bundles if path.is_file()), None)
    names = ("SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")
    return ([Path(bundle)], dict.fromkeys(names, bundle)) if bundle else ([], {})


def own_network() -> dict[str, str]:
    """The user's network variables, which a program needs when there is no sandbox and so no proxy of trueup's."""
    return {name: value for name, value in os.environ.items() if _NETWORK_SETTINGS.fullmatch(name)}


def _url(address: str) -> str:
    if not re.match(r"https?://", address.strip()):
        raise InputError("The address of a model's server starts with http:// or https://. Correct its variable.")
    return address.strip()


def _login_files(config: AgentConfig, preset: Preset) -> list[Path]:
    if files := [file for file in map(config.path, preset.credentials) if file.is_file()]:
        return files
    raise InputError(
        f"The agent {config.name} is to use your login, and there is none in {' or '.join(preset.credentials)}. "
        f"Log in with `{preset.program}`, or use a key in its place."
    )


def _how_to_log_in(config: AgentConfig, preset: Preset, keys: list[str]) -> str:
    if len(keys) == len(preset.env):
        keys = [*keys, *(providers()[name].key for name in preset.providers)]
    lines = [f"The agent {config.name} has no key. Export {' or '.join(reversed(keys))}."]
    if preset.credentials:
        files = " and ".join(preset.credentials)
        lines.append(f"Or add --login (in a configuration, `login: true`) to copy {files} into each trial.")
    return "\n".join([*lines, "For another provider, grant its host with --allow-host, and any key with --env."])


def _providers(config: AgentConfig, preset: Preset) -> Iterator[str]:
    """The provider that the model's name starts with, or else each of the preset's providers whose key is set."""
    prefix = (config.model or "").partition("/")[0]
    for name in [prefix] if prefix in preset.providers else preset.providers:
        if name == prefix or len(preset.providers) == 1 or os.environ.get(providers()[name].key):
            yield name
