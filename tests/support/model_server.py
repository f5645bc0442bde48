"""A scripted language model behind a real server on loopback, which speaks each provider's wire format.

    with ModelServer(lambda asked: {"reason": "It is calm.", "answer": "yes"}) as model:
        trueup.grade(task, page, judge=model.name)

A script returns a dict (a typed reply), a str (plain text), `Calls`, `Refusal`, `Cut` or `Http`.
"""

import base64
import contextlib
import json
import re
import secrets
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKENS_IN, TOKENS_OUT = 1000, 100
_REPLY_FIELDS = {'"steps"': "Move", '"better"': "Choice", '"score"': "Rating", '"answer"': "Confirmation"}


@dataclass
class Asked:
    path: str
    headers: dict
    body: dict
    texts: list = field(default_factory=list)
    """All the text of the conversation, instructions and tools' replies included."""
    images: list = field(default_factory=list)
    turn: int = 0
    """How many replies the model has given in this conversation."""

    @property
    def text(self):
        return "\n".join(self.texts)

    @property
    def wants(self):
        """The class name of the typed reply that is asked for, if any."""
        form = self.body.get("response_format", {}).get("json_schema") or self.body.get("text", {}).get("format") or {}
        return form.get("name") or next((name for key, name in _REPLY_FIELDS.items() if f"\n{key}:" in self.text), None)


class Calls:
    """Tool calls, each as (name, arguments)."""

    def __init__(self, *calls):
        self.calls = calls


class Refusal:
    pass


@dataclass
class Cut:
    """A reply that ran out of tokens."""

    text: str


@dataclass
class Http:
    status: int
    body: str = '{"error": {"message": "Not now."}}'
    retry_after: str | None = "0"


def agrees(asked):
    """Says yes, gives top marks, and prefers neither page."""
    return {"reason": "It is so.", "answer": "yes", "score": 5, "better": "neither", "steps": ["expect: {css: body}"]}


def denies(asked):
    return {"reason": "It is not so.", "answer": "no", "score": 1, "better": "neither", "steps": []}


def in_turn(*replies):
    """A script for a conversation: one reply a turn, and then the last again."""
    return lambda asked: replies[min(asked.turn, len(replies) - 1)]


def admit(name):
    """Record a judge as admitted, for tests of what comes after that."""
    from trueup.judges.admission_records import keep_record
    from trueup.judges.lookup import open_judge

    keep_record({"format": 1, "snapshot": open_judge(name).snapshot, "admitted": True})


