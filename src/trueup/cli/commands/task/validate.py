"""`trueup task validate`."""

from typing import TYPE_CHECKING, Annotated

import typer

from trueup.cli import options
from trueup.cli.output import print_json, progress, say
from trueup.core.errors import InputError

if TYPE_CHECKING:
    from trueup.authoring.validation import Validation


def register(tasks: typer.Typer) -> None:
    tasks.command()(validate)


def validate(
    suites: options.Suites,
    variants: Annotated[
        list[str] | None,
        typer.Option("--broken", metavar="ID", help="Check only the solution and this broken variant. May repeat."),
    ] = None,
    mutants: options.Mutants = None,
    seed: options.Seed = 0,
    judge: options.JudgeName = None,
    max_cost: options.MaxCost = None,
    as_json: options.Json = False,
    no_sandbox: options.NoSandbox = False,
    limits: options.Limits = None,
) -> None:
    """Check that the solution passes, that doing nothing fails, and that small faults are noticed."""
    from trueup.authoring.mutants.trials import MUTANTS
    from trueup.authoring.validation import validate_task
    from trueup.browser.loop import run
    from trueup.judges.lookup import open_judge
    from trueup.sandbox.confinement import no_sandbox as unconfined
    from trueup.tasks.loader import find_tasks, load_task

    tasks = [load_task(folder) for suite in suites for folder in find_tasks(suite)]
    if variants and len(tasks) > 1:
        raise InputError("--broken names a variant of one task. Give just that task.")
    results, count = [], MUTANTS if mutants is None else mutants
    with options.limits_from(limits), unconfined(no_sandbox):
        opened = open_judge(judge, max_cost, cache=False)
        for number, task in enumerate(tasks, 1):
            progress(f"Validating {task.id} ({number} of {len(tasks)})")
            results.append(run(validate_task(task, judge=opened, variants=variants or (), mutants=count, seed=seed)))
            if not as_json:
                _print(results[-1])
    if opened:
        progress(f"Judge: {opened.usage}")
    caught, counted = _caught(results)
    if as_json:
        share = {"caught": caught, "of": counted}
        print_json({"format": 1, "tasks": [result.to_json() for result in results], "mutants": share})
    elif counted and len(results) > 1:
        say(f"The verifiers caught {caught} of {counted} mutants ({caught / counted:.0%}).")
    if not all(result.ok for result in results):
        raise typer.Exit(1)


def _caught(results: list["Validation"]) -> tuple[int, int]:
    outcomes = [mutant.outcome for result in results for mutant in result.mutants if mutant.outcome != "harmless"]
    return outcomes.count("caught"), len(outcomes)


def _print(result: "Validation") -> None:
    scores = {"solution": result.solution, "start": result.start, "pasted": result.pasted}
    scores |= {"one line": result.one_line, **result.broken}
    figures = ", ".join(f"{name} {score:.3f}" for name, score in scores.items() if score is not None)
    caught, counted = _caught([result])
    if counted:
        figures += f", {caught} of {counted} mutants caught"
    say(f"{'ok' if result.ok else 'INVALID':<7}  {result.id}  {figures or 'no score here'}")
    for id, reason in result.skipped.items():
        say(f"{'':<9}skipped {id}: {reason}")
    for line in (line for problem in result.problems for line in problem.splitlines()):
        say(f"{'':<9}{line}")
