"""`trueup build --model`, with a scripted model and a real browser."""

import pytest
from support.cli import trueup
from support.model_server import Calls, Http, ModelServer, in_turn
from support.tasks import write

from trueup.builder.model.site_score import SiteScore
from trueup.builder.model.versions import Keeper, Version
from trueup.builder.proofs import Proof
from trueup.core.finding import Finding, Severity

DESIGN = """<!doctype html><html lang="en"><title>Tools</title><meta name="viewport" content="width=device-width">
<style>body { margin: 24px; font: 18px Inter; color: #111827 } h1 { color: #14532d }</style>
<main><h1>Garden tools</h1><p>A spade that lasts for years and years.</p><p>Sharpened for free in spring.</p></main>"""
PHONE = ("--viewport", "390x400")


def page(html):
    return ("write", {"file_path": "index.html", "content": html})


def build(model, tmp_path, *arguments):
    result = trueup("build", *arguments, "--model", model.name, "--out", tmp_path / "out", *PHONE, "--json")
    written = tmp_path / "out/index.html"
    return result, written.read_text() if written.exists() else None


@pytest.fixture
def site(tmp_path):
    return write(tmp_path / "site", {"index.html": DESIGN, ".env": "TOKEN=hunter2"})


def test_a_better_version_is_kept_though_the_model_goes_on_to_spoil_it_and_then_fails(site, tmp_path):
    script = in_turn(
        Calls(page(DESIGN), ("compare", {}), ("look", {})), Calls(page("<h1>Oops</h1>")), "Done.", Http(500)
    )
    with ModelServer(script) as model:
        result, html = build(model, tmp_path, site, "--rounds", "0")
    work = result.json["model"]
    assert html == DESIGN and result.json["score"] >= max(work["start"], 0.999)
    assert (result.status, work["stop"]) == (3, "error") and "An earlier one was written" in result.err
    assert [len(asked.images) for asked in model.asked[:2]] == [1, 2]
    assert "Fidelity 1.0000" in model.asked[1].text and "will not be kept" in model.asked[3].text
    assert "compare {}" in (tmp_path / "out/trueup-report/transcript.txt").read_text()


def test_a_change_is_made_to_a_sites_own_files_and_the_tools_stay_inside(site, tmp_path):
    edit = ("edit", {"file_path": "index.html", "old_string": "#14532d", "new_string": "#991b1b"})
    prying = [
        ("read", {"file_path": ".env"}),
        ("read", {"file_path": str(site / ".env")}),
        ("view", {"file_path": "../a.png"}),
    ]
    with ModelServer(in_turn(Calls(*prying, edit), "It is red.")) as model:
        result, html = build(model, tmp_path, site, "--instruct", "Make the heading red")
    assert (result.status, html) == (0, DESIGN.replace("#14532d", "#991b1b"))
    assert "Make the heading red" in model.asked[0].text
    assert "hunter2" not in model.asked[1].text and model.asked[1].text.count("outside the workspace") == 2


def test_a_change_that_guts_the_page_is_not_made(site, tmp_path):
    gutted = DESIGN[: DESIGN.index("<main>")] + "<main><h1>Hello there</h1></main>"
    with ModelServer(in_turn(Calls(page(gutted)), "Done.")) as model:
        result, html = build(model, tmp_path, site, "--instruct", "Make the heading red")
    assert (result.status, html, result.json["model"]["changed"]) == (1, DESIGN, False)


def test_a_page_is_built_from_a_brief_alone(tmp_path):
    with ModelServer(in_turn("Nothing to do.", Calls(page(DESIGN)), "Built.")) as model:
        result, html = build(model, tmp_path, "--brief", "A page that sells garden tools.")
    assert (result.status, html, result.json["score"]) == (0, DESIGN, None)
    assert "sells garden tools" in model.asked[0].text and "there is no index.html" in model.asked[1].text


def test_with_no_page_from_a_brief_nothing_is_written(tmp_path):
    with ModelServer(lambda asked: Http(401)) as model:
        result, _ = build(model, tmp_path, "--brief", "A page that sells garden tools.")
    assert result.status == 3 and "HTTP 401" in result.err and not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["a.png", "--instruct", "Red"], "--instruct needs a model"),
        ([], "No design was given"),
        (["--model", "openai:m"], "add --brief"),
        (["--model", "openai:m", "--instruct", " "], "--instruct is empty"),
        (["--model", "openai:m", "--instruct", "A shop", "--stack", "react"], "plain HTML"),
    ],
)
def test_options_that_do_not_go_together_are_refused(tmp_path, arguments, words):
    result = trueup("build", *arguments, "--out", tmp_path / "out")
    assert result.status == 2 and words in result.err


@pytest.mark.parametrize(
    ("score", "faults", "is_kept"),
    [
        (0.81, [], True),
        (0.7999, [], False),
        (0.99, [Finding("spills", "horizontal-scroll", Severity.SEVERE)], False),
        (0.99, [Finding("is hidden", "hidden-text", Severity.MINOR)], False),
        (0.99, [Finding("is small", "small-text", Severity.MINOR)], True),
    ],
)
def test_no_version_below_the_start_is_kept(score, faults, is_kept):
    def version(score, faults=()):
        return Version({}, SiteScore((Proof("index.html", None, (), score=score),), tuple(faults)))

    keeper, offered = Keeper(version(0.8), "match"), version(score, faults)
    keeper.offer(offered)
    assert (keeper.kept is offered) is is_kept
