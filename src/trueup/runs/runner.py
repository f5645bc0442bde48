"""`trueup run` from end to end: open the source, plan, work, compare and export."""

import asyncio
import contextlib
import os
import re
import shutil
import tempfile
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from filelock import FileLock, Timeout

from trueup.agents.config import AgentConfig
from trueup.agents.entrants import open_entrant
from trueup.browser import loop
from trueup.browser.source import PageSource, Setup
from trueup.core.errors import InputError, SystemFailure
from trueup.judges.lookup import open_judge
from trueup.models.endpoints import refuse_key_in
from trueup.runs import bundle, cluster
from trueup.runs.artifacts import PICTURES, prune_pictures
from trueup.runs.pairwise import compare_pairs
from trueup.runs.plan import Plan, PlanRequest, adopt, make_plan
from trueup.runs.records import JudgeEntry
from trueup.runs.scheduler import Progress, Scheduler, Tally, Worker
from trueup.runs.selection import select
from trueup.runs.store import SUITE_FOLDER, StoredRun, is_run, load_run, read_manifest
from trueup.runs.trial_stages import TrialStages
from trueup.sandbox.confinement import no_sandbox
from trueup.storage.files import write_whole
from trueup.storage.outputs import check_folder, claim_folder
from trueup.tasks.judge import Judge
from trueup.tasks.loader import find_tasks
from trueup.tasks.releases.checksums import SUMS_FILE

_SCRATCH_PREFIX = "trueup-run-"
_STOP_SECONDS = 20
_USUAL_WORKERS = 4


@dataclass(frozen=True, kw_only=True)
class RunRequest:
    source: str
    """A suite, a run's folder, or a bundle."""
    out: Path | None = None
    agents: Sequence[AgentConfig] = ()
    tasks: Sequence[str] = ()
    tags: Sequence[str] = ()
    quick: bool = False
    repeats: int | None = None
    workers: int | None = None
    retries: int = 2
    judge: str | None = None
    max_cost: float | None = None
    regrade: bool = False
    pairwise: bool = False
    only_plan: bool = False
    ray: str | None = None
    no_sandbox: bool = False
    force: bool = False


class Watcher(Progress, Protocol):
    def planned(self, plan: Plan) -> None: ...


@dataclass(frozen=True)
class Result:
    run: StoredRun | None = None
    """None if only the plan was asked for."""
    plan: Plan | None = None
    tally: Tally = field(default_factory=Tally)


@contextlib.contextmanager
def perform(request: RunRequest, watcher: Watcher) -> Iterator[Result]:
    """Carry out a run and yield its result. The run's files exist and are locked until the block ends."""
    names = [config.name.lower() for config in request.agents]
    for name in (name for name in names if names.count(name) > 1):
        raise InputError(f"Two agents are named {name}. Give each its own, with --name or in its file.")
    if request.pairwise and not request.judge:
        raise InputError("--pairwise needs a judge. Add --judge PROVIDER:MODEL.")
    judge = open_judge(request.judge, request.max_cost)
    if isinstance(request.judge, str):
        refuse_key_in(request.judge)
    if judge and request.pairwise:
        judge.require_admitted()
    has_work = bool(request.agents or request.regrade or request.pairwise)
    with contextlib.ExitStack() as stack:
        stack.enter_context(no_sandbox(request.no_sandbox))
        earlier = _earlier_run(request, stack, watcher)
        if earlier and not has_work and not request.out:
            yield Result(load_run(earlier))
            return
        suite = [] if earlier else find_tasks(request.source)
        out = _destination(request, earlier)
        if earlier and not request.only_plan and not is_run(out):
            bundle.copy_run(earlier, claim_folder(out, "run", force=request.force))
        if earlier and not has_work:
            yield Result(load_run(out if is_run(out) else earlier))
            return
        folder = out if is_run(out) or not earlier else earlier
        found = suite or find_tasks(folder / SUITE_FOLDER)
        tasks = select(found, request.tasks, request.tags, quick=request.quick)
        if is_locked := is_run(out) and not request.only_plan:
            stack.enter_context(_locked(out))
        plan = loop.run(_plan(request, tasks, folder, judge))
        watcher.planned(plan)
        if request.only_plan:
            yield Result(plan=plan)
            return
        if request.ray is not None and plan.todo:
            stack.enter_context(cluster.ray_connection(request.ray))
        if not is_locked:
            stack.enter_context(_locked(claim_folder(out, "run", force=request.force), must_be_new=True))
        tally = _work_to_the_end(request, plan, out, judge, stack.enter_context(_scratch(out)), watcher)
        yield Result(load_run(out), plan, tally)


def _earlier_run(request: RunRequest, stack: contextlib.ExitStack, progress: Progress) -> Path | None:
    """The source as a run's folder, verified if it has checksums; None if it is a suite."""
    folder = Path(request.source)
    if request.source.lower().endswith(".zip") and os.path.isfile(folder):  # noqa: PTH113
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="trueup-")))
        bundle.unpack(Path(request.source), folder)
    elif not is_run(folder):
        return None
    if (folder / SUMS_FILE).is_file():
        progress.note(f"Verified {request.source}: {bundle.verify(folder, request.source)}")
    return folder


