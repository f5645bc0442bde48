"""Evidence: what axe-core finds, run in the isolated world where the page cannot replace it."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

from trueup.browser.scripts import MODULES, module_script
from trueup.browser.tab import Tab
from trueup.checks.evidence import Evidence, collector
from trueup.core.errors import SystemFailure
from trueup.core.geometry import Box

Impact = Literal["minor", "moderate", "serious", "critical"]


@dataclass(frozen=True)
class Violation:
    rule: str
    impact: Impact
    help: str
    detail: str
    count: int
    selector: str | None
    boxes: tuple[Box, ...]


@dataclass(frozen=True)
class AxeReport:
    violations: tuple[Violation, ...]
    failure: str | None = None
    """The error that axe-core threw on this page, if any."""


@cache
def axe_source() -> str:
    spec = find_spec("axe_playwright_python")
    path = Path(spec.origin).with_name("axe.min.js") if spec and spec.origin else None
    if path is None or not path.is_file():
        raise SystemFailure("axe-core is not installed. Install trueup again, with its dependencies.")
    return path.read_text("utf-8")


async def run_axe(tab: Tab, probe: str, *arguments: object) -> Any:
    """Load axe-core, and return the result of the probe's `examine(axe, ...arguments)`."""
    # axe's loader looks for these names, and an element's id would answer to them.
    library = f"((module, define, exports) => {{\n{axe_source()}\n}})();"
    call = f"{MODULES}.{probe}.examine(axe, ...{json.dumps(arguments)})"
    return await tab.evaluate(library + module_script(probe) + call)


@collector(AxeReport)
async def _collect(evidence: Evidence) -> AxeReport:
    found = await run_axe(evidence.tab, "accessibility")
    violations = (
        Violation(**{**one, "boxes": tuple(Box(*box) for box in one["boxes"])}) for one in found["violations"]
    )
    return AxeReport(tuple(violations), found["failure"])
