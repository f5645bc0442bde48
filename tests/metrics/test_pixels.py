import sys

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from skimage.color import deltaE_ciede2000, rgb2lab
from skimage.metrics import structural_similarity

from trueup.metrics.delta_e import delta_e
from trueup.metrics.pixel_diff import differing_pixels, pixel_diff
from trueup.metrics.ssim import ssim

colors = st.tuples(*[st.integers(0, 255)] * 3)


@st.composite
def picture_pairs(draw):
    """A noisy or flat picture, and a copy with some rectangles changed."""
    dice = np.random.default_rng(draw(st.integers(0, 2**32)))
    shape = (draw(st.integers(7, 160)), draw(st.integers(7, 90)), 3)
    first = dice.integers(draw(st.sampled_from([0, 250, 255])), 256, shape, np.uint8)
    second = first.copy()
    for _ in range(draw(st.integers(0, 4))):
        y, x = dice.integers(shape[0]), dice.integers(shape[1])
        second[y : y + dice.integers(1, 80), x : x + dice.integers(1, 80)] = draw(colors)
    return first, second


@given(picture_pairs())
def test_ssim_equals_scikit_image(pair):
    expected = structural_similarity(*(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY) for picture in pair))
    assert ssim(*pair) == pytest.approx(expected, abs=1e-6)


@given(picture_pairs())
def test_the_difference_mask_holds_the_pixels_that_are_counted(pair):
    assert differing_pixels(*pair).mean() == pytest.approx(pixel_diff(*pair))


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="pixelmatch's port has no wheels for this Python")
@given(st.integers(0, 2**32), st.lists(colors, min_size=2, max_size=6), st.sampled_from([0, 0.02, 0.1, 0.3]))
def test_the_differing_pixels_are_pixelmatchs(seed, palette, threshold):
    """One colour is the most common, so the pictures have both flat areas and slopes."""
    from pybind11_pixelmatch import Options, pixelmatch

    dice = np.random.default_rng(seed)
    pair = np.array(palette, np.uint8).take(dice.geometric(0.5, (2, *dice.integers(1, 30, 2))) - 1, 0, mode="clip")
    first, second = (cv2.cvtColor(picture, cv2.COLOR_RGB2RGBA) for picture in pair)
    options, mask = Options(), np.zeros_like(first)
    options.threshold, options.diffMask = threshold, True
    pixelmatch(first, second, output=mask, options=options)
    assert np.array_equal(differing_pixels(*pair, threshold=threshold), mask[..., 3] > 0)


@given(colors, colors)
def test_delta_e_equals_scikit_image(first, second):
    expected = deltaE_ciede2000(*(rgb2lab(np.array([[color]], np.uint8)) for color in (first, second)))
    assert delta_e(first, second) == pytest.approx(expected.item(), abs=1e-3)


@pytest.mark.parametrize(("grey", "share"), [(255, 0), (240, 0), (200, 0.04), (0, 0.04)])
def test_pixel_diff_counts_what_passes_the_threshold(grey, share):
    first = np.full((50, 50, 3), 255, np.uint8)
    second = first.copy()
    second[10:20, 10:20] = grey
    assert pixel_diff(first, second) == share


def test_a_shorter_picture_is_padded_with_white():
    tall = np.zeros((40, 20, 3), np.uint8)
    assert pixel_diff(tall, tall[:30]) == 0.25
    tall[30:] = 255
    assert ssim(tall, tall[:30]) == 1
