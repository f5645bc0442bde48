"""Motion is read from frames that are drawn here, so its true values are known."""

import cv2
import numpy as np
import pytest

from trueup.core.geometry import Box
from trueup.designs.recording.events import find_events
from trueup.designs.recording.footage import THUMBNAIL_WIDTH, Footage, Still
from trueup.designs.recording.scroll_offsets import offsets
from trueup.designs.recording.timing import fit_timing
from trueup.designs.recording.tracker import ScrollFrame, Tracker

FPS, WIDTH, HEIGHT = 20, THUMBNAIL_WIDTH, 240


def labelled(text, color, width=WIDTH, height=HEIGHT):
    picture = np.full((height, width, 3), color, np.uint8)
    return cv2.putText(picture, text, (12, height // 2), cv2.FONT_HERSHEY_SIMPLEX, 0.8, (20, 20, 20), 2)


def footage(draw, seconds):
    stills = []
    for number in range(round(seconds * FPS)):
        time, picture = number / FPS, draw(number / FPS)
        if stills and (stills[-1].thumbnail == picture).all():
            stills[-1].last = time
        else:
            stills.append(Still(number, time, time, 0, picture))
    return Footage("film", WIDTH, HEIGHT, stills, lambda wanted: [still.thumbnail for still in wanted])


def share(time, start, seconds):
    return min(1, max(0, (time - start) / seconds))


@pytest.mark.parametrize(
    ("easing", "x1", "x2"), [("ease-in", 0.42, 1), ("ease-out", 0, 0.58), ("ease-in-out", 0.42, 0.58)]
)
@pytest.mark.parametrize("milliseconds", [250, 600])
def test_the_duration_and_easing_are_found_between_frames(easing, x1, x2, milliseconds):
    t = np.linspace(0, 1, 500)
    x, y = 3 * (1 - t) ** 2 * t * x1 + 3 * (1 - t) * t**2 * x2 + t**3, 3 * (1 - t) * t**2 + t**3
    times = np.arange(1, 1.06 + milliseconds / 1000, 1 / 30)
    timing = fit_timing(times, np.interp((times - 1.013) * 1000 / milliseconds, x, y))
    assert (timing.milliseconds, timing.easing) == (milliseconds, easing)


@pytest.mark.parametrize("side", ["left", "right"])
def test_a_drawer_has_its_side_width_time_and_dimming(side):
    def draw(time):
        progress = share(time, 0.5, 0.4)
        picture = (labelled("Home", 240) * (1 - 0.4 * progress)).astype(np.uint8)
        picture[:, : round(120 * progress)] = 255
        return picture if side == "left" else picture[:, ::-1].copy()

    [drawer] = find_events(footage(draw, 1.5)).drawers
    assert (drawer.side, drawer.box.width, drawer.timing.milliseconds) == (side, 120, 400)
    assert drawer.dim == pytest.approx(0.4, abs=0.02)


@pytest.mark.parametrize("effect", ["left", "fade"])
def test_a_carousel_has_its_slides_effect_and_interval(effect):
    slides = [
        labelled(*one, height=120) for one in (("One", (250, 200, 150)), ("Two", 200), ("Three", (150, 200, 250)))
    ]

    def draw(time):
        at, progress = int(time // 2), share(time % 2, 1, 0.5)
        old, new, picture = slides[at], slides[(at + 1) % 3], labelled("", 255)
        moved = np.hstack([old, new])[:, round(WIDTH * progress) :][:, :WIDTH]
        picture[40:160] = moved if effect == "left" else cv2.addWeighted(old, 1 - progress, new, progress, 0)
        return picture

    events = find_events(footage(draw, 6))
    [carousel] = events.carousels
    assert (carousel.effect, len(carousel.slides), carousel.timing.milliseconds) == (effect, 2, 500)
    assert (carousel.interval, events.hovers, events.unknown) == (pytest.approx(2, abs=0.05), [], [])


def test_a_hovered_card_in_line_with_a_banner_is_no_drawer_and_hides_no_later_hover():
    def draw(time):
        picture = labelled("", 250)
        picture[10:120, 40:320] = 200
        picture[130:230, 40:140] = 60 if 0.5 <= time < 1 else 235
        picture[130:230, 220:320] = 60 if 1 <= time < 1.5 else 235
        return picture

    events = find_events(footage(draw, 2))
    assert ([box.x for box, _ in events.hovers], events.drawers) == ([40, 220], [])


def test_one_label_that_moves_up_is_no_scroll():
    page = np.vstack([labelled(word, 255, height=60) for word in ("Top", "Stays here", "And here", "Label", "")])[
        ..., 0
    ]
    lifted = page.copy()
    lifted[180:230] = page[190:240]
    assert [offset for _, offset in offsets(enumerate([page[:240], lifted[:240]]))] == [0, 0]
    assert [offset for _, offset in offsets(enumerate([page[:240], page[10:250]]))] == [0, 10]


def test_a_thing_is_followed_as_it_turns_grows_moves_and_fades():
    page, box = labelled("", 255), Box(120, 90, 120, 60)
    page[box.slices()] = labelled("Sale", (230, 120, 40), 120, 60)
    frames = []
    for step in range(6):
        warp = cv2.getRotationMatrix2D(box.center, -4 * step, 1 + 0.04 * step)
        warp[0, 2] += 6 * step
        moved = cv2.warpAffine(page, warp, (WIDTH, HEIGHT), borderValue=(255, 255, 255))
        frames.append(ScrollFrame(100 * step, 0, (255 - (255 - moved) * (1 - 0.1 * step)).astype(np.uint8)))
    tracker = Tracker(page, frames)
    last = tracker.follow(box)[-1]
    assert (last.scroll, last.pose.x, last.pose.y, last.pose.degrees) == pytest.approx((500, 30, 0, 20), abs=1)
    assert (last.pose.scale, last.opacity) == pytest.approx((1.2, 0.5), abs=0.04)
    assert not tracker.is_still(box)
    assert tracker.is_still(Box(10, 10, 60, 40))
