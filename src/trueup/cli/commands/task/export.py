"""`trueup task export`."""

from enum import StrEnum
from typing import Annotated

import typer

from trueup.cli import options
from trueup.cli.output import print_json, progress, say
from trueup.core.plurals import counted


class Framework(StrEnum):
    HARBOR = "harbor"


def register(tasks: typer.Typer) -> None:
    tasks.command()(export)


def export(
    suites: options.Suites,
    to: Annotated[Framework, typer.Option("--to", help="The framework that will run them.")],
    out: options.Folder,
    image: Annotated[
        str | None, typer.Option("--image", metavar="NAME", help="The image that grades, if not trueup:VERSION.")
    ] = None,
    judge: options.JudgeName = None,
    open_network: Annotated[
        bool, typer.Option("--open-network", help="Leave the network open, for a provider that cannot close it.")
    ] = False,
    force: options.Force = False,
    as_json: options.Json = False,
    no_sandbox: options.NoSandbox = False,
    limits: options.Limits = None,
) -> None:
    """Write tasks in the form that another framework runs."""
    from trueup.integrations.harbor.export import export_tasks
    from trueup.sandbox.confinement import no_sandbox as unconfined
    from trueup.tasks.loader import find_tasks, load_task

    tasks = [load_task(folder) for suite in suites for folder in find_tasks(suite)]
    with options.limits_from(limits), unconfined(no_sandbox):
        folders = export_tasks(
            tasks,
            out,
            image=image,
            judge=judge,
            open_network=open_network,
            force=force,
            tell=lambda task: progress(f"Exporting {task.id}"),
        )
    if as_json:
        print_json({"format": 1, "to": to.value, "tasks": list(map(str, folders))})
    else:
        say(f"Made {counted(len(folders), 'task')} in {out}. Try `harbor run -p {out} -a oracle`.")
