"""Testing the checks themselves: plant each kind of defect in pages, and count what is found."""

import asyncio
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from trueup.audits.page_audit import audit_page, open_page, plan_for, run_plan
from trueup.browser.loop import pool
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab
from trueup.checks.brief import Brief
from trueup.checks.evidence import Evidence
from trueup.core.capture import Capture, Element
from trueup.core.errors import SystemFailure
from trueup.core.finding import Finding, PageFailure
from trueup.core.geometry import DESKTOP, MOBILE, Viewport
from trueup.core.limits import limits
from trueup.core.verdict import Status, Verdict
from trueup.faults.defects import CLEAN_PAGES, MARK, SECTION, Defect, defects, plant, stages

_WHOLE_PAGE = ("default-typography", "default-palette", "picture-of-a-page", "blank-page", "no-output")


@dataclass(frozen=True)
class DefectTrial:
    page: str
    check: str
    way: str
    found: bool
    selector: str | None = None


@dataclass
class SelfTest:
    trials: list[DefectTrial] = field(default_factory=list)
    clean_runs: Counter[str] = field(default_factory=Counter)
    false_alarms: list[Finding] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.false_alarms and all(trial.found for trial in self.trials)

    def rows(self) -> list[dict[str, Any]]:
        rows = []
        for check in defects():
            trials = [trial for trial in self.trials if trial.check == check]
            found = sum(trial.found for trial in trials)
            rows.append(
                {
                    "id": check,
                    "planted": len(trials),
                    "found": found,
                    "recall": found / len(trials) if trials else None,
                    "missed": [f"{trial.way} in {trial.page}" for trial in trials if not trial.found],
                    "clean_pages": self.clean_runs[check],
                    "false_alarms": sum(finding.check == check for finding in self.false_alarms),
                }
            )
        return rows


async def self_test(progress: Callable[[str], None] = lambda _: None) -> SelfTest:
    """Plant every defect in every way in the shipped clean pages, and also audit those pages untouched."""
    result = SelfTest()
    pages = sorted(CLEAN_PAGES.glob("*.html"))
    for page in pages:
        progress(f"Auditing {page.name} untouched")
        brief = page.with_suffix(".md").read_text("utf-8")
        clean = await audit_page(
            PageSource.locate(page), [Setup(DESKTOP), Setup(MOBILE)], checks=list(defects()), brief=brief
        )
        _insist(clean.verdicts)
        result.clean_runs.update(id for id in clean.verdicts if id not in clean.skipped)
        result.false_alarms += clean.findings
    turns = max(map(len, defects().values()))
    for turn in range(turns):
        progress(f"Planting defects, round {turn + 1} of {turns}")
        page = pages[turn % len(pages)]
        result.trials += await try_defects(page.name, PageSource.locate(page), DESKTOP, turn)
    return result


async def try_defects(name: str, source: PageSource, viewport: Viewport, turn: int) -> list[DefectTrial]:
    """Plant one defect for each check, and see which are found.

    A check that already fails the whole page is left out.
    """

    async def work(tab: Tab) -> list[DefectTrial]:
        await open_page(tab)
        clean = await Evidence.of(tab).get(Capture)
        brief = Brief(" ".join(("The page says:", *(fragment.text for fragment in clean.texts))))
        before = (await _judge(Evidence.of(tab, {Capture: clean, Brief: brief}), list(defects()), {}))[1]
        trials = []
        for stage in stages(turn):
            fair = [one for one in stage if one.check not in _WHOLE_PAGE or before[one.check].status is Status.PASS]
            planted = await plant(
                tab, [one for one in fair if one.check != "hover-states" or not viewport.touch], clean, turn
            )
            if planted:
                options = {"required-sections": {"sections": [SECTION]}}
                capture, after = await _judge(Evidence.of(tab, {Brief: brief}), [one.check for one in planted], options)
                trials += [
                    DefectTrial(
                        name,
                        one.check,
                        one.way,
                        _is_found(one, capture, before[one.check], after[one.check]),
                        next((element.selector for element in _marked(one, capture)), None),
                    )
                    for one in planted
                ]
        return trials

    try:
        return await pool().visit(source, Setup(viewport), work, seconds=10 * limits().capture_seconds)
    except PageFailure as failure:
        raise SystemFailure(f"The self-test could not use {name}: {failure}.") from None


async def _judge(
    evidence: Evidence, checks: Sequence[str], options: dict[str, Any]
) -> tuple[Capture, dict[str, Verdict]]:
    plan = plan_for(checks, options)
    await evidence.collect([Capture, *(kind for one, _ in plan for kind in one.needs)])
    verdicts = await asyncio.to_thread(run_plan, plan, evidence)
    _insist(verdicts)
    return evidence.found[Capture], verdicts


def _insist(verdicts: Mapping[str, Verdict]) -> None:
    for verdict in verdicts.values():
        if verdict.status is Status.ERROR:
            raise SystemFailure(f"The self-test cannot go on: {verdict.reason}")


def _marked(defect: Defect, capture: Capture) -> list[Element]:
    return [element for element in capture.elements if element.attributes.get(MARK) == defect.check]


def _is_found(defect: Defect, capture: Capture, before: Verdict, after: Verdict) -> bool:
    """Whether a finding points at the defect, or counts it among its repeats. Other new findings do not count."""
    marked = _marked(defect, capture)
    known = {(finding.selector, finding.actual): finding.count for finding in before.findings}
    for finding in after.findings:
        if finding.count > known.get((finding.selector, finding.actual), finding.count):
            return True
        if any(finding.selector == one.selector or f"({one.selector})" in finding.message for one in marked):
            return True
        if finding.box and any(finding.box.share_inside(one.box.grown(4)) > 0.5 for one in marked):
            return True
        if finding.actual and finding.actual in defect.inside:
            return True
        has_no_place = finding.box is None or not marked or defect.check in _WHOLE_PAGE
        if has_no_place and all(finding.message != old.message for old in before.findings):
            return True
    return False
