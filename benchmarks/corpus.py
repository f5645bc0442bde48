"""The real pages that the benchmarks run on: 40 from Design2Code, and 18 with scripts from npm."""

import argparse
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from trueup.browser.capture import capture_page
from trueup.browser.loop import pool
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import DESKTOP, Viewport
from trueup.storage.cache import cache_folder, cache_key
from trueup.storage.files import write_whole
from trueup.storage.pictures import encode_png
from trueup.text.font_pack import linked_fonts

DESIGN2CODE = Viewport(1280, 720)
NPM = {
    "startbootstrap-sb-admin-2@4.1.4": ["*.html"],
    "startbootstrap-creative@7.0.7": ["dist/index.html"],
    "todomvc@0.1.1": [f"examples/{name}/index.html" for name in ("vanillajs", "react", "vue")],
}


@dataclass(frozen=True)
class RealPage:
    name: str
    site: str
    path: Path
    viewport: Viewport
    authors_shot: Path | None = None

    @property
    def source(self) -> PageSource:
        return PageSource.locate(self.path)

    async def own_shot(self) -> Path:
        """Our own screenshot of the page, taken once for each contract and set of fonts."""
        setup = Setup(self.viewport)
        contract = await pool().contract(self.source, setup)
        key = cache_key(contract.hash, *sorted(linked_fonts()))
        path = cache_folder() / "benchmarks" / key[:12] / f"{self.name}.png"
        if not path.exists():
            write_whole(path, encode_png((await capture_page(self.source, setup)).scene.picture))
        return path


def npm_package(spec: str) -> Path:
    folder = cache_folder() / "benchmarks" / spec
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            subprocess.run(["npm", "pack", "--silent", spec], cwd=scratch, check=True, capture_output=True)
            with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
                archive.extractall(scratch, filter="data")
            (Path(scratch) / "package").rename(folder)
    return folder


def real_pages(data: Path) -> list[RealPage]:
    """In a fixed order. Those at even places may be tuned on; those at odd places are held out."""
    pages = [
        RealPage(path.stem, path.stem, path, DESIGN2CODE, path.with_suffix(".png"))
        for path in sorted((data / "design2code" / "pages").glob("*.html"))
    ]
    for spec, patterns in NPM.items():
        site = spec.split("@")[0].removeprefix("startbootstrap-")
        for path in (path for pattern in patterns for path in sorted(npm_package(spec).glob(pattern))):
            pages.append(
                RealPage(f"{site}-{path.parent.name if site == 'todomvc' else path.stem}", site, path, DESKTOP)
            )
    return pages


def parser(description: str | None) -> argparse.ArgumentParser:
    """The options that every benchmark takes."""
    arguments = argparse.ArgumentParser(description=description)
    arguments.add_argument("--data", type=Path, required=True, help="the folder of real inputs")
    arguments.add_argument("--only", nargs="*", help="pages by name")
    arguments.add_argument("--every", type=int, default=1, help="take every Nth page")
    return arguments


def chosen_pages(options: argparse.Namespace) -> list[RealPage]:
    return [page for page in real_pages(options.data) if not options.only or page.name in options.only][
        :: options.every
    ]
