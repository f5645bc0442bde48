"""Pairing the design's words with the page's, by what they say, their neighbours and where they are."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

import numpy as np
from rapidfuzz.distance import Indel

from trueup.metrics.fidelity.drift import Drift
from trueup.metrics.fidelity.parts import Offset, Token
from trueup.metrics.fidelity.sheet import Side
from trueup.metrics.fidelity.verification import Verifier

Pair = tuple[list[Token], list[Token]]
"""Usually one word on each side; more when one side has split what the other has joined."""

_CANDIDATES = 12
_NEIGHBOURS = (-2, -1, 1, 2)
_NEIGHBOUR_WORTH = 80
"""One agreeing neighbour outweighs being this many pixels further away."""
_LEAST_LIKENESS = 0.5
_NAMESAKE_SIZE = 2.5
"""A word that is elsewhere, among other words, and this many times larger or smaller, is a logo's mere namesake."""


def pair_words(design: Side, page: Side, verifier: Verifier | None) -> list[Pair]:
    """In the page's order. With a verifier the design's words are only a reading, and its pixels go first."""
    ours, theirs = design.tokens, page.tokens
    drift = _drift(_unmistakable(ours, theirs))
    _pair_equal(ours, theirs, drift)
    _drop_chance_pairs(ours, theirs)
    if verifier:
        hints = {token: token.partner for token in theirs if token.partner}
        for token in (*ours, *theirs):
            token.partner = None
        verifier.confirm_strokes(drift.reversed(), hints)
        verifier.drop_misreadings()
        drift = _drift(_partners(ours) + [(a, b) for a, b in _unmistakable(ours, theirs) if a.is_loose and b.is_loose])
        _pair_equal(ours, theirs, drift)
        _drop_chance_pairs(ours, theirs)
        verifier.confirm_outlines(_drift(_partners(ours)).reversed())
        verifier.drop_misreadings()
    pairs: list[Pair] = [([first], [second]) for first, second in _partners(ours)]
    pairs += _pair_similar(ours, theirs, _drift(_partners(ours)))
    if verifier:
        verifier.drop_phantoms()
        verifier.add_unread()
        design.drop_letters()
    return sorted(pairs, key=lambda pair: pair[1][0].index)


def _partners(design: Sequence[Token]) -> list[tuple[Token, Token]]:
    return [(token, token.partner) for token in design if token.partner]


def _offset(ours: Token, theirs: Token) -> Offset:
    return theirs.box.x - ours.box.x, theirs.box.center[1] - ours.box.center[1]


def _drift(pairs: Sequence[tuple[Token, Token]]) -> Drift:
    first_in_line = {(ours.line, theirs.line): (ours, theirs) for ours, theirs in reversed(pairs)}
    return Drift((ours.box, _offset(ours, theirs)) for ours, theirs in first_in_line.values())


def _unmistakable(design: Sequence[Token], page: Sequence[Token]) -> list[tuple[Token, Token]]:
    """The words that each side has exactly once, alone or with the next word: a row's "Bed 7" among like rows."""

    def once(tokens: Sequence[Token]) -> dict[str, Token]:
        keyed = [(token.key, token) for token in tokens if len(token.key) > 2]
        keyed += [(f"{a.key} {b.key}", a) for a, b in pairwise(tokens) if a.line == b.line]
        counts = Counter(key for key, _ in keyed)
        return {key: token for key, token in keyed if counts[key] == 1}

    theirs = once(page)
    return [(token, theirs[key]) for key, token in once(design).items() if key in theirs]


def _context(tokens: Sequence[Token]) -> list[tuple[str | None, ...]]:
    """Each word's neighbours within its block."""
    count = len(tokens)
    by_step = [
        [
            tokens[at].key if 0 <= (at := t.index + step) < count and tokens[at].block is t.block else None
            for t in tokens
        ]
        for step in _NEIGHBOURS
    ]
    return list(zip(*by_step, strict=True))


