"""Gemini CLI's session file, in which a message is written again each time that it grows."""

import re
from collections.abc import Iterable

from trueup.agents.logs.events import Event, events
from trueup.agents.steps import Step, ToolUse

_EXIT_CODE = re.compile(r"(?m)^Exit Code: [1-9]")
"""A command that fails still has the status `success`."""


def read(lines: Iterable[str]) -> list[Step]:
    latest = {event["id"].text: event for event in events(lines) if event["type"].text == "gemini"}
    return list(map(_step, latest.values()))


def _step(event: Event) -> Step:
    tokens = event["tokens"]
    return Step(
        time=event["timestamp"].time,
        model=event["model"].text or None,
        message=event["content"].words,
        reasoning="\n".join(thought["description"].text for thought in event["thoughts"]),
        tools=list(map(_tool, event["toolCalls"])),
        input_tokens=tokens.total("input", "tool") if tokens.fields else None,
        cached_tokens=tokens.total("cached"),
        output_tokens=tokens.total("output", "thoughts") if tokens.fields else None,
    )


def _tool(call: Event) -> ToolUse:
    replies = [part["functionResponse"]["response"] for part in call["result"]]
    output = "".join(reply["output"].text or reply["error"].text for reply in replies)
    has_exit_code = call["name"].text == "run_shell_command" and bool(_EXIT_CODE.search(output))
    return ToolUse(
        id=call["id"].text,
        name=call["name"].text,
        arguments=call["args"].fields,
        output=output if replies else None,
        pictures=call["result"].pictures(),
        has_failed=has_exit_code or call["status"].text in ("error", "cancelled"),
    )
