"""The events that opencode prints."""

from collections.abc import Iterable

from trueup.agents.logs.events import events
from trueup.agents.steps import Step, ToolUse


def read(lines: Iterable[str]) -> list[Step]:
    steps: dict[str, Step] = {}
    for event in events(lines):
        kind, part = event["type"].text, event["part"]
        if not part["messageID"].text:
            continue
        step = steps.setdefault(part["messageID"].text, Step(event["timestamp"].time))
        if kind == "text":
            step.message += part["text"].text
        elif kind == "reasoning":
            step.reasoning += part["text"].text
        elif kind == "tool_use":
            state = part["state"]
            tool = ToolUse(part["callID"].text, part["tool"].text, state["input"].fields)
            tool.output, tool.pictures = state["output"].text or state["error"].text, state["attachments"].pictures()
            tool.has_failed = state["status"].text == "error" or bool(state["metadata"]["exit"].value)
            step.tools.append(tool)
        elif kind == "step_finish":
            tokens, cache = part["tokens"], part["tokens"]["cache"]
            step.cached_tokens, step.cache_write_tokens = cache.total("read"), cache.total("write")
            step.input_tokens = tokens.total("input") + cache.total("read", "write")
            step.output_tokens = tokens.total("output", "reasoning")
            step.cost = part["cost"].number or None  # It gives 0 for a model whose price it does not know.
    return list(steps.values())
