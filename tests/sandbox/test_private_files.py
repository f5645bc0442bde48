from trueup.agents.secrets import Secrets
from trueup.runs.artifacts import keep_answer
from trueup.runs.frozen_tasks import describe, freeze
from trueup.tasks.loader import load_task

KEPT = ("index.html", ".gitignore", ".prettierrc.json", ".env.example", ".github/workflows/ci.yml")
PRIVATE = (".env", ".env.local", "api/.npmrc", ".aws/credentials", ".github/.env", ".netrc")


def write_answer(folder):
    for name in (*KEPT, *PRIVATE):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("<p>Words")


def names_in(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def test_a_run_keeps_an_answers_project_files_and_no_private_one(tmp_path):
    write_answer(tmp_path / "answer")
    (tmp_path / "answer/link.txt").symlink_to(".env")
    keep_answer(tmp_path / "answer", tmp_path / "kept", Secrets())
    assert names_in(tmp_path / "kept") == set(KEPT)


def test_a_tasks_copy_lacks_its_solutions_private_files_and_has_the_same_rules(tmp_path):
    write_answer(tmp_path / "task/solution")
    (tmp_path / "task/instruction.md").write_text("Build it.")
    (tmp_path / "task/task.yaml").write_text(
        "format: 1\nrenders: {input/design.png: {}}\nitems: [{id: a, checks: [blank-page]}]"
    )
    task = load_task(tmp_path / "task")
    copy = freeze(task, tmp_path / "run", keep_instruction=False)
    assert names_in(copy / "solution") == set(KEPT)
    before, after = describe(task, None), describe(load_task(copy), None)
    assert (before.rules, before.parts) == (after.rules, after.parts)
