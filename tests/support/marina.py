"""The screens and states of `examples/marina`, and a visit to its form."""

from functools import cache
from pathlib import Path

from support.building import seen


@cache
def marina(page, classes=""):
    """A class on the page's body chooses the screen or the state."""
    source = Path(__file__).parents[2] / "examples/marina/source"
    html, css = ((source / name).read_text("utf-8") for name in (f"{page}.html", "styles.css"))
    body = html.partition('<body class="">')[2]
    return seen(f'<style>{css}</style><body class="{classes}">{body}')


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
