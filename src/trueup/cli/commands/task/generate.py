"""`trueup task generate`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from trueup.cli import options
from trueup.cli.output import print_json, progress, say
from trueup.core.plurals import counted


def register(tasks: typer.Typer) -> None:
    tasks.command()(generate)


def generate(
    out: options.Folder,
    count: Annotated[int, typer.Option("--count", metavar="N", min=1, max=10_000, help="How many tasks.")] = 140,
    seed: options.Seed = 0,
    bases: Annotated[
        Path | None, typer.Option("--from", metavar="DIR", help="Your own app, or a folder of apps, as the bases.")
    ] = None,
    model: Annotated[
        str | None, typer.Option("--model", metavar="PROVIDER:MODEL", help="Also write new apps, and judge the gates.")
    ] = None,
    max_cost: options.MaxCost = None,
    force: options.Force = False,
    as_json: options.Json = False,
    no_sandbox: options.NoSandbox = False,
    limits: options.Limits = None,
) -> None:
    """Make verified brief, redesign and fix tasks for training."""
    from trueup.authoring.generate import generator
    from trueup.browser.loop import run
    from trueup.sandbox.confinement import no_sandbox as unconfined

    with options.limits_from(limits), unconfined(no_sandbox):
        made = run(
            generator.generate(count, seed, out, bases=bases, model=model, max_cost=max_cost, force=force, say=progress)
        )
    tasks = [one.to_json() for one in made]
    if as_json:
        print_json({"format": 1, "suite": str(out), "seed": seed, "tasks": tasks})
        return
    kinds, splits = (
        ", ".join(f"{number} {name}" for name, number in Counter(task[key] for task in tasks).most_common())
        for key in ("kind", "split")
    )
    say(f"Made {counted(len(tasks), 'task')} in {out}: {kinds}; {splits}.")
    lowest, highest = min(task["solution"] for task in tasks), max(task["start"] for task in tasks)
    say(f"Every solution scores {lowest:.3f} or more, twice, and no start more than {highest:.3f}.")
