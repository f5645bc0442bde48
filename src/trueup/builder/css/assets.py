"""The picture files of a site. Equal pictures share one file."""

import io
from dataclasses import dataclass, field

import numpy as np
from PIL import Image

from trueup.builder.markup import slug, unused
from trueup.core.scene import Asset, Node, Scene

_LARGE_PIXELS = 160_000
_FEW_COLORS = 4096


@dataclass
class Assets:
    files: dict[str, bytes] = field(default_factory=dict)
    _paths: dict[bytes, str] = field(default_factory=dict)
    _crops: dict[tuple[Scene, object], Asset] = field(default_factory=dict)
    _names: set[str] = field(default_factory=set)

    def add(self, node: Node, scene: Scene, name: str) -> str:
        """The path of the file that shows this node."""
        asset = node.asset or self._crops.get((scene, node.box))
        if asset is None:
            asset = self._crops[scene, node.box] = cut_out(node, scene)
        if asset.data not in self._paths:
            path = f"images/{unused(slug(asset.stem, 12) or slug(name, 4) or 'image', self._names)}.{asset.extension}"
            self._paths[asset.data], self.files[path] = path, asset.data
        return self._paths[asset.data]


def cut_out(node: Node, scene: Scene) -> Asset:
    pixels = (scene.picture if scene.textless is None else scene.textless)[node.box.slices(scene.scale)]
    image, data = Image.fromarray(np.ascontiguousarray(pixels)), io.BytesIO()
    if image.width * image.height > _LARGE_PIXELS and image.getcolors(_FEW_COLORS) is None:
        image.save(data, "JPEG", quality=93, subsampling=0)
        return Asset(data.getvalue(), "jpg")
    image.save(data, "PNG")
    return Asset(data.getvalue(), "png")
