import json
import subprocess
import sys

import numpy as np
import pytest
from support.cli import trueup
from support.pages import capture_html

import trueup as api
from trueup.browser.loop import pool, run
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import Viewport
from trueup.storage.pictures import encode_png

PAGE = """<!doctype html><body style="margin:0;font:18px/28px Inter;color:#222">
<header style="padding:24px;background:#123c69;color:#fff">Harbour timetable</header>
<div class=card style="width:300px;margin:24px;padding:24px;background:#fde68a">
<h1 style="font-size:30px;margin:0">Morning ferry</h1>
<p>Leaves from the north pier</p></div><p id=clock style="margin:24px">Updated after breakfast</p>"""
SCREEN = Viewport(1024, 400)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compare")
    (folder / "design.png").write_bytes(encode_png(capture_html(PAGE, viewport=SCREEN).scene.picture))
    (folder / "same.html").write_text(PAGE)
    (folder / "other.html").write_text(
        PAGE.replace("Updated after breakfast", "&lt;img src=x onerror=alert(1)&gt;&lt;/script&gt;")
    )
    return folder


def test_json_has_the_promised_fields(files):
    result = trueup("compare", files / "design.png", files / "same.html", "--json")
    found = result.json
    assert (result.status, found["format"], found["findings"]) == (0, 1, [])
    assert found["score"] >= 0.99
    assert found["metrics"].keys() >= {"ssim", "pixel_diff", "block_match", "text", "position", "color", "clip"}
    assert (found["metrics"]["ssim"], found["metrics"]["clip"]) == (1, None)
    assert "--clip" in found["not_measured"]["clip"]
    assert found["viewports"][0]["viewport"] == "1024x400"
    assert found["contract"].startswith("sha256:")


def test_min_sets_the_exit_status_and_ignore_lifts_it(files):
    arguments = ("compare", files / "design.png", files / "other.html", "--min", "0.97")
    under = trueup(*arguments)
    assert under.status == 1
    assert "Updated after breakfast" in under.out
    assert trueup(*arguments, "--ignore", "#clock").status == 0
    assert trueup(*arguments, "--ignore", "0,250,1024,150").status == 0


def test_the_report_stands_alone_and_keeps_markup_as_text(files, tmp_path):
    report = api.compare(files / "design.png", files / "other.html", out=tmp_path / "out").report

    async def work(tab):
        await tab.load()
        await tab.page.click(".finding")
        marks = await tab.page.locator(".mark").count()
        modes = []
        for mode in ("Slider", "Difference"):
            await tab.page.get_by_role("button", name=mode).click()
            modes.append(await tab.page.locator(".stage img").evaluate_all("all => all.map(one => one.alt)"))
        return marks, modes, await tab.page.inner_text(".findings"), len(tab.traffic.requests), tab.traffic.console

    marks, modes, text, requests, console = run(pool().visit(PageSource.locate(report), Setup(), work))
    assert (marks, requests, console) == (2, 1, [])
    assert modes == [["The page", "The design"], ["The page", "Its difference from the design"]]
    assert "<img src=x onerror=alert(1)></script>" in text


def test_a_retina_picture_is_recognised(files, tmp_path):
    retina = tmp_path / "shot é (1).png"
    retina.write_bytes(encode_png(capture_html(PAGE, viewport=Viewport(1440, 400, 2)).scene.picture))
    found = trueup("compare", retina, files / "same.html", "--json").json
    assert found["viewports"][0]["viewport"] == "1440x400@2x"
    assert found["score"] >= 0.99


def test_the_height_of_a_page_sized_in_vh_is_worked_out(tmp_path):
    page = "<!doctype html><body style='margin:0'><div style='height:100vh;background:navy'></div>"
    page += "<h1 style='height:300px'>Below the fold</h1>"
    (tmp_path / "index.html").write_text(page)
    (tmp_path / "d.png").write_bytes(encode_png(capture_html(page, viewport=Viewport(1280, 800)).scene.picture))
    found = api.compare(tmp_path / "d.png", tmp_path).to_json()
    assert (found["viewports"][0]["viewport"], found["metrics"]["ssim"]) == ("1280x800", 1)


def test_a_design_that_is_saved_anew_under_its_name_is_read_anew(files, tmp_path):
    design, page = tmp_path / "design.png", files / "same.html"
    design.write_bytes((files / "design.png").read_bytes())
    first = api.compare(design, page)
    assert api.compare(design, files / "other.html").score < first.score
    assert api.compare(design, page) == first
    design.write_bytes(encode_png(np.full((400, 1024, 3), 40, np.uint8)))
    assert api.compare(design, page).score < 0.5


