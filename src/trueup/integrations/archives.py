"""Move folders to and from an agent's machine as tar archives."""

import contextlib
import errno
import io
import tarfile
from pathlib import Path, PurePosixPath

from trueup.sandbox.safe_copy import TooLarge

_BAD_NAME = (errno.EEXIST, errno.EISDIR, errno.ENOTDIR, errno.ENAMETOOLONG)


def pack(folder: Path) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for entry in sorted(folder.iterdir()):
            archive.add(entry, entry.name)
    return buffer.getvalue()


def unpack(data: bytes, folder: Path, most_bytes: int) -> None:
    """Extract the plain files whose names stay inside the folder.

    Of a damaged archive, the files before the damage are kept.
    """
    folder.mkdir(parents=True, exist_ok=True)
    places: dict[str, tarfile.TarInfo] = {}
    with contextlib.suppress(tarfile.TarError), tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
        for member in archive:
            name, source = PurePosixPath(member.name), places.get(member.linkname) if member.islnk() else member
            if name.is_absolute() or ".." in name.parts or "\0" in member.name or not (source and source.isfile()):
                continue
            places[member.name] = source
            most_bytes -= source.size
            if most_bytes < 0:
                raise TooLarge("The answer is past the size limit.")
            _write(folder / name, data[source.offset_data : source.offset_data + source.size], source.mode)


def _write(path: Path, content: bytes, mode: int) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        path.chmod(0o755 if mode & 0o100 else 0o644)
    except OSError as error:
        if error.errno not in _BAD_NAME:
            raise
