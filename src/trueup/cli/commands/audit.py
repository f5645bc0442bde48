"""`trueup audit`."""

from typing import Annotated, Any

import typer

from trueup.cli import options
from trueup.cli.output import print_json, progress, say
from trueup.cli.watch import keep_watching
from trueup.core.errors import InputError, SystemFailure

_CHECKS = "CHECK[,CHECK]"
Text = Annotated[bool, typer.Option("--text", help="Print the compact form, for an agent that cannot see pictures.")]


def register(app: typer.Typer) -> None:
    app.command()(audit)


def audit(
    page: options.Page,
    viewports: options.Viewports = None,
    only: Annotated[
        list[str] | None, typer.Option("--only", metavar=_CHECKS, help="Run only these checks or groups.")
    ] = None,
    skip: Annotated[
        list[str] | None, typer.Option("--skip", metavar=_CHECKS, help="Leave these checks or groups out.")
    ] = None,
    brief: options.Brief = None,
    sections: Annotated[
        list[str] | None, typer.Option("--section", metavar="NAME", help="A section that must be there. May repeat.")
    ] = None,
    thresholds: Annotated[
        list[str] | None,
        typer.Option("--option", metavar="CHECK.NAME=VALUE", help="A threshold, such as small-text.minimum=11."),
    ] = None,
    sweep: Annotated[
        bool, typer.Option("--sweep", help="Also look for layout failures from 320 to 1920 px wide.")
    ] = False,
    dark: options.Dark = False,
    baseline: options.Baseline = None,
    update_baseline: options.UpdateBaseline = False,
    junit: options.Junit = None,
    text: Text = False,
    as_json: options.Json = False,
    watch: options.Watch = False,
    out: options.Out = None,
    force: options.Force = False,
    allow_hosts: options.AllowHosts = None,
    headers: options.Headers = None,
    storage_state: options.StorageState = None,
    clock: options.ClockKind = options.Clock.FROZEN,
    wait_for: options.WaitFor = None,
    steps: options.Steps = None,
    limits: options.Limits = None,
) -> None:
    """Find what is plainly broken in a page."""
    from dataclasses import replace

    from trueup.api.audit import audit as audit_page
    from trueup.audits.baseline import write_baseline
    from trueup.cli.audit_output import check_outputs, print_audit, write_signed
    from trueup.viewer.report import default_folder

    if as_json and text:
        raise InputError("--json and --text are two forms of one result. Choose one.")
    check_outputs("audit", junit=junit, force=force, baseline=baseline, update=update_baseline)

    def once() -> None:
        result = audit_page(
            page,
            viewports=viewports,
            only=only,
            skip=skip,
            brief=options.brief_text(brief),
            sections=[name.strip() for names in sections or () for name in names.split(",") if name.strip()],
            options=_thresholds(thresholds),
            sweep=sweep,
            baseline=None if update_baseline else baseline,
            browsing=options.browsing(allow_hosts, headers, storage_state, clock, dark, wait_for, steps),
            out=out or (None if as_json or text else default_folder("audit", page)),
            force=force or not out,
        )
        if baseline and update_baseline and not result.errors:
            write_baseline(baseline, {"": result.findings})
            progress(f"Wrote {len(result.findings)} findings to {baseline}")
            result = replace(result, findings=(), known=result.findings)
        if junit:
            write_signed("audit", "--junit", junit, result.to_junit(), force=force)
        if as_json:
            print_json(result.to_json())
        elif text:
            say(result.to_text())
        else:
            print_audit(result)
        if result.errors:
            raise SystemFailure(f"The audit is incomplete: {next(iter(result.errors.values()))}")
        raise typer.Exit(0 if result.ok else 1)

    with options.limits_from(limits):
        reads, writes = [brief, steps, storage_state], [out, junit, baseline]
        keep_watching(once, page, as_json, reads=reads, writes=writes) if watch else once()


def _thresholds(values: list[str] | None) -> dict[str, dict[str, Any]]:
    from typing import get_origin

    from trueup.checks.registry import find_check

    found: dict[str, dict[str, Any]] = {}
    for value in values or ():
        ((key, setting),) = options.pairs("--option", [value]).items()
        id, _, name = key.rpartition(".")
        if not id:
            raise InputError(f"--option takes CHECK.NAME=VALUE, such as small-text.minimum=11, not {value}.")
        name, chosen = name.replace("-", "_"), found.setdefault(id, {})
        field = find_check(id).options.model_fields.get(name)
        repeats = field is not None and get_origin(field.annotation) in (tuple, list)
        chosen[name] = [*chosen.get(name, ()), setting] if repeats else setting
    return found
