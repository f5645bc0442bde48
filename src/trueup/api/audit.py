"""`audit`: find defects in a page, without a design or a model."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, TypedDict, Unpack

from trueup.api.batches import batch, check_options, claim_out, staged_out
from trueup.api.browser_options import Browsing, Location, listed, setup_for
from trueup.audits.baseline import Baseline
from trueup.audits.compact_text import compact_text, style_lines, tally
from trueup.audits.page_audit import GROUPS, Options, PageAudit, audit_ids, audit_page, nothing_to_audit, plan_for
from trueup.audits.sweep import LAYOUT_CHECKS, Sweep, sweep_page
from trueup.browser.loop import pool, run, run_async
from trueup.browser.source import NoPage, PageSource, Setup
from trueup.checks.quality.style_facts import StyleFacts
from trueup.checks.registry import check_ids, find_check
from trueup.core.contract import Contract
from trueup.core.errors import InputError, TrueupError, nearest
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import DESKTOP, MOBILE, Viewport
from trueup.core.verdict import Status
from trueup.journeys.runner import take_steps, time_allowed
from trueup.journeys.steps import read_steps
from trueup.viewer.junit import Suite, junit_xml


class AuditOptions(TypedDict, total=False):
    viewports: str | Sequence[str] | None
    """By default 1440x900 and 390x844@2x."""
    only: str | Sequence[str] | None
    """Ids of checks, or the groups "floor", "quality" and "honesty"."""
    skip: str | Sequence[str] | None
    brief: str | None
    """The text of the brief that the page was built from."""
    sections: str | Sequence[str] | None
    options: Options | None
    """Thresholds, as in `{"small-text": {"minimum": 11}}`."""
    sweep: bool
    baseline: Location | None
    """An earlier result's JSON. Findings that it has are set apart as `known`."""
    browsing: Browsing | None
    out: Location | None
    """A folder for the report. With none, no report is written."""
    force: bool


@dataclass(frozen=True)
class Audit:
    page: str
    findings: tuple[Finding, ...]
    """Worst first. With a baseline, only the new ones."""
    contract: str
    checks: Mapping[str, Status]
    errors: Mapping[str, str] = field(default_factory=dict)
    """The checks that could not run, each with its reason. If there are any, `ok` is False."""
    skipped: Mapping[str, str] = field(default_factory=dict)
    known: tuple[Finding, ...] = ()
    report: Path | None = None
    _style_facts: StyleFacts | None = field(default=None, repr=False)

    @property
    def ok(self) -> bool:
        """Whether there is no severe or fatal finding, and every check could run."""
        return not self.errors and all(finding.severity is Severity.MINOR for finding in self.findings)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "page": self.page,
            "ok": self.ok,
            "findings": [finding.to_json() for finding in self.findings],
            "known": [finding.to_json() for finding in self.known],
            "checks": [
                {"id": id, "version": find_check(id).version, "status": status.value}
                | ({"reason": reason} if (reason := self.errors.get(id) or self.skipped.get(id)) else {})
                for id, status in self.checks.items()
            ],
            "facts": self._style_facts and self._style_facts.to_json(),
            "contract": self.contract,
            "report": self.report and str(self.report),
        }

    def to_text(self, most: int = 30) -> str:
        """A few lines for an agent that cannot see pictures."""
        return compact_text(self.findings, self._style_facts, self.errors, most)

    def to_junit(self) -> str:
        return junit_xml([Suite(self.page, list(self.checks), self.findings, self.errors, self.skipped)])


def audit(page: Location, **options: Unpack[AuditOptions]) -> Audit:
    """Find defects in a page, without a design or a model.

    Args:
        page: An HTML file, a folder or an http(s) URL.
        **options: The keys of `AuditOptions`, such as `viewports`, `only`, `skip` and `out`.

    Returns:
        An Audit, whose `findings` are listed worst first. A page that hangs, or an empty folder, gives a fatal finding
            and no error.

    Raises:
        InputError: The page does not exist, or an option's value is wrong.
        SystemFailure: trueup or its browser failed.
        TypeError: An option's name is unknown.
    """
    return run(run_audit(page, options))


async def audit_async(page: Location, **options: Unpack[AuditOptions]) -> Audit:
    """The asynchronous form of `audit`, with the same arguments, result and errors."""
    return await run_async(run_audit(page, options))


def audit_many(pages: Iterable[Location], **options: Unpack[AuditOptions]) -> list[Audit | TrueupError]:
    """Audit several pages concurrently, with the options of `audit`.

    Returns one result for each page, in order. A page that fails gives its error in place of an Audit, and the others
    go on. Reports go to numbered folders in `out`.
    """
    check_options("audit_many", options, AuditOptions)
    return batch(lambda page, out: run_audit(page, {**options, "out": out}), pages, claim_out("audit", options))


