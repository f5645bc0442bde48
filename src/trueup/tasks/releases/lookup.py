"""Locate a released suite, in a folder or on the Hugging Face Hub. It is verified each time it is opened."""

import os
from pathlib import Path

from trueup.tasks.releases.checksums import TASKS, is_release, verify
from trueup.tasks.releases.hub import SCHEME, download

_DEEPEST = 3
"""RELEASE/tasks/TASK/task.yaml"""


def verified(name: str | os.PathLike[str]) -> str | os.PathLike[str]:
    """Verify a release or one of its tasks, and return the tasks' or task's folder.

    Any other name is returned as it is.
    """
    if os.fspath(name).startswith(SCHEME):
        name = download(os.fspath(name))
    if not os.path.exists(name):  # noqa: PTH110 - Path.exists raises on a name that is too long.
        return name
    path = Path(name).resolve()
    if is_release(path):
        verify(Path(name))
        return Path(name, TASKS)
    for release in path.parents[:_DEEPEST]:
        parts = path.relative_to(release).parts
        if parts[0] == TASKS and is_release(release):
            verify(release, "/".join(parts[:2]))
            break
    return name
