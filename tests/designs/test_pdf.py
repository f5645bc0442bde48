import base64
import io
import random

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from support.pages import SMALL, source_of, text_of

from trueup.browser.loop import pool, run
from trueup.browser.source import Setup
from trueup.core.color import Color
from trueup.core.errors import InputError
from trueup.core.limits import raised_limits
from trueup.core.scene import Kind, Origin
from trueup.designs import scans
from trueup.designs.formats import read_design
from trueup.designs.pdf.document import read_pdf
from trueup.designs.request import DesignRequest

PROSE = "starts here and then runs on for long enough to wrap over several lines, as the text of any real column does."
ORDINALS = ["First", "Second", "Third", "Fourth"]
CELLS = [["Plan", "Seats", "Price"], ["Solo", "1", "$9"], ["Team", "", "$49"], ["Firm", "50", "$199"]]


def photo():
    file = io.BytesIO()
    Image.fromarray(np.random.default_rng(0).integers(0, 255, (60, 90, 3), np.uint8)).save(file, "PNG")
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()


ROWS = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in CELLS)
REPORT = f"""<style>
  body {{ font: 15px/22px Lato; margin: 40px }} td {{ padding: 6px 30px 6px 8px }}
  table {{ border-collapse: collapse; margin: 50px 0 }} .ruled td {{ border: 1px solid }} p {{ margin: 0 0 14px }}
</style>
<h1>Yearly report</h1>
<div style="columns:2;gap:30px">{"".join(f"<p>{word} {PROSE}</p>" for word in ORDINALS)}</div>
<table class="ruled">{ROWS}</table>
<img src="{photo()}" width="240"><p>Figure 1. The harbour</p>
<div style="break-before:page;margin-top:40px;background:#16a34a;border-radius:12px;width:200px;height:80px"></div>
<div style="background:linear-gradient(red,blue);margin-top:20px;width:200px;height:80px"></div>
<table>{ROWS}</table>
<p>Plain, <b>bold</b> and <i style="color:#c00">red</i>.</p>
<p><a href="https://example.com/more">Read on</a></p>
<p style="color:white">Unseen</p><p style="rotate:90deg;width:80px;margin-top:60px">Sideways</p>"""


def written(content, entries="", trailer="", font="Times-Roman", size="396 297"):
    """A one-page PDF, with its size in points. PDFium works out the table of objects for itself."""
    return f"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 {size}]{entries}/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/{font}>>>>>>>> endobj
