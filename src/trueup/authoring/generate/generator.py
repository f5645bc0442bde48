"""Generate a suite from base apps and a seed."""

import asyncio
import shutil
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

from trueup.authoring.generate.base_apps import SHIPPED, App, find_apps
from trueup.authoring.generate.drafts import AllRejected, Rejected
from trueup.authoring.generate.gates import FIGURES, pass_gates
from trueup.authoring.generate.prover import Prover
from trueup.authoring.generate.splits import TEST_EVERY, allocate_tasks, in_order, test_split
from trueup.authoring.generate.survey import Survey, survey
from trueup.authoring.generate.task_kinds import KINDS, Drafts, most_of
from trueup.authoring.generate.trees import tree_hash
from trueup.browser.loop import pool
from trueup.browser.source import PageSource, Setup
from trueup.core.concurrency import together
from trueup.core.errors import InputError
from trueup.storage.cache import cache_key
from trueup.storage.outputs import check_folder, claim_folder, record, remove_drafts, staged, untouched
from trueup.tasks import work_queue
from trueup.tasks.judge import Judge

_TASKS_AN_INVENTED_APP = 28
_REJECTIONS_IN_A_ROW = 6
_COMMAND = "task generate"
Say = Callable[[str], None]


@dataclass(frozen=True)
class Generated:
    id: str
    kind: str
    figures: dict[str, Any]

    def to_json(self) -> dict[str, Any]:
        kept = {key: self.figures[key] for key in ("family", "app", "split", "start")}
        return {"id": self.id, "kind": self.kind, **kept, "solution": min(self.figures["solution"])}


