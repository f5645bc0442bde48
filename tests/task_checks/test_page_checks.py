"""The checks that read a page, each on one that should pass and one that should lose credit."""

import json

import numpy as np
import pytest
from support.pages import SMALL, source_of

from trueup.browser.loop import pool, run
from trueup.browser.settle import settle
from trueup.browser.source import Setup
from trueup.checks.evidence import Evidence
from trueup.checks.evidence_requests import EvidenceRequests
from trueup.checks.partial_credit import ramped
from trueup.checks.registry import find_check
from trueup.checks.runner import run_check
from trueup.core.capture import Capture
from trueup.core.errors import InputError
from trueup.core.verdict import Status
from trueup.storage.pictures import encode_png

GOOD = """<!doctype html><html lang=en><title>Sales</title><style>
:root { --ink: #102030; --brand: #16a34a; --track: #dddddd }
body { margin: 0; font: 16px Arial; color: var(--ink) }
h1 { margin: 0; height: 60px; font-size: 32px; color: var(--ink) }
#bar { position: absolute; left: 400px; top: 100px; width: 120px; height: 20px; background: var(--brand) }
#dial { position: absolute; left: 400px; top: 200px; width: 80px; height: 80px; border-radius: 50%;
  background: conic-gradient(var(--brand) 135deg, var(--track) 0) }
</style><h1 data-testid=title>Quarterly sales</h1>
<section aria-label=Notes style="width: 380px">
<p>It’s been a steady year for the harbour shop.<p>Prices include tax.</section>
<table><tr><th>Month<th>Tea<th>Cake<tr><td>Jan<td>$1,200<td>$600<tr><td>Feb<td>$900<td>$300</table>
<svg width=200 height=120 aria-hidden=true>
<rect width=200 height=120 fill=none /><rect x=150 width=12 height=12 fill=#2563eb />
<rect x=10 y=60 width=30 height=60 fill=#2563eb /><rect x=50 y=75 width=30 height=45 fill=#2563eb />
<rect x=10 y=30 width=30 height=30 fill=#f59e0b /><rect x=50 y=60 width=30 height=15 fill=#f59e0b /></svg>
<div id=bar data-testid=bar></div><div id=dial></div>"""
CHANGES = {
    "<html lang=en>": "<html style='background: #fffef8'>",
    "font-size: 32px": "font-size: 24px",
    "width: 120px; height: 20px; background: var(--brand)": "width: 60px; height: 20px; background: #16a34a",
    "135deg": "145deg",
    "Prices include tax.": "<button></button>",
    "$900": "$9,000",
    "y=60 width=30 height=15": "y=55 width=30 height=20",
    "#102030": "#701020",
}
PIXEL_CHECKS = ("fidelity", "ssim", "pixel-diff", "block-match")


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    """For each case: the check, its options, the bad page's score, and words of its findings."""
    folder = tmp_path_factory.mktemp("task")
    (folder / "sales.csv").write_text("\ufeffMonth;Tea;Cake\r\nJan;1200;600\r\nFeb;900;300\r\n\r\n", "utf-8")
    (folder / "boxes.json").write_text(json.dumps({"title": [0, 0, 800, 60], "bar": [400, 100, 120, 20]}))
    copy = {"notes": ["It's been a steady year for the harbour shop.", "Prices include tax."], "logo": "logo.png"}
    (folder / "copy.json").write_text(json.dumps(copy))
    styles = [{"role": "heading", "style": {"font-size": "32px"}}, {"css": "table", "count": 1}]
    regions = [{"text": "Quarterly", "box": [0, 0, 800, 60]}, {"region": "meter", "box": [400, 100, 120, 20]}]
    notes = {"role": "region", "name": "Notes"}
    return {
        "styles": ("elements", {"expect": styles}, 0.5, "font-size is 24px; expected 32px"),
        "tagged boxes": ("boxes", {"file": folder / "boxes.json"}, 0.5, "IoU 0.50"),
        "regions": ("boxes", {"elements": regions, "tolerance": 4}, 0.5, "meter"),
        "copy": ("content", {"file": folder / "copy.json", "within": notes}, 0.5, "Prices include tax"),
        "table": ("table-data", {"file": folder / "sales.csv"}, 0.5, '(row 2) lacks "900"'),
        "bars": ("chart-bars", {"file": folder / "sales.csv", "colors": ["#2563eb", "#f59e0b"]}, 0.75, "Feb, series 2"),
        "variables": ("css-variables", {}, 0, "#16a34a written into background"),
        "palette": ("palette", {"colors": ["#102030", "#16a34a"]}, 0.5, "does not use #102030"),
        "bar width": ("paint", {"color": "#16a34a", "region": [400, 100, 200, 20], "width": 120}, 0, "is 60"),
        "arc": ("paint", {"color": "#16a34a", "region": [400, 200, 80, 80], "angle": 135}, 0, "angle"),
        "ground": ("paint", {"color": "#fff", "region": [600, 400, 50, 50], "delta_e": 1}, 0, "is #fffef8"),
        "overlay": ("transparency", {"regions": [[600, 400, 100, 100]]}, 0, "alpha reaches 255"),
        "lighthouse": ("lighthouse-accessibility", {}, 0, "button-name"),
    }


def evidence_of(html, calls=(), files=None):
    async def work(tab):
        await tab.load()
        await settle(tab)
        ready = [(find_check(id), find_check(id).read_options(options)) for id, options, *_ in calls]
        evidence = Evidence.of(tab, {EvidenceRequests: EvidenceRequests(tuple(options for _, options in ready))})
        await evidence.collect([Capture, *(kind for check, _ in ready for kind in check.needs)])
        return evidence

    return run(pool().visit(source_of(html, files), Setup(SMALL), work, seconds=120))


