# ruff: noqa: E501 - the designs are written as markup.
import re

import pytest
from support.building import PHONE, WIDE, files_of, seen, soup_of, use

from trueup.audits.page_audit import audit_page
from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import Viewport
from trueup.metrics.fidelity import fidelity

PROSE = "Tide tables, mooring fees and weather for every harbour on the coast, kept up to date by the people who work there. "
CARDS = "".join(
    f"<div style='flex:1;padding:24px;border:1px solid #ccc;border-radius:12px;background:{fill}'>"
    f"<h3 style='font-size:22px'>{name}</h3><p style='margin:8px 0 16px'>For {name.lower()} boats and their crews.</p>"
    f"<p style='background:#0f766e;color:#fff;text-align:center;padding:10px;border-radius:8px'>Choose {name}</p></div>"
    for name, fill in (("Small", "#fff"), ("Medium", "#fde68a"), ("Large", "#fff"))
)
ROWS = "".join(
    f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>"
    for row in (
        ("Oban", "Argyll and Bute", "120", "$9"),
        ("Wick", "Highland", "35", "$14"),
        ("Ayr", "South Ayrshire", "7", "$11"),
    )
)
PAGE = f"""<style>td,th{{border-bottom:1px solid #bbb;padding:10px;text-align:left}}</style>
<div style='background:#123;color:#fff;display:flex;gap:32px;padding:20px 100px'><b style='margin-right:auto'>Harbour</b>
<p>Moorings</p><p>Weather</p><p>Tide tables</p><p>Plans</p><p>Contact us</p></div>
<div style='width:1000px;margin:48px auto;display:grid;gap:28px'>
<h1 style='font:700 44px/52px Lora'>Find a berth &lt;script&gt; &amp; {{go}}</h1>
<p style='width:640px'>{PROSE * 2} Read <u style='color:#06c'>the guide</u> or <b>ask us</b>.</p>
<h2 style='font-size:30px;line-height:36px'>Plans</h2><div style='display:flex;gap:24px'>{CARDS}</div>
<table style='width:100%;border-spacing:0'><tr><th>Port<th>Region<th>Berths<th>Fee</tr>{ROWS}</table>
<div><p>• Fresh water</p><p>• Shore power</p><p>• Showers</p></div>
<div style='width:400px'><p>Email</p><div style='border:1px solid #888;height:40px;margin:6px 0 16px'></div>
<p style='background:#0f766e;color:#fff;padding:8px 20px;width:fit-content'>Subscribe</p></div></div>
<p style='background:#eee;padding:24px 100px'>© Harbour</p>"""


@pytest.fixture(scope="module")
def design():
    return seen(PAGE)


@pytest.fixture(scope="module")
def files(design):
    return files_of(design)


@pytest.mark.parametrize("stack", ["html", "tailwind"])
def test_the_page_lands_on_the_design_with_a_short_scale_and_nothing_absolute(design, stack):
    capture = run(capture_page(PageSource.in_memory(files_of(design, stack=stack)), Setup(WIDE)))
    assert capture.scene.height == pytest.approx(design.height, abs=6)
    sides = [(*node.margin[:1], *node.padding[::2]) for node in capture.scene.root.walk()]
    assert len({length for lengths in sides for length in lengths} - {0}) <= 10
    assert fidelity(design, capture.scene).score > 0.97
    assert {element.style["position"] for element in capture.elements} == {"static"}


def test_landmarks_headings_lists_and_links_are_real_elements(files):
    page = soup_of(files)
    assert [one.name for one in page.body.find_all(recursive=False)] == ["header", "main", "footer"]
    assert [link.text for link in page.select("header nav a")] == [
        "Moorings",
        "Weather",
        "Tide tables",
        "Plans",
        "Contact us",
    ]
    assert [one.name for one in page.select("h1, h2, h3")] == ["h1", "h2", "h3", "h3", "h3"]
    assert len(page.select("main ul > li")) == 3
    assert page.select_one("p > a").text == "the guide"
    assert page.select_one(page.find("a", string="Plans")["href"]).name == "h2"


def test_text_stays_text(files):
    assert soup_of(files).h1.text == "Find a berth <script> & {go}"


def test_cards_share_a_class_even_when_one_stands_out(files):
    assert [card.h3.text for card in soup_of(files).select(".card")] == ["Small", "Medium", "Large"]


def test_colours_and_sizes_are_custom_properties_and_fonts_come_with_their_licence(files):
    sheet = files["styles.css"].decode()
    assert "--color-primary: #0f766e" in sheet
    assert not re.search(r"#[0-9a-f]{6}|font-size: \d", sheet[sheet.index(".page {") :])
    assert {"fonts/Lora-latin.woff2", "fonts/Lora-LICENSE.txt", "fonts/Arimo-latin.woff2"} <= files.keys()


def test_spaces_are_tokens_the_container_is_centred_and_no_class_holds_a_measurement(files):
    sheet = files["styles.css"].decode()
    assert "--container: 62.5rem" in sheet
    assert not re.search(r"(margin|padding|gap)[a-z-]*: -?\d+px", sheet[sheet.index(".page {") :])
    assert not [one["class"] for one in soup_of(files).select("[class]") if re.search(r"\d", "".join(one["class"]))]

    async def steps(page):
        return await page.locator("h1").bounding_box()

    heading = use(files, steps, Viewport(2560, 900))
    assert (heading["x"], heading["width"]) == (780, 1000)


