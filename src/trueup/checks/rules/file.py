from collections.abc import Iterator

from trueup.checks.partial_credit import MOST_FINDINGS
from trueup.checks.registry import check
from trueup.checks.rules.sources import Glob, find_files, no_file
from trueup.core.finding import Finding, Severity
from trueup.journeys.values import Amount, Words, amount_fits, say_amount, say_words, words_fit
from trueup.sandbox.project import Project
from trueup.storage.files import read_text


@check("file", version=1, severity=Severity.SEVERE)
def file(
    project: Project,
    *,
    path: Glob,
    exists: bool = True,
    built: bool = False,
    count: Amount | None = None,
    kb: Amount | None = None,
    text: tuple[Words, ...] = (),
) -> Iterator[Finding]:
    """The submission has a file that is not empty, or with `exists: false` has none. `built` looks in the build.

    Each file that matches must be of this size in `kb`, and hold each `text`.
    """
    found = find_files(project, path, built=built)
    if not exists:
        yield from (Finding(f"{name} should not be there") for name in list(found)[:MOST_FINDINGS])
        return
    if not found:
        yield no_file(path)
    elif count is not None and not amount_fits(count, len(found)):
        yield Finding(f"{len(found)} files match {path}; expected {say_amount(count)}", actual=str(len(found)))
    for name, one in found.items():
        size = one.stat().st_size / 1000
        if kb is None and not size:
            yield Finding(f"{name} is empty")
        elif kb is not None and not amount_fits(kb, size, 0.5):
            yield Finding(f"{name} is {size:.1f} KB; expected {say_amount(kb)}", actual=f"{size:.1f} KB")
        content = read_text(one) if text else ""
        for words in text:
            if not words_fit(words, content, part=True):
                yield Finding(f"{name} should hold {say_words(words)}", expected=say_words(words))
