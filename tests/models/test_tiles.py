import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trueup.core.errors import InputError
from trueup.models.endpoints import PROVIDERS
from trueup.models.tiles import Image, ImagePolicy, Screenshot, tiled

SMALL = ImagePolicy(long_side=200, short_side=80, pixels=12_000, most=6, overlap=8)


def pictures(parts):
    return [
        cv2.imdecode(np.frombuffer(one.data, np.uint8), cv2.IMREAD_COLOR_RGB) for one in parts if isinstance(one, Image)
    ]


@settings(max_examples=60)
@given(st.integers(1, 500), st.integers(1, 3000), st.sampled_from([1, 2]), st.integers(1, 6))
def test_tiles_keep_to_the_policy(width, height, scale, count):
    tiles = pictures(tiled([Screenshot("A page", np.zeros((height, width, 3), np.uint8), scale)] * count, SMALL))
    assert count <= len(tiles) <= SMALL.most
    for tile in tiles:
        sides = sorted(tile.shape[:2])
        assert sides[0] <= SMALL.short_side and sides[1] <= SMALL.long_side and sides[0] * sides[1] <= SMALL.pixels


@pytest.mark.parametrize("provider", ["openai", "anthropic", "google"])
def test_a_tall_page_is_shown_whole_and_at_its_own_size(provider):
    page = np.zeros((3000, 1440, 3), np.uint8)
    page[..., 0], page[..., 1] = np.arange(3000)[:, None] // 256, np.arange(3000)[:, None] % 256
    tiles = pictures(tiled([Screenshot("A page", page)], PROVIDERS[provider].images))
    assert {tile.shape[1] for tile in tiles} == {1440}
    assert {int(row[0]) * 256 + int(row[1]) for tile in tiles for row in tile[:, 0]} == set(range(3000))


def test_the_judge_is_told_what_is_left_out():
    assert "left out" in tiled([Screenshot("A page", np.zeros((5000, 150, 3), np.uint8))], SMALL)[-1]
    with pytest.raises(InputError, match="Split the item"):
        tiled([Screenshot("A page", np.zeros((9, 9, 3), np.uint8))] * 7, SMALL)


def test_a_photo_is_packed_to_the_byte_limit():
    policy = PROVIDERS["openai"].images
    noise = np.random.default_rng(1).integers(0, 256, (768, 1440, 3), np.uint8)
    _, image = tiled([Screenshot("Noise", noise)], policy)
    assert image.media_type == "image/jpeg" and len(image.data) <= policy.bytes
