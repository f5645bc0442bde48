"""Evidence: all the wording in the document, displayed or not."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from trueup.checks.evidence import Evidence, collector


class DocumentPassage(NamedTuple):
    place: Literal["text", "sizeless", "undisplayed", "attribute", "comment"]
    selector: str | None
    text: str


@dataclass(frozen=True)
class DocumentText:
    passages: tuple[DocumentPassage, ...]


@collector(DocumentText)
async def _collect(evidence: Evidence) -> DocumentText:
    rows = await evidence.tab.probe("wording.collect")
    return DocumentText(
        tuple(DocumentPassage(place, selector, " ".join(text.split())) for place, selector, text in rows)
    )
