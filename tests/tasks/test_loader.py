import codecs

import jsonschema
import pytest
from support.cli import trueup
from support.tasks import write_task

from trueup.core.errors import InputError
from trueup.storage.yaml_files import YamlFile
from trueup.tasks.loader import SUITES, find_tasks, load_task
from trueup.tasks.rule_hashes import rules_hash, verifier_hashes
from trueup.tasks.schema import task_schema

ITEM = "items:\n  - id: a\n"
FINE = f"{ITEM}    checks: [blank-page]\n"
STATES = """
renders:
  input/phone.png: {viewport: 390x844@2x, route: /about, scheme: dark}
  input/open.png: {screen: true, steps: [{click: {text: Menu}}]}
  input/wire.png: {page: hidden/wire.html, viewport: 800x600, route: /draft}
items:
  - id: like-the-renders
    checks:
      - ssim: {design: input/phone.png}
      - ssim: {design: input/open.png}
      - ssim: {design: input/wire.png}
  - id: overridden
    scheme: light
    checks: [{ssim: {design: input/phone.png}}]
  - id: multiplied
    route: [/, /about]
    scheme: [light, dark]
    checks: [blank-page]
  - id: listed
    steps: [reload]
    checks: [blank-page]
    states:
      - {viewport: 320x500}
      - {steps: [back], checks: [overlap]}
"""


def rules_of(folder):
    task = load_task(folder)
    return rules_hash(task, verifier_hashes(task), None)


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        (f"rulebok: clone\n{FINE}", 3, "Did you mean 'rulebook'?"),
        (f"rulebook: wieghted\n{FINE}", 3, "Did you mean 'weighted'?"),
        (f"rulebook: gated\n{FINE}", 3, "Add family"),
        (f"rulebook: subtractive\n{FINE}", 5, "needs penalty"),
        (f"rulebook: clone\n{FINE}    part: visaul\n", 7, "Did you mean 'visual'?"),
        (f"{FINE}    wieght: 3\n", 6, "Did you mean 'weight'?"),
        (f"{FINE}    weight: -1\n", 6, "weight should be greater"),
        (f"{FINE}    weight: 0\n", 3, "every weight is 0"),
        (f"{FINE}    viewport: wide\n", 6, "not a viewport"),
        (f"{FINE}    scheme: drak\n", 6, "Did you mean 'dark'?"),
        (f"{FINE}    route: https://example.com\n", 6, "a route starts with"),
        (f"{FINE}  - id: a\n    judge: Nice.\n", 6, "used twice"),
        (f"{FINE}    judge: Nice.\n", 4, "an item of its own"),
        (ITEM, 4, "verifies nothing"),
        (f"{ITEM}    checks:\n      - overlap\n      - blank-pgae\n", 7, "Did you mean 'blank-page'?"),
        (f"{ITEM}    checks:\n      - ssim\n", 6, "ssim needs 'design'"),
        (f"{ITEM}    checks:\n      - ssim:\n          desing: input/a.png\n", 7, "Did you mean 'design'?"),
        (f"{ITEM}    checks:\n      - ssim: {{design: input/b.png}}\n", 6, "Did you mean 'input/a.png'?"),
        (f"{ITEM}    checks:\n      - ssim: {{design: ../a.png}}\n", 6, "stays inside"),
        (f"{ITEM}    journey:\n      - reload\n      - clik: {{text: Go}}\n", 7, "Did you mean 'click'?"),
        (f"{ITEM}    journey:\n      - reload\n      - check: [overlpa]\n", 7, "Did you mean 'overlap'?"),
        (f"{FINE}    steps:\n      - check: [overlap]\n", 7, "steps only reach a state"),
        (f"answer: {{dependencies: vite-raect}}\n{FINE}", 3, "Did you mean 'vite-react'?"),
        (f"answer: {{page: null}}\n{FINE}", 5, "needs a page"),
        (f"answer: {{folder: /etc}}\n{FINE}", 3, "relative path"),
        (f"renders:\n  input/a.gif: {{}}\n{FINE}", 4, "cannot be rendered"),
        (f"renders:\n  solution/a.png: {{}}\n{FINE}", 4, "must lie in input/ or hidden/"),
        (f"renders:\n  input/a.mp4: {{}}\n{FINE}", 4, "a video needs film"),
        (f"{FINE}broken:\n  - id: b\n    edits: [{{file: x, delete: true}}]\n    loses: [aa]\n", 9, "mean 'a'?"),
    ],
)
def test_a_mistake_names_the_file_the_line_and_the_cure(tmp_path, body, line, words):
    write_task(tmp_path, body, {"input/a.png": b""})
    with pytest.raises(InputError) as refusal:
        load_task(tmp_path)
    assert f"task.yaml, line {line}: " in str(refusal.value)
    assert words in str(refusal.value)


