"""Sorting a benchmark's test cases by what can decide them on one page with no server."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from trueup.core.color import Color

Use = Literal["check", "judge", "agent-judge", "not-applicable"]
_NAMED = r"""['"‘“]([^'"’”]+)['"’”]"""
_COLORS = (
    re.compile(rf"(?i){_NAMED} as the background colou?r and {_NAMED} as the component colou?r"),
    re.compile(rf"(?i)background colou?r of {_NAMED} and components.*? colou?r {_NAMED}"),
)
_NOT_IN_CSS = {"azuremist": ["#f0ffff"], "lightgoldenrod": ["lightgoldenrodyellow", "#eedd82"]}
"""X11 and CSS disagree on light goldenrod, so either counts."""
_BEYOND_A_PAGE = {
    "it needs a server": r"\b(databases?|back-?end|server|api|third[- ]party|payment gateway|data source)\b",
    "it needs a message to arrive": (
        r"\b(receives?|received|sent|sends?|delivered)\b[^.]{0,50}\b(e-?mail|sms|inbox)\b"
        r"|\b(e-?mail|sms)\b[^.]{0,40}\b(sent|received|delivered)\b|e-?mail (receipt|confirmation)|confirmation e-?mail"
    ),
    "it needs a second person": r"\b(visible to other|recipient receives|displayed to the recipient|both users)",
    "it needs a file of the user's": r"\b(upload(ing)?|attach(ing)?|import(ing)?) (a|an|the|new|one|multiple)\b",
    "it needs a device": r"\b(camera|microphone|video stream|printer|gps)\b",
}
_LOOKS = re.compile(
    r"(?i)(verify|validate|ensure|assess|evaluate|check|confirm)\b[^.]*"
    r"\b(presence|present|display|visible|visual|content|readab|clarity|inclu|layout|design\b|homepage)"
)
_ACTS = re.compile(
    r"(?i)\b(click|navigat|select|enter|input|submi|search|filter|sort|add|creat|edit|updat|delet|remov|log ?(in|out)"
    r"|regist|sign|open|access|brows|drag|play|generat|sav|send|switch|chang|attempt|interact|download|scroll|hover"
    r"|resiz|responsiv|redirect|link|function|feature|abilit|able to|can\b|after|when|upon|real-time|page\b|specific)"
)


@dataclass(frozen=True)
class Point:
    use: Use
    verifier: dict[str, Any]
    """The keys of its item."""
    reason: str | None = None


def point_text(task: str, expected: str) -> str:
    return f"{task} Expected: {expected}"


def sort_case(text: str, brief: str) -> Point:
    """Choose what decides a test case. In doubt it is the agent judge, which can look at a page as well as use it."""
    if point := color_point(text, brief):
        return point
    for reason, pattern in _BEYOND_A_PAGE.items():
        if re.search(pattern, text, re.IGNORECASE):
            return Point("not-applicable", {}, reason)
    if _LOOKS.match(text) and not _ACTS.search(text):
        return Point("judge", {"judge": text})
    return Point("agent-judge", {"judge": {"operate": text}})


def color_point(text: str, brief: str) -> Point | None:
    found = next(filter(None, (pattern.search(text) for pattern in _COLORS)), None)
    if found is None:
        return None
    if not all(_squeezed(name) in _squeezed(brief) for name in found.groups()):
        return Point("not-applicable", {}, "the brief does not ask for these colours")
    background, components = map(_css_of, found.groups())
    if not (background and components):
        return Point("judge", {"judge": text})
    return Point("check", {"checks": [{"theme-colors": {"background": background, "components": components}}]})


def _css_of(name: str) -> list[str]:
    word = _squeezed(name)
    return _NOT_IN_CSS.get(word) or ([word] if Color.parse(word) else [])


def _squeezed(text: str) -> str:
    return "".join(text.lower().split())
