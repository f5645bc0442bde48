"""What `audit` and `check` print and write."""

import hashlib
from dataclasses import replace
from pathlib import Path

from trueup.api.audit import Audit
from trueup.audits.baseline import Baseline
from trueup.audits.compact_text import tally
from trueup.audits.merged_findings import viewports_of
from trueup.cli.output import print_findings, say
from trueup.core.errors import InputError
from trueup.storage.files import read_bytes, write_whole

_MOST_LINES = 25


def check_outputs(
    command: str, *, junit: Path | None, force: bool, baseline: Path | None = None, update: bool = False
) -> None:
    """Refuse, before any work is done, an output that could not be written or would overwrite another file."""
    if junit:
        check_signed(command, "--junit", junit, force=force)
    if update and baseline is None:
        raise InputError("--update-baseline needs a file to write. Add --baseline FILE.")
    if update and baseline and baseline.exists() and (baseline.is_dir() or baseline.stat().st_size):
        Baseline.read(baseline)


def write_signed(command: str, option: str, path: Path, text: str, *, force: bool) -> None:
    """Write XML or Markdown. It ends with its own checksum, by which a later call knows that nobody has edited it."""
    check_signed(command, option, path, force=force)
    write_whole(path, _with_checksum(command, text.encode(errors="replace")))


def check_signed(command: str, option: str, path: Path, *, force: bool) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give {option} a file.")
    content = read_bytes(path) if path.exists() and not force else b""
    if content and content != _with_checksum(command, content.rpartition(b"<!--")[0]):
        cause = f"{path} is not as `trueup {command}` wrote it, and would be lost"
        raise InputError(f"{cause}. Choose another {option}, or add --force.")


def _with_checksum(command: str, xml: bytes) -> bytes:
    return xml + f"<!-- trueup {command} sha256:{hashlib.sha256(xml).hexdigest()} -->\n".encode()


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
