"""Marks that read as something else, on pictures that are drawn here."""

import cv2
import numpy as np
import pytest

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Gradient, Kind, Node
from trueup.vision.controls.knobs import find_switches
from trueup.vision.ink import InkLine, InkWord, OcrGlyph
from trueup.vision.spelling.candidates import lost_spaces
from trueup.vision.spelling.lexicon import Lexicon
from trueup.vision.surfaces.dashes import with_dashes
from trueup.vision.text.lettering import drawn_lines


def blank():
    return np.full((200, 300, 3), 255, np.uint8)


def line(text, x=20, width=24, size=30, ink=0):
    word = InkWord(text, x, 20, np.ones((26, width + 2)), np.full(3, ink, np.float32), np.full(3, 255, np.float32), 1)
    return InkLine([word], 45, size)


@pytest.mark.parametrize(
    ("read", "at", "odds", "wanted"),
    [
        ("dreamjob", 5, 0.2, ["dream job"]),
        ("5000+Jobs", 5, 0.07, ["5000+ Jobs"]),
        ("UIDesigner", 2, 0.1, ["UI Designer"]),
        ("dreamjob", 5, 0, []),
        ("something", 4, 0.2, []),
        ("10,000", 3, 0.2, []),
    ],
)
def test_a_half_seen_space_is_offered_only_between_two_words(read, at, odds, wanted):
    glyphs = [OcrGlyph(char, index, 1, odds if index == at else 0) for index, char in enumerate(read)]
    assert list(lost_spaces(read, glyphs, Lexicon([], "en"))) == wanted


def test_a_lone_square_q_is_an_icon_but_not_in_an_index():
    magnifier = line("Q")
    assert drawn_lines(blank(), [magnifier, line("Search", 60, 90)], {}, []) == [magnifier]
    assert drawn_lines(blank(), [magnifier, line("R", 60)], {}, []) == []


def test_a_letter_in_two_colours_is_a_logo():
    picture, letter = blank(), line("D")
    picture[21:45, 30:45] = 0
    assert drawn_lines(picture, [letter], {}, []) == []
    picture[28:38, 21:30] = 0, 220, 230
    assert drawn_lines(picture, [letter], {}, []) == [letter]


def test_writing_in_a_photo_stays_there_unless_the_page_sets_other_words_so():
    sign, caption, other = line("Mobil", ink=40), line("SOCCER", 80, ink=250), line("EARTH", 140, ink=250)
    errors, photo = {sign: 0.7, caption: 0.7, other: 0.05}, Node(Kind.IMAGE, Box(0, 0, 300, 200))
    assert drawn_lines(blank(), [sign, caption, other], errors, [photo]) == [sign]


def test_a_dashed_border_is_found_and_a_plain_edge_has_none():
    picture, box = blank(), Box(40, 40, 200, 100)
    picture[box.slices()] = 245
    surface = Node(Kind.SURFACE, box, fill=Color(245, 245, 245))
    assert with_dashes(surface, picture, 1) == surface
    along = np.indices(picture.shape[:2]).sum(axis=0) % 16 < 9
    along[box.grown(-2).slices()] = False
    picture[box.slices()][along[box.slices()]] = 70, 60, 220
    border = with_dashes(surface, picture, 1).border
    assert (border.style, border.widths, border.color) == ("dashed", (2, 2, 2, 2), Color(70, 60, 220))


def test_a_switch_whose_track_is_a_gradient_is_one_control():
    picture, pill = blank(), np.zeros((200, 300), np.uint8)
    cv2.line(pill, (52, 52), (76, 52), 1, 23)
    shade = np.clip((np.indices(pill.shape)[1] - 40) / 48, 0, 1)[..., None]
    picture[pill > 0] = ((1 - shade) * (55, 150, 220) + shade * (65, 215, 140))[pill > 0]
    cv2.circle(picture, (52, 52), 9, (35, 40, 65), -1)
    pieces = [Node(Kind.SURFACE, Box(40, 40, 24, 24)), Node(Kind.SURFACE, Box(61, 40, 27, 24))]
    (switch,) = find_switches(pieces, picture, 1)
    assert (switch.box, switch.checked, type(switch.fill)) == (Box(40, 40, 48, 24), False, Gradient)
