"""What is installed, what is missing, and the command that gets it."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from trueup.browser.capture import capture_page
from trueup.browser.discovery import GET_A_BROWSER, find_browser, find_bwrap, pinned_browsers
from trueup.browser.fontconfig import system_faces
from trueup.browser.loop import pool, run
from trueup.browser.source import PageSource, Setup
from trueup.checks.quality.axe import axe_source
from trueup.core.errors import SystemFailure
from trueup.core.extras import install_command, reinstall_command, requirements
from trueup.core.finding import PageFailure
from trueup.core.geometry import Viewport
from trueup.core.scene import Kind
from trueup.core.version import VERSION
from trueup.sandbox.confinement import bounds_temporary_files, usable_bwrap
from trueup.storage.cache import cache_folder
from trueup.text.font_catalog import font_catalog
from trueup.text.font_pack import pinned_fonts
from trueup.vision.text import tesseract

_SYSTEM_FONTS = {
    "NotoSansCJK-Regular.ttc": ("Chinese, Japanese and Korean", "fonts-noto-cjk"),
    "NotoColorEmoji.ttf": ("emoji", "fonts-noto-color-emoji"),
    "DejaVuSans.ttf": ("Arabic and symbols", "fonts-dejavu-core"),
    "NotoSansThai-Regular.ttf": ("Thai", "fonts-noto-core"),
}
_APPARMOR_RESTRICTION = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_LOAD_APPARMOR_PROFILE = (
    "apt-get install apparmor-profiles && cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/"
    " && apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict"
)


@dataclass(frozen=True)
class Requirement:
    name: str
    ok: bool
    detail: str
    """What is there, or what its absence costs."""
    fix: str | None = None
    required: bool = False


@dataclass(frozen=True)
class Diagnosis:
    parts: tuple[Requirement, ...]
    isolation_lacking: tuple[str, ...]
    contract: str | None

    @property
    def ok(self) -> bool:
        """Whether `compare`, `audit` and `build` can run."""
        return all(part.ok for part in self.parts if part.required)

    def to_json(self) -> dict[str, Any]:
        return {"format": 1, "ok": self.ok, "version": VERSION, **asdict(self)}


def diagnose() -> Diagnosis:
    """Check the installation. The browser passes only if it starts and draws a page."""
    fonts = _fonts()
    browser, contract = (
        _browser() if fonts.ok else (Requirement("browser", False, "not tried without fonts", None, True), None)
    )
    python = Requirement(
        "python", True, f"{platform.python_version()} on {platform.system()}, trueup {VERSION}", None, True
    )
    parts = (
        python,
        browser,
        fonts,
        _axe(),
        _ocr(),
        _scripts(),
        _cache(),
        _bubblewrap(),
        _node(),
        *_system_fonts(),
        *_extras(),
    )
    return Diagnosis(parts, tuple(_lacking(started=browser.ok)), contract)


def _browser() -> tuple[Requirement, str | None]:
    fix = GET_A_BROWSER
    try:
        path = find_browser()
        fix = "python -m playwright install-deps chromium-headless-shell"
        capture = run(capture_page(PageSource.in_memory({"index.html": b"<p>Ready</p>"}), Setup(Viewport(800, 100))))
    except (SystemFailure, PageFailure) as error:
        detail = str(error).replace(GET_A_BROWSER, "").replace("Run `trueup doctor`.", "").strip()
        return Requirement("browser", False, detail, fix, True), None
    if not capture.scene.nodes(Kind.TEXT):
        return Requirement("browser", False, f"{path} starts, but draws no text", fix, True), None
    detail = f"{capture.contract.browser} at {path}"
    if path not in pinned_browsers():
        detail += "; not the build that trueup pins, so an update can change scores"
    return Requirement("browser", True, detail, None, True), capture.contract.hash


def _fonts() -> Requirement:
    try:
        return Requirement("fonts", True, f"{len(pinned_fonts())} families", None, True)
    except SystemFailure as error:
        return Requirement("fonts", False, str(error), reinstall_command("fontpkg"), True)


def _axe() -> Requirement:
    try:
        return Requirement("axe-core", True, axe_source()[:40].partition("axe v")[2].split()[0], None, True)
    except SystemFailure as error:
        return Requirement("axe-core", False, str(error), reinstall_command("axe"), True)


def _ocr() -> Requirement:
    if missing := [name for name in ("rapidocr", "onnxruntime") if find_spec(name) is None]:
        cost = f"no {' or '.join(missing)}, so screenshots cannot be read"
        return Requirement("ocr", False, cost, reinstall_command(*missing), True)
    return Requirement("ocr", True, "rapidocr", None, True)


def _scripts() -> Requirement:
    if missing := tesseract.missing_scripts():
        cost = f"text in {', '.join(missing)} cannot be read from screenshots"
        return Requirement("tesseract", False, cost, tesseract.install_command(missing))
    return Requirement("tesseract", True, f"reads {', '.join(tesseract.SCRIPTS)}")


def _cache() -> Requirement:
    folder = cache_folder()
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        return Requirement("cache", True, str(folder))
    return Requirement("cache", False, f"{folder} is not writable, so reports need --out", "export TRUEUP_CACHE=FOLDER")


def _bubblewrap() -> Requirement:
    if path := usable_bwrap():
        return Requirement("bubblewrap", True, path)
    cost = "agents and project builds need a container launcher or --no-sandbox"
    if sys.platform != "linux":
        return Requirement("bubblewrap", False, f"Linux only; {cost}")
    if shutil.which("bwrap"):
        if _APPARMOR_RESTRICTION.is_file() and _APPARMOR_RESTRICTION.read_bytes().strip() == b"1":
            return Requirement("bubblewrap", False, f"AppArmor denies it namespaces; {cost}", _LOAD_APPARMOR_PROFILE)
        return Requirement(
            "bubblewrap", False, f"may not make namespaces here; {cost}", "allow unprivileged user namespaces"
        )
    return Requirement("bubblewrap", False, f"not installed; {cost}", "apt-get install bubblewrap")


def _node() -> Requirement:
    node = shutil.which("node")
    if node and shutil.which("npm"):
        answer = subprocess.run([node, "--version"], capture_output=True, text=True, check=False)
        if answer.returncode == 0:
            return Requirement("node", True, f"{answer.stdout.strip()} at {node}")
    fix = {"darwin": "brew install node", "win32": "winget install OpenJS.NodeJS.LTS"}
    cost = "no node and npm, so React projects cannot be built"
    return Requirement("node", False, cost, fix.get(sys.platform, "apt-get install nodejs npm"))


def _system_fonts() -> Iterator[Requirement]:
    for file, (script, package) in _SYSTEM_FONTS.items() if sys.platform == "linux" else ():
        if file in system_faces():
            yield Requirement(package, True, script)
        else:
            yield Requirement(package, False, f"{script} would be drawn as empty boxes", f"apt-get install {package}")


def _extras() -> Iterator[Requirement]:
    """The optional groups of packages that trueup's own metadata names."""
    for extra, packages in requirements().items():
        if extra is None or extra == "dev":
            continue
        if extra == "fonts":
            yield _extra_fonts(len(packages))
        elif missing := [name for name in packages if not any(metadata.distributions(name=name))]:
            yield Requirement(extra, False, f"an extra; no {', '.join(missing)}", install_command(extra))
        else:
            yield Requirement(extra, True, f"an extra: {', '.join(packages)}")


def _extra_fonts(count: int) -> Requirement:
    """The state of the `fonts` extra as one requirement, since its packages are too many to list."""
    packaged = [entry for entry in font_catalog().values() if entry.package.startswith("fontpkg-")]
    if missing := sum(not find_spec(entry.package.replace("-", "_")) for entry in packaged):
        cost = f"an extra; built pages get stand-ins for {missing} families"
        return Requirement("more fonts", False, cost, 'python -m pip install ".[fonts]" in trueup\'s folder')
    return Requirement("more fonts", True, f"an extra: {count} families")


def _lacking(*, started: bool) -> Iterator[str]:
    async def isolation() -> str | None:
        return pool().isolation

    if sys.platform != "linux":
        yield "fonts are the system's, so pictures differ from those of Linux"
        yield "only the JavaScript heap has a memory cap"
    if (run(isolation()) != "bwrap") if started else find_bwrap() is None:
        yield "the network is kept from pages by browser flags alone, not by a namespace"
    if (bwrap := usable_bwrap()) and not bounds_temporary_files(bwrap):
        yield "a sandbox's /tmp may fill half of the memory, as this bubblewrap is older than 0.7"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        yield "Chromium's own sandbox is off, as it must be for root; run as another user to have it"
