"""A finding names the element and the property, and its `fix` undoes the fault."""

import pytest
from support.comparisons import captures_of
from support.pages import source_of

from trueup.metrics.fidelity import fidelity
from trueup.vision.screenshot import see

STYLE = "<!doctype html><style>body { margin: 0; font: 18px/1.5 Inter; color: #22282e } h1, h2, p { margin: 0 0 12px }"
ROWS = f"""{STYLE} div {{ height: 57px; border-bottom: 1px solid #889; padding: 0 40px; display: flex; gap: 80px;
align-items: center }} b {{ background: #2f6b3a; color: #fff; padding: 4px 16px }}</style>""" + "".join(
    f"<div><span>Bed {number}</span><span>Water at dusk</span><b>Done</b></div>" for number in range(1, 9)
)
JOBS = f"""{STYLE} main {{ display: grid; grid-template-columns: 1fr 1fr; gap: 24px; padding: 24px }}
.group {{ display: contents }} h1 {{ padding: 24px 24px 0 }} section {{ padding: 24px; background: #e6efe0 }}</style>
<h1>Jobs for the year</h1><main><div class=group>
<section id=beans><h2>Sow the beans</h2><p>Push each seed into warm soil.</p></section>
<section id=carrots><h2>Thin the carrots</h2><p>Leave two fingers of room.</p></section></div>
<div class=group id=summer><section id=nets><h2>Net the cabbages</h2><p>Pigeons find young leaves.</p></section>
<section id=heap><h2>Turn the compost</h2><p>Move the dry layer inwards.</p></section></div></main>"""
FIVE = """h1 { text-align: right } #beans h2 { font-size: 20px } #nets { background: #d97706 }
#heap p { color: #dc2626 } main { padding-top: 64px }"""


def styled(html, css):
    return source_of(f"{html}<style>{css}</style>")


@pytest.fixture(scope="module")
def scenes():
    sources = {
        "rows": styled(ROWS, ""),
        "rows lower": styled(ROWS, "body { padding-top: 58px }"),
        "jobs": styled(JOBS, ""),
        "jobs lower": styled(JOBS, "#summer section { margin-top: 40px }"),
        "five faults": styled(JOBS, FIVE),
    }
    return {name: capture.scene for name, capture in captures_of(sources).items()}


def test_like_rows_moved_by_one_row_are_one_finding(scenes):
    for design in (scenes["rows"], see(scenes["rows"].picture, scale=1)):
        (finding,) = fidelity(design, scenes["rows lower"]).findings
        assert (finding.selector, finding.fix) == ("body", "padding-top: 0px")
        assert finding.message == "is 58 px lower than in the design; its padding-top is 58 px"


def test_a_wrapper_with_no_box_is_not_blamed_for_its_children(scenes):
    (finding,) = fidelity(scenes["jobs"], scenes["jobs lower"]).findings
    assert (finding.selector, finding.count, finding.fix) == ("#nets, #heap", 2, "margin-top: 0px")
    assert finding.box.width == 752


def test_the_fixes_alone_bring_the_page_back(scenes):
    design, page, css = see(scenes["jobs"].picture, scale=1), scenes["five faults"], FIVE
    assert fidelity(design, page).score < 0.9
    for _ in range(2):
        css += "".join(
            f"{one.selector} {{ {one.fix} !important }}" for one in fidelity(design, page).findings if one.fix
        )
        page = captures_of({0: styled(JOBS, css)})[0].scene
    assert fidelity(design, page).score >= 0.99
