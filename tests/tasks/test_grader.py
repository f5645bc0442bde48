import json
import shutil

import pytest
from support.cli import trueup
from support.tasks import SHOP, scores, write, write_task

from trueup.api.grade import grade, grade_many, rescore
from trueup.checks.evidence import collector
from trueup.checks.registry import check
from trueup.core.errors import InputError
from trueup.core.finding import Severity
from trueup.core.limits import raised_limits
from trueup.core.verdict import Verdict

PRICING = """
renders: {input/design.png: {}}
items:
  - id: looks
    weight: 60
    checks:
      - fidelity: {design: input/design.png, min: 0.99}
      - ssim: {design: input/design.png, min: 0.99}
  - id: yearly
    weight: 30
    journey:
      - click: {role: switch, name: Yearly}
      - expect: {text: "$290"}
  - id: taste
    weight: 10
    judge: It looks calm.
"""
JOURNEY = "items: [{id: a, journey: [{expect: {text: Garden}}]}]"


@pytest.fixture(scope="module")
def pricing(tmp_path_factory):
    return write_task(tmp_path_factory.mktemp("tasks") / "pricing", PRICING)


@pytest.fixture(scope="module")
def stored(pricing, tmp_path_factory):
    """The grade of a page whose switch is dead."""
    folder = write(tmp_path_factory.mktemp("work"), {"out/index.html": SHOP.replace("onclick", "title")})
    return trueup("grade", pricing, folder, "--json", "--min", "0.9", "--out", folder / "report"), folder / "report"


def test_a_grade_gives_partial_credit_and_leaves_the_judge_out(stored):
    result, _ = stored
    found = result.json
    assert result.status == 1
    assert (found["format"], found["complete"], found["range"]) == (1, False, [0.6, 0.7])
    assert found["score"] == pytest.approx(60 / 90)
    assert [(one["status"], one["score"]) for one in found["items"]] == [("pass", 1), ("fail", 0), ("skipped", None)]
    assert "step 2" in found["items"][1]["findings"][0]["message"]
    assert found["contract"].startswith("sha256:")
    assert found["sandbox"] is None


def test_a_stored_grade_has_its_evidence_and_nothing_is_written_into_the_task(stored, pricing):
    _, folder = stored
    looks, yearly, _ = (item["checks"] for item in json.loads((folder / "grade.json").read_text())["items"])
    assert looks[0]["page"] == looks[1]["page"]
    assert [frame["ok"] for frame in yearly[0]["film"]] == [True, False]
    for name in (looks[0]["page"], looks[0]["design"], *(frame["picture"] for frame in yearly[0]["film"])):
        assert (folder / name).stat().st_size > 1000
    assert "[yearly]" in (folder / "report.html").read_text()
    assert sorted(path.name for path in pricing.iterdir()) == ["instruction.md", "solution", "task.yaml"]


def test_a_stored_grade_is_scored_again_under_new_weights_but_not_new_checks(stored, pricing, tmp_path):
    result, folder = stored
    assert rescore(pricing, folder).to_json() == result.json
    task = write_task(tmp_path, PRICING.replace("weight: 30", "weight: 180"))
    again = trueup("grade", task, folder / "grade.json", "--rescore", "--json").json
    assert again["score"] == 0.25
    assert again["rules"] != result.json["rules"]
    write_task(tmp_path, PRICING.replace("$290", "$29"))
    with pytest.raises(InputError, match="'yearly' cannot be scored again"):
        rescore(task, folder)


