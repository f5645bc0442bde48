"""Chrome and backdrops are drawn round a known page, which must come back. Pages that look like them must stay."""

import cv2
import numpy as np
import pytest
from support.pages import capture_html, text_of

from trueup.browser.loop import run
from trueup.core.geometry import Box, Viewport
from trueup.core.scene import Kind
from trueup.designs.formats import read_design
from trueup.designs.request import DesignRequest
from trueup.storage.pictures import encode_png
from trueup.vision.frame.chrome import Label
from trueup.vision.frame.page_area import cropped, find_page_area

CONTENT = "<h1>Harbour rates</h1><p>Every plan comes with unlimited projects and a calm inbox.</p>"
LIGHTS = "".join(
    f"<i style='left:{14 + 20 * at}px; top:14px; width:12px; height:12px; border-radius:6px; background:{color}'></i>"
    for at, color in enumerate(("#ff5f57", "#febc2e", "#28c840"))
)
ADDRESS = "<i style='left:30%; top:8px; width:40%; line-height:24px; background:#fff; text-align:center'>acme.com</i>"
TITLE_BAR = f"<div style='height:40px; background:#e5e5e5'>{LIGHTS}</div>"
SAFARI = f"<div style='height:40px; background:#e5e5e5'>{LIGHTS}{ADDRESS}</div>"
BUTTONS = "".join(
    f"<i style='left:{14 + 34 * at}px; top:51px; width:10px; height:10px; border:2px solid; border-radius:7px'></i>"
    for at in range(3)
)
CHROME = f"""<div style='height:40px; background:#d3e3fd'></div><div style='height:39px; border-bottom:1px solid #ddd'>
<i style='left:8px; top:6px; width:200px; line-height:34px; background:#fff'>Acme</i>{BUTTONS}
<i style='left:120px; top:44px; width:70%; line-height:28px; background:#eef'>https://acme.com/rates</i></div>"""
SIGNS = "".join(f"<i style='right:{at}px; top:17px; width:18px; height:11px; background:#000'></i>" for at in (16, 40))
STATUS = f"<div style='height:44px'><i style='left:30px; line-height:44px; font-size:15px'>9:41</i>{SIGNS}</div>"
HOME = "<i style='left:50%; bottom:8px; margin-left:-67px; width:134px; height:5px; background:#000'></i>"
HEADER = "<div style='height:60px; border-bottom:1px solid #ccc'>{}</div>"


def shown(inner, size, window=None, ground="linear-gradient(120deg, #f0abfc, #818cf8)", radius=10):
    x, y, width, height = window or (0, 0, *size)
    look = f"border-radius:{radius}px; box-shadow:0 12px 40px #0005" if window else ""
    html = f"""<style>html {{ overflow:hidden }}
    i {{ position:absolute; font-style:normal }} h1, p {{ margin:24px }}</style>
    <body style="margin:0; height:100vh; position:relative; overflow:clip; font:13px Inter; background:{ground}">
    <div style="position:absolute; {look};
    left:{x}px; top:{y}px; width:{width}px; height:{height}px; background:#fff; overflow:hidden">{inner}{CONTENT}"""
    return capture_html(html, viewport=Viewport(*size)).scene


def area_of(scene):
    lines = [line for node in scene.nodes(Kind.TEXT) for line in node.text.lines]
    return find_page_area(scene.picture, [Label(line.text, line.box) for line in lines])


@pytest.mark.parametrize(
    ("inner", "size", "window", "page"),
    [
        (SAFARI, (1100, 600), None, (0, 40, 1100, 560)),
        (CHROME, (1280, 600), None, (0, 80, 1280, 520)),
        (SAFARI, (1440, 700), (120, 60, 1200, 560), (120, 100, 1200, 520)),
        (TITLE_BAR, (1112, 640), (56, 40, 1000, 700), (56, 80, 1000, 560)),
        (STATUS + HOME, (390, 844), None, (0, 44, 390, 782)),
        (STATUS, (900, 900), (250, 30, 400, 840), (250, 74, 400, 796)),
        ("", (1700, 800), (130, 70, 1440, 660), (130, 70, 1440, 660)),
    ],
    ids=[
        "safari",
        "chrome",
        "browser on a backdrop",
        "window off the foot",
        "phone",
        "phone on a backdrop",
        "artboard",
    ],
)
def test_the_page_is_found_in_its_frame(inner, size, window, page):
    scene = shown(inner, size, window)
    area = area_of(scene)
    assert tuple(area.box) == pytest.approx(page, abs=1)
    assert (cropped(scene.picture, area)[[0, 0, -1, -1], [0, -1, 0, -1]] >= 250).all()
    squeezed = cv2.imdecode(cv2.imencode(".jpg", scene.picture, [cv2.IMWRITE_JPEG_QUALITY, 85])[1], cv2.IMREAD_COLOR)
    scene.picture[:] = squeezed
    assert tuple(area_of(scene).box) == pytest.approx(page, abs=5)


@pytest.mark.parametrize(
    ("inner", "size", "window"),
    [
        ("", (1440, 700), (120, 60, 1200, 560)),
        ("", (1920, 700), (240, 60, 1440, 560)),
        (TITLE_BAR, (1440, 700), (220, 60, 1000, 560)),
        (HEADER.format(ADDRESS), (1280, 600), None),
        (HEADER.format(f"<i style='left:20px; top:38px'>9:41</i>{SIGNS}"), (390, 844), None),
    ],
    ids=["centred card", "wide container", "terminal", "address in a header", "time in a header"],
)
def test_a_page_that_looks_framed_stays_whole(inner, size, window):
    assert area_of(shown(inner, size, window, "#e0f1e7")) is None


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (900, 3), (60, 60)])
def test_noise_of_any_shape_has_no_frame(shape):
    picture = np.random.default_rng(1).integers(0, 255, (*shape, 3), np.uint8)
    assert find_page_area(picture, [Label("9:41", Box(0, 0, 1, 1)), Label("a.com", Box(0, 0, 1, 1))]) is None


def test_a_design_is_read_without_its_frame_and_says_so(tmp_path):
    (tmp_path / "shot.png").write_bytes(encode_png(shown(SAFARI, (900, 400), (50, 30, 800, 340)).picture))
    (scene,) = run(read_design(tmp_path / "shot.png", DesignRequest()))
    assert (scene.width, scene.height, "acme" in text_of(scene)) == (800, 300, False)
    assert "a backdrop and a browser's bars" in scene.warnings[0]
    (whole,) = run(read_design(tmp_path / "shot.png", DesignRequest(frames=("whole",))))
    assert (whole.width, whole.warnings, "acme" in text_of(whole)) == (900, (), True)
