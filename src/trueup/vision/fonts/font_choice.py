"""The few families that explain a page, and the one that each block of lines is in."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from trueup.text.font_pack import family_on_hand, font_pack, has_letters, own_fonts
from trueup.text.fonts import Font
from trueup.text.stand_ins import substitution
from trueup.vision.fonts.font_index import LetterEvidence, font_index
from trueup.vision.fonts.font_match import InkSample, misfit, spacing_of, telling
from trueup.vision.fonts.word_shapes import InkBlock, word_shapes
from trueup.vision.ink import Array

EXACT = 0.035
"""A drawing's error under this means that the font is the very one."""
_DEFAULT = "Inter"
_MOST_FAMILIES = 5
_RARITY = 0.02
"""Added to a letter's cost for each e-fold of a family's rank in the catalogue."""
_MOST_LETTERS = 60
"""More letters in one block say little more, since their errors are alike."""
_MARGIN = 0.17
"""The share by which a further family must lower a block's cost before the block speaks for it."""
_FAMILY_PRICE = 3.5
"""The letters' worth of such gains that a further family needs. A heading of ten letters gives 4 to 10."""
_STAND_IN_PRICE = 7
"""The same for one that is only a look-alike, so that a logo's lettering brings in no family."""
_TWINS = 0.2
"""Families whose costs are this near have nearly the same letters, as Inter and Inter Tight do."""
_RARER_TWIN = 0.95
"""The share of the usual twin's drawing error that a rarer one must get under."""
_TWIN_LINES = 5
"""The longest lines, which are drawn to tell twins apart."""
_TWIN_SPACING = 25
"""How much a twin's error grows for each em of letter spacing that it needs."""
_TWIN_SHAPES = 2
"""And how fast it grows with the cost of its letters, as an exponent."""
_COMPANY = 0.8
"""How much a block leans to the family of other text of its size, for each e-fold of that family's share."""
_ANY_SIZE = 4
"""The letters' worth of company that the page as a whole gives a block, whatever its size."""
_SIZE_RANGE = 0.12
"""The spread, as a share, within which text counts as of one size."""
_RIVAL, _CLEAR_LEAD = 8, 0.82
"""The right family costs under this share of what the one at that rank does. Three in four look-alikes do not."""
_WORTH_A_WARNING = 12
"""The letters below which a poor match is more likely a logo or an icon than a font."""
_LEGIBLE = 20
"""Pixels of font size from which one block alone can show that it is in an unknown face."""
_CODE_LEAD, _CODE_LETTERS = 0.6, 4
"""A word of this many letters is code if a monospaced family costs under this share of what its block's does."""


class FamilyChoice(NamedTuple):
    families: dict[InkBlock, str]
    main: str
    code: str | None
    """The family of code inside a line, if the page has any."""
    warnings: list[str]


def choose_families(blocks: Sequence[InkBlock]) -> FamilyChoice:
    if not any(block.letters for block in blocks):
        return FamilyChoice(dict.fromkeys(blocks, _DEFAULT), _DEFAULT, None, [])
    names = list(font_index().faces)
    costs = np.array([block.costs + _rarity() + _lacks_letters(block.text) for block in blocks])
    weights = np.array([_MOST_LETTERS * np.tanh(block.letters / _MOST_LETTERS) for block in blocks])
    kept = _few_families(costs, weights)
    choices = _assigned(costs[:, kept] * weights[:, None], weights, np.log([block.size for block in blocks]))
    families: dict[InkBlock, str] = {}
    unmatched: list[InkBlock] = []
    for at in sorted(set(choices), key=lambda at: -weights[choices == at].sum()):
        members = np.flatnonzero(choices == at).tolist()
        own = [blocks[member] for member in members]
        mean = np.average(costs[members], axis=0, weights=weights[members] + 1e-6)
        if _leads(mean, kept[at]):
            name = _best_twin(own, [names[other] for other in np.flatnonzero(mean <= mean[kept[at]] + _TWINS)], mean)
            unmatched += [blocks[one] for one in members if _is_foreign(blocks[one], costs[one], kept[at])]
        else:
            name = _on_hand(mean + _rarity())
            unmatched += own
        families |= dict.fromkeys(own, name)
    main = next(iter(families.values()))
    return FamilyChoice(families, main, _code_family(families), list(_warnings(families, unmatched)))


def nearest_font_to(samples: Sequence[InkSample]) -> Font:
    """For words that are known to be in one font. It is one whose files are on hand."""
    index = font_index()
    costs = sum(word.evidence.costs() for word in word_shapes([samples])[0]) + np.zeros(len(index.fonts))
    mean = index.by_family(costs) / max(1, sum(sample.letters for sample in samples)) + _rarity()
    twins = [name for name, cost in zip(index.faces, mean, strict=True) if cost <= mean.min() + _TWINS]
    families = dict.fromkeys([*(name for name in twins if name in font_pack()), _on_hand(mean)])
    fits = [
        (misfit(samples, font) / _RARER_TWIN ** min(rank, 1), font)
        for rank, family in enumerate(families)
        for font in _likeliest_faces(family, costs)
    ]
    return min(fits)[1]


def _likeliest_faces(family: str, costs: Array) -> set[Font]:
    faces = font_index().faces[family]
    best = font_index().fonts[faces][int(costs[faces].argmin())]
    return {best._replace(italic=False), best._replace(italic=True)}


