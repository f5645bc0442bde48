"""The three places that a Figma design comes from, each opened as a Document."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from trueup.designs.archives import Archive
from trueup.designs.figma.canvas import Canvas
from trueup.designs.figma.container import read_canvas
from trueup.designs.figma.links import FileLink
from trueup.designs.figma.reply import reply_document
from trueup.designs.layers.bitmaps import Bitmap
from trueup.designs.layers.guards import parse_json, refusing_damage
from trueup.designs.layers.model import Document
from trueup.designs.refusals import check_unpacked
from trueup.storage.files import read_bytes


@contextmanager
def open_fig(design: str) -> Iterator[Document]:
    path = Path(design)
    with refusing_damage(design):
        if read_bytes(path, 2) != b"PK":
            yield Canvas(read_canvas(_whole(path), design), design, lambda key: _beside(path, key)).document()
            return
        with closing(Archive(design)) as archive:

            def bitmap(reference: str) -> Bitmap | None:
                name = f"images/{reference}"
                return Bitmap.open(archive.read(name), design) if name in archive.names else None

            yield Canvas(read_canvas(archive.read("canvas.fig"), design), design, bitmap).document()


@contextmanager
def open_reply(design: str) -> Iterator[Document]:
    path = Path(design)
    with refusing_damage(design):
        yield reply_document(parse_json(_whole(path)), design, cache(lambda key: _beside(path, key)))


@contextmanager
def open_link(link: FileLink, design: str, *, whole: bool) -> Iterator[Document]:
    from trueup.designs.figma.client import FigmaClient

    client = FigmaClient(link, design)
    with refusing_damage(design):
        yield reply_document(client.file(whole=whole), design, cache(client.bitmap))


def _whole(path: Path) -> bytes:
    check_unpacked(str(path), path.stat().st_size)
    return read_bytes(path)


def _beside(path: Path, reference: str) -> Bitmap | None:
    """A saved reply holds no pictures. They are looked for in `images/` beside it, named by their `imageRef`."""
    if not (reference.isascii() and reference.isalnum() and len(reference) <= 64):
        return None
    named = (file for file in (path.parent / "images").glob(f"{reference}*") if file.stem == reference)
    found = sorted(file for file in named if file.resolve().is_relative_to(path.parent.resolve()))
    return Bitmap.open(_whole(found[0]), str(path)) if found else None
