"""Parse an agent program's output as it arrives, for token counts, cost and provider outages."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any

from trueup.agents.logs.events import LARGEST_COUNT
from trueup.agents.preset import Preset

_FIELDS = ("input_tokens", "output_tokens", "cost")
_LONGEST_LINE = 2**22
_EVENT = re.compile(rb'(?m)^\{[^\n]*"type"[^\n]*')
_OUTAGE = re.compile(
    r"(?i)rate[ _-]?limit|too many requests|quota|resource_exhausted|usage limit|hit your limit|credit balance"
    r"|overloaded|service ?unavailable|internal ?server ?error|bad gateway"
    r"|unauthori[sz]ed|authenticat|auth ?error|auth method|api[ _-]?key|not logged in|/login|token (has )?expired"
    r"|model[^\n]{0,80}(not[ _]found|does not exist)|not_?found_?error|issue with the selected model"
    r"|connection ?error|fetch failed|error sending request|stream disconnected|unable to connect"
    r"|\b(http|status|error|code)\W{1,4}(40[1-3]|429|5[02]\d)\b"
)


class OutputMeter:
    def __init__(self, preset: Preset) -> None:
        self._preset, self._rest = preset, bytearray()
        self.totals: dict[str, float] = {}
        self.failure = ""
        """What the program itself last reported as its failure, unless it got on afterwards."""

    def feed(self, chunk: bytes) -> None:
        if len(self._rest) > _LONGEST_LINE:
            self._rest[:] = b" "
        lines, is_ended, rest = chunk.rpartition(b"\n")
        if is_ended:
            self._read(bytes(self._rest) + lines)
            self._rest.clear()
        self._rest += rest

    def _read(self, lines: bytes) -> None:
        usage, failure = self._preset.usage, self._preset.failure
        if usage.line:
            pattern = "|".join(f"(?:{one})" for one in (usage.line, self._preset.failure_line) if one)
            for found in re.finditer(pattern, lines.decode(errors="replace"), re.MULTILINE):
                counts = {name: _number(text) for name, text in found.groupdict().items() if text}
                self.failure = "" if counts else found[0]
                self._add(counts)
            return
        for line in _EVENT.findall(lines):
            try:
                event = json.loads(line)
            except (ValueError, RecursionError):
                continue
            if _matches(event, usage.event):
                self.failure, self.totals = "", {} if usage.last else self.totals
                for name in _FIELDS:
                    for path in getattr(usage, name):
                        for count in _at(event, path.lstrip("-")):
                            self._add({name: count}, -1 if path.startswith("-") else 1)
                if any(value in _at(event, path) for path, value in usage.guessed.items()):
                    self.totals.pop("cost", None)
            if _matches(event, failure):
                self.failure = _words(event.get("error") or event.get("result") or event.get("subtype")) or "an error"

    def _add(self, counts: Mapping[str, Any], sign: int = 1) -> None:
        for name, count in counts.items():
            if type(count) in (int, float) and 0 <= count < LARGEST_COUNT:
                self.totals[name] = max(0, self.totals.get(name, 0) + sign * count)


def outage_in(text: str) -> str | None:
    """The last line that tells of a refused login, a spent quota or a provider in trouble."""
    return next((line.strip()[:300] for line in reversed(text.splitlines()) if _OUTAGE.search(line[:2000])), None)


def _matches(event: dict[str, Any], wanted: Mapping[str, Any] | None) -> bool:
    return bool(wanted) and all(event.get(key) == value for key, value in (wanted or {}).items())


def _at(value: Any, path: str) -> list[Any]:
    found = [value]
    for key in path.split("."):
        found = [one[name] for one in found if isinstance(one, dict) for name in one if key in (name, "*")]
    return found


def _words(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join(filter(None, (_words(value.get(key)) for key in ("name", "type", "message", "data"))))
    return " ".join(str(value or "").split())


def _number(text: str) -> float:
    """Parse a number such as 1,204 or 2.5k. Returns NaN if it is not one."""
    try:
        return round(float(text.rstrip("kM").replace(",", "")) * {"k": 1e3, "M": 1e6}.get(text[-1], 1), 6)
    except ValueError:
        return math.nan