def _rarity() -> Array:
    ranks = np.arange(len(font_index().faces)) - len(own_fonts())
    return np.asarray(_RARITY * np.log(1 + ranks.clip(0)))


def _lacks_letters(text: str) -> Array | float:
    """A cost for each family that cannot draw the text's Cyrillic or Greek. One that is absent goes by its stand-in."""
    other = "".join(char for char in set(text) if "\u0370" <= char <= "\u052f")
    if not other:
        return 0
    return np.array([0 if has_letters(family_on_hand(name), other) else 10 for name in font_index().faces])


def _few_families(costs: Array, weights: Array) -> list[int]:
    """Adds families while each pays its price, and then lets each be the best for its own blocks."""
    kept = [int((weights @ costs).argmin())]
    while len(kept) < _MOST_FAMILIES:
        gains = weights @ ((1 - _MARGIN) * costs[:, kept].min(axis=1, keepdims=True) - costs).clip(0)
        best = int(gains.argmax())
        gainers = costs[:, best] < (1 - _MARGIN) * costs[:, kept].min(axis=1)
        if gains[best] < (_FAMILY_PRICE if _leads((weights * gainers) @ costs, best) else _STAND_IN_PRICE):
            break
        kept.append(best)
        nearest = costs[:, kept].argmin(axis=1)
        bests = [int((weights * (nearest == at) @ costs).argmin()) for at in np.unique(nearest[weights > 0])]
        if len(set(bests)) == len(kept):
            kept = bests
    return kept


def _assigned(costs: Array, weights: Array, sizes: Array) -> Array:
    """For each block, a column of `costs`. A block with little to go on follows other text of its size."""
    votes = np.eye(costs.shape[1])[costs.argmin(axis=1)] * weights[:, None]
    alike = np.exp(-(((sizes[:, None] - sizes) / _SIZE_RANGE) ** 2))
    shares = alike @ votes + _ANY_SIZE * votes.sum(axis=0) / votes.sum() + 1e-6
    return np.asarray((costs - _COMPANY * np.log(shares)).argmin(axis=1))


def _best_twin(blocks: Sequence[InkBlock], twins: Sequence[str], costs: Array) -> str:
    """Families with the same letters differ in their widths, which only a drawing shows. `twins` are by rank."""
    ranked = dict(zip(font_index().faces, costs, strict=True))
    if len(twins) == 1 or any(name not in font_pack() for name in twins):
        return min(twins, key=lambda name: ranked[name] - _TWINS / 2 * (name == twins[0]))
    lines = sorted((words for block in blocks for words in block.lines.values() if words), key=len)[-_TWIN_LINES:]
    errors = np.zeros(len(twins))
    for words in lines:
        by_face = LetterEvidence.joined(word.evidence for word in words).costs()
        few = telling([word.sample for word in words], 3)
        fits = [min((misfit(few, font), font) for font in _likeliest_faces(name, by_face)) for name in twins]
        errors += [error * (1 + _TWIN_SPACING * abs(spacing_of(few, font))) for error, font in fits]
    errors *= np.exp([_TWIN_SHAPES * ranked[name] for name in twins])
    errors[1:] /= _RARER_TWIN
    return twins[int(errors.argmin())]


def _on_hand(costs: Array) -> str:
    return min((cost, name) for name, cost in zip(font_index().faces, costs, strict=True) if name in font_pack())[1]


def _leads(costs: Array, family: int) -> bool:
    """Whether a family is the very one, and not only the nearest."""
    return bool(costs[family] < _CLEAR_LEAD * np.sort(costs)[_RIVAL])


def _is_foreign(block: InkBlock, costs: Array, family: int) -> bool:
    """Whether a block is plainly not in the family that it was given, as a heading in a commercial face is."""
    return block.letters >= _WORTH_A_WARNING and block.size >= _LEGIBLE and costs[family] > np.sort(costs)[1]


def _warnings(families: dict[InkBlock, str], unmatched: Sequence[InkBlock]) -> Iterator[str]:
    for name in dict.fromkeys(families.values()):
        if name not in font_pack():
            yield substitution(name, family_on_hand(name).name)
    if sum(block.letters for block in unmatched) >= _WORTH_A_WARNING:
        block = max(unmatched, key=lambda block: block.size * block.letters)
        example, drawn = " ".join(block.text.split()[:5]), family_on_hand(families[block]).name
        yield (
            f'No known font matches "{example}" well, so {drawn} stands in. '
            "If you have the design's font files, give them with --fonts."
        )


def _code_family(families: dict[InkBlock, str]) -> str | None:
    index = font_index()
    names = list(index.faces)
    is_mono = np.array([family_on_hand(name).generic == "monospace" for name in names])
    if own := next((name for name in families.values() if is_mono[names.index(name)]), None):
        return own
    totals = np.zeros(len(names))
    for block, name in families.items():
        for word in (word for words in block.lines.values() for word in words):
            costs = index.by_family(word.evidence.shapes.sum(axis=0))
            if word.sample.letters >= _CODE_LETTERS and costs[is_mono].min() < _CODE_LEAD * costs[names.index(name)]:
                totals += costs + _rarity() * word.sample.letters
    return _on_hand(np.where(is_mono, totals, np.inf)) if totals.any() else None
