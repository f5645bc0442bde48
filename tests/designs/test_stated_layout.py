"""What Figma and Sketch state beyond their pixels reaches the Scene and the page, or a warning."""

import pytest
from support import sketch_files
from support.building import files_of, soup_of, use
from support.figma_files import frame, label, node, rgba, solid, stored, stored_text, write_fig, write_reply
from support.layered import named, pixel, read, wording

from trueup.builder.layout.containment import nest
from trueup.builder.layout.rows_and_columns import arrange
from trueup.core.geometry import Box, Viewport
from trueup.core.scene import AutoLayout, GridArea, Kind, LayerPlacement

LONG = "Sow the beans when the soil is warm, thin the carrots as soon as they show, and net the cabbages early."


@pytest.fixture
def saved(tmp_path):
    return lambda *children, **more: read(write_reply(tmp_path / "a", [frame("Home", 1000, 400, children)], **more))[0]


@pytest.fixture
def fig(tmp_path):
    def make(*children, **more):
        home = stored("FRAME", "Home", 0, 0, 1000, 400, children, fillPaints=solid("#ffffff"))
        return read(write_fig(tmp_path / "a", [home], **more))[0]

    return make


def tile(name, x, y, width=100, **more):
    return node("RECTANGLE", name, x, y, width, 40, fills=solid("#336699"), **more)


def stored_tile(name, x, y, **more):
    return stored("RECTANGLE", name, x, y, 100, 40, fillPaints=solid("#336699"), **more)


def laid_out(scene, name):
    root = nest(scene)
    arrange(root)
    return next(block for block in root.walk() if block.node and block.node.name == name)


def test_sizing_limits_anchors_and_absolute_children_come_through_from_both_forms(saved, fig):
    grows = LayerPlacement(Box(0, 0, 100, 40), "fill", "fixed", min_width=80, max_width=300, flows=True)
    pinned = LayerPlacement(Box(200, 0, 100, 40), scrolling="sticky", anchors=("end", "stretch"))
    a = tile("A", 0, 0, layoutSizingHorizontal="FILL", minWidth=80, maxWidth=300)
    constraints = {"horizontal": "RIGHT", "vertical": "TOP_BOTTOM"}
    b = tile("B", 200, 0, layoutPositioning="ABSOLUTE", scrollBehavior="STICKY_SCROLLS", constraints=constraints)
    rest = saved(node("FRAME", "Row", 0, 0, 300, 40, [a, b], layoutMode="HORIZONTAL", primaryAxisSizingMode="FIXED"))
    limits = {"minSize": {"value": {"x": 80, "y": 0}}, "maxSize": {"value": {"x": 300, "y": float("inf")}}}
    a = stored_tile("A", 0, 0, stackChildPrimaryGrow=1, **limits)
    constraints = {"horizontalConstraint": "MAX", "verticalConstraint": "STRETCH"}
    b = stored_tile("B", 200, 0, stackPositioning="ABSOLUTE", scrollBehavior="STICKY_SCROLLS", **constraints)
    sizes = {"stackPrimarySizing": "FIXED", "stackCounterSizing": "RESIZE_TO_FIT_WITH_IMPLICIT_SIZE"}
    for scene in (rest, fig(stored("FRAME", "Row", 0, 0, 300, 40, [a, b], stackMode="HORIZONTAL", **sizes))):
        row = named(scene, "Row").placement
        assert (row.width, row.height) == ("fixed", "hug")
        assert [named(scene, name).placement for name in "AB"] == [grows, pinned]
        assert [overlay.node.name for overlay in laid_out(scene, "Row").overlays] == ["B"]


def test_a_grid_comes_through_from_both_forms(saved, fig):
    columns, rows = "100px minmax(0, 2fr)", "repeat(1, minmax(0, 1fr))"
    expected = AutoLayout("grid", 8, row_gap=6, columns=columns, rows=rows)
    gaps = {"gridColumnGap": 8, "gridRowGap": 6}
    templates = {"gridColumnsSizing": f" {columns}", "gridRowsSizing": "1fr; } body { display: none"}
    cell = tile("A", 108, 0, gridColumnAnchorIndex=1, gridRowSpan=2)
    rest = saved(node("FRAME", "Grid", 0, 0, 300, 90, [cell], layoutMode="GRID", **gaps, **templates))
    first, second = ({"sessionID": 9, "localID": number} for number in (1, 2))
    sizes = [(first, "FIXED", 100), (second, "FLEX", 2)]
    tracks = {
        "gridColumns": {"entries": [{"id": second, "position": "#"}, {"id": first, "position": "!"}]},
        "gridColumnsSizing": {
            "entries": [{"id": key, "trackSize": {"maxSizing": {"type": kind, "value": n}}} for key, kind, n in sizes]
        },
    }
    cell = stored_tile("A", 108, 0, gridColumnAnchor=second, gridRowSpan=2)
    for scene in (rest, fig(stored("FRAME", "Grid", 0, 0, 300, 90, [cell], stackMode="GRID", **gaps, **tracks))):
        assert (named(scene, "Grid").layout, named(scene, "A").placement.area) == (expected, GridArea(0, 1, 2, 1))


