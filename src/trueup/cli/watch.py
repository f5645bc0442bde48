"""`--watch`: run a command again at each save, in one process, so that the browser stays warm."""

import contextlib
import os
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import typer

from trueup.cli.output import progress
from trueup.core.errors import InputError, TrueupError

_QUIET_MS = 30
"""An editor saves in several steps. They count as one once this long has passed without another."""


def keep_watching(
    once: Callable[[], None],
    page: str,
    as_json: bool,
    *,
    reads: Sequence[str | Path | None],
    writes: Sequence[Path | None],
) -> None:
    """Call `once` at each change until Ctrl-C. If the page is a server, the current folder is watched."""
    import watchfiles

    from trueup.browser.source import PageSource
    from trueup.storage.cache import cache_folder

    if as_json:
        raise InputError("--json prints one result, and --watch goes on. Choose one.")
    folder = PageSource.locate(page).root or Path.cwd()
    others = [Path(one).resolve() for one in reads if one and os.path.exists(one)]  # noqa: PTH110 - takes any text.
    ours = [path.resolve() for path in (*writes, cache_folder()) if path and not folder.is_relative_to(path.resolve())]
    usual = watchfiles.DefaultFilter()

    def matters(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        home = next((one for one in (*others, folder) if path.is_relative_to(one)), None)
        if home is None or any(map(path.is_relative_to, ours)) or path.is_dir() or _is_our_output(path):
            return False
        inner = path.relative_to(home)
        return path == home or (usual(change, str(inner)) and not any(part[0] == "." for part in inner.parts))

    # A file is watched through its folder, since a save often puts a new file in its place.
    places = {folder, *(one if one.is_dir() else one.parent for one in others)}
    saves = watchfiles.watch(
        *places,
        watch_filter=matters,
        step=_QUIET_MS,
        rust_timeout=200,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    with contextlib.suppress(KeyboardInterrupt), contextlib.closing(saves):
        try:
            next(saves)  # The watch starts here, so a save during the first run is not lost.
        except OSError as error:
            raise InputError(f"{folder} cannot be watched ({error}). Keep the page in a smaller folder.") from None
        with contextlib.suppress(typer.Exit):
            once()
        sys.stdout.flush()
        progress(f"Watching {folder}. Ctrl-C ends it.")
        for changes in filter(None, saves):
            progress(f"\n{time.strftime('%H:%M:%S')} {min(Path(name).name for _, name in changes)} changed")
            try:
                with contextlib.suppress(typer.Exit):
                    once()
            except TrueupError as error:  # A file may be gone or half written until the next save.
                progress(f"trueup: {error}")
            sys.stdout.flush()


def _is_our_output(path: Path) -> bool:
    """Whether standard output or error is redirected to this file. Watching it would start run after run."""
    with contextlib.suppress(OSError):
        return any(os.path.samestat(path.stat(), os.fstat(stream)) for stream in (1, 2))
    return False
