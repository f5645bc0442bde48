"""Writing a site into a folder."""

from pathlib import Path

from trueup.storage.files import write_whole


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    for name in sorted(files, key=lambda name: name.endswith(".html")):
        write_whole(folder / name, files[name])
