"""A route that has no design, against its approved references."""

import asyncio
import contextlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from trueup.api.batches import staged_out
from trueup.api.page_capture import PageCapturer
from trueup.browser.source import PageSource
from trueup.core.concurrency import together
from trueup.core.errors import InputError
from trueup.core.finding import Finding, PageFailure, failing
from trueup.project.changes import changes
from trueup.project.references import Reference
from trueup.project.results import ReferenceMatch
from trueup.project.snapshot import Snapshot, snapshot_of
from trueup.viewer.report import Report, View, write_report


async def check_references(
    references: Sequence[Reference], page: str, capturer: PageCapturer, out: Path | None, force: bool
) -> ReferenceMatch:
    """A viewport that has no reference is not captured."""
    stored = {reference: await asyncio.to_thread(reference.read) for reference in references}

    async def view(reference: Reference, approved: Snapshot) -> View:
        label = str(reference.viewport)
        try:
            present = snapshot_of(await capturer.at(PageSource.locate(page), reference.viewport))
        except PageFailure as failure:
            return View(label, None, [replace(failure.finding, viewport=label)], approved.scene)
        found = await asyncio.to_thread(changes, approved, present)
        return View(label, present.scene, [replace(one, viewport=label) for one in found], approved.scene)

    views = await together(*(view(reference, approved) for reference, approved in stored.items() if approved))
    findings = tuple(finding for one in views for finding in one.findings)
    report = None
    if findings and out:
        with staged_out("compare", {"out": out, "force": force}) as draft:
            assert draft
            subject = f"{references[0].route} against its approved look"
            report = out / (await asyncio.to_thread(write_report, draft, Report("Changes", subject, views))).name
    lacking = tuple(str(reference.viewport) for reference, approved in stored.items() if approved is None)
    return ReferenceMatch(findings, tuple(one.label for one in views), lacking, report=report)


async def approve_references(references: Sequence[Reference], page: str, capturer: PageCapturer) -> ReferenceMatch:
    """Nothing is stored of a page that fails, or that is not the one asked for, such as a login or an error page."""
    try:
        looks = await together(*(capturer.at(PageSource.locate(page), one.viewport) for one in references))
    except PageFailure as failure:
        return refused(failure.finding)
    if wrong := failing(finding for look in looks for finding in look.capture.findings):
        return refused(wrong[0])
    for reference, look in zip(references, looks, strict=True):
        await asyncio.to_thread(_store, reference, snapshot_of(look))
    return ReferenceMatch((), tuple(str(reference.viewport) for reference in references), is_approved=True)


def refused(cause: Finding) -> ReferenceMatch:
    return ReferenceMatch((replace(cause, message=f"was not approved: {cause.message}"),))


def _store(reference: Reference, present: Snapshot) -> None:
    """A reference that still holds is left as it is, so that approving on another machine changes no file."""
    approved = None
    with contextlib.suppress(InputError):  # Approving is the cure for a damaged reference.
        approved = reference.read()
    if approved is None or bool(approved.ignored) != bool(present.ignored) or changes(approved, present):
        reference.write(present)
