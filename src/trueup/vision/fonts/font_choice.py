"""Which font each word is in. Few fonts are preferred, so that styles do not jitter."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from trueup.text.font_pack import font_pack
from trueup.text.fonts import Font
from trueup.vision.fonts.font_match import InkSample, misfit, spacing_of, telling, word_misfit
from trueup.vision.fonts.word_images import nearest_font
from trueup.vision.ink import InkLine
from trueup.vision.text.text_nodes import style_of

EXACT = 0.035
"""An error under this means that the font is the very one."""
_MOST_SEARCHES = 28
_MOST_FAMILIES = 5
_WEIGHTS = {400: 1, 700: 1, 600: 1.2, 500: 1.35, 300: 1.1, 800: 1.2, 900: 1.2, 200: 1.4, 100: 1.5}
"""Each with the factor by which it has to fit better than the usual ones."""


@dataclass(eq=False)
class _Look:
    """Lines that look alike before any font is tried."""

    size: float
    """In CSS pixels."""
    italic: bool
    lines: list[InkLine] = field(default_factory=list)
    samples: list[InkSample] = field(default_factory=list)
    fits: dict[str, tuple[float, Font]] = field(default_factory=dict)

    def fit(self, family: str) -> tuple[float, Font]:
        if family not in self.fits:
            fonts = (nearest_font(family, weight, self.italic) for weight in (400, 700))
            self.fits[family] = _best(self.samples, fonts)
        return self.fits[family]

    def refine(self, family: str) -> tuple[float, Font]:
        """With the weights next to the best so far."""
        error, font = self.fit(family)
        tried = {400, 700}
        while near := {font.weight - 100, font.weight + 100} & set(_WEIGHTS) - tried:
            tried |= near
            others = (nearest_font(family, weight, self.italic) for weight in sorted(near))
            error, font = min((error, font), _best(self.samples, others))
        self.fits[family] = error, font
        return error, font


def choose_fonts(samples: Mapping[InkLine, Sequence[InkSample]], scale: float) -> tuple[dict[InkSample, Font], str]:
    """A font for each word that can be drawn, and the page's main family."""
    looks = _looks(samples, scale)
    families = _families(looks[:_MOST_SEARCHES])
    chosen: dict[InkSample, Font] = {}
    for look in looks:
        order = sorted(families, key=lambda family: look.fit(family)[0])
        error, usual = min(_favouring(look.refine(family), families[0]) for family in order[:2])
        for line in look.lines:
            own = [sample for sample in samples[line] if sample.is_drawable]
            font = _line_font(own, usual, error, look, families)
            chosen.update(_with_own_weights(own, _word_fonts(own, font, families)))
    return chosen, families[0]


def nearest_font_to(samples: Sequence[InkSample]) -> Font:
    """For words that are known to be in one font."""

    def best(face: tuple[str, bool], weights: Iterable[int]) -> tuple[float, Font]:
        return _best(samples, (nearest_font(face[0], weight, face[1]) for weight in weights))

    faces = [(family, italic) for family in font_pack() for italic in (False, True)]
    likely = sorted(faces, key=lambda face: best(face, (400, 700)))[:2]
    return min(best(face, _WEIGHTS) for face in likely)[1]


def _best(samples: Sequence[InkSample], fonts: Iterable[Font]) -> tuple[float, Font]:
    return min((misfit(samples, font) * _WEIGHTS.get(font.weight, 1.2), font) for font in set(fonts))


def _favouring(fit: tuple[float, Font], main: str) -> tuple[float, Font]:
    return fit[0] * (1 if fit[1].family == main else 1.15), fit[1]


