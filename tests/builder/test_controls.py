# ruff: noqa: E501 - the designs are written as markup.
import itertools
from dataclasses import replace

import cv2
import numpy as np
import pytest
from support.building import WIDE, files_of, seen, soup_of, use

from trueup.audits.page_audit import audit_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.builder.planner import Planner
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node
from trueup.vision.controls.stage import with_controls

STYLE = """<style>.row{display:flex;gap:12px;align-items:center}.box{padding:10px 14px;border:1px solid #888;border-radius:6px}
.hint{color:#767676}.button{background:#0f766e;color:#fff;padding:10px 20px;width:fit-content}i{display:block;flex:none}</style>"""
RING = "<i style='width:18px;height:18px;border:1px solid #666;border-radius:50%'></i>"
DOT = "<i style='width:18px;height:18px;border:5px solid #0f766e;border-radius:50%'></i>"
SQUARE = "<i style='width:18px;height:18px;border:1px solid #666;border-radius:3px'></i>"
PROSE = "Tide tables, mooring fees and weather for every harbour on the coast, kept up to date by the people who work there."


def icon(path, side=16, paint="fill='none' stroke='#333' stroke-width='2'"):
    return f"<svg width={side} height={side} viewBox='0 0 16 16' style='flex:none'><path d='{path}' {paint}/></svg>"


TICKED = "<svg width=18 height=18><rect width=18 height=18 rx=3 fill='#0f766e'/><path d='M4 9l3.500 3.500L14 5.500' fill=none stroke=#fff stroke-width=2 /></svg>"
ARROW = "<svg width=14 height=8><path d='M1 1l6 6 6-6' fill=none stroke=#333 stroke-width=2 /></svg>"
FORM = f"""{STYLE}<div style='width:480px;margin:48px auto;display:grid;gap:8px'><h1>Book a berth</h1>
<p>Email *</p><p class='box hint'>you@example.com</p><p style='color:#c00;font-size:14px;margin-bottom:16px'>That address is not valid</p>
<p>Boat</p><p style='background:#eee;padding:12px;margin-bottom:16px'>Morning Star</p>
<p>Harbour</p><div class='box row' style='justify-content:space-between;margin-bottom:16px'><p>Oban</p>{ARROW}</div>
<p class=hint style='padding:8px 0'>Your phone number</p><i style='height:1px;background:#888;margin:-8px 0 24px'></i>
<p>Notes</p><p class=box style='height:100px;margin-bottom:16px'></p>
<p>Length of stay</p><div class=row>{DOT}<p>One night</p></div><div class=row style='margin-bottom:24px'>{RING}<p>One week</p></div>
<div class=row>{TICKED}<p>Shore power</p></div><div class=row>{SQUARE}<p>Fresh water</p></div>
<div class=row style='justify-content:space-between;margin:16px 0'><p>Text me</p><div style='width:44px;padding:2px 2px 2px 22px;border-radius:12px;background:#0f766e'><i style='width:20px;height:20px;border-radius:50%;background:#fff'></i></div></div>
<p>Draught</p><div class=row style='gap:0;margin-bottom:16px'><i style='width:115px;height:4px;background:#0f766e'></i><i style='width:20px;height:20px;border-radius:50%;background:#0f766e'></i><i style='flex:1;height:4px;background:#ccc'></i></div>
<p class=button>Book now</p></div>"""

