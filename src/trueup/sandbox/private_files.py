"""Which hidden files stay out of runs, releases and exports, since those are shared."""

import re
from pathlib import Path

_PROJECT_FILE = re.compile(
    r"""(?x) \.(?: git(?:ignore|attributes|keep|hub) | keep | editorconfig | nojekyll | htaccess | well-known
    | storybook | node-version | python-version | trueup | env\.(?:example|sample|template)
    | (?:prettier|eslint|oxlint|stylelint|htmlhint|markdownlint|babel|postcss|browserslist|swc|mocha|nyc|nvm|docker)
      (?:rc|ignore)?(?:\.\w+)? )"""
)
"""The hidden files that projects commit. Any other, such as .env, .npmrc or .aws, may hold a login."""


def is_private(name: str) -> bool:
    """Whether a file, named by its path within an answer or a solution, is hidden and no project file."""
    return any(part.startswith(".") and not _PROJECT_FILE.fullmatch(part) for part in name.split("/"))


def private_in(folder: Path) -> list[Path]:
    """A folder's private files and folders, for `without`."""
    return [path for path in folder.resolve().rglob(".*") if is_private(path.name)]


def private_in_task(folder: Path) -> list[Path]:
    """The hidden files beside `task.yaml`, and the solution's private ones. Those of `start/` are meant for agents."""
    return [*folder.glob(".*"), *private_in(folder / "solution")]
