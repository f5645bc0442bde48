"""Plan a run: list the trials that remain, or refuse a request that conflicts with what the folder holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from trueup.agents.entrants import Entrant
from trueup.agents.program import Program
from trueup.agents.submissions import Submissions
from trueup.checks.rules.bug_trials import BugTrials
from trueup.checks.rules.commands import Commands
from trueup.core.contract import Contract
from trueup.core.errors import InputError, TrueupError
from trueup.core.version import VERSION
from trueup.runs import frozen_tasks
from trueup.runs.compatibility import changes, rule_changes, weakest
from trueup.runs.records import AgentEntry, AttemptRecord, JudgeEntry, Key, Manifest, TaskEntry
from trueup.runs.store import (
    ATTEMPT_FILE,
    RUN_FILE,
    SUITE_FOLDER,
    instruction_file,
    is_run,
    keys_of,
    read_manifest,
    read_record,
    read_trial,
    reference_file,
)
from trueup.runs.summary import first_few
from trueup.sandbox.confinement import isolation
from trueup.storage.files import write_whole
from trueup.tasks.delivery import instruction_for
from trueup.tasks.loader import load_task
from trueup.tasks.task import Task

MOST_TRIALS = 1_000_000


@dataclass(frozen=True)
class PlanRequest:
    suite: str
    tasks: Mapping[str, Path]
    entrants: Sequence[Entrant]
    repeats: int | None
    contract: Contract
    judge: JudgeEntry | None
    regrade: bool


@dataclass(frozen=True)
class Plan:
    wanted: PlanRequest
    manifest: Manifest
    to_freeze: Mapping[str, Path]
    known: frozenset[str]
    """The tasks that the run already had."""
    repeats: int
    todo: tuple[Key, ...]
    attempts: int
    """How many of the trials to do still need an attempt by their agent."""
    done: int
    judged_items: int
    """Items in the trials to do that ask a judge."""
    is_new_round: bool
    unused: tuple[Path, ...]
    """Submitted files and folders that no trial uses."""

    def to_json(self) -> dict[str, Any]:
        return {
            "agents": [one.config.name for one in self.wanted.entrants],
            "tasks": list(self.wanted.tasks),
            "repeats": self.repeats,
            "trials": self.done + len(self.todo),
            "done": self.done,
            "to_attempt": self.attempts,
            "to_grade": len(self.todo),
            "judged_items": self.judged_items,
            "unused": [str(path) for path in self.unused],
        }


def make_plan(wanted: PlanRequest, run: Path) -> Plan:
    """Work out which tasks to copy and which trials remain. This writes nothing."""
    earlier = read_manifest(run) if is_run(run) else None
    known = earlier.by_id if earlier else {}
    entries, to_freeze, judged, sandbox = _tasks(wanted, run, known)
    repeats = wanted.repeats or (earlier.repeats if earlier else 1)
    agents = _agents(wanted, run, earlier)
    submitted = [one.agent for one in wanted.entrants if isinstance(one.agent, Submissions)]
    unused = tuple(path for pages in submitted for path in pages.check(list(wanted.tasks), repeats))
    manifest = Manifest(
        suite=earlier.suite if earlier else wanted.suite,
        version=VERSION,
        tasks=tuple(entries),
        agents=agents,
        repeats=max(repeats, earlier.repeats if earlier else 1),
        contract=wanted.contract.hash,
        environment=wanted.contract.to_json(),
        judge=wanted.judge,
        sandbox=weakest(sandbox, earlier.sandbox if earlier else None, *(agent.sandbox for agent in agents)),
        regrades=earlier.regrades if earlier else 0,
    )
    if (size := len(agents) * len(entries) * manifest.repeats) > MOST_TRIALS:
        raise InputError(f"That would be {size:,} trials, and a run holds {MOST_TRIALS:,}. Split it with --task.")
    is_new_round = bool(earlier and _needs_new_round(earlier, manifest, run, regrade=wanted.regrade))
    manifest = manifest.model_copy(update={"regrades": manifest.regrades + is_new_round})
    names = {one.config.name for one in wanted.entrants}
    todo, attempts, done = [], 0, 0
    for key in keys_of(manifest):
        is_asked = key.agent in names and key.task in wanted.tasks and key.repeat <= repeats
        if not (is_asked or wanted.regrade):
            continue
        trial = read_trial(run, key)
        if trial and trial.status != "error" and trial.regrades == manifest.regrades:
            done += 1
        elif (is_stored := is_attempted(run, key)) or is_asked:
            todo.append(key)
            attempts += not is_stored
    return Plan(
        wanted=wanted,
        manifest=manifest,
        to_freeze=to_freeze,
        known=frozenset(known),
        repeats=repeats,
        todo=tuple(todo),
        attempts=attempts,
        done=done,
        judged_items=sum(judged[key.task] for key in todo),
        is_new_round=is_new_round,
        unused=unused,
    )


def adopt(plan: Plan, run: Path) -> Manifest:
    """Freeze the tasks and record the rules, before any trial starts."""
    entries, judge = plan.manifest.by_id, plan.manifest.judge
    for id, folder in plan.to_freeze.items():
        copy = frozen_tasks.freeze(load_task(folder), run, keep_instruction=id in plan.known)
        entries[id] = frozen_tasks.describe(load_task(copy), judge.snapshot if judge else None)
    for id in entries if plan.is_new_round else ():
        (run / reference_file(id)).unlink(missing_ok=True)
    manifest = plan.manifest.model_copy(update={"tasks": tuple(entries.values())})
    write_whole(run / RUN_FILE, manifest.text())
    return manifest


def is_attempted(run: Path, key: Key) -> bool:
    effort = read_record(run / key.folder / ATTEMPT_FILE, AttemptRecord)
    return effort is not None and effort.key == key


def _tasks(
    wanted: PlanRequest, run: Path, known: Mapping[str, TaskEntry]
) -> tuple[list[TaskEntry], dict[str, Path], dict[str, int], str | None]:
    """Every task of the run, those to copy into it, each one's count of judged items, and the sandbox they need."""
    entries, to_freeze, judged, sandbox = [], {}, {}, None
    snapshot = wanted.judge.snapshot if wanted.judge else None
    for id in sorted({*known, *wanted.tasks}):
        copy = run / SUITE_FOLDER / id
        task = load_task(wanted.tasks.get(id, copy))
        entry, is_copy = frozen_tasks.describe(task, snapshot), task.folder == copy.resolve()
        if task.holds(run):
            raise InputError(f"{run} lies inside the task {id}. Choose another --out.")
        if id in wanted.tasks:
            _check_entrants(wanted.entrants, task)
        frozen = entry if is_copy else _frozen(copy, snapshot) if id in known else None
        if frozen and frozen.hash == entry.hash and (is_copy or (run / instruction_file(id)).is_file()):
            entry = frozen
        else:
            instruction_for(task)  # A missing instruction is refused before anything is written.
            to_freeze[id] = task.folder
        needs = {kind for item in task.items for _, call in task.calls_of(item) for kind in call.check.needs}
        sandbox = isolation() if task.build or needs & {Commands, BugTrials} else sandbox
        judged[id] = sum(item.question is not None for item in task.items)
        entries.append(entry)
    return entries, to_freeze, judged, sandbox


