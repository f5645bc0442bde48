"""What differs from one user's machine to the next: the browser, bubblewrap, the code page and the extras."""

import asyncio
import json
import os
import subprocess
import sys
from importlib.resources import files

import pytest

from trueup.browser.discovery import find_browser
from trueup.core.errors import SystemFailure
from trueup.core.extras import install_command, reinstall_command
from trueup.sandbox import process
from trueup.sandbox.confinement import Grants, no_sandbox, usable_bwrap
from trueup.storage.pictures import decode_picture


def program(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def test_the_pinned_browser_comes_before_the_systems_and_a_newer_download(tmp_path, monkeypatch):
    builds = json.loads((files("playwright") / "driver/package/browsers.json").read_text())["browsers"]
    revision = next(int(build["revision"]) for build in builds if build["name"] == "chromium-headless-shell")
    pinned, _newer = (
        program(tmp_path / f"chromium_headless_shell-{number}/linux64/chrome-headless-shell")
        for number in (revision, revision + 1)
    )
    system = program(tmp_path / "bin/chromium-headless-shell")
    monkeypatch.delenv("TRUEUP_BROWSER", raising=False)
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path))
    monkeypatch.setenv("PATH", str(system.parent))
    assert find_browser() == pinned
    pinned.unlink()
    assert find_browser() == system


def test_a_bubblewrap_without_the_size_option_still_confines(tmp_path, monkeypatch):
    if not (real := usable_bwrap()):
        pytest.skip("there is no sandbox here")
    old = f"""case " $* " in
      " --help ") {real} --help | grep -v -e --size; exit;;
      *" --size "*) echo "bwrap: Unknown option --size" >&2; exit 1;;
    esac; exec {real} "$@" """
    monkeypatch.setenv("PATH", f"{program(tmp_path / 'bin/bwrap', old).parent}{os.pathsep}{os.environ['PATH']}")
    work = tmp_path / "work"
    shown, hidden = program(tmp_path / "read/shown"), program(tmp_path / "read/private/hidden")
    work.mkdir()
    grants = Grants(work, read=[shown.parent], hide=[hidden.parent])
    done = asyncio.run(process.run_confined(f"find {shown.parent} -type f", grants, seconds=60))
    assert (done.status, done.log) == (0, str(shown))


def test_on_windows_a_line_goes_whole_to_the_systems_shell(tmp_path, monkeypatch):
    """Only the branch is Windows's: the system's shell here is still sh."""
    monkeypatch.setattr(process, "sys", type("Windows", (), {"platform": "win32"}))
    line = f'{process.shell_word(str(program(tmp_path / "my agent", "echo $1")))} "two words"'
    with no_sandbox():
        done = asyncio.run(process.run_confined(line, Grants(tmp_path), seconds=60))
    assert "'" not in line and (done.status, done.log) == (0, "two words")


def test_piped_output_keeps_letters_outside_the_code_page():
    code = "import atexit, trueup.cli; atexit.register(print, '\\u4ef7\\u683c'); trueup.cli.main()"
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
    done = subprocess.run([sys.executable, "-c", code, "--version"], env=os.environ | ascii_only, capture_output=True)
    assert done.stdout.decode().endswith("价格\n")


def test_advice_names_packages_and_never_trueup():
    assert install_command("models").startswith('python -m pip install "pydantic-ai-slim[anthropic,google,openai]>=')
    assert reinstall_command("axe").startswith('python -m pip install --force-reinstall "axe-playwright-python==')
    assert install_command("newer") == 'python -m pip install ".[newer]" in trueup\'s folder'


def test_a_heic_picture_without_its_extra_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(SystemFailure, match=r"photo\.heic is a HEIC picture, which needs the heic extra"):
        decode_picture(b"\0\0\0\x18ftypheic", "photo.heic")
