"""`trueup task prove`."""

from pathlib import Path
from typing import Annotated

import typer

from trueup.cli import options
from trueup.cli.output import progress, say


def register(tasks: typer.Typer) -> None:
    tasks.command()(prove)


def prove(
    bases: Annotated[Path, typer.Argument(metavar="APP", help="A base app's folder, or a folder of them.")],
    only: Annotated[
        list[str] | None,
        typer.Option(
            "--only", metavar="PART", help="rules, journeys, looks, bugs, features, or the id of one. May repeat."
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="DIR", help="Keep screenshots of each look here.")
    ] = None,
    mutants: options.Mutants = None,
    seed: options.Seed = 0,
    force: options.Force = False,
    no_sandbox: options.NoSandbox = False,
    limits: options.Limits = None,
) -> None:
    """Check that a base app works in every look, and that its tests are hard to cheat."""
    import contextlib

    from trueup.authoring.generate import app_proof
    from trueup.authoring.generate.base_apps import find_apps
    from trueup.authoring.mutants.trials import MUTANTS
    from trueup.browser.loop import run
    from trueup.sandbox.confinement import no_sandbox as unconfined
    from trueup.storage.outputs import staged

    apps, count, failed = find_apps(bases), MUTANTS if mutants is None else mutants, False
    folder = staged(out, "task prove", force=force, adding=True) if out else contextlib.nullcontext()
    with options.limits_from(limits), unconfined(no_sandbox), folder as pictures:
        for app in apps:
            progress(f"Proving {app.name}")
            problems = run(app_proof.prove(app, only or (), count, seed, pictures))
            say(f"{'INVALID' if problems else 'ok':<7}  {app.name}")
            for line in (line for problem in problems for line in problem.splitlines()):
                say(f"{'':<9}{line}")
            failed = failed or bool(problems)
    if failed:
        raise typer.Exit(1)