4 0 obj <</Length {len(content)}>> stream
{content}
endstream endobj
trailer <</Root 1 0 R{trailer}>>""".encode()


def read(path, **request):
    return run(read_design(path, DesignRequest(**request)))


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "design.bin").write_bytes(data)
        return tmp_path / "design.bin"

    return save


def printed(html):
    async def work(tab):
        await tab.load()
        return await tab.page.pdf(width="800px", height="1000px", print_background=True)

    return run(pool().visit(source_of(html), Setup(SMALL), work))


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    path = tmp_path_factory.mktemp("pdf") / "report.pdf"
    path.write_bytes(printed(REPORT))
    return path


@pytest.fixture(scope="module")
def pages(report):
    return read(report, detailed=True)


def with_role(scene, role):
    return [node for node in scene.root.walk() if node.role == role]


def test_columns_come_as_whole_paragraphs_in_reading_order(pages):
    texts = pages[0].nodes(Kind.TEXT)
    assert (pages[0].origin, pages[0].width) == (Origin.FILE, 800)
    assert [node.text.content for node in texts[:5]] == ["Yearly report", *(f"{word} {PROSE}" for word in ORDINALS)]
    assert texts[0].role == "heading"
    assert (texts[1].text.style.family, texts[1].text.style.size) == ("Lato", 15)
    assert texts[1].text.line_height == pytest.approx(22, abs=0.1)
    assert not pages[0].warnings


@pytest.mark.parametrize("page", [0, 1], ids=["ruled", "unruled"])
def test_a_table_has_every_cell_in_its_place(pages, page):
    [table] = with_role(pages[page], "table")
    found = [[" ".join(n.text.content for n in cell.children) for cell in row.children] for row in table.children]
    assert found == CELLS
    assert [row.children[0].role for row in table.children[:2]] == ["columnheader", "cell"]


def test_a_figure_holds_its_picture_and_caption(pages):
    [figure] = with_role(pages[0], "figure")
    image, caption = figure.children
    assert (image.kind, caption.role, caption.text.content) == (Kind.IMAGE, "caption", "Figure 1. The harbour")
    assert image.box.width == pytest.approx(240, abs=3)
    assert np.asarray(Image.open(io.BytesIO(image.asset.data)).convert("L")).std() > 20


def test_a_flat_box_is_a_surface_and_a_gradient_is_not_flattened(pages):
    [green] = [node for node in pages[1].nodes(Kind.SURFACE) if node.fill == Color(22, 163, 74)]
    assert (round(green.box.width), round(green.box.height), green.radius[0]) == (200, 80, 12)
    [ramp] = [node for node in pages[1].nodes(Kind.VECTOR, Kind.IMAGE) if node.box.width > 190]
    pixels = np.asarray(Image.open(io.BytesIO(ramp.asset.data)).convert("RGB"))
    assert pixels[10, 50, 0] > 200 < pixels[-10, 50, 2]


def test_runs_keep_their_styles_and_links(pages):
    mixed, link = pages[1].nodes(Kind.TEXT)[-2:]
    styles = {run.text.strip(): run.style for run in mixed.text.runs}
    assert mixed.text.content == "Plain, bold and red."
    assert (styles["bold"].weight, styles["red"].italic, styles["red"].color) == (700, True, Color(204, 0, 0))
    assert link.text.style.underline
    assert link.interactions[0].target == "https://example.com/more"


def test_unseen_text_is_left_out_and_turned_text_is_named(pages):
    assert "Unseen" not in text_of(pages[1])
    assert "Sideways" in pages[1].warnings[0]


def test_the_textless_picture_lacks_only_the_text(pages):
    heading, image = pages[0].nodes(Kind.TEXT)[0].box.slices(), pages[0].nodes(Kind.IMAGE)[0].box.slices()
    assert pages[0].picture[heading].min() < 50
    assert pages[0].textless[heading].min() == 255
    assert (pages[0].textless[image] == pages[0].picture[image]).all()


def test_a_page_is_picked_by_number_and_fitted_to_a_width(report):
    [scene] = read(report, page=2, width=1200)
    assert (scene.name, scene.width) == ("Page 2", 1200)
    assert "has 2 pages" in read(report)[0].warnings[0]
    with pytest.raises(InputError, match="from 1 to 2"):
        read(report, page=3)


def test_a_missing_font_is_named_and_its_stand_in_spaced_to_its_width(saved):
    [scene] = read(saved(written("BT /F 12 Tf 30 200 Td (A line of Times) Tj ET")))
    style = scene.nodes(Kind.TEXT)[0].text.style
    assert (style.family, style.size) == ("PT Serif", 16)
    assert style.letter_spacing < 0
    assert "Times" in scene.warnings[0]


def test_a_page_that_is_stored_sideways_is_read_upright(saved):
    [scene] = read(saved(written("BT /F 12 Tf 0 1 -1 0 60 30 Tm (Upright) Tj ET", "/Rotate 90")))
    [line] = scene.nodes(Kind.TEXT)[0].text.lines
    assert (scene.width, line.text) == (396, "Upright")
    assert (line.box.x, line.baseline) == pytest.approx((40, 80), abs=0.1)


@pytest.mark.parametrize(
    ("size", "width"),
    [
        ("440 956", 440),
        ("1200 2013.5", 1200),
        ("1600 900", 1600),
        ("612 792", 816),
        ("842 595", 1123),
        ("960 540", 1280),
    ],
)
def test_a_design_tools_frame_has_a_pixel_to_a_point_and_paper_96_to_the_inch(saved, size, width):
    [scene] = read(saved(written("BT /F 20 Tf 20 200 Td (Hello) Tj ET", size=size)))
    assert scene.width == pytest.approx(width, abs=1)


def test_a_scan_is_read_as_a_picture(saved):
    scan = io.BytesIO()
    page = pypdfium2.PdfDocument(written("BT /F 30 Tf 30 200 Td (Scanned words) Tj ET"))[0]
    page.render(2).to_pil().save(scan, "PDF", resolution=144)
    [scene] = read(saved(scan.getvalue()))
    assert (scene.origin, text_of(scene)) == (Origin.PICTURE, "Scanned words")


def test_for_building_a_scan_among_live_text_is_read_and_a_photo_is_not(saved):
    scan = io.BytesIO()
    lines = "BT /F 16 Tf 20 TL 30 250 Td (The harbour opens at six in the morning) ' (and closes at ten at night.) ' ET"
    pypdfium2.PdfDocument(written(lines, font="Helvetica"))[0].render(2).to_pil().save(scan, "PNG")
    address = "data:image/png;base64," + base64.b64encode(scan.getvalue()).decode()
    file = saved(printed(f'<h1>Notice</h1><img src="{address}" width="533"><img src="{photo()}" width="400">'))
    [scene] = run(read_design(file, DesignRequest(detailed=True)))
    assert text_of(scene) == "Notice The harbour opens at six in the morning and closes at ten at night."
    assert len(scene.nodes(Kind.IMAGE)) == 1 and "is a picture of text" in scene.warnings[-1]


@pytest.mark.parametrize(
    ("request_", "seen"),
    [
        ({}, []),
        ({"page": 3, "detailed": True}, []),
        ({"frames": ("Page 1", "Page 3"), "detailed": True}, []),
        ({"page": 2}, ["Page 2"]),
        ({"frames": ("Page 4",)}, ["Page 4"]),
    ],
)
def test_only_the_scanned_pages_that_are_asked_for_are_looked_at(saved, monkeypatch, request_, seen):
    live = pypdfium2.PdfDocument(written("BT /F 30 Tf 30 200 Td (Scanned words) Tj ET"))
    scan, mixed, file = io.BytesIO(), pypdfium2.PdfDocument.new(), io.BytesIO()
    live[0].render(2).to_pil().save(scan, "PDF", resolution=144)
    for part in (live, pypdfium2.PdfDocument(scan.getvalue())) * 2:
        mixed.import_pages(part)
    mixed.save(file)
    looked_at, see = [], scans.see

    def noting(picture, **options):
        looked_at.append(options.get("name"))
        return see(picture, **options)

    monkeypatch.setattr(scans, "see", noting)
    assert {text_of(scene) for scene in read(saved(file.getvalue()), **request_)} == {"Scanned words"}
    assert looked_at == seen


def test_bad_files_are_refused_with_the_cause(saved, report):
    key = "(" + "x" * 32 + ")"
    with pytest.raises(InputError, match="encrypted"):
        read(saved(written("", trailer=f"/Encrypt<</Filter/Standard/V 1/R 2/O{key}/U{key}/P -4>>/ID[(a)(a)]")))
    with pytest.raises(InputError, match="damaged"):
        read(saved(report.read_bytes()[:300]))
    with raised_limits(picture_megapixels=1), pytest.raises(InputError, match="--page"):
        read(report, detailed=True)


def test_scrambled_files_give_a_scene_or_a_clean_error(saved):
    good = written("1 0 0 rg 9 9 90 50 re f 5 5 m 80 90 l 99 5 l S BT /F 12 Tf 30 200 Td (Some words) Tj ET")
    chance, outcomes = random.Random(0), set()
    for _ in range(150):
        data = bytearray(good)
        for _ in range(3):
            data[chance.randrange(8, len(data))] = chance.choice(b"0123456789-. /")
        try:
            outcomes.add(len(read_pdf(str(saved(data)), DesignRequest(detailed=True))))
        except InputError:
            outcomes.add("refused")
    assert outcomes == {1, "refused"}


def test_fonts_with_no_name_are_told_by_their_shapes(saved):
    fonts = [("Lora", 400, False), ("Lora", 400, True), ("Montserrat", 700, False)]
    page = "".join(
        f"<p style='font:{'italic' * italic} {weight} 24px {family}'>Harvest weather, gathered quickly</p>"
        for family, weight, italic in fonts
    )

    async def work(tab):
        await tab.load()
        return await tab.page.pdf(width="800px", height="400px")

    [scene] = read(saved(run(pool().visit(source_of(page), Setup(SMALL), work))))
    styles = dict.fromkeys(one.style for node in scene.nodes(Kind.TEXT) for one in node.text.runs)
    assert [(style.family, style.weight, style.italic) for style in styles] == fonts
    assert "Lora, Montserrat" in scene.warnings[0]
