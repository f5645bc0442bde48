import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Origin, Run, Scene, Text, TextStyle
from trueup.metrics.region_overlap import region_overlap


def text(*box):
    return Node(Kind.TEXT, Box(*box), text=Text((Run("words", TextStyle(16)),), ()))


def scene(*nodes, zoom=1):
    nodes = [Node(n.kind, n.box.scaled(zoom), role=n.role, text=n.text, selector=n.selector) for n in nodes]
    picture = np.zeros((round(800 * zoom), round(1000 * zoom), 3), np.uint8)
    return Scene(picture, 1, Node(Kind.GROUP, Box(0, 0, 1000, 800), tuple(nodes)), Origin.SKETCH)


IMAGE = Node(Kind.IMAGE, Box(50, 50, 400, 300), selector="img")
BUTTON = Node(Kind.SURFACE, Box(550, 300, 160, 50), role="button", selector="button")
WORDS, FOOT = text(550, 50, 400, 120), text(50, 700, 300, 30)
SKETCH = scene(IMAGE, BUTTON, WORDS, FOOT)


@pytest.mark.parametrize("zoom", [1, 1.44])
def test_the_same_layout_scores_one_at_any_width(zoom):
    assert region_overlap(SKETCH, scene(IMAGE, BUTTON, WORDS, FOOT, zoom=zoom)) == (1, [])


def test_text_may_be_split_into_other_blocks():
    assert region_overlap(SKETCH, scene(IMAGE, BUTTON, FOOT, text(550, 50, 400, 50), text(550, 115, 400, 55)))[0] == 1


@pytest.mark.parametrize("nodes", [[], [Node(Kind.IMAGE, Box(0, 0, 1000, 800))], [IMAGE]])
def test_a_blank_or_pasted_page_earns_nothing(nodes):
    assert region_overlap(SKETCH, scene(*nodes))[0] == 0


def test_a_word_on_a_pasted_page_does_not_save_it():
    assert region_overlap(SKETCH, scene(Node(Kind.IMAGE, Box(0, 0, 1000, 800)), text(0, 780, 30, 16)))[0] < 0.02


def test_a_wall_of_text_or_a_mirrored_layout_earns_little():
    assert region_overlap(SKETCH, scene(text(0, 0, 1000, 800)))[0] < 0.25
    mirrored = scene(Node(Kind.IMAGE, Box(550, 50, 400, 300)), text(50, 50, 400, 120), text(650, 700, 300, 30))
    assert region_overlap(SKETCH, mirrored)[0] < 0.1


def test_findings_name_what_is_missing_and_what_is_out_of_place():
    moved = Node(Kind.IMAGE, IMAGE.box.moved(0, 110), selector="img")
    _, findings = region_overlap(SKETCH, scene(moved, WORDS, FOOT))
    assert {(finding.selector, finding.message) for finding in findings} == {
        (None, "missing: button at (550, 300), 160x50 px of the sketch"),
        ("img", "is at (50, 160), 400x300 px; the sketch has this image at (50, 50), 400x300 px"),
    }


BOXES = st.tuples(st.integers(0, 900), st.integers(0, 700), st.integers(1, 500), st.integers(1, 500))
NODES = st.lists(BOXES.map(lambda box: text(*box)) | BOXES.map(lambda box: Node(Kind.IMAGE, Box(*box))), max_size=6)


@given(NODES, NODES)
def test_costs_add_up_to_what_is_lost(drawn, built):
    score, findings = region_overlap(scene(*drawn), scene(*built))
    assert 0 <= score <= 1
    assert score + sum(finding.cost for finding in findings) == pytest.approx(1)
