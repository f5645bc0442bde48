"""`trajectory.json`: an agent's steps in Harbor's Agent Trajectory Interchange Format (ATIF)."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from trueup.agents.entrants import Entrant
from trueup.agents.protocol import Attempt
from trueup.agents.steps import Step, ToolUse
from trueup.runs.artifacts import keep_picture
from trueup.runs.records import Key
from trueup.runs.store import TRAJECTORY_FILE
from trueup.storage.files import write_whole

LONGEST_TEXT = 50_000  # Characters. A page that an agent writes in one call fits; a dumped bundle does not.
_DEEPEST_ARGUMENT = 20
_PICTURE_TYPES = {
    b"\x89P": ("png", "png"),
    b"\xff\xd8": ("jpeg", "jpg"),
    b"GI": ("gif", "gif"),
    b"RI": ("webp", "webp"),
}
"""By a picture's first bytes, its media type and its suffix."""


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class ImageSource(_Part):
    media_type: str
    path: str
    """From the trial's folder."""


class ContentPart(_Part):
    type: Literal["text", "image"]
    text: str | None = None
    source: ImageSource | None = None


class ToolCall(_Part):
    tool_call_id: str
    function_name: str
    arguments: dict[str, Any]


class ToolResult(_Part):
    source_call_id: str
    content: list[ContentPart]
    extra: dict[Literal["is_error"], bool]


class Observation(_Part):
    results: list[ToolResult]


class StepMetrics(_Part):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cached_tokens: int | None = None
    cost_usd: float | None = None


class StepRecord(_Part):
    step_id: int
    source: Literal["user", "agent"]
    timestamp: str | None = None
    model_name: str | None = None
    message: str
    reasoning_content: str | None = None
    tool_calls: list[ToolCall] | None = None
    observation: Observation | None = None
    metrics: StepMetrics | None = None
    extra: dict[Literal["is_subagent"], bool] | None = None


class Trajectory(_Part):
    schema_version: Literal["ATIF-v1.7"] = "ATIF-v1.7"
    agent: dict[str, str]
    steps: list[StepRecord]
    final_metrics: dict[str, int | float]


def keep_trajectory(run: Path, key: Key, entrant: Entrant, attempt: Attempt, plain: Callable[[str], str]) -> None:
    """Store an attempt's steps, and their pictures among the run's. `plain` takes the secrets out of a text."""

    def kept(value: Any, depth: int = 0) -> Any:
        if depth > _DEEPEST_ARGUMENT or (isinstance(value, float) and not math.isfinite(value)):
            return None
        if isinstance(value, dict):
            return {kept(name): kept(inner, depth + 1) for name, inner in value.items()}
        if isinstance(value, list):
            return [kept(inner, depth + 1) for inner in value]
        if isinstance(value, str):
            return _shortened(plain(value))
        return value if plain(str(value)) == str(value) else plain(str(value))

    def picture(data: bytes) -> ContentPart:
        if entrant.secrets.strike_answer(data) != data:
            return ContentPart(type="text", text="[a picture whose file held a secret]")
        kind, suffix = _PICTURE_TYPES[data[:2]]
        path = "../" * len(Path(key.folder).parts) + keep_picture(run, data, f".{suffix}")
        return ContentPart(type="image", source=ImageSource(media_type=f"image/{kind}", path=path))

    def result(tool: ToolUse) -> ToolResult:
        content = [ContentPart(type="text", text=kept(tool.output)), *map(picture, tool.pictures)]
        return ToolResult(source_call_id=kept(tool.id), content=content, extra={"is_error": tool.has_failed})

    def record(number: int, step: Step) -> StepRecord:
        calls = [
            ToolCall(tool_call_id=kept(tool.id), function_name=kept(tool.name), arguments=kept(tool.arguments))
            for tool in step.tools
        ]
        results = [result(tool) for tool in step.tools if tool.output is not None]
        metrics = StepMetrics(
            prompt_tokens=step.input_tokens,
            completion_tokens=step.output_tokens,
            cached_tokens=step.cached_tokens,
            cost_usd=step.cost,
        )
        return StepRecord(
            step_id=number,
            source="agent",
            timestamp=step.time,
            model_name=kept(step.model),
            message=kept(step.message.strip()),
            reasoning_content=kept(step.reasoning) or None,
            tool_calls=calls or None,
            observation=Observation(results=results) if results else None,
            metrics=None if step.input_tokens is None else metrics,
            extra={"is_subagent": True} if step.is_subagent else None,
        )

    steps = [StepRecord(step_id=1, source="user", message=plain(attempt.prompt))]
    steps += [record(number, step) for number, step in enumerate(attempt.steps, 2)]
    agent = {"name": entrant.config.harness, "version": entrant.identity["version"]}
    totals = {
        "total_prompt_tokens": attempt.input_tokens,
        "total_completion_tokens": attempt.output_tokens,
        "total_cost_usd": attempt.cost,
        "total_steps": len(steps),
    }
    trajectory = Trajectory(
        agent=agent | ({"model_name": attempt.models[0]} if attempt.models else {}),
        steps=steps,
        final_metrics={name: value for name, value in totals.items() if value is not None},
    )
    write_whole(run / key.folder / TRAJECTORY_FILE, trajectory.model_dump_json(indent=1, exclude_none=True) + "\n")


def _shortened(text: str) -> str:
    half, over = LONGEST_TEXT // 2, len(text) - LONGEST_TEXT
    return f"{text[:half]}\n[{over:,} characters left out]\n{text[-half:]}" if over > 0 else text
