"""The steps of `build`: check the options, read the designs, make the site, and write it with its report."""

import asyncio
import math
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from trueup.api.browser_options import Location, listed
from trueup.api.build_model import client_for, warnings_of, with_model
from trueup.api.build_options import REPORT_FOLDER, BuildOptions
from trueup.api.build_result import Build
from trueup.api.design_scenes import scenes_of
from trueup.audits.merged_findings import merged
from trueup.builder.folder import write_site
from trueup.builder.inputs import read_inputs, with_assets
from trueup.builder.loop import Made, make_site
from trueup.builder.model.rewrite import Remade
from trueup.builder.recording_inputs import is_recording, with_recordings
from trueup.builder.semantics.forms import check_address
from trueup.builder.stacks import check_stack
from trueup.core.errors import InputError
from trueup.core.finding import worst_first
from trueup.core.scene import Kind, Origin, Scene
from trueup.designs.formats import find_reader
from trueup.designs.request import DesignRequest
from trueup.sandbox.confinement import no_sandbox
from trueup.storage.files import write_whole
from trueup.storage.outputs import check_empty
from trueup.viewer.report import Report, View, write_report


async def build_site(designs: Location | Sequence[Location], out: Path, options: BuildOptions) -> Build:
    sources = [designs] if isinstance(designs, str | os.PathLike) else list(designs)
    stack, rounds, scale = options.get("stack", "html"), options.get("rounds", 2), options.get("scale")
    client = client_for(options, has_design=bool(sources))
    if rounds < 0:
        raise InputError(f"--rounds is 0 or more, not {rounds}.")
    check_stack(stack)
    check_empty(out, force=options.get("force", False))
    post_to = check_address(address) if (address := options.get("post_to")) else ""
    pictures = dict(options.get("states") or {})
    for source in (*sources, *pictures.values()):
        find_reader(source)
    inputs, warnings = await read_inputs(options)

    request = DesignRequest(scale, listed(options.get("frames")), options.get("pdf_page"), detailed=True)
    recorded = [source for source in sources if is_recording(source)]
    if recorded == sources and len(request.frames) == 1:
        recorded = []
    elif recorded == sources and request.frames:
        warnings.append("A recording is one page, so all of it was used, and not the moments of --frame.")
    scenes = [one for source in sources if source not in recorded for one in await _read(source, request, options)]
    videos, scroll = [Path(source) for source in recorded], options.get("scroll")
    scenes, inputs, remarks = await with_recordings(videos, scenes, inputs, scale, scroll)
    warnings += remarks
    for recording in inputs.recordings:
        _check_buildable(recording.name, [recording.page])
    for_states = DesignRequest(scenes[0].scale if len(scenes) == 1 else scale, page=1, detailed=True)
    states = {name: (await _read(source, for_states, options))[0] for name, source in pictures.items()}
    scenes, unused = await with_assets(scenes, inputs.assets)
    inputs = replace(inputs, states=states, post_to=post_to)
    warnings += [*unused, *(warning for scene in scenes for warning in scene.warnings)]
    if client is None:
        with no_sandbox(options.get("no_sandbox", False)):
            made = await make_site(scenes, inputs, stack=stack, rounds=rounds, build=True)
        remade = None
        if made.unbuilt:
            warnings.append(f"The project was not built, so its tree was measured as plain HTML: {made.unbuilt}")
    else:
        made, remade = await with_model(client, sources, scenes, inputs, options)
        warnings += warnings_of(remade)
    warnings += made.warnings
    check_empty(out, force=options.get("force", False))
    subject = ", ".join(map(str, sources)) or "a brief"
    return await asyncio.to_thread(_conclude, made, remade, out, subject, tuple(dict.fromkeys(warnings)))


async def _read(design: Location, request: DesignRequest, options: BuildOptions) -> list[Scene]:
    scenes = await scenes_of(design, request, options.get("viewports"), options.get("browsing"))
    _check_buildable(design, scenes)
    return scenes


def _check_buildable(design: Location, scenes: list[Scene]) -> None:
    problems = [_nothing_to_build(scene) for scene in scenes]
    if all(problems):
        raise InputError(f"{design} {problems[0]}. Give a screenshot or a design of a page.")


def _nothing_to_build(scene: Scene) -> str:
    if scene.origin is Origin.FILE or scene.origin is Origin.SKETCH:
        return "" if scene.root.children or scene.root.kind is not Kind.GROUP else "is blank"
    letters = sum(len(node.text.content) for node in scene.nodes(Kind.TEXT) if node.text)
    pictured = math.fsum(node.box.area for node in scene.nodes(Kind.IMAGE, Kind.VECTOR)) / scene.box.area
    if letters < 4 and scene.origin is Origin.PICTURE and pictured > 0.5:
        return "is a plain photo, with no text or interface in it"
    has_boxes = any(node.box.area < scene.box.area for node in scene.nodes(Kind.SURFACE))
    return "" if letters or pictured or has_boxes else "is blank"


def _conclude(made: Made, remade: Remade | None, out: Path, subject: str, warnings: tuple[str, ...]) -> Build:
    several = len({proof.file for proof in made.proofs}) > 1
    views = [
        View(
            f"{proof.file} " * several + str(proof.capture.viewport),
            proof.capture.scene,
            proof.findings,
            proof.design,
            proof.score,
        )
        for proof in made.proofs
    ]
    findings = [
        replace(finding, message=f"{finding.message} (in {proof.file})") if several else finding
        for proof in made.proofs
        for finding in proof.findings
    ]
    costly = sorted((one for one in findings if one.cost is not None), key=lambda finding: -(finding.cost or 0))
    findings = worst_first([*merged(one for one in findings if one.cost is None), *costly])
    write_site(out, made.files)
    if remade:
        write_whole(out / REPORT_FOLDER / "transcript.txt", f"{remade.transcript}\n")
    score = remade.kept.standing.score if remade else made.score
    doubts = [*warnings, *(f"Left to wire up. {task}." for task in made.todo)]
    contract = made.proofs[0].capture.contract
    shown = Report("Build", subject, views, score, contract=contract, doubts=doubts, files=made.files)
    report = write_report(out / REPORT_FOLDER, shown)
    return Build(score, tuple(findings), made.todo, warnings, out, tuple(sorted(made.files)), report, made, remade)
