"""Gaps that are wider or narrower than the fitted font's own space."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from trueup.text.fonts import Font
from trueup.vision.fonts.word_images import advance
from trueup.vision.ink import CASELESS, InkLine, InkWord, style_of

_NARROW, _WIDE = 0.3, 1.75
"""In spaces."""


def mend_spaces(lines: Sequence[InkLine]) -> Iterator[InkLine]:
    """Drops spaces that the pen has no room for, keeps doubled ones, and parts a row of links set close together."""
    for line in lines:
        gaps = {at: _spaces(a, b) for at, (a, b) in enumerate(pairwise(line.words), 1) if b.spaced}
        wide = [at for at, gap in gaps.items() if gap > _WIDE]
        for at, gap in gaps.items():
            line.words[at].spaced = gap > _NARROW or _was_read(line.words[at])
        if len(wide) > 0.3 * len(gaps) and (len(wide) > 1 or len(gaps) < 3) and not _is_justified(line, lines):
            for start, end in pairwise([0, *wide, len(line.words)]):
                yield replace(line, words=line.words[start:end])
            continue
        for at in wide:
            if len(wide) <= 0.3 * len(gaps) and line.words[at - 1].text[-1] in ".!?:" and gaps[at] < 4.5:
                line.words[at].padding = round(gaps[at]) - 1
        yield line


def _was_read(word: InkWord) -> bool:
    """Whether the recogniser saw the space before it. A font that fits loosely is no reason to run words together."""
    return bool(word.glyphs) and word.glyphs[0].space > 0.5 and word.text[0] not in ".,:;!?)%"


def _spaces(before: InkWord, after: InkWord) -> float:
    if not (before.advance and after.advance) or max(before.text[-1], after.text[0]) > "\u2fff":
        return 1
    if CASELESS.search(before.text + after.text):
        return 1
    widths = sorted(
        advance(Font(style.family, style.weight), " ") * style.size + style.letter_spacing
        for style in (style_of(before), style_of(after))
    )
    gap = after.advance[0] - before.advance[1]
    if gap < widths[0]:
        return gap / max(1.0, widths[0])
    # A stand-in that is narrower than the ink leaves room that the design does not have.
    return max(1.0, min(gap, after.box.x - before.box.right) / max(1.0, widths[1]))


def _is_justified(line: InkLine, lines: Sequence[InkLine]) -> bool:
    """Or the first line of such a paragraph, where only the left edge of the next line is there to go by."""
    box = line.box
    near = [other.box for other in lines if other is not line and abs(other.baseline - line.baseline) < 2.2 * line.size]
    is_sentence = len(line.words) > 5 and any(word.text[-1] in ",." for word in line.words)
    return any(abs(other.x - box.x) <= 2 and (is_sentence or abs(other.right - box.right) <= 2) for other in near)