def test_sketchs_sizing_pins_and_fixed_layers_come_through(tmp_path):
    stack = {"_class": "MSImmutableFlexGroupLayout", "justifyContent": 5, "wrappingEnabled": True}
    a = sketch_files.rectangle("A", 0, 0, 50, 20, "#336699", horizontalSizing=2, horizontalPins=1, verticalPins=4)
    b = sketch_files.rectangle("B", 60, 0, 50, 20, "#336699", flexItem={"ignoreLayout": True}, resizingConstraint=26)
    layout = stack | {"crossAxisGutterGap": 5}
    bar = sketch_files.group("Bar", 0, 0, 200, 20, [a, b], groupLayout=layout, isFixedToViewport=True)
    (scene,) = read(sketch_files.write_sketch(tmp_path / "a", [sketch_files.artboard("Home", 300, 200, [bar])]))
    bar, a, b = (named(scene, name) for name in ("Bar", "A", "B"))
    assert bar.layout == AutoLayout("row", justify="space-evenly", wrap=True, row_gap=5)
    assert bar.placement.scrolling == "fixed"
    assert (a.placement.width, a.placement.flows, a.placement.anchors) == ("fill", True, ("start", "end"))
    assert (b.placement.flows, b.placement.anchors) == (False, ("stretch", "start"))


def test_an_instance_names_its_component_and_variant(saved):
    button = node("INSTANCE", "Buy", 0, 0, 90, 30, [label("Buy", 5, 5, 60)], componentId="9:1")
    components = {"9:1": {"name": "Size=Large, State=Default", "componentSetId": "9:0"}}
    scene = saved(button, components=components, componentSets={"9:0": {"name": "Button"}})
    (found,) = [one for one in scene.root.walk() if one.component]
    assert (found.component, found.variant) == ("Button", (("Size", "Large"), ("State", "Default")))


def test_length_variables_and_aliases_are_tokens(fig):
    def variable(name, value, **more):
        values = {"entries": [{"variableData": {"value": value}}]}
        return stored("VARIABLE", name, 0, 0, 0, 0, variableDataValues=values, **more)

    blue = variable("Blue", {"colorValue": rgba("#0000ff")})
    brand = variable("Brand", {"alias": {"guid": blue["guid"]}})
    space = variable("Space", {"floatValue": 12}, variableScopes=["GAP"])
    weight = variable("Strong", {"floatValue": 700}, variableScopes=["FONT_STYLE"])
    assert fig(hidden=[blue, brand, space, weight]).tokens == {"Blue": "#0000ff", "Brand": "#0000ff", "Space": "12px"}


def test_what_cannot_be_kept_is_named(saved):
    blur = {"type": "LAYER_BLUR", "radius": 4, "blurType": "PROGRESSIVE"}
    scene = saved(
        tile("Soft", 0, 0, cornerRadius=8, cornerSmoothing=0.6),
        tile("Fade", 0, 60, effects=[blur], boundVariables={"fills": [{"id": "VariableID:1"}]}),
        node("FRAME", "Reel", 0, 120, 90, 40, [tile("A", 0, 120)], overflowDirection="HORIZONTAL_SCROLLING"),
        label("One\nTwo", 0, 200, lineTypes=["UNORDERED"] * 2, lineIndentations=[1, 2]),
    )
    said = " ".join(scene.warnings)
    lost = ('corners of "Soft"', 'progressive blur of "Fade"', "variables", '"Reel" scrolls', "nested list")
    assert [loss for loss in lost if loss not in said] == []


def test_text_on_a_shape_with_no_outline_keeps_a_backdrop(saved):
    shapes = [node("VECTOR", name, x, 0, 300, 100, fills=solid("#000088")) for name, x in (("Band", 0), ("Blob", 400))]
    scene = saved(*shapes, label("Start today", 20, 20, 200, fills=solid("#ffffff")))
    assert (wording(scene), pixel(scene, 5, 5), pixel(scene, 450, 5)) == (["Start today"], "#000088", "#ffffff")


def test_a_stated_row_keeps_its_own_children_whatever_their_gaps(saved):
    pair = node("GROUP", "Pair", 400, 0, 300, 40, [tile("C", 400, 0), tile("D", 600, 0)])
    children = [tile("A", 0, 0), label("Short", 110, 10, 280), pair]
    row = laid_out(saved(node("FRAME", "Row", 0, 0, 700, 40, children, layoutMode="HORIZONTAL")), "Row")
    assert [child.node and child.node.name for child in row.children] == ["A", "Short", "Pair"]


