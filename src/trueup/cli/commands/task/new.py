"""`trueup task new`."""

from typing import Annotated

import typer

from trueup.cli import options
from trueup.cli.output import print_json, say


def register(tasks: typer.Typer) -> None:
    tasks.command()(new)


def new(
    source: Annotated[str, typer.Argument(metavar="DESIGN_OR_PAGE", help="A design file, or a finished page.")],
    out: options.Folder,
    viewports: options.Viewports = None,
    force: options.Force = False,
    as_json: options.Json = False,
    limits: options.Limits = None,
) -> None:
    """Start a task from a design or a finished page."""
    from trueup.authoring.scaffold import new_task
    from trueup.browser.loop import run
    from trueup.core.geometry import Viewport

    with options.limits_from(limits):
        run(new_task(source, out, Viewport.parse_all(viewports), force=force))
    if as_json:
        print_json({"format": 1, "task": str(out)})
        return
    solution = "" if (out / "solution").is_dir() else f", put a reference answer in {out / 'solution'}"
    say(f"Made {out}. Edit its task.yaml and instruction.md{solution}, then run `trueup task validate {out}`.")
