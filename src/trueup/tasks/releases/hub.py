"""A revision of a Hugging Face dataset, kept in the cache under its commit."""

import contextlib
import os
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from trueup.core.errors import InputError, SystemFailure, TrueupError, nearest
from trueup.core.extras import require
from trueup.storage.cache import cache_folder, cache_key
from trueup.storage.files import read_text, write_whole
from trueup.tasks.releases.checksums import RELEASE_FILE, TASKS, verify

SCHEME = "hf:"
_ADDRESS = re.compile(r"hf:/+datasets/(\w[\w.-]*/\w[\w.-]*)(?:@([^/]+))?(?:/tasks/(\w[^/\\]*))?/?")
_COMMIT = re.compile(r"[0-9a-f]{40}")
_SECONDS = 30


def download(address: str) -> Path:
    """The folder of the release, or of the one task that the address names."""
    if not (found := _ADDRESS.fullmatch(address)):
        raise InputError(f"{address} names no dataset. Write it like hf://datasets/OWNER/NAME@REVISION.")
    repository, revision, task = found[1], unquote(found[2] or "main"), found[3]
    home = cache_folder() / "releases" / cache_key(_endpoint() or "", repository)[:16]
    folder = home / _commit(address, repository, revision, home)
    try:
        verify(folder)
    except InputError:
        _fetch(address, repository, folder)
    if task and not (folder / TASKS / task).is_dir():
        raise InputError(f"{address} does not exist. {nearest(task, (one.name for one in (folder / TASKS).iterdir()))}")
    return folder / TASKS / task if task else folder


def _endpoint() -> str | None:
    return os.environ.get("HF_ENDPOINT", "").rstrip("/") or None


def _quiet_client() -> None:
    """Turn off the Hub client's progress bars and telemetry, which would report the coding agent that it runs in."""
    require("hub", "huggingface_hub", "A suite on the Hugging Face Hub")
    from huggingface_hub import constants
    from huggingface_hub.utils.tqdm import disable_progress_bars

    constants.HF_HUB_DISABLE_TELEMETRY = True
    disable_progress_bars()


def _commit(address: str, repository: str, revision: str, home: Path) -> str:
    """Resolve a revision to its commit. If the Hub cannot be reached, the last known commit is used."""
    if _COMMIT.fullmatch(revision):
        return revision
    _quiet_client()
    from huggingface_hub import HfApi

    note = home / "revisions" / cache_key(revision)[:16]
    try:
        commit = str(HfApi(_endpoint()).dataset_info(repository, revision=revision, timeout=_SECONDS).sha)
    except Exception as error:  # The Hub's client raises many kinds.
        failure = _failure(address, error)
        if isinstance(failure, InputError) or not note.is_file():
            raise failure from None
        commit = read_text(note)
    if not _COMMIT.fullmatch(commit):
        raise SystemFailure(f"The Hub gave no commit for {address}. Try again, or name a commit after the @.")
    write_whole(note, commit)
    return commit


def _fetch(address: str, repository: str, folder: Path) -> None:
    """Download a release as real files, since the client's own cache holds links that lead out of each task."""
    _quiet_client()
    from huggingface_hub import hf_hub_download, snapshot_download

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
            draft = Path(scratch, "release")
            place: dict[str, Any] = {"repo_type": "dataset", "revision": folder.name, "endpoint": _endpoint()}
            place |= {"local_dir": draft, "cache_dir": Path(scratch, "cache")}
            # First, so that a dataset of terabytes that is no release is refused at once.
            hf_hub_download(repository, RELEASE_FILE, **place)
            snapshot_download(repository, **place)
            try:
                verify(draft)
            except InputError as error:
                cause = str(error).replace(f"{draft}{os.sep}", "").partition(". ")[0]
                raise InputError(f"{address}: {cause}. Name another revision, or tell its authors.") from None
            shutil.rmtree(folder, ignore_errors=True)
            with contextlib.suppress(OSError):  # Another process may have been quicker.
                draft.rename(folder)
    except TrueupError:
        raise
    except Exception as error:
        raise _failure(address, error) from None


def _failure(address: str, error: Exception) -> TrueupError:
    from huggingface_hub import errors

    if isinstance(error, errors.RevisionNotFoundError):
        return InputError(f"{address}: the dataset has no such revision. Check the tag after the @.")
    if isinstance(error, errors.RepositoryNotFoundError | errors.GatedRepoError | errors.HFValidationError):
        return InputError(f"{address}: there is no such dataset, or it is private. Check the name, or set HF_TOKEN.")
    if isinstance(error, errors.RemoteEntryNotFoundError):
        return InputError(f"{address} has no {RELEASE_FILE}, so trueup did not release it. See `trueup task import`.")
    cause = error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__
    return SystemFailure(f"{address} could not be downloaded ({cause}). Check the network, and try again.")
