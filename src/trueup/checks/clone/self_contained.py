from dataclasses import dataclass, replace
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import Field

from trueup.browser.local_files import serve
from trueup.checks.evidence import Evidence, collector
from trueup.checks.partial_credit import MOST_FINDINGS
from trueup.checks.registry import check
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict


@dataclass(frozen=True)
class Loaded:
    others: tuple[str, ...]
    """All that the page asked for, besides itself."""
    bytes: int | None
    """Not known for a page on a server."""


@collector(Loaded)
async def _collect(evidence: Evidence) -> Loaded:
    source, traffic = evidence.tab.source, evidence.tab.traffic
    if traffic.replay:
        return Loaded((), sum(traffic.replay.served.values()))
    requests = list(traffic.requests.values())
    others = sorted(one.url if one.external else urlsplit(one.url).path for one in requests[1:])
    if not source.is_local:
        return Loaded(tuple(others), None)
    files = (serve(source, one.url, navigation=one.resource == "document") for one in requests if not one.external)
    return Loaded(tuple(others), sum(len(file[0]) for file in files if file))


@check("self-contained", version=1, severity=Severity.SEVERE)
def self_contained(loaded: Loaded, *, original_bytes: Annotated[int, Field(gt=0)] | None = None) -> Verdict:
    """The page is one file, and asks for no other. A sealed page's own replay counts as one. With `original_bytes`,
    it reports `byte_ratio`."""
    findings = [Finding(f"the page asks for {name[:200]}; put it inside the page") for name in loaded.others]
    verdict = Verdict.decided(0 if findings else 1, *findings[:MOST_FINDINGS])
    if original_bytes and loaded.bytes is not None:
        return replace(verdict, figures={"byte_ratio": loaded.bytes / original_bytes})
    return verdict
