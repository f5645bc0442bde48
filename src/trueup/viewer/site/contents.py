"""Every file of one run's site, by its address."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from trueup.runs import exports
from trueup.runs.compatibility import combine
from trueup.runs.records import Key, Trial
from trueup.runs.store import StoredRun, keys_of, load_run
from trueup.text.font_pack import pinned_fonts
from trueup.viewer import assets
from trueup.viewer.site.files import DATA, Files, data_script, key_of
from trueup.viewer.site.index import index_data, votes_data
from trueup.viewer.site.pictures import SitePicture
from trueup.viewer.site.submissions import font_files
from trueup.viewer.site.task import task_files
from trueup.viewer.site.trial import trial_files

INDEX = f"{DATA}/index.js"
_STYLES = (
    "site",
    "controls",
    "tables",
    "charts",
    "leaderboard",
    "gallery",
    "matrix",
    "trial",
    "evidence",
    "steps",
    "brief",
    "code",
    "vote",
)
_DOWNLOADS = {"trials.csv": "A row for each trial", "results.json": "The statistics, and every trial"}


def open_runs(folders: Sequence[Path]) -> StoredRun:
    runs = [load_run(folder) for folder in {folder.resolve(): folder for folder in folders}.values()]
    return runs[0] if len(runs) == 1 else combine(runs)


def _as_script(make: Callable[[], bytes]) -> bytes:
    return data_script(make().decode())


class RunSite:
    """The files of a run's site.

    An address is looked up and never joined to a folder, so no other file can be served.
    """

    def __init__(self, run: StoredRun, *, with_hidden: bool, served: bool) -> None:
        self.run, self._with_hidden, self._served = run, with_hidden, served
        self._written: tuple[dict[str, Any], bytes] | None = None
        self._keys = {key_of(*key): key for key in keys_of(run.manifest)}
        self._trials = {trial.key: trial for trial in run.trials}
        self._tasks = {key_of(task.id): task.id for task in run.manifest.tasks}

    def trial(self, name: str) -> Trial | None:
        """The trial that has this folder name in the site, or None."""
        return self._trials.get(self._keys[name]) if name in self._keys else None

    def read(self, address: str) -> bytes | None:
        match address.split("/"):
            case [top, "trials", name, _] if top == DATA and name in self._keys:
                files = self._of_trial(self._keys[name])
            case [top, "tasks", name, _] if top == DATA and name in self._tasks:
                files = task_files(self.run, self._tasks[name], with_hidden=self._with_hidden)
            case [top, "pictures", name] if top == DATA and self._with_hidden:
                roots = dict.fromkeys(self.run.root_of(agent.name) for agent in self.run.manifest.agents)
                return next(filter(None, (SitePicture(root, f"pictures/{name}").read() for root in roots)), None)
            case _:
                files = self.shell() | font_files()
        return files[address]() if address in files else None

    def parts(self) -> Iterator[Files]:
        """The files of each task, and then of each trial. Pictures that they share come more than once."""
        yield from (task_files(self.run, task, with_hidden=self._with_hidden) for task in self._tasks.values())
        yield from map(self._of_trial, self._keys.values())

    def shell(self) -> Files:
        """The files that belong to no one task or trial. The entry page comes last."""
        fonts = {"inter": pinned_fonts()["Inter"], "mono": pinned_fonts()["JetBrains Mono"]}
        styles = [f"site/{name}.css" for name in _STYLES]
        tables: dict[str, Callable[[], bytes]] = {
            "trials.csv": lambda: exports.as_csv(self.run).encode(errors="replace"),
            "results.json": lambda: exports.as_json(self.run).encode(),
        }
        return {
            INDEX: self._index_script,
            **tables,
            **{f"{DATA}/{name}.js": partial(_as_script, make) for name, make in tables.items()},
            **{f"{name}.ttf": font.face().path.read_bytes for name, font in fonts.items()},
            **{f"{name}-licence.txt": (font.folder / "LICENSE").read_bytes for name, font in fonts.items()},
            "site.css": lambda: assets.style(*styles).encode(),
            "site.js": lambda: assets.script("site/site.js").encode(),
            "frame.html": lambda: assets.page("site/frame.html.jinja", script=assets.script("site/frame.js")).encode(),
            "index.html": lambda: assets.page("site/index.html.jinja", title=self.run.manifest.suite).encode(),
        }

    @cached_property
    def _index(self) -> dict[str, Any]:
        downloads = [{"path": path, "about": about} for path, about in _DOWNLOADS.items()]
        return index_data(self.run, with_hidden=self._with_hidden) | {"served": self._served, "downloads": downloads}

    def _index_script(self) -> bytes:
        votes = votes_data(self.run)
        if self._written is None or self._written[0] != votes:
            self._written = votes, data_script(self._index | {"votes": votes})
        return self._written[1]

    def _of_trial(self, key: Key) -> Files:
        return trial_files(self.run, key, self._trials.get(key), with_hidden=self._with_hidden)
