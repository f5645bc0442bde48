"""The site as a folder of static files."""

import os
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

from trueup.core.errors import InputError
from trueup.runs.store import is_run
from trueup.storage.files import write_whole
from trueup.storage.outputs import check_folder, remove_drafts, staged
from trueup.viewer.site.contents import RunSite, open_runs
from trueup.viewer.site.files import DATA, Files
from trueup.viewer.site.submissions import font_files

_FONT = re.compile(rf"{DATA}/fonts/\w+\.js".encode())
_FONT_LIST_BYTES = 2000
_AT_ONCE = 200


def export_site(
    runs: Sequence[Path],
    folder: Path,
    *,
    with_hidden: bool = False,
    force: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Path:
    """Export the site and return its entry page.

    An earlier export is replaced whole, so no hidden material stays behind.
    """
    site = RunSite(open_runs(runs), with_hidden=with_hidden, served=False)
    if is_run(folder) or any(run.resolve().is_relative_to(folder.resolve() / DATA) for run in runs):
        raise InputError(f"{folder} holds a run. Export to a folder of its own.")
    try:
        check_folder(folder, "view", force=force)
        remove_drafts(folder)
        with staged(folder, "view", force=force) as draft:
            _write_site(site, draft, progress)
    except InputError as error:
        raise InputError(str(error).replace("another --out", "another --export")) from None
    return folder / "index.html"


def _write_site(site: RunSite, draft: Path, progress: Callable[[int, int], None]) -> None:
    fonts: set[str] = set()

    def write(files: Files) -> None:
        for address, make in files.items():
            if not (draft / address).exists() and (content := make()) is not None:
                write_whole(draft / address, content)
                if address.endswith("/page.js"):
                    fonts.update(found.decode() for found in _FONT.findall(content[:_FONT_LIST_BYTES]))

    parts, done, total = site.parts(), 0, site.run.planned + len(site.run.manifest.tasks)
    with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as workers:
        while batch := list(islice(parts, _AT_ONCE)):
            done += len(list(workers.map(write, batch)))
            progress(done, total)
    write({address: make for address, make in font_files().items() if address in fonts} | site.shell())
