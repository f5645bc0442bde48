"""Find the files that a program needs in a sandbox, and the task files among them that must be hidden."""

import os
import re
import shlex
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from trueup.agents.config import AgentConfig
from trueup.core.errors import InputError
from trueup.sandbox.confinement import SHIPPED_ANSWERS, SYSTEM_PATH, is_system
from trueup.sandbox.process import shell_word
from trueup.storage.cache import cache_folder
from trueup.storage.files import MARKER, read_text

_WORD = re.compile(r"""\s*((?:'[^']*'|"[^"$`\\]*"|[^\s'"$`;&|<>()\\])+)(?=[\s;&|<>]|$)""")
_INTERPRETERS = {
    r"(python|pypy)[\d.]*": r"-[a-zA-Z]*[cm]",
    r"(ba|da|z)?sh": r"-[a-zA-Z]*[cs][a-zA-Z]*",
    r"node|bun|ruby|perl|php": r"-[a-zA-Z]*e|--eval",
}
"""For each, the flags after which no script's file follows."""
_SCRIPT = re.compile(r"[\w.][\w./-]*\.(py|[cm]?js|ts|rb|pl|php|sh)")
_SYSTEM_COPIES = ("lib*/python*/*-packages/trueup", "local/lib*/python*/*-packages/trueup")
_MOST_HIDDEN_SINGLY = 20


class _Word(NamedTuple):
    text: str
    span: tuple[int, int]


@dataclass(frozen=True)
class Launch:
    """A command line, with the paths that it needs in order to start."""

    line: str
    read: tuple[Path, ...] = ()
    programs: tuple[Path, ...] = ()
    script: Path | None = None
    """The user's own file that it runs, which is part of the fingerprint."""
    portable: str = ""
    """The line as it would be in the script's own folder."""


def find_program(program: Path) -> Launch:
    """A program, with the virtual environment, Python or node_modules that it belongs to."""
    linked = program.parent.resolve() / program.name
    real = linked if (linked.parent.parent / "pyvenv.cfg").is_file() else program.resolve()
    home = _home_of(real)
    read = [home or real, *_bases(home)]
    with real.open("rb") as file:
        named = re.match(rb"#!\s*(/\S+)", file.read(256))
    if named and (interpreter := Path(os.fsdecode(named[1]))).is_file():
        read += [_home_of(interpreter) or interpreter, *_bases(_home_of(interpreter))]
    needed = tuple(path for path in dict.fromkeys(read) if not is_system(path.resolve()))
    return Launch(shlex.quote(str(real)), needed, (real.parent,) if home else (), None if home or not needed else real)


def find_command(config: AgentConfig) -> Launch:
    """Resolve a command's program, and an interpreter's script, on this machine. No other path in it is resolved."""
    line = config.command or ""
    words = list(_leading_words(line))
    if not words:
        return Launch(line)
    (first, span), launch = words[0], Launch(line)
    found = config.path(first) if "/" in first else Path(shutil.which(first) or "/").absolute()
    if (named := _script_in(words)) and os.path.isfile(script := config.path(named.text)):  # noqa: PTH113
        real = script.resolve()
        line, portable = (_put(line, named.span, name) for name in (str(real), f"./{real.name}"))
        launch = Launch(line, (real,), (), real, portable)
    if not (os.path.isfile(found) and os.access(found, os.R_OK)):  # noqa: PTH113
        return launch
    if found.parent.name == "shims" and shutil.which(first, path=SYSTEM_PATH):
        return launch  # A version manager's shim needs all of the manager, and the system has its own.
    program = find_program(found)
    if not program.read and (found == Path(shutil.which(first, path=SYSTEM_PATH) or "/")):
        return launch
    own = launch.script or program.script
    portable = launch.portable or (_put(line, span, f"./{own.name}") if own else "")
    path = shlex.split(program.line)[0]
    line, portable = _put(line, span, path), _put(portable, span, path) if launch.script and "/" in first else portable
    return Launch(line, (*program.read, *launch.read), program.programs, own, portable)


def missing_script(config: AgentConfig) -> str | None:
    """The relative path that a command hands to its interpreter, if there is no such file here."""
    named = _script_in(list(_leading_words(config.command or "")))
    if named and _SCRIPT.fullmatch(named.text) and not os.path.exists(config.path(named.text)):  # noqa: PTH110
        return named.text
    return None