def test_on_a_phone_cards_stack_text_rewraps_the_menu_folds_and_the_table_scrolls_alone(files):
    audit = run(
        audit_page(
            PageSource.in_memory(files), [Setup(PHONE)], checks=["horizontal-scroll", "overlap", "text-overflow"]
        )
    )
    assert not audit.findings and not audit.errors

    async def steps(page):
        lefts = {(await card.bounding_box())["x"] for card in await page.locator(".card").all()}
        folded = await page.get_by_text("Moorings", exact=True).is_visible()
        await page.get_by_role("button", name="Menu").click()
        return lefts, folded, await page.get_by_text("Moorings", exact=True).is_visible()

    assert use(files, steps, PHONE) == ({16}, False, True)
    assert not soup_of(files).select("br")


def test_a_table_sorts_by_value_and_a_form_validates(files):
    async def steps(page):
        orders = []
        for name in ("Berths", "Berths", "Fee"):
            await page.get_by_role("button", name=name).press("Enter")
            orders.append(await page.locator("tbody td:first-child").all_inner_texts())
        await page.get_by_label("Email").fill("no address")
        return orders, await page.locator("form:invalid").count()

    assert use(files, steps) == ([["Ayr", "Wick", "Oban"], ["Oban", "Wick", "Ayr"], ["Oban", "Ayr", "Wick"]], 1)


def test_a_sidebar_folds_into_a_menu_above_the_content():
    links = "".join(
        f"<p style='padding:12px 24px'>{name}</p>"
        for name in ("Overview", "Orders", "Customers", "Reports", "Settings")
    )
    files = files_of(
        seen(
            f"<div style='display:flex;height:800px'><div style='width:220px;background:#234;color:#fff'>{links}</div>"
            f"<div style='flex:1;padding:32px'><h1>Sales</h1><p>{PROSE * 3}</p></div></div>"
        )
    )

    async def steps(page):
        return await page.get_by_text("Orders").is_visible(), (await page.locator("main h1").bounding_box())["y"]

    shown, top = use(files, steps, PHONE)
    assert not shown and top < 120


def test_a_bulleted_column_beside_another_is_read_down_and_not_across():
    dot = "<i style='display:inline-block;width:6px;height:6px;margin:0 10px 3px 0;background:#000'></i>"
    left = "".join(
        f"<p style='margin-bottom:8px'>{dot}{name}</p>" for name in ("Call us", "Write to us", "Visit the yard")
    )
    right = "".join(f"<p>{name}</p>" for name in ("Teaching staff", "Governors", "News", "Events"))
    page = f"<div style='display:flex;gap:300px;padding:300px 60px'><div>{left}</div><div>{right}</div></div>"
    text = soup_of(files_of(seen(page))).body.text
    assert text.index("Visit the yard") < text.index("Teaching staff")


def test_a_charts_bars_and_labels_stay_together_on_a_phone():
    months = ("Jan", "Feb", "Mar", "Apr", "May", "Jun")
    bars = "".join(
        f"<div style='width:70px;text-align:center'><div style='height:{height}px;background:#0f766e'></div>{month}</div>"
        for month, height in zip(months, (60, 180, 120, 200, 90, 150), strict=True)
    )
    chart = f"<div style='display:flex;gap:30px;align-items:end;font-size:13px;margin-top:60px'>{bars}</div>"
    files = files_of(seen(f"<div style='padding:60px'><h1>Rain</h1><p>{PROSE}</p>{chart}</div>"))
    assert [label.text for label in soup_of(files).select("figure p")] == list(months)

    async def steps(page):
        rows = {(await page.get_by_text(month, exact=True).bounding_box())["y"] for month in months}
        return len(rows), await page.evaluate("document.documentElement.scrollWidth")

    assert use(files, steps, PHONE) == (1, PHONE.width)


def test_a_toolbar_and_sort_arrows_add_no_rows_or_columns_to_a_table():
    field = "<span style='display:inline-block;width:180px;height:32px;border:1px solid #999;border-radius:6px'></span>"
    arrow = "<svg width=10 height=12 style='float:right;margin-right:40px'><path d='M0 0h10l-5 12z'/></svg>"
    cell = "style='padding:12px;border-bottom:1px solid #ccc;text-align:left'"
    head = "".join(f"<th {cell}>{name}{arrow}" for name in ("Port", "Region", "Berths", "Fee"))
    ports = [("Oban", "West", 120, 14), ("Wick", "North", 45, 9), ("Ayr", "South", 8, 22), ("Uig", "Skye", 31, 7)]
    rows = "".join(f"<tr><td {cell}>{a}<td {cell}>{b}<td {cell}>{c}<td {cell}>${d}" for a, b, c, d in ports)
    bar = f"<p style='display:flex;gap:12px;padding:12px'>Show all<span style='margin-left:auto'>Find</span>{field}</p>"
    title = "<h1>The ports of the west and north coasts, and what they charge</h1>"
    page = f"<div style='margin:40px 100px'>{title}{bar}<table style='width:100%;border-spacing:0'><tr>{head}{rows}"
    table = soup_of(files_of(seen(page))).table
    assert [one.get_text(strip=True) for one in table.select("thead tr > *")] == ["Port", "Region", "Berths", "Fee"]
    assert len(table.select("tbody tr")) == 4
