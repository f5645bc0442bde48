"""The approved snapshots of a project's routes: for each viewport a PNG to look at, and a JSON file to diff."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from trueup.core.errors import InputError
from trueup.core.formats import refuse_newer
from trueup.core.geometry import Box, Viewport
from trueup.project.snapshot import Snapshot, SnapshotItem
from trueup.storage.files import read_text, write_whole
from trueup.storage.pictures import encode_png, read_picture

_CURE = "Restore it, or store the route's present look with --approve."


class _ReferenceFile(BaseModel):
    format: Literal[1]
    ignored: list[Box]
    items: list[SnapshotItem]


def slug(title: str) -> str:
    """A route's title as a file name."""
    return re.sub(r"\W+", "-", title, flags=re.ASCII).strip("-")[:60].lower() or "home"


@dataclass(frozen=True)
class Reference:
    """Where one route's look at one viewport is kept."""

    folder: Path
    route: str
    viewport: Viewport

    @property
    def picture(self) -> Path:
        # The hash keeps apart routes such as /a/b and /a-b.
        name = f"{slug(self.route)}-{hashlib.sha256(self.route.encode()).hexdigest()[:6]}"
        return self.folder / name / f"{self.viewport}.png"

    @property
    def listing(self) -> Path:
        return self.picture.with_suffix(".json")

    def read(self) -> Snapshot | None:
        """None if the route was never approved at this viewport."""
        if not self.listing.exists() and not self.picture.exists():
            return None
        try:
            data = json.loads(read_text(self.listing))
            refuse_newer(self.listing, data, 1)
            file = _ReferenceFile.model_validate(data)
        except (json.JSONDecodeError, ValidationError):
            raise InputError(f"The reference {self.listing} is damaged. {_CURE}") from None
        return Snapshot(read_picture(self.picture), self.viewport.scale, file.items, file.ignored)

    def write(self, snapshot: Snapshot) -> None:
        """One item a line, so that a diff shows what changed."""
        head = json.dumps({"format": 1, "route": self.route, "ignored": snapshot.ignored}, ensure_ascii=False)
        items = ",\n".join(item.model_dump_json(exclude_defaults=True) for item in snapshot.items)
        write_whole(self.picture, encode_png(snapshot.picture))
        write_whole(self.listing, f'{head.removesuffix("}")}, "items": [\n{items}\n]}}\n')
