"""Every page, mode and shortcut of the site, in one browser tab on one real run."""

import json

import pytest
from playwright.sync_api import expect
from support.viewer_site import go, live, state_of

from trueup.agents.entrants import Entrant, find_config
from trueup.agents.protocol import Attempt
from trueup.agents.steps import Step, ToolUse
from trueup.runs import exports
from trueup.runs.records import Key
from trueup.runs.store import load_run
from trueup.runs.summary import summary
from trueup.runs.trajectory import keep_trajectory

SLOPPY = "trial?task=shop&agent=sloppy"


@pytest.fixture
def page(tab):
    yield tab.page
    assert tab.take_problems() == []


def pressed(page, group):
    return page.get_by_role("group", name=group).locator("[aria-pressed=true]")


def test_the_leaderboard_draws_the_statistics_of_the_run(page, real_run):
    go(page, "leaderboard")
    rows = summary(load_run(real_run))["leaderboard"]
    expect(page.locator("a.standing .agent")).to_have_text([row["agent"] for row in rows])
    expect(page.locator("a.standing .mean strong")).to_have_text([f"{row['mean']:.3f}" for row in rows])
    scale, drawn = (page.locator(f"a.standing .interval {part}").last.bounding_box() for part in ("", "i"))
    ends = [(x - scale["x"]) / scale["width"] for x in (drawn["x"], drawn["x"] + drawn["width"])]
    assert ends == pytest.approx(rows[-1]["interval"], abs=0.01)
    expect(page.locator(".scatter .point")).to_have_count(3)
    expect(page.get_by_role("group", name="Scores by tag").locator("tbody th")).to_contain_text(["garden", "given"])
    page.get_by_text("The rules of 2 tasks").click()
    rules = [task.rules.removeprefix("sha256:")[:12] for task in load_run(real_run).manifest.tasks]
    expect(page.get_by_role("group", name="Rules").locator("code")).to_have_text(rules)


def test_three_clicks_lead_from_the_leaderboard_to_the_pixels_that_lost_a_point(page):
    go(page, "leaderboard")
    page.locator("a.standing", has_text="sloppy").click()
    page.locator(".trial-card").first.click()
    page.locator(".finding", has_text="font size").first.click()
    expect(page.locator(".mark")).to_have_count(2)
    sheet, mark = (page.locator(part).last.bounding_box() for part in (".sheet", ".mark"))
    assert (mark["x"] - sheet["x"]) * 640 / sheet["width"] == pytest.approx(24, abs=3)
    assert page.locator(".traced").count() >= 2


def test_the_gallery_searches_filters_and_sorts(page):
    go(page, "gallery")
    cards = page.locator(".trial-card")
    expect(cards).to_have_count(12)
    expect(cards.first.locator("img")).to_have_js_property("naturalWidth", 640)
    page.keyboard.press("/")
    page.keyboard.type("SHOP slo")
    expect(cards).to_have_count(2)
    page.keyboard.type("d")
    expect(page.get_by_text("No trial matches")).to_be_visible()
    assert page.locator("html").get_attribute("data-theme") is None
    page.get_by_role("searchbox").fill("")
    page.get_by_label("Tag", exact=True).select_option("given")
    expect(cards).to_have_count(6)
    page.get_by_label("Order").select_option("lowest")
    expect(cards.first).to_contain_text("sloppy")
    page.get_by_label("Result").select_option("full")
    expect(cards.filter(has_text="sloppy")).to_have_count(0)
    assert state_of(page) == {"tag": "given", "order": "lowest", "result": "full"}


def test_escape_returns_to_the_list_as_it_was_left(page):
    go(page, "gallery?agent=careful")
    page.locator(".trial-card").nth(2).click()
    expect(page.locator(".score-card")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".trial-card").nth(2)).to_be_focused()
    expect(page.get_by_label("Agent", exact=True)).to_have_value("careful")


