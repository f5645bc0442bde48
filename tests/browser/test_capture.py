"""The rig sees what a person would, and the same bytes every time."""

import hashlib

import numpy as np
import pytest
from support.pages import SMALL, capture_html, text_of

from trueup.browser.loop import pool, run
from trueup.core.geometry import MOBILE
from trueup.core.limits import raised_limits
from trueup.core.scene import Kind
from trueup.storage.pictures import encode_png

RED = encode_png(np.full((20, 20, 3), (255, 0, 0), np.uint8))
SHY = """<!doctype html><body style="margin:0">
<style>
  .gap { height: 1500px } .reveal { opacity: 0; transition: opacity 1s } .reveal.in { opacity: 1 }
  @keyframes rise { from { opacity: 0 } } .view { animation: rise linear both; animation-timeline: view() }
  .sr { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0 0 0 0) }
</style>
<canvas id=gl width=40 height=40 style="display:block"></canvas>
<p id=late></p><div id=host></div><input placeholder="placeholder"><iframe srcdoc="<p>framed"></iframe>
<form><input name=children><input name=attributes><input name=nodeType><p>formed</p></form>
<p style="text-transform:uppercase">shouted</p>
<p style="background:linear-gradient(red,blue);background-clip:text;color:transparent">gradient</p>
<p class=sr>unseen1</p><p style="color:#fff">unseen2</p><details><summary>summary</summary>unseen3</details>
<div style="position:relative"><p>unseen4</p><div style="position:absolute;inset:0;background:#eee"></div></div>
<div class=gap></div><p class=reveal>revealed</p><p class=view>viewed</p>
<div class=gap></div><img loading=lazy src=red.png width=20 height=20>
<p style="content-visibility:auto">skipped</p><div class=gap></div>
<script>
  getComputedStyle = Element.prototype.getBoundingClientRect = () => { throw new Error("no") };
  setTimeout(() => late.textContent = "delayed", 1200);
  host.attachShadow({ mode: "closed" }).innerHTML = "<p>shadowed</p>";
  const watcher = new IntersectionObserver(([e]) => e.target.classList.toggle("in", e.isIntersecting));
  watcher.observe(document.querySelector(".reveal"));
  const context = gl.getContext("webgl2");
  context.clearColor(0, 1, 0, 1); context.clear(context.COLOR_BUFFER_BIT);
  addEventListener("resize", () => innerWidth < 100 && document.body.append("shrunk"));
</script>"""
RESTLESS = """<!doctype html><style>
  @keyframes spin { to { rotate: 360deg } } div { width: 90px; height: 90px; border-radius: 20px; background: teal }
  #a { animation: spin 0.7s infinite } #b { transition: margin 3s }
</style><div id=a></div><div id=b></div><canvas id=c></canvas><p id=p></p><input autofocus><p style="height:900px">
<script>
  setInterval(() => p.textContent = [Date.now(), Math.random(), crypto.randomUUID(), performance.now()], 50);
  setTimeout(() => b.style.margin = "40px", 10);
  (function draw() {
    c.getContext("2d").fillRect(Math.random() * 300, Math.random() * 150, 4, 4);
    requestAnimationFrame(draw);
  })();
</script>"""


@pytest.fixture(scope="module")
def shy():
    return capture_html(SHY, {"red.png": RED})


@pytest.mark.parametrize(
    "word",
    "delayed shadowed placeholder framed formed SHOUTED gradient summary revealed viewed skipped".split(),  # noqa: SIM905
)
def test_text_that_a_person_can_see_is_in_the_scene(shy, word):
    assert word in text_of(shy.scene)


def test_text_that_nobody_can_see_is_not_in_the_scene(shy):
    assert "unseen" not in text_of(shy.scene)
    assert {"unseen1", "unseen2", "unseen4"} <= {fragment.text for fragment in shy.texts}


def test_webgl_and_lazy_images_are_painted(shy):
    image = next(node for node in shy.scene.nodes(Kind.IMAGE) if node.selector == "img")
    assert tuple(shy.scene.picture[20, 20]) == (0, 255, 0)
    assert tuple(shy.scene.picture[image.box.slices()][10, 10]) == (255, 0, 0)


