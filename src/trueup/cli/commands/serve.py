"""`trueup serve`."""

from pathlib import Path
from typing import Annotated

import typer

from trueup.cli import options
from trueup.cli.output import progress
from trueup.core.extras import require


def register(app: typer.Typer) -> None:
    servers = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Serve coding agents, or a trainer.")
    for command in (mcp, env):
        servers.command()(command)
    app.add_typer(servers, name="serve")


def mcp(
    root: Annotated[Path, typer.Option("--root", metavar="DIR", help="The only folder that tools may use.")] = Path(),
    allow_hosts: options.AllowHosts = None,
    storage_state: options.StorageState = None,
    judge: options.JudgeName = None,
    no_sandbox: options.NoSandbox = False,
    limits: options.Limits = None,
) -> None:
    """Give a coding agent compare, audit, inspect, build and grade, over standard input and output."""
    require("mcp", "mcp", "The MCP server")
    from trueup.api.browser_options import Browsing
    from trueup.integrations.mcp.server import make_server

    with options.limits_from(limits):
        browsing = Browsing(allow_hosts=allow_hosts or (), storage_state=storage_state)
        make_server(root, browsing=browsing, judge=judge, no_sandbox=no_sandbox).run()


def env(
    suite: options.Suite,
    host: Annotated[str, typer.Option("--host", metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option("--port", metavar="N", min=0, max=65535, help="0 for any free one.")] = 8080,
    vision: Annotated[bool, typer.Option("--vision", help="Add the tools view and compare.")] = False,
    judge: options.JudgeName = None,
    no_sandbox: options.NoSandbox = False,
    limits: options.Limits = None,
) -> None:
    """Serve a suite's tasks to a trainer, as an OpenReward environment."""
    require("openreward", "openreward", "The environment server")
    from trueup.integrations.openreward import make_environment, serve
    from trueup.sandbox.confinement import isolation

    if not no_sandbox:
        isolation()
    with options.limits_from(limits):
        environment = make_environment(suite, judge=judge, vision=vision, no_sandbox=no_sandbox)
        serve(environment, host, port, ready=lambda url: progress(f"Serving {suite} at {url}"))
