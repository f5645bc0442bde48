"""A release's dataset card."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2
import yaml

from trueup.authoring.release.table import COLUMNS, TABLE_FILE
from trueup.storage.files import read_text
from trueup.tasks.task import Task

_ON_THE_HUB = {
    **{name: name for name in ("mit", "apache-2.0", "bsd-2-clause", "bsd-3-clause", "cc0-1.0", "cc-by-4.0")},
    "cc-by-sa-4.0": "cc-by-sa-4.0",
    "odc-by-1.0": "odc-by",
    "noassertion": "unknown",
}
"""The Hub refuses a card whose licence it does not know."""


def dataset_card(release: Mapping[str, Any], tasks: Sequence[Task], ledger: Sequence[Mapping[str, Any]]) -> str:
    licenses = {entry["license"].lower() for entry in ledger}
    front = {
        "pretty_name": f"{release['name']} ({release['tag']})",
        "license": _ON_THE_HUB.get(licenses.pop(), "other") if len(licenses) == 1 else "other",
        "tags": ["benchmark", "frontend", "code-generation", "trueup"],
        "configs": [{"config_name": "default", "data_files": [{"split": "test", "path": TABLE_FILE}]}],
    }
    credits: dict[tuple[str, str, str], list[str]] = {}
    for entry in ledger:
        key = entry["source"] or "This suite's authors", entry.get("url") or "", entry["license"]
        credits.setdefault(key, []).append(entry.get("credit") or "")
    environment = jinja2.Environment(keep_trailing_newline=True, trim_blocks=True, undefined=jinja2.StrictUndefined)
    environment.filters["plain"] = _plain
    body = environment.from_string(read_text(Path(__file__).with_name("card.md.jinja"))).render(
        release=release,
        tags=sorted(Counter(tag for task in tasks for tag in task.spec.tags).items()),
        judged=sum(any(item.question for item in task.items) for task in tasks),
        unsolved=sum(not (task.folder / "solution").is_dir() for task in tasks),
        credits=[
            (*key, len(said), said[0] if len(set(said)) == 1 else "See the ledger.") for key, said in credits.items()
        ],
        columns=COLUMNS,
        table=TABLE_FILE,
    )
    return f"---\n{yaml.safe_dump(front, sort_keys=False, allow_unicode=True)}---\n\n{body}"


def _plain(text: str) -> str:
    """Escape a task's text as one line of Markdown."""
    return re.sub(r"([\\`*_\[\]<>|&!#])", r"\\\1", " ".join(text.split()))