class ModelServer:
    def __init__(self, script, provider="openai", model="scripted"):
        self.script, self.asked = script, []
        self.closing = threading.Event()
        """A script that must be slow waits on this."""
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                asked = Asked(self.path, {k.lower(): v for k, v in self.headers.items()}, body)
                _gather(asked, [body.get(key) for key in _CONVERSATION])
                outer.asked.append(asked)
                reply = outer.script(asked)
                if not isinstance(reply, Http):
                    write = next(write for end, write in _FORMATS.items() if self.path.split("?")[0].endswith(end))
                    reply = Http(200, json.dumps(write(json.dumps(reply) if isinstance(reply, dict) else reply, model)))
                with contextlib.suppress(OSError):  # The client may have given up.
                    self.send_response(reply.status)
                    self.send_header("Content-Type", "application/json")
                    self.send_header("Content-Length", str(len(reply.body.encode())))
                    if reply.status != 200 and reply.retry_after:
                        self.send_header("Retry-After", reply.retry_after)
                    self.end_headers()
                    self.wfile.write(reply.body.encode())

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Server(("127.0.0.1", 0), Handler)
        # A port can come round again, and a name that did would find an earlier test's cache and admission.
        self.url = f"http://127.0.0.1:{self._server.server_port}/{secrets.token_hex(4)}"
        self.name = f"{provider}:{model}@{self.url}"
        threading.Thread(target=self._server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()

    def close(self):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


_CONVERSATION = ("system", "systemInstruction", "instructions", "messages", "input", "contents")


def _gather(asked, value):
    if isinstance(value, list):
        for part in value:
            _gather(asked, part)
    elif isinstance(value, str):
        image = re.match(r"data:image/\w+;base64,", value)
        asked.images.append(base64.b64decode(value[image.end() :])) if image else asked.texts.append(value)
    elif isinstance(value, dict):
        asked.turn += value.get("role") in ("assistant", "model") or value.get("type") == "function_call"
        if "data" in value:
            asked.images.append(base64.urlsafe_b64decode(value["data"]))
        inner = ("content", "text", "parts", "image_url", "url", "source", "inlineData", "output")
        _gather(asked, [value.get(key) for key in inner])
        _gather(asked, list(value.get("functionResponse", {}).get("response", {}).values()))


def _calls(reply):
    return [(f"call_{secrets.token_hex(4)}", *call) for call in getattr(reply, "calls", ())]


def _words(reply):
    return reply if isinstance(reply, str) else getattr(reply, "text", None)


def _arguments(given):
    return given if isinstance(given, str) else json.dumps(given)


def _chat(reply, model):
    calls = [
        {"id": id, "type": "function", "function": {"name": name, "arguments": _arguments(given)}}
        for id, name, given in _calls(reply)
    ]
    message = {"role": "assistant", "content": _words(reply), "tool_calls": calls or None}
    message |= {"refusal": "I cannot help with that."} if isinstance(reply, Refusal) else {}
    finish = "tool_calls" if calls else "length" if isinstance(reply, Cut) else "stop"
    usage = {"prompt_tokens": TOKENS_IN, "completion_tokens": TOKENS_OUT, "total_tokens": TOKENS_IN + TOKENS_OUT}
    choices = [{"index": 0, "message": message, "finish_reason": finish}]
    return {"id": "c1", "object": "chat.completion", "created": 1, "model": model, "choices": choices, "usage": usage}


def _responses(reply, model):
    text = {"type": "output_text", "text": _words(reply), "annotations": []}
    content = {"type": "refusal", "refusal": "I cannot help with that."} if isinstance(reply, Refusal) else text
    output = [
        {"type": "function_call", "id": f"fc_{id}", "call_id": id, "name": name, "arguments": _arguments(given)}
        for id, name, given in _calls(reply)
    ] or [{"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [content]}]
    is_cut = isinstance(reply, Cut)
    return {
        "id": "resp_1",
        "object": "response",
        "created_at": 1,
        "model": model,
        "output": output,
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "status": "incomplete" if is_cut else "completed",
        "incomplete_details": {"reason": "max_output_tokens"} if is_cut else None,
        "usage": {
            "input_tokens": TOKENS_IN,
            "output_tokens": TOKENS_OUT,
            "total_tokens": TOKENS_IN + TOKENS_OUT,
            "input_tokens_details": {"cached_tokens": 0},
            "output_tokens_details": {"reasoning_tokens": 0},
        },
    }


def _anthropic(reply, model):
    calls = [{"type": "tool_use", "id": id, "name": name, "input": given} for id, name, given in _calls(reply)]
    content = calls or ([] if _words(reply) is None else [{"type": "text", "text": _words(reply)}])
    stop = {Calls: "tool_use", Refusal: "refusal", Cut: "max_tokens"}.get(type(reply), "end_turn")
    usage = {"input_tokens": TOKENS_IN, "output_tokens": TOKENS_OUT}
    head = {"id": "msg_1", "type": "message", "role": "assistant", "model": model}
    return {**head, "content": content, "stop_reason": stop, "stop_sequence": None, "usage": usage}


def _gemini(reply, model):
    calls = [{"functionCall": {"name": name, "args": given}} for _, name, given in _calls(reply)]
    content = {"role": "model", "parts": calls or [{"text": _words(reply)}]}
    said = {"content": content, "finishReason": "MAX_TOKENS" if isinstance(reply, Cut) else "STOP"}
    candidate = {"finishReason": "SAFETY"} if isinstance(reply, Refusal) else said
    usage = {"promptTokenCount": TOKENS_IN, "candidatesTokenCount": TOKENS_OUT}
    return {"candidates": [candidate], "usageMetadata": usage, "modelVersion": model}


_FORMATS = {
    "/chat/completions": _chat,
    "/responses": _responses,
    "/v1/messages": _anthropic,
    ":generateContent": _gemini,
}
