"""The tools for an agent that works in a folder of its own. `project_tools.py` has those for a person's project."""

from typing import Literal

from pydantic import Field

from trueup.tools.toolset import NO_NUL, VIEWPORT, Arguments


class Bash(Arguments):
    """Run a bash command in the workspace. There is no network. Each call starts afresh in the workspace's folder,
    and all that it started ends with it. Long output is cut in the middle."""

    command: str = Field(max_length=30_000, pattern=NO_NUL)
    timeout: float = Field(default=60, gt=0, le=300)
    """In seconds."""


class Glob(Arguments):
    """List the files that match a pattern such as **/*.{ts,tsx}."""

    pattern: str
    path: str = "."
    """The folder to look in."""


class Grep(Arguments):
    """Find the lines that match a regular expression."""

    pattern: str
    path: str = "."
    """The file or folder to look in."""
    include: str = "*"
    """Only files whose names match this, such as *.tsx."""


class Ls(Arguments):
    """List a folder. The names of folders end in a slash."""

    path: str = "."


class Read(Arguments):
    """Read a text file, with line numbers."""

    file_path: str
    offset: int = Field(default=1, ge=0)
    """The first line, from 1."""
    limit: int = Field(default=2000, ge=1)
    """How many lines."""


class Write(Arguments):
    """Make a file, or replace it."""

    file_path: str
    content: str


class Replacement(Arguments):
    old_string: str
    """The text to replace. It must stand in the file exactly once, unless replace_all is set."""
    new_string: str
    replace_all: bool = False


class EditFile(Replacement):
    """Replace a text in a file."""

    file_path: str


class MultiEdit(Arguments):
    """Make several replacements in one file, in order: all of them, or none."""

    file_path: str
    edits: list[Replacement] = Field(min_length=1, max_length=200)


class Todo(Arguments):
    content: str = Field(max_length=300)
    status: Literal["pending", "in_progress", "completed"] = "pending"


class TodoWrite(Arguments):
    """Replace your to-do list. It is for your own planning, and is not graded."""

    todos: list[Todo] = Field(max_length=50)


class AuditAnswer(Arguments):
    """Build the answer and render it. Reports as text: build and console errors, accessibility violations, what
    overflows, overlaps or is hard to read, missing hover and focus states, and the fonts and colours in use."""


class ViewPicture(Arguments):
    """See a picture from input/, or with no file_path a screenshot of your page as it is now."""

    file_path: str | None = None
    viewport: str | None = Field(default=None, pattern=VIEWPORT)
    """Such as 390x844. By default the task's first."""


class Look(Arguments):
    """See screenshots of the page as it is now."""


class CompareAnswer(Arguments):
    """Build the answer and compare it with its design. Gives a score from 0 to 1, and what to change."""


class CompareInput(CompareAnswer):
    """Build the answer and compare it with a design from input/. Gives a score from 0 to 1, and what to change."""

    design: str
    """Such as input/page.png."""
    viewport: str | None = Field(default=None, pattern=VIEWPORT)
    """By default the one that the design shows."""


FILE_TOOLS: dict[str, type[Arguments]] = {
    "glob": Glob,
    "grep": Grep,
    "ls": Ls,
    "read": Read,
    "write": Write,
    "edit": EditFile,
    "multi_edit": MultiEdit,
}
