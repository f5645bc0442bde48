"""The static site: where it works, and what it leaves out."""

import pytest
from playwright.sync_api import expect
from support.cli import trueup
from support.viewer_site import go, live

from trueup.project.static_site import static_site
from trueup.runs.store import load_run


def everything_in(folder):
    return [path.read_bytes() for path in folder.rglob("*") if path.is_file()]


@pytest.mark.parametrize("place", ["disk", "sub-path"])
def test_it_works_from_disk_and_under_a_sub_path(tab, exported, place):
    page = tab.page
    with static_site(exported.parents[1]) as origin:
        base = f"{exported.as_uri()}/" if place == "disk" else f"{origin}/results/{exported.name}/"
        page.goto(f"{base}index.html")
        expect(page.locator("a.standing")).to_have_count(3)
        expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(["Leaderboard", "Gallery", "Matrix"])
        go(page, "gallery?agent=sloppy")
        expect(page.locator(".thumbnail img").first).to_have_js_property("naturalWidth", 640)
        go(page, "trial?task=shop&agent=sloppy&mode=difference")
        expect(page.locator(".strip")).to_contain_text("%")
        page.keyboard.press("4")
        expect(page.get_by_role("region", name="Reference", exact=True)).to_contain_text("hidden material")
        page.keyboard.press("1")
        expect(live(page, "The page").locator("h1")).to_have_text("Garden tools")
        expect(page.get_by_alt_text("The design")).to_have_js_property("naturalWidth", 640)
        go(page, "trial?task=sale&agent=sloppy&mode=difference")
        expect(page.locator(".shown")).to_contain_text("hidden material")
        assert tab.take_problems() == []


def test_hidden_material_is_left_out_unless_asked_for_and_does_not_stay_behind(own_run, tmp_path):
    run = load_run(own_run)
    hidden_picture = (own_run / run.reference("sale").pictures[0].page).read_bytes()
    secrets = (b"only-in-the-solution", b"a step that passes", hidden_picture)
    site = tmp_path / "site"
    assert trueup("view", own_run, "--export", site, "--with-hidden").status == 0
    assert all(any(secret in file for file in everything_in(site)) for secret in secrets)
    (site / "CNAME").write_text("mine")
    assert trueup("view", own_run, "--export", site).out == f"{site / 'index.html'}\n"
    assert not any(secret in file for file in everything_in(site) for secret in secrets)
    assert (site / "CNAME").read_text() == "mine"


def test_no_submission_is_exported_as_a_page_and_no_path_of_this_machine_shows(exported, real_run):
    assert {path.name for path in exported.rglob("*") if path.suffix in (".html", ".svg")} == {
        "index.html",
        "frame.html",
    }
    assert not any(str(real_run.parent).encode() in file for file in everything_in(exported))


def test_a_run_or_someone_elses_folder_is_not_written_over(own_run, tmp_path):
    refused = trueup("view", own_run, "--export", own_run, "--force")
    assert (refused.status, "holds a run" in refused.err) == (2, True)
    refused = trueup("view", own_run, "--export", tmp_path)
    assert (refused.status, "another --export, or add --force" in refused.err) == (2, True)
