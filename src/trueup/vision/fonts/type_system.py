"""The few styles that explain all of a page's runs.

Each run's ink costs something in each possible style, and each style that is used has a price, which is lower for
what designers choose: whole sizes, no letter spacing, and sizes that the page already has. The cheapest set wins.
Costs are in nats, roughly.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from trueup.text.fonts import Font
from trueup.vision.fonts.font_choice import EXACT
from trueup.vision.fonts.ink_runs import InkRun
from trueup.vision.fonts.word_images import advance
from trueup.vision.ink import Array, middle

_STYLE_PRICE = 5.0
_SIZE_PRICE = 2.0
"""For each size on the page, however many styles share it."""
_SPACING_PRICE = 3.0
_FRACTION_PRICE = 4.0
"""For a size such as 14.4 px."""
_ODD_PRICE, _ODD_FROM = 1.0, 20
"""For an odd size above this many pixels."""
_WEIGHT_PRICES = {400: 0.0, 700: 0.0, 500: 0.3, 600: 0.3}
_RARE_WEIGHT_PRICE = 1.0
_HEIGHT_NOISE = (0.012, 0.035)
"""As shares of the size: what all letters of the very font can be off by, and what one can."""
_WIDTH_NOISE = (0.5, 0.004)
"""In pixels, and as a share of the width."""
_LOOSEST = 3.0
"""Both noises grow with a run's drawing error, as in a JPEG or a stand-in, up to this factor."""
_OTHER_LETTERS = 0.04
"""The share by which one letter's width can differ from a stand-in's."""
_MISREAD, _FEW_LETTERS = 0.15, 8
"""A run that draws worse than this counts for less, unless it is long, since it may be an icon or a misreading."""
_FACE_WEIGHT = 2.5
"""Turns the mean cost of a letter in a face into nats, for each root of the number of letters."""
_TAIL = 6
"""Misfits count as in Student's distribution of this many degrees, so that one misread line founds no style."""
_SPACING_STEP, _SPACINGS = 0.005, (-0.12, 1.5)
"""In ems."""
_ONE_PARAGRAPH = (0.04, 0.08)
"""How far the sizes of a paragraph's runs can differ: always, and divided by the root of their letters."""
_HABIT = 0.3
"""How much a run leans to a style, for each e-fold of the runs that are in it."""
_NEAR, _FAR = 0.03, 0.1
"""Shares of a run's height. Whole sizes this near are tried with spacing, and sizes this far that need none."""
_BARRED = 1e4


class TypeStyle(NamedTuple):
    font: Font
    size: float
    """In picture pixels."""
    spacing: float
    """In ems."""


def choose_styles(blocks: Sequence[Sequence[InkRun]], scale: float) -> dict[InkRun, TypeStyle]:
    """`blocks` holds the runs of each paragraph."""
    groups = [group for runs in blocks for group in _alike(runs)]
    if not groups:
        return {}
    styles = sorted({style for group in groups for style in _candidates(group, scale)})
    table = _StyleTable(styles)
    costs = np.array([sum(map(table.costs, group)) for group in groups])
    prices = np.array([_price(style, scale) for style in styles])
    kept = _cheapest_set(costs, prices, table.sizes)
    # Of styles that suit a short run about equally, it takes the one that more of the page is in.
    uses = np.bincount(costs[:, kept].argmin(axis=1), minlength=len(kept))
    choices = (costs[:, kept] - _HABIT * np.log(uses + 0.5)).argmin(axis=1)
    return {run: styles[kept[at]] for group, at in zip(groups, choices, strict=True) for run in group}


def _alike(runs: Sequence[InkRun]) -> list[list[InkRun]]:
    """The runs of a paragraph that must share a style."""
    groups: list[list[InkRun]] = []
    for run in sorted(runs, key=lambda run: -run.letters):
        slack = _ONE_PARAGRAPH[0] + _ONE_PARAGRAPH[1] / np.sqrt(run.letters + 0.1)
        for group in groups:
            model = group[0]
            is_akin = model.font._replace(weight=0) == run.font._replace(weight=0)
            is_akin &= abs(model.font.weight - run.font.weight) <= 100 and abs(run.size / model.size - 1) < slack
            if is_akin and abs(_spacing(run, model.size) - _spacing(model, model.size)) < slack / 2:
                group.append(run)
                break
        else:
            groups.append([run])
    return groups


def _spacing(run: InkRun, size: float, font: Font | None = None) -> float:
    """What makes the run as wide as its ink."""
    return (run.width.pixels / size - _ems(run, font or run.font)) / max(1, run.width.gaps)


def _ems(run: InkRun, font: Font) -> float:
    return run.width.ems * advance(font, run.text) / max(1e-3, advance(run.font, run.text))


