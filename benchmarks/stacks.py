"""Writes real designs in each stack, then installs, builds and lints each as its user would. Needs Node.js.

A React project runs its own `npm run build` and `npm run lint`. The other stacks have no linter of their own, so their
HTML goes through html-validate's standard rules and their CSS through Prettier. Each real build is compared with the
design, and pixel by pixel with the page that trueup refined.
"""

import argparse
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from statistics import mean

import numpy as np

from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.builder.folder import write_site
from trueup.builder.planner import Planner
from trueup.builder.stacks import STACKS
from trueup.core.scene import Scene
from trueup.designs.formats import read_design
from trueup.designs.request import DesignRequest
from trueup.designs.viewport import viewport_for
from trueup.metrics.fidelity import fidelity
from trueup.metrics.pictures import same_size

SHARED = Path(__file__).resolve().parents[2] / "shared"
DESIGNS = ("bookmark", "contact-form", "insure", "news-homepage", "testimonials-grid")
LINTERS = ("html-validate@10.17.0", "prettier@3.10.3")
STATIC_LINT = "npx html-validate --preset standard '*.html' && npx prettier --check"
SCALE = {0, 0.5, 1.5, 2.5, 3.5, *range(13), 14, *range(16, 65, 4), 72, 80, 96}
"""The spacing steps of Tailwind's documentation."""


def passes(command: str, folder: Path) -> bool:
    done = subprocess.run(command, shell=True, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        print(f"{folder}: {command}\n{(done.stdout + done.stderr)[-1500:]}")
    return not done.returncode


def install(project: Path) -> None:
    """Once for all projects of a stack, in the folder above them."""
    home = project.parent
    if not (home / "node_modules").exists():
        own = project / "package.json"
        (home / "package.json").write_text(own.read_text() if own.exists() else "{}")
        linters = () if (project / "src").exists() else LINTERS
        subprocess.run(["npm", "install", "--silent", "--no-audit", *linters], cwd=home, check=True)


def off_scale(html: str) -> set[str]:
    """Classes with an arbitrary value, or with a number that is no step."""
    names = {name for classes in re.findall(r'class="([^"]*)"', html) for name in classes.split()}
    steps = {
        name: re.search(r"(?:^|[:-])(?:[mp]\w?|[wh]|gap(?:-\w)?|top|left|right|basis)-([\d.]+)$", name)
        for name in names
    }
    return {name for name, step in steps.items() if "[" in name or (step and float(step[1]) not in SCALE)}


def measure(design: Scene, stack: str, project: Path) -> dict[str, float]:
    emitter = STACKS[stack]
    planner = Planner([design], tailwind=emitter.tailwind)
    preview = emitter.preview(planner.plan())
    shutil.rmtree(project, ignore_errors=True)
    write_site(project, emitter.emit(planner.plan()))
    install(project)
    sheet = "tailwind.css" if emitter.tailwind else "styles.css"
    lints = passes("npm run lint" if emitter.needs_build else f"{STATIC_LINT} {sheet}", project)
    builds = stack == "html" or passes("npm run build", project)
    row = {"builds": builds, "lints": lints, "off scale": len(off_scale(preview["index.html"].decode()))}
    if not builds:
        return row | {"fidelity": 0, "pixels changed": 1}
    sources = PageSource.locate(project / "dist" if emitter.needs_build else project), PageSource.in_memory(preview)
    built, refined = (run(capture_page(one, Setup(viewport_for(design)))).facing(design).scene for one in sources)
    one, other = same_size(built.picture, refined.picture)
    return row | {
        "fidelity": fidelity(design, built).score,
        "pixels changed": float(np.any(one != other, axis=2).mean()),
    }


def report(designs: Iterable[tuple[str, Scene]], stacks: list[str], out: Path) -> None:
    rows: dict[str, list[dict[str, float]]] = {stack: [] for stack in stacks}
    for name, design in designs:
        for stack in stacks:
            rows[stack].append(measure(design, stack, out / stack / name))
            print(f"{name} {stack}:", *(f"{key} {value:.3g}" for key, value in rows[stack][-1].items()), flush=True)
    for stack, found in rows.items():
        clean = sum(row["builds"] and row["lints"] for row in found)
        print(
            f"{stack}: {clean} of {len(found)} clean, fidelity {mean(row['fidelity'] for row in found):.3f},",
            f"at most {max(row['pixels changed'] for row in found):.2%} of pixels changed,",
            f"{sum(row['off scale'] for row in found)} classes off the scale",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=SHARED / "data", help="the folder that holds real/")
    parser.add_argument("--out", type=Path, default=Path("trueup-out/stacks"), help="for the projects")
    parser.add_argument("--only", nargs="+", metavar="NAME", default=DESIGNS)
    parser.add_argument("--stacks", nargs="+", choices=STACKS, default=[one for one in STACKS if one != "email"])
    options = parser.parse_args()
    pictures = {name: next((options.data / "real" / name).glob("desktop.*")) for name in options.only}
    designs = ((name, run(read_design(file, DesignRequest(detailed=True)))[0]) for name, file in pictures.items())
    report(designs, options.stacks, options.out.resolve())


if __name__ == "__main__":
    main()
