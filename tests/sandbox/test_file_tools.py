import os

import pytest

from trueup.tools import files as file_tools
from trueup.tools.files import FileTools
from trueup.tools.toolset import ToolError


@pytest.fixture
def tools(tmp_path):
    (tmp_path / "secret.txt").write_text("needle outside")
    tools = FileTools(tmp_path / "work")
    tools.write("src/app.tsx", "one\nneedle\none\n")
    tools.write("src/deep/look.css", "a {}")
    tools.write("node_modules/x/index.ts", "needle")
    return tools


def test_files_are_read_listed_and_found(tools):
    assert tools.read("src/app.tsx", offset=2, limit=1) == "    2\tneedle\n[1 more lines]"
    assert tools.ls("src") == "app.tsx\ndeep/"
    assert tools.glob("**/*.{tsx,ts,css}") == "src/app.tsx\nsrc/deep/look.css"
    assert tools.glob("src/*") == "src/app.tsx"
    assert tools.grep("ne+dle") == "src/app.tsx:2: needle"
    assert tools.grep("needle", include="*.css") == "No line matches."


def test_several_edits_are_made_all_or_not_at_all(tools):
    with pytest.raises(ToolError, match=r"Edit 2: .* 2 times"):
        tools.multi_edit("src/app.tsx", [("needle", "pin", False), ("one", "two", False)])
    tools.edit("src/app.tsx", "one", "two", replace_all=True)
    assert (tools.root / "src/app.tsx").read_text() == "two\nneedle\ntwo\n"


def test_an_edit_keeps_windows_line_endings(tools):
    tools.write("a.txt", "a\r\nb\r\n")
    tools.edit("a.txt", "a\nb", "a\nc")
    assert (tools.root / "a.txt").read_bytes() == b"a\r\nc\r\n"


@pytest.mark.parametrize("path", ["../secret.txt", "link", "up/secret.txt", "a\0b", "x" * 5000, "src", "loop/a"])
def test_a_bad_path_is_a_tool_error(tools, path):
    (tools.root / "link").symlink_to(tools.root.parent / "secret.txt")
    (tools.root / "up").symlink_to(tools.root.parent)
    (tools.root / "loop").symlink_to("loop")
    for call in (tools.read, lambda path: tools.write(path, "changed")):
        with pytest.raises(ToolError):
            call(path)
    assert "outside" not in tools.grep("needle")
    assert (tools.root.parent / "secret.txt").read_text() == "needle outside"


def test_endless_files_replies_and_patterns_are_bounded(tools, monkeypatch):
    os.mkfifo(tools.root / "pipe")
    with pytest.raises(ToolError, match="not a file"):
        tools.read("pipe")
    tools.write("long.txt", ("a" * 60 + "!\n") * 5000)
    assert len(tools.grep("a")) < file_tools.REPLY_CHARACTERS + 100
    monkeypatch.setattr(file_tools, "_SEARCH_SECONDS", 0.1)
    with pytest.raises(ToolError, match="simpler pattern"):
        tools.grep(r"^(a|aa)+\1$")
    with pytest.raises(ToolError, match="too large"):
        tools.grep("((a{999}){999}){999}")
