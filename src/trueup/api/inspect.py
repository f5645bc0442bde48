"""`inspect`: what trueup sees in a design."""

import asyncio
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypedDict, Unpack

from trueup.api.batches import check_options, staged_out
from trueup.api.browser_options import Browsing, Location, listed
from trueup.api.design_scenes import scenes_of
from trueup.browser.loop import run, run_async
from trueup.builder.css.assets import cut_out
from trueup.builder.inventory import Inventory, take_inventory
from trueup.builder.markup import slug, unused
from trueup.core.scene import Kind, Scene
from trueup.core.stages import stage
from trueup.designs.request import DesignRequest
from trueup.storage.files import write_whole
from trueup.storage.pictures import encode_png
from trueup.text.font_pack import fonts_from
from trueup.viewer.inventory_text import inventory_text
from trueup.viewer.stage_pictures import stage_pictures


class InspectOptions(TypedDict, total=False):
    scale: float | None
    frames: str | Sequence[str] | None
    pdf_page: int | None
    viewports: str | Sequence[str] | None
    """Where to capture a design that is itself a page. `browsing` also applies only to such a design."""
    browsing: Browsing | None
    fonts: Location | None
    """A folder of your own font files."""
    out: Location | None
    """A folder for the assets and a picture of each stage. With none, nothing is written."""
    force: bool


@dataclass(frozen=True)
class Inspection:
    folder: Path | None
    inventories: tuple[Inventory, ...] = field(repr=False)
    _assets: dict[int, str] = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        frames = [one.to_json(self._assets) for one in self.inventories]
        return {"format": 1, "frames": frames, "out": self.folder and str(self.folder)}

    def to_text(self, *, top: float = 0, most_nodes: int | None = None) -> str:
        """The inventory as text. Its tree lists the nodes that reach below `top`, up to `most_nodes` lines a frame."""
        return "\n\n".join(inventory_text(frame, top, most_nodes) for frame in self.to_json()["frames"])


def inspect(design: Location, **options: Unpack[InspectOptions]) -> Inspection:
    """List what a design is made of: the palette, type styles, spacing, controls and tree of each frame.

    Args:
        design: A picture, a design file or a page.
        **options: The keys of `InspectOptions`, such as `scale`, `frames` and `out`.

    Returns:
        An Inspection, which can be read with `to_text` or `to_json`.

    Raises:
        InputError: The design cannot be read, or an option's value is wrong.
        SystemFailure: trueup or its browser failed.
        TypeError: An option's name is unknown.
    """
    return run(_inspect(design, options))


async def inspect_async(design: Location, **options: Unpack[InspectOptions]) -> Inspection:
    """The asynchronous form of `inspect`, with the same arguments, result and errors."""
    return await run_async(_inspect(design, options))


async def _inspect(design: Location, options: InspectOptions) -> Inspection:
    check_options("inspect", options, InspectOptions)
    with fonts_from(options.get("fonts")):
        return await _inspect_frames(design, options)


async def _inspect_frames(design: Location, options: InspectOptions) -> Inspection:
    request = DesignRequest(options.get("scale"), listed(options.get("frames")), options.get("pdf_page"), detailed=True)
    scenes = await scenes_of(design, request, options.get("viewports"), options.get("browsing"))
    with stage("take inventory"):
        inventories = await asyncio.to_thread(lambda: tuple(map(take_inventory, scenes)))
    result = Inspection(Path(out) if (out := options.get("out")) else None, inventories, {})
    with staged_out("inspect", options) as draft:
        if draft:
            with stage("write pictures"):
                await asyncio.to_thread(_write, result, draft)
    return result


def _write(result: Inspection, folder: Path) -> None:
    taken: set[str] = set()
    for inventory in result.inventories:
        prefix = f"{unused(slug(inventory.scene.name, 6) or 'frame', taken)}/" if len(result.inventories) > 1 else ""
        for node_id, name, data in _assets(inventory.scene):
            result._assets[node_id] = f"{prefix}assets/{name}"
            write_whole(folder / prefix / "assets" / name, data)
        for number, (name, picture) in enumerate(stage_pictures(inventory), 1):
            write_whole(folder / prefix / "stages" / f"{number}-{name}.png", encode_png(picture))
    write_whole(folder / "design.json", json.dumps(result.to_json(), indent=2, ensure_ascii=False) + "\n")


def _assets(scene: Scene) -> Iterator[tuple[int, str, bytes]]:
    taken: set[str] = set()
    for node in scene.nodes(Kind.IMAGE, Kind.VECTOR):
        if node.asset or node.box.intersection(scene.box).area >= 1:
            asset = node.asset or cut_out(node, scene)
            name = unused(slug(node.name) or ("icon" if node.kind is Kind.VECTOR else "picture"), taken)
            yield id(node), f"{name}.{asset.extension}", asset.data