def test_a_row_that_wraps_into_even_columns_is_a_grid(saved):
    tiles = [tile(str(at), 60 * (at % 3), 50 * (at // 3), 50) for at in range(5)]
    wrap = {"layoutMode": "HORIZONTAL", "layoutWrap": "WRAP", "itemSpacing": 10}
    grid = laid_out(saved(node("FRAME", "Tiles", 0, 0, 170, 90, tiles, **wrap)), "Tiles")
    assert (grid.flow, [child.node.name for child in grid.children]) == ("grid", list("01234"))


def test_a_fig_files_font_features_and_a_first_line_indent_come_through(fig):
    features = {"fontVariantNumericSpacing": "TABULAR", "toggledOnOTFeatures": ["SS01"], "fontVariantCaps": "SMALL"}
    (found,) = fig(stored_text("Room 11", 10, 0, paragraphIndent=30, **features)).nodes(Kind.TEXT)
    assert (found.text.style.features, found.text.style.case) == ((("ss01", 1), ("tnum", 1)), "small-caps")
    assert found.box.x == 40


def test_case_features_and_clamps_are_css_and_the_page_sets_them_as_the_design_does(saved):
    scene = saved(
        label("Jobs for the Year", 40, 20, 500, 44, {"textCase": "SMALL_CAPS", "fontSize": 32, "lineHeightPx": 44}),
        label("Sign up today", 40, 80, style={"textCase": "UPPER"}),
        label("1,111,111 seeds", 40, 120, style={"opentypeFlags": {"TNUM": 1, '"; }': 1}}),
        label(LONG, 40, 160, 300, 40, {"textTruncation": "ENDING", "maxLines": 2}),
    )
    files = files_of(scene)
    assert "Sign up today" in soup_of(files).text and LONG in soup_of(files).text
    measure = """element => {
        const range = document.createRange(), style = getComputedStyle(element);
        range.selectNodeContents(element);
        const lines = element.clientHeight / parseFloat(style.lineHeight);
        return [range.getBoundingClientRect().width, lines, element.scrollHeight > element.clientHeight];
    }"""

    async def steps(page):
        return [await page.get_by_text(text).evaluate(measure) for text in ("Jobs", "Sign up", "seeds", "Sow")]

    *single, clamped = use(files, steps, Viewport(1000, 400))
    widths = [one.box.width for one in scene.nodes(Kind.TEXT)[:3]]
    assert [width for width, *_ in single] == pytest.approx(widths, abs=3)
    assert clamped[1:] == [pytest.approx(2, abs=0.05), True]


def test_the_page_wraps_fills_and_sticks_as_the_file_states(tmp_path):
    def box(name, x, y, width, height=40, **more):
        return node(
            "FRAME", name, x, y, width, height, [label(name, x + 8, y + 10, 60)], fills=solid("#ddeeff"), **more
        )

    places = [("Oak", 20, 200, 150), ("Birch", 182, 200, 90), ("Willow", 20, 248, 120), ("Ash", 152, 248, 100)]
    wrap = {"layoutMode": "HORIZONTAL", "layoutWrap": "WRAP", "itemSpacing": 12, "counterAxisSpacing": 8}
    tags = node("FRAME", "Tags", 20, 200, 280, 88, [box(*place) for place in places], **wrap)
    parts = [box("Search", 0, 100, 888, layoutSizingHorizontal="FILL"), box("Go", 900, 100, 100)]
    row = node("FRAME", "Row", 0, 100, 1000, 40, parts, layoutMode="HORIZONTAL", itemSpacing=12)
    children = [box("Shop", 0, 0, 1000, 60, scrollBehavior="FIXED"), row, tags, label("The end", 20, 1900)]
    (scene,) = read(write_reply(tmp_path / "a", [frame("Home", 1000, 2000, children)]))
    painted = """element => {
        while (getComputedStyle(element).backgroundColor === 'rgba(0, 0, 0, 0)') element = element.parentElement;
        const box = element.getBoundingClientRect();
        return [box.x, box.y, box.right, getComputedStyle(element.parentElement).flexWrap];
    }"""

    async def steps(page):
        found = {name: await page.get_by_text(name).evaluate(painted) for name in ("Oak", "Birch", "Willow", "Ash")}
        await page.set_viewport_size({"width": 1200, "height": 600})
        await page.evaluate("scrollTo({top: 500, behavior: 'instant'})")
        return found | {name: await page.get_by_text(name).evaluate(painted) for name in ("Shop", "Go")}

    found = use(files_of(scene), steps, Viewport(1000, 600))
    for name, x, y, _ in places:
        assert (found[name][:2], found[name][3]) == (pytest.approx([x, y], abs=6), "wrap")
    assert (found["Shop"][1], found["Go"][2]) == (0, pytest.approx(1200, abs=1))


def test_frames_that_hug_their_lines_get_no_width_that_could_break_them(saved):
    def pair(x):
        labels = [label("Find a job", x, 10, 80), label("Companies", x + 200, 10, 140)]
        return node("FRAME", "Links", x, 0, 340, 40, labels, layoutMode="HORIZONTAL", itemSpacing=120)

    apart = {"primaryAxisAlignItems": "SPACE_BETWEEN", "primaryAxisSizingMode": "FIXED"}
    scene = saved(node("FRAME", "Bar", 0, 0, 1000, 40, [pair(0), pair(660)], layoutMode="HORIZONTAL", **apart))
    css = files_of(scene)["styles.css"].decode()
    assert "space-between" in css and "grid-template-columns" not in css and " width: 340px" not in css
