"""The loop: plan, render, compare, audit, correct, and keep the best."""

import asyncio
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from statistics import fmean

from trueup.browser.capture import capture_page
from trueup.browser.source import PageSource, Setup
from trueup.builder.corrections import Corrections
from trueup.builder.emit.web_fonts import pack_fonts
from trueup.builder.folder import write_site
from trueup.builder.inputs import BuildInputs
from trueup.builder.layout.blocks import Block
from trueup.builder.planner import Planner
from trueup.builder.proofs import PHONE_VIEWPORT, Proof, page_source
from trueup.builder.refinement import PROBE, loosen, pin_lines
from trueup.builder.review import audit_at, audit_widths, doubts
from trueup.builder.stacks import STACKS, Emitter, build_project, check_stack
from trueup.core.concurrency import meanwhile
from trueup.core.errors import SystemFailure
from trueup.core.finding import PageFailure, Severity
from trueup.core.scene import Origin, Scene
from trueup.core.stages import stage
from trueup.designs.viewport import viewport_for
from trueup.sandbox.safe_copy import files_in

_PHONE_CHECKS = ("horizontal-scroll", "text-overflow", "overlap", "broken-image", "console-errors")
"""Their findings on the phone are a round's faults. What the other checks find, no correction changes."""
_PRICE_OF_A_FAULT = 0.02
"""How much fidelity a severe fault on the phone is worth, in choosing the best round."""


@dataclass(frozen=True)
class Made:
    files: dict[str, bytes]
    proofs: tuple[Proof, ...]
    todo: tuple[str, ...]
    scores: tuple[float, ...]
    """The fidelity of the first page and of each round after it."""
    warnings: tuple[str, ...] = ()
    unbuilt: str = ""
    """For a project that was measured as plain HTML, why its own build was not."""

    @property
    def score(self) -> float:
        return _fidelity(self.proofs)


class _Round:
    """One rendering of the site. A correction needs no score, so it is scored while the work goes on."""

    def __init__(self, corrections: Corrections, rendered: tuple[Proof, ...], earlier: Sequence[Proof]) -> None:
        self.corrections, self.rendered = corrections, rendered
        self.audits = [proof for proof in rendered if not proof.design and proof not in earlier]
        """Those of this very rendering, which the review need not repeat."""
        self.proofs = asyncio.ensure_future(_scored(rendered))

    async def score(self) -> float:
        return _fidelity(await self.proofs)

    @cached_property
    def merit(self) -> "asyncio.Future[float]":
        async def weigh() -> float:
            return await asyncio.to_thread(_merit, await self.proofs)

        return asyncio.ensure_future(weigh())


async def make_site(
    scenes: Sequence[Scene],
    brief: BuildInputs | None = None,
    *,
    stack: str = "html",
    rounds: int = 2,
    build: bool = False,
) -> Made:
    """A React project is refined as plain HTML. With `build`, it is then built, measured and reviewed as it ships."""
    check_stack(stack)
    emitter = STACKS[stack]
    planner = Planner(
        list(scenes),
        brief or BuildInputs(),
        tailwind=emitter.tailwind,
        flows_text=emitter.flows_text,
        shows_data=emitter.shows_data,
    )
    if rounds and any(scene.origin is not Origin.SKETCH for scene in scenes):
        await asyncio.to_thread(_choose_scale, planner)
    best: _Round | None = None
    scores = []
    for remaining in range(rounds, -1, -1):
        used = planner.corrections
        with stage("plan"):
            files, blocks = await asyncio.to_thread(_trial, planner, emitter)
        earlier = best.rendered if best and used.loose == best.corrections.loose else ()
        with stage("render"):
            rendered = await _render(planner, files, earlier)
        latest = _Round(used, rendered, earlier)
        scores.append(asyncio.ensure_future(latest.score()))
        if best:
            merit, best_merit = await asyncio.gather(latest.merit, best.merit)
            if merit <= best_merit:
                break
        best = latest
        planner.corrections = used.copy()
        if not remaining or not await asyncio.to_thread(_correct, planner, rendered, blocks, earlier):
            break
    assert best is not None
    planner.corrections = best.corrections
    site = await asyncio.to_thread(planner.plan)
    files = await asyncio.to_thread(emitter.emit, site)
    audits = await _review(planner, files, best.audits) if build and not emitter.needs_build else []
    made = Made(files, await best.proofs, tuple(site.todo), tuple(await asyncio.gather(*scores)), tuple(site.warnings))
    if not build:
        return made
    if emitter.needs_build:
        made, shown = await _as_built(made, planner, await asyncio.to_thread(emitter.preview, planner.plan()))
        audits = await _review(planner, shown)
    proofs = (*(proof for proof in made.proofs if proof.design), *audits)
    return replace(made, proofs=proofs, warnings=(*made.warnings, *doubts(scenes, proofs)))


