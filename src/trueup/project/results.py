"""What checking a project found, route by route."""

from dataclasses import dataclass
from typing import Any

from trueup.api.audit import Audit
from trueup.api.comparison import Comparison
from trueup.core.finding import Finding, Severity
from trueup.viewer.junit import Suite, junit_xml

_DESIGN_CHECK = "design"


@dataclass(frozen=True)
class DesignMatch:
    design: str
    comparison: Comparison
    min: float

    @property
    def shortfall(self) -> Finding | None:
        score = self.comparison.score
        if score >= self.min:
            return None
        causes = "; ".join(f"{one.selector or ''} {one.message}".strip() for one in self.comparison.findings[:3])
        message = f"fidelity to {self.design} is {score:.3f}, under {self.min:g}: {causes}"
        return Finding(message, _DESIGN_CHECK, Severity.SEVERE, expected=f"{self.min:g}", actual=f"{score:.3f}")


@dataclass(frozen=True)
class RouteResult:
    name: str
    audit: Audit
    matches: tuple[DesignMatch, ...]

    @property
    def findings(self) -> list[Finding]:
        return [*(one.shortfall for one in self.matches if one.shortfall), *self.audit.findings]

    @property
    def ok(self) -> bool:
        return self.audit.ok and not any(one.shortfall for one in self.matches)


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
            "findings": [{"route": one.name, **found.to_json()} for one in self.routes for found in one.findings],
            "known": [{"route": one.name, **found.to_json()} for one in self.routes for found in one.audit.known],
            "routes": [
                {
                    "name": route.name,
                    "ok": route.ok,
                    "audit": route.audit.to_json(),
                    "designs": [
                        {"design": one.design, "min": one.min, **one.comparison.to_json()} for one in route.matches
                    ],
                }
                for route in self.routes
            ],
        }

    def to_junit(self) -> str:
        suites = []
        for route in self.routes:
            checks = [*route.audit.checks, *([_DESIGN_CHECK] if route.matches else [])]
            suites.append(Suite(route.name, checks, route.findings, route.audit.errors, route.audit.skipped))
        return junit_xml(suites)
