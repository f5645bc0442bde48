"""The JSON files of a run, as types. Every path in them starts at the run's folder."""

import re
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

FORMAT = 1


def is_inside(path: str) -> bool:
    """Whether a stored path stays inside the run's folder. This is checked because a run may come from a stranger."""
    return not re.search(r"(^|/)\.{0,2}(/|$)|^\w:|[\\\0]", path)


def _inside(text: str) -> str:
    if not is_inside(text):
        raise ValueError(f"{text!r} leaves the run's folder")
    return text


Inside = Annotated[str, AfterValidator(_inside)]
Segment = Annotated[Inside, Field(pattern=r"^[^/]+$")]
Score = Annotated[float, Field(ge=0, le=1)]
Ending = Literal["done", "empty", "failed", "timeout", "flooded", "oversized", "error"]
"""All but `error` are the agent's own doing, and are scored."""


class Key(NamedTuple):
    agent: str
    task: str
    repeat: int

    @property
    def folder(self) -> str:
        return f"trials/{self.agent}/{self.task}/{self.repeat}"

    def __str__(self) -> str:
        return f"{self.agent}/{self.task}/{self.repeat}"


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    def text(self) -> str:
        return self.model_dump_json(indent=1) + "\n"


class TaskEntry(Record):
    id: Segment
    title: str
    tags: tuple[str, ...] = ()
    viewports: tuple[str, ...] = ()
    hash: str
    """Of all its files."""
    rules: str
    parts: dict[str, str] = {}
    """A short hash of each file, folder and item, and each check's version, so that a change can be named."""


class AgentEntry(Record):
    name: Segment
    fingerprint: str
    config: dict[str, Any]
    """What the fingerprint covers: harness, version, model, settings, disabled_tools, and hashes of files."""
    hosts: tuple[str, ...] = ()
    sandbox: str | None = None
    """What confined it: bwrap, launcher or none. Null if it runs no program."""

    @property
    def can_look(self) -> bool:
        """Whether it had a browser, and trueup's compare, audit and inspect."""
        return self.config.get("look") is True

    @property
    def is_solution(self) -> bool:
        """Whether this is the `solution` agent, whose answers are the tasks' hidden material."""
        return self.config.get("harness") == "solution"


class JudgeEntry(Record):
    name: str
    snapshot: str
    admitted: bool = False


class Manifest(Record):
    """`run.json`. It is written before the first trial."""

    format: Literal[1] = 1
    suite: str
    version: str
    """Of trueup."""
    tasks: tuple[TaskEntry, ...]
    agents: tuple[AgentEntry, ...]
    repeats: int = Field(ge=1, le=10_000)
    contract: str
    environment: dict[str, Any] = {}
    """The contract, spelled out."""
    judge: JudgeEntry | None = None
    sandbox: str | None = None
    """The weakest confinement that any part of the run had."""
    regrades: int = 0

    @property
    def by_id(self) -> dict[str, TaskEntry]:
        return {task.id: task for task in self.tasks}


class Picture(Record):
    state: str
    """Such as "1440x900", or "390x844@2x /about dark after 2 steps"."""
    page: Inside
    design: Inside | None = None


class ReferenceRecord(Record):
    """`tasks/<task>/hidden/reference.json`: the solution, as the viewer shows it."""

    format: Literal[1] = 1
    site: Inside | None = None
    page: Inside | None = None
    """Within `site`."""
    pictures: tuple[Picture, ...] = ()


class ItemResult(Record):
    id: str
    kind: Literal["check", "rule", "journey", "judge"]
    """A `check` measures the page; a `rule` reads files or runs a command."""
    status: Literal["pass", "fail", "skipped", "error"]
    score: Score | None = None
    failed: tuple[str, ...] = ()
    """The checks that lost credit."""
    skipped: tuple[str, ...] = ()


class AttemptRecord(Record):
    """`attempt.json`: what the agent did. Once it is stored, the agent is never run again for this trial."""

    format: Literal[1] = 1
    agent: Segment
    task: Segment
    repeat: int = Field(ge=1)
    status: Ending
    reason: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None
    """In US dollars. Null if it is unknown."""
    models: tuple[str, ...] = ()
    """Those that answered, the most used first."""
    agent_seconds: float = 0
    prompt_bytes: int = 0
    transcript_bytes: int = 0
    answer_bytes: int = 0
    answer_files: int = 0

    @property
    def key(self) -> Key:
        return Key(self.agent, self.task, self.repeat)


class Trial(AttemptRecord):
    """`trial.json`: all that a leaderboard, a gallery and a matrix need. It is written last."""

    score: Score | None = None
    """Null after an error, or if nothing could be decided."""
    complete: bool = False
    range: tuple[Score, Score] | None = None
    figures: dict[str, float | None] = {}
    """The rulebook's parts."""
    measures: dict[str, float] = {}
    """By check, the mean of what it measured: ssim, fidelity, pixel-diff and so on."""
    items: tuple[ItemResult, ...] = ()
    findings: dict[str, int] = {}
    """How many there are of each severity."""
    site: Inside | None = None
    """The folder to serve: the trial's `answer`, or its `site` if it was built or uses packages."""
    page: Inside | None = None
    """The page to open, within `site`."""
    pictures: tuple[Picture, ...] = ()
    """The page as it opens in each of the task's viewports, and then every other state that was measured."""
    grade_seconds: float = 0
    judge_cost: float | None = None
    contract: str | None = None
    rules: str | None = None
    regrades: int = 0
    """The run's count of regrades when this was graded. If the run's is higher, this waits for its turn."""


class PairPreference(Record):
    """A line of `votes.jsonl` or `pairwise.jsonl`: which of two agents' pages for a task is the better."""

    format: Literal[1] = 1
    task: str
    a: str
    b: str
    a_repeat: int = 1
    b_repeat: int = 1
    winner: Literal["a", "b", "tie"]
    by: str = ""
    """The voter's name, or the judge's snapshot."""
    reason: str | None = None
