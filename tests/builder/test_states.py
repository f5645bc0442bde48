# ruff: noqa: E501 - the designs are written as markup.
"""States of one screen: focus, hover, errors, success and an open menu."""

import pytest
from support.building import files_of, seen, use
from support.marina import SENT, marina, send_the_form

from trueup.builder.semantics.forms import check_address
from trueup.core.errors import InputError

STYLE = "(one, name) => getComputedStyle(one)[name]"


@pytest.fixture(scope="module")
def contact():
    return marina("contact")


@pytest.fixture(scope="module")
def files(contact):
    states = {name: marina("contact", name) for name in ("focus", "hover", "errors", "success")}
    return files_of(contact, states=states, post_to="/api/berths")


def test_a_form_validates_as_drawn_and_thanks_only_when_the_server_accepts_it(files):
    assert use(files, send_the_form) == SENT


def test_focus_hover_and_errors_keep_their_colours_and_places(files):
    async def steps(page):
        field, button = page.get_by_label("Your name"), page.get_by_role("button", name="Send")
        await field.focus()
        await button.hover()
        looks = [await field.evaluate(STYLE, "outline"), await button.evaluate(STYLE, "backgroundColor")]
        before = await button.bounding_box()
        await button.click()
        return *looks, await field.evaluate(STYLE, "borderColor"), (await button.bounding_box())["y"] - before["y"]

    ring, fill, border, pushed = use(files, steps)
    assert ring in ("3px solid rgb(245, 158, 11)", "rgb(245, 158, 11) solid 3px")  # By the version of Chromium.
    assert (fill, border) == ("rgb(8, 51, 68)", "rgb(200, 30, 30)")
    assert pushed == pytest.approx(90, abs=3)


def test_fields_with_hints_turn_red_and_a_boxed_notice_is_no_field():
    def page(color="#888", error="", notice=""):
        box = "width:360px;padding:12px;margin:4px 0;border:1px solid"
        return seen(
            f"<div style='margin:60px'><p>Email</p><p style='{box} {color};color:#999'>you@example.org</p>{error}"
            f"<p style='width:120px;padding:12px;margin:16px 0;background:#05a;color:#fff;text-align:center'>Subscribe</p>"
            + (notice and f"<p style='{box} #888;color:#999'>{notice}</p>")
        )

    async def steps(page):
        await page.get_by_role("button").click()
        border = await page.get_by_label("Email").evaluate(STYLE, "borderColor")
        await page.get_by_label("Email").fill("a@sea.example")
        await page.get_by_role("button").click()
        return border, (await page.get_by_role("status").inner_text()).strip()

    states = {
        "errors": page("#d00", "<p style='color:#d00'>Give an address</p>"),
        "sent": page(notice="See your inbox"),
    }
    assert use(files_of(page(), states=states), steps) == ("rgb(221, 0, 0)", "See your inbox")


def test_a_box_of_links_under_a_label_is_its_menu():
    page = (
        "<div style='display:flex;gap:40px;padding:20px 40px;background:#eee'><b>Chandlery</b><p>Ropes</p><p>Paint</p></div>"
        "<h1 style='padding:160px 40px'>All for the boat</h1>"
    )
    menu = "<div style='position:absolute;left:150px;top:56px;width:160px;padding:12px;background:#124;color:#fff'><p>Halyards</p><p>Sheets</p></div>"

    async def steps(page):
        button, item = page.get_by_role("button", name="Ropes"), page.get_by_text("Halyards")
        before = await item.is_visible()
        await button.click()
        opened = await button.get_attribute("aria-expanded"), await item.bounding_box()
        await page.keyboard.press("Escape")
        return before, *opened, await item.is_visible()

    before, expanded, box, after = use(files_of(seen(page), states={"open": seen(page + menu)}), steps)
    assert (before, expanded, after) == (False, "true", False)
    assert (box["x"], box["y"]) == pytest.approx((162, 68), abs=6)


def test_a_state_of_another_page_is_refused(contact):
    with pytest.raises(InputError, match="The state open is a picture of another page"):
        files_of(contact, states={"open": marina("boats")})


@pytest.mark.parametrize("address", ["javascript:alert(1)", "api/contact", "/a b"])
def test_an_address_that_is_no_path_or_url_is_refused(address):
    with pytest.raises(InputError, match="--post-to takes a path"):
        check_address(address)