HOUSE = icon("M2 14V7l6-5 6 5v7z")
MENU = "".join(
    f"<div class=row style='margin:16px 24px'>{HOUSE}<p>{name}</p></div>"
    for name in ("Overview", "Boats", "Crews", "Invoices")
)
FILES = "".join(
    f"<div class=row style='height:44px'>{icon('M2 1h12v14H2z', 24, 'fill=#c60')}<p style='width:240px'>{name}</p><p style='width:120px'>{size} kB</p><p>Document</p></div>"
    for name, size in (("Spring tides", 320), ("Fees", 12), ("Harbour rules", 98), ("Moorings", 540), ("Pilots", 7))
)
APP = f"""{STYLE}<div style='display:flex;height:800px'><div style='width:220px;background:#f3f4f6'><p style='margin:40px 24px 0;font-size:12px'>MANAGE</p>{MENU}</div>
<div style='flex:1;padding:24px 40px'><div class=row style='gap:24px'><h1 style='margin-right:auto'>Files</h1>{HOUSE}{icon("M2 2l12 12M14 2L2 14")}</div>
<div class=row style='gap:32px;margin:56px 0 32px;align-items:start'><p>Recent<i style='height:3px;background:#0f766e;margin-top:8px'></i></p><p>Shared</p><p>Archive</p></div>
<div style='display:flex;gap:160px'><div>{FILES}</div><p style='width:200px'>{PROSE}</p></div>
<div class=row style='gap:36px;margin-top:40px'><p class=button style='padding:4px 12px'>1</p><p>2</p><p>3</p><p>Next</p></div></div></div>"""


def chip(words, color):
    return f"<p style='padding:3px 10px;background:#f3f4f6;color:{color};font-size:14px'>{words}</p>"


JOBS = "".join(
    f"<div class=box style='flex:1;padding:20px'><h3>{name}</h3><p style='margin:8px 0'>Oban, Argyll</p><div class=row>{chip('Summer', '#b91c1c')}{chip('Paid', '#1d4ed8')}</div></div>"
    for name in ("Deckhand", "Pilot", "Cook")
)
PLANS = "".join(
    f"<div class=box style='flex:1;padding:20px'><h3>{name}</h3><p style='margin:8px 0;color:#1d4ed8'>${price} a night</p><p class=button>Choose {name}</p></div>"
    for name, price in (("Small", 9), ("Large", 14))
)
LANDING = f"""{STYLE}<div style='background:#123;color:#fff;padding:24px 100px 100px'><div class=row style='gap:32px'><b style='margin-right:auto;font-size:24px'>Harbour</b><p>Moorings</p><p>Weather</p><p>Careers</p></div>
<h1 style='font-size:48px;margin-top:100px;line-height:56px'>Find a berth</h1><p style='width:400px'>{PROSE}</p></div>
<div style='margin:80px 100px'><p style='color:#1d4ed8'>Work with us</p><h2 style='font-size:32px;margin:16px 0'>Open roles</h2><div class=row>{JOBS}</div><p style='margin-top:16px'>View all roles</p>
<h2 style='font-size:32px;margin:96px 0 16px'>What it costs</h2><div class=row>{PLANS}</div><p class=box style='width:300px;margin-top:48px;color:#1d4ed8'>Closed on Sundays</p></div>
<div class=row style='background:#eee;padding:40px 100px;gap:160px;align-items:start;line-height:32px'><div><b>Company</b><p>About</p><p>Press</p></div><div><b>Help</b><p>Guides</p><p>Contact</p></div><p>© Harbour</p></div>"""


@pytest.fixture(scope="module")
def designs():
    return {"form": seen(FORM), "app": seen(APP), "landing": seen(LANDING)}


@pytest.fixture(scope="module")
def built(designs):
    return {name: files_of(scene) for name, scene in designs.items()}


def texts(elements):
    return [" ".join(one.text.split()) for one in elements]


def test_each_field_is_the_native_element_with_its_label_and_its_state(built):
    page = soup_of(built["form"])
    fields = {
        one.get("aria-label") or page.find("label", {"for": one["id"]}).text: one
        for one in page.select("form :is(input, select, textarea, [role=switch])")
    }
    assert {name: one.get("role") or one.get("type") or one.name for name, one in fields.items()} == {
        "Email *": "email",
        "Boat": "text",
        "Harbour": "select",
        "Your phone number": "tel",
        "Notes": "textarea",
        "One night": "radio",
        "One week": "radio",
        "Shore power": "checkbox",
        "Fresh water": "checkbox",
        "Text me": "switch",
        "Draught": "range",
    }
    assert [name for name, one in fields.items() if one.has_attr("checked")] == ["One night", "Shore power"]
    assert (fields["Boat"]["value"], fields["Email *"]["placeholder"]) == ("Morning Star", "you@example.com")
    assert (fields["Draught"]["value"], fields["Text me"]["aria-checked"]) == ("25", "true")
    assert page.find(id=fields["Email *"]["aria-describedby"]).text == "That address is not valid"
    assert texts(page.select("fieldset > legend, fieldset label")) == ["Length of stay", "One night", "One week"]


