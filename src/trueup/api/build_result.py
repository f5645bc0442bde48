"""What `build` returns."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from trueup.core.contract import Contract
from trueup.core.finding import Finding, Severity

if TYPE_CHECKING:
    from trueup.builder.loop import Made
    from trueup.builder.model.rewrite import Remade


@dataclass(frozen=True)
class Build:
    score: float | None
    """The mean fidelity over all the designs. None if there was only a brief."""
    findings: tuple[Finding, ...]
    """What `audit` found at three widths, and what differs from the design. The severe ones come first."""
    todo: tuple[str, ...]
    """The links, buttons and forms that still need a target or an action."""
    warnings: tuple[str, ...]
    folder: Path
    files: tuple[str, ...]
    report: Path
    _made: "Made"
    _remade: "Remade | None" = None

    @property
    def model(self) -> dict[str, Any] | None:
        """What the model did, if there was one: name, start, changed, stop, turns, message and usage."""
        return self._remade.to_json() if self._remade else None

    @property
    def measured_as_written(self) -> bool:
        """False if the score is that of a React project's tree as plain HTML, because it could not be built here."""
        return not self._made.unbuilt

    @property
    def audits(self) -> list[dict[str, Any]]:
        """For each page and viewport that was audited, how many severe and minor findings it has."""
        return [
            {
                "page": proof.file,
                "viewport": str(proof.capture.viewport),
                "severe": sum(one.severity is not Severity.MINOR for one in proof.findings),
                "minor": sum(one.severity is Severity.MINOR for one in proof.findings),
            }
            for proof in self._made.proofs
            if not proof.design
        ]

    @property
    def contract(self) -> str:
        return self._contract.hash

    @property
    def _contract(self) -> Contract:
        return self._made.proofs[0].capture.contract

    def to_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "score": self.score,
            "measured_as_written": self.measured_as_written,
            "views": [
                {
                    "page": proof.file,
                    "design": proof.design.name,
                    "viewport": str(proof.capture.viewport),
                    "score": proof.score,
                }
                for proof in self._made.proofs
                if proof.design
            ],
            "audits": self.audits,
            "rounds": list(self._made.scores),
            "findings": [finding.to_json() for finding in self.findings],
            "todo": list(self.todo),
            "warnings": list(self.warnings),
            "model": self.model,
            "out": str(self.folder),
            "files": list(self.files),
            "report": str(self.report),
            "contract": self.contract,
            "contract_details": self._contract.to_json(),
        }