def test_the_matrix_shows_each_mean_and_is_walked_with_j_and_k(page, real_run):
    go(page, "matrix")
    figures = summary(load_run(real_run))
    agents = [row["agent"] for row in figures["leaderboard"]]
    cells = page.locator(".cell")
    expect(cells).to_have_text([f"{figures['task_means'][a][task]:.2f}" for task in ("sale", "shop") for a in agents])
    for key, at in (("j", 0), ("j", 3), ("j", 0), ("k", 3)):
        page.keyboard.press(key)
        expect(cells.nth(at)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("The shop")


def test_the_keys_1_to_4_choose_the_mode(page):
    go(page, SLOPPY)
    for key, name, shown in (
        ("1", "Live", "iframe[title='The page']"),
        ("2", "Screenshots", "img[alt='The design']"),
        ("3", "Difference", "img[alt='Its difference from the design']"),
        ("4", "Code", ".code-pane[aria-label=Answer] .listing"),
    ):
        page.keyboard.press(key)
        expect(pressed(page, "How to compare")).to_have_text(name)
        expect(page.locator(shown)).to_be_visible()
    expect(page.get_by_role("region", name="Answer")).to_contain_text("font-size: 20px")
    expect(page.get_by_role("region", name="Reference", exact=True)).to_contain_text("only-in-the-solution")
    page.get_by_label("File of the answer").select_option("price.js")
    expect(page.get_by_role("region", name="Answer")).to_contain_text("textContent")


@pytest.mark.parametrize("mode", ["screenshots", "live"])
def test_the_slider_follows_keys_and_the_pointer(page, mode):
    go(page, f"{SLOPPY}&mode={mode}")
    for key, split in (("ArrowRight", 51), ("Shift+ArrowLeft", 46), ("End", 100), ("ArrowRight", 100), ("Home", 0)):
        page.keyboard.press(key)
        expect(page.locator(".sliding")).to_have_css("--split", f"{split}%")
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator(".sliding")).to_have_css("--split", "5%")
    box = page.locator(".sliding").bounding_box()
    page.mouse.move(box["x"] + 0.05 * box["width"], box["y"] + 100)
    page.mouse.down()
    page.mouse.move(box["x"] + 0.75 * box["width"], box["y"] + 100)
    page.mouse.up()
    page.wait_for_url("**split=75*")


def test_the_difference_is_given_for_the_whole_page_and_for_what_is_in_sight(page):
    go(page, f"{SLOPPY}&mode=difference")
    whole, in_sight = page.locator(".strip dd").nth(0), page.locator(".strip dd").nth(1)
    expect(in_sight).to_contain_text("%")
    share, at_top = (float(one.inner_text().rstrip("%")) for one in (whole, in_sight))
    assert 0 < share < at_top
    page.get_by_role("button", name="End").click()
    expect(in_sight).to_have_text("0.0%")
    page.get_by_role("button", name="solution").click()
    expect(whole).to_have_text("0.0%")


def test_live_frames_take_the_viewport_and_scroll_together(page):
    go(page, f"{SLOPPY}&mode=live&layout=side")
    roots = [live(page, f"The {name}").locator("html") for name in ("reference", "page")]
    page.get_by_label("Viewport").select_option("390x844")
    page.get_by_role("button", name="End").click()
    for root in roots:
        expect(root).to_have_js_property("clientWidth", 390)
        expect(root).to_have_js_property("scrollTop", 1600 - 844)
    page.locator("iframe").first.hover()
    page.mouse.wheel(0, -2000)
    expect(roots[1]).to_have_js_property("scrollTop", 0)


def test_tabs_and_j_and_k_move_across_agents_repeats_and_tasks(page):
    go(page, f"{SLOPPY}&mode=code")
    page.get_by_role("button", name="#2").click()
    page.get_by_role("button", name="careful").click()
    expect(page.locator(".score-card h2")).to_have_text("2 of 2 items passed")
    for key, title in (("j", "The sale"), ("j", "The shop"), ("k", "The sale")):
        page.keyboard.press(key)
        expect(page.locator("h1")).to_have_text(title)
    assert state_of(page) == {"task": "sale", "agent": "careful", "repeat": "2", "mode": "code"}


def test_a_failed_journey_opens_at_the_step_that_failed(page):
    go(page, SLOPPY)
    page.get_by_role("button", name="yearly").click()
    expect(page.locator(".film .verdict")).to_have_count(2)
    expect(page.locator(".stage.still figcaption")).to_contain_text("$290")
    expect(page.get_by_alt_text("The screen after step 2")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_role("button", name="Step 1").click()
    expect(page.get_by_alt_text("The screen after step 1")).to_be_visible()
    page.get_by_role("button", name="Task", exact=True).click()
    expect(page.locator(".prose")).to_contain_text("Build it.")
    expect(page.get_by_alt_text("The input input/design.png")).to_have_js_property("naturalWidth", 640)


def test_a_link_and_the_theme_survive_a_reload_but_scripts_do_not(page):
    go(page, f"{SLOPPY}&repeat=2&mode=live&split=30&step=100&item=yearly")
    page.get_by_role("switch", name="Scripts").click()
    page.keyboard.press("d")
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 16, 20)")
    page.reload()
    expect(page.locator(".sliding")).to_have_css("--split", "30%")
    expect(pressed(page, "Repeat")).to_contain_text("#2")
    expect(pressed(page, "Scroll step")).to_have_text("End")
    expect(page.locator(".item [aria-expanded=true]")).to_contain_text("yearly")
    expect(page.get_by_role("switch", name="Scripts")).not_to_be_checked()
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 16, 20)")
    page.keyboard.press("d")
    expect(page.locator("body")).to_have_css("background-color", "rgb(247, 248, 250)")


