import pytest

from trueup.designs.svg.document import parse
from trueup.storage.files import decode

TEXTS = {
    "gbk": ["欢迎使用我们的产品\n立即购买\n", "title: 价格方案\nkind: clone\n", "名称,价格\n基础版,99\n专业版,199\n"],
    "cp932": ["料金プラン\n今すぐ申し込む\n", "title: お問い合わせ\n", "名前,価格\nりんご,120\nみかん,80\n"],
    "cp1252": [
        "Price: £9",
        "A naïve résumé",
        "title: Zähler\n",
        "“Pro” is €9 a month.",
        "Crème brûlée;7,50 €\n",
        "© 2026",
    ],
    "big5": ["歡迎使用我們的產品\n立即購買\n"],
    "cp949": ["요금제 안내\n지금 구매하기\n"],
    "utf-8": ["", "Hi 👋", "5 €", "~{ab~} +AGE-", "\x1b[31mError\x1b[0m: café ✓", "a\0b", "x" * 300_000 + "é"],
}


@pytest.mark.parametrize("encoding", TEXTS)
def test_short_files_are_read_as_they_were_saved(encoding):
    assert [decode(text.encode(encoding)) for text in TEXTS[encoding]] == TEXTS[encoding]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_read_with_or_without_a_mark(encoding):
    texts = [*TEXTS["gbk"], *TEXTS["cp932"], *TEXTS["cp1252"][:-1]]
    assert [decode(text.encode(encoding)) for text in texts] == texts


def test_a_head_that_ends_inside_a_character_keeps_the_rest():
    assert decode("日本語のテキストで".encode()[:-1]).startswith("日本語のテキスト")


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("ISO-8859-2", "Łódź"), ("windows-1253", "Τιμές"), ("GBK", "价格"), ("Shift_JIS", "料金"), ("UTF-16", "Café")],
)
def test_an_svg_is_read_in_the_encoding_that_it_declares(encoding, text):
    svg = f'<?xml version="1.0" encoding="{encoding}"?><svg width="9" height="9"><text>{text}</text></svg>'
    assert parse(svg.encode(encoding), "a.svg").root[0].text == text
