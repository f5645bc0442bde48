# ruff: noqa: E501 - the designs are written as markup.
from pathlib import Path

import pytest
from support.building import seen, soup_of, use

import trueup
from trueup.builder.data.rows import Dataset
from trueup.builder.inputs import BuildInputs
from trueup.builder.planner import Planner
from trueup.builder.stacks import STACKS
from trueup.core.geometry import Viewport

EXAMPLE = Path(__file__).parents[2] / "examples/moorings"
SMALL = Viewport(700, 480)
DAYS = ("Mon", "Tue", "Wed", "Thu")
DRAWN = {"Ferries": (40, 90, 60, 20), "Yachts": (70, 30, 100, 50)}
INKS = {"Ferries": "#2563eb", "Yachts": "#f97316"}
PEOPLE = (("Ada Okoro", "Active", "9.00"), ("Bram Lindt", "Away", "14.50"), ("Cleo Marsh", "Active", "21.00"), ("Dev Quill", "Away", "11.00"))  # fmt: skip
CREW = Dataset(
    "crew",
    ("pin", "fee", "status", "email", "name"),
    tuple(
        ("secret", f"{n * 5}", "Away" if n % 3 else "Active", f"z{n}@example.org", f"Zed <b>{n}</b>")
        for n in range(1, 31)
    ),
)


def placed(x, y, style, words=""):
    return f"<div style='position:absolute;left:{x}px;top:{y}px;font-size:13px;{style}'>{words}</div>"


def legend():
    return "".join(
        placed(200 + 140 * at, 75, f"width:40px;height:14px;background:{ink}") + placed(246 + 140 * at, 70, "", name)
        for at, (name, ink) in enumerate(INKS.items())
    )


def chart(kind):
    """Two pixels to a unit, over an axis at 420."""
    parts = ["<h1 style='margin:20px 40px'>Arrivals</h1>", legend()]
    if kind == "pie":
        disc = f"<circle cx='100' cy='100' r='100' fill='{INKS['Ferries']}'/>"
        disc += f"<path d='M100 100L4.9 130.9A100 100 0 0 1 100 0Z' fill='{INKS['Yachts']}'/>"
        return seen("".join(parts) + placed(200, 130, "", f"<svg width='200' height='200'>{disc}</svg>"), SMALL)
    for value in range(0, 200, 50):
        parts += [placed(40, 408 - 2 * value, "width:30px;text-align:right", value)]
        parts += [placed(80, 420 - 2 * value, "width:480px;height:1px;background:#ddd")]
    parts += [placed(110 + 120 * at, 426, "width:60px;text-align:center", day) for at, day in enumerate(DAYS)]
    lines = ""
    for place, (name, values) in enumerate(DRAWN.items()):
        points = " ".join(f"{60 + 120 * at},{300 - 2 * value}" for at, value in enumerate(values))
        lines += f"<polyline points='{points}' fill='none' stroke='{INKS[name]}' stroke-width='3'/>"
        for at, value in enumerate(values if kind != "line" else ()):
            under = DRAWN["Ferries"][at] * place if kind == "stacked" else 0
            x = 125 + 120 * at + (0 if kind == "stacked" else 34 * place - 17)
            parts += [placed(x, 420 - 2 * (value + under), f"width:30px;height:{2 * value}px;background:{INKS[name]}")]
    parts += [placed(80, 120, "", f"<svg width='480' height='300'>{lines}</svg>")] if kind == "line" else []
    return seen("".join(parts), SMALL)


def built(scene, *data):
    site = Planner([scene], BuildInputs(data=data)).plan()
    return STACKS["html"].emit(site), " ".join(site.warnings)


def values_in(files, series):
    return [
        float(mark["data-value"].rstrip("%")) for mark in soup_of(files).select(f"[data-mark][data-series={series}]")
    ]


@pytest.mark.parametrize("kind", ["bar", "stacked", "line", "pie"])
def test_without_data_a_charts_values_are_read_and_marked_as_estimates(kind):
    files, warnings = built(chart(kind))
    for name, values in ({"Ferries": [70], "Yachts": [30]} if kind == "pie" else DRAWN).items():
        assert values_in(files, name) == pytest.approx(values, abs=1.5)
    assert '"Arrivals" are estimates' in warnings
    assert soup_of(files).select("[data-estimated]") and not soup_of(files).select("img")


