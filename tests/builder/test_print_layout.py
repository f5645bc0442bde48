from dataclasses import replace
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from support.building import PHONE, files_of, seen, soup_of, use

from trueup.browser.loop import run
from trueup.core.geometry import Box, Viewport
from trueup.core.scene import Kind, Node
from trueup.designs.formats import read_design
from trueup.designs.request import DesignRequest

EXAMPLE = Path(__file__).parents[2] / "examples" / "print"
STORY = [one.text for one in BeautifulSoup((EXAMPLE / "source.html").read_text(), "html.parser").select("article p")]
MEASURE = """() => {
  const story = document.querySelector(".story"), style = getComputedStyle(story);
  const cap = getComputedStyle(story.firstElementChild, "::first-letter");
  const grid = getComputedStyle(story.closest("main")).gridTemplateColumns.split(" ").length;
  const width = story.lastElementChild.getClientRects()[0].width;
  return [style.columnCount, style.columnRuleStyle, cap.float, cap.color, grid, Math.round(width)];
}"""


@pytest.fixture(scope="module")
def gazette():
    return run(read_design(EXAMPLE / "page.pdf", DesignRequest(width=1100, detailed=True)))[0]


def story_of(files):
    return [" ".join(one.text.split()) for one in soup_of(files).select(".story p")]


def test_a_story_flows_through_ruled_columns_on_the_pages_grid_and_stacks_on_a_phone(gazette):
    files = files_of(gazette)
    assert story_of(files) == STORY

    async def steps(page):
        wide = await page.evaluate(MEASURE)
        await page.set_viewport_size({"width": PHONE.width, "height": PHONE.height})
        return wide, await page.evaluate(MEASURE)

    wide, narrow = use(files, steps, Viewport(1100, 640))
    assert wide == ["3", "solid", "left", "rgb(47, 107, 58)", 4, pytest.approx(226, abs=2)]
    assert narrow[4] == 1 and narrow[5] > 320


@pytest.mark.parametrize(("is_letter", "overrun"), [(True, 0), (True, 120), (False, 0)])
def test_a_picture_beside_the_first_lines_is_a_drop_cap_only_if_it_shows_a_letter(gazette, is_letter, overrun):
    [cap] = [node for node in gazette.nodes(Kind.TEXT) if node.text.content == "T"]
    baseline = cap.text.lines[0].baseline
    box, picture = Box(cap.box.x, baseline - 58, cap.box.width + overrun, 68).rounded(0), gazette.picture.copy()
    if not is_letter:
        picture[box.grown(-4).slices(gazette.scale)] = (47, 107, 58)
    nodes = [replace(node, children=()) for node in gazette.root.walk() if node is not cap and not node.children]
    root = Node(Kind.GROUP, gazette.box, (*nodes, Node(Kind.IMAGE, box)))
    page = soup_of(files_of(replace(gazette, root=root, picture=picture)))
    assert ("Two judges" in page.text, page.img is None) == (is_letter, is_letter)


@pytest.mark.parametrize("stack", ["tailwind", "react", "react-tailwind"])
def test_each_stack_has_the_columns_and_the_drop_cap(gazette, stack):
    source = b"".join(data for name, data in files_of(gazette, stack=stack).items() if name.endswith((".css", ".tsx")))
    assert b"column-count: 3" in source and b"first-letter" in source


def test_an_email_keeps_each_column_in_a_cell_of_its_own(gazette):
    page = soup_of(files_of(gazette, stack="email"))
    rows = [[cell.text for cell in row("td")] for row in page("tr")]
    assert any("Its grower" in cell and "The seeds" not in cell for row in rows for cell in row)
    assert "column-count" not in str(page) and "first-letter" not in str(page)


def test_cards_whose_texts_lack_a_full_stop_are_no_story():
    text = "we keep the ponds tidy and try to be there when the salt arrives on the tide " * 3
    cards = f"<div><h3>Ponds</h3><p>{text}</p></div>" * 3
    page = soup_of(
        files_of(seen(f"<div style='display:grid;grid-template-columns:1fr 1fr 1fr;gap:32px'>{cards}</div>"))
    )
    assert not page.select(".story") and [" ".join(one.text.split()) for one in page("p")].count(text.strip()) == 3
