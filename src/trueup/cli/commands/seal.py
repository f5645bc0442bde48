"""`trueup seal`."""

from pathlib import Path
from typing import Annotated

import typer

from trueup.cli import options
from trueup.cli.output import print_findings, print_json, progress, say
from trueup.core.plurals import counted


def register(app: typer.Typer) -> None:
    app.command()(seal)


def seal(
    url: Annotated[str, typer.Argument(metavar="URL", help="The page's http(s) address.")],
    out: options.Folder,
    brief: options.Brief = None,
    script: Annotated[
        Path | None, typer.Option("--script", metavar="FILE", help="Your own interactions, in place of a draft.")
    ] = None,
    with_screenshots: Annotated[
        bool, typer.Option("--with-screenshots", help="Give the agent the screenshots too.")
    ] = False,
    viewports: options.Viewports = None,
    allow_hosts: options.AllowHosts = None,
    headers: options.Headers = None,
    storage_state: options.StorageState = None,
    wait_for: options.WaitFor = None,
    force: options.Force = False,
    as_json: options.Json = False,
    limits: options.Limits = None,
) -> None:
    """Freeze a live page as a cloning task."""
    from trueup.api.browser_options import Browsing, setup_for
    from trueup.authoring.seal.script import read_script
    from trueup.authoring.seal.sealer import SealOptions, seal_page
    from trueup.browser.loop import run
    from trueup.core.geometry import DESKTOP, MOBILE, Viewport

    browsing = Browsing(
        allow_hosts=allow_hosts or (),
        headers=options.pairs("--header", headers, ":"),
        storage_state=storage_state,
        wait_for=wait_for,
    )
    sealing = SealOptions(
        setup=setup_for(browsing, DESKTOP),
        viewports=Viewport.parse_all(viewports) or (DESKTOP, MOBILE),
        brief=options.brief_text(brief),
        script=read_script(script) if script else None,
        with_screenshots=with_screenshots,
        force=force,
        progress=progress,
    )
    with options.limits_from(limits):
        sealed = run(seal_page(url, out, sealing))
    report = sealed.to_json()
    if as_json:
        print_json(report)
        return
    size = f"{counted(report['responses'], 'response')}, {report['bytes'] / 1000:,.1f} KB"
    screens = counted(len(sealed.replay), "screen")
    say(f"{out}: {sealed.status}. {size}, {screens}; the replay's lowest SSIM is {min(sealed.replay.values()):.3f}.")
    print_findings(sealed.findings)
    say(f"Edit {out / 'input' / 'brief.md'} and {out / 'task.yaml'}, then run `trueup task validate {out}`.")
