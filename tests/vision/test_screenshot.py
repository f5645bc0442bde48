"""One labelled page is rendered, and its bare screenshot must give back what the page says."""

import subprocess
import sys

import cv2
import numpy as np
import pytest
from PIL import Image
from support.pages import capture_html, text_of

from trueup.browser.loop import run
from trueup.core.color import Color
from trueup.core.errors import InputError
from trueup.core.geometry import Box, Viewport
from trueup.core.scene import Gradient, Kind, Origin
from trueup.designs.formats import read_design
from trueup.designs.request import DesignRequest
from trueup.storage.pictures import decode_picture, encode_png
from trueup.vision.pictures.icon_set import drawn
from trueup.vision.screenshot import see

PARAGRAPH = "Every plan comes with unlimited projects and a calm inbox, so that your team can finish its work early."
PAGE = f"""<meta charset=utf-8><style>
body {{ margin: 0; background: #f1f5f9; font: 16px/26px Inter; color: #334155 }}
body > * {{ position: absolute; margin: 0; box-sizing: border-box }}
</style>
<nav style="left:0; top:0; width:800px; height:60px; background:#0f172a; color:#fff; padding:17px 30px">
  Products<span style="margin:0 28px">Pricing</span>Contact</nav>
<h1 style="left:30px; top:85px; font:700 34px Lora; color:#b91c1c">Harbour freight rates</h1>
<div style="left:30px; top:150px; width:400px; height:150px; background:#fff; border-radius:12px;
  box-shadow:0 4px 12px #0003; padding:24px">{PARAGRAPH}</div>
<p style="left:30px; top:338px">Some words are <b>strongly marked</b> and <i>others lean over</i> or
  <u style="color:#2563eb">lead elsewhere</u> today.</p>
<div style="left:30px; top:374px; width:220px; height:44px; background:#fff; border:2px solid #94a3b8;
  border-radius:6px; padding:7px 12px">Your address</div>
<div style="left:280px; top:374px; width:150px; height:44px; border-radius:22px; background:#16a34a; color:#fff;
  text-align:center; line-height:44px">Send now</div>
<div style="left:30px; top:440px; width:400px; height:1px; background:#94a3b8"></div>
<div style="left:30px; top:460px; width:400px; height:60px; background:linear-gradient(90deg,#7c3aed,#db2777)"></div>
<svg style="left:30px; top:543px" width=20 height=20>
  <path d="M10 0l3 7h7l-6 5 3 8-7-5-7 5 3-8-6-5h7z" fill=#f59e0b /></svg>
<p style="left:58px; top:540px">Saved searches</p>
<img src=photo.png style="left:480px; top:150px">
<p style="left:510px; top:220px; font:700 26px Inter; color:#fff">Mountain light</p>
<p style="left:480px; top:380px; font-size:14px; letter-spacing:2px">LATEST ARRIVALS</p>
<div style="left:480px; top:500px; width:92px; height:36px; border:1px solid; border-radius:12px; color:#d13239;
  font:700 14px/34px Inter; text-align:center">Get going</div>
<p style="left:480px; top:420px; width:280px; text-align:center">
  We answer all letters within two days of getting them.</p>
"""
CARD, FIELD, BUTTON = Box(30, 150, 400, 150), Box(30, 374, 220, 44), Box(280, 374, 150, 44)
PHOTO, ICON = Box(480, 150, 280, 180), Box(30, 543, 20, 20)


def photo():
    noise = np.random.default_rng(1)
    hills = cv2.resize(noise.uniform(20, 150, (7, 10, 3)), (280, 180), interpolation=cv2.INTER_CUBIC)
    return (hills + noise.normal(0, 3, hills.shape)).clip(0, 255).astype(np.uint8)


@pytest.fixture(scope="module")
def truth():
    return capture_html(PAGE, {"photo.png": encode_png(photo())}).scene


@pytest.fixture(scope="module")
def quick(truth):
    return see(truth.picture)


@pytest.fixture(scope="module")
def detailed(truth):
    return see(truth.picture, detailed=True)


def node_at(scene, box, kind=Kind.SURFACE):
    node = max(scene.nodes(kind), key=lambda node: node.box.iou(box))
    assert tuple(node.box) == pytest.approx(tuple(box), abs=2)
    return node


