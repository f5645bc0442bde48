"""Draft: a generated task before it has passed the gates, and how it is written to a folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import yaml

from trueup.authoring.generate.items import DESKTOP, MOBILE, Item
from trueup.authoring.generate.trees import DEPENDENCIES, PROTECTED, Tree, write_tree
from trueup.storage.files import write_whole
from trueup.tasks.loader import load_task
from trueup.tasks.task import TASK_FILE, Task
from trueup.text.font_pack import pinned_fonts

FOLDER = "app"


class Rejected(Exception):
    """An app or a draft failed a gate. Generation says why, and goes on with another."""


class AllRejected(Rejected):
    """A draft failed a gate that all others of its kind on its app would fail too."""


@dataclass(frozen=True)
class Draft:
    title: str
    instruction: str
    items: Sequence[Item]
    start: Tree
    solution: Tree
    family: str | None = None
    tags: Sequence[str] = ()
    figures: Mapping[str, Any] = field(default_factory=dict)

    def write(self, folder: Path) -> Task:
        spec = {
            "format": 1,
            "title": self.title,
            "tags": list(self.tags),
            "viewports": [DESKTOP, MOBILE],
            **({"rulebook": "gated", "family": self.family} if self.family else {}),
            "answer": {"folder": FOLDER, "dependencies": DEPENDENCIES, "protect": list(PROTECTED)},
            "items": list(self.items),
        }
        write_tree(self.start, folder / "start" / FOLDER)
        write_tree(self.solution, folder / "solution" / FOLDER)
        write_whole(folder / "instruction.md", self.instruction)
        text = yaml.dump(
            spec, Dumper=_AliasFreeDumper, sort_keys=False, allow_unicode=True, width=120, default_flow_style=None
        )
        write_whole(folder / TASK_FILE, text)
        return load_task(folder)


def render_instruction(template: str, **values: Any) -> str:
    return _templates().get_template(f"{template}.md.jinja").render(fonts=list(pinned_fonts()), **values).strip() + "\n"


@cache
def _templates() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(Path(__file__).with_name("instructions"))
    return jinja2.Environment(loader=loader, trim_blocks=True, undefined=jinja2.StrictUndefined)


class _AliasFreeDumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True
