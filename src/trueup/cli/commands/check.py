"""`trueup check`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trueup.cli import options
from trueup.cli.output import print_findings, print_json, progress, say
from trueup.core.errors import SystemFailure

if TYPE_CHECKING:
    from trueup.project.results import ProjectResult


def register(app: typer.Typer) -> None:
    app.command()(check)


def check(
    file: Annotated[Path, typer.Argument(metavar="[FILE]", help="A trueup.toml, or its folder.")] = Path("trueup.toml"),
    baseline: options.Baseline = None,
    update_baseline: options.UpdateBaseline = False,
    junit: options.Junit = None,
    as_json: options.Json = False,
    out: options.Out = None,
    force: options.Force = False,
    limits: options.Limits = None,
) -> None:
    """Audit and compare every route in a project's trueup.toml."""
    from trueup.cli.audit_output import check_outputs, write_junit
    from trueup.project.route_checks import check_project
    from trueup.viewer.report import default_folder

    check_outputs("check", junit=junit, force=force)
    with options.limits_from(limits):
        result = check_project(
            file,
            baseline=baseline,
            update_baseline=update_baseline,
            out=out or (None if as_json else default_folder("check", file)),
            force=force or not out,
            progress=progress,
        )
    if junit:
        write_junit("check", junit, result.to_junit(), force=force)
    if as_json:
        print_json(result.to_json())
    else:
        _print(result)
    if result.errors:
        raise SystemFailure(f"The check is incomplete. {result.errors[0]}")
    raise typer.Exit(0 if result.ok else 1)


def _print(result: "ProjectResult") -> None:
    from trueup.cli.audit_output import print_audit

    for route in result.routes:
        print_audit(route.audit, route.name)
        for match in route.matches:
            verdict = "under" if match.shortfall else "at least"
            say(f"{route.name}: fidelity {match.comparison.score:.3f} to {match.design}, {verdict} {match.min:g}")
            if match.shortfall:
                print_findings(match.comparison.findings, most=5)
            say(f"Report: {match.comparison.report}")
        say()
    say(f"{sum(route.ok for route in result.routes)} of {len(result.routes)} routes pass")
