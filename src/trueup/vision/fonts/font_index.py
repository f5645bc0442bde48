"""How well each known face explains some letters, by the shapes that `scripts/font_index.py` stored."""

import io
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from trueup.storage.cache import cache_key, cached, code_version
from trueup.text.font_pack import Family, font_cache, own_fonts
from trueup.text.fonts import Font
from trueup.vision.fonts.letter_shapes import LetterShapes
from trueup.vision.fonts.specimens import CHARACTERS, faces_of, has_specimen, specimen
from trueup.vision.ink import Array

INDEX = Path(__file__).with_suffix(".npz")
STEP = 0.5
"""The unit of a face's stored place, in standard deviations of the noise."""
_TAIL = 8
"""A letter costs log(1 + distance² / this), so that a misread or badly cut one counts little against any face."""
_HEIGHT_NOISE = 0.025
"""How well a letter's height is measured, as a share of it."""
_HEIGHT_WEIGHT = 0.06
"""A letter's height is one number, and its shape is 24."""
_ROWS = {char: at for at, char in enumerate(CHARACTERS)}
_ROWS |= {
    other: _ROWS[latin]
    for others, latins in (("аеорсухіјѕАВЕКМНОРСТХІ", "aeopcyxijsABEKMHOPCTXI"), ("οΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "oABEZHIKMNOPTYX"))
    for other, latin in zip(others, latins, strict=True)
}
"""Many Cyrillic and Greek letters are drawn as Latin ones are."""


class FontIndex(NamedTuple):
    fonts: list[Font]
    faces: dict[str, slice]
    """Where each family is in `fonts`. The user's come first, and then the most used."""
    slanted: Array
    means: Array
    directions: Array
    places: Array
    """Shaped (character, face, direction)."""
    heights: Array
    """Shaped (character, face): the logarithm of the ink's vertical spread, in ems."""

    def by_family(self, costs: Array) -> Array:
        """The cost of each family's best face."""
        return np.minimum.reduceat(costs, [faces.start for faces in self.faces.values()])


class LetterEvidence(NamedTuple):
    """Each is shaped (letter, face)."""

    shapes: Array
    """What the letter's shape costs the face: about 1 for the right face, and 2 or more for most others."""
    sizes: Array
    """The logarithm of the font size at which the face's letter is as tall."""

    @staticmethod
    def joined(parts: Iterable["LetterEvidence"]) -> "LetterEvidence":
        return LetterEvidence(*map(np.concatenate, zip(*parts, strict=True)))

    def costs(self) -> Array:
        """For each face, the total cost of these letters if they are all of one size."""
        off = (self.sizes - self.sizes.sum(axis=0) / max(1, len(self.sizes))) / _HEIGHT_NOISE
        return np.asarray((self.shapes + _HEIGHT_WEIGHT * np.log1p(off**2 / 2)).sum(axis=0))


@font_cache(2)
def font_index() -> FontIndex:
    """The stored faces, and the user's own, which are measured in the same way."""
    stored = _stored()
    own = [family for family in own_fonts() if has_specimen(family.name)]
    kept = ~np.isin(stored["families"], [family.name for family in own])
    fonts = [font for family in own for font in faces_of(family.name)]
    fonts += map(Font, *(stored[key][kept].tolist() for key in ("families", "weights", "italics")))
    measured = [np.load(io.BytesIO(_measured(family))) for family in own]
    places = [*(one["places"] for one in measured), stored["places"].transpose(1, 2, 0)[:, kept] * np.float32(STEP)]
    heights = [*(one["heights"] for one in measured), stored["heights"][:, kept]]
    names = [font.family for font in fonts]
    return FontIndex(
        fonts,
        {name: slice(names.index(name), names.index(name) + names.count(name)) for name in dict.fromkeys(names)},
        np.concatenate([*(one["slanted"] for one in measured), stored["slanted"][kept]]),
        stored["means"].astype(np.float32),
        stored["directions"].astype(np.float32),
        np.ascontiguousarray(np.concatenate(places, axis=1), np.float32),
        np.concatenate(heights, axis=1).astype(np.float32),
    )


def letter_evidence(words: Sequence[tuple[str, LetterShapes | None]]) -> list[LetterEvidence]:
    """For each word, the evidence of those of its characters that the index has."""
    index = font_index()
    letters: dict[int, list[tuple[int, Array, float]]] = defaultdict(list)
    ends, count = [], 0
    for text, shapes in words:
        for char, features, height in zip(text, *shapes, strict=True) if shapes else ():
            if char in _ROWS:
                letters[_ROWS[char]].append((count, features, height))
                count += 1
        ends.append(count)
    costs, sizes = np.empty((2, count, len(index.fonts)), np.float32)
    for at, own in letters.items():
        rows, features, heights = map(np.array, zip(*own, strict=True))
        seen, places = (features - index.means[at]) @ index.directions[at], index.places[at]
        distances = (seen**2).sum(axis=1)[:, None] + (places**2).sum(axis=1) - 2 * seen @ places.T
        costs[rows] = np.log1p(distances.clip(0) / _TAIL)
        sizes[rows] = heights[:, None] - index.heights[at]
    return [LetterEvidence(costs[a:b], sizes[a:b]) for a, b in zip([0, *ends], ends, strict=False)]


@cache
def _stored() -> dict[str, Array]:
    with np.load(INDEX) as stored:
        return dict(stored)


def _measured(family: Family) -> bytes:
    def measure() -> bytes:
        samples, slanted = map(np.array, zip(*map(specimen, faces_of(family.name)), strict=True))
        samples = samples.astype(np.float32).transpose(1, 0, 2, 3)
        places = (samples[..., :-1] - _stored()["means"][:, None, None]) @ _stored()["directions"][:, None]
        data = io.BytesIO()
        np.savez(data, places=np.median(places, axis=2), heights=np.median(samples[..., -1], axis=2), slanted=slanted)
        return data.getvalue()

    code = (INDEX, *INDEX.parent.glob("*.py"))
    return cached("font-index", cache_key(family.version, code_version(*sorted(map(str, code)))), measure)
