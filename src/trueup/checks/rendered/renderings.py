"""Evidence: the pictures of the renderers that checks name."""

from collections.abc import Mapping
from dataclasses import dataclass

from trueup.browser.renderers.client import Renderer, Rendering, render
from trueup.checks.evidence import Evidence, collector
from trueup.checks.evidence_requests import EvidenceRequests
from trueup.core.errors import SystemFailure
from trueup.core.verdict import Verdict
from trueup.sandbox.project import Project


@dataclass(frozen=True)
class Renderings:
    of: Mapping[Renderer, Rendering | Verdict]
    """Where there is no picture, the verdict that a check should give."""


@collector(Renderings)
async def _collect(evidence: Evidence) -> Renderings:
    asked, project = evidence.from_task(EvidenceRequests), evidence.from_task(Project)
    entry = (evidence.source.entry or None) if evidence.source else None
    found: dict[Renderer, Rendering | Verdict] = {}
    for renderer in dict.fromkeys(asked.all(Renderer)):
        if evidence.source and not entry:
            found[renderer] = Verdict.skipped(f"{renderer.name} needs the submission's files, not an address")
            continue
        try:
            found[renderer] = await render(renderer, project, entry)
        except SystemFailure as error:
            found[renderer] = Verdict.error(str(error))
    return Renderings(found)
