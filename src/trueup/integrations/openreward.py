# mypy: allow-subclassing-any, allow-untyped-decorators
"""Episodes as an OpenReward environment, served on a socket of our own choosing."""

import base64
import ipaddress
import os
import signal
import socket
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

os.environ["OPENREWARD_DISABLE_UPDATE_CHECK"] = "1"

import uvicorn
from openreward.environments import Environment, ImageBlock, Server, Split, TextBlock, ToolOutput, terminal, tool
from pydantic import BaseModel
from starlette.middleware.trustedhost import TrustedHostMiddleware

from trueup.api.episode import Episode, Tool
from trueup.core.errors import InputError, nearest
from trueup.integrations.workspaces import splits_of
from trueup.judges.lookup import open_judge


def make_environment(suite: str, *, judge: str | None, vision: bool, no_sandbox: bool) -> type:
    splits = {name: {_id(path): path for path in paths} for name, paths in splits_of(suite).items()}
    tasks = {id: path for split in splits.values() for id, path in split.items()}
    opened = open_judge(judge)

    class Trueup(Environment):
        def __init__(self, task_spec: dict[str, Any], secrets: dict[str, str] | None = None) -> None:
            super().__init__(task_spec)
            # A client picks from our list, and never names a path.
            id = str(task_spec.get("id"))
            if id not in tasks:
                raise InputError(f"There is no task {id!r}. {nearest(id, tasks)}")
            self.episode = Episode(tasks[id], judge=opened, vision=vision, no_sandbox=no_sandbox)
            self._prompt = ""

        @classmethod
        def name(cls) -> str:
            return "trueup"

        @classmethod
        def list_splits(cls) -> list[Split]:
            return [Split(name=name, type=name) for name in splits]

        @classmethod
        def list_tasks(cls, split: str) -> list[dict[str, str]]:
            return [{"id": id} for id in splits[split]]

        async def setup(self) -> None:
            self._prompt = await self.episode.reset()

        async def teardown(self) -> None:
            await self.episode.close()

        def get_prompt(self) -> list[TextBlock]:
            return [TextBlock(text=self._prompt)]

        @terminal
        @tool
        async def finish(self) -> ToolOutput:
            """Rebuild and grade the workspace."""
            reward = await self.episode.finish()
            # The items tell what the task hides, so they go to the trainer and not into the policy's text.
            blocks = [TextBlock(text="The episode is over.")]
            return ToolOutput(blocks=blocks, reward=reward.value, metadata=reward.to_json(), finished=True)

    for one in Episode.list_tools(vision=vision):
        setattr(Trueup, one.name, _method(one))
    return Trueup


def _id(path: Path) -> str:
    return (path.parent if path.is_file() else path).resolve().name


def _method(described: Tool) -> Any:
    class AnyArguments(BaseModel, extra="allow"):
        """Lets anything through, so that a wrong call gets the episode's own reply, as under every other trainer."""

        @classmethod
        def model_json_schema(cls, *_: Any, **__: Any) -> dict[str, Any]:
            return described.parameters

    async def call(self: Any, arguments: AnyArguments) -> ToolOutput:
        result = await self.episode.call(described.name, arguments.model_extra)
        pictures = [ImageBlock(data=base64.b64encode(png).decode(), mimeType="image/png") for png in result.pictures]
        return ToolOutput(blocks=[TextBlock(text=result.text), *pictures], metadata={"is_error": result.is_error})

    call.__doc__ = described.description
    return tool(call)


def serve(environment: type, host: str, port: int, *, ready: Callable[[str], None]) -> None:
    """Serve until interrupted.

    This avoids `Server.run`, which looks for updates and cannot report the port that it got.
    """
    app = Server([environment]).app
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise InputError(f"Cannot listen on {host}:{port}: {cause}. Choose another --port or --host.") from None
    with listener:
        address, port = listener.getsockname()[:2]
        name = f"[{address}]" if ":" in address else address
        if ipaddress.ip_address(address).is_loopback:
            # Otherwise a web page could point its own name at this machine, and run commands.
            app = TrustedHostMiddleware(app, ["localhost", name])
        # uvicorn passes the signal on once the episodes are closed. By default that would skip closing the browser.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        ready(f"http://{name}:{port}")
        uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=60)).run([listener])