def _check_entrants(entrants: Sequence[Entrant], task: Task) -> None:
    for entrant in entrants:
        if isinstance(entrant.agent, Program):
            entrant.agent.check(task)
        elif entrant.config.harness == "solution" and not (task.folder / "solution").is_dir():
            raise InputError(f"{task.id} has no solution/. Leave out --agent solution, or pick others with --task.")


def _frozen(copy: Path, snapshot: str | None) -> TaskEntry | None:
    try:
        return frozen_tasks.describe(load_task(copy), snapshot)
    except TrueupError:
        return None


def _agents(wanted: PlanRequest, run: Path, earlier: Manifest | None) -> tuple[AgentEntry, ...]:
    agents = {agent.name.lower(): agent for agent in earlier.agents} if earlier else {}
    for entrant in wanted.entrants:
        name, known = entrant.config.name, agents.get(entrant.config.name.lower())
        if known and known.name == name and not any((run / "trials" / name).glob(f"*/*/{ATTEMPT_FILE}")):
            known = None  # Nothing is stored of it, as when its command could not start, so it may be corrected.
        record = entrant.record(entrant.identity)
        prints = (known.fingerprint, entrant.fingerprint_of(known.config)) if known else ()
        if known and (known.name != name or entrant.fingerprint not in prints):
            found = changes({"name": known.name, **entrant.record(known.config)}, {"name": name, **record})
            raise InputError(
                f"{run} has another agent named {known.name}: "
                f"{first_few(found) or 'a value that is not stored differs'}.\n"
                "Put that back, give the new one a name of its own, or choose another --out."
            )
        agents[name.lower()] = AgentEntry(
            name=name,
            fingerprint=entrant.fingerprint,
            config=record,
            hosts=tuple(dict.fromkeys((*(known.hosts if known else ()), *entrant.hosts))),
            sandbox=weakest(entrant.sandbox, known.sandbox if known else None),
        )
    return tuple(agents.values())


def _needs_new_round(earlier: Manifest, manifest: Manifest, run: Path, *, regrade: bool) -> bool:
    """Whether the trials must be graded afresh. An interrupted regrade resumes where it stopped instead."""
    now = manifest.by_id
    given = [
        f"in {task.id}, {part} has changed"
        for task in earlier.tasks
        for part in frozen_tasks.GIVEN
        if task.parts.get(part) != now[task.id].parts.get(part)
    ]
    if given:
        raise InputError(
            f"{run} gave its agents other tasks: {first_few(given)}.\nPut that back, or choose another --out."
        )
    found = rule_changes(earlier, manifest)
    if found and not regrade:
        raise InputError(
            f"{run} was started under other rules: {first_few(found)}.\n"
            "Put that back, add --regrade to grade all its pages under the new rules, or choose another --out."
        )
    if found or not regrade:
        return bool(found)
    trials = (read_trial(run, key) for key in keys_of(earlier))
    return not any(trial and trial.status != "error" and trial.regrades != earlier.regrades for trial in trials)
