"""Several screens as one app, built from the pages of `examples/marina`."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from support.building import WIDE, files_of, seen, soup_of, use
from support.marina import SENT, marina, send_the_form

from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import Setup
from trueup.builder.data.rows import Dataset
from trueup.builder.folder import write_site
from trueup.builder.proofs import page_source
from trueup.builder.stacks import build_project
from trueup.metrics.fidelity import fidelity
from trueup.sandbox.dependencies import DependencySet, install
from trueup.sandbox.project import Project
from trueup.sandbox.safe_copy import files_in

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


def test_a_sidebar_is_shared_and_boxes_the_link_to_each_screen():
    def screen(chosen, words):
        items = "".join(
            f"<p style='padding:12px 16px;{'background:#cdf;color:#12c' if name == chosen else ''}'>{name}</p>"
            for name in ("Berths", "Invoices", "Tides", "Weather", "Staff")
        )
        side = f"<div style='width:240px;height:800px;padding:40px 16px;background:#f3f3f3'>{items}</div>"
        card = f"<p style='margin-top:40px;padding:80px 24px;border:1px solid #999'>All about {chosen.lower()}</p>"
        main = f"<div style='flex:1;padding:120px 40px'><h1>{words}</h1>{card}</div>"
        return seen(f"<div style='display:flex'>{side}{main}</div>", name=chosen)

    async def steps(page):
        boxed = (
            "all => all.filter(one => getComputedStyle(one, '::before').width === '208px').map(one => one.innerText)"
        )
        before = await page.locator("nav a").evaluate_all(boxed)
        await page.get_by_role("link", name="Tides").click()
        await page.get_by_text("High water").wait_for()
        return before, await page.locator("nav a").evaluate_all(boxed)

    files = files_of(screen("Berths", "Nine are free"), screen("Tides", "High water at noon"))
    first, second = (soup_of(files, name).nav.prettify() for name in ("index.html", "tides.html"))
    assert first.replace(' aria-current="page"', "").split() == second.replace(' aria-current="page"', "").split()
    assert use(files, steps) == (["Berths"], ["Tides"])


def test_headers_whose_figures_differ_stay_apart():
    bar = "<div style='display:flex;gap:40px;padding:20px 40px;background:#cde'><b>Booking</b><p>Step {} of 3</p></div>"
    pages = [
        f"{bar.format(at)}<h1 style='padding:200px 40px'>{words}</h1>" for at, words in ((1, "Dates"), (2, "Crew"))
    ]
    files = files_of(*(seen(html, name=name) for html, name in zip(pages, ("dates", "crew"), strict=True)))
    assert "Step 1" in soup_of(files).header.text and "Step 2" in soup_of(files, "crew.html").header.text


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("npm"), reason="needs Node.js")
@pytest.mark.parametrize("stack", ["react", "react-tailwind"])
def test_a_react_app_is_clean_and_works_at_its_routes(screens, stack, tmp_path):
    states = {name: marina("contact", name) for name in ("focus", "errors", "success")}
    root = tmp_path / "site"
    write_site(root, files_of(*screens, stack=stack, data=[BOATS], states=states, post_to="/api/berths"))
    sets = DependencySet.find("vite-react", root), DependencySet.find("linters", Path(__file__).parent)
    lint = json.loads((root / "package.json").read_text())["scripts"]["lint"]
    for tools, command in zip(sets, ("tsc", lint), strict=True):
        done = run(Project(root, modules=install(tools)).run(command, seconds=300))
        assert done.status == 0, done.log
    run(build_project(root, tmp_path / "dist"))
    built = {name: file.read_bytes() for name, file in files_in(tmp_path / "dist")}
    assert use(built, edit_a_boat) == EDITED
    shown = run(capture_page(page_source(built, "contact.html"), Setup(WIDE))).scene
    assert fidelity(screens[-1], shown).score > 0.9

    async def send(page):
        await page.get_by_role("link", name="Contact").click()
        return await send_the_form(page)

    assert use(built, send) == SENT
