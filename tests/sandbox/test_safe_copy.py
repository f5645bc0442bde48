import os

import pytest

from trueup.core.limits import raised_limits
from trueup.sandbox.safe_copy import TooLarge, copy_folder, replace


def listing(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()}


def test_links_are_kept_as_files_only_while_they_stay_inside(tmp_path):
    answer = tmp_path / "answer"
    for name in ("answer/a/page", "answer/node_modules/x", "answer/task/hidden/key", "secret/key"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(name)
    links = {"same": "a/page", "b": "a", "a/loop": "..", "self": "self", "key": "../secret/key", "up": "../secret"}
    for name, target in {**links, "peek": "task/hidden/key"}.items():
        (answer / name).symlink_to(target)
    os.mkfifo(answer / "pipe")
    copy_folder(answer, tmp_path / "copy", without=[answer / "task" / "hidden"])
    assert listing(tmp_path / "copy") == dict.fromkeys(("a/page", "b/page", "same"), "answer/a/page")
    assert not any(path.is_symlink() for path in (tmp_path / "copy").rglob("*"))


@pytest.mark.parametrize(("files", "size"), [(1, 200_000), (30, 0)])
def test_a_folder_past_the_limit_is_refused_before_anything_is_copied(tmp_path, files, size):
    (tmp_path / "answer").mkdir()
    for number in range(files):
        (tmp_path / "answer" / str(number)).write_bytes(bytes(size))
    with raised_limits(submission_mb=0.1), pytest.raises(TooLarge, match="--limit submission_mb"):
        copy_folder(tmp_path / "answer", tmp_path / "copy")
    assert not (tmp_path / "copy").exists()


def test_a_trusted_file_takes_its_place_whatever_stands_there(tmp_path):
    root = tmp_path / "root"
    (root / "config").mkdir(parents=True)
    (root / "config" / "inner").write_text("theirs")
    (root / "tests").write_text("a file where a folder belongs")
    (tmp_path / "trusted").write_text("ours")
    replace(root, "config", tmp_path / "trusted")
    replace(root, "tests/unit.js", tmp_path / "trusted")
    assert listing(root) == {"config": "ours", "tests/unit.js": "ours"}
