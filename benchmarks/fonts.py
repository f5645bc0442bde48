"""How often the reader names the right font. The browser draws a small card in each family on hand, saved as a JPEG.

The card's own CSS is the truth. Shares are of the letters that were read.
"""

import argparse
import io
from collections import Counter
from collections.abc import Iterator
from itertools import count

import numpy as np
from PIL import Image

from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import Viewport
from trueup.core.scene import Kind, Picture
from trueup.text.font_pack import Family, font_pack
from trueup.vision.screenshot import see

WIDTH, HEIGHT, CARDS_A_PAGE, QUALITY = 640, 200, 20, 85
CARD = """<div style="font: 16px/24px F{at}; height: 200px; padding: 16px; box-sizing: border-box; color: #334155">
<div style="font: 700 28px/44px F{at}; color: #111">Quarterly planning guide</div>
<div style="height: 96px">Every team can share one board with its clients,<br>
who see <b>progress and budgets</b> as they change,<br>and may <i>leave their comments</i> beside each task.</div>
<div style="font-size: 13px; color: #64748b">Updated 14 March 2024 by Johanna Weber</div></div>"""
SIZES = {60: 28, 156: 16, HEIGHT: 13}
"""The size of the text above each of these heights."""


def font_faces(at: int, family: Family, files: dict[str, bytes]) -> Iterator[str]:
    for face in {family.face(400), family.face(700), family.face(400, italic=True)}:
        files[name := f"{len(files)}.ttf"] = face.path.read_bytes()
        weights, style = "{} {}".format(*face.weights), "italic" if face.italic else "normal"
        yield f"@font-face {{ font-family: F{at}; src: url({name}); font-weight: {weights}; font-style: {style} }}"


def cards(families: list[Family]) -> Iterator[tuple[Family, Picture]]:
    for start in range(0, len(families), CARDS_A_PAGE):
        own, files = families[start : start + CARDS_A_PAGE], {}
        css = "".join(rule for at, family in enumerate(own) for rule in font_faces(at, family, files))
        css += "body { margin: 0 } * { font-optical-sizing: none !important; font-synthesis-weight: none }"
        body = "".join(CARD.format(at=at) for at in range(len(own)))
        source = PageSource.in_memory({"index.html": f"<style>{css}</style>{body}".encode(), **files})
        picture = run(capture_page(source, Setup(Viewport(WIDTH, HEIGHT)))).scene.picture
        for top, family in zip(count(0, HEIGHT), own, strict=False):
            data = io.BytesIO()
            Image.fromarray(picture[top : top + HEIGHT]).save(data, "JPEG", quality=QUALITY)
            yield family, np.array(Image.open(data))


def measure(family: Family, picture: Picture) -> tuple[dict[str, float], str]:
    right, found = Counter(), Counter()
    for node in see(picture, scale=1, detailed=True).nodes(Kind.TEXT):
        for word in (word for line in node.text.lines for word in line.words):
            style, letters = node.text.runs[word.run].style, len(word.text)
            size = next(size for bottom, size in SIZES.items() if word.box.center[1] < bottom)
            found[style.family] += letters
            right["family"] += letters * (style.family == family.name)
            right["size"] += letters * (style.size == size)
    shares = {key: right[key] / max(1, found.total()) for key in ("family", "size")}
    return shares, max(found, key=found.get, default="nothing")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth family")
    rows = []
    for family, picture in cards(list(font_pack().values())[:: parser.parse_args().every]):
        shares, commonest = measure(family, picture)
        rows.append(shares | {"named": commonest == family.name})
        if min(shares.values()) < 0.9:
            print(f"{family.name:26} family {shares['family']:.2f}  size {shares['size']:.2f}  read as {commonest}")
    print(f"{len(rows)} families:", *(f"{key} {np.mean([row[key] for row in rows]):.3f}" for key in rows[0]), sep="  ")


if __name__ == "__main__":
    main()
