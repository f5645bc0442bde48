"""`--verbose`, which every command takes: each stage and its time, on standard error."""

import logging
from typing import Annotated, Any

import typer

from trueup.core.stages import LOG


def with_verbose(command: Any) -> Any:
    """Add the option to a command and to all below it."""
    holder = typer.Typer(add_completion=False)
    holder.command()(_declare)
    options, pending = typer.main.get_command(holder).params, [command]
    while pending:
        one = pending.pop()
        one.params += options
        pending += getattr(one, "commands", {}).values()
    return command


def _show_stages(wanted: bool) -> None:
    if wanted and not LOG.handlers:
        LOG.addHandler(logging.StreamHandler())
        LOG.setLevel(logging.INFO)
        LOG.propagate = False


def _declare(
    verbose: Annotated[
        bool, typer.Option("--verbose", callback=_show_stages, expose_value=False, help="Show each stage and its time.")
    ] = False,
) -> None:
    """Declare `--verbose`. Typer makes options only from a function's parameters."""
