import io
import json

import pytest
from PIL import Image
from support.figma_files import (
    canvas,
    encode_kiwi,
    fig_message,
    frame,
    label,
    node,
    path_blob,
    reply,
    rgba,
    solid,
    stored,
    stored_text,
    write_fig,
    write_reply,
)
from support.layered import halves, named, pixel, read, wording

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import AutoLayout, Interaction, Kind
from trueup.designs.figma import kiwi


@pytest.fixture
def saved(tmp_path):
    return lambda children, *beside, **more: read(
        write_reply(tmp_path / "design", [frame("Home", 400, 300, children), *beside], **more)
    )


@pytest.fixture
def fig(tmp_path):
    def make(children, **more):
        home = stored("FRAME", "Home", 700, -50, 400, 300, children, fillPaints=solid("#ffffff"))
        return read(write_fig(tmp_path / "design", [home], **more))[0]

    return make


def on(trigger, **action):
    return [{"trigger": {"type": trigger}, "actions": [{"type": "NODE", **action}]}]


def use(component, x, y, overrides=(), **more):
    data = {"symbolID": component["guid"], "symbolOverrides": [*overrides]}
    return stored("INSTANCE", component["name"], x, y, *component["size"].values(), symbolData=data, **more)


def change(*path, **fields):
    return {"guidPath": {"guids": [step["guid"] for step in path]}, **fields}


def test_kiwi_reads_bytes_written_out_by_the_formats_rules():
    schema = b"\x02P\0\x01\x02x\0\x09\0\0n\0\x05\0\0" + b"Message\0\x02\x02at\0\0\x01\x01s\0\x0b\0\x02"
    message = b"\x01\x02" + b"\x7f\x01\0\0\x03" + b"\0\xd8\x04" + b"\x02h\xc3\xa9\0" + b"\0"
    assert kiwi.decode(schema, message) == {"at": [{"x": -1.0, "n": -2}, {"x": 0.0, "n": 300}], "s": "hé"}


