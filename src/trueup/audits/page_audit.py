"""Auditing a page: one visit for each setup, and every chosen check on what that collected."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from trueup.audits.merged_findings import causes_only, merged, worst
from trueup.browser.deadline import within
from trueup.browser.font_findings import swapped_fonts
from trueup.browser.loop import pool
from trueup.browser.settle import settle
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab
from trueup.checks.brief import Brief
from trueup.checks.evidence import Evidence
from trueup.checks.quality.style_facts import StyleFacts, style_facts
from trueup.checks.registry import Check, check_ids, find_check
from trueup.checks.runner import run_check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, PageFailure, Severity
from trueup.core.limits import limits
from trueup.core.verdict import Status, Verdict

Options = Mapping[str, Mapping[str, Any]]
"""Each check's options, by its id."""
Prepare = Callable[[Tab], Awaitable[None]]
"""Brings a fresh tab to the state to audit, in place of loading and settling."""
Plan = list[tuple[Check, dict[str, Any]]]

GROUPS = ("floor", "quality", "honesty", "outside")
_PATIENCE = 4
"""axe can take longer than a capture on a large page. That time is ours, so it does not make the page a hang."""


@dataclass(frozen=True)
class PageAudit:
    verdicts: Mapping[str, Verdict]
    """By check, over all setups: an error outranks a failure, and that a pass."""
    findings: tuple[Finding, ...]
    """Worst first and each cause once, with the capture's own findings."""
    captures: tuple[Capture, ...] = field(default=(), repr=False)
    by_viewport: Mapping[str, tuple[Finding, ...]] = field(default_factory=dict, repr=False)

    @property
    def style_facts(self) -> StyleFacts | None:
        return style_facts(self.captures[0]) if self.captures else None

    @property
    def errors(self) -> dict[str, str]:
        return {id: one.reason or "" for id, one in self.verdicts.items() if one.status is Status.ERROR}

    @property
    def skipped(self) -> dict[str, str]:
        return {id: one.reason or "" for id, one in self.verdicts.items() if one.status is Status.SKIPPED}


def audit_ids() -> list[str]:
    """The checks that an audit runs unless told otherwise: all that need no option, outside ones included."""
    ids = [id for group in GROUPS for id in check_ids(group)]
    return [id for id in ids if not any(one.is_required() for one in find_check(id).options.model_fields.values())]


def plan_for(checks: Sequence[str] | None, options: Options | None) -> Plan:
    """The checks to run, with their options.

    An unknown id or option raises InputError, even if its check will not run.
    """
    given = {id: find_check(id).read_options(values) for id, values in (options or {}).items()}
    chosen = map(find_check, audit_ids() if checks is None else dict.fromkeys(checks))
    return [(one, given[one.id] if one.id in given else one.read_options({})) for one in chosen]


async def open_page(tab: Tab) -> None:
    await tab.load()
    await settle(tab)


async def audit_page(
    source: PageSource,
    setups: Sequence[Setup],
    *,
    checks: Sequence[str] | None = None,
    options: Options | None = None,
    brief: str = "",
    prepare: Prepare | None = None,
    seconds: float | None = None,
) -> PageAudit:
    """Audit a page in each setup. One that hangs or crashes gets a fatal finding, and fails every check.

    `seconds` is the time limit of each capture.
    """
    plan = plan_for(checks, options)
    needs = [Capture, *(kind for one, _ in plan for kind in one.needs)]

    to_capture = seconds or limits().capture_seconds
    in_all = to_capture * _PATIENCE

    async def collect(tab: Tab) -> Evidence:
        evidence = Evidence.of(tab, {Brief: Brief(brief)})
        await within(tab, to_capture, (prepare or open_page)(tab))
        await evidence.collect(needs)
        return evidence

    async def at(setup: Setup) -> tuple[Capture | None, dict[str, Verdict], list[Finding]]:
        try:
            evidence = await pool().visit(source, setup, collect, seconds=in_all)
        except PageFailure as failure:
            fatal = failure.finding
            return None, {one.id: Verdict.decided(0, fatal) for one, _ in plan}, [fatal]
        verdicts = await asyncio.to_thread(run_plan, plan, evidence)
        capture: Capture | None = evidence.found.get(Capture)
        remarks = (*capture.findings, *swapped_fonts(capture)) if capture else ()
        found = [*remarks, *(f for one in verdicts.values() for f in one.findings)]
        return capture, verdicts, causes_only(found)

    results = await asyncio.gather(*map(at, setups))
    return PageAudit(
        {one.id: worst([verdicts[one.id] for _, verdicts, _ in results]) for one, _ in plan},
        merged(finding for _, _, found in results for finding in found),
        tuple(capture for capture, _, _ in results if capture),
        {str(setup.viewport): merged(found) for setup, (_, _, found) in zip(setups, results, strict=True)},
    )


def run_plan(plan: Plan, evidence: Evidence) -> dict[str, Verdict]:
    return {one.id: run_check(one, evidence, options) for one, options in plan}


def nothing_to_audit(why: str, checks: Sequence[str], viewport: str | None = None) -> PageAudit:
    """The audit of a folder that holds no page."""
    finding = Finding(why, "no-output", Severity.FATAL, viewport)
    return PageAudit(dict.fromkeys(checks, Verdict.decided(0, finding)), (finding,))
