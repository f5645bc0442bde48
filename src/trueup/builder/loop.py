"""The loop: plan, render, compare, audit, correct, and keep the best."""

import asyncio
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from trueup.audits.page_audit import audit_page
from trueup.browser.capture import capture_page
from trueup.browser.source import PageSource, Setup
from trueup.builder.corrections import Corrections
from trueup.builder.emit import html, react, tailwind
from trueup.builder.emit.site import Site
from trueup.builder.inputs import BuildInputs
from trueup.builder.layout.blocks import Block
from trueup.builder.planner import Planner
from trueup.builder.proofs import PHONE_VIEWPORT, Proof
from trueup.builder.refinement import PROBE, correct_tokens, loosen
from trueup.core.errors import InputError, SystemFailure, nearest
from trueup.core.finding import PageFailure, Severity
from trueup.core.scene import Scene
from trueup.core.stages import stage
from trueup.designs.viewport import viewport_for

STACKS: dict[str, Callable[[Site], dict[str, bytes]]] = {
    "html": html.emit,
    "tailwind": tailwind.emit,
    "react": react.emit,
}
_PHONE_CHECKS = ("horizontal-scroll", "text-overflow", "overlap", "broken-image", "console-errors")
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

    @property
    def score(self) -> float:
        return _fidelity(self.proofs)


def check_stack(stack: str) -> None:
    if stack not in STACKS:
        raise InputError(f"There is no stack named {stack!r}. {nearest(stack, STACKS)}")


async def make_site(
    scenes: Sequence[Scene], brief: BuildInputs | None = None, *, stack: str = "html", rounds: int = 2
) -> Made:
    """A React project needs a build to be shown, so its tree is measured as plain HTML."""
    check_stack(stack)
    planner = Planner(list(scenes), brief or BuildInputs(), tailwind="tailwind" in stack)
    best: tuple[tuple[Proof, ...], Corrections] | None = None
    best_merit, scores = -math.inf, []
    for remaining in range(rounds, -1, -1):
        used = planner.corrections
        with stage("plan"):
            files, blocks = await asyncio.to_thread(_trial, planner, "html" if stack == "react" else stack)
        earlier = best[0] if best and used.loose == best[1].loose else ()
        with stage("measure"):
            proofs = await _prove(planner, files, earlier)
        scores.append(_fidelity(proofs))
        merit = await asyncio.to_thread(_merit, proofs)
        if merit <= best_merit:
            break
        best, best_merit = (proofs, used), merit
        planner.corrections = used.copy()
        if not remaining or not await asyncio.to_thread(_correct, planner, proofs, blocks, earlier):
            break
    assert best is not None
    planner.corrections = best[1]
    site = await asyncio.to_thread(planner.plan)
    files = await asyncio.to_thread(STACKS[stack], site)
    return Made(files, best[0], tuple(site.todo), tuple(scores), warnings=tuple(site.warnings))


def _trial(planner: Planner, stack: str) -> tuple[dict[str, bytes], list[Block]]:
    site, blocks = planner.plan(), list[Block]()
    for element in (element for page in site.pages for element in page.body.walk()):
        if element.block:
            element.attributes[PROBE] = str(len(blocks))
            blocks.append(element.block)
    return STACKS[stack](site), blocks


async def _prove(planner: Planner, files: dict[str, bytes], earlier: Sequence[Proof]) -> tuple[Proof, ...]:
    """A finer spacing scale changes little on a phone, so an `earlier` audit of it stands."""
    proofs: list[Proof] = []
    for screen in planner.screens:
        source = PageSource.in_memory(files, f"{screen.name}.html")
        against = (_against(source, scene, dark=scene in screen.darks) for scene in screen.scenes)
        audited = [proof for proof in earlier if proof.file == source.entry and not proof.design]
        proofs += [*await asyncio.gather(*against, *([] if audited else [_on_a_phone(source)])), *audited]
    return tuple(proofs)


async def _against(source: PageSource, design: Scene, *, dark: bool) -> Proof:
    try:
        capture = await capture_page(source, Setup(viewport_for(design), "dark" if dark else "light"))
    except PageFailure as failure:
        raise SystemFailure(f"The page that was built cannot be shown: {failure}.") from None
    return await asyncio.to_thread(Proof.against, design, source.entry, capture.facing(design), dark=dark)


async def _on_a_phone(source: PageSource) -> Proof:
    audit = await audit_page(source, [Setup(PHONE_VIEWPORT)], checks=_PHONE_CHECKS)
    if audit.errors or not audit.captures:
        cause = next(iter(audit.errors.values()), "") or audit.findings[0].message
        raise SystemFailure(f"The page that was built cannot be audited: {cause}.")
    return Proof(source.entry, audit.captures[0], audit.findings)


def _correct(planner: Planner, proofs: Sequence[Proof], blocks: list[Block], stale: Sequence[Proof]) -> int:
    widest = {f"{screen.name}.html": screen.widths[0] for screen in planner.screens}
    return sum(
        correct_tokens(planner.corrections, proof.design, proof.capture, blocks, planner.keys)
        if proof.design
        else loosen(planner.corrections, widest[proof.file], proof.capture, proof.findings, blocks)
        for proof in proofs
        if proof not in stale
    )


def _fidelity(proofs: Sequence[Proof]) -> float:
    return fmean(proof.score for proof in proofs if proof.score is not None)


def _merit(proofs: Sequence[Proof]) -> float:
    """Fidelity forgives a pixel's slip, so SSIM decides between rounds that are otherwise alike."""
    faults = [
        one for proof in proofs if not proof.design for one in proof.findings if one.severity is not Severity.MINOR
    ]
    return _fidelity(proofs) + fmean(proof.ssim() for proof in proofs) - _PRICE_OF_A_FAULT * min(len(faults), 5)
