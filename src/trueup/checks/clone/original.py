"""Evidence: a page's structure, and that of the sealed original to compare it with."""

import json
from pathlib import Path

from trueup.browser.seal.structure import Structure, read_structure
from trueup.checks.evidence import Evidence, collector
from trueup.checks.floor.blank_page import blank_page
from trueup.core.capture import Capture
from trueup.core.errors import InputError
from trueup.core.finding import Finding
from trueup.core.formats import refuse_newer
from trueup.core.verdict import Verdict
from trueup.storage.files import read_text

__all__ = ["Structure", "forfeit_if_blank", "read_original"]


@collector(Structure)
async def _collect(evidence: Evidence) -> Structure:
    return await read_structure(evidence.tab)


def read_original(file: Path) -> Structure:
    try:
        data = json.loads(read_text(file))
        refuse_newer(file, data, 1)
        return Structure.model_validate(data)
    except (ValueError, RecursionError):
        raise InputError(f"{file} is not a structure.json that `trueup seal` wrote. Seal the page again.") from None


def forfeit_if_blank(capture: Capture) -> Verdict | None:
    if any(blank_page(capture)):
        return Verdict.decided(0, Finding("the page is blank, so its markup earns nothing"))
    return None
