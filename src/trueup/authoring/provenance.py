"""Where a task came from: its `source.json`, which a release gathers into its licence ledger."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from trueup.authoring.data_files import write_json
from trueup.storage.yaml_files import YamlFile

SOURCE_FILE = "source.json"


class Source(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1] = 1
    name: str
    """The benchmark, or the site."""
    url: str | None = None
    credit: str | None = None
    license: str | None = None
    """An SPDX identifier, if the licence is known."""
    original_id: str | None = None
    sha256: str | None = None
    """Of the original record or page."""


def write_source(task: Path, source: Source) -> None:
    write_json(task / SOURCE_FILE, source.model_dump(mode="json"))


def read_source(task: Path) -> Source | None:
    if not (task / SOURCE_FILE).exists():
        return None
    file = YamlFile.read(task / SOURCE_FILE)
    file.refuse_newer()
    return file.validate(Source)
