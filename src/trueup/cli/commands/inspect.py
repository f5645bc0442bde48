"""`trueup inspect`."""

from pathlib import Path
from typing import Annotated

import typer

from trueup.cli import options
from trueup.cli.output import print_json, say


def register(app: typer.Typer) -> None:
    app.command()(inspect)


def inspect(
    design: Annotated[str, typer.Argument(metavar="DESIGN", help="A picture, a design file, or a page.")],
    out: Annotated[
        Path | None, typer.Option("--out", metavar="DIR", help="Also write the assets, and a picture of each stage.")
    ] = None,
    scale: options.Scale = None,
    frames: options.Frames = None,
    pdf_page: options.PdfPage = None,
    viewports: options.Viewports = None,
    fonts: options.Fonts = None,
    force: options.Force = False,
    as_json: options.Json = False,
    allow_hosts: options.AllowHosts = None,
    limits: options.Limits = None,
) -> None:
    """Show what a design is made of: palette, type, spacing, controls and boxes."""
    from trueup.api import inspect as api
    from trueup.api.browser_options import Browsing

    with options.limits_from(limits):
        result = api.inspect(
            design,
            scale=scale,
            frames=frames,
            pdf_page=pdf_page,
            viewports=viewports,
            browsing=Browsing(allow_hosts=allow_hosts or ()),
            fonts=fonts,
            out=out,
            force=force,
        )
    if as_json:
        print_json(result.to_json())
    else:
        say(result.to_text() + (f"\n\nAssets and stages: {result.folder}" if result.folder else ""))
