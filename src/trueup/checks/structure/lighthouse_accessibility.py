from dataclasses import dataclass

from trueup.checks.evidence import Evidence, collector
from trueup.checks.partial_credit import Share, ramped
from trueup.checks.quality.axe import run_axe
from trueup.checks.registry import check
from trueup.checks.visual.design_pair import forfeit
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict

# The weight that Lighthouse 12.8 gives to each of axe-core's rules. Those that it only reports are left out.
_RULES = {
    10: "aria-allowed-attr aria-hidden-body aria-required-attr aria-required-children aria-required-parent "
    "aria-valid-attr aria-valid-attr-value button-name image-alt input-button-name input-image-alt "
    "meta-refresh meta-viewport",
    7: "accesskeys aria-command-name aria-conditional-attr aria-dialog-name aria-hidden-focus aria-input-field-name "
    "aria-meter-name aria-progressbar-name aria-prohibited-attr aria-roles aria-text aria-toggle-field-name "
    "aria-tooltip-name aria-treeitem-name color-contrast definition-list dlitem document-title frame-title "
    "html-has-lang html-lang-valid label link-in-text-block link-name list listitem object-alt select-name tabindex "
    "target-size td-headers-attr valid-lang",
    3: "heading-order html-xml-lang-mismatch skip-link",
    1: "aria-allowed-role aria-deprecated-role image-redundant-alt",
}
_WEIGHTS = {rule: weight for weight, rules in _RULES.items() for rule in rules.split()}


@dataclass(frozen=True)
class Audits:
    applicable: tuple[str, ...]
    failed: tuple[tuple[str, str, str, int], ...]
    """A rule, its advice, the first element that breaks it and how many do."""
    failure: str | None


@collector(Audits)
async def _collect(evidence: Evidence) -> Audits:
    found = await run_axe(evidence.tab, "lighthouse", list(_WEIGHTS))
    return Audits(tuple(found["applicable"]), tuple(map(tuple, found["failed"])), found["failure"])


@check("lighthouse-accessibility", version=1, severity=Severity.SEVERE)
def lighthouse_accessibility(
    capture: Capture, audits: Audits, *, min: Share = 0.9, zero: Share | None = None
) -> Verdict:
    """Lighthouse's accessibility score, from 0 to 1, worked out as it does: axe-core's rules, by its weights."""
    if lost := forfeit(capture):
        return lost
    if audits.failure:
        return Verdict.decided(0, Finding(f"axe-core cannot examine this page ({audits.failure[:120]})"))
    failed = sorted(audits.failed, key=lambda one: -_WEIGHTS[one[0]])
    score = 1 - sum(_WEIGHTS[rule] for rule, *_ in failed) / sum(_WEIGHTS[rule] for rule in audits.applicable)
    causes = (Finding(f"{advice} (axe {rule})", selector=first, count=count) for rule, advice, first, count in failed)
    return ramped("Lighthouse's accessibility score", int(score * 100 + 0.5) / 100, min, zero, *causes)
