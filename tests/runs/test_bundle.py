import hashlib
import shutil
import subprocess
import zipfile

import pytest
from support.cli import trueup
from support.runs import HALF, needs_bwrap, trial_of, write_suite

from trueup.core.errors import InputError
from trueup.tasks import loader

pytestmark = needs_bwrap


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    """All that is left of a run and its suite."""
    folder = tmp_path_factory.mktemp("maker")
    arguments = ("--agent", "solution", "--command", HALF, "--name", "theirs", "--repeats", 2, "--out", folder / "run")
    assert trueup("run", write_suite(folder / "suite"), *arguments, "--export", folder / "a.zip").status == 0
    assert trueup("run", folder / "run", "--export", folder / "b.zip").status == 0
    for name in ("run", "suite"):
        shutil.rmtree(folder / name)
    return folder / "a.zip"


def repacked(bundle, to, edit, *, with_sums=False):
    with zipfile.ZipFile(bundle) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    edit(files)
    if with_sums:
        del files["SHA256SUMS"]
        files["SHA256SUMS"] = "".join(f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in files.items())
    with zipfile.ZipFile(to, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return to


def changing(name, old, new):
    return lambda files: files.update({name: files[name].replace(old, new)})


def test_a_bundle_is_the_same_each_time_and_common_tools_can_check_it(bundle, tmp_path):
    assert bundle.read_bytes() == bundle.with_name("b.zip").read_bytes()
    shutil.unpack_archive(bundle, tmp_path)
    assert subprocess.run(["sha256sum", "--quiet", "-c", "SHA256SUMS"], cwd=tmp_path).returncode == 0
    listing = hashlib.sha256((tmp_path / "SHA256SUMS").read_bytes()).hexdigest()
    assert listing in trueup("run", bundle).err and listing in trueup("run", tmp_path).err


def test_an_outsider_regrades_it_and_adds_an_agent(bundle, tmp_path):
    line = ("run", bundle, "--command", f"{HALF}; echo quince > out/b.txt", "--name", "mine", "--out", tmp_path / "run")
    result = trueup(*line, "--regrade", "--json")
    rows = [(row["agent"], row["mean"], row["trials"]) for row in result.json["leaderboard"]]
    assert rows == [("mine", 1, 4), ("solution", 1, 4), ("theirs", 0.5, 4)]
    assert "Regraded 8 trials: none moved." in result.err
    assert "4 done, 0 to run" in trueup(*line).err


def test_a_bundles_own_commands_are_never_run(bundle, tmp_path):
    def unfinish(files):
        for name in [name for name in files if name.startswith("trials/theirs/t0/1/")]:
            del files[name]

    result = trueup(
        "run", repacked(bundle, tmp_path / "x.zip", unfinish, with_sums=True), "--regrade", "--out", tmp_path / "r"
    )
    assert result.status == 0 and "1 missing" in result.out and not (tmp_path / "r/trials/theirs/t0/1").exists()


def test_a_regrade_exposes_a_page_that_never_earned_its_grade(bundle, tmp_path):
    edit = changing("trials/solution/t0/1/answer/b.txt", b"quince", b"apple")
    result = trueup(
        "run", repacked(bundle, tmp_path / "x.zip", edit, with_sums=True), "--regrade", "--out", tmp_path / "r"
    )
    assert "1 moved" in result.err and trial_of(tmp_path / "r", "solution/t0/1")["score"] == 0.5


@pytest.mark.parametrize(
    ("edit", "with_sums", "said"),
    [
        (changing("trials/theirs/t0/1/answer/a.txt", b"pear", b"plum"), False, "answer/a.txt has changed"),
        (lambda files: files.pop("suite/t1/hidden/key.txt"), False, "key.txt is missing"),
        (lambda files: files.update({"trials/theirs/t0/1/answer/b.txt": "x"}), False, "b.txt is not listed"),
        (changing("trials/theirs/t0/1/trial.json", b'"score": 0.5', b'"score": 0.9'), True, "does not follow"),
        (changing("suite/t0/instruction.md", b"Build", b"Skip"), True, "not the one that the run recorded"),
        (lambda files: files.update({"../outside.txt": b"x"}), True, "would leave its folder"),
        (lambda files: files.pop("SHA256SUMS"), False, "is no bundle"),
    ],
)
def test_a_bundle_that_was_changed_is_refused(bundle, tmp_path, edit, with_sums, said):
    changed = repacked(bundle, tmp_path / "x.zip", edit, with_sums=with_sums)
    result = trueup("run", changed, "--agent", "noop", "--out", tmp_path / "run")
    assert result.status == 2 and said in result.err and not (tmp_path / "run").exists()


def test_a_bundle_that_was_cut_short_is_refused(bundle, tmp_path):
    (tmp_path / "x.zip").write_bytes(bundle.read_bytes()[:-500])
    result = trueup("run", tmp_path / "x.zip")
    assert result.status == 2 and "is damaged" in result.err


def test_a_bundle_verifies_without_the_checks_that_graded_it(bundle, monkeypatch):
    def not_installed(id):
        raise InputError(f"There is no check named {id!r}.")

    monkeypatch.setattr(loader, "find_check", not_installed)
    assert trueup("run", bundle).err.startswith("Verified")


def test_viewing_a_bundle_says_how_to_unpack_it(bundle, tmp_path):
    assert f"trueup run {bundle} --out DIR" in trueup("view", bundle, "--export", tmp_path / "site").err
    assert trueup("run", bundle, "--out", tmp_path / "run").status == 0
    assert (tmp_path / "run" / "run.json").is_file()
