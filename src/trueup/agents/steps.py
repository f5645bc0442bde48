"""What an agent did, step by step, in one form for all programs."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class ToolUse:
    id: str
    name: str
    arguments: dict[str, Any]
    output: str | None = None
    """None if the attempt ended before the tool did."""
    pictures: list[bytes] = field(default_factory=list)
    has_failed: bool = False


@dataclass
class Step:
    """One reply of the model, with the tools that it called."""

    time: str | None = None
    """In ISO 8601."""
    model: str | None = None
    message: str = ""
    reasoning: str = ""
    tools: list[ToolUse] = field(default_factory=list)
    input_tokens: int | None = None
    """Those read from and written to the cache included."""
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    output_tokens: int | None = None
    cost: float | None = None
    is_subagent: bool = False
