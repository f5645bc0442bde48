"""Group the findings that share a cause into one finding with a count."""

import re
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace

from trueup.core.capture import Capture, Element
from trueup.core.finding import Finding


def quoted(text: str, most: int = 40) -> str:
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= most else f'"{text[: most - 1].rstrip()}…"'


def with_count(finding: Finding, count: int, noun: str = "elements") -> Finding:
    return finding if count == 1 else replace(finding, message=f"{finding.message} ({count} {noun})", count=count)


def without_count(message: str) -> str:
    return re.sub(r" \(\d+ \w+\)$", "", message)


def kind_of(capture: Capture, element: Element) -> tuple[str, ...]:
    """A key for elements that are probably styled by the same rules, so that a defect in several has one cause."""
    classes = element.attributes.get("class", "")
    if classes or element.parent is None:
        return element.tag, classes
    parent = capture.elements[element.parent]
    return element.tag, "", parent.tag, parent.attributes.get("class", "")


def by_cause(found: Iterable[tuple[Hashable, Finding]], noun: str = "elements") -> Iterator[Finding]:
    """The first finding of each cause, counting the distinct places that share it."""
    causes: dict[Hashable, list[Finding]] = {}
    for cause, finding in found:
        causes.setdefault(cause, []).append(finding)
    for group in causes.values():
        first = group[0].also_in(finding.box for finding in group)
        yield with_count(first, len({finding.selector or index for index, finding in enumerate(group)}), noun)