def _destination(request: RunRequest, earlier: Path | None) -> Path:
    is_in_place = earlier == Path(request.source) and not Path(request.source, SUMS_FILE).exists()
    out = request.out or (earlier if is_in_place else None)
    if not (request.agents or earlier or (out and is_run(out) and (request.regrade or request.pairwise))):
        raise InputError("No agent was given. Add --agent NAME, --command 'CMD' or --submissions DIR.")
    if out is None and request.only_plan:
        return Path(os.devnull, "run")
    if out is None:
        raise InputError(f"Add --out DIR, the folder for {'your copy of the run' if earlier else 'the run'}.")
    if (out / SUMS_FILE).exists() and is_run(out):
        raise InputError(f"{out} is a bundle, whose checksums would no longer hold. Choose another --out.")
    if not is_run(out):
        for draft in out.glob(f".{'[0-9a-f]' * 12}.part"):
            draft.unlink(missing_ok=True)
        check_folder(out, "run", force=request.force)
    elif earlier and earlier.resolve() != out.resolve():
        theirs, ours = (
            {*(one.hash for one in manifest.tasks), *((one.name, one.fingerprint) for one in manifest.agents)}
            for manifest in map(read_manifest, (earlier, out))
        )
        if not theirs <= ours:
            raise InputError(
                f"{out} holds another run, which did not come from {request.source}. Choose another --out."
            )
    return out


async def _plan(request: RunRequest, tasks: dict[str, Path], run: Path, judge: Judge | None) -> Plan:
    suites = {folder.parent for folder in tasks.values()} if len(tasks) > 1 else set(tasks.values())
    hide = [run, *suites, *filter(os.path.exists, [Path(request.source)])]
    entrants = [await open_entrant(config, hide) for config in request.agents]
    wanted = PlanRequest(
        suite=Path(os.path.abspath(request.source)).name,  # noqa: PTH100
        tasks=tasks,
        entrants=entrants,
        repeats=request.repeats or (1 if request.quick else None),
        contract=await loop.pool().contract(PageSource.in_memory({}), Setup()),
        judge=JudgeEntry(name=judge.name, snapshot=judge.snapshot, admitted=judge.admitted) if judge else None,
        regrade=request.regrade,
    )
    return await asyncio.to_thread(make_plan, wanted, run)


def _work_to_the_end(
    request: RunRequest, plan: Plan, run: Path, judge: Judge | None, scratch: Path, progress: Progress
) -> Tally:
    """Run all trials. After Ctrl-C, this waits until the agents have been stopped."""
    has_ended = threading.Event()

    async def work() -> Tally:
        try:
            return await _work(request, plan, run, judge, scratch, progress)
        finally:
            has_ended.set()

    try:
        return loop.run(work())
    finally:
        has_ended.wait(_STOP_SECONDS)


async def _work(
    request: RunRequest, plan: Plan, run: Path, judge: Judge | None, scratch: Path, progress: Progress
) -> Tally:
    entrants, count = plan.wanted.entrants, request.workers or min(_USUAL_WORKERS, os.cpu_count() or 1)
    manifest = await asyncio.to_thread(adopt, plan, run)
    bench = TrialStages(run, manifest, {one.config.name: one for one in entrants}, judge, scratch)
    async with contextlib.AsyncExitStack() as stack:
        stack.push_async_callback(bench.close)
        workers: Sequence[Worker] = [bench] * count
        if request.ray is not None and plan.todo:
            nodes = cluster.Cluster(bench, manifest, entrants)
            starting = cluster.remote_workers(nodes, request.workers, request.max_cost, request.no_sandbox, progress)
            workers = await stack.enter_async_context(starting)
        tally = await Scheduler(run, manifest, plan.todo, request.retries, progress).work(workers)
    if tally.regraded:
        await asyncio.to_thread(prune_pictures, run)
    if judge and request.pairwise:
        await compare_pairs(await asyncio.to_thread(load_run, run), judge, count, request.retries, tally, progress)
    return tally


@contextlib.contextmanager
def _locked(run: Path, *, must_be_new: bool = False) -> Iterator[None]:
    """Lock the run's folder. The operating system releases the lock however the process ends."""
    lock = FileLock(run / ".lock", timeout=0)
    busy = InputError(f"Another `trueup run` is at work in {run}. Let it end.")
    try:
        lock.acquire()
    except Timeout:
        raise busy from None
    except OSError as error:
        raise SystemFailure(f"{run} cannot be written: {error.strerror}.") from None
    try:
        if must_be_new and is_run(run):
            raise busy
        yield
    finally:
        lock.release()


@contextlib.contextmanager
def _scratch(run: Path) -> Iterator[Path]:
    """A temporary folder for workspaces. They hold credentials, so the run records it and removes it after a crash."""
    note = run / ".scratch"
    left = note.read_text("ascii", "replace") if note.is_file() else ""
    if re.fullmatch(rf"{_SCRATCH_PREFIX}\w+", left):
        shutil.rmtree(Path(tempfile.gettempdir(), left), ignore_errors=True)
    for pattern in ("", f"{PICTURES}/", "tasks/*/", "tasks/*/hidden/"):
        for draft in run.glob(f"{pattern}.*.part"):
            draft.unlink(missing_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=_SCRATCH_PREFIX)).resolve()
    try:
        write_whole(note, folder.name)
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        note.unlink(missing_ok=True)
