import sys

import numpy as np
import pytest
from support.pages import capture_html, text_of

from trueup.browser.loop import run
from trueup.core.errors import InputError, SystemFailure
from trueup.core.geometry import Viewport
from trueup.designs.formats import read_design
from trueup.designs.request import DesignRequest

av = pytest.importorskip("av")

NAMES = ["Harbour", "Meadow", "Quarry", "Lighthouse", "Orchard", "Windmill", "Glacier", "Vineyard"]
SCROLLS = [0, 0, 0, 15, 60, 140, 250, 300, 300, 300, 380, 490, 600, 600, 600, 520, 450, 450]
"""A frame each tenth of a second."""


def read(path, *frames):
    return run(read_design(path, DesignRequest(scale=1, frames=frames)))


@pytest.fixture(scope="module")
def screens():
    sections = "".join(
        f'<div style="height:150px"><h1 style="margin:0;padding:60px {20 + 25 * n}px 0">{name}</h1></div>'
        for n, name in enumerate(NAMES)
    )
    page = capture_html(f'<body style="margin:0;font-family:Arimo">{sections}', viewport=Viewport(480, 320))
    shown = [page.scene.picture[top : top + 320].copy() for top in SCROLLS]
    for screen in shown:
        screen[:30] = (20, 40, 120)  # A sticky header.
    return shown


def record(path, screens, container, codec):
    with av.open(str(path), "w", format=container) as file:
        stream = file.add_stream(codec, rate=10, width=480, height=320, bit_rate=900_000)
        for screen in screens:
            file.mux(stream.encode(av.VideoFrame.from_ndarray(screen, "rgb24")))
        file.mux(stream.encode())
    return path


@pytest.fixture(scope="module", params=[("mp4", "h264"), ("webm", "vp8")], ids=["mp4", "webm"])
def recording(request, screens, tmp_path_factory):
    return record(tmp_path_factory.mktemp("recording") / "tour", screens, *request.param)


def frame_of(scene, screens):
    return SCROLLS[int(np.argmin([np.abs(scene.picture.astype(int) - screen).mean() for screen in screens]))]


def test_with_no_moment_it_is_the_first_screen(recording):
    [scene] = read(recording)
    assert (text_of(scene), scene.scroll) == ("Harbour Meadow", 0)


def test_times_give_what_was_on_the_screen(recording, screens):
    scenes = read(recording, "1.3s", "850 ms", "0:00")
    assert [(scene.name, frame_of(scene, screens)) for scene in scenes] == [("1.3s", 600), ("850 ms", 300), ("0:00", 0)]


def test_scroll_positions_are_found_under_a_sticky_header_and_on_the_way_back(recording, screens):
    scenes = read(recording, "600px", "450px", "320px")
    assert [(scene.scroll, frame_of(scene, screens)) for scene in scenes] == [(600, 600), (450, 450), (300, 300)]
    assert "the nearest, at 300 px" in scenes[2].warnings[-1]


@pytest.mark.parametrize(
    ("moment", "cause"), [("9s", "1.8 s long"), ("900px", "600 px at most"), ("Home", "like 1.5s"), ("12", "like 1.5s")]
)
def test_a_moment_that_is_not_there_is_refused(recording, moment, cause):
    with pytest.raises(InputError, match=cause):
        read(recording, moment)


def test_a_cut_off_file_is_refused(recording, tmp_path):
    (tmp_path / "cut").write_bytes(recording.read_bytes()[:200])
    with pytest.raises(InputError, match="damaged"):
        read(tmp_path / "cut")


def test_a_missing_extra_is_a_one_line_hint(recording, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(SystemFailure, match=r'^.*pip install "av>=[\d.]+"$'):
        read(recording)
