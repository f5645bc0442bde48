"""Tests are graded by the bugs that they catch. The subject is a shell function, which costs next to nothing to run."""

import pytest
from support.tasks import write

from trueup.browser.loop import run
from trueup.checks.evidence import Evidence
from trueup.checks.evidence_requests import EvidenceRequests
from trueup.checks.pageless import needs_page
from trueup.checks.registry import find_check
from trueup.checks.runner import run_check
from trueup.core.errors import InputError, SystemFailure
from trueup.core.verdict import Status
from trueup.sandbox.confinement import isolation
from trueup.sandbox.project import Project

GIVEN = 'adult() { [ "$1" -ge 18 ]; }\n'
REWRITE = 'adult() {\r\n  test "$1" -gt 17\r\n}\r\n'
BUGS = [
    {"name": "17 is adult", "find": "-gt 17", "replace": "-gt 16"},
    {"name": "18 is not adult", "find": "-gt 17\n", "replace": "-gt 18\n"},
]


@pytest.fixture
def grade(tmp_path):
    try:
        isolation()
    except SystemFailure:
        pytest.skip("there is no sandbox here")

    def grade(tests, *changes):
        root = write(tmp_path / "answer", {"age.sh": GIVEN, "test.sh": f". ./age.sh\n{tests}\n"})
        write(tmp_path, {"rewrite.sh": REWRITE})
        check, project = find_check("planted-bugs"), Project(root)
        assert not needs_page(check)
        usual = {"run": "sh test.sh", "subject": "age.sh", "correct": tmp_path / "rewrite.sh", "bugs": BUGS}
        asked = tuple(check.read_options(usual | change) for change in changes or [{}])
        evidence = Evidence(None, None, {Project: project, EvidenceRequests: EvidenceRequests(asked)})
        run(evidence.collect(check.needs))
        return [run_check(check, evidence, options) for options in asked], len(project.commands)

    return grade


@pytest.mark.parametrize(
    ("tests", "score", "words"),
    [
        ("adult 18 && ! adult 17", 1, None),
        ("adult 18", 0.5, "still pass when 17 is adult"),
        ("true", 0, "still pass"),
        ("false", 0, "fails on age.sh as it was given"),
        ("exit 127", 0, "fails on age.sh as it was given"),
        ("grep -q 'ge 18' age.sh", 0, "fails on a rewrite"),
        ("adult 18 && ! adult 17 && grep -q 'ge 18' age.sh", 0, "fails on a rewrite"),
    ],
)
def test_only_tests_of_behaviour_earn_credit(grade, tests, score, words):
    (verdict,), _ = grade(tests)
    assert verdict.score == score
    assert not words or words in verdict.findings[0].message


def test_items_share_their_runs(grade):
    verdicts, runs = grade("adult 18", {"bugs": BUGS[:1]}, {"bugs": BUGS[1:]}, {})
    assert ([verdict.score for verdict in verdicts], runs) == ([0, 1, 0.5], 4)


def test_tests_that_never_end_earn_nothing(grade):
    (verdict,), _ = grade("sleep 60", {"seconds": 0.1})
    assert (verdict.score, "never ends" in verdict.findings[0].message) == (0, True)


def test_a_missing_runner_is_our_failure(grade):
    (verdict,), _ = grade("true", {"run": "absentrunner test.sh"})
    assert verdict.status is Status.ERROR


@pytest.mark.parametrize("find", ["-lt", "t"])
def test_a_bug_must_have_exactly_one_place(grade, find):
    with pytest.raises(InputError, match="exactly once"):
        grade("true", {"bugs": [{"name": "unplantable", "find": find}]})
