"""A scripted model for real agent programs. It streams in each provider's protocol, and counts what it charges for.

A script is a list of moves. The move to make is told by how many tool results the request already holds.
"""

import json
import threading
from typing import NamedTuple

from support.server import Server


class Shell(NamedTuple):
    command: str


class View(NamedTuple):
    picture: str


class Delegate(NamedTuple):
    """Hand work to a subagent, which answers at once."""


class Say(NamedTuple):
    text: str


class Hang(NamedTuple):
    """Never answer."""


class Reply(NamedTuple):
    id: str
    model: str
    text: str
    tool: str | None
    arguments: dict | str
    sent: int
    """Input tokens, of which CACHED came from the cache."""
    received: int
    """Output tokens, of which THOUGHT were thinking."""


CACHED, THOUGHT = 300, 7
ERRAND = "Count the files, as a subagent."
_TOOLS = {
    Shell: {
        "Bash": lambda move: {"command": move.command},
        "bash": lambda move: {"command": move.command, "description": "Run it"},
        "run_shell_command": lambda move: {"command": move.command},
        "exec_command": lambda move: {"cmd": move.command, "yield_time_ms": 30_000},
        "exec": lambda move: f"text(await tools.exec_command({json.dumps({'cmd': move.command})}))",
    },
    View: {
        "Read": lambda move: {"file_path": move.picture},
        "read": lambda move: {"filePath": move.picture},
        "read_file": lambda move: {"file_path": move.picture},
        "view_image": lambda move: {"path": move.picture},
        "exec": lambda move: f"image(await tools.view_image({json.dumps({'path': move.picture})}))",
    },
    Delegate: {
        "Agent": lambda _: {"description": "Count", "prompt": ERRAND, "run_in_background": False},
        "task": lambda _: {"description": "Count", "prompt": ERRAND, "subagent_type": "general"},
    },
}


class _Everywhere(NamedTuple):
    answer: object

    def get(self, path, default):
        return self.answer


class AgentModel(Server):
    def __init__(self, script):
        self.script, self.replies, self._closing = script, [], threading.Event()
        super().__init__(_Everywhere(self._answer))

    @property
    def tokens(self):
        return sum(reply.sent for reply in self.replies), sum(reply.received for reply in self.replies)

    def close(self):
        self._closing.set()
        super().close()

    def _answer(self, request):
        path = request.path.split("?")[0]
        speak = next((speak for end, speak in _PROTOCOLS.items() if path.endswith(end)), None)
        if request.method != "POST" or not speak:
            return 404, {}, ""
        body = json.loads(request.body)
        move = self._move(body, is_aider=b"SEARCH/REPLACE" in request.body and "tools" not in body)
        if isinstance(move, Hang):
            self._closing.wait()
            return 503, {}, ""
        offered = [one.get("name") for one in _objects(body)]
        tool = next((name for name in _TOOLS.get(type(move), ()) if name in offered), None)
        count = len(self.replies) + 1
        reply = Reply(
            id=str(count),
            model=body.get("model") or path.rpartition("/")[2].partition(":")[0],
            text=move.text if isinstance(move, Say) else f"Now for step {count}.",
            tool=tool,
            arguments=_TOOLS[type(move)][tool](move) if tool else {},
            sent=1234 + 111 * count,
            received=50 + count,
        )
        self.replies.append(reply)
        whole, events = speak(reply)
        if not (body.get("stream") or "alt=sse" in request.path):
            return 200, {"Content-Type": "application/json"}, json.dumps(whole)
        named = ((f"event: {event['type']}\n" if "type" in event else "", json.dumps(event)) for event in events)
        return 200, {"Content-Type": "text/event-stream"}, "".join(f"{name}data: {data}\n\n" for name, data in named)

    def _move(self, body, is_aider):
        history = body.get("messages") or body.get("input") or body.get("contents")
        if is_aider:  # aider has no tools, so its turns are counted by the replies that it sends back.
            said = [move.text.strip() for move in self.script if isinstance(move, Say)]
            made = sum(str(one.get("text") or one.get("content")).strip() in said for one in _objects(history))
        elif not any(one.get("tools") for one in _objects(body)) or ERRAND in json.dumps(history[0]):
            return Say('{"title": "An aside"}')
        else:
            results = ("tool_result", "function_call_output", "custom_tool_call_output")
            made = sum(one.get("type") in results or "functionResponse" in one for one in _objects(history))
        return self.script[made] if made < len(self.script) else Say("All done.")


def _objects(value):
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _objects(inner)


