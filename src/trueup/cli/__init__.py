"""The command line. Errors become an exit status here, and nowhere else."""

import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from trueup.cli.output import printable
from trueup.cli.verbose import with_verbose
from trueup.core.errors import TrueupError
from trueup.core.version import VERSION

COMMANDS = {
    "compare": "How well does the page match its design, and what should change?",
    "audit": "Find what is plainly broken in a page.",
    "check": "Audit and compare every route in a project's trueup.toml.",
    "inspect": "Show what a design is made of: palette, type, spacing, controls and boxes.",
    "build": "Make a working page from a design.",
    "grade": "Score a submission to a task.",
    "seal": "Freeze a live page as a cloning task.",
    "run": "Take agents through a suite, and rank them.",
    "view": "Browse a run, from its leaderboard to each lost point.",
    "task": "Make and check tasks.",
    "judge": "Test a judge before trusting it.",
    "serve": "Serve coding agents, or a trainer.",
    "doctor": "Say what is installed, what is missing, and how to get it.",
}
"""Each is a module in `commands/`. Only the one that is called is loaded, which keeps every start quick."""


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"trueup {VERSION}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn a design into a working page, and prove how well any page matches and works."""


def make_app(called: str | None) -> typer.Typer:
    app = typer.Typer(
        callback=_root,
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name, summary in COMMANDS.items():
        if name == called:
            import_module(f"trueup.cli.commands.{name}").register(app)
        else:
            app.command(name, help=summary)(lambda: None)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            # A pipe or a file would otherwise get the system's code page, which on Windows lacks most letters.
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="replace")
    try:
        app = make_app(next((word for word in sys.argv[1:] if word in COMMANDS), None))
        with_verbose(typer.main.get_command(app))(prog_name="trueup")
    except TrueupError as error:
        print(f"trueup: {printable(str(error))}", file=sys.stderr)
        sys.exit(error.exit_status)
    except Exception as error:
        if os.environ.get("TRUEUP_DEBUG"):
            raise
        cause = printable(f"{type(error).__name__}: {error}".splitlines()[0])
        print(f"trueup: our own side failed ({cause}).\nSet TRUEUP_DEBUG=1 to see where.", file=sys.stderr)
        sys.exit(3)
