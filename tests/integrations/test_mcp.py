import asyncio
import base64
import io
import json
import os
import re

import numpy as np
import pytest
from PIL import Image
from support.cli import trueup
from support.tasks import SHOP, write, write_task

from trueup import Browsing
from trueup.core.errors import InputError
from trueup.core.finding import Finding
from trueup.core.geometry import Box
from trueup.integrations.mcp.root import Root, loopback_host

mcp = pytest.importorskip("mcp")

from trueup.integrations.mcp.pictures import Excerpt, near_the_worst  # noqa: E402
from trueup.integrations.mcp.server import make_server  # noqa: E402

SMALL = "640x400"
ITEMS = """
items:
  - {id: price, journey: [{expect: {text: $29}}]}
  - {id: look, checks: [{pixel-diff: {design: solution/index.html}}]}
"""
DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" width="640" height="200">
<rect width="640" height="200" fill="#fff"/><rect x="24" y="90" width="300" height="60" fill="#0f766e"/>
<text x="24" y="60" font-family="Inter" font-size="32">Garden tools</text></svg>"""


@pytest.fixture
def root(tmp_path):
    write(tmp_path / "outside", {"index.html": "<h1>A secret</h1>"})
    files = {"design.html": SHOP, "design.svg": DRAWING, "site/index.html": SHOP.replace("#dbeafe", "#fca5a5")}
    write_task(tmp_path / "root/task", ITEMS)
    return write(tmp_path / "root", files)


def call(root, tool, browsing=None, on_progress=None, **arguments):
    async def once():
        async with mcp.Client(make_server(root, browsing=browsing)) as client:
            return await client.call_tool(tool, arguments, progress_callback=on_progress)

    return asyncio.run(once())


def pictures(blocks):
    return [Image.open(io.BytesIO(base64.b64decode(one.data))) for one in blocks if one.type == "image"]


def test_every_argument_is_explained_and_only_build_and_inspect_write(root):
    async def listed():
        async with mcp.Client(make_server(root)) as client:
            return (await client.list_tools()).tools

    tools = asyncio.run(listed())
    assert {tool.name: tool.annotations.read_only_hint for tool in tools} == {
        "compare": True,
        "audit": True,
        "inspect": False,
        "build": False,
        "grade": True,
    }
    assert all(field["description"] for tool in tools for field in tool.input_schema["properties"].values())


def test_compare_names_the_fault_and_shows_where_it_is(root):
    result = call(root, "compare", design="design.html", page="site", viewport=f"{SMALL}@2x")
    assert re.search(r"-0\.\d+ .*\.card.*#fca5a5.*#dbeafe", result.content[0].text)
    design, page, difference = pictures(result.content)
    assert design.size == page.size == difference.size == (640, 400)
    in_the_card = (560, 180)
    assert design.getpixel(in_the_card) == pytest.approx((0xDB, 0xEA, 0xFE), abs=4)
    assert page.getpixel(in_the_card) == pytest.approx((0xFC, 0xA5, 0xA5), abs=4)
    assert difference.getpixel(in_the_card)[1] < 60 < difference.getpixel((560, 10))[1]


def test_audit_opens_a_local_server_which_reaches_no_other(root, server):
    other = server()
    own = server({"/": f"{SHOP}<div style='width: 900px'>Wide</div><img alt='' src='{other.url}/a.png'>"})
    result = call(root, "audit", page=own.url, viewports=[SMALL, "320x400"], only=["horizontal-scroll"])
    assert "severe horizontal-scroll" in result.content[0].text
    assert [one.text.split(":")[0] for one in result.content[1::2]] == ["The page at 640x400", "The page at 320x400"]
    assert len(pictures(result.content)) == 2
    assert other.seen == []


def test_build_writes_a_page_in_the_root(root):
    result = call(root, "build", designs=["design.svg"], out="built")
    assert float(result.content[0].text.split()[1]) > 0.9
    assert "Garden tools" in (root / "built/index.html").read_text()
    assert pictures(result.content)[0].getpixel((100, 120)) == pytest.approx((0x0F, 0x76, 0x6E), abs=4)
    assert "is not empty" in call(root, "build", designs=["design.svg"], out="built").content[0].text


def test_inspect_gives_the_values_of_a_design_and_tells_its_progress(root, monkeypatch):
    monkeypatch.setattr("trueup.integrations.mcp.server.PROGRESS_SECONDS", 0.01)
    beats = []

    async def note(progress, total, message):
        beats.append(progress)

    result = call(root, "inspect", design="design.svg", on_progress=note)
    assert re.search(r"(?s)#0f766e.*32px\S* Inter 400 +\"Garden tools\"", result.content[0].text)
    assert len(pictures(result.content)) == 1
    assert beats and beats == sorted(set(beats))


def test_hosts_and_a_login_that_the_server_was_started_with_reach_every_page(root, server):
    styles = server({"/a.css": (200, {"Content-Type": "text/css"}, "h1 { color: #123456 }")})
    script = "document.querySelector('h1').style.fontSize = localStorage.size"
    own = server({"/": f"<link rel=stylesheet href='{styles.url}/a.css'><h1>Hello</h1><script>{script}</script>"})
    state = {"cookies": [], "origins": [{"origin": own.url, "localStorage": [{"name": "size", "value": "41px"}]}]}
    (root / "state.json").write_text(json.dumps(state))
    browsing = Browsing(allow_hosts=[styles.url.removeprefix("http://")], storage_state=root / "state.json")
    text = call(root, "audit", browsing, page=own.url, viewports=[SMALL], pictures=False).content[0].text
    assert "#123456" in text and "sizes: 41" in text


def test_a_reply_with_photos_stays_under_a_megabyte(root):
    noise = np.random.default_rng(1).integers(0, 256, (1500, 1440, 3), np.uint8)
    Image.fromarray(noise).save(root / "noise.png")
    (root / "photo.html").write_text("<body style='margin:0'><img src=noise.png>")
    result = call(root, "compare", design="photo.html", page="photo.html", viewport="1440x900")
    assert len(pictures(result.content)) == 3
    assert len(result.model_dump_json()) < 1_000_000


def test_grade_lists_the_items_and_shows_the_page_that_lost(root):
    result = call(root, "grade", task="task", page="site")
    assert re.match(r"score 0\.500\npass 1\.00 price .*\nfail 0\.00 look", result.content[0].text)
    assert len(pictures(result.content)) == 1


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("audit", {"page": "../outside"}),
        ("audit", {"page": "folder-link"}),
        ("audit", {"page": "holds-a-link"}),
        ("audit", {"page": "site", "steps": "../outside/index.html"}),
        ("compare", {"design": "holds-a-link/index.html", "page": "site"}),
        ("build", {"designs": ["design.svg"], "out": "folder-link/new"}),
        ("build", {"designs": ["design.svg"], "out": "old", "force": True}),
        ("build", {"designs": ["design.svg"], "out": "new", "states": {"open": "../outside/index.html"}}),
        ("build", {"designs": ["design.svg"], "out": "new", "copy_file": "folder-link/index.html"}),
        ("build", {"designs": ["design.svg"], "out": "new", "tokens_file": "folder-link/index.html"}),
        ("grade", {"task": "task", "page": "site"}),
        ("grade", {"task": "task/task.yaml", "page": "site"}),
        ("grade", {"task": "design-to-page/t01-pricing", "page": "folder-link"}),
    ],
)
def test_nothing_outside_the_root_is_read_or_written(root, tool, arguments):
    outside = root.parent / "outside"
    links = {"folder-link": outside, "old/fonts": outside, "holds-a-link/index.html": outside / "index.html"}
    for name, target in {**links, "task/hidden": root / "holds-a-link"}.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).symlink_to(target)
    result = call(root, tool, **arguments)
    assert result.is_error
    assert "leads outside" in result.content[0].text
    assert os.listdir(outside) == ["index.html"]  # noqa: PTH208


@pytest.mark.parametrize(
    "host", ["a.invalid", "localhost.invalid", "127.0.0.1.invalid", "localhost@a.invalid", "a.invalid\\@localhost"]
)
def test_only_this_machine_may_be_named(root, host):
    """The guard alone is asked, so nothing is ever sent."""
    with pytest.raises(InputError, match="not on this machine"):
        Root.at(root).source(f"http://{host}/")
    with pytest.raises(InputError, match="not on this machine"):
        loopback_host(host)


def test_local_names_and_links_that_stay_inside_are_let_through(root):
    (root / "current").symlink_to("site")
    assert Root.at(root).source(str(root / "current")) == root.resolve() / "site"
    for url in ("http://localhost:5173", "https://127.0.0.2/a?b#c", "http://[::1]:80/"):
        assert Root.at(root).source(url) == url


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        ({"page": "site", "viewport": SMALL}, "Did you mean 'viewports'?"),
        ({"page": "localhost:5173/about"}, "write http://localhost:5173/about"),
        ({"page": SHOP * 9}, "Name a file, and not its content."),
        ({"page": "none.html"}, "does not exist"),
    ],
)
def test_a_wrong_call_says_how_to_mend_it(root, arguments, cure):
    result = call(root, "audit", **arguments)
    assert result.is_error
    assert cure in result.content[0].text


def test_a_tall_page_is_shown_where_its_worst_finding_is():
    page = np.full((6000, 100, 3), 255, np.uint8)
    page[4000:4100] = 0
    top = near_the_worst([Finding("has no place"), Finding("is black", box=Box(0, 4000, 100, 100))])
    caption, picture = Excerpt("The page", page, 1, top).blocks(10**6)
    assert caption.text == "The page: 100x6000 px, from y=3800 to 5368"
    assert pictures([picture])[0].getpixel((50, 250)) == (0, 0, 0)
    assert Excerpt("The page", page, 1, 10**9).blocks(10**6)[0].text.endswith("to 6000")


def test_a_root_that_is_no_folder_is_refused(tmp_path):
    result = trueup("serve", "mcp", "--root", tmp_path / "none")
    assert (result.status, result.out) == (2, "")
    assert "is not a folder" in result.err
