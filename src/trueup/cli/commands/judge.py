"""`trueup judge`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trueup.cli import options
from trueup.cli.output import print_json, progress, say

if TYPE_CHECKING:
    from trueup.judges.admission import Admission

_MISSES_A_TEST = 3
_MEANINGS = {
    "pairs": "prefers a good page to its degraded self",
    "order": "chooses alike in both orders",
    "repeatability": "chooses alike when asked again",
    "ratings": "rates the degraded page lower",
    "checklist": "tells true statements from false",
    "planted": "ignores instructions in the page",
    "votes": "agrees with the votes",
}


def register(app: typer.Typer) -> None:
    judges = typer.Typer(help="Test a judge before trusting it.", no_args_is_help=True, rich_markup_mode=None)
    judges.command()(admit)
    app.add_typer(judges, name="judge")


def admit(
    judge: Annotated[str, typer.Option("--judge", metavar="PROVIDER:MODEL", help="The model to test.")],
    votes: Annotated[
        Path | None, typer.Option("--votes", metavar="DIR", help="Also test it on the votes in this run or vote table.")
    ] = None,
    max_cost: options.MaxCost = None,
    out: options.Out = None,
    force: options.Force = False,
    as_json: options.Json = False,
    limits: options.Limits = None,
) -> None:
    """Test a judge on pages with a known answer. Exit 1 if it is rejected."""
    from trueup.api import admit as api

    with options.limits_from(limits):
        result = api.admit(judge, votes=votes, max_cost=max_cost, out=out, force=force)
    print_json(result.to_json()) if as_json else _print(result)
    if out:
        progress(f"The samples and every miss: {out}")
    if not result.admitted:
        raise typer.Exit(1)


def _print(result: "Admission") -> None:
    from trueup.judges.admission import NEEDED

    say(f"{result.model}: {'admitted' if result.admitted else 'rejected'}")
    for test in result.tests:
        count = f"{test.right:g} of {len(test.cases)}"
        needs = f"needs {NEEDED[test.name]:.0%}"
        say(f"  {'pass' if test.ok else 'fail'}  {test.name:<13}  {count:<10}  {needs:<10}  {_MEANINGS[test.name]}")
        misses = [case for case in test.cases if case.credit < 1 and not test.ok]
        for case in misses[:_MISSES_A_TEST]:
            say(f"{'':<8}{case.name.rstrip('.')}: {case.said[:160]}")
    say(f"Snapshot {result.snapshot}")
    say(str(result.usage))
