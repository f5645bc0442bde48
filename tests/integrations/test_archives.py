import io
import os
import tarfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.tasks import write

from trueup.integrations.archives import pack, unpack
from trueup.sandbox.safe_copy import TooLarge

NAMES = st.lists(st.sampled_from(["a", "b", "..", ".", "", "x" * 300]), min_size=1, max_size=4).map("/".join)
KINDS = st.sampled_from([tarfile.REGTYPE, tarfile.DIRTYPE, tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.FIFOTYPE])


def test_files_come_through_with_their_hard_links_and_the_right_to_run(tmp_path):
    source = write(tmp_path / "source", {"a/ü b.txt": "one", "run.sh": "two"})
    (source / "run.sh").chmod(0o700)
    os.link(source / "run.sh", source / "same.sh")
    unpack(pack(source), tmp_path / "copy", 9)
    found = {file.name: (file.read_text(), file.stat().st_mode & 0o777) for file in (tmp_path / "copy").rglob("*.*")}
    assert found == {"ü b.txt": ("one", 0o644), "run.sh": ("two", 0o755), "same.sh": ("two", 0o755)}
    with pytest.raises(TooLarge):
        unpack(pack(source), tmp_path / "small", 8)


@given(st.lists(st.tuples(NAMES, KINDS, NAMES), max_size=6), st.integers(0, 10240))
def test_no_archive_makes_a_link_writes_outside_or_raises(tmp_path_factory, members, length):
    home, buffer = tmp_path_factory.mktemp("tar"), io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, kind, target in members:
            member = tarfile.TarInfo(f"{home}/1/2/3/4{name}" if name.startswith("/") else name)
            member.type, member.linkname, member.size = kind, target, int(kind == tarfile.REGTYPE)
            archive.addfile(member, io.BytesIO(b"x"))
    inside = home / "1/2/3/4/in"
    for data in (buffer.getvalue(), buffer.getvalue()[:length]):
        unpack(data, inside, 1000)
    for path in home.rglob("*"):
        assert not path.is_symlink()
        assert path in (inside, *inside.parents) or (path.is_relative_to(inside) and not path.is_fifo())
