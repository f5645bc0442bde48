"""What the site shows of a task: its instruction, its inputs and, unless that is withheld, its reference."""

from functools import partial
from pathlib import PurePosixPath

from trueup.runs.records import ReferenceRecord
from trueup.runs.store import SUITE_FOLDER, StoredRun, instruction_file, reference_file
from trueup.viewer.site.files import DATA, Files, as_text, data_script, key_of, plain_bytes, plain_file, plain_files
from trueup.viewer.site.prose import prose
from trueup.viewer.site.submissions import page_script, source_script

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif")
"""Not SVG, which can hold scripts."""
_MOST_INPUTS = 200


def reference_of(run: StoredRun, task: str) -> ReferenceRecord:
    return run.reference(task) if plain_file(run.folder, reference_file(task)) else ReferenceRecord()


def task_files(run: StoredRun, task: str, *, with_hidden: bool) -> Files:
    root, base, reference = run.folder, f"{DATA}/tasks/{key_of(task)}", reference_of(run, task)
    files: Files = {}
    inputs = []
    for number, (name, path) in zip(range(_MOST_INPUTS), plain_files(root, f"tasks/{task}/input"), strict=False):
        suffix = PurePosixPath(name).suffix.lower()
        address = f"{base}/input-{number}{suffix}" if suffix in _PICTURES else None
        inputs.append({"name": f"input/{name}", "bytes": path.stat().st_size, "uri": address})
        if address:
            files[address] = path.read_bytes
    solution = f"{SUITE_FOLDER}/{task}/solution"
    source = solution if next(plain_files(root, solution), None) else reference.site
    if with_hidden and reference.site and reference.page:
        files[f"{base}/page.js"] = partial(page_script, root, reference.site, reference.page)
    if with_hidden and source:
        files[f"{base}/code.js"] = partial(source_script, root, source, reference.page)
    described = {
        "instruction": prose(as_text(plain_bytes(root, instruction_file(task)) or b"")),
        "inputs": inputs,
        "withheld": bool(source) and not with_hidden,
        **{name: f"{base}/{name}.js" for name in ("page", "code") if f"{base}/{name}.js" in files},
    }
    return files | {f"{base}/task.js": partial(data_script, described)}
