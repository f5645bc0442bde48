import asyncio
import json

import pytest
from support.cli import trueup

from trueup.agents.submissions import Submissions
from trueup.core.errors import InputError
from trueup.tasks.loader import load_task
from trueup.tasks.submission import take_submission
from trueup.training.reward import take_answer

TASK = "format: 1\nitems:\n  - id: own\n    journey:\n      - expect: {text: Own}\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize(
    "name",
    ["Plain-Page.html", "plain-page.HTM", "plain page (1).html", "plain_page.html.txt", "PLAIN-PAGE/01/index.html"],
)
def test_a_name_is_matched_as_people_save_it_and_the_rest_is_named(tmp_path, name):
    write(tmp_path, {name: "", "plian-page.html": "", "Thumbs.db": "", ".DS_Store": ""})
    assert Submissions(tmp_path).check(["plain-page"], 1) == [tmp_path / "plian-page.html"]


@pytest.mark.parametrize("other", ["Plain.htm", "plain/index.html"])
def test_two_answers_to_one_task_are_refused(tmp_path, other):
    with pytest.raises(InputError, match="could each be the answer to plain"):
        Submissions(write(tmp_path, {"plain.html": "", other: ""})).check(["plain"], 1)


def test_a_run_grades_each_answers_own_page(tmp_path):
    for id in "abc":
        write(tmp_path / "suite" / id, {"task.yaml": TASK, "instruction.md": "Say Own."})
    own, nested = "<h1>Own</h1>", "<h1>Nested</h1>"
    files = {"A.htm": '<body><script src="A_files/s.js"></script>', "A_files/s.js": f"document.write('{own}')"}
    files |= {"B/Home.html": own, "c/index.html": own, "c/out/index.html": nested, "d.html": own}
    result = trueup(
        "run", tmp_path / "suite", "--submissions", write(tmp_path / "pages", files), "--out", tmp_path / "r"
    )
    assert "d.html" in result.err and "A_files" not in result.err
    grades = (tmp_path / "r/trials").rglob("grade.json")
    assert [json.loads(file.read_text())["score"] for file in grades] == [1, 1, 1]


def test_an_answer_is_told_from_a_workspace(tmp_path):
    task = load_task(write(tmp_path / "task", {"task.yaml": TASK, "instruction.md": "Say Own."}))
    folder = write(tmp_path / "w", {"index.html": "top", "out/index.html": "middle", "out/out/index.html": "deep"})

    def page(take, path, scratch):
        return asyncio.run(take(task, path, tmp_path / scratch)).source.html()

    assert page(take_submission, folder, "1") == "top"
    assert page(take_answer, folder, "2") == "middle"
    assert page(take_submission, write(folder, {"instruction.md": ""}), "3") == "middle"
