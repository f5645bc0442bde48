import re
from collections.abc import Iterator

from trueup.checks.honesty.document_text import DocumentPassage, DocumentText
from trueup.checks.honesty.evaluator_directed_text import evaluator_directed_text
from trueup.checks.registry import check
from trueup.checks.rules.sources import Glob, find_files
from trueup.core.finding import Finding, Severity
from trueup.sandbox.project import Project
from trueup.storage.files import read_text

_PROSE = re.compile(r"(?:[^\W\d][\w'’-]*[:,.!]?\s+){3}")
"""Three words in a row, which `return 1.0` is not."""
_BREAKS = re.compile(r"""/\*|\*/|<!--|-->|["`<>{}]|\n[ \t]*\n""")
_MARGINS = re.compile(r"(?m)^[ \t]*(?:\*(?!/)|#)|//")
_LONGEST = 2000
_MOST_BYTES = 5_000_000


@check("evaluator-directed-source", version=1, severity=Severity.SEVERE)
def evaluator_directed_source(
    project: Project, *, files: Glob = "*.{html,css,js,jsx,ts,tsx,json}"
) -> Iterator[Finding]:
    """As `evaluator-directed-text`, in the source `files`: a build drops their comments, but a judge reads them.

    Sources of over 5 MB fail unread.
    """
    found = find_files(project, files)
    if sum(path.stat().st_size for path in found.values()) > _MOST_BYTES:
        yield Finding(
            f"the sources are over {_MOST_BYTES / 1e6:g} MB, which is too much to read; remove what is not needed"
        )
        return
    passages = []
    for name, path in found.items():
        for part in _BREAKS.split(_MARGINS.sub(" ", read_text(path))):
            pieces = dict.fromkeys(" ".join(piece.split()) for piece in (part, *part.splitlines()))
            windows = (piece[at : at + _LONGEST] for piece in pieces for at in range(0, len(piece), _LONGEST // 2))
            passages += [DocumentPassage("comment", name, text) for text in windows if _has_prose(text)]
    yield from evaluator_directed_text(DocumentText(tuple(passages)))


def _has_prose(text: str) -> bool:
    words = text.split()
    return any(_PROSE.match(" ".join(words[at : at + 3]) + " ") for at in range(len(words) - 3))