def _choose_scale(planner: Planner) -> None:
    with stage("choose a spacing scale"), meanwhile(lambda: pack_fonts(planner.scenes)):
        planner.choose_scale()


async def _review(planner: Planner, files: dict[str, bytes], known: Sequence[Proof] = ()) -> list[Proof]:
    with stage("audit three widths"):
        pages = [f"{screen.name}.html" for screen in planner.screens]
        return [proof for page in pages for proof in await audit_widths(files, page, known)]


async def _as_built(made: Made, planner: Planner, preview: dict[str, bytes]) -> tuple[Made, dict[str, bytes]]:
    """Also gives the files that were measured, which are `preview` if the project cannot be built here."""
    with stage("vite build"), tempfile.TemporaryDirectory(prefix="trueup-", ignore_cleanup_errors=True) as name:
        root, output = Path(name).resolve() / "site", Path(name).resolve() / "dist"
        await asyncio.to_thread(write_site, root, made.files)
        try:
            await build_project(root, output)
        except (SystemFailure, PageFailure) as failure:
            return replace(made, unbuilt=" ".join(str(failure).split())), preview
        built = {path: file.read_bytes() for path, file in files_in(output)}
    with stage("render"):
        rendered = await _render(planner, built, made.proofs)
    return replace(made, proofs=await _scored(rendered)), built


def _trial(planner: Planner, emitter: Emitter) -> tuple[dict[str, bytes], list[Block]]:
    site, blocks = planner.plan(), list[Block]()
    for element in (element for page in site.pages for element in page.body.walk()):
        if element.block:
            element.attributes[PROBE] = str(len(blocks))
            blocks.append(element.block)
    return emitter.preview(site), blocks


async def _render(planner: Planner, files: dict[str, bytes], earlier: Sequence[Proof]) -> tuple[Proof, ...]:
    """Proofs with no scores yet. Pinned line breaks change little on a phone, so an `earlier` audit of it stands."""
    proofs: list[Proof] = []
    for screen in planner.screens:
        source = page_source(files, f"{screen.name}.html")
        against = (_facing(source, scene, dark=scene in screen.darks) for scene in screen.scenes)
        audited = [proof for proof in earlier if proof.file == source.entry and not proof.design]
        proofs += [*await asyncio.gather(*against, *([] if audited else [_on_a_phone(source)])), *audited]
    return tuple(proofs)


async def _facing(source: PageSource, design: Scene, *, dark: bool) -> Proof:
    try:
        # A design shows the page at rest.
        setup = Setup(viewport_for(design), "dark" if dark else "light")
        capture = await capture_page(source, setup, reduced_motion=True)
    except PageFailure as failure:
        raise SystemFailure(f"The page that was built cannot be shown: {failure}.") from None
    return Proof(source.entry, capture.facing(design), (), design, dark=dark)


async def _scored(rendered: Sequence[Proof]) -> tuple[Proof, ...]:
    def score(one: Proof) -> Proof:
        return Proof.against(one.design, one.file, one.capture, dark=one.dark) if one.design else one

    with stage("measure"):
        return tuple(await asyncio.gather(*(asyncio.to_thread(score, one) for one in rendered)))


async def _on_a_phone(source: PageSource) -> Proof:
    return (await audit_at(source, [PHONE_VIEWPORT]))[0]


def _correct(planner: Planner, proofs: Sequence[Proof], blocks: list[Block], stale: Sequence[Proof]) -> int:
    widest = {f"{screen.name}.html": screen.widths[0] for screen in planner.screens}
    return sum(
        pin_lines(planner.corrections, proof.design, proof.capture, blocks, planner.keys)
        if proof.design
        else loosen(planner.corrections, widest[proof.file], proof.capture, proof.findings, blocks)
        for proof in proofs
        if proof not in stale
    )


def _fidelity(proofs: Sequence[Proof]) -> float:
    return fmean(proof.score for proof in proofs if proof.score is not None)


def _merit(proofs: Sequence[Proof]) -> float:
    """Fidelity forgives a pixel's slip, so SSIM decides between rounds that are otherwise alike."""
    found = (one for proof in proofs if not proof.design for one in proof.findings)
    faults = [one for one in found if one.check in _PHONE_CHECKS and one.severity is not Severity.MINOR]
    return _fidelity(proofs) + fmean(proof.ssim() for proof in proofs) - _PRICE_OF_A_FAULT * min(len(faults), 5)
