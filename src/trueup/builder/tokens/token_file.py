"""Reading `--tokens`: design tokens in the W3C format, any JSON of names and values, or brand notes in Markdown."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from trueup.builder.copy_file import read_json
from trueup.builder.tokens.brand_notes import tokens_in
from trueup.core.color import Color
from trueup.core.errors import InputError
from trueup.storage.files import read_text

_ALIAS = re.compile(r"\{([^{}]+)\}")
_DEEPEST_ALIAS = 20
_NOTES = (".md", ".markdown", ".txt")


def is_css_value(value: str) -> bool:
    """Whether this can stand in a declaration without ending it or loading anything."""
    plain = re.fullmatch(r"(?:[\w\s#%.,()/+-]|\"[\w -]*\"|'[\w -]*')+", value) and value.count("(") == value.count(")")
    return bool(plain) and len(value) < 300 and not re.search(r"(?i)(url|src|image-set)\s*\(", value)


def read_tokens(path: Path) -> tuple[dict[str, str], list[str]]:
    """CSS values by dotted name, and a warning for each token that CSS cannot hold."""
    if path.suffix.lower() in _NOTES:
        if tokens := tokens_in(read_text(path)):
            return tokens, []
        raise InputError(
            f'{path} names no colour and no font. Write them like "Buttons are #0f766e. The font is Lato."'
        )
    data = read_json(path, read_text(path))
    found = dict(_leaves(data, ())) if isinstance(data, dict) else {}

    def resolved(value: Any, depth: int) -> Any:
        if isinstance(value, dict):
            return {name: resolved(part, depth) for name, part in value.items()}
        if isinstance(value, list):
            return [resolved(part, depth) for part in value]
        if not isinstance(value, str) or not (alias := _ALIAS.fullmatch(value.strip())):
            return value
        if alias[1] not in found:
            raise InputError(
                f"{path} refers to the token {value}, which it does not define. Add it, or correct the name."
            )
        if depth > _DEEPEST_ALIAS:
            raise InputError(f"In {path}, the token {value} refers to itself. Give it a value.")
        return resolved(found[alias[1]], depth + 1)

    values = dict(pair for name, value in found.items() for pair in _as_css(name, resolved(value, 0)))
    tokens = {name: value for name, value in values.items() if is_css_value(value)}
    if not tokens:
        raise InputError(
            f'{path} holds no design tokens. Write them like {{"primary": "#0f766e"}}, or in the W3C format.'
        )
    return tokens, [
        f"The token {name} has no value that CSS can hold, and was left out." for name in values if name not in tokens
    ]


def _leaves(data: Any, path: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    if not isinstance(data, dict):
        yield ".".join(path), data
    elif "$value" in data or ("value" in data and "unit" not in data):
        yield ".".join(path), data.get("$value", data.get("value"))
    else:
        for name, value in data.items():
            if not name.startswith("$") or name == "$root":
                yield from _leaves(value, (*path, name))


def _as_css(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict) and "fontFamily" in value:
        yield f"font.{name}", _written(value["fontFamily"])
        yield from [(f"text.{name}", _written(value["fontSize"]))] if "fontSize" in value else []
    elif isinstance(value, str) and re.fullmatch(r"[\d.]+", value) and re.search(r"(?i)size|spac|radi|gap", name):
        yield name, f"{value}px"
    elif name.lower() not in ("name", "brand", "brand.name", "description", "version", "tagline") or Color.parse(
        str(value)
    ):
        yield name, _written(value)


def _written(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_written, value))
    if not isinstance(value, dict):
        return value.strip() if isinstance(value, str) else ""
    if "unit" in value:
        return f"{value.get('value')}{value['unit']}"
    if "offsetX" in value:
        lengths = " ".join(_written(value.get(part, "0")) for part in ("offsetX", "offsetY", "blur", "spread", "color"))
        return "inset " * (value.get("inset") is True) + lengths
    if isinstance(parts := value.get("components"), list):
        space, alpha = value.get("colorSpace"), value.get("alpha", "1")
        channels = f"{' '.join(map(str, parts))} / {alpha}"
        return (
            f"{space}({channels})"
            if space in ("hsl", "hwb", "lab", "lch", "oklab", "oklch")
            else f"color({space} {channels})"
        )
    return _written(value.get("hex", ""))
