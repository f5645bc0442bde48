"""Fail if installing trueup would need a compiler on any supported system and Python.

    source scripts/with-uv.sh && "$python" scripts/check_wheels.py "$uv"

pip takes the newest version that it may, even if that means compiling it. So this first finds the versions that a plain
install takes, and only then asks for their wheels. It does both with and without constraints.txt.
"""

import argparse
import os
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
PYTHONS = list(SpecifierSet(PROJECT["requires-python"]).filter(f"3.{minor}" for minor in range(8, 20)))


@dataclass(frozen=True)
class System:
    name: str
    platform: str
    macos: str = ""
    pythons: str = ""
    """A further bound, which docs/install.md states. onnxruntime has no later wheels for these systems."""


SYSTEMS = (
    System("macOS 13, Intel", "x86_64-apple-darwin", "13.0", "<3.14"),
    System("macOS 15, Intel", "x86_64-apple-darwin", "15.0", "<3.14"),
    System("macOS 13, Apple", "aarch64-apple-darwin", "13.0", "<3.14"),
    System("macOS 14, Apple", "aarch64-apple-darwin", "14.0"),
    System("Windows, x86-64", "x86_64-pc-windows-msvc"),
    System("Linux, x86-64", "x86_64-manylinux_2_28"),
    System("Linux, ARM", "aarch64-manylinux_2_28"),
)


def problem(uv: str, system: System, python: str) -> str | None:
    """What uv says of the first package that has no wheel, or None if all have one."""

    def resolve(requirements: str, *options: str) -> str:
        line = [uv, "pip", "compile", "-", "--quiet", "--no-header", "--no-annotate", "--python", sys.executable]
        line += ["--python-platform", system.platform, "--python-version", python, *options]
        env = os.environ | ({"MACOSX_DEPLOYMENT_TARGET": system.macos} if system.macos else {})
        return subprocess.run(line, input=requirements, env=env, capture_output=True, text=True, check=True).stdout

    try:
        for constraints in ((), ("--constraints", str(ROOT / "constraints.txt"))):
            taken = resolve("\n".join(PROJECT["dependencies"]), *constraints)
            resolve(taken, "--offline", "--no-deps", "--only-binary", ":all:")
    except subprocess.CalledProcessError as error:
        return error.stderr
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("uv", nargs="?", default="uv", help="the uv program")
    uv = parser.parse_args().uv
    targets = [(system, python) for system in SYSTEMS for python in SpecifierSet(system.pythons).filter(PYTHONS)]
    with ThreadPoolExecutor(4) as pool:
        problems = list(pool.map(lambda target: problem(uv, *target), targets))
    for (system, python), found in zip(targets, problems, strict=True):
        print(f"{'ok    ' if found is None else 'FAILED'}  {system.name}, Python {python}\n{found or ''}", end="")
    return int(any(found is not None for found in problems))


if __name__ == "__main__":
    sys.exit(main())
