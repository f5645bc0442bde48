import cv2
import numpy as np
import pytest
from support.building import files_of, soup_of
from support.sketches import drawn_page

from trueup.builder.copy_file import read_copy
from trueup.builder.inputs import BuildInputs
from trueup.builder.planner import Planner
from trueup.builder.tokens.token_file import read_tokens
from trueup.core.errors import InputError
from trueup.core.scene import Kind
from trueup.vision.sketches.reader import read_sketch

NOTES = """# Brand

| Colour | For |
|---|---|
| `#FAF4E8` | The background |
| `#33261a` | Text, and the footer's background |

Buttons are #9a3412. Headings are set in Lora. The body text is Lato. Corners are square.
"""
TOKENS = {
    "background": "#faf4e8",
    "text": "#33261a",
    "footer.background": "#33261a",
    "button.background": "#9a3412",
    "font.heading": "Lora",
    "font.body": "Lato",
    "radius": "0px",
}


@pytest.fixture(scope="module")
def sketch():
    return read_sketch(drawn_page(), "home")


def copy_of(folder, text):
    (folder / "copy.md").write_text(text)
    return read_copy(folder / "copy.md")


@pytest.mark.parametrize(
    "saved", [NOTES.encode(), NOTES.replace("\n", "\r\n").encode("utf-8-sig"), NOTES.encode("utf-16")]
)
def test_brand_notes_give_each_colour_and_font_its_use(tmp_path, saved):
    (tmp_path / "brand.md").write_bytes(saved)
    assert read_tokens(tmp_path / "brand.md") == (TOKENS, [])


def test_notes_that_name_no_colour_or_font_are_refused(tmp_path):
    (tmp_path / "brand.md").write_text("We are friendly.")
    with pytest.raises(InputError, match="names no colour and no font"):
        read_tokens(tmp_path / "brand.md")


def test_a_drawing_takes_the_copy_in_reading_order_and_the_look_of_the_brand(sketch, tmp_path):
    texts = ["We bake in a wood oven behind the old station, every day.", "A dark <rye>.", "A white loaf.", "Buns."]
    copy = copy_of(tmp_path, "\n\n".join(["# Rye and Rise", texts[0], "[Order](#)", *texts[1:]]))
    files = files_of(sketch, copy=copy, tokens=TOKENS)
    page = soup_of(files)
    assert (page.h1.text, page.button.text.strip()) == ("Rye and Rise", "Order")
    assert [" ".join(one.text.split()) for one in page("p")] == texts
    assert b"#9a3412" in files["styles.css"] and {"fonts/Lora-latin.woff2"} <= files.keys()


def test_a_last_row_of_cards_is_no_footer_and_keeps_the_height_that_was_drawn(sketch):
    body = Planner([sketch]).plan().pages[0].body
    cards = [one for one in body.walk() if one.block and one.block.stated_role == "group"]
    heights = [float(card.style["min-height"].removesuffix("px")) for card in cards]
    assert heights == pytest.approx([cards[0].block.box.height] * 3, abs=2)
    assert "footer" not in {one.tag for one in body.walk()}


def test_copy_without_a_place_and_filler_without_copy_are_both_reported(sketch, tmp_path):
    site = Planner([sketch], BuildInputs(copy=copy_of(tmp_path, "[Order](#)\n\n[Call us](#)"))).plan()
    assert site.warnings == ['home has no place for 1 of the copy\'s passages: "Call us"']
    assert any(task.startswith("Replace 5 filler texts") for task in site.todo)


def test_a_grid_keeps_its_hatched_squares_and_a_ring_with_a_plus_is_a_button():
    paper = np.vstack([drawn_page(), np.full((260, 1200, 3), 255, np.uint8)])
    hatched = [(0, 1), (2, 3)]
    for row, column in np.ndindex(3, 5):
        x, y = 80 + 66 * column, 870 + 66 * row
        cv2.rectangle(paper, (x, y), (x + 52, y + 52), (30, 30, 30), 2)
        for step in range(6, 40, 8) if (row, column) in hatched else ():
            cv2.line(paper, (x + step, y + 46), (x + step + 10, y + 6), (30, 30, 30), 2)
    cv2.circle(paper, (1000, 960), 62, (30, 30, 30), 2)
    cv2.line(paper, (978, 960), (1022, 960), (30, 30, 30), 4)
    cv2.line(paper, (1000, 938), (1000, 982), (30, 30, 30), 4)
    scene = read_sketch(paper, "home")
    cells = sorted((node for node in scene.root.walk() if node.name == "cell"), key=lambda node: node.box[1::-1])
    assert len(cells) == 15 and [divmod(at, 5) for at, cell in enumerate(cells) if cell.checked] == hatched
    assert soup_of(files_of(scene)).find("button", {"aria-label": "Add"}).img


def test_the_backdrop_beside_a_wireframe_is_no_picture():
    paper = np.full((1300, 800, 3), 238, np.uint8)
    paper[:, 40:760] = 255
    for top in (100, 700):
        cv2.rectangle(paper, (120, top), (680, top + 400), (215, 215, 215), cv2.FILLED)
        cv2.rectangle(paper, (120, top), (680, top + 400), (60, 60, 60), 2)
        cv2.line(paper, (120, top), (680, top + 400), (60, 60, 60), 2)
        cv2.line(paper, (120, top + 400), (680, top), (60, 60, 60), 2)
    assert len(list(read_sketch(paper, "home").nodes(Kind.IMAGE))) == 2
