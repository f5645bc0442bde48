import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from trueup.checks.partial_credit import Share, tallied
from trueup.checks.registry import check
from trueup.checks.structure.data import folded, read_data
from trueup.checks.structure.matches import Matches
from trueup.core.errors import InputError
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict
from trueup.journeys.near_misses import nothing_matches
from trueup.journeys.targets import Target
from trueup.journeys.values import quoted

_PAGE = Target(css="body")
_NOT_COPY = re.compile(r"(?i)(https?:|mailto:|[#/])\S*|\S+\.(png|jpe?g|webp|avif|gif|svg|html?|pdf|mp4)")


@check("content", version=1, severity=Severity.SEVERE)
def content(
    matches: Matches,
    *,
    file: Path | None = None,
    path: str = "",
    only: tuple[str, ...] = (),
    skip: tuple[str, ...] = (),
    strings: tuple[str, ...] = (),
    within: Target = _PAGE,
    min: Share = 1,
    zero: Share = 0,
) -> Verdict:
    """The page, or what `within` matches, shows these `strings` and those of a JSON, YAML or CSV `file`.

    `path` picks a part of the file, `only` keeps the values under those keys, and `skip` leaves some out.
    Addresses and file names are never looked for. The credit is the share that is shown.
    """
    from_file = _strings(read_data(file, path), only, skip) if file else ()
    wanted = [text for text in dict.fromkeys((*strings, *from_file)) if folded(text)]
    if not wanted:
        raise InputError("The check content has no text to look for. Check its strings, file, path and only.")
    answer = matches.of(within)
    if not answer["count"]:
        return Verdict.decided(0, nothing_matches(within, answer["instead"]))
    shown = folded(" ".join(match["text"] for match in answer["matches"]))
    place = "the page" if within == _PAGE else within.called
    missing = [
        Finding(f"{place} does not show {quoted(text)}", expected=text) for text in wanted if folded(text) not in shown
    ]
    return tallied(missing, len(wanted), min, zero)


def _strings(data: Any, only: tuple[str, ...], skip: tuple[str, ...]) -> Iterator[str]:
    if isinstance(data, dict):
        for key in (key for key in data if key not in skip):
            yield from _strings(data[key], () if key in only else only, skip)
    elif isinstance(data, list):
        for value in data:
            yield from _strings(value, only, skip)
    elif isinstance(data, str) and not only and not _NOT_COPY.fullmatch(data):
        yield data