def _candidates(group: Sequence[InkRun], scale: float) -> Iterator[TypeStyle]:
    size = middle((run.size / scale, run.letters + 0.1) for run in group)
    for font in sorted(group[0].costs, key=lambda font: sum(run.costs[font] for run in group))[:2]:
        by_width = middle((run.width.pixels / max(0.01, _ems(run, font)) / scale, run.letters + 0.1) for run in group)
        wholes = {max(1, round(value)) for value in (size, (1 - _NEAR) * size, (1 + _NEAR) * size)}
        unspaced = {round(by_width), round(by_width / 0.8) * 0.8, round(by_width * 2) / 2, by_width}
        for value in wholes | {round(value, 1) for value in unspaced if abs(value / size - 1) < _FAR}:
            yield TypeStyle(font, value * scale, 0)
        for value in wholes if group[0].letters > 2 else ():
            spacing = middle((_spacing(run, value * scale, font), run.letters + 0.1) for run in group)
            steps = round(float(np.clip(spacing, *_SPACINGS)) / _SPACING_STEP)
            yield TypeStyle(font, value * scale, round(steps * _SPACING_STEP, 3))


def _price(style: TypeStyle, scale: float) -> float:
    size = round(style.size / scale, 2)
    price = _STYLE_PRICE + _WEIGHT_PRICES.get(style.font.weight, _RARE_WEIGHT_PRICE)
    if style.spacing:
        price += _SPACING_PRICE
    if size % 1:
        return price + _FRACTION_PRICE
    return price + _ODD_PRICE if size > _ODD_FROM and size % 2 else price


class _StyleTable:
    def __init__(self, styles: Sequence[TypeStyle]) -> None:
        self.fonts = sorted({style.font for style in styles})
        self.rows = np.array([self.fonts.index(style.font) for style in styles])
        self.sizes = np.array([style.size for style in styles])
        self.spacings = np.array([style.spacing for style in styles])

    def costs(self, run: InkRun) -> Array:
        """What a run's ink costs in each style."""
        letters, least = run.letters + 0.1, run.costs[run.font]
        faces = np.array([run.costs.get(font, _BARRED) - least for font in self.fonts]) / np.sqrt(letters)
        ems = np.array([_ems(run, font) if font in run.costs else 1 for font in self.fonts])
        loose = float(np.clip(np.sqrt(run.error / EXACT), 1, _LOOSEST))
        height_noise = loose * np.hypot(_HEIGHT_NOISE[0], _HEIGHT_NOISE[1] / np.sqrt(letters))
        share = np.hypot(_WIDTH_NOISE[1] * np.sqrt(loose), _OTHER_LETTERS * min(1, loose - 1) / np.sqrt(letters))
        width_noise = loose * _WIDTH_NOISE[0] + share * run.width.pixels
        widths = self.sizes * (ems[self.rows] + run.width.gaps * self.spacings)
        misfits = np.log(self.sizes / run.size) / height_noise, (widths - run.width.pixels) / width_noise
        by_height, by_width = ((_TAIL + 1) / 2 * np.log1p(misfit**2 / _TAIL) for misfit in misfits)
        total = _FACE_WEIGHT * faces[self.rows] + by_height + by_width * min(1, run.letters / 2)
        trust = min(1, _MISREAD / max(run.error, EXACT) * max(1, np.sqrt(letters / _FEW_LETTERS)))
        return np.asarray(np.where(faces[self.rows] > _BARRED / 2 / np.sqrt(letters), _BARRED, trust * total))


def _cheapest_set(costs: Array, prices: Array, sizes: Array) -> list[int]:
    """Columns of `costs`, by local search: add a style, drop one, or swap one, while the total falls."""

    def total(kept: Sequence[int]) -> float:
        return float(_least(costs, kept).sum() + prices[list(kept)].sum() + _SIZE_PRICE * len(set(sizes[list(kept)])))

    def grown(kept: list[int]) -> list[int]:
        totals = np.minimum(costs, _least(costs, kept)[:, None]).sum(axis=0) + prices
        return [*kept, int((totals + _SIZE_PRICE * ~np.isin(sizes, sizes[kept])).argmin())]

    kept = grown([])
    while True:
        while total(more := grown(kept)) < total(kept):
            kept = more
        before = total(kept)
        for style in list(kept):
            rest = [other for other in kept if other != style]
            kept = min(kept, rest, grown(rest), grown(grown(rest)), key=total)
        if total(kept) > before - 1e-6:
            return kept


def _least(costs: Array, kept: Sequence[int]) -> Array:
    return np.asarray(costs[:, list(kept)].min(axis=1, initial=np.inf))
