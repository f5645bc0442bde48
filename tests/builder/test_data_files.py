import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trueup.builder.data.rows import read_datasets
from trueup.builder.data.values import NumberFormat, amount
from trueup.core.errors import InputError

ROWS = (("Mühlheim", "9.5"), ("Ayr, South", "14"))
CSV = 'port,fee\nMühlheim,9.5\n"Ayr, South",14\n'


def read(tmp_path, text, name="ports.csv", encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return read_datasets(tmp_path / name)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CSV, "utf-8"),
        (CSV.replace("\n", "\r\n"), "utf-8-sig"),
        ("port;fee\r\nMühlheim;9,5\r\nAyr, South;14\r\n;\r\n", "cp1252"),
        ("port\tfee\nMühlheim\t9.5\nAyr, South\t14\n", "utf-16"),
        (f"Harbour fees\n\n{CSV}", "utf-8"),
    ],
)
def test_a_csv_file_gives_the_same_rows_however_it_was_saved(tmp_path, text, encoding):
    [data] = read(tmp_path, text, encoding=encoding)
    assert (data.columns, data.rows) == (("port", "fee"), ROWS)


@pytest.mark.parametrize(
    "content",
    [
        [{"port": "Mühlheim", "fee": 9.5}, {"fee": 14, "port": "Ayr, South"}],
        {"result": {"rows": [["port", "fee"], *ROWS]}},
        {"port": ["Mühlheim", "Ayr, South"], "fee": [9.5, 14]},
    ],
)
def test_json_may_hold_records_rows_or_columns(tmp_path, content):
    [data] = read(tmp_path, json.dumps(content), "ports.json")
    assert (data.columns, data.rows) == (("port", "fee"), ROWS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("port,fee\n", "holds no rows"),
        ("port,fee\nOban,9\nAyr,South,14\n", "'Ayr' has 3 cells"),
        ('{"a":\n}', "line 2"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)


@given(st.decimals(-(10**9), 10**9, places=4), st.sampled_from(["$1,200.00", "12%", "7", "3.5 €"]))
def test_the_designs_way_of_writing_a_number_never_changes_it(number, sample):
    assert amount(NumberFormat.of([sample]).written(f"{number:f}")) == float(number)