def text_with(scene, words):
    return next(node.text for node in scene.nodes(Kind.TEXT) if words in node.text.content)


def style_of(scene, words):
    return next(run.style for run in text_with(scene, words).runs if words in run.text)


def words_of(scene):
    words = [word for node in scene.nodes(Kind.TEXT) for line in node.text.lines for word in line.words]
    return sorted(words, key=lambda word: (word.text, round(word.box.center[1] / 40), word.box.x))


def test_every_word_is_read_and_lies_within_its_true_box(truth, quick):
    assert [word.text for word in words_of(quick)] == [word.text for word in words_of(truth)]
    for seen, true in zip(words_of(quick), words_of(truth), strict=True):
        assert seen.box.share_inside(true.box.grown(1.5)) == pytest.approx(1), seen.text
        assert seen.box.width > true.box.width - 5, seen.text


def test_wrapped_lines_are_one_paragraph_and_navigation_items_are_apart(quick):
    contents = [node.text.content for node in quick.nodes(Kind.TEXT)]
    assert {PARAGRAPH, "Products", "Pricing", "Contact"} <= set(contents)
    assert text_with(quick, "Every plan").line_height == 26
    assert text_with(quick, "We answer").align == "center"


def test_the_root_has_the_background_and_text_sits_in_its_surface(quick):
    assert (quick.origin, quick.scale, quick.root.fill) == (Origin.PICTURE, 1, Color.parse("#f1f5f9"))
    assert [child.text.content for child in node_at(quick, BUTTON).children] == ["Send now"]


def test_surfaces_keep_their_fill_border_radius_and_shadow(quick):
    card, field, button = (node_at(quick, box) for box in (CARD, FIELD, BUTTON))
    assert (card.fill, card.border) == (Color(255, 255, 255), None)
    assert card.radius == pytest.approx((12,) * 4, abs=1)
    assert (card.shadows[0].y, card.shadows[0].blur) == (4, 12)
    assert card.shadows[0].color.alpha == pytest.approx(0.2, abs=0.03)
    assert (field.border.color, field.border.widths, field.shadows) == (Color.parse("#94a3b8"), (2,) * 4, ())
    assert (button.fill, button.radius) == (Color.parse("#16a34a"), (22,) * 4)


def test_a_tight_outline_is_not_taken_for_part_of_its_label(quick):
    button = node_at(quick, Box(480, 500, 92, 36))
    assert (button.border.widths, button.children[0].text.content) == ((1,) * 4, "Get going")


def test_a_rule_and_a_gradient_are_surfaces(quick):
    assert node_at(quick, Box(30, 440, 400, 1)).role == "separator"
    fill = node_at(quick, Box(30, 460, 400, 60)).fill
    assert isinstance(fill, Gradient)
    assert fill.angle == 90
    assert [color.rgb for _, color in fill.stops] == [pytest.approx(c, abs=2) for c in ((124, 58, 237), (219, 39, 119))]


def test_only_the_photo_and_the_icon_are_pictures(quick):
    assert quick.nodes(Kind.IMAGE) == [node_at(quick, PHOTO, Kind.IMAGE)]
    assert quick.nodes(Kind.VECTOR) == [node_at(quick, ICON, Kind.VECTOR)]


@pytest.mark.parametrize(
    ("words", "family", "size", "weight", "italic", "color"),
    [
        ("Harbour", "Lora", 34, 700, False, "#b91c1c"),
        ("Every plan", "Inter", 16, 400, False, "#334155"),
        ("Pricing", "Inter", 16, 400, False, "#ffffff"),
        ("strongly marked", "Inter", 16, 700, False, "#334155"),
        ("others lean over", "Inter", 16, 400, True, "#334155"),
        ("lead elsewhere", "Inter", 16, 400, False, "#2563eb"),
        ("Mountain light", "Inter", 26, 700, False, "#ffffff"),
    ],
)
def test_drawing_finds_the_font(detailed, words, family, size, weight, italic, color):
    style = style_of(detailed, words)
    assert (style.family, style.size, style.weight, style.italic) == (family, size, weight, italic)
    assert style.color.rgb == pytest.approx(Color.parse(color).rgb, abs=6)
    assert (style.letter_spacing, style.underline) == (0, words == "lead elsewhere")


