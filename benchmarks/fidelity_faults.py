"""Faults put into real pages: wrong CSS, changed content, and whether the findings' advice undoes them."""

import base64
import json
import re

from fidelity_bench import as_jpeg, severe
from skimage.data import coffee

from trueup.core.scene import Kind
from trueup.faults.css_faults import KINDS, pick_fault, with_css, with_markup
from trueup.metrics.fidelity import fidelity
from trueup.metrics.pixel_diff import pixel_diff
from trueup.storage.pictures import encode_png

STAR = """<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'>
<path fill='{}' d='M12 1l3 8h8l-6.500 5 2.500 9-7-5.500L5 23l2.500-9L1 9h8z'/></svg>"""
PHOTO = "data:image/png;base64," + base64.b64encode(encode_png(coffee()[::2, ::2])).decode()


def names_the_element(finding, element, capture):
    """Whether a finding points at the faulty element: it, one inside it, or a wrapper with little else in it."""
    box = element.box
    named = next((one for one in capture.elements if one.selector == finding.selector), None)
    if finding.selector is None or finding.check == "missing":
        there = finding.design_box
        return there is not None and (there.share_inside(box.grown(6)) > 0.7 or there.iou(box) > 0.5)
    if named is None:
        return False
    if named is element or element in capture.ancestors(named):
        return True
    return named in capture.ancestors(element) and named.box.area <= 1.5 * box.area


def can_be_seen(scene, honest):
    return pixel_diff(scene.picture, honest.scene.picture) * honest.scene.box.area >= 8


async def wrong_css(bench, page, design, honest, kinds, dice):
    last, visible = fidelity(design, honest.scene).score, []
    clean = last
    for fault in filter(None, (pick_fault(honest, kind, dice) for kind in kinds)):
        scene = (await bench.render(with_css(page.source, fault.css), page.viewport)).scene
        if not can_be_seen(scene, honest):
            continue
        result, label = fidelity(design, scene), f"{page.name} {fault.css}"
        is_named = any(names_the_element(one, fault.element, honest) for one in result.findings[:3])
        bench.count("Wrong CSS: the element is in the top three", label, is_named, result.findings)
        bench.count("Wrong CSS: the score falls", label, result.score < clean)
        if all(fault.element is not earlier.element for earlier in visible):
            visible.append(fault)
            together = await bench.render(with_css(page.source, " ".join(one.css for one in visible)), page.viewport)
            last, before = fidelity(design, together.scene).score, last
            if len(visible) > 1:
                bench.count("Wrong CSS: it falls again with one more", label, last < before)


async def convergence(bench, page, design, honest, dice):
    """Five faults, then up to three rounds of every finding's `fix`. No declaration brings back what is removed."""
    kinds = dice.sample([kind for kind in KINDS if kind != "removal"], 5)
    css = " ".join(fault.css for kind in kinds if (fault := pick_fault(honest, kind, dice)))
    for done in range(4):
        result = fidelity(design, (await bench.render(with_css(page.source, css), page.viewport)).scene)
        if not done:
            bench.scores["Five CSS faults"].append((result.score, page.name, bool(severe(result))))
        if result.score >= 0.98 or done == 3:
            break
        fixes = (one for one in result.findings if one.fix and one.selector)
        css += "".join(f"\n{one.selector} {{ {one.fix} !important }}" for one in fixes)
    bench.scores["The same after the findings' fixes"].append((result.score, page.name, bool(severe(result))))
    bench.count("Advice reaches 0.98 in three rounds", f"{page.name} {css}", result.score >= 0.98, result.findings)


def _reworded(capture, dice, pattern, change):
    options = [
        (run.selector, found[0])
        for node in capture.scene.nodes(Kind.TEXT)
        for run in node.text.runs
        for found in re.finditer(pattern, run.text)
    ]
    for selector, word in dice.sample(options, len(options)):
        element = next(one for one in capture.elements if one.selector == selector)
        if element.tag not in ("input", "select", "textarea"):
            old, new = json.dumps(rf"\b{word}\b"), json.dumps(change(word))
            return (
                element,
                f"""const old = new RegExp({old}, "i");
                const node = [...it.childNodes].find((one) => one.nodeType == 3 && old.test(one.data));
                node.data = node.data.replace(old, {new})""",
            )
    return None


