"""A run as one zip file with checksums: its tasks, rules, pages and grades, for an outsider to verify and extend."""

import contextlib
import hashlib
import math
import os
import re
import secrets
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from trueup.core.errors import InputError, SystemFailure
from trueup.runs import frozen_tasks
from trueup.runs.artifacts import PICTURES, is_portable
from trueup.runs.exports import as_csv
from trueup.runs.records import is_inside
from trueup.runs.store import PAIRWISE_FILE, RUN_FILE, SUITE_FOLDER, VOTES_FILE, StoredRun, load_run
from trueup.runs.summary import first_few
from trueup.sandbox.safe_copy import copy_file
from trueup.storage.files import MARKER, read_bytes, read_text, write_whole
from trueup.tasks.grade_file import load_grade
from trueup.tasks.releases.checksums import SUMS_FILE, file_hash

_TABLE_FILE = "trials.csv"
_PARTS = (SUITE_FOLDER, "tasks", "trials", PICTURES, VOTES_FILE, PAIRWISE_FILE, RUN_FILE)
"""`run.json` is last, so a copy that has it is whole."""
_DRAFT = re.compile(r"\.[0-9a-f]{12}\.part")
_PACKED = (".png", ".jpg", ".jpeg", ".mp4", ".webm", ".webp", ".woff2")
_MOST_GROWTH = 200
_ALWAYS_ALLOWED_BYTES = 10**9


def write_bundle(run: StoredRun, path: Path) -> str:
    """Write the run as a reproducible zip file. Returns the hash of its checksums, which identifies the whole."""
    draft, sums = path.with_name(f".{secrets.token_hex(6)}.part"), []
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(draft, "w") as archive:

            def add(name: str, data: bytes, *, is_program: bool = False) -> None:
                entry = zipfile.ZipInfo(name)
                entry.external_attr = (0o100755 if is_program else 0o100644) << 16
                archive.writestr(entry, data, zipfile.ZIP_STORED if name.endswith(_PACKED) else zipfile.ZIP_DEFLATED)
                sums.append(f"{hashlib.sha256(data).hexdigest()}  {name}\n")

            add(MARKER, b"trueup made this folder, and may write over what is in it.\n")
            add(_TABLE_FILE, as_csv(run).encode())
            for name, file in files_of_run(run.folder):
                add(name, file.read_bytes(), is_program=bool(file.stat().st_mode & 0o100))
            listing = "".join(sums).encode()
            add(SUMS_FILE, listing)
        draft.replace(path)
    except OSError as error:
        raise SystemFailure(f"{path} cannot be written: {error.strerror}.") from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink(missing_ok=True)
    return f"sha256:{hashlib.sha256(listing).hexdigest()}"


def unpack(bundle: Path, to: Path) -> None:
    """Extract a bundle. Only plain files are made, and only inside `to`."""
    try:
        with zipfile.ZipFile(bundle) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if not {RUN_FILE, SUMS_FILE} <= {entry.filename for entry in entries}:
                raise InputError(f"{bundle} is no bundle of a run. Make one with `trueup run RUN --export FILE.zip`.")
            size = sum(entry.file_size for entry in entries)
            if size > max(_ALWAYS_ALLOWED_BYTES, _MOST_GROWTH * bundle.stat().st_size):
                raise InputError(f"{bundle} would unpack to {size / 1e9:,.1f} GB, far more than a run of its size.")
            for entry in entries:
                if not is_inside(entry.filename):
                    raise InputError(f"{bundle} holds {entry.filename!r}, which would leave its folder. Do not use it.")
                (to / entry.filename).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(entry) as packed, (to / entry.filename).open("wb") as file:
                    shutil.copyfileobj(packed, file)
                if entry.external_attr >> 16 & 0o100:
                    (to / entry.filename).chmod(0o755)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, FileExistsError, NotADirectoryError):
        raise InputError(f"{bundle} is damaged, or is no zip file. Get it again.") from None
    except OSError as error:
        raise SystemFailure(f"{bundle} cannot be unpacked: {error.strerror}.") from None


def verify(folder: Path, name: str) -> str:
    """Check every file against its checksum, every task against its hash, and every score against its verdicts."""
    text = read_text(folder / SUMS_FILE)
    sums = {file: hash for hash, file in re.findall(r"(?m)^([0-9a-f]{64}) [ *](.+)$", text)}
    faults = [f"{file} is not listed" for file, _ in files_of_run(folder) if file not in sums]
    for file, hash in sums.items():
        if not (is_inside(file) and (folder / file).is_file()):
            faults.append(f"{file} is missing")
        elif file_hash(folder / file) != hash:
            faults.append(f"{file} has changed")
    faults = faults or list(_inconsistencies(load_run(folder)))
    if faults:
        raise InputError(f"{name} does not verify: {first_few(faults)}. Get it again from its maker.")
    return f"sha256:{hashlib.sha256(text.encode()).hexdigest()}"


def copy_run(source: Path, to: Path) -> None:
    for name, file in files_of_run(source):
        if name == RUN_FILE:
            write_whole(to / name, read_bytes(file))
        else:
            copy_file(file, to / name)


def files_of_run(run: Path) -> Iterator[tuple[str, Path]]:
    """The files to bundle, without links, drafts left by a crash, or names that a list of checksums cannot hold."""
    for part in _PARTS:
        walked = (Path(folder, name) for folder, _, names in os.walk(run / part) for name in names)
        for file in [run / part] if (run / part).is_file() else sorted(walked):
            name = file.relative_to(run).as_posix()
            if is_portable(name) and not (file.is_symlink() or _DRAFT.fullmatch(file.name)):
                yield name, file


def _inconsistencies(run: StoredRun) -> Iterator[str]:
    yield from (f"the trial {key} is damaged" for key in run.damaged)
    for entry in run.manifest.tasks:
        if frozen_tasks.task_hash(run.folder / SUITE_FOLDER / entry.id) != entry.hash:
            yield f"the task {entry.id} is not the one that the run recorded"
    for trial in (trial for trial in run.trials if trial.status != "error"):
        score = load_grade(run.folder / trial.key.folder).score
        if (score is None) != (trial.score is None) or not math.isclose(score or 0, trial.score or 0, abs_tol=1e-9):
            yield f"the score of {trial.key} does not follow from its verdicts"
