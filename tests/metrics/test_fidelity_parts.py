"""The small parts of fidelity, without a browser."""

import cv2
import numpy as np
import pytest

from trueup.core.geometry import Box
from trueup.metrics.fidelity.drift import Drift
from trueup.metrics.fidelity.parts import Fault
from trueup.metrics.fidelity.softness import softened, softness
from trueup.metrics.fidelity.text_lines import text_lines
from trueup.metrics.pictures import is_same, largest_channel


def written(*baselines):
    grey = np.full((400, 400), 255, np.uint8)
    for y in baselines:
        cv2.putText(grey, "Morning ferry to the north pier", (20, y), cv2.FONT_HERSHEY_SIMPLEX, 0.6, 0, 1, cv2.LINE_AA)
    return grey


def test_a_fault_is_never_blamed_on_its_own_effect():
    picture, card, word = (Fault("missing", name) for name in ("picture", "card", "word"))
    card.blame(picture)
    word.blame(card)
    card.blame(word)
    card.blame(card)
    picture.blame(word)
    assert [fault.cause and fault.cause.message for fault in (picture, card, word)] == [None, "picture", "card"]


def test_lines_far_apart_are_each_found_as_they_are_alone():
    baselines = range(20, 400, 45)
    alone = [line for y in baselines for line in text_lines(written(y))]
    assert len(alone) == len(baselines)
    assert text_lines(written(*baselines)) == alone
    assert text_lines(written(*baselines), [Box(0, 0, 400, 400)]) == []


def test_only_a_blurred_picture_is_soft():
    picture = cv2.cvtColor(written(50, 100), cv2.COLOR_GRAY2RGB)
    assert softness(picture) == 0
    assert softness(softened(picture, 1.5)) > 0.6


def test_one_anchor_that_has_moved_is_not_lost_among_still_ones():
    drift = Drift([(Box(0, 0, 10, 10), (0.2, 0)), (Box(0, 500, 10, 10), (0, 8))])
    assert (drift.at(Box(0, 20, 10, 10)), drift.at(Box(0, 480, 10, 10))) == ((0, 0), (0, 8))
    assert Drift(()).near(Box(0, 0, 1, 1)) == [(0, 0)]


@pytest.mark.parametrize("window", [np.s_[:], np.s_[::7], np.s_[3:9, 2:5], np.s_[:0], np.s_[7:8, 4:5], np.s_[8:]])
def test_the_quick_forms_agree_with_numpy(window):
    first = np.random.default_rng(0).integers(0, 256, (20, 30, 3), np.uint8)
    second = first.copy()
    second[7, 4, 2] ^= 1
    assert is_same(first[window], second[window]) == np.array_equal(first[window], second[window])
    assert not is_same(first[window], first[window][:, 1:])
    assert np.array_equal(largest_channel(first[window]), first[window].max(axis=2))
