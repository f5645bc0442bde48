"""Fidelity: how much of a design a page really shows and really builds. `docs/fidelity.md` defines it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from trueup.core.finding import Finding
from trueup.core.geometry import Box
from trueup.core.scene import Scene
from trueup.metrics.fidelity.drift import Drift
from trueup.metrics.fidelity.findings import findings_of, merge_faults
from trueup.metrics.fidelity.finish import Lapse, lapses
from trueup.metrics.fidelity.ground import backdrop
from trueup.metrics.fidelity.paint import blame_grounds
from trueup.metrics.fidelity.parts import Fault, Part
from trueup.metrics.fidelity.pasted import Pasting, find_pasting
from trueup.metrics.fidelity.pictures import find_pictures
from trueup.metrics.fidelity.placement import place_shapes, place_text
from trueup.metrics.fidelity.residue import Residue, charge_area
from trueup.metrics.fidelity.shape_faults import charge_unpaired
from trueup.metrics.fidelity.shapes import pair_shapes
from trueup.metrics.fidelity.sheet import Side
from trueup.metrics.fidelity.shifts import Tracer
from trueup.metrics.fidelity.softness import softness
from trueup.metrics.fidelity.spans import measure_spans
from trueup.metrics.fidelity.spelling import charge_spelling
from trueup.metrics.fidelity.summary import summarize
from trueup.metrics.fidelity.type_faults import charge_lettering
from trueup.metrics.fidelity.verification import Verifier
from trueup.metrics.fidelity.word_faults import charge_loose_words, settle_by_pixels
from trueup.metrics.fidelity.word_pairs import pair_words

VERSION = 2
_MOST_FOR_SHAPES = 0.45
_TEXT_BIAS = 1.3
_PASTED_TEXT, _PASTED_SURFACES = 0.85, 0.55
"""The share of the whole score that each kind of pasting takes."""


@dataclass(frozen=True)
class Fidelity:
    score: float
    findings: tuple[Finding, ...]
    """Most costly first. Their costs add up to 1 - score."""
    pasted: float
    """From 0 to 1: how far the page is a picture of the design."""
    metrics: dict[str, float | None]
    """block_match, text, position, color and box_iou."""
    lapses: tuple[Lapse, ...] = ()
    """How much of each kind of small detail is wrong: typefaces, corners and icons."""


def fidelity(design: Scene, page: Scene, *, ignore: Sequence[Box] = ()) -> Fidelity:
    """`page` is a rendered page. Whatever lies in `ignore`, on either side, is left out."""
    ours = Side(design, ignore)
    theirs = Side(page, ignore, 0 if ours.exact else softness(ours.picture))
    verifier = None if ours.exact else Verifier(ours, theirs)
    pairs = pair_words(ours, theirs, verifier)
    spellings = charge_spelling(pairs, ours, theirs, verifier)
    spans = measure_spans(pairs, ours, theirs)
    charge_lettering(spans, theirs, exact=ours.exact)
    blocks = place_text(spans)
    drift = Drift((span.box, span.offset) for span in spans)
    block_drift = Drift((one.box, (one.across, one.top)) for one in blocks)

    pictures = find_pictures(ours, theirs, block_drift.reversed())
    settle_by_pixels(ours, theirs, drift)
    pasting = find_pasting(ours, theirs, drift, pictures)
    charge_loose_words(ours, theirs, drift)
    found = pair_shapes(ours, theirs, block_drift, pictures)
    residue = Residue(
        ours,
        theirs,
        [(one.shape.box, one.box, one.is_judged) for one in found if one.node or not one.shape.losses],
        block_drift,
    )
    charge_unpaired(ours, theirs, block_drift, residue)
    placed = [*blocks, *place_shapes(found)]

    ground = backdrop(ours, theirs, drift)
    score, faults = _add_up(ours, theirs, ground)
    faults += list(residue.charge(faults, is_ground_wrong=bool(ground.losses)))
    Tracer(placed, [fault for fault in faults if fault.pushes], theirs).trace()
    blame_grounds(faults, theirs)
    merge_faults(faults, theirs)
    score = _charge_pasting(charge_area(score, faults), pasting, faults)
    metrics = summarize(ours, theirs, spans, spellings, placed)
    return Fidelity(score, findings_of(faults), max(pasting.text, pasting.surfaces), metrics, lapses(ours, spans))


def _add_up(design: Side, page: Side, background: Part) -> tuple[float, list[Fault]]:
    """The score, and every fault with its cost. The design weighs 1 in all, and what is extra adds to that."""
    words, shapes = (sum(part.weight for part in parts) for parts in (design.tokens, design.shapes))
    share = (
        min(_MOST_FOR_SHAPES, math.sqrt(shapes) / (math.sqrt(shapes) + _TEXT_BIAS * math.sqrt(words))) if words else 1
    )
    per_word = (1 - share) / words if words else 1 / (shapes or 1)
    per_shape = share / shapes if shapes else per_word
    # A design with hardly any shapes must not make each extra one weigh without bound.
    own: list[tuple[Sequence[Part], float]] = [(design.tokens, per_word), (design.shapes, per_shape)]
    extras: list[tuple[Sequence[Part], float]] = [
        (page.tokens, per_word),
        (page.shapes, min(per_shape, 2 * per_word)),
        ([background], 1.0),
    ]
    faults: dict[Fault, None] = {}
    whole = 1.0
    for parts, unit in own + extras:
        for part in parts:
            lost = unit * part.weight * (1 - math.prod(1 - loss for _, loss in part.losses))
            whole += 0 if parts is design.tokens or parts is design.shapes else lost
            for fault, loss in part.losses:
                fault.cost += lost * loss / (sum(other for _, other in part.losses) or 1)
                faults[fault] = None
    for fault in faults:
        fault.cost /= whole
    return max(0.0, round(float(1 - sum(fault.cost for fault in faults)), 12)), list(faults)


def _charge_pasting(score: float, pasting: Pasting, faults: list[Fault]) -> float:
    kept = (1 - _PASTED_TEXT * pasting.text) * (1 - _PASTED_SURFACES * pasting.surfaces)
    if kept < 1:
        what = "the design" if pasting.text else "the design's backgrounds and boxes"
        node = pasting.node
        message = f"is a picture of {what}; build that from text and CSS, and keep pictures for photos and logos"
        cause = Fault(
            "picture-of-page",
            message,
            node.selector if node else None,
            node.box if node else None,
            severe=True,
            cost=score * (1 - kept),
        )
        for fault in faults:
            if fault.check == "picture-of-text" or (fault.check == "missing" and pasting.text > 0.5):
                fault.cause = cause
        faults.append(cause)
    return score * kept
