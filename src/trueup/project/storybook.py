"""The stories of a built Storybook, as routes."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from pydantic import BaseModel, ValidationError

from trueup.core.errors import InputError
from trueup.project.settings import Route, Storybook
from trueup.storage.files import read_text

_SHOWN = ".sb-show-main, .sb-show-main *"
"""Storybook gives the body this class when it shows a story, and not when it shows a spinner or an error."""
_FOR_WHOLE_PAGES = ("blank-page", "default-palette")
"""A story may rightly show no more than a spinner or a rule on white."""
_CURE = "Run `storybook build` with Storybook 7 or later, and name the index.json that it writes."


class StoryRoute(Route):
    """A route that is served from the Storybook's own folder."""


class _IndexEntry(BaseModel):
    id: str
    type: str
    subtype: str = "story"
    tags: list[str] = []


class _StoryIndex(BaseModel):
    entries: dict[str, _IndexEntry]


def story_routes(index: Path, settings: Storybook, skip: Sequence[str]) -> list[StoryRoute]:
    """A route for each story, named by its id. Docs pages, and stories tagged `!test`, are left out.

    `skip` has the checks that the whole project skips.
    """
    if not index.is_file():
        raise InputError(f"There is no file {index}. {_CURE}")
    try:
        entries = _StoryIndex.model_validate_json(read_text(index)).entries.values()
    except ValidationError:
        raise InputError(f"{index} is not a Storybook's index. {_CURE}") from None
    if not (index.parent / "iframe.html").is_file():
        raise InputError(f"{index} has no iframe.html beside it. {_CURE}")
    stories = [entry for entry in entries if entry.type == entry.subtype == "story"]
    # Newer versions tag every story `test` unless it opts out. Older ones have no such tag.
    if any({"dev", "test"} & set(story.tags) for story in stories):
        stories = [story for story in stories if "test" in story.tags]
    if not stories:
        raise InputError(f"{index} lists no story to check.")
    shared: dict[str, Any] = {"wait_for": _SHOWN, "skip": [*skip, *_FOR_WHOLE_PAGES]}
    shared |= settings.model_dump(exclude_unset=True, exclude={"index"})
    return [
        StoryRoute(path=f"/iframe.html?{urlencode({'id': story.id, 'viewMode': 'story'})}", name=story.id, **shared)
        for story in stories
    ]