@pytest.mark.parametrize("command", [("grade", "{}", "{}"), ("task", "validate", "{}")])
def test_a_newer_format_is_exit_2(tmp_path, command):
    (tmp_path / "task.yaml").write_text("format: 2\nnew: thing\n")
    result = trueup(*(word.format(tmp_path) for word in command))
    assert result.status == 2
    assert "line 1: this is format 2, from a newer trueup" in result.err


def test_a_suite_is_not_a_task_and_says_which_it_holds(tmp_path):
    for name in ("b", "a"):
        write_task(tmp_path / name, FINE)
    assert [path.name for path in find_tasks(tmp_path)] == ["a", "b"]
    with pytest.raises(InputError, match=r"is a suite.*/a\.$"):
        load_task(tmp_path)
    with pytest.raises(InputError, match="no shipped suite"):
        find_tasks("no-such-suite")


def test_items_are_spelled_out_as_states(tmp_path):
    task = load_task(write_task(tmp_path, STATES, {"hidden/wire.html": ""}))
    assert {item.id: [str(state) for state, _ in item.checks] for item in task.items} == {
        "like-the-renders": ["390x844@2x /about dark", "640x400 after 1 step", "800x600"],
        "overridden": ["390x844@2x /about"],
        "multiplied": ["640x400 /", "640x400 / dark", "640x400 /about", "640x400 /about dark"],
        "listed": ["320x500 after 1 step", "640x400 after 2 steps", "640x400 after 2 steps"],
    }
    assert [state.screen for state, _ in task.items[0].checks] == [False, True, False]


def test_the_rules_hash_follows_what_decides_a_score_and_nothing_else(tmp_path):
    base = rules_of(write_task(tmp_path / "base", FINE, {"hidden/a.csv": "1\n2\n"}))
    windows = write_task(tmp_path / "windows", f"title: Other  # note\n{FINE}", {"hidden/a.csv": "1\r\n2\r\n"})
    text = (windows / "task.yaml").read_text().replace("\n", "\r\n")
    (windows / "task.yaml").write_bytes(codecs.BOM_UTF16_LE + text.encode("utf-16-le"))
    assert rules_of(windows) == base
    changes = [(FINE, "1\n3\n"), (f"{FINE}    weight: 2\n", "1\n2\n"), (f"{FINE}    scheme: dark\n", "1\n2\n")]
    for number, (body, data) in enumerate(changes):
        assert rules_of(write_task(tmp_path / str(number), body, {"hidden/a.csv": data})) != base


def test_the_schema_accepts_real_tasks_and_refuses_mistakes():
    validator = jsonschema.Draft202012Validator(task_schema())
    validator.check_schema(validator.schema)

    def errors(text):
        return [error.json_path for error in validator.iter_errors(YamlFile(text, "task.yaml").data)]

    assert errors(f"format: 1\n{STATES}") == []
    assert {path: found for path in SUITES.glob("*/*/task.yaml") if (found := errors(path.read_text("utf-8")))} == {}
    for checks in ("[blank-pgae]", "[ssim]", "[{ssim: {design: a.png, mni: 1}}]"):
        assert errors(f"format: 1\n{ITEM}    checks: {checks}\n") == ["$.items[0].checks[0]"]
