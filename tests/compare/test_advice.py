"""A finding names the element and the property, and its `fix` undoes the fault."""

import re

import pytest
from support.comparisons import captures_of, unread
from support.pages import source_of

from trueup.core.color import Color
from trueup.metrics.delta_e import delta_e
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
PAINTED = f"""{STYLE} body {{ display: flex; gap: 30px; align-items: start }} #canvas {{ background: #fff }}
aside {{ width: 160px; height: 400px; padding: 16px; background: linear-gradient(#4e73df, #1a3aa0); color: #fff8 }}
#knob {{ height: 40px; background: #fff3 }} li {{ display: inline-block; margin: 4px; background: #111 }}
li a {{ display: inline-block; padding: 12px; background: #111; color: #fff }} ul {{ height: 110px; padding: 0 }}
#card {{ width: 300px; padding-top: 20px; background: #f2ead8; position: relative }} #card p {{ padding: 24px }}
#card::before {{ content: ""; position: absolute; inset: 0 0 auto; height: 20px; background: #7a5c44 }}
#card p {{ margin: 0; background: #00000005 }}</style><aside><p>Garden plans</p><div id=knob></div></aside>
<main><ul><li><a id=seeds>Seeds</a><li><a id=tools>Tools</a><li><a id=beds>Beds</a></ul>
<div id=card><p>What needs watering?</div></main>"""
SHEET = f"""{STYLE} main {{ width: 500px; height: 500px; margin: auto; padding: 40px; background: #fff }}
html {{ background: #fff }} footer {{ height: 200px; background: #dde }}
h1 {{ background: #111; color: #fff; width: 300px }}
#over {{ font-size: 72px; background: linear-gradient(90deg, #44f 130px, #fff 0) }}</style>
<main><h1>Seed list</h1><p id=over>Harvest</p></main><footer></footer>"""
FRAMED = f"""{STYLE} html {{ background: #555 }} #outer {{ margin: 20px 60px; padding: 50px 0; background: #fff }}
#inner {{ height: 200px; padding: 20px }}</style><div id=outer><div id=inner><h1>Seed list</h1></div></div>"""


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
        "painted": styled(PAINTED, ""),
        "repainted": styled(PAINTED, "aside { background: #16a34a } #tools, #card { background: #7c3aed }"),
        "one link lower": styled(PAINTED, "#seeds { margin-top: 40px }"),
        "framed": styled(FRAMED, ""),
        "framed green": styled(FRAMED, "#inner { background: #16a34a; padding-top: 50px }"),
        "sheet": styled(SHEET, ""),
        "sheet lower": styled(SHEET, "h1 { position: relative; top: 9px } #over { position: relative; top: 9px }"),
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


@pytest.fixture(scope="module")
def painted(scenes):
    return see(scenes["painted"].picture, scale=1)


@pytest.fixture(scope="module")
def repainted(scenes, painted):
    return {one.selector: one.fix for one in fidelity(painted, scenes["repainted"]).findings if one.fix}


def is_near(text, *colors):
    found = [Color.parse(one).rgb for one in re.findall(r"#\w{6}", text)]
    return len(found) == len(colors) and delta_e(found, [Color.parse(one).rgb for one in colors]).max() < 2


def test_a_gradient_is_brought_back(repainted):
    assert repainted["aside"].startswith("background: linear-gradient(180deg, ")
    assert is_near(repainted["aside"], "#4e73df", "#1a3aa0")


def test_a_background_is_read_where_its_own_paint_shows(repainted):
    assert is_near(repainted["#card"], "#f2ead8")


def test_only_what_paints_a_wrong_background_is_told_to_change(repainted):
    """Not the item behind the link, and nothing that is see-through."""
    assert repainted.keys() == {"aside", "#card", "#tools"}
    assert is_near(repainted["#tools"], "#111111")


def test_a_box_is_not_blamed_for_the_paint_of_one_inside_it(scenes):
    findings = fidelity(unread(scenes["framed"].picture), scenes["framed green"]).findings
    assert {one.selector for one in findings if one.fix == "background: #ffffff"} == {"#inner"}


def test_a_margin_that_lowers_a_whole_line_is_named(scenes, painted):
    first = fidelity(painted, scenes["one link lower"]).findings[0]
    assert (first.selector, first.fix) == ("#seeds", "margin-top: 0px")


def test_white_on_white_and_a_word_on_two_grounds_are_not_extra(scenes):
    findings = fidelity(unread(scenes["sheet"].picture), scenes["sheet lower"]).findings
    assert [one for one in findings if one.check == "extra"] == []


def test_the_fixes_alone_bring_the_page_back(scenes):
    design, page, css = see(scenes["jobs"].picture, scale=1), scenes["five faults"], FIVE
    assert fidelity(design, page).score < 0.9
    for _ in range(2):
        css += "".join(
            f"{one.selector} {{ {one.fix} !important }}" for one in fidelity(design, page).findings if one.fix
        )
        page = captures_of({0: styled(JOBS, css)})[0].scene
    assert fidelity(design, page).score >= 0.99
