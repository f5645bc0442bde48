import re
from pathlib import Path

import pytest
from support.building import files_of, seen, soup_of, use

from trueup.builder.email.colors import EmailTheme, Paper
from trueup.builder.planner import Planner
from trueup.builder.stacks import STACKS
from trueup.core.color import WHITE, Color
from trueup.core.geometry import Viewport

RECEIPT = (Path(__file__).parents[2] / "examples/email/source/receipt.html").read_text("utf-8")
PANE = Viewport(600, 400)


@pytest.fixture(scope="module")
def files():
    return files_of(seen(RECEIPT.replace("Brass pencil", "Pencil &lt;b&gt; &amp; case"), PANE), stack="email")


async def places(page):
    boxes = [await page.get_by_text(text).bounding_box() for text in ("Ships to", "Paid with", "Total", "$42.50")]
    return *boxes, await page.evaluate("document.documentElement.scrollWidth")


def test_it_is_one_file_of_tables_with_inline_styles(files):
    soup = soup_of(files)
    assert list(files) == ["index.html"]
    assert not soup.select("script, link, svg, button, table:not([role=presentation])")
    assert not re.search(r"flex|grid|position:|var\(|\drem", files["index.html"].decode())
    assert all("font-size" in text["style"] for text in soup.select("p, h1, h2"))
    assert "Pencil <b> & case" in soup.get_text()


def test_columns_stand_side_by_side_in_a_reading_pane(files):
    first, second, *_ = use(files, places, PANE)
    assert (first["x"], second["x"], second["y"]) == pytest.approx((80, 328, first["y"]), abs=4)


def test_columns_stack_on_a_phone_and_a_price_stays_on_its_line(files):
    first, second, label, price, width = use(files, places, Viewport(360, 700))
    assert (second["x"], price["y"], width) == pytest.approx((first["x"], label["y"], 360), abs=2)
    assert second["y"] > first["y"] + first["height"]


def test_dark_mode_is_derived_and_keeps_the_brand_colour(files):
    async def colors(page):
        await page.emulate_media(color_scheme="dark")
        read = "(one) => [getComputedStyle(one).color, getComputedStyle(one.closest('[bgcolor]')).backgroundColor]"
        return [await page.get_by_text(text).evaluate(read) for text in ("Your order is", "Track the parcel")]

    (ink, paper), button = (map(Color.parse, pair) for pair in use(files, colors, PANE))
    assert max(paper.rgb) < 40 < 180 < min(ink.rgb)
    assert [color.hex for color in button] == ["#ffffff", "#1d4ed8"]


def test_a_drawn_dark_theme_is_used_as_it_is():
    navy = Color.parse("#0b1030")
    assert EmailTheme(is_drawn=True).surface(WHITE, navy, Paper(WHITE, WHITE)) == (WHITE, navy)


def test_what_a_mail_client_cannot_show_is_named():
    site = Planner([seen("<h1 style='padding:40px'>Far too wide</h1>")]).plan()
    STACKS["email"].emit(site)
    assert site.warnings == [
        "The design is 1200 px wide, and most mail clients show 800 px at most. Give a narrower one."
    ]


def test_a_table_of_figures_keeps_its_columns_on_a_phone():
    lines = [("Item", "Count", "Price"), ("Linen notebook", 2, "$18.00"), ("Pencil", 12, "$4.50"), ("Ink", 1, "$9.25")]
    rows = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in line) + "</tr>" for line in lines)
    style = "<style>table{margin:32px;width:536px;border-spacing:0}td{padding:9px;border-bottom:1px solid}</style>"
    design = seen(f"{style}<h1 style='padding:64px 32px'>Your order</h1><table>{rows}</table>", PANE)

    async def boxes(page):
        return [await page.get_by_text(text).bounding_box() for text in ("Linen", "$18.00", "$9.25")]

    built = files_of(design, stack="email")
    name, price, last = use(built, boxes, Viewport(360, 700))
    assert (price["y"], price["x"]) == pytest.approx((name["y"], last["x"]), abs=1)
    drawn = next(node.box for node in design.root.walk() if node.text and node.text.content == "$9.25")
    last = use(built, boxes, PANE)[2]
    assert (last["x"], last["y"] + last["height"] / 2) == pytest.approx((drawn.x, drawn.center[1]), abs=6)
