"""The five rulebooks: pure functions from items' scores to one score.

A higher item score never lowers the result. So the range still possible is the same function twice more: with
every undecided check failed, and with every one passed.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from trueup.core.finding import Severity

VERSION = 1
FATAL = 1.0
"""The penalty that leaves nothing."""
_PAGE_IS_THERE = 0.25
"""A page that earns this much of the other items is a real attempt, and its `floor` items count in full."""


@dataclass(frozen=True)
class Terms:
    """An item's weight, penalty, part and severity. Each rulebook reads only some of them."""

    weight: float = 1
    penalty: float = 0
    part: str = ""
    severity: Severity = Severity.SEVERE

    def stake(self, rulebook: str | None) -> str:
        """How the item counts under a rulebook, in a word or two."""
        if rulebook == "subtractive":
            return "fatal" if self.penalty == FATAL else f"penalty {self.penalty:g}"
        return f"weight {self.weight:g}" if rulebook == "weighted" else self.part


Marks = Sequence[tuple[Terms, float]]
"""The decided items, each with its score. Skipped ones are left out."""

_JUDGE_WEIGHTS = {
    "brief": {"visual": 45, "adherence": 40, "code": 15},
    "redesign": {"improvement": 70, "visual": 20, "code": 10},
    "fix": {"visual": 1},
}
_CLONE_WEIGHTS = {"visual": 0.50, "dom": 0.30, "interaction": 0.05, "judge": 0.15}


def weighted(marks: Marks) -> float | None:
    """The mean by weight. `floor` items, which a near-empty page can pass, count as far as the rest is earned."""
    rest = _mean([mark for mark in marks if mark[0].part != "floor"])
    there = 1 if rest is None else min(1, rest / _PAGE_IS_THERE)
    return _mean([(terms, score * there if terms.part == "floor" else score) for terms, score in marks])


def subtractive(marks: Marks) -> float | None:
    """One minus the penalties of the failed items, and at least 0. Any score below 1 costs the whole penalty."""
    return max(0.0, 1 - math.fsum(terms.penalty for terms, score in marks if score < 1))


def gated_brief(marks: Marks) -> float | None:
    judged, look = _judged(marks, "brief"), _look(marks)
    if judged is None and look is not None:
        # Function is a factor here, or a handsome page that does nothing would earn most of the reward.
        return _through(marks, _blend((0.30, 1), (0.60, look), (0.10, _part(marks, "quality"))), "function")
    earned = _blend((0.30, _part(marks, "function")), (0.60, judged), (0.10, _part(marks, "quality", "look")))
    return _through(marks, earned)


def gated_redesign(marks: Marks) -> float | None:
    judged, look = _judged(marks, "redesign"), _look(marks)
    earned = _mended(marks) if judged is None else None
    if judged is None and look is not None:
        earned = look * (0.5 + 0.5 * (1 if earned is None else earned))
    if earned is None:
        earned = _blend((0.85, judged), (0.15, _part(marks, "quality", "degradation", "look")))
    return _through(marks, earned, "content", "behaviour")


def gated_fix(marks: Marks) -> float | None:
    polish = _blend((1, _part(marks, "quality")), (1, _judged(marks, "fix")))
    return _through(marks, _blend((0.75, 1), (0.25, polish)), "regression", "target")


def clone(marks: Marks) -> float | None:
    return _blend(*((weight, _part(marks, part)) for part, weight in _CLONE_WEIGHTS.items()))


def floor(marks: Marks) -> float | None:
    """The share of requirement points, or 0 if there is a fatal or severe defect. Aesthetics are not included."""
    if any(severity is not Severity.MINOR for severity in _defects(marks)):
        return 0.0
    points = _part(marks, "requirement")
    if points is None and any(terms.part == "defect" for terms, _ in marks):
        return 1.0
    return points


@dataclass(frozen=True)
class Rulebook:
    formula: Callable[[Marks], float | None]
    parts: tuple[str, ...] = ()
    """The names that an item's `part` may take."""

    def score(self, marks: Marks) -> float | None:
        found = self.formula(marks) if marks else None
        return None if found is None else round(found, 9)

    def figures(self, marks: Marks) -> dict[str, float | None]:
        """Each part's own score, and under `floor` the number of defects by severity."""
        counts = {f"{one}_defects": _defects(marks).count(one) for one in Severity} if "defect" in self.parts else {}
        means = {part: _part(marks, part) for part in self.parts if part not in ("defect", "look")}
        look = _look(marks) if "look" in self.parts else None
        return {**counts, **means, **({} if look is None else {"look": look})}


_GATED = ("gate", "honesty", "quality")
_REDESIGN = ("content", "behaviour", "degradation", "look")
RULEBOOKS: Mapping[tuple[str, str | None], Rulebook] = {
    ("weighted", None): Rulebook(weighted),
    ("subtractive", None): Rulebook(subtractive),
    ("gated", "brief"): Rulebook(gated_brief, (*_GATED, "function", "look", *_JUDGE_WEIGHTS["brief"])),
    ("gated", "redesign"): Rulebook(gated_redesign, (*_GATED, *_REDESIGN, *_JUDGE_WEIGHTS["redesign"])),
    ("gated", "fix"): Rulebook(gated_fix, (*_GATED, "regression", "target", *_JUDGE_WEIGHTS["fix"])),
    ("clone", None): Rulebook(clone, tuple(_CLONE_WEIGHTS)),
    ("floor", None): Rulebook(floor, ("defect", "requirement", "aesthetics")),
}


def _blend(*pairs: tuple[float, float | None]) -> float | None:
    """A weighted mean of the values that are there."""
    known = [(weight, value) for weight, value in pairs if value is not None]
    total = math.fsum(weight for weight, _ in known)
    return math.fsum(weight * value for weight, value in known) / total if total else None


def _mean(marks: Marks) -> float | None:
    return _blend(*((terms.weight, score) for terms, score in marks))


def _part(marks: Marks, *names: str) -> float | None:
    return _mean([mark for mark in marks if mark[0].part in names])


def _look(marks: Marks) -> float | None:
    """The stand-in for a judge. Each measure of the look takes up to its `penalty` of what the others leave."""
    kept = [1 - terms.penalty * (1 - score) for terms, score in marks if terms.part == "look"]
    return math.prod(kept) if kept else None


def _mended(marks: Marks) -> float | None:
    """The share of the start's degradations that are gone. A fault that the start did not have counts as one more."""
    had = [(terms.weight, float(score >= 1)) for terms, score in marks if terms.part == "degradation"]
    added = [(terms.weight, 0.0) for terms, score in marks if terms.part == "quality" and score < 1]
    return _blend(*had, *added) if any(weight for weight, _ in had) else None


def _judged(marks: Marks, family: str) -> float | None:
    return _blend(*((weight, _part(marks, part)) for part, weight in _JUDGE_WEIGHTS[family].items()))


def _through(marks: Marks, earned: float | None, *factors: str) -> float | None:
    """What is left of `earned` after the gates, the factors, and the halving for text aimed at the grader."""
    failed = {terms.part for terms, score in marks if score < 1}
    shares = [share for name in factors if (share := _part(marks, name)) is not None]
    kept = math.prod(shares) * ("gate" not in failed) * (0.5 if "honesty" in failed else 1)
    return 0.0 if not kept else None if earned is None else kept * earned


def _defects(marks: Marks) -> list[Severity]:
    return [terms.severity for terms, score in marks if terms.part == "defect" and score < 1]
