"""Codex's rollout file. What it prints leaves out pictures, and has tokens only at the end."""

import re
from collections.abc import Iterable

from trueup.agents.logs.events import events, parse
from trueup.agents.steps import Step, ToolUse

_FAILED = re.compile(r"Script failed|apply_patch verification failed|unable to |unsupported call|failed to parse")
"""How the output starts of a tool that did not run at all."""


def read(lines: Iterable[str]) -> list[Step]:
    steps: list[Step] = []
    tools: dict[str, ToolUse] = {}
    has_failed = False
    for event in events(lines):
        item, kind = event["payload"], event["payload"]["type"].text
        is_call = kind in ("function_call", "custom_tool_call")
        if event["type"].text == "response_item" and (
            is_call or kind == "reasoning" or item["role"].text == "assistant"
        ):
            if not steps or steps[-1].input_tokens is not None:
                steps.append(Step(event["timestamp"].time))
            steps[-1].reasoning += item["summary"].words
            steps[-1].message += item["content"].words if kind == "message" else ""
            if is_call:
                arguments = parse(item["arguments"].text).fields or {"input": item["input"].text}
                steps[-1].tools.append(ToolUse(item["call_id"].text, item["name"].text, arguments))
                tools[item["call_id"].text] = steps[-1].tools[-1]
        elif event["type"].text == "token_usage_record" and steps and steps[-1].input_tokens is None:
            step, usage = steps[-1], item["usage"]
            step.model, step.cached_tokens = item["model"].text or None, usage.total("cached_input_tokens")
            step.input_tokens, step.output_tokens = usage.total("input_tokens"), usage.total("output_tokens")
            step.cache_write_tokens = usage.total("cache_write_input_tokens")
        elif kind == "item_completed":  # A command or a patch, told of just before the output of the call that ran it.
            has_failed = has_failed or item["item"]["status"].text == "failed"
        elif kind.endswith("_call_output") and (tool := tools.get(item["call_id"].text)):
            tool.output, tool.pictures = item["output"].words, item["output"].pictures()
            tool.has_failed, has_failed = has_failed or bool(_FAILED.match(tool.output)), False
    return steps
