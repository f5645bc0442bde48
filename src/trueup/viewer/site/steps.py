"""A trial's trajectory as the site shows it."""

import json
from collections.abc import Callable
from datetime import datetime
from typing import Any

from trueup.runs.trajectory import StepRecord, ToolCall, ToolResult, Trajectory


def steps_data(trajectory: Trajectory, picture: Callable[[str], dict[str, Any] | None]) -> list[dict[str, Any]]:
    steps = [step for step in trajectory.steps if step.source == "agent"]

    def tool(call: ToolCall, result: ToolResult | None) -> dict[str, Any]:
        parts = result.content if result else []
        return {
            "name": call.function_name,
            "arguments": [
                (name, value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
                for name, value in call.arguments.items()
            ],
            "status": "skipped" if result is None else "fail" if result.extra.get("is_error") else "pass",
            "output": "".join(part.text or "" for part in parts),
            "pictures": list(filter(None, (picture(part.source.path) for part in parts if part.source))),
        }

    def described(step: StepRecord) -> dict[str, Any]:
        results = {one.source_call_id: one for one in step.observation.results} if step.observation else {}
        metrics = step.metrics
        return {
            "seconds": _seconds_between(steps[0].timestamp, step.timestamp),
            "message": step.message,
            "reasoning": step.reasoning_content,
            "tools": [tool(call, results.get(call.tool_call_id)) for call in step.tool_calls or ()],
            "tokens": metrics and (metrics.prompt_tokens or 0) + (metrics.completion_tokens or 0),
            "cost": metrics and metrics.cost_usd,
            "subagent": bool(step.extra and step.extra.get("is_subagent")),
        }

    return list(map(described, steps))


def _seconds_between(first: str | None, last: str | None) -> float | None:
    try:
        return (datetime.fromisoformat(last or "") - datetime.fromisoformat(first or "")).total_seconds()
    except (ValueError, TypeError):
        return None
