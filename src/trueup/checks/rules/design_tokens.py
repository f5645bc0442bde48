import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from trueup.checks.partial_credit import Share, tallied
from trueup.checks.registry import check
from trueup.checks.rules.sources import Glob, find_files, no_file, read_code
from trueup.checks.structure.data import read_data
from trueup.core.color import Color
from trueup.core.errors import InputError
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict
from trueup.sandbox.project import Project
from trueup.storage.files import read_text

_REACH = 80
"""How many characters may lie between a token's name and its value."""


@check("design-tokens", version=1, severity=Severity.SEVERE)
def design_tokens(
    project: Project, *, tokens: Path, files: Glob = "tailwind.config.*", min: Share = 1, zero: Share = 0
) -> Verdict:
    """The `files`, or JSON files that they import, define each token of a JSON file by its name and value.

    The credit is the share of tokens that are defined.
    """
    wanted = list(_leaves(read_data(tokens), ()))
    if not wanted:
        raise InputError(f"{tokens} holds no tokens. Give names with values, in groups if you like.")
    found = find_files(project, files)
    if not found:
        return Verdict.decided(0, no_file(files))
    code = "\n".join(map(read_code, found.values()))
    imported = [
        path for path in find_files(project, "*.json").values() if re.search(rf"\b{re.escape(path.name)}\b", code)
    ]
    code = _plain("\n".join((code, *map(read_text, imported))))
    failures = [
        Finding(f"{files} does not define {'.'.join(names)} as {value}", expected=value)
        for names, value in wanted
        if not _defines(code, names[-1], value)
    ]
    return tallied(failures, len(wanted), min, zero)


def _leaves(data: Any, names: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each token's path and value, from plain nested values or from the Design Tokens format with its $value."""
    if isinstance(data, dict):
        own = next((key for key in ("$value", "value") if key in data and not isinstance(data[key], dict)), None)
        for key, value in [(None, data[own])] if own else data.items():
            if key is None or not key.startswith("$"):
                yield from _leaves(value, names if key is None else (*names, key))
    elif isinstance(data, list):
        yield from _leaves(data[0], names) if data else ()
    elif names and data is not None:
        yield names, str(data)


def _plain(code: str) -> str:
    """Normalise code to one spelling for each colour and length, and no quotes."""

    def color(found: re.Match[str]) -> str:
        parsed = Color.parse(found[0])
        return parsed.hex if parsed else found[0]

    code = re.sub(r"#[0-9a-f]{3,8}\b|\b(rgb|hsl)a?\([^()]*\)", color, code.lower())
    code = re.sub(r"(?<![\w.])(\d*\.?\d+)rem\b", lambda found: f"{float(found[1]) * 16:g}px", code)
    return re.sub(r"\s*,\s*", ",", " ".join(re.sub(r"[\"'`]", "", code).split()))


def _defines(code: str, name: str, value: str) -> bool:
    between = rf"\s*:\s*(?:\[\s*|\{{[^{{}}]{{0,{_REACH}}}?(?:value|default)\s*:\s*\[?\s*)?"
    # A name may be written in camel case or with dashes.
    words = "[-_]?".join(map(re.escape, re.findall(r"[a-z0-9.]+", re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name).lower())))
    return bool(re.search(rf"(?<![a-z0-9.]){words}{between}{re.escape(_plain(value))}(?:px)?(?![\w.])", code))
