"""Finding a Chromium-family browser, and the programs that confine it."""

import json
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from importlib.resources import files
from pathlib import Path

from platformdirs import user_cache_path

from trueup.core.errors import SystemFailure

GET_A_BROWSER = (
    "Run `python -m playwright install --with-deps chromium-headless-shell`, "
    "or on Debian `apt-get install chromium-headless-shell`."
)
_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)
_PLAYWRIGHT_PROGRAMS = {"chromium-headless-shell": "*headless?shell*", "chromium": "chrome"}
"""By Playwright's name for a download, the program in it."""


def find_browser() -> Path:
    """`TRUEUP_BROWSER`, else the build that Playwright pins, else the system's, else another Playwright's.

    Of each, a headless shell (twice as fast, same pixels) comes before a full browser.
    """
    if chosen := os.environ.get("TRUEUP_BROWSER"):
        if found := shutil.which(chosen):
            return Path(found).absolute()
        raise SystemFailure(f"TRUEUP_BROWSER names {chosen}, which is not a program. Correct it or unset it.")
    candidates = (
        *pinned_browsers(),
        shutil.which("chromium-headless-shell"),
        *map(shutil.which, _COMMANDS),
        *_PLACES,
        *(path for name in _PLAYWRIGHT_PROGRAMS for path in _from_playwright(name, "*")),
    )
    for candidate in candidates:
        if candidate and Path(candidate).is_file() and os.access(candidate, os.X_OK):
            return Path(candidate)
    raise SystemFailure(f"No browser was found. {GET_A_BROWSER}")


def pinned_browsers() -> list[Path]:
    """The downloaded builds of the revision that the installed Playwright names."""
    builds = json.loads((files("playwright") / "driver/package/browsers.json").read_bytes())["browsers"]
    revisions = {build["name"]: build["revision"] for build in builds}
    return [path for name in _PLAYWRIGHT_PROGRAMS for path in _from_playwright(name, revisions[name])]


def _from_playwright(name: str, wanted: str) -> list[Path]:
    home = os.environ.get("PLAYWRIGHT_BROWSERS_PATH") or user_cache_path("ms-playwright", False, opinion=False)
    if home == "0":  # Playwright's word for "inside the package".
        home = str(files("playwright") / "driver/package/.local-browsers")
    pattern = f"{name.replace('-', '_')}-{wanted}/*/{_PLAYWRIGHT_PROGRAMS[name]}"

    def revision(path: Path) -> int:
        return int(re.sub(r"\D", "", path.parts[-3]) or 0)

    return sorted(Path(home).glob(pattern), key=revision, reverse=True)


@cache
def find_bwrap() -> str | None:
    """Bubblewrap, if it is installed and may make namespaces here, which many containers forbid."""
    bwrap = shutil.which("bwrap") if sys.platform == "linux" else None
    if bwrap is None:
        return None
    trial = [bwrap, "--unshare-all", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "true"]
    return bwrap if subprocess.run(trial, capture_output=True, check=False).returncode == 0 else None
