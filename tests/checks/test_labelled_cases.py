"""Pages of labelled cases: a check must report each of its own, and none of the deliberate patterns."""

from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from support.pages import source_of

from trueup.audits.page_audit import audit_page
from trueup.browser.loop import run
from trueup.browser.source import Setup

CASES = Path(__file__).parent / "cases"
CHECKS = {
    "layout.html": ["text-overflow", "overlap"],
    "paint.html": ["contrast", "contrast-aa", "small-text", "broken-image", "font-fallback"],
}
FILES = {"dot.svg": '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>', "damaged.png": "not a picture"}


def labels():
    for name in CHECKS:
        for section in BeautifulSoup((CASES / name).read_text("utf-8"), "html.parser").find_all("section"):
            yield pytest.param(section["id"], set(section.get("data-expect", "").split()), id=section["id"])


@pytest.fixture(scope="module")
def reported():
    """Each finding, with the id of its section."""
    found = []
    for name, checks in CHECKS.items():
        result = run(audit_page(source_of((CASES / name).read_text("utf-8"), FILES), [Setup()], checks=checks))
        assert not result.errors
        (capture,) = result.captures
        elements = {element.selector: element for element in capture.elements}
        for finding in (finding for verdict in result.verdicts.values() for finding in verdict.findings):
            element = elements[finding.selector]
            section = next(one for one in (element, *capture.ancestors(element)) if one.tag == "section")
            found.append((section.attributes["id"], finding))
    return found


@pytest.mark.parametrize(("case", "expected"), list(labels()))
def test_a_case_is_reported_by_its_own_checks_alone(reported, case, expected):
    findings = [finding for where, finding in reported if where == case]
    assert {finding.check for finding in findings} == expected, [finding.message for finding in findings]


def test_the_ratio_is_that_of_wcag(reported):
    (finding,) = (finding for where, finding in reported if where == "almost")
    assert (finding.actual, finding.expected) == ("4.47:1", "4.5:1")
    assert "#777777 on #ffffff" in finding.message
