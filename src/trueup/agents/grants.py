"""The variables, credential files and hosts that an agent program is granted, and keeping them out of the results."""

import os
import re
import ssl
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from trueup.agents.config import SECRET_NAME, AgentConfig
from trueup.agents.preset import Preset, providers
from trueup.core.errors import InputError
from trueup.sandbox.proxy import Host
from trueup.storage.files import decode, read_bytes, write_whole

_SHORTEST_SECRET = 8
_TOKEN = re.compile(r"(?=[\w.~+/-]*\d)[\w.~+/-]{20,}", re.ASCII)
_NETWORK_SETTINGS = re.compile(r"(?i)(https?|all|no)_proxy|SSL_CERT_FILE|NODE_EXTRA_CA_CERTS")


@dataclass(frozen=True)
class Access:
    env: dict[str, str]
    credentials: tuple[Path, ...]
    hosts: tuple[Host, ...]

    def secrets(self) -> list[str]:
        """The longest first, since one may hold another."""
        found = {value for name, value in self.env.items() if SECRET_NAME.search(name)}
        found |= {token for file in self.credentials for token in _TOKEN.findall(decode(read_bytes(file)))}
        return sorted((one for one in found if len(one) >= _SHORTEST_SECRET), key=lambda one: (-len(one), one))

    def furnish(self, home: Path) -> list[Path]:
        """Copy in the credential files of the user's home, so that the agent cannot harm them. Gives the others."""
        own = [file for file in self.credentials if file.is_relative_to(Path.home())]
        for file in own:
            write_whole(copy := home / file.relative_to(Path.home()), read_bytes(file))
            copy.chmod(0o600)
        return [file for file in self.credentials if file not in own]


def access_for(config: AgentConfig, preset: Preset) -> Access:
    optional, hosts = list(preset.env), [*preset.hosts, *config.hosts]
    for name in _providers(config, preset):
        provider = providers()[name]
        optional += [provider.key, *provider.addresses]
        given = {**os.environ, **dict(entry.split("=", 1) for entry in config.env if "=" in entry)}
        hosts += [given[variable] for variable in provider.addresses if given.get(variable)] or [provider.host]
    env = preset.variables | {name: os.environ[name] for name in optional if os.environ.get(name)}
    for entry in config.env:
        name, is_set, value = entry.partition("=")
        if not is_set and name not in os.environ:
            raise InputError(f"The agent {config.name} is granted the variable {name}, which is not set. Export it.")
        env[name] = value if is_set else os.environ[name]
    files = [config.path(name) for name in config.credentials]
    for file in files:
        read_bytes(file, 1)
    files += [file for file in map(config.path, preset.credentials) if file.is_file()]
    return Access(env, tuple(dict.fromkeys(files)), tuple(dict.fromkeys(map(Host.parse, hosts))))


def certificates() -> tuple[list[Path], dict[str, str]]:
    """The system's trusted certificates, without the private keys that lie beside them."""
    found = ssl.get_default_verify_paths()
    bundles = [Path(name) for name in (found.cafile, "/etc/ssl/certs/ca-certificates.crt") if name]
    bundle = next((str(path.resolve()) for path in bundles if path.is_file()), None)
    names = ("SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")
    return ([Path(bundle)], dict.fromkeys(names, bundle)) if bundle else ([], {})


def own_network() -> dict[str, str]:
    """With no sandbox there is no proxy of ours, so the program needs the user's settings."""
    return {name: value for name, value in os.environ.items() if _NETWORK_SETTINGS.fullmatch(name)}


def _providers(config: AgentConfig, preset: Preset) -> Iterator[str]:
    """The one that the model's name starts with, or else each whose key is set."""
    prefix = (config.model or "").partition("/")[0]
    for name in [prefix] if prefix in preset.providers else preset.providers:
        if name == prefix or len(preset.providers) == 1 or os.environ.get(providers()[name].key):
            yield name
