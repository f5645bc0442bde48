"""What a build keeps from one step for the next must be what it would have made again."""

import pytest
from support.building import seen

from trueup.browser.loop import run
from trueup.builder.emit import html
from trueup.builder.loop import make_site
from trueup.builder.planner import Planner
from trueup.builder.refinement import PROBE
from trueup.builder.review import audit_widths

WORDS = "Words that run on for more than one line, so that the paragraph has a width at which it wraps. " * 2


@pytest.fixture(scope="module")
def design():
    return seen(
        f"<div style='margin:40px'><h1>Join us</h1><p style='width:500px;margin:24px 0'>{WORDS}</p><p>Name</p>"
        "<div style='width:300px;height:36px;border:1px solid #888'></div><p style='color:#ddd'>Hard to read</p></div>"
    )


def test_a_later_plan_is_that_of_a_new_planner(design):
    planner = Planner([design])
    first = html.emit(planner.plan())
    assert html.emit(planner.plan()) == first

    planner.corrections.pinned |= set(planner.keys.values())
    pinned = html.emit(planner.plan())
    assert pinned != first
    assert pinned == html.emit(Planner([design], corrections=planner.corrections).plan())


def test_the_keys_name_the_paragraphs_of_the_last_plan(design):
    planner = Planner([design])
    planner.plan()
    body = planner.plan().pages[0].body
    assert set(body.block.paragraphs()) == set(planner.keys)


def test_the_phone_audit_of_the_kept_round_is_that_of_the_written_page(design):
    made = run(make_site([design], build=True))
    kept = [proof for proof in made.proofs if not proof.design]
    again = run(audit_widths(made.files, "index.html"))
    assert any(PROBE in element.attributes for element in kept[0].capture.elements)
    assert "contrast" in {finding.check for finding in kept[0].findings}
    assert [proof.findings for proof in kept] == [proof.findings for proof in again]
