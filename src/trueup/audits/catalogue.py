"""The catalogue of checks, as Markdown. `python -m trueup.audits.catalogue > docs/checks.md` renews it."""

import inspect
import json
import sys
from collections.abc import Iterator
from itertools import groupby

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from trueup.audits.page_audit import GROUPS
from trueup.checks.registry import Check, check_ids, find_check

_OPENING = """# Checks

<!-- Made by `python -m trueup.audits.catalogue > docs/checks.md`. Edit the checks' docstrings, not this file. -->

[`trueup audit`](commands/audit.md) runs the groups floor, quality and honesty. A task can use any check.
A check's version rises whenever its results can change. Set an option with `--option CHECK.NAME=VALUE`, under
`[checks.CHECK]` in `trueup.toml`, or beside the check in `task.yaml`. To add one, see
[Writing a check](extending/checks.md).
"""


def catalogue() -> str:
    """Every built-in check, by group: those of an audit first."""
    outside = check_ids("outside")
    checks = [find_check(id) for id in check_ids() if id not in outside]
    checks.sort(
        key=lambda one: (GROUPS.index(_group(one)) if _group(one) in GROUPS else len(GROUPS), _group(one), one.id)
    )
    lines = [_OPENING]
    for group, members in groupby(checks, key=_group):
        lines += [
            f"## {group.capitalize()}",
            "",
            "| Check | Version | Severity | What it reports | Options |",
            "|---" * 5 + "|",
        ]
        lines += ["| " + " | ".join(cell.replace("|", "\\|") for cell in _cells(one)) + " |" for one in members]
        lines.append("")
    return "\n".join(lines)


def _group(check: Check) -> str:
    return check.function.__module__.split(".")[-2]


def _cells(check: Check) -> Iterator[str]:
    yield from (f"`{check.id}`", str(check.version), check.severity.value)
    yield " ".join((inspect.getdoc(check.function) or "").split())
    yield ", ".join(_option(name, field) for name, field in check.options.model_fields.items())


def _option(name: str, field: FieldInfo) -> str:
    if field.is_required():
        return f"`{name}` (required)"
    default = None if isinstance(field.default, BaseModel) else to_jsonable_python(field.default, fallback=str)
    return f"`{name}`" if default in (None, [], {}, "") else f"`{name}` = {json.dumps(default)}"


if __name__ == "__main__":
    sys.stdout.buffer.write(catalogue().encode())