def _anthropic(reply):
    usage = {"input_tokens": reply.sent - CACHED, "cache_read_input_tokens": CACHED, "output_tokens": 1}
    message = {"id": f"msg_{reply.id}", "type": "message", "role": "assistant", "model": reply.model}
    blocks = [({"type": "text", "text": ""}, {"type": "text_delta", "text": reply.text})]
    if reply.tool:
        call = {"type": "tool_use", "id": f"toolu_{reply.id}", "name": reply.tool, "input": {}}
        blocks.append((call, {"type": "input_json_delta", "partial_json": json.dumps(reply.arguments)}))
    events = [{"type": "message_start", "message": {**message, "content": [], "usage": usage}}]
    for index, (block, delta) in enumerate(blocks):
        events += [
            {"type": "content_block_start", "index": index, "content_block": block},
            {"type": "content_block_delta", "index": index, "delta": delta},
            {"type": "content_block_stop", "index": index},
        ]
    end, spent = {"stop_reason": "tool_use" if reply.tool else "end_turn"}, {"output_tokens": reply.received}
    events += [{"type": "message_delta", "delta": end, "usage": spent}, {"type": "message_stop"}]
    return {**message, **end, "content": [{"type": "text", "text": reply.text}], "usage": usage | spent}, events


def _responses(reply):
    text = {"type": "output_text", "text": reply.text, "annotations": []}
    items = [{"type": "message", "id": f"msg_{reply.id}", "role": "assistant", "content": [text]}]
    if reply.tool:
        call = {"id": f"fc_{reply.id}", "call_id": f"call_{reply.id}", "name": reply.tool, "status": "completed"}
        if isinstance(reply.arguments, str):
            items.append({"type": "custom_tool_call", **call, "input": reply.arguments})
        else:
            items.append({"type": "function_call", **call, "arguments": json.dumps(reply.arguments)})
    usage = {
        "input_tokens": reply.sent,
        "input_tokens_details": {"cached_tokens": CACHED},
        "output_tokens": reply.received,
        "output_tokens_details": {"reasoning_tokens": THOUGHT},
        "total_tokens": reply.sent + reply.received,
    }
    head = {"id": f"resp_{reply.id}", "object": "response", "created_at": 1, "model": reply.model}
    whole = {**head, "status": "completed", "output": items, "usage": usage}
    events = [{"type": "response.created", "response": {**head, "usage": None}}]
    for index, item in enumerate(items):
        empty = {**item, "content": []} if "content" in item else item
        events.append({"type": "response.output_item.added", "output_index": index, "item": empty})
        if "content" in item:
            events.append({"type": "response.output_text.delta", "item_id": item["id"], "delta": reply.text})
        events.append({"type": "response.output_item.done", "output_index": index, "item": item})
    return whole, [*events, {"type": "response.completed", "response": whole}]


def _chat(reply):
    usage = {
        "prompt_tokens": reply.sent,
        "prompt_tokens_details": {"cached_tokens": CACHED},
        "completion_tokens": reply.received,
        "total_tokens": reply.sent + reply.received,
    }
    head, message = {"id": reply.id, "created": 1, "model": reply.model}, {"role": "assistant", "content": reply.text}
    choice = {"index": 0, "finish_reason": "stop"}
    whole = {**head, "object": "chat.completion", "choices": [{**choice, "message": message}], "usage": usage}
    return whole, [{**whole, "object": "chat.completion.chunk", "choices": [{**choice, "delta": message}]}]


def _gemini(reply):
    usage = {
        "promptTokenCount": reply.sent,
        "cachedContentTokenCount": CACHED,
        "candidatesTokenCount": reply.received - THOUGHT,
        "thoughtsTokenCount": THOUGHT,
        "totalTokenCount": reply.sent + reply.received,
    }

    def chunk(parts, **end):
        candidate = {"index": 0, "content": {"role": "model", "parts": parts}, **end}
        return {"candidates": [candidate], "modelVersion": reply.model, "usageMetadata": usage}

    calls = [{"functionCall": {"name": reply.tool, "args": reply.arguments}}] if reply.tool else []
    half = len(reply.text) // 2
    last = chunk([{"text": reply.text[half:]}, *calls], finishReason="STOP")
    return chunk([{"text": reply.text}, *calls], finishReason="STOP"), [chunk([{"text": reply.text[:half]}]), last]


_PROTOCOLS = {
    "/v1/messages": _anthropic,
    "/v1/responses": _responses,
    "/v1/chat/completions": _chat,
    "enerateContent": _gemini,
}
