"""Sealing a page: record it live in each state, replay each with no network, and write the task."""

import asyncio
import base64
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from trueup.authoring.provenance import Source, write_source
from trueup.authoring.seal.script import PageState, ScriptedAction, names_of, scrolled_states, state_after
from trueup.authoring.seal.script_draft import draft_script
from trueup.authoring.seal.states import Live, Unreached, in_state, shoot_live, shoot_replay
from trueup.authoring.seal.task_files import SealedState, write_task
from trueup.authoring.validation import SOLUTION_AT_LEAST
from trueup.browser.loop import pool
from trueup.browser.replay.archive import SNAPSHOT_FILE
from trueup.browser.replay.records import Seal
from trueup.browser.replay.responses import Replay
from trueup.browser.seal.recorder import Recorder
from trueup.browser.seal.snapshot import static_snapshot
from trueup.browser.source import PageSource, Setup, is_url
from trueup.browser.tab import Tab
from trueup.core.errors import InputError
from trueup.core.finding import Finding, PageFailure, Severity
from trueup.core.geometry import DESKTOP, MOBILE, Viewport
from trueup.core.verdict import Status
from trueup.metrics.ssim import ssim
from trueup.storage.files import write_whole
from trueup.storage.outputs import check_empty, staged
from trueup.storage.pictures import decode_shot, encode_png
from trueup.tasks.grader import grader_for
from trueup.tasks.loader import load_task

FAITHFUL = 0.99
"""The SSIM from which a replay counts as the live page."""


@dataclass(frozen=True, kw_only=True)
class SealOptions:
    setup: Setup = field(default_factory=Setup)
    viewports: Sequence[Viewport] = (DESKTOP, MOBILE)
    brief: str | None = None
    script: Sequence[ScriptedAction] | None = None
    with_screenshots: bool = False
    force: bool = False
    progress: Callable[[str], None] = lambda _: None


@dataclass(frozen=True)
class Sealed:
    task: Path
    seal: Seal
    replay: dict[str, float]
    """For each state, the SSIM of its replay against the live page."""
    findings: tuple[Finding, ...]

    @property
    def status(self) -> str:
        checks = {finding.check for finding in self.findings}
        return next((one for one in ("never-idle", "replay-differs", "incomplete") if one in checks), "sealed")

    def to_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "task": str(self.task),
            "status": self.status,
            "responses": len(self.seal.responses),
            "bytes": sum({one.sha256: one.bytes for one in self.seal.responses}.values()),
            "states": [{"id": id, "ssim": value} for id, value in self.replay.items()],
            "findings": [finding.to_json() for finding in self.findings],
        }


async def seal_page(url: str, folder: Path, sealing: SealOptions) -> Sealed:
    """Seal a live page as a task in `folder`. If it fails, nothing is written."""
    if not is_url(url):
        cure = "Start it with http:// or https://, or for a page in files use `trueup task new`"
        raise InputError(f"{url} is not an http(s) address. {cure}.")
    check_empty(folder, force=sealing.force)
    with staged(folder, "seal", force=sealing.force, adding=True) as draft:
        sealer = _Sealer(url, draft, sealing)
        try:
            return replace(await sealer.run(), task=folder)
        except PageFailure as failure:
            cure = " If it is only slow, add --limit capture_seconds=N." * (failure.finding.check == "page-hangs")
            cause = f"({failure.finding.check}): {failure}.{cure}"
            raise InputError(f"{sealer.address} cannot be sealed {cause}") from None
        except InputError as error:
            raise InputError(str(error).replace(sealer.source.url, sealer.address)) from None


