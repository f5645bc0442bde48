"""`trueup build`."""

import contextlib
import gc
import sys
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trueup.cli import options
from trueup.cli.output import exit_if_under, print_findings, print_json, progress, say
from trueup.core.errors import SystemFailure
from trueup.core.plurals import counted

if TYPE_CHECKING:
    from trueup.api.build_result import Build

_SHOWN = 5
_NEW_OBJECTS = 50_000
"""How many may be made between two searches for garbage. At Python's own 700, those take half a second of a build."""


class Stack(StrEnum):
    HTML = "html"
    TAILWIND = "tailwind"
    REACT = "react"
    REACT_TAILWIND = "react-tailwind"
    EMAIL = "email"


def register(app: typer.Typer) -> None:
    app.command()(build)


@contextlib.contextmanager
def _rare_collections() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(_NEW_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_rare_collections()
def build(
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="A new or empty folder for the site.")],
    designs: Annotated[
        list[str] | None, typer.Argument(metavar="DESIGN...", help="Pictures, design files or pages.")
    ] = None,
    stack: Annotated[Stack, typer.Option("--stack", help="What to write it in.")] = Stack.HTML,
    states: Annotated[
        list[str] | None,
        typer.Option("--state", metavar="NAME=PICTURE", help="The page after a control was used. May repeat."),
    ] = None,
    post_to: Annotated[
        str | None, typer.Option("--post-to", metavar="ADDRESS", help="Where forms are sent, as JSON.")
    ] = None,
    copy: Annotated[Path | None, typer.Option("--copy", metavar="FILE", help="The words, as JSON or Markdown.")] = None,
    tokens: Annotated[
        Path | None, typer.Option("--tokens", "--brand", metavar="FILE", help="Design tokens or a brand file, as JSON.")
    ] = None,
    assets: Annotated[
        Path | None, typer.Option("--assets", metavar="DIR", help="Your own pictures, to use in place of crops.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option("--data", metavar="FILE", help="Rows for tables and charts, as CSV or JSON.")
    ] = None,
    test_ids: Annotated[
        Path | None, typer.Option("--test-ids", metavar="FILE", help="Which element gets each data-testid.")
    ] = None,
    rounds: Annotated[int, typer.Option("--rounds", metavar="N", min=0, help="The most rounds of refinement.")] = 2,
    model: Annotated[
        str | None, typer.Option("--model", metavar="PROVIDER:MODEL", help="A model to improve the page.")
    ] = None,
    instruct: Annotated[str | None, typer.Option("--instruct", metavar="TEXT", help="A change for it to make.")] = None,
    brief: options.Brief = None,
    turns: Annotated[
        int | None, typer.Option("--turns", metavar="N", min=1, help="The most turns that it gets (30).")
    ] = None,
    max_cost: options.MaxCost = None,
    scale: options.Scale = None,
    frames: options.Frames = None,
    scroll: Annotated[
        float | None, typer.Option("--scroll", metavar="PX", help="How far a recording scrolls a pinned page.")
    ] = None,
    pdf_page: options.PdfPage = None,
    fonts: options.Fonts = None,
    viewports: options.Viewports = None,
    minimum: options.Min = None,
    force: Annotated[bool, typer.Option("--force", help="Write over the files of a folder that is not empty.")] = False,
    as_json: options.Json = False,
    allow_hosts: options.AllowHosts = None,
    no_sandbox: options.NoSandbox = False,
    limits: options.Limits = None,
) -> None:
    """Make a working page from a design."""
    from trueup.api import build as api
    from trueup.api.browser_options import Browsing

    if sys.stderr.isatty():
        progress("Reading the design and building the page ...")
    with options.limits_from(limits):
        result = api.build(
            designs or (),
            out,
            stack=stack.value,
            states=options.pairs("--state", states),
            post_to=post_to,
            copy=copy,
            tokens=tokens,
            assets=assets,
            data=data,
            test_ids=test_ids,
            rounds=rounds,
            scale=scale,
            frames=frames,
            scroll=scroll,
            pdf_page=pdf_page,
            fonts=fonts,
            viewports=viewports,
            browsing=Browsing(allow_hosts=allow_hosts or ()),
            force=force,
            model=model,
            instruct=instruct,
            brief=options.brief_text(brief),
            turns=turns,
            max_cost=max_cost,
            no_sandbox=no_sandbox,
            on_step=_show_step if sys.stderr.isatty() else None,
        )
    for warning in result.warnings:
        progress(f"Warning: {warning}")
    print_json(result.to_json()) if as_json else _summarize(result, stack)
    if (work := result.model) and work["stop"] == "error":
        raise SystemFailure(f"{work['message']}\nThe best page so far is in {result.folder}.")
    if instruct and work and not work["changed"]:
        progress("The change was not made.")
        raise typer.Exit(1)
    exit_if_under(minimum, result.score)


def _show_step(line: str) -> None:
    progress(f"  {line.partition(chr(10))[0][:100]}")


def _audit_line(result: "Build") -> str:
    severe: Counter[str] = Counter()
    for audit in result.audits:
        severe[audit["viewport"].partition("x")[0]] += audit["severe"]
    return "; ".join(f"{count or 'nothing'} severe at {width} px" for width, count in severe.items()) or "not run"


def _summarize(result: "Build", stack: Stack) -> None:
    pages = [name for name in result.files if name.endswith(".html") and name != "index.html"]
    say(f"Built {result.folder / 'index.html'}" + (f", with {', '.join(pages)}" if pages else ""))
    if stack in (Stack.REACT, Stack.REACT_TAILWIND):
        say(f"To see it, run `npm install && npm run dev` in {result.folder}.")
    if result.todo:
        say("\nLeft to wire up:")
        for task in result.todo:
            say(f"  {task}")
    if result.findings:
        say("\nStill to improve:")
        print_findings(result.findings, most=_SHOWN, viewports=True)
    say()
    say(f"Audit: {_audit_line(result)}")
    if result.warnings:
        say(f"Doubtful: {counted(len(result.warnings), 'warning')} above, and in the report")
    if work := result.model:
        from trueup.models.usage import Usage

        say(f"{work['name']}: {Usage(**work['usage'])}")
        if work["stop"] == "done" and work["changed"] and work["message"]:
            say(f"It says: {work['message'][:600]}")
    if result.score is not None:
        since = f", from {work['start']:.3f}" if work and work["start"] is not None else ""
        proxy = "" if result.measured_as_written else " (of the same tree as plain HTML: the project was not built)"
        say(f"Fidelity {result.score:.3f}{since}{proxy}")
    say(f"Report: {result.report}")
