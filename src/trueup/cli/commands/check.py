"""`trueup check`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trueup.cli import options
from trueup.cli.output import print_findings, print_json, progress, say
from trueup.core.errors import InputError, SystemFailure
from trueup.core.finding import worst_first

if TYPE_CHECKING:
    from trueup.project.results import ProjectResult

_SHOWN = 10


def register(app: typer.Typer) -> None:
    app.command()(check)


def check(
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[FILE] [ROUTE]...",
            help="A trueup.toml, its folder, or a built Storybook's index.json. Routes go with --approve.",
        ),
    ] = None,
    approve: Annotated[
        bool, typer.Option("--approve", help="Store the present look of the routes that have no design, or of ROUTEs.")
    ] = False,
    baseline: options.Baseline = None,
    update_baseline: options.UpdateBaseline = False,
    junit: options.Junit = None,
    summary: Annotated[
        Path | None, typer.Option("--summary", metavar="FILE", help="Also write Markdown for a pull request here.")
    ] = None,
    as_json: options.Json = False,
    out: options.Out = None,
    force: options.Force = False,
    limits: options.Limits = None,
) -> None:
    """Audit and compare every route in a project's trueup.toml."""
    from trueup.cli.audit_output import check_outputs, check_signed, write_signed
    from trueup.project.route_checks import check_project
    from trueup.project.summary import markdown_summary
    from trueup.viewer.report import default_folder

    file, routes = _file_and_routes(arguments or [], approve)
    check_outputs("check", junit=junit, force=force)
    if summary:
        check_signed("check", "--summary", summary, force=force)
    with options.limits_from(limits):
        result = check_project(
            file,
            baseline=baseline,
            update_baseline=update_baseline,
            approve=routes if approve else None,
            out=out or (None if as_json else default_folder("check", file)),
            force=force or not out,
            progress=progress,
        )
    if junit:
        write_signed("check", "--junit", junit, result.to_junit(), force=force)
    if summary:
        write_signed("check", "--summary", summary, markdown_summary(result), force=force)
    if as_json:
        print_json(result.to_json())
    else:
        _print(result)
    if result.errors:
        raise SystemFailure(f"The check is incomplete. {result.errors[0]}")
    raise typer.Exit(0 if result.ok else 1)


def _file_and_routes(arguments: list[str], approve: bool) -> tuple[Path, list[str]]:
    from trueup.project.settings import NAME

    if not arguments:
        return Path(NAME), []
    first = Path(arguments[0])
    if not approve and arguments[1:]:
        raise InputError(f"check takes one file, and routes such as {arguments[1]} only with --approve.")
    is_file = first.suffix == ".toml" or first.name == "index.json" or (first / NAME).is_file()
    return (first, arguments[1:]) if is_file or not approve else (Path(NAME), arguments)


def _print(result: "ProjectResult") -> None:
    from trueup.cli.audit_output import print_audit

    for route in result.routes:
        say(f"{route.name} {'passes' if route.ok else 'FAILS'}")
        for match in route.matches:
            verdict = "under" if match.shortfall else "at least"
            known = f", with {len(match.known)} severe in the baseline" if match.known else ""
            say(
                f"{route.name}: fidelity {match.comparison.score:.3f} to {match.design}, {verdict} {match.min:g}{known}"
            )
            shown = match.comparison.findings if match.shortfall else match.findings
            print_findings(worst_first(one for one in shown if one not in match.known), most=_SHOWN)
            say(f"Report: {match.comparison.report}")
        if reference := route.reference:
            say(f"{route.name}: has {reference.standing}")
            print_findings(worst_first(reference.findings), most=_SHOWN, viewports=True)
            if reference.report:
                say(f"Report: {reference.report}")
        print_audit(route.audit, route.name)
        say()
    say(f"{sum(route.ok for route in result.routes)} of {len(result.routes)} routes pass")
    if any(one and (one.lacking or (one.viewports and one.findings)) for one in (r.reference for r in result.routes)):
        say("To make a route's present look its reference, run: trueup check --approve [ROUTE...]")
