"""`trueup task workspace`."""

import typer

from trueup.cli import options
from trueup.cli.output import print_json, say
from trueup.core.errors import InputError


def register(tasks: typer.Typer) -> None:
    tasks.command()(workspace)


def workspace(
    task: options.Task,
    out: options.Folder,
    force: options.Force = False,
    as_json: options.Json = False,
    no_sandbox: options.NoSandbox = False,
    limits: options.Limits = None,
) -> None:
    """Write what an agent is given: the instruction, the inputs, the start and the packages."""
    from trueup.browser.loop import run
    from trueup.sandbox.confinement import no_sandbox as unconfined
    from trueup.storage.outputs import rewritten
    from trueup.tasks.grader import grader_for
    from trueup.tasks.loader import load_task
    from trueup.tasks.workspace import write_workspace

    loaded = load_task(task)
    if loaded.holds(out):
        raise InputError(f"{out} lies in the task, beside what it hides. Choose another --out.")
    answer = out / loaded.spec.answer.folder

    async def write() -> None:
        async with grader_for(loaded) as grader:
            await write_workspace(grader.references, out)

    with options.limits_from(limits), unconfined(no_sandbox), rewritten(out, "task workspace", force=force):
        run(write())
    if as_json:
        print_json({"format": 1, "workspace": str(out), "answer": str(answer)})
    else:
        say(f"Made {out}. The answer goes in {answer}.")
