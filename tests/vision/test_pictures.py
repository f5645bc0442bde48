"""A page with each kind of picture is rendered, and read from its PNG and from its JPEG."""

import io

import cv2
import numpy as np
import pytest
from PIL import Image
from support.pages import capture_html

from trueup.core.geometry import Box, Viewport
from trueup.core.scene import Kind
from trueup.storage.pictures import encode_png
from trueup.vision.pictures.icon_set import drawn, match_icon
from trueup.vision.screenshot import see

STROKED = (
    'fill=none stroke=#334155 stroke-width=2 stroke-linecap=round stroke-linejoin=round viewBox="0 0 24 24" width=24'
)
RINGS = "".join(f"<circle cx=800 cy=0 r={radius} />" for radius in (90, 130, 170, 210))
PAGE = f"""<style>body {{ margin:0; font:16px Inter }} body > * {{ position:absolute; margin:0; box-sizing:border-box }}
</style><svg style="background:#2c2640" width=800 height=160 fill=none stroke=#96a9c6 stroke-width=1.5>{RINGS}</svg>
<p style="left:40px; top:40px; color:#fff">Harbour rates for this season</p>
<p style="left:40px; top:90px; color:#fff; border:1px solid; padding:9px 0; width:130px;
  text-align:center">View plans</p>
<img src=pale.png style="left:40px; top:200px">
<img src=face.png style="left:330px; top:200px; border-radius:50%">
<svg style="left:330px; top:280px" {STROKED}><circle cx=11 cy=11 r=8 /><path d="m21 21-4.3-4.3" /></svg>
<svg style="left:330px; top:330px" {STROKED}><path d="M2 20 8 4l5 12 3-6h6" /></svg>
<div style="left:440px; top:200px; width:300px; height:160px; padding:24px; border-radius:8px;
  box-shadow:30px 40px 40px -10px #0004; background:#7541c8; color:#fff">Nothing is waiting for you</div>
<p style="left:40px; top:420px; padding:12px 0; width:160px; text-align:center; color:#fff; background:#5368df;
  border-radius:6px">Get it today</p>"""
PALE, FACE, SEARCH, ZIGZAG = Box(40, 200, 240, 160), Box(330, 200, 48, 48), Box(332, 282, 20, 20), Box(331, 333, 22, 18)


def photo(width, height):
    cells = np.random.default_rng(2).uniform(20, 200, (height // 10, width // 10, 3))
    return cv2.resize(cells, (width, height), interpolation=cv2.INTER_CUBIC).clip(0, 255)


def pale_photo():
    """Its top half is a sky that is hardly darker than the page."""
    haze = np.linspace(-1, 1, 160).clip(0, 1)[:, None, None]
    return (np.array([243, 246, 250]) * (1 - haze) + photo(240, 160) * haze).astype(np.uint8)


@pytest.fixture(scope="module")
def picture():
    files = {"pale.png": encode_png(pale_photo()), "face.png": encode_png(photo(48, 48).astype(np.uint8))}
    return capture_html(PAGE, files, viewport=Viewport(800, 500)).scene.picture


@pytest.fixture(scope="module", params=["PNG", "JPEG"])
def scene(request, picture):
    file = io.BytesIO()
    Image.fromarray(picture).save(file, request.param, quality=82)
    return see(np.array(Image.open(file)), scale=1, detailed=True)


def at(scene, box, kind):
    node = max(scene.nodes(kind), key=lambda node: node.box.iou(box))
    assert tuple(node.box) == pytest.approx(tuple(box), abs=3)
    return node


def test_a_pale_photo_is_whole_and_a_round_one_is_round_and_a_shadow_is_none(scene):
    assert scene.nodes(Kind.IMAGE) == [at(scene, PALE, Kind.IMAGE), at(scene, FACE, Kind.IMAGE)]
    assert at(scene, FACE, Kind.IMAGE).radius == pytest.approx((24,) * 4, abs=2)


def test_a_known_icon_is_named_and_another_is_traced(scene):
    known, other = at(scene, SEARCH, Kind.VECTOR), at(scene, ZIGZAG, Kind.VECTOR)
    assert (known.name, other.name) == ("search", "")
    assert (known.asset.extension, other.asset.extension) == ("svg", "svg")


def test_a_band_with_a_pattern_keeps_its_text_and_button_live(scene):
    inside = list(at(scene, Box(0, 0, 800, 160), Kind.SURFACE).walk())
    assert [node.role for node in inside if node.asset] == ["pattern"]
    assert [node.children[0].text.content for node in inside if node.border] == ["View plans"]


def test_nothing_else_is_found(scene):
    assert [len(scene.nodes(kind)) for kind in (Kind.SURFACE, Kind.VECTOR)] == [5, 3]


@pytest.mark.parametrize("sign", ["M8 7h8v11l-4-3-4 3z", "M7 7h10v3H7zM7 14h4v3H7z", ""])
def test_a_disc_with_an_unknown_sign_is_not_replaced_by_another(sign):
    path = f'<path fill-rule="evenodd" d="M0 12a12 12 0 1 0 24 0 12 12 0 1 0-24 0z{sign}"/>'
    cover = drawn(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{path}</svg>', 32, 32)[..., 3]
    assert match_icon(cover / np.float32(255), "#000") is None
