"""The result of `compare`, and its report."""

from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any

from trueup.browser.font_findings import is_blocked_font
from trueup.core.contract import Contract
from trueup.core.finding import Finding
from trueup.core.geometry import Viewport
from trueup.core.scene import Scene

METRICS = {
    "ssim": "SSIM",
    "pixel_diff": "Pixels that differ",
    "block_match": "Block match",
    "text": "Text",
    "position": "Position",
    "color": "Colour",
    "box_iou": "Box IoU",
    "clip": "CLIP",
}


@dataclass(frozen=True)
class Compared:
    """One frame of the design against the page in one viewport."""

    viewport: Viewport
    design: Scene
    page: Scene | None
    score: float
    findings: tuple[Finding, ...]
    metrics: dict[str, float | str]
    """Each metric's value, or the reason why it has none."""
    contract: Contract


@dataclass(frozen=True)
class Comparison:
    """The result of `compare`. With several viewports or frames, the score and each metric are means over them."""

    score: float
    metrics: dict[str, float | None]
    not_measured: dict[str, str]
    """The reason for each metric that is None."""
    findings: tuple[Finding, ...]
    contract: str
    notes: tuple[str, ...]
    report: Path | None
    _views: tuple[dict[str, Any], ...] = field(repr=False)
    _details: dict[str, Any] = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "score": self.score,
            "metrics": self.metrics,
            "not_measured": self.not_measured,
            "findings": [finding.to_json() for finding in self.findings],
            "viewports": list(self._views),
            "notes": list(self.notes),
            "contract": self.contract,
            "contract_details": self._details,
            "report": self.report and str(self.report),
        }


def conclude(views: list[Compared], notes: list[str], subject: str, out: Path | None) -> Comparison:
    metrics: dict[str, float | None] = {}
    reasons = {}
    for name in METRICS:
        values = [view.metrics[name] for view in views]
        reason = next((value for value in values if isinstance(value, str)), None)
        metrics[name] = None if reason else fmean(map(float, values))
        if reason:
            reasons[name] = reason
    score, contract = fmean(view.score for view in views), views[0].contract
    findings = [finding for view in views for finding in view.findings]
    if len(views) > 1:
        findings.sort(key=lambda finding: -(finding.cost or 0))
    findings.sort(key=_precedence)
    report = None
    if out:
        from trueup.viewer.report import Report, View, write_report

        figures = {METRICS[name]: f"{value:.3f}" for name, value in metrics.items() if value is not None}
        shown = [View(_label(view, views), view.page, view.findings, view.design, view.score) for view in views]
        missing = [f"{METRICS[name]} was not measured: {reason}." for name, reason in reasons.items()]
        report = write_report(out, Report("Fidelity", subject, shown, score, figures, [*notes, *missing], contract))
    listed = tuple(
        {"viewport": str(v.viewport), "scale": v.design.scale, "frame": v.design.name, "score": v.score} for v in views
    )
    return Comparison(
        score, metrics, reasons, tuple(findings), contract.hash, tuple(notes), report, listed, contract.to_json()
    )


def _precedence(finding: Finding) -> int:
    """A sort key that puts a wrong page first and a wrong font second, since they explain the other findings."""
    if finding.check in ("redirected", "http-error"):
        return 0
    return 1 if is_blocked_font(finding) or finding.check == "font-fallback" else 2


def _label(view: Compared, views: list[Compared]) -> str:
    has_frames = len({other.design.name for other in views}) > 1
    return f"{view.design.name} {view.viewport}" if has_frames else str(view.viewport)
