import io
import json
import shutil
from collections import Counter
from random import Random

import numpy as np
import pytest
from PIL import Image
from support.cli import trueup
from support.model_server import ModelServer, agrees, denies

from trueup.api.episode import Episode
from trueup.authoring.generate import splits
from trueup.authoring.generate.base_apps import SHIPPED, find_apps
from trueup.authoring.generate.degradations import DEGRADATIONS, degraded
from trueup.authoring.generate.task_kinds import KINDS, most_of
from trueup.authoring.generate.trees import read_tree
from trueup.tasks.loader import load_task


def figures(task):
    return json.loads((task / "hidden/gates.json").read_text())


def generate(bases, out, count, *more):
    return trueup("task", "generate", "--count", count, "--seed", 7, "--from", bases, "--out", out, *more)


def changed(tally, folder, old, new):
    shutil.copytree(tally, folder)
    text = (folder / "app.yaml").read_text()
    assert old in text
    (folder / "app.yaml").write_text(text.replace(old, new))
    return folder


@pytest.mark.slow
def test_each_task_keeps_the_figures_of_its_gates(suite):
    tasks = Episode.list_splits(suite)["train"]
    assert all(figures(task)["solution"] == [1, 1] and figures(task)["start"] < 0.05 for task in tasks)
    assert all({one["outcome"] for one in figures(task)["mutants"]} == {"caught"} for task in tasks)
    red = figures(suite / "fix-bug-tally-01")["bugs"]["double"]["journey-count"]
    assert (red["before"], red["after"]) == (0, 1)
    redesign = figures(suite / "redesign-tally-01")
    lost = redesign["measures"].keys()
    assert len(redesign["degradations"]) >= 3 and len(redesign["blind"]) == 3 and max(redesign["blind"].values()) <= 0.5
    assert all(checks and set(checks) <= lost for checks in redesign["degradations"].values())


@pytest.mark.slow
def test_a_report_gives_the_symptom_and_a_request_its_contract(suite):
    report, request = ((suite / f"fix-{kind}-tally-01/instruction.md").read_text() for kind in ("bug", "feature"))
    assert "I saw two" in report and "main.js" not in report and "off by one" not in report
    assert "The button `show` reveals a `hint`." in request


@pytest.mark.slow
def test_the_same_seed_gives_the_same_tasks_however_the_app_was_saved(suite, tally, tmp_path):
    shutil.copytree(tally, tmp_path / "tally")
    for name, encoding in (("app.yaml", "utf-16"), ("src/main.js", "utf-8-sig")):
        (tmp_path / "tally" / name).write_text((tally / name).read_text(), encoding, newline="\r\n")
    assert generate(tmp_path / "tally", tmp_path / "out", 4).status == 0
    assert read_tree(tmp_path / "out") == read_tree(suite)
    assert generate(tally, tmp_path / "out", 1).status == 0
    assert [path.name for path in (tmp_path / "out").glob("[!.]*")] == ["brief-tally-01"]


@pytest.mark.slow
def test_an_edited_task_is_not_lost_to_another_seed(suite, tally, tmp_path):
    brief = shutil.copytree(suite, tmp_path / "out") / "redesign-tally-01/instruction.md"
    brief.write_text("My brief")
    result = generate(tally, tmp_path / "out", 1, "--seed", 2)
    assert (result.status, brief.read_text()) == (2, "My brief")
    assert "redesign-tally-01 has changed" in result.err


@pytest.mark.slow
def test_a_bug_that_breaks_nothing_is_dropped_and_another_task_takes_its_place(suite, tally, tmp_path):
    app = changed(tally, tmp_path / "tally", '"count += 2"', '"count++"')
    result = generate(app, tmp_path / "out", 4, "--json")
    assert "double does not turn count from green to red" in result.err
    assert Counter(task["kind"] for task in result.json["tasks"]) == {"brief": 2, "redesign": 1, "feature": 1}


@pytest.mark.slow
def test_a_task_that_leaves_a_stated_control_untested_is_dropped(tally, tmp_path):
    steps = "      - click: {testid: show}\n      - expect: {testid: hint}\n"
    app = changed(tally, tmp_path / "tally", steps, "      - expect: {testid: show}\n")
    text = (app / "app.yaml").read_text().replace("reveals a `hint`.", "reveals the `hint` Look for a red breast.")
    (app / "app.yaml").write_text(text[: text.index("features:")])
    result = generate(app, tmp_path / "out", 3)
    assert "a brief task is dropped: no item notices this dropped requirement: the control `show`" in result.err


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("format: 1", "format: 2", "newer trueup"),
        ("breaks: [count]", "breaks: [cuont]", "line 29: there is no journey 'cuont'. Did you mean 'count'?"),
        ('find: "count += 1"', 'find: "count += 3"', "does not hold"),
        ("reveals a `hint`", "reveals something", "no brief would name the test id 'hint'"),
        ("copy:", "given: [src/dta.json]\ncopy:", "no file src/dta.json"),
        ("tone:", "tones:", "Did you mean 'tone'"),
    ],
)
def test_a_mistake_in_an_app_is_refused_with_its_line(tally, tmp_path, old, new, says):
    result = generate(changed(tally, tmp_path / "app", old, new), tmp_path / "out", 1)
    assert result.status == 2 and says in result.err and not (tmp_path / "out").exists()


