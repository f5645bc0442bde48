"""From a lost point to the step, design and elements that lost it."""

import pytest
from playwright.sync_api import expect
from support.cli import trueup
from support.tasks import write, write_task
from support.viewer_site import edit_json, go, live, state_of

from trueup.viewer.site.export import export_site
from trueup.viewer.site.server import serving

LONG = "an-agent-whose-name-runs-on-and-on-2026-12-preview-high-effort"
PAGE = """<!doctype html><html lang="en"><title>Seeds</title>
<style>body { margin: 24px; font: 18px Arial } p { margin: 0 0 900px } b { display: block; color: %s }</style>
<button onclick="%s">Open</button><p id="said">The drawer is shut</p>
<b>Sweet peas in spring</b><i>and then</i><b>Borage in summer</b>
"""
TASK = """
    title: A seed drawer that opens, with a title far too long for one or even two lines of any card in the gallery
    renders:
      input/shut.png: {}
      input/open.png: {steps: [click: {text: Open}]}
    items:
      - id: drawer
        journey:
          - check: [text-similarity: {design: input/shut.png, min: 0.99}]
          - click: {text: Open}
          - check: [fidelity: {design: input/open.png, min: 1}]
      - id: twice
        states: [{viewport: 640x400}, {viewport: 390x400}]
        journey: [click: {text: Open}, expect: {text: Never}]
"""
TRIAL = f"trial?task=seeds&agent={LONG}"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("findings")
    solution = PAGE % ("#111", "said.textContent = 'Twelve packets are inside'")
    write_task(folder / "suite" / "seeds", TASK, {"solution/index.html": solution})
    write(folder / LONG / "seeds", {"index.html": PAGE % ("#c00", "")})
    agents = ("--agent", "solution", "--submissions", folder / LONG)
    assert trueup("run", folder / "suite", *agents, "--out", folder / "run").status == 0
    return folder / "run"


@pytest.fixture(scope="module")
def address(run):
    with serving([run], port=0) as served:
        yield served


@pytest.fixture
def page(browser, address):
    opened = browser.new_page(viewport={"width": 1100, "height": 500})
    opened.goto(address)
    yield opened
    opened.close()


def test_a_check_step_that_fails_is_marked_and_leads_to_its_own_design(page):
    go(page, f"{TRIAL}&item=drawer")
    marks = page.locator(".film .verdict")
    assert [mark.get_attribute("data-status") for mark in marks.all()] == ["pass", "pass", "fail"]
    designs = []
    for step in (1, 3):
        page.get_by_role("button", name=f"Step {step}").first.click()
        expect(page.get_by_label("View", exact=True)).to_have_value(f"640x400 at step {step}")
        page.locator("main:not(:has([aria-busy]))").wait_for()
        designs.append(page.get_by_alt_text("The design").get_attribute("src"))
    assert designs[0] != designs[1]


def test_a_finding_opens_the_journey_that_it_stopped(page):
    go(page, f"{TRIAL}&item=twice")
    for at, width in ((1, 390), (0, 640)):
        page.locator(".finding").nth(at).click()
        expect(page.get_by_alt_text("The screen after step 2")).to_have_js_property("naturalWidth", width)
    page.keyboard.press("2")
    expect(page.get_by_alt_text("The page", exact=True)).to_be_visible()
    expect(page.locator(".mark")).to_have_count(0)


def test_a_link_to_a_finding_shows_it_and_outlines_each_of_its_elements(page, address):
    go(page, f"{TRIAL}&item=drawer")
    page.locator(".finding", has_text="(2 elements)").click()
    number = state_of(page)["finding"]
    page.goto("about:blank")
    page.goto(f"{address}#/{TRIAL}&item=drawer&finding={number}")
    expect(page.locator(".finding[aria-pressed=true]")).to_be_in_viewport()
    expect(page.get_by_label("View", exact=True)).to_have_value("640x400 at step 3")
    marks = page.locator(".sheet[data-marks=box] .mark")
    expect(marks).to_have_count(2)
    expect(marks.first).to_be_in_viewport()


@pytest.mark.parametrize("mode", ["screenshots", "live"])
def test_a_scroll_by_hand_is_kept_in_the_link(page, mode):
    go(page, f"{TRIAL}&mode={mode}&layout=side")
    scroller = live(page, "The page").locator("html") if mode == "live" else page.locator(".stage")
    expect(live(page, "The page").locator("p") if mode == "live" else scroller).to_be_visible()
    page.locator(".stage figure").last.hover(position={"x": 50, "y": 80})
    page.mouse.wheel(0, 130)
    page.wait_for_url("**step=*")
    place = scroller.evaluate("one => one.scrollTop")
    assert place > 0
    page.reload()
    expect(scroller).to_have_js_property("scrollTop", place)


def test_mode_keys_work_from_inside_a_live_frame(page):
    go(page, f"{TRIAL}&mode=live&layout=side")
    live(page, "The page").locator("p").click()
    page.keyboard.press("4")
    expect(page.get_by_role("region", name="Answer")).to_be_visible()


def test_the_focus_stays_when_the_mode_changes(page):
    go(page, f"{TRIAL}&mode=screenshots")
    page.get_by_role("button", name="Middle").focus()
    for key, shown in (("1", "iframe"), ("3", "img[alt^='Its difference']")):
        page.keyboard.press(key)
        expect(page.locator(shown).first).to_be_visible()
        expect(page.get_by_role("button", name="Middle")).to_be_focused()


def test_escape_clears_the_search(page):
    go(page, "gallery?q=solution")
    expect(page.locator(".trial-card")).to_have_count(1)
    page.get_by_role("searchbox").press("Escape")
    expect(page.locator(".trial-card")).to_have_count(2)
    expect(page.get_by_role("searchbox")).to_have_value("")


@pytest.mark.parametrize("width", [1100, 390])
def test_long_names_are_not_cut_off(page, width):
    page.set_viewport_size({"width": width, "height": 700})
    cut = """all => all
        .filter((one) => !one.children.length && /runs-on|far too long/.test(one.textContent) && one.clientWidth)
        .map((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 3)"""
    for place in ("leaderboard", "gallery", "matrix", TRIAL):
        go(page, place)
        found = page.locator("main :not(option)").evaluate_all(cut)
        assert found
        assert not any(found), place
        assert page.evaluate("document.documentElement.scrollWidth") <= width, place


def test_a_trial_lists_its_severe_findings_first(browser, own_run):
    def reorder(grade):
        check = grade["items"][0]["checks"][0]
        first = check["findings"][0]
        check["findings"] = [first | {"severity": one, "message": one} for one in ("minor", "severe")]

    edit_json(own_run / "trials/sloppy/shop/1/grade.json", reorder)
    with serving([own_run], port=0) as served, browser.new_page() as page:
        page.goto(f"{served}#/trial?task=shop&agent=sloppy&item=looks")
        expect(page.locator(".finding .message")).to_have_text(["severe", "minor"])


def test_an_export_on_disk_downloads_its_results(page, run, tmp_path):
    entry = export_site([run], tmp_path / "site")
    page.goto(entry.as_uri())
    page.get_by_role("button", name="Download").click()
    for name in ("results.json", "trials.csv"):
        with page.expect_download() as download:
            page.get_by_role("link", name=name).click()
        assert download.value.suggested_filename == name
        assert download.value.path().read_bytes() == (entry.parent / name).read_bytes()
    assert page.url == entry.as_uri()
