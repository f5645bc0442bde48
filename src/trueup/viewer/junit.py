"""JUnit XML, which CI systems show as a list of tests: a suite for each page, a case for each check."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from trueup.audits.compact_text import finding_line
from trueup.core.finding import Finding, Severity

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


@dataclass(frozen=True)
class Suite:
    name: str
    checks: Sequence[str]
    findings: Sequence[Finding]
    errors: Mapping[str, str] = field(default_factory=dict)
    skipped: Mapping[str, str] = field(default_factory=dict)


def junit_xml(suites: Sequence[Suite]) -> str:
    """The suites as XML.

    A case fails on a severe or fatal finding, as the exit status does; minor findings are its output.
    """
    root = Element("testsuites", name="trueup")
    for suite in suites:
        node = SubElement(root, "testsuite", name=suite.name)
        for check in dict.fromkeys((*suite.checks, *(finding.check for finding in suite.findings))):
            _describe(SubElement(node, "testcase", classname=suite.name, name=check), suite, check)
    for node in (root, *root):
        for name, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
            node.set(name, str(len(node.findall(f".//{tag}"))))
    indent(root)
    return _NOT_XML.sub("\ufffd", f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n')


def _describe(case: Element, suite: Suite, check: str) -> None:
    findings = [finding for finding in suite.findings if finding.check == check]
    failing = [finding for finding in findings if finding.severity is not Severity.MINOR]
    if check in suite.errors:
        SubElement(case, "error", message=suite.errors[check])
    elif failing:
        failure = SubElement(case, "failure", message=failing[0].message, type=failing[0].severity.value)
        failure.text = "\n".join(map(finding_line, failing))
    elif check in suite.skipped:
        SubElement(case, "skipped", message=suite.skipped[check])
    if minor := [finding for finding in findings if finding.severity is Severity.MINOR]:
        SubElement(case, "system-out").text = "\n".join(map(finding_line, minor))