def test_what_cannot_be_done_is_refused_before_any_work(tally, tmp_path):
    for name in ("one", "two"):
        shutil.copytree(tally, tmp_path / "twins" / name)
    refusals = {
        "distinct tasks at most": generate(tally, tmp_path / "out", 9000),
        "holds no app.yaml": generate(tally / "src", tmp_path / "out", 1),
        "the same sources": generate(tmp_path / "twins", tmp_path / "out", 1),
        "did not make": generate(tally, tmp_path / "twins", 1),
    }
    assert all(result.status == 2 and says in result.err for says, result in refusals.items()), refusals


@pytest.mark.parametrize("seed", range(3))
def test_the_shipped_apps_have_room_for_the_whole_suite_and_splits_share_none(seed):
    apps = find_apps(SHIPPED)
    tests = splits.test_split(apps)
    rooms = [(app, kind) for app in splits.in_order(apps, seed) for kind in KINDS]
    counts = splits.allocate_tasks([(kind, 0, most_of(app, kind)) for app, kind in rooms], 140)
    kinds = Counter()
    for (_, kind), count in zip(rooms, counts, strict=True):
        kinds[kind] += count
    assert kinds == {"brief": 50, "redesign": 45, "bug": 30, "feature": 15}
    assert {app.name for (app, _), count in zip(rooms, counts, strict=True) if count} == {app.name for app in apps}
    assert len(tests) == len(apps) // 5 and splits.test_split(apps[::-1]) == tests


@pytest.mark.parametrize("name", DEGRADATIONS)
def test_a_degradation_changes_classes_and_leaves_words_and_code_alone(name):
    kept = ['data-testid="text-size"', '"border"', ">Mind the shadow, and flex your grid.<", "gap - 4", "top-5 of all."]
    source = (
        'const card = "rounded-lg border p-4 text-sm text-muted hover:bg-ink md:grid-cols-2 max-w-6xl font-body";'
        + "\n".join([" <h2 />", *kept])
    )
    theme = b'@import "tailwindcss";\n@theme { --color-muted: #666; --color-ink: #111; --font-body: Lato; }'
    made = degraded({"src/App.tsx": source.encode(), "src/index.css": theme}, [name], Random(0))["src/App.tsx"].decode()
    assert made != source and made.splitlines()[1:] == kept


@pytest.mark.slow
def test_a_model_writes_an_app_and_only_checklist_items_that_tell_pages_apart_are_kept(suite, tally, tmp_path):
    files = [{"path": name, "content": text.decode()} for name, text in read_tree(tally).items()]

    def script(asked):
        if "Industry:" in asked.text:
            return {"files": files if "was refused" in asked.text else [{"path": "../app.yaml", "content": ""}]}
        if "photograph" in asked.text:
            return denies(asked)
        if "soft greens" in asked.text or "even row" in asked.text:
            corner = np.asarray(Image.open(io.BytesIO(asked.images[0])).convert("RGB"))[2, 2]
            return (agrees if np.abs(corner - np.array([0xF3, 0xF6, 0xF0])).max() < 5 else denies)(asked)
        return agrees(asked)

    with ModelServer(script) as model:
        result = generate(tally, tmp_path / "out", 1, "--model", model.name, "--json")
    assert result.status == 0, result.err
    (made,) = result.json["tasks"]
    assert (tmp_path / "out/apps" / made["app"] / "app.yaml").is_file() and not (tmp_path / "out/app.yaml").exists()
    asked = [item.id for item in load_task(tmp_path / "out" / made["id"]).items if item.terms.part == "visual"]
    assert asked == ["design-1", "design-2"]
    assert "design-3 is dropped, as a plain page passes it" in result.err
    assert "design-4 is dropped, as the app fails it" in result.err


@pytest.mark.slow
def test_a_cap_on_cost_stops_the_writing_of_apps(tally, tmp_path):
    with ModelServer(lambda asked: {"files": []}, model="gpt-4o") as model:
        result = generate(tally, tmp_path / "out", 1, "--model", model.name, "--max-cost", "0.00001")
    assert result.status != 0 and "Raise --max-cost" in result.err and not model.asked
