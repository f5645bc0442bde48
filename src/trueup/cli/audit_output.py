"""What `audit` and `check` print and write."""

from dataclasses import replace
from pathlib import Path

from trueup.api.audit import Audit
from trueup.audit.baseline import Baseline
from trueup.audit.compact_text import tally
from trueup.audit.merged_findings import viewports_of
from trueup.cli.output import print_findings, say
from trueup.core.errors import InputError

_MOST_LINES = 25


def check_outputs(*, junit: Path | None, baseline: Path | None = None, update: bool = False) -> None:
    """Refuse, before any work is done, what could not be written or would write over something else."""
    if junit and junit.is_dir():
        raise InputError(f"{junit} is a folder. Give --junit a file, such as {junit / 'trueup.xml'}.")
    if update and baseline is None:
        raise InputError("--update-baseline needs a file to write. Add --baseline FILE.")
    if update and baseline and baseline.exists() and (baseline.is_dir() or baseline.stat().st_size):
        Baseline.read(baseline)


def print_audit(result: Audit, name: str | None = None) -> None:
    known = f", besides {len(result.known)} in the baseline" if result.known else ""
    ran = len(result.checks) - len(result.skipped) - len(result.errors)
    say(f"{name or result.page}: {tally(result.findings)}{known} ({ran} checks)")
    labelled = [
        replace(
            one,
            message=f"{one.check}: {one.message}" if one.selector else one.message,
            viewport=", ".join(viewports_of(one)),
        )
        for one in result.findings
    ]
    print_findings(labelled, most=_MOST_LINES, viewports=True)
    for id, reason in result.errors.items():
        say(f"  error   {id}: {reason}")
    if result.report:
        say(f"Report: {result.report}")
