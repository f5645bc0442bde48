import io
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

import trueup

DESIGN = Path(__file__).parents[2] / "examples/pricing/design.png"


@pytest.fixture(scope="module")
def design():
    return Image.open(DESIGN).convert("RGB")


def test_size_compression_and_length_hardly_move_it(design):
    screen, jpeg = design.crop((0, 0, design.width, design.width * 10 // 16)), io.BytesIO()
    design.save(jpeg, "JPEG", quality=60)
    larger = design.resize((design.width * 3 // 2, design.height * 3 // 2))
    for same in (screen, jpeg.getvalue(), larger, np.asarray(design.convert("RGBA"))):
        assert trueup.looks(same) == pytest.approx(trueup.looks(DESIGN), abs=0.04)


def test_blank_unstyled_and_garish_pages_rank_under_a_designed_one(design):
    blank, unstyled = (Image.new("RGB", (1280, 800), "white") for _ in range(2))
    ImageDraw.Draw(unstyled).text(
        (8, 8), "Plans for every garden, from a window box to a field\n" * 30, "black", font_size=16
    )
    neon = np.array([(255, 255, 0), (0, 255, 0), (255, 0, 255)], np.uint8)[np.arange(design.width) * 3 // design.width]
    garish = np.minimum(np.asarray(design), neon)
    assert max(map(trueup.looks, (blank, unstyled, garish))) < min(0.1, trueup.looks(design))


@settings(max_examples=10)
@given(st.integers(1, 300), st.integers(1, 300), st.integers(0, 255))
def test_any_picture_scores_from_0_to_1(height, width, top):
    assert 0 <= trueup.looks(np.random.default_rng(top).integers(0, top + 1, (height, width), np.uint8)) <= 1


@pytest.mark.parametrize("given", ["no-such.png", b"text", np.zeros((9, 9, 3)), np.zeros((0, 9, 3), np.uint8), None])
def test_what_is_no_picture_is_refused(given):
    with pytest.raises(trueup.InputError):
        trueup.looks(given)
