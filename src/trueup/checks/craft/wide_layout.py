from collections import defaultdict

import numpy as np

from trueup.checks.craft.surfaces import readable
from trueup.checks.painted.traits import lineage
from trueup.checks.partial_credit import Share
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box
from trueup.core.verdict import Verdict

_LEAST_WIDTH, _LEAST_HEIGHT = 120, 64
"""Anything smaller is a label or a control in a row, not a column."""


@check("wide-layout", version=1, severity=Severity.MINOR)
def wide_layout(capture: Capture, *, least: Share = 0.25) -> Verdict:
    """The page is one long column: blocks of text stand side by side over less than `least` of its content's height.

    Use it at a desktop's width.
    """
    holders = {one.index: one for text in readable(capture) for one in lineage(capture, text.element)}
    siblings: dict[int | None, list[Box]] = defaultdict(list)
    for one in holders.values():
        is_block = one.style["display"] not in ("inline", "table-cell")
        if is_block and one.box.width >= _LEAST_WIDTH and one.box.height >= _LEAST_HEIGHT:
            siblings[one.parent].append(one.box)
    rows = np.zeros(int(capture.scene.height) + 1, bool)
    for boxes in siblings.values():
        boxes.sort(key=lambda box: (box.y, box.x))
        for index, box in enumerate(boxes):
            for other in boxes[index + 1 : index + 4]:
                if other.y < box.bottom - _LEAST_HEIGHT / 2 and box.intersection(other).width < 1:
                    rows[max(0, int(box.y)) : max(0, int(max(box.bottom, other.bottom)))] = True
    words = [word.box for text in readable(capture) for word in text.seen]
    share = min(1.0, float(rows.sum()) / max(1, Box.around(words).height)) if words else 0.0
    if share >= least:
        return Verdict.decided(1, measured=share)
    message = f"has columns over {share:.0%} of its height; set related things side by side on a wide screen"
    return Verdict.decided(0, Finding(message, selector="body"), measured=share)