class _Sealer:
    def __init__(self, url: str, folder: Path, sealing: SealOptions) -> None:
        self._folder, self._page, self._sealing = folder, folder / "solution", sealing
        self._recorder = Recorder()
        self.source, self._setup = _without_password(url, sealing.setup)
        self.address = self._recorder.credentials.address(self.source.url)
        self._names = names_of(sealing.viewports)
        self._live: dict[PageState, Live] = {}
        self._findings: dict[Finding, None] = {}

    async def run(self) -> Sealed:
        sealing, script = self._sealing, self._sealing.script
        self._refuse_what_tells(_address_pattern(self.source.url))
        for viewport, name in self._names.items():
            top = await self._record(PageState(f"{name}-top", viewport))
            if top.status >= 400:
                cure = "Log in with --storage-state or --header." if top.status in (401, 403) else "Check the address."
                raise InputError(f"{self.address} answers with status {top.status}. {cure}")
            for state in scrolled_states(name, viewport, top.scroll_range):
                await self._record(state)
        first = next(iter(self._live.values()))
        secret = _address_pattern(self.source.url, first.document)
        if script is None:
            await self._save(first)
            sealing.progress("Trying the page's controls")
            script = await draft_script(PageSource.replay(self._page), sealing.viewports, secret)
        for interaction in script:
            await self._interact(interaction)
        seal = await self._save(first)
        self._remark(first)
        seen, likeness = await self._replay()
        write_task(self._folder, seen, sealing.brief, secret, with_screenshots=sealing.with_screenshots)
        write_source(self._folder, Source(name="A sealed page", url=seal.url))
        await self._refuse_unsolved()
        return Sealed(self._folder, seal, likeness, tuple(self._findings))

    async def _refuse_unsolved(self) -> None:
        self._sealing.progress("Grading the task's own solution")
        async with grader_for(load_task(self._folder)) as grader:
            grade = await grader.grade(self._page)
        if (grade.score or 0) < SOLUTION_AT_LEAST:
            lost = [item for item in grade.items if item.status in (Status.FAIL, Status.ERROR)]
            reasons = [gate.message for gate in grade.gates] or [
                f"{item.id}: {verdict.findings[0].message if verdict.findings else verdict.reason}"
                for item in lost
                for verdict in (outcome.verdict for outcome in item.outcomes)
                if verdict.status in (Status.FAIL, Status.ERROR)
            ]
            score = "gets no score" if grade.score is None else f"scores {grade.score:.2f}"
            raise InputError(
                f"{self.address} cannot be sealed: its own replay {score} on the task ({'; '.join(reasons[:3])}). "
                "Seal a page, or a script, that gives the same screens each time."
            )

    def _refuse_what_tells(self, secret: re.Pattern[str]) -> None:
        steps = [step for one in self._sealing.script or () for step in one.steps]
        for what, text in (("brief", self._sealing.brief or ""), ("script", str([one.written() for one in steps]))):
            if found := secret.search(text):
                raise InputError(f"The {what} names {found[0]}, and the agent must not learn the address. Remove it.")
        for one in self._sealing.script or ():
            for viewport in (text for text in one.viewport or () if Viewport.parse(text) not in self._names):
                raise InputError(f"The interaction {one.id} is for {viewport}. Add --viewport {viewport}.")

    async def _record(self, state: PageState) -> Live:
        self._sealing.progress(f"Recording {state.id}")
        self._live[state] = await shoot_live(self.source, self._setup, state, self._recorder)
        return self._live[state]

    async def _interact(self, interaction: ScriptedAction) -> None:
        """Record an interaction. One that names no viewport need only work at some, as a phone's menu does."""
        viewports = [Viewport.parse(text) for text in interaction.viewport or ()] or list(self._names)
        failures = []
        for viewport in viewports:
            try:
                await self._record(state_after(interaction, self._names[viewport], viewport))
            except Unreached as failure:
                failures.append(f"{interaction.id} fails at {viewport}: {failure}")
        if self._sealing.script and failures and (interaction.viewport or len(failures) == len(viewports)):
            raise InputError(f"The interaction {failures[0]}. Correct the script.")
        for failure_text in failures:
            self._note("left-out", failure_text, Severity.MINOR)

    async def _save(self, first: Live) -> Seal:
        contract = await pool().contract(self.source, self._setup)
        return self._recorder.save(self._page, first.document, contract)

    async def _replay(self) -> tuple[list[SealedState], dict[str, float]]:
        source, likeness = PageSource.replay(self._page), {}
        seen: list[SealedState] = []
        for state, live in self._live.items():
            self._sealing.progress(f"Replaying {state.id}")
            try:
                replayed = await shoot_replay(source, state)
            except Unreached as failure:
                self._note("replay-differs", f"{state.id} is left out, since in the replay {failure}")
                continue
            if replayed.is_blank and not state.steps:
                cure = "Check the address. If its scripts look for a login in the browser, it cannot be replayed."
                blocked = "".join(f" {one.message}." for one in self._findings if one.check == "incomplete")
                raise InputError(f"{self.address} shows nothing at {state.viewport}.{blocked or f' {cure}'}")
            if replayed.is_blank:
                self._note("left-out", f"{state.id} shows nothing, so it is left out", Severity.MINOR)
                continue
            likeness[state.id] = value = await asyncio.to_thread(ssim, decode_shot(live.png), replayed.picture)
            if value < FAITHFUL:
                self._note("replay-differs", f"{state.id} replays at SSIM {value:.3f}; the task shows the replay")
            kept = self._page / "states" / state.id
            shows_secret = self._recorder.credentials.body(live.text) != live.text
            write_whole(kept / "screenshot.png", encode_png(replayed.picture) if shows_secret else live.png)
            write_whole(kept / "dom.html", replayed.dom)
            write_whole(kept / "structure.json", replayed.structure.model_dump_json() + "\n")
            if not seen:
                snapshot = await asyncio.to_thread(static_snapshot, replayed.dom, replayed.url, Replay(self._page))
                write_whole(self._page / SNAPSHOT_FILE, snapshot)
                alone = await in_state(PageSource.in_memory({SNAPSHOT_FILE: snapshot.encode()}), state, Tab.shoot)
                if (value := await asyncio.to_thread(ssim, replayed.picture, alone)) < FAITHFUL:
                    message = f"solution/{SNAPSHOT_FILE}, taken alone, shows the page at SSIM {value:.3f}"
                    self._note("snapshot-differs", message, Severity.MINOR)
            seen.append(SealedState(state, replayed.outline, replayed.copy, replayed.bytes))
        return seen, likeness

    def _remark(self, first: Live) -> None:
        clean = self._recorder.credentials.address
        if endless := sorted({clean(url).partition("?")[0] for url in self._recorder.endless}):
            more = f" and {len(endless) - 1} more" * (len(endless) > 1)
            self._note("never-idle", f"the page never went idle ({endless[0]}{more}), and was sealed as it stood")
        requests = [one for live in self._live.values() for one in live.requests]
        if hosts := sorted({urlsplit(clean(one.url)).netloc for one in requests if one.outcome == "blocked"}):
            flags = " ".join(f"--allow-host {host}" for host in hosts)
            self._note("incomplete", f"The page asked other hosts, which were not reached; add {flags}")
        if urlsplit(first.landed).path.rstrip("/") != urlsplit(self.source.url).path.rstrip("/"):
            cure = "if that is a login, add --storage-state or --header"
            self._note("redirected", f"landed on {clean(first.landed).partition('?')[0]}; {cure}", Severity.MINOR)

    def _note(self, check: str, message: str, severity: Severity = Severity.SEVERE) -> None:
        self._findings[Finding(message, check, severity)] = None


def _without_password(url: str, setup: Setup) -> tuple[PageSource, Setup]:
    """Move a login from the address into a header, which goes to that server alone."""
    plain = re.sub(r"(?<=://)[^/?#]*@", "", url, count=1)
    source, parts = PageSource.locate(plain), urlsplit(url)
    if parts.username is None:
        return source, setup
    login = base64.b64encode(f"{unquote(parts.username)}:{unquote(parts.password or '')}".encode()).decode()
    return source, replace(setup, headers={"Authorization": f"Basic {login}", **setup.headers})


def _address_pattern(*urls: str) -> re.Pattern[str]:
    """A pattern for the site's name, with any scheme and path. A name with no dot must follow // or have a port."""
    names = {(urlsplit(url).hostname or "").removeprefix("www.") for url in urls}
    hosts = [name if "." in name else rf"(?<=//){name}|{name}:\d+" for name in map(re.escape, names)]
    return re.compile(rf"(?i)(?:https?://)?(?<![a-z0-9-])(?:www\.)?(?:{'|'.join(hosts)})(?![a-z0-9-])[\w:/?=&%#~-]*")