@pytest.mark.parametrize("zstd", [False, True])
def test_a_bare_canvas_is_read_whichever_way_it_is_packed(tmp_path, zstd):
    message = fig_message([stored("FRAME", "Home", 0, 0, 200, 100, [stored_text("Hello", 10, 10)])])
    (tmp_path / "design.txt").write_bytes(canvas(*encode_kiwi(message), zstd=zstd))
    assert wording(read(tmp_path / "design.txt")[0]) == ["Hello"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_reply_is_read_however_an_editor_saved_it(tmp_path, encoding):
    content = json.dumps(reply([frame("Home", 200, 100, [label("Café", 0, 0)])]), indent=2, ensure_ascii=False)
    (tmp_path / "a.json").write_text(content, encoding, newline="\r\n")
    assert wording(read(tmp_path / "a.json")[0]) == ["Café"]


def test_auto_layout_comes_through_from_both_forms(saved, fig):
    expected = AutoLayout("row", 8, (1, 2, 3, 4), "space-between", "center", wrap=True, row_gap=8)
    rest = {"layoutMode": "HORIZONTAL", "itemSpacing": 8, "layoutWrap": "WRAP", "counterAxisAlignItems": "CENTER"}
    rest |= {"paddingTop": 1, "paddingRight": 2, "paddingBottom": 3, "paddingLeft": 4}
    row = node("FRAME", "Row", 0, 0, 300, 50, [label("A", 4, 9)], primaryAxisAlignItems="SPACE_BETWEEN", **rest)
    assert named(saved([row])[0], "Row").layout == expected
    stack = {"stackMode": "HORIZONTAL", "stackSpacing": 8, "stackWrap": "WRAP", "stackCounterAlignItems": "CENTER"}
    stack |= {"stackVerticalPadding": 1, "stackPaddingRight": 2, "stackPaddingBottom": 3, "stackHorizontalPadding": 4}
    row = stored(
        "FRAME", "Row", 0, 0, 300, 50, [stored_text("A", 4, 9)], stackPrimaryAlignItems="SPACE_EVENLY", **stack
    )
    assert named(fig([row]), "Row").layout == expected


def test_text_has_its_runs_case_lists_and_paragraphs(saved):
    bold = {"characterStyleOverrides": [0, 0, 0, 7, 7], "styleOverrideTable": {"7": {"fontWeight": 700}}}
    (scene,) = saved(
        [
            label("😀 go on", 0, 0, **bold),
            label("shout", 0, 30, style={"textCase": "UPPER"}),
            label("One\nTwo", 0, 60, height=40, lineTypes=["ORDERED", "ORDERED"]),
            label("Above\nBelow", 0, 120, height=50, style={"paragraphSpacing": 10}),
        ]
    )
    assert wording(scene) == ["😀 go on", "SHOUT", "1. One\n2. Two", "Above", "Below"]
    first, *_, above, below = (found.text for found in scene.nodes(Kind.TEXT))
    assert [(run.text, run.style.weight) for run in first.runs] == [("😀 ", 400), ("go", 700), (" on", 400)]
    assert below.lines[0].baseline - above.lines[0].baseline == pytest.approx(30)


def test_truncated_text_ends_in_an_ellipsis_inside_its_box(saved):
    style = {"textTruncation": "ENDING", "maxLines": 1}
    (found,) = saved([label("A title far too long for so small a box", 0, 0, 120, style=style)])[0].nodes(Kind.TEXT)
    assert (found.text.content, found.text.overflow[0].text) == ("A title far too", " long for so small a box")
    assert len(found.text.lines) == 1 and found.box.width <= 120


def test_a_fig_files_own_glyphs_and_line_breaks_are_used(fig):
    places = [(0, 15, 0), (30, 15, 1), (0, 45, 3)]
    glyphs = [
        {"commandsBlob": 0, "position": {"x": x, "y": y}, "fontSize": 16, "advance": 1, "firstCharacter": at}
        for x, y, at in places
    ]
    lines = [{"firstCharacter": 0, "endCharacter": 3}, {"firstCharacter": 3, "endCharacter": 4}]
    layer = stored_text("ab c", 100, 100, derivedTextData={"glyphs": glyphs, "baselines": lines})
    scene = fig([layer], blobs=[path_blob([(0, 0), (1, 0), (1, 0.75), (0, 0.75)])])
    lines = scene.nodes(Kind.TEXT)[0].text.lines
    assert [(line.text, line.baseline, line.box.width) for line in lines] == [("ab", 115, 46), ("c", 145, 16)]
    assert [pixel(scene, x, 110) for x in (108, 123, 138)] == ["#111111", "#ffffff", "#111111"]


def test_instances_take_overrides_properties_and_swaps(fig):
    wording_property = {"sessionID": 9, "localID": 1}
    caption = stored_text(
        "Button", 5, 5, componentPropRefs=[{"defID": wording_property, "componentPropNodeField": "TEXT_DATA"}]
    )
    face = stored("ROUNDED_RECTANGLE", "Face", 0, 0, 100, 30, fillPaints=solid("#dddddd"))
    button = stored("SYMBOL", "Button", 0, 0, 100, 30, [face, caption])
    chip = stored("SYMBOL", "Chip", 0, 0, 100, 30, [stored_text("Chip", 5, 5)])
    inner = use(button, 0, 0, [change(caption, textData={"characters": "Inner"})])
    card = stored("SYMBOL", "Card", 0, 0, 100, 30, [inner])
    given = [{"defID": wording_property, "value": {"textValue": {"characters": "Property"}}}]
    uses = [
        use(button, 0, 0, [change(face, fillPaints=solid("#ff0000"))]),
        use(button, 0, 40, componentPropAssignments=given),
        use(card, 0, 80),
        use(card, 0, 120, [change(inner, caption, textData={"characters": "Outer"})]),
        use(card, 0, 160, [change(inner, overriddenSymbolID=chip["guid"])]),
        use(card, 0, 200, [change(inner, visible=False)]),
        use(button, 0, 240, derivedSymbolData=[change(face, size={"x": 50, "y": 30})]),
    ]
    scene = fig(uses, hidden=[button, chip, card])
    assert wording(scene) == ["Button", "Property", "Inner", "Outer", "Chip", "Button"]
    assert [pixel(scene, 95, y) for y in (2, 42, 242)] == ["#ff0000", "#dddddd", "#ffffff"]
    assert [child.component for child in scene.root.children][:3] == ["Button", "Button", "Card"]


def test_a_hover_variant_keeps_the_instances_wording(fig):
    hover = stored("SYMBOL", "State=Hover", 0, 50, 100, 30, [stored_text("Button", 5, 5)], fillPaints=solid("#0000ff"))
    action = {"connectionType": "INTERNAL_NODE", "navigationType": "SWAP_STATE", "transitionNodeID": hover["guid"]}
    interactions = [{"event": {"interactionType": "ON_HOVER"}, "actions": [action]}]
    caption = stored_text("Button", 5, 5)
    usual = stored("SYMBOL", "State=Rest", 0, 0, 100, 30, [caption], prototypeInteractions=interactions)
    variants = stored("FRAME", "Button", 0, 0, 100, 80, [usual, hover], isStateGroup=True)
    buy = use(usual, 20, 40, [change(caption, textData={"characters": "Buy"})], fillPaints=solid("#eeeeee"))
    (button,) = fig([buy], hidden=[variants]).root.children
    variant = button.interactions[0].variant
    assert (button.component, variant.box, variant.fill) == ("Button", Box(20, 40, 100, 30), Color(0, 0, 255))
    assert variant.children[0].text.content == "Buy"


def test_prototype_links_name_their_frames_and_bring_an_overlay_along(saved):
    pricing, menu = frame("Pricing", 100, 100), node("COMPONENT", "Menu", 0, 0, 50, 50, fills=solid("#000000"))
    actions = [
        {"navigation": "NAVIGATE", "destinationId": pricing["id"]},
        {"navigation": "OVERLAY", "destinationId": menu["id"]},
        {"type": "URL", "url": "https://example.com/"},
        {"type": "CLOSE"},
    ]
    links = [label("Link", 0, 30 * at, interactions=on("ON_CLICK", **action)) for at, action in enumerate(actions)]
    scenes = saved(links, pricing, menu, node("COMPONENT", "Unused", 0, 0, 50, 50))
    assert [scene.name for scene in scenes] == ["Home", "Pricing", "Menu"]
    assert [found.interactions[0] for found in scenes[0].root.children] == [
        Interaction("navigate", "Pricing"),
        Interaction("overlay", "Menu"),
        Interaction("url", "https://example.com/"),
        Interaction("close"),
    ]


def test_an_image_fill_is_cropped_to_its_box(fig):
    whole = {"type": "IMAGE", "image": {"hash": b"\xab"}, "imageScaleMode": "FILL"}
    right_half = {"m00": 0.5, "m01": 0, "m02": 0.5, "m10": 0, "m11": 1, "m12": 0}
    layers = [
        stored("ROUNDED_RECTANGLE", "Cover", 0, 0, 100, 100, fillPaints=[whole], cornerRadius=10),
        stored(
            "RECTANGLE",
            "Crop",
            200,
            0,
            50,
            50,
            fillPaints=[whole | {"imageScaleMode": "STRETCH", "transform": right_half}],
        ),
    ]
    scene = fig(layers, images={"ab": halves("red", "blue")})
    cover, crop = (Image.open(io.BytesIO(image.asset.data)) for image in scene.nodes(Kind.IMAGE))
    assert (cover.size, named(scene, "Cover").radius) == ((20, 20), (10,) * 4)
    assert [cover.getpixel((2, 5)), cover.getpixel((18, 5)), crop.getpixel((3, 5))] == [(255, 0, 0), *[(0, 0, 255)] * 2]
    assert pixel(scene, 210, 20) == "#0000ff"


def test_an_old_file_has_backgrounds_and_holds_its_own_pictures(fig):
    photo = stored("RECTANGLE", "Photo", 0, 0, 40, 20, fillPaints=[{"type": "IMAGE", "image": {"dataBlob": 0}}])
    old = stored("FRAME", "Old", 0, 0, 99, 99, [photo], backgroundEnabled=True, backgroundColor=rgba("#00ff00"))
    scene = fig([old], blobs=[{"bytes": halves("red", "blue")}])
    assert [pixel(scene, x, 5) for x in (5, 80)] == ["#ff0000", "#00ff00"]


def test_a_saved_replys_pictures_are_found_beside_it(saved, tmp_path):
    (tmp_path / "images").mkdir()
    (tmp_path / "images" / "abc.png").write_bytes(halves("red", "blue"))
    fills = [[{"type": "IMAGE", "imageRef": key, "scaleMode": "FILL"}] for key in ("abc", "../images/abc")]
    (scene,) = saved([node("RECTANGLE", f"P{at}", 100 * at, 0, 80, 40, fills=one) for at, one in enumerate(fills)])
    assert [pixel(scene, x, 20) for x in (5, 105)] == ["#ff0000", "#cccccc"]
    assert scene.warnings == ('The picture in "P1" is missing or damaged, so grey stands in for it.',)


def test_a_fig_gradient_runs_the_way_its_transform_says(fig):
    downwards = {"m00": 0, "m01": 1, "m02": 0, "m10": -1, "m11": 0, "m12": 1}
    stops = [{"position": 0, "color": rgba("#ff0000")}, {"position": 1, "color": rgba("#0000ff")}]
    paint = {"type": "GRADIENT_LINEAR", "stops": stops, "transform": downwards}
    gradient = named(fig([stored("RECTANGLE", "Sky", 0, 0, 200, 50, fillPaints=[paint])]), "Sky").fill
    assert (gradient.angle, gradient.stops) == (180, ((0, Color(255, 0, 0)), (1, Color(0, 0, 255))))


def test_a_mask_shows_the_layers_above_it_only_inside_its_outline(saved):
    triangle = [{"path": "M50 0L100 100L0 100Z", "windingRule": "NONZERO"}]
    mask = node("VECTOR", "Mask", 0, 0, 100, 100, fills=solid("#000000"), isMask=True, fillGeometry=triangle)
    red = node("RECTANGLE", "Red", 0, 0, 100, 100, fills=solid("#ff0000"))
    (scene,) = saved([node("GROUP", "Badge", 0, 0, 100, 100, [mask, red, label("New", 35, 70)])])
    assert [pixel(scene, x, 30) for x in (5, 50)] == ["#ffffff", "#ff0000"]
    assert (len(scene.nodes(Kind.VECTOR)), wording(scene)) == (1, ["New"])


def test_strokes_on_single_sides_are_a_border(saved):
    sides = {"top": 0, "right": 0, "bottom": 2, "left": 0}
    tab = node(
        "FRAME", "Tab", 0, 0, 80, 30, strokes=solid("#ff0000"), strokeAlign="INSIDE", individualStrokeWeights=sides
    )
    (scene,) = saved([tab])
    assert named(scene, "Tab").border.widths == (0, 0, 2, 0)
    assert [pixel(scene, 40, y) for y in (0, 29)] == ["#ffffff", "#ff0000"]


def test_named_styles_and_colour_variables_are_tokens(saved, fig):
    styles = {"5:1": {"name": "Ink", "styleType": "FILL"}, "5:2": {"name": "Body", "styleType": "TEXT"}}
    (scene,) = saved([label("A", 0, 0, styles={"fill": "5:1", "text": "5:2"})], styles=styles)
    assert scene.tokens == {"Ink": "#111111", "Body": '400 16px/20px "Inter"'}
    brand = stored("ROUNDED_RECTANGLE", "Brand", 0, 0, 9, 9, styleType="FILL", fillPaints=solid("#2563eb"))
    values = {"entries": [{"variableData": {"value": {"colorValue": rgba("#16a34a")}}}]}
    box = stored("RECTANGLE", "Box", 0, 0, 9, 9, styleIdForFill={"guid": brand["guid"]})
    scene = fig([box], hidden=[brand, stored("VARIABLE", "ok", 0, 0, 0, 0, variableDataValues=values)])
    assert (scene.tokens, pixel(scene, 4, 4)) == ({"Brand": "#2563eb", "ok": "#16a34a"}, "#2563eb")


def test_frames_in_sections_count_and_the_flows_start_comes_first(tmp_path):
    start = stored("FRAME", "Start", 0, 0, 20, 20, prototypeStartingPoint={"name": "Flow"})
    section = stored("SECTION", "Section", 0, 0, 99, 99, [stored("FRAME", "Other", 0, 0, 20, 20), start])
    assert [scene.name for scene in read(write_fig(tmp_path / "a.fig", [section]))] == ["Start", "Other"]


def test_what_cannot_be_drawn_is_named(saved):
    layers = [
        node("VECTOR", "Logo", 0, 0, 20, 20, fills=solid("#000000")),
        node("WIDGET", "Poll", 0, 0, 20, 20),
        node("RECTANGLE", "Clip", 0, 0, 20, 20, fills=[{"type": "VIDEO"}]),
        node("RECTANGLE", "Frost", 0, 0, 20, 20, effects=[{"type": "BACKGROUND_BLUR", "radius": 4}]),
        label("Timer", 0, 0, interactions=on("AFTER_TIMEOUT", navigation="NAVIGATE", destinationId="1:1")),
    ]
    warnings = saved(layers)[0].warnings
    assert all(f'"{layer["name"]}"' in warning for layer, warning in zip(layers, warnings, strict=True))
    assert "geometry=paths" in warnings[0]