def test_radio_buttons_exclude_each_other(built):
    async def steps(page):
        await page.get_by_text("One week").click()
        return [await page.get_by_label(name).is_checked() for name in ("One night", "One week")]

    assert use(built["form"], steps) == [False, True]


def test_pixels_alone_give_back_the_controls_that_the_tree_has_lost(designs):
    scene = designs["form"]
    words = replace(scene.root, children=tuple(replace(node, children=()) for node in scene.nodes(Kind.TEXT)))
    found = [(node.role, node.checked) for node in with_controls(words, scene.picture, 1).walk() if node.role]
    assert found == [("radio", True), ("radio", False), ("checkbox", True), ("checkbox", False)]


def test_an_app_has_its_menu_tabs_table_and_pages(built):
    page = soup_of(built["app"])
    assert texts(page.select("nav.sidebar a")) == ["Overview", "Boats", "Crews", "Invoices"]
    assert len(page.select("header button[aria-label]")) == 2
    tabs = [(tab.text.strip(), tab["aria-selected"]) for tab in page.select("[role=tablist] > [role=tab]")]
    assert tabs == [("Recent", "true"), ("Shared", "false"), ("Archive", "false")]
    assert texts(page.select("tbody tr a")) == ["Spring tides", "Fees", "Harbour rules", "Moorings", "Pilots"]
    assert "Tide tables" not in page.table.text
    assert texts(page.select("nav[aria-label=Pages] a")) == ["1", "2", "3", "Next"]


def test_a_landing_page_has_its_landmarks_and_no_false_link(built):
    page = soup_of(built["landing"])
    assert [one.name for one in page.body.find_all(recursive=False)] == ["header", "main", "footer"]
    assert page.select_one("header.hero h1") and texts(page.select("header nav a")) == [
        "Moorings",
        "Weather",
        "Careers",
    ]
    assert [(link.h3 or link).text for link in page.select("main a")] == ["Deckhand", "Pilot", "Cook", "View all roles"]
    assert texts(page.select("section.plans .plan-card button")) == texts(page.select("main button"))
    assert texts(page.select("main button")) == ["Choose Small", "Choose Large"]
    assert texts(page.select("footer a")) == ["About", "Press", "Guides", "Contact"]


def test_what_only_looks_like_a_control_is_left_to_do(designs):
    assert (
        'These look like controls and were built as plain boxes: "Closed on Sundays"'
        in Planner([designs["landing"]]).plan().todo
    )


@pytest.mark.parametrize("name", ["form", "app", "landing"])
def test_the_built_page_passes_axe(built, name):
    audit = run(audit_page(PageSource.in_memory(built[name]), [Setup(WIDE)], checks=["accessibility"]))
    assert not audit.findings and not audit.errors


@pytest.mark.parametrize("seed", range(3))
def test_random_blots_are_no_controls_and_break_nothing(seed):
    random = np.random.default_rng(seed)
    picture, nodes = np.full((600, 600, 3), 255, np.uint8), []
    for x, y in itertools.product(range(0, 600, 60), repeat=2):
        corners = random.integers(0, random.integers(12, 44), (7, 2)) + np.array([x, y])
        cv2.fillPoly(picture, [corners.astype(np.int32)], random.integers(0, 200, 3).tolist())
        nodes.append(Node(Kind.VECTOR, Box(*cv2.boundingRect(corners.astype(np.int32)))))
    root = Node(Kind.GROUP, Box(0, 0, 600, 600), tuple(nodes))
    assert with_controls(root, picture, 1) == root
