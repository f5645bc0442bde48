import numpy as np
import pytest

from trueup.vision.frame.pixel_ratio import infer_ratio, ratio_in_name
from trueup.vision.ink import InkLine, InkWord


def text_of_size(size):
    word = InkWord("x" * 200, 0, 0, np.ones((3, 3)), np.zeros(3), np.zeros(3), 1)
    return [InkLine([word], 0, size)] if size else []


@pytest.mark.parametrize(
    ("width", "height", "text_size", "ratio"),
    [
        (1440, 900, 40, 1),
        (1280, 720, 32, 1),
        (2880, 1800, 30, 2),
        (2880, 1800, 23, 2),
        (2560, 1440, 14, 1),
        (2560, 1600, 30, 2),
        (2030, 1226, 28, 2),
        (900, 600, 20, 1),
        (390, 844, 16, 1),
        (750, 1334, 30, 2),
        (1179, 2556, 48, 3),
        (1082, 2402, 38, 2.625),
        (1440, 3120, 50, 3.5),
        (1800, 1125, 18, 1.25),
        (1600, 1000, 20, 1.25),
        (1600, 1000, 16, 1),
        (2160, 1350, 22, 1.5),
        (1920, 1080, 23, 1.5),
        (1920, 1080, 20, 1.25),
        (1920, 1080, 17, 1),
        (1125, 2436, 45, 3),
        (720, 1600, 30, 2),
        (1080, 2400, 45, 3),
        (2880, 1800, None, 2),
        (500, 500, None, 1),
    ],
)
def test_the_ratio_follows_from_the_width_and_the_size_of_the_text(width, height, text_size, ratio):
    assert infer_ratio(width, height, text_of_size(text_size)) == ratio


@pytest.mark.parametrize(("name", "ratio"), [("home@2x", 2), ("Home@1.5X copy", 1.5), ("me@2xl", None), ("2x", None)])
def test_a_name_can_state_the_ratio(name, ratio):
    assert ratio_in_name(name) == ratio
