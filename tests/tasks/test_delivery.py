from support.tasks import write_task

from trueup.checks.registry import check_ids, find_check
from trueup.tasks import delivery
from trueup.tasks.loader import load_task


def rules_of(folder, body, files=None):
    return "\n".join(delivery.delivery_rules(load_task(write_task(folder, body, files))))


def test_the_rules_are_those_of_the_tasks_own_checks_with_their_thresholds(tmp_path):
    body = """
    items:
      - {id: a, viewport: [390x844@2x, 640x400], scheme: dark, route: /about, checks: [{small-text: {minimum: 14}}]}
      - {id: b, checks: [{required-sections: {sections: [hero, plans]}}]}
      - {id: c, journey: [{click: {testid: buy}}, {expect: {text: "$290"}}]}
      - {id: d, judge: {rate: brief-fit}}
    """
    rules = rules_of(tmp_path, body)
    stated = (
        "`out/index.html`",
        "640x400 and 390x844 (pixel ratio 2)",
        "dark",
        "`/about`",
        "14 px",
        "`buy`",
        "brief fit",
    )
    assert [words for words in (*stated, "`hero` and `plans`") if words not in rules] == []
    assert [words for words in ("sideways", "contrast", "$290") if words in rules] == []


def test_an_answer_that_is_no_page_is_told_of_files_and_never_of_their_values(tmp_path):
    body = """
    answer: {folder: work, page: null, protect: [tests]}
    items: [{id: a, checks: [{json-field: {path: sums.json, field: total, equals: 4711}}]}]
    """
    rules = rules_of(tmp_path, body, {"start/tests/a.js": ""})
    assert "`sums.json`" in rules and "Do not change `work/tests`" in rules
    assert "4711" not in rules and "viewed" not in rules


def test_a_page_whose_source_alone_is_judged_is_told_of_no_viewport(tmp_path):
    rules = rules_of(tmp_path, "items: [{id: a, judge: {confirm: The code is tidy., read: ['*.html']}}]")
    assert "A judge decides" in rules and "viewed" not in rules


def test_a_project_is_told_how_it_is_built(tmp_path):
    rules = rules_of(
        tmp_path, "answer: {folder: app, dependencies: vite-react}\nitems: [{id: a, checks: [blank-page]}]"
    )
    assert "runs `vite build` there, and opens `dist/index.html`" in rules and "node_modules" in rules


def test_a_check_with_no_rule_of_its_own_is_stated_by_its_summary(tmp_path, monkeypatch):
    monkeypatch.setattr(delivery, "_rules", list)
    assert find_check("overlap").summary in rules_of(tmp_path, "items: [{id: a, checks: [overlap]}]")


def test_every_rule_names_real_checks_and_their_real_options():
    for rule in delivery._rules():
        assert set(rule["checks"]) <= set(check_ids())
        for id in rule["checks"]:
            assert rule["says"].format(**dict.fromkeys(find_check(id).options.model_fields, "")).endswith(".")
