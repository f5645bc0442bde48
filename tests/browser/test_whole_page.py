"""A page is captured as a visitor sees it on scrolling, however it scrolls."""

import numpy as np
import pytest
from support.pages import SMALL, capture_html, source_of, text_of

import trueup
from trueup.audits.page_audit import audit_page
from trueup.browser.capture import capture
from trueup.browser.loop import pool, run
from trueup.browser.settle import settle
from trueup.browser.source import Setup
from trueup.core.geometry import MOBILE
from trueup.core.scene import Kind
from trueup.storage.pictures import encode_png

JOBS = "Sow Thin Net Turn Tie Lift Prune Store".split()  # noqa: SIM905
CARDS = "".join(f"<section><h2>{job} the beans</h2></section>" for job in JOBS)
BASE = """<!doctype html><style>body { margin: 0; font: 18px sans-serif } h1, h2, p { margin: 0 }
section { height: 150px; margin: 0 20px 20px; background: #e6efe0 }</style>"""
SHELL = f"""{BASE}<style>body {{ display: grid; grid-template: 1fr auto / 120px 1fr; height: 100vh; overflow: hidden }}
nav {{ background: #24402a; color: #fff }} main {{ overflow-y: auto }}</style>
<nav>Plot</nav><main>CARDS</main><footer>Allotment</footer>"""
ROWS = """<div id=list style="position: relative; height: 2000px"></div><script>
const row = i => `<p style="position: absolute; top: ${i * 50}px">Drawer ${100 + i}</p>`;
const draw = () => list.innerHTML = [...Array(40).keys()].filter(i => SHOWN).map(row).join("");
addEventListener("scroll", draw, true); draw()</script>"""
DUSK = "linear-gradient(90deg, #14213d, #5b2a6e)"


def assert_drawn_alike(page, drawn):
    ours, theirs = capture_html(page).scene, capture_html(drawn).scene
    assert text_of(ours) == text_of(theirs)
    assert ours.picture.shape == theirs.picture.shape
    assert np.abs(ours.picture.astype(int) - theirs.picture).max() <= 3  # Gradients are dithered.


@pytest.mark.parametrize(
    "scroller",
    [
        "html, body { height: 100%; overflow-x: hidden } main { height: 100% }",
        "main { height: 100vh; overflow: auto }",
        "main { position: fixed; inset: 0; overflow-y: scroll }",
    ],
)
def test_a_scroller_in_the_place_of_the_page_is_drawn_as_the_page_would_be(scroller):
    page = f"""{BASE}<style>header {{ height: 60vh; padding: 5vmin; background: gold }} aside {{ height: HALF }}
    @media (orientation: portrait) {{ h2 {{ color: red }} }} footer {{ height: 40px }} CSS</style>
    <main><header>Jobs</header><aside>Half</aside>{CARDS}<footer>End</footer></main>"""
    assert_drawn_alike(
        page.replace("CSS", scroller).replace("HALF", "50%"), page.replace("CSS", "").replace("HALF", "300px")
    )


@pytest.mark.parametrize(
    "backdrop",
    [
        f"<div style='position: fixed; inset: 0; z-index: -1; background: {DUSK}'></div>",
        f"<style>body::before {{ content: ''; position: fixed; top: 0; width: 100vw; height: 100vh; z-index: -1;"
        f"background: {DUSK} }}</style>",
        f"<style>body {{ background: {DUSK} fixed no-repeat }}</style>",
    ],
)
def test_a_fixed_backdrop_lies_behind_the_whole_page(backdrop):
    page = f"{BASE}<style>section {{ background: none; color: #fff }}</style><div style='height: 100vh'></div>{CARDS}"
    assert_drawn_alike(page + backdrop, f"{page}<style>html {{ background: {DUSK} }}</style>")


@pytest.mark.parametrize(
    ("holder", "top"),
    [("<main id=m>", "scrollY"), ("<main id=m style='height: 100vh; overflow: auto'>", "m.scrollTop")],
)
def test_a_virtual_list_shows_every_row(holder, top):
    shown = f"i * 50 > {top} - 100 && i * 50 < {top} + innerHeight"
    assert_drawn_alike(BASE + holder + ROWS.replace("SHOWN", shown), BASE + ROWS.replace("SHOWN", "true"))


def test_a_shell_that_a_script_fits_to_the_window_is_captured_whole():
    fit = "<script>(onresize = () => m.style.height = innerHeight + 'px')()</script>"
    assert "Store" in text_of(capture_html(f"{BASE}<main id=m style='overflow: auto'>{CARDS}</main>{fit}").scene)


