"""The request and reply types of the renderer protocol."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

SCREENSHOT = "screenshot.png"
ANSWER = "answer.json"


class RenderRequest(BaseModel):
    """One JSON object, on standard input."""

    format: Literal[1] = 1
    project: Path
    site: Path | None
    entry: str | None
    state: str
    width: int
    height: int
    scale: float
    color_scheme: Literal["light", "dark"]
    out: Path


class RenderedElement(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    id: str
    box: tuple[float, float, float, float]


class RenderReply(BaseModel):
    """Written to `out`, beside the screenshot. Keys that are not known are ignored."""

    format: Literal[1]
    scale: float = Field(default=1, ge=0.25, le=8)
    elements: tuple[RenderedElement, ...] = ()
    text: str | None = None
    failed: str | None = None
    """The submission's fault."""
    skipped: str | None = None
    """Why it cannot be rendered here."""