def _pair_equal(design: Sequence[Token], page: Sequence[Token], drift: Drift) -> None:
    by_key: dict[str, list[Token]] = defaultdict(list)
    for token in (token for token in page if token.is_loose):
        by_key[token.key].append(token)
    if not by_key:
        return
    common = {key: tokens for key, tokens in by_key.items() if len(tokens) > _CANDIDATES}
    places = {key: np.array([(t.box.x, t.box.center[1]) for t in tokens]) for key, tokens in common.items()}
    ours_around, theirs_around = _context(design), _context(page)
    line_offsets: dict[int, Offset] = {}
    options = []
    for ours in design:
        if ours.key not in by_key or not ours.is_loose:
            continue
        if ours.line not in line_offsets:
            line_offsets[ours.line] = drift.at(ours.box)
        dx, dy = line_offsets[ours.line]
        candidates = by_key[ours.key]
        x, y = ours.box.x, ours.box.center[1]
        if len(candidates) > _CANDIDATES:
            away = np.abs(places[ours.key] - (x + dx, y + dy)) @ (0.1, 1)
            candidates = [candidates[at] for at in np.argsort(away, kind="stable")[:_CANDIDATES]]
        for theirs in candidates:
            across, down = theirs.box.x - x, theirs.box.center[1] - y
            # A word that sits just where the design has it needs no drift to explain it.
            distance = min(math.hypot((across - dx) / 2, down - dy), math.hypot(across / 2, down) + 5)
            around = zip(ours_around[ours.index], theirs_around[theirs.index], strict=True)
            agreement = sum((1 if a else 0.2) for a, b in around if a == b)
            options.append((distance - _NEIGHBOUR_WORTH * agreement, ours.index, theirs.index))
    for _, at, to in sorted(options):
        if design[at].partner is None and page[to].partner is None:
            design[at].partner, page[to].partner = page[to], design[at]


def _drop_chance_pairs(design: Sequence[Token], page: Sequence[Token]) -> None:
    """Two blocks that share only an "of the" are not the same text."""
    lengths = Counter(id(token.block) for token in design if not token.settled)
    lengths += Counter(-id(token.block) for token in page)
    shared: dict[tuple[int, int], list[Token]] = defaultdict(list)
    for token in design:
        if token.partner:
            shared[id(token.block), -id(token.partner.block)].append(token)
    for blocks, tokens in shared.items():
        fewer, more = sorted(lengths[block] for block in blocks)
        in_place = all(t.partner and math.hypot(*_offset(t, t.partner)) < 12 for t in tokens)
        in_a_row = sum(
            bool(a.partner and b.partner and b.partner.index - a.partner.index == b.index - a.index == 1)
            for a, b in pairwise(tokens)
        )
        is_chance = len(tokens) < 0.5 * fewer and in_a_row < max(3, len(tokens) / 2)
        is_stray = len(tokens) == 1 and more > 12 and len(tokens[0].key) < 4
        is_namesake = len(tokens) == 1 < more and _size_ratio(tokens[0]) > _NAMESAKE_SIZE
        if (is_chance or is_stray or is_namesake) and not (in_place or any(token.confirmed for token in tokens)):
            for token in tokens:
                assert token.partner
                token.partner.partner = None
                token.partner = None


def _size_ratio(token: Token) -> float:
    assert token.partner
    small, large = sorted((token.style.size, token.partner.style.size))
    return large / max(small, 1)


def _stretches(tokens: Sequence[Token], first: Token) -> Iterator[list[Token]]:
    """One, two and three loose words of a line, from this one on."""
    stretch: list[Token] = []
    for token in tokens[first.index : first.index + 3]:
        if not token.is_loose or token.line != first.line:
            return
        stretch = [*stretch, token]
        yield stretch


def _pair_similar(design: Sequence[Token], page: Sequence[Token], drift: Drift) -> list[Pair]:
    """Pair what is left with what is near it and spelled nearly alike: a typo, or a slip of OCR."""
    loose = [token for token in page if token.is_loose]
    places = np.array([(token.box.x, token.box.center[1]) for token in loose]).reshape(-1, 2)
    options = []
    for ours in (token for token in design if token.is_loose and loose):
        dx, dy = drift.at(ours.box)
        away = np.abs(places - (ours.box.x + dx, ours.box.center[1] + dy)) @ (0.3, 1)
        nearby = [loose[at] for at in np.argsort(away, kind="stable")[:4] if away[at] < 2 * ours.style.size]
        for step in (-1, 1):
            beside = design[ours.index + step].partner if 0 <= ours.index + step < len(design) else None
            if beside and 0 <= beside.index - step < len(page) and design[ours.index + step].block is ours.block:
                nearby.append(page[beside.index - step])
        for theirs in nearby:
            if max(ours.style.size, theirs.style.size) > _NAMESAKE_SIZE * min(ours.style.size, theirs.style.size):
                continue
            for left, right in product(_stretches(design, ours), _stretches(page, theirs)):
                if min(len(left), len(right)) == 1:
                    keys = ("".join(token.key for token in side) for side in (left, right))
                    likeness = Indel.normalized_similarity(*keys)
                    if likeness >= _LEAST_LIKENESS:
                        options.append((likeness - 0.001 * (len(left) + len(right)), left, right))
    pairs: list[Pair] = []
    for _, left, right in sorted(options, key=lambda option: -option[0]):
        if all(token.partner is None for token in (*left, *right)):
            for token in left:
                token.partner = right[0]
            for token in right:
                token.partner = left[0]
            pairs.append((left, right))
    return pairs
