"""Which font draws a page's text, and what is said when it is not the one asked for."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from support.pages import capture_html, text_of

import trueup
from trueup.browser import fontconfig
from trueup.browser.capture import blocked_hosts, capture_page
from trueup.browser.font_findings import lost_fonts, swapped_fonts
from trueup.browser.loop import pool, run
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab
from trueup.core.finding import PageFailure
from trueup.core.limits import raised_limits
from trueup.core.scene import Kind
from trueup.text.font_pack import font_pack

ICONS = (Path(__file__).parent / "icons.woff2").read_bytes()
LORA = font_pack()["Lora"].face().path.read_bytes()


def lines(*fonts):
    return "".join(f'<p style="font: {font}">Hamburgefonts</p>' for font in fonts)


def widths(capture):
    return [fragment.words[0].box.width for fragment in capture.texts]


def test_glyphs_of_an_icon_font_are_drawings_and_words_in_a_web_font_stay_words():
    page = """<style>@font-face { font-family: Icons; src: url(icons.woff2) }
    @font-face { font-family: Body; src: url(body.ttf) } body { font: 20px Body }
    i, b::before { font: normal 40px/1 Icons } b::before { content: "menu" }</style>
    <p><i>home</i> Start <i>favorite</i><p>fi ill ffi home<p><b>More</b><p>Next&#xe000;"""
    scene = capture_html(page, {"icons.woff2": ICONS, "body.ttf": LORA}).scene
    assert text_of(scene).split() == ["Start", "fi", "ill", "ffi", "home", "More", "Next"]
    icons = scene.nodes(Kind.VECTOR)
    assert sorted(icon.name for icon in icons) == ["", "favorite", "home", "menu"]
    for icon in (icon for icon in icons if icon.name):
        assert (icon.box.width, icon.box.height) == pytest.approx((40, 40))
        assert scene.textless[icon.box.slices()].min() < 50


@pytest.fixture
def stalling(tmp_path):
    """The address of a server for `tmp_path`, which never answers for a file named `late`."""
    ended = threading.Event()

    class Stalling(SimpleHTTPRequestHandler):
        def do_GET(self):
            if self.path.startswith("/late."):
                ended.wait()
            else:
                super().do_GET()

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Stalling, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        ended.set()
        server.shutdown()


def test_a_font_that_never_arrives_is_named_first_and_the_page_is_scored(tmp_path, stalling, monkeypatch):
    face = "<style>@font-face { font-family: Late; src: url(late.woff2) }</style>"
    (tmp_path / "design.html").write_text(lines("30px serif"))
    (tmp_path / "index.html").write_text(face + lines("30px Late, serif"))
    monkeypatch.setattr(Tab, "patience", 2)
    result = trueup.compare(tmp_path / "design.html", stalling, viewports="800x600")
    assert result.score > 0.99
    assert "late.woff2 never arrived" in result.findings[0].message


def test_a_style_sheet_that_never_arrives_is_named_and_no_loop_is_blamed(tmp_path, stalling):
    (tmp_path / "index.html").write_text("<link rel=stylesheet href=late.css><p>Waiting")
    with raised_limits(capture_seconds=2), pytest.raises(PageFailure, match=r"waiting for http://\S+/late\.css"):
        run(capture_page(PageSource.locate(stalling), Setup()))


def test_a_served_font_is_used_even_if_optional_and_a_lost_one_is_named():
    page = """<style>@font-face { font-family: Own; src: url(none.woff2), url(own.ttf); font-display: optional }
    @font-face { font-family: Lost; src: url(lost.woff2) }</style>"""
    capture = capture_html(page + lines("20px Own", "20px Lora", "20px Lost"), {"own.ttf": LORA})
    assert widths(capture)[0] == widths(capture)[1]
    assert [finding.expected for finding in lost_fonts(capture)] == ["Lost"]


@pytest.mark.skipif("dejavu serif" not in fontconfig.hidden_families(), reason="needs DejaVu installed")
def test_an_installed_font_is_drawn_or_its_stand_in_is_named():
    fonts = (
        "20px 'DejaVu Sans'",
        "20px 'Noto Sans'",
        "20px Nowhere, 'DejaVu Serif', Lora",
        "20px Lora, 'DejaVu Serif'",
    )
    capture = capture_html(lines(*fonts))
    assert widths(capture)[0] != widths(capture)[1]
    assert [(one.expected, one.actual) for one in swapped_fonts(capture)] == [("DejaVu Serif", "Lora")]


@pytest.mark.parametrize(
    "link",
    [
        '<link rel=stylesheet href="HOST/css2?family=Open+Sans:ital,wght@0,300..700;1,400&family=Inter&display=swap">',
        '<style>@import url("HOST/css?family=Open+Sans:400,700,400i|Inter&subset=latin");</style>',
    ],
)
def test_a_google_fonts_link_is_answered_from_the_pack(link):
    text = lines("700 20px 'Open Sans'", "italic 20px 'Open Sans'", "20px Inter")
    capture = capture_html(link.replace("HOST", "https://fonts.googleapis.com") + text)
    assert capture.web_fonts == {"Open Sans": True, "Inter": True}
    assert widths(capture) == pytest.approx(widths(capture_html(text)), abs=0.1)
    assert not list(blocked_hosts(capture))


def test_a_blocked_font_is_the_first_thing_said(tmp_path):
    link = '<link rel=stylesheet href="https://fonts.googleapis.com/css2?family=Lato&family=Not+In+The+Pack">'
    (tmp_path / "design.html").write_text(lines("30px Lato") + "<h1>Gone</h1>")
    (tmp_path / "index.html").write_text(link + lines("30px Lato"))
    first, *others = trueup.compare(tmp_path / "design.html", tmp_path / "index.html", viewports="800x600").findings
    assert "fonts.googleapis.com (font)" in first.message
    assert others


@pytest.mark.slow
def test_the_pack_reaches_a_browser_that_takes_no_fontconfig_file(monkeypatch):
    names = ("sans-serif", "serif", "system-ui", "cursive", "Arial", "'Segoe UI'", "Nowhere", "Nowhere, Poppins", "Own")
    page = f"""<meta http-equiv=content-security-policy content="font-src 'self'">
    <style>@font-face {{ font-family: Own; src: url(own.ttf) }}</style><p>Default <code>code</code> <button>Go</button>
    {lines(*(f"20px {name}" for name in names), "italic 700 20px Lato")}<iframe srcdoc="<p>Framed"></iframe>"""
    pinned = capture_html(page, {"own.ttf": LORA})
    run(pool().close())
    monkeypatch.setattr(fontconfig, "is_used", lambda: False)
    try:
        supplied = capture_html(page, {"own.ttf": LORA})
    finally:
        run(pool().close())
    assert supplied.contract.hash != pinned.contract.hash
    assert widths(supplied) == pytest.approx(widths(pinned), abs=0.1)
    assert supplied.web_fonts == {"Own": True}
