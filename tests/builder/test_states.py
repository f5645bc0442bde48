# ruff: noqa: E501 - the designs are written as markup.
"""States of one screen: focus, hover, errors, success and an open menu."""

import pytest
from support.building import files_of, marina, seen, use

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


async def send_the_form(page):
    """What is marked as wrong after each try, and what was posted. The server fails once."""
    posted, wrong = [], []

    async def answer(route):
        posted.append(route.request.post_data_json)
        await route.fulfill(status=500 if len(posted) == 1 else 201)

    await page.route("**/api/berths", answer)
    for values in (
        (" ", "ailsa@", "Too short"),
        ("Ailsa", "ailsa@sea", "Ten enough"),
        ("Ailsa", "a@sea.example", "Ten enough"),
    ):
        for label, value in zip(("Your name", "Email", "Message"), values, strict=True):
            await page.get_by_label(label).fill(value)
        await page.get_by_role("button", name="Send").click()
        described = (
            "all => all.map(one => document.getElementById(one.getAttribute('aria-describedby')).innerText.trim())"
        )
        wrong.append(await page.locator("[aria-invalid=true]").evaluate_all(described))
    await page.locator("button:invalid").wait_for()
    assert not await page.get_by_text("Thank you").is_visible()
    await page.get_by_role("button", name="Send").click()
    await page.get_by_role("status").get_by_text("Thank you").wait_for()
    assert not await page.get_by_label("Email").is_visible()
    return wrong, posted


SENT = (
    [
        ["Tell us who you are", "That is no email address", "Write at least 10 characters"],
        ["That is no email address"],
        [],
    ],
    [{"name": "Ailsa", "email": "a@sea.example", "message": "Ten enough"}] * 2,
)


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
    assert (ring, fill, border) == ("3px solid rgb(245, 158, 11)", "rgb(8, 51, 68)", "rgb(200, 30, 30)")
    assert pushed == pytest.approx(90, abs=3)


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
