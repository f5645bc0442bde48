"""aider's chat history. Its own messages start with "> " and end in two spaces, and a blank line starts a reply."""

import re
from collections.abc import Iterable

from trueup.agents.steps import Step, ToolUse

_FAILED = re.compile(r"did not conform to the edit format|Unable to (create|write)|litellm\.\w+Error")


def read(lines: Iterable[str]) -> list[Step]:
    model = None
    turns: list[tuple[list[str], list[str]]] = []  # The lines of each reply, and of what aider then said.
    is_asked = is_reply = is_unfinished = False
    for line in (line.rstrip("\r\n") for line in lines):
        if not is_asked:
            model = found[1] if (found := re.match(r"> (?:Main m|M)odel: (\S+)", line)) else model
            is_asked = bool(model) and line.startswith("#### ")
        elif is_reply:
            is_reply = not (line.startswith("> Tokens: ") and line.endswith("  "))
            turns[-1][0].extend([line] if is_reply else [])
        elif turns and (is_unfinished or line.startswith("> ")):
            turns[-1][1].append((line if is_unfinished else line[2:]).rstrip())
            is_unfinished = not line.endswith("  ")
        elif not line:
            turns.append(([], []))
            is_reply = True
    return [_step(number, model, *map("\n".join, turn)) for number, turn in enumerate(turns, 1) if any(turn[0])]


def _step(number: int, model: str | None, reply: str, said: str) -> Step:
    """aider has no tools. What it says of a reply's edits stands as the result of one."""
    edits = ToolUse(f"edits-{number}", "apply edits", {}, said, has_failed=bool(_FAILED.search(said)))
    return Step(model=model, message=reply, tools=[edits] if said else [])
