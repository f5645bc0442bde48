"""The `upload` step's files."""

import mimetypes
from pathlib import Path
from typing import Annotated, Any, Self

from playwright import async_api as pw
from pydantic import BeforeValidator, Field, PrivateAttr, ValidationInfo, model_validator

from trueup.core.errors import InputError
from trueup.core.file_models import Strict
from trueup.journeys.targets import Target
from trueup.storage.files import read_bytes

_MOST_BYTES = 20_000_000
"""For each file. Playwright refuses more than 50 MB in one call."""
# A private table, so that the host's own MIME settings cannot change what a page is given.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".webp": "image/webp", ".md": "text/markdown"}


class UploadedFile(Strict):
    """A file given by its `name` and `content`, or by its `path`."""

    path: str | None = Field(default=None, min_length=1)
    """From the folder of the file that holds the step, which it may not leave."""
    name: str | None = Field(default=None, pattern=r"^[^/\\]+$")
    content: str | None = None
    type: str | None = None
    """The media type. With none, the name's extension tells it."""
    _file: Path | None = PrivateAttr(default=None)

    @model_validator(mode="after")
    def _is_there(self, info: ValidationInfo) -> Self:
        if (self.path is None) == (self.content is None) or not (self.path or self.name):
            raise ValueError("a file needs either a path, or a name and its content")
        if self.path and isinstance(folder := info.context, Path):
            self._file = file = (folder / self.path).resolve()
            if not file.is_relative_to(folder.resolve()):
                raise ValueError(f"{self.path} lies outside {folder}. Move it there")
            if not file.is_file():
                raise ValueError(f"there is no file {self.path} in {folder}. Check the path")
            if file.stat().st_size > _MOST_BYTES:
                raise ValueError(f"{self.path} is over {_MOST_BYTES // 10**6} MB. Upload a smaller file")
        return self

    def payload(self) -> pw.FilePayload:
        if self.content is None and self._file is None:
            raise InputError(f"{self.path} cannot be uploaded here. Give the file's name and content in the step.")
        name = self.name or Path(self.path or "").name
        return {
            "name": name,
            "mimeType": self.type or _TYPES.get(Path(name).suffix.lower(), "application/octet-stream"),
            "buffer": read_bytes(self._file) if self._file else (self.content or "").encode(),
        }


def _spelled_out(given: Any) -> Any:
    return {"path": given} if isinstance(given, str) else given


_File = Annotated[UploadedFile, BeforeValidator(_spelled_out, str | UploadedFile)]


class Upload(Target):
    """Click the target, and give the file chooser that opens these files."""

    file: _File | Annotated[tuple[_File, ...], Field(min_length=1)]
    """A path, or a name and its content; or a list of those."""

    @property
    def files(self) -> tuple[UploadedFile, ...]:
        return self.file if isinstance(self.file, tuple) else (self.file,)
