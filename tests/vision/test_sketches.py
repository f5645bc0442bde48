import cv2
import numpy as np
import pytest
from support.pages import capture_html
from support.sketches import IMAGE, drawn_page, photographed

from trueup.core.geometry import Viewport
from trueup.core.scene import Kind, Origin
from trueup.metrics.region_overlap import region_overlap
from trueup.vision.sketches.reader import read_sketch


def read(picture, **request):
    return read_sketch(picture, "home", **request)


def with_role(scene, role):
    return [node for node in scene.root.walk() if node.role == role]


@pytest.fixture(scope="module")
def sketch():
    return read(drawn_page())


def test_a_sketch_gives_its_image_control_cards_and_text(sketch):
    assert (sketch.origin, sketch.width) == (Origin.SKETCH, 1280)
    [image], [button], [heading] = (with_role(sketch, role) for role in ("img", "button", "heading"))
    assert image.box.width / image.box.height == pytest.approx(IMAGE[2] / IMAGE[3], rel=0.05)
    assert image.asset.extension == "svg"
    assert heading.box.bottom < image.box.y < button.box.y
    assert button.box.x > image.box.right
    assert [len(node.text.lines) for node in with_role(sketch, "paragraph")] == [3, 2, 2, 2]
    assert {node.name for node in sketch.nodes(Kind.TEXT)} == {"placeholder"}


def test_cards_drawn_unevenly_come_out_alike_level_and_evenly_spaced(sketch):
    first, second, third = (card.box for card in with_role(sketch, "group"))
    assert first[1:] == second[1:] == third[1:]
    assert second.x - first.x == pytest.approx(third.x - second.x, abs=1)


def turned(picture):
    padded = cv2.copyMakeBorder(picture, 90, 90, 90, 90, cv2.BORDER_REPLICATE)
    matrix = cv2.getRotationMatrix2D((690, 520), 6, 1)
    return cv2.warpAffine(padded, matrix, padded.shape[1::-1], borderValue=(255, 255, 255))


@pytest.mark.parametrize(
    "picture",
    [
        lambda: photographed(drawn_page(), 1),
        lambda: photographed(drawn_page(), 2),
        lambda: turned(drawn_page()),
        lambda: drawn_page(3, color=(20, 40, 170)),
    ],
    ids=["photo", "other photo", "crooked scan", "blue pen"],
)
def test_the_layout_survives_how_the_sketch_was_taken(sketch, picture):
    assert region_overlap(sketch, read(picture()))[0] > 0.85


def test_a_sketch_is_scaled_to_the_width_asked_for():
    assert read(drawn_page(), width=1000).width == 1000


def test_a_wireframe_of_grey_bars_and_blocks_is_a_sketch():
    bars = "".join(f'<p style="background:#bbb;height:14px;width:{width}px"></p>' for width in (500, 480, 490, 300))
    block = '<div style="background:#ddd;width:500px;height:260px"></div>'
    scene = read(capture_html(f'<body style="margin:60px">{block}{bars}').scene.picture)
    assert len(scene.nodes(Kind.IMAGE)) == 1
    assert sum(len(node.text.lines) for node in scene.nodes(Kind.TEXT)) == 4


def test_legible_words_in_a_wireframe_are_kept():
    cross = '<svg width="500" height="300"><path d="M1 1h498v298H1zl498 298M499 1 1 299" fill="none" stroke="#333" stroke-width="2"/></svg>'  # noqa: E501
    picture = capture_html(f'<body style="margin:60px;font:28px Arimo">{cross}<p>Summer offers</p>').scene.picture
    assert [node.text.content for node in read(picture, detailed=True).nodes(Kind.TEXT)] == ["Summer offers"]


CHART = '<path d="M0 90Q60 10 120 70T240 60T360 80T480 30T600 60" fill="none" stroke="#000" stroke-width="2"/>'
FRAMED = f'<svg width=700 height=90 style="border:2px solid">{CHART}</svg>'
SCREENS = {
    "text": "<h1>Notes</h1>" + "<p>Plain black words on white, and <u>nothing but words</u>.</p><hr>" * 6,
    "form": "<h1>Sign in</h1>" + "<fieldset><p><input size=50><p><button>Go on</button></fieldset>" * 3,
    "table": "<table border=1 width=100%>" + "<tr><td>One<td>Two<td>Three" * 9,
    "handwriting font": '<body style="font:70px Caveat">' + "<p style=margin:0>minimum summer wine</p>" * 5,
    "charts and their labels": f"<p>Sales in each week<br>of the whole year</p>{FRAMED}" * 4,
    "chart": "<h1>Sales</h1>" + f'<svg width=700 height=130 style="border:1px solid">{CHART}</svg><p>By week</p>' * 3,
}


@pytest.mark.parametrize("html", SCREENS.values(), ids=SCREENS)
def test_a_black_and_white_screenshot_is_no_sketch(html):
    assert read(capture_html(html, viewport=Viewport(800, 600)).scene.picture) is None


@pytest.mark.parametrize("size", [(1, 1), (300, 300), (220, 900)])
def test_blank_pictures_and_noise_are_no_sketches(size):
    assert read(np.full((*size, 3), 255, np.uint8)) is None
    assert read(np.random.default_rng(0).integers(200, 256, (*size, 1), np.uint8).repeat(3, axis=2)) is None
