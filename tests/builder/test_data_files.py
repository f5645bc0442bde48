import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trueup.builder.data.rows import read_datasets
from trueup.builder.data.values import NumberFormat, amount, is_numeric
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
        (f"{CSV}Total,23.5\n", "utf-8"),
        (CSV.replace("ü", "u\u0308"), "utf-8"),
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
        ("Place,,Price\nport,region,fee\nOban,Argyll,9\n", "'port, region, fee' has words above"),
        ("port,berths,fee\n,-,$\nOban,140,9\n", "Keep one header row"),
        ('{"a":\n}', "line 2"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)


def test_negative_amounts_keep_their_sign_as_accounts_write_them(tmp_path):
    [data] = read(tmp_path, 'note,fee\n(old),"($1,035.25)"\n(2),7-\nnew,9\n')
    assert data.values(0) == ["(old)", "(2)", "new"]
    assert [amount(value) for value in data.values(1)] == [-1035.25, -7, 9]


def test_rows_that_only_resemble_a_total_or_a_header_are_kept(tmp_path):
    [data] = read(tmp_path, ",fuel\nShell,n/a\nEsso,9\nTotal,14\n")
    assert data.values(0) == ["Shell", "Esso", "Total"]


@pytest.mark.parametrize("missing", ["", "n/a", "NaN", "-", "#DIV/0!", "#N/A"])
def test_a_missing_value_leaves_a_column_one_of_numbers(missing):
    assert is_numeric(["9", missing, "14"])
    assert not is_numeric([missing])
    assert not is_numeric(["9", missing, "about 14"])


@given(st.decimals(-(10**9), 10**9, places=4), st.sampled_from(["$1,200.00", "12%", "7", "3.5 €"]))
def test_the_designs_way_of_writing_a_number_never_changes_it(number, sample):
    assert amount(NumberFormat.of([sample]).written(f"{number:f}")) == float(number)
