"""Visual regression with no design: `check --approve`, and what then counts as a change."""

import json

import pytest
from support.cli import trueup
from support.pages import capture_html

from trueup.api.page_capture import CapturedPage
from trueup.core.finding import failing
from trueup.core.geometry import Viewport
from trueup.project.changes import changes
from trueup.project.snapshot import snapshot_of

QUICK = 'viewports = "800x300"\nonly = "small-text"\n'
PAGE = """<!doctype html><style>
body { margin: 24px; font: 16px/24px Inter; color: #222 }
.cards { display: flex; gap: 24px } .cards div { flex: 1; padding: 16px; background: #e6efe0 }
button { padding: 8px 20px; border: 0; background: #c62828; color: #fff; font: inherit }
h1::before { content: ""; display: inline-block; width: 14px; height: 14px; margin-right: 20px; background: teal }
#long { width: 370px } code { background: #eee }
</style><h1>Boxes</h1>
<p id=long>We grow forty crops on a windy slope, and bring them to your door by <code>bike</code>.
Skip a week if away.</p>
<div class=cards><div>Small for $12</div><div>Family for $19</div></div>
<p><button>Order</button> <input type=checkbox> <input value=Leeks>
<svg width=16 height=16><path d="M2 5l6 6 6-6" fill=none stroke=#222 stroke-width=2 /></svg></p>
<svg width=200 height=80><rect width=200 height=80 fill=#bde /><circle cx=60 cy=40 r=25 fill=#fc3 /></svg>
<p>Tuesdays and Fridays</p>"""


def snapshot(page):
    return snapshot_of(CapturedPage(capture_html(page, viewport=Viewport(700, 500)), None, ()))


@pytest.fixture(scope="module")
def approved():
    return snapshot(PAGE)


@pytest.mark.parametrize(
    ("old", "new", "check", "selector"),
    [
        ("$19", "$18", "wrong-text", "div"),
        ("<input type=checkbox>", "", "missing", "input"),
        ("type=checkbox", "type=checkbox checked", "wrong-look", "input"),
        ("M2 5l6 6 6-6", "M2 11l6-6 6 6", "wrong-image", "svg"),
        ("#fc3", "#f93", "wrong-image", "svg"),
        ("#c62828", "#b71c1c", "background", "button"),
        ("background: teal", "background: plum", "wrong-look", ""),
        ("display: flex", "display: grid", "position", "div"),
        ("370px", "200px", "size", "#long"),
    ],
)
def test_a_real_change_is_severe_and_names_its_element(approved, old, new, check, selector):
    found = failing(changes(approved, snapshot(PAGE.replace(old, new))))
    assert any(one.check == check and selector in (one.selector or "") for one in found), found


def test_a_shift_of_all_that_follows_is_one_finding(approved):
    [finding] = changes(approved, snapshot(PAGE.replace("#long {", "#long { margin-top: 80px;")))
    assert (finding.selector, finding.severity) == ("#long", "severe")


@pytest.mark.parametrize(
    "addition",
    [
        "<style>body { transform: translate(.4px, .45px) rotate(.01deg); -webkit-text-stroke: .25px }</style>",
        "<style>* { letter-spacing: .25px }</style>",
        "<script>document.body.innerHTML = `<i></i><main style='background:#fff'>${document.body.innerHTML}`</script>",
    ],
    ids=["other smoothing", "wider letters", "other markup"],
)
def test_what_another_machine_or_a_refactoring_does_is_no_change(approved, addition):
    present = snapshot(PAGE + addition)
    assert failing(changes(approved, present)) == []
    if "letter-spacing" in addition:
        lines = [max(len(item.lines) for item in one.items) for one in (approved, present)]
        assert lines == [2, 3]


@pytest.mark.slow
def test_a_route_is_held_to_its_look_from_the_time_it_is_approved(farm, monkeypatch):
    farm.edit("other.html")
    farm.configure(QUICK + 'ignore = "footer"\nroutes = ["/", "/other.html", "/gone.html"]')
    monkeypatch.chdir(farm.folder)
    assert trueup("check", "--approve", "/gone.html").status == 1
    assert not (farm.folder / "trueup-references").exists()
    assert "Did you mean '/other.html'" in trueup("check", "--approve", "/othr.html").err
    assert trueup("check", farm.folder, "--approve", "/").status == 0
    stored = {path: path.read_bytes() for path in farm.folder.glob("trueup-references/*/*")}
    assert sorted(path.name for path in stored) == ["800x300.json", "800x300.png"]
    assert not any(b"127.0.0.1" in data or bytes(farm.folder) in data for data in stored.values())

    farm.configure(QUICK + 'ignore = "footer"\nroutes = ["/", "/other.html"]')
    farm.edit("index.html", "Tuesdays", "Mondays")
    farm.edit("other.html", "$12", "$15")
    same = trueup("check")
    assert same.status == 0 and "/other.html: has no approved look yet" in same.out
    farm.edit("index.html", "$12", "$15")
    changed = trueup("check", "--json")
    assert changed.status == 1
    assert [(one["route"], one["actual"]) for one in changed.json["findings"]] == [("/", "$15 a week")]
    assert stored == {path: path.read_bytes() for path in stored}


def test_the_stories_of_a_built_storybook_are_routes(tmp_path):
    built = tmp_path / "storybook-static"
    built.mkdir()
    kinds = {"a--one": ("story", ["dev", "test"]), "a--off": ("story", ["dev"]), "a--docs": ("docs", ["dev", "test"])}
    entries = {id: {"id": id, "type": type, "tags": tags} for id, (type, tags) in kinds.items()}
    (built / "index.json").write_text(json.dumps({"v": 5, "entries": entries}))
    show = (
        "document.body.className = 'sb-show-main'; document.body.append(new URLSearchParams(location.search).get('id'))"
    )
    (built / "iframe.html").write_text(f"<body><script>setTimeout(() => {{ {show} }}, 3000)</script>")
    (tmp_path / "trueup.toml").write_text(f'[storybook]\nindex = "storybook-static/index.json"\n{QUICK}')
    result = trueup("check", tmp_path, "--approve", "--json")
    assert (result.status, [route["name"] for route in result.json["routes"]]) == (0, ["a--one"])
    assert '"text":"a--one"' in next(tmp_path.glob("trueup-references/*/*.json")).read_text()

    (built / "index.json").write_text('{"v": 3, "stories": {}}')
    assert "Storybook 7 or later" in trueup("check", built / "index.json").err
