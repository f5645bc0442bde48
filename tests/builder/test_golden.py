"""Small Scenes against the HTML and CSS that they become. `make golden` renews the files in `golden/`."""

import os
from pathlib import Path

import numpy as np
import pytest
from support.building import files_of, soup_of

from trueup.core.color import WHITE, Color
from trueup.core.geometry import Box
from trueup.core.scene import Asset, Border, Kind, Line, Node, Origin, Run, Scene, Text, TextStyle, Word

GOLDEN = Path(__file__).with_name("golden")
INK, GREY, TEAL, PALE, LINE = (Color.parse(css) for css in ("#0f172a", "#475569", "#0f766e", "#f1f5f9", "#cbd5e1"))
TICK = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M4 12l5 5L20 6" stroke="#0f766e"/></svg>'


def text(words, x, y, size=16, color=INK, weight=400):
    """One line in a face whose letters are all 0.6 em wide, so that its boxes need no browser."""
    placed, left, height = [], x, round(size * 1.5)
    for word in words.split():
        placed.append(Word(word, Box(left, y, len(word) * size * 0.6, height)))
        left += (len(word) + 1) * size * 0.6
    line = Line(tuple(placed), y + height / 2 + size * 0.36)
    run = Run(words, TextStyle(size, color, "JetBrains Mono", weight))
    return Node(Kind.TEXT, line.box, text=Text((run,), (line,), height))


def surface(x, y, width, height, fill, radius=0, border=None):
    edge = border and Border(border, (1, 1, 1, 1))
    return Node(Kind.SURFACE, Box(x, y, width, height), fill=fill, radius=(radius,) * 4, border=edge)


def button(label, x, y):
    return [surface(x, y, len(label) * 9.6 + 48, 48, TEAL, 8), text(label, x + 24, y + 12, color=WHITE, weight=700)]


def landing():
    links = [text(word, 760 + 120 * n, 28, color=GREY) for n, word in enumerate(["Plans", "Stories", "Contact"])]
    hero = [text("Tools for every bed", 120, 152, 48, weight=700), text("Lent by the week.", 120, 240, 20, GREY)]
    cards = []
    for n, (name, words) in enumerate([("Spades", "For digging"), ("Forks", "For lifting"), ("Hoes", "For weeding")]):
        x = 120 + 328 * n
        icon = Node(Kind.VECTOR, Box(x + 24, 480, 24, 24), asset=Asset(TICK, "svg"))
        title, body = text(name, x + 24, 520, 20, weight=700), text(words, x + 24, 558, color=GREY)
        cards += [surface(x, 456, 304, 150, WHITE, 8, LINE), icon, title, body]
    header = [text("Toolshed", 120, 25, 20, weight=700), *links]
    return [*header, surface(0, 80, 1200, 328, PALE), *hero, *button("See plans", 120, 302), *cards]


def form():
    nodes = [surface(400, 80, 400, 400, WHITE, 8, LINE), text("Sign in", 432, 112, 32, weight=700)]
    for n, (label, hint) in enumerate([("Email", "you@example.com"), ("Password", "Your password")]):
        y = 184 + 96 * n
        nodes += [
            text(label, 432, y),
            surface(432, y + 32, 336, 48, WHITE, 8, LINE),
            text(hint, 448, y + 44, color=GREY),
        ]
    return [*nodes, *button("Continue", 432, 400)]


def test_a_card_with_a_fill_in_place_of_the_border_is_a_variant_of_the_others():
    nodes = []
    for n, (fill, border) in enumerate([(WHITE, LINE), (PALE, None), (WHITE, LINE)]):
        x = 120 + 328 * n
        nodes += [surface(x, 80, 304, 150, fill, 8, border), text("Spades", x + 24, 104, 20, weight=700)]
        nodes.append(text("For digging", x + 24, 150, color=GREY))
    root = Node(Kind.SURFACE, Box(0, 0, 1200, 400), tuple(nodes), fill=WHITE)
    files = files_of(Scene(np.full((400, 1200, 3), 255, np.uint8), 1, root, Origin.PICTURE))
    first, second, third = (heading.parent["class"] for heading in soup_of(files).find_all(["h1", "h2", "h3"]))
    assert first == third == second[:1]
    assert second[1].startswith(f"{first[0]}--")


@pytest.mark.parametrize("nodes", [landing, form])
def test_a_scene_becomes_its_golden_files(nodes):
    root = Node(Kind.SURFACE, Box(0, 0, 1200, 680), tuple(nodes()), fill=WHITE)
    scene = Scene(np.full((680, 1200, 3), 255, np.uint8), 1, root, Origin.PICTURE)
    built = {name: data.decode() for name, data in files_of(scene).items() if name.endswith((".html", ".css"))}
    folder = GOLDEN / nodes.__name__
    if os.environ.get("TRUEUP_RENEW_GOLDEN"):
        folder.mkdir(exist_ok=True)
        for old in folder.iterdir():
            old.unlink()
        for name, content in built.items():
            (folder / name).write_text(content, "utf-8")
    assert built == {file.name: file.read_text("utf-8") for file in folder.iterdir()}, "If it is better: make golden"