def test_a_page_with_no_script_still_gets_its_lazy_pictures_and_finished_animations():
    html = """<style>@keyframes in { from { opacity: 0 } } p { animation: in 9s 9s both }</style><p>risen</p>
    <div style="height:9000px"></div><img loading=lazy src=red.png width=20 height=20>
    <div style="content-visibility:auto"><div style="height:20px;width:20px;background:url(also.png)"></div></div>"""
    scene = capture_html(html, {"red.png": RED, "also.png": RED}).scene
    assert text_of(scene) == "risen"
    assert (scene.picture == (255, 0, 0)).all(axis=2).sum() == 2 * 20 * 20


@pytest.mark.parametrize(
    "html", ["<script>document.currentScript.remove(); {}</script>", "<img src=none.png onerror='this.remove(); {}'>"]
)
def test_a_script_that_removes_itself_still_sees_the_page_scrolled(html):
    script = 'window.onscroll = () => setTimeout(() => p.textContent = "scrolled", 50)'
    assert text_of(capture_html("<p id=p style='height:3000px'></p>" + html.format(script)).scene) == "scrolled"


def test_a_full_page_shot_does_not_resize_the_window(shy):
    assert "shrunk" not in text_of(shy.scene)


@pytest.mark.slow
def test_an_animated_page_gives_the_same_bytes_across_restarts():
    shots = set()
    for number in range(20):
        if number % 5 == 4:
            run(pool().close())
        shots.add(hashlib.sha256(capture_html(RESTLESS).scene.picture).digest())
    assert len(shots) == 1


def test_a_phone_has_no_hover_and_a_desktop_has():
    page = "<style>html{background:red} @media (hover:none){html{background:lime}}</style><p style='height:2000px'>"
    phone, desktop = (capture_html(page, viewport=viewport).scene.picture for viewport in (MOBILE, SMALL))
    assert phone.shape[1] == 780
    assert (tuple(phone[-1, 5]), tuple(desktop[-1, 5])) == ((0, 255, 0), (255, 0, 0))


def test_generic_families_come_from_the_pack():
    names = ("sans-serif", "Arimo", "system-ui", "Inter", "Times", "'PT Serif'", "monospace", "'JetBrains Mono'")
    capture = capture_html("".join(f'<p style="font:20px {name}">Hamburgefonts</p>' for name in names))
    widths = [fragment.words[0].box.width for fragment in capture.texts]
    assert widths[::2] == widths[1::2]
    assert len(set(widths)) == 4


def test_a_page_past_the_height_limit_is_cut_with_a_finding_under_another_contract():
    page = "<p style='height:3000px'>Tall"
    with raised_limits(page_height=1000):
        cut = capture_html(page)
    assert cut.scene.height == 1000
    assert [finding.check for finding in cut.findings] == ["page-too-tall"]
    assert cut.contract.hash != capture_html(page).contract.hash


def test_every_selector_picks_out_its_own_element():
    rows = "".join(
        f"<li class='row {'odd' * (n % 2)}'><a id=same>{n}</a><span class='w-1/2'>x</span></li>" for n in range(4)
    )
    page = f"<!doctype html><main><ul>{rows}</ul><div><ul class=Row>{rows}</ul></div><p id='1 a'>End</main>"
    selectors = [element.selector for element in capture_html(page).elements]
    counts = f"{selectors!r}.map(s => document.querySelectorAll(s).length)"
    check = f"<script>onload = () => document.title = {counts}.join('')</script>"
    assert len(set(selectors)) == len(selectors)
    assert capture_html(page + check).title == "1" * len(selectors)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_page_reads_the_same_in_any_usual_encoding(encoding):
    assert text_of(capture_html("<p>Café – 5 €".encode(encoding)).scene) == "Café – 5 €"


def test_a_page_does_not_take_itself_to_be_offline():
    capture = capture_html("<p id=p></p><script>p.textContent = navigator.onLine ? 'online' : 'offline'</script>")
    assert text_of(capture.scene) == "online"
