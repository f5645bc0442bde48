"""The model stage of `build`: its options, its run and its warnings."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from trueup.api.browser_options import Location
from trueup.api.build_options import REPORT_FOLDER, BuildOptions
from trueup.browser.source import PageSource, is_url
from trueup.builder.inputs import BuildInputs
from trueup.builder.loop import Made, make_site
from trueup.builder.model.rewrite import Commission, Remade, remake
from trueup.builder.model.site_score import DesignTarget, targets_of
from trueup.builder.model.workbench import TURNS
from trueup.core.errors import InputError
from trueup.core.geometry import DESKTOP, Viewport
from trueup.core.scene import Origin, Scene
from trueup.models.client import Client
from trueup.sandbox.confinement import no_sandbox
from trueup.sandbox.safe_copy import files_in

_WITH_A_MODEL = ("instruct", "brief", "turns", "max_cost")
_WITH_A_DESIGN = {
    "states": "--state",
    "post_to": "--post-to",
    "copy": "--copy",
    "tokens": "--tokens",
    "data": "--data",
    "test_ids": "--test-ids",
}


def client_for(options: BuildOptions, *, has_design: bool) -> Client | None:
    """The client for the chosen model, or None. Raises InputError for options that do not go together."""
    model, turns = options.get("model"), options.get("turns")
    if model is None:
        for name in (name for name in _WITH_A_MODEL if options.get(name) is not None):
            raise InputError(f"--{name.replace('_', '-')} needs a model. Add --model PROVIDER:MODEL.")
        if not has_design:
            raise InputError("No design was given. Name a picture, a design file or a page.")
        return None
    for name, text in (("instruct", options.get("instruct")), ("brief", options.get("brief"))):
        if text is not None and not text.strip():
            raise InputError(f"--{name} is empty. Say what you want, or leave it out.")
    if turns is not None and turns < 1:
        raise InputError(f"--turns is 1 or more, not {turns}.")
    if not has_design:
        if not (options.get("brief") or options.get("instruct")):
            raise InputError("There is nothing to build from. Name a design, or add --brief.")
        if options.get("stack", "html") != "html":
            raise InputError("A page from a brief alone is plain HTML. Leave --stack out, or name a design.")
        for flag in (flag for name, flag in _WITH_A_DESIGN.items() if options.get(name)):
            raise InputError(f"{flag} goes with a design. Name one, or put what it holds in the brief.")
    return Client(model, max_cost=options.get("max_cost"))


async def with_model(
    client: Client, sources: Sequence[Location], scenes: list[Scene], given: BuildInputs, options: BuildOptions
) -> tuple[Made, Remade]:
    client.warm_up()
    stack, brief, instruct = options.get("stack", "html"), options.get("brief") or "", options.get("instruct") or ""
    viewports = Viewport.parse_all(options.get("viewports")) or [DESKTOP]
    offline = Made({}, (), (), ())
    if not scenes:
        commission = Commission({}, [DesignTarget("index.html", one) for one in viewports], stack, brief, instruct)
    elif (
        instruct
        and stack == "html"
        and not any(options.get(name) for name in _WITH_A_DESIGN)
        and _is_site(sources, scenes)
    ):
        entry = PageSource.locate(sources[0]).entry
        targets = [DesignTarget(entry, viewport, scene) for viewport, scene in zip(viewports, scenes, strict=True)]
        commission = Commission(await asyncio.to_thread(_own_files, Path(sources[0])), targets, stack, brief, instruct)
    else:
        offline = await make_site(scenes, given, stack=stack, rounds=options.get("rounds", 2))
        commission = Commission(offline.files, targets_of(offline.proofs), stack, brief, instruct, offline.todo)
    with no_sandbox(options.get("no_sandbox", False)):
        remade = await remake(client, commission, options.get("turns") or TURNS, options.get("on_step"))
    return replace(offline, files=dict(remade.kept.files), proofs=remade.kept.standing.proofs), remade


def warnings_of(remade: Remade) -> Iterator[str]:
    if remade.ending.stop not in ("done", "error"):
        yield f"The model stopped early. {remade.ending.message}"
    if remade.objection:
        which = "An earlier one" if remade.changed else "The start"
        yield f"The model's last version was not kept, as {remade.objection}. {which} was written."


def _is_site(sources: Sequence[Location], scenes: Sequence[Scene]) -> bool:
    """Whether the source is an existing site. The model then edits its files, since a rebuild would lose its code."""
    return (
        len(sources) == 1 and not is_url(sources[0]) and Path(sources[0]).is_dir() and scenes[0].origin is Origin.PAGE
    )


def _own_files(folder: Path) -> dict[str, bytes]:
    """The site's files, without dot files such as .env, since the model can read all that it is given."""
    files = files_in(folder, without=[(folder / REPORT_FOLDER).resolve()])
    return {name: file.read_bytes() for name, file in files if "/." not in f"/{name}"}
