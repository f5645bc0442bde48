"""Submissions that reach out, markup in names, and runs that are unfinished or damaged."""

import contextlib
import shutil

import pytest
from playwright.sync_api import expect
from support.tasks import write
from support.viewer_site import edit_json, go, live

from trueup.runs.store import load_run
from trueup.viewer.site.export import export_site
from trueup.viewer.site.server import serving

MARKUP = '</script><img src="x" id="planted"><b>'
REACHING = """<!doctype html><title>Reaching</title>
<meta http-equiv="refresh" content="0; url={other}/refresh">
<link rel="stylesheet" href="{other}/style.css"><link rel="prefetch" href="{other}/prefetch">
<style>body {{ background: url({other}/background.png) }}</style>
<img src="{other}/picture.png"><iframe src="{other}/frame"></iframe>
<p id="said">still</p><img src="data:," onerror="said.title = 'a handler ran'">
<a href="{other}/link" style="display: block">Leave</a>
<form action="{other}/form"><button>Send</button></form>
<button onclick="location = '{other}/moved'">Move</button>
<script>
  const tries = {{
    viewer: () => top.document.title,
    top: () => {{ top.location = "{other}/top" }},
    window: () => open("{other}/window").closed,
    fetch: () => fetch("{other}/fetch", {{ mode: "no-cors" }}),
    vote: () => fetch("{viewer}votes", {{ method: "POST", mode: "no-cors", body: "{{}}" }}),
    socket: () => new Promise((yes, no) => Object.assign(new WebSocket("{other}"), {{ onopen: yes, onerror: no }})),
    peer: () => new RTCPeerConnection(),
  }};
  Promise.allSettled(Object.entries(tries).map(async ([name, go]) => (await go(), name))).then((all) => {{
    said.textContent = `ran, and reached: [${{all.flatMap((one) => one.value ?? [])}}]`;
  }});
</script>"""
APP = {
    "index.html": """<!doctype html><link rel="stylesheet" href="/assets/look.css"><h1>App</h1><p></p><div></div>
        <a href="about/">About</a><script type="module" src="/assets/main.js"></script>""",
    "about/index.html": '<h1>About</h1><img src="../dot.svg">',
    "assets/look.css": '@import "./more.css"; p { font-family: "Lora" }',
    "assets/more.css": "h1 { color: rgb(1, 2, 3) }",
    "assets/main.js": """import { word } from "./word.js";
        localStorage.setItem("kept", (await (await fetch("/data.json")).json()).count);
        history.pushState(null, "", "/next");
        const { pathname } = window.location;
        const paths = `${location.pathname} ${new URL(pathname, location.href).pathname}`;
        document.querySelector("p").textContent = `${word} ${localStorage.getItem("kept")} ${paths}`;
        document.querySelector("div").innerHTML = '<img src="/dot.svg">';""",
    "assets/word.js": 'export const word = "Zähler";'.encode("utf-16"),
    "data.json": '{"count": 7}',
    "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
}


def live_page(page, *, scripts):
    go(page, "trial?task=shop&agent=sloppy&mode=live&layout=side")
    if scripts:
        page.get_by_role("switch", name="Scripts").click()
        page.locator("main:not(:has([aria-busy]))").wait_for()
    return live(page, "The page")


@pytest.mark.parametrize("place", ["served", "exported"])
def test_a_submission_reaches_neither_the_viewer_nor_the_network(tab, own_run, server, tmp_path, place):
    """This browser has no confinement of its own, so only the frames keep the page from the test's server."""
    page, other = tab.page, server()
    with contextlib.ExitStack() as stack:
        address = stack.enter_context(serving([own_run], port=0))
        write(own_run / "trials/sloppy/shop/1/answer", {"index.html": REACHING.format(other=other.url, viewer=address)})
        if place == "exported":
            address = export_site([own_run], tmp_path / "site").as_uri()
        page.goto(address)
        for scripts, said in ((False, "still"), (True, "ran, and reached: []")):
            frame = live_page(page, scripts=scripts)
            expect(frame.locator("#said")).to_have_text(said)
            assert frame.locator("#said").get_attribute("title") == ("a handler ran" if scripts else None)
            for control in ("Leave", "Send", "Move"):
                frame.get_by_text(control).dispatch_event("click")
        expect(frame.locator("#said")).to_have_count(0)
        assert page.url.startswith(address)
        page.goto(f"{other.url}/reachable")
    tab.take_problems()
    assert {request.path for request in other.seen} - {"/favicon.ico"} == {"/reachable"}
    assert load_run(own_run).votes() == []


