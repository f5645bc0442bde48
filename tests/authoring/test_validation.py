from support.cli import trueup
from support.pages import capture_html
from support.tasks import SHOP, write, write_task

from trueup.storage.pictures import encode_png

YEARLY = '{id: yearly, weight: 3, journey: [{click: {role: switch}}, {expect: {text: "$290"}}]}'
SECRET = "The prices that the verifier expects are $29 and $290."


def problems(folder):
    result = trueup("task", "validate", folder, "--json")
    (task,) = result.json["tasks"]
    assert (result.status, task["ok"]) == (1, False)
    return task["problems"]


def test_a_task_made_from_a_page_is_valid_as_it_stands(tmp_path):
    page = write(tmp_path / "site", {"shop.html": SHOP}) / "shop.html"
    assert trueup("task", "new", page, "--out", tmp_path / "suite" / "shop", "--viewport", "640x400").status == 0
    result = trueup("task", "validate", tmp_path / "suite", "--json")
    (task,) = result.json["tasks"]
    assert (result.status, task["id"], task["problems"], task["solution"], task["start"]) == (0, "shop", [], 1, 0)
    assert (task["pasted"], task["one_line"]) == (0, 0)
    assert task["failed_by"] == {"looks-like-the-design": "the pasted design", "nothing-broken": "a wrecked page"}
    assert "a task already" in trueup("task", "new", page, "--out", tmp_path / "suite" / "shop").err


def test_a_task_made_from_a_picture_grades_pages_and_asks_for_a_solution(tmp_path):
    page = SHOP.replace("${location.pathname}", "home")
    write(tmp_path, {"My shot.PNG": encode_png(capture_html(page).scene.picture), "out/index.html": page})
    assert trueup("task", "new", tmp_path / "My shot.PNG", "--out", tmp_path / "task").status == 0
    assert trueup("grade", tmp_path / "task", tmp_path / "out", "--min", "0.9").status == 0
    assert "no solution/" in problems(tmp_path / "task")[0]


def test_a_solution_that_fails_is_named_with_its_finding(tmp_path):
    (problem,) = problems(write_task(tmp_path, f"items: [{YEARLY.replace('290', '390')}]"))
    assert problem.startswith("the solution scores 0.000, under 0.95\n  yearly (0.000): ")
    assert "$390" in problem


def test_every_way_in_which_a_task_is_unfair_is_reported(tmp_path):
    body = f"""
    items:
      - {YEARLY}
      - {{id: heading, weight: 6, journey: [{{expect: {{text: Garden}}}}]}}
      - {{id: vacuous, journey: [{{expect: {{text: Zebra, visible: false}}}}]}}
    broken:
      - {{id: wide, edits: [{{file: index.html, find: onclick, replace: title}}], loses: [heading]}}
      - {{id: stale, edits: [{{file: index.html, find: Monthly}}], loses: [yearly]}}
    """
    files = {
        "instruction.md": "Match `input/design.png`.",
        "start/index.html": "<h1>Garden</h1>",
        "hidden/prices.txt": SECRET,
        "input/notes.txt": SECRET,
        "input/example.html": SHOP,
    }
    task = write_task(tmp_path, body, files)
    (task / "input" / "peek").symlink_to("../hidden")
    expected = [
        "the broken variant wide also loses yearly",
        "the broken variant wide should lose heading, and does not",
        "the broken variant stale: index.html does not hold 'Monthly'",
        "the start scores 0.700, over 0.3",
        "a one-line page scores 0.100, over 0.05, on vacuous",
        "nothing was seen to fail vacuous",
        "input/notes.txt is a copy of hidden/prices.txt",
        "input/example.html is a copy of solution/index.html",
        "input/peek is a link to hidden",
        "the instruction names input/design.png",
    ]
    found = problems(task)
    assert [problem[: len(start)] for problem, start in zip(found, expected, strict=True)] == expected


def test_a_task_that_the_pasted_input_wins_is_invalid(tmp_path):
    body = """
    renders: {input/design.png: {}}
    items:
      - {id: says, journey: [{expect: {text: Garden}}]}
      - {id: tidy, checks: [horizontal-scroll]}
    """
    assert problems(write_task(tmp_path, body)) == [
        "the pasted design scores 0.500, over 0.3",
        "a one-line page scores 0.500, over 0.05, on tidy; tighten those items, or give them part: floor",
    ]


def test_a_task_that_cannot_be_decided_here_has_a_null_score(tmp_path):
    result = trueup("task", "validate", write_task(tmp_path, "items: [{id: a, judge: Calm.}]"), "--json")
    (task,) = result.json["tasks"]
    assert (result.status, task["solution"], task["start"], list(task["skipped"])) == (0, None, None, ["a"])
