# ruff: noqa: E501 - the designs are written as markup.
import pytest
from support.building import PHONE, WIDE, files_of, seen, soup_of, use

from trueup.browser.loop import run
from trueup.builder.copy_file import Copy, Passage
from trueup.builder.loop import make_site
from trueup.core.errors import InputError

SHOP = """<style>body{background:#fff}.cards{display:flex;gap:20px;padding:40px}.cards div{flex:1;background:#eef;padding:20px}
h1{font:700 40px/48px Arimo;padding:40px 40px 0}.more{padding:0 40px}
@media(max-width:600px){.cards{flex-direction:column;gap:8px;padding:12px}h1{font:700 24px/30px Arimo;padding:12px}.more{display:none}}
@media(prefers-color-scheme:dark){body{background:#111;color:#eee}.cards div{background:#334}}</style>
<h1>Ropes and sails</h1><p class=more>Delivered along the whole coast</p>
<div class=cards><div><b>Halyards</b><p>Braided and spliced</p></div><div><b>Jibs</b><p>Cut to measure</p></div></div>"""


def panel(chosen="Specs", dialog=""):
    tabs = "".join(
        f"<p style='padding:8px 16px;background:{'#124;color:#fff' if name == chosen else '#eee'}'>{name}</p>"
        for name in ("Specs", "Reviews", "Delivery")
    )
    words = {
        "Specs": "Nine metres long, with two cabins and a galley.",
        "Reviews": "Owners praise how she handles in a swell.",
    }
    return (
        f"<div style='padding:40px;display:grid;gap:24px'><h1>Sloop</h1><div style='display:flex;gap:4px'>{tabs}</div>"
        f"<p>{words[chosen]}</p><p style='background:#0a5;color:#fff;padding:8px 16px;width:fit-content'>Book a viewing</p></div>{dialog}"
    )


def shade(box):
    return (
        f"<div style='position:fixed;inset:0;background:#0008'></div><div style='position:fixed;{box};background:#fff;padding:24px'>"
        "<h2>Pick a day</h2><p>We are open all week.</p><p style='margin-top:20px'>Close</p></div>"
    )


def questions(answer=""):
    rows = "".join(
        f"<div style='border:1px solid #999;padding:16px;margin-bottom:8px'><div style='display:flex;justify-content:space-between'>"
        f"<b>{question}</b><p>+</p></div>{extra}</div>"
        for question, extra in (("Can I cancel?", answer), ("Is there a deposit?", ""))
    )
    return f"<div style='width:700px;margin:40px auto'><h1 style='margin-bottom:20px'>Help</h1>{rows}</div>"


@pytest.fixture(scope="module")
def specs():
    return seen(panel())


def test_pictures_at_two_widths_and_in_the_dark_make_one_page_that_matches_all():
    made = run(make_site([seen(SHOP, PHONE), seen(SHOP, color_scheme="dark"), seen(SHOP)], rounds=0))
    assert [name for name in made.files if name.endswith(".html")] == ["index.html"]
    assert soup_of(made.files).body.text.count("Halyards") == 1
    assert b"prefers-color-scheme: dark" in made.files["styles.css"]
    scores = [proof.score for proof in made.proofs if proof.design]
    assert len(scores) == 3 and min(scores) > 0.97


def test_a_state_picture_gives_a_tab_its_panel(specs):
    async def steps(page):
        shown = []
        for key in ("ArrowRight", "ArrowLeft"):
            await page.get_by_role("tab", selected=True).press(key)
            shown.append([await page.get_by_text(words).is_visible() for words in ("Nine metres", "Owners praise")])
        return shown

    assert use(files_of(specs, states={"second": seen(panel("Reviews"))}), steps) == [[False, True], [True, False]]