def test_a_comparison_with_no_report_does_without_the_slow_imports(files):
    pair = str(files / "design.png"), str(files / "same.html")
    api.compare(*pair)
    code = f"import sys, trueup; trueup.compare(*{pair!r}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "trueup.metrics.fidelity" in loaded
    assert not {"pydantic", "scipy", "onnxruntime", "fontTools"} & set(loaded)


def test_a_taller_page_is_compared(files, tmp_path):
    (tmp_path / "index.html").write_text(PAGE + "<p style='margin-top:900px'>A surplus closing remark")
    result = api.compare(files / "design.png", tmp_path)
    assert 0.5 < result.score < 1
    assert result.findings[0].actual == "A surplus closing remark"


def test_a_component_is_compared_once_it_is_there_behind_a_login(files, server, tmp_path):
    late = (
        f"<body><p>Other things<script>setTimeout(() => document.body.innerHTML += {json.dumps(PAGE)}, 4000)</script>"
    )
    late += "<body style='font:18px/28px Inter;color:#222'>"
    elsewhere = server({"/pixel": "x"})

    def private(request):
        allowed = request.headers.get("authorization") == "Bearer abc" or "session=1" in request.headers.get(
            "cookie", ""
        )
        return late + f"<img src={elsewhere.url}/pixel>" if allowed else (302, {"Location": "/login"}, "")

    app = server({"/app": private, "/login": "<h1>Please sign in</h1>"})
    arguments = ("compare", files / "same.html", f"{app.url}/app", "--json")
    assert trueup(*arguments).json["findings"][0]["check"] == "redirected"

    state = tmp_path / "state.json"
    state.write_text(json.dumps({"cookies": [{"name": "session", "value": "1", "url": app.url}]}))
    for login in (("--header", "Authorization: Bearer abc"), ("--storage-state", state)):
        assert trueup(*arguments, *login, "--selector", ".card", "--allow-host", elsewhere.host).json["score"] >= 0.99
    assert elsewhere.seen
    assert not any("authorization" in request.headers for request in elsewhere.seen)


def test_a_page_that_loops_alerts_scores_0_with_a_fatal_finding(files, tmp_path):
    (tmp_path / "index.html").write_text("<script>for (;;) alert(1)</script>")
    result = trueup("compare", files / "design.png", tmp_path, "--json", "--out", tmp_path / "out")
    assert (result.status, result.json["score"], result.json["findings"][0]["severity"]) == (0, 0, "fatal")
    assert (tmp_path / "out" / "report.html").exists()


def test_a_batch_goes_on_past_a_bad_pair(files):
    bad, good = api.compare_many(
        [(files / "none.png", files / "same.html"), (files / "same.html", files / "same.html")]
    )
    assert isinstance(bad, api.InputError)
    assert good.score == 1


@pytest.mark.parametrize(
    ("design", "page", "more", "cause"),
    [
        ("none.png", "same.html", (), "none.png does not exist"),
        ("design.png", "none", (), "none does not exist"),
        ("cut.png", "same.html", (), "cut.png is damaged or cut off"),
        ("empty.png", "same.html", (), "empty.png is empty"),
        ("notes.png", "same.html", (), "notes.png is not in a format"),
        ("same.html", "design.png", (), "design.png is not a page"),
        ("design.png", "same.html", ("--limit", "picture_megapixels=0.1"), "design.png is too large"),
        ("design.png", "same.html", ("--limit", "page_hight=1"), "Did you mean 'page_height'"),
        ("design.png", "same.html", ("--viewport", "wide"), "1440x900"),
        ("design.png", "same.html", ("--ignore", "p["), "neither"),
        ("design.png", "same.html", ("--out", "."), "--force"),
    ],
)
def test_bad_input_is_exit_2_with_its_cause(files, monkeypatch, design, page, more, cause):
    monkeypatch.chdir(files)
    (files / "cut.png").write_bytes((files / "design.png").read_bytes()[:2000])
    (files / "empty.png").write_bytes(b"")
    (files / "notes.png").write_text("remember the milk")
    result = trueup("compare", design, page, *more)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
    assert len(result.err.splitlines()) <= 2


def test_a_capture_begun_for_a_design_that_proves_damaged_leaves_no_tab(tmp_path):
    (tmp_path / "index.html").write_text("<h1>Tides</h1>")
    noise = np.random.default_rng(0).integers(0, 255, (900, 1440, 3), np.uint8)
    (tmp_path / "cut.png").write_bytes(encode_png(noise)[:5000])
    for _ in range(3):
        result = trueup("compare", tmp_path / "cut.png", tmp_path)
        assert result.status == 2 and "cut off" in result.err
    contexts = [context for browser in pool()._browsers.values() for context in browser.contexts]
    assert len(contexts) <= len(pool()._blanks._spares) <= 2
