"""What `--look` puts in an agent's sandbox: a browser, and trueup's compare, audit and inspect."""

import os
import shlex
import site
import sys
from pathlib import Path

from trueup.agents.installation import find_program
from trueup.browser.discovery import find_browser
from trueup.sandbox.confinement import is_system
from trueup.storage.files import write_whole

NOTICE = """
## Tools for looking

These commands work in your shell. They know only the files in this folder. Give `--out` a new folder under /tmp.

- `trueup compare DESIGN PAGE --out DIR` says where a page differs from a design, and writes pictures of both.
- `trueup audit PAGE --out DIR` finds what is plainly broken in a page.
- `trueup inspect DESIGN` lists a design's colours, type, spacing and boxes.
- `chromium --screenshot=/tmp/page.png --window-size=1440,900 PAGE` takes a picture in a headless browser.
"""
"""Added to the instruction."""

_PACKAGE = Path(__file__).resolve().parents[1]
_BROWSER_SETTINGS = Path("/etc/chromium.d")
"""Debian's browser is started by a script that reads these."""
_TRUEUP = """#!/bin/sh
case $1 in compare | audit | inspect) PYTHONPATH={path} TRUEUP_BROWSER={browser} exec {python} -P -m trueup "$@" ;; esac
echo "Only trueup compare, trueup audit and trueup inspect are available here." >&2
exit 2
"""
_CHROMIUM = """#!/bin/sh
exec {browser} --headless --no-sandbox "$@"
"""


def needed_paths() -> list[Path]:
    """What the tools must read. The shipped suites among that are hidden, as in every sandbox."""
    browser = find_browser().resolve()
    home = browser.parent if (browser.parent / "icudtl.dat").is_file() else browser
    paths = [*find_program(Path(sys.executable)).read, *_libraries(), _PACKAGE, home, _BROWSER_SETTINGS]
    return [path for path in dict.fromkeys(paths) if path.exists() and not is_system(path)]


def write_commands(folder: Path) -> Path:
    """Write `trueup` and `chromium` into a folder for the agent's PATH, and return it."""
    path = os.pathsep.join(map(str, [*_libraries(), _PACKAGE.parent]))
    words = {"python": sys.executable, "path": path, "browser": str(find_browser().resolve())}
    for name, script in {"trueup": _TRUEUP, "chromium": _CHROMIUM}.items():
        write_whole(folder / name, script.format_map({key: shlex.quote(word) for key, word in words.items()}))
        (folder / name).chmod(0o755)
    return folder


def _libraries() -> list[Path]:
    """Packages that were installed for the user alone, which Python would look for in the agent's home."""
    return [Path(site.getusersitepackages())] if site.ENABLE_USER_SITE else []
