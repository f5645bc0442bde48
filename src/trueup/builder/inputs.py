"""All that the builder is told besides the design itself, and the reading of the files that say it."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TypedDict

from trueup.builder.copy_file import Copy, read_copy
from trueup.builder.data.rows import Dataset, read_datasets
from trueup.builder.own_assets.files import OwnFile, read_own_files
from trueup.builder.own_assets.substitution import with_own_files
from trueup.builder.recordings import Recording
from trueup.builder.semantics.id_map import IdMap, read_id_map
from trueup.builder.tokens.token_file import read_tokens
from trueup.core.scene import Scene
from trueup.core.stages import stage


class InputFiles(TypedDict, total=False):
    """The files that go with a design. Each is an option of `build`, and a kind of input of the `build` agent."""

    copy: str | PathLike[str] | None
    tokens: str | PathLike[str] | None
    assets: str | PathLike[str] | None
    """A folder of your own picture files, to use where the design shows them."""
    data: str | PathLike[str] | None
    """Rows for the design's tables and charts, as CSV or JSON."""
    test_ids: str | PathLike[str] | None
    """A map from each `data-testid` to the element that gets it."""


@dataclass(frozen=True)
class BuildInputs:
    states: Mapping[str, Scene] = field(default_factory=dict)
    """The page after some control was used, by the state's name."""
    copy: Copy = field(default_factory=Copy)
    tokens: Mapping[str, str] = field(default_factory=dict)
    """CSS values by name."""
    assets: Sequence[OwnFile] = ()
    data: Sequence[Dataset] = ()
    test_ids: IdMap = field(default_factory=dict)
    post_to: str = ""
    """The address that forms are sent to."""
    recordings: Sequence[Recording] = ()


async def read_inputs(files: InputFiles) -> tuple[BuildInputs, list[str]]:
    """What the files say, and a warning for each part of them that cannot be used."""
    copy = read_copy(Path(path)) if (path := files.get("copy")) else Copy()
    tokens, unfit = read_tokens(Path(path)) if (path := files.get("tokens")) else ({}, [])
    data = read_datasets(Path(path)) if (path := files.get("data")) else ()
    test_ids = read_id_map(Path(path)) if (path := files.get("test_ids")) else {}
    assets, damaged = await read_own_files(Path(path)) if (path := files.get("assets")) else ([], [])
    return BuildInputs(copy=copy, tokens=tokens, assets=assets, data=data, test_ids=test_ids), [*unfit, *damaged]


async def with_assets(scenes: list[Scene], files: Sequence[OwnFile]) -> tuple[list[Scene], list[str]]:
    """The Scenes with the user's own files in place of the pictures that show them, and a warning of those unused."""
    if not files:
        return scenes, []
    with stage("find assets"):
        found = [await asyncio.to_thread(with_own_files, scene, list(files)) for scene in scenes]
    unused = ", ".join(file.name for file in files if not any(file.name in used for _, used in found))
    warnings = [f"These files of --assets were not found in the design: {unused}."] if unused else []
    return [scene for scene, _ in found], warnings