def test_a_widget_keeps_its_own_height_and_an_ordinary_page_is_shot_once():
    widget = capture_html(f"{BASE}<main style='height: 400px; overflow: auto'>{CARDS}</main>")
    assert widget.scene.height == SMALL.height
    assert "Store" not in text_of(widget.scene)
    assert capture_html(f"{BASE}<nav style='position: fixed; inset: 0 0 auto'>Plot</nav>{CARDS}").plain is None


def test_a_panel_behind_a_modal_dialog_stays_as_it_is():
    dialog = "<div role=dialog aria-modal=true style='position: fixed; inset: 0; background: #0008'>Sure?</div>"
    assert capture_html(SHELL.replace("CARDS", CARDS) + dialog).scene.height == SMALL.height


def test_a_panel_too_long_for_any_window_is_cut_with_a_finding():
    page = f"{BASE}<main style='height: 100vh; overflow: auto'><p style='height: 400000px'>Long"
    assert [finding.check for finding in capture_html(page, viewport=MOBILE).findings] == ["page-too-tall"]


def test_the_page_is_as_it_was_after_a_capture():
    script = "<script>onresize = () => document.title = 'resized'</script>"
    state = "[innerHeight, document.querySelector('main').scrollTop, document.title, document.getAnimations().length]"

    async def work(tab):
        await tab.load()
        await settle(tab)
        await tab.evaluate("document.querySelector('main').scrollTop = 300")
        return await capture(tab), await tab.evaluate(state)

    page = SHELL.replace("CARDS", f"<p style='height: 50vh'></p>{CARDS}") + script
    taken, after = run(pool().visit(source_of(page), Setup(SMALL), work))
    assert "Sow" in text_of(taken.scene) and "Store" in text_of(taken.scene)
    assert after == [SMALL.height, 300, "", 0]


def test_an_audit_finds_what_lies_below_the_fold_of_a_panel_and_nothing_else():
    faults = """<h2 style="color: #f4f4f4">Nothing is planned</h2><div style="position: relative">
    <p>Invoices are sent</p><p style="position: absolute; top: 2px">Parking is behind</p></div>"""
    checks = ["contrast", "overlap", "text-overflow", "blank-page"]
    audit = run(audit_page(source_of(SHELL.replace("CARDS", CARDS + faults)), [Setup(SMALL)], checks=checks))
    assert sorted(finding.check for finding in audit.findings) == ["contrast", "overlap"]


def test_a_design_decides_whether_one_screen_or_the_whole_panel_is_compared(tmp_path):
    true, wrong = SHELL.replace("CARDS", CARDS), SHELL.replace("CARDS", CARDS[: len(CARDS) // 2 + 10])
    for name, html in (("true.html", true), ("wrong.html", wrong)):
        (tmp_path / name).write_text(html)
    (tmp_path / "screen.png").write_bytes(encode_png(capture_html(true).plain.scene.picture))
    assert trueup.compare(tmp_path / "screen.png", tmp_path / "true.html", viewports="800x600").score > 0.99
    lost = trueup.compare(tmp_path / "true.html", tmp_path / "wrong.html", viewports="800x600")
    assert lost.score < 0.85
    assert any("Store" in finding.message for finding in lost.findings)


def test_a_wrapper_with_no_box_is_no_node_and_hides_nothing():
    wrapper = "display: contents; opacity: 0; overflow: hidden; margin: 9px"
    scene = capture_html(f"{BASE}<div id=a style='{wrapper}'>{CARDS}</div><ul style='{wrapper}'><li>Row</ul>").scene
    assert "#a" not in {node.selector for node in scene.root.walk()}
    assert len(scene.nodes(Kind.SURFACE)) == len(JOBS)
    assert all(node.box.area for node in scene.root.walk())


def test_a_page_that_is_only_slow_to_measure_has_not_hung():
    async def work(tab):
        await tab.load()
        await tab.evaluate("new Promise(done => setTimeout(done, 3500))")  # As the layout of a large table does.
        await settle(tab)
        return await capture(tab)

    assert text_of(run(pool().visit(source_of("<p>Slow"), Setup(SMALL), work, seconds=3)).scene) == "Slow"


@pytest.mark.parametrize(
    ("stops", "offsets"),
    [
        ("red 80px, blue 80px", [0.4, 0.4]),
        ("90deg, red 0 100px, blue calc(100% - 100px)", [0, 0.25, 0.75]),
        ("red 50%, lime, blue", [0.5, 0.75, 1]),
        ("red 100px, blue 0", [0.5, 0.5]),
    ],
)
def test_gradient_stops_are_placed_as_css_places_them(stops, offsets):
    page = f"<div style='width: 400px; height: 200px; background: linear-gradient({stops})'></div>"
    [surface] = capture_html(page).scene.nodes(Kind.SURFACE)
    assert [offset for offset, _ in surface.fill.stops] == pytest.approx(offsets)
