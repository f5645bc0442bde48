"""`trueup task release`."""

from typing import Annotated

import typer

from trueup.cli import options
from trueup.cli.output import print_json, progress, say
from trueup.core.plurals import counted


def register(tasks: typer.Typer) -> None:
    tasks.command()(release)


def release(
    suite: options.Suite,
    out: options.Folder,
    tag: Annotated[str | None, typer.Option("--tag", metavar="TAG", help="The release's version, such as v1.")] = None,
    license: Annotated[
        str | None, typer.Option("--license", metavar="SPDX", help="The licence of your own tasks, such as MIT.")
    ] = None,
    force: options.Force = False,
    as_json: options.Json = False,
    no_sandbox: options.NoSandbox = False,
    limits: options.Limits = None,
) -> None:
    """Freeze a suite, with its rules, licences, checksums and a dataset card."""
    from trueup.authoring.release.releaser import UNKNOWN, release_suite
    from trueup.browser.loop import run
    from trueup.sandbox.confinement import no_sandbox as unconfined

    with options.limits_from(limits), unconfined(no_sandbox):
        made = run(release_suite(suite, out, tag=tag, license=license, force=force, progress=progress))
    if unknown := [task["id"] for task in made["tasks"] if task["license"] == UNKNOWN]:
        which = unknown[0] + f" and {len(unknown) - 1} more" * (len(unknown) > 1)
        progress(f"No licence is stated for {which}. Add --license for your own tasks, or set it in a source.json.")
    if as_json:
        print_json({**made, "release": str(out)})
    else:
        say(f"Made {out}, release {made['tag']}, with {counted(len(made['tasks']), 'task')}.")