def chosen_checks(only: str | Sequence[str] | None, skip: str | Sequence[str] | None) -> list[str]:
    usual = audit_ids()

    def named(values: str | Sequence[str] | None) -> list[str]:
        ids = []
        for name in (part.strip().removeprefix("fe.") for value in listed(values) for part in value.split(",")):
            if name in GROUPS:
                ids += [id for id in check_ids(name) if id in usual]
            elif name in usual or name in check_ids(*GROUPS):
                ids.append(name)
            elif name == "axe":
                ids.append("accessibility")
            elif name:
                raise InputError(f"An audit has no check named {name!r}. {nearest(name, (*usual, *GROUPS))}")
        return ids

    left_out = named(skip)
    if chosen := [id for id in dict.fromkeys(named(only) if only else usual) if id not in left_out]:
        return chosen
    raise InputError("--only and --skip leave no check to run.")


async def run_audit(page: Location, given: AuditOptions) -> Audit:
    """Run one audit. This must be awaited on the browser's shared event loop."""
    check_options("audit", given, AuditOptions)
    browsing = given.get("browsing") or Browsing()
    viewports = Viewport.parse_all(given.get("viewports")) or [DESKTOP, MOBILE]
    setups = [setup_for(browsing, viewport) for viewport in viewports]
    checks = chosen_checks(given.get("only"), given.get("skip"))
    options = dict(given.get("options") or {})
    if sections := listed(given.get("sections")):
        options["required-sections"] = {"sections": sections}
    plan_for(checks, options)
    baseline = Baseline.read(Path(path)) if (path := given.get("baseline")) else None

    try:
        source = PageSource.locate(page)
    except NoPage as nothing:
        source = PageSource.in_memory({})
        result, swept = nothing_to_audit(str(nothing), checks, str(setups[0].viewport)), Sweep()
    else:
        result, swept = await _examine(source, setups, checks, options, given)
    contract = result.captures[0].contract if result.captures else await pool().contract(source, setups[0])

    findings, known = sorted((*result.findings, *swept.findings), key=lambda one: one.severity.rank), list[Finding]()
    if baseline:
        findings, known = baseline.split(findings)
    statuses = {id: verdict.status for id, verdict in result.verdicts.items()}
    statuses |= {one.check: Status.FAIL for one in swept.findings if statuses.get(one.check) is Status.PASS}
    statuses |= dict.fromkeys(swept.errors, Status.ERROR)
    errors = result.errors | swept.errors
    done = Audit(
        str(page),
        tuple(findings),
        contract.hash,
        statuses,
        errors,
        result.skipped,
        tuple(known),
        None,
        result.style_facts,
    )
    with staged_out("audit", given) as draft:
        report = draft and await asyncio.to_thread(_write_report, draft, done, result, swept, contract)
    return replace(done, report=Path(out, report.name)) if report and (out := given.get("out")) else done


async def _examine(
    source: PageSource, setups: Sequence[Setup], checks: Sequence[str], options: Options, given: AuditOptions
) -> tuple[PageAudit, Sweep]:
    journey = (given.get("browsing") or Browsing()).steps
    steps = read_steps(Path(journey)) if journey else ()
    prepare = partial(take_steps, steps=steps) if steps else None
    layout = [id for id in LAYOUT_CHECKS if id in checks]
    if given.get("sweep") and not layout:
        raise InputError(f"--sweep needs one of these checks to run: {', '.join(LAYOUT_CHECKS)}.")
    result = await audit_page(
        source,
        setups,
        checks=checks,
        options=options,
        brief=given.get("brief") or "",
        prepare=prepare,
        seconds=time_allowed(steps) if steps else None,
    )
    if not given.get("sweep") or not result.captures:
        return result, Sweep()
    return result, await sweep_page(source, setups[0], checks=layout, options=options, prepare=prepare)


def _write_report(folder: Path, done: Audit, result: PageAudit, swept: Sweep, contract: Contract) -> Path:
    from trueup.viewer.report import Report, View, write_report

    scenes = {str(capture.viewport): capture.scene for capture in result.captures}
    views = [View(label, scenes.get(label), found) for label, found in result.by_viewport.items()]
    for width, scene in swept.scenes.items():
        found = [one for one in swept.findings if one.viewport and Viewport.parse(one.viewport).width == width]
        views.append(View(f"Sweep, from {width} px", scene, found))
    notes = [f"{id} did not run: {reason}" for id, reason in (*done.errors.items(), *done.skipped.items())]
    if done.known:
        notes.append(f"The baseline already has {len(done.known)} of these findings.")
    facts = {
        name.capitalize(): text
        for name, text in (style_lines(result.style_facts) if result.style_facts else {}).items()
    }
    notes += [f"{name}: {text}" for name, text in facts.items()]
    passed = sum(status is Status.PASS for status in done.checks.values())
    figures = {"Findings": tally(done.findings), "Checks passed": f"{passed} of {len(done.checks) - len(done.skipped)}"}
    shown = views or [View("No page", None, done.findings)]
    return write_report(folder, Report("Audit", done.page, shown, figures=figures, notes=notes, contract=contract))
