"""`trueup task import`."""

from pathlib import Path
from typing import Annotated

import typer

from trueup.cli import options
from trueup.cli.output import print_json, say

_USES = {
    "check": "decided by a check",
    "judge": "for a judge",
    "agent-judge": "for the agent judge",
    "not-applicable": "not applicable",
}


def register(tasks: typer.Typer) -> None:
    tasks.command("import")(import_tasks)


def import_tasks(
    kind: Annotated[str, typer.Argument(metavar="FORMAT", help="webgen-bench, design2code or cutaste.")],
    source: Annotated[Path, typer.Argument(metavar="SOURCE", help="The benchmark's file or folder.")],
    out: options.Folder,
    count: Annotated[
        int | None, typer.Option("--count", metavar="N", min=1, help="Choose so many, each kind in its proportion.")
    ] = None,
    seed: options.Seed = 0,
    force: options.Force = False,
    as_json: options.Json = False,
    limits: options.Limits = None,
) -> None:
    """Make a suite from another benchmark's tasks."""
    from trueup.authoring.importers.importer import import_suite

    with options.limits_from(limits):
        selection = import_suite(kind, source, out, count=count, seed=seed, force=force)
    if as_json:
        print_json({"format": 1, "suite": str(out), **{key: selection[key] for key in ("tasks", "strata", "cases")}})
        return
    strata = ", ".join(f"{number} {name}" for name, number in selection["strata"].items())
    say(f"Made {out}, with {len(selection['tasks'])} of {len(selection['pool'])} tasks: {strata}.")
    if cases := selection["cases"]:
        say(f"Test cases: {', '.join(f'{cases[use]} {words}' for use, words in _USES.items() if use in cases)}.")
