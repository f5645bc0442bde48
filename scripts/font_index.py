"""Make the font index, by which the reader names a family whose files it does not have, and choose the stand-ins.

    python scripts/font_index.py --fonts DIR

It needs the `fonts` extra, and in DIR the files of the catalogue's other families. It takes about three minutes.

Every face is drawn as random words at several sizes, with the blur, noise and contrast of real pictures, and cut into
letters by the reader's own code. For each character, a linear discriminant then finds the few directions in which
faces differ most against that noise. The index holds those directions, and each face's place along them.
"""

import argparse
import csv
import sys

import numpy as np
from scipy.linalg import eigh

from trueup.text.font_catalog import CATALOG, CatalogEntry, font_catalog
from trueup.text.font_pack import font_pack, fonts_from, pinned_fonts
from trueup.vision.fonts.font_index import INDEX, STEP
from trueup.vision.fonts.specimens import CHARACTERS, WEIGHTS, faces_of, specimen
from trueup.vision.fonts.word_images import advance, nearest_font

DIRECTIONS = 24
RIDGE = 0.002
"""Added to the variance of each feature, for the differences between renderers that the drawings lack."""
SENTENCE = "The quick brown fox jumps over the lazy dog, and then it rests at home"
WIDTH_COST = 400
"""In choosing a stand-in: a tenth too wide costs as much as being 4 squared standard deviations off in each letter."""


def discriminant(features):
    """For one character's features, shaped (face, size, feature): their mean, the directions, and each face's place."""
    trust = np.ones((*features.shape[:2], 1), np.float32)
    for _ in range(3):  # Each round trusts the badly cut letters less.
        means = (features * trust).sum(axis=1) / trust.sum(axis=1)
        noise = ((features - means[:, None]) * np.sqrt(trust)).reshape(-1, features.shape[2])
        within = noise.T @ noise / trust.sum() + RIDGE * np.eye(features.shape[2])
        directions = eigh(np.cov(means.T), within)[1][:, ::-1][:, :DIRECTIONS].astype(np.float32)
        distances = (((features - means[:, None]) @ directions) ** 2).mean(axis=2, keepdims=True)
        trust = 1 / np.maximum(1, distances)
    return means.mean(axis=0), directions, (means - means.mean(axis=0)) @ directions


def stand_in(name, fonts, places):
    """The pinned family whose regular face has the most alike letters and widths."""
    own = nearest_font(name, 400, False)

    def unlikeness(other):
        shapes = ((places[:26, fonts.index(own)] - places[:26, fonts.index(other)]) ** 2).mean()
        return shapes + WIDTH_COST * np.log(advance(own, SENTENCE) / advance(other, SENTENCE)) ** 2

    generic = font_catalog()[name].generic
    kin = [family.name for family in pinned_fonts().values() if family.generic == generic]
    return min((nearest_font(other, weight, False) for other in kin for weight in WEIGHTS), key=unlikeness).family


def write(fonts, samples, slanted):
    """`samples` is shaped (face, character, size, feature), and the last feature is the height."""
    fits = [discriminant(samples[:, at, :, :-1].astype(np.float32)) for at in range(len(CHARACTERS))]
    means, directions, places = map(np.array, zip(*fits, strict=True))
    np.savez_compressed(
        INDEX,
        families=[font.family for font in fonts],
        weights=[font.weight for font in fonts],
        italics=[font.italic for font in fonts],
        slanted=slanted,
        means=means.astype(np.float16),
        directions=directions.astype(np.float16),
        places=(places / STEP).round().clip(-127, 127).astype(np.int8).transpose(2, 0, 1).copy(),
        heights=np.median(samples[..., -1], axis=2).T.astype(np.float16),
    )
    with CATALOG.open("w", encoding="utf-8", newline="") as file:
        rows = [entry._replace(stand_in=stand_in(name, fonts, places)) for name, entry in font_catalog().items()]
        csv.writer(file, lineterminator="\n").writerows([CatalogEntry._fields, *rows])
    print(f"{len(font_catalog())} families and {len(fonts)} faces in {INDEX.stat().st_size / 1e6:.1f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--fonts", metavar="DIR")
    with fonts_from(parser.parse_args().fonts):
        if missing := [name for name in font_catalog() if name not in font_pack()]:
            sys.exit(f"The files of these families are missing: {', '.join(missing)}.")
        fonts = [font for name in font_catalog() for font in faces_of(name)]
        samples, slanted = zip(*(specimen(font, seed=at) for at, font in enumerate(fonts)), strict=True)
        write(fonts, np.array(samples), slanted)


if __name__ == "__main__":
    main()
