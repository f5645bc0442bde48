import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trueup.builder.copy_file import read_copy
from trueup.builder.tokens.token_file import read_tokens
from trueup.core.errors import InputError

MARKDOWN = "# Help\n\n## Can I cancel?\nYes, **any** time,\nsee [terms](/terms).\n\n- By phone\n- By post\n"
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["#fff", "{a}", "{a.value}", "4px", "x y"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["a", "$value", "value", "unit", "title", "offsetX", "components", "fontFamily"]), inner
        )
    ),
)


def saved(tmp_path, name, text, encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return tmp_path / name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_markdown_gives_each_heading_its_paragraphs_however_it_was_saved(tmp_path, encoding):
    copy = read_copy(saved(tmp_path, "copy.md", MARKDOWN.replace("\n", "\r\n"), encoding))
    assert dict(copy.sections)["Can I cancel?"] == ("Yes, any time, see terms.", "By phone", "By post")


@pytest.mark.parametrize(
    "data", [{"faq": [{"question": "Why sail?", "answer": "Wind is free."}]}, {"Why sail?": "Wind is free."}]
)
def test_json_copy_pairs_titles_with_their_text(tmp_path, data):
    assert dict(read_copy(saved(tmp_path, "copy.txt", json.dumps(data))).sections)["Why sail?"] == ("Wind is free.",)


def test_w3c_tokens_resolve_aliases_and_structured_values(tmp_path):
    data = {
        "color": {"$type": "color", "sea": {"$value": "#0f766e"}, "primary": {"$value": "{color.sea}"}},
        "radius": {"$value": {"value": 8, "unit": "px"}},
        "font": {"$value": ["Lora", "serif"]},
        "odd": {"$value": "red; } body { display: none"},
    }
    tokens, warnings = read_tokens(saved(tmp_path, "tokens.json", json.dumps(data)))
    assert tokens == {"color.sea": "#0f766e", "color.primary": "#0f766e", "radius": "8px", "font": "Lora, serif"}
    assert len(warnings) == 1 and "odd" in warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": "{b}"}', "does not define"),
        ('{"a": "{a}"}', "refers to itself"),
        ('{"a":\n}', "line 2"),
        ("[]", "no design tokens"),
    ],
)
def test_bad_tokens_are_refused_with_the_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read_tokens(saved(tmp_path, "tokens.json", text))


@given(VALUES)
def test_any_json_gives_text_values_or_a_clean_error(tmp_path_factory, data):
    path = saved(tmp_path_factory.mktemp("json"), "any.json", json.dumps(data))
    for read in (lambda: read_tokens(path)[0].values(), lambda: [one.text for one in read_copy(path).passages]):
        try:
            assert all(isinstance(value, str) and value for value in read())
        except InputError as error:
            assert "any.json" in str(error)
