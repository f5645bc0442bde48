"""What checking a project found, route by route."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from trueup.api.audit import Audit
from trueup.api.comparison import Comparison
from trueup.audits.compact_text import tally
from trueup.core.finding import Finding, Severity, failing, worst_first
from trueup.viewer.junit import Suite, junit_xml

_DESIGN_CHECK, _REFERENCE_CHECK = "design", "reference"


@dataclass(frozen=True)
class DesignMatch:
    design: str
    comparison: Comparison
    min: float
    known: tuple[Finding, ...] = ()
    """The severe findings that the baseline accepts."""

    @property
    def severe(self) -> list[Finding]:
        """The severe differences from the design. Remarks on how the page loaded have no cost, and are the audit's."""
        return [finding for finding in failing(self.comparison.findings) if finding.cost is not None]

    @property
    def shortfall(self) -> Finding | None:
        score = self.comparison.score
        if score >= self.min:
            return None
        causes = "; ".join(f"{one.selector or ''} {one.message}".strip() for one in self.comparison.findings[:3])
        message = f"fidelity to {self.design} is {score:.3f}, under {self.min:g}: {causes}"
        return Finding(message, _DESIGN_CHECK, Severity.SEVERE, expected=f"{self.min:g}", actual=f"{score:.3f}")

    @property
    def findings(self) -> list[Finding]:
        """What fails the route."""
        new = [finding for finding in self.severe if finding not in self.known]
        return [self.shortfall, *new] if self.shortfall else new


@dataclass(frozen=True)
class ReferenceMatch:
    """A route that has no design, against its approved look."""

    findings: tuple[Finding, ...]
    viewports: tuple[str, ...] = ()
    """Those at which it was compared or approved."""
    lacking: tuple[str, ...] = ()
    """The viewports that have no reference yet."""
    is_approved: bool = False
    """Whether this run approved it."""
    report: Path | None = None

    @property
    def standing(self) -> str:
        if self.is_approved:
            return "its present look approved"
        if failing(self.findings):
            return "changes from its approved look" if self.viewports else "no approval"
        if self.lacking:
            return f"no approved look at {', '.join(self.lacking)}" if self.viewports else "no approved look yet"
        return "its approved look"

    def to_json(self) -> dict[str, Any]:
        return {
            "approved": self.is_approved,
            "viewports": list(self.viewports),
            "lacking": list(self.lacking),
            "findings": [finding.to_json() for finding in self.findings],
            "report": self.report and str(self.report),
        }


@dataclass(frozen=True)
class RouteResult:
    name: str
    audit: Audit
    matches: tuple[DesignMatch, ...]
    reference: ReferenceMatch | None = None
    """None for a route that has a design."""

    @property
    def findings(self) -> list[Finding]:
        """Worst first, without those that the baseline accepts."""
        changes = self.reference.findings if self.reference else ()
        return worst_first((*(one for match in self.matches for one in match.findings), *changes, *self.audit.findings))

    @property
    def known(self) -> list[Finding]:
        return [*(one for match in self.matches for one in match.known), *self.audit.known]

    @property
    def tally(self) -> str:
        return tally(self.findings) + (f", besides {len(self.known)} in the baseline" if self.known else "")

    @property
    def ok(self) -> bool:
        return self.audit.ok and not failing(self.findings)

    def rows(self, findings: list[Finding]) -> list[dict[str, Any]]:
        """As JSON, each with its route, and its design if it is a difference from one."""
        designs = {id(one): {"design": match.design} for match in self.matches for one in match.severe}
        return [{"route": self.name, **designs.get(id(one), {}), **one.to_json()} for one in findings]

    def suite(self) -> Suite:
        """All differences from designs are one case, and so are all changes, so that each run has the same cases."""
        check = _REFERENCE_CHECK if self.reference else _DESIGN_CHECK
        own = self.reference.findings if self.reference else [one for match in self.matches for one in match.findings]
        findings = [
            one if one.check == check else replace(one, check=check, message=f"{one.check}: {one.message}")
            for one in own
        ]
        skipped = dict(self.audit.skipped)
        if self.reference and self.reference.lacking:
            skipped[check] = f"It has {self.reference.standing}."
        return Suite(
            self.name, [*self.audit.checks, check], [*findings, *self.audit.findings], self.audit.errors, skipped
        )


@dataclass(frozen=True)
class ProjectResult:
    routes: tuple[RouteResult, ...]

    @property
    def ok(self) -> bool:
        return all(route.ok for route in self.routes)

    @property
    def errors(self) -> list[str]:
        return [f"{route.name}: {reason}" for route in self.routes for reason in route.audit.errors.values()]

    def to_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "ok": self.ok,
            "findings": [row for route in self.routes for row in route.rows(route.findings)],
            "known": [row for route in self.routes for row in route.rows(route.known)],
            "routes": [
                {
                    "name": route.name,
                    "ok": route.ok,
                    "audit": route.audit.to_json(),
                    "designs": [
                        {"design": one.design, "min": one.min, **one.comparison.to_json()} for one in route.matches
                    ],
                    "reference": route.reference and route.reference.to_json(),
                }
                for route in self.routes
            ],
        }

    def to_junit(self) -> str:
        return junit_xml([route.suite() for route in self.routes])