def test_a_wrong_link_falls_back_or_says_so(page):
    go(page, f"{SLOPPY}&mode=constructor&view=x&finding=length&frame=map&step=x&split=x&repeat=9&tab=__proto__")
    expect(page.locator(".sliding")).to_have_css("--split", "50%")
    go(page, "trial?task=absent")
    expect(page.get_by_text("This run has no such trial")).to_be_visible()
    go(page, "gallery?result=constructor&order=x")
    expect(page.locator(".trial-card")).to_have_count(12)


def test_the_question_mark_shows_the_shortcuts_and_escape_closes_only_those(page):
    go(page, SLOPPY)
    for key, is_open in (("?", True), ("?", False), ("?", True), ("Escape", False)):
        page.keyboard.press(key)
        expect(page.locator("dialog")).to_be_visible(visible=is_open)
    expect(page.locator("h1")).to_have_text("The shop")


def test_the_tables_download(page, real_run):
    page.get_by_role("button", name="Download").click()
    saved = {}
    for name in ("trials.csv", "results.json"):
        with page.expect_download() as download:
            page.get_by_role("link", name=name).click()
        saved[name] = download.value.path().read_bytes().decode()
    page.keyboard.press("Escape")
    assert saved["trials.csv"] == exports.as_csv(load_run(real_run))
    assert len(json.loads(saved["results.json"])["trials"]) == 12


def test_blind_votes_are_stored_with_the_run_and_feed_the_ratings(page, tab):
    go(page, "vote")
    shown = []
    for count, key in enumerate("abt", 1):
        expect(page.locator(".ballot:not([aria-busy])")).to_be_visible()
        shown.append([page.get_by_alt_text(f"Page {side}").get_attribute("src") for side in "AB"])
        assert not any(name in page.locator("main").inner_html() for name in ("sloppy", "careful", "solution"))
        page.keyboard.press(key)
        expect(page.get_by_role("status")).to_contain_text(f"Saved. {count} vote")
    expect(page.locator(".ballot:not([aria-busy])")).to_be_visible()
    page.keyboard.press("s")
    expect(page.get_by_role("status")).to_have_text("3 votes so far")
    run = load_run(tab.run)
    picture = {trial.key: f"trueup-data/{trial.pictures[0].page}" for trial in run.trials}
    assert [vote.winner for vote in run.votes()] == ["a", "b", "tie"]
    assert [[picture[v.a, v.task, v.a_repeat], picture[v.b, v.task, v.b_repeat]] for v in run.votes()] == shown
    go(page, "leaderboard")
    ratings = [str(int(row["rating"] + 0.5)) for row in summary(run)["vote_ratings"]]
    expect(page.get_by_role("group", name="Ratings from blind votes").locator("strong")).to_have_text(ratings)


def test_an_agents_steps_are_shown_with_the_one_that_failed_open(page, tab):
    go(page, SLOPPY)
    expect(page.get_by_role("group", name="What to read").get_by_role("button", name="Steps")).to_have_count(0)
    picture = next((tab.run / "pictures").glob("*.png")).read_bytes()
    tools = [
        ToolUse("1", "Read", {"file": "design.png"}, "", [picture]),
        ToolUse("2", "Bash", {"command": "cat <b>x</b>"}, "No such file", has_failed=True),
        ToolUse("3", "Bash", {"command": "sleep 99"}),
    ]
    attempt = Attempt(steps=[Step(message="<i>Next</i>", tools=[tool]) for tool in tools])
    keep_trajectory(
        tab.run, Key("careful", "sale", 2), Entrant(find_config("codex"), None, {"version": "1"}), attempt, str
    )
    page.reload()
    go(page, "trial?task=sale&agent=careful&repeat=2&tab=steps")
    expect(page.locator(".agent-step > p")).to_have_text(["<i>Next</i>"] * 3)
    expect(page.locator(".call[open]")).to_contain_text(["No such file", "The attempt ended before this did."])
    expect(page.locator(".call-picture img")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_role("button", name="1 failed").click()
    expect(page.locator("summary:focus code")).to_have_text("cat <b>x</b>")
