"""`--verbose`, which every command takes: each stage and its time, on standard error."""

import logging
from typing import Any

from typer.core import TyperOption

from trueup.core.stages import LOG


def with_verbose(command: Any) -> Any:
    """Add the option to a command and to all below it."""
    option = TyperOption(
        param_decls=["--verbose"],
        is_flag=True,
        expose_value=False,
        callback=_show_stages,
        help="Show each stage and its time.",
    )
    command.params.append(option)
    for below in getattr(command, "commands", {}).values():
        with_verbose(below)
    return command


def _show_stages(_context: object, _option: object, wanted: bool) -> None:
    if wanted and not LOG.handlers:
        LOG.addHandler(logging.StreamHandler())
        LOG.setLevel(logging.INFO)
        LOG.propagate = False
