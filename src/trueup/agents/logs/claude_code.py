"""Claude Code's session file, which has a line for each block of a message."""

from collections.abc import Iterable

from trueup.agents.logs.events import events
from trueup.agents.steps import Step, ToolUse


def read(lines: Iterable[str]) -> list[Step]:
    steps: dict[str, Step] = {}
    tools: dict[str, ToolUse] = {}
    for event in events(lines):
        message, usage = event["message"], event["message"]["usage"]
        if event["type"].text == "assistant":
            step = steps.setdefault(message["id"].text, Step(event["timestamp"].time))
            if message["model"].text != "<synthetic>":  # Its own words, such as an error, in the model's place.
                step.model, step.output_tokens = message["model"].text or None, usage.total("output_tokens")
                step.cached_tokens = usage.total("cache_read_input_tokens")
                step.cache_write_tokens = usage.total("cache_creation_input_tokens")
                step.input_tokens = usage.total("input_tokens") + step.cached_tokens + step.cache_write_tokens
            for block in message["content"]:
                step.message += block["text"].text
                step.reasoning += block["thinking"].text
                if block["type"].text == "tool_use":
                    step.tools.append(ToolUse(block["id"].text, block["name"].text, block["input"].fields))
                    tools[block["id"].text] = step.tools[-1]
        for block in message["content"]:
            if block["type"].text == "tool_result" and (tool := tools.get(block["tool_use_id"].text)):
                tool.output, tool.pictures = block["content"].words, block["content"].pictures()
                tool.has_failed = block["is_error"].value is True
    return list(steps.values())
