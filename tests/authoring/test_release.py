import hashlib
import json
import shutil

import pytest
import yaml
from support.cli import trueup
from support.tasks import write, write_task

from trueup.core.errors import InputError
from trueup.tasks.loader import find_tasks, load_task

ITEMS = "items: [{id: looks, checks: [{ssim: {design: input/page.png}}]}]\n"


@pytest.fixture(scope="module")
def frozen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    write_task(folder / "suite/shop", f'tags: ["a|<b>"]\nrenders: {{input/page.png: {{}}}}\n{ITEMS}')
    source = json.dumps({"format": 1, "name": "Elsewhere", "credit": "Its authors wrote it."})
    write_task(folder / "suite/taken", "items: [{id: a, checks: [blank-page]}]", {"source.json": source})
    (folder / "suite/shop/.env").write_text("KEY=private")
    (folder / "suite/shop/solution/.env.local").write_text("KEY=private")
    result = trueup("task", "release", folder / "suite", "--out", folder / "pages", "--tag", "v1", "--license", "MIT")
    assert result.status == 0, result.err
    assert "No licence is stated for taken" in result.err
    return folder / "pages"


@pytest.fixture
def release(frozen, tmp_path):
    return shutil.copytree(frozen, tmp_path / "copy")


def test_every_file_is_in_the_checksums_and_renders_are_frozen(frozen):
    sums = dict(reversed(line.split("  ")) for line in (frozen / "SHA256SUMS").read_text().splitlines())
    files = {file.relative_to(frozen).as_posix(): file for file in frozen.rglob("*") if file.is_file()}
    del files["SHA256SUMS"], files[".trueup"]
    assert not [name for name in files if "/.env" in name]
    assert sums == {name: hashlib.sha256(file.read_bytes()).hexdigest() for name, file in files.items()}
    assert files["tasks/shop/input/page.png"].read_bytes().startswith(b"\x89PNG")


def test_the_table_the_card_and_the_ledger_tell_of_each_task(frozen):
    from pyarrow import parquet

    _, front, body = (frozen / "README.md").read_text().split("---\n", 2)
    rows = parquet.read_table(frozen / yaml.safe_load(front)["configs"][0]["data_files"][0]["path"]).to_pylist()
    ledger = [json.loads(line) for line in (frozen / "ledger.jsonl").read_text().splitlines()]
    assert [(row["task_id"], row["license"]) for row in rows] == [("shop", "MIT"), ("taken", "NOASSERTION")]
    assert [(one["task"], one["source"]) for one in ledger] == [("shop", None), ("taken", "Elsewhere")]
    assert r"| a\|\<b\> | 1 |" in body
    assert "| Elsewhere |  | Not stated | 1 | Its authors wrote it. |" in body
    assert [one["id"] for one in json.loads((frozen / "rules.json").read_text())["checks"]] == ["blank-page", "ssim"]


def test_a_grade_has_the_rules_and_contract_that_the_release_states(release):
    stated = json.loads((release / "release.json").read_text())
    grade = trueup("grade", release / "tasks/shop", release / "tasks/shop/solution", "--json").json
    assert (grade["score"], grade["rules"], grade["contract"]) == (1, stated["tasks"][0]["rules"], stated["contract"])


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("tasks/shop/instruction.md", "Build less.", "instruction.md has changed"),
        ("tasks/shop/input/page.png", None, "page.png is missing"),
        ("tasks/shop/input/hint.md", "x", "hint.md is no part of the release"),
        ("SHA256SUMS", None, "cannot be verified"),
        ("SHA256SUMS", f"{'0' * 64}  ../outside\n", "line 1: not a checksum"),
        ("release.json", None, "release.json does not exist"),
        ("release.json", '{"format": 2}', "newer trueup"),
    ],
)
def test_a_changed_release_is_refused_as_a_suite_and_task_by_task(release, name, content, says):
    assert [one.name for one in find_tasks(release)] == ["shop", "taken"]
    (release / name).unlink() if content is None else write(release, {name: content})
    for opening in (lambda: find_tasks(release), lambda: load_task(release / "tasks/shop")):
        with pytest.raises(InputError, match=says):
            opening()


def test_a_release_is_not_written_over_its_own_source(release):
    result = trueup("task", "release", release, "--out", release, "--force")
    assert (result.status, "one inside the other" in result.err) == (2, True)
