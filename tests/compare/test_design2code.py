import csv
import difflib

import numpy as np
import onnx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.cli import trueup

from trueup.browser.design2code_tints import cleaned_candidate
from trueup.core.geometry import Box
from trueup.metrics.design2code import SequenceMatcher, TextBlock, design2code_scores

PAGE = """<html><body style='font-size:40px'><h1>Harbour timetable</h1>
<p style='color:{}'>Leaves from the north pier</p>{}</body></html>"""
shares = st.floats(0.01, 0.5)
blocks = st.lists(
    st.builds(
        TextBlock,
        st.text("abc ", min_size=1, max_size=12),
        st.builds(Box, shares, shares, shares, shares),
        st.just((9, 9, 9)),
    ),
    min_size=1,
    max_size=6,
)


@given(st.text("abcde ", max_size=400), st.text("abcde ", max_size=400))
def test_the_fast_ratio_is_difflibs(first, second):
    assert SequenceMatcher(None, first, second).ratio() == difflib.SequenceMatcher(None, first, second).ratio()


@given(blocks, blocks)
def test_scores_lie_between_0_and_1(candidate, reference):
    assert all(0 <= score <= 1 for score in design2code_scores(candidate, reference).values())


def test_a_worked_example_joins_neighbours_and_charges_the_rest():
    black = (0, 0, 0)
    reference = [
        TextBlock("north pier", Box(0.1, 0.1, 0.2, 0.1), black),
        TextBlock("xyz", Box(0, 0.8, 0.1, 0.1), black),
    ]
    candidate = [TextBlock("north", Box(0.1, 0.3, 0.1, 0.1), black), TextBlock("pier", Box(0.2, 0.3, 0.1, 0.1), black)]
    assert design2code_scores(candidate, reference) == pytest.approx(
        {"block_match": 0.8, "text": 1, "position": 0.8, "color": 1}
    )


def test_a_candidate_keeps_fifty_copies_of_an_element():
    assert cleaned_candidate("<i>a</i>" * 60 + "<i>b</i>").count("<i>") == 51


@pytest.fixture
def tiny_clip(tmp_path):
    """An encoder with CLIP's input and output, whose embedding is the picture's mean colour."""
    ends = [
        [onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)]
        for name, shape in (("pixel_values", [1, 3, 224, 224]), ("image_embeds", [1, 3]))
    ]
    mean = onnx.helper.make_node("ReduceMean", ["pixel_values"], ["image_embeds"], axes=[2, 3], keepdims=0)
    model = onnx.helper.make_model(
        onnx.helper.make_graph([mean], "tiny", *ends), opset_imports=[onnx.helper.make_opsetid("", 13)], ir_version=8
    )
    (tmp_path / "clip").mkdir()
    onnx.save(model, tmp_path / "clip" / "vision_model.onnx")
    return tmp_path / "clip"


def test_two_folders_give_a_row_a_page_and_the_means(tmp_path, tiny_clip):
    for side in ("reference", "candidate"):
        (tmp_path / side).mkdir()
        (tmp_path / side / "=same.html").write_text(PAGE.format("#000", ""))
    for name in ("changed", "absent"):
        (tmp_path / "reference" / f"{name}.html").write_text(PAGE.format("#000", ""))
    (tmp_path / "candidate" / "changed.html").write_text(PAGE.format("#fff", "<style>body{background:#c00}</style>"))
    folders = tmp_path / "reference", tmp_path / "candidate"
    found = trueup("compare", "--design2code", *folders, "--json", "--out", tmp_path / "out", "--clip", tiny_clip).json
    same, absent, changed = found["pages"]
    assert list(same.values())[1:] == pytest.approx([1] * 5)
    assert list(absent.values())[1:] == [0] * 5
    assert (changed["text"], round(changed["color"], 1), changed["clip"] < 0.9) == (1, 0.5, True)
    assert found["metrics"]["color"] == pytest.approx(np.mean([page["color"] for page in found["pages"]]))
    assert found["contract_details"]["name"] == "design2code"
    with (tmp_path / "out" / "design2code.csv").open() as table:
        assert [row[0] for row in csv.reader(table)] == ["page", "'=same", "absent", "changed", "mean"]