async def generate(
    count: int,
    seed: int,
    out: Path,
    *,
    bases: Path | None = None,
    model: str | None = None,
    max_cost: float | None = None,
    force: bool = False,
    say: Say = lambda _: None,
) -> list[Generated]:
    """Generate `count` tasks into `out`.

    With the same seed, a smaller `count` gives the first tasks of a larger one.
    """
    if bases and (
        out.resolve().is_relative_to(bases.resolve()) or (model and bases.resolve() == out.resolve() / "apps")
    ):
        raise InputError(f"{out} and {bases} overlap. Choose another --out.")
    check_folder(out, _COMMAND, force=force)
    apps = await asyncio.to_thread(find_apps, bases or SHIPPED)
    new = -(-count // _TASKS_AN_INVENTED_APP) if model else 0
    if not new and count > (most := sum(most_of(one, kind) for app in apps for one in app.looks() for kind in KINDS)):
        raise InputError(f"These apps give {most:,} distinct tasks at most. Ask for fewer, or add apps.")
    judge: Judge | None = None
    if model:
        from trueup.judges.lookup import open_judge

        judge = open_judge(model, max_cost, cache=False)
    elif max_cost is not None:
        raise InputError("--max-cost limits what a model spends. Add --model, or leave it out.")
    prover = Prover((await pool().contract(PageSource.in_memory({}), Setup())).hash, judge)
    with tempfile.TemporaryDirectory(prefix="trueup-", ignore_cleanup_errors=True) as scratch:
        work = _Generation(seed, claim_folder(out, _COMMAND, force=force), Path(scratch), prover, say, count, force)
        tests, order = test_split(apps), in_order(apps, seed)
        if judge:
            from trueup.authoring.generate.model_apps import invent_apps

            check_folder(out, _COMMAND, force=force, names=["apps"])
            try:
                invented = await invent_apps(judge.client.caching(), new, seed, out / "apps", work.survey_of, say)
            finally:
                record(out, _COMMAND, ["apps"])
            tests |= {app.name for app in invented[TEST_EVERY - 1 :: TEST_EVERY]}
            order = [*(app.looks()[0] for app in invented), *order]
        made = await work.fill(order, tests)
    remove_drafts(out)
    earlier = {figures.parents[1].name for figures in out.glob(f"*/{FIGURES}")} - {one.id for one in made}
    for name in earlier if force else earlier & untouched(out, _COMMAND):
        shutil.rmtree(out / name, ignore_errors=True)
    record(out, _COMMAND, ())
    return made


@dataclass
class _TaskStream:
    """The tasks of one kind on one app."""

    app: App
    kind: str
    split: str
    room: int
    drafts: Drafts | None = None
    made: list[Generated] = field(default_factory=list)


class _Generation:
    def __init__(self, seed: int, out: Path, scratch: Path, prover: Prover, say: Say, count: int, force: bool) -> None:
        self._seed, self._out, self._scratch, self._prover = seed, out, scratch, prover
        self._say, self._count, self._force = say, count, force
        self._surveys: dict[App, asyncio.Future[Survey]] = {}
        self._seen: set[str] = set()
        self._problems: dict[str, None] = {}
        self._turns = asyncio.Semaphore(work_queue.width())
        self._done = 0

    async def survey_of(self, app: App) -> Survey:
        if app not in self._surveys:
            folder = Path(tempfile.mkdtemp(dir=self._scratch)) / app.name
            self._surveys[app] = asyncio.ensure_future(survey(app, self._prover, folder, self._say))
        return await self._surveys[app]

    async def fill(self, apps: Sequence[App], tests: set[str]) -> list[Generated]:
        """Generate tasks until there are enough.

        Streams run concurrently, each in its own order, so timing changes nothing.
        """
        streams = [
            _TaskStream(app, kind, "test" if app.name in tests else "train", most_of(app, kind))
            for app in apps
            for kind in KINDS
        ]
        while self._done < self._count:
            wanted = allocate_tasks([(one.kind, len(one.made), one.room) for one in streams], self._count - self._done)
            if not any(wanted):
                cause = next(iter(self._problems), "the apps give no more")
                raise InputError(f"Only {self._done} of {self._count} tasks passed the gates.\n{cause}")
            asked = [pair for pair in zip(streams, wanted, strict=True) if pair[1]]
            await together(*(self._work_on([pair for pair in asked if pair[0].app is app]) for app in apps))
        return sorted((one for stream in streams for one in stream.made), key=lambda one: one.id)

    async def _work_on(self, asked: Sequence[tuple[_TaskStream, int]]) -> None:
        """Draw tasks from these streams.

        Only a few apps are worked on at once, so that the first tasks arrive early.
        """
        async with self._turns:
            await together(*(self._draw(stream, count) for stream, count in asked))

    async def _draw(self, stream: _TaskStream, count: int) -> None:
        app, goal, failures = stream.app, len(stream.made) + count, 0
        try:
            random = Random(f"{self._seed} {app.label} {stream.kind}")
            stream.drafts = stream.drafts or KINDS[stream.kind](await self.survey_of(app), random)
        except Rejected as why:
            self._note(f"{app.label} cannot be used: {why}")
        while stream.drafts and len(stream.made) < goal and failures < _REJECTIONS_IN_A_ROW:
            try:
                if not await self._next(stream, stream.drafts):
                    break
                failures = 0
            except Rejected as why:
                failures += _REJECTIONS_IN_A_ROW if isinstance(why, AllRejected) else 1
                self._note(f"{app.label}: a {stream.kind} task is dropped: {why}")
        if len(stream.made) < goal:
            stream.room = len(stream.made)

    async def _next(self, stream: _TaskStream, drafts: Drafts) -> bool:
        draft = await anext(drafts, None)
        if draft is None:
            return False
        if isinstance(draft, Rejected):
            raise draft
        identity = cache_key(stream.app.name, draft.instruction, tree_hash(draft.start))
        if identity in self._seen:
            return True
        self._seen.add(identity)
        kind = f"fix-{stream.kind}" if draft.family == "fix" else stream.kind
        id = f"{kind}-{stream.app.label}-{len(stream.made) + 1:02}"
        draft = replace(draft, tags=[str(draft.family), stream.split, f"app-{stream.app.name}", *draft.tags])
        origin = {"seed": self._seed, "app": stream.app.name, "look": stream.app.look or None, "split": stream.split}
        with tempfile.TemporaryDirectory(dir=self._scratch) as name:
            figures = await pass_gates(draft, self._prover, Path(name) / id, origin)
            with staged(self._out, _COMMAND, force=self._force, adding=True) as suite:
                shutil.copytree(Path(name) / id, suite / id)
        stream.made.append(Generated(id, stream.kind, figures))
        self._done += 1
        self._say(f"{id} ({self._done} of {self._count})")
        return True

    def _note(self, problem: str) -> None:
        if problem not in self._problems:
            self._problems[problem] = None
            self._say(problem)
