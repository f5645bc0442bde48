import pytest
from playwright.sync_api import expect
from support.viewer_site import go

from trueup.runs.store import load_run
from trueup.viewer.site.server import serving

PAIRS = 2 * 3 * 4
"""Two tasks, three pairs of agents, and two repeats on either side."""


@pytest.fixture
def open_tab(tab, own_run):
    context = tab.page.context.browser.new_context()

    def opened():
        page = context.new_page()
        page.add_init_script("Math.random = () => 0")
        page.goto(address)
        go(page, "vote")
        return page

    with serving([own_run], port=0) as address:
        yield opened
        context.close()


def test_a_pair_has_one_vote_whatever_tab_sends_it(open_tab, own_run):
    first, second = open_tab(), open_tab()
    first.keyboard.press("a")
    expect(first.get_by_role("status")).to_have_text("Saved. 1 vote so far")
    second.keyboard.press("b")
    expect(second.get_by_role("status")).to_contain_text("had a vote already")
    assert [vote.winner for vote in load_run(own_run).votes()] == ["a"]


def test_a_double_click_is_one_vote(open_tab, own_run):
    page = open_tab()
    page.get_by_role("button", name="A is better").dblclick(delay=150)
    page.get_by_role("button", name="Skip").click()
    expect(page.get_by_role("status")).to_have_text("1 vote so far")
    assert len(load_run(own_run).votes()) == 1


def test_skipped_pairs_are_offered_again(open_tab):
    page = open_tab()
    for _ in range(PAIRS):
        page.keyboard.press("s")
        page.locator(".ballot:not([aria-busy])").wait_for()
    expect(page.get_by_role("status")).to_contain_text("Only skipped pairs are left")
    page.keyboard.press("a")
    expect(page.get_by_role("status")).to_have_text("Saved. 1 vote so far")