def test_letter_spacing_is_not_taken_for_a_larger_size(detailed):
    style = style_of(detailed, "LATEST ARRIVALS")
    assert (style.size, style.letter_spacing) == pytest.approx((14, 2), abs=0.1)


def test_fitted_words_start_and_end_where_the_browser_put_them(truth, detailed):
    for seen, true in zip(words_of(detailed), words_of(truth), strict=True):
        assert (seen.box.x, seen.box.right) == pytest.approx((true.box.x, true.box.right), abs=0.7), seen.text


def test_a_photo_is_cut_out_without_the_text_on_it(detailed):
    node = node_at(detailed, PHOTO, Kind.IMAGE)
    assert [child.text.content for child in node.children] == ["Mountain light"]
    assert np.abs(decode_picture(node.asset.data, "photo").astype(int) - photo()).max() < 60


def test_a_flat_icon_is_a_short_svg_in_its_own_colour(detailed):
    asset = node_at(detailed, ICON, Kind.VECTOR).asset
    assert (asset.extension, len(asset.data) < 700) == ("svg", True)
    icon = drawn(asset.data.decode(), 20, 20)
    assert (icon[0, 0, 3], tuple(icon[10, 10])) == (0, (245, 158, 11, 255))


@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
def test_a_compressed_file_gives_the_same_text_and_boxes(truth, quick, tmp_path, kind):
    Image.fromarray(truth.picture).save(tmp_path / "saved as.png", kind, quality=80)
    (scene,) = run(read_design(tmp_path / "saved as.png", DesignRequest()))
    assert sorted(text_of(scene).split()) == sorted(text_of(quick).split())
    for box in (CARD, FIELD, BUTTON):
        assert node_at(scene, box).fill.rgb == pytest.approx(node_at(quick, box).fill.rgb, abs=4)
    assert len(scene.nodes(Kind.IMAGE)) == 1
    assert len(list(scene.root.walk())) <= len(list(quick.root.walk())) + 4


def test_a_dark_chinese_phone_screenshot_is_read_in_css_pixels():
    html = """<meta charset=utf-8><meta name=viewport content="width=device-width">
    <body style="background:#111; color:#eee; font:15px Inter; margin:20px"><p>商品列表和订单管理</p>
    <p>Orders that were placed this week</p><p>Nothing is waiting for you to approve</p>"""
    truth = capture_html(html, viewport=Viewport(390, 160, 3)).scene
    scene = see(truth.picture, detailed=True)
    assert (scene.scale, scene.root.fill) == (3, Color(17, 17, 17))
    assert [word.text for word in text_with(scene, "商品").lines[0].words] == list("商品列表和订单管理")
    assert (style_of(scene, "商品列表和订单管理").size, style_of(scene, "Orders").size) == (15, 15)


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (900, 3), (300, 400)])
def test_a_blank_picture_of_any_shape_is_only_its_background(shape):
    scene = see(np.full((*shape, 3), 200, np.uint8), detailed=True)
    assert (scene.root.fill, scene.root.children) == (Color(200, 200, 200), ())


def test_a_ratio_in_the_name_counts_and_a_stated_one_overrides_it():
    picture = np.full((40, 1440, 3), 255, np.uint8)
    assert [
        see(picture, name=name, scale=scale).scale for name, scale in (("a", None), ("a@2x", None), ("a@2x", 3))
    ] == [1, 2, 3]
    with pytest.raises(InputError, match="--scale"):
        see(picture, scale=0)


def test_a_second_look_gives_the_same_scene_without_loading_any_model(truth, detailed, tmp_path):
    np.save(tmp_path / "picture.npy", truth.picture)
    script = (
        "import sys, numpy; from trueup.vision.screenshot import see\n"
        "scene = see(numpy.load(sys.argv[1]), detailed=True)\n"
        "print(ascii(scene.root), [name for name in ('onnxruntime', 'rapidocr') if name in sys.modules])"
    )
    done = subprocess.run([sys.executable, "-c", script, tmp_path / "picture.npy"], capture_output=True, text=True)
    assert done.stdout.strip() == f"{detailed.root!a} []"
