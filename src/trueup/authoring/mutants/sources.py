"""The texts that mutants are made from: the solution, the start, and what the instruction states."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from trueup.sandbox.safe_copy import files_in
from trueup.storage.files import read_text
from trueup.tasks.task import Task

SCRIPTS = (".js", ".mjs", ".jsx", ".ts", ".tsx", ".vue", ".svelte")
PAGES = (".html", ".htm")
_NOT_THE_PRODUCT = re.compile(
    r"(^|/)(tests?|__tests__|vendor|dist)/|\.(test|spec|config|min|d)\.|(^|/)(package(-lock)?|tsconfig)\.json"
)
_QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”')


@dataclass(frozen=True)
class Sources:
    solution: dict[str, str]
    start: dict[str, str]
    instruction: str
    prose: str
    """The instruction with the documents among the inputs."""
    given: str
    """The prose with the data."""

    @classmethod
    def of(cls, task: Task, solution: Path) -> "Sources":
        instruction = read_text(task.folder / "instruction.md")
        documents = [
            read_text(file) for name, file in files_in(task.folder / "input") if name.endswith((".md", ".txt"))
        ]
        return cls(
            _read(solution), _read(task.start_answer), instruction, "\n\n".join((instruction, *documents)), task.brief
        )

    def started_with(self, text: str) -> bool:
        return names(self._start, text)

    def stating(self, text: str) -> str:
        """The prose that can make a text part of the task.

        What the start has already must be named by the instruction itself, as an input may describe a whole product.
        """
        return self.instruction if self.started_with(text) else self.prose

    def quoted(self) -> list[str]:
        """The wordings that are asked for in quotation marks."""
        found = (a or b for part in self.prose.split("\n\n") for a, b in _QUOTED.findall(" ".join(part.split())))
        return [text for text in dict.fromkeys(found) if names(self.stating(text), text)]

    def is_unasked(self, line: str) -> bool:
        """Whether a line on the page is the solution's own wording, which another answer need not have."""
        return names(self._solution, line) and not names(self.given, line) and not self.started_with(line)

    @cached_property
    def _start(self) -> str:
        return "\n".join(self.start.values())

    @cached_property
    def _solution(self) -> str:
        return "\n".join(text for name, text in self.solution.items() if name.endswith((*SCRIPTS, *PAGES)))


def names(prose: str, text: str) -> bool:
    """Whether the prose holds the text as whole words, however its lines are broken."""
    words = r"\s+".join(map(re.escape, text.split()))
    return bool(words and re.search(rf"(?<![\w-]){words}(?![\w-])", prose))


def _read(folder: Path) -> dict[str, str]:
    wanted = (*SCRIPTS, *PAGES, ".json", ".md")
    return {
        name: read_text(file)
        for name, file in files_in(folder)
        if name.endswith(wanted) and not _NOT_THE_PRODUCT.search(name)
    }
