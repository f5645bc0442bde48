"""How a site stands: its fidelity to each design, and its faults there and on a phone."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from trueup.audits.page_audit import audit_ids, audit_page
from trueup.browser.source import PageSource, Setup
from trueup.builder.proofs import PHONE_VIEWPORT, Proof
from trueup.checks.registry import check_ids
from trueup.core.capture import Capture
from trueup.core.errors import SystemFailure
from trueup.core.finding import Finding, PageFailure, Severity
from trueup.core.geometry import DESKTOP, Viewport
from trueup.core.scene import Kind, Scene


@dataclass(frozen=True)
class DesignTarget:
    """One way to show one page, and the design that it should then match."""

    file: str
    viewport: Viewport = DESKTOP
    design: Scene | None = None
    dark: bool = False


def targets_of(proofs: Sequence[Proof]) -> list[DesignTarget]:
    return [DesignTarget(one.file, one.capture.viewport, one.design, one.dark) for one in proofs if one.design]


@dataclass(frozen=True)
class SiteScore:
    proofs: tuple[Proof, ...] = ()
    faults: tuple[Finding, ...] = ()
    """All that the audit found, worst first."""

    @property
    def shows(self) -> bool:
        return bool(self.proofs) and not any(one.severity is Severity.FATAL for one in self.faults)

    @property
    def score(self) -> float | None:
        scores = [proof.score for proof in self.proofs if proof.score is not None]
        return fmean(scores) if scores else None

    @property
    def severe(self) -> list[Finding]:
        return [one for one in self.faults if one.severity is not Severity.MINOR]

    @property
    def dishonest(self) -> Counter[str]:
        honesty = check_ids("honesty")
        return Counter(one.check for one in self.faults if one.check in honesty)

    @property
    def letters(self) -> int:
        texts = (node.text for proof in self.proofs for node in proof.capture.scene.nodes(Kind.TEXT))
        return sum(len(text.content) for text in texts if text)


async def measure(site: PageSource, targets: Sequence[DesignTarget], brief: str) -> SiteScore:
    """Raises PageFailure if a page is missing, hangs or crashes."""
    files = list(dict.fromkeys(target.file for target in targets))
    pages = [await _page(site, [one for one in targets if one.file == file], brief) for file in files]
    faults = [
        replace(one, message=f"{one.message} (in {file})") if len(files) > 1 else one
        for file, page in zip(files, pages, strict=True)
        for one in page.faults
    ]
    proofs = tuple(proof for page in pages for proof in page.proofs)
    return SiteScore(proofs, tuple(sorted(faults, key=lambda one: one.severity.rank)))


async def _page(site: PageSource, targets: list[DesignTarget], brief: str) -> SiteScore:
    file = targets[0].file
    entry = next((one for one in (file, file.removesuffix(".html")) if site.root and (site.root / one).is_file()), "")
    if site.root is None or not entry:
        raise PageFailure(Finding(f"there is no {file}", "no-output", Severity.FATAL))
    if all(target.viewport.width > PHONE_VIEWPORT.width for target in targets):
        targets = [*targets, DesignTarget(file, PHONE_VIEWPORT)]
    setups = [Setup(target.viewport, "dark" if target.dark else "light") for target in targets]
    checks = [id for id in audit_ids() if id in check_ids("floor", "honesty") or id == "accessibility"]
    audit = await audit_page(PageSource.local(site.root, entry), setups, checks=checks, brief=brief)
    if audit.errors:
        raise SystemFailure(f"The page cannot be audited: {next(iter(audit.errors.values()))}.")
    if len(audit.captures) < len(targets):
        raise PageFailure(audit.findings[0])
    proofs = [
        await asyncio.to_thread(_proof, target, capture, audit.by_viewport[str(target.viewport)])
        for target, capture in zip(targets, audit.captures, strict=True)
    ]
    return SiteScore(tuple(proofs), audit.findings)


def _proof(target: DesignTarget, capture: Capture, faults: tuple[Finding, ...]) -> Proof:
    if target.design is None:
        return Proof(target.file, capture, faults)
    proof = Proof.against(target.design, target.file, capture, dark=target.dark)
    return replace(proof, findings=(*faults, *proof.findings))
