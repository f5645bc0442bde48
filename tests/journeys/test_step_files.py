from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trueup.core.errors import InputError
from trueup.journeys.endpoints import SentRequest
from trueup.journeys.side_effects import route_fits
from trueup.journeys.steps import Step, read_steps

EXAMPLE = Path(__file__).parents[2] / "examples" / "todomvc.journey.yaml"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("- reload\n- clik: {text: a}", "line 2: 'clik' is not a key here. Did you mean 'click'?"),
        ("- click: {role: buton}", "Did you mean 'button'?"),
        ("- check:\n    lable: a", "line 2: 'lable' is not a key here. Did you mean 'label'?"),
        ("- press: Entr", "Did you mean 'Enter'?"),
        ("- click: {name: Save}", "name goes with a role"),
        ("- click: {}", "needs a target"),
        ("- expect: {}", "expects nothing"),
        ("- expect: {count: 3}", "count needs a target"),
        ("- expect: {text: a, visible: false, checked: true}", "what is not visible"),
        ("- expect: {css: a, count: {about: 3}}", "about and tolerance"),
        ("- expect: {same_as: nav}", "no earlier step remembers"),
        ("- expect: {url: {matches: '('}}", "not a regular expression"),
        ("- click: {text: a}\n  press: Enter", "does one thing"),
        ("- goto: https://example.invalid/", "own site"),
        ("- wait: -5", "wait should be greater"),
        ("- resize: wide", "not a viewport"),
        ("[]", "at least 1"),
        ("format: 2\njourney: [reload]", "newer trueup"),
    ],
)
def test_a_mistake_is_named_with_its_cure(tmp_path, text, words):
    (tmp_path / "steps.yaml").write_text(text)
    with pytest.raises(InputError) as error:
        read_steps(tmp_path / "steps.yaml")
    assert words in str(error.value)


def test_steps_survive_a_round_trip_through_json():
    steps = read_steps(EXAMPLE)
    assert tuple(Step.model_validate(step.written()) for step in steps) == steps


@given(
    st.dictionaries(
        st.sampled_from(list(Step.model_fields)), st.text() | st.integers() | st.lists(st.text()), max_size=2
    )
)
def test_any_data_is_a_step_or_a_validation_error(data):
    try:
        step = Step.model_validate(data)
    except ValueError:
        return
    assert str(step).startswith(step.verb)


@pytest.mark.parametrize(
    ("wanted", "url", "fits"),
    [
        ("/about", "/about/", True),
        ("/about", "/about/index.html?from=nav", True),
        ("/about", "/#!/about", True),
        ("/about", "/about-us", False),
        ("/", "/index.html#top", True),
        ("/", "/#/about", False),
        ("/users?page=2", "/users?sort=name&page=2", True),
        ("/users?page=2", "/users?page=3", False),
        ("#faq", "/pricing#faq", True),
    ],
)
def test_a_route_is_the_same_however_it_is_kept(wanted, url, fits):
    assert route_fits(wanted, f"http://page.localhost{url}") is fits


@pytest.mark.parametrize("body", [b'{"name": "Ada L"}', b"name=Ada+L"])
def test_fields_are_read_from_json_and_from_forms(body):
    assert SentRequest("POST", "http://page.localhost/api?id=1", {}, body).fields == {"id": "1", "name": "Ada L"}
