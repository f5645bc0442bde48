"""The work of planning a page grows no faster than the page. It is counted in calls, since tests are never timed."""

import cProfile

import pytest
from support.building import seen

from trueup.builder.planner import Planner

ICON = "<svg width=18 height=18><path d='M0 18L9 0L18 18z' fill='#c33'/></svg>"
ROW = "display:flex;gap:16px;align-items:center;margin:24px 40px"
PROSE = "Words that run on for more than one line, so that the paragraph has a width at which it wraps. " * 2
PARTS = {
    "icons": ("", f"<div style='{ROW}'>{ICON}<span>Item {{0}}</span><b style='flex:1'>Open</b>{ICON}{ICON}</div>"),
    "prose": ("", f"<p style='margin:24px 40px;width:500px'>{{0}}. {PROSE}</p>"),
    "links": ("", "<div style='margin:16px 40px'><p style='color:#15c'>Page {0}</p><p>About it</p><p>By us</p></div>"),
    "fields": ("", "<p style='margin:24px 40px 4px'>Name {0}</p><div style='margin:0 40px;width:300px;height:36px;"
               "border:1px solid #888'></div>"),
    "table": ("<table style='margin:40px;width:700px;border-collapse:collapse'>",
              "<tr style='border-bottom:1px solid #ccc;height:36px'><td>Ada {0}<td>Paris<td>Open<td>{0}.00"),
}  # fmt: skip
FEW, TIMES, SLACK = 12, 10, 1.25


def calls_to_plan(kind, count):
    start, part = PARTS[kind]
    scene = seen(start + "".join(map(part.format, range(count))))
    Planner([scene]).plan()  # Fonts load, and words are shaped, once for all.
    with cProfile.Profile() as profile:
        Planner([scene]).plan()
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize("kind", PARTS)
def test_ten_times_the_page_is_ten_times_the_work(kind):
    assert calls_to_plan(kind, FEW * TIMES) < SLACK * TIMES * calls_to_plan(kind, FEW)