@pytest.mark.parametrize(
    ("box", "left"), [("left:400px;top:250px;width:400px", 400), ("inset:0 0 0 auto;width:360px", 840)]
)
def test_a_state_picture_gives_a_dialog_or_a_drawer(specs, box, left):
    async def steps(page):
        before = await page.get_by_text("Pick a day").is_visible()
        await page.get_by_role("button", name="Book a viewing").click()
        place = await page.get_by_role("dialog").bounding_box()
        await page.get_by_role("button", name="Close").click()
        return before, place["x"], await page.get_by_text("Pick a day").is_visible()

    assert use(files_of(specs, states={"book": seen(panel(dialog=shade(box)))}), steps, WIDE) == (False, left, False)


def test_answers_come_from_a_state_picture_and_from_the_copy():
    opened = seen(questions("<p style='margin-top:8px'>Yes, up to the day before.</p>"))
    copy = Copy((Passage("x"),), (("Is there a deposit?", ("None at all.",)),))

    async def steps(page):
        shown = []
        for question, answer in (("Can I cancel?", "Yes, up to"), ("Is there a deposit?", "None at all")):
            shown.append(await page.get_by_text(answer).is_visible())
            await page.get_by_role("button", name=question).press("Space")
            shown.append(await page.get_by_text(answer).is_visible())
        return shown

    assert use(files_of(seen(questions()), states={"open": opened}, copy=copy), steps) == [False, True, False, True]


def test_copy_fills_tabs_and_a_dialog(specs):
    sections = (
        ("Reviews", ("She is dry.",)),
        ("Delivery", ("By road or by sea.",)),
        ("Book a viewing", ("Ring the yard.",)),
    )

    async def steps(page):
        await page.get_by_role("tab", name="Delivery").click()
        await page.get_by_role("button", name="Book a viewing").click()
        return [
            await page.get_by_text(words).is_visible() for words in ("Nine metres", "She is dry", "By road", "Ring the")
        ]

    assert use(files_of(specs, copy=Copy((Passage("x"),), sections)), steps) == [False, False, True, True]


def test_copy_corrects_misread_words_but_never_one_figure_to_another():
    design = seen("<p>Bookinqs that run thernselves</p><br><p>From $29 a month for all</p><br><p>Tide tab1es</p>")
    right = ("Bookings that run themselves", "From $290 a month for all", "Tide tables")
    text = soup_of(files_of(design, copy=Copy(tuple(map(Passage, right))))).body.text
    assert right[0] in text and right[2] in text and "$29 a month" in text


def test_a_state_that_shows_nothing_new_or_has_another_width_is_refused(specs):
    with pytest.raises(InputError, match="no text that differs"):
        files_of(specs, states={"same": specs})
    with pytest.raises(InputError, match="390 px wide"):
        files_of(specs, states={"narrow": seen(panel(), PHONE)})


def test_the_icon_that_a_phone_picture_has_in_place_of_the_navigation_opens_it():
    page = (
        "<style>svg{display:none}@media(max-width:600px){svg{display:block}nav p{display:none}}</style>"
        "<div style='display:flex;justify-content:space-between;padding:16px;background:#eee'><b>Chandlery</b>"
        "<nav style='display:flex;gap:24px'><p>Ropes</p><p>Anchors</p><p>Charts</p>"
        "<svg width=24 height=24><path d='M0 4h24M0 12h24M0 20h24' stroke='#000'/></svg></nav></div>"
        "<h1 style='padding:16px'>Everything for your boat</h1>"
    )

    async def steps(page):
        before = await page.get_by_text("Anchors").is_visible()
        await page.get_by_role("button", name="Menu").click(timeout=5000)
        return before, await page.get_by_text("Anchors").is_visible()

    assert use(files_of(seen(page), seen(page, PHONE)), steps, PHONE) == (False, True)


def test_copy_adds_no_words_to_a_passage_that_is_shown_in_part():
    shown = "cost nothing. The cello already has a waiting list that stretches well into June."
    copy = Copy((Passage(f"Loans last a week and {shown}"),))
    text = soup_of(files_of(seen(f"<p>{shown.replace('waiting', 'wailing')}</p>"), copy=copy)).body.text
    assert text.strip() == shown
