"""Reading a run's folder. An unfinished run reads as far as it got, and a damaged trial is named and left out."""

import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from trueup.core.errors import InputError, SystemFailure
from trueup.core.formats import refuse_newer
from trueup.runs.records import FORMAT, Key, Manifest, PairPreference, Record, ReferenceRecord, Trial
from trueup.storage.files import decode, read_text

RUN_FILE = "run.json"
TRIAL_FILE = "trial.json"
ATTEMPT_FILE = "attempt.json"
TRANSCRIPT_FILE = "transcript.txt"
TRAJECTORY_FILE = "trajectory.json"
VOTES_FILE = "votes.jsonl"
PAIRWISE_FILE = "pairwise.jsonl"
SUITE_FOLDER = "suite"

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class StoredRun:
    folder: Path
    manifest: Manifest
    trials: tuple[Trial, ...]
    """By task, then agent, then repeat."""
    damaged: tuple[Key, ...] = ()
    origins: Mapping[str, tuple[Path, str]] = field(default_factory=dict)
    """Where several runs were combined: each agent's own run, and its name there."""

    @property
    def planned(self) -> int:
        return len(self.manifest.agents) * len(self.manifest.tasks) * self.manifest.repeats

    def root_of(self, agent: str) -> Path:
        """The folder that the paths in this agent's trials are relative to."""
        return self.origins.get(agent, (self.folder, agent))[0]

    def folder_of(self, key: Key) -> Path:
        root, name = self.origins.get(key.agent, (self.folder, key.agent))
        return root / key._replace(agent=name).folder

    def reference(self, task: str) -> ReferenceRecord:
        return read_record(self.folder / reference_file(task), ReferenceRecord) or ReferenceRecord()

    def instruction(self, task: str) -> str:
        """The instruction as the agents got it. Empty until the task's first trial has started."""
        path = self.folder / instruction_file(task)
        return read_text(path) if path.is_file() else ""

    def votes(self) -> list[PairPreference]:
        return self._preferences(VOTES_FILE)

    def pairwise(self) -> list[PairPreference]:
        """The latest judge's results. Those of different judges are never pooled."""
        found = self._preferences(PAIRWISE_FILE)
        return [one for one in found if one.by == found[-1].by]

    def _preferences(self, file: str) -> list[PairPreference]:
        names = {origin: name for name, origin in self.origins.items()}
        return [
            one.model_copy(update={"a": names.get((root, one.a), one.a), "b": names.get((root, one.b), one.b)})
            for root in dict.fromkeys((self.folder, *(root for root, _ in names)))
            for one in read_preferences(root / file)
        ]


def instruction_file(task: str) -> str:
    return f"tasks/{task}/instruction.md"


def reference_file(task: str) -> str:
    return f"tasks/{task}/hidden/reference.json"


def is_run(folder: str | os.PathLike[str]) -> bool:
    return os.path.isfile(Path(folder, RUN_FILE))  # noqa: PTH113 - Path.is_file raises on a name that is too long.


def load_run(folder: str | os.PathLike[str]) -> StoredRun:
    root, manifest = Path(folder), read_manifest(Path(folder))
    trials, damaged = [], []
    for key in keys_of(manifest):
        if trial := read_trial(root, key):
            trials.append(trial)
        elif (root / key.folder / TRIAL_FILE).exists():
            damaged.append(key)
    return StoredRun(root, manifest, tuple(trials), tuple(damaged))


def keys_of(manifest: Manifest) -> Iterator[Key]:
    for task in manifest.tasks:
        for agent in manifest.agents:
            yield from (Key(agent.name, task.id, repeat + 1) for repeat in range(manifest.repeats))


def read_manifest(folder: Path) -> Manifest:
    path = folder / RUN_FILE
    if folder.suffix.lower() == ".zip" and os.path.isfile(folder):  # noqa: PTH113
        raise InputError(f"{folder} is a bundle. Verify and unpack it first: `trueup run {folder} --out DIR`.")
    if not is_run(folder):
        raise InputError(f"{folder} is not a run: it has no {RUN_FILE}. Make one with `trueup run SUITE --out DIR`.")
    try:
        data = json.loads(read_text(path))
        refuse_newer(path, data, FORMAT)
        return Manifest.model_validate(data)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(f"{path} is damaged. Put it back from a copy, or start a new run.") from None


def read_trial(folder: Path, key: Key) -> Trial | None:
    trial = read_record(folder / key.folder / TRIAL_FILE, Trial)
    return trial if trial and trial.key == key else None


def read_record(path: Path, kind: type[R]) -> R | None:
    """Read a JSON record. Returns None if the file is missing or damaged."""
    try:
        return kind.model_validate_json(decode(path.read_bytes()))
    except (OSError, ValidationError):
        return None


def read_preferences(path: Path) -> list[PairPreference]:
    """Read a file of preferences, one a line. Invalid lines, such as one cut short by a crash, are skipped."""
    found = []
    for line in read_text(path).split("\n") if path.is_file() else ():
        try:
            found.append(PairPreference.model_validate_json(line))
        except ValidationError:
            continue
    return found


def add_preference(path: Path, preference: PairPreference) -> None:
    """Append a preference in a single write, so that several writers never mix their lines."""
    try:
        with path.open("a+b", buffering=0) as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - 1))
            mend = b"" if file.read(1) in (b"", b"\n") else b"\n"
            file.write(mend + preference.model_dump_json().encode() + b"\n")
    except OSError as error:
        raise SystemFailure(f"{path} cannot be written: {error.strerror}.") from None
