import gzip
import random

import numpy as np
import pytest
from support.pages import capture_html, text_of

from trueup.browser.loop import run
from trueup.core.color import Color
from trueup.core.errors import InputError
from trueup.core.geometry import Box, Viewport
from trueup.core.limits import raised_limits
from trueup.core.scene import Kind
from trueup.designs.formats import find_reader, read_design
from trueup.designs.request import DesignRequest
from trueup.designs.svg.document import parse

CARD = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 300 200" width="600">
  <style>.title { font: 700 15px Lato; fill: #123456 }</style>
  <defs>
    <linearGradient id="fade" x2="0" y2="1"><stop stop-color="#fee"/><stop offset="1" stop-color="#eef"/></linearGradient>
    <radialGradient id="glow"><stop stop-color="gold"/><stop offset="1" stop-color="red"/></radialGradient>
    <path id="tick" d="M0 10l8 8 14-18" fill="none" stroke="green" stroke-width="3"/>
    <filter id="soft"><feDropShadow dx="2" dy="2" stdDeviation="1"/></filter>
  </defs>
  <rect width="300" height="200" fill="url(#fade)"/>
  <g transform="translate(10 10)"><rect width="100" height="30" rx="4" fill="#0a0" stroke="#000" stroke-width="2"/></g>
  <path d="M200 10l40 0-20 40z" fill="url(#glow)"/><use xlink:href="#tick" x="250" y="100"/>
  <g filter="url(#soft)"><rect x="150" y="140" width="50" height="40" fill="white"/></g>
  <text class="title" x="10" y="80">Fish &amp; <tspan fill="red">chips</tspan></text>
  <text font-family="Gilroy" font-size="8"><tspan x="10" y="110">Two lines of one short</tspan><tspan x="10" y="121">paragraph</tspan></text>
  <text x="10" y="170" font-size="8">Covered</text><rect x="5" y="155" width="60" height="25" fill="#ccc"/>
  <text transform="translate(280 20) rotate(90)" font-size="8">Sideways</text>
</svg>"""  # noqa: E501


def read(folder, content, **request):
    path = folder / "design.dat"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return run(read_design(path, DesignRequest(**request)))[0]


@pytest.fixture(scope="module")
def card(tmp_path_factory):
    return read(tmp_path_factory.mktemp("svg"), CARD)


def test_text_is_exact_with_its_runs_and_baselines(card):
    title, body = (node.text for node in card.nodes(Kind.TEXT))
    assert [(run.text, run.style.color.hex) for run in title.runs] == [("Fish &", "#123456"), (" chips", "#ff0000")]
    style = title.style
    assert (style.family, style.size, style.weight, style.letter_spacing) == ("Lato", 30, 700, 0)
    assert title.lines[0].baseline == 160
    assert (body.content, body.line_height) == ("Two lines of one short paragraph", 22)


def test_boxes_become_surfaces(card):
    _, backdrop, button, _ = card.nodes(Kind.SURFACE)
    assert (backdrop.fill.angle, backdrop.fill.stops[0]) == (180, (0, Color(255, 238, 238)))
    assert (button.box, button.radius[0], button.border.widths[0]) == (Box(18, 18, 204, 64), 10, 4)


def test_drawings_stand_alone_and_look_as_they_did(card):
    drawings = [node for node in card.nodes(Kind.VECTOR) if "Sideways" not in node.name]
    page = '<body style="margin:0;height:400px;background:linear-gradient(#fee,#eef)">' + "".join(
        f'<img src="{n}.svg" style="position:absolute;left:{node.box.x}px;top:{node.box.y}px">'
        for n, node in enumerate(drawings)
    )
    files = {f"{n}.svg": node.asset.data for n, node in enumerate(drawings)}
    rebuilt = capture_html(page, files, Viewport(600, 400)).scene.picture
    assert len(drawings) == 3
    assert np.abs(rebuilt[:, 270:550].astype(int) - card.textless[:, 270:550]).mean() < 1


def test_stand_in_fonts_and_turned_text_are_named(card):
    assert [("Gilroy" in warning, "Sideways" in warning) for warning in card.warnings] == [(True, False), (False, True)]


def test_scripts_do_not_run_and_nothing_outside_is_fetched(tmp_path, server):
    own = server({"/a.png": "", "/a.css": ""})
    (tmp_path / "beside.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg"><text id="t" y="20">Beside</text></svg>'
    )
    scene = read(
        tmp_path,
        f"""<svg xmlns="http://www.w3.org/2000/svg" width="200" height="99" onload="t.textContent='Ran'">
        <style>@import "{own.url}/a.css"; path {{ mask: url({own.url}/a.png) }}</style>
        <text id="t" y="50">Kept</text><script>t.textContent = "Ran"</script><use href="beside.svg#t"/>
        <path d="M0 60l30 30h-30z" onclick="run()"/><image href="{own.url}/a.png" width="9" height="9"/></svg>""",
    )
    assert text_of(scene) == "Kept"
    assert not own.seen
    assert all(word in " ".join(scene.warnings) for word in ("scripts", "a.png", "beside.svg"))
    shipped = b"".join(node.asset.data for node in scene.nodes(Kind.VECTOR, Kind.IMAGE))
    assert b"<path" in shipped
    assert not any(word in shipped for word in (b"onclick", b"onload", b"script", own.url.encode()))


ILLUSTRATOR = '<?xml version="1.0"?><!-- Made --><!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>'
PLAIN = '<svg xmlns="&ns;" width="2in" height="1in"><text y="20">Café</text></svg>'


@pytest.mark.parametrize(
    "data",
    [(ILLUSTRATOR + PLAIN).encode("utf-16"), gzip.compress(f"\ufeff\r\n{ILLUSTRATOR}{PLAIN}".encode())],
    ids=["utf-16", "svgz"],
)
def test_files_are_read_however_they_were_saved(tmp_path, data):
    scene = read(tmp_path, data)
    assert (scene.width, scene.height, text_of(scene)) == (192, 96, "Café")


def test_a_page_that_holds_an_svg_is_not_taken_for_one(tmp_path):
    (tmp_path / "page.svg").write_text("<!doctype html><svg></svg>")
    assert find_reader(tmp_path / "page.svg") is None


USES = "".join(f'<g id="u{n}">' + f'<use href="#u{n - 1}"/>' * 10 + "</g>" for n in range(1, 9))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><svg>&b;</svg>', "entities"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "beside.txt">]><svg>&a;</svg>', "entities"),
        (f'<svg><g id="u0"/>{USES}</svg>', "expands"),
        ("<svg>" + "<g>" * 300, "nested too deep"),
        ('<svg width="90000" height="90000"/>', "too large"),
        (CARD[:400], "line 5: damaged"),
    ],
)
def test_bad_files_are_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, content)


def test_a_file_that_unpacks_past_the_limit_is_refused(tmp_path):
    with raised_limits(design_mb=1), pytest.raises(InputError, match="design_mb"):
        read(tmp_path, gzip.compress(b"<svg>" + b" " * 2_000_000))


def test_scrambled_files_give_a_document_or_a_clean_error():
    chance, outcomes = random.Random(0), set()
    for _ in range(400):
        data = bytearray(CARD.encode())
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            outcomes.add(parse(bytes(data), "design").width > 0)
        except InputError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


def test_an_editable_illustrator_file_draws_what_follows_its_private_data(tmp_path):
    private = '<foreignObject requiredExtensions="http://ns.adobe.com/AdobeIllustrator/10.0/" width="1" height="1"/>'
    drawing = '<g><rect width="40" height="40" fill="red"/><text x="50" y="30" font-family="Lato">Hello</text></g>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="200" height="60"><switch>{private}{drawing}</switch></svg>'
    scene = read(tmp_path, svg)
    assert [node.text.content for node in scene.nodes(Kind.TEXT)] == ["Hello"]
    assert (tuple(scene.picture[20, 20]), scene.warnings) == ((255, 0, 0), ())
