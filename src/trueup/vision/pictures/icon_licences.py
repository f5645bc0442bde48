"""The licences that must travel with icons from the shipped open sets."""

import re
from collections.abc import Iterable
from pathlib import Path

_CREDIT = re.compile(rb"</svg><!-- [^<>]+, from [^<>]+ -->\s*$")


def credit(name: str, source: str) -> str:
    """The comment that ends a matched icon's SVG."""
    return f"<!-- {name}, from {source} -->"


def icon_licences(files: Iterable[bytes]) -> bytes:
    """Empty unless one of the files is such an icon."""
    is_used = any(_CREDIT.search(data[-200:]) for data in files)
    return Path(__file__).with_name("icons-LICENSE.txt").read_bytes() if is_used else b""