def _shown(capture, test):
    page = capture.scene.box
    return [one for one in capture.elements if one.shown and one.box.share_inside(page) > 0.9 and test(one)]


def content_faults(capture, dice):
    """Each kind of changed content that the page has room for, as its element and a script that acts on `it`."""

    def is_icon(one):
        is_glyph = one.tag == "i" and "fa" in one.attributes.get("class", "")
        return (is_glyph or one.image in ("pixels", "drawing")) and 80 < one.box.area <= 48 * 48

    def is_control(one):
        return (one.tag in ("button", "input", "select") or "btn" in one.attributes.get("class", "").split()) and (
            one.box.area > 400
        )

    def swap(source):
        return f"""const {{ width, height }} = it.getBoundingClientRect();
            const image = `url("${{{source}}}")`;
            if (it.tagName == "IMG") Object.assign(it.style, {{ width: width + "px", height: height + "px",
              boxSizing: "border-box", content: image }});
            else if (it.tagName == "I" || it.tagName == "svg") {{
              Object.assign(it.style, {{ width: width + "px", height: height + "px", display: "inline-block",
                background: image + " center / contain no-repeat", webkitTextFillColor: "transparent" }});
              it.replaceChildren();
            }} else it.style.setProperty("background", image + " center / cover", "important")"""

    star = f'"data:image/svg+xml," + encodeURIComponent(`{STAR.format("${getComputedStyle(it).color}")}`)'
    gone = 'it.style.setProperty("display", "none", "important")'
    purple = 'it.style.setProperty("background", "#7a1fa2", "important")'
    pictures = _shown(capture, lambda one: one.tag == "img" and one.image == "pixels" and one.box.area > 48 * 48)
    largest = sorted(pictures, key=lambda one: -one.box.area)[:1]
    buttons = _shown(capture, lambda one: is_control(one) and one.tag in ("a", "button"))
    words = ("garden", "window", "simple", "market")
    yield "a word changed", _reworded(capture, dice, r"\b[A-Za-z]{4,}\b", lambda _: dice.choice(words))
    yield "a digit changed", _reworded(capture, dice, r"\b\d+\b", lambda old: old[:-1] + str((int(old[-1]) + 3) % 10))
    for kind, elements, script in (
        ("a control removed", _shown(capture, is_control), gone),
        ("an icon removed", _shown(capture, is_icon), gone),
        ("an icon swapped", _shown(capture, is_icon), swap(star)),
        ("a picture removed", largest, gone),
        ("a picture swapped", largest, swap(json.dumps(PHOTO))),
        ("a button recoloured", buttons, purple),
    ):
        yield kind, (dice.choice(elements), script) if elements else None


async def planted(bench, page, honest, dice):
    """Against a JPEG of the page, since designs mostly come so."""
    design = await bench.read(as_jpeg(honest.scene.picture))
    clean = fidelity(design, honest.scene).score
    for kind, fault in content_faults(honest, dice):
        if fault is None:
            continue
        element, script = fault
        markup = f"<script>{{ const it = document.querySelector({json.dumps(element.selector)}); {script} }}</script>"
        scene = (await bench.render(with_markup(page.source, markup), page.viewport)).scene
        if not can_be_seen(scene, honest):
            continue
        result, label = fidelity(design, scene), f"{page.name} {element.selector} {element.box.rounded(0)}"
        is_named = any(names_the_element(one, element, honest) for one in severe(result))
        bench.count(f"Severe and named: {kind}", label, is_named, result.findings)
        bench.hits["Severe and named: all kinds"].append(is_named)
        if "picture" in kind and element.box.area >= 0.05 * honest.scene.box.area:
            bench.count("A picture of 5% of the page costs 0.04", label, clean - result.score >= 0.04, result.findings)