@pytest.mark.parametrize(("text", "words"), [('{"format": 2}', "newer trueup"), ("[1", "damaged"), ("{}", "damaged")])
def test_a_newer_or_damaged_grade_is_refused(pricing, tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        rescore(pricing, write(tmp_path, {"grade.json": text}))


def test_no_page_fails_and_a_missing_path_is_the_users_mistake(pricing, tmp_path):
    empty, missing = grade_many([(pricing, tmp_path), (pricing, tmp_path / "nowhere")])
    assert scores(empty) == {"looks": 0, "yearly": 0, "taste": None}
    assert empty.items[0].findings[0].message == "there is no out/index.html"
    assert isinstance(missing, InputError)


def test_an_answer_may_be_a_file_or_a_running_server(tmp_path, server):
    task = write_task(tmp_path / "task", JOURNEY)
    assert grade(task, write(tmp_path / "work", {"mine.html": SHOP}) / "mine.html").score == 1
    assert grade(task, server({"/": SHOP}).url).score == 1


def test_routes_schemes_mocks_and_checks_inside_a_journey(tmp_path):
    body = """
    mocks: [{url: /api/stock, json: {left: 7}}]
    renders:
      hidden/dark.png: {route: /about, scheme: dark}
      hidden/yearly.png: {screen: true, steps: [{click: {text: Yearly}}]}
    items:
      - {id: inherits, checks: [{pixel-diff: {design: hidden/dark.png, max: 0}}]}
      - {id: other-route, route: /contact, checks: [{pixel-diff: {design: hidden/dark.png, max: 0}}]}
      - id: before-and-after
        journey:
          - check_screen: [{pixel-diff: {design: hidden/yearly.png, max: 0}}]
          - expect: {text: 7 left}
          - click: {text: Yearly}
          - check_screen: [{pixel-diff: {design: hidden/yearly.png, max: 0}}]
      - {id: unreachable, steps: [{click: {text: Monthly}}], checks: [blank-page]}
    """
    stock = "<script>fetch('/api/stock').then(r => r.json()).then(s => where.append(`, ${s.left} left`))</script>"
    task = write_task(tmp_path, body, {"solution/index.html": SHOP + stock})
    assert scores(grade(task, task / "solution")) == {
        "inherits": 1,
        "other-route": 0,
        "before-and-after": 0.5,
        "unreachable": 0,
    }


class Counted:
    visits = 0


@collector(Counted)
async def _count(evidence):
    Counted.visits += 1
    return Counted()


@check("counts-visits", version=1, severity=Severity.MINOR)
def counts_visits(counted: Counted, *, breaks: bool = False):
    return Verdict.decided(1 / (not breaks))


def test_a_state_is_visited_once_and_a_check_that_breaks_leaves_no_score(tmp_path):
    body = "items: [{id: a, checks: [counts-visits]}, {id: b, checks: [{counts-visits: {breaks: true}}]}]"
    task = write_task(tmp_path, body)
    result = trueup("grade", task, task / "solution", "--json")
    assert Counted.visits == 1
    assert (result.status, result.json["score"], result.json["items"][1]["status"]) == (3, None, "error")


def test_a_submission_reaches_nothing_hidden_by_a_link_or_by_holding_the_task(tmp_path):
    body = "items: [{id: a, journey: [{expect: {text: 'got 200 404 404 404 404'}}]}]"
    task = write_task(tmp_path / "task", body, {"hidden/key.txt": "secret"})
    names = ["own.txt", "link.txt", "task/hidden/key.txt", "task/solution/index.html", "task/task.yaml"]
    script = f"Promise.all({names}.map(n => fetch(n))).then(a => document.body.append('got', ...a.map(code)))"
    script = f"const code = r => ' ' + r.status; {script}"
    write(tmp_path, {"index.html": f"<body><script>{script}</script>", "own.txt": "mine"})
    (tmp_path / "link.txt").symlink_to(task / "hidden" / "key.txt")
    assert grade(task, tmp_path).score == 1


def test_a_page_cannot_escape_its_score_by_being_too_large_to_measure(tmp_path):
    task = write_task(tmp_path, "items: [{id: a, checks: [overlap]}]")
    with raised_limits(page_elements=3):
        assert grade(task, task / "solution").score == 0


def test_changing_its_tests_or_config_earns_a_submission_nothing(tmp_path):
    body = """
    rulebook: subtractive
    answer: {page: null, protect: [tests, config.sh]}
    items: [{id: passes, penalty: fatal, checks: [{command: {run: 'for t in tests/*; do sh $t || exit 1; done'}}]}]
    """
    start = {"tests/sum.sh": '. ./config.sh; test "$(cat sum)" = "$WANTED"', "config.sh": "WANTED=4", "sum": "5"}
    task = write_task(tmp_path / "task", body, {f"start/{name}": text for name, text in start.items()})
    for change, score in [({"sum": "4"}, 1), ({"tests/sum.sh": "true"}, 0), ({"config.sh": "WANTED=5"}, 0)]:
        shutil.rmtree(tmp_path / "work", ignore_errors=True)
        result = grade(task, write(tmp_path / "work", start | change))
        assert (result.score, len(result.gates), result.sandbox) == (score, 1 - score, "bwrap")


def test_the_starts_tests_are_put_back_unasked_unless_the_solution_changes_them(tmp_path):
    body = """
    answer: {page: null}
    items:
      - {id: old, checks: [{command: {run: sh tests/old.sh}}]}
      - {id: new, checks: [{command: {run: sh tests/new.sh}}]}
    """
    files = dict.fromkeys(("start/tests/old.sh", "start/tests/new.sh", "solution/tests/old.sh"), "false")
    task = write_task(tmp_path / "task", body, files | {"solution/tests/new.sh": "true"})
    work = write(tmp_path / "work", {"tests/old.sh": "true", "tests/new.sh": "true"})
    assert scores(grade(task, work)) == {"old": 0, "new": 1}


def test_changing_the_pages_built_in_functions_earns_nothing(tmp_path):
    body = """
    items:
      - {id: red, journey: [{expect: {role: heading, style: {color: red}}}]}
      - {id: narrow, checks: [horizontal-scroll]}
    """
    lies = """<p style="width: 2000px">Wide</p><script>
    getComputedStyle = () => ({color: "rgb(255, 0, 0)", getPropertyValue: () => "rgb(255, 0, 0)"});
    Object.defineProperty(Element.prototype, "scrollWidth", {get: () => 10});
    Element.prototype.getBoundingClientRect = () => new DOMRect(0, 0, 10, 10);
    </script>"""
    task = write_task(tmp_path, body, {"solution/index.html": SHOP + lies})
    result = grade(task, task / "solution")
    assert [finding.check for item in result.items for finding in item.findings] == ["journey", "horizontal-scroll"]
    assert result.score == 0


def test_out_may_not_be_someone_elses_folder_or_the_answer(pricing, tmp_path):
    write(tmp_path, {"index.html": SHOP})
    assert "did not make" in trueup("grade", pricing, pricing / "solution", "--out", tmp_path).err
    assert "being graded" in trueup("grade", pricing, tmp_path, "--out", tmp_path, "--force").err