def paths_to_hide(read: Sequence[Path], hide: Sequence[Path]) -> tuple[Path, ...]:
    """The paths to hide from an agent that may read `read`: tasks, runs, histories and caches, wherever they lie."""
    temporary = Path(tempfile.gettempdir()).resolve()
    caches = [cache_folder(), user_cache_path(), *map(Path, filter(None, [os.environ.get("HF_HOME")]))]
    granted = [path.resolve() for path in read]
    for path in granted:
        if temporary.is_relative_to(path):
            raise InputError(f"An agent may not read {path}, as other trials work in it. Grant only what it needs.")
        for folder in (path, *path.parents):
            if _is_secret(folder) or folder == cache_folder().resolve():
                raise InputError(f"An agent may not read {path}, which is part of a task, a run or trueup's cache.")
    found = [secret for path in granted if not is_system(path) for secret in _copies(path)]
    packages = [package for pattern in _SYSTEM_COPIES for package in Path("/usr").glob(pattern)]
    installed = [package / name for package in packages for name in SHIPPED_ANSWERS]
    named = [path for path in (*hide, *caches, temporary) if path.resolve() not in granted]
    return (*named, *installed, *found)


def _put(line: str, span: tuple[int, int], word: str) -> str:
    return line[: span[0]] + shell_word(word) + line[span[1] :]


def _copies(root: Path) -> Iterator[Path]:
    for name, folders, files in os.walk(root):
        folder = Path(name)
        yield from (folder / file for file in files if re.fullmatch(r"trueup-.*\.(whl|tar\.gz)", file))
        secret = [inner for inner in folders if inner == ".git" or _is_secret(folder / inner)]
        is_suite = len(secret) > _MOST_HIDDEN_SINGLY and folder != root
        yield from [folder] if is_suite else (folder / inner for inner in secret)
        folders[:] = [] if is_suite else [inner for inner in folders if inner not in secret]


def _is_secret(folder: Path) -> bool:
    def has(*names: str) -> bool:
        return all(os.path.exists(folder / name) for name in names)  # noqa: PTH110 - Path.exists can raise.

    is_shipped = folder.as_posix().endswith(tuple(f"/trueup/{name}" for name in SHIPPED_ANSWERS))
    return is_shipped or has("task.yaml", "instruction.md") or has("run.json", MARKER)


def _script_in(words: Sequence[_Word]) -> _Word | None:
    """The script that an interpreter is given: the first word after its flags. None if a flag gives the code inline."""
    program = Path(words[0].text).name if words else ""
    inline = next((flags for name, flags in _INTERPRETERS.items() if re.fullmatch(name, program)), None)
    for word in words[1:] if inline else ():
        if not word.text.startswith("-"):
            return word
        if re.fullmatch(f"{inline}|-", word.text):
            break
    return None


def _leading_words(line: str) -> Iterator[_Word]:
    at, has_started = 0, False
    while found := _WORD.match(line, at):
        at = found.end()
        has_started = has_started or not re.match(r"\w+=", found[1])
        if has_started:
            yield _Word(shlex.split(found[1])[0], found.span(1))


def _home_of(program: Path) -> Path | None:
    if packages := [folder for folder in program.parents if folder.name == "node_modules"]:
        return packages[-1]
    home = program.parent.parent
    is_python = (home / "pyvenv.cfg").is_file() or any(home.glob("lib/python3*/os.py"))
    return home if is_python and not Path.home().is_relative_to(home) else None


@cache
def _bases(home: Path | None) -> tuple[Path, ...]:
    """The Python that a virtual environment was made from."""
    settings = home and home / "pyvenv.cfg"
    named = re.search(r"(?m)^home\s*=\s*(.+)", read_text(settings)) if settings and settings.is_file() else None
    if not (home and named):
        return ()
    python = home / "bin" / "python"
    link = python.parent / python.readlink() if python.is_symlink() else python
    places = (Path(named[1].strip(), "python"), link, python.resolve())
    return tuple(_home_of(place) or place for place in places if _home_of(place) or place.is_file())
