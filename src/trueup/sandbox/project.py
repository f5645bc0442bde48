"""A submission's sources with their pinned dependencies: building them, and running commands on them."""

import asyncio
import contextlib
import re
import shutil
import tempfile
from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from trueup.core.errors import SystemFailure
from trueup.core.finding import Finding, PageFailure, Severity
from trueup.core.limits import how_to_raise
from trueup.sandbox import safe_copy
from trueup.sandbox.confinement import Grants
from trueup.sandbox.dependencies import link
from trueup.sandbox.disk import watching
from trueup.sandbox.process import Finished, check_sandbox, run_confined

VITE = "vite build"
_VITE_CONFIG = Path(__file__).with_name("vite.config.mjs")
_BUILD_SECONDS = 120
_CAUSE = re.compile(r"(?i)error|cannot|could not|failed to|not found|expected|\[(builtin|plugin)")
_HEADINGS = re.compile(r"(?i)error during build:$|build failed (in|with)|errors: \[Getter")


@dataclass(frozen=True)
class Project:
    root: Path
    """A private copy of the answer's sources. Nothing writes to it."""
    site: Path | None = None
    """What is served: the build's output, or the sources of a static page."""
    modules: Path | None = None
    hide: tuple[Path, ...] = ()
    commands: list[str | Sequence[str]] = field(default_factory=list)
    """All that was run on it so far."""

    async def run(
        self,
        command: str | Sequence[str],
        *,
        seconds: float = 60,
        files: Mapping[str, Path] | None = None,
        env: Mapping[str, str] | None = None,
    ) -> Finished:
        """Run a command in the sandbox, on a throw-away copy with trusted `files` laid over it."""
        self.commands.append(command)
        async with self._copy(files or {}) as grants:
            return await _run(command, replace(grants, env=env or {}), seconds)

    async def build(self, command: str, output: str, to: Path) -> "Project":
        """Build afresh, and keep the `output` folder as `to`. A failed build is a PageFailure, with its log."""
        self.commands.append(command)
        configured = command != VITE or any(self.root.glob("vite.config.*"))
        if self.modules and shutil.which("node") is None:
            raise SystemFailure("This task is built with Node.js, which is not installed. Install version 20 or later.")
        for last in (False, True):  # Load must never lower a score, so a time-out gets a second, longer try.
            async with self._copy({} if configured else {_VITE_CONFIG.name: _VITE_CONFIG}) as grants:
                safe_copy.replace(grants.folder, output, None)
                (grants.folder / output).mkdir(parents=True)
                done = await _run(command, grants, _BUILD_SECONDS * (1 + last))
                if done.status is None and not last:
                    continue
                if done.status != 0:
                    raise _failure(done)
                built = (grants.folder / output).resolve()
                to.mkdir(parents=True)
                if built.is_relative_to(grants.folder):
                    try:
                        await asyncio.to_thread(safe_copy.copy_folder, built, to)
                    except safe_copy.TooLarge:
                        cause = f"its output is too large. {how_to_raise('submission_mb')}"
                        raise _failure(Finished(1, cause, "")) from None
                break
        return replace(self, site=to)

    @contextlib.asynccontextmanager
    async def _copy(self, files: Mapping[str, Path]) -> AsyncIterator[Grants]:
        with tempfile.TemporaryDirectory(prefix="trueup-", ignore_cleanup_errors=True) as name:
            folder = Path(name).resolve() / "project"
            await asyncio.to_thread(safe_copy.copy_folder, self.root, folder)
            for place, file in files.items():
                safe_copy.replace(folder, place, file)
            if self.modules:
                link(self.modules, folder)
            yield Grants(folder, read=[self.modules] if self.modules else [], hide=self.hide)


async def _run(command: str | Sequence[str], grants: Grants, seconds: float) -> Finished:
    """Run a command with its disk use watched.

    Paths in its log are made relative, so the log is the same every time.
    """
    async with watching(grants.folder) as disk:
        done = await run_confined(command, grants, seconds=seconds, stop=disk.stop)
    if disk.is_flooded:
        return Finished(1, "", f"it wrote over {disk.most_bytes / 1e6:,g} MB")
    if done.status:
        await check_sandbox(grants)

    def plain(text: str) -> str:
        text = re.sub(r"\x1b\[[\d;]*m", "", text).replace(f"{grants.folder}/", "")
        return text.replace(f"{grants.read[0].parent}/", "") if grants.read else text

    return Finished(done.status, plain(done.stdout), plain(done.stderr))


def _failure(done: Finished) -> PageFailure:
    log = "\n".join(line for line in done.log.splitlines() if not re.match(r"\s+at \S", line))
    lines = [line.strip() for line in log.splitlines() if line.strip()]
    causes = [line for line in lines if _CAUSE.search(line) and not _HEADINGS.search(line)]
    cause = "it ran out of time, twice" if done.status is None else (causes or lines[-1:] or ["no message"])[0][:300]
    return PageFailure(Finding(f"the build failed: {cause}", "build-failed", Severity.FATAL, actual=log))
