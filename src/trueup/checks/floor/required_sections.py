import re
import unicodedata

from trueup.checks.brief import Brief
from trueup.checks.painted.glyphs import painted_texts
from trueup.checks.painted.traits import lineage
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict

_MARKED = re.compile(r"""data-section=["“']([^"”'<>]+)["”']""")
_BULLET = r"[ \t]*(?:[-*+•]|\d+[.)]) "
_LISTED = re.compile(
    rf"(?im)^\W*required[ _-]?sections\W*?:[ \t*]*(?:\[?([^\n\]]*\w[^\n\]]*)|\n(?:[ \t]*\n)*((?:{_BULLET}.+\n?)+))"
)
"""The names on the same line, or as a list below it."""
_ITEM = re.compile(rf"(?m)^{_BULLET}(.+?)(?::.*| [-–—(].*)?$")
"""A name, without the words that describe it."""


@check("required-sections", version=1, severity=Severity.SEVERE)
def required_sections(capture: Capture, brief: Brief, *, sections: tuple[str, ...] = ()) -> Verdict:
    """A required section is missing, hidden or empty. A section is marked `data-section="NAME"`, or has that id.

    The names are those in `sections`, and those that the brief gives as `data-section="NAME"` or after
    `Required sections:`.
    """
    wanted = dict.fromkeys((*sections, *_named_in(brief.text)))
    if not wanted:
        return Verdict.skipped("no sections are required; name them with --section or in the brief")
    content = [
        text.element
        for text in painted_texts(capture)
        if text.seen or text.traits.scrolled or text.words[0].box.x >= capture.scene.width
    ]
    content += [one for one in capture.elements if one.shown and (one.image or one.tag in ("input", "textarea"))]
    filled: set[int] = set()
    for element in content:
        for one in lineage(capture, element):
            if one.index in filled:
                break
            filled.add(one.index)
    findings = []
    for name in wanted:
        marked = [
            one
            for one in capture.elements
            if _slug(name) in (_slug(one.attributes.get(attribute, "")) for attribute in ("data-section", "id"))
        ]
        if not marked:
            message = f'the section "{name}" is missing or not displayed; mark its root with data-section="{name}"'
            findings.append(Finding(message, expected=name))
        elif not any(one.index in filled for one in marked):
            message = f'the section "{name}" shows nothing'
            findings.append(Finding(message, selector=marked[0].selector, box=marked[0].box, expected=name))
    return Verdict.decided(0 if findings else 1, *findings)


def _named_in(brief: str) -> list[str]:
    brief = "\n".join(unicodedata.normalize("NFKC", brief).splitlines())
    lists = (re.split(",| and ", line) if line else _ITEM.findall(items) for line, items in _LISTED.findall(brief))
    listed = [name.strip(" \t-*`'\".") for names in lists for name in names]
    return [name for name in (*_MARKED.findall(brief), *listed) if name and "data-section" not in name]


def _slug(name: str) -> str:
    return "-".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())
