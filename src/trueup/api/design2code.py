"""The published Design2Code scores, for two HTML files or two folders of them."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from trueup.api.batches import AT_ONCE
from trueup.api.browser_options import Location
from trueup.browser.design2code import SETUP, measure_page
from trueup.browser.loop import pool, run, run_async
from trueup.browser.source import HTML_SUFFIXES, PageSource, is_url
from trueup.core.concurrency import together
from trueup.core.contract import Contract
from trueup.core.errors import InputError
from trueup.core.finding import Finding, PageFailure, Severity
from trueup.metrics.design2code import COLUMNS, design2code_scores
from trueup.models.clip import Clip, find_clip
from trueup.storage.spreadsheet import to_csv

_ALL_COLUMNS = (*COLUMNS, "clip")


@dataclass(frozen=True)
class Design2CodeRow:
    name: str
    metrics: dict[str, float | None]
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True)
class Design2CodeScores:
    pages: tuple[Design2CodeRow, ...]
    not_measured: dict[str, str]
    _contract: Contract

    @property
    def metrics(self) -> dict[str, float | None]:
        """Each column's mean over the pages."""
        return {
            name: None if name in self.not_measured else fmean(page.metrics[name] or 0 for page in self.pages)
            for name in _ALL_COLUMNS
        }

    @property
    def score(self) -> float:
        """The mean of the columns that were measured. Only with CLIP is it the published final score."""
        return fmean(value for value in self.metrics.values() if value is not None)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "score": self.score,
            "complete": not self.not_measured,
            "metrics": self.metrics,
            "not_measured": self.not_measured,
            "pages": [{"name": page.name, **page.metrics} for page in self.pages],
            "findings": [finding.to_json() | {"page": page.name} for page in self.pages for finding in page.findings],
            "contract": self._contract.hash,
            "contract_details": self._contract.to_json(),
        }

    def to_csv(self) -> str:
        rows = [(page.name, page.metrics) for page in self.pages] + [("mean", self.metrics)]
        return to_csv(("page", *_ALL_COLUMNS), [(name, *(values[c] for c in _ALL_COLUMNS)) for name, values in rows])


def compare_design2code(reference: Location, candidate: Location, *, clip: Location | None = None) -> Design2CodeScores:
    """Compute the published Design2Code scores.

    Args:
        reference: The reference HTML file, or a folder of them.
        candidate: The HTML file to score, or a folder of them, paired with the references by file name.
        clip: A CLIP model's folder or name. With none here or in `TRUEUP_CLIP`, CLIP is not measured.

    Returns:
        Design2CodeScores, with a row for each page. A candidate that is missing, hangs or crashes scores 0.

    Raises:
        InputError: The files cannot be read or paired.
        SystemFailure: trueup or its browser failed.
    """
    return run(_compare(reference, candidate, clip))


async def compare_design2code_async(
    reference: Location, candidate: Location, *, clip: Location | None = None
) -> Design2CodeScores:
    """The asynchronous form of `compare_design2code`, with the same arguments, result and errors."""
    return await run_async(_compare(reference, candidate, clip))


async def _compare(reference: Location, candidate: Location, clip: Location | None) -> Design2CodeScores:
    pairs = _pairs(reference, candidate)
    model = await asyncio.to_thread(find_clip, clip)
    room = asyncio.Semaphore(AT_ONCE)

    async def score(name: str, ours: PageSource, theirs: PageSource | None) -> Design2CodeRow:
        async with room:
            return await _score(name, ours, theirs, model if isinstance(model, Clip) else None)

    rows = await together(*(score(*pair) for pair in pairs))
    contract = await pool().contract(pairs[0][1], SETUP)
    return Design2CodeScores(tuple(rows), {"clip": model} if isinstance(model, str) else {}, contract)


async def _score(name: str, reference: PageSource, candidate: PageSource | None, model: Clip | None) -> Design2CodeRow:
    zeros: dict[str, float | None] = {**dict.fromkeys(COLUMNS, 0.0), "clip": 0.0 if model else None}
    if candidate is None:
        return Design2CodeRow(
            name, zeros, (Finding("there is no candidate of this name", "no-output", Severity.FATAL),)
        )
    try:
        theirs = await measure_page(reference, is_candidate=False)
    except PageFailure as failure:
        raise InputError(f"The reference {reference} cannot be rendered: {failure}.") from None
    try:
        ours = await measure_page(candidate, is_candidate=True)
    except PageFailure as failure:
        return Design2CodeRow(name, zeros, (failure.finding,))
    scores = await asyncio.to_thread(design2code_scores, ours.blocks, theirs.blocks)
    boxes = ours.text_boxes, theirs.text_boxes
    clip = await asyncio.to_thread(model.similarity, ours.picture, theirs.picture, boxes) if model else None
    return Design2CodeRow(name, {**scores, "clip": clip})


def _pairs(reference: Location, candidate: Location) -> list[tuple[str, PageSource, PageSource | None]]:
    if is_url(reference) or is_url(candidate):
        raise InputError("--design2code rewrites each page's source, so it takes HTML files or folders, not URLs.")
    ours, theirs = Path(reference), Path(candidate)
    if not (ours.is_dir() and theirs.is_dir()):
        source = PageSource.locate(ours)
        return [(Path(source.entry).stem, source, PageSource.locate(theirs))]
    files = sorted(f for f in ours.iterdir() if f.suffix.lower() in HTML_SUFFIXES and not f.name.startswith("."))
    if not any((theirs / file.name).is_file() for file in files):
        raise InputError(f"{ours} and {theirs} have no HTML file name in common. Pages are paired by name.")
    return [
        (
            file.stem,
            PageSource.locate(file),
            PageSource.local(theirs, file.name) if (theirs / file.name).is_file() else None,
        )
        for file in files
    ]
