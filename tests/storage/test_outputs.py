import pytest
from support.cli import trueup
from support.runs import write_suite
from support.tasks import SHOP, write, write_task

from trueup.core.errors import InputError
from trueup.storage.outputs import check_folder, staged


def put(folder, files, command="grade", force=False):
    with staged(folder, command, force=force) as draft:
        write(draft, files)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".trueup")
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_a_command_replaces_its_untouched_output_and_leaves_what_was_added(tmp_path):
    put(tmp_path, {"report.html": "old", "evidence/1.txt": "old"})
    write(tmp_path, {"notes.txt": "mine"})
    put(tmp_path, {"report.html": "new"})
    assert contents(tmp_path) == {"report.html": "new", "notes.txt": "mine"}


@pytest.mark.parametrize(
    ("change", "command", "says"),
    [
        ({"report.html": "mine"}, "grade", "report.html has changed"),
        ({"evidence/notes.txt": "mine"}, "grade", "evidence has changed"),
        ({"page.txt": "mine"}, "grade", "page.txt was not written by trueup"),
        ({}, "audit", "output of `trueup grade`"),
        ({".trueup": "trueup made this folder, and may write over what is in it.\n"}, "grade", "no record"),
    ],
)
def test_edits_and_other_output_are_replaced_only_with_force(tmp_path, change, command, says):
    put(tmp_path, {"report.html": "old", "evidence/1.txt": "old"})
    before = contents(write(tmp_path, change))
    new = {"report.html": "new", "evidence/1.txt": "new", "page.txt": "new"}
    with pytest.raises(InputError, match=says):
        put(tmp_path, new, command)
    assert contents(tmp_path) == before
    put(tmp_path, new, command, force=True)
    assert contents(tmp_path) == new
    check_folder(tmp_path, command, force=False)


def test_a_workspace_replaces_only_an_untouched_workspace(tmp_path):
    task = write_task(tmp_path / "task", "items: [{id: a, checks: [broken-image]}]")
    page = write(tmp_path / "site", {"index.html": SHOP})
    assert trueup("task", "new", page, "--out", tmp_path / "t").status == 0
    assert [trueup("task", "workspace", task, "--out", tmp_path / "w").status for _ in range(2)] == [0, 0]
    for out in (tmp_path / "t", tmp_path / "w"):
        write(out, {"instruction.md": "My brief"})
        assert trueup("task", "workspace", task, "--out", out).status == 2
        assert (out / "instruction.md").read_text() == "My brief"


def test_an_export_replaces_only_the_same_runs_untouched_export(tmp_path):
    run, table = tmp_path / "run", tmp_path / "trials.csv"
    suite = write(write_suite(tmp_path / "suite"), {"t0/.env": "KEY=private", "t0/solution/.env": "KEY=private"})
    assert [trueup("run", suite, "--agent", "noop", "--out", run, "--export", table).status for _ in range(2)] == [0, 0]
    assert not list(run.rglob(".env"))
    table.write_text("mine")
    assert (trueup("run", run, "--export", table).status, table.read_text()) == (2, "mine")
    assert trueup("run", run, "--export", table, "--force").status == 0
    assert "noop" in table.read_text()


def test_an_audit_runs_again_over_its_report_and_junit_until_they_are_edited(tmp_path):
    page, junit = write(tmp_path / "site", {"index.html": SHOP}), tmp_path / "out" / "junit.xml"
    audit = ("audit", page, "--only", "broken-image", "--viewport", "640x400", "--out", junit.parent, "--junit", junit)
    assert [trueup(*audit).status for _ in range(2)] == [0, 0]
    assert "output of `trueup audit`" in trueup("compare", page, page, "--out", junit.parent).err
    junit.write_text(edited := junit.read_text().replace("broken-image", "mine"))
    assert (trueup(*audit).status, junit.read_text()) == (2, edited)
