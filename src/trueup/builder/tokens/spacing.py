"""The spacing scale. Every margin, padding and gap is a step of it, and like things get the same step."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from trueup.builder.emit.tailwind.scale import TAILWIND_STEPS
from trueup.builder.markup import Style, px
from trueup.builder.tokens.scales import fit_scale, nearest_step

MOST_STEPS = 14
"""People's own solutions of a design use about nine spacings."""
_STEP_PRICE = 4.0
"""A step must save this many pixels of error over the whole site."""
_ODD_PRICES = ((8, 1.0), (4, 1.15), (2, 1.8), (1, 4.0))
"""Designers work in eights and fours, so a step that is only a multiple of less must save more."""
_OWN_STEPS = (*range(2, 32), *range(32, 64, 2), *range(64, 200, 4), *range(200, 801, 8))
_ALIKE_PIXELS, _ALIKE_SHARE = 2.5, 0.04
"""Like things whose lengths differ by less than the two together were meant to have one length."""
_DRIFT_SHARE = 0.25
"""How much of itself a space may give or take to make up for the rounding above it."""
_FIXED = 24
"""A space up to this size is the same on every screen, and makes up for rounding only if nothing repeats it."""
_WORTH_A_STEP = 2
"""A large space that every step misses by more gets a step of its own, while the scale has room."""
_PHONE_SHARE = 0.35
"""What a phone keeps of the rest of a larger one."""
_UNSEEN_SLIP, _PLAIN_SLIP = 0.4, 1.5
"""Pixels. Browsers round the first away. Beyond the second, a farther slip looks little worse."""
SPACE_PROPERTY = re.compile(r"(margin|padding)(-\w+)?|(row-|column-)?gap")


class ScaleFit(NamedTuple):
    fineness: float = 1
    """How readily the scale takes another step."""
    steps: int = 12
    """The most that are fitted. The rest, up to `MOST_STEPS`, make up for rounding as the page is laid out."""


SCALE_FITS = (ScaleFit(), ScaleFit(3), ScaleFit(3, 10), ScaleFit(3, 8), ScaleFit(9, 13), ScaleFit(9, 11))
"""From the plainest on. Which keeps a page nearest to its design shows only when the page is laid out on it."""


def on_phones(length: float) -> int:
    return round(length) if length <= _FIXED else 4 * round((_FIXED + (length - _FIXED) * _PHONE_SHARE) / 4)


def are_alike(one: float, other: float) -> bool:
    return abs(one - other) <= _ALIKE_PIXELS + _ALIKE_SHARE * min(abs(one), abs(other))


@dataclass
class Spacing:
    """With no `steps` it only rounds, and notes what was asked for, so that `fitted` can find the steps."""

    steps: tuple[int, ...] = ()
    _asked: Counter[int] = field(default_factory=Counter)
    _movable: set[int] = field(default_factory=set)
    """The steps that only one measured space is nearest to, until something has used them."""
    _units: tuple[int, ...] = _OWN_STEPS
    _chosen: dict[Hashable, list[tuple[float, int]]] = field(default_factory=lambda: defaultdict(list))
    _lengths: dict[Hashable, list[float]] = field(default_factory=lambda: defaultdict(list))
    """For each kind, every length that was asked for before there were steps."""
    slips: list[tuple[float, float]] = field(default_factory=list)
    """For each thing that was laid out on it, how far below its place in the design it lands, and its weight."""

    def fitted(self, *, tailwind: bool = False, fit: ScaleFit = SCALE_FITS[0]) -> "Spacing":
        def price(step: int) -> float:
            return _STEP_PRICE / fit.fineness * next(factor for unit, factor in _ODD_PRICES if step % unit == 0)

        units = TAILWIND_STEPS if tailwind else _OWN_STEPS
        steps, claims = fit_scale(self._asked, units, price, fit.steps), Counter[int]()
        for length, times in self._asked.items():
            claims[nearest_step(steps, length)] += times
        movable = {step for step, count in claims.items() if step and count == 1}
        return Spacing(steps, _movable=movable, _units=units, _lengths=self._lengths)

    @property
    def misplaced(self) -> float:
        """The share of all that was laid out on this scale that is plainly off its place."""
        placed = sum(weight * math.exp(-max(0, abs(slip) - _UNSEEN_SLIP) / _PLAIN_SLIP) for slip, weight in self.slips)
        return 1 - placed / whole if (whole := sum(weight for _, weight in self.slips)) else 0

    def snap(self, length: float, kind: Hashable = None, *, drift: float = 0, times: int = 1) -> int:
        """The step for a length of the design, which stands `times` times in a row.

        Lengths of one `kind` that are alike get one step. `drift` is how much too early the page has arrived here.
        """
        if not self.steps:
            self._asked[abs(round(length))] += times
            self._lengths[kind] += [length] * times
            return round(length)
        known = self._chosen[kind] if kind is not None else []
        for earlier, step in known:
            if are_alike(earlier, length):
                return step
        wanted = length
        if length > _FIXED or (length > 0 and sum(are_alike(length, one) for one in self._lengths[kind]) <= 1):
            wanted += max(-_DRIFT_SHARE * length, min(_DRIFT_SHARE * length, drift))
        if length > _FIXED:
            self._make_room(length, wanted)
        known.append((length, nearest_step(self.steps, wanted)))
        self._movable.discard(abs(known[-1][1]))
        return known[-1][1]

    def _make_room(self, length: float, wanted: float) -> None:
        """A step that no other space uses can move to make up for the rounding above it."""
        own = nearest_step(self.steps, length)
        if abs(nearest_step(self.steps, wanted) - wanted) > 1 and own in self._movable:
            self._movable.remove(own)
            self.steps = tuple(step for step in self.steps if step != own)
            self._add(wanted)
        elif abs(nearest_step(self.steps, wanted) - wanted) > _WORTH_A_STEP:
            self._add(wanted)

    def _add(self, length: float) -> None:
        if len(self.steps) <= MOST_STEPS:
            units = self._units if self._units is TAILWIND_STEPS else range(0, round(length) + 2, 2)
            self.steps = tuple(sorted({*self.steps, nearest_step(units, length)}))

    def within(self, length: float) -> int:
        """As `floor`, but a new step if that would be much less."""
        if self.steps and length - self.floor(length) > 2 * _WORTH_A_STEP:
            self._add(length // 2 * 2)
        return self.floor(length)

    def floor(self, length: float) -> int:
        """The largest step that is not over `length`."""
        step = max((step for step in self.steps or [math.floor(length)] if 0 <= step <= length), default=0)
        self._movable.discard(step)
        return step

    def size(self, length: float, kind: Hashable) -> int:
        """A width or a height, which is no step but is shared by like things."""
        known = self._chosen["size", kind]
        for earlier, size in known:
            if abs(earlier - length) <= _ALIKE_PIXELS * min(1, length / 48):
                return size
        known.append((length, math.ceil(length - 0.2)))
        return known[-1][1]

    def snap_all(self, styles: Iterable[Style]) -> Counter[int]:
        """Bring to the scale the spaces that were written without it, as a menu's are. Counts each step's uses."""
        uses: Counter[int] = Counter()
        for style in styles:
            for name, value in style.items():
                if SPACE_PROPERTY.fullmatch(name) and (length := re.fullmatch(r"(-?[\d.]+)px", value)):
                    step = nearest_step(self.steps, float(length[1]))
                    style[name] = px(step)
                    uses[abs(step)] += 1
        del uses[0]
        return uses
