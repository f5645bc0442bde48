"""Checks for optional dependencies, and the commands that install them.

The commands name the packages themselves and never trueup, whose name is on no index and could be taken by anyone.
"""

import re
from importlib import metadata
from importlib.util import find_spec

from trueup.core.errors import SystemFailure

_REQUIREMENT = re.compile(r"""(?P<whole>(?P<name>[\w.-]+)[^;]*)(;.*extra == ["'](?P<extra>[\w-]+)["'])?""")


def require(extra: str, module: str, purpose: str) -> None:
    """Raise SystemFailure if `module` is missing. `purpose` opens the message, as in "A judge"."""
    if find_spec(module) is None:
        raise SystemFailure(f"{purpose} needs the {extra} extra. Run: {install_command(extra)}")


def requirements() -> dict[str | None, dict[str, str]]:
    """By extra, each package's name and its requirement with versions. The default dependencies are under None."""
    try:
        lines = metadata.requires("trueup") or []
    except metadata.PackageNotFoundError:
        lines = []
    groups: dict[str | None, dict[str, str]] = {}
    for match in filter(None, map(_REQUIREMENT.match, lines)):
        groups.setdefault(match["extra"], {})[match["name"]] = match["whole"].strip()
    return groups


def install_command(extra: str) -> str:
    return _pip("install", list(requirements().get(extra, {}).values()), f".[{extra}]")


def reinstall_command(*prefixes: str) -> str:
    """The command that restores the default dependencies whose names start with one of these."""
    packages = [whole for name, whole in requirements().get(None, {}).items() if name.startswith(prefixes)]
    return _pip("install --force-reinstall", packages, ".")


def _pip(action: str, packages: list[str], checkout: str) -> str:
    """A pip command line. It uses double quotes, which work in every shell, that of Windows too."""
    if not packages:
        return f'python -m pip {action} "{checkout}" in trueup\'s folder'
    return " ".join((f"python -m pip {action}", *(f'"{package}"' for package in packages)))