def _looks(samples: Mapping[InkLine, Sequence[InkSample]], scale: float) -> list[_Look]:
    """Those with the most ink first."""
    groups: dict[tuple[object, ...], list[_Look]] = defaultdict(list)
    for line, own in sorted(samples.items(), key=lambda entry: -len(entry[0].text)):
        if not (few := telling(own, 5)):
            continue
        style = style_of(few[0].word)
        italic = bool(np.average([s.slant() for s in few], weights=[s.letters + 0.1 for s in few]) > 0.12)
        italic &= sum(sample.letters for sample in few) > 2
        tint = tuple(channel // 86 for channel in style.color.rgb)
        alike = groups[style.weight, italic, tint, line.text.isupper()]
        look = next((look for look in alike if abs(line.size / scale / look.size - 1) < 0.07), None)
        if look is None:
            alike.append(look := _Look(line.size / scale, italic))
        look.lines.append(line)
        look.samples += few[:2] if len(look.lines) > 1 else few[:3]
    looks = [look for alike in groups.values() for look in alike]
    for look in looks:
        look.samples = telling(look.samples, 4)
    return sorted(looks, key=lambda look: -_importance(look))


def _importance(look: _Look) -> float:
    return float(np.sqrt(look.size * sum(len(line.text) for line in look.lines)))


def _families(looks: Sequence[_Look]) -> list[str]:
    """The few that explain the page, the main one first."""
    pack = list(font_pack())
    winners: list[str] = []
    for look in looks:
        known = sorted(winners, key=lambda family: look.fit(family)[0])
        if known and (look.refine(known[0])[0] < EXACT or sum(sample.letters for sample in look.samples) < 4):
            continue
        ranked = sorted(pack, key=lambda family: look.fit(family)[0])
        best = min(ranked[:4], key=lambda family: look.refine(family)[0])
        winners += [best] * (best not in winners)
    if not winners:
        return ["Inter"]
    errors = np.log([[look.fit(family)[0] + 0.01 for look in looks] for family in winners])
    importance = np.array([_importance(look) for look in looks])
    trust = np.array([min(1.0, sum(sample.letters for sample in look.samples) / 12) for look in looks])
    kept = [int((errors @ importance).argmin())]
    while len(kept) < _MOST_FAMILIES:
        gains = ((errors[kept].min(axis=0) - errors) * trust - 0.3).clip(0) @ importance
        if gains.max() < 1:
            break
        kept.append(int(gains.argmax()))
    return [winners[at] for at in kept]


def _line_font(samples: Sequence[InkSample], usual: Font, usual_error: float, look: _Look, families: list[str]) -> Font:
    few = telling(samples, 3)
    if not any(sample.letters for sample in few):
        return nearest_font(families[0], 400, False)
    error = misfit(few, usual)
    if error < min(EXACT, 1.5 * usual_error):
        return usual
    weights = {usual.weight, 400, 700} | ({300, 500, 600} if error < 4 * EXACT else set())
    fonts = {nearest_font(usual.family, weight, look.italic) for weight in weights}
    fonts |= {nearest_font(family, weight, look.italic) for family in families for weight in (400, 700)}
    other_error, other = _best(few, fonts)
    return other if other_error < (0.7 if sum(sample.letters for sample in few) > 3 else 0.45) * error else usual


def _with_own_weights(samples: Sequence[InkSample], fonts: Sequence[Font]) -> Iterator[tuple[InkSample, Font]]:
    """In a line of several fonts, the weight that suited the whole line may suit no part of it."""
    for font in dict.fromkeys(fonts):
        own = [sample for sample, chosen in zip(samples, fonts, strict=True) if chosen == font]
        best = font
        if len(own) < len(samples) and sum(sample.letters for sample in own) > 4:
            few = telling(own, 3)
            near = {font.weight - 100, font.weight + 100} & set(_WEIGHTS)
            error, other = _best(few, (nearest_font(font.family, weight, font.italic) for weight in near))
            best = other if error < 0.9 * _best(few, [font])[0] else font
        yield from ((sample, best) for sample in own)


def _word_fonts(samples: Sequence[InkSample], usual: Font, families: list[str]) -> list[Font]:
    """Bold, italic and code inside a line: the cheapest path, where each change of font has a price."""
    if len(samples) < 2:
        return [usual] * len(samples)
    spacing = spacing_of(samples, usual)
    spacing = round(spacing * 50) / 50 if abs(spacing) > 0.025 else 0
    plain = np.array([word_misfit(sample.match(usual, spacing)) for sample in samples])
    other_weight = 700 if usual.weight < 550 else 400
    fonts = [
        usual,
        nearest_font(usual.family, other_weight, usual.italic),
        nearest_font(usual.family, usual.weight, not usual.italic),
        nearest_font(usual.family, other_weight, not usual.italic),
        *(nearest_font(f, 400, False) for f in dict.fromkeys((*families, "JetBrains Mono")) if f != usual.family),
    ]
    costs = np.zeros((len(samples), len(fonts)))
    for row, sample, error in zip(costs, samples, plain, strict=True):
        row[1:] = 1.5
        if error > EXACT:
            for at, font in enumerate(fonts[1:], 1):
                is_own = font.family == usual.family
                other = word_misfit(sample.match(font, spacing if is_own else 0))
                row[at] = np.log((other + 0.01) / (error + 0.01)) + (0.05 if is_own else 0.45)
        # A word that no font draws well was misread, and says little.
        is_misread = error * np.exp(row.min()) > 0.04 + 3 * np.percentile(plain, 25)
        row *= min(sample.letters + 0.3, 1.5 if is_misread else 6)
    change = 0.7 * (1 - np.eye(len(fonts)))
    totals, paths = costs[0] + change[0] / 2, [[at] for at in range(len(fonts))]
    for row in costs[1:]:
        steps = totals[:, None] + change
        paths = [[*paths[before], at] for at, before in enumerate(steps.argmin(axis=0))]
        totals = steps.min(axis=0) + row
    return [fonts[at] for at in paths[int((totals + change[0] / 2).argmin())]]
