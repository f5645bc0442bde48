"""`trueup compare`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trueup.cli import options
from trueup.cli.output import exit_if_under, print_findings, print_json, progress, say
from trueup.cli.watch import keep_watching
from trueup.core.errors import InputError
from trueup.core.finding import failing, worst_first

if TYPE_CHECKING:
    from trueup.api.comparison import Comparison

_SHOWN = 10


def register(app: typer.Typer) -> None:
    app.command()(compare)


def compare(
    design: Annotated[str, typer.Argument(metavar="DESIGN", help="A picture, a design file, or another page.")],
    page: options.Page,
    viewports: options.Viewports = None,
    scale: options.Scale = None,
    frames: options.Frames = None,
    pdf_page: options.PdfPage = None,
    fonts: options.Fonts = None,
    selector: Annotated[
        str | None, typer.Option("--selector", metavar="CSS", help="Compare this element alone.")
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option("--ignore", metavar="CSS|X,Y,W,H", help="Leave out what varies. May repeat.")
    ] = None,
    minimum: Annotated[
        float | None,
        typer.Option("--min", metavar="SCORE", min=0, max=1, help="Exit 1 under this score, or on a severe finding."),
    ] = None,
    out: options.Out = None,
    force: options.Force = False,
    as_json: options.Json = False,
    watch: options.Watch = False,
    design2code: Annotated[
        bool, typer.Option("--design2code", help="Give the published Design2Code scores of two pages or folders.")
    ] = False,
    clip: Annotated[
        str | None,
        typer.Option("--clip", metavar="MODEL", help="Measure CLIP with this ONNX model: a folder or hub name."),
    ] = None,
    dark: options.Dark = False,
    wait_for: options.WaitFor = None,
    steps: options.Steps = None,
    allow_hosts: options.AllowHosts = None,
    headers: options.Headers = None,
    storage_state: options.StorageState = None,
    clock: options.ClockKind = options.Clock.FROZEN,
    limits: options.Limits = None,
) -> None:
    """How well does the page match its design, and what should change?"""
    others = (viewports, scale, frames, pdf_page, selector, ignore, dark, wait_for, steps, allow_hosts, headers, watch)
    if design2code and (any(others) or fonts or storage_state or clock is not options.Clock.FROZEN):
        raise InputError("--design2code fixes how pages are drawn. Use it only with --clip, --out, --min or --json.")

    def fidelity() -> None:
        from trueup.api import compare as api
        from trueup.viewer.report import default_folder

        result = api.compare(
            design,
            page,
            viewports=viewports,
            scale=scale,
            frames=frames,
            pdf_page=pdf_page,
            fonts=fonts,
            selector=selector,
            ignore=ignore,
            browsing=options.browsing(allow_hosts, headers, storage_state, clock, dark, wait_for, steps),
            clip=clip,
            out=out or (None if as_json else default_folder("compare", design, page)),
            force=force or not out,
        )
        print_json(result.to_json()) if as_json else _summarize(result)
        exit_if_under(minimum, result.score)
        if minimum is not None and (severe := failing(result.findings)):
            progress(f"The score meets --min {minimum:g}, but the findings do not: {len(severe)} severe.")
            raise typer.Exit(1)

    def once() -> None:
        if design2code:
            exit_if_under(minimum, _design2code(design, page, clip, out, force, as_json))
        else:
            fidelity()

    with options.limits_from(limits):
        keep_watching(once, page, as_json, reads=[design, steps, storage_state], writes=[out]) if watch else once()


def _summarize(result: "Comparison") -> None:
    measured = "  ".join(f"{name} {value:.3f}" for name, value in result.metrics.items() if value is not None)
    say(f"Fidelity {result.score:.3f}")
    say(measured)
    several = len({finding.viewport for finding in result.findings}) > 1
    for findings, most in (
        ([f for f in result.findings if not f.cost], None),
        (worst_first(f for f in result.findings if f.cost), _SHOWN),
    ):
        if findings:
            say()
            print_findings(findings, most=most, viewports=several)
    say()
    for note in result.notes:
        say(note)
    say(f"Report: {result.report}")


def _design2code(
    reference: str, candidate: str, clip: str | None, out: Path | None, force: bool, as_json: bool
) -> float:
    from trueup.api.design2code import compare_design2code
    from trueup.storage.files import write_whole
    from trueup.storage.outputs import check_folder, staged

    if out:
        check_folder(out, "compare", force=force)
    result = compare_design2code(reference, candidate, clip=clip)
    if out:
        with staged(out, "compare", force=force, adding=True) as draft:
            write_whole(draft / "design2code.csv", result.to_csv())
        progress(f"Table: {out / 'design2code.csv'}")
    if as_json:
        print_json(result.to_json())
        return result.score
    rows = [(row.name, row.metrics) for row in result.pages] + [("mean", result.metrics)] * (len(result.pages) > 1)
    width = max(4, *(len(name) for name, _ in rows))
    say(f"{'page':<{width}}" + "".join(f"{name:>13}" for name in result.metrics))
    for name, values in rows:
        say(f"{name:<{width}}" + "".join(f"{'-' if v is None else f'{v:.4f}':>13}" for v in values.values()))
    for row in result.pages:
        for finding in row.findings:
            say(f"{row.name} scores 0: {finding.message}.")
    for name, reason in result.not_measured.items():
        say(f"{name} was not measured: {reason}.")
    return result.score
