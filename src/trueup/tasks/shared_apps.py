"""Tasks that stand on an app which their suite stores once.

Such a task has a `base.yaml`. It is written out in the cache as an ordinary task, and that copy is what is graded,
frozen into runs, released and exported.
"""

import contextlib
import os
import shutil
import tempfile
from pathlib import Path

from pydantic import Field

from trueup.core.errors import SystemFailure
from trueup.sandbox import safe_copy
from trueup.storage.cache import cache_folder, cache_key
from trueup.storage.files import read_bytes
from trueup.storage.yaml_files import YamlFile
from trueup.tasks.edits import apply_edits
from trueup.tasks.spec import Edit, Inside, Model, Name

BASE_FILE = "base.yaml"
_PARTS = ("start", "solution", "input", "hidden")


class BaseSpec(Model):
    app: Inside
    """The app's folder, from the suite's."""
    into: dict[Name, tuple[Edit, ...] | None] = Field(min_length=1)
    """The folders of the task that are copies of the app, each with the edits to make in it."""


def expand(folder: Path) -> tuple[Path, Path]:
    """The whole task that `folder` describes, and the app that it stands on."""
    file = YamlFile.read(folder / BASE_FILE)
    base = file.validate(BaseSpec)
    app = folder.parent / base.app
    if not os.path.isdir(app) or folder.is_relative_to(app):  # noqa: PTH112 - Path.is_dir raises on a long name.
        raise file.error(["app"], f"{base.app} is no app in {folder.parent}. Give its path from the suite's folder.")
    for name in base.into:
        if Path(name).parts[0] not in _PARTS:
            raise file.error(["into", name], f"{name} must be, or lie in, one of {', '.join(_PARTS)}.")
    files = [(name, read_bytes(path)) for one in (folder, app) for name, path in safe_copy.files_in(one)]
    whole = cache_folder() / "tasks" / cache_key(folder.name, *(part for one in files for part in one)) / folder.name
    if not whole.is_dir():
        try:
            whole.parent.mkdir(parents=True, exist_ok=True)
            draft = Path(tempfile.mkdtemp(dir=whole.parent))
        except OSError as error:
            raise SystemFailure(f"{whole.parent} cannot be written: {error.strerror}. Set TRUEUP_CACHE.") from None
        try:
            for name, edits in base.into.items():
                safe_copy.copy_folder(app, draft / name)
                if mistake := apply_edits(draft / name, edits or ()):
                    raise file.error(["into", name], f"an edit of {base.app} does not apply: {mistake}.")
            safe_copy.copy_folder(folder, draft, without=[folder / BASE_FILE])
            with contextlib.suppress(OSError):  # Another process was first, with the same files.
                draft.rename(whole)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return whole.resolve(), app.resolve()
