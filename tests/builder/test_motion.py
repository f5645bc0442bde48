"""The example recordings are built, and the pages are held against the sources that were filmed."""

from pathlib import Path

import pytest
from support.building import files_of, seen, use

from trueup.browser.loop import run
from trueup.builder.inputs import BuildInputs
from trueup.builder.recording_inputs import with_recordings
from trueup.core.errors import InputError
from trueup.core.geometry import Viewport

pytest.importorskip("av")

FILMS = Path(__file__).parents[2] / "examples/motion"
SCREEN = Viewport(800, 500)
LOOK = """([text]) => {
  const { rotate, scale, opacity } = getComputedStyle(
    [...document.querySelectorAll("[data-motion]")].findLast((one) => one.textContent.includes(text)));
  return [parseFloat(rotate) || 0, parseFloat(scale) || 1, Number(opacity)];
}"""


def built(name):
    scenes, inputs, _ = run(with_recordings([FILMS / name], [], BuildInputs(), 1, None))
    return files_of(*scenes, recordings=inputs.recordings)


def test_a_recording_of_another_page_is_refused():
    other = seen("<h1 style='background:#036;color:#fff;padding:90px'>Tide tables</h1>", SCREEN)
    with pytest.raises(InputError, match=r"scroll\.mp4 does not open on the top of any of the designs"):
        run(with_recordings([FILMS / "scroll.mp4"], [other], BuildInputs(), None, None))


@pytest.mark.parametrize(("scroll", "message"), [(0, "above 0"), (float("nan"), "above 0"), (500, "whole recording")])
def test_scroll_needs_a_distance_and_a_recording(scroll, message):
    with pytest.raises(InputError, match=message):
        run(with_recordings([], [], BuildInputs(), None, scroll))


@pytest.mark.slow
def test_things_follow_the_scroll_unless_less_motion_is_asked_for():
    async def look(page, *where):
        await page.evaluate("(to) => scrollTo(0, to)", where[1])
        await page.screenshot()
        return await page.evaluate(LOOK, where)

    async def steps(page):
        await page.emulate_media(reduced_motion="no-preference")
        await page.reload()  # Settling has pinned what fades into view.
        badge, card = await look(page, "New", 100), await look(page, "Heather", 280)
        await page.emulate_media(reduced_motion="reduce")
        return badge, card, await look(page, "New", 100), await look(page, "Heather", 280)

    badge, card, *reduced = use(built("scroll.mp4"), steps, SCREEN)
    assert badge == [pytest.approx(-10, abs=2), pytest.approx(0.9, abs=0.03), 1]
    assert card[2] == pytest.approx(0.5, abs=0.15)
    assert reduced == [[0, 1, 1], [0, 1, 1]]


@pytest.mark.slow
def test_a_drawer_and_a_carousel_keep_their_timing_unless_less_motion_is_asked_for():
    async def times(page):
        drawer = await page.locator("dialog").evaluate("(one) => getComputedStyle(one).transitionDuration")
        slides = page.locator("[aria-roledescription=carousel] > *")
        return drawer.split(",")[0], await slides.evaluate_all(
            "(all) => all.map((one) => getComputedStyle(one).animationDuration)"
        )

    async def steps(page):
        await page.emulate_media(reduced_motion="no-preference")
        moving = await times(page)
        await page.emulate_media(reduced_motion="reduce")
        await page.get_by_role("button", name="Menu").first.click()
        return moving, await times(page), await page.get_by_text("Savoury pies").is_visible()

    assert use(built("drawer.mp4"), steps, SCREEN) == (("0.45s", ["9s"] * 3), ("0s", ["0s"] * 3), True)
