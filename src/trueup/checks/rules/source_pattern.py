import re
from collections.abc import Iterator

from trueup.checks.partial_credit import MOST_FINDINGS
from trueup.checks.registry import check
from trueup.checks.rules.sources import Glob, find_files, no_file, read_code
from trueup.core.errors import InputError
from trueup.core.finding import Finding, Severity
from trueup.journeys.values import Pattern, quoted
from trueup.sandbox.project import Project


@check("source-pattern", version=1, severity=Severity.SEVERE)
def source_pattern(
    project: Project, *, files: Glob, forbid: tuple[Pattern, ...] = (), require: tuple[Pattern, ...] = ()
) -> Iterator[Finding]:
    """Outside comments, none of the `files` matches a regular expression in `forbid`, and some file matches each one
    in `require`. There must be such files."""
    if not forbid and not require:
        raise InputError("The check source-pattern has nothing to look for. Give it forbid or require.")
    sources = {name: read_code(path) for name, path in find_files(project, files).items()}
    if not sources:
        yield no_file(files)
        return
    for pattern in forbid:
        hits = [(name, hit) for name, code in sources.items() for hit in re.finditer(pattern, code)]
        for name, hit in hits[:MOST_FINDINGS]:
            line = hit.string.count("\n", 0, hit.start()) + 1
            yield Finding(f"{name}, line {line}, has {quoted(hit[0])}, which is not allowed", actual=hit[0][:200])
    for pattern in require:
        if not any(re.search(pattern, code) for code in sources.values()):
            yield Finding(f"no file of {files} matches {pattern}", expected=pattern)
