"""Familiar single measures, taken from fidelity's own pairing so that a screenshot is enough for them."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from trueup.metrics.delta_e import delta_e
from trueup.metrics.fidelity.parts import Token
from trueup.metrics.fidelity.placement import Placed
from trueup.metrics.fidelity.sheet import Side
from trueup.metrics.fidelity.spans import PairedSpan


def summarize(
    design: Side, page: Side, spans: Sequence[PairedSpan], spellings: Sequence[float], placed: Sequence[Placed]
) -> dict[str, float | None]:
    """With no text on either side the text measures are None. With text and no pair, they are 0."""
    tokens = [token for token in (*design.tokens, *page.tokens) if token.weight]
    overlaps = [one.box.iou(one.box.moved(one.across, one.top) if one.is_text else one.page_box) for one in placed]
    unplaced = sum(bool(shape.losses) and not shape.partner for shape in design.shapes)
    unplaced += len(
        {id(t.block) for t in design.tokens if t.is_loose} - {id(t.block) for t in design.tokens if t.partner}
    )
    box_iou = sum(overlaps) / (len(overlaps) + unplaced) if overlaps or unplaced else None
    if not tokens or not spans:
        return dict.fromkeys(("block_match", "text", "position", "color"), 0.0 if tokens else None) | {
            "box_iou": box_iou
        }

    def area(token: Token) -> float:
        return len(token.text) * token.style.size**2

    shown = [t for t in tokens if (t.partner or t.settled) and all(loss < 1 for _, loss in t.losses)]
    width, height = design.box.width, design.box.height
    colors = np.array([[ink.color for ink in span.inks] for span in spans if span.inks]).reshape(-1, 2, 3)
    return {
        "block_match": sum(map(area, shown)) / sum(map(area, tokens)),
        "text": fmean(spellings),
        "position": fmean(max(0, 1 - max(abs(p.across) / width, abs(p.top) / height)) for p in placed if p.is_text),
        "color": 1 - float(delta_e(colors[:, 0], colors[:, 1]).clip(0, 100).sum()) / 100 / len(spans),
        "box_iou": box_iou,
    }