def verdict_of(evidence, id, options):
    return run_check(find_check(id), evidence, find_check(id).read_options(options))


@pytest.fixture(scope="module")
def good(cases):
    return evidence_of(GOOD, cases.values())


@pytest.fixture(scope="module")
def bad(cases):
    html = GOOD
    for old, new in CHANGES.items():
        assert old in html
        html = html.replace(old, new)
    return evidence_of(html, cases.values())


@pytest.fixture(scope="module")
def design(good):
    return good.found[Capture].scene


def test_a_right_page_passes_and_each_fault_costs_its_share(cases, good, bad):
    for name, (id, options, score, words) in cases.items():
        passed, failed = verdict_of(good, id, options), verdict_of(bad, id, options)
        assert passed.status is Status.PASS, (name, passed)
        assert failed.score == pytest.approx(score), (name, failed)
        assert words in " ".join(finding.message for finding in failed.findings), (name, failed)


def test_bars_of_the_right_heights_must_also_stand_and_show(tmp_path):
    (tmp_path / "rain.csv").write_text("Month,Rain\nJan,101\nFeb,10.4\nMar,10.4\nApr,10.4\n")
    rounded = (101, 10, 10, 10)
    charts = {
        "right": ([(120 - height, height) for height in rounded], 1),
        "hanging": ([(0, height) for height in rounded], 0.75),
        "cut": ([(120 - 2 * height, 2 * height) for height in rounded], 0.75),
        "tiny": ([(120 - height / 10, height / 10) for height in rounded], 0),
    }
    html = "".join(
        f"<svg id={name} height=120>"
        + "".join(f"<rect x={40 * n} y={y} width=30 height={height} />" for n, (y, height) in enumerate(bars))
        + "</svg>"
        for name, (bars, _) in charts.items()
    )
    calls = [("chart-bars", {"file": tmp_path / "rain.csv", "bars": {"css": f"#{name} rect"}}) for name in charts]
    evidence = evidence_of(html, calls)
    assert [verdict_of(evidence, *call).score for call in calls] == [score for _, score in charts.values()]


def test_a_blank_page_earns_nothing(cases, design):
    blank = evidence_of("<!doctype html><html lang=en><title>Sales</title>", cases.values())
    calls = [*((id, options) for id, options, *_ in cases.values()), *((id, {"design": design}) for id in PIXEL_CHECKS)]
    assert {id: score for id, options in calls if (score := verdict_of(blank, id, options).score) != 0} == {}


def test_a_pasted_design_earns_nothing(design):
    pasted = evidence_of(
        "<body style='margin: 0'><img src=d.png style='display: block'>", files={"d.png": encode_png(design.picture)}
    )
    for id in (*PIXEL_CHECKS, "text-similarity"):
        assert verdict_of(pasted, id, {"design": design}).score == 0, id


@pytest.mark.parametrize("id", [*PIXEL_CHECKS, "text-similarity"])
def test_a_metric_passes_on_the_design_and_ramps_down_from_there(good, bad, design, id):
    ramp = {"max": 0, "zero": 0.5} if id == "pixel-diff" else {"min": 0.999, "zero": 0.2}
    assert verdict_of(good, id, {"design": design, **ramp}).score == 1
    assert 0 < verdict_of(bad, id, {"design": design, **ramp}).score < 1


def test_a_region_leaves_out_what_is_around_it(bad, design):
    assert verdict_of(bad, "pixel-diff", {"design": design, "max": 0, "region": [400, 100, 50, 20]}).score == 1
    assert verdict_of(bad, "pixel-diff", {"design": design, "max": 0, "region": [400, 100, 90, 20]}).score == 0
    with pytest.raises(InputError, match="outside the design"):
        verdict_of(bad, "ssim", {"design": design, "region": [900, 0, 10, 10]})


def test_clip_is_skipped_without_a_model(good, design, monkeypatch):
    monkeypatch.delenv("TRUEUP_CLIP", raising=False)
    assert verdict_of(good, "clip", {"design": design}).status is Status.SKIPPED


def test_the_frame_of_a_recording_is_the_one_at_that_time(good, design, tmp_path):
    av = pytest.importorskip("av")
    with av.open(str(tmp_path / "clip.mp4"), "w") as container:
        stream = container.add_stream("mpeg4", rate=2, width=800, height=600, bit_rate=8_000_000)
        for picture in (np.zeros_like(design.picture), design.picture, np.zeros_like(design.picture)):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, format="rgb24")))
        container.mux(stream.encode())
    frames = [{"recording": tmp_path / "clip.mp4", "time": time} for time in (0.4, 0.5, 1, 9)]
    assert [verdict_of(good, "recording-frame", options).score for options in frames[:3]] == [0, 1, 0]
    with pytest.raises(InputError, match="ends before 9 s"):
        verdict_of(good, "recording-frame", frames[3])


def test_credit_falls_in_a_line_either_way():
    assert [ramped("x", value, 0.8, 0.4).score for value in (0.9, 0.6, 0.3)] == pytest.approx([1, 0.5, 0])
    assert ramped("x", 0.085, 0.02, 0.15, lower_is_better=True).score == pytest.approx(0.5)
    with pytest.raises(InputError, match="below min"):
        ramped("x", 1, 0.8, 0.9)
