"""Writing a task's JSON and YAML files."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from trueup.storage.files import write_whole

_PLAIN = re.compile(r"[A-Za-z][\w /.-]*|\d+x[\w@.]+", re.ASCII)


def write_json(path: Path, value: Any) -> None:
    write_whole(path, json.dumps(value, indent=2, ensure_ascii=False, allow_nan=False) + "\n")


class _QuotingDumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return not isinstance(data, list) or not data

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Quote and escape all but plain words, so that no page's text can be read as anything else."""
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if _PLAIN.fullmatch(data) else '"')


_QuotingDumper.add_representer(str, _QuotingDumper.represent_str)


def write_yaml(path: Path, value: Mapping[str, Any], comment: str = "") -> None:
    """Write YAML for a person to edit. A list that is used twice is written once, with an anchor."""
    text = yaml.dump(
        value, None, _QuotingDumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=10**6
    )
    write_whole(path, "".join(f"# {line}\n" for line in comment.splitlines()) + text)
