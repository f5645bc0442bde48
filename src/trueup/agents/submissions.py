"""Pages that were made elsewhere: DIR/TASK/, DIR/TASK.html, or DIR/TASK/N/ for each repeat."""

import asyncio
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from trueup.agents.baselines import hand_in
from trueup.agents.protocol import Assignment, Attempt
from trueup.browser.source import NoPage, page_in
from trueup.core.errors import InputError
from trueup.sandbox import safe_copy

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")
_PAGE_SUFFIX = re.compile(r"(?i)(\.x?html?)+(\.txt)?$")
"""An editor that hides extensions may add a second one."""
_COPY_MARK = re.compile(r"(?i)\s*\(\d+\)$|( -)? copy( \d+)?$")


class Submissions:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder} is not a folder. --submissions takes one with a folder for each task.")
        self.folder = folder

    def check(self, tasks: Sequence[str], repeats: int) -> list[Path]:
        """Refuse a folder that fits no task or is ambiguous. Returns the files and folders that no trial uses."""
        owners: dict[Path, str] = {}
        offered = self._entries(self.folder)
        for task in tasks:
            own = self._match(self.folder, task)
            if own is None:
                continue
            if owners.setdefault(own, task) != task:
                raise InputError(f"{own} fits both {owners[own]} and {task}. Give each task a page of its exact name.")
            if self._is_by_repeat(own):
                offered += self._entries(own)
                owners |= {one: task for n in range(1, repeats + 1) if (one := self._match(own, str(n)))}
        if not owners:
            raise InputError(f"{self.folder} has a page for no task. Name each like {tasks[0]}/ or {tasks[0]}.html.")
        used = {*owners, *(_saved_files(one) for one in owners if one.is_file())}
        return [one for one in offered if one not in used]

    async def attempt(self, assignment: Assignment) -> Attempt:
        found = self._match(self.folder, assignment.task.id)
        if found and self._is_by_repeat(found):
            found = self._match(found, str(assignment.repeat))
        if found is None:
            return Attempt(reason="nothing was submitted")
        await asyncio.to_thread(self._hand_in, assignment, found)
        return Attempt()

    def _hand_in(self, assignment: Assignment, found: Path) -> None:
        answer, page = assignment.answer, assignment.task.spec.answer.page
        if found.is_file():
            safe_copy.copy_file(found, answer / (page or found.name))
            if (files := _saved_files(found)).is_dir() and self._is_inside(files):
                safe_copy.copy_folder(files, answer / files.name)
            return
        hand_in(assignment, found)
        if page and not assignment.task.build and not (answer / page).is_file():
            try:
                safe_copy.copy_file(page_in(answer), answer / page)
            except NoPage:
                return  # The grade says that there is no page.
            except InputError:
                raise InputError(f"{found} holds several pages and no {page}. Give one of them that name.") from None

    def _match(self, folder: Path, name: str) -> Path | None:
        """The folder or page of this name in any case, or else of a name that is only written differently."""
        entries = [
            one for one in self._entries(folder) if (one.is_dir() or _stem(one) != one.name) and self._is_inside(one)
        ]
        found = [one for one in entries if _stem(one).casefold() == name.casefold()]
        found = found or [one for one in entries if _words(_stem(one)) == _words(name)]
        if len(found) > 1:
            names = " and ".join(one.name + ("/" if one.is_dir() else "") for one in found)
            raise InputError(f"In {folder}, {names} could each be the answer to {name}. Keep one of them.")
        return found[0] if found else None

    def _is_by_repeat(self, path: Path) -> bool:
        entries = self._entries(path) if path.is_dir() else []
        return bool(entries) and all(_stem(one).isdecimal() for one in entries)

    def _is_inside(self, path: Path) -> bool:
        """Whether the path resolves inside the folder. A link that leaves it could lead to the task's solution."""
        return path.exists() and path.resolve().is_relative_to(self.folder.resolve())

    @staticmethod
    def _entries(folder: Path) -> list[Path]:
        return sorted(one for one in folder.iterdir() if one.name[0] != "." and one.name.lower() not in _SYSTEM_FILES)


def _stem(path: Path) -> str:
    return _PAGE_SUFFIX.sub("", path.name)


def _words(name: str) -> list[str]:
    """A name without its case, separators, leading zeros, or the mark of a second download."""
    plain = _COPY_MARK.sub("", unicodedata.normalize("NFKC", name)).casefold()
    return [word.lstrip("0") for word in re.findall(r"\d+|[^\W\d_]+", plain)]


def _saved_files(page: Path) -> Path:
    """Where a browser's "Save page as" puts the page's pictures and styles."""
    return page.with_name(f"{_stem(page)}_files")
