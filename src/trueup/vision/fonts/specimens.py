"""A face's letters as the reader would find them in pictures: small, blurred, noisy and side by side."""

import string

import cv2
import numpy as np

from trueup.core.errors import InputError
from trueup.text.font_pack import font_pack, has_letters
from trueup.text.fonts import Font
from trueup.vision.fonts.letter_shapes import letter_shapes, slant_of
from trueup.vision.fonts.word_images import nearest_font, rasterize
from trueup.vision.ink import Array

CHARACTERS = string.ascii_letters + string.digits
WEIGHTS, _ITALIC_WEIGHTS = range(200, 1000, 100), (400, 700)
_SIZES = (12, 13, 14, 14, 15, 16, 16, 18, 21, 24, 40)
"""Each character is drawn once at each."""
_ALPHABETS = {string.ascii_lowercase: 4, string.ascii_uppercase: 4, string.digits: 2}
"""Each is shuffled into this many words."""
_SPACINGS = (0, 0, 0, -0.02, 0.02, 0.06)
_BLUR, _GAMMA, _NOISES = (0.3, 0.5), (0.7, 1.2), (0, 0.02, 0.04)
"""What resizing, a renderer's contrast and JPEG do to ink."""
_SLANTED = 0.12
"""The `slant_of` a face above which its words are stood upright before they are cut."""
_SOMETIMES = 0.4
"""The share of words that are blurred, and of those whose baseline falls between pixels."""


def faces_of(family: str) -> list[Font]:
    fonts = [nearest_font(family, weight, False) for weight in WEIGHTS]
    if font_pack()[family].face(italic=True).italic:
        fonts += [nearest_font(family, weight, True) for weight in _ITALIC_WEIGHTS]
    return list(dict.fromkeys(fonts))


def has_specimen(family: str) -> bool:
    """Whether it draws all the characters. An icon font often has them, but blank."""
    font = nearest_font(family, 400, False)
    is_inked = all(rasterize(font, char, 24, 0, (8, 30), 40).any() for char in CHARACTERS)
    return is_inked and has_letters(font_pack()[family], CHARACTERS)


def specimen(font: Font, seed: int = 0) -> tuple[Array, bool]:
    """Features shaped (character, size, feature), of which the last is the height, and whether the face leans."""
    random = np.random.default_rng(seed)
    is_slanted = slant_of(_ink(font, "thin mild bunk", 24, random)) > _SLANTED
    rows: dict[str, list[Array]] = {char: [] for char in CHARACTERS}
    for usual in _SIZES:
        size = usual * random.uniform(0.97, 1.03)
        for chars, count in _ALPHABETS.items():
            for word in np.array_split(random.permutation(list(chars)), count):
                text = "".join(word)
                shapes = letter_shapes(_ink(font, text, size, random), text, size, is_slanted)
                if shapes is None:
                    raise InputError(f'The font {font.family} draws "{text}" too narrow to be read.')
                for char, features, height in zip(text, *shapes, strict=True):
                    rows[char].append(np.append(features, height - np.log(size)))
    return np.array(list(rows.values()), np.float16), is_slanted


def _ink(font: Font, text: str, size: float, random: np.random.Generator) -> Array:
    pen = (0.4 * size + random.random(), round(1.2 * size) + random.random() * (random.random() < _SOMETIMES))
    cover: Array = rasterize(font, text, size, random.choice(_SPACINGS), pen, int(1.8 * size)) / np.float32(255)
    if random.random() < _SOMETIMES:
        cover = cv2.GaussianBlur(cover, (3, 3), random.uniform(*_BLUR))
    cover **= np.float32(random.uniform(*_GAMMA))
    cover = (cover + random.standard_normal(cover.shape, np.float32) * random.choice(_NOISES)).clip(0)
    solid = cover >= 0.3 * cover.max()
    cover *= cv2.dilate(solid.view(np.uint8), np.ones((3, 3), np.uint8))
    return np.asarray(cover / max(1e-6, np.percentile(cover[solid], 90)), np.float32)
