"""`trueup doctor`."""

from typing import TYPE_CHECKING, Annotated

import typer

from trueup.cli import options
from trueup.cli.output import print_json, progress, say

if TYPE_CHECKING:
    from trueup.api.doctor import Diagnosis
    from trueup.audits.self_test import SelfTest


def register(app: typer.Typer) -> None:
    app.command()(doctor)


def doctor(
    self_test: Annotated[
        bool, typer.Option("--self-test", help="Plant defects in clean pages, and count what the audit finds.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Say what is installed, what is missing, and how to get it."""
    from trueup.api.doctor import diagnose
    from trueup.audits.self_test import self_test as test_checks
    from trueup.browser.loop import run

    diagnosis = diagnose()
    if not as_json:
        _print_diagnosis(diagnosis)
    tested = run(test_checks(progress)) if self_test and diagnosis.ok else None
    if as_json:
        print_json(diagnosis.to_json() | ({"self_test": {"ok": tested.ok, "checks": tested.rows()}} if tested else {}))
    elif tested:
        _print_self_test(tested)
    raise typer.Exit(0 if diagnosis.ok and (tested is None or tested.ok) else 3)


def _print_diagnosis(diagnosis: "Diagnosis") -> None:
    width = max(len(part.name) for part in diagnosis.parts)
    for part in diagnosis.parts:
        state = "ok" if part.ok else "MISSING" if part.required else "absent"
        say(f"{state:<8} {part.name:<{width}}  {part.detail}")
        if part.fix:
            say(f"{'':<8} {'':<{width}}  To fix: {part.fix}")
    for gap in diagnosis.isolation_lacking:
        say(f"Isolation: {gap}.")
    say("compare, audit and build can run." if diagnosis.ok else "trueup cannot run until what is MISSING is fixed.")


def _print_self_test(tested: "SelfTest") -> None:
    say(f"\n{'check':<25} {'found':>7} {'recall':>7} {'false alarms':>13}")
    for row in tested.rows():
        recall = "-" if row["recall"] is None else f"{row['recall']:.0%}"
        say(f"{row['id']:<25} {row['found']:>5}/{row['planted']} {recall:>7} {row['false_alarms']:>13}")
        for missed in row["missed"]:
            say(f"  missed: {missed}")
    for finding in tested.false_alarms:
        say(f"False alarm: {finding.check} {finding.selector or ''} {finding.message}")
