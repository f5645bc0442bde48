"""Running one check on collected evidence. No browser is needed here."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from trueup.checks.evidence import Evidence
from trueup.checks.registry import Check
from trueup.core.capture import Capture
from trueup.core.errors import InputError
from trueup.core.scene import Scene
from trueup.core.verdict import Verdict


def run_check(check: Check, evidence: Evidence, options: Mapping[str, Any]) -> Verdict:
    """Run a check with options from `Check.read_options`. A check that throws ends in `error`, never in a pass."""
    for kind in check.needs:
        if kind not in evidence.found:
            return Verdict.error(f"{check.id} could not run: {evidence.broken.get(kind, f'no {kind.__name__}')}")
    found = evidence.found
    if Capture in check.needs and isinstance(design := options.get("design"), Scene):
        found = found | {Capture: found[Capture].facing(design)}
    try:
        result = check.function(*(found[kind] for kind in check.needs), **options)
        if not isinstance(result, Verdict):
            findings = tuple(result)
            result = Verdict.decided(0 if findings else 1, *findings)
    except InputError:
        raise
    except Exception as error:
        return Verdict.error(f"{check.id} broke: {error!r}")
    viewport = str(evidence.found[Capture].viewport) if Capture in evidence.found else None
    if viewport is None and evidence.live:
        viewport = str(evidence.live.viewport)
    named = (
        finding if finding.check else replace(finding, check=check.id, severity=check.severity)
        for finding in result.findings
    )
    return replace(result, findings=tuple(replace(one, viewport=one.viewport or viewport) for one in named))
