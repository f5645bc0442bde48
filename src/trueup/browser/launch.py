"""Starting one confined browser."""

import contextlib
import os
import shlex
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from playwright.async_api import Browser, Error, Playwright

from trueup.browser import fontconfig
from trueup.browser.discovery import find_browser, find_bwrap
from trueup.core.errors import SystemFailure
from trueup.storage.cache import cache_folder
from trueup.text.font_pack import Family, own_fonts

PIXEL_FLAGS = (
    "--font-render-hinting=none",
    "--force-color-profile=srgb",
    "--disable-lcd-text",
    # Partial raster redraws only what changed, so anti-aliased edges would depend on timing.
    "--disable-partial-raster",
    "--disable-checker-imaging",
    # Paint past the viewport, so that a full-page shot needs no `captureBeyondViewport`. That option shrinks the
    # window to 1x1 for a moment, which pages react to, and it drops touch emulation. Hold GIFs and SMIL
    # still. Have a mouse, whatever the host has.
    "--blink-settings=mainFrameClipsContent=false,imageAnimationPolicy=2,"
    "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
)
_QUIET_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
)
Isolation = Literal["bwrap", "flags"]


@dataclass(frozen=True)
class Profile:
    """The settings that are fixed when a browser starts. Pages with equal profiles share a browser."""

    hosts: tuple[str, ...]
    memory_mb: int
    stand_ins: tuple[tuple[str, str], ...] = ()
    fonts: tuple[Family, ...] = field(default_factory=own_fonts)
    """The user's own. A browser reads its fonts only when it starts."""


async def launch(playwright: Playwright, profile: Profile, scratch: Path) -> tuple[Browser, Isolation]:
    """Start a browser with all the confinement that works here. Returns it, and how its network is blocked."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    font_cache = _font_cache(scratch)
    env: dict[str, str | float | bool] = dict(os.environ)
    if sys.platform == "linux":
        env = {name: env[name] for name in ("PATH", "LD_LIBRARY_PATH", "TMPDIR") if name in env}
        env["HOME"] = str(folder)
    if fontconfig.is_used():
        env["FONTCONFIG_FILE"] = str(fontconfig.write_fontconfig(folder, font_cache, profile.stand_ins))
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    attempts = [
        (bwrap, sandbox)
        for bwrap in dict.fromkeys((find_bwrap(), None))
        for sandbox in dict.fromkeys((not is_root, False))
    ]
    for bwrap, sandbox in attempts:
        try:
            browser = await playwright.chromium.launch(
                executable_path=_launcher(folder, font_cache, profile, bwrap),
                args=_flags(profile),
                env=env,
                chromium_sandbox=sandbox,
                handle_sigint=False,
            )
            return browser, "bwrap" if bwrap and not profile.hosts else "flags"
        except Error as error:
            lines = error.message.splitlines()
            cause = next((line.split("[err]")[-1] for line in lines if "error while" in line), lines[0])
    raise SystemFailure(f"The browser {find_browser()} does not start: {cause.strip()}. Run `trueup doctor`.")


def _font_cache(scratch: Path) -> Path:
    folder = cache_folder() / "fontconfig"
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder if os.access(folder, os.W_OK) else scratch


def _flags(profile: Profile) -> list[str]:
    # Routing misses sockets and prefetches. They go to a proxy whose name never resolves.
    names = sorted({host.rpartition(":")[0].strip("[]") for host in profile.hosts})
    return [
        *PIXEL_FLAGS,
        *_QUIET_FLAGS,
        f"--js-flags=--max-old-space-size={profile.memory_mb // 2}",
        "--proxy-server=http://nowhere.invalid",
        "--proxy-bypass-list=" + ";".join(("<-loopback>", *profile.hosts)),
        "--host-resolver-rules=" + ", ".join(("MAP * ~NOTFOUND", *(f"EXCLUDE {name}" for name in names))),
    ]


def _launcher(folder: Path, font_cache: Path, profile: Profile, bwrap: str | None) -> Path:
    """A script that caps the memory of each browser process and, with bwrap, leaves it no network."""
    if sys.platform != "linux":
        return find_browser()
    command = [str(find_browser())]
    if bwrap:
        writable = [part for path in (tempfile.gettempdir(), str(font_cache)) for part in ("--bind", path, path)]
        network = ["--share-net"] if profile.hosts else []
        mounts = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", *writable]
        command = [bwrap, "--unshare-all", *network, "--die-with-parent", *mounts, *command]
    script = folder / "browser"
    script.write_text(f'#!/bin/sh\nulimit -d {profile.memory_mb * 1024}\nexec {shlex.join(command)} "$@"\n')
    script.chmod(0o700)
    return script