def test_a_page_of_many_files_runs_in_its_frame(tab, own_run):
    write(own_run / "trials/sloppy/shop/1/answer", APP)
    with serving([own_run], port=0) as address:
        tab.page.goto(address)
        for scripts in (False, True):
            frame = live_page(tab.page, scripts=scripts)
            expect(frame.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
            expect(frame.locator("p")).to_have_text("Zähler 7 /next /next" if scripts else "")
            if scripts:
                expect(frame.locator("img")).to_have_js_property("naturalWidth", 9)
            assert "Lora" in frame.locator("p").evaluate("() => [...document.fonts].map((one) => one.family).join()")
            frame.get_by_role("link").focus()
            tab.page.keyboard.press("Enter")
            expect(frame.locator("h1")).to_have_text("About")
            expect(frame.locator("img")).to_have_js_property("naturalWidth", 9)
    tab.take_problems()


def test_a_page_that_only_its_scripts_draw_says_so_while_they_are_off(tab, own_run):
    drawn = '<div id="root"></div><script>root.textContent = "Drawn"</script>'
    write(own_run / "trials/sloppy/shop/1/answer", {"index.html": drawn})
    with serving([own_run], port=0) as address:
        tab.page.goto(address)
        live_page(tab.page, scripts=False)
        expect(tab.page.get_by_text("Its scripts draw this page")).to_be_visible()
        expect(live_page(tab.page, scripts=True).locator("#root")).to_have_text("Drawn")


def test_markup_stays_text_wherever_it_is(tab, own_run):
    page, trial = tab.page, own_run / "trials/sloppy/shop/1"

    def in_manifest(run):
        run["suite"] = run["environment"]["browser"] = MARKUP
        run["tasks"][1].update(title=MARKUP, tags=[MARKUP])
        run["agents"][0]["config"]["model"] = MARKUP

    def in_grade(grade):
        grade["gates"] = [{"message": MARKUP, "actual": MARKUP}]
        grade["items"][0]["id"] = MARKUP
        grade["items"][0]["checks"][0].update(question=f"Asked {MARKUP}", answer=f"Because {MARKUP}")
        grade["items"][0]["checks"][0]["findings"][0].update(message=MARKUP, selector=MARKUP)

    edit_json(own_run / "run.json", in_manifest)
    edit_json(trial / "grade.json", in_grade)
    write(own_run, {"tasks/shop/instruction.md": MARKUP})
    write(trial, {"transcript.txt": f"\x1b[31m{MARKUP}\x1b[0m", "answer/index.html": MARKUP})
    opened = "trial?task=shop&agent=sloppy&mode=code"
    with serving([own_run], port=0) as address:
        page.goto(address)
        for place, where, text in (
            ("leaderboard", "h1", MARKUP),
            ("gallery?q=planted", ".trial-card strong", MARKUP),
            ("matrix?q=planted", "tbody strong", MARKUP),
            (opened, ".finding .message", MARKUP),
            (opened, ".question", f"Asked {MARKUP}"),
            (opened, ".question + .said", f"Because {MARKUP}"),
            (opened, "[aria-label=Answer] .listing", MARKUP),
            (f"{opened}&tab=transcript", ".text", MARKUP),
            (f"{opened}&tab=task", ".prose", MARKUP),
        ):
            go(page, place)
            expect(page.locator(where).first).to_have_text(text)
            assert page.locator("#planted").count() == 0
    assert tab.take_problems() == []


def test_an_unfinished_run_and_damaged_trials_are_shown_as_such(tab, own_run, tmp_path):
    page, trials = tab.page, own_run / "trials/sloppy"
    shutil.rmtree(trials / "sale/1")
    write(trials, {"sale/2/trial.json": '{"format": 1, "agent"', "shop/1/grade.json": '{"items": 3}'})
    edit_json(trials / "shop/2/trial.json", lambda one: one.update(status="error", score=None, reason="No quota"))
    for picture in (own_run / "pictures").iterdir():
        picture.write_bytes(b"gone")
    page.goto(export_site([own_run], tmp_path / "site").as_uri())
    expect(page.locator(".notice")).to_contain_text(["unfinished: 1 of 12", "1 trial ended in an error", "Damaged"])
    expect(page.locator("a.standing", has_text="sloppy")).to_contain_text("provisional · 1 error")
    go(page, "gallery?agent=sloppy")
    expect(page.locator(".thumbnail")).to_have_text(["Not run yet", "Damaged", "No picture", "Error"])
    for task, repeat, words in (
        ("sale", 1, "has not got this far"),
        ("sale", 2, "files are damaged"),
        ("shop", 1, "grade.json is damaged"),
        ("shop", 2, "No quota"),
    ):
        go(page, f"trial?task={task}&agent=sloppy&repeat={repeat}&mode=screenshots")
        expect(page.locator(".panel .notice")).to_contain_text(words)
    assert [one for one in tab.take_problems() if "ERR_FILE_NOT_FOUND" not in one] == []


@pytest.mark.parametrize("admitted", [True, False])
def test_a_judges_ratings_are_shown_only_if_it_is_admitted(tab, own_run, admitted):
    judge = {"name": "openai:scripted", "snapshot": "sha256:1", "admitted": admitted}
    edit_json(own_run / "run.json", lambda run: run.update(judge=judge))
    write(
        own_run, {"pairwise.jsonl": '{"task": "shop", "a": "careful", "b": "sloppy", "winner": "a", "by": "sha256:1"}'}
    )
    with serving([own_run], port=0) as address:
        tab.page.goto(address)
        expect(tab.page.get_by_text("openai:scripted, admitted" if admitted else "not admitted")).to_be_visible()
        assert tab.page.get_by_role("heading", name="Ratings from the judge").count() == admitted
