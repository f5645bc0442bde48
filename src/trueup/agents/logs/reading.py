"""Find a program's log after an attempt, and make its steps and its transcript."""

import contextlib
import json
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import IO

from trueup.agents.logs import aider, claude_code, codex, gemini, opencode
from trueup.agents.logs.events import PICTURE, parse
from trueup.agents.model_calls import list_price
from trueup.agents.preset import Log
from trueup.agents.steps import Step
from trueup.sandbox.process import BoundedText

_READERS: dict[str, Callable[[Iterable[str]], list[Step]]] = {
    "aider": aider.read,
    "claude-code": claude_code.read,
    "codex": codex.read,
    "gemini": gemini.read,
    "opencode": opencode.read,
}
_MOST_FILES = 200  # One for the agent, and one for each subagent.
_MOST_BYTES = 256_000_000  # Of all files together, which are held in memory as steps.


def read_steps(log: Log, room: Path, printed: IO[bytes]) -> list[Step]:
    """The steps in order of time. `room` holds the workspace and the home folder, and `printed` is standard output."""
    sessions = []
    for file in _files(log, room) if log.files else [printed]:
        with contextlib.suppress(RecursionError):
            sessions.append(_READERS[log.format](_lines(file)))
    sessions = sorted(filter(None, sessions), key=lambda steps: steps[0].time or "")
    for number, steps in enumerate(sessions):
        for step in steps:
            step.is_subagent, step.cost = number > 0, step.cost or list_price(step)
    return sorted((step for steps in sessions for step in steps), key=lambda step: step.time or "")


def transcript_of(printed: IO[bytes], most_bytes: int) -> str:
    """The start and the end of what was printed, without pictures, which would crowd out the rest."""
    kept = BoundedText(most_bytes)
    # A message that is printed in pieces is joined, since a secret could not be found across them.
    for is_piece, group in groupby(_lines(printed), lambda line: line.rstrip().endswith('"delta":true}')):
        for line in _joined(group) if is_piece else group:
            kept.add(PICTURE.sub("[picture]", line).encode())
    return str(kept)


def _joined(lines: Iterable[str]) -> list[str]:
    pieces = list(map(parse, lines))
    whole = pieces[0].fields | {"content": "".join(piece["content"].text for piece in pieces)}
    return [json.dumps(whole, separators=(",", ":")) + "\n"]


def _files(log: Log, room: Path) -> Iterator[IO[bytes]]:
    """The log's plain files. The agent may have put links in their place, and those are never followed."""
    left = _MOST_BYTES
    for path in islice((path for pattern in log.files for path in sorted(room.glob(pattern))), _MOST_FILES):
        with contextlib.suppress(OSError, RuntimeError):
            is_plain = path.resolve() == room.resolve() / path.relative_to(room) and path.is_file()
            if is_plain and (left := left - path.stat().st_size) >= 0:
                with path.open("rb") as file:
                    yield file


def _lines(file: IO[bytes]) -> Iterator[str]:
    file.seek(0)
    return (line.decode(errors="replace") for line in file)
