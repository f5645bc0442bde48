# ruff: noqa: E501 - the designs are written as markup.
"""What must hold together when a page is narrowed, and stay in its place when spaces are rounded."""

from dataclasses import replace

import pytest
from support.building import PHONE, WIDE, files_of, seen, use

from trueup.builder.planner import Planner
from trueup.builder.stacks import STACKS
from trueup.core.scene import Kind


def field(label):
    return f"<div style='flex:1'><p>{label}</p><p style='height:48px;margin-top:4px;border:1px solid #888'></p></div>"


LINKS = "".join(f"<p>{name}</p>" for name in ("Moorings", "Weather", "Careers", "Contact"))
BAR = f"<div style='display:flex;gap:40px;align-items:center;margin:24px 100px'><b style='font-size:28px'>Harbour</b>{LINKS}<p style='margin-left:auto'>Log in</p></div>"
PHOTO = "<svg width=130 height=130><circle cx=65 cy=65 r=65 fill='#c60' /></svg>"
FORM = f"""{BAR}<div style='width:640px;margin:80px auto;display:grid;gap:24px'>
<div style='display:flex;gap:24px'>{PHOTO}<p style='flex:1;padding:53px;background:#eee'>Drop a picture of your boat here</p></div>
<div style='display:flex;gap:16px'>{field("Day")}{field("Month")}{field("Year")}</div>{field("Email")}</div>"""
CARD = """<div style='height:300px;background:#312'></div><div style='width:600px;margin:-100px auto 0;padding:40px;background:#fde;position:relative'>
<h1>Questions</h1><p style='margin:200px 0 0'>Ask the harbour master.</p></div>"""
ROWS = "".join(
    f"<tr><td>{name}<td>Oban<td>{length} metres"
    for length, name in enumerate(("Tern", "Skua", "Petrel", "Puffin", "Gannet", "Eider", "Fulmar", "Shag"), 7)
)
TABLE = f"<style>td{{height:55px;width:300px;padding:0 16px;border-bottom:1px solid #ccc}}</style><h1 style='margin:32px 100px'>Boats</h1><table style='margin:0 100px;border-spacing:0'>{ROWS}</table>"


def boxes(files, selectors, viewport):
    async def steps(page):
        return [await page.locator(selector).first.bounding_box() for selector in selectors]

    return use(files, steps, viewport)


def place_of(scene, words):
    return next(node.box for node in scene.nodes(Kind.TEXT) if node.text.content == words)


@pytest.fixture(scope="module")
def on_a_phone():
    names = ("Day", "Month", "Year", "Email")
    selectors = [part for name in names for part in (f"label:text('{name}')", f"#{name.lower()}")]
    *form, logo, link, photo = boxes(files_of(seen(FORM)), [*selectors, "text=Harbour", "text=Weather", "img"], PHONE)
    return {"form": form, "logo": logo, "link": link, "photo": photo}


def test_each_label_stays_over_its_own_field(on_a_phone):
    form = on_a_phone["form"]
    for label, box in zip(form[::2], form[1::2], strict=True):
        assert abs(label["x"] - box["x"]) < 3 and 0 <= box["y"] - label["y"] - label["height"] < 12


def test_the_logo_stays_when_the_menu_folds(on_a_phone):
    assert on_a_phone["logo"] is not None and on_a_phone["link"] is None


def test_a_small_picture_keeps_its_size_when_columns_stack(on_a_phone):
    assert on_a_phone["photo"]["width"] == 130


@pytest.mark.parametrize("viewport", [PHONE, replace(WIDE, width=1920)])
def test_a_banner_behind_a_card_spans_every_window(viewport):
    banner, title = boxes(files_of(seen(CARD)), ["body > div:empty", "h1"], viewport)
    assert banner["width"] == viewport.width and banner["y"] + banner["height"] > title["y"]


def test_rounding_does_not_add_up_down_a_table():
    design = seen(TABLE)
    first, last = boxes(files_of(design), ["tr:has-text('Skua')", "tr:has-text('Fulmar')"], WIDE)
    assert last["y"] - first["y"] == pytest.approx(place_of(design, "Fulmar").y - place_of(design, "Skua").y, abs=1)


def test_the_scale_that_is_chosen_lands_nearer_than_the_plainest():
    spaces = (3, 9, 14, 6, 11, 2, 17, 5)
    lines = "".join(
        f"<p style='margin:{space}px 0 0;font-size:{14 + at}px'>Line {at} of the log</p>"
        for at, space in enumerate(spaces)
    )
    design = seen(f"<div style='padding:40px;width:640px'>{lines}</div>")
    misplaced = []
    for chooses in (False, True):
        planner = Planner([design])
        if chooses:
            planner.choose_scale()
        found = boxes(STACKS["html"].emit(planner.plan()), [f"text=Line {at}" for at in range(len(spaces))], WIDE)
        wanted = (place_of(design, f"Line {at} of the log").center[1] for at in range(len(spaces)))
        misplaced.append(sum(abs(box["y"] + box["height"] / 2 - y) for box, y in zip(found, wanted, strict=True)))
    assert misplaced[1] < misplaced[0]
