"""With a page in hand, `compare` finds the scale of a design."""

import pytest
from support.figma_files import frame, label, node, solid, write_reply
from support.pages import capture_html

import trueup
from trueup.api.page_capture import PageCapturer
from trueup.core.geometry import Viewport
from trueup.storage.pictures import encode_png

PAGE = """<!doctype html><body style="margin:0;font:16px/24px Inter;color:#222">
<header style="padding:24px 120px;background:#123c69;color:#fff">Harbour timetable</header>
<main style="display:flex;gap:60px;padding:40px 120px"><p style="width:300px">Morning ferry leaves early</p>
<p style="width:300px">Evening boats return after sunset</p></main>
<p style="margin:30px 120px">Tickets are sold aboard</p><p style="margin:50px 120px">Bicycles travel free</p>"""


def view_of(result):
    return result.to_json()["viewports"][0]["viewport"]


@pytest.fixture
def captures(monkeypatch):
    """The viewports at which the page is really captured."""
    seen, capture = [], PageCapturer.at
    monkeypatch.setattr(PageCapturer, "at", lambda *given: seen.append(str(given[2])) or capture(*given))
    return seen


def files(folder, viewport, page=PAGE):
    (folder / "shot.png").write_bytes(encode_png(capture_html(PAGE, viewport=viewport).scene.picture))
    (folder / "index.html").write_text(page)
    return folder / "shot.png", folder


@pytest.mark.parametrize("viewport", ["1536x480@1.25x", "1280x480@1.5x"])
def test_a_windows_screenshot_as_wide_as_a_plain_screen_is_told_from_one(tmp_path, viewport):
    design, page = files(tmp_path, Viewport.parse(viewport))
    result = trueup.compare(design, page)
    assert view_of(result) == viewport
    assert result.score >= 0.97
    assert view_of(trueup.compare(design, page, scale=1)).startswith("1920x")


def test_a_plain_screenshot_takes_one_capture_and_small_text_does_not_change_its_scale(tmp_path, captures):
    design, page = files(tmp_path, Viewport(1920, 480))
    assert trueup.compare(design, page).score >= 0.99
    assert captures == ["1920x480"]
    (page / "index.html").write_text(PAGE.replace("16px/24px", "12.8px/19.2px"))
    assert view_of(trueup.compare(design, page)) == "1920x480"


def test_an_artboard_drawn_in_a_phones_pixels_is_compared_at_half_its_width(tmp_path):
    lines = ["Harbour timetable", "Morning ferry leaves early", "Tickets sold aboard", "Bicycles travel free"]
    style = {"fontSize": 32, "lineHeightPx": 40}
    labels = [label(text, 48, 200 + 120 * at, 600, 40, style) for at, text in enumerate(lines)]
    bar = node("RECTANGLE", "Bar", 0, 0, 750, 120, fills=solid("#123c69"))
    design = write_reply(tmp_path / "phone.json", [frame("Home", 750, 1334, [bar, *labels])])
    (tmp_path / "index.html").write_text(
        '<!doctype html><body style="margin:0;font:16px/20px Inter;color:#111">'
        '<div style="height:60px;background:#123c69"></div>'
        + "".join(f'<p style="margin:40px 24px">{text}</p>' for text in lines)
    )
    for viewports in (None, "375x667"):
        result = trueup.compare(design, tmp_path, viewports=viewports)
        assert view_of(result) == "375x667@2x"
        assert result.score >= 0.97
    assert view_of(trueup.compare(design, tmp_path, viewports="750x1334")) == "750x1334"
