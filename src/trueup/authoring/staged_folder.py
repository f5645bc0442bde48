"""Making a task or a suite beside its folder, and moving it in only when it is whole."""

import contextlib
import json
import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from trueup.core.errors import InputError, SystemFailure
from trueup.storage.files import MARKER, check_folder, write_whole

_PLAIN = re.compile(r"[A-Za-z][\w /.-]*|\d+x[\w@.]+", re.ASCII)


@contextlib.contextmanager
def staged(folder: Path, *, force: bool = False) -> Iterator[Path]:
    """What is written to the yielded folder replaces the entries of the same names. After an error, nothing does."""
    check_folder(folder, force=force)
    if not force and folder.is_dir() and any(entry.name != MARKER for entry in folder.iterdir()):
        raise InputError(f"{folder} is not empty, and may hold your edits. Choose another --out, or add --force.")
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    try:
        with tempfile.TemporaryDirectory(prefix=".trueup-", dir=nearest, ignore_cleanup_errors=True) as name:
            draft, old = Path(name).resolve() / "new" / folder.resolve().name, Path(name) / "old"
            draft.mkdir(parents=True)
            yield draft
            old.mkdir()
            if not folder.exists() or all(entry.samefile(name) for entry in folder.iterdir()):
                write_whole(folder / MARKER, "trueup made this folder, and may write over what is in it.\n")
            # Folders first, so that the file which names them never stands without them.
            for entry in sorted(draft.iterdir(), key=Path.is_file):
                if (folder / entry.name).exists():
                    shutil.move(folder / entry.name, old / entry.name)
                shutil.move(entry, folder / entry.name)
    except OSError as error:
        raise SystemFailure(f"{folder} cannot be written: {error.strerror}.") from None


def write_json(path: Path, value: Any) -> None:
    write_whole(path, json.dumps(value, indent=2, ensure_ascii=False, allow_nan=False) + "\n")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return not isinstance(data, list) or not data

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        """All but plain words are quoted and escaped, so that no page's text can be read as anything else."""
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if _PLAIN.fullmatch(data) else '"')


_Dumper.add_representer(str, _Dumper.represent_str)


def write_yaml(path: Path, value: Mapping[str, Any], comment: str = "") -> None:
    """For a person to edit. A list that is used twice is written once, with an anchor."""
    text = yaml.dump(value, None, _Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=10**6)
    write_whole(path, "".join(f"# {line}\n" for line in comment.splitlines()) + text)
