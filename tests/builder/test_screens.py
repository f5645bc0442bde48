"""Several screens as one app, built from the pages of `examples/marina`."""

import shutil
from dataclasses import replace

import pytest
from support.building import files_of, marina, soup_of, use

from trueup.browser.loop import run
from trueup.builder.data.rows import Dataset
from trueup.builder.inputs import BuildInputs
from trueup.builder.loop import make_site

BOATS = Dataset(
    "boats",
    ("name", "berth", "notes", "repairs"),
    (
        ("Sea Thrift", "Inner basin", "A <b>ketch</b>.", "Both masts varnished."),
        ("Kittiwake", "North pontoon", "A wooden sloop that winters ashore.", "New rudder."),
        ("Morning Star", "Fuel quay", "A creel boat.", "Engine rebuilt."),
    ),
)


@pytest.fixture(scope="module")
def screens():
    shots = {"boats": ("boats", ""), "boat": ("boats", "detail"), "edit": ("boats", "detail edit")}
    return [replace(marina(*shot), name=name) for name, shot in (shots | {"contact": ("contact", "")}).items()]


@pytest.fixture(scope="module")
def files(screens):
    return files_of(*screens, data=[BOATS])


async def edit_a_boat(page):
    """Each step fails unless the app shows what it waits for."""
    await page.get_by_text("Sea Thrift").click()
    await page.get_by_text("A <b>ketch</b>.").wait_for()
    await page.get_by_role("tab", name="Repairs").click()
    await page.get_by_text("Both masts varnished.").wait_for()
    await page.get_by_role("button", name="Edit").click()
    await page.get_by_label("Berth").fill("Not saved")
    await page.keyboard.press("Escape")
    await page.get_by_role("button", name="Edit").click()
    is_modal = await page.get_by_role("dialog").evaluate("one => one.matches(':modal:focus-within')")
    await page.get_by_label("Name").fill("Sea Pink")
    await page.get_by_role("button", name="Save").click()
    await page.get_by_role("heading", name="Sea Pink").wait_for()
    await page.get_by_text("Back to boats").click()
    await page.get_by_text("Morning Star").wait_for()
    return is_modal, " ".join((await page.locator("main").inner_text()).split())


EDITED = True, "Boats in the harbour Kittiwake North pontoon Morning Star Fuel quay Sea Pink Inner basin"


def test_screens_link_to_each_other_and_have_one_header_and_footer(files):
    pages = {name: soup_of(files, name) for name in files if name.endswith(".html")}
    assert set(pages) == {"index.html", "boat.html", "contact.html"}
    for name, soup in pages.items():
        links = {one.text.strip(): one["href"] for one in soup.header("a")}
        assert links == {"Skerry Marina": "index.html", "Boats": "index.html", "Contact": "contact.html"}
        current = [one["href"] for one in soup.select("[aria-current]") if one.attrs.pop("aria-current")]
        assert current == ([] if name == "boat.html" else [name])
    assert len({(str(soup.header), soup.footer.text) for soup in pages.values()}) == 1


def test_an_item_opens_its_own_detail_and_what_the_dialog_saves_shows_in_the_list(files):
    assert use(files, edit_a_boat) == EDITED


def test_without_data_a_detail_shows_what_its_item_says(screens):
    async def steps(page):
        await page.get_by_text("Morning Star").click()
        await page.get_by_role("heading", name="Morning Star", level=1).wait_for()
        return await page.locator("main").inner_text()

    shown = use(files_of(*screens[:2]), steps)
    assert "Fuel quay" in shown and "North pontoon" not in shown


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("npm"), reason="needs Node.js")
def test_a_react_app_is_measured_at_each_of_its_routes(screens):
    made = run(make_site(screens, BuildInputs(data=[BOATS]), stack="react", rounds=0, build=True))
    scores = {proof.file: proof.score for proof in made.proofs if proof.design}
    assert not made.unbuilt and len(scores) == 3 and min(scores.values()) > 0.9
