"""Starting a task from a design, or from a finished page."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

from trueup.authoring.page_files import files_used
from trueup.browser.source import PageSource, is_url
from trueup.core.errors import InputError
from trueup.core.geometry import DESKTOP, Viewport
from trueup.designs.formats import find_reader, read_design, unknown_format
from trueup.designs.request import DesignRequest
from trueup.designs.viewport import viewport_for
from trueup.sandbox import safe_copy
from trueup.storage.files import write_whole
from trueup.storage.outputs import check_empty, claim_folder
from trueup.tasks.schema import task_schema
from trueup.tasks.task import TASK_FILE

_SCHEMA_FILE = "task.schema.json"
_TASK = """\
# yaml-language-server: $schema={schema}
format: 1
title: {title}
viewports: [{viewports}]
rulebook: weighted
{renders}items:
  - id: looks-like-the-design
    weight: 80
    checks:
{checks}
  - id: nothing-broken
    weight: 20
    part: floor
    checks: [horizontal-scroll, broken-image, console-errors]
  # - id: signs-up
  #   weight: 30
  #   journey:
  #     - click: {{role: button, name: Sign up}}
  #     - expect: {{text: Welcome}}
"""
_INSTRUCTION = """\
# {title}

Build a page that matches {designs}.
"""


async def new_task(
    source: str | os.PathLike[str], folder: Path, viewports: Sequence[Viewport] = (), *, force: bool = False
) -> None:
    """Start a task.

    A design becomes its input; a page and its files become the solution, and its screenshots the input.
    """
    if is_url(source):
        raise InputError(f"{source} is an address. Save the design or the page as files, and name those.")
    if (folder / TASK_FILE).exists() and not force:
        raise InputError(f"{folder} is a task already. Choose another --out, or add --force.")
    check_empty(folder, force=force)
    path, renders = Path(source), ""
    if find_reader(source):
        scene = (await read_design(source, DesignRequest()))[0]
        name = f"input/design{re.sub(r'[^.a-z0-9]', '', path.suffix.lower())}"
        designs = [(name, one) for one in viewports or [viewport_for(scene)]]
        safe_copy.replace(claim_folder(folder, "task new", force=force), name, path)
    else:
        try:
            page = PageSource.locate(source)
        except InputError:
            if path.is_file():
                raise unknown_format(source) from None
            raise
        root = page.root or path
        if page.sealed:
            files = dict(safe_copy.files_in(root, without=[folder.resolve(), *root.glob(".*")]))
        else:
            files = await files_used(page, root, viewports or [DESKTOP])
        claim_folder(folder, "task new", force=force)
        for name, file in [*(one for one in files.items() if one[0] != page.entry), ("index.html", root / page.entry)]:
            safe_copy.copy_file(file, folder / "solution" / name)
        designs = [(f"input/design-{one}.png", one) for one in viewports or [DESKTOP]]
        renders = "renders:\n" + "".join(f"  {name}: {{viewport: {one}}}\n" for name, one in designs)
    title = re.sub(r"[-_]+", " ", folder.resolve().name).capitalize()
    shown = " and ".join(f"`{name}` at {one.width} px wide" for name, one in designs)
    checks = [
        f"      - fidelity: {{design: {name}, min: {0.98 if renders else 0.95}, zero: 0.5}}" for name in dict(designs)
    ]
    write_whole(folder / _SCHEMA_FILE, json.dumps(task_schema(), separators=(",", ":")) + "\n")
    write_whole(folder / "instruction.md", _INSTRUCTION.format(title=title, designs=shown))
    parts = {"viewports": ", ".join(str(one) for _, one in designs), "renders": renders, "checks": "\n".join(checks)}
    write_whole(folder / TASK_FILE, _TASK.format(schema=_SCHEMA_FILE, title=json.dumps(title), **parts))
