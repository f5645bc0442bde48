"""The screens for judges and cost, on a run that a scripted model judged."""

import pytest
from playwright.sync_api import expect
from support.cli import trueup
from support.model_server import Http, ModelServer, admit
from support.tasks import SHOP, write, write_task
from support.viewer_site import edit_json, go

from trueup.viewer.site.server import serving

PAGE_ITEMS = """
    items:
      - {id: calm, judge: "It is calm: nothing shouts.", viewport: [640x400, 390x400]}
      - {id: type, judge: {rate: typography}}
"""
REPORT_ITEMS = """
    answer: {page: null}
    items: [{id: cause, judge: {confirm: It names the cause., read: [notes.md]}}]
"""
COSTS = {"all-priced": (0.5, 1.5), "half-priced": (0.25, None), "not-priced": (None, None), "unlucky": (9, 1)}
"""What each agent spent on the report and on the page."""


def judge(asked):
    if "outage" in asked.text:
        return Http(401)
    return {"reason": "The heading is cut off.", "answer": "unsure", "score": 2}


@pytest.fixture(scope="module")
def judged_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("judged")
    write_task(folder / "suite/page", PAGE_ITEMS)
    write_task(folder / "suite/report", REPORT_ITEMS)
    for agent in COSTS:
        write(folder / agent, {"report/notes.md": "outage" if agent == "unlucky" else agent})
    write(folder / "all-priced", {"page/index.html": SHOP})
    agents = [part for agent in COSTS for part in ("--submissions", folder / agent)]
    with ModelServer(judge, model="gpt-4o") as model:
        admit(model.name)
        options = ("--judge", model.name, "--pairwise", "--retries", 0, "--out", folder / "run")
        result = trueup("run", folder / "suite", *agents, *options)
    assert result.status == 3, result.err
    for agent, costs in COSTS.items():
        for task, cost in zip(("report", "page"), costs, strict=True):
            used = {"cost": cost, "input_tokens": 900, "output_tokens": 100}
            edit_json(folder / f"run/trials/{agent}/{task}/1/trial.json", lambda one, used=used: one.update(used))
    return folder / "run"


@pytest.fixture(scope="module")
def page(browser, judged_run):
    with serving([judged_run], port=0) as address:
        page = browser.new_page(viewport={"width": 1100, "height": 700})
        page.goto(address)
        yield page
        page.close()


def fact(page, name):
    return page.locator(f'dt:text-is("{name}") + dd')


def test_a_judged_item_shows_its_ruling_its_scale_and_its_cost(page):
    go(page, "trial?task=page&agent=all-priced&item=calm")
    expect(page.locator(".question + .said")).to_have_text("not confirmed. The heading is cut off.")
    expect(page.locator(".finding")).to_have_count(0)
    expect(fact(page, "Cost")).to_have_text("$1.50")
    expect(fact(page, "Judge's cost")).to_have_text("$0.007")
    go(page, "trial?task=page&agent=all-priced&item=type")
    expect(page.locator(".check")).to_contain_text("rated 2 of 5")


def test_a_judge_that_saw_two_states_adds_no_view_of_both(page):
    go(page, "trial?task=page&agent=all-priced&item=calm")
    expect(page.locator(".check .where")).to_contain_text("390")
    expect(page.locator(".comparison")).not_to_contain_text("400, 390")


def test_unknown_costs_are_named_and_an_unfinished_agent_does_not_look_cheap(page):
    go(page, "leaderboard")
    totals = {"all-priced": "$2.00", "half-priced": "≥ $0.25", "not-priced": "unknown", "unlucky": "$10.00"}
    for agent, total in totals.items():
        expect(page.locator(f".standing[href*={agent}] .amount").first).to_have_text(total)
    expect(page.get_by_text("Not known for half-priced, not-priced.")).to_be_visible()
    points = page.locator(".point b").evaluate_all("all => all.map((one) => one.title)")
    assert points == ["all-priced: 0.06 at $1.00", "unlucky: 0.00 at $1.00"]
    expect(fact(page, "Judge's cost for the scores")).to_have_text("$0.018")


def test_a_judges_error_is_two_clicks_from_the_leaderboard(page):
    go(page, "leaderboard")
    expect(page.get_by_role("group", name="Gaps")).to_contain_text("on 1 task")
    page.get_by_role("link", name="See which").click()
    page.locator(".trial-card").click()
    expect(page.locator(".panel .notices")).to_contain_text("the judge failed")
    expect(page.locator(".panel .notices")).to_contain_text("Run the same command")


def test_a_phone_shows_costs_and_keeps_short_names_on_one_line(page):
    page.set_viewport_size({"width": 390, "height": 700})
    lines = "all => all.map((one) => Math.round(one.offsetHeight / parseFloat(getComputedStyle(one).lineHeight)))"
    for place, names in (("trial?task=page&agent=unlucky", ".whose"), ("leaderboard", ".rows")):
        go(page, place)
        assert set(page.locator(f"{names} .agent span").evaluate_all(lines)) == {1}, place
    expect(page.get_by_role("group", name="Ratings from the judge")).to_be_visible()
    expect(page.get_by_text("Total cost $2.00")).to_be_visible()