def test_a_chart_takes_its_series_by_name_and_has_tooltips_and_a_legend_that_toggles():
    rows = tuple((day, str(100 * n), str(50 * n)) for n, day in enumerate((*DAYS, "Fri"), 1))
    files, warnings = built(chart("stacked"), Dataset("arrivals", ("day", "yachts", "ferries"), rows))
    assert values_in(files, "Ferries") == [50, 100, 150, 200, 250] and not warnings

    async def steps(page):
        ferries, yachts = (page.locator(f"rect[data-series={name}][data-day=Fri]") for name in DRAWN)
        low, high = await ferries.bounding_box(), await yachts.bounding_box()
        assert high["height"] == pytest.approx(2 * low["height"], abs=0.1) and high["y"] > 100
        assert await yachts.evaluate("bar => getComputedStyle(bar).fill") == "rgb(249, 115, 22)"
        await yachts.hover()
        assert await page.get_by_role("tooltip").inner_text() == "Yachts, Fri: 500"
        await page.get_by_role("button", name="Ferries").click()
        assert not await ferries.is_visible()
        assert (await yachts.bounding_box())["y"] == pytest.approx(high["y"] + low["height"], abs=0.5)

    use(files, steps, SMALL)


def test_an_email_keeps_a_chart_as_drawn_and_says_that_the_data_is_not_used():
    email = STACKS["email"]
    site = Planner([chart("bar")], BuildInputs(data=[CREW]), shows_data=email.shows_data).plan()
    assert INKS["Yachts"].encode() in email.emit(site)["index.html"]
    assert any("--data was not used" in warning for warning in site.warnings)


@pytest.fixture(scope="module")
def table():
    rows = "".join(
        f"<tr><td>{n}<td><b>{name}</b><br><small style='color:#777'>{name[:3].lower()}@example.com</small><td>{status}<td>${fee}"
        for n, (name, status, fee) in enumerate(PEOPLE, 1)
    )
    tabs = "".join(f"<p style='padding:6px'>{name}</p>" for name in ("Active (2)", "Away (2)"))
    pages = "".join(f"<p style='padding:4px 10px'>{name}</p>" for name in ("2", "3", "…", "40", "Next"))
    return seen(
        f"""<style>td,th{{border-bottom:1px solid #bbb;padding:6px 10px;text-align:left}}.row{{display:flex;gap:12px;margin:12px 0}}</style>
<div style='margin:20px 40px'><h1>Crew</h1><p style='border:1px solid #888;margin:24px 0;padding:6px 10px;width:240px;color:#999'>Search</p>
<div class=row style='margin-bottom:32px'><p style='padding:6px;border-bottom:3px solid #06c;color:#06c'>All (4)</p>{tabs}</div>
<table style='width:100%;border-spacing:0'><tr><th>#<th>Member<th>Status<th>Fee</tr>{rows}</table>
<div class=row><p style='padding:4px 10px;background:#06c;color:#fff'>1</p>{pages}</div></div>""",
        SMALL,
    )


def test_a_table_is_filled_and_sorts_filters_and_pages(table):
    files, warnings = built(table, CREW)
    assert not warnings and b"secret" not in b"".join(files.values())
    assert not soup_of(files).select("[data-field]"), "That attribute binds a record of another screen."
    assert len(soup_of(files).select("[data-only]")) == 3

    async def steps(page):
        async def first():
            return " ".join((await page.locator("tbody tr").first.inner_text()).split())

        assert await first() == "1 Zed <b>1</b> z1@example.org Away $5.00"
        await page.get_by_role("button", name="8", exact=True).click()
        assert await page.locator("tbody tr").count() == 2
        for _ in range(2):
            await page.get_by_role("button", name="Fee").click()
        assert (await first()).endswith("Active $150.00")
        await page.get_by_role("tab", name="Away (20)").click()
        assert (await first()).endswith("Away $145.00")
        await page.locator("input").fill("z1")
        assert (await first()).endswith("Away $95.00")
        assert await page.get_by_role("tab", name="Active (3)").is_visible()

    use(files, steps, SMALL)


def test_data_that_matches_nothing_is_named_beside_what_the_design_has(table):
    files, warnings = built(table, Dataset("tides", ("height", "name"), (("4.2", "Spring"),)))
    assert "match nothing" in warnings and "tides has height, name" in warnings and "Member, Status, Fee" in warnings
    assert "Ada Okoro" in soup_of(files).text and "data.js" not in files


@pytest.mark.slow
def test_the_guides_example_fills_its_table_and_its_chart(tmp_path):
    trueup.build(EXAMPLE / "design.html", tmp_path, data=EXAMPLE / "ports.csv", rounds=0)
    page = soup_of({"index.html": (tmp_path / "index.html").read_bytes()})
    assert [mark["data-value"] for mark in page.select("[data-mark]")] == ["140", "42", "310", "64", "205", "48", "95"]
    assert page.select_one("tbody tr").text.split() == ["Oban", "Argyll", "140", "$9.00"]
    assert page.select("[data-filter=search]") and page.select("[data-turn=next]")
