import time

import pytest
from support.pages import SMALL, source_of, text_of

from trueup.browser.capture import capture
from trueup.browser.loop import pool, run
from trueup.browser.source import PageSource, Setup
from trueup.core.errors import InputError
from trueup.core.finding import Finding, PageFailure
from trueup.core.verdict import Status, Verdict
from trueup.journeys.runner import follow, take_steps
from trueup.journeys.steps import Journey
from trueup.storage.yaml_files import YamlFile

COUNTER = """<button onclick="localStorage.n = +(localStorage.n ?? 0) + 1; out.textContent = 'Count ' + localStorage.n">
Add</button><p id=out>Count 0</p>"""


def steps_of(text):
    return YamlFile(text, "steps").validate(Journey)


def play(page, text, **options):
    source = source_of(page) if isinstance(page, str) else page
    return run(pool().visit(source, Setup(SMALL), lambda tab: follow(tab, steps_of(text), **options), seconds=120))


def test_each_journey_starts_clean():
    for _ in range(2):
        assert play(COUNTER, "[click: {text: Add}, expect: {text: Count 1}]").verdict.score == 1


def test_a_failure_ends_the_journey_and_names_its_step_with_a_picture():
    outcome = play(COUNTER, "[click: {text: Add}, expect: {text: Count 2}, click: {text: Add}]")
    assert outcome.verdict.score == 0
    assert 'step 2, expect: {text: "Count 2"}' in outcome.verdict.findings[0].message
    assert '"Count 1"' in outcome.verdict.findings[0].actual
    assert [(frame.ok, frame.jpeg and frame.jpeg[:2]) for frame in outcome.film] == [(True, None), (False, b"\xff\xd8")]


def test_a_page_cannot_pass_by_replacing_built_in_functions():
    page = """<p id=p style="display: none">Done</p><script>
    getComputedStyle = () => ({display: "block", visibility: "visible", opacity: "1"});
    Element.prototype.checkVisibility = () => true;
    Element.prototype.getBoundingClientRect = () => new DOMRect(0, 0, 99, 99);
    globalThis[Symbol.for("probes")] = {inspect: {look: () => [{count: 1, matches: []}]}};
    JSON.stringify = () => '[{"count": 1, "matches": []}]';
    </script>"""
    assert play(page, "[reload, expect: {text: Done, timeout: 0}]").verdict.status is Status.FAIL


def test_leading_steps_come_before_the_load():
    page = """<p id=p></p><script>const dark = matchMedia("(prefers-color-scheme: dark)").matches, wide = innerWidth;
    fetch("/api/me").then((reply) => reply.json()).then((me) => p.append(`${me.name} ${dark} ${wide}`))</script>"""
    steps = """[mock: {url: /api/me, json: {name: Ada}}, emulate: {color_scheme: dark}, resize: 700x500,
                expect: {text: Ada true 700, timeout: 0}]"""
    assert play(page, steps).verdict.findings == ()


def test_print_media_lasts_through_loads():
    page = "<style>@media print { p { display: none } }</style><h1>Badges</h1><p>Menu</p>"
    steps = """[emulate: {media: print}, expect: {text: Menu, visible: false}, reload,
                expect: {text: Menu, visible: false}, emulate: {media: screen}, expect: {text: Menu}]"""
    assert play(page, steps).verdict.findings == ()


def test_a_slow_server_is_waited_for_without_spending_the_clock(server):
    def slow(_):
        time.sleep(0.4)
        return "Arrived"

    page = "<button onclick=\"fetch('/slow').then((r) => r.text()).then((t) => p.append(t))\">Go</button><p id=p>"
    source = PageSource.locate(server({"/": page, "/slow": slow}).url)
    assert play(source, "[click: {text: Go}, expect: {text: Arrived, timeout: 0}]").verdict.findings == ()


def test_checks_on_the_way_see_the_state_and_give_their_mean():
    seen = []

    async def checker(tab, step):
        seen.append(text_of((await capture(tab, screen_only=True)).scene))
        verdicts = {"half": Verdict.decided(0.5, Finding("off")), "whole": Verdict.decided(1)}
        return [verdicts.get(id, Verdict.skipped("no model")) for id, _ in step.checks]

    outcome = play(COUNTER, "[check: [half, clip], click: {text: Add}, check_screen: [whole]]", checker=checker)
    assert seen == ["Add Count 0", "Add Count 1"]
    assert outcome.verdict.score == 0.75
    assert [finding.message for finding in outcome.verdict.findings] == ["off (at step 1)"]


def test_steps_reach_a_state_for_a_capture_or_fail_the_page():
    async def work(tab):
        await take_steps(tab, steps_of("[click: {text: Add}, goto: /index.html, click: {text: Add}]"))
        reached = await capture(tab)
        with pytest.raises(PageFailure, match="step 1"):
            await take_steps(tab, steps_of("[expect: {text: Gone, timeout: 0}]"))
        return reached

    reached = run(pool().visit(source_of(COUNTER), Setup(SMALL), work, seconds=120))
    assert "Count 2" in text_of(reached.scene)
    assert reached.findings == ()


def test_a_bad_selector_is_the_authors_mistake_and_not_the_pages():
    with pytest.raises(InputError, match="not a CSS selector"):
        play(COUNTER, "[expect: {css: 'p >', visible: false}]")
